#include "layout/parts/composition.hpp"

namespace bookgen {

std::size_t Composition::puzzles_a_page() const {
  std::size_t count = 0;
  for (const TileDesign& tile : tiles) {
    if (const auto* puzzles = std::get_if<TiledPuzzles>(&tile.content)) count += puzzles->count;
  }
  return count;
}

const TileDesign& Composition::tile_of(std::size_t puzzle) const {
  auto before = static_cast<int>(puzzle % puzzles_a_page());
  for (const TileDesign& tile : tiles) {
    const auto* puzzles = std::get_if<TiledPuzzles>(&tile.content);
    if (puzzles == nullptr) continue;
    if (before < puzzles->count) return tile;
    before -= puzzles->count;
  }
  return tiles.back();
}

}  // namespace bookgen
