#include "simulation/base/text.h"
#include "simulation/graph/files/export_archive.h"
#include "simulation/graph/files/export_review.h"
#include "simulation/graph/files/model_file.h"
#include "simulation/graph/operations.h"

namespace fedprint
{
namespace
{

using ExportJson = nlohmann::json;

constexpr std::size_t MostExportedNodes = 100000;

/// Operations that mean the same to us go by one name. Memory is never left uninitialised.
std::string plainOperation(std::string target)
{
    static const std::map<std::string, std::string> synonyms{{"view", "reshape"},
                                                             {"_unsafe_view", "reshape"},
                                                             {"lift_fresh_copy", "clone"},
                                                             {"_to_copy", "to"},
                                                             {"to.device", "to"},
                                                             {"to.dtype", "to"},
                                                             {"to.dtype_layout", "to"},
                                                             {"dropout_", "dropout"},
                                                             {"feature_dropout_", "feature_dropout"},
                                                             {"detach_", "detach"},
                                                             {"empty.memory_format", "zeros"},
                                                             {"empty_like", "zeros_like"},
                                                             {"new_empty", "new_zeros"}};
    for (const auto& [prefix, ours] :
         {std::pair<std::string, std::string>("torch.ops.aten.", ""), {"_operator.", "size_"}})
        if (target.starts_with(prefix))
            target.replace(0, prefix.size(), ours);
    if (target.ends_with(".default"))
        target.erase(target.rfind('.'));
    const auto found = synonyms.find(target);
    return found == synonyms.end() ? target : found->second;
}

/// Checks that the export made of its own assumptions, and the comparisons of sizes that feed them.
bool isAssertion(const std::string& operation, const ExportJson& outputs)
{
    return operation.starts_with("_assert") || operation.starts_with("sym_constrain_range") ||
           (!outputs.empty() && outputs.at(0).contains("as_sym_bool"));
}

class ProgramReader
{
public:
    explicit ProgramReader(const std::filesystem::path& file) : m_file(file), m_archive(file) {}

    ModelGraph read(std::string& place)
    {
        constexpr int KnownSchema = 8;
        const ExportJson program = m_archive.program();
        if (const int schema = program.at("schema_version").at("major"); schema != KnownSchema)
            refuseModelFile(m_file, fill(Text::tr("its schema has version %1, and Fedprint reads version %2. Export it "
                                                  "with PyTorch 2.11."),
                                         schema, KnownSchema));
        const ExportJson& module = program.at("graph_module");
        Scope scope{module.at("graph")};
        readSignature(module.at("signature").at("input_specs"), scope);
        readNodes(scope, place, 0);
        chooseOutput(module.at("signature").at("output_specs"), scope);
        reviewExport(m_graph);
        return std::move(m_graph);
    }

private:
    /// A graph, or one that a node holds, with the values that its names stand for.
    struct Scope {
        const ExportJson& json;
        std::map<std::string, ValueId> values;
    };

    void hinder(const std::string& obstacle)
    {
        if (m_graph.obstacle.empty())
            m_graph.obstacle = obstacle;
    }

    GraphValue describe(const Scope& scope, const std::string& name)
    {
        const ExportJson& meta = scope.json.at("tensor_values").at(name);
        const StoredType* type = exportedType(meta.at("dtype"));
        if (!type)
            hinder(fill(Text::tr("%1 has a type of number that cannot be trained on"), name));
        for (const ExportJson& size : meta.at("sizes"))
            if (size.contains("as_expr") && !size.at("as_expr").value("hint", ExportJson()).is_object())
                refuseModelFile(m_file,
                                fill(Text::tr("the size of %1 depends on the data, so its cost is unknown."), name));
        return {exportedShape(meta.at("sizes")), type ? type->type : ElementType::Real};
    }

