#pragma once

#include <array>
#include <string_view>

#include "engine/digits/puzzle/clue.hpp"

namespace bookgen {

// Holds each digit once, as the rows and columns of a grid do; a small one the lowest digits.
struct House {
  // Boxes or regions tile the grid, in bold. Shaded houses lie across them.
  enum class Sort : std::uint8_t { box, region, shaded };

  std::vector<Cell> cells;
  Sort sort = Sort::box;
  // Of a shaded house: the key in the language files that its `name` and `in_name` are under.
  std::string_view name = {};

  std::string label() const;
  Fault fault_in_shape(const DigitPuzzle& puzzle, const std::vector<bool>& in_play) const;
  static Fault fault_in_cover(const DigitPuzzle& puzzle, const std::vector<bool>& in_play);
  bool is_met_by(std::span<const int> values, const Alphabet& alphabet) const;
  void add_to(ClueHash& hash) const;
  static Tier tier() { return Tier::house; }
  void add_to(Model& model) const;
  void add_to(KindInUse& use) const;
  void add_to(Figure& figure, const DigitPuzzle& puzzle) const;
  static void write_all(const DigitPuzzle& puzzle, JsonLine& line);
  static void read_all(const JsonValue& json, const ClueKeys& keys, DigitPuzzle& puzzle);
  bool operator==(const House&) const = default;
};

// Tiles each of the board's grids. Where two overlap, they share their boxes.
void add_boxes(DigitPuzzle& puzzle, int box_rows, int box_cols);

// From a number for each cell. A board without grids gets as many digits as its largest region.
void add_regions(DigitPuzzle& puzzle, std::span<const int> numbers);
// Rows and columns of the squarest box that is no taller than wide: 2 by 3 for size 6.
std::array<int, 2> usual_box(int size);

}  // namespace bookgen
