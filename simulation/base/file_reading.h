#pragma once

#include "simulation/base/error.h"

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a reader understood of a user's file, and the corrections that overrule it. Datasets and imports share these
// types, so one preview and one printout serve them all.
namespace fedprint
{

class TextTable;

enum class Certainty {
    Stated, ///< The file or its format says so.
    Guessed,
    Chosen, ///< By a correction.
};

struct ColumnUnit {
    std::string id;    ///< As it is shown and typed: "lb/MWh".
    double factor = 1; ///< To the unit in which Fedprint stores the role.
};

/// What a column can be to one reader.
struct ColumnRole {
    std::string id;
    std::string label;
    std::vector<ColumnUnit> units = {};
    bool single = false; ///< One column has it at most.
};

inline constexpr std::string_view ignoredRole = "ignore";

/// A column of a table, or a metric of a log.
struct ColumnReading {
    std::string role = std::string(ignoredRole);
    Certainty certainty = Certainty::Stated;
    std::string reason = {}; ///< For a guess or an omission: "its values rise".
    std::string unit = {};
    std::string heading = {};
    std::string examples = {};
};

struct FactOption {
    std::string id;
    std::string label;
};

/// Something about the file as a whole that could be otherwise, such as its header's row or its folders' layout.
struct FactReading {
    std::string key; ///< The flag or setting that overrules it.
    std::string label;
    std::vector<FactOption> options;
    std::string value; ///< An option's id.
    Certainty certainty = Certainty::Stated;

    std::string valueLabel() const;
};

struct ColumnCorrection {
    std::string heading; ///< Or `#3` for the third column.
    std::string role;
    std::string unit = {}; ///< Empty leaves it to the reader.

    bool operator==(const ColumnCorrection&) const = default;
};

struct Corrections {
    std::vector<ColumnCorrection> columns = {};
    std::map<std::string, std::string> facts = {}; ///< An option's id, by the fact's key.
    std::string key = "column";                    ///< The flag or setting that gives `columns`, for messages.

    /// Adds `HEADING=ROLE` or `HEADING=ROLE:UNIT`. Throws InputError.
    void addColumn(std::string_view text);
    /// Replaces any earlier correction of the same column.
    void setColumn(ColumnCorrection correction);
    /// Null if the column has none. `position` counts from 0.
    const ColumnCorrection* find(std::string_view heading, std::optional<std::size_t> position = {}) const;
};

struct FileReading {
    std::string format;
    std::vector<FactReading> facts;
    std::vector<ColumnRole> roles; ///< Those that the columns can have.
    std::vector<ColumnReading> columns;
    std::vector<std::string> leftOut; ///< A sentence for each kind of row or file that was skipped.

    const ColumnRole* findRole(std::string_view id) const;
    /// What turns a column's numbers into the stored unit.
    double factorOf(const ColumnReading& column) const;
    /// The positions in `columns` of those with this role.
    std::vector<std::size_t> columnsWith(std::string_view role) const;
    std::optional<std::size_t> columnWith(std::string_view role) const;

    /// Records a fact, with its correction if it has one, and returns its value. Throws InputError.
    std::string settle(FactReading fact, const Corrections& corrections);
    /// Records a column likewise. A corrected column takes `usualUnit(role)` unless its correction names a unit.
    using UsualUnit = std::function<std::string(const ColumnRole&)>;
    ColumnReading& settle(ColumnReading column, const Corrections& corrections, const ColumnCorrection* correction,
                          const UsualUnit& usualUnit = {});
    /// Records every column of a table, in order. Of several with a single role the chosen one keeps it, or else the
    /// one with the highest `rank`, or else the first.
    struct Proposal {
        ColumnReading column = {};
        int rank = 0;
        UsualUnit usualUnit = {};
    };
    void settle(const TextTable& table, const Corrections& corrections,
                const std::function<Proposal(std::size_t column)>& propose);
    /// Throws InputError if a correction names none of `columns`.
    void requireCorrectionsMet(const Corrections& corrections, const std::string& file) const;
};

/// A column's first few different values.
std::string examplesOf(const TextTable& table, std::size_t column);

/// A refusal with what had been understood until then, so that the user can correct it.
class MisreadError : public InputError
{
public:
    MisreadError(const InputError& error, FileReading reading)
        : InputError(error), m_reading(std::make_shared<const FileReading>(std::move(reading)))
    {
    }

    const FileReading& reading() const { return *m_reading; }

private:
    std::shared_ptr<const FileReading> m_reading;
};

/// A fault in one row, cell or file, which need not refuse the others.
class BadItem : public InputError
{
public:
    using InputError::InputError;
};

/// Counts the bad items that a reader skips.
class SkippedItems
{
public:
    /// `why` is a sentence that names the item.
    void add(const std::string& why);
    std::size_t count() const { return m_count; }

    /// Reports them under `heading` ("Rows skipped"). Throws InputError with `key` if they are more than a quarter of
    /// `total`, since the file was then most likely misread.
    void report(const std::string& heading, std::size_t total, FileReading& into, const std::string& key = {}) const;

private:
    std::size_t m_count = 0;
    std::vector<std::string> m_first;
};

/// Which row of a table is its header, as the fact `key`: a line number, or 0 for none.
struct HeaderOptions {
    std::string key;
    std::vector<std::string> hints = {};
    /// A reader's own sign that the first row is data, beside its numbers.
    std::function<bool(const TextTable&)> looksLikeData = {};
    /// Whether a first row that looks like data is a header all the same.
    std::function<bool(const TextTable&)> isHeader = {};
    std::stop_token stop = {};
};

/// Parses a table with the header that it seems to have or that `corrections` names. Ragged rows are kept.
TextTable settleTable(std::string_view bytes, const std::string& name, const HeaderOptions& options,
                      const Corrections& corrections, FileReading& into);

} // namespace fedprint
