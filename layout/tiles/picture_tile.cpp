#include "layout/tiles/picture_tile.hpp"

#include <algorithm>
#include <cmath>

namespace bookgen {

Size PictureTile::size_in(Size room) const {
  return fixed_size ? *fixed_size : picture_->size_within(room);
}

Length PictureTile::least_height(Length width) const {
  constexpr Length smallest = Length::from_mm(20);
  const Size least = size_in({smallest, smallest});
  return width < least.width - hair / 10 ? endless : least.height;
}

double PictureTile::loss(Size room) const {
  constexpr double usual_share = 0.15;
  const double share = setting_.share_of(size_in(room));
  const double off = fixed_size ? 0 : std::log(share / (usual_share * weight_));
  return loss_of_blank(setting_.share_of(room) - share) + 0.12 * off * off;
}

Rect PictureTile::box_in(const Rect& room) const {
  return placed(size_in(room.size()), room, pin, setting_.width, 0.5);
}

void PictureTile::draw(Frame& frame, const Rect& room) const {
  if (!picture_) return;
  const Rect box = box_in(room);
  frame.add(Image{picture_, box.centring(picture_->size_within(box.size())),
                  setting_.kit.look.in_colour});
}

}  // namespace bookgen
