#include "layout/daily/puzzle_tile.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "layout/figures/band_marks.hpp"
#include "layout/figures/qr_code.hpp"
#include "layout/parts/card_extras.hpp"

namespace bookgen {
namespace {

constexpr double caption_pitch = 1.3;
constexpr double time_box_depth = 2.3;

Length widest_band_label(Kit& kit, const TextStyle& style) {
  Length widest;
  for (const Band band : all_bands) widest = std::max(widest, band_label_width(kit, band, style));
  return widest;
}

// With room for the series' longest list, so that the grid is as large on every day.
Silhouette silhouette_in_series(Kit& kit, const Record& record, const Record& usual) {
  Silhouette own = silhouette_of(kit, record);
  if (own.board.list_type > 0 && record.graded.puzzle.grid() == usual.graded.puzzle.grid())
    own.board.below = std::max(own.board.below, silhouette_of(kit, usual).board.below);
  return own;
}

}  // namespace

PuzzleTile::PuzzleTile(const DaySetting& setting, const DayPuzzle& puzzle)
    : setting_(setting),
      record_(setting.is_usual ? puzzle.usual : puzzle.record),
      grid_(silhouette_in_series(setting.kit, record_, puzzle.usual)),
      captions_(setting.kit.look.captions.value_or(captions_in_a_daily)),
      bold_(setting.kit.style(Face::bold, -1, Role::caption)),
      // Cells with clues in them need more room to write in.
      proportion_(like_size_weight(grid_.board) * std::sqrt(puzzle.weight) *
                  (grid_.largest_target > 0 ? 1.08 : 1)),
      special_height_([this](Length width) {
        return special().empty()
                   ? Length{}
                   : close_paragraph(setting_.kit, setting_.small(), special(), width).height +
                         2_pt;
      }) {
  Kit& kit = setting.kit;
  const TextStyle small = setting.small();
  const Posting& posting = record_.posting;
  is_main = true;
  if (captions_.number && posting.running_number == 0) name_ = std::to_string(posting.number);
  // A series' title is what a paper calls its kind.
  if (captions_.kind) name_ += (name_.empty() ? "" : "\u2002") + posting.section;
  name_width_ = name_.empty() ? Length{} : kit.width_of(bold_, name_) + bold_.size * 0.1;
  const Length number = setting.width_for_number(posting, small);
  const auto spaced = [&](Length a, Length b) {
    return a + b + (std::min(a, b) > Length{} ? small.size * 0.6 : Length{});
  };
  const Length rest = spaced(number, !captions_.difficulty ? Length{}
                                     : setting.is_snug     ? band_marks_width(small)
                                                           : widest_band_label(kit, small));
  has_two_parts_ = std::min(name_width_, rest) > Length{};
  one_line_width_ = has_two_parts_ ? spaced(name_width_, rest) : Length{};
  if (!setting.day.play_url.empty())
    code_ = qr_code(play_link(setting.day.play_url, record_.graded.puzzle)).size.height +
            qr_quiet_zone * 2;
  below_ = key_depth(kit, kit.look.symbols_for(record_)) + code_ +
           (kit.look.time_box ? small.size * time_box_depth : Length{});
  least_cell_ =
      least_puzzle_cell(kit, setting.is_usual ? with_short_targets(grid_) : grid_) + 0.1_pt;
  least_width_ =
      std::max({FigureScale(kit, least_cell_).size_of(board()).width, time_box_width(kit), code_,
                spaced(number, captions_.difficulty ? band_marks_width(small) : Length{})});
  measure = fmt::format("{} {}x{} {} {} {} {} {} {}", name_, board().height(), board().width(),
                        least_width_.points(), one_line_width_.points(), below_.points(),
                        proportion_, posting.section_number, words_in(special()));
}

RichText PuzzleTile::special() const {
  const Posting& posting = record_.posting;
  RichText words;
  const std::string title = posting.title.empty() ? title_of(record_) : posting.title;
  if (!title.empty()) words.push_back({title + (posting.author.empty() ? "" : " "), true});
  if (!posting.author.empty())
    words.push_back(
        {setting_.kit.phrases("daily.byline", {{"author", posting.author}}), false, true});
  return words;
}

Length PuzzleTile::above(bool has_one_line, Length width) const {
  const bool has_any =
      !name_.empty() || captions_.difficulty || !setting_.number_of(record_.posting).empty();
  return (has_any ? bold_.size * (1.2 + (has_one_line ? 0 : caption_pitch)) : Length{}) +
         special_height_(width);
}

Size PuzzleTile::size_of(const Fit& fit) const {
  const Size grid = fit.scale.size_of(board());
  return {grid.width, grid.height + above(fit.has_one_line, grid.width) + below_};
}

Length PuzzleTile::least_height(Length width) const {
  const auto height = [&](Length wide, bool has_one_line) {
    return wide > width ? endless
                        : size_of({FigureScale::fitting(setting_.kit, board(), {wide, endless}),
                                   has_one_line})
                                  .height +
                              0.3_pt;
  };
  return std::min(height(std::max(least_width_, one_line_width_) + 0.1_pt, true),
                  height(least_width_ + 0.1_pt, !has_two_parts_));
}

PuzzleTile::Fit PuzzleTile::fit_in(Size room) const {
  const auto fit = [&](bool has_one_line) {
    // A special's lines depend on the width that they leave the grid.
    const auto under = [&](Length width) {
      return FigureScale::fitting(setting_.kit, board(),
                                  {room.width, room.height - above(has_one_line, width) - below_});
    };
    const FigureScale scale = under(least_width_);
    return Fit{
        special_height_(least_width_) > Length{} ? under(scale.size_of(board()).width) : scale,
        has_one_line};
  };
  const Fit one = fit(true);
  return one.scale.size_of(board()).width >= one_line_width_ ? one : fit(false);
}

double PuzzleTile::loss(Size room) const {
  const Fit fit = fit_in(room);
  const Size size = size_of(fit);
  const double off = std::log(fit.scale.cell / wanted_cell());
  const auto count = static_cast<double>(setting_.day.puzzles.size());
  // In a given hole, a large cell is wrong only beside smaller ones.
  const double strictness = off < 0 ? 2 : 2 * (1 - 1 / count) + (setting_.design.height ? 0 : 0.4);
  const double cut_short = std::max(0.0, name_width_ * 0.9 / size.width - 1);
  return loss_of_blank(setting_.share_of(room) - setting_.share_of(size)) +
         strictness * off * off / count + (fit.has_one_line ? 0 : 0.006) + cut_short * 0.1;
}

Target PuzzleTile::largest_target_in(Size room) const {
  const FigureScale scale = scale_in(room);
  return largest_target(grid_, [&](const Silhouette& longer) {
    return least_puzzle_cell(setting_.kit, longer) + 0.4_pt <= scale.cell;
  });
}

void PuzzleTile::draw_captions(Frame& frame, const Rect& grid, bool has_one_line) const {
  Kit& kit = setting_.kit;
  const TextStyle small = setting_.small();
  const Length top = grid.top - special_height_(grid.width());
  close_paragraph(kit, small, special(), grid.width()).draw(frame, {grid.left, top});
  const Length baseline = top - bold_.size * 0.4;
  Length left = grid.left;
  if (!name_.empty()) {
    frame.add(
        kit.fitted_text(bold_, name_, grid.width(),
                        {left, baseline - (has_one_line ? Length{} : bold_.size * caption_pitch)}));
    if (has_one_line) left += name_width_ + small.size * 0.6;
  }
  if (const std::string number = setting_.number_of(record_.posting); !number.empty()) {
    frame.add(kit.text({small.face, small.size, Role::puzzle_number}, number, {left, baseline}));
    left += setting_.width_for_number(record_.posting, small) + small.size * 0.6;
  }
  if (!captions_.difficulty) return;
  const Band band = record_.graded.grade.band;
  const Length label = band_label_width(kit, band, small);
  const bool is_alone = left == grid.left && !has_one_line;
  if (left + label <= grid.right + hair) {
    draw_band_label(frame, kit, band, small, {is_alone ? left + label : grid.right, baseline});
  } else {
    draw_band_marks(frame, kit, band, small,
                    {is_alone ? left : grid.right - band_marks_width(small), baseline});
  }
}

void PuzzleTile::draw(Frame& frame, const Rect& room) const {
  Kit& kit = setting_.kit;
  const std::size_t first_item = frame.items.size();
  const Fit fit = fit_in(room.size());
  const Size size = fit.scale.size_of(board());
  // Flush with the side of the hole that it stands at.
  const bool at_left = room.left < hair;
  const bool at_right = room.right > setting_.design.width - hair;
  const Length left = room.left + (room.width() - size.width) * (!at_right ? 0 : at_left ? 0.5 : 1);
  const Rect grid = Rect::at({left, room.top + above(fit.has_one_line, size.width)}, size);
  draw_captions(frame, grid, fit.has_one_line);
  const Symbols* symbols = kit.look.symbols_for(record_);
  FigureContent content = FigureContent::of(kit.look, record_);
  content.room_below = board().below;
  draw_figure(frame, kit, record_.graded.puzzle, grid.corner(), fit.scale, content);
  draw_key(frame, kit, symbols, grid);
  const Length foot = grid.bottom + below_ - code_;
  draw_time_box(frame, kit, {grid.left, foot - setting_.small().size * 0.3});
  if (code_ > Length{})
    frame.place(qr_code(play_link(setting_.day.play_url, record_.graded.puzzle)),
                {grid.right - code_ + qr_quiet_zone, foot + qr_quiet_zone});
  kit.look.give_accent(std::span(frame.items).subspan(first_item),
                       record_.posting.section_number - 1);
}

}  // namespace bookgen
