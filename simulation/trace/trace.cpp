#include "simulation/trace/trace.h"

namespace fedprint
{

std::optional<double> Round::score(std::string_view metric) const
{
    if (metric == "accuracy")
        return accuracy;
    if (metric == "loss")
        return loss;
    const auto found = otherScores.find(metric);
    return found == otherScores.end() ? std::nullopt : std::optional(found->second);
}

Scores Round::scores() const
{
    Scores all = otherScores;
    if (accuracy)
        all["accuracy"] = *accuracy;
    if (loss)
        all["loss"] = *loss;
    return all;
}

void Round::setScores(Scores all)
{
    const auto take = [&all](const char* metric) {
        const auto entry = all.extract(metric);
        return entry ? std::optional(entry.mapped()) : std::nullopt;
    };
    accuracy = take("accuracy");
    loss = take("loss");
    otherScores = std::move(all);
}

} // namespace fedprint
