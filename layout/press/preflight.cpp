#include "layout/press/preflight.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

[[noreturn]] void fail(int page, const Message& cause, const Message& remedy,
                       PageRefusal::Cause by = PageRefusal::Cause::content) {
  throw PageRefusal(page, Refusal(worded("preflight, page {}: {}", page, cause), remedy), by);
}

void check_overlaps(std::vector<std::pair<Rect, const Text*>>& texts, int page) {
  std::ranges::stable_sort(texts, {}, [](const auto& each) { return each.first.top; });
  for (auto upper = texts.begin(); upper != texts.end(); ++upper) {
    for (auto lower = upper + 1; lower != texts.end() && lower->first.top < upper->first.bottom;
         ++lower) {
      // Lines of one heading interlock: a tail in one may reach past an accent in the next.
      const Text& a = *upper->second;
      const Text& b = *lower->second;
      const bool next_line = a.size == b.size && a.role == b.role &&
                             a.turn != Text::Turn::quarter && b.origin.y - a.origin.y >= a.size;
      if (upper->first.overlaps(lower->first) && !next_line) {
        fail(page, worded(R"("{}" runs into "{}")", a.line->text, b.line->text),
             "shorten the text, or use a larger page");
      }
    }
  }
}

bool is_own_page(const Frame& frame) {
  const auto* image = std::get_if<Image>(frame.items.data());
  return image != nullptr && image->picture->sort == Picture::Sort::page;
}

}  // namespace

std::string size_text(Size size) {
  const auto is_round = [](Length length) {
    return std::abs(std::remainder(length.inches(), 0.125)) < 1e-4 ||
           std::abs(std::remainder(length.inches(), 0.01)) < 1e-6;
  };
  if (is_round(size.width) && is_round(size.height))
    return fmt::format("{:g} × {:g} in", size.width.inches(), size.height.inches());
  return fmt::format("{:.4g} × {:.4g} mm", size.width.mm(), size.height.mm());
}

Demands Demands::of(const Printer& printer, const Look& look) {
  return {.minimums = look.minimums,
          .darkest_tint = printer.darkest_tint,
          .darkest_tint_behind_type = printer.darkest_tint_behind_type,
          .colour = look.in_colour,
          .most_ink = printer.cover.most_ink};
}

Demands Demands::of_book(const Printer& printer, const Look& look, const Document& book,
                         const std::string& paper, bool bleed) {
  Demands demands = of(printer, look);
  demands.margins = printer.least_margins(book.page_count, bleed);
  demands.least_pages = printer.least_pages_on(paper);
  demands.most_pages = printer.page_limit(book.size, paper);
  demands.page_multiple = printer.page_multiple;
  demands.last_page_blank = printer.last_page_blank;
  demands.most_blanks_in_a_row = printer.most_blanks_in_a_row;
  return demands;
}

void Preflight::check_page(const Frame& frame, int page) {
  ++pages_;
  trim_ = frame.size;
  blanks_in_a_row_ = frame.items.empty() ? blanks_in_a_row_ + 1 : 0;
  if (demands_.most_blanks_in_a_row > 0 && blanks_in_a_row_ > demands_.most_blanks_in_a_row) {
    fail(page,
         worded("this is blank page {} in a row, and the printer allows {}", blanks_in_a_row_,
                demands_.most_blanks_in_a_row),
         "turn off section openers, or add puzzles");
  }
  std::optional<Rect> all_ink;
  std::vector<std::pair<Rect, const Text*>> texts;
  for (const Item& item : frame.items) {
    check_ink(ink_of(item), page);
    const Rect bounds = ink_bounds(item);
    if (const auto* text = std::get_if<Text>(&item)) {
      if (bounds.width() <= Length{}) continue;
      check_text(frame, *text, page);
      if (text->role != Role::background) texts.emplace_back(bounds, text);
    } else if (const auto* stroke = std::get_if<Stroke>(&item)) {
      check_line(stroke->width, page, "");
    } else if (const auto* image = std::get_if<Image>(&item)) {
      check_image(*image, page);
    }
    if (role_of(item) == Role::background) continue;
    if (demands_.keep_clear && demands_.keep_clear->overlaps(bounds))
      fail(page, "something lies in the area for the barcode", "shorten the back text");
    all_ink = all_ink ? all_ink->joined(bounds) : bounds;
  }
  check_overlaps(texts, page);
  if (all_ink) note_margins(frame, *all_ink, page);
}