    void readSignature(const ExportJson& specs, Scope& scope)
    {
        using Role = TensorSlot::Role;
        std::vector<std::string> inputs;
        for (const ExportJson& spec : specs) {
            const std::string kind = spec.items().begin() == spec.items().end() ? "" : spec.items().begin().key();
            const ExportJson& entry = spec.at(kind);
            if (kind == "user_input" && entry.at("arg").contains("as_tensor"))
                inputs.push_back(entry.at("arg").at("as_tensor").at("name"));
            else if (kind == "parameter")
                addTensor(entry, kind, Role::Parameter, scope);
            else if (kind == "buffer" || kind == "tensor_constant")
                addTensor(entry, kind, entry.value("persistent", false) ? Role::Buffer : Role::Constant, scope);
        }
        readInputs(inputs, scope);
        double bytes = 0;
        double values = 0;
        for (const auto& [stored, index] : m_slots) {
            bytes += elementsOf(stored.shape) * static_cast<double>(stored.type ? stored.type->bytes : sizeof(float));
            values += elementsOf(stored.shape);
        }
        m_graph.bytesPerStoredValue = values > 0 ? bytes / values : sizeof(float);
    }

    void addTensor(const ExportJson& entry, const std::string& kind, TensorSlot::Role role, Scope& scope)
    {
        const std::string name = entry.at(kind + "_name");
        const ArchivedTensor& stored = m_archive.tensor(name);
        if (!stored.readable)
            hinder(fill(Text::tr("the file does not hold the values of %1 as plain numbers"), name));
        // Tensors without values all look alike, so only readable ones can be known as tied.
        ArchivedTensor identity = stored;
        if (!stored.readable)
            identity.entry += name;
        const auto [known, isNew] = m_slots.try_emplace(identity, m_graph.tensors.size());
        if (isNew)
            m_graph.addTensor({.name = name,
                               .role = role,
                               .shape = stored.shape,
                               .trained = role == TensorSlot::Role::Parameter && stored.requiresGradient,
                               .initialiser = {Initialiser::Kind::Stored}},
                              stored.type ? stored.type->type : ElementType::Real);
        else
            m_graph.tensors[known->second].aliases.push_back(name);
        scope.values[entry.at("arg").at("name")] = m_graph.tensors[known->second].value;
    }

    /// A text model's mask and segment numbers follow from its tokens, so they become nodes.
    void readInputs(std::vector<std::string> names, Scope& scope)
    {
        const auto isMask = [](const std::string& name) { return name.find("mask") != std::string::npos; };
        const auto follows = [&](const std::string& name) { return isMask(name) || name == "token_type_ids"; };
        std::ranges::stable_sort(names, {}, follows);
        const GraphValue samples = describe(scope, names.at(0));
        if (samples.shape.size() < 2 || elementsOf(samples.shape) == 0)
            refuseModelFile(m_file, fill(Text::tr("its input %1 has the shape %2. Export it with a batch of samples."),
                                         names[0], shapeText(samples.shape)));
        m_graph.input = scope.values[names[0]] = m_graph.addValue(samples);
        m_graph.batch = samples.shape[0];
        m_graph.fixedBatch = scope.json.at("tensor_values").at(names[0]).at("sizes").at(0).contains("as_int");
        m_graph.tokens = m_graph.readsTokens() && samples.shape.size() == 2 ? samples.shape[1] : 0;
        for (const std::string& name : std::span(names).subspan(1)) {
            const GraphValue value = describe(scope, name);
            if (!follows(name) || !m_graph.readsTokens() || value.shape != samples.shape) {
                hinder(fill(Text::tr("it takes a second input, %1"), name));
                scope.values[name] = m_graph.addValue(value);
                continue;
            }
            const char* test = name.find("padding") == std::string::npos ? "ne.Scalar" : "eq.Scalar";
            const ValueId made =
                isMask(name) ? m_graph.addNode(test, {{"self", m_graph.input}}, {value.shape, ElementType::Flag})
                             : m_graph.addNode("zeros_like", {{"self", m_graph.input}}, samples);
            scope.values[name] = m_graph.addNode("to", {{"self", made}, {"dtype", value.type}}, value);
        }
    }

