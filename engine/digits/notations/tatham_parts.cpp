#include "engine/digits/notations/tatham_parts.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "engine/digits/notations/allow_list.hpp"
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

char IdReader::take() {
  if (at_end()) return 0;
  return std::exchange(rest_, rest_.substr(1))[0];
}

bool IdReader::take(char wanted) {
  return rest_.starts_with(wanted) && take() == wanted;
}

Target IdReader::number(std::string_view what) {
  Target number = 0;
  const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
  if (!at_number() || error != std::errc{})
    throw Refusal(worded("the {} ID lacks a number for {}", game_, what));
  rest_.remove_prefix(end - rest_.data());
  return number;
}

std::vector<std::vector<Cell>> IdReader::patches(const Board& board) {
  const auto edges = inner_edges(board.digits());
  std::vector<int> first(board.cell_count());  // of each cell's patch
  std::iota(first.begin(), first.end(), 0);
  std::size_t edge = 0;
  const auto misfit = [&] {
    return Refusal(worded("the walls in the {} ID do not fit a {} grid", game_, size_label(board)));
  };
  while (!at_next_part()) {
    const char letter = take();
    if (letter != '_' && (letter < 'a' || letter > 'z'))
      throw Refusal(worded("the walls in a {} ID are written with _ and a to z", game_));
    const int gap = letter == '_' ? 0 : std::min(letter - 'a' + 1, longest_gap);
    for (Target times = at_number() ? number("a repeat") : 1; times > 0; --times) {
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
  take(',');
  return patches_of(board, first);
}

std::vector<int> IdReader::grid(const Board& board, int highest) {
  std::vector<int> numbers;
  while (!at_next_part() && std::ssize(numbers) <= board.cell_count()) {
    if (at_number()) {
      const Target read = number("a cell");
      if (read < 1 || read > highest)
        throw Refusal(worded("the {} ID has {} where 1 to {} is possible", game_, read, highest));
      numbers.push_back(static_cast<int>(read));
    } else if (!take('_')) {
      const int blanks = take() - 'a' + 1;
      if (blanks < 1 || blanks > longest_blank)
        throw Refusal(worded("the grid in a {} ID is written with numbers, _ and a to z", game_));
      numbers.resize(numbers.size() + blanks);
    }
  }
  if (std::ssize(numbers) != board.cell_count())
    throw Refusal(worded("the {} ID has too {} cells for a {} grid", game_,
                         std::ssize(numbers) < board.cell_count() ? "few" : "many",
                         size_label(board)));
  take(',');
  return numbers;
}

DigitPuzzle empty_puzzle_for(std::string_view id, std::string_view game, const std::string& kind) {
  IdReader reader(id, game);
  const Target size = reader.number("its size");
  // The level may follow, and in Keen an m where every cage multiplies. Neither is a rule.
  if (reader.take('d')) reader.take();
  reader.take('m');
  if (const char flag = reader.take(); flag != ':')
    refuse_feature(fmt::format("{}'s setting {}", game, excerpt({&flag, 1})));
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
  std::string text;
  for (const int number : numbers) {
    const char last = text.empty() ? 'z' : text.back();
    if (number != 0) {
      text.append(last <= '9' ? "_" : "").append(std::to_string(number));
    } else if (last >= 'a' && last < 'z') {
      ++text.back();
    } else {
      text += 'a';
    }
  }
  return text;
}

}  // namespace bookgen
