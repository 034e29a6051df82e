#include "engine/words/composer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/text/letters.hpp"
#include "engine/text/words.hpp"
#include "engine/words/solver.hpp"

namespace bookgen::words {
namespace {

// How often each letter should come up, of about 1,000. A letter that the language lacks comes as
// often as it does in the puzzle's words, or it would give them away. So does a whole other
// alphabet.
std::vector<int> letter_weights(const LetterTable& table, const Lexicon& lexicon,
                                const Letters& of_words) {
  std::vector<std::size_t> counts(table.size());
  std::size_t foreign = 0;
  for (const LetterId letter : of_words) {
    ++counts[letter];
    foreign += letter > lexicon.letters.size() ? 1 : 0;
  }
  std::vector<int> weights(table.size());
  for (std::size_t letter = 1; letter < table.size(); ++letter) {
    if (letter <= lexicon.letters.size() && foreign * 2 <= of_words.size()) {
      weights[letter] = 1 + lexicon.letters[letter - 1].frequency / 10;
    } else if (counts[letter] > 0) {
      weights[letter] = 1 + static_cast<int>(counts[letter] * 1000 / of_words.size());
    }
  }
  return weights;
}

}  // namespace

Field::Field(Extent its_size, const Stencil* shape) : size(its_size) {
  for (const Cell cell : rectangle_of_cells({}, size.rows, size.cols)) {
    if (shape != nullptr &&
        !shape->covers(GridPoint::centre_of(cell), {1.0 * size.cols, 1.0 * size.rows}))
      continue;
    cells[cell.row] |= 1U << cell.col;
    ++cell_count;
  }
}

Composer::Composer(LetterTable& table, const Lexicon& lexicon, const std::string& secret)
    : table_(table), lexicon_(lexicon) {
  for (const std::string_view part : words_between(secret, " \n")) {
    const Letters letters = table.add(spelt(part, lexicon));
    if (letters.empty()) continue;
    secret_.append(secret_.empty() ? "" : " ").append(table.text_of(letters));
    secret_letters_.insert(secret_letters_.end(), letters.begin(), letters.end());
  }
  for (const std::string& word : lexicon.rude) {
    Letters letters = table.find(spelt(word, lexicon));
    if (!letters.empty()) rude_words_.push_back(std::move(letters));
  }
  std::vector<const Letters*> rude;
  rude.reserve(rude_words_.size());
  for (const Letters& word : rude_words_) rude.push_back(&word);
  rude_.emplace(std::move(rude));
}

WordSearch Composer::written(const Hand& hand, Extent size, const Letters& grid) const {
  WordSearch puzzle{.size = size, .theme = hand.title, .secret = secret_};
  for (const Word* word : hand.words) {
    puzzle.words.push_back(table_.text_of(word->letters));
    puzzle.list.push_back(word->as_printed());
    puzzle.lists_clues = puzzle.lists_clues || !word->listed->clue.empty();
  }
  // Such a script gets the mirror image, so that its easy ways are still the easy ones.
  const bool leftwards = is_read_leftwards(puzzle.words.front());
  Letters own_ids(table_.size());
  puzzle.cells.reserve(grid.size());
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) {
      const LetterId letter = grid[size.index({row, leftwards ? size.cols - 1 - col : col})];
      if (letter != 0 && own_ids[letter] == 0) {
        own_ids[letter] = static_cast<LetterId>(puzzle.letters.size());
        puzzle.letters.push_back(table_[letter]);
      }
      puzzle.cells.push_back(own_ids[letter]);
    }
  }
  return puzzle;
}

std::optional<GradedPuzzle> Composer::compose(const Family& family, const Hand& hand,
                                              const Field& field, Band band, Random& random) const {
  std::vector<const Letters*> words;
  Letters own_letters;
  for (const Word* word : hand.words) {
    words.push_back(&word->letters);
    own_letters.insert(own_letters.end(), word->letters.begin(), word->letters.end());
  }
  // Each letter once, and each as often as it is used.
  Letters alphabet;
  Letters usage;
  const std::vector<int> weights = letter_weights(table_, lexicon_, own_letters);
  for (std::size_t letter = 1; letter < weights.size(); ++letter) {
    if (weights[letter] > 0) alphabet.push_back(static_cast<LetterId>(letter));
    usage.insert(usage.end(), weights[letter], static_cast<LetterId>(letter));
  }
  const Filler filler{.usual = band == Band::kids   ? alphabet
                               : band >= Band::hard ? own_letters
                                                    : usage,
                      .spare = alphabet,
                      .has_false_starts = band == Band::expert,
                      .secret = secret_letters_};
  // Words that lie loose are spread the most evenly, so they get their chance where there is room.
  const int percent_full = 100 * static_cast<int>(own_letters.size()) / field.cell_count;
  const int loose_tries = percent_full <= (band >= Band::medium ? 72 : 66) ? 24 : 0;
  const int tries = loose_tries + 8;
  // A few words cannot always break up a long secret, so that is asked only of some extra tries.
  const int choosy_tries = secret_.empty() || loose_tries == 0 ? 0 : 40;
  for (int attempt = -choosy_tries; attempt < tries; ++attempt) {
    Draft draft(field.size, field.cells, table_.size());
    const auto spans =
        place_words(draft, words, band, attempt >= loose_tries, secret_length(), random);
    if (attempt < 0 && end_of_first_run(draft, secret_length())) continue;
    const auto grid = spans ? fill(draft, words, *spans, filler, *rude_, random) : std::nullopt;
    if (!grid) continue;
    WordSearch puzzle = written(hand, field.size, *grid);
    Verdict verdict = solve(puzzle);
    if (verdict.solutions != Solutions::one || verdict.slip)
      throw std::logic_error("a generated word search is unsound: " + verdict.reason);
    if (verdict.grade.band == band)
      return GradedPuzzle{
          {family, std::move(puzzle)}, std::move(verdict.answer), std::move(verdict.grade)};
  }
  return std::nullopt;
}

GradedPuzzle Composer::stand_in(const Family& family, const Hand& hand, const Field& field,
                                Band band) const {
  Letters grid;
  for (const Cell cell : rectangle_of_cells({}, field.size.rows, field.size.cols))
    grid.push_back(has(field.cells, cell) ? hand.words[0]->letters[0] : 0);
  return {{family, written(hand, field.size, grid)}, Answer(hand.words.size() * 4), {band, 0, {}}};
}

}  // namespace bookgen::words
