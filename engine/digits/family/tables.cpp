#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/digits/setter/digit_kind.hpp"
#include "engine/digits/solve/combinations.hpp"
#include "engine/text/voice.hpp"

namespace bookgen {
namespace {

// Longer cages have hundreds of sets, which nobody looks up.
constexpr int longest_tabled_cage = 3;

using Table = std::map<Target, std::vector<TableSet::Way>>;

void enter(Table& table, Target target, const std::vector<int>& numbers, std::string_view between) {
  const bool repeats = std::ranges::adjacent_find(numbers) != numbers.end();
  std::vector<std::string> labels(numbers.size());
  std::ranges::transform(numbers, labels.begin(), printed_number);
  const std::string set = fmt::format("{}", fmt::join(labels, between));
  table[target].push_back({between.size() > 1 ? "(" + set + ")" : set, repeats});
}

Table cage_table(const Alphabet& alphabet, int cells, Operation operation) {
  Table table;
  std::vector<Digit> digits(cells, 1);
  std::vector<int> set(cells);
  // "−2,−1" would pass for a decimal.
  const std::string_view between = alphabet.value(1) < 0 ? ",\u00A0" : ",";
  // Counts through all sets in rising order. In three cells a digit can stand twice, round a bend.
  for (int place = 0; place >= 0;) {
    std::ranges::transform(digits, set.begin(), [&](Digit digit) { return alphabet.value(digit); });
    const std::optional<Target> target = result_of(operation, set);
    if (target && set.front() != set.back()) enter(table, *target, set, between);
    for (place = cells - 1; place >= 0 && digits[place] == alphabet.size();) --place;
    if (place >= 0) std::fill(digits.begin() + place, digits.end(), digits[place] + 1);
  }
  return table;
}

Table run_table(Digit top, int length) {
  Table table;
  for (Target sum = 1; sum <= 45; ++sum) {
    std::set<std::vector<Digit>> sets;
    for (const DigitSet combination : run_combinations(length, sum)) {
      std::vector<Digit> digits;
      for (const Digit digit : combination) digits.push_back(digit);
      if (digits.back() <= top) sets.insert(digits);
    }
    for (const std::vector<Digit>& set : sets) enter(table, sum, set, length == 2 ? "," : "");
  }
  return table;
}

// By count of digits and numbers.
using Uses = std::map<std::pair<Digit, std::vector<int>>, KindInUse>;

// Where a section's numbers vary, as with times tables, one table of pairs serves them all.
Uses uses_of(std::span<const Record* const> records) {
  std::map<std::pair<int, Digit>, std::set<int>> numbers;
  const auto numbers_like = [&](const Record* record) -> std::set<int>& {
    return numbers[{record->posting.section_number,
                    digits_of(record->graded.puzzle).board.digits()}];
  };
  for (const Record* record : records) {
    for (const int value : digits_of(record->graded.puzzle).board.alphabet.values())
      numbers_like(record).insert(value);
  }
  Uses uses;
  for (const Record* record : records) {
    const DigitPuzzle& puzzle = digits_of(record->graded.puzzle);
    const std::set<int>& all = numbers_like(record);
    const bool varies = !puzzle.board.alphabet.is_plain() &&
                        std::ssize(all) > puzzle.board.digits() && all.size() <= max_digit;
    KindInUse& use = uses[{puzzle.board.digits(), varies ? std::vector(all.begin(), all.end())
                                                         : puzzle.board.alphabet.values()}];
    use.add(puzzle);
    if (varies) use.largest_cage = std::min(use.largest_cage, 2);
  }
  return uses;
}

TableSet tables_for(const KindInUse& use, Digit size, const Alphabet& alphabet,
                    const Phrases& say) {
  TableSet set{say(use.kind + ".name")};
  if (!use.runs)
    set.name +=
        " " + (alphabet.is_plain() || alphabet.size() > size ? size_label(Board::latin_square(size))
                                                             : say.all_of(alphabet.labels()));
  const auto title = [&](Operation operation, int cells) {
    return say("tables." + std::string(name_of(operation)), {{"count", cells}});
  };
  for (int length = 2; length <= (use.runs ? longest_run : use.largest_sum_cage); ++length)
    set.tables.push_back(
        {title(Operation::add, length), Operation::hidden, run_table(alphabet.size(), length)});
  for (int cells = 2; cells <= std::min(use.largest_cage, longest_tabled_cage); ++cells) {
    for (const Operation operation : four_operations) {
      Table table =
          use.operations.has(operation) ? cage_table(alphabet, cells, operation) : Table{};
      if (!table.empty())
        set.tables.push_back({title(operation, cells), operation, std::move(table)});
    }
    set.needs_bends = cells > 2;
  }
  return set;
}

}  // namespace

std::vector<TableSet> DigitKind::tables(std::span<const Record* const> records,
                                        const Voice& voice) const {
  std::vector<TableSet> sets;
  for (const auto& [key, use] : uses_of(records)) {
    TableSet set = tables_for(use, key.first, Alphabet(key.second), voice.phrases);
    if (!set.tables.empty()) sets.push_back(std::move(set));
  }
  return sets;
}

}  // namespace bookgen
