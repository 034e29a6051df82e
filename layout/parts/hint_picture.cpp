#include "layout/parts/hint_picture.hpp"

#include "layout/parts/step_figure.hpp"

namespace bookgen {

Length hint_picture_width(const Kit& kit) {
  return std::max(kit.em() * 10.5, kit.minimums.type * 11);
}

Block hint_picture(Kit& kit, const Record& record, const StepPicture& place, Length width) {
  const Puzzle& puzzle = record.graded.puzzle;
  const Grid board = answer_grid(puzzle.grid());
  const FigureScale scale(kit,
                          std::min(kit.minimums.type * 1.6,
                                   FigureScale::fitting(kit, board, {width, width * 1.5}).cell));
  return {scale.size_of(board).height, [=, &kit, &puzzle, &place](Frame& frame, Point corner) {
            const std::size_t first_item = frame.items.size();
            draw_step(frame, kit, puzzle, corner, scale, place,
                      {.clues = FigureContent::Clues::where_they_fit, .detail = board},
                      kit.shade(1.5));
            kit.look.give_accent(std::span(frame.items).subspan(first_item), 0);
          }};
}

}  // namespace bookgen
