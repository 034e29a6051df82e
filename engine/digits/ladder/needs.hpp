#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/digits/ladder/position.hpp"

namespace bookgen {

// What each step of a walkthrough rests on. Steps are named by their indices, and lists of them
// rise. A step's needs are worked out when first asked for, since most callers want few.
class Needs {
 public:
  // The model and the steps must outlive it.
  Needs(const Model& model, std::span<const Step> steps);

  // Earlier steps such that with only their digits and eliminations added to the starting grid,
  // this one can be seen. None of them can be left out.
  const std::vector<int>& of(int step);
  // With theirs in turn, so that each can be seen after those before it.
  std::vector<int> all_of(int step);
  // For one who has all the earlier digits: the eliminations with which this step can be seen in
  // the very cells that it names.
  std::vector<int> eliminations_for(int step);

 private:
  std::vector<int> touching(int step) const;
  // What the step's technique finds in its subject, once the earlier steps are taken.
  const std::vector<Step>& found_after(const Position& start, const std::vector<int>& earlier,
                                       const Step& step);
  bool shows_after(const std::vector<int>& earlier, const Step& step);

  const Model& model_;
  std::span<const Step> steps_;
  // For each step, the cells whose candidates it changed, or that it filled.
  std::vector<std::vector<CellIndex>> changed_;
  std::vector<std::optional<std::vector<int>>> known_;
  Position start_;
  Position trial_;
  std::vector<Step> found_;
};

}  // namespace bookgen
