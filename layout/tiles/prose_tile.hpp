#pragma once

#include "layout/parts/composition.hpp"
#include "layout/tiles/tile.hpp"

namespace bookgen {

// The user's text under its title, in the largest of a few sizes that fits, and in columns where
// the room is wide. A paragraph that ends in underscores becomes lines to write on.
class ProseTile final : public DrawnTile {
 public:
  // The design must outlive it.
  ProseTile(const TileSetting& setting, const TileDesign& design, const TileDesign::Words& words);
  Length least_height(Length width) const override;
  double loss(Size room) const override;
  Rect box_in(const Rect& room) const override;
  void draw(Frame& frame, const Rect& room) const override;

 private:
  // Of all that is inside the border.
  Blocks blocks_at(Length width, int step) const;
  Length height_at(Length width, std::size_t size) const;
  // Among the sizes, from the smallest.
  std::size_t largest_size_in(Size box) const;
  void draw_border(Frame& frame, const Rect& box) const;

  const TileSetting& setting_;
  const std::string& title_;
  const TileDesign::Words& words_;
  Length padding_;
  // For each size of type, by the width inside the border.
  std::vector<HeightByWidth> heights_;
};

}  // namespace bookgen
