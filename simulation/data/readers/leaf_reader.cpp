#include "simulation/base/text.h"
#include "simulation/data/readers/reader.h"
#include "simulation/data/readers/text_tokens.h"
#include "simulation/trace/known_datasets.h"

#include <nlohmann/json.hpp>

#include <map>

namespace fedprint
{
namespace
{

struct LeafUser {
    std::vector<float> values;
    std::vector<std::string> texts;
    std::size_t samples = 0;
    std::vector<std::int32_t> labels;
    bool characterLabels = false; ///< The labels are still characters' codes.
};

/// Collects `users`, `num_samples` and `user_data` without building a tree: FEMNIST's files run to gigabytes.
class LeafParser : public nlohmann::json_sax<nlohmann::json>
{
public:
    LeafParser(std::string name, std::stop_token stop) : m_name(std::move(name)), m_stop(std::move(stop)) {}

    std::vector<std::string> listedUsers;
    std::vector<double> listedCounts;
    std::map<std::string, LeafUser> users;
    std::size_t sampleSize = 0;
    bool isLeaf = false;

    bool null() override { return notANumber(); }
    bool boolean(bool value) override { return number(value ? 1 : 0); }
    bool number_integer(number_integer_t value) override { return number(static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return number(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t&) override { return number(value); }
    bool binary(binary_t&) override { return notANumber(); }
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool string(string_t& value) override
    {
        if (m_section == "users")
            listedUsers.push_back(value);
        if (m_field == 'x' && m_depth == SampleDepth - 1) {
            m_user->texts.push_back(std::move(value));
            ++m_user->samples;
        } else if (m_field == 'x' && m_depth == SampleDepth) {
            m_lastField = std::move(value); // Sent140 lists a tweet's number, date, query and author before its text.
        } else if (m_field == 'y' && value.size() == 1 && m_depth == SampleDepth - 1) {
            m_user->labels.push_back(static_cast<unsigned char>(value.front()));
            m_user->characterLabels = true;
        } else {
            return notANumber();
        }
        return true;
    }

    bool key(string_t& name) override
    {
        if (m_depth == 1) {
            m_section = name;
            isLeaf |= name == "user_data";
        }
        if (m_depth == 2 && m_section == "user_data")
            m_user = &users[name];
        if (m_depth <= 3)
            m_field = m_depth == 3 && m_user && m_section == "user_data" && name.size() == 1 ? name[0] : '\0';
        return true;
    }

    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception&) override
    {
        refuseDamaged(m_name, fill(Text::tr("its JSON breaks off at byte %1"), position));
    }

private:
    static constexpr int SampleDepth = 5;

    bool enter()
    {
        checkStop(m_stop);
        if (++m_depth > 64)
            refuseDamaged(m_name, Text::tr("it is nested too deeply"));
        return true;
    }

    bool leave()
    {
        if (m_depth-- != SampleDepth || m_field != 'x')
            return true;
        if (m_lastField) {
            m_user->texts.push_back(*std::exchange(m_lastField, std::nullopt));
            ++m_user->samples;
            return true;
        }
        if (sampleSize == 0)
            sampleSize = m_user->values.size();
        if (m_user->values.size() != ++m_user->samples * sampleSize || sampleSize == 0)
            refuseDamaged(m_name, Text::tr("its samples differ in length"));
        return true;
    }

    bool number(double value)
    {
        if (m_field == 'x') {
            if (m_depth < SampleDepth || std::abs(value) > 1e30)
                return notANumber();
            m_user->values.push_back(static_cast<float>(value));
        } else if (m_field == 'y') {
            if (value < 0 || value >= MostClasses || value != std::floor(value))
                refuseDamaged(m_name, fill(Text::tr("a record has the label %1"), value));
            m_user->labels.push_back(static_cast<std::int32_t>(value));
        } else if (m_section == "num_samples") {
            listedCounts.push_back(value);
        } else if (m_section == "users") {
            listedUsers.push_back(numberText(value));
        }
        return true;
    }

    bool notANumber() const
    {
        if (m_field == 'x' || m_field == 'y')
            refuseDataset(fill(
                Text::tr(
                    "%1: each x must be a list of numbers or a text, and each y one class number or one character."),
                m_name));
        return true;
    }

    std::string m_name;
    std::stop_token m_stop;
    int m_depth = 0;
    std::string m_section;
    LeafUser* m_user = nullptr;
    char m_field = '\0';
    std::optional<std::string> m_lastField;
};

/// The samples of every file so far.
struct LeafSamples {
    std::size_t size = 0;
    std::int64_t side = 0; ///< 0 unless they are square images with values from 0 to 1.
    std::vector<std::uint8_t> pixels;
    std::vector<float> values;
    std::vector<std::string> texts;
    double textBytes = 0;

