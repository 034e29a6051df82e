#pragma once

#include "engine/digits/puzzle/clue.hpp"

namespace bookgen {

// How many towers show from one end of a line, where each hides the lower ones behind it.
struct View {
  int count = 0;
  std::vector<Cell> cells;  // from that end

  std::string label() const;
  Fault fault_in_shape(const DigitPuzzle& puzzle, const std::vector<bool>& in_play) const;
  static Fault fault_in_cover(const DigitPuzzle& puzzle, const std::vector<bool>& in_play);
  bool is_met_by(std::span<const int> values, const Alphabet& alphabet) const;
  void add_to(ClueHash& hash) const;
  static Tier tier() { return Tier::run; }
  void add_to(Model& model) const;
  static void add_to(KindInUse& use);
  void add_to(Figure& figure, const DigitPuzzle& puzzle) const;
  static void write_all(const DigitPuzzle& puzzle, JsonLine& line);
  static void read_all(const JsonValue& json, const ClueKeys& keys, DigitPuzzle& puzzle);
  bool operator==(const View&) const = default;
};

// Each line from outside: down the columns, up them, along the rows and back. The format and
// Tatham's IDs both list the clues in this order.
std::vector<std::vector<Cell>> lines_of_sight(const Board& board);
// A count for each of those, with 0 for none.
void add_views(DigitPuzzle& puzzle, std::span<const int> counts);
std::vector<int> view_counts(const DigitPuzzle& puzzle);

}  // namespace bookgen
