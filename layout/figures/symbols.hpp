#pragma once

#include <map>
#include <mutex>

#include "engine/puzzle/digits.hpp"
#include "engine/text/phrases.hpp"
#include "layout/frame/frame.hpp"
#include "layout/text/rich_text.hpp"

namespace bookgen {

// What stands for the digits in puzzles of one size. Each list starts with that of 1.
struct Symbols {
  static Symbols letters(std::vector<std::string> letters, const Phrases& phrases);
  static Symbols shapes(int count, bool in_colour, Length least_line, const Phrases& phrases);
  static Symbols pictures(const std::vector<PicturePtr>& pictures, bool in_colour,
                          const Phrases& phrases);

  // In sentences. Where there are drawings, each takes the place of its label in print.
  std::vector<std::string> labels;
  // As a given, and as a solver would fill it in. None for letters.
  std::vector<Sketch> given;
  std::vector<Sketch> found;
  // As a given on a cover, which has colour whatever the pages have.
  std::vector<Sketch> bright;
  // Those that speak of symbols where the usual ones say numbers.
  Phrases phrases;
  // They come with a puzzle, so the next one may have others.
  bool are_a_puzzles_own = false;
};

// One Symbols for each set of letters that puzzles bring, which stays where it is. Threads may
// share it.
class LetterSets {
 public:
  const Symbols& of(const std::vector<std::string>& letters, const Phrases& phrases);

 private:
  std::mutex mutex_;
  std::map<std::vector<std::string>, Symbols> sets_;
};

inline bool has_drawings(const Symbols* symbols) {
  return symbols != nullptr && !symbols->given.empty();
}
// The digit itself where there are no symbols.
std::string label_of(const Symbols* symbols, Digit digit);
RichText with_drawings(const Symbols* symbols, RichText text);

}  // namespace bookgen
