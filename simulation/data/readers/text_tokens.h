#pragma once

#include "simulation/trace/model_library.h"

#include <span>

// How LEAF's text sets become rows of tokens. Both ways need no vocabulary that the clients would have to share.
namespace fedprint
{

/// The characters of LEAF's Shakespeare set, in LEAF's order. A character's place is its token and its class.
inline constexpr std::string_view leafCharacters =
    "\n !\"&'(),-.0123456789:;>?ABCDEFGHIJKLMNOPQRSTUVWXYZ[]abcdefghijklmnopqrstuvwxyz}";

/// Any other character counts as a space.
std::int32_t characterToken(char character);

/// The text's last characters, ending where the row ends.
void tokeniseCharacters(std::string_view text, std::span<float> row);

/// The text's first words in lower case, each as 1 + its CRC-32 modulo (vocabulary - 1). The rest stays 0.
void tokeniseWords(std::string_view text, std::int64_t vocabulary, std::span<float> row);

} // namespace fedprint
