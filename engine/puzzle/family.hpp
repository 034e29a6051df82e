#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/puzzle/figure.hpp"
#include "engine/puzzle/lessons.hpp"
#include "engine/puzzle/puzzle.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {

class JsonLine;
class JsonValue;
class Phrases;

// What is known of a puzzle that came from outside.
struct Verdict {
  // A note that came with the puzzle is untrue of its answer, and would get into the printed rules.
  struct Slip {
    Refusal why;
    Puzzle corrected;
  };

  Solutions solutions = Solutions::none;
  // With one solution.
  Answer answer = {};
  Grade grade = {};
  // Otherwise: the clash, or a place where two answers differ.
  std::string reason = {};
  std::optional<Slip> slip = {};
};

// All that the farm, the archive, the page and the player can ask about a puzzle. Kinds that are
// solved alike share one implementation, and each kind is an instance of it. Threads may share one.
class Family {
 public:
  virtual ~Family() = default;

  // Of the kind, as a spec and a record have it.
  virtual std::string_view name() const = 0;

  // Checking

  // The first rule that the answer breaks. It shares no code with the generator or the solver.
  virtual Fault fault_in_answer(const Puzzle& puzzle, const Answer& answer) const = 0;
  // Counts the solutions, and grades the puzzle if it has just one.
  virtual Verdict judge(const Puzzle& puzzle) const = 0;
  // Whether a generated puzzle can be shown to have just its answer. Throws std::logic_error where
  // it has anything else.
  [[nodiscard]] virtual bool confirm(const GradedPuzzle& made) const;
  // Records and archives hold these, so a family's method is fixed once it is released.
  virtual Fingerprint fingerprint(const Puzzle& puzzle, Likeness likeness) const = 0;

  // Records

  // Each refuses what is not well formed, so that the other functions need not doubt it.
  virtual Puzzle read(const JsonValue& record) const = 0;
  virtual Answer read_answer(const Puzzle& puzzle, const JsonValue& solution) const = 0;
  // The earliest that a reader would not get wrong.
  virtual int format_for(const Puzzle& puzzle) const = 0;
  virtual void write(const Puzzle& puzzle, JsonLine& line) const = 0;
  virtual void write_answer(const Puzzle& puzzle, const Answer& answer, JsonLine& line) const = 0;

  // Drawing

  virtual Grid grid(const Puzzle& puzzle) const = 0;
  // With as much of the answer as is given.
  virtual Figure figure(const Puzzle& puzzle, AnswerView shown) const = 0;
  // What it is about, to print above it.
  virtual std::string title(const Puzzle& /*puzzle*/) const { return {}; }
  // What its answer spells or shows, to print under that.
  virtual std::string secret(const Puzzle& /*puzzle*/, const Phrases& /*phrases*/) const {
    return {};
  }
  // Its own names for the digits from 1, as a wordoku has.
  virtual std::span<const std::string> symbols(const Puzzle& /*puzzle*/) const { return {}; }
  // Of the numbers that its cells must have room for, without a minus; 0 for none.
  virtual Target largest_target(const Puzzle& /*puzzle*/) const { return 0; }

  // Teaching

  // A sentence or two for each rule, with *emphasis*. They are also true of the example, if one is
  // printed beside them.
  virtual std::vector<std::string> rules(const Subject& subject, const Voice& voice,
                                         Wording wording, const Puzzle* example) const = 0;
  // Always the same one for the same sort of puzzles.
  virtual GradedPuzzle example(const Subject& subject, const Voice& voice, Example size) const = 0;
  virtual Coaching coaching(const Subject& subject, const Voice& voice) const = 0;
  virtual std::vector<SignPicture> sign_pictures(const Subject& /*subject*/,
                                                 const Voice& /*voice*/) const {
    return {};
  }
  // Of the records of one kind.
  virtual std::vector<TableSet> tables(std::span<const Record* const> /*records*/,
                                       const Voice& /*voice*/) const {
    return {};
  }

  // The cells that would spare a beginner the most if they were given, up to so many.
  virtual std::vector<Cell> starters(const GradedPuzzle& /*graded*/, int /*count*/) const {
    return {};
  }
  // The part of the answer that a record's starters give.
  virtual Answer head_start(const Record& /*record*/) const { return {}; }
  // A part of the answer, for a picture of a puzzle that somebody has begun.
  virtual Answer begun(const Record& record, const Voice& voice) const;
  // Pages are planned before there are any hints.
  virtual bool pictures_its_hints() const { return false; }
  virtual Hint hint(const Record& record, const Voice& voice) const = 0;
  virtual std::vector<StepPicture> steps(const Record& record, const Voice& voice) const = 0;
  // The same in running text, and as the members of a JSON object.
  virtual std::vector<std::string> passages(const Record& record, const Voice& voice) const;
  virtual std::string steps_json(const Record& record, const Voice& voice) const;

  // Playing. These are members of an entry, as templates/play/types.d.ts describes them.

  // How it is played, and what makes it solved.
  virtual std::string play_rules(const Record& record, const Voice& voice) const = 0;
  // Its answer, and what its hints need.
  virtual std::string play_help(const Record& record, const Voice& voice,
                                bool with_hints) const = 0;
};

}  // namespace bookgen
