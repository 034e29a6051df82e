#pragma once

#include <optional>
#include <string>

#include "engine/marks/family/marks_kind.hpp"

namespace bookgen::marks {

// Without a size, each band gets its usual one.
class MarksGenerator : public Generator {
 public:
  struct UsualSides {
    int for_kids;
    int otherwise;
  };

  MarksGenerator(const MarksKind& kind, std::optional<Extent> size, UsualSides usual)
      : kind_(kind), size_(size), usual_(usual) {}

  std::string description() const override;
  std::string settings() const override;
  BandRange offer() const override;
  Message advice(Band band) const override;

 protected:
  // The bands that a grid of this size reaches, if it is small enough for each.
  virtual BandRange reach_at(Extent size) const = 0;

  const MarksKind& kind() const { return kind_; }
  Extent size_for(Band band) const;
  // Nothing unless the ladder finishes the puzzle, and grades it in this band.
  std::optional<GradedPuzzle> graded_in(Band band, Puzzle puzzle, Answer answer) const;
  // The same for a ladder that stands at its start.
  std::optional<Grade> grade_in(Band band, Ladder& ladder) const;

 private:
  const MarksKind& kind_;
  std::optional<Extent> size_;
  UsualSides usual_;
};

}  // namespace bookgen::marks
