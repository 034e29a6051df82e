#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "engine/digits/puzzle/board.hpp"
#include "engine/puzzle/arithmetic.hpp"

namespace bookgen {

// One set of digits for each cell of a group.
using CellDigits = std::array<DigitSet, max_clue_cells>;

// One way to fill a cage of up to six cells, each digit one-hot in its cell's nine bits:
//
//   63       54 53     45       17      9 8       0
//   combination | cell 5 | ... | cell 1  | cell 0
//
// `filling & ~candidates` then tests all cells at once. Fillings with the same digits in another
// order share a combination number and lie together in their table.
struct Filling {
  static constexpr int cells = 6;
  static constexpr unsigned lane = 9;
  static constexpr unsigned combination_shift = cells * lane;
  static_assert(combination_shift + 10 <= 64, "a tally counts up to 1023 combinations");

  static std::uint64_t in_lane(int cell, DigitSet digits) {
    return std::uint64_t{digits.bits()} << (lane * cell);
  }
  // All nine bits of each cell that has a bit in `slots`.
  static std::uint64_t lanes_of(unsigned slots) {
    return ((slots * std::uint64_t{0x010101010101}) & 0x201008040201U) * 511;
  }
  // The same layout sums up many fillings: the digits they use, and how many combinations they are.
  static Filling tally(Filling used, std::uint64_t combinations) {
    return {used.digits() | std::min<std::uint64_t>(combinations, 1023) << combination_shift};
  }

  std::uint64_t word = 0;
  int combination() const { return static_cast<int>(word >> combination_shift); }
  std::uint64_t digits() const { return word & ((std::uint64_t{1} << combination_shift) - 1); }
  DigitSet all_digits() const {
    const std::uint64_t half = digits() | digits() >> (3 * lane);
    return DigitSet::from_bits((half | half >> lane | half >> (2 * lane)) & 511U);
  }
  DigitSet operator[](int cell) const {
    return DigitSet::from_bits((word >> (lane * cell)) & 511U);
  }
};

struct Sifted {
  std::uint32_t count = 0;
  Filling tally;
};

// Copies the fillings that have no bit outside `allowed` to `kept`, which may be where they are.
Sifted sift(std::span<const Filling> fillings, std::uint64_t allowed, Filling* kept);

// A cage with up to this many combinations is short: a person can go through them in their head.
inline constexpr int few_combinations = 8;

// A cage without its place on the board.
struct CageRule {
  int size = 0;
  Operation operation = Operation::add;
  Target target = 0;
  // For each cell, a bit for each earlier cell that shares a house with it.
  std::array<std::uint16_t, max_clue_cells> rivals{};

  bool is_reached_by(std::span<const Digit> digits, const Alphabet& alphabet) const {
    std::array<int, max_clue_cells> values;
    for (int i = 0; i < size; ++i) values[i] = alphabet.value(digits[i]);
    return reaches(operation, target, std::span(values).first(size));
  }
};

// The little that can be said of a large cage without going through its fillings.
void narrow_by_bounds(const CageRule& rule, const Alphabet& alphabet, CellDigits& cells);

// Visits the digits of every legal filling within the candidates.
template <class Visit>
class FillingWalk {
 public:
  FillingWalk(const CageRule& rule, const Alphabet& alphabet, const CellDigits& candidates,
              Visit visit)
      : rule_(rule),
        alphabet_(alphabet),
        candidates_(candidates),
        visit_(visit),
        may_add_(rule.operation != Operation::multiply),
        // What is left of a product of 0 says nothing.
        prunes_(rule.size > 2 && (rule.operation == Operation::add || rule.target != 0)) {
    for (int i = rule.size - 1; i >= 0; --i) {
      if (candidates[i].empty()) return;
      least_[i] = least_[i + 1] + alphabet.value(candidates[i].lowest());
      most_[i] = most_[i + 1] + alphabet.value(candidates[i].highest());
    }
    descend(0, rule.target, prunes_ && rule.operation != Operation::add ? rule.target : 0);
  }

