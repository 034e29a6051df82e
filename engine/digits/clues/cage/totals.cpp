// A line's sum and product are known. Where all cages but one put a known share into one line, or
// into two lines side by side, the last cage must put in the rest.

#include "engine/digits/ladder/techniques.hpp"
#include "engine/puzzle/bits.hpp"

namespace bookgen {
namespace {

// A cage's cells within the lines, by their place in the cage.
struct Share {
  GroupIndex cage = no_group;
  unsigned slots = 0;
};

// How many cages at least have an unknown share, for all rows or all columns at once, a lane each.
class UnknownShares {
 public:
  // An open cell of the cage in hand, and how its value differs between two of the cage's fillings.
  void add_cell(int line, int difference) {
    const auto here = __builtin_bit_cast(Lanes, lanes == static_cast<std::uint8_t>(line));
    open_ -= here;
    difference_ += here & static_cast<std::uint8_t>(difference);
  }

  // A share is unknown where it has just one open cell, or two fillings disagree on it.
  void end_cage() {
    for (int width = 1; width <= 2; ++width) {
      const Lanes open = width == 1 ? open_ : open_ + from_next(open_);
      const Lanes difference = width == 1 ? difference_ : difference_ + from_next(difference_);
      unknown_[width - 1] -= __builtin_bit_cast(Lanes, (open == 1) | (difference != 0));
      any_open_[width - 1] |= open;
    }
    open_ = difference_ = Lanes{};
  }

  bool is_worth_a_look(int line, int width) const {
    return any_open_[width - 1][line] != 0 && unknown_[width - 1][line] <= 1;
  }

 private:
  using Lanes = std::uint8_t __attribute__((vector_size(max_digit)));
  static constexpr Lanes lanes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  static Lanes from_next(Lanes values) {
    return __builtin_shufflevector(values, Lanes{}, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14,
                                   15, 16);
  }

  Lanes open_{};
  Lanes difference_{};
  // By width.
  std::array<Lanes, 2> unknown_{};
  std::array<Lanes, 2> any_open_{};
};

// Of the rows, and of the columns.
std::array<UnknownShares, 2> count_unknown_shares(const Scan& scan) {
  const Model& model = scan.model();
  Candidates& candidates = scan.position.candidates;
  // Logarithms that add up exactly, so that equal products have equal sums.
  std::array<int, Filling::lane + 1> weights{0, 0, 12, 19, 24, 28, 31, 34, 36, 38};
  if (scan.technique == Technique::line_total) {
    for (Digit digit = 1; digit <= std::min<int>(Filling::lane, model.board().digits()); ++digit)
      weights[digit] = model.board().alphabet.value(digit);
  }
  std::array<UnknownShares, 2> shares;
  for (int index = model.first_cage(); index < model.group_end(); ++index) {
    const Group& cage = model.group(index);
    unsigned open = open_slots(candidates.of(cage));
    if (open == 0) continue;
    std::span<const Filling> fillings;
    if (cage.table != nullptr && candidates.combinations_of(static_cast<GroupIndex>(index)) > 0)
      fillings = candidates.live_fillings(static_cast<GroupIndex>(index));
    for (; open != 0; open &= open - 1) {
      const int slot = std::countr_zero(open);
      // The two ends of a table differ most.
      const int difference = fillings.empty() ? 0
                                              : weights[fillings.front()[slot].lowest()] -
                                                    weights[fillings.back()[slot].lowest()];
      const auto& lines = model.groups_of(cage.members[slot]).distinct;
      shares[0].add_cell(lines[0] - model.row(0), difference);
      shares[1].add_cell(lines[1] - model.column(0), difference);
    }
    for (UnknownShares& each : shares) each.end_cage();
  }
  return shares;
}

// A cage for each cell and three kinds of house, rounded up.
constexpr int most_groups = max_digit * max_digit + 64;

class Totals {
 public:
  explicit Totals(const Scan& scan)
      : scan_(scan),
        alphabet_(scan.model().board().alphabet),
        adding_(scan.technique == Technique::line_total) {}

  void look_at(std::span<const GroupIndex> lines) const {
    const Model& model = scan_.model();
    const int kind = model.group(lines[0]).slot;
    const auto share_of = [&](GroupIndex index) {
      Share share{index};
      const Group& cage = model.group(index);
      for (int i = 0; i < cage.size(); ++i) {
        const unsigned past_first = model.groups_of(cage.members[i]).distinct[kind] - lines[0];
        share.slots |= static_cast<unsigned>(past_first < lines.size()) << i;
      }
      return share;
    };
    Bits<most_groups / 64> cages;
    Bits<most_groups / 64> open_cages;
    for (const GroupIndex line : lines) {
      for (const CellIndex cell : model.group(line).cells()) {
        if (model.groups_of(cell).cage == no_group) return;
        cages.add(model.groups_of(cell).cage);
        open_cages.add(model.groups_of(cell).cage, scan_[cell].several());
      }
    }
    int unknowns = 0;
    Share unknown;
    Target known = neutral();
    const auto take_in = [&](int cage) {
      if (unknowns > 1) return;
      const Share share = share_of(static_cast<GroupIndex>(cage));
      if (const std::optional<Target> value = fixed_value(share)) {
        known = combine(known, *value);
      } else {
        ++unknowns;
        unknown = share;
      }
    };
    open_cages.for_each(take_in);
    if (unknowns != 1) return;
    (cages - open_cages).for_each(take_in);
    Target whole = neutral();
    for (int i = 0; i < std::ssize(lines) * model.board().digits(); ++i)
      whole = combine(whole, alphabet_.value(1 + i % model.board().digits()));
    add_step(lines, unknown, adding_ ? whole - known : whole / known);
  }

