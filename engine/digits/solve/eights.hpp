#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "engine/puzzle/digits.hpp"

// Eight sets of digits at a time, in the 128-bit vectors that every 64-bit processor has.
namespace bookgen {

using Eight = std::uint16_t __attribute__((vector_size(16)));

inline Eight eight_from(const DigitSet* sets) {
  Eight eight;
  std::memcpy(&eight, sets, sizeof eight);
  return eight;
}

inline Eight eight_of(unsigned bits) {
  return Eight{} + static_cast<std::uint16_t>(bits);
}

// All bits in the lanes that are empty, and none in the others.
inline Eight where_empty(Eight sets) {
  return __builtin_bit_cast(Eight, sets == 0);
}

inline Eight sizes_of(Eight sets) {
  sets -= (sets >> 1) & 0x5555;
  sets = (sets & 0x3333) + ((sets >> 2) & 0x3333);
  return (((sets + (sets >> 4)) & 0x0F0F) * 0x0101) >> 8;
}

inline DigitSet union_of(Eight sets) {
  const auto halves = __builtin_bit_cast(std::array<std::uint64_t, 2>, sets);
  std::uint64_t all = halves[0] | halves[1];
  all |= all >> 32U;
  return DigitSet::from_bits(all | all >> 16U);
}

// The sum must fit a lane.
inline int sum_of(Eight numbers) {
  const auto halves = __builtin_bit_cast(std::array<std::uint64_t, 2>, numbers);
  return static_cast<int>(((halves[0] + halves[1]) * 0x0001000100010001U) >> 48U);
}

// How many of sixteen sets have several digits.
inline int count_open(const std::array<DigitSet, 16>& sets) {
  const Eight low = eight_from(sets.data());
  const Eight high = eight_from(&sets[8]);
  return sum_of(2 + where_empty(low & (low - 1)) + where_empty(high & (high - 1)));
}

inline constexpr Eight lane_bits{1, 2, 4, 8, 16, 32, 64, 128};

// A bit for each of sixteen sets that has several digits.
inline unsigned open_slots(const std::array<DigitSet, 16>& sets) {
  const auto open_from = [&](int first) {
    const Eight eight = eight_from(&sets[first]);
    return ~where_empty(eight & (eight - 1)) & lane_bits;
  };
  return union_of(open_from(0) | open_from(8) << 8).bits();
}

// A bit for each lane that is not empty.
inline unsigned occupied_in(Eight sets) {
  return union_of(~where_empty(sets) & lane_bits).bits();
}

}  // namespace bookgen
