#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/setter/stencil.hpp"
#include "engine/words/filling.hpp"
#include "engine/words/stock.hpp"

namespace bookgen::words {

// The cells that a puzzle has.
struct Field {
  Field(Extent its_size, const Stencil* shape);

  Extent size;
  CellSet cells{};
  int cell_count = 0;
};

// Makes a word search of a hand of words.
class Composer {
 public:
  // The table must know the words, and gets the secret's letters. It and the lexicon must outlive
  // the composer.
  Composer(LetterTable& table, const Lexicon& lexicon, const std::string& secret);
  Composer(const Composer&) = delete;
  Composer& operator=(const Composer&) = delete;

  int secret_length() const { return static_cast<int>(secret_letters_.size()); }
  const std::string& secret() const { return secret_; }

  // A few tries, each tighter than the last. What it gives has been solved, and is of the band.
  std::optional<GradedPuzzle> compose(const Family& family, const Hand& hand, const Field& field,
                                      Band band, Random& random) const;

  // With one letter in every cell. It has the hand's list, and no true answer.
  GradedPuzzle stand_in(const Family& family, const Hand& hand, const Field& field,
                        Band band) const;

 private:
  WordSearch written(const Hand& hand, Extent size, const Letters& grid) const;

  const LetterTable& table_;
  const Lexicon& lexicon_;
  std::string secret_;
  Letters secret_letters_;
  std::vector<Letters> rude_words_;
  std::optional<WordIndex> rude_;
};

}  // namespace bookgen::words
