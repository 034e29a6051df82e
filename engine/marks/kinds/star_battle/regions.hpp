#pragma once

#include <optional>

#include "engine/marks/kinds/star_battle/areas.hpp"
#include "engine/marks/kinds/star_battle/star_battle.hpp"

namespace bookgen::marks::star_battle {

// Stars that keep the rules of the rows and columns. Empty where it has had no luck.
Answer scatter_stars(int side, int stars, Random& random);

// Regions round an answer's stars, which trade their other cells.
class RegionMap {
 public:
  // A cell, and the region that it would join.
  struct Move {
    Cell cell;
    int to = 0;
  };

  // Of varied sizes. Nothing where the stars cannot be grouped.
  static std::optional<RegionMap> round_stars(const Answer& answer, int side, int stars,
                                              bool is_strict, Random& random);

  const CellNumbers& numbers() const { return numbers_; }
  const Area& area(int region) const { return areas_[region]; }

  // To the region on one side of the cell, if that leaves both sound.
  std::optional<Move> move_at(Cell cell, Random& random) const;
  // Gives the move that takes it back.
  Move make(Move move);

  // Its shape alone gives a star away, or fills a line.
  bool is_trivial(const Area& region) const;

 private:
  RegionMap(CellNumbers numbers, const Answer& answer, int stars);
  void vary_sizes(Random& random);

  CellNumbers numbers_;
  std::array<Area, sides.most> areas_;
  Area stars_;
  int stars_each_;
  // No region may become trivial.
  bool is_strict_ = false;
};

}  // namespace bookgen::marks::star_battle
