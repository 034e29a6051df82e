#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "layout/pack/pack.hpp"
#include "layout/parts/labels.hpp"
#include "layout/text/prose.hpp"

// What a spec says about the tiles of a page or a day.
namespace bookgen {

// Usual is a chapter in a book, the head of a sheet, and a line or two in a day's block. Beside is
// a short rule with a solved example.
enum class RulesPlace : std::uint8_t { usual, beside, none };

// The answers that an earlier volume held back.
struct EarlierSolutions {
  // None for those of the volume before.
  std::shared_ptr<const std::vector<Record>> records = {};
};

struct TiledPuzzles {
  int count = 1;
  // In place of the publication's.
  std::optional<RulesPlace> rules = {};
};

struct TileDesign {
  using Puzzles = TiledPuzzles;
  struct Words {
    enum class Border : std::uint8_t { none, box, shaded, coupon };
    Prose text;
    Border border = Border::none;
  };
  // A section's pages take them in turn.
  using Pictures = std::vector<PicturePtr>;
  struct Space {};

  std::variant<Puzzles, Words, Pictures, Space, EarlierSolutions> content = Puzzles();
  std::string title = {};
  // Without one, it takes the room that suits it.
  std::optional<Size> size = {};
  Pin pin = {};
  double weight = 1;
  // The caller's own number for it, which comes back in a TileSpot and an Origin.
  std::size_t number = 0;
};

class KnownLayouts;

struct Composition {
  std::vector<TileDesign> tiles;
  int pages = 1;
  std::shared_ptr<KnownLayouts> layouts = {};

  std::size_t puzzles_a_page() const;
  // Of a puzzle, counted from 0 through all the pages.
  const TileDesign& tile_of(std::size_t puzzle) const;
};

}  // namespace bookgen
