#pragma once

#include <map>

#include "engine/puzzle/record.hpp"
#include "layout/figures/symbols.hpp"
#include "layout/figures/theme.hpp"
#include "layout/frame/picture.hpp"

namespace bookgen {

// What stands by a puzzle.
struct Captions {
  bool number = false;
  bool difficulty = false;
  bool kind = false;
  bool answer_page = false;
};

inline constexpr Captions captions_in_a_book{true, true, true, true};
inline constexpr Captions captions_in_a_daily{.difficulty = true, .kind = true};

// How a section's keys dress some of its puzzles, without a say in which they are.
struct Trimmings {
  bool lower_case = false;
  // For a figure's marks, by their keys. The puzzles take them in turn, and a null one is none.
  std::map<std::string, std::vector<PicturePtr>> pictures = {};
  bool operator==(const Trimmings&) const = default;
};

// The design decisions of one publication. Threads may share it.
struct Look {
  struct SectionSymbols {
    std::string title;
    // For each kind and count of digits that has any.
    std::map<std::pair<std::string, Digit>, std::shared_ptr<const Symbols>> sets = {};
    // A record does not tell which recipe of a mix made it, but it does tell these.
    struct Trimmed {
      std::string kind;
      Band band;
      Grid grid;
      Trimmings trimmings;
    };
    std::vector<Trimmed> trimmed = {};
  };

  Theme theme;
  Minimums minimums;
  Phrases phrases;
  // For the kids band, and for all that pupils read.
  Phrases child_phrases;
  // Those of its language, which no example may spell.
  std::vector<std::string> rude_words = {};
  bool is_for_pupils = false;
  // Whether the inside may use more than the black plate.
  bool in_colour = false;
  // Dealt by section.
  std::vector<Ink> accents = {};
  // Unless the spec gives them, each template has its own.
  std::optional<Captions> captions = {};
  bool time_box = false;
  // For each section of the spec.
  std::vector<SectionSymbols> symbols = {};
  // Filled as puzzles with letters of their own are met, since records can bring any.
  std::shared_ptr<LetterSets> own_letters = std::make_shared<LetterSets>();

  // Those of its section, or else its own letters. None for digits.
  const Symbols* symbols_for(const Record& record) const;
  // None where it has no such keys.
  const Trimmings* trimmings_for(const Record& record) const;
  bool is_for_a_child(const Record& record) const {
    return is_for_pupils || record.graded.grade.band == Band::kids;
  }
  // Gives heads, marks and tints the accent of this turn. Text, grids and what has a colour already
  // stay as they are.
  void give_accent(std::span<Item> items, int turn) const;
};

}  // namespace bookgen
