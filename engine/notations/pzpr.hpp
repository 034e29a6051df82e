#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/puzzle/puzzle.hpp"

// The notations of pzpr, the program behind puzz.link and pzv.jp, as far as all its kinds share
// them.
namespace bookgen {

// In place of a number.
inline constexpr int pzpr_blank = -1;
inline constexpr int pzpr_question_mark = -2;

// A whole number as pzpr writes one; nothing for any other text.
std::optional<int> pzpr_number(std::string_view text);
// Refuses a question mark, and a number outside these limits. A blank passes.
void require_pzpr_clue(int clue, int least, int most, Extent size);

// The cells on both sides of each edge: first all that stand side by side, then all that stand one
// above the other, each in reading order.
std::vector<std::pair<Cell, Cell>> pzpr_edges(Extent size);
// For each cell, the number of the room that the walls put it in. They count from 0, in reading
// order.
std::vector<int> pzpr_rooms(Extent size, const std::vector<bool>& is_wall);

// pzpr itself fills in blanks where an address breaks off, but it always writes every cell. An
// address that has too few or too many has been damaged.
[[noreturn]] void refuse_pzpr_address();

// Takes the clues of an address from their start.
class PzprClues {
 public:
  explicit PzprClues(std::string_view text) : rest_(text) {}

  // A sentence may have put its full stop there.
  bool at_end() const { return rest_.empty() || rest_ == "."; }
  // Refuses anything that is left.
  void finish() const;
  char take();
  // In a base of up to 32, with small letters.
  static int value_of(char figure, int base);
  // The rest of the number that starts with this sign.
  int number_after(char sign);
  // Hexadecimal. The letters from g count blanks.
  std::vector<int> numbers(std::size_t count);
  // In the order of pzpr_edges.
  std::vector<bool> walls(Extent size);

 private:
  std::string_view rest_;
};

// What follows the question mark in an address: KIND/COLUMNS/ROWS/CLUES.
class PzprAddress {
 public:
  struct Body {
    Extent size;
    // Some kinds have numbers between the size and the clues.
    std::vector<int> settings;
    PzprClues clues;
  };

  explicit PzprAddress(std::string_view query);
  std::string_view kind() const;
  // Refuses variants and options, since they change the rules.
  Body body(std::size_t settings = 0) const;

 private:
  std::vector<std::string_view> parts_;
};

// Settings and trackers come before the puzzle, as in type=player&. What is left is an address or a
// whole saved file.
std::string_view puzzle_in_pzpr_query(std::string_view query);

// Whether this is the first line of a saved file.
bool starts_pzpr_file(std::string_view line);
[[noreturn]] void refuse_pzpr_file(std::string_view fault);

// A saved file has a line each for "pzprv3", the kind and the size. Then come blocks of lines with
// a word for each cell or edge: first the puzzle's, and then the player's. Its lines may also be
// parted by slashes.
class PzprFile {
 public:
  // Reads as far as the kind.
  explicit PzprFile(std::string_view text);
  // The words that it gives out point into it.
  PzprFile(const PzprFile&) = delete;
  PzprFile& operator=(const PzprFile&) = delete;

  std::string_view kind() const { return kind_; }
  // Of pzprv3.1, in which some kinds have more blocks.
  bool is_revised() const { return is_revised_; }
  bool at_end() const;
  // Refuses anything that is left.
  void finish();

  // A line that holds nothing else.
  int number();
  Extent size();
  std::vector<std::string_view> block(int rows, int cols);
  // In the order of pzpr_edges.
  std::vector<std::string_view> edges(Extent size);

  static int number_in(std::string_view word);
  // It may also be a blank or a question mark.
  static int clue_in(std::string_view word);

 private:
  std::string text_;
  std::string_view rest_;
  std::string_view kind_;
  bool is_revised_ = false;
};

// A kind that some family reads. What a player has filled in is left out.
struct PzprKind {
  // As puzz.link lists it.
  std::string_view title;
  // In addresses and files, with spaces between them.
  std::string_view names;
  Puzzle (*read_address)(const PzprAddress& address);
  Puzzle (*read_file)(PzprFile& file);
};

}  // namespace bookgen
