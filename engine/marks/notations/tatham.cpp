// Each of these IDs starts with COLUMNSxROWS, and then has its game's settings.
#include <algorithm>
#include <array>
#include <climits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/marks/kinds/binary/binary.hpp"
#include "engine/marks/kinds/bridges/bridges.hpp"
#include "engine/marks/kinds/nonogram/nonogram.hpp"
#include "engine/marks/kinds/slitherlink/slitherlink.hpp"
#include "engine/marks/notations/notations.hpp"
#include "engine/marks/notations/parts.hpp"
#include "engine/notations/allow_list.hpp"
#include "engine/notations/id_reader.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen::marks {
namespace {

int take_number(IdReader& reader, std::string_view what) {
  return static_cast<int>(std::min<Target>(reader.number(what), INT_MAX));
}

// One side alone is a square's.
Extent take_size(IdReader& reader, std::string_view noun) {
  const int cols = take_number(reader, "its size");
  return bounded_size({cols, reader.take('x') ? take_number(reader, "its size") : cols}, noun);
}

// The level is no rule.
void end_with_level(IdReader& reader) {
  if (reader.take('d')) reader.take();
  reader.end_parameters();
}

[[noreturn]] void refuse_sign(const IdReader& reader, char sign) {
  throw Refusal(
      worded("the {} ID has {} where it does not belong", reader.game(), excerpt({&sign, 1})),
      "compare it with the original");
}

// A figure is a clue, and a small letter is a run of blanks.
CellNumbers take_cells(IdReader& reader, Extent size, NumberRange clues) {
  CellNumbers numbers(size);
  int index = 0;
  while (!reader.at_end() && index <= size.cell_count()) {
    const char sign = reader.take();
    if (sign >= 'a' && sign <= 'z') {
      index += sign - 'a' + 1;
      continue;
    }
    if (!clues.has(sign - '0')) refuse_sign(reader, sign);
    if (index < size.cell_count()) numbers.set(size.cell(index), sign - '0');
    ++index;
  }
  reader.require_cells(index, size);
  return numbers;
}

std::string id_with_cells(const CellNumbers& numbers, std::string_view settings) {
  const std::vector<int> all(numbers.all.begin(), numbers.all.end());
  return fmt::format("{}x{}{}:{}", numbers.size.cols, numbers.size.rows, settings,
                     text_with_runs(all, CellNumbers::blank, ""));
}

// In Unruly a letter is so many blanks, from none for a, and then a given. A capital is a black
// one, which its own solutions also write as 1. A z is 25 blanks alone. The last letter leads to
// just beyond the grid.
constexpr int blanks_of_z = 25;

Puzzle read_unruly(std::string_view id) {
  IdReader reader(id, "Unruly");
  const Extent size = take_size(reader, "binary puzzle");
  binary::Clues clues{CellNumbers(size), reader.take('u')};
  end_with_level(reader);
  int index = 0;
  while (!reader.at_end() && index <= size.cell_count() + 1) {
    const char sign = reader.take();
    const bool is_black = sign >= 'A' && sign <= 'Z';
    if (!is_black && (sign < 'a' || sign > 'z')) refuse_sign(reader, sign);
    const int blanks = sign - (is_black ? 'A' : 'a');
    index += blanks;
    if (blanks == blanks_of_z) continue;
    if (index < size.cell_count()) clues.givens.set(size.cell(index), is_black ? 1 : 0);
    ++index;
  }
  reader.require_cells(index - 1, size);
  return binary::as_puzzle(std::move(clues));
}

std::string unruly_id(const binary::Clues& clues) {
  const auto [cols, rows] = clues.givens.size;
  std::string id = fmt::format("{}x{}{}:", cols, rows, clues.is_distinct ? "u" : "");
  int blanks = 0;
  const auto write_given = [&](char first_letter) {
    for (; blanks >= blanks_of_z; blanks -= blanks_of_z)
      id += static_cast<char>(first_letter + blanks_of_z);
    id += static_cast<char>(first_letter + blanks);
    blanks = 0;
  };
  for (const std::int8_t given : clues.givens.all) {
    if (given == CellNumbers::blank) {
      ++blanks;
    } else {
      write_given(given == 1 ? 'A' : 'a');
    }
  }
  write_given('a');
  return id;
}

// Pattern has the columns and then the rows, with slashes between them and dots between blocks.
Puzzle read_pattern(std::string_view id) {
  IdReader reader(id, "Pattern");
  const Extent size = take_size(reader, "nonogram");
  reader.end_parameters();
  const int wanted = size.cols + size.rows;
  std::vector<std::vector<int>> lines(1);
  while (!reader.at_next_part() && std::ssize(lines) <= wanted) {
    if (reader.take('/')) {
      lines.emplace_back();
      continue;
    }
    if (!(lines.back().empty() ? reader.at_number() : reader.take('.')))
      refuse_sign(reader, reader.take());
    const int block = take_number(reader, "a block");
    // One block too many is enough for the line to be refused.
    if (std::ssize(lines.back()) <= wanted) lines.back().push_back(block);
  }
  if (std::ssize(lines) != wanted)
    throw Refusal(worded("a {} Pattern ID has {} lists of blocks, parted by /",
                         size_label(Grid{size}), wanted),
                  "compare it with the original");
  if (!reader.at_end()) refuse_feature("squares that are filled in from the start");
  return nonogram_of(size, lines);
}

std::string pattern_id(const nonogram::Clues& clues) {
  const auto [cols, rows] = clues.size;
  std::string id = fmt::format("{}x{}", cols, rows);
  for (int i = 0; i < cols + rows; ++i) {
    const nonogram::Blocks& blocks = clues.lines[(rows + i) % (cols + rows)];
    id += fmt::format("{}{}", i == 0 ? ':' : '/', fmt::join(blocks, "."));
  }
  return id;
}

Puzzle read_loopy(std::string_view id) {
  IdReader reader(id, "Loopy");
  const Extent size = take_size(reader, "Slitherlink");
  if (reader.take('t') && reader.number("its type of grid") != 0)
    refuse_feature("a grid of other shapes than squares");
  end_with_level(reader);
  return slitherlink::as_puzzle({take_cells(reader, size, {0, highest_count})});
}

// A rule against loops changes nothing where the puzzle has no answer with a loop even without it.
bool is_same_without_loops(const Puzzle& puzzle) {
  const Verdict verdict = bridges::kind().judge(puzzle);
  if (verdict.solutions != Solutions::one) return verdict.solutions == Solutions::none;
  const CellNumbers& islands = puzzle.as<bridges::Clues>().islands;
  int joined = 0;
  for (int first = 0; first < std::ssize(verdict.answer); first += 2)
    joined += state_in(verdict.answer, first) == State::yes ? 1 : 0;
  // The islands hang together, so there is no loop just where they outnumber the joins.
  return joined < std::ranges::count_if(
                      islands.all, [](int number) { return number > 0; });
}

Puzzle read_bridges(std::string_view id) {
  IdReader reader(id, "Bridges");
  const Extent size = take_size(reader, "bridges puzzle");
  // These two only steer its generator.
  if (reader.take('i')) reader.number("its share of islands");
  if (reader.take('e')) reader.number("its expansion");
  if (const Target most = reader.take('m') ? reader.number("the most bridges") : 2; most != 2)
    refuse_feature(fmt::format("a limit of {} on the bridges between two islands", most));
  const bool forbids_loops = reader.take('l');
  end_with_level(reader);
  Puzzle puzzle = bridges::as_puzzle({take_cells(reader, size, {1, highest_island})});
  if (forbids_loops && !is_same_without_loops(puzzle)) refuse_feature("a rule against loops");
  return puzzle;
}

}  // namespace

std::span<const TathamGame> tatham_games() {
  static constexpr auto games = std::to_array<TathamGame>({{"Unruly", read_unruly},
                                                           {"Pattern", read_pattern},
                                                           {"Loopy", read_loopy},
                                                           {"Bridges", read_bridges}});
  return games;
}

std::string tatham_id(const Puzzle& puzzle) {
  const Family* const kind = &puzzle.family();
  if (kind == &binary::kind()) return unruly_id(puzzle.as<binary::Clues>());
  if (kind == &nonogram::kind()) return pattern_id(puzzle.as<nonogram::Clues>());
  if (kind == &slitherlink::kind())
    return id_with_cells(puzzle.as<slitherlink::Clues>().counts, "t0");
  if (kind == &bridges::kind()) return id_with_cells(puzzle.as<bridges::Clues>().islands, "m2");
  throw Refusal(worded("Tatham's collection has no {}", puzzle.kind()), "use --as jsonl");
}

}  // namespace bookgen::marks
