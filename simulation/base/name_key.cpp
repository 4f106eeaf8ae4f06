#include "simulation/base/name_key.h"

#include "simulation/base/text.h"
#include "simulation/base/user_text.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace fedprint
{
namespace
{

icu::UnicodeString foldedUnicode(std::string_view text)
{
    UErrorCode status = U_ZERO_ERROR;
    return icu::Normalizer2::getNFKCCasefoldInstance(status)->normalize(
        icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())}), status);
}

} // namespace

std::string caseFolded(std::string_view text)
{
    std::string folded;
    return foldedUnicode(text).toUTF8String(folded);
}

std::string nameKey(std::string_view name)
{
    const icu::UnicodeString folded = foldedUnicode(name);
    icu::UnicodeString kept;
    for (std::int32_t at = 0; at < folded.length(); at = folded.moveIndex32(at, 1)) {
        if ((U_GET_GC_MASK(folded.char32At(at)) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) != 0)
            kept.append(folded.char32At(at));
    }
    std::string key;
    return (kept.isEmpty() ? folded : kept).toUTF8String(key);
}

std::string someOf(const std::vector<std::string>& names, std::size_t most)
{
    std::vector<std::string> shown;
    for (std::size_t index = 0; index < names.size() && index <= most; ++index)
        shown.push_back(index < most ? isolated(withoutControls(names[index])) : "…");
    return joined(shown);
}

} // namespace fedprint
