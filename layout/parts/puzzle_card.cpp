#include "layout/parts/puzzle_card.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "engine/puzzle/family.hpp"
#include "layout/figures/band_marks.hpp"
#include "layout/figures/draw_figure.hpp"
#include "layout/figures/line_numbers.hpp"
#include "layout/figures/prize_cells.hpp"
#include "layout/figures/qr_code.hpp"
#include "layout/parts/card_extras.hpp"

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
  frame.add(Fill{Path().rectangle(box, badge ? size.height / 2 : Length{}),
                 badge ? Role::shading : Role::ornament, badge ? kit.shade() : Ink{}});
  if (!badge) style.ink = Ink::paper();
  frame.add(
      kit.text(style, number, box.centre() + Point{{}, style.cap_height() / 2}, Align::centre));
  return box.centre().y + caption_style(kit, Face::bold).cap_height() / 2;
}

Length head_gap(const Kit& kit) {
  return kit.em() * 0.55;
}

// Whatever their numbers and lists.
bool have_one_shape(Grid a, const Grid& b) {
  if (a.digits() == b.digits()) a.alphabet = b.alphabet;
  a.below = b.below;
  a.beside = b.beside;
  return a == b;
}

// Measures and draws the cards of one group of puzzles, whose captions all stand alike.
class Captioner {
 public:
  Captioner(Kit& kit, Records records, CardDress dress)
      : kit_(kit),
        dress_(std::move(dress)),
        captions_(kit.look.captions.value_or(dress_.usual_captions)),
        small_(caption_style(kit)),
        bold_(caption_style(kit, Face::bold)),
        widest_number_(dress_.in_full ? 1 : dress_.number_of(records.back()).size(), '0'),
        number_(number_box(kit, widest_number_)),
        small_number_(kit.width_of(bold_, widest_number_)) {
    const Puzzle& first = records.front().graded.puzzle;
    if (!dress_.play_url.empty())
      code_ = qr_code(play_link(dress_.play_url, first, dress_.sheet)).size.width + qr_quiet_zone;
    std::set<Band> bands;
    for (const Record& record : records) {
      bands.insert(record.graded.grade.band);
      counts_lines_ = counts_lines_ && kit.look.is_for_a_child(record);
      has_starters_ = has_starters_ || !record.posting.starters.empty();
      has_titles_ = has_titles_ || !title_for(record).empty();
      if (dress_.in_full) {
        number_.width = std::max(number_.width, number_box(kit, dress_.number_of(record)).width);
        in_full_ = std::max(in_full_, number_box(kit, dress_.in_full(record)).width);
        small_number_ = std::max(small_number_, kit.width_of(bold_, dress_.number_of(record)));
      }
      needs_search_ = needs_search_ || record.graded.grade.needs_search();
    }
    for (const Band band : bands) band_ = std::max(band_, band_label_width(kit, band, bold_));
  }

  CardForm form_for(const Silhouette& grid, const Record& example) const {
    const auto least_for = [&](const Silhouette& shape) {
      return std::max(least_card_cell(kit_, shape, has_starters_), least_prize_cell(kit_, example));
    };
    CardForm form{.board = grid.board,
                  .least_cell = least_for(grid),
                  .least_usual_cell = least_for(with_short_targets(grid)),
                  .comfortable_cell = comfortable_cell(with_short_targets(grid)),
                  .weight = like_size_weight(grid.board),
                  .name = size_label(grid.board),
                  .limited_by = fmt::format(
                      "{}{:g} pt type{}", has_starters_ ? "starter digits and " : "",
                      kit_.minimums.figure().points(), code_ > Length{} ? " and a QR code" : "")};
    form.captions = rooms_for(example);
    return form;
  }

