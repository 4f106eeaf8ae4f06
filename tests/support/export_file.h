#pragma once

#include "simulation/base/random.h"
#include "tests/support/dataset_files.h"

#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

namespace fedprint::fixtures
{

/// Writes a small model in the layout of `torch.export.save`, so that a test needs no PyTorch.
class ExportFile
{
public:
    using Json = nlohmann::json;
    using Sizes = std::vector<int>;

    static constexpr int Float = 7; ///< The export's codes for types of number.
    static constexpr int Long = 5;

    /// For 16 × 16 grey images, exported with a batch of two. Its nodes are flat, hidden, relu, drop and scores.
    static ExportFile imageClassifier(int classes = 4, bool frozenBody = false)
    {
        ExportFile file({2, 1, 16, 16}, Float);
        file.add("flat", "view", {{"self", tensor("x")}, {"size", {{"as_ints", {2, -1}}}}}, {2, 256});
        file.linear("hidden", "flat", 256, 16, !frozenBody);
        file.add("relu", "relu", {{"self", tensor("hidden")}}, {2, 16});
        file.add("drop", "dropout",
                 {{"input", tensor("relu")}, {"p", {{"as_float", 0.2}}}, {"train", {{"as_bool", true}}}}, {2, 16});
        file.linear("scores", "drop", 16, classes, true);
        return file;
    }

    static ExportFile tokenClassifier(int tokens, int vocabulary, int classes)
    {
        ExportFile file({2, tokens}, Long);
        file.add("embedded", "embedding",
                 {{"weight", file.parameter("embedding.weight", {vocabulary, 8}, true)}, {"indices", tensor("x")}},
                 {2, tokens, 8});
        file.add("flat", "view", {{"self", tensor("embedded")}, {"size", {{"as_ints", {2, -1}}}}}, {2, tokens * 8});
        file.linear("scores", "flat", tokens * 8, classes, true);
        return file;
    }

    QByteArray programText() const
    {
        const Json output{{"user_output", {{"arg", tensor(m_nodes.back().at("name"))}}}};
        const Json module{{"graph", {{"nodes", m_nodes}, {"tensor_values", m_values}}},
                          {"signature", {{"input_specs", m_inputs}, {"output_specs", Json::array({output})}}}};
        return QByteArray::fromStdString(Json{{"schema_version", {{"major", 8}}}, {"graph_module", module}}.dump());
    }

    /// The archive's entries, with `from` replaced in their names and texts.
    NamedFiles entries(const QByteArray& from = "\n", const QByteArray& to = "\n") const
    {
        NamedFiles files = m_weights;
        files.emplace_back("net/models/model.json", programText());
        files.emplace_back("net/data/weights/model_weights_config.json",
                           QByteArray::fromStdString(Json{{"config", m_listed}}.dump()));
        files.emplace_back("net/data/constants/model_constants_config.json", R"({"config": {}})");
        for (auto& [name, bytes] : files) {
            if (name.endsWith(".json"))
                bytes.replace(from, to);
            name.replace(from, to);
        }
        return files;
    }

    QString save(const QString& path) const { return saveFile(path, zipOf(entries())); }

private:
    ExportFile(const Sizes& input, int type)
    {
        m_values["x"] = metaOf(input, type);
        m_inputs.push_back({{"user_input", {{"arg", tensor("x")}}}});
    }

    static Json tensor(const std::string& name) { return {{"as_tensor", {{"name", name}}}}; }

    static Json metaOf(const Sizes& sizes, int type = Float, bool trained = false)
    {
        Json meta{{"dtype", type}, {"requires_grad", trained}, {"storage_offset", {{"as_int", 0}}}};
        int stride = countOf(sizes);
        for (const int size : sizes) {
            meta["sizes"].push_back({{"as_int", size}});
            meta["strides"].push_back({{"as_int", stride /= size}});
        }
        return meta;
    }

    static int countOf(const Sizes& sizes) { return std::reduce(sizes.begin(), sizes.end(), 1, std::multiplies()); }

    Json parameter(const std::string& name, const Sizes& sizes, bool trained)
    {
        QByteArray bytes;
        for (int index = 0; index < countOf(sizes); ++index) {
            const auto value =
                static_cast<float>((static_cast<int>(m_random() % 201) - 100) / 100.0 / std::sqrt(sizes.back()));
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        }
        m_weights.emplace_back(QString::fromStdString("net/data/weights/" + name), bytes);
        m_listed[name] = {{"path_name", name}, {"use_pickle", false}, {"tensor_meta", metaOf(sizes, Float, trained)}};
        m_inputs.push_back({{"parameter", {{"arg", {{"name", name}}}, {"parameter_name", name}}}});
        return tensor(name);
    }

    void add(const std::string& name, const std::string& operation, const Json& arguments, const Sizes& result)
    {
        Json node{{"name", name}, {"target", "torch.ops.aten." + operation + ".default"}};
        for (const auto& [key, argument] : arguments.items())
            node["inputs"].push_back({{"name", key}, {"arg", argument}});
        node["outputs"].push_back(tensor(name));
        m_nodes.push_back(node);
        m_values[name] = metaOf(result);
    }

    void linear(const std::string& name, const std::string& input, int inputs, int outputs, bool trained)
    {
        const Json weight = parameter(name + ".weight", {outputs, inputs}, trained);
        const Json bias = parameter(name + ".bias", {outputs}, trained);
        add(name, "linear", {{"input", tensor(input)}, {"weight", weight}, {"bias", bias}}, {2, outputs});
    }

    Rng m_random = streamFor(1, Purpose::Split);
    Json m_nodes;
    Json m_values;
    Json m_inputs;
    Json m_listed;
    NamedFiles m_weights;
};

} // namespace fedprint::fixtures
