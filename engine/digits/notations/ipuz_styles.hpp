#pragma once

#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "engine/digits/notations/grid_parts.hpp"

namespace bookgen {

// What the styles of an ipuz document draw. Signs are clues. Tints and bars pass only where our own
// figure has them too, and every other mark is refused.
class IpuzStyles {
 public:
  IpuzStyles(const nlohmann::json& document, int size);

  // Each takes the object that may have a "style".
  void add_cell(const nlohmann::json& entry, Cell cell);
  void add_group(const nlohmann::json& group, const CellGroup& cells);

  const std::vector<Less>& signs() const { return signs_; }
  void require_printable(const DigitPuzzle& puzzle) const;

 private:
  const nlohmann::json& style_of(const nlohmann::json& owner) const;

  const nlohmann::json& document_;
  Board board_;
  std::vector<Less> signs_;
  CellGroup tinted_cells_;
  CellGroup tinted_groups_;
  // The cells on both sides of each.
  std::vector<std::pair<Cell, Cell>> bars_;
};

}  // namespace bookgen