    void chooseKind(const LeafParser& first)
    {
        size = first.sampleSize;
        const std::int64_t root = std::llround(std::sqrt(static_cast<double>(size)));
        const auto isImage = [](const auto& user) {
            return std::ranges::all_of(user.second.values, [](float value) { return value >= 0 && value <= 1; });
        };
        if (root >= 16 && root * root == static_cast<std::int64_t>(size) && std::ranges::all_of(first.users, isImage))
            side = root;
    }

    void add(const LeafUser& user)
    {
        for (const std::string& text : user.texts)
            textBytes += static_cast<double>(texts.emplace_back(text).size());
        if (side == 0) {
            values.insert(values.end(), user.values.begin(), user.values.end());
            return;
        }
        for (const float value : user.values)
            pixels.push_back(static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0F, 1.0F) * 255)));
    }

    void giveTextsTo(SampleSink& sink, bool characters, const std::string& name) const
    {
        const TokenFormat format = sink.tokenFormat();
        if (format.vocabulary < 2)
            refuseDataset(
                fill(Text::tr("%1 holds text. Choose a .pt2 model whose input is tokens for an embedding."), name));
        sink.beginTable(format.length, textBytes / static_cast<double>(texts.size()));
        for (std::size_t sample = 0; sample < texts.size(); ++sample) {
            if (!sink.wants(sample))
                continue;
            const std::span row(sink.rowFor(sample), static_cast<std::size_t>(format.length));
            if (characters)
                tokeniseCharacters(texts[sample], row);
            else
                tokeniseWords(texts[sample], format.vocabulary, row);
        }
        if (!characters)
            sink.addRemark(
                fill(Text::tr("Each text's first %1 words were hashed to %2 tokens. A pretrained model needs "
                              "its own tokeniser's tokens, in an .npz file."),
                     format.length, format.vocabulary));
    }

    void giveTo(SampleSink& sink) const
    {
        if (side > 0)
            sink.beginImages(1, side, static_cast<double>(size));
        else
            sink.beginTable(static_cast<std::int64_t>(size), static_cast<double>(size * sizeof(float)));
        for (std::size_t sample = 0; sample < (pixels.size() + values.size()) / size; ++sample) {
            if (side > 0)
                sink.putImage(sample, {pixels.data() + sample * size, side, side, 1});
            else if (sink.wants(sample))
                std::copy_n(values.data() + sample * size, size, sink.rowFor(sample));
        }
    }
};

void checkLeafUsers(const LeafParser& file, const std::string& name)
{
    for (const auto& [user, data] : file.users) {
        if (!data.texts.empty() && !data.values.empty())
            refuseDamaged(name, Text::tr("its samples differ in length"));
        if (data.samples != data.labels.size())
            refuseDamaged(
                name, fill(Text::tr("user %1 has %2 samples and %3 labels"), user, data.samples, data.labels.size()));
    }
    for (std::size_t index = 0; index < file.listedUsers.size(); ++index) {
        const auto user = file.users.find(file.listedUsers[index]);
        if (user == file.users.end() ||
            (index < file.listedCounts.size() && file.listedCounts[index] != static_cast<double>(user->second.samples)))
            refuseDamaged(name, fill(Text::tr("user %1 does not have the samples that are listed for it"),
                                     file.listedUsers[index]));
    }
}

/// By index, whether each file to read is for testing. LEAF leaves its earlier stages beside `train` and `test`.
std::map<std::size_t, bool> leafFilesOf(const FileSet& files)
{
    std::map<std::size_t, bool> all;
    std::map<std::size_t, bool> inSplitFolders;
    for (std::size_t index = 0; index < files.entries().size(); ++index) {
        const FileEntry& entry = files.entries()[index];
        if (entry.isHidden() || !entry.lowerName().ends_with(".json"))
            continue;
        all[index] = entry.lowerName().find("test") != std::string::npos;
        const std::string folder = lowered(std::filesystem::path(entry.path).parent_path().filename().string());
        if (folder == "train" || folder == "test")
            inSplitFolders[index] = folder == "test";
    }
    return inSplitFolders.empty() ? all : inSplitFolders;
}

