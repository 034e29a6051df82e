// A chain supposes one digit and follows single, forced digits in one line of thought, until one
// of them contradicts the supposed digit. It is short and never branches, so it is no search.
#include <algorithm>
#include <utility>

#include "engine/digits/ladder/chain_starts.hpp"
#include "engine/digits/ladder/techniques.hpp"
#include "engine/digits/solve/propagate.hpp"

namespace bookgen {
namespace {

class ChainFinder {
 public:
  explicit ChainFinder(const Scan& scan)
      : scan_(scan), model_(scan.model()), first_node_(model_.cell_count()) {
    int nodes = 0;
    for (int cell = 0; cell < model_.cell_count(); ++cell) {
      first_node_[cell] = nodes;
      if (scan[cell].several()) nodes += model_.board().digits();
    }
    nodes_.resize(nodes);
    links_.reserve(nodes * std::size_t{2});
    for (int index = 1; index < model_.first_cage(); ++index)
      note_pairs(static_cast<GroupIndex>(index));
  }

  // Keeps to the shortest chains so far, unless the scan wants all.
  void suppose(Placement origin) {
    if (model_.is_known_right(origin)) return;
    ++stamp_;
    visits_.assign(1, {{origin}});
    node(origin).visited = stamp_;
    for (int at = 0; at < std::ssize(visits_) && visits_[at].length < shortest_; ++at) {
      const Placement from = visits_[at].link.forced;
      if (node(from).first_link < 0) find_links(from);
      const int length = visits_[at].length + 1;
      for (int i = node(from).first_link, end = node(from).end_link; i < end; ++i) {
        const Placement to = links_[i].forced;
        const bool contradicts =
            to.cell == origin.cell
                ? to.digit != origin.digit
                : to.digit == origin.digit && model_.common_group(to.cell, origin.cell) != no_group;
        // A last link is of use only if it contradicts.
        if (!contradicts &&
            (length == shortest_ || std::exchange(node(to).visited, stamp_) == stamp_))
          continue;
        visits_.push_back({links_[i], at, length});
        if (contradicts) {
          add_chain(origin);
          return;
        }
      }
    }
  }

 private:
  struct Node {
    // Where a house has just one other place for this digit, by the house's slot.
    std::array<CellIndex, Membership::most_slots> partner{};
    std::array<GroupIndex, Membership::most_slots> partner_house{};
    int first_link = -1;
    int end_link = 0;
    int visited = 0;
  };
  struct Visit {
    Link link;
    int from = -1;
    int length = 0;
  };

  Node& node(Placement at) { return nodes_[first_node_[at.cell] + at.digit - 1]; }

  void note_pairs(GroupIndex index) {
    const Group& house = model_.group(index);
    if (!house.is_house()) return;
    DigitSet once;
    DigitSet twice;
    DigitSet more;
    for (const CellIndex cell : house.cells()) {
      more |= twice & scan_[cell];
      twice |= once & scan_[cell];
      once |= scan_[cell];
      if (!scan_[cell].several()) more |= scan_[cell];
    }
    std::array<int, max_digit + 1> seen{};
    const int slot = house.slot;
    for (const CellIndex cell : house.cells()) {
      for (const Digit digit : scan_[cell] & (twice - more)) {
        if (seen[digit] != 0) {
          const auto other = static_cast<CellIndex>(seen[digit] - 1);
          node({cell, digit}).partner[slot] = other;
          node({other, digit}).partner[slot] = cell;
          node({cell, digit}).partner_house[slot] = node({other, digit}).partner_house[slot] =
              index;
        }
        seen[digit] = cell + 1;
      }
    }
  }

  // `lost` is ruled out by the digit in `cause`: its partners in other houses must take the digit.
  void link_partners(Placement lost, CellIndex cause) {
    const Node& at = node(lost);
    for (int slot = 0; slot < model_.slots(); ++slot) {
      if (at.partner_house[slot] == no_group || at.partner[slot] == cause) continue;
      links_.push_back(
          {{at.partner[slot], lost.digit}, at.partner_house[slot], Link::Reason::last_place});
    }
  }

