#pragma once

#include "simulation/graph/files/stored_numbers.h"

#include <filesystem>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <span>

namespace fedprint
{

/// Where a tensor's values lie in the archive.
struct ArchivedTensor {
    std::string entry;
    const StoredType* type = nullptr;
    TensorShape shape;
    TensorShape strides;
    std::int64_t offset = 0;
    bool requiresGradient = false;
    bool readable = true; ///< False when it is pickled, or was exported without its values.

    auto operator<=>(const ArchivedTensor&) const = default;
};

/// The zip file that `torch.export.save` writes. Nothing in it is ever unpickled.
///
/// Faults in its JSON are left to throw the JSON library's exceptions or std::out_of_range.
class ExportArchive
{
public:
    /// Throws InputError for any other kind of file, and for the older layouts that pickle their weights.
    explicit ExportArchive(std::filesystem::path file);

    nlohmann::json program() const;
    /// By the name that the program's signature gives it.
    const ArchivedTensor& tensor(const std::string& name) const { return m_tensors.at(name); }
    void readValues(const std::vector<TensorSlot>& slots, std::span<float> values) const;

private:
    using Reader = std::function<std::string()>;

    /// Calls `visitor` with each entry's name below the top folder, and its size.
    void visit(const std::function<void(const std::string&, std::int64_t, const Reader&)>& visitor) const;
    void requireKnownLayout() const;
    void listTensors(const std::string& folder, const std::string& list);

    std::filesystem::path m_file;
    std::map<std::string, std::int64_t> m_sizes;
    std::map<std::string, std::string> m_texts;
    std::map<std::string, ArchivedTensor> m_tensors;
};

/// The numbers of a list of sizes in the export's JSON, where one that may vary has the value that it was exported
/// with. Throws std::out_of_range beyond the limits on a tensor.
TensorShape exportedShape(const nlohmann::json& sizes);

/// Null for a type that is not read, such as a complex number.
const StoredType* exportedType(const nlohmann::json& code);

} // namespace fedprint
