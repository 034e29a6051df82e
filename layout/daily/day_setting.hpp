#pragma once

#include "layout/daily/daily.hpp"
#include "layout/tiles/tile.hpp"

namespace bookgen {

// What the parts of one day share.
struct DaySetting : TileSetting {
  const DailyDesign& design;
  const DayContent& day;

  const Record& measured(const DayPuzzle& puzzle) const {
    return is_usual ? puzzle.usual : puzzle.record;
  }
  // With a puzzle's number, where it has one, as many figures wide as on most days.
  std::string number_of(const Posting& posting) const;
  Length width_for_number(const Posting& posting, const TextStyle& style) const;
};

}  // namespace bookgen
