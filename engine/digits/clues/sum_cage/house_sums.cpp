// The rule of 45. Each house has the same sum, so the cages that lie within some houses leave a
// known sum for the other cells there, the innies. The cages that those belong to then leave a
// known sum for their cells outside, the outies. Only open cells count; settled ones are known.
#include <algorithm>
#include <cassert>

#include "engine/digits/ladder/techniques.hpp"
#include "engine/digits/solve/combinations.hpp"

namespace bookgen {
namespace {

constexpr int most_hidden_cells = 4;

// The digits that lead to a sum, in a few cells of which some must differ.
class HiddenCage {
 public:
  HiddenCage(const CageRule& rule, const CellDigits& cells) : rule_(rule), cells_(cells) {}

  CellDigits digits_that_fit() {
    Free free{};
    std::copy_n(cells_.begin(), free.size(), free.begin());
    const auto sum = static_cast<int>(rule_.target);
    if (rule_.size == 2) fill<1>(free, sum);
    if (rule_.size == 3) fill<2>(free, sum);
    if (rule_.size == 4) fill<3>(free, sum);
    return used_;
  }

 private:
  using Free = std::array<DigitSet, most_hidden_cells>;

  bool must_differ(int cell, int earlier) const {
    return (rule_.rivals[cell] >> earlier & 1U) != 0;
  }

  // The first two cells are settled together.
  bool fill_pair(const Free& free, int sum) {
    DigitSet second = free[1] & partners_in_run(free[0], sum);
    DigitSet first = partners_in_run(second, sum);
    if (!must_differ(1, 0) && sum % 2 == 0 && sum >= 2 && sum <= 2 * longest_run) {
      first |= DigitSet::only(sum / 2) & free[0] & free[1];
      second |= DigitSet::only(sum / 2) & free[0] & free[1];
    }
    used_[0] |= first;
    used_[1] |= second;
    return !first.empty();
  }

  // From that cell back.
  template <int cell>
  bool fill(const Free& free, int sum) {
    if (cell == 1) return fill_pair(free, sum);
    bool any = false;
    for (const Digit digit : free[cell]) {
      Free rest = free;
      for (int earlier = 0; earlier < cell; ++earlier)
        rest[earlier] -= must_differ(cell, earlier) ? DigitSet::only(digit) : DigitSet{};
      const bool fits = fill<std::max(cell - 1, 1)>(rest, sum - digit);
      used_[cell] |= fits ? DigitSet::only(digit) : DigitSet{};
      any = any || fits;
    }
    return any;
  }

  const CageRule& rule_;
  const CellDigits& cells_;
  CellDigits used_{};
};

class HouseSums {
 public:
  explicit HouseSums(const Scan& scan)
      : scan_(scan),
        model_(scan.model()),
        cells_in_(model_.wiring().cells_in),
        most_cells_(scan.technique == Technique::hidden_cage ? most_hidden_cells : 1) {
    assert(model_.wiring().houses_fit && model_.first_cage() - model_.house_end() <= 64);
    for (int cell = 0; cell < model_.cell_count(); ++cell) {
      const auto& groups = model_.groups_of(cell).distinct;
      const bool is_open = scan[cell].several();
      const GroupIndex cage = groups[Membership::usual_slots];
      open_.add(cell, is_open);
      const auto bit = static_cast<Cages>(is_open && cage != no_group)
                       << ((cage - model_.house_end()) & 63);
      for (int slot = 0; slot < Membership::usual_slots; ++slot) open_in_[groups[slot]] |= bit;
    }
  }

  void find() const {
    const int fewest = scan_.technique == Technique::wide_rule_of_45 ? 2 : 1;
    const int most = scan_.technique == Technique::rule_of_45 ? 1 : 3;
    const int size = model_.board().digits();
    for (const GroupIndex first : {model_.row(0), model_.column(0)}) {
      for (int start = 0; start < size; ++start) {
        for (int width = fewest; width <= most && start + width <= size; ++width)
          look_at(first, ((1U << width) - 1) << start);
      }
    }
    for (GroupIndex box = model_.line_end(); box < model_.house_end(); ++box) {
      if (fewest == 1) look_at(model_.line_end(), bit_of(box));
      if (most > 1) look_beside(box);
    }
  }

 private:
  using Cells = Wiring::Cells;
  using Cages = std::uint64_t;  // a bit each

  unsigned bit_of(GroupIndex box) const { return 1U << (box - model_.line_end()); }

  // No box for a side at the edge.
  GroupIndex box_beside(GroupIndex box, Cell side) const {
    const Group& group = model_.group(box);
    const Cell beyond =
        model_.board().cell(side > Cell{} ? group.cells().back() : group.members[0]) + side;
    return model_.board().holds(beyond)
               ? model_.groups_of(model_.board().index(beyond)).distinct[group.slot]
               : no_group;
  }

