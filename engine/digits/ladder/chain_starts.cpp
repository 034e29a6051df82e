#include "engine/digits/ladder/chain_starts.hpp"

#include "engine/digits/ladder/step.hpp"
#include "engine/digits/solve/vectors.hpp"
#include "engine/puzzle/bits.hpp"

namespace bookgen {
namespace {

// The candidates of the open cells are numbered, and called nodes. A choice is a set of nodes of
// which just one is right: those of a cell, or those of one digit in a house.
template <int words, int slots>
class Implications {
 public:
  explicit Implications(Candidates& candidates)
      : candidates_(candidates),
        model_(candidates.model()),
        choices_(model_.cell_count() + group_end() * Wiring::most_digits) {
    number_nodes();
    link_through_choices();
    for (int run = model_.house_end(); run < model_.first_cage(); ++run)
      link_through_run(model_.group(run));
    for (int cage = model_.first_cage(); cage < model_.group_end(); ++cage)
      link_through_cage(static_cast<GroupIndex>(cage));
  }

  std::vector<Placement> starts(bool all) const {
    Nodes forcing;
    for (int node = 0; node < std::ssize(nodes_); ++node)
      forcing.add(node, !nodes_[node].forces.empty());
    std::vector<Placement> starts;
    int longest = longest_chain;
    forcing.for_each([&](int node) {
      const Node& origin = nodes_[node];
      if (model_.is_known_right(origin.placement)) return;
      Nodes unreached = forcing;
      Nodes front = origin.forces;
      int length = 1;
      for (; (front & origin.rivals).empty(); ++length) {
        front = front & unreached;
        if (length == longest || front.empty()) return;
        unreached = unreached - front;
        Nodes next;
        front.for_each([&](int each) { next |= nodes_[each].forces; });
        front = next;
      }
      if (!all && length < longest) {
        starts.clear();
        longest = length;
      }
      starts.push_back(origin.placement);
    });
    return starts;
  }

 private:
  using Nodes = Bits<words>;
  struct Node {
    Placement placement;
    std::array<int, 1 + slots> choices{};
    Nodes rivals = {};
    Nodes forces_if_wrong = {};
    Nodes forces = {};
  };
  struct Choice {
    Nodes nodes;
    int size = 0;
    // What is forced by one of its nodes being wrong, and by each of two.
    Nodes once;
    Nodes twice;
  };

  // Signs and views lie in lines, and so bring no rivals of their own.
  int group_end() const {
    return model_.has_sum_cages() ? model_.first_cage() : model_.house_end();
  }

  int choice_in(GroupIndex house, Digit digit) const {
    return model_.cell_count() + house * Wiring::most_digits + digit - 1;
  }
  void forget_no_group() {
    for (Digit digit = 1; digit <= Wiring::most_digits; ++digit)
      choices_[choice_in(no_group, digit)] = {};
  }

  void number_nodes() {
    const int end = group_end();
    // A sum need not hold a digit at all, so it leaves no choice of two.
    for (int choice = choice_in(model_.house_end(), 1); choice < std::ssize(choices_); ++choice)
      choices_[choice].size = 3;
    nodes_.reserve(Nodes::capacity);
    for (int cell = 0; cell < model_.cell_count(); ++cell) {
      std::array<GroupIndex, slots> groups{};
      for (int slot = 0; slot < slots; ++slot) {
        const GroupIndex group = model_.groups_of(cell).distinct[slot];
        groups[slot] = group < end ? group : no_group;
      }
      const bool open = candidates_[cell].several();
      for (const Digit digit : candidates_[cell]) {
        Node node{{static_cast<CellIndex>(cell), digit}, {cell}};
        for (int slot = 0; slot < slots; ++slot)
          node.choices[1 + slot] = choice_in(groups[slot], digit);
        const int number = open ? static_cast<int>(nodes_.size()) : 0;
        for (const int choice : node.choices) {
          choices_[choice].nodes.add(number, open);
          choices_[choice].size += open ? 1 : 3;  // a settled digit leaves no choice of two
        }
        number_[cell][digit - 1] = number;
        if (open) nodes_.push_back(node);
      }
    }
    forget_no_group();
  }

