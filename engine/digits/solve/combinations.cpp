#include "engine/digits/solve/combinations.hpp"

#include <algorithm>

#include "engine/digits/solve/vectors.hpp"

namespace bookgen {
namespace {

constexpr auto digit_sums = [] {
  std::array<std::uint8_t, 512> sums{};
  for (unsigned bits = 0; bits < 512; ++bits) {
    for (const Digit digit : DigitSet::from_bits(bits))
      sums[bits] += static_cast<std::uint8_t>(digit);
  }
  return sums;
}();

// By sum and set: the digits sum - d, for each d, without the digit that would pair with itself.
constexpr auto partner_table = [] {
  std::array<std::array<DigitSet, 512>, 18> table{};
  for (int sum = 3; sum <= 17; ++sum) {
    for (unsigned bits = 1; bits < 512; ++bits) {
      const Digit digit = DigitSet::from_bits(bits).lowest();
      const Digit other = sum - digit;
      table[sum][bits] = table[sum][bits & (bits - 1)];
      if (other >= 1 && other <= longest_run && other != digit)
        table[sum][bits] |= DigitSet::only(other);
    }
  }
  return table;
}();

using OpenDigits = std::array<DigitSet, longest_run + 1>;

void narrow_three(OpenDigits& cells, Target sum) {
  std::array<DigitSet, 3> used{};
  for (const Digit digit : cells[0]) {
    const DigitSet one = DigitSet::only(digit);
    const DigitSet second = (cells[1] - one) & partners_in_run(cells[2] - one, sum - digit);
    used[0] |= DigitSet::from_bits(one.bits() & -static_cast<unsigned>(!second.empty()));
    used[1] |= second;
    used[2] |= partners_in_run(second, sum - digit);
  }
  std::ranges::copy(used, cells.begin());
}

// A partial filling is known by the set of digits that it has used, and all 512 sets are followed
// at once, a bit each. Adding digit d to a set moves its bit up by 2^(d-1).
class DigitSets {
 public:
  void add(DigitSet set) { words_[set.bits() / 64] |= std::uint64_t{1} << (set.bits() % 64); }

  // Each set with one more digit, from these.
  DigitSets grown_by(DigitSet digits) const {
    DigitSets grown;
    for (unsigned bit = 0; bit < in_word; ++bit) {
      const std::uint64_t lacking = lacks[bit] & all_if(digits, bit);
      for (unsigned i = 0; i < 8; ++i) grown.words_[i] |= (words_[i] & lacking) << (1U << bit);
    }
    for_each_step([&](unsigned bit, unsigned from, unsigned to) {
      grown.words_[to] |= words_[from] & all_if(digits, bit);
    });
    return grown;
  }

  // Keeps the sets that one of the digits turns into a goal, and returns the digits that do.
  DigitSet lead_to(const DigitSets& goals, DigitSet digits) {
    DigitSets kept;
    std::array<std::uint64_t, longest_run> leads{};
    for (unsigned bit = 0; bit < in_word; ++bit) {
      const std::uint64_t lacking = lacks[bit] & all_if(digits, bit);
      for (unsigned i = 0; i < 8; ++i) {
        const std::uint64_t good = goals.words_[i] >> (1U << bit) & lacking & words_[i];
        kept.words_[i] |= good;
        leads[bit] |= good;
      }
    }
    for_each_step([&](unsigned bit, unsigned from, unsigned to) {
      const std::uint64_t good = goals.words_[to] & words_[from] & all_if(digits, bit);
      kept.words_[from] |= good;
      leads[bit] |= good;
    });
    *this = kept;
    unsigned used = 0;
    for (unsigned bit = 0; bit < longest_run; ++bit)
      used |= static_cast<unsigned>(leads[bit] != 0) << bit;
    return DigitSet::from_bits(used);
  }

