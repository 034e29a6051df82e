#include "engine/notations/pzpr.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>

#include "engine/notations/allow_list.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {

std::optional<int> pzpr_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

void require_pzpr_clue(int clue, int least, int most, Extent size) {
  if (clue == pzpr_question_mark) refuse_feature("a question mark for a clue");
  if (clue != pzpr_blank && (clue < least || clue > most))
    throw Refusal(worded("a {} grid cannot have the clue {}", size_label(Grid{size}), clue),
                  "compare it with the original");
}

std::vector<std::pair<Cell, Cell>> pzpr_edges(Extent size) {
  std::vector<std::pair<Cell, Cell>> pairs;
  for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
    for (const Cell cell : rectangle_of_cells({}, size.rows - step.row, size.cols - step.col))
      pairs.emplace_back(cell, cell + step);
  }
  return pairs;
}

std::vector<int> pzpr_rooms(Extent size, const std::vector<bool>& is_wall) {
  // Each room is first known by the index of its first cell.
  std::vector<int> rooms(size.cell_count());
  std::iota(rooms.begin(), rooms.end(), 0);
  const auto pairs = pzpr_edges(size);
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const int one = rooms[size.index(pairs[i].first)];
    const int other = rooms[size.index(pairs[i].second)];
    if (!is_wall[i] && one != other)
      std::ranges::replace(rooms, std::max(one, other), std::min(one, other));
  }
  for (int i = 0, met = 0; i < size.cell_count(); ++i)
    rooms[i] = rooms[i] == i ? met++ : rooms[rooms[i]];
  return rooms;
}

}  // namespace bookgen
