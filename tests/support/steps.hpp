#pragma once

#include <algorithm>

#include "engine/digits/ladder/techniques.hpp"

namespace bookgen {

// What the technique finds anywhere on the board.
inline std::vector<Step> steps_at(Position& position, Technique technique) {
  GroupSet all;
  all.fill(position.model().group_end());
  std::vector<Step> steps;
  find_steps({technique, position, all, steps});
  return steps;
}

// Whether one of the steps found, in this position, yields all that the told one claims.
inline bool yields(const std::vector<Step>& found, const Step& told, const Position& position) {
  return std::ranges::any_of(found, [&](const Step& step) {
    if (told.place) return step.place == told.place;
    return std::ranges::all_of(told.remove, [&](Removal claimed) {
      DigitSet left = claimed.digits & position.candidates[claimed.cell];
      for (const Removal each : step.remove)
        left -= each.cell == claimed.cell ? each.digits : DigitSet{};
      return left.empty();
    });
  });
}

}  // namespace bookgen
