#include "models/base/bounded_json.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/settings_json.h"

#include <nlohmann/json.hpp>

namespace fedprint
{
namespace
{

/// The library's own builder has no depth limit, and searches an ordered map for every key that it adds: minutes for
/// the settings of a large fleet.
class BoundedBuilder final : public nlohmann::json_sax<nlohmann::ordered_json>
{
public:
    using Json = nlohmann::ordered_json;

    Json take() { return std::move(m_open.front().values.front()); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t&) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t&) override { return false; }
    bool start_array(std::size_t) override { return descend(); }
    bool start_object(std::size_t) override { return descend(); }
    bool end_array() override { return add(ascend().values); }

    bool key(string_t& name) override
    {
        m_open.back().keys.push_back(std::move(name));
        return true;
    }

    bool end_object() override
    {
        Container closed = ascend();
        std::vector<std::string_view> sorted(closed.keys.begin(), closed.keys.end());
        std::ranges::sort(sorted);
        if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end())
            throw InputError(fill(Text::tr("%1: is given twice."), *twice));
        Json::object_t fields;
        fields.reserve(closed.keys.size());
        for (std::size_t index = 0; index < closed.keys.size(); ++index)
            fields.emplace_back(std::move(closed.keys[index]), std::move(closed.values[index]));
        return add(std::move(fields));
    }

    bool parse_error(std::size_t, const std::string&, const Json::exception& error) override
    {
        throw InputError(fill(Text::tr("it is damaged, or is another kind of file: %1"), jsonProblem(error)));
    }

private:
    struct Container {
        std::vector<std::string> keys;
        Json::array_t values;
    };

    bool add(Json value)
    {
        m_open.back().values.push_back(std::move(value));
        return true;
    }

    bool descend()
    {
        if (m_open.size() > mostJsonDepth)
            throw InputError(fill(Text::tr("its nesting is deeper than the limit of %1 levels."), mostJsonDepth));
        m_open.emplace_back();
        return true;
    }

    Container ascend()
    {
        Container closed = std::move(m_open.back());
        m_open.pop_back();
        return closed;
    }

    std::vector<Container> m_open{1}; ///< The first holds the whole document.
};

} // namespace

nlohmann::ordered_json parseBoundedJson(std::string_view text)
{
    BoundedBuilder builder;
    nlohmann::ordered_json::sax_parse(text.begin(), text.end(), &builder);
    return builder.take();
}

} // namespace fedprint
