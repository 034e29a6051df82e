#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "engine/marks/ladder/ladder.hpp"
#include "engine/setter/kind.hpp"
#include "engine/text/phrases.hpp"

namespace bookgen::marks {

// Where a mark is drawn: in the middle of a cell, or from one dot or island to another.
struct Spot {
  GridPoint from;
  GridPoint to;

  bool is_cell() const { return from == to; }
  bool joins_dots() const { return from.x == std::floor(from.x); }
  GridPoint middle() const { return (from + to) * 0.5; }
  bool operator==(const Spot&) const = default;
};

// Of a point on its top or left side too. One on the grid's far edge belongs to the last cell.
inline Cell cell_with(GridPoint point, Extent grid) {
  return {std::min(static_cast<int>(point.y), grid.rows - 1),
          std::min(static_cast<int>(point.x), grid.cols - 1)};
}

// What the kinds of this family share. A kind adds its records, its figure, its own check of an
// answer, and what is declared here. verdict.cpp and lessons.cpp have the rest.
class MarksKind : public Kind {
 public:
  // The puzzle must outlive it.
  virtual Model model(const Puzzle& puzzle) const = 0;
  // Easiest first.
  virtual Rungs rungs() const = 0;
  // For each mark. Unless a kind says otherwise, they are its cells. Two in a row may share one.
  virtual std::vector<Spot> spots(const Puzzle& puzzle) const;
  // A larger grid is too much for a child, however simple its steps.
  virtual int most_cells_for_kids() const = 0;
  // Of a ladder that has finished.
  virtual Grade grade(const Ladder& ladder) const;
  // Makes small puzzles with the same rules as these.
  virtual std::unique_ptr<Generator> example_generator(const Subject& subject,
                                                       Example size) const = 0;
  // What its rules depend on, for their phrases.
  virtual Phrases::Arguments facts(const Subject& /*subject*/) const { return {}; }

  // With the marks that its starters give.
  Model model_as_printed(const Record& record) const;

  Verdict judge(const Puzzle& puzzle) const final;
  bool confirm(const GradedPuzzle& made) const final;

  int format_for(const Puzzle& /*puzzle*/) const final { return 3; }
  // These two are for marks that are cells.
  Answer read_answer(const Puzzle& puzzle, const JsonValue& solution) const override;
  void write_answer(const Puzzle& puzzle, const Answer& answer, JsonLine& line) const override;

  std::vector<std::string> rules(const Subject& subject, const Voice& voice, Wording wording,
                                 const Puzzle* example) const final;
  GradedPuzzle example(const Subject& subject, const Voice& voice, Example size) const final;
  Coaching coaching(const Subject& subject, const Voice& voice) const final;
  std::vector<Cell> starters(const GradedPuzzle& graded, int count) const final;
  Answer head_start(const Record& record) const final;
  Answer begun(const Record& record, const Voice& voice) const final;
  bool pictures_its_hints() const final { return true; }
  Hint hint(const Record& record, const Voice& voice) const final;
  std::vector<StepPicture> steps(const Record& record, const Voice& voice) const final;
  std::vector<std::string> passages(const Record& record, const Voice& voice) const final;
  std::string steps_json(const Record& record, const Voice& voice) const final;

  std::string play_rules(const Record& record, const Voice& voice) const final;
  std::string play_help(const Record& record, const Voice& voice, bool with_hints) const final;

 protected:
  // For a figure: this shape for each mark that is there. A part of an answer has crosses too.
  std::vector<Figure::Token> tokens(const Puzzle& puzzle, AnswerView shown,
                                    Figure::Token::Shape shape) const;
};

// In a step's picture, this is added to the states that the step has made.
inline constexpr std::uint8_t news_flag = 4;

// Whether an answer settles so many marks.
bool is_complete(AnswerView answer, int marks);

}  // namespace bookgen::marks
