#pragma once

#include <cstdint>
#include <string>

namespace bookgen {

// A 64-bit hash. A collision can only turn a new puzzle away, never let a repeat through.
enum class Fingerprint : std::uint64_t {};

// What makes two puzzles the same.
enum class Likeness : std::uint8_t {
  // Equal after rotation or reflection, and after any other change that leaves a solver the same
  // work to do.
  symmetric,
  exact,
};

// Letters and figures that are hard to misread, five bits each.
std::string short_code(std::uint64_t hash, int length);

// Eight characters. Records hold them, so the method is fixed.
std::string puzzle_id(Fingerprint exact);

}  // namespace bookgen