    std::optional<Operand> operandOf(const std::string& kind, const ExportJson& value, const Scope& scope) const
    {
        if (kind == "tensor")
            return scope.values.at(value.at("name"));
        if (kind == "sym_int")
            return value.contains("as_name") ? Operand(scope.values.at(value.at("as_name")))
                                             : Operand(value.at("as_int").get<std::int64_t>());
        if (kind == "optional_tensor")
            return value.contains("as_tensor") ? operandOf("tensor", value.at("as_tensor"), scope) : Operand();
        if (kind == "int")
            return value.get<std::int64_t>();
        if (kind == "float") // JSON has no word for an infinity, so it is written as a text.
            return value.is_string() ? std::stod(value.get<std::string>()) : value.get<double>();
        if (kind == "bool")
            return value.get<bool>();
        if (kind == "string")
            return value.get<std::string>();
        if (kind == "scalar_type")
            return exportedType(value) ? exportedType(value)->type : ElementType::Real;
        // The learner chooses the device and the layout in memory.
        if (kind == "none" || kind == "device" || kind == "layout" || kind == "memory_format")
            return std::nullopt;
        throw std::out_of_range(kind);
    }

    std::optional<NodeArgument> argumentOf(const std::string& name, const ExportJson& argument,
                                           const Scope& scope) const
    {
        const std::string key = argument.empty() ? "" : argument.items().begin().key();
        const std::string kind = key.substr(std::string_view("as_").size());
        if (!argument.at(key).is_array()) {
            const std::optional<Operand> operand = operandOf(kind, argument.at(key), scope);
            return operand && name != "pin_memory" ? std::optional(NodeArgument(name, *operand)) : std::nullopt;
        }
        std::vector<Operand> items;
        for (const ExportJson& item : argument.at(key))
            items.push_back(operandOf(kind.substr(0, kind.size() - 1), item, scope).value_or(Operand()));
        return NodeArgument(name, items);
    }

    std::vector<ValueId> declareOutputs(const ExportJson& outputs, Scope& scope)
    {
        std::vector<ValueId> ids;
        const auto declare = [&](const std::string& name, GraphValue value) {
            ids.push_back(scope.values[name] = m_graph.addValue(std::move(value)));
        };
        for (const ExportJson& output : outputs) {
            if (output.contains("as_sym_int"))
                declare(output.at("as_sym_int").at("as_name"), {{}, ElementType::Whole});
            else if (output.contains("as_tensor"))
                declare(output.at("as_tensor").at("name"), describe(scope, output.at("as_tensor").at("name")));
            else if (output.contains("as_tensors"))
                for (const ExportJson& tensor : output.at("as_tensors"))
                    declare(tensor.at("name"), describe(scope, tensor.at("name")));
            else
                ids.push_back(m_graph.addValue({}));
        }
        return ids;
    }

    /// `place` names the node being read, for the message about a damaged one.
    void readNodes(Scope& scope, std::string& place, int depth)
    {
        for (const ExportJson& json : scope.json.at("nodes")) {
            if (m_graph.nodes.size() >= MostExportedNodes)
                refuseModelFile(m_file, fill(Text::tr("it has more than the limit of %1 nodes."), MostExportedNodes));
            const std::string target = json.at("target");
            GraphNode node{.operation = plainOperation(target)};
            place = node.name = json.contains("name") && json["name"].is_string()
                                    ? json["name"].get<std::string>()
                                    : std::to_string(m_graph.nodes.size() + 1);
            if (target.ends_with(".wrap_with_set_grad_enabled") || target.ends_with(".wrap_with_autocast")) {
                readInnerGraph(json, scope, place, depth + 1);
                continue;
            }
            if (isAssertion(node.operation, json.at("outputs")))
                continue;
            if (kindOf(node) == OperationKind::Unknown)
                refuseModelFile(m_file,
                                fill(Text::tr("node %1 uses %2, an operation that Fedprint does not know. Export the "
                                              "model without it, or describe it with the estimate settings."),
                                     node.name, target));
            for (const ExportJson& input : json.at("inputs"))
                if (auto argument = argumentOf(input.at("name"), input.at("arg"), scope))
                    node.arguments.push_back(std::move(*argument));
            node.outputs = declareOutputs(json.at("outputs"), scope);
            if (node.operation == "reshape" && node.find("size"))
                std::ranges::find(node.arguments, "size", &NodeArgument::name)->name = "shape";
            const TensorShape& shape = m_graph.at(node.outputs.at(0)).shape;
            if (node.family() == "unflatten" && m_graph.fixedBatch)
                node = {"reshape", {{"self", node.inputs("self").at(0)}, {"shape", shape}}, node.outputs, node.name};
            productsOf(m_graph, node); // A node that lacks what its cost needs is damaged.
            m_graph.nodes.push_back(std::move(node));
        }
        place.clear();
    }

