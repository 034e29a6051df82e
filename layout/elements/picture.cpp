#include "layout/elements/picture.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace bookgen {
namespace {

// At 300 dpi, unless that would be too small to see.
Length wanted_height(const Illustration& each, Length column) {
  const Picture& picture = *each.picture;
  const Length width = picture.has_resolution()
                           ? std::max(picture.size.width * (72.0 / 300), column * 0.2)
                           : column * 0.4;
  const double shape = picture.size.height / picture.size.width;
  const std::optional<Length> given =
      each.share_of_column ? column * *each.share_of_column : each.width;
  if (!given) return each.height.value_or(width * shape);
  return std::min(*given * shape, each.height.value_or(endless));
}

Block illustration_row(Kit& kit, std::span<const Illustration> row, Size room, Length gap) {
  const auto count = static_cast<double>(row.size());
  const Length slot = (room.width - gap * (count - 1)) / count;
  Length height = room.height;
  for (const Illustration& each : row)
    height = std::min({height, wanted_height(each, room.width),
                       each.picture->size_within({slot, endless}).height});
  std::vector<TextBlock> captions;
  Length depth;
  for (const Illustration& each : row) {
    captions.push_back(kit.paragraph(kit.style(Face::text, -1, Role::caption), each.caption, slot));
    if (!each.caption.empty()) depth = std::max(depth, captions.back().height() + kit.em() * 0.3);
  }
  const auto draw = [=, in_colour = kit.look.in_colour, all = std::vector(row.begin(), row.end())](
                        Frame& frame, Point corner) {
    for (std::size_t i = 0; i < all.size(); ++i, corner.x += slot + gap) {
      const Rect rect =
          Rect::at(corner, {slot, height}).centring(all[i].picture->size_within({slot, height}));
      frame.add(Image{all[i].picture, rect, in_colour});
      if (!all[i].link.empty()) frame.links.push_back({rect, 0, all[i].link});
      captions[i].draw(frame, corner + Point{{}, height + gap * 0.3}, Align::centre);
    }
  };
  return {height + depth, draw, gap};
}

}  // namespace

Size logo_size(const Picture& logo, Length side, Length most_width) {
  return logo.size_within(
      {most_width, side * std::min(1.0, std::sqrt(logo.size.height / logo.size.width))});
}

Block logo_block(const Kit& kit, const PicturePtr& logo, Length width, Length side, Align align) {
  const Size size = logo_size(*logo, side, width);
  const Length left = (width - size.width) * (static_cast<int>(align) / 2.0);
  return {size.height, [=, in_colour = kit.look.in_colour](Frame& frame, Point corner) {
            frame.add(Image{logo, Rect::at(corner + Point{left, {}}, size), in_colour});
          }};
}

Blocks illustration_blocks(Kit& kit, const std::vector<Illustration>& pictures, Size room) {
  const auto most = static_cast<std::size_t>(std::clamp(room.width / (kit.em() * 8), 1.0, 4.0));
  const std::size_t rows = (pictures.size() + most - 1) / most;
  const std::size_t each = (pictures.size() + rows - 1) / rows;
  Blocks blocks;
  for (std::size_t first = 0; first < pictures.size(); first += each)
    blocks.push_back(illustration_row(
        kit, std::span(pictures).subspan(first, std::min(each, pictures.size() - first)), room,
        kit.em()));
  return blocks;
}

}  // namespace bookgen
