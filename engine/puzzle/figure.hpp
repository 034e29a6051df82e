#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/puzzle/arithmetic.hpp"
#include "engine/puzzle/grid.hpp"

namespace bookgen {

// What a puzzle looks like, as lists of primitives. The page and the player draw whichever are
// there, and never ask what they stand for. The puzzle must outlive it.
struct Figure {
  // Of a ruled cell. A gap is left blank, as between the grids of a samurai.
  enum class Ground : std::uint8_t { white, shaded, black, gap };
  using Patch = std::span<const Cell>;
  struct Label {
    // In a cage's first cell, in one half of a black cell, or in the rim, outside the grid.
    enum class Place : std::uint8_t { corner, across, down, rim };
    Place place = Place::corner;
    Cell cell;
    Target target = 0;
    Operation operation = Operation::hidden;  // which shows no sign
  };
  // Through its points, and closed if it ends where it began.
  using Line = std::vector<GridPoint>;
  struct Letter {
    Cell cell;
    std::string_view text;
    // An answer has no use for it.
    bool is_faint = false;
  };
  // Round the cells from one to another. It is a circle where they are the same.
  struct Ring {
    Cell from;
    Cell to;
  };
  // Where a route starts or ends. A page may put a picture there.
  struct Mark {
    // The first two are arrows, which point down through a gap in the outer wall.
    enum class Place : std::uint8_t { above, below, dot, star };
    // The key of a section that names its pictures.
    std::string_view key;
    Place place = Place::dot;
    GridPoint at;
    // Of one inside a cell.
    double width = 0;
  };

  // A gap, outside the grid.
  Ground ground_at(Cell cell) const {
    return grid.holds(cell) && !ground.empty() ? ground[grid.index(cell)] : Ground::gap;
  }
  bool has(Ground wanted) const;
  std::vector<Cell> cells_where(Ground wanted) const;
  void outline(Patch patch);

  Grid grid;

  // Ruled cells. These lists go by Grid::index, and are empty where no cell is ruled.
  std::vector<Ground> ground = {};
  std::vector<std::uint8_t> givens = {};
  // What an answer has filled in, with 0 for nothing; empty without an answer.
  std::vector<std::uint8_t> filled = {};
  // Which of the outlined patches each is in, from 1.
  std::vector<int> outline_at = {};

  std::vector<Patch> outlined = {};
  // Those of them that make a regular pattern.
  std::vector<Patch> boxes = {};
  // Outlined in dashes, a little inside their edges.
  std::vector<Patch> dashed = {};
  std::vector<Label> labels = {};
  // Two cells each, with the smaller first.
  std::vector<Patch> signs = {};

  std::vector<Line> walls = {};
  std::vector<Letter> letters = {};
  std::vector<Mark> marks = {};
  // What an answer adds.
  std::vector<Ring> rings = {};
  std::vector<Line> routes = {};

  // Set in columns under the grid. Words follow the case of the letters, and clues stay as typed.
  std::vector<std::string> list = {};
  bool lists_clues = false;
  // Under the list: lines to write on, so many for each word.
  std::vector<int> blanks = {};
};

}  // namespace bookgen
