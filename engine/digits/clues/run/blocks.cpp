// In a nearly closed area of a kakuro, every cell counts once in the across clues and once in the
// down clues, but for the one or two that stick out. So the difference of the two totals is theirs.
//
// With runs as nodes and open cells as edges, such an area is one side of a cut of one or two
// edges. Give each edge outside a spanning tree a random mark, and each edge of the tree the XOR of
// the marks whose cycles use it. Then a bridge has no mark, and two edges that cut have the same
// one.
#include <algorithm>

#include "engine/digits/ladder/techniques.hpp"
#include "engine/puzzle/random.hpp"

namespace bookgen {
namespace {

// With the cells that stick out. Nobody adds up more by eye.
constexpr std::size_t largest_block = 14;

class Blocks {
 public:
  explicit Blocks(const Scan& scan)
      : scan_(scan),
        model_(scan.model()),
        reached_(model_.first_cage()),
        marks_(model_.cell_count()) {}

  void find() {
    for (int run = 1; run < model_.first_cage(); ++run) {
      if (!reached_[run]) descend(static_cast<GroupIndex>(run), -1);
    }
    std::vector<std::pair<std::uint64_t, CellIndex>> edges;
    for (int cell = 0; cell < model_.cell_count(); ++cell) {
      if (is_edge(cell)) edges.emplace_back(marks_[cell], cell);
    }
    std::ranges::sort(edges);
    for (auto first = edges.begin(); first != edges.end(); ++first) {
      if (first->first == 0) look_at({first->second});
      for (auto second = first + 1;
           first->first != 0 && second != edges.end() && second->first == first->first; ++second)
        look_at({first->second, second->second});
    }
  }

 private:
  using Cut = Step::Few<CellIndex, 2>;

  // Published grids may leave a run of one cell out, and no total reaches across such a cell.
  bool is_edge(int cell) const {
    const auto& runs = model_.groups_of(cell).distinct;
    return scan_[cell].several() && runs[0] != no_group && runs[1] != no_group;
  }
  GroupIndex across(CellIndex cell) const { return model_.groups_of(cell).distinct[0]; }
  GroupIndex beyond(GroupIndex run, CellIndex cell) const {
    return model_.groups_of(cell).distinct[across(cell) == run ? 1 : 0];
  }

  // Returns the marks of the cycles that leave this part of the tree.
  std::uint64_t descend(GroupIndex run, int came_by) {
    reached_[run] = true;
    std::uint64_t leaving = 0;
    for (const CellIndex cell : model_.group(run).cells()) {
      if (cell == came_by || !is_edge(cell)) continue;
      const GroupIndex next = beyond(run, cell);
      marks_[cell] = reached_[next] ? scramble(cell + 1U) : descend(next, cell);
      leaving ^= marks_[cell];
    }
    return leaving;
  }

  void look_at(const Cut& cut) const {
    for (const int side : {0, 1}) look_from(model_.groups_of(cut[0]).distinct[side], cut);
  }

  void look_from(GroupIndex start, const Cut& cut) const {
    Step step(scan_.technique);
    step.cells.assign(cut.begin(), cut.end());
    Step::Few<GroupIndex, largest_block + 1> runs{start};
    for (std::size_t i = 0; i < runs.size(); ++i) {
      const Group& run = model_.group(runs[i]);
      const int sign = across(run.members[0]) == runs[i] ? 1 : -1;
      step.remainder += sign * run.rule.target;
      for (const CellIndex cell : run.cells()) {
        if (!scan_[cell].several()) step.remainder -= sign * scan_[cell].lowest();
        if (!scan_[cell].several() || std::ranges::count(step.cells, cell) > 0) continue;
        if (!is_edge(cell) || step.cells.size() == largest_block) return;
        step.cells.push_back(cell);
        if (std::ranges::count(runs, beyond(runs[i], cell)) == 0)
          runs.push_back(beyond(runs[i], cell));
      }
    }
    // One run alone is for the lower rungs.
    if (runs.size() == 1) return;
    for (const CellIndex cell : cut) {
      const GroupIndex down = beyond(across(cell), cell);
      const bool by_across = std::ranges::count(runs, across(cell)) > 0;
      if (by_across == (std::ranges::count(runs, down) > 0)) return;  // two marks agreed by chance
      step.groups.push_back(by_across ? across(cell) : down);
    }
    add(step);
  }

  void add(Step& step) const {
    const auto sign = [&](std::size_t i) {
      return across(step.cells[i]) == step.groups[i] ? 1 : -1;
    };
    const bool is_pair = step.groups.size() == 2;
    const bool must_differ =
        is_pair && model_.common_group(step.cells[0], step.cells[1]) != no_group;
    std::array<DigitSet, 2> kept;
    for (const Digit first : scan_[step.cells[0]]) {
      const Target rest = step.remainder - sign(0) * first;
      if (!is_pair && rest == 0) kept[0] |= DigitSet::only(first);
      for (const Digit second : is_pair ? scan_[step.cells[1]] : DigitSet{}) {
        if (sign(1) * second != rest || (must_differ && first == second)) continue;
        kept[0] |= DigitSet::only(first);
        kept[1] |= DigitSet::only(second);
      }
    }
    for (std::size_t i = 0; i < step.groups.size(); ++i)
      scan_.strike(step, step.cells[i], scan_[step.cells[i]] - kept[i]);
    step.combinations = static_cast<int>(step.cells.size());
    if (!step.remove.empty()) scan_.steps.push_back(step);
  }

  const Scan& scan_;
  const Model& model_;
  std::vector<bool> reached_;         // by run
  std::vector<std::uint64_t> marks_;  // by cell
};

}  // namespace

void find_block_sums(const Scan& scan) {
  if (scan.model().house_end() == 1) Blocks(scan).find();
}

}  // namespace bookgen
