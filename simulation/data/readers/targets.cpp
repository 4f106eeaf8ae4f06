#include "simulation/data/readers/targets.h"

#include "simulation/base/text.h"
#include "simulation/data/readers/reading_settings.h"

#include <charconv>

namespace fedprint
{

bool settleRegression(const std::vector<double>& labels, const TrainingSpec& spec, const std::string& what,
                      FileReading& reading)
{
    std::vector<double> values = labels;
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    const bool whole = std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
    const bool many = values.size() > 20;
    const bool mostlyUnique = 2 * values.size() > labels.size();
    // Class numbers count up from 0 or 1 with no gap; ages, prices and counts seldom do.
    const bool measured =
        whole ? many && (mostlyUnique || values.front() < 0 || values.back() > static_cast<double>(values.size()))
              : values.size() > 10 || (values.size() > 2 && mostlyUnique);

    const std::string task = reading.settle(
        {.key = "training.task",
         .label = Text::tr("Task"),
         .options = {{"classification", Text::tr("Predict a class")}, {"regression", Text::tr("Predict a number")}},
         .value = measured ? "regression" : "classification",
         .certainty = values.size() > 2 ? Certainty::Guessed : Certainty::Stated},
        factCorrectionsOf(spec));
    if (task == "classification" && many && (!whole || mostlyUnique))
        throw InputError(fill(Text::tr("training.task: %1 has %2 different numbers in %3 samples, so it does not "
                                       "hold classes. Set the task to regression, or choose another label."),
                              what, values.size(), labels.size()),
                         "training.task");
    return task == "regression";
}

void setTargets(Contents& contents, const std::vector<double>& targets, const std::string& what)
{
    if (std::ranges::any_of(targets, [](double value) { return !(std::abs(value) <= 1e15); }))
        refuseDataset(fill(Text::tr("%1 holds a value that is missing or too large."), what));
    contents.targets.assign(targets.begin(), targets.end());
    std::vector<double> sorted = targets;
    std::ranges::sort(sorted);
    if (sorted.empty() || sorted.front() == sorted.back())
        refuseDataset(fill(Text::tr("%1 never changes, so there is nothing to predict."), what));

    const std::size_t ranges = std::clamp<std::size_t>(sorted.size() / 10, 2, 10);
    const auto shown = [](double value) {
        std::array<char, 32> text{};
        return std::string(text.data(),
                           std::to_chars(text.begin(), text.end(), value, std::chars_format::general, 7).ptr);
    };
    std::vector<double> starts;
    contents.classNames.clear();
    for (auto first = sorted.begin(); first != sorted.end();) {
        const std::size_t left = ranges - starts.size();
        const double last = *(first + (sorted.end() - first - 1) / static_cast<std::ptrdiff_t>(left));
        starts.push_back(*first);
        contents.classNames.push_back(*first == last ? shown(last) : fill("%1 – %2", shown(*first), shown(last)));
        first = std::upper_bound(first, sorted.end(), last);
    }
    contents.labels.clear();
    for (const double target : targets)
        contents.labels.push_back(
            static_cast<std::int32_t>(std::ranges::upper_bound(starts, target) - starts.begin() - 1));
}

} // namespace fedprint
