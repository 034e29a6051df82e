#include "layout/pages/cards.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/puzzle/fingerprint.hpp"
#include "engine/puzzle/refusal.hpp"
#include "layout/figures/band_marks.hpp"
#include "layout/figures/qr_code.hpp"

namespace bookgen {
namespace {

TextStyle number_style(const Kit& kit) {
  return kit.style(Face::display, kit.theme.headings == Theme::Headings::centred ? 2 : 1,
                   Role::puzzle_number);
}

TextStyle caption_style(const Kit& kit, Face face = Face::text) {
  return kit.style(face, face == Face::bold ? -1 : -2, Role::caption);
}

// The tab or badge behind a number, or just the number.
Size number_box(Kit& kit, const std::string& number) {
  const TextStyle style = number_style(kit);
  const Length width = kit.width_of(style, number);
  if (kit.theme.headings == Theme::Headings::centred) return {width, style.size * 0.8};
  const Length height = style.size * 1.45;
  return {std::max(height, width + style.size * 0.7), height};
}

// Returns the baseline for whatever shares its line.
Length draw_number(Frame& frame, Kit& kit, const std::string& number, Point bottom_left) {
  TextStyle style = number_style(kit);
  if (kit.theme.headings == Theme::Headings::centred) {
    frame.add(kit.text(style, number, bottom_left));
    return bottom_left.y;
  }
  const Size size = number_box(kit, number);
  const Rect box = Rect::at(bottom_left - Point{{}, size.height}, size);
  const bool badge = kit.theme.headings == Theme::Headings::badge;
  frame.add(Fill{Path().rectangle(box, badge ? size.height / 2 : Length{}), Role::shading,
                 badge ? kit.shade() : Ink{}});
  if (!badge) style.ink = Ink::paper();
  frame.add(
      kit.text(style, number, box.centre() + Point{{}, style.cap_height() / 2}, Align::centre));
  return box.centre().y + caption_style(kit, Face::bold).cap_height() / 2;
}

Length head_gap(const Kit& kit) {
  return kit.em() * 0.55;
}

}  // namespace

std::string kind_name(const Phrases& phrases, const std::string& kind) {
  return phrases(kind + ".name");
}

std::string kind_and_size(const Phrases& phrases, const Puzzle& puzzle) {
  return kind_name(phrases, puzzle.kind) + " " + size_label(puzzle.board);
}

std::string foot_label(const Phrases& phrases, const GradedPuzzle& graded) {
  return kind_and_size(phrases, graded.puzzle) + (graded.grade.needs_search() ? " †" : "");
}

std::string play_link(const std::string& play_url, const Puzzle& puzzle) {
  return play_url.empty() ? "" : play_url + "#" + puzzle_id(puzzle);
}

Silhouette widest_of(Records records) {
  Silhouette all = silhouette_of(records.front().graded.puzzle);
  for (const Record& record : records) all = widest(all, silhouette_of(record.graded.puzzle));
  return all;
}

Captions longest_captions(Kit& kit, Records records, std::string foot_right) {
  Captions longest{std::string(std::to_string(records.back().posting.number).size(), '0'),
                   records.front().graded.grade.band,
                   {},
                   std::move(foot_right)};
  const TextStyle style = caption_style(kit);
  for (const Record& record : records) {
    const GradedPuzzle& each = record.graded;
    if (band_label_width(kit, each.grade.band, style) > band_label_width(kit, *longest.band, style))
      longest.band = each.grade.band;
    std::string label = foot_label(kit.phrases, each);
    if (kit.width_of(style, label) > kit.width_of(style, longest.foot_left))
      longest.foot_left = std::move(label);
  }
  return longest;
}

CardNeeds::CardNeeds(Records records, Captions longest_captions)
    : widest(widest_of(records)), longest(std::move(longest_captions)) {
  for (const Record& record : records) {
    const Silhouette own = silhouette_of(record.graded.puzzle);
    const auto known = std::ranges::find(grids, own.board, &Silhouette::board);
    if (known == grids.end()) {
      grids.push_back(own);
    } else {
      *known = bookgen::widest(*known, own);
    }
    starter_digits = starter_digits || !record.posting.starters.empty();
  }
}

bool CardNeeds::fit(Kit& kit, const FigureScale& scale, const Silhouette& grid) const {
  return (starter_digits ? fits_clues_and_digits : fits_clues)(kit, scale, grid);
}

std::pair<Board, Size> CardNeeds::least_grid(Kit& kit) const {
  std::pair<Board, Size> most;
  for (const Silhouette& grid : grids) {
    const Length cell = (starter_digits ? least_solved_cell : least_puzzle_cell)(kit, grid);
    const Size size = FigureScale(kit, cell).size_of(grid.board);
    if (size.width + size.height > most.second.width + most.second.height)
      most = {grid.board, size};
  }
  return most;
}

std::optional<CardGrid> CardGrid::with_columns(Kit& kit, Size room, const CardNeeds& needs,
                                               int count, int columns) {
  const Board& board = needs.widest.board;
  const Captions& longest = needs.longest;
  const int rows = (count + columns - 1) / columns;
  const Length gap = std::clamp(room.width * 0.055, 12_pt, 30_pt);
  const Length slot_width = (room.width - gap * (columns - 1)) / columns;
  const Length slot_height = (room.height - gap * 0.7 * (rows - 1)) / rows;
  const TextStyle small = caption_style(kit);
  const Size number = number_box(kit, longest.number);
  const Length left = kit.width_of(small, longest.foot_left);
  const Length right = kit.width_of(small, longest.foot_right);

  const Length code =
      longest.link.empty() ? Length{} : qr_code(longest.link).size.width + qr_quiet_zone;

  for (const bool stacked : {code > Length{}, true}) {
    const Length head = number.height + head_gap(kit);
    const Length foot = std::max(
        code, left + right == Length{} ? Length{}
                                       : small.leading() * (stacked ? 2 : 1) + small.size * 0.35);
    CardGrid grid(FigureScale::fitting(kit, board, {slot_width, slot_height - head - foot}));
    grid.grid_ = grid.scale_.size_of(board);
    const auto fits = [&](const Silhouette& each) {
      return needs.fit(kit, grid.scale_for(kit, each.board), each);
    };
    if (grid.scale_.cell <= Length{} || !std::ranges::all_of(needs.grids, fits))
      return std::nullopt;
    const Length width = grid.grid_.width;
    const TextStyle bold = caption_style(kit, Face::bold);
    if (number.width + small.size + band_marks_width(bold) > width) return std::nullopt;
    if ((stacked ? std::max(left, right) : left + small.size + right) + code > width) continue;
    grid.room_ = room;
    grid.count_ = count;
    grid.columns_ = columns;
    grid.gap_ = gap;
    grid.head_ = head;
    grid.foot_ = foot;
    grid.foot_stacked_ = stacked;
    grid.band_word_in_head_ =
        !longest.band ||
        number.width + small.size / 2 + band_label_width(kit, *longest.band, bold) <= width;
    return grid;
  }
  return std::nullopt;
}

std::optional<CardGrid> CardGrid::find(Kit& kit, Size room, const CardNeeds& needs, int count) {
  std::optional<CardGrid> best;
  // A short last row looks unfinished, and a single row leaves a tall page half empty.
  const auto merit = [&](const CardGrid& grid) {
    const bool lone_row = grid.columns_ == count && count > 1 && room.height > room.width;
    return grid.scale_.cell * (count % grid.columns_ == 0 ? 1 : 0.9) * (lone_row ? 0.85 : 1);
  };
  for (int columns = 1; columns <= count; ++columns) {
    const std::optional<CardGrid> grid = with_columns(kit, room, needs, count, columns);
    if (grid && (!best || merit(*grid) > merit(*best))) best = grid;
  }
  return best;
}

CardGrid CardGrid::require(Kit& kit, Size room, const CardNeeds& needs, int count) {
  if (const auto grid = find(kit, room, needs, count)) return *grid;
  int fewer = count - 1;
  while (fewer > 0 && !find(kit, room, needs, fewer)) --fewer;
  const auto [board, least] = needs.least_grid(kit);
  throw Refusal(
      fmt::format("{} {} {} too small for {}{:g} pt type on this page",
                  count == 1 ? "one" : std::to_string(count), size_label(board),
                  count == 1 ? "puzzle is" : "puzzles a page are",
                  needs.starter_digits ? "starter digits and " : "", kit.minimums.type.points()),
      fewer > 0 ? fmt::format("at most {} a page would fit; or use a larger page", fewer)
                : fmt::format("the grid needs {:.0f} × {:.0f} mm and its {} more, where the "
                              "margins leave {:.0f} × {:.0f}; use a larger page or a smaller size",
                              least.width.mm(), least.height.mm(),
                              needs.longest.link.empty() ? "captions" : "captions and QR code",
                              room.width.mm(), std::max(0.0, room.height.mm())));
}

Target CardGrid::largest_target(Kit& kit, const CardNeeds& needs, const Puzzle& puzzle) const {
  return bookgen::largest_target(silhouette_of(puzzle), [&](const Silhouette& longer) {
    return needs.fit(kit, scale_for(kit, puzzle.board), longer);
  });
}

int CardGrid::usual_count(Kit& kit, Size room, const CardNeeds& needs) {
  const Silhouette widest = with_short_targets(needs.widest);
  const Length comfortable =
      std::max(widest.largest_target > 0 ? 31_pt : 24_pt, least_puzzle_cell(kit, widest) * 1.15);
  int best = 1;
  double best_merit = 0;
  for (const int count : {1, 2, 4, 6}) {
    const auto grid = find(kit, room, needs, count);
    if (!grid || (count > 1 && grid->scale_.cell < comfortable)) continue;
    // The share of the page that is puzzle, less something for cells too large to be of use.
    const double covered =
        count * (grid->grid_.width / room.width) * (grid->card_height() / room.height);
    const double merit = covered * std::min(1.0, comfortable * 1.35 / grid->scale_.cell);
    if (merit > best_merit) {
      best = count;
      best_merit = merit;
    }
  }
  return best;
}

// Spare room goes first between the cards and then round them; a short last row is centred.
Point CardGrid::slot(int index, Length em) const {
  const int rows = (count_ + columns_ - 1) / columns_;
  const int row = index / columns_;
  const int in_row = std::min(columns_, count_ - row * columns_);
  const Length spare_x = room_.width - grid_.width * columns_;
  const Length gap_x = columns_ == 1 ? Length{} : std::min(spare_x / (columns_ - 1), gap_ * 2.2);
  const Length left = (room_.width - grid_.width * in_row - gap_x * (in_row - 1)) / 2;
  const Length spare_y = room_.height - card_height() * rows;
  const Length gap_y =
      rows == 1 ? Length{} : std::min(spare_y / (rows - 1), std::max(gap_, spare_y / (rows + 0.6)));
  const Length top = std::min((spare_y - gap_y * (rows - 1)) * 0.36, em * 8);
  return {left + (grid_.width + gap_x) * (index % columns_), top + (card_height() + gap_y) * row};
}

CardGrid::Drawn CardGrid::draw(Frame& frame, Kit& kit, Point corner, int index,
                               const Puzzle& puzzle, const Captions& captions,
                               const FigureContent& content) const {
  const Rect space = Rect::at(corner + slot(index, kit.em()) + Point{{}, head_}, grid_);
  const FigureScale scale = scale_for(kit, puzzle.board);
  const Length indent = (grid_.width - scale.size_of(puzzle.board).width) / 2;
  const Rect grid =
      draw_figure(frame, kit, puzzle, space.corner() + Point{indent, {}}, scale, content);

  const Length baseline =
      draw_number(frame, kit, captions.number, {space.left, space.top - head_gap(kit)});
  const TextStyle bold = caption_style(kit, Face::bold);
  if (captions.band && band_word_in_head_) {
    draw_band_label(frame, kit, *captions.band, bold, {space.right, baseline});
  } else if (captions.band) {
    draw_band_marks(frame, kit, *captions.band, bold,
                    {space.right - band_marks_width(bold), baseline});
  }

  if (!captions.link.empty()) {
    const Frame code = qr_code(captions.link);
    frame.place(code, {space.right - code.size.width, grid.bottom + qr_quiet_zone});
  }
  const TextStyle small = caption_style(kit);
  const Length foot = grid.bottom + small.size * 1.4;
  if (!captions.foot_left.empty())
    frame.add(kit.text(small, captions.foot_left, {space.left, foot}));
  if (captions.foot_right.empty()) return {grid, {}};
  const Text reference =
      foot_stacked_ ? kit.text(small, captions.foot_right, {space.left, foot + small.leading()})
                    : kit.text(small, captions.foot_right, {space.right, foot}, Align::right);
  frame.add(reference);
  return {grid, ink_bounds(reference)};
}

}  // namespace bookgen
