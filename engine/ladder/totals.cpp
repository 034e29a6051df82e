// A line's sum and product are known. Where all cages but one put a known share into one line, or
// into two lines side by side, the last cage must put in the rest.
#include <algorithm>

#include "engine/ladder/techniques.hpp"

namespace bookgen {
namespace {

// A cage's cells within the lines, by their place in the cage.
struct Share {
  GroupIndex cage = no_group;
  unsigned slots = 0;
};

class Totals {
 public:
  explicit Totals(const Scan& scan)
      : scan_(scan), adding_(scan.technique == Technique::line_total) {}

  // A cage with just one open cell in the lines has an unknown share, and two such are too many.
  bool is_worth_a_look(std::span<const GroupIndex> lines) const {
    std::uint64_t once = 0;
    std::uint64_t twice = 0;
    for (const GroupIndex line : lines) {
      for (const CellIndex cell : scan_.model().group(line).cells()) {
        const auto cage = static_cast<std::uint64_t>(scan_[cell].several())
                          << (scan_.model().groups_of(cell).cage % 64);
        twice |= once & cage;
        once |= cage;
      }
    }
    const std::uint64_t lone = once & ~twice;
    return once != 0 && (lone & (lone - 1)) == 0;
  }

  void look_at(std::span<const GroupIndex> lines) const {
    if (!is_worth_a_look(lines)) return;
    Step::Few<Share, std::size_t{2} * max_digit> shares;
    Target whole = neutral();
    for (const GroupIndex line : lines) {
      Digit digit = 0;
      for (const CellIndex cell : scan_.model().group(line).cells()) {
        whole = combine(whole, ++digit);
        const GroupIndex cage = scan_.model().groups_of(cell).cage;
        if (cage == no_group) return;
        const auto cells = scan_.model().group(cage).cells();
        const auto known = std::ranges::find(shares, cage, &Share::cage);
        (known == shares.end() ? shares.emplace_back(Share{cage}) : *known).slots |=
            1U << (std::ranges::find(cells, cell) - cells.begin());
      }
    }
    const Share* unknown = nullptr;
    for (const Share& share : shares) {
      if (const std::optional<Target> value = fixed_value(share)) {
        whole = adding_ ? whole - *value : whole / *value;
      } else if (unknown == nullptr) {
        unknown = &share;
      } else {
        return;
      }
    }
    if (unknown != nullptr) add_step(lines, *unknown, whole);
  }

 private:
  Target neutral() const { return adding_ ? 0 : 1; }
  Target combine(Target total, Digit digit) const {
    return adding_ ? total + digit : total * digit;
  }

  Target value_of(const auto& filling, unsigned slots) const {
    Target value = neutral();
    for (; slots != 0; slots &= slots - 1)
      value = combine(value, filling[std::countr_zero(slots)].lowest());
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

    std::optional<Target> value;
    bool agree = true;
    scan_.position.candidates.survey(share.cage);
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
    scan_.position.candidates.survey(share.cage);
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
  bool adding_;
};

}  // namespace

void find_line_totals(const Scan& scan) {
  const Model& model = scan.model();
  if (!model.board().latin) return;
  // Past this size the product of two lines does not fit a Target.
  constexpr int largest_for_two_products = 12;
  const bool pairs_fit =
      scan.technique == Technique::line_total || model.board().digits <= largest_for_two_products;
  const Totals totals(scan);
  for (int width = 1; width <= (pairs_fit ? 2 : 1) && scan.steps.empty(); ++width) {
    for (int line = 0; line + width <= model.board().digits; ++line) {
      const std::array rows{Model::row(line), Model::row(line + 1)};
      const std::array columns{model.column(line), model.column(line + 1)};
      totals.look_at(std::span(rows).first(width));
      totals.look_at(std::span(columns).first(width));
    }
  }
}

}  // namespace bookgen
