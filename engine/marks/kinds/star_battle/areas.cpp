#include "engine/marks/kinds/star_battle/areas.hpp"

#include <vector>

#include "engine/puzzle/random.hpp"

namespace bookgen::marks::star_battle {
namespace {

// Some stars, and the cells that they touch.
struct Way {
  void add(int place) {
    stars.add(place);
    touched |= touching(place);
  }

  Area stars;
  Area touched;
};

// Adds so many stars to the way, from these cells.
bool find_way(Area left, int stars, Way& way) {
  if (stars == 0) return true;
  while (!left.empty()) {
    const int place = left.first();
    left.remove(place);
    if (!find_way(left - touching(place), stars - 1, way)) continue;
    way.add(place);
    return true;
  }
  return false;
}

// One way leaves a few cells that all ways may agree on. For each, it looks for a way that differs.
Squeeze compare_ways(const Area& area, int stars) {
  Squeeze common{true, area, ~Area()};
  const auto compare = [&](const Area& cells, int wanted, Way way) {
    if (!find_way(cells, wanted, way)) return false;
    common.stars = common.stars & way.stars;
    common.blanks = common.blanks & ((area | way.touched) - way.stars);
    return true;
  };
  if (!compare(area, stars, {})) return {};
  for (Area doubtful = common.stars | common.blanks; !doubtful.empty();
       doubtful = doubtful & (common.stars | common.blanks)) {
    const int place = doubtful.first();
    doubtful.remove(place);
    Area rest = common.stars.has(place) ? area : area - touching(place);
    rest.remove(place);
    Way way;
    const bool has_a_star = area.has(place) && !common.stars.has(place);
    if (has_a_star) way.add(place);
    compare(rest, stars - (has_a_star ? 1 : 0), way);
  }
  return common;
}

}  // namespace

// The generator solves nearly the same puzzle hundreds of times, so most areas have been met
// before.
Squeeze squeeze(const Area& area, int stars, const Area& open) {
  if (stars <= 0) return {stars == 0, {}, area};
  struct Met {
    Area area;
    int stars = 0;
    Squeeze found;
  };
  thread_local std::vector<Met> lately(512);
  Met& met = lately[scramble(area.hash() + stars) % lately.size()];
  if (met.stars != stars || !(met.area ^ area).empty())
    met = {area, stars, compare_ways(area, stars)};
  return {met.found.is_possible, met.found.stars, met.found.blanks & open};
}

int room_in(const Area& area, int most) {
  int room = 0;
  while (room < most && (room == 0 ? !area.empty() : squeeze(area, room + 1, {}).is_possible))
    ++room;
  return room;
}

}  // namespace bookgen::marks::star_battle
