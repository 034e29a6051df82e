#include "layout/daily/daily.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "layout/daily/day_tiles.hpp"
#include "layout/elements/prose.hpp"
#include "layout/tiles/known_layouts.hpp"

namespace bookgen {

DayBlock lay_out_day(Kit& kit, const DailyDesign& design, const DayContent& day,
                     KnownLayouts& known) {
  for (const bool is_usual : {true, false}) {
    std::shared_ptr<DayTiles> tiles;
    const std::optional<TileLayout> layout = known.best_for([&](bool is_snug) -> TileSet& {
      tiles = std::make_shared<DayTiles>(kit, design, day, is_usual, is_snug);
      return tiles->set;
    });
    if (!layout) continue;
    const std::size_t count = tiles->set.tiles.size();
    tiles = std::make_shared<DayTiles>(kit, design, day, false, layout->is_snug);
    const bool has_usual_kinds = std::ranges::all_of(day.puzzles, [](const DayPuzzle& each) {
      return each.record.graded.puzzle.kind() == each.usual.graded.puzzle.kind() &&
             each.record.graded.puzzle.grid() == each.usual.graded.puzzle.grid();
    });
    if (is_usual &&
        !(has_usual_kinds && count == tiles->set.tiles.size() && tiles->set.suits(*layout)))
      continue;
    tiles->set.take_up(*layout);
    const Length needed = layout->order.above + layout->packing.height + layout->order.below;
    const Size size{design.width,
                    design.height.value_or(Length::from_points(std::ceil(needed.points())))};
    DayBlock block{
        {size, 1, [tiles, layout, size](int) { return tiles->draw(*layout, size.height); }},
        {},
        {}};
    for (std::size_t i = 0; i < day.puzzles.size(); ++i) {
      const PuzzleTile& puzzle = *tiles->set.puzzles[i];
      const Length cell =
          block.scales.emplace_back(puzzle.scale_in(tiles->set.room_of(puzzle, *layout))).cell;
      block.largest_targets.push_back(
          largest_target(silhouette_of(kit, day.puzzles[i].record), [&](const Silhouette& longer) {
            return least_puzzle_cell(kit, longer) + 0.4_pt <= cell;
          }));
    }
    return block;
  }
  require_room(kit, design, {&day, 1});
  throw std::logic_error("a day that has room has no layout");
}

Document lay_out_solutions(Kit& kit, const DailyDesign& design, const DayContent& day) {
  const auto tiles = std::make_shared<DayTiles>(kit, design, day, false, false);
  tiles->setting.cell = tiles->setting.small().size * 2.2;
  const auto solutions = std::make_shared<const SolutionsTile>(
      tiles->setting, solutions_of(tiles->setting, SolutionsOf::today));
  const Length least = solutions->least_height(design.width);
  if (least >= endless)
    throw Refusal("the block is too narrow for its solutions", "widen it, or use a smaller size");
  const Size size{design.width, Length::from_points(std::ceil(least.points() * 1.25 + 10))};
  return {size, 1, [tiles, solutions, size](int) {
            Frame frame{size};
            const Length line = tiles->setting.kit.rule_width();
            for (const Length top : {Length{}, size.height - line})
              rule_across(size.width, line).draw(frame, {{}, top});
            solutions->draw(frame, {{}, 5_pt, size.width, size.height - 5_pt});
            return frame;
          }};
}

}  // namespace bookgen
