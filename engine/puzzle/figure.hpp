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

  // What a reader draws: in a cell, or from one dot or disc to another.
  struct Token {
    enum class Shape : std::uint8_t { star, block, cross, line, double_line };
    Shape shape = Shape::star;
    // A cross lies halfway between them.
    GridPoint from;
    GridPoint to;
    // It was there before the step that is shown, or is only a note.
    bool is_faint = false;
  };
  using Tally = std::span<const std::uint8_t>;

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

  // Its outlined patches may each have a colour, since no tint is part of its rules.
  bool takes_colours = false;
  // In a heading, in place of the grid's numbers: so many stars, or the phrase of this name.
  int heading_stars = 0;
  std::string_view heading_phrase = {};
  // The numbers before each row, and then those above each column.
  std::vector<Tally> tallies = {};
  // Every so many lines between cells are heavier, for counting.
  int heavy_every = 0;

  // At every corner of a cell.
  bool has_dots = false;
  // Each has a letter in it.
  std::vector<Cell> discs = {};
  std::vector<Token> tokens = {};
  // Those that an answer closes in.
  std::vector<Cell> enclosed = {};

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
