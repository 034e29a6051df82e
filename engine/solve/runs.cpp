#include "engine/solve/runs.hpp"

namespace bookgen {
namespace {

constexpr int largest_sum = 45;

struct CombinationList {
  std::array<DigitSet, 12> sets{};
  std::size_t count = 0;
};

constexpr auto combination_lists = [] {
  std::array<std::array<CombinationList, largest_sum + 1>, longest_run + 1> lists{};
  for (unsigned bits = 1; bits < 512; ++bits) {
    const DigitSet set = DigitSet::from_bits(bits);
    int sum = 0;
    for (const Digit digit : set) sum += digit;
    CombinationList& list = lists[set.size()][sum];
    list.sets[list.count++] = set;
  }
  return lists;
}();

// Bit-reversed nine-bit masks: digit d becomes 10 - d.
constexpr auto mirrored = [] {
  std::array<std::uint16_t, 512> table{};
  for (unsigned bits = 0; bits < 512; ++bits) {
    for (unsigned i = 0; i < 9; ++i) {
      if (((bits >> i) & 1U) != 0) table[bits] |= static_cast<std::uint16_t>(256U >> i);
    }
  }
  return table;
}();

// The digits sum - d, for each d, without the digit that would pair with itself.
DigitSet partners(DigitSet digits, Target sum) {
  if (sum < 3 || sum > 17) return {};
  if (sum % 2 == 0) digits -= DigitSet::only(static_cast<Digit>(sum / 2));
  return DigitSet::from_bits((std::uint64_t{mirrored[digits.bits()]} << sum) >> 10U) &
         DigitSet::up_to(9);
}

// Finds, for each cell from `cell` on, the digits that lead to a full filling. A partial filling
// is known by the digits it has used, so each of the 512 states is worked out once.
class RunWalk {
 public:
  RunWalk(const CellDigits& cells, int length) : cells_(cells), length_(length) {}

  bool completes(int cell, DigitSet left) {
    if (cell + 1 == length_) {
      used[cell] |= left & cells_[cell];
      return left.meets(cells_[cell]);
    }
    std::uint8_t& known = known_[left.bits()];
    if (known != 0) return known == yes;
    DigitSet good;
    for (const Digit digit : left& cells_[cell]) {
      if (completes(cell + 1, left - DigitSet::only(digit))) good |= DigitSet::only(digit);
    }
    used[cell] |= good;
    known = good.empty() ? no : yes;
    return known == yes;
  }

  CellDigits used{};

 private:
  static constexpr std::uint8_t no = 1;
  static constexpr std::uint8_t yes = 2;
  const CellDigits& cells_;
  int length_;
  std::array<std::uint8_t, 512> known_{};
};

}  // namespace

std::span<const DigitSet> run_combinations(int length, Target sum) {
  if (sum < 1 || sum > largest_sum) return {};
  const CombinationList& list = combination_lists[length][sum];
  return {list.sets.data(), list.count};
}

RunCells::RunCells(const CellDigits& cells, int length) {
  for (int i = 0; i < length; ++i) {
    if (cells[i].several()) {
      twice_ |= pencilled_ & cells[i];
      pencilled_ |= cells[i];
      open_[open_count_++] = cells[i];
    } else {
      clash_ = clash_ || cells[i].within(settled_);
      settled_ |= cells[i];
    }
  }
}

RunSurvey survey_run(const RunCells& cells, std::span<const DigitSet> combinations) {
  RunSurvey survey{0, {}, DigitSet::up_to(9)};
  for (const DigitSet combination : combinations) {
    if (!cells.admit(combination)) continue;
    ++survey.combinations;
    survey.possible |= combination - cells.settled();
    survey.required &= combination - cells.settled();
  }
  return survey;
}

void narrow_to_run_fillings(CellDigits& cells, int length, Target sum) {
  if (length == 2) {
    cells[0] &= partners(cells[1], sum);
    cells[1] &= partners(cells[0], sum);
    return;
  }
  const RunCells glance(cells, length);
  RunWalk walk(cells, length);
  for (const DigitSet combination : run_combinations(length, sum)) {
    if (glance.admit(combination)) walk.completes(0, combination);
  }
  cells = walk.used;
}

}  // namespace bookgen
