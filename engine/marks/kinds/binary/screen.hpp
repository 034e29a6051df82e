#pragma once

#include <array>

#include "engine/marks/solve/position.hpp"
#include "engine/puzzle/grade.hpp"

namespace bookgen::marks::binary {

// The techniques up to medium, on all rows at once and then on all columns. A clue is a cell.
class Screen {
 public:
  // The answer must outlive it.
  Screen(int side, AnswerView answer, Band band) : answer_(answer), side_(side), band_(band) {}

  void give(int cell) {
    const unsigned index = cell;
    (answer_[cell] == as_byte(true) ? ones_ : zeros_)[index / side_] |=
        static_cast<std::uint16_t>(1U << index % side_);
  }
  void settle();
  bool is_needless(int cell) const {
    const unsigned index = cell;
    return has_bit(ones_[index / side_] | zeros_[index / side_], static_cast<int>(index % side_));
  }
  static bool can_spare(int /*cell*/) { return false; }

  // A number for each line, with a bit for each cell.
  using Lines = std::array<std::uint16_t, 16>;

 private:
  bool sweep();

  Lines ones_ = {};
  Lines zeros_ = {};
  AnswerView answer_;
  unsigned side_;
  Band band_;
};

}  // namespace bookgen::marks::binary
