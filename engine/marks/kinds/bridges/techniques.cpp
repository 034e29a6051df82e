#include "engine/marks/kinds/bridges/bridges.hpp"
#include "engine/marks/solve/counts.hpp"
#include "engine/marks/solve/graph.hpp"

namespace bookgen::marks::bridges {
namespace {

Stacks stacks_at(const Position& position, int island) {
  return Stacks(position.model()[island], position.known(island));
}

void just_enough(Ladder& ladder, int island) {
  ladder.position().learn(island, revise_room(stacks_at(ladder.position(), island)));
}

void at_least_one(Ladder& ladder, int island) {
  ladder.position().learn(island, revise_least(stacks_at(ladder.position(), island)));
}

// Two 1s with a bridge, or two 2s with two, would be cut off from the rest.
void closed_pair(Ladder& ladder, int island) {
  const Model& model = ladder.model();
  Position& position = ladder.position();
  const int number = model[island].total();
  if (number > 2 || model.node_count() == 2) return;
  for (int side = 0; side < 4; ++side) {
    const Mark mark = model.marks_of(island)[side + 4 * (number - 1)];
    if (mark == absent || position[mark] == State::no) continue;
    const int other = model.other_end(mark, island);
    if (model[other].total() != number) continue;
    ladder.cite(island);
    ladder.cite(other);
    return position.require(mark, State::no, island);
  }
}

// Of the islands that are joined so far.
struct Needs {
  int bridges = 0;
  int ways_out = 0;
  Mark last_way_out = absent;
  int last_island = 0;
};

Needs needs_of(const Position& position, const Groups& groups, int group) {
  const Model& model = position.model();
  Needs needs{.last_island = groups.members(group)[0]};
  for (const int island : groups.members(group)) {
    const Mask open = position.open_in(island);
    if (open == 0) continue;
    needs.bridges += stacks_at(position, island).wanted;
    for_each_bit(open & 15U, [&](int side) {
      const Mark mark = model.marks_of(island)[side];
      if (groups.of(model.other_end(mark, island)) == group) return;
      needs = {needs.bridges, needs.ways_out + 1, mark, island};
    });
  }
  return needs;
}

void only_way_out(Ladder& ladder, int /*since*/) {
  Position& position = ladder.position();
  const Groups groups(position, Groups::Joined::already);
  // A reader sees a small group first.
  int smallest = -1;
  for (int group = 0; group < groups.count() && groups.count() > 1; ++group) {
    if ((smallest < 0 || groups.members(group).size() < groups.members(smallest).size()) &&
        needs_of(position, groups, group).ways_out <= 1)
      smallest = group;
  }
  if (smallest < 0) return;
  const Needs needs = needs_of(position, groups, smallest);
  ladder.cite(needs.last_island);
  position.require(needs.last_way_out, State::yes, needs.last_island);
}

// The last bridges that one or two groups need cannot both join them and leave other islands out.
void closed_group(Ladder& ladder, int /*since*/) {
  const Model& model = ladder.model();
  Position& position = ladder.position();
  const Groups groups(position, Groups::Joined::already);
  std::array<int, Groups::most_nodes> wanted;
  for (int group = 0; group < groups.count(); ++group)
    wanted[group] = needs_of(position, groups, group).bridges;
  for (int first = 0; first < model.mark_count(); first += 2) {
    const auto mark = static_cast<Mark>(first);
    const auto second = static_cast<Mark>(first + 1);
    if (position[mark] != State::open && position[second] != State::open) continue;
    const auto [one, other] = model.ends_of(mark);
    const bool joins_two = groups.of(one) != groups.of(other);
    const int more = stacks_at(position, one).wanted;
    const int all = wanted[groups.of(one)] + (joins_two ? wanted[groups.of(other)] : 0);
    const int last = first + (position[mark] == State::yes ? 1 : 0) + more - 1;
    if (groups.count() == (joins_two ? 2 : 1) || more != stacks_at(position, other).wanted ||
        all != 2 * more || last > second || position[static_cast<Mark>(last)] != State::open)
      continue;
    ladder.cite(one);
    ladder.cite(other);
    return position.set(static_cast<Mark>(last), State::no);
  }
}

}  // namespace

Rungs rungs() {
  constexpr Mask islands = at({Place::island});
  static constexpr auto all = std::to_array<Rung>({
      {"just_enough", Band::kids, 0.2, just_enough, islands},
      {"crossing", Band::kids, 0.1, keep_count, at({Place::crossing})},
      {"at_least_one", Band::easy, 0.5, at_least_one, islands},
      {"closed_pair", Band::medium, 3, closed_pair, islands},
      {"only_way_out", Band::hard, 8, only_way_out},
      {"closed_group", Band::hard, 8, closed_group},
      {"look_ahead", Band::expert, 16, nullptr, 0, {5, 7}},
      {"long_look_ahead", Band::expert, 40, nullptr, 0, {6, endless_trial}},
  });
  return all;
}

}  // namespace bookgen::marks::bridges
