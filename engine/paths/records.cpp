#include <algorithm>

#include "engine/paths/kind.hpp"
#include "engine/text/json_line.hpp"
#include "engine/text/json_value.hpp"

namespace bookgen::paths {
namespace {

// Room for the longest ring.
constexpr Extent any_cell{400, most_side};

Tiling read_tiling(const JsonValue& record) {
  if (!record.has("cells")) return Tiling::square;
  const auto index =
      std::ranges::find(tiling_names, record["cells"].text("\"cells\"")) - tiling_names.begin();
  if (index == std::ssize(tiling_names))
    throw Refusal(R"("cells" must be "square", "hexagon" or "circle")");
  return static_cast<Tiling>(index);
}

// As the record says, or else just large enough for its passages.
Extent read_size(const JsonValue& record, Tiling tiling, const std::vector<Cell>& cells) {
  const int rows = std::ranges::max(cells, {}, &Cell::row).row;
  const int cols = std::ranges::max(cells, {}, &Cell::col).col;
  const auto side = [&](const char* key, int needed) {
    return record.has(key) ? record[key].number(std::string("\"") + key + "\"", 2, most_side)
                           : std::clamp(needed, 2, most_side);
  };
  if (tiling != Tiling::circle) return {side("cols", cols + 1), side("rows", rows + 1)};
  const int across = side("cols", rows * 2);
  return {across, across};
}

// A file's mazes are mostly of one size, and a lattice takes far more memory than a maze.
std::shared_ptr<const Lattice> shared_lattice(Tiling tiling, Extent size) {
  thread_local std::shared_ptr<const Lattice> last;
  if (!last || last->tiling() != tiling || last->size() != size)
    last = std::make_shared<const Lattice>(tiling, size);
  return last;
}

Node cell_in(const Lattice& lattice, Cell name) {
  const Node cell = lattice.cell_named(name);
  if (cell == outside) throw Refusal(worded("this maze has no cell [{}, {}]", name.row, name.col));
  return cell;
}

}  // namespace

Puzzle MazeKind::read(const JsonValue& record) const {
  std::vector<Cell> ends;
  for (const JsonValue& passage : record["passages"].list("\"passages\"")) {
    for (const JsonValue& end : passage.list("each of \"passages\"", 2))
      ends.push_back(end.cell(any_cell));
  }
  if (ends.empty()) throw Refusal("this maze has no \"passages\"");
  const Tiling tiling = read_tiling(record);
  Maze maze{shared_lattice(tiling, read_size(record, tiling, ends))};
  const Lattice& lattice = *maze.lattice;
  maze.open.resize(lattice.count());
  for (std::size_t i = 0; i < ends.size(); i += 2) {
    const Node cell = cell_in(lattice, ends[i]);
    const std::optional<int> side = lattice.side_towards(cell, cell_in(lattice, ends[i + 1]));
    if (!side)
      throw Refusal(
          worded("a passage joins [{}, {}] and [{}, {}], which are not next to each other",
                 ends[i].row, ends[i].col, ends[i + 1].row, ends[i + 1].col),
          R"(a maze that is not of squares needs "cells": "hexagon" or "circle")");
    maze.join(cell, *side);
  }
  maze.start = cell_in(lattice, record["start"].cell(any_cell));
  maze.end = cell_in(lattice, record["end"].cell(any_cell));
  if (maze.start == maze.end) throw Refusal("this maze starts where it ends");
  return {*this, std::move(maze)};
}

Answer MazeKind::read_answer(const Puzzle& puzzle, const JsonValue& solution) const {
  const auto& maze = puzzle.as<Maze>();
  Answer answer(maze.open.size());
  std::vector<Node> listed;
  for (const JsonValue& cell : solution.list("\"solution\""))
    answer[listed.emplace_back(cell_in(*maze.lattice, cell.cell(any_cell)))] = 1;
  // The right cells in a wrong order are no answer.
  return maze.route_in(answer) == listed ? answer : Answer();
}

void MazeKind::write(const Puzzle& puzzle, JsonLine& line) const {
  const auto& maze = puzzle.as<Maze>();
  const Lattice& lattice = *maze.lattice;
  line.key("rows").number(lattice.size().rows).key("cols").number(lattice.size().cols);
  line.key("cells").string(tiling_names[static_cast<int>(lattice.tiling())]);
  line.key("passages").raw("[");
  for (Node cell = 0; cell < lattice.count(); ++cell) {
    maze.for_each_exit(cell, [&](Node other) {
      if (other > cell) line.cell_list(std::array{lattice.name_of(cell), lattice.name_of(other)});
    });
  }
  line.close(']');
  line.key("start").cell(lattice.name_of(maze.start));
  line.key("end").cell(lattice.name_of(maze.end));
}

void MazeKind::write_answer(const Puzzle& puzzle, const Answer& answer, JsonLine& line) const {
  const auto& maze = puzzle.as<Maze>();
  std::vector<Cell> names;
  for (const Node cell : maze.route_in(answer)) names.push_back(maze.lattice->name_of(cell));
  line.cell_list(names);
}

}  // namespace bookgen::paths