  void draw(Frame& frame, const Record& record, const CardPlace& place) const {
    const std::size_t first_item = frame.items.size();
    const GradedPuzzle& graded = record.graded;
    const Symbols* symbols = kit_.look.symbols_for(record);
    const Answer starters =
        record.posting.starters.empty() ? Answer() : graded.family().head_start(record);
    FigureContent content = FigureContent::of(kit_.look, record);
    content.answer = starters;
    content.room_below = place.room_below;
    content.room_beside = place.room_beside;
    draw_figure(frame, kit_, graded.puzzle, place.grid.corner(), place.scale, content);
    frame.puzzles.push_back({place.grid, record.posting.number});
    if (counts_lines_)
      LineNumbers(kit_, graded.puzzle.grid())
          .draw(frame, kit_, graded.puzzle.grid(), place.grid.corner(), place.scale);
    Rect whole = place.grid;
    whole.bottom += line_room(record);
    draw_key(frame, kit_, symbols, whole);
    draw_prize_boxes(frame, kit_, record, whole, whole.bottom + key_depth(kit_, symbols));
    whole.bottom += prize_depth(kit_, record);
    if (place.captioning == Captioning::beside) {
      draw_beside(frame, record, place);
    } else if (place.captioning == Captioning::compact) {
      draw_compact(frame, record, place.grid);
    } else {
      draw_head(frame, record, place.grid);
      draw_foot(frame, record, whole,
                place.captioning == Captioning::one_line && code_ == Length{});
    }
    kit_.look.give_accent(std::span(frame.items).subspan(first_item),
                          record.posting.section_number - dress_.first_section);
  }

  Placings& placings() const { return *dress_.placings; }

 private:
  std::string title_for(const Record& record) const {
    const std::string own = title_of(record);
    return own.empty() && dress_.title_of ? dress_.title_of(record) : own;
  }

  Length comfortable_cell(const Silhouette& grid) const {
    if (grid.board.use != Grid::Use::fill) return comfortable_unruled_cell(kit_, grid);
    if (dress_.for_pupils)
      return std::max(grid.board.cols <= 6 ? 32_pt : 23_pt, least_solved_cell(kit_, grid));
    return std::max({grid.has_dashes           ? 28_pt
                     : grid.largest_target > 0 ? 31_pt
                                               : 24_pt,
                     kit_.theme.answer_cell * 2.1, least_puzzle_cell(kit_, grid) * 1.15});
  }

  std::string reference_to(int page) const {
    if (!captions_.answer_page || dress_.answer_phrase.empty()) return {};
    return kit_.phrases(dress_.answer_phrase, {{"page", std::to_string(page)}});
  }

  Length line_room(const Record& record) const {
    return counts_lines_ ? LineNumbers(kit_, record.graded.puzzle.grid()).room() : Length{};
  }

  // A line to write on needs more room above it than a line of type.
  Length writing_room() const { return kit_.look.time_box ? small_.size * 0.6 : Length{}; }

  decltype(CardForm::captions) rooms_for(const Record& example) const {
    const std::string kind =
        kind_and_size(kit_.phrases, example.graded.puzzle) + (needs_search_ ? " †" : "");
    int lines = 0;
    Length widest;
    Length in_one_line = -small_.size;
    for (const Length width :
         {captions_.kind ? kit_.width_of(small_, kind) : Length{},
          kit_.width_of(small_, reference_to(dress_.last_page)), time_box_width(kit_)}) {
      if (width == Length{}) continue;
      ++lines;
      widest = std::max(widest, width);
      in_one_line += small_.size + width;
    }
    const auto depth_of = [&](int count) {
      return count == 0 ? Length{} : small_.leading() * count + small_.size * 0.35 + writing_room();
    };
    const Length number = captions_.number ? number_.width : Length{};
    const Length head = captions_.number || captions_.difficulty || has_titles_
                            ? number_.height + head_gap(kit_)
                            : Length{};
    const Length key = line_room(example) + key_depth(kit_, kit_.look.symbols_for(example)) +
                       prize_depth(kit_, example);
    const Length boxes = prize_width(kit_, example);
    const Length marks = captions_.difficulty ? small_.size + band_marks_width(bold_) : Length{};
    const auto under = [&](int count, Length width) {
      return CardForm::CaptionRoom{.above = head,
                                   .below = key + std::max(code_, depth_of(count)),
                                   .left = line_room(example),
                                   .least_width = std::max({number + marks, width + code_, boxes})};
    };
    const Grid board = example.graded.puzzle.grid();
    const Length column_depth = head + bold_.leading() * 2 + depth_of(lines) + code_;
    const CardForm::CaptionRoom beside{
        .above = kit_.em() * 0.4,
        .below = std::max(key, kit_.em() * 0.4),
        .left = std::max({number, captions_.difficulty ? band_ : Length{}, widest, code_}) +
                kit_.em() + line_room(example),
        .least_width = std::max(boxes, column_depth * board.width() / board.height())};
    const CardForm::CaptionRoom compact{
        .above = bold_.size * 1.3,
        .below = key,
        .left = line_room(example),
        .least_width = std::max(boxes, small_number_ + marks + small_.size + in_one_line)};
    const bool is_plain = !has_titles_ && code_ == Length{} && !kit_.look.time_box;
    return {code_ > Length{} ? under(lines, widest) : under(std::min(lines, 1), in_one_line),
            under(lines, widest), has_titles_ ? std::nullopt : std::optional(beside),
            is_plain ? std::optional(compact) : std::nullopt};
  }

