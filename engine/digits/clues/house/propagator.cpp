#include "engine/digits/solve/propagators.hpp"

namespace bookgen {
namespace {

// The size is a template argument so that the loops over the usual sizes are unrolled; 0 is any.
template <int fixed_size>
bool revise_house_of(Candidates& candidates, const Group& house) {
  const int size = fixed_size == 0 ? house.size() : fixed_size;
  std::array<unsigned, max_clue_cells> open{};
  unsigned settled = 0;
  unsigned settled_sum = 0;  // differs from `settled` where a digit is settled twice
  unsigned once = 0;
  unsigned twice = 0;
#pragma GCC unroll 9
  for (int i = 0; i < size; ++i) {
    const unsigned digits = candidates[house.members[i]].bits();
    open[i] = (digits & (digits - 1)) != 0 ? digits : 0;
    settled |= digits ^ open[i];
    settled_sum += digits ^ open[i];
    twice |= once & open[i];
    once |= open[i];
  }
  if (settled != settled_sum || (settled | once) != DigitSet::up_to(size).bits()) return false;
  const unsigned homeless = once & ~twice & ~settled;
  const unsigned telling = (once & settled) | homeless;
  if (telling == 0) return true;
  unsigned affected = 0;
#pragma GCC unroll 9
  for (int i = 0; i < size; ++i) affected |= static_cast<unsigned>((open[i] & telling) != 0) << i;
  for (; affected != 0; affected &= affected - 1) {
    const int i = std::countr_zero(affected);
    const DigitSet taken = DigitSet::from_bits(open[i] & homeless);
    const DigitSet kept = taken.empty() ? DigitSet::from_bits(open[i] & ~settled) : taken;
    if (kept.empty() || taken.several()) return false;
    candidates.set(house.members[i], kept);
  }
  return true;
}

}  // namespace

bool revise_house(Candidates& candidates, const Group& house) {
  if (house.size() == 9) return revise_house_of<9>(candidates, house);
  return house.size() == 6 ? revise_house_of<6>(candidates, house)
                           : revise_house_of<0>(candidates, house);
}

bool revise_block(Candidates& candidates, const Group& block) {
  DigitSet settled;
  for (const CellIndex cell : block.cells()) {
    if (candidates[cell].several()) continue;
    if (candidates[cell].meets(settled)) return false;
    settled |= candidates[cell];
  }
  for (const CellIndex cell : block.cells()) {
    if (!candidates[cell].several() || !candidates[cell].meets(settled)) continue;
    if (candidates[cell].within(settled)) return false;
    candidates.set(cell, candidates[cell] - settled);
  }
  return true;
}

}  // namespace bookgen
