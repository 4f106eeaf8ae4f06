#include "simulation/import/python_literal.h"

#include "simulation/base/text.h"
#include "simulation/base/words.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace fedprint::importing
{
namespace
{

class LiteralReader
{
public:
    explicit LiteralReader(std::string_view& text) : m_text(text) {}

    PythonValue value(int depth)
    {
        constexpr int deepest = 24;
        skipBlanks();
        if (m_text.empty() || depth > deepest)
            return fault();
        switch (m_text.front()) {
        case '{':
            return collection('}', depth);
        case '[':
            return collection(']', depth);
        case '(':
            return collection(')', depth);
        case '\'':
        case '"':
            return quoted();
        case '<':
            return object();
        default:
            return word(depth);
        }
    }

    bool broken() const { return m_broken; }

private:
    PythonValue fault()
    {
        m_broken = true;
        return {};
    }

    void skipBlanks() { m_text.remove_prefix(std::min(m_text.find_first_not_of(" \t\n"), m_text.size())); }

    bool take(char letter)
    {
        skipBlanks();
        const bool found = m_text.starts_with(letter);
        m_text.remove_prefix(found ? 1 : 0);
        return found;
    }

    PythonValue collection(char closing, int depth)
    {
        m_text.remove_prefix(1);
        PythonValue result;
        while (!m_broken && !take(closing)) {
            PythonValue item = value(depth + 1);
            if (closing == '}') {
                result.keys.push_back(std::exchange(item, {}));
                if (!m_broken && take(':'))
                    item = value(depth + 1);
            }
            result.items.push_back(std::move(item));
            if (!m_broken && !take(',') && !m_text.starts_with(closing))
                fault();
        }
        return result;
    }

    PythonValue quoted()
    {
        PythonValue result;
        // Long texts are printed as neighbouring pieces.
        while (m_text.starts_with('\'') || m_text.starts_with('"')) {
            const char quote = m_text.front();
            std::size_t end = 1;
            while (end < m_text.size() && m_text[end] != quote && m_text[end] != '\n')
                end += m_text[end] == '\\' ? 2 : 1;
            if (end >= m_text.size() || m_text[end] != quote) {
                m_text.remove_prefix(std::min(end, m_text.size()));
                return fault();
            }
            result.text += m_text.substr(1, end - 1);
            m_text.remove_prefix(end + 1);
            skipBlanks();
        }
        result.number = parseNumber(result.text);
        return result;
    }

    /// `<tf.Tensor: shape=(), dtype=float32, numpy=0.5>`, or an object without a number.
    PythonValue object()
    {
        const std::size_t end = m_text.substr(0, 1000).find('>');
        if (end == std::string_view::npos)
            return fault();
        const std::string_view inside = m_text.substr(1, end - 1);
        m_text.remove_prefix(end + 1);
        const std::size_t number = inside.rfind("numpy=");
        const std::string text(number == std::string_view::npos ? inside : inside.substr(number + 6));
        return {.number = parseNumber(text), .text = text};
    }

    PythonValue word(int depth)
    {
        const std::size_t end = std::min(m_text.find_first_of(",:=()[]{}\n"), m_text.size());
        // A number that ends a line may have lost digits.
        if (end == 0 || end == m_text.size() || m_text[end] == '\n') {
            m_text.remove_prefix(end);
            return fault();
        }
        PythonValue result{.text = std::string(trimmed(m_text.substr(0, end)))};
        m_text.remove_prefix(end);
        if (take('=')) // A keyword argument, as in `device='cuda:0'`.
            return value(depth + 1);
        if (!m_text.starts_with('(')) {
            result.number = parseNumber(result.text);
            return result;
        }
        PythonValue call = collection(')', depth);
        if ((result.number = parseNumber(result.text))) // A mean with its spread: `0.85 (0.02)`.
            return result;
        return call.items.empty() ? call : std::move(call.items.front());
    }

    std::string_view& m_text;
    bool m_broken = false;
};

} // namespace

std::optional<double> PythonValue::measurement() const
{
    if (items.size() == 1 && keys.empty())
        return items.front().measurement();
    return Words(text).is({"nan", "inf", "infinity"}) ? std::nan("") : number;
}

const PythonValue* PythonValue::find(std::string_view key) const
{
    const auto found = std::ranges::find(keys, key, &PythonValue::text);
    return found == keys.end() ? nullptr : &items[static_cast<std::size_t>(found - keys.begin())];
}

PythonValue takePythonValue(std::string_view& text)
{
    LiteralReader reader(text);
    PythonValue value = reader.value(0);
    value.whole = !reader.broken();
    return value;
}

} // namespace fedprint::importing
