#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/puzzle/puzzle.hpp"

namespace bookgen::words {

inline constexpr int least_side = 6;
inline constexpr int most_side = 30;
inline constexpr int most_words = 120;

// A place in a table of letters, from 1. 0 is no letter, as outside a shape.
using LetterId = std::uint16_t;

// The directions that a word can run in, in the order that the bands bring them in. The last four
// are the first four backwards.
enum class Way : std::uint8_t { right, down, down_right, up_right, left, up, up_left, down_left };
inline constexpr std::array all_ways{Way::right, Way::down, Way::down_right, Way::up_right,
                                     Way::left,  Way::up,   Way::up_left,    Way::down_left};

inline Cell step_of(Way way) {
  constexpr std::array<Cell, 8> steps{
      {{0, 1}, {1, 0}, {1, 1}, {-1, 1}, {0, -1}, {-1, 0}, {-1, -1}, {1, -1}}};
  return steps[static_cast<std::size_t>(way)];
}

// How many of them a band allows.
inline int ways_in(Band band) {
  return std::array{2, 3, 4, 8, 8}[static_cast<std::size_t>(band)];
}

struct WordSearch {
  Extent size;
  // Each that the grid has, in the order that they first appear, after an empty one.
  std::vector<std::string> letters = {""};
  // By Extent::index.
  std::vector<LetterId> cells = {};
  // As they are spelt in the grid.
  std::vector<std::string> words = {};
  // What is printed for each: the word with its spaces and accents, or a clue.
  std::vector<std::string> list = {};
  bool lists_clues = false;
  std::string theme = {};
  // The first letters that are left over spell it. Spaces part its words.
  std::string secret = {};

  const std::string& letter_at(Cell cell) const { return letters[cells[size.index(cell)]]; }
  bool operator==(const WordSearch&) const = default;
};

// Where a word lies.
struct Span {
  Cell first;
  Cell last;

  int length() const;
  // From one cell to the next.
  Cell step() const;
  // Nothing where its ends are not in one line, or are the same.
  std::optional<Way> way() const;
};

// An answer has four numbers for each word: the row and column of its first and last cell. A part
// of one has `unshown` for a word that it leaves out, and twice the first cell to show only that.
inline constexpr std::uint8_t unshown = 255;
std::optional<Span> span_in(AnswerView answer, std::size_t word);
void put_span(Answer& answer, std::size_t word, Span span);

// The cells that have a letter and are in no word of the answer, in reading order.
std::vector<Cell> left_over(const WordSearch& puzzle, AnswerView answer);

}  // namespace bookgen::words
