#include "engine/digits/solve/fillings.hpp"

#include <algorithm>
#include <utility>

namespace bookgen {
namespace {

constexpr std::size_t most_stored_fillings = std::size_t{1} << 22U;  // 32 MB a thread

bool is_factor(int value, Target product) {
  return value == 0 ? product == 0 : product % value == 0;
}

// Goes through the combinations in rising order, and through the orders of each.
class TableBuilder {
 public:
  TableBuilder(const CageRule& rule, const Alphabet& alphabet)
      : rule_(rule), alphabet_(alphabet), top_(alphabet.size()) {
    choose(0, 1);
  }
  CageTable take() {
    CageTable table{rule_, std::move(table_), {}, {}};
    const Filling all = sift(table.fillings, ~std::uint64_t{0}, table.fillings.data()).tally;
    table.tally = all;
    table.combinations = all.combination();
    table.count = table.fillings.size();
    if (rule_.size == 1) table.beside.fill(all[0]);
    if (rule_.size != 2) return table;
    table.partners.resize(std::size_t{1} << top_);
    for (const Filling filling : table.fillings) {
      table.beside[filling[0].lowest() - 1] |= filling[1];
      table.partners[filling[0].bits()] |= filling[1];
    }
    for (std::size_t bits = 1; bits < table.partners.size(); ++bits)
      table.partners[bits] = table.partners[bits & (bits - 1)] | table.partners[bits & -bits];
    return table;
  }

 private:
  void choose(int cell, Digit from) {
    if (cell < rule_.size) {
      for (Digit digit = from; digit <= top_; ++digit) {
        if (rule_.operation == Operation::multiply &&
            !is_factor(alphabet_.value(digit), rule_.target))
          continue;
        chosen_[cell] = digit;
        ++stock_[digit];
        choose(cell + 1, digit);
        --stock_[digit];
      }
    } else if (rule_.is_reached_by(chosen_, alphabet_)) {
      DigitSet used;
      for (int i = 0; i < rule_.size; ++i) used |= DigitSet::only(chosen_[i]);
      // Neighbours must differ, and 0 is no combination.
      combination_ = combination_ % 1023 + 1;
      arrange(0, used, combination_ << Filling::combination_shift);
    }
  }

  void arrange(int cell, DigitSet left, std::uint64_t word) {
    if (cell == rule_.size) {
      table_.push_back({word});
      return;
    }
    DigitSet free = left;
    for (unsigned rest = rule_.rivals[cell]; rest != 0; rest &= rest - 1) {
      free -= Filling{word}[std::countr_zero(rest)];
    }
    for (const Digit digit : free) {
      const DigitSet one = DigitSet::only(digit);
      const DigitSet still_left = --stock_[digit] == 0 ? left - one : left;
      arrange(cell + 1, still_left, word | Filling::in_lane(cell, one));
      ++stock_[digit];
    }
  }

  const CageRule& rule_;
  const Alphabet& alphabet_;
  Digit top_;
  std::array<Digit, Filling::cells> chosen_{};
  std::array<int, Filling::lane + 1> stock_{};
  std::uint64_t combination_ = 0;
  std::vector<Filling> table_;
};

CageTable unlisted(const CageRule& rule, const Alphabet& alphabet) {
  CageTable table{rule, {}, {}, {}};
  CellDigits anything{};
  anything.fill(DigitSet::up_to(alphabet.size()));
  walk_fillings(rule, alphabet, anything, [&](std::span<const Digit> digits) {
    ++table.count;
    if (rule.size > WideFilling::cells) return;
    CellDigits sets{};
    std::ranges::transform(digits, sets.begin(), DigitSet::only);
    table.wide_fillings.push_back({WideFilling::word_of(sets), combination_key(digits)});
  });
  std::ranges::sort(table.wide_fillings, {}, &WideFilling::combination);
  return table;
}

}  // namespace

Sifted sift(std::span<const Filling> fillings, std::uint64_t allowed, Filling* kept) {
  std::uint32_t count = 0;
  for (const Filling filling : fillings) {
    kept[count] = filling;
    count += (filling.word & ~allowed) == 0 ? 1 : 0;
  }
  Filling used;
  std::uint64_t combinations = 0;
  int previous = 0;
  for (const Filling filling : std::span(kept, count)) {
    used.word |= filling.word;
    combinations += std::exchange(previous, filling.combination()) != filling.combination() ? 1 : 0;
  }
  return {count, Filling::tally(used, combinations)};
}

std::uint64_t combination_key(std::span<const Digit> digits) {
  std::uint64_t key = 0;
  for (const Digit digit : digits) key += std::uint64_t{1} << (4 * (digit - 1));
  return key;
}

void narrow_by_bounds(const CageRule& rule, const Alphabet& alphabet, CellDigits& cells) {
  Target least = 0;
  Target most = 0;
  for (int i = 0; i < rule.size; ++i) {
    least += alphabet.value(cells[i].lowest());
    most += alphabet.value(cells[i].highest());
  }
  for (int i = 0; i < rule.size; ++i) {
    const DigitSet before = cells[i];
    for (const Digit digit : before) {
      const int value = alphabet.value(digit);
      const bool adds = least - alphabet.value(before.lowest()) + value <= rule.target &&
                        most - alphabet.value(before.highest()) + value >= rule.target;
      if (!(adds && rule.operation != Operation::multiply) &&
          !(is_factor(value, rule.target) && rule.operation != Operation::add)) {
        cells[i] -= DigitSet::only(digit);
      }
    }
  }
}

const CageTable& FillingTables::table(const CageRule& rule) {
  // The rest of the key takes 25 bits.
  constexpr Target beyond_any_product = Target{1} << 37U;
  auto key =
      static_cast<std::uint64_t>(std::clamp(rule.target, -beyond_any_product, beyond_any_product));
  key = key * 8 + static_cast<unsigned>(rule.operation);
  key = (key * 8 + rule.size) * 16 + alphabet_.size();
  for (int cell = 1; cell < Filling::cells; ++cell) key = key << cell | rule.rivals[cell];

  auto& [recent_key, recent_table] = recent_[(key * 0x9E3779B97F4A7C15ULL) >> 52U];
  if (recent_key != key) recent_table = &find_or_build(key, rule);
  recent_key = key;
  return *recent_table;
}

[[gnu::noinline]] const CageTable& FillingTables::find_or_build(std::uint64_t key,
                                                                const CageRule& rule) {
  auto found = tables_.find(key);
  if (found == tables_.end()) {
    found = tables_
                .emplace(key, covers(rule, alphabet_.size()) ? TableBuilder(rule, alphabet_).take()
                                                             : unlisted(rule, alphabet_))
                .first;
    stored_ += found->second.fillings.capacity() + 2 * found->second.wide_fillings.capacity() + 16;
  }
  return found->second;
}

void FillingTables::prepare_for(const Alphabet& alphabet) {
  // Keys tell plain alphabets apart by their sizes.
  const bool keys_hold = (alphabet.is_plain() && alphabet_.is_plain()) || alphabet == alphabet_;
  alphabet_ = alphabet;
  if (keys_hold && stored_ <= most_stored_fillings) return;
  tables_.clear();
  recent_ = {};
  stored_ = 0;
}

}  // namespace bookgen
