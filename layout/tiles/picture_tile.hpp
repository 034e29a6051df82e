#pragma once

#include "layout/tiles/tile.hpp"

namespace bookgen {

// A picture, whole and in its own shape. Without one, it is space that is kept clear.
class PictureTile final : public DrawnTile {
 public:
  PictureTile(const TileSetting& setting, PicturePtr picture, double weight)
      : setting_(setting), picture_(std::move(picture)), weight_(weight) {}
  Length least_height(Length width) const override;
  double loss(Size room) const override;
  Rect box_in(const Rect& room) const override;
  void draw(Frame& frame, const Rect& room) const override;

 private:
  Size size_in(Size room) const;

  const TileSetting& setting_;
  PicturePtr picture_;
  double weight_;
};

}  // namespace bookgen
