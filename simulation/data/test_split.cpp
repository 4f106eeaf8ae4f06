#include "simulation/data/test_split.h"

#include "simulation/base/name_key.h"
#include "simulation/base/text.h"
#include "simulation/data/shuffle.h"

#include <map>
#include <numeric>

namespace fedprint
{
namespace
{

constexpr double TrainingShare = 0.7;

using SamplesByClass = std::vector<std::vector<std::size_t>>;

SamplesByClass shuffledByClass(const Contents& contents, const std::vector<std::size_t>& samples, Purpose purpose)
{
    SamplesByClass byClass(contents.classNames.size());
    for (const std::size_t sample : samples)
        byClass[contents.labels[sample]].push_back(sample);
    // The same for every seed, so that runs are tested alike and share what is computed from the samples.
    Rng rng = streamFor(0, purpose);
    for (auto& members : byClass)
        portableShuffle(members, rng);
    return byClass;
}

std::int64_t trainingPartOf(std::size_t samples)
{
    return std::llround(TrainingShare * static_cast<double>(samples) + 1e-9);
}

TestSplit splitEachClass(const SamplesByClass& byClass)
{
    TestSplit split;
    for (const auto& members : byClass) {
        const auto cut = members.begin() + trainingPartOf(members.size());
        split.train.insert(split.train.end(), members.begin(), cut);
        split.test.insert(split.test.end(), cut, members.end());
    }
    return split;
}

/// Goes through each site's samples class by class and holds out three in ten, so that a site's test samples are
/// like its training samples however few it has of each class.
TestSplit splitEachSite(const Contents& contents, const SamplesByClass& byClass)
{
    TestSplit split;
    std::vector<std::size_t> seen(contents.ownerNames.size());
    for (const auto& members : byClass) {
        for (const std::size_t sample : members) {
            const std::size_t before = seen[contents.owners[sample]]++;
            const bool trains = members.size() == 1 || trainingPartOf(before + 1) > trainingPartOf(before);
            (trains ? split.train : split.test).push_back(sample);
        }
    }
    return split;
}

/// Keeps the classes in proportion, and a smaller cap's samples within a larger one's.
void capTrainingSet(const Contents& contents, std::int64_t cap, std::vector<std::size_t>& train)
{
    std::vector<std::pair<double, std::size_t>> ranked;
    for (const auto& members : shuffledByClass(contents, train, Purpose::Subset)) {
        for (std::size_t rank = 0; rank < members.size(); ++rank)
            ranked.emplace_back((static_cast<double>(rank) + 0.5) / static_cast<double>(members.size()), members[rank]);
    }
    std::nth_element(ranked.begin(), ranked.begin() + cap, ranked.end());
    train.resize(cap);
    std::transform(ranked.begin(), ranked.begin() + cap, train.begin(), [](auto pair) { return pair.second; });
    std::ranges::sort(train);
}

/// For each class, the trained class that it is or that it alone resembles; else itself.
std::vector<std::size_t> trainedSpellings(const std::vector<std::string>& names, const std::vector<bool>& trained)
{
    std::vector<std::size_t> same(names.size());
    std::iota(same.begin(), same.end(), 0);
    // A sign is never only spelling: "<=50K" is not ">50K".
    const auto keyWithSigns = [](const std::string& name) {
        std::string key = name.starts_with('-') || name.ends_with('-') ? "-" : "";
        std::ranges::copy_if(name, std::back_inserter(key),
                             [](char c) { return std::string_view("<=>+#").find(c) != std::string_view::npos; });
        return parseNumber(name) ? name : key + nameKey(name);
    };
    std::multimap<std::string, std::size_t> known;
    for (std::size_t label = 0; label < names.size(); ++label) {
        if (trained[label])
            known.emplace(keyWithSigns(names[label]), label);
    }
    for (std::size_t label = 0; label < names.size(); ++label) {
        if (const std::string key = keyWithSigns(names[label]); !trained[label] && known.count(key) == 1)
            same[label] = known.find(key)->second;
    }
    return same;
}

void mergeSpellings(Contents& contents, std::vector<bool>& trained)
{
    const std::vector<std::size_t> same = trainedSpellings(contents.classNames, trained);
    std::vector<std::string> names;
    std::vector<bool> keptTrained;
    std::vector<std::int32_t> renumbered(same.size());
    std::vector<std::string> merged;
    for (std::size_t label = 0; label < same.size(); ++label) {
        if (same[label] != label) {
            merged.push_back(
                fill(Text::tr("\"%1\" as \"%2\""), contents.classNames[label], contents.classNames[same[label]]));
            continue;
        }
        renumbered[label] = static_cast<std::int32_t>(names.size());
        names.push_back(contents.classNames[label]);
        keptTrained.push_back(trained[label]);
    }
    for (std::int32_t& label : contents.labels)
        label = renumbered[same[label]];
    contents.classNames = std::move(names);
    trained = std::move(keptTrained);
    if (!merged.empty())
        contents.remarks.push_back(
            fill(Text::tr("The test set spells its classes differently. Read: %1."), someOf(merged)));
}

} // namespace

void matchTestClasses(Contents& contents, const std::string& name)
{
    contents.heldOut.resize(contents.labels.size());
    const auto tested = std::ranges::count(contents.heldOut, true);
    if (!contents.targets.empty() || tested == 0 || tested == std::ssize(contents.labels))
        return;
    std::vector<bool> trained(contents.classNames.size());
    for (std::size_t sample = 0; sample < contents.labels.size(); ++sample) {
        if (!contents.heldOut[sample])
            trained[contents.labels[sample]] = true;
    }
    if (contents.namedClasses)
        mergeSpellings(contents, trained);

    std::vector<std::int64_t> counts(trained.size());
    for (const std::int32_t label : contents.labels)
        ++counts[label];
    std::int64_t strangers = 0;
    std::vector<std::string> strange;
    std::vector<std::string> known;
    for (std::size_t label = 0; label < trained.size(); ++label) {
        strangers += trained[label] ? 0 : counts[label];
        if (counts[label] > 0)
            (trained[label] ? known : strange).push_back('"' + contents.classNames[label] + '"');
    }
    if (contents.namedClasses && 4 * strangers > tested)
        refuseDataset(
            fill(Text::tr("%1: %2 of %3 test samples are of classes that training never has (%4). The training "
                          "classes are %5. Name them alike, or give only the training data, which is then split."),
                 name, strangers, tested, someOf(strange), someOf(known)));
    if (strangers > 0)
        contents.remarks.push_back(
            fill(Text::tr("Test samples of classes that training never has, which no model can get "
                          "right: %1 of %2 (%3)."),
                 strangers, tested, someOf(strange)));
}

TestSplit separateTestSet(Contents& contents, const TrainingSpec& spec, const std::string& name)
{
    TestSplit split;
    contents.heldOut.resize(contents.labels.size());
    for (std::size_t sample = 0; sample < contents.labels.size(); ++sample)
        (contents.heldOut[sample] ? split.test : split.train).push_back(sample);
    if (split.train.empty() || split.test.empty()) {
        const SamplesByClass byClass =
            shuffledByClass(contents, split.train.empty() ? split.test : split.train, Purpose::Split);
        // With a sample or two for each, the owners are no sites.
        const bool bySite =
            spec.keepSites && !contents.owners.empty() && contents.labels.size() >= 3 * contents.ownerNames.size();
        split = bySite ? splitEachSite(contents, byClass) : splitEachClass(byClass);
        if (split.test.empty())
            refuseDataset(fill(Text::tr("%1 has too few samples of each class to keep some for testing."), name));
        std::ranges::sort(split.train);
        std::ranges::sort(split.test);
        contents.remarks.push_back(
            fill(bySite ? Text::tr("The data was split 70/30 at each site: %1 samples for training and %2 for testing.")
                 : contents.targets.empty()
                     ? Text::tr("The data was split 70/30 by class: %1 samples for training and %2 for testing.")
                     : Text::tr("The data was split 70/30: %1 samples for training and %2 for testing."),
                 split.train.size(), split.test.size()));
    }
    if (spec.samples && *spec.samples < std::ssize(split.train))
        capTrainingSet(contents, *spec.samples, split.train);
    return split;
}

} // namespace fedprint
