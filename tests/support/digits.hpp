// Puzzles of digits, for tests that look inside them.
#pragma once

#include <string>

#include "engine/digits/puzzle/fingerprint.hpp"
#include "engine/digits/setter/digit_kind.hpp"
#include "engine/formats/notations.hpp"
#include "engine/formats/record.hpp"

namespace bookgen {

inline GradedDigitPuzzle digits_of(const GradedPuzzle& graded) {
  return {digits_of(graded.puzzle), graded.answer, graded.grade};
}

inline DigitPuzzle parse_tatham_id(std::string_view id) {
  return digits_of(read_tatham_id(id));
}

inline Verdict judge(const DigitPuzzle& puzzle) {
  return kind_of(puzzle).judge(as_puzzle(puzzle));
}

inline bool confirm(const GradedDigitPuzzle& made) {
  return kind_of(made.puzzle).confirm(as_puzzle(made));
}

inline std::string record_line(const GradedDigitPuzzle& graded, const Posting& posting = {}) {
  return record_line(as_puzzle(graded), posting);
}

}  // namespace bookgen
