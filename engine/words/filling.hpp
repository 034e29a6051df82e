#pragma once

#include <span>
#include <vector>

#include "engine/words/placing.hpp"

namespace bookgen::words {

// Words to look for all at once, by their first two letters.
class WordIndex {
 public:
  // They must outlive it, and have at least two letters each.
  explicit WordIndex(std::vector<const Letters*> words);

  // Where each is in the grid, any of the eight ways. If cells are given, it looks only along the
  // lines that lead to them, and may find one place twice.
  std::vector<Span> find_in(Extent size, const Letters& grid, std::span<const Cell> near) const;

 private:
  static std::size_t bucket_of(LetterId first, LetterId second) {
    return (first % 32) * 32 + second % 32;
  }

  std::vector<const Letters*> words_;
  // Linked lists of words, counted from 1.
  std::array<std::uint16_t, std::size_t{32} * 32> first_in_bucket_{};
  std::vector<std::uint16_t> next_;
  // For each bucket, a bit for each letter that may come next. It spares most walks down a list.
  std::array<std::uint32_t, std::size_t{32} * 32> third_letters_{};
};

// Letters to draw from, each as often as it should come up.
struct Filler {
  std::span<const LetterId> usual;
  // For a cell that has gone wrong, where the usual ones might be too few to put it right.
  std::span<const LetterId> spare;
  // It also hides the first few letters of each word elsewhere.
  bool has_false_starts = false;
  std::span<const LetterId> secret = {};
};

// Fills the cells that the words have left, so that no word is there twice and no rude one at all,
// except within a word of the list. Nothing where the words themselves spell one between them.
std::optional<Letters> fill(Draft& draft, std::span<const Letters* const> words,
                            std::span<const Span> spans, const Filler& filler,
                            const WordIndex& rude, Random& random);

}  // namespace bookgen::words