  // Two boxes side by side, and three round a corner. Three in a line are a band of lines.
  void look_beside(GroupIndex box) const {
    std::array<GroupIndex, 4> beside{};
    for (std::size_t side = 0; side < 4; ++side) beside[side] = box_beside(box, four_sides[side]);
    for (std::size_t side = 0; side < 4; ++side) {
      const GroupIndex round_the_corner = beside[(side + 1) % 4];
      if (beside[side] == no_group) continue;
      const unsigned pair = bit_of(box) | bit_of(beside[side]);
      if (beside[side] > box) look_at(model_.line_end(), pair);
      if (round_the_corner != no_group) look_at(model_.line_end(), pair | bit_of(round_the_corner));
    }
  }

  int settled_sum(const Cells& cells) const {
    int sum = 0;
    (cells - open_).for_each([&](int cell) { sum += scan_[cell].lowest(); });
    return sum;
  }

  // Some of the rows, columns or boxes, a bit each from the first.
  void look_at(GroupIndex first, unsigned houses) const {
    const int size = model_.board().digits();
    Cages inside = 0;
    Cages outside = 0;
    for (int i = 0; i < size; ++i) {
      const Cages is_in = -static_cast<Cages>(houses >> i & 1U);
      inside |= open_in_[first + i] & is_in;
      outside |= open_in_[first + i] & ~is_in;
    }
    // Each cage that crosses the edge has an innie and an outie.
    Cages beyond_the_most = inside & outside;
    for (int i = 0; i < most_cells_; ++i) beyond_the_most &= beyond_the_most - 1;
    if ((inside & outside) == 0 || beyond_the_most != 0) return;

    Step::Few<GroupIndex, 3> area;
    Cells cells;
    for (unsigned rest = houses; rest != 0; rest &= rest - 1) {
      area.push_back(static_cast<GroupIndex>(first + std::countr_zero(rest)));
      cells |= cells_in_[area.back()];
    }
    const auto [crossing, crossing_target] = cells_and_sum_of(inside & outside);
    const Cells innies = crossing & cells & open_;
    const Cells outies = (crossing - cells) & open_;
    if (!is_worth_a_look(innies) && !is_worth_a_look(outies)) return;
    const auto [within, within_target] = cells_and_sum_of(inside & ~outside);
    // A cage of one cell is for a lower rung.
    if (!(cells & open_).within(within | crossing)) return;
    const int innies_sum = static_cast<int>(area.size()) * size * (size + 1) / 2 - within_target +
                           settled_sum(within - cells) - settled_sum(cells - within);
    add(area, innies, innies_sum);
    add(area, outies, crossing_target - settled_sum(crossing) - innies_sum);
  }

  std::pair<Cells, int> cells_and_sum_of(Cages cages) const {
    std::pair<Cells, int> all;
    for (; cages != 0; cages &= cages - 1) {
      const int cage = model_.house_end() + std::countr_zero(cages);
      all.first |= cells_in_[cage];
      all.second += static_cast<int>(model_.group(cage).rule.target);
    }
    return all;
  }

  bool is_worth_a_look(const Cells& cells) const {
    const int count = cells.size();
    return count <= most_cells_ && (count > 1 || most_cells_ == 1);
  }

  void add(const Step::Few<GroupIndex, 3>& area, const Cells& cells, int sum) const {
    if (!is_worth_a_look(cells)) return;
    Step& step = scan_.steps.emplace_back(scan_.technique);
    step.groups.assign(area.begin(), area.end());
    cells.for_each([&](int cell) { step.cells.push_back(static_cast<CellIndex>(cell)); });
    const int count = static_cast<int>(step.cells.size());
    step.remainder = sum;
    step.combinations = count + static_cast<int>(area.size());
    if (count == 1) {
      step.place = Placement{step.cells[0], sum};
      return;
    }
    CellDigits candidates{};
    for (int i = 0; i < count; ++i) candidates[i] = scan_[step.cells[i]];
    const CageRule rule =
        model_.rule_for({step.cells.data(), step.cells.size()}, Operation::add, sum);
    const CellDigits kept = HiddenCage(rule, candidates).digits_that_fit();
    for (int i = 0; i < count; ++i) scan_.strike(step, step.cells[i], candidates[i] - kept[i]);
    scan_.keep_if_useful();
  }

  const Scan& scan_;
  const Model& model_;
  const std::array<Cells, Wiring::most_groups>& cells_in_;
  int most_cells_;
  Cells open_;
  // By house: the cages that have an open cell in it.
  std::array<Cages, Wiring::lanes> open_in_{};
};

}  // namespace

void find_house_sums(const Scan& scan) {
  HouseSums(scan).find();
}

}  // namespace bookgen
