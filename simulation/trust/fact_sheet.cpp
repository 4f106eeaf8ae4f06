#include "simulation/trust/fact_sheet.h"

#include "simulation/analysis/results.h"
#include "simulation/base/text.h"
#include "simulation/scenario/settings.h"
#include "simulation/trust/inputs.h"
#include "simulation/trust/safeguards.h"

namespace fedprint
{
namespace
{

/// `earlier` collects the texts so far, since one that only repeats another adds nothing.
FactField declaredFact(const char* id, const std::string& text, std::vector<std::string_view>& earlier)
{
    const Setting& setting = *findSetting(std::string("factsheet.") + id).setting;
    FactField field{.id = id, .label = setting.label, .kind = InputKind::Declared};
    if (trimmed(text).empty())
        return field;
    field.value = text;
    earlier.insert(earlier.end(), {id, setting.label, setting.help});
    field.filler = isFiller(text, earlier);
    earlier.push_back(text);
    return field;
}

Value factNumber(std::optional<double> number)
{
    return number && std::isfinite(*number) ? Value(*number) : Value();
}

FactField measuredFact(const char* id, const std::string& label, std::optional<double> number)
{
    return {.id = id, .label = label, .value = factNumber(number), .kind = InputKind::Measured};
}

FactField choiceFact(const char* id, const std::string& label, const Scenario& scenario, const char* key)
{
    FactField field{.id = id, .label = label, .value = valueOf(scenario, key)};
    for (const Choice& choice : findSetting(key).setting->choices) {
        if (choice.id == valueText(field.value))
            field.choiceLabel = choice.label;
    }
    return field;
}

FactField onlyIf(bool applicable, FactField field)
{
    field.applicable = applicable;
    if (!applicable)
        field.value = {};
    return field;
}

struct MeanTraffic {
    std::optional<double> up;
    std::optional<double> down;
};

/// What a client moves in a round that it takes part in.
MeanTraffic meanTrafficOf(const Result& result)
{
    double turns = 0;
    double up = 0;
    double down = 0;
    std::int64_t left = result.rounds;
    for (const Round& round : result.trace->rounds) {
        const std::int64_t repeats = std::min(left, round.repeats);
        left -= repeats;
        for (const Work& work : round.work) {
            const double times = static_cast<double>(repeats) * work.clients;
            turns += times;
            up += times * work.bytesUp;
            down += times * work.bytesDown;
        }
    }
    return turns > 0 ? MeanTraffic{up / turns, down / turns} : MeanTraffic{};
}

std::vector<FactField> participantFacts(const Result& result, const TrustInputs& inputs)
{
    const TrainingSpec& training = inputs.training;
    FactField selector = choiceFact("selector", Text::tr("Selection"), result.scenario, "training.selection");
    if (inputs.value("client_selector") != 1.0) {
        selector.value = std::string("all");
        selector.choiceLabel = Text::tr("All clients");
    }
    return {{"client_count", Text::tr("Clients"), factNumber(inputs.value("client_count"))},
            onlyIf(training.mode != Mode::Centralised,
                   {"selection_rate", Text::tr("Participation"), factNumber(inputs.value("selection_rate"))}),
            onlyIf(training.mode != Mode::Centralised, selector)};
}

std::vector<FactField> configurationFacts(const Result& result, const TrustInputs& inputs)
{
    const TrainingSpec& training = inputs.training;
    return {
        onlyIf(training.mode == Mode::Federated, choiceFact("aggregation_algorithm", Text::tr("Aggregation algorithm"),
                                                            result.scenario, "training.strategy")),
        choiceFact("model", Text::tr("Model"), result.scenario, "training.model"),
        {"personalization", Text::tr("Personalisation"), inputs.value("personalization") == 1.0},
        {"differential_privacy", Text::tr("Differential privacy"), inputs.epsilon.has_value()},
        onlyIf(inputs.epsilon.has_value(), {.id = "epsilon",
                                            .label = Text::tr("Privacy spent (ε)"),
                                            .value = factNumber(inputs.epsilon),
                                            .scored = !inputs.emptyGuarantee}),
        {"parameters", Text::tr("Trainable parameters"), factNumber(inputs.value("model_size"))},
        {"rounds", Text::tr("Rounds"), factNumber(inputs.value("global_rounds"))},
        {"learning_rate", Text::tr("Learning rate"), result.scenario.training.learningRate},
        {"local_rounds", Text::tr("Local epochs"), factNumber(inputs.value("local_rounds"))}};
}

std::vector<FactField> performanceFacts(const Result& result, const TrustInputs& inputs)
{
    const bool ran = inputs.noRun.empty();
    return {measuredFact("test_loss", Text::tr("Test loss"), ran ? result.loss : std::nullopt),
            measuredFact("test_accuracy", Text::tr("Test accuracy"), ran ? result.accuracy : std::nullopt),
            measuredFact("importance_cv", Text::tr("Variation of importance"), inputs.value("feature_importance")),
            measuredFact("clever", Text::tr("CLEVER estimate"), inputs.value("clever"))};
}

std::vector<FactField> fairnessFacts(const TrustInputs& inputs)
{
    const bool hasClients = inputs.training.mode != Mode::Centralised;
    return {onlyIf(hasClients,
                   measuredFact("accuracy_cv", Text::tr("Variation of accuracy"), inputs.value("accuracy_variation"))),
            onlyIf(hasClients, measuredFact("selection_cv", Text::tr("Variation of selection"),
                                            inputs.value("selection_variation"))),
            onlyIf(hasClients,
                   measuredFact("class_cv", Text::tr("Variation of class sizes"), inputs.value("class_imbalance")))};
}

std::vector<FactField> systemFacts(const Result& result, const TrustInputs& inputs)
{
    std::optional<double> seconds;
    std::optional<double> modelBytes;
    MeanTraffic traffic;
    if (inputs.noRun.empty()) {
        seconds = result.footprint.durationSeconds;
        if (result.trace->model.bytes > 0)
            modelBytes = result.trace->model.bytes;
        traffic = meanTrafficOf(result);
    }
    return {measuredFact("duration_s", Text::tr("Modelled duration (s)"), seconds),
            measuredFact("model_bytes", Text::tr("Model size (bytes)"), modelBytes),
            measuredFact("mean_upload_bytes", Text::tr("Upload per client and round (bytes)"), traffic.up),
            measuredFact("mean_download_bytes", Text::tr("Download per client and round (bytes)"), traffic.down)};
}

} // namespace

std::optional<double> FactSection::completeness() const
{
    const auto applicable = std::ranges::count_if(fields, &FactField::counts);
    if (applicable == 0)
        return std::nullopt;
    return static_cast<double>(std::ranges::count_if(fields, &FactField::filled)) / static_cast<double>(applicable);
}

std::vector<FactSection> factSheetOf(const Result& result)
{
    return factSheetOf(result, trustInputsOf(result));
}

std::vector<FactSection> factSheetOf(const Result& result, const TrustInputs& inputs)
{
    const FactSheet& declared = result.scenario.trust.declared;
    std::vector<std::string_view> texts;
    return {{&trustNode("factsheet_project"),
             {declaredFact("overview", declared.overview, texts), declaredFact("purpose", declared.purpose, texts),
              declaredFact("background", declared.background, texts)}},
            {&trustNode("factsheet_participants"), participantFacts(result, inputs)},
            {&trustNode("factsheet_data"),
             {declaredFact("provenance", declared.provenance, texts),
              declaredFact("preprocessing", declared.preprocessing, texts),
              onlyIf(inputs.training.mode != Mode::Centralised,
                     {"label_entropy", Text::tr("Label entropy"), factNumber(inputs.value("label_entropy"))})}},
            {&trustNode("factsheet_configuration"), configurationFacts(result, inputs)},
            {&trustNode("factsheet_performance"), performanceFacts(result, inputs)},
            {&trustNode("factsheet_fairness"), fairnessFacts(inputs)},
            {&trustNode("factsheet_system"), systemFacts(result, inputs)}};
}

} // namespace fedprint
