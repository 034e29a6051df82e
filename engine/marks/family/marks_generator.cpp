#include "engine/marks/family/marks_generator.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace bookgen::marks {

std::string MarksGenerator::description() const {
  return size_ ? fmt::format("{}×{} {}", size_->cols, size_->rows, kind_.name())
               : std::string(kind_.name());
}

std::string MarksGenerator::settings() const {
  return size_ ? fmt::format("size {}x{}", size_->cols, size_->rows) : "";
}

BandRange MarksGenerator::offer() const {
  const Extent smallest = size_for(Band::kids);
  const Band lowest = smallest.cell_count() > kind_.most_cells_for_kids() ? Band::easy : Band::kids;
  return {std::max(lowest, reach_at(smallest).lowest), reach_at(size_for(Band::expert)).highest};
}

Message MarksGenerator::advice(Band band) const {
  return band < offer().lowest ? worded("use a smaller size") : worded("use a larger size");
}

Extent MarksGenerator::size_for(Band band) const {
  const int side = band == Band::kids ? usual_.for_kids : usual_.otherwise;
  return size_.value_or(Extent{side, side});
}

std::optional<GradedPuzzle> MarksGenerator::graded_in(Band band, Puzzle puzzle,
                                                      Answer answer) const {
  const Model model = kind_.model(puzzle);
  Ladder ladder(model, kind_.rungs(), answer);
  std::optional<Grade> grade = grade_in(band, ladder);
  if (!grade) return std::nullopt;
  return GradedPuzzle{std::move(puzzle), std::move(answer), std::move(*grade)};
}

std::optional<Grade> MarksGenerator::grade_in(Band band, Ladder& ladder) const {
  if (!ladder.climb(rungs_up_to(kind_.rungs(), band))) return std::nullopt;
  Grade grade = kind_.grade(ladder);
  return grade.band == band ? std::optional(std::move(grade)) : std::nullopt;
}

}  // namespace bookgen::marks
