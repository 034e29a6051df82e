#include "engine/digits/kinds/calcudoku/tables.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "engine/digits/kinds/calcudoku/numbers.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen::calcudoku {
namespace {

constexpr int last_table = 12;
// A larger grid has few numbers left to vary.
constexpr int largest_table_grid = 9;

void deal_into(std::vector<int>& numbers, std::vector<int> pack, int count, Turn turn) {
  Random(turn.seed / "tables" / pack.size()).shuffle(pack);
  for (int i = 0; i < count; ++i) numbers.push_back(pack[(turn.index * count + i) % pack.size()]);
}

}  // namespace

void read_tables(Knobs& knobs, bool has_size, Settings& settings) {
  std::vector<int> tables;
  try {
    tables = parse_numbers(knobs.words("tables").value());
  } catch (const Refusal& why) {
    return knobs.reject("tables", why.message(),
                        "write a list such as [6, 7, 8], or a range, 2..12");
  }
  tables.erase(std::unique(tables.begin(), tables.end()), tables.end());
  if (tables.empty() || tables.front() < 2 || tables.back() > last_table)
    return knobs.reject("tables", worded("tables go from 2 to {}", last_table),
                        "write a list such as [6, 7, 8]; for any others, use numbers");
  if (knobs.words("numbers"))
    knobs.reject("numbers", "tables chooses each puzzle's numbers",
                 worded("keep one of the two keys").with_fix("sections.numbers", ""));
  if (!settings.operations.has(Operation::multiply))
    knobs.reject("tables", "too few numbers up to 12 divide, so tables need multiply",
                 worded("leave operations out, or add multiply to them")
                     .with_fix("sections.operations", ""));
  if (!has_size) {
    settings.size = tables.size() == 1 ? 4 : 5;
    if (!knobs.number("max_cage")) settings.max_cage = default_max_cage(settings.size);
  }
  if (settings.size > largest_table_grid)
    return knobs.reject(
        "size", worded("tables take grids of 3 to {}", largest_table_grid),
        worded("the grid need not be as large as the table: size: 5 serves them all")
            .with_fix("sections.size", "5"));
  settings.tables = std::move(tables);
  std::vector<int> highest(settings.size);
  std::iota(highest.begin(), highest.end(), last_table - settings.size + 1);
  settings.numbers = Alphabet(highest);
}

Alphabet numbers_for(const Settings& settings, Turn turn) {
  std::vector<int> others;
  for (int number = 1; number <= last_table; ++number) {
    if (!std::ranges::binary_search(settings.tables, number)) others.push_back(number);
  }
  // With half the numbers from the tables, nearly every pair is a fact. The 1 must not be in all.
  const int own =
      std::max(std::min((settings.size + 1) / 2, static_cast<int>(settings.tables.size())),
               settings.size - static_cast<int>(others.size()) / 2);
  for (;; turn.seed = turn.seed / "again") {
    std::vector<int> numbers;
    const int taken = std::min(own, static_cast<int>(settings.tables.size()));
    deal_into(numbers, settings.tables, taken, turn);
    deal_into(numbers, others, settings.size - taken, turn);
    std::ranges::sort(numbers);
    // A grid of 1 to its size has no numbers over it, and would look unlike the rest.
    if (numbers.back() > settings.size) return Alphabet(numbers);
  }
}

bool is_fact(std::span<const int> tables, Operation operation, int a, int b) {
  const auto [low, high] = std::minmax(a, b);
  const auto is_table = [&](int number) { return std::ranges::binary_search(tables, number); };
  if (operation == Operation::multiply) return is_table(a) || is_table(b);
  return operation == Operation::divide && high % low == 0 &&
         (is_table(low) || (is_table(high) && is_table(high / low)));
}

}  // namespace bookgen::calcudoku
