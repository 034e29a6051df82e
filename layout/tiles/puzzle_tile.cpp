#include "layout/tiles/puzzle_tile.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace bookgen {

PuzzleTile::PuzzleTile(const TileSetting& setting, TiledPuzzle puzzle)
    : setting_(setting),
      puzzle_(std::move(puzzle)),
      form_(*puzzle_.card.form),
      least_cell_((setting.is_usual ? form_.least_usual_cell : form_.least_cell) + 0.1_pt),
      least_grid_(FigureScale(setting.kit, least_cell_).size_of(board()).width),
      proportion_(form_.weight * std::sqrt(puzzle_.weight)),
      note_height_(puzzle_.note_height) {
  is_main = true;
  measure = fmt::format("{}x{} {} {}", board().height(), board().width(), least_grid_.points(),
                        proportion_);
  for (const Captioning way : {Captioning::one_line, Captioning::several_lines}) {
    const CardForm::CaptionRoom& room = form_.room_for(way).value();
    measure += fmt::format(" {} {} {} {}", room.above.points(), room.below.points(),
                           room.left.points(), room.least_width.points());
  }
}

Length PuzzleTile::least_width(Captioning way) const {
  return std::max(least_grid_, form_.room_for(way).value().least_width);
}

Size PuzzleTile::size_of(const Fit& fit) const {
  const CardForm::CaptionRoom& room = form_.room_for(fit.way).value();
  const Size grid = fit.scale.size_of(board());
  return {room.left + grid.width, room.above + note_height_(grid.width) + grid.height + room.below};
}

Length PuzzleTile::least_height(Length width) const {
  const auto height = [&](Captioning way) {
    const Length wide = least_width(way) + 0.1_pt;
    return wide + form_.room_for(way).value().left > width
               ? endless
               : size_of({FigureScale::fitting(setting_.kit, board(), {wide, endless}), way})
                         .height +
                     0.3_pt;
  };
  return std::min(height(Captioning::one_line), height(Captioning::several_lines));
}

PuzzleTile::Fit PuzzleTile::fit_in(Size room) const {
  const Length largest_cell =
      std::min(puzzle_.largest_cell, has_twin ? setting_.cell_of_twins * proportion_ : endless);
  const auto fit = [&](Captioning way) {
    const CardForm::CaptionRoom& captions = form_.room_for(way).value();
    const Length widest =
        std::min(room.width - captions.left,
                 std::max(largest_cell * board().width(), least_width(way) + 0.1_pt));
    // The lines of a note depend on the width that they leave the grid.
    const auto under = [&](Length width) {
      return FigureScale::fitting(
          setting_.kit, board(),
          {widest, room.height - captions.above - note_height_(width) - captions.below});
    };
    const Length narrowest = least_width(Captioning::several_lines);
    const FigureScale scale = under(narrowest);
    return Fit{note_height_(narrowest) > Length{} ? under(scale.size_of(board()).width) : scale,
               way};
  };
  const Fit one = fit(Captioning::one_line);
  return one.scale.size_of(board()).width >= form_.room_for(one.way).value().least_width
             ? one
             : fit(Captioning::several_lines);
}

double PuzzleTile::loss(Size room) const {
  const Fit fit = fit_in(room);
  const Size size = size_of(fit);
  const double off =
      std::log(fit.scale.cell / std::max(least_cell_ * 1.1, setting_.cell * proportion_));
  const auto count = static_cast<double>(setting_.puzzle_count);
  // In a given hole, a large cell is wrong only beside smaller ones.
  const double strictness = off < 0 ? 2 : 2 * (1 - 1 / count) + (setting_.height ? 0 : 0.4);
  const double cut_short = std::max(0.0, puzzle_.title_width * 0.9 / size.width - 1);
  const double cramped = std::max(0.0, 1 - fit.scale.cell / std::max(hair, form_.comfortable_cell));
  return loss_of_blank(setting_.share_of(room) - setting_.share_of(size)) +
         (strictness * (setting_.is_a_page ? 2.2 : 1) * off * off + 2 * cramped * cramped) / count +
         (fit.way == Captioning::one_line ? 0 : 0.006) + cut_short * 0.1;
}

Rect PuzzleTile::box_in(const Rect& room) const {
  return placed(size_in(room.size()), room, pin, setting_.width);
}

void PuzzleTile::draw(Frame& frame, const Rect& room) const {
  const Fit fit = fit_in(room.size());
  const CardForm::CaptionRoom& captions = form_.room_for(fit.way).value();
  const Rect box = box_in(room);
  const Size grid = fit.scale.size_of(board());
  const Point corner{box.left + captions.left, box.top + captions.above + note_height_(grid.width)};
  card().draw(
      frame, {Rect::at(corner, grid), fit.scale, fit.way, box.left, board().below, board().beside});
}

}  // namespace bookgen
