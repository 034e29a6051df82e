// Keeps puzzles that were made before the user's lists were corrected.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "engine/words/stock.hpp"

namespace bookgen::words {

// For each of so many places, an earlier puzzle that hides just its words, under the title and with
// the list that it now has. The other places get a puzzle without an answer.
std::vector<GradedPuzzle> in_their_new_places(std::vector<GradedPuzzle> earlier, const Stock& stock,
                                              const Deal& first, std::size_t count);

// Finds the hand that has at least half of a puzzle's words.
class HandFinder {
 public:
  explicit HandFinder(const Stock& stock);
  std::optional<std::size_t> find(const WordSearch& puzzle) const;

 private:
  const Stock& stock_;
  std::multimap<std::string, std::size_t> hands_with_;
};

}  // namespace bookgen::words
