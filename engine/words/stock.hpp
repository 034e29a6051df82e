// A section's words, spelt for the grid and shared out between its puzzles.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/setter/kind.hpp"
#include "engine/words/spelling.hpp"

namespace bookgen::words {

struct Word {
  // It belongs to the supply.
  const ListedWord* listed = nullptr;
  Letters letters;
  // What follows its clue, as in a crossword: "(2, 5)".
  std::string lengths = {};

  std::string as_printed() const {
    return listed->clue.empty() ? listed->text : listed->clue + lengths;
  }
};

// The words of one puzzle, or a built-in list that they are chosen from.
struct Hand {
  std::string title;
  std::vector<const Word*> words = {};
  bool is_for_children = false;

  int letter_count() const;
};

// How the user's lists are to be split.
struct Sharing {
  std::optional<int> words_per_puzzle;
  // Of puzzles in the section.
  std::optional<int> count;
  // Of a grid whose size is given.
  std::optional<int> cells;
};

// What a grid has room for, of a built-in list.
struct Room {
  int words = 0;
  int letters = 0;
  int longest_word = 0;
};

class Stock {
 public:
  // Reports the words that cannot be used through the knobs.
  Stock(WordSupply supply, const Sharing& sharing, Knobs& knobs);
  Stock(const Stock&) = delete;
  Stock& operator=(const Stock&) = delete;

  bool is_built_in() const { return supply_.source != WordSupply::Source::own; }
  bool is_every_built_in_list() const { return supply_.source == WordSupply::Source::all_built_in; }
  const Lexicon& lexicon() const { return *supply_.lexicon; }
  const std::vector<Hand>& hands() const { return hands_; }
  // Short codes. The first is equal for equal words in equal hands, as they are spelt in the grid.
  // The second is of every hand as it is printed.
  std::string material(const Deal& first, int count) const;
  std::string wording() const;

  const Hand& own_hand_for(const Deal& deal) const {
    return hands_[deal.in_section % hands_.size()];
  }
  // The hand for the puzzle at this place. Nothing where a built-in list has too few words for the
  // room; `shortest` takes those of them that are easiest to fit.
  std::optional<Hand> hand_for(const Deal& deal, Band band, Room room, bool shortest) const;

  LetterTable table;

 private:
  void share_out(const Hand& list, const Sharing& sharing, Knobs& knobs);

  WordSupply supply_;
  std::vector<std::vector<Word>> words_;
  std::vector<Hand> hands_;
};

}  // namespace bookgen::words
