#include "engine/digits/teaching/naming.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bookgen {
namespace {

std::vector<std::string> as_words(const std::vector<int>& numbers) {
  std::vector<std::string> words;
  words.reserve(numbers.size());
  for (const int number : numbers) words.push_back(std::to_string(number));
  return words;
}

// "top_left": where something of this extent lies in a square.
std::string place_key(Cell corner, Cell extent, int side) {
  const auto third = [&](int first, int span) {
    return first == 0 ? 0 : first + span == side ? 2 : 1;
  };
  return fmt::format("{}_{}", std::array{"top", "middle", "bottom"}[third(corner.row, extent.row)],
                     std::array{"left", "centre", "right"}[third(corner.col, extent.col)]);
}

}  // namespace

Naming Naming::from(int grid) const {
  Naming naming = *this;
  naming.home_grid_ = grid;
  return naming;
}

Naming Naming::within(int grid) const {
  Naming naming = from(grid);
  naming.is_home_named_ = true;
  return naming;
}

int Naming::grid_for(std::span<const CellIndex> indices) const {
  const Board& board = model_.board();
  if (board.grids.size() <= 1) return 0;
  const auto holds_all = [&](Cell grid) {
    return std::ranges::all_of(
        indices, [&](CellIndex index) { return board.grid_holds(grid, board.cell(index)); });
  };
  if (holds_all(board.grids[home_grid_])) return home_grid_;
  const auto grid = std::ranges::find_if(board.grids, holds_all);
  return grid == board.grids.end() ? grid_for(indices.first(1))
                                   : static_cast<int>(grid - board.grids.begin());
}

int Naming::grid_of(GroupIndex index) const {
  const Group& group = model_.group(index);
  return group.is_line() ? model_.grid_of(index) : grid_for(group.cells());
}

std::string Naming::of_grid(const std::string& part, int grid) const {
  const Board& board = model_.board();
  if (board.grids.size() <= 1 || (is_home_named_ && grid == home_grid_)) return part;
  const std::string place =
      place_key(board.grids[grid], {board.digits(), board.digits()}, board.rows);
  return say_("name.of_grid", {{"part", part}, {"place", say_("name.grid_place." + place)}});
}

Cell Naming::counted(CellIndex index, int grid) const {
  const Board& board = model_.board();
  const int first = 1 - board.border();
  return board.cell(index) + Cell{first, first} -
         (board.grids.empty() ? Cell{} : board.grids[grid]);
}

std::string Naming::cells(std::span<const CellIndex> indices) const {
  const Naming nearest = from(grid_for(indices));
  std::map<int, std::vector<CellIndex>> by_grid;
  for (const CellIndex index : indices) by_grid[nearest.grid_for({&index, 1})].push_back(index);
  // Among several grids, none goes without saying.
  Naming each = *this;
  each.is_home_named_ = is_home_named_ && by_grid.size() == 1;
  std::vector<std::string> parts;
  parts.reserve(by_grid.size());
  for (const auto& [grid, cells] : by_grid)
    parts.push_back(each.of_grid(cells_in(grid, cells), grid));
  return fmt::format("{}", fmt::join(parts, say_("name.and_also")));
}

std::string Naming::cells_in(int grid, std::span<const CellIndex> indices) const {
  std::map<int, std::vector<int>> by_row;
  std::map<int, std::vector<int>> by_column;
  for (const CellIndex index : indices) {
    const auto [row, col] = counted(index, grid);
    by_row[row].push_back(col);
    by_column[col].push_back(row);
  }
  const bool in_rows = by_row.size() <= by_column.size();
  std::vector<std::string> parts;
  for (auto& [line, places] : in_rows ? by_row : by_column) {
    std::ranges::sort(places);
    parts.push_back(say_(in_rows ? "name.cells_in_row" : "name.cells_in_column",
                         {{"line", std::to_string(line)},
                          {"count", static_cast<int>(places.size())},
                          {"places", say_.all_of(as_words(places))}}));
  }
  return fmt::format("{}", fmt::join(parts, say_("name.and_also")));
}

// By its row or column where that is enough to find it; otherwise by its first cell.
std::string Naming::whereabouts(const Group& group) const {
  const Cell first = counted(group.members[0]);
  for (const auto line : {&Cell::row, &Cell::col}) {
    const auto in_line = [&](CellIndex cell) { return counted(cell).*line == first.*line; };
    if (!std::ranges::all_of(group.cells(), in_line)) continue;
    int namesakes = 0;
    for (int i = 1; i < model_.group_end(); ++i) {
      const Group& other = model_.group(i);
      const bool alike = other.shape == group.shape && other.rule.target == group.rule.target &&
                         other.rule.operation == group.rule.operation;
      const bool there = group.shape == Shape::run ? std::ranges::all_of(other.cells(), in_line)
                                                   : std::ranges::any_of(other.cells(), in_line);
      namesakes += alike && there ? 1 : 0;
    }
    if (namesakes == 1)
      return say_(line == &Cell::row ? "name.in_row" : "name.in_column",
                  {{"number", std::to_string(first.*line)}});
  }
  return say_("name.at_cell", {{"cell", cell(group.members[0])}});
}

