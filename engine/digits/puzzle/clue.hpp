#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/digits/puzzle/board.hpp"

namespace bookgen {

struct ClueHash;
struct Figure;
class JsonLine;
class JsonValue;
struct KindInUse;
class Model;
struct DigitPuzzle;

// A model takes its groups in this order.
enum class Tier : std::uint8_t { house, run, cage };

// Which of the format's keys a kind's puzzles are written with, and what follows from the kind.
struct ClueKeys {
  bool box = false;
  bool regions = false;
  bool givens = false;
  bool cages = false;
  bool sum_cages = false;
  bool runs = false;
  bool signs = false;
  bool views = false;
  // Each refuses a size that the kind does not have.
  Board (*board)(int size) = Board::latin_square;
  void (*add_shaded_houses)(DigitPuzzle& puzzle) = nullptr;
  // In place of a square of some size.
  Board (*board_of)(int rows, int cols) = nullptr;
};

// What every sort of clue supplies, in its own folder. Its propagator and techniques are there too.
template <class Sort>
concept IsClue = requires(const Sort& clue, const DigitPuzzle& puzzle,
                          const std::vector<bool>& in_play, std::span<const int> values,
                          ClueHash& hash, Model& model, KindInUse& use, Figure& figure,
                          JsonLine& line, const JsonValue& json, const ClueKeys& keys,
                          DigitPuzzle& read, const Alphabet& alphabet) {
  // "12* cage"
  { clue.label() } -> std::same_as<std::string>;
  // Goes on from its label: "is not in one piece". Its cells are known to be on the board.
  { clue.fault_in_shape(puzzle, in_play) } -> std::same_as<Fault>;
  // Of all the puzzle's clues of this sort together, each of which is sound.
  { Sort::fault_in_cover(puzzle, in_play) } -> std::same_as<Fault>;
  // The last check of an answer, so it shares no code with the propagators.
  { clue.is_met_by(values, alphabet) } -> std::same_as<bool>;
  clue.add_to(hash);
  { clue.tier() } -> std::same_as<Tier>;
  clue.add_to(model);
  clue.add_to(use);
  clue.add_to(figure, puzzle);
  Sort::write_all(puzzle, line);
  Sort::read_all(json, keys, read);
};

inline bool all_differ(std::span<const int> values) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (values[i] == values[j]) return false;
    }
  }
  return true;
}

}  // namespace bookgen
