#pragma once

#include "layout/tiles/composed_pages.hpp"
#include "layout/tiles/tile_set.hpp"

namespace bookgen {

// A composition with what fills it, and the rules that its pages share.
struct PagePlan {
  struct Entry {
    const TileDesign* design;
    // Among the puzzles of a page.
    std::size_t first_puzzle = 0;
    std::optional<ShortRules> rules = {};
  };

  PagePlan(Kit& its_kit, const Composition& composition, Filling its_filling);

  Kit& kit;
  Filling filling;
  std::vector<Entry> entries;
  std::size_t puzzles_a_page = 0;
};

// The tiles of one page. They refer to it, so it stays where it is.
struct PageTiles {
  PageTiles(const PagePlan& plan, std::size_t page, Size room, bool is_usual, bool is_snug);
  PageTiles(const PageTiles&) = delete;
  PageTiles& operator=(const PageTiles&) = delete;

  TileSetting setting;
  TileSet set{setting};
};

// Says what would fit. Every remedy that it names has been tried.
[[noreturn]] void refuse_page(const PagePlan& plan, std::size_t page, Size room);

}  // namespace bookgen