  int steps() const { return steps_; }

 private:
  // `sum` and `product` are what the remaining cells must make; a product out of reach is 0.
  void descend(int cell, Target sum, Target product) {
    ++steps_;
    if (cell == rule_.size) {
      const std::span<const Digit> digits(digits_.data(), rule_.size);
      if (rule_.is_reached_by(digits, alphabet_)) visit_(digits);
      return;
    }
    const bool sum_in_reach = may_add_ && sum >= least_[cell] && sum <= most_[cell];
    if (prunes_ && !sum_in_reach && product == 0) return;
    DigitSet free = candidates_[cell];
    for (unsigned rest = rule_.rivals[cell]; rest != 0; rest &= rest - 1) {
      free -= DigitSet::only(digits_[std::countr_zero(rest)]);
    }
    if (prunes_ && cell + 1 == rule_.size)
      free &= alphabet_.with_value(sum) | alphabet_.with_value(product);
    for (const Digit digit : free) {
      digits_[cell] = digit;
      const int value = alphabet_.value(digit);
      descend(cell + 1, sum - value,
              product != 0 && value != 0 && product % value == 0 ? product / value : 0);
    }
  }

  const CageRule& rule_;
  const Alphabet& alphabet_;
  const CellDigits& candidates_;
  Visit visit_;
  bool may_add_;
  bool prunes_;
  int steps_ = 0;
  std::array<Digit, max_clue_cells> digits_{};
  std::array<int, max_clue_cells + 1> least_{};
  std::array<int, max_clue_cells + 1> most_{};
};

// Returns how many steps it took.
template <class Visit>
int walk_fillings(const CageRule& rule, const Alphabet& alphabet, const CellDigits& candidates,
                  Visit visit) {
  return FillingWalk<Visit>(rule, alphabet, candidates, visit).steps();
}

// Equal for fillings that hold the same digits in any order.
std::uint64_t combination_key(std::span<const Digit> digits);

// Over more digits than a Filling has room for, up to four cells still fit a word: 16 bits each.
struct WideFilling {
  static constexpr int cells = 4;
  using Digits = std::array<DigitSet, cells>;

  static std::uint64_t word_of(const CellDigits& sets) {
    return __builtin_bit_cast(std::uint64_t, Digits{sets[0], sets[1], sets[2], sets[3]});
  }
  static CellDigits digits_of(std::uint64_t word) {
    const auto sets = __builtin_bit_cast(Digits, word);
    return {sets[0], sets[1], sets[2], sets[3]};
  }

  std::uint64_t word = 0;
  std::uint64_t combination = 0;  // by which they are sorted
};

struct CageTable {
  CageRule rule;
  std::vector<Filling> fillings;
  // For two cells: the digits that go with 1, with 2 ... For one cell: its digit, throughout.
  std::array<DigitSet, Filling::lane> beside{};
  // For two cells, which are most cages: the digits that go with any of a set, by the set's bits.
  std::vector<DigitSet> partners;
  Filling tally = {};
  int combinations = 0;
  std::size_t count = 0;  // of its fillings
  std::vector<WideFilling> wide_fillings = {};
};

// The fillings of cages met so far.
class FillingTables {
 public:
  static bool covers(const CageRule& rule, Digit digits) {
    return rule.size <= Filling::cells && digits <= static_cast<int>(Filling::lane);
  }

  // Large cages come in too many shapes to keep, so past a bound this forgets everything.
  void prepare_for(const Alphabet& alphabet);

  // Valid until the next prepare_for(). Over too many digits it has only its rule, its count and
  // any wide fillings.
  const CageTable& table(const CageRule& rule);

 private:
  const CageTable& find_or_build(std::uint64_t key, const CageRule& rule);

  Alphabet alphabet_;
  std::unordered_map<std::uint64_t, CageTable> tables_;
  // The latest table for each hash of a key: far quicker than the map.
  std::array<std::pair<std::uint64_t, const CageTable*>, 4096> recent_{};
  std::size_t stored_ = 0;
};

}  // namespace bookgen
