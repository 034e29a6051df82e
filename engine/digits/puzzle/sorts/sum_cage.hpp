#pragma once

#include "engine/digits/puzzle/clue.hpp"

namespace bookgen {

// A killer's cage: different digits that add up to the sum, across the boxes.
struct SumCage {
  int sum = 0;
  std::vector<Cell> cells;

  std::string label() const;
  Fault fault_in_shape(const DigitPuzzle& puzzle, const std::vector<bool>& in_play) const;
  static Fault fault_in_cover(const DigitPuzzle& puzzle, const std::vector<bool>& in_play);
  bool is_met_by(std::span<const int> values, const Alphabet& alphabet) const;
  void add_to(ClueHash& hash) const;
  Tier tier() const { return cells.size() > 1 ? Tier::run : Tier::cage; }
  void add_to(Model& model) const;
  void add_to(KindInUse& use) const;
  void add_to(Figure& figure, const DigitPuzzle& puzzle) const;
  static void write_all(const DigitPuzzle& puzzle, JsonLine& line);
  static void read_all(const JsonValue& json, const ClueKeys& keys, DigitPuzzle& puzzle);
  bool operator==(const SumCage&) const = default;
};

}  // namespace bookgen
