#include "simulation/scenario/model_facts_json.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <nlohmann/json.hpp>

namespace fedprint
{
namespace
{

struct StoredFact {
    const char* key;
    double ModelFacts::*member;
    bool required = false;
};

constexpr std::array<StoredFact, 11> storedFacts{
    {{"parameters", &ModelFacts::parameters, true},
     {"bytes", &ModelFacts::bytes, true},
     {"flops_per_sample", &ModelFacts::flopsPerSample, true},
     {"forward_flops_per_sample", &ModelFacts::forwardFlopsPerSample, true},
     {"total_parameters", &ModelFacts::totalParameters},
     {"frozen_bytes", &ModelFacts::frozenBytes},
     {"layers", &ModelFacts::layers},
     {"backward_share", &ModelFacts::backwardShare},
     {"activations", &ModelFacts::activations},
     {"tokens", &ModelFacts::tokens},
     {"statistics_bytes", &ModelFacts::statisticsBytes}}};

double factAt(const nlohmann::ordered_json& json, const char* key, double most = 1e30)
{
    if (!json.contains(key) || !json[key].is_number() || !(json[key] >= 0 && json[key] <= most))
        throw InputError(fill(Text::tr("the model's \"%1\" is damaged."), key));
    return json[key];
}

} // namespace

nlohmann::ordered_json toJson(const ModelFacts& facts)
{
    nlohmann::ordered_json json;
    for (const StoredFact& fact : storedFacts)
        json[fact.key] = facts.*fact.member;
    return json;
}

ModelFacts modelFactsFromJson(const nlohmann::ordered_json& json)
{
    ModelFacts facts;
    for (const StoredFact& fact : storedFacts)
        if (fact.required || json.contains(fact.key))
            facts.*fact.member = factAt(json, fact.key);
    return facts;
}

nlohmann::ordered_json toJson(const PlannedModel& model)
{
    nlohmann::ordered_json json = toJson(model.facts);
    json["image_size"] = model.imageSize;
    json["bytes_per_sample"] = model.bytesPerSample;
    return json;
}

PlannedModel plannedModelFromJson(const nlohmann::ordered_json& json)
{
    return {modelFactsFromJson(json), static_cast<std::int64_t>(factAt(json, "image_size", 1e6)),
            factAt(json, "bytes_per_sample")};
}

} // namespace fedprint