/// Names the classes, and tells whether they are the characters that follow the texts. Digits alone are class numbers.
bool labelTexts(Contents& contents, bool characterLabels)
{
    const bool characters =
        characterLabels && !std::ranges::all_of(contents.labels, [](int code) { return std::isdigit(code) != 0; });
    if (characterLabels)
        for (std::int32_t& label : contents.labels)
            label = characters ? characterToken(static_cast<char>(label)) : label - '0';
    contents.classNames = numberedClasses(contents.labels);
    if (characters) {
        contents.classNames = {"line break", "space"};
        for (const char character : leafCharacters.substr(2))
            contents.classNames.emplace_back(1, character);
    }
    return characters;
}

} // namespace

std::optional<Contents> readLeaf(const FileSet& files)
{
    Contents contents;
    const auto samples = std::make_shared<LeafSamples>();
    std::size_t characterLabels = 0;
    std::map<std::string, std::int32_t> ownerIndex;
    const std::map<std::size_t, bool> isTest = leafFilesOf(files);
    std::vector<std::size_t> indices;
    for (const auto& [index, test] : isTest)
        indices.push_back(index);

    files.visit(indices, [&](std::size_t index, FileStream& stream) {
        LeafParser file(stream.name(), files.stop());
        nlohmann::json::sax_parse(stream.readAll(), &file);
        if (!file.isLeaf || file.users.empty())
            return;
        checkLeafUsers(file, stream.name());
        if (samples->size == 0)
            samples->chooseKind(file);
        if (file.sampleSize != samples->size && file.sampleSize != 0)
            refuseDamaged(stream.name(), Text::tr("its samples differ in length"));
        // The listed users first, so that the clients come in the file's order.
        for (const auto& [user, data] : file.users)
            file.listedUsers.push_back(user);
        for (const std::string& user : file.listedUsers) {
            checkStop(files.stop());
            const auto data = file.users.extract(user);
            if (data.empty())
                continue;
            const auto [owner, isNew] = ownerIndex.try_emplace(user, static_cast<std::int32_t>(ownerIndex.size()));
            if (isNew)
                contents.ownerNames.push_back(user);
            samples->add(data.mapped());
            characterLabels += data.mapped().characterLabels ? data.mapped().labels.size() : 0;
            contents.labels.insert(contents.labels.end(), data.mapped().labels.begin(), data.mapped().labels.end());
            contents.owners.resize(contents.labels.size(), owner->second);
        }
        contents.heldOut.resize(contents.labels.size(), isTest.at(index));
        checkDecodedSize(files.name(), 3 * static_cast<double>(samples->pixels.size() + 4 * samples->values.size() +
                                                               sizeof(std::string) * samples->texts.size()) +
                                           samples->textBytes);
    });
    if (contents.labels.empty())
        return std::nullopt;
    const std::size_t count = contents.labels.size();
    if ((!samples->texts.empty() && samples->texts.size() != count) ||
        (characterLabels > 0 && (characterLabels != count || samples->texts.empty())))
        refuseDamaged(files.name(), Text::tr("it mixes texts and numbers"));
    if (!samples->texts.empty()) {
        const bool characters = labelTexts(contents, characterLabels > 0);
        contents.readSamples = [samples, characters, name = files.name()](SampleSink& sink) {
            samples->giveTextsTo(sink, characters, name);
        };
        return contents;
    }

    // A sample of FEMNIST seldom holds every class, but its model should have the same size.
    const KnownDataset& femnist = *findKnownDataset("femnist");
    contents.classNames = numberedClasses(contents.labels);
    if (samples->side == femnist.side && contents.classNames.size() > 10 &&
        contents.classNames.size() <= femnist.classNames.size())
        contents.classNames = femnist.classNames;
    contents.readSamples = [samples](SampleSink& sink) { samples->giveTo(sink); };
    return contents;
}

} // namespace fedprint