 private:
  Target neutral() const { return adding_ ? 0 : 1; }
  Target combine(Target total, Target part) const { return adding_ ? total + part : total * part; }

  Target value_of(const auto& filling, unsigned slots) const {
    Target value = neutral();
    for (; slots != 0; slots &= slots - 1)
      value = combine(value, alphabet_.value(filling[std::countr_zero(slots)].lowest()));
    return value;
  }

  std::optional<Target> fixed_value(Share share) const {
    const Group& cage = scan_.model().group(share.cage);
    const bool inside = share.slots + 1 == 1U << cage.size();
    if (inside && cage.rule.operation == (adding_ ? Operation::add : Operation::multiply))
      return cage.rule.target;
    const CellDigits cells = scan_.position.candidates.of(cage);
    int open = 0;
    for (unsigned rest = share.slots; rest != 0; rest &= rest - 1)
      open += cells[std::countr_zero(rest)].several() ? 1 : 0;
    if (open == 0) return value_of(cells, share.slots);
    if (open == 1) return std::nullopt;

    scan_.position.candidates.combinations_of(share.cage);
    if (cage.table != nullptr) {
      const std::span<const Filling> fillings = scan_.position.candidates.live_fillings(share.cage);
      // The two ends of a table differ most.
      if (fillings.empty() ||
          value_of(fillings.front(), share.slots) != value_of(fillings.back(), share.slots))
        return std::nullopt;
    }
    std::optional<Target> value;
    bool agree = true;
    scan_.position.candidates.for_each_filling(share.cage, [&](const auto& filling) {
      if (!agree) return;
      const Target here = value_of(filling, share.slots);
      agree = value.value_or(here) == here;
      value = here;
    });
    return agree ? value : std::nullopt;
  }

  void add_step(std::span<const GroupIndex> lines, Share share, Target remainder) const {
    const Group& cage = scan_.model().group(share.cage);
    CellDigits kept{};
    scan_.position.candidates.combinations_of(share.cage);
    const bool known =
        scan_.position.candidates.for_each_filling(share.cage, [&](const auto& filling) {
          if (value_of(filling, share.slots) != remainder) return;
          for (int i = 0; i < cage.size(); ++i) kept[i] |= filling[i];
        });
    if (!known) return;
    Step& step = scan_.steps.emplace_back(scan_.technique);
    step.groups.assign(lines.begin(), lines.end());
    step.groups.push_back(share.cage);
    step.remainder = remainder;
    for (int i = 0; i < cage.size(); ++i) {
      if (((share.slots >> i) & 1U) != 0) step.cells.push_back(cage.members[i]);
      scan_.strike(step, cage.members[i], scan_[cage.members[i]] - kept[i]);
    }
    scan_.keep_if_useful();
  }

  const Scan& scan_;
  const Alphabet& alphabet_;
  bool adding_;
};

}  // namespace

void find_line_totals(const Scan& scan) {
  const Model& model = scan.model();
  // A zero would swallow a product, and large numbers overflow it.
  if (!model.board().is_latin_square() ||
      (scan.technique == Technique::line_product && !model.board().alphabet.is_plain()))
    return;
  // Past this size the product of two lines does not fit a Target.
  constexpr int largest_for_two_products = 12;
  const bool pairs_fit =
      scan.technique == Technique::line_total || model.board().digits() <= largest_for_two_products;
  const Totals totals(scan);
  const int size = model.board().digits();
  const std::array<UnknownShares, 2> shares = count_unknown_shares(scan);
  for (int width = 1; width <= (pairs_fit ? 2 : 1) && (scan.exhaustive || scan.steps.empty());
       ++width) {
    for (int line = 0; line + width <= size; ++line) {
      for (const int down : {0, 1}) {
        if (!shares[down].is_worth_a_look(line, width)) continue;
        const GroupIndex first = down == 0 ? model.row(line) : model.column(line);
        const std::array lines{first, static_cast<GroupIndex>(first + 1)};
        totals.look_at(std::span(lines).first(width));
      }
    }
  }
}

}  // namespace bookgen
