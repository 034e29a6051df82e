#include <algorithm>

#include <fmt/format.h>

#include "engine/marks/family/marks_generator.hpp"
#include "engine/marks/kinds/star_battle/regions.hpp"

namespace bookgen::marks::star_battle {
namespace {

// How far the ladder gets with one set of regions.
struct Attempt {
  Attempt(const RegionMap& map, int stars, const Answer& answer, Band band) {
    const Model model = model_of(map.numbers(), stars);
    Ladder ladder(model, rungs(), answer);
    ladder.climb(rungs_up_to(rungs(), band));
    for (int i = 0; i < model.mark_count(); ++i)
      open.add(place_of(model.grid().cell(i)),
               ladder.position()[static_cast<Mark>(i)] == State::open);
    if (open.empty()) grade = kind().grade(ladder);
  }

  // Once it is solved, it has only to become hard enough. A small step back gets it out of a
  // corner.
  bool is_worse_than(const Attempt& other) const {
    return other.open.empty() ? grade.score < other.grade.score * 0.97
                              : open.size() > other.open.size() + 1;
  }

  Area open;
  Grade grade;
};

// Of two moves, the one from the region that is nearer to giving something away. Open cells come up
// more often, but the others must move too, to bring open ones to a border.
std::optional<RegionMap::Move> next_move(const RegionMap& map, const Area& open, Random& random) {
  const int side = map.numbers().size.rows;
  const auto open_beside = [&](Cell cell) { return (map.area(map.numbers()[cell]) & open).size(); };
  std::optional<RegionMap::Move> best;
  for (int tries = 0, found = 0; tries < 200 && found < 2; ++tries) {
    const Cell cell = open.empty() || random.percent(55)
                          ? Cell{random.below(side), random.below(side)}
                          : cell_at(open.nth(random.below(open.size())));
    const std::optional<RegionMap::Move> move = map.move_at(cell, random);
    if (!move) continue;
    ++found;
    if (!best || open_beside(cell) < open_beside(best->cell)) best = move;
  }
  return best;
}

class StarBattleGenerator final : public MarksGenerator {
 public:
  StarBattleGenerator(std::optional<int> side, std::optional<int> stars)
      : MarksGenerator(star_battle::kind(),
                       side ? std::optional(Extent{*side, *side}) : std::nullopt,
                       usual_sides(stars)),
        stars_(stars) {}

  std::string settings() const override {
    return MarksGenerator::settings() + (stars_ ? fmt::format(" stars {}", *stars_) : "");
  }

  GradedPuzzle stand_in_at(Band band) const override {
    const int side = size_for(band).rows;
    for (Random random(Seed{});;) {
      const Answer answer = scatter_stars(side, stars_at(side), random);
      if (answer.empty()) continue;
      if (const auto map = RegionMap::round_stars(answer, side, stars_at(side), false, random))
        return {as_puzzle(map->numbers(), stars_at(side)), answer, {band, 0, {}}};
    }
  }

  std::optional<GradedPuzzle> try_once(const Turn& /*turn*/, Band band,
                                       Random& random) const override {
    const int side = size_for(band).rows;
    const int stars = stars_at(side);
    const Answer answer = scatter_stars(side, stars, random);
    if (answer.empty()) return std::nullopt;
    std::optional<RegionMap> map =
        RegionMap::round_stars(answer, side, stars, band > Band::easy, random);
    if (!map) return std::nullopt;
    // The expert's techniques are dear where the ladder is stuck, so a hard puzzle is found first.
    Band reach = std::min(band, Band::hard);
    Attempt best(*map, stars, answer, reach);
    int least_open = best.open.size();
    for (int idle = 0, moves = 0; !best.open.empty() || best.grade.band != band; ++idle, ++moves) {
      const std::optional<RegionMap::Move> move = next_move(*map, best.open, random);
      if (!move || idle > side * side / 2 || moves > side * side * 20) return std::nullopt;
      const RegionMap::Move back = map->make(*move);
      if (best.open.empty()) reach = band;
      Attempt next(*map, stars, answer, reach);
      if (next.is_worse_than(best)) {
        map->make(back);
        continue;
      }
      if (next.open.size() < least_open || next.grade.score > best.grade.score * 1.03) idle = 0;
      least_open = std::min(least_open, next.open.size());
      best = std::move(next);
    }
    // Its regions are numbered afresh, which changes the order of the ladder's steps.
    return graded_in(band, as_puzzle(map->numbers(), stars), answer);
  }

 private:
  static UsualSides usual_sides(std::optional<int> stars) {
    const int side = std::array{8, 10, 14}[stars.value_or(2) - 1];
    return {stars.value_or(1) == 1 ? 5 : side, side};
  }

  int stars_at(int side) const { return stars_.value_or(usual_stars(side)); }

  BandRange reach_at(Extent size) const override {
    // In five rows, no band of three lines says more than the other two.
    return {Band::kids, size.rows == 5 ? Band::medium : Band::expert};
  }

  std::optional<int> stars_;
};

}  // namespace

std::unique_ptr<Generator> make_generator(std::optional<int> side, std::optional<int> stars) {
  return std::make_unique<StarBattleGenerator>(side, stars);
}

}  // namespace bookgen::marks::star_battle
