#pragma once

#include <optional>
#include <span>
#include <vector>

#include "layout/elements/element.hpp"

namespace bookgen {

// The sides of the hole that a tile's room must touch.
struct Pin {
  bool left = false;
  bool top = false;
  bool right = false;
  bool bottom = false;

  bool is_corner() const { return (left || right) && (top || bottom); }
  bool operator==(const Pin&) const = default;
};

// Something that can take rooms of many shapes.
class Tile {
 public:
  virtual ~Tile() = default;

  // Endless where the width is too small.
  virtual Length least_height(Length width) const = 0;
  // What it loses in a room that is large enough, in shares of the hole that might as well be
  // blank.
  virtual double loss(Size room) const = 0;

  // So many tiles before it are its own, and it must touch one of them.
  std::size_t belongs_to = 0;
  // The same for the tiles after it.
  std::size_t leads = 0;
  // Where it is cut off from only some of those.
  float loss_beside_some = 0;
  bool is_main = false;
  Pin pin;
};
using Tiles = std::span<const Tile* const>;

enum class Cut : std::uint8_t { side_by_side, stacked };

struct Hole {
  Length width;
  // With `may_be_lower`, the most that is worth trying.
  Length height;
  bool may_be_lower = false;
  Length gap;
  // The only way in which main tiles may be parted.
  std::optional<Cut> between_mains = {};
  // Its main tiles are numbered, and so go across before they go down.
  bool reads_in_rows = false;
};

struct Packing {
  // By tile. With the gaps between them, they fill the hole.
  std::vector<Rect> rooms;
  Length height;
  // Of its cuts, beside those of its tiles.
  double loss = 0;
};

// Cuts the hole into rows and columns, and those again, so that the tiles keep their order and lose
// the least. It tries cuts on a coarse lattice, and so can miss the way into a tight hole.
std::optional<Packing> pack(Tiles tiles, const Hole& hole);

// These go by the tiles' least sizes, and miss nothing: one succeeds wherever the other allows.
Length least_height(Tiles tiles, const Hole& hole);
std::optional<Packing> pack_tightly(Tiles tiles, const Hole& hole);

}  // namespace bookgen
