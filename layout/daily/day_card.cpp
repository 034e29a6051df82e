#include "layout/daily/day_card.hpp"

#include <algorithm>

#include "layout/figures/band_marks.hpp"
#include "layout/figures/prize_cells.hpp"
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

class DayCaptioner {
 public:
  DayCaptioner(const DaySetting& setting, const Record& record)
      : setting_(setting),
        kit_(setting.kit),
        record_(record),
        captions_(kit_.look.captions.value_or(captions_in_a_daily)),
        bold_(kit_.style(Face::bold, -1, Role::caption)) {
    const Posting& posting = record.posting;
    if (captions_.number && posting.running_number == 0) name_ = std::to_string(posting.number);
    // A series' title is what a paper calls its kind.
    if (captions_.kind) name_ += (name_.empty() ? "" : "\u2002") + posting.section;
    if (!name_.empty()) name_width_ = kit_.width_of(bold_, name_) + bold_.size * 0.1;
    if (!setting.day.play_url.empty())
      code_ = qr_code(play_link(setting.day.play_url, record.graded.puzzle)).size.height +
              qr_quiet_zone * 2;
    below_ = key_depth(kit_, kit_.look.symbols_for(record)) + prize_depth(kit_, record) + code_ +
             (kit_.look.time_box ? setting.small().size * time_box_depth : Length{});
  }

  Length name_width() const { return name_width_; }

  Length special_height(Length width) const {
    return special().empty()
               ? Length{}
               : close_paragraph(kit_, setting_.small(), special(), width).height + 2_pt;
  }

  CardForm form_for(const Silhouette& grid) const {
    const TextStyle small = setting_.small();
    const Length number = setting_.width_for_number(record_.posting, small);
    const auto spaced = [&](Length a, Length b) {
      return a + b + (std::min(a, b) > Length{} ? small.size * 0.6 : Length{});
    };
    const Length marks = captions_.difficulty ? band_marks_width(small) : Length{};
    const Length rest = spaced(
        number, captions_.difficulty && !setting_.is_snug ? widest_band_label(kit_, small) : marks);
    const bool has_two_parts = std::min(name_width_, rest) > Length{};
    const bool has_any = !name_.empty() || captions_.difficulty || number > Length{};
    const Length least =
        std::max({time_box_width(kit_), prize_width(kit_, record_), code_, spaced(number, marks)});
    const CardForm::CaptionRoom one{
        .above = has_any ? bold_.size * 1.2 : Length{},
        .below = below_,
        .least_width = std::max(least, has_two_parts ? spaced(name_width_, rest) : Length{})};
    const CardForm::CaptionRoom two{
        .above = bold_.size * (1.2 + caption_pitch), .below = below_, .least_width = least};
    const Length for_letters = least_prize_cell(kit_, record_);
    return {.board = grid.board,
            .least_cell = std::max(for_letters, least_puzzle_cell(kit_, grid)),
            .least_usual_cell =
                std::max(for_letters, least_puzzle_cell(kit_, with_short_targets(grid))),
            .comfortable_cell = {},
            // Cells with clues in them need more room to write in.
            .weight = like_size_weight(grid.board) * (grid.largest_target > 0 ? 1.08 : 1),
            .captions = {one, has_two_parts ? two : one}};
  }

  void draw(Frame& frame, const CardPlace& place) const {
    const std::size_t first_item = frame.items.size();
    const Rect& grid = place.grid;
    draw_captions(frame, grid, place.captioning == Captioning::one_line);
    const Symbols* symbols = kit_.look.symbols_for(record_);
    FigureContent content = FigureContent::of(kit_.look, record_);
    content.room_below = place.room_below;
    draw_figure(frame, kit_, record_.graded.puzzle, grid.corner(), place.scale, content);
    draw_key(frame, kit_, symbols, grid);
    draw_prize_boxes(frame, kit_, record_, grid, grid.bottom + key_depth(kit_, symbols));
    const Length foot = grid.bottom + below_ - code_;
    draw_time_box(frame, kit_, {grid.left, foot - setting_.small().size * 0.3});
    if (code_ > Length{})
      frame.place(qr_code(play_link(setting_.day.play_url, record_.graded.puzzle)),
                  {grid.right - code_ + qr_quiet_zone, foot + qr_quiet_zone});
    kit_.look.give_accent(std::span(frame.items).subspan(first_item),
                          record_.posting.section_number - 1);
  }

 private:
  RichText special() const {
    const Posting& posting = record_.posting;
    RichText words;
    const std::string title = posting.title.empty() ? title_of(record_) : posting.title;
    if (!title.empty()) words.push_back({title + (posting.author.empty() ? "" : " "), true});
    if (!posting.author.empty())
      words.push_back({kit_.phrases("daily.byline", {{"author", posting.author}}), false, true});
    return words;
  }

  void draw_captions(Frame& frame, const Rect& grid, bool has_one_line) const {
    const TextStyle small = setting_.small();
    const Length top = grid.top - special_height(grid.width());
    close_paragraph(kit_, small, special(), grid.width()).draw(frame, {grid.left, top});
    const Length baseline = top - bold_.size * 0.4;
    Length left = grid.left;
    if (!name_.empty()) {
      frame.add(kit_.fitted_text(
          bold_, name_, grid.width(),
          {left, baseline - (has_one_line ? Length{} : bold_.size * caption_pitch)}));
      if (has_one_line) left += name_width_ + small.size * 0.6;
    }
    if (const std::string number = setting_.number_of(record_.posting); !number.empty()) {
      frame.add(kit_.text({small.face, small.size, Role::puzzle_number}, number, {left, baseline}));
      left += setting_.width_for_number(record_.posting, small) + small.size * 0.6;
    }
    if (!captions_.difficulty) return;
    const Band band = record_.graded.grade.band;
    const Length label = band_label_width(kit_, band, small);
    const bool is_alone = left == grid.left && !has_one_line;
    if (left + label <= grid.right + hair) {
      draw_band_label(frame, kit_, band, small, {is_alone ? left + label : grid.right, baseline});
    } else {
      draw_band_marks(frame, kit_, band, small,
                      {is_alone ? left : grid.right - band_marks_width(small), baseline});
    }
  }

  const DaySetting& setting_;
  Kit& kit_;
  const Record& record_;
  Captions captions_;
  TextStyle bold_;
  std::string name_;
  Length name_width_;
  Length below_;
  Length code_;
};

}  // namespace

TiledPuzzle day_card(const DaySetting& setting, const DayPuzzle& puzzle) {
  const Record& record = setting.measured(puzzle);
  const auto captioner = std::make_shared<const DayCaptioner>(setting, record);
  return {.card = {std::make_shared<const CardForm>(captioner->form_for(
                       silhouette_in_series(setting.kit, record, puzzle.usual))),
                   [captioner](Frame& frame, const CardPlace& place) {
                     captioner->draw(frame, place);
                   }},
          .weight = puzzle.tile.weight,
          .title_width = captioner->name_width(),
          .note_height = [captioner](Length width) { return captioner->special_height(width); }};
}

}  // namespace bookgen