std::string Naming::box_phrase(const Group& box, int grid, const std::string& prefix) const {
  const int size = model_.board().digits();
  const Cell corner = counted(box.members[0], grid) - Cell{1, 1};
  const Cell extent = counted(box.cells().back(), grid) - corner;
  if (size > 3 * std::min(extent.row, extent.col))
    return say_(prefix + "box_at", {{"cell", cells_in(grid, box.cells().first(1))}});
  return say_(prefix + "box",
              {{"place", say_("name.box_place." + place_key(corner, extent, size))}});
}

std::string Naming::group_phrase(GroupIndex index, const std::string& prefix) const {
  const Group& group = model_.group(index);
  const int grid = grid_of(index);
  const Cell first = counted(group.members[0], grid);
  const std::string target = printed_operand(group.rule.target);
  switch (group.shape) {
    case Shape::row:
      return of_grid(say_(prefix + "row", {{"number", std::to_string(first.row)}}), grid);
    case Shape::column:
      return of_grid(say_(prefix + "column", {{"number", std::to_string(first.col)}}), grid);
    case Shape::box:
      return of_grid(box_phrase(group, grid, prefix), grid);
    case Shape::region:
      return say_(prefix + "region", {{"cell", cell(group.members[0])}});
    case Shape::shaded:
      return say_(fmt::format("{}.{}", model_.name_of(index),
                              prefix.ends_with("in_") ? "in_name" : "name"));
    case Shape::run:
      return say_(
          prefix + (first.row == counted(group.cells().back()).row ? "run_across" : "run_down"),
          {{"sum", target}, {"where", whereabouts(group)}});
    case Shape::less:
      return say_(prefix + "sign", {{"cells", cells(group.cells())}});
    case Shape::view:
      return group_phrase(model_.common_group(group.members[0], group.members[1]), prefix);
    case Shape::block:
      return say_(prefix + "block", {{"cell", cell(group.members[0])}});
    case Shape::sum_cage:
    case Shape::cage:
      break;
  }
  const std::string sign = group.shape == Shape::cage ? voice_.sign(group.rule.operation) : "";
  return say_(prefix + "cage", {{"clue", target + sign}, {"where", whereabouts(group)}});
}

std::string Naming::lines(std::span<const GroupIndex> indices) const {
  const bool rows = model_.group(indices[0]).shape == Shape::row;
  const int grid = grid_of(indices[0]);
  std::vector<int> numbers;
  for (const GroupIndex index : indices) {
    const Cell first = counted(model_.group(index).members[0], grid);
    numbers.push_back(rows ? first.row : first.col);
  }
  return of_grid(
      say_(rows ? "name.rows" : "name.columns", {{"count", static_cast<int>(numbers.size())},
                                                 {"numbers", say_.all_of(as_words(numbers))}}),
      grid);
}

std::string Naming::in_area(std::span<const GroupIndex> houses) const {
  if (model_.group(houses[0]).is_line()) return say_("name.in_lines", {{"lines", lines(houses)}});
  std::vector<std::string> parts;
  for (const GroupIndex house : houses) parts.push_back(in_group(house));
  return say_.all_of(parts);
}

std::vector<std::string> Naming::each_digit(DigitSet digits) const {
  std::vector<std::string> words;
  for (const Digit each : digits) words.push_back(digit(each));
  return words;
}

std::string Naming::all_digits(DigitSet digits) const {
  return say_.all_of(each_digit(digits));
}

std::string Naming::any_digit(DigitSet digits) const {
  return say_.one_of(each_digit(digits));
}

std::string Naming::working(GroupIndex index, const std::vector<Digit>& digits) const {
  const CageRule& rule = model_.group(index).rule;
  std::vector<int> values(digits.size());
  std::ranges::transform(digits, values.begin(),
                         [&](Digit each) { return model_.board().alphabet.value(each); });
  Operation operation = rule.operation;
  if (operation == Operation::hidden) {
    operation = *std::ranges::find_if(
        four_operations, [&](Operation each) { return reaches(each, rule.target, values); });
  }
  std::ranges::sort(values);
  if (operation == Operation::subtract ||
      (operation == Operation::divide && values[0] != 0 && values[0] * rule.target == values[1]))
    std::ranges::reverse(values);
  std::vector<std::string> operands(values.size());
  std::ranges::transform(values, operands.begin(), printed_operand);
  return fmt::format("{}", fmt::join(operands, "\u00A0" + voice_.sign(operation) + "\u00A0"));
}

}  // namespace bookgen