  void link_arithmetic(Placement from, GroupIndex index) {
    const Group& group = model_.group(index);
    const auto slot =
        static_cast<int>(std::ranges::find(group.cells(), from.cell) - group.cells().begin());
    CellDigits cells{};
    if (group.shape == Shape::cage) {
      if (scan_.position.candidates.combinations_of(index) > few_combinations) return;
      if (group.size() == 2 && group.table != nullptr) {
        cells[1 - slot] = scan_[group.members[1 - slot]] &
                          group.table->partners[DigitSet::only(from.digit).bits()];
      } else {
        scan_.position.candidates.for_each_filling(index, [&](const auto& filling) {
          if (!filling[slot].has(from.digit)) return;
          for (int i = 0; i < group.size(); ++i) cells[i] |= filling[i];
        });
      }
    } else {
      cells = scan_.position.candidates.of(group);
      if (count_open(cells) > few_open_cells) return;
      cells[slot] = DigitSet::only(from.digit);
      cells = digits_that_fit(group, cells);
    }
    for (int i = 0; i < group.size(); ++i) {
      if (i == slot || !cells[i].single() || !scan_[group.members[i]].several()) continue;
      links_.push_back({{group.members[i], cells[i].lowest()}, index, Link::Reason::arithmetic});
    }
  }

  void find_links(Placement from) {
    const DigitSet digit = DigitSet::only(from.digit);
    const Membership& groups = model_.groups_of(from.cell);
    node(from).first_link = static_cast<int>(links_.size());
    for (const GroupIndex index : model_.distinct_at(from.cell)) {
      for (const CellIndex peer : model_.group(index).cells()) {
        if (peer == from.cell || !scan_[peer].meets(digit) || !scan_[peer].several()) continue;
        const DigitSet rest = scan_[peer] - digit;
        if (rest.single())
          links_.push_back({{peer, rest.lowest()}, index, Link::Reason::last_digit});
        link_partners({peer, from.digit}, from.cell);
      }
      if (model_.group(index).is_run() || model_.group(index).is_of_order())
        link_arithmetic(from, index);
    }
    for (const Digit other : scan_[from.cell] - digit) link_partners({from.cell, other}, from.cell);
    if (groups.cage != no_group) link_arithmetic(from, groups.cage);
    node(from).end_link = static_cast<int>(links_.size());
  }

  void add_chain(Placement origin) {
    const int length = visits_.back().length;
    if (length < shortest_ && !scan_.exhaustive) {
      scan_.steps.clear();
      shortest_ = length;
    }
    Step& step = scan_.steps.emplace_back(scan_.technique);
    for (const Visit* visit = &visits_.back(); visit->from >= 0; visit = &visits_[visit->from]) {
      step.chain.push_back(visit->link);
    }
    std::ranges::reverse(step.chain);
    step.digits = DigitSet::only(origin.digit);
    step.combinations = length;
    step.cells.push_back(origin.cell);
    for (const Link& link : step.chain) step.cells.push_back(link.forced.cell);
    step.remove.push_back({origin.cell, step.digits});
  }

  const Scan& scan_;
  const Model& model_;
  std::vector<int> first_node_;
  std::vector<Node> nodes_;
  std::vector<Link> links_;
  std::vector<Visit> visits_;
  int stamp_ = 0;
  int shortest_ = longest_chain;
};

}  // namespace

void find_chains(const Scan& scan) {
  if (!scan.model().wiring().fits()) {
    trace_chains(scan);
    return;
  }
  const std::vector<Placement> starts = chain_starts(scan.position.candidates, scan.exhaustive);
  if (scan.exhaustive) {
    for (const Placement start : starts)
      scan.steps.emplace_back(scan.technique)
          .remove.push_back({start.cell, DigitSet::only(start.digit)});
  } else if (!starts.empty()) {
    ChainFinder finder(scan);
    for (const Placement start : starts) finder.suppose(start);
  }
}

void trace_chain_from(Placement start, const Scan& scan) {
  if (scan[start.cell].several() && scan[start.cell].has(start.digit))
    ChainFinder(scan).suppose(start);
}

void trace_chains(const Scan& scan) {
  ChainFinder finder(scan);
  for (int cell = 0; cell < scan.model().cell_count(); ++cell) {
    if (!scan[cell].several()) continue;
    for (const Digit digit : scan[cell]) finder.suppose({static_cast<CellIndex>(cell), digit});
  }
}

}  // namespace bookgen
