#include "engine/puzzle/puzzle.hpp"

#include "engine/puzzle/family.hpp"

namespace bookgen {

std::string Puzzle::kind() const {
  return std::string(family_->name());
}

Grid Puzzle::grid() const {
  return family_->grid(*this);
}

Fingerprint fingerprint(const Puzzle& puzzle, Likeness likeness) {
  return puzzle.family().fingerprint(puzzle, likeness);
}

std::string puzzle_id(const Puzzle& puzzle) {
  return puzzle_id(fingerprint(puzzle, Likeness::exact));
}

}  // namespace bookgen
