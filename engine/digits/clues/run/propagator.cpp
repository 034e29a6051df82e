#include "engine/digits/solve/combinations.hpp"
#include "engine/digits/solve/propagators.hpp"

namespace bookgen {
namespace {

// The length is a template argument, so that nothing here branches until a cell changes.
template <int length>
bool revise_by_combinations(Candidates& candidates, GroupIndex index, Reach reach) {
  const Group& run = candidates.model().group(index);
  std::array<unsigned, length> open{};
  unsigned settled = 0;
  unsigned settled_sum = 0;  // differs from `settled` where a digit is settled twice
  unsigned once = 0;
  unsigned twice = 0;
  std::array<unsigned, length> cells{};
#pragma GCC unroll 9
  for (int i = 0; i < length; ++i) {
    cells[i] = candidates[run.members[i]].bits();
    open[i] = cells[i] & -static_cast<unsigned>((cells[i] & (cells[i] - 1)) != 0);
    settled |= cells[i] ^ open[i];
    settled_sum += cells[i] ^ open[i];
    twice |= once & open[i];
    once |= open[i];
  }
  const CombinationIndex& all = CombinationIndex::of(length, run.rule.target);
  unsigned admitted = ~all.with_any_of(511 ^ (settled | once));
#pragma GCC unroll 9
  for (int i = 0; i < length; ++i) admitted &= all.with_any_of(cells[i] ^ (open[i] & settled));
  if (admitted == 0 || settled != settled_sum) return false;

  const RunSurvey survey = all.survey(admitted, DigitSet::from_bits(settled));
  const bool is_plain = reach == Reach::one_combination;
  const unsigned possible = is_plain && survey.combinations > 1 ? ~settled : survey.possible.bits();
  const unsigned homeless = is_plain ? 0 : survey.required.bits() & ~twice;
  const unsigned telling = (once & ~possible) | homeless;
  unsigned affected = 0;
#pragma GCC unroll 9
  for (int i = 0; i < length; ++i) affected |= static_cast<unsigned>((open[i] & telling) != 0) << i;
  bool stays_open = true;
  for (; affected != 0; affected &= affected - 1) {
    const int i = std::countr_zero(affected);
    const DigitSet taken = DigitSet::from_bits(open[i] & homeless);
    const DigitSet kept = taken.empty() ? DigitSet::from_bits(open[i] & possible) : taken;
    if (kept.empty() || taken.several()) return false;
    stays_open = stays_open && kept.several();
    candidates.set(run.members[i], kept);
  }
  // Unless a cell settles, a second look would find the same combinations.
  candidates.changed().remove(stays_open ? index : no_group);
  return true;
}

}  // namespace

bool revise_run(Candidates& candidates, GroupIndex index, Reach reach) {
  const Group& run = candidates.model().group(index);
  if (run.size() == 2 && reach >= Reach::short_fillings) {
    return narrow_pair(candidates, index,
                       partners_in_run(candidates[run.members[1]], run.rule.target),
                       partners_in_run(candidates[run.members[0]], run.rule.target));
  }
  if (reach >= Reach::short_fillings) {
    const CellDigits cells = candidates.of(run);
    if (reach == Reach::all_fillings || count_open(cells) <= few_open_cells) {
      const bool alive = narrow_each(
          candidates, run, cells, digits_of_fillings(RunCells(cells, run.size()), run.rule.target));
      candidates.changed().remove(index);
      return alive;
    }
  }
  static constexpr std::array<bool (*)(Candidates&, GroupIndex, Reach), longest_run> by_length{
      revise_by_combinations<1>, revise_by_combinations<2>, revise_by_combinations<3>,
      revise_by_combinations<4>, revise_by_combinations<5>, revise_by_combinations<6>,
      revise_by_combinations<7>, revise_by_combinations<8>, revise_by_combinations<9>};
  return by_length[run.size() - 1](candidates, index, reach);
}

}  // namespace bookgen
