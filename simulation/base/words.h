#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace fedprint
{

/// A name's words in lower case: `valAcc_top1` has val, acc, top and 1.
class Words
{
public:
    explicit Words(std::string_view name);

    bool has(std::initializer_list<std::string_view> any) const;
    /// Whether the words, written end to end, contain one of these.
    bool contains(std::initializer_list<std::string_view> any) const;
    /// Whether the words, written end to end, are one of these.
    bool is(std::initializer_list<std::string_view> any) const;

    const std::vector<std::string>& list() const { return m_words; }
    const std::string& compact() const { return m_compact; }

private:
    std::vector<std::string> m_words;
    std::string m_compact;
};

} // namespace fedprint
