#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/digits/puzzle/board.hpp"
#include "engine/puzzle/arithmetic.hpp"
#include "engine/puzzle/digits.hpp"

namespace bookgen {

inline constexpr int longest_run = 9;

// What some combinations leave for a run's open cells.
struct RunSurvey {
  int combinations = 0;
  DigitSet possible;  // in some combination
  DigitSet required;  // in every combination
};

// The combinations of one length and sum, twelve at most, a bit each. Each question is looked up a
// few bits at a time, which keeps the tables in the nearest cache.
class CombinationIndex {
 public:
  static const CombinationIndex& of(int length, Target sum) {
    return all[length][sum < 1 || sum > largest_sum ? 0 : static_cast<std::size_t>(sum)];
  }

  std::span<const DigitSet> sets() const { return {sets_.data(), count_}; }

  unsigned with_any_of(unsigned digits) const { return low_[digits & 31U] | high_[digits >> 5U]; }

  RunSurvey survey(unsigned combinations, DigitSet settled) const {
    const std::uint32_t digits = digits_[0][combinations & 15U] |
                                 digits_[1][combinations >> 4U & 15U] |
                                 digits_[2][combinations >> 8U];
    const DigitSet possible = DigitSet::from_bits(digits) - settled;
    return {DigitSet::from_bits(combinations).size(), possible,
            possible - DigitSet::from_bits(digits >> 16U)};
  }

 private:
  static constexpr int largest_sum = 45;
  using All = std::array<std::array<CombinationIndex, largest_sum + 1>, longest_run + 1>;
  static const All all;
  static constexpr All index_all();

  std::array<std::uint16_t, 32> low_{};
  std::array<std::uint16_t, 16> high_{};
  // The digits that some of them hold, and in the upper half those that some lack.
  std::array<std::array<std::uint32_t, 16>, 3> digits_{};
  std::array<DigitSet, 12> sets_{};
  unsigned count_ = 0;
};

}  // namespace bookgen
