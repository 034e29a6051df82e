#pragma once

#include "layout/daily/day_setting.hpp"
#include "layout/tiles/puzzle_tile.hpp"

namespace bookgen {

// A grid under its series' title, its number and its band.
TiledPuzzle day_card(const DaySetting& setting, const DayPuzzle& puzzle);

}  // namespace bookgen
