#pragma once

#include "engine/digits/puzzle/clue.hpp"

namespace bookgen {

struct Given {
  Cell cell;
  Digit digit = 0;

  std::string label() const;
  Fault fault_in_shape(const DigitPuzzle& puzzle, const std::vector<bool>& in_play) const;
  static Fault fault_in_cover(const DigitPuzzle& puzzle, const std::vector<bool>& in_play);
  bool is_met_by(std::span<const int> values, const Alphabet& alphabet) const;
  void add_to(ClueHash& hash) const;
  static Tier tier() { return Tier::cage; }
  void add_to(Model& model) const;
  static void add_to(KindInUse& use);
  void add_to(Figure& figure, const DigitPuzzle& puzzle) const;
  static void write_all(const DigitPuzzle& puzzle, JsonLine& line);
  static void read_all(const JsonValue& json, const ClueKeys& keys, DigitPuzzle& puzzle);
  bool operator==(const Given&) const = default;
};

// One Given for each digit other than 0.
void add_givens(DigitPuzzle& puzzle, const Answer& digits);
Answer givens_of(const DigitPuzzle& puzzle);

}  // namespace bookgen