void Preflight::check_line(Length width, int page, const std::string& where) {
  thinnest_line_ = std::min(width, thinnest_line_.value_or(width));
  if (width >= demands_.minimums.line - hair / 10) return;
  fail(page,
       worded("{} is {:.2f} pt, under the least of {:g} pt",
              where.empty() ? "a line" : worded("a line in {}", where), width.points(),
              demands_.minimums.line.points()),
       where.empty() ? "use a theme with heavier lines" : "make it heavier there",
       where.empty() ? PageRefusal::Cause::theme : PageRefusal::Cause::content);
}

void Preflight::check_image(const Image& image, int page) {
  const Picture& picture = *image.picture;
  pictures_in_colour_ = pictures_in_colour_ || image.in_colour;
  if (image.in_colour && !demands_.colour)
    fail(page, worded("{} is in colour on a page for the black plate alone", picture.name),
         "leave it out");
  const int dpi =
      picture.largest_pixel
          ? static_cast<int>(std::lround(1.0_in / (*picture.largest_pixel * image.scale())))
          : demands_.minimums.dpi;
  if (dpi < demands_.minimums.dpi) {
    auto& lowest = coarse_.emplace(&picture, std::pair{dpi, page}).first->second;
    lowest = std::min(lowest, {dpi, page});
  }
  if (picture.sort != Picture::Sort::page) return;
  if (picture.thinnest_line) check_line(*picture.thinnest_line * image.scale(), page, picture.name);
  if (!picture.smallest_type) return;
  const Length type = *picture.smallest_type * image.scale();
  smallest_type_ = std::min(type, smallest_type_.value_or(type));
  if (type < demands_.minimums.type - hair * 5) {
    fail(page,
         worded("{} has {:.2f} pt type, under the least of {:g} pt", picture.name, type.points(),
                demands_.minimums.type.points()),
         "set it larger there");
  }
}

void Preflight::check_ink(Ink ink, int page) {
  most_ink_ = std::max(most_ink_, ink.total());
  colour_ = colour_ || !ink.is_grey();
  if (colour_ && !demands_.colour)
    fail(page, "there is colour on a page for the black plate alone", "use black or a grey");
  if (ink.total() > demands_.most_ink + 1e-6) {
    fail(page,
         worded("a colour takes {:.0f}% ink, over the limit of {:.0f}%", ink.total() * 100,
                demands_.most_ink * 100),
         "choose a lighter colour");
  }
  const bool is_tint = ink.is_grey() && ink.black > 0 && ink.black < 1;
  if (is_tint &&
      (ink.black < demands_.minimums.tint - 1e-6 || ink.black > demands_.darkest_tint + 1e-6)) {
    fail(page,
         worded("a tint of {:.0f}% is outside the printer's {:.0f} to {:.0f}%", ink.black * 100,
                demands_.minimums.tint * 100, demands_.darkest_tint * 100),
         "change the theme's tint", PageRefusal::Cause::theme);
  }
}