  // A right node makes its rivals wrong, and a wrong one leaves the other in each choice of two.
  void link_through_choices() {
    int number = 0;
    for (Node& node : nodes_) {
      Nodes self;
      self.add(number++);
      for (const int choice : node.choices) {
        const Nodes others = choices_[choice].nodes - self;
        node.rivals |= others;
        node.forces_if_wrong |= others.only_if(choices_[choice].size == 2);
      }
      for (const int choice : node.choices) {
        choices_[choice].twice |= choices_[choice].once & node.forces_if_wrong;
        choices_[choice].once |= node.forces_if_wrong;
      }
    }
    forget_no_group();
    for (Node& node : nodes_) {
      for (const int choice : node.choices)
        node.forces |= choices_[choice].twice | (choices_[choice].once - node.forces_if_wrong);
    }
  }

  void link_through_run(const Group& run) {
    const CellDigits cells = candidates_.of(run);
    const int open = count_open(cells);
    if (open < 2 || open > few_open_cells || run.shape == Shape::block) return;
    for (int slot = 0; slot < run.size(); ++slot) {
      if (!cells[slot].several()) continue;
      for (const Digit digit : cells[slot]) {
        CellDigits left = cells;
        left[slot] = DigitSet::only(digit);
        left = digits_that_fit(run, left);
        Nodes& forces = nodes_[number_[run.members[slot]][digit - 1]].forces;
        for (int other = 0; other < run.size(); ++other) {
          if (other != slot && cells[other].several() && left[other].single())
            forces.add(number_[run.members[other]][left[other].lowest() - 1]);
        }
      }
    }
  }

  void link_through_cage(GroupIndex index) {
    const Group& cage = model_.group(index);
    const Filling cells = candidates_.packed(cage);
    unsigned open = 0;
    for (int i = 0; i < cage.size(); ++i) open |= static_cast<unsigned>(cells[i].several()) << i;
    if ((open & (open - 1)) == 0 ||
        candidates_.survey_packed(index, cells).combination() > few_combinations)
      return;
    for (unsigned rest = open; rest != 0; rest &= rest - 1) {
      const int slot = std::countr_zero(rest);
      std::array<Filling, Filling::lane> with_digit{};
      for (const Filling filling : candidates_.live_fillings(index))
        with_digit[filling[slot].lowest() - 1].word |= filling.word;
      for (const Digit digit : cells[slot]) {
        Nodes& forces = nodes_[number_[cage.members[slot]][digit - 1]].forces;
        for (unsigned others = open & ~(1U << slot); others != 0; others &= others - 1) {
          const int other = std::countr_zero(others);
          const DigitSet left = with_digit[digit - 1][other];
          const Digit lowest = (left | DigitSet::only(Wiring::most_digits)).lowest();
          forces.add(number_[cage.members[other]][lowest - 1], left.single());
        }
      }
    }
  }

  Candidates& candidates_;
  const Model& model_;
  std::vector<Node> nodes_;
  std::vector<Choice> choices_;
  std::array<std::array<int, Wiring::most_digits>, Wiring::cell_lanes> number_{};
};

template <int words>
std::vector<Placement> starts_among(Candidates& candidates, bool all) {
  const Model& model = candidates.model();
  const bool is_usual = model.slots() == Membership::usual_slots ||
                        (model.wiring().slots < Membership::usual_slots && model.has_runs());
  return with_wide_vectors([&] {
    return is_usual ? Implications<words, Membership::usual_slots>(candidates).starts(all)
                    : Implications<words, Wiring::most_slots>(candidates).starts(all);
  });
}

}  // namespace

std::vector<Placement> chain_starts(Candidates& candidates, bool all) {
  int nodes = 0;
  for (const DigitSet digits : candidates.cells()) nodes += digits.several() ? digits.size() : 0;
  if (nodes <= Bits<2>::capacity) return starts_among<2>(candidates, all);
  if (nodes <= Bits<4>::capacity) return starts_among<4>(candidates, all);
  return nodes <= Bits<8>::capacity ? starts_among<8>(candidates, all)
                                    : starts_among<12>(candidates, all);
}

}  // namespace bookgen
