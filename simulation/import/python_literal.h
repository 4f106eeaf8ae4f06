#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fedprint::importing
{

/// A value as Python prints it.
struct PythonValue {
    std::optional<double> number; ///< Also for a quoted number, `np.float64(0.5)` and `tensor(0.5)`; not for `nan`.
    std::string text;
    std::vector<PythonValue> keys;  ///< A dict's, one for each item.
    std::vector<PythonValue> items; ///< Of a list, tuple or dict.
    bool whole = true;              ///< False if reading it stopped at a fault.

    /// Its number, or that of its only item; NaN for `nan` and `inf`.
    std::optional<double> measurement() const;
    /// A dict's item; null if it has none by that name.
    const PythonValue* find(std::string_view key) const;
};

/// Reads one value off the front of `text`. Logs get cut off, so it never fails: it returns what came before the fault.
PythonValue takePythonValue(std::string_view& text);

} // namespace fedprint::importing
