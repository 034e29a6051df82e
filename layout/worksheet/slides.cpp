#include "layout/worksheet/slides.hpp"

#include <fmt/format.h>

#include "layout/figures/line_numbers.hpp"
#include "layout/parts/step_figure.hpp"
#include "layout/worksheet/key.hpp"

namespace bookgen {
namespace {

constexpr Size slide_size{960_pt, 540_pt};
constexpr Length slide_margin = 18_pt;
// A screen takes colour whatever the sheets are printed in.
constexpr Ink highlighter{0, 0.06, 0.62, 0};

struct Slide {
  const Sheet* sheet;
  const Record* record;
  // None on the first, which has the rules.
  std::optional<StepPicture> picture;
  std::string heading;
};

// In the largest type that fits.
template <class BlocksAt>
Block fitted(Length height, Length largest, BlocksAt blocks_at) {
  for (Length size = largest;; size = size * 0.92) {
    Block block = stacked(blocks_at(TextStyle{Face::text, size}));
    if (block.height <= height || size < 8_pt) return block;
  }
}

void draw_panel(Frame& frame, Kit& kit, const WorksheetDesign& design, const Slide& slide,
                Rect panel) {
  const TextStyle small{Face::text, 15_pt, Role::caption};
  std::string foot = design.titles.title;
  for (const std::string& part : {design.week, slide.sheet->code})
    foot += part.empty() ? "" : " · " + part;
  frame.add(
      kit.fitted_text(small, foot, panel.width(), {panel.left, panel.bottom - small.size * 0.3}));
  panel.bottom -= small.size * 2;

  std::string title = title_of(*slide.record);
  if (title.empty())
    title =
        kit.phrases("slides.puzzle", {{"number", number_on_sheet(*slide.sheet, *slide.record)}});
  frame.add(kit.fitted_text({Face::display, 38_pt, Role::heading}, title, panel.width(),
                            panel.corner() + Point{{}, 38_pt}));
  panel.top += 58_pt;
  if (slide.picture) {
    frame.add(kit.fitted_text({Face::bold, 22_pt, Role::heading}, slide.heading, panel.width(),
                              panel.corner() + Point{{}, 20_pt}));
    panel.top += 44_pt;
  }
  const auto words = [&](const TextStyle& style) {
    if (!slide.picture)
      return brief_rules(kit, topics_of(kit.look, {slide.record, 1}), style, panel.width());
    return text_blocks(kit.paragraph(style,
                                     with_drawings(kit.look.symbols_for(*slide.record),
                                                   plain(with_tied_figures(slide.picture->text))),
                                     panel.width()));
  };
  fitted(panel.height(), slide.picture ? 30_pt : 24_pt, words).draw(frame, panel.corner());
}

Frame slide_frame(Kit& kit, const WorksheetDesign& design, const Slide& slide) {
  const GradedPuzzle& graded = slide.record->graded;
  const Grid board = silhouette_of(kit, *slide.record).board;
  const Rect area = Rect::at({}, slide_size).inset(slide_margin);
  const LineNumbers lines(board, {Face::bold, 18_pt, Role::caption});
  FigureScale scale = FigureScale::fitting(
      kit, board, {area.width() * 0.64 - lines.room(), area.height() - lines.room()});
  scale.is_seen_from_afar = true;
  const Point corner =
      area.corner() +
      Point{lines.room(), (area.height() - lines.room() - scale.size_of(board).height) / 2};
  const StepPicture start{{},
                          slide.record->posting.starters.empty()
                              ? Answer()
                              : graded.family().head_start(*slide.record)};
  Frame frame{slide_size};
  const Rect grid =
      draw_step(frame, kit, graded.puzzle, corner, scale, slide.picture.value_or(start),
                FigureContent::of(kit.look, *slide.record), highlighter);
  lines.draw(frame, kit, board, corner, scale);
  draw_panel(
      frame, kit, design, slide,
      {grid.right + slide_margin * 1.8, area.top, area.right - slide_margin / 2, area.bottom});
  kit.look.give_accent(frame.items, 0);
  return frame;
}

}  // namespace

Document slides(Kit& kit, const WorksheetDesign& design, const std::vector<const Sheet*>& sheets,
                bool with_steps) {
  std::vector<Slide> all;
  std::vector<Bookmark> bookmarks;
  for (const Sheet* sheet : sheets) {
    for (const Record& record : sheet->records) {
      all.push_back({sheet, &record, {}, {}});
      bookmarks.push_back(
          {(sheet->group.empty() ? "" : sheet->group + ": ") +
               kit.phrases("slides.puzzle", {{"number", number_on_sheet(*sheet, record)}}),
           static_cast<int>(all.size())});
      if (record.posting.is_held_back) continue;
      const std::vector<StepPicture> steps =
          with_steps ? record.graded.family().steps(record, voice_of(kit.look, record))
                     : std::vector<StepPicture>();
      for (int i = 0; i < std::ssize(steps); ++i)
        all.push_back({sheet, &record, steps[i],
                       kit.phrases("slides.step", {{"number", i + 1},
                                                   {"count", static_cast<int>(steps.size())}})});
      all.push_back({sheet, &record,
                     StepPicture{kit.phrases("slides.check"), record.graded.answer, {}, {}, {}},
                     kit.phrases("slides.answer")});
    }
  }
  const int count = static_cast<int>(all.size());
  const auto compose = [&kit, &design,
                        shared = std::make_shared<const std::vector<Slide>>(std::move(all))](
                           int page) { return slide_frame(kit, design, (*shared)[page - 1]); };
  return {slide_size, count, compose, design.titles.title, {}, std::move(bookmarks)};
}

}  // namespace bookgen
