#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "engine/digits/ladder/ladder.hpp"
#include "engine/digits/ladder/screen.hpp"
#include "engine/digits/puzzle/kind_in_use.hpp"
#include "engine/digits/solve/search.hpp"
#include "engine/setter/kind.hpp"

namespace bookgen {

// One thread's solvers, kept between puzzles for the sake of their memory and tables.
struct Workbench {
  Model model;
  Screen screen;
  Ladder ladder;
  Search search;

  static Workbench& of_this_thread();
};

class DigitGenerator : public Generator {
 public:
  // It has the real puzzles' board and sorts of clue.
  virtual DigitPuzzle stand_in() const = 0;
  // Whether puzzles in one publication should also differ in the pattern of their cells.
  virtual bool varies_layout() const { return false; }

  virtual std::optional<GradedDigitPuzzle> attempt(Band band, Random& random,
                                                   Workbench& bench) const = 0;
  // The same, for generators that spread something over the puzzles of a sheet or section.
  virtual std::optional<GradedDigitPuzzle> attempt_in(Turn /*turn*/, Band band, Random& random,
                                                      Workbench& bench) const {
    return attempt(band, random, bench);
  }

  GradedPuzzle stand_in_at(Band band) const final;
  std::optional<Fingerprint> layout_of(const Puzzle& puzzle) const final;
  std::optional<GradedPuzzle> try_once(const Turn& turn, Band band, Random& random) const final;
};

// A kind whose cells are filled with digits. It supplies the first few functions, and
// engine/digits/family has the rest for all such kinds.
class DigitKind : public Kind {
 public:
  virtual ClueKeys clue_keys() const = 0;
  virtual Syllabus syllabus() const = 0;
  // Its lowest band shows the rules of puzzles such as these.
  virtual std::unique_ptr<DigitGenerator> example_generator(const KindInUse& use,
                                                            Example size) const = 0;
  // After the bench's ladder has filled the grid.
  Grade grade(const DigitPuzzle& puzzle, const Workbench& bench) const;

  Fault fault_in_answer(const Puzzle& puzzle, const Answer& answer) const final;
  Verdict judge(const Puzzle& puzzle) const final;
  bool confirm(const GradedPuzzle& made) const final;
  Fingerprint fingerprint(const Puzzle& puzzle, Likeness likeness) const final;

  Puzzle read(const JsonValue& record) const final;
  Answer read_answer(const Puzzle& puzzle, const JsonValue& solution) const final;
  int format_for(const Puzzle& puzzle) const final;
  void write(const Puzzle& puzzle, JsonLine& line) const final;
  void write_answer(const Puzzle& puzzle, const Answer& answer, JsonLine& line) const final;
  void claim(PuzzleText& read) const final;

  Grid grid(const Puzzle& puzzle) const final;
  Figure figure(const Puzzle& puzzle, AnswerView shown) const final;
  std::span<const std::string> symbols(const Puzzle& puzzle) const final;
  Target largest_target(const Puzzle& puzzle) const final;

  std::vector<std::string> rules(const Subject& subject, const Voice& voice, Wording wording,
                                 const Puzzle* example) const final;
  GradedPuzzle example(const Subject& subject, const Voice& voice, Example size) const final;
  Coaching coaching(const Subject& subject, const Voice& voice) const final;
  std::vector<SignPicture> sign_pictures(const Subject& subject, const Voice& voice) const final;
  std::vector<TableSet> tables(std::span<const Record* const> records,
                               const Voice& voice) const final;
  std::vector<Cell> starters(const GradedPuzzle& graded, int count) const final;
  Answer head_start(const Record& record) const final;
  Hint hint(const Record& record, const Voice& voice) const final;
  std::vector<StepPicture> steps(const Record& record, const Voice& voice) const final;
  std::vector<std::string> passages(const Record& record, const Voice& voice) const final;
  std::string steps_json(const Record& record, const Voice& voice) const final;

  std::string play_rules(const Record& record, const Voice& voice) const final;
  std::string play_help(const Record& record, const Voice& voice, bool with_hints) const final;

 private:
  // Unless the kind knows better: by the effort of deduction, and by the hardest technique.
  virtual double score(const DigitPuzzle& puzzle, const Workbench& bench) const;
  virtual Band band(const DigitPuzzle& puzzle, const Workbench& bench, double score) const;
};

// engine/digits/family lists them.
std::span<const DigitKind* const> digit_kinds();
// By its own name; null for an unknown one.
const DigitKind* find_digit_kind(std::string_view name);
// "calcudoku, sudoku, kakuro"
std::string list_digit_kinds();
// Refuses a puzzle of an unknown kind.
const DigitKind& kind_of(const DigitPuzzle& puzzle);

// To and from the form that the rest of the program knows.
Puzzle as_puzzle(DigitPuzzle puzzle);
GradedPuzzle as_puzzle(GradedDigitPuzzle graded);
inline const DigitPuzzle& digits_of(const Puzzle& puzzle) {
  return puzzle.as<DigitPuzzle>();
}
KindInUse use_in(const Subject& subject);

}  // namespace bookgen