    /// The body of a `with torch.no_grad()` or `with torch.autocast()` block takes the block's place.
    void readInnerGraph(const ExportJson& json, Scope& outer, std::string& place, int depth)
    {
        constexpr int DeepestBlock = 16;
        const ExportJson& inputs = json.at("inputs");
        const bool noGradients = !inputs.at(0).at("arg").value("as_bool", true);
        std::size_t next = 0;
        while (!inputs.at(next).at("arg").contains("as_graph"))
            ++next;
        Scope inner{inputs.at(next++).at("arg").at("as_graph").at("graph")};
        if (depth > DeepestBlock)
            throw std::out_of_range("depth");
        const auto nameOf = [](const ExportJson& argument) -> std::string {
            return argument.contains("as_tensor") ? argument.at("as_tensor").at("name")
                                                  : argument.at("as_sym_int").at("as_name");
        };
        for (const ExportJson& input : inner.json.at("inputs")) {
            ValueId id = outer.values.at(nameOf(inputs.at(next++).at("arg")));
            // The tensors come first among the values, so one that is a buffer is found by its number.
            const bool isBuffer = indexOf(id) < m_graph.tensors.size() &&
                                  m_graph.tensors[indexOf(id)].role != TensorSlot::Role::Parameter;
            if (noGradients && !isBuffer && m_graph.at(id).type == ElementType::Real)
                id = m_graph.addNode("detach", {{"self", id}}, m_graph.at(id));
            inner.values[nameOf(input)] = id;
        }
        readNodes(inner, place, depth);
        for (std::size_t index = 0; index < json.at("outputs").size(); ++index)
            if (const ExportJson& output = json.at("outputs").at(index); !output.contains("as_none"))
                outer.values[nameOf(output)] = inner.values.at(nameOf(inner.json.at("outputs").at(index)));
    }

    /// The first output that has a row of scores for each sample; failing that, the first.
    void chooseOutput(const ExportJson& specs, const Scope& scope)
    {
        std::vector<ValueId> outputs;
        for (const ExportJson& spec : specs) {
            if (!spec.contains("user_output"))
                hinder(Text::tr("it was exported with run_decompositions(), which fixes how it updates its buffers"));
            else if (const ExportJson& argument = spec.at("user_output").at("arg"); argument.contains("as_tensor"))
                outputs.push_back(scope.values.at(argument.at("as_tensor").at("name")));
        }
        const auto scores = std::ranges::find_if(outputs, [this](ValueId id) { return givesScores(m_graph, id); });
        m_graph.output = scores == outputs.end() ? outputs.at(0) : *scores;
    }

    std::filesystem::path m_file;
    ExportArchive m_archive;
    ModelGraph m_graph;
    std::map<ArchivedTensor, std::size_t> m_slots; ///< Indices into the graph's tensors.
};

template <typename Read>
auto refusingDamage(const std::filesystem::path& file, const Read& read)
{
    std::string node;
    const auto refusal = [&node] {
        return node.empty() ? Text::tr("it is damaged. Export it again.")
                            : fill(Text::tr("node %1 is damaged, or has an argument of a kind that Fedprint does not "
                                            "read. Export the model again, or without that operation."),
                                   node);
    };
    try {
        return read(node);
    } catch (const ExportJson::exception&) {
        refuseModelFile(file, refusal());
    } catch (const std::logic_error&) {
        refuseModelFile(file, refusal());
    }
}

} // namespace

ModelGraph readExportedGraph(const std::filesystem::path& file)
{
    return refusingDamage(file, [&file](std::string& node) { return ProgramReader(file).read(node); });
}

void readExportedValues(const std::filesystem::path& file, const std::vector<TensorSlot>& slots,
                        std::span<float> values)
{
    refusingDamage(file, [&](std::string&) { ExportArchive(file).readValues(slots, values); });
}

} // namespace fedprint
