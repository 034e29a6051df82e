#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/puzzle/random.hpp"
#include "engine/words/spelling.hpp"

namespace bookgen::words {

// A bit for each cell: bit c of entry r is row r, column c.
using CellSet = std::array<std::uint32_t, most_side>;

inline bool has(const CellSet& cells, Cell cell) {
  return ((cells[cell.row] >> cell.col) & 1U) != 0;
}

// A grid while its words go in.
class Draft {
 public:
  struct Wishes {
    bool may_cross = false;
    // It then takes a place with a crossing if there is one.
    bool wants_to_cross = false;
    // It takes the most crossings, and then lies close to other words, to leave the most room.
    bool is_tight = false;
    // A cell to cover if it can.
    std::optional<Cell> aim = {};
  };
  struct Place {
    Cell first;
    Way way = Way::right;
    // Higher is better, by the wishes.
    int merit = 0;
  };

  // `letters` is one more than the highest number of a letter.
  Draft(Extent size, const CellSet& shape, std::size_t letters);

  // One at random among the best. A word never shares a cell with one on its own line.
  std::optional<Place> find_place(std::span<const LetterId> word, Way way, const Wishes& wishes,
                                  Random& random) const;
  void put(std::span<const LetterId> word, Place place);
  // No word can cross this one.
  void put(LetterId letter, Cell cell);

  Extent size() const { return size_; }
  const CellSet& empty_cells() const { return empty_; }
  // By Extent::index, with 0 where there is none yet.
  const Letters& letters() const { return letters_; }

 private:
  // Of the first cells where a word fits: all, then those with at least one, two and three merits.
  using Starts = std::array<CellSet, 4>;

  Starts starts_for(std::span<const LetterId> word, Way way, const Wishes& wishes) const;
  int contact_of(int length, Cell first, Way way) const;

  Extent size_;
  CellSet empty_;
  std::vector<CellSet> with_letter_;
  // The cells of words that run across, down, and on each diagonal.
  std::array<CellSet, 4> on_line_{};
  Letters letters_;
};

// Among so many empty cells from the top, the last of the first three in a row. Three letters of a
// secret would give it away there.
std::optional<Cell> end_of_first_run(const Draft& draft, int cells);

// A way for each of so many words, in the band's proportions, with at least one that only it and
// higher bands have.
std::vector<Way> deal_ways(Band band, int words, Random& random);

// Gives the places in the order of the words, or nothing where one found no room. The first
// `secret_length` cells that stay empty are kept apart, so that they cannot be read at a glance.
std::optional<std::vector<Span>> place_words(Draft& draft, std::span<const Letters* const> words,
                                             Band band, bool is_tight, int secret_length,
                                             Random& random);

}  // namespace bookgen::words
