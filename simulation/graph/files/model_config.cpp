#include "simulation/base/text.h"
#include "simulation/graph/files/model_file.h"
#include "simulation/graph/models/transformer.h"

#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

namespace fedprint
{
namespace
{

/// The keys of a `config.json`. One that is absent has the default of its class in Hugging Face's transformers.
class ModelConfig
{
public:
    explicit ModelConfig(const std::filesystem::path& file) : m_file(file)
    {
        constexpr std::uintmax_t Longest = 16 << 20;
        if (std::error_code error; std::filesystem::file_size(file, error) <= Longest)
            m_json = nlohmann::json::parse(std::ifstream(file), nullptr, false);
        if (!m_json.is_object() || !m_json.contains("model_type"))
            refuseModelFile(
                file, Text::tr("it is not a Hugging Face config.json, which is JSON in UTF-8 with a model_type."));
    }

    std::string text(const char* key) const
    {
        return has(key) && m_json[key].is_string() ? m_json[key].get<std::string>() : "";
    }

    bool flag(const char* key, bool absent) const { return has(key) ? m_json[key] == true : absent; }

    std::int64_t count(const char* key, std::optional<std::int64_t> absent = {}, std::int64_t most = 1000000) const
    {
        if (!has(key) && absent)
            return *absent;
        if (!has(key) || !m_json[key].is_number_integer() || m_json[key] < 1 || m_json[key] > most)
            refuseModelFile(m_file, fill(Text::tr("its %1 must be a whole number from 1 to %2."), key, most));
        return m_json[key];
    }

    std::int64_t layers(const char* key) const { return count(key, {}, 1000); }

    std::int64_t labels() const
    {
        return has("id2label") && !m_json["id2label"].empty() ? std::ssize(m_json["id2label"]) : count("num_labels", 2);
    }

    bool classifies() const
    {
        const auto isClassifier = [](const nlohmann::json& name) {
            return name.is_string() && name.get<std::string>().ends_with("ForSequenceClassification");
        };
        return has("architectures") &&
               std::any_of(m_json["architectures"].begin(), m_json["architectures"].end(), isClassifier);
    }

private:
    bool has(const char* key) const { return m_json.contains(key) && !m_json[key].is_null(); }

    std::filesystem::path m_file;
    nlohmann::json m_json;
};

TransformerPlan commonPlan(const ModelConfig& config)
{
    return {.width = config.count("hidden_size"),
            .layers = config.layers("num_hidden_layers"),
            .heads = config.count("num_attention_heads"),
            .hidden = config.count("intermediate_size")};
}

TransformerPlan bertPlan(const ModelConfig& config)
{
    TransformerPlan plan = commonPlan(config);
    plan.positions = config.count("max_position_embeddings", 512);
    plan.tokenTypes = config.count("type_vocab_size", 2);
    return plan;
}

TransformerPlan distilbertPlan(const ModelConfig& config)
{
    return {.width = config.count("dim"),
            .layers = config.layers("n_layers"),
            .heads = config.count("n_heads"),
            .hidden = config.count("hidden_dim"),
            .positions = config.count("max_position_embeddings", 512)};
}

TransformerPlan gpt2Plan(const ModelConfig& config)
{
    return {.width = config.count("n_embd"),
            .layers = config.layers("n_layer"),
            .heads = config.count("n_head"),
            .hidden = config.count("n_inner", 4 * config.count("n_embd")),
            .positions = config.count("n_positions", 1024),
            .tiedOutput = config.flag("tie_word_embeddings", true),
            .fusedProjections = true};
}

TransformerPlan llamaPlan(const ModelConfig& config)
{
    TransformerPlan plan = llamaLike(commonPlan(config));
    const std::string family = config.text("model_type");
    plan.keyHeads = config.count("num_key_value_heads", plan.heads);
    plan.headWidth = config.count("head_dim", family == "qwen3" ? 128 : 0);
    plan.tiedOutput = config.flag("tie_word_embeddings", false);
    plan.projectionBias = family == "qwen2" || config.flag("attention_bias", false);
    plan.normalisedHeads = family == "qwen3";
    return plan;
}

TransformerPlan vitPlan(const ModelConfig& config)
{
    TransformerPlan plan = commonPlan(config);
    plan.patch = config.count("patch_size", 16, 1024);
    plan.projectionBias = config.flag("qkv_bias", true);
    return plan;
}

struct ModelFamily {
    TransformerPlan (*plan)(const ModelConfig&);
    ModelGraph (*build)(const TransformerPlan&, const ModelSizes&);
    ModelTask task;
    std::int64_t tokens;
};

const std::map<std::string, ModelFamily>& modelFamilies()
{
    constexpr ModelFamily Bert{bertPlan, buildTextEncoder, ModelTask::TextClassification, 128};
    constexpr ModelFamily Llama{llamaPlan, buildTextDecoder, ModelTask::TextGeneration, 512};
    static const std::map<std::string, ModelFamily> families{
        {"bert", Bert},
        {"roberta", Bert},
        {"xlm-roberta", Bert},
        {"distilbert", {distilbertPlan, buildTextEncoder, ModelTask::TextClassification, 128}},
        {"gpt2", {gpt2Plan, buildTextDecoder, ModelTask::TextGeneration, 128}},
        {"llama", Llama},
        {"mistral", Llama},
        {"qwen2", Llama},
        {"qwen3", Llama},
        {"vit", {vitPlan, buildVisionTransformer, ModelTask::ImageClassification, 0}}};
    return families;
}

} // namespace

ModelDefinition readModelConfig(const std::filesystem::path& file)
{
    const ModelConfig config(file);
    const std::string name = config.text("model_type");
    if (!modelFamilies().contains(name)) {
        std::vector<std::string> known;
        for (const auto& [id, family] : modelFamilies())
            known.push_back(id);
        refuseModelFile(file,
                        fill(Text::tr("its model_type is \"%1\", and Fedprint knows %2. Export the model as .pt2, "
                                      "or describe it with the estimate settings."),
                             name, joined(known)));
    }
    const ModelFamily& family = modelFamilies().at(name);
    TransformerPlan plan = family.plan(config);
    if (static_cast<double>(plan.heads) * static_cast<double>(plan.headWidth) > 1e6 || plan.heads > plan.width ||
        plan.keyHeads > plan.heads)
        refuseModelFile(file, Text::tr("its attention heads do not fit its width."));

    ModelDefinition model{.id = file.string(),
                          .label = name,
                          .task = family.task,
                          .usual = {.tokens = family.tokens},
                          .trainable = false};
    if (family.task == ModelTask::ImageClassification) {
        model.leastSide = plan.patch;
        model.sideForLarge = config.count("image_size", 224, 4096);
        model.resizesSmall = true;
        model.usual.input = {3, model.sideForLarge, model.sideForLarge};
    } else {
        plan.vocabulary = config.count("vocab_size");
        if (config.classifies())
            model.task = ModelTask::TextClassification;
    }
    if (model.task != ModelTask::TextGeneration)
        model.usual.classes = config.labels();
    const bool half = (config.text("torch_dtype") + config.text("dtype")).ends_with("float16");
    model.build = [plan, half, build = family.build](const ModelSizes& sizes) {
        ModelGraph graph = build(plan, sizes);
        graph.bytesPerStoredValue = half ? 2 : 4;
        return graph;
    };
    return model;
}

} // namespace fedprint
