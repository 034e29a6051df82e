#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace bookgen {

// How a language is spelt in a grid.
struct Lexicon {
  struct Letter {
    std::string capital;
    // In running text, of 10,000 letters.
    int frequency = 0;
  };

  // As in "de".
  std::string language;
  std::vector<Letter> letters = {};
  // Of the letters that are not listed.
  bool drops_accents = false;
  // These must not turn up by accident.
  std::vector<std::string> rude = {};
};

struct ListedWord {
  // As it was typed.
  std::string text;
  // Printed in its place; empty for none.
  std::string clue = {};
  // The reader's own number for where it stands, which comes back with a complaint about it.
  std::size_t origin = 0;
};

struct TitledList {
  std::string title;
  std::vector<ListedWord> words = {};
  bool is_for_children = false;
};

// The lists that a section's puzzles are made from.
struct WordSupply {
  // Every word of the user's own is used. A built-in list is one to choose from.
  enum class Source : std::uint8_t { own, named, all_built_in };

  Source source = Source::own;
  std::shared_ptr<const Lexicon> lexicon;
  std::vector<std::shared_ptr<const TitledList>> lists = {};
};

}  // namespace bookgen
