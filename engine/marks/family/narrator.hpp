#pragma once

#include <string>
#include <vector>

#include "engine/marks/family/marks_kind.hpp"
#include "engine/text/voice.hpp"

namespace bookgen::marks {

// The steps that solve one puzzle as it was printed, in words and pictures. The record and the
// voice must outlive it.
class Narrator {
 public:
  Narrator(const MarksKind& kind, const Record& record, const Voice& voice);

  const Model& model() const { return model_; }
  const std::vector<Spot>& spots() const { return spots_; }
  const std::vector<Step>& steps() const { return steps_; }
  std::string_view technique(const Step& step) const;
  // The first use of the hardest technique, or for a routine one a later use.
  std::size_t hardest_step() const;

  // "Look at row 3."
  std::string where(const Step& step) const;
  // The idea, without the marks that it gives.
  std::string why(const Step& step) const;
  // "Put a star in row 3, column 5."
  std::string result(const Step& step) const;
  std::string sentence(const Step& step) const;

  // Each has what the step is about lit, and no text. The first has all the marks so far, with the
  // step's own as news. The second has only those that lead to it, so as to give little away.
  StepPicture picture_after(std::size_t index) const;
  StepPicture picture_before(std::size_t index) const;
  // Just what it lights.
  StepPicture lights(const Step& step) const;

 private:
  std::string phrase(std::string_view key, const Phrases::Arguments& arguments = {}) const;
  std::string trial_in_words(const Step& step) const;
  std::string place_name(const Step& step, int constraint) const;
  std::string marks_name(std::span<const Mark> marks, const Step& step) const;
  std::string sides_name(std::span<const Mark> marks, const Step& step) const;
  std::string spans_name(std::span<const Mark> marks) const;
  Answer marks_before(std::size_t index) const;
  std::string cells_name(std::vector<Cell> cells) const;
  bool is_second(Mark mark) const { return mark > 0 && spots_[mark] == spots_[mark - 1]; }
  bool is_trial(const Step& step) const;

  const MarksKind& kind_;
  const GradedPuzzle& graded_;
  const Phrases& say_;
  Model model_;
  std::vector<Spot> spots_;
  std::vector<Step> steps_;
};

// The steps that a reader would write down.
std::vector<Step> steps_of(const MarksKind& kind, const Model& model, const GradedPuzzle& graded);

}  // namespace bookgen::marks
