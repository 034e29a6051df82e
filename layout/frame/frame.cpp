#include "layout/frame/frame.hpp"

#include <cmath>

#include <fmt/format.h>

#include "engine/puzzle/overloaded.hpp"
#include "engine/puzzle/puzzle.hpp"

namespace bookgen {

std::shared_ptr<const Pixels> Image::pixels() const {
  // Edges need twice what tones do, but a large picture in colour would be huge at that.
  const bool is_large = rect.width().inches() * rect.height().inches() > 16;
  const bool has_tones = in_colour || picture->sort == Picture::Sort::photograph;
  const double dpi = std::min(most_dpi, is_large && has_tones ? 300.0 : 600.0);
  constexpr double most_pixels = 40e6;
  const Size own = picture->size;
  double times = std::min(rect.width().inches() * dpi / own.width.points(),
                          std::sqrt(most_pixels / (own.width.points() * own.height.points())));
  if (picture->has_resolution()) times = std::min(times, 1.0);
  return picture->pixels(static_cast<int>(std::ceil(own.width.points() * times)),
                         static_cast<int>(std::ceil(own.height.points() * times)));
}

Ink Image::ground_at(std::uint32_t pixel) const {
  return ground.screened(std::min({pixel >> 16U & 255U, pixel >> 8U & 255U, pixel & 255U}) / 255.0);
}

std::string Image::name() const {
  return fmt::format("/Picture{:x}{}{:.3f}-{:.3f}-{:.3f}-{:.3f}", picture->key,
                     in_colour ? "C" : "K", ground.cyan, ground.magenta, ground.yellow,
                     ground.black);
}

const Ink& ink_of(const Item& item) {
  return std::visit(Overloaded{[](const Image& image) -> const Ink& { return image.ground; },
                               [](const auto& each) -> const Ink& { return each.ink; }},
                    item);
}

Ink& ink_of(Item& item) {
  return std::visit(Overloaded{[](Image& image) -> Ink& { return image.ground; },
                               [](auto& each) -> Ink& { return each.ink; }},
                    item);
}

Role role_of(const Item& item) {
  return std::visit([](const auto& each) { return each.role; }, item);
}

Rect ink_bounds(const Item& item) {
  return std::visit(
      Overloaded{[](const Stroke& stroke) {
                   const Rect bounds = stroke.path.bounds();
                   const Rect wide = bounds.inset(-stroke.width / 2);
                   // A level rule ends flush with its end points.
                   const bool flush =
                       !stroke.rounded && stroke.path.verbs().back() != Path::Verb::close;
                   return flush && bounds.width() > Length{}
                              ? Rect{bounds.left, wide.top, bounds.right, wide.bottom}
                              : wide;
                 },
                 [](const Fill& fill) { return fill.path.bounds(); },
                 [](const Image& image) {
                   const Rect& ink = image.picture->ink;
                   return Rect::at(image.rect.corner() + ink.corner() * image.scale(),
                                   {ink.width() * image.scale(), ink.height() * image.scale()});
                 },
                 [](const Text& text) {
                   const ShapedLine& line = *text.line;
                   return Rect::at(text.at(line.ink_left, line.ink_top), {})
                       .joined(Rect::at(text.at(line.ink_right, line.ink_bottom), {}));
                 }},
      item);
}

void Frame::add(Stroke stroke) {
  if (!stroke.path.empty()) items.emplace_back(std::move(stroke));
}

void Frame::add(Fill fill) {
  if (!fill.path.empty()) items.emplace_back(std::move(fill));
}

void Frame::place(const Frame& other, Point corner) {
  for (const auto& [grid, number] : other.puzzles)
    puzzles.push_back({Rect::at(grid.corner() + corner, grid.size()), number});
  for (const Item& item : other.items) {
    std::visit(Overloaded{[&](Text& text) {
                            text.origin = text.origin + corner;
                            if (text.confine)
                              text.confine =
                                  Rect::at(text.confine->corner() + corner, text.confine->size());
                          },
                          [&](Image& image) {
                            image.rect = Rect::at(image.rect.corner() + corner, image.rect.size());
                          },
                          [&](auto& shape) { shape.path.shift(corner); }},
               items.emplace_back(item));
  }
}

void Frame::turn_upside_down() {
  const Point end{size.width, size.height};
  const auto opposite = [&](const Rect& rect) {
    return Rect::at(end - Point{rect.right, rect.bottom}, rect.size());
  };
  for (Item& item : items) {
    std::visit(Overloaded{[&](Text& text) {
                            text.origin = end - text.origin;
                            text.turn = Text::Turn::half;
                            if (text.confine) text.confine = opposite(*text.confine);
                          },
                          [&](Image& image) { image.rect = opposite(image.rect); },
                          [&](auto& shape) { shape.path.turn_about(end * 0.5); }},
               item);
  }
}

Document Document::of(Frame frame, std::string title) {
  const Size size = frame.size;
  return {size, 1, [page = std::move(frame)](int) { return page; }, std::move(title)};
}

}  // namespace bookgen