 private:
  // Digits 1 to 6 move a bit within its word, and 7 to 9 move it to another.
  static constexpr unsigned in_word = 6;
  static constexpr std::array<std::uint64_t, in_word> lacks{0x5555555555555555, 0x3333333333333333,
                                                            0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF,
                                                            0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};

  static std::uint64_t all_if(DigitSet digits, unsigned bit) {
    return -static_cast<std::uint64_t>((digits.bits() >> bit) & 1U);
  }
  template <class Visit>
  static void for_each_step(Visit visit) {
    for (unsigned high = 0; high < 3; ++high) {
      for (unsigned from = 0; from < 8; ++from) {
        if (((from >> high) & 1U) == 0) visit(in_word + high, from, from | 1U << high);
      }
    }
  }

  std::array<std::uint64_t, 8> words_{};
};

void narrow_many(OpenDigits& cells, int count, Target sum) {
  std::array<DigitSets, longest_run + 1> used;
  used[0].add({});
  for (int i = 1; i < count; ++i) used[i] = used[i - 1].grown_by(cells[i - 1]);
  for (const DigitSet combination : run_combinations(count, sum)) used[count].add(combination);
  for (int i = count - 1; i >= 0; --i) cells[i] = used[i].lead_to(used[i + 1], cells[i]);
}

}  // namespace

DigitSet partners_in_run(DigitSet digits, Target sum) {
  return partner_table[sum >= 0 && sum < std::ssize(partner_table) ? static_cast<std::size_t>(sum)
                                                                   : 0][digits.bits()];
}

DigitSet RunCells::in_one_open_cell() const {
  DigitSet once;
  DigitSet twice;
  for (unsigned rest = open_slots_; rest != 0; rest &= rest - 1) {
    twice |= once & cells_[std::countr_zero(rest)];
    once |= cells_[std::countr_zero(rest)];
  }
  return once - twice;
}

bool RunCells::admit(DigitSet combination) const {
  const DigitSet rest = combination - settled_;
  return !clashes() && settled_.within(combination) && rest.within(pencilled_) &&
         std::all_of(cells_.begin(), cells_.begin() + length_,
                     [&](DigitSet cell) { return !cell.several() || cell.meets(rest); });
}

RunSurvey survey_run(const RunCells& cells, Target sum) {
  const CombinationIndex& all = CombinationIndex::of(cells.length(), sum);
  unsigned admitted = ~all.with_any_of(511 ^ (cells.settled() | cells.pencilled()).bits());
  for (int i = 0; i < cells.length(); ++i) {
    const DigitSet cell = cells.cells()[i];
    admitted &= all.with_any_of((cell.several() ? cell - cells.settled() : cell).bits());
  }
  return all.survey(cells.clashes() ? 0 : admitted, cells.settled());
}

CellDigits digits_of_fillings(const RunCells& run, Target sum) {
  const int count = run.open_count();
  const Target rest = sum - digit_sums[run.settled().bits()];
  OpenDigits open{};
  for (unsigned slots = run.open_slots(), i = 0; slots != 0; slots &= slots - 1)
    open[i++] = run.cells()[std::countr_zero(slots)] - run.settled();
  if (count == 1) {
    open[0] &=
        rest >= 1 && rest <= longest_run ? DigitSet::only(static_cast<Digit>(rest)) : DigitSet{};
  } else if (count == 2) {
    open[0] &= partners_in_run(open[1], rest);
    open[1] &= partners_in_run(open[0], rest);
  } else if (count == 3) {
    narrow_three(open, rest);
  } else if (count > 3) {
    with_wide_vectors([&] { narrow_many(open, count, rest); });
  }
  if (run.clashes() || (count == 0 ? rest != 0 : open[0].empty())) return {};
  CellDigits cells = run.cells();
  for (unsigned slots = run.open_slots(), i = 0; slots != 0; slots &= slots - 1)
    cells[std::countr_zero(slots)] = open[i++];
  return cells;
}

}  // namespace bookgen