  void draw_compact(Frame& frame, const Record& record, const Rect& grid) const {
    Point at{grid.left, grid.top - bold_.size * 0.45};
    if (captions_.number) {
      frame.add(
          kit_.text({Face::bold, bold_.size, Role::puzzle_number}, dress_.number_of(record), at));
      at.x += small_number_ + small_.size;
    }
    if (const Length kind = draw_kind(frame, record, at); kind > Length{})
      at.x += kind + small_.size;
    at.x += draw_reference(frame, record, at, Align::left);
    if (!captions_.difficulty) return;
    const Band band = record.graded.grade.band;
    if (at.x + small_.size + band_ <= grid.right) {
      draw_band_label(frame, kit_, band, bold_, {grid.right, at.y});
    } else {
      draw_band_marks(frame, kit_, band, bold_, {grid.right - band_marks_width(bold_), at.y});
    }
  }

  void draw_head(Frame& frame, const Record& record, const Rect& grid) const {
    Length baseline = grid.top - head_gap(kit_);
    const Length gap = small_.size;
    const bool is_in_full =
        dress_.in_full && !has_titles_ && in_full_ + gap + band_ <= grid.width();
    const std::string number = (is_in_full ? dress_.in_full : dress_.number_of)(record);
    if (captions_.number) baseline = draw_number(frame, kit_, number, {grid.left, baseline});
    Length left = grid.left;
    if (captions_.number) left += number_box(kit_, number).width + gap;
    const TextStyle heading{Face::display, number_style(kit_).size, Role::heading};
    const std::string title = title_for(record);
    Length right = grid.right;
    if (captions_.difficulty) {
      const Band band = record.graded.grade.band;
      const Length before = (captions_.number ? number_.width + gap / 2 : Length{}) +
                            (title.empty() ? Length{} : kit_.width_of(heading, title) + gap * 2);
      if (before + band_ <= grid.width()) {
        draw_band_label(frame, kit_, band, bold_, {right, baseline});
        right -= band_ + gap;
      } else {
        draw_band_marks(frame, kit_, band, bold_, {right - band_marks_width(bold_), baseline});
        right -= band_marks_width(bold_) + gap;
      }
    }
    if (title.empty()) return;
    // A tab or a badge centres its number, and the title follows that.
    if (captions_.number && kit_.theme.headings != Theme::Headings::centred)
      baseline += (heading.cap_height() - bold_.cap_height()) / 2;
    frame.add(kit_.fitted_text(heading, title, right - left, {left, baseline}));
  }

  void draw_code(Frame& frame, const Record& record, Point corner) const {
    if (code_ > Length{})
      frame.place(qr_code(play_link(dress_.play_url, record.graded.puzzle, dress_.sheet)), corner);
  }

  // Gives its width, which is none where there is no reference.
  Length draw_reference(Frame& frame, const Record& record, Point anchor, Align align) const {
    const int page = placings().answer(record).page;
    const std::string words = reference_to(page);
    if (words.empty() || record.posting.is_held_back) return {};
    const Text reference = kit_.text(small_, words, anchor, align);
    frame.add(reference);
    if (dress_.links_to_answers) frame.links.push_back({ink_bounds(reference).inset(-2_pt), page});
    return reference.width();
  }

  Length draw_kind(Frame& frame, const Record& record, Point start) const {
    if (!captions_.kind) return {};
    const Text kind = kit_.text(small_, foot_label(kit_.phrases, record.graded), start);
    frame.add(kind);
    return kind.width();
  }

