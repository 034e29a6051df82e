#pragma once

#include "engine/digits/puzzle/clue.hpp"

namespace bookgen {

// A sign between two neighbours.
struct Less {
  std::vector<Cell> cells;  // the smaller, and then the larger

  std::string label() const;
  Fault fault_in_shape(const DigitPuzzle& puzzle, const std::vector<bool>& in_play) const;
  static Fault fault_in_cover(const DigitPuzzle& puzzle, const std::vector<bool>& in_play);
  bool is_met_by(std::span<const int> values, const Alphabet& alphabet) const;
  void add_to(ClueHash& hash) const;
  static Tier tier() { return Tier::run; }
  void add_to(Model& model) const;
  void take_from(Model& model) const;
  static void add_to(KindInUse& use);
  void add_to(Figure& figure, const DigitPuzzle& puzzle) const;
  static void write_all(const DigitPuzzle& puzzle, JsonLine& line);
  static void read_all(const JsonValue& json, const ClueKeys& keys, DigitPuzzle& puzzle);
  bool operator==(const Less&) const = default;
};

}  // namespace bookgen
