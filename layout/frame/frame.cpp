#include "layout/frame/frame.hpp"

#include "engine/puzzle/puzzle.hpp"

namespace bookgen {

Rect ink_bounds(const Item& item) {
  return std::visit(Overloaded{[](const Stroke& stroke) {
                                 const Rect bounds = stroke.path.bounds();
                                 const Rect wide = bounds.inset(-stroke.width / 2);
                                 // A level rule ends flush with its end points.
                                 const bool flush = !stroke.rounded &&
                                                    stroke.path.verbs().back() != Path::Verb::close;
                                 return flush && bounds.width() > Length{}
                                            ? Rect{bounds.left, wide.top, bounds.right, wide.bottom}
                                            : wide;
                               },
                               [](const Fill& fill) { return fill.path.bounds(); },
                               [](const Text& text) {
                                 const ShapedLine& line = *text.line;
                                 const auto [x, y] = text.origin;
                                 const Length em = text.size;
                                 if (text.turned)
                                   return Rect{x - em * line.ink_bottom, y + em * line.ink_left,
                                               x - em * line.ink_top, y + em * line.ink_right};
                                 return Rect{x + em * line.ink_left, y + em * line.ink_top,
                                             x + em * line.ink_right, y + em * line.ink_bottom};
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
  for (const Item& item : other.items) {
    std::visit(Overloaded{[&](Text& text) {
                            text.origin = text.origin + corner;
                            if (text.confine)
                              text.confine =
                                  Rect::at(text.confine->corner() + corner, text.confine->size());
                          },
                          [&](auto& shape) { shape.path.shift(corner); }},
               items.emplace_back(item));
  }
}

Document Document::of(Frame frame, std::string title) {
  const Size size = frame.size;
  return {size, 1, [page = std::move(frame)](int) { return page; }, std::move(title)};
}

}  // namespace bookgen
