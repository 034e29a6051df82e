#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/marks/kinds/bridges/bridges.hpp"
#include "engine/marks/kinds/slitherlink/slitherlink.hpp"
#include "engine/marks/kinds/star_battle/star_battle.hpp"
#include "engine/marks/notations/notations.hpp"
#include "engine/marks/notations/parts.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen::marks {
namespace {

// Refuses question marks, and numbers outside the range.
CellNumbers cells_from(std::span<const int> clues, Extent size, NumberRange range) {
  CellNumbers numbers(size);
  for (int i = 0; i < size.cell_count(); ++i) {
    require_pzpr_clue(clues[i], range.least, range.most, size);
    if (clues[i] != pzpr_blank) numbers.set(size.cell(i), clues[i]);
  }
  return numbers;
}

std::vector<int> clues_in_block(PzprFile& file, Extent size) {
  std::vector<int> clues(size.cell_count());
  std::ranges::transform(file.block(size.rows, size.cols), clues.begin(), PzprFile::clue_in);
  return clues;
}

Puzzle star_battle_of(std::span<const int> rooms, Extent size, int stars) {
  // Their numbers would not fit a cell.
  if (const int highest = std::ranges::max(rooms); highest > INT8_MAX)
    throw Refusal(
        worded("this Star Battle has {} regions, and needs {}", highest + 1LL, size.rows));
  return star_battle::as_puzzle(cells_from(rooms, size, {0, INT8_MAX}), stars);
}

// The number of stars comes before the walls.
Puzzle star_battle_in_address(const PzprAddress& address) {
  auto [size, settings, clues] = address.body(1);
  const std::vector<bool> walls = clues.walls(bounded_size(size, "Star Battle"));
  clues.finish();
  return star_battle_of(pzpr_rooms(size, walls), size, settings[0]);
}

Puzzle star_battle_in_file(PzprFile& file) {
  const Extent size = bounded_size(file.size(), "Star Battle");
  const int stars = file.number();
  // The number of regions, which pzpr does not heed either.
  file.number();
  const std::vector<int> rooms = clues_in_block(file, size);
  // A player's star is a #, so a row that starts with one has been passed over as a comment.
  for (int row = 0; row < size.rows && !file.at_end(); ++row) file.block(1, size.cols);
  file.finish();
  return star_battle_of(rooms, size, stars);
}

// Each line has places for as many blocks as it could hold.
int places_for(int length) {
  return (length + 1) / 2;
}

// The places are those of each column from the top, and then of each row from the left.
Puzzle nonogram_from_places(std::span<const int> places, Extent size) {
  std::vector<std::vector<int>> lines(size.cols + size.rows);
  for (int line = 0; line < std::ssize(lines); ++line) {
    const int count = places_for(line < size.cols ? size.rows : size.cols);
    for (const int block : places.first(count)) {
      require_pzpr_clue(block, 0, std::max(size.cols, size.rows), size);
      if (block != pzpr_blank) lines[line].push_back(block);
    }
    places = places.subspan(count);
  }
  return nonogram_of(size, lines);
}

// An address has each line's places from the grid outwards.
Puzzle nonogram_in_address(const PzprAddress& address) {
  auto [size, settings, clues] = address.body();
  const auto [cols, rows] = bounded_size(size, "nonogram");
  std::vector<int> places = clues.numbers(cols * places_for(rows) + rows * places_for(cols));
  clues.finish();
  auto first = places.begin();
  for (int line = 0; line < cols + rows; ++line) {
    const auto end = first + places_for(line < cols ? rows : cols);
    std::reverse(first, end);
    first = end;
  }
  return nonogram_from_places(places, size);
}

// One block is laid out as the page is, with the player's shading among it.
Puzzle nonogram_in_file(PzprFile& file) {
  const Extent size = bounded_size(file.size(), "nonogram");
  const int above = places_for(size.rows);
  const int beside = places_for(size.cols);
  const Extent page{beside + size.cols, above + size.rows};
  const std::vector<std::string_view> words = file.block(page.rows, page.cols);
  file.finish();
  std::vector<int> places;
  const auto add_places = [&](Cell corner, int rows, int cols) {
    for (const Cell cell : rectangle_of_cells(corner, rows, cols)) {
      const std::string_view word = words[page.index(cell)];
      // A c marks a number that the player has ticked off.
      places.push_back(PzprFile::clue_in(word.substr(word.starts_with('c') ? 1 : 0)));
    }
  };
  for (int col = 0; col < size.cols; ++col) add_places({0, beside + col}, above, 1);
  add_places({above, 0}, size.rows, beside);
  return nonogram_from_places(places, size);
}

// 0 to 4 are a number alone, 5 to 9 have one blank after it, and a to e two. The letters from g
// count blanks.
Puzzle slitherlink_in_address(const PzprAddress& address) {
  auto [size, settings, clues] = address.body();
  const std::size_t cells = bounded_size(size, "Slitherlink").cell_count();
  std::vector<int> counts;
  while (counts.size() < cells) {
    const char sign = clues.take();
    if (sign >= 'g' && sign <= 'z') {
      counts.resize(counts.size() + (sign - 'f'), pzpr_blank);
      if (counts.size() > cells) refuse_pzpr_address();
    } else if (sign == '.') {
      counts.push_back(pzpr_question_mark);
    } else {
      // The last number is written with two blanks, even if they lie beyond the grid.
      const int value = PzprClues::value_of(sign, 15);
      counts.push_back(value % 5);
      counts.resize(counts.size() + value / 5, pzpr_blank);
    }
  }
  clues.finish();
  return slitherlink::as_puzzle({cells_from(counts, size, {0, highest_count})});
}

Puzzle slitherlink_in_file(PzprFile& file) {
  const Extent size = bounded_size(file.size(), "Slitherlink");
  const std::vector<int> counts = clues_in_block(file, size);
  // The player's colours and lines are passed over.
  if (!file.at_end()) {
    if (file.is_revised()) file.block(size.rows, size.cols);
    file.block(size.rows, size.cols + 1);
    file.block(size.rows + 1, size.cols);
  }
  file.finish();
  return slitherlink::as_puzzle({cells_from(counts, size, {0, highest_count})});
}

Puzzle bridges_in_address(const PzprAddress& address) {
  auto [size, settings, clues] = address.body();
  const std::vector<int> islands = clues.numbers(bounded_size(size, "bridges puzzle").cell_count());
  clues.finish();
  return bridges::as_puzzle({cells_from(islands, size, {1, highest_island})});
}

Puzzle bridges_in_file(PzprFile& file) {
  const Extent size = bounded_size(file.size(), "bridges puzzle");
  const std::vector<int> islands = clues_in_block(file, size);
  // The player's bridges are passed over.
  if (!file.at_end()) file.edges(size);
  file.finish();
  return bridges::as_puzzle({cells_from(islands, size, {1, highest_island})});
}

}  // namespace

std::span<const PzprKind> pzpr_kinds() {
  static constexpr auto kinds = std::to_array<PzprKind>(
      {{"Star Battle", "starbattle", star_battle_in_address, star_battle_in_file},
       {"Nonogram", "nonogram", nonogram_in_address, nonogram_in_file},
       {"Slitherlink", "slither slitherlink", slitherlink_in_address, slitherlink_in_file},
       {"Hashiwokakero", "hashi hashikake bridges", bridges_in_address, bridges_in_file}});
  return kinds;
}

}  // namespace bookgen::marks
