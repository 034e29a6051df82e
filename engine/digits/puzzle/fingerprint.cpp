#include "engine/digits/puzzle/fingerprint.hpp"

#include <algorithm>
#include <array>

#include "engine/digits/puzzle/clue_hash.hpp"

namespace bookgen {
namespace {

ClueHash hash_in_view(const DigitPuzzle& puzzle, unsigned view) {
  ClueHash hash{puzzle.board, view};
  visit_clues(puzzle, [&](const auto& clue) { clue.add_to(hash); });
  return hash;
}

std::uint64_t hash_clues(const DigitPuzzle& puzzle, unsigned view, Likeness likeness) {
  ClueHash hash = hash_in_view(puzzle, view);
  const Alphabet& alphabet = puzzle.board.alphabet;
  for (Digit digit = 1; !alphabet.is_plain() && digit <= alphabet.size(); ++digit)
    hash.sum += scramble(scramble(alphabet.value(digit)) + 11);
  const bool relabel = likeness == Likeness::symmetric && hash.digits_are_names;
  for (Digit digit = 1; digit <= max_digit; ++digit) {
    if (hash.givens[digit] != 0)
      hash.sum += scramble(hash.givens[digit] + 16 + (relabel ? 0 : digit));
  }
  return hash.sum;
}

template <class Hash>
Fingerprint least_of(unsigned views, Hash hash) {
  std::uint64_t least = hash(0);
  for (unsigned view = 1; view < views; ++view) least = std::min(least, hash(view));
  return Fingerprint{least};
}

}  // namespace

Fingerprint fingerprint(const DigitPuzzle& puzzle, Likeness likeness) {
  if (likeness == Likeness::exact) return Fingerprint{hash_clues(puzzle, 0, likeness)};
  const unsigned views =
      ClueHash::turns_and_flips * (hash_in_view(puzzle, 0).has_complement ? 2 : 1);
  return least_of(views, [&](unsigned view) { return hash_clues(puzzle, view, likeness); });
}

Fingerprint layout_fingerprint(const DigitPuzzle& puzzle) {
  return least_of(ClueHash::turns_and_flips,
                  [&](unsigned view) { return hash_in_view(puzzle, view).layout; });
}

std::string puzzle_id(const DigitPuzzle& puzzle) {
  return puzzle_id(fingerprint(puzzle, Likeness::exact));
}

}  // namespace bookgen
