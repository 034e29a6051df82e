#include "engine/puzzle/fingerprint.hpp"

#include "engine/puzzle/random.hpp"

namespace bookgen {

std::string short_code(std::uint64_t hash, int length) {
  constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  std::string code;
  for (int i = 0; i < length; ++i, hash >>= 5U) code += alphabet[hash & 31U];
  return code;
}

std::string puzzle_id(Fingerprint exact) {
  return short_code(scramble(static_cast<std::uint64_t>(exact)), 8);
}

}  // namespace bookgen