  void draw_lines(Frame& frame, const Record& record, Point start) const {
    if (draw_kind(frame, record, start) > Length{}) start.y += small_.leading();
    if (draw_reference(frame, record, start, Align::left) > Length{}) start.y += small_.leading();
    draw_time_box(frame, kit_, start + Point{{}, writing_room()});
  }

  void draw_foot(Frame& frame, const Record& record, const Rect& grid, bool one_line) const {
    const Length top = grid.bottom + key_depth(kit_, kit_.look.symbols_for(record));
    draw_code(frame, record, {grid.right - code_ + qr_quiet_zone, top + qr_quiet_zone});
    if (!one_line) return draw_lines(frame, record, {grid.left, top + small_.size * 1.4});
    const Length baseline = top + small_.size * 1.4 + writing_room();
    const Length left = draw_kind(frame, record, {grid.left, baseline});
    const Length right = draw_reference(frame, record, {grid.right, baseline}, Align::right);
    const Length spare = grid.width() - left - right - time_box_width(kit_);
    const double before = right == Length{} ? 1 : left == Length{} ? 0 : 0.5;
    draw_time_box(frame, kit_, {grid.left + left + spare * before, baseline});
  }

  void draw_beside(Frame& frame, const Record& record, const CardPlace& place) const {
    Point at{place.left, place.grid.top};
    if (captions_.number) {
      at.y += number_.height;
      draw_number(frame, kit_, dress_.number_of(record), at);
    }
    if (captions_.difficulty) {
      const Band band = record.graded.grade.band;
      at.y += bold_.leading() * 1.2;
      draw_band_label(frame, kit_, band, bold_,
                      at + Point{band_label_width(kit_, band, bold_), {}});
    }
    draw_lines(frame, record, at + Point{{}, small_.leading() * 1.3});
    draw_code(frame, record, {place.left, place.grid.bottom - code_ + qr_quiet_zone});
  }

  Kit& kit_;
  CardDress dress_;
  Captions captions_;
  TextStyle small_;
  TextStyle bold_;
  // The room for the longest of each.
  std::string widest_number_;
  Size number_;
  Length small_number_;
  Length in_full_;
  Length band_;
  Length code_;
  bool counts_lines_ = dress_.has_hints;
  bool has_starters_ = false;
  bool has_titles_ = false;
  bool needs_search_ = false;
};

}  // namespace

Cards puzzle_cards(Kit& kit, Records records, CardDress dress) {
  const auto captioner = std::make_shared<const Captioner>(kit, records, std::move(dress));
  Cards cards = blank_cards(kit, records, [&](const Silhouette& grid, const Record& example) {
    return captioner->form_for(grid, example);
  });
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const Record& record = records[i];
    cards[i].draw = [captioner, &record](Frame& frame, const CardPlace& place) {
      captioner->draw(frame, record, place);
    };
    cards[i].note = [captioner, &record](int page, const FigureScale& scale) {
      captioner->placings().puzzle(record) = {page, scale};
    };
  }
  return cards;
}

Cards blank_cards(Kit& kit, Records records,
                  const std::function<CardForm(const Silhouette&, const Record&)>& measure) {
  struct Sort {
    const Record* example;
    Silhouette grid;
    std::shared_ptr<CardForm> form;
  };
  std::vector<Sort> sorts;
  Cards cards;
  for (const Record& record : records) {
    const Puzzle& puzzle = record.graded.puzzle;
    const Silhouette grid = silhouette_of(kit, record);
    const auto has_letters = [](const Puzzle& of) { return !of.family().symbols(of).empty(); };
    auto sort = std::ranges::find_if(sorts, [&](const Sort& each) {
      return have_one_shape(each.grid.board, grid.board) &&
             &each.example->graded.family() == &puzzle.family() &&
             has_letters(each.example->graded.puzzle) == has_letters(puzzle) &&
             each.example->posting.prize_cells.size() == record.posting.prize_cells.size() &&
             each.example->posting.section_number == record.posting.section_number;
    });
    if (sort == sorts.end())
      sort = sorts.insert(sort, {&record, grid, std::make_shared<CardForm>()});
    sort->grid = widest(sort->grid, grid);
    cards.push_back({sort->form, {}, {}, &record});
  }
  for (const Sort& sort : sorts) *sort.form = measure(sort.grid, *sort.example);
  return cards;
}

}  // namespace bookgen
