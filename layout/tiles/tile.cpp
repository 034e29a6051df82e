#include "layout/tiles/tile.hpp"

#include <algorithm>
#include <cmath>

namespace bookgen {

Rect placed(Size size, const Rect& room, Pin pin, Length hole_width, double share_above) {
  const bool at_left = room.left < hair;
  const bool at_right = room.right > hole_width - hair;
  const double before = pin.left ? 0 : pin.right ? 1 : !at_right ? 0 : at_left ? 0.5 : 1;
  const double above = pin.top ? 0 : pin.bottom ? 1 : share_above;
  return Rect::at({room.left + (room.width() - size.width) * before,
                   room.top + (room.height() - size.height) * above},
                  size);
}

int HeightByWidth::points_for(Length width) const {
  constexpr int stride = 32;
  const int points = std::max(1, static_cast<int>(std::min(width, endless).points() + 0.001));
  // Between two widths that give one height, all do.
  int narrower = points / stride * stride;
  for (int span = stride; narrower < points; span /= 2) {
    if (narrower > 0 && at(narrower) == at(narrower + span)) break;
    if (narrower + span / 2 <= points) narrower += span / 2;
  }
  return narrower;
}

Length HeightByWidth::at(int points) const {
  if (std::ssize(known_) <= points) known_.resize(points + 1, -1);
  if (known_[points] < 0)
    known_[points] = static_cast<float>(measure_(Length::from_points(points)).points());
  return Length::from_points(known_[points]);
}

Block close_paragraph(Kit& kit, const TextStyle& style, const RichText& words, Length width,
                      Align align) {
  return close_set(kit.paragraph(style, words, width), align);
}

Block close_set(const TextBlock& text, Align align) {
  const TextStyle style = text.style;
  // Closer than in a book, as a paper's own text is.
  const Length pitch = std::min(style.leading(), style.size * 1.26);
  const auto count = static_cast<double>(text.lines.size());
  return {count > 0 ? pitch * (count - 1) + style.size * 1.05 : Length{},
          [=](Frame& frame, Point corner) {
            corner.y += style.size * 0.8 - text.first_baseline();
            for (const ShapedLine* line : text.lines) {
              TextBlock{style, {line}, text.width}.draw(frame, corner, align);
              corner.y += pitch;
            }
          }};
}

Length NotesTile::least_height(Length width) const {
  return width < setting_.small().size * (setting_.is_a_page ? 12 : 7) ? endless
                                                                       : setting_.small().size * 5;
}

double NotesTile::loss(Size room) const {
  return (setting_.is_a_page ? 0.1 : setting_.height ? 0.05 : 0.3) + setting_.share_of(room) * 1.05;
}

void NotesTile::draw(Frame& frame, const Rect& room) const {
  Kit& kit = setting_.kit;
  const TextStyle style = setting_.small(Face::bold);
  const Length top = room.top + style.size * 0.8;
  const Length line = kit.rule_width();
  const Text label =
      kit.fitted_text(style, kit.phrases("heading.notes"), room.width(), {room.left, top});
  frame.add(label);
  const Length depth = room.bottom - top - line / 2;
  const int count = std::max(1, static_cast<int>(std::lround(depth / 18_pt)));
  Stroke lines{{}, line, Role::caption, setting_.is_a_page ? Ink::tint(0.45) : Ink{}};
  if (const Length left = room.left + label.width() + style.size / 2; left < room.right)
    lines.path.line({left, top}, {room.right, top});
  for (int row = 1; row <= count; ++row)
    lines.path.line({room.left, top + depth * row / count},
                    {room.right, top + depth * row / count});
  frame.add(std::move(lines));
}

}  // namespace bookgen