void Preflight::check_text(const Frame& frame, const Text& text, int page) {
  const std::string& words = text.line->text;
  smallest_type_ = std::min(text.size, smallest_type_.value_or(text.size));
  const bool reversed = text.ink == Ink::paper();
  const Length least =
      std::max(demands_.minimums.type, reversed ? demands_.minimums.reversed_type : Length{});
  if (text.size < least - hair / 10) {
    fail(page,
         worded("\"{}\" is in {:.2f} pt type, under the least of {:g} pt", words,
                text.size.points(), least.points()),
         reversed ? "use the light style, or larger grids"
                  : "put fewer puzzles on a page, or use a larger page");
  }
  const Rect bounds = ink_bounds(text);
  if (text.confine && !text.confine->holds(bounds))
    fail(page, worded("\"{}\" leaves its cell", words),
         "put fewer puzzles on a page, or use a narrower font");
  if (demands_.darkest_tint_behind_type >= 1 || reversed) return;
  for (const Item& item : frame.items) {
    const auto* fill = std::get_if<Fill>(&item);
    if (fill == nullptr || fill->role != Role::shading ||
        fill->ink.black <= demands_.darkest_tint_behind_type + 1e-6 || fill->ink.black == 1)
      continue;
    if (fill->path.has_shape_round(bounds)) {
      fail(page,
           worded("type lies on a {:.3g}% tint, over the limit of {:.0f}% behind type",
                  fill->ink.black * 100, demands_.darkest_tint_behind_type * 100),
           "lighten the theme's tint", PageRefusal::Cause::theme);
    }
  }
}

void Preflight::note_margins(const Frame& frame, const Rect& ink, int page) {
  const bool recto = page % 2 == 1;
  const Length right = frame.size.width - ink.right;
  const Margins here{ink.top, frame.size.height - ink.bottom, recto ? ink.left : right,
                     recto ? right : ink.left};
  if (!margins_) margins_ = here;
  for (const auto& [side, name] : {std::pair{&Margins::top, "top"},
                                   {&Margins::bottom, "bottom"},
                                   {&Margins::inside, "inside"},
                                   {&Margins::outside, "outside"}}) {
    (*margins_).*side = std::min((*margins_).*side, here.*side);
    if (here.*side >= demands_.margins.*side - hair * 5) continue;
    fail(page,
         worded("ink comes within {:.3f} in of the {} edge, where {:.3g} in must stay free",
                (here.*side).inches(), own_word(name), (demands_.margins.*side).inches()),
         is_own_page(frame) ? "widen the margins in that file; a design that runs off the edge "
                              "needs page: {bleed: true}"
                            : "shorten the text on this page, or use a larger page");
  }
}

void Preflight::check_whole() const {
  if (pages_ < demands_.least_pages)
    fail(pages_,
         worded("the book ends before the printer's least of {} pages", demands_.least_pages),
         "add puzzles");
  if (demands_.most_pages > 0 && pages_ > demands_.most_pages) {
    fail(pages_, worded("the book is over the printer's limit of {} pages", demands_.most_pages),
         "split it into volumes");
  }
  if (pages_ % demands_.page_multiple != 0)
    fail(pages_, worded("the page count must be a multiple of {}", demands_.page_multiple),
         "add a page");
  if (demands_.last_page_blank && blanks_in_a_row_ == 0)
    fail(pages_, "the last page must be blank, for the printer's own marks", "add a page");
}

std::string Preflight::report() const {
  std::string text = fmt::format("{} page{}, {}", pages_, pages_ == 1 ? "" : "s", size_text(trim_));
  if (smallest_type_) text += fmt::format(", type from {:.3g} pt", smallest_type_->points());
  if (thinnest_line_) text += fmt::format(", lines from {:.2g} pt", thinnest_line_->points());
  text += colour_               ? fmt::format(", CMYK up to {:.0f}% ink", most_ink_ * 100)
          : pictures_in_colour_ ? ", CMYK"
                                : ", black plate only";
  if (pictures_in_colour_)
    text += fmt::format(", pictures held to {:.0f}%", demands_.most_ink * 100);
  if (margins_ && demands_.margins.top > Length{}) {
    text += fmt::format("\nmargins {:.2f} in inside, {:.2f} outside, {:.2f} top, {:.2f} bottom",
                        margins_->inside.inches(), margins_->outside.inches(),
                        margins_->top.inches(), margins_->bottom.inches());
  }
  return text;
}

}  // namespace bookgen
