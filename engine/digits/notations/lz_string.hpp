#pragma once

#include <string>
#include <string_view>

namespace bookgen {

inline constexpr std::size_t most_characters_in_a_link = 1'000'000;

// Unpacks JSON that JavaScript's lz-string has packed into Base64. Characters beyond ASCII come out
// as JSON's escapes. Refuses damage, and more than the most characters.
std::string unpack_lz_json(std::string_view packed);

}  // namespace bookgen
