#include "engine/digits/notations/tatham_parts.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "engine/digits/setter/digit_kind.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

// Letters count the open edges before a wall, up to 'y'; 'z' is as many again with no wall.
constexpr int longest_gap = 25;

// Left and right neighbours row by row, then upper and lower neighbours column by column.
std::vector<std::pair<int, int>> inner_edges(int size) {
  std::vector<std::pair<int, int>> edges;
  for (const bool across : {true, false}) {
    for (int line = 0; line < size; ++line) {
      for (int i = 0; i + 1 < size; ++i) {
        const int cell = across ? line * size + i : i * size + line;
        edges.emplace_back(cell, cell + (across ? 1 : size));
      }
    }
  }
  return edges;
}

// In a grid, a letter counts blanks.
constexpr int longest_blank = 26;

}  // namespace

std::vector<std::vector<Cell>> take_patches(IdReader& reader, const Board& board) {
  const auto edges = inner_edges(board.digits());
  std::vector<int> first(board.cell_count());  // of each cell's patch
  std::iota(first.begin(), first.end(), 0);
  std::size_t edge = 0;
  const auto misfit = [&] {
    return Refusal(
        worded("the walls in the {} ID do not fit a {} grid", reader.game(), size_label(board)));
  };
  while (!reader.at_next_part()) {
    const char letter = reader.take();
    if (letter != '_' && (letter < 'a' || letter > 'z'))
      throw Refusal(worded("the walls in a {} ID are written with _ and a to z", reader.game()));
    const int gap = letter == '_' ? 0 : std::min(letter - 'a' + 1, longest_gap);
    for (Target times = reader.at_number() ? reader.number("a repeat") : 1; times > 0; --times) {
      if (edge + gap > edges.size()) throw misfit();
      for (int i = 0; i < gap; ++i, ++edge) {
        const int a = first[edges[edge].first];
        const int b = first[edges[edge].second];
        std::ranges::replace(first, std::max(a, b), std::min(a, b));
      }
      edge += letter == 'z' ? 0 : 1;
    }
  }
  if (edge != edges.size() + 1) throw misfit();
  reader.take(',');
  return patches_of(board, first);
}

std::vector<int> take_grid(IdReader& reader, const Board& board, int highest) {
  std::vector<int> numbers;
  while (!reader.at_next_part() && std::ssize(numbers) <= board.cell_count()) {
    if (reader.at_number()) {
      const Target read = reader.number("a cell");
      if (read < 1 || read > highest)
        throw Refusal(
            worded("the {} ID has {} where 1 to {} is possible", reader.game(), read, highest));
      numbers.push_back(static_cast<int>(read));
    } else if (!reader.take('_')) {
      const int blanks = reader.take() - 'a' + 1;
      if (blanks < 1 || blanks > longest_blank)
        throw Refusal(
            worded("the grid in a {} ID is written with numbers, _ and a to z", reader.game()));
      numbers.resize(numbers.size() + blanks);
    }
  }
  reader.require_cells(std::ssize(numbers), {board.cols, board.rows});
  reader.take(',');
  return numbers;
}

DigitPuzzle empty_puzzle_for(std::string_view id, std::string_view game, const std::string& kind) {
  IdReader reader(id, game);
  const Target size = reader.number("its size");
  // The level may follow, and in Keen an m where every cage multiplies. Neither is a rule.
  if (reader.take('d')) reader.take();
  reader.take('m');
  reader.end_parameters();
  if (size < 2 || size > max_digit)
    throw Refusal(worded("a {} ID's size must be from 2 to {}", game, max_digit));
  return {kind, find_digit_kind(kind)->clue_keys().board(static_cast<int>(size)), {}};
}

std::string givens_text(const DigitPuzzle& puzzle) {
  const Answer digits = givens_of(puzzle);
  return grid_text(std::vector<int>(digits.begin(), digits.end()));
}

std::string walls_of(const Board& board, std::span<const std::span<const Cell>> patches) {
  std::vector<std::size_t> patch_of(board.cell_count());
  for (std::size_t i = 0; i < patches.size(); ++i) {
    for (const Cell cell : patches[i]) patch_of[board.index(cell)] = i;
  }
  std::string walls;
  int gap = 0;
  const auto write_wall = [&] {
    for (; gap > longest_gap; gap -= longest_gap) walls += 'z';
    walls += gap == 0 ? '_' : static_cast<char>('a' + gap - 1);
    gap = 0;
  };
  for (const auto& [a, b] : inner_edges(board.digits())) {
    if (patch_of[a] == patch_of[b]) {
      ++gap;
    } else {
      write_wall();
    }
  }
  write_wall();
  return walls;
}

std::string grid_text(std::span<const int> numbers) {
  return text_with_runs(numbers, 0, "_");
}

}  // namespace bookgen
