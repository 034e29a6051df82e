#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/puzzle/arithmetic.hpp"
#include "engine/puzzle/cell.hpp"

// What the IDs of Tatham's games are made of.
namespace bookgen {

// Takes an ID apart from its start. Each reader refuses what it cannot take.
class IdReader {
 public:
  IdReader(std::string_view id, std::string_view game) : rest_(id), game_(game) {}

  std::string_view game() const { return game_; }
  bool at_end() const { return rest_.empty(); }
  bool at_next_part() const { return at_end() || rest_[0] == ','; }
  bool at_number() const { return !at_end() && rest_[0] >= '0' && rest_[0] <= '9'; }
  // The next character; 0 at the end.
  char take();
  // Takes it only if it is next.
  bool take(char wanted);
  Target number(std::string_view what);
  // Refuses any setting that is left before the colon.
  void end_parameters();
  // Refuses a grid for which so many cells were found, if it has more or fewer.
  void require_cells(std::ptrdiff_t found, Extent size) const;

 private:
  std::string_view rest_;
  std::string_view game_;
};

// The numbers, with a letter for each run of blanks: a for one, up to z for 26. `between` parts two
// numbers that follow each other.
std::string text_with_runs(std::span<const int> numbers, int blank, std::string_view between);

}  // namespace bookgen
