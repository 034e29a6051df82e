#include "layout/parts/placings.hpp"

#include <map>
#include <tuple>

#include "engine/puzzle/family.hpp"
#include "layout/figures/draw_figure.hpp"

namespace bookgen {

Length least_card_cell(Kit& kit, const Silhouette& grid, bool has_starters) {
  return (has_starters ? least_solved_cell : least_puzzle_cell)(kit, grid);
}

std::vector<Target> Placings::largest_targets(Kit& kit) const {
  std::map<std::tuple<Length, std::vector<int>, bool, bool>, Target> known;
  std::vector<Target> targets(records_.size(), longest_target);
  for (std::size_t i = 0; i < records_.size(); ++i) {
    const std::optional<FigureScale>& scale = places_[i].puzzle.scale;
    const Puzzle& puzzle = records_[i].graded.puzzle;
    if (!scale || puzzle.family().largest_target(puzzle) == 0) continue;
    const Silhouette grid = silhouette_of(kit, puzzle);
    const bool has_starters = !records_[i].posting.starters.empty();
    Target& target =
        known[{scale->cell, grid.board.alphabet.values(), grid.shows_signs, has_starters}];
    if (target == 0) {
      target = largest_target(grid, [&](const Silhouette& longer) {
        return least_card_cell(kit, longer, has_starters) <= scale->cell;
      });
    }
    targets[i] = target;
  }
  return targets;
}

std::map<int, Placings::CellRange> Placings::cells_by_page(Place Places::*which) const {
  std::map<int, CellRange> ranges;
  for (const Places& places : places_) {
    const auto& [page, scale] = places.*which;
    if (!scale) continue;
    CellRange& range = ranges.emplace(page, CellRange{scale->cell, scale->cell}).first->second;
    range = {std::min(range.first, scale->cell), std::max(range.second, scale->cell)};
  }
  return ranges;
}

}  // namespace bookgen
