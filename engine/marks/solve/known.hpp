// What is known of up to 64 marks, as bits.
#pragma once

#include <bit>
#include <cstdint>

#include "engine/puzzle/bits.hpp"

namespace bookgen::marks {

using Mask = std::uint64_t;

constexpr Mask bit(int place) {
  return Mask{1} << static_cast<unsigned>(place);
}

// The lowest so many bits, up to all 64.
constexpr Mask low_bits(int count) {
  return count >= 64 ? ~Mask{0} : bit(count) - 1;
}

constexpr bool has_bit(Mask mask, int place) {
  return (mask & bit(place)) != 0;
}

// Of the lowest four bits. Each hex digit of the constant is the count for the number of its place.
constexpr int ones_in_four(Mask mask) {
  return static_cast<int>((0x4332'3221'3221'2110U >> (mask % 16 * 4)) & 7U);
}

// Most masks are of a few marks.
constexpr int ones_in(Mask mask) {
  return mask < 16 ? ones_in_four(mask) : count_bits(mask);
}

// From the lowest.
template <class Visit>
constexpr void for_each_bit(Mask mask, Visit visit) {
  for (; mask != 0; mask &= mask - 1) visit(std::countr_zero(mask));
}

// Of one mark. An Answer has one of these for each mark, as a byte.
enum class State : std::uint8_t { open, yes, no };

constexpr State opposite(State state) {
  return state == State::yes ? State::no : State::yes;
}

struct Known {
  Mask yes = 0;
  Mask no = 0;

  // No way is left to keep the rule.
  static constexpr Known broken() { return {1, 1}; }

  constexpr Mask settled() const { return yes | no; }
  constexpr bool is_broken() const { return (yes & no) != 0; }
  constexpr Known swapped() const { return {no, yes}; }
  friend constexpr Known operator|(Known a, Known b) { return {a.yes | b.yes, a.no | b.no}; }
  bool operator==(const Known&) const = default;
};

}  // namespace bookgen::marks
