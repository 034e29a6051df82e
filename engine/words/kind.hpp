#pragma once

#include "engine/setter/kind.hpp"
#include "engine/words/word_search.hpp"

namespace bookgen::words {

// kind.cpp has what the farm and the archive ask, and lessons.cpp what a reader is told.
class WordSearchKind final : public Kind {
 public:
  std::span<const std::string_view> names() const override;
  std::span<const Key> keys() const override;
  bool fills_a_page() const override { return true; }
  std::unique_ptr<Generator> configure(Knobs& knobs) const override;

  Fault fault_in_answer(const Puzzle& puzzle, const Answer& answer) const override;
  Verdict judge(const Puzzle& puzzle) const override;
  Fingerprint fingerprint(const Puzzle& puzzle, Likeness likeness) const override;

  Puzzle read(const JsonValue& record) const override;
  Answer read_answer(const Puzzle& puzzle, const JsonValue& solution) const override;
  int format_for(const Puzzle& /*puzzle*/) const override { return 3; }
  void write(const Puzzle& puzzle, JsonLine& line) const override;
  void write_answer(const Puzzle& puzzle, const Answer& answer, JsonLine& line) const override;

  std::string secret(const Puzzle& puzzle, const Phrases& phrases) const override;
  Grid grid(const Puzzle& puzzle) const override;
  Figure figure(const Puzzle& puzzle, AnswerView shown) const override;
  std::string title(const Puzzle& puzzle) const override { return puzzle.as<WordSearch>().theme; }

  std::vector<std::string> rules(const Subject& subject, const Voice& voice, Wording wording,
                                 const Puzzle* example) const override;
  GradedPuzzle example(const Subject& subject, const Voice& voice, Example size) const override;
  Coaching coaching(const Subject& subject, const Voice& voice) const override;
  std::vector<Cell> starters(const GradedPuzzle& graded, int count) const override;
  Answer head_start(const Record& record) const override;
  Hint hint(const Record& record, const Voice& voice) const override;
  std::vector<StepPicture> steps(const Record& record, const Voice& voice) const override;

  std::string play_rules(const Record& record, const Voice& voice) const override;
  std::string play_help(const Record& record, const Voice& voice, bool with_hints) const override;
};

const Kind& kind();

}  // namespace bookgen::words
