#include "engine/digits/ladder/position.hpp"

#include <array>

namespace bookgen {
namespace {

// In thousandths, so that a sum is the same on every platform.
int milli_log2_of_size(DigitSet digits) {
  static constexpr std::array<int, max_digit + 1> logs{0,    0,    1000, 1585, 2000, 2322,
                                                       2585, 2807, 3000, 3170, 3322, 3459,
                                                       3585, 3700, 3807, 3907, 4000};
  static constexpr auto sizes = [] {
    std::array<std::uint8_t, 256> of_byte{};
    for (unsigned bits = 0; bits < of_byte.size(); ++bits)
      of_byte[bits] = static_cast<std::uint8_t>(DigitSet::from_bits(bits).size());
    return of_byte;
  }();
  return logs[sizes[digits.bits() % 256] + sizes[digits.bits() / 256]];
}

}  // namespace

void Position::start(const Model& model) {
  candidates.reset(model);
  in_pen_.assign(model.cell_count() / 16 + 1, 0);
  empty_cells_ = 0;
  for (int cell = 0; cell < model.cell_count(); ++cell) empty_cells_ += model.in_play(cell) ? 1 : 0;
  empty_in_.assign(model.group_end(), 0);
  for (int group = 1; group < model.group_end(); ++group)
    empty_in_[group] = model.group(group).size();
  // All groups are marked already.
  for (const Placement given : model.givens()) {
    const DigitSet digit = DigitSet::only(given.digit);
    for (const GroupIndex group : model.distinct_at(given.cell)) {
      for (const CellIndex peer : model.group(group).cells())
        candidates.set_unmarked(peer, candidates[peer] - digit);
    }
    ink(given);
  }
  milli_uncertainty_ = 0;
  for (const DigitSet digits : candidates.cells()) milli_uncertainty_ += milli_log2_of_size(digits);
}

void Position::narrow(CellIndex cell, DigitSet kept) {
  milli_uncertainty_ += milli_log2_of_size(kept) - milli_log2_of_size(candidates[cell]);
  candidates.set(cell, kept);
}

void Position::ink(Placement placement) {
  for (const GroupIndex group : model().distinct_at(placement.cell)) --empty_in_[group];
  --empty_in_[model().groups_of(placement.cell).cage];
  candidates.set(placement.cell, DigitSet::only(placement.digit));
  in_pen_[placement.cell / 16] |= 1U << (placement.cell % 16);
  --empty_cells_;
}

void Position::place(Placement placement) {
  const DigitSet digit = DigitSet::only(placement.digit);
  // Which peers have the digit is anyone's guess, so they are collected without a branch for each.
  std::array<CellIndex, Membership::most_slots * max_clue_cells + 1> holders;
  std::size_t count = 0;
  milli_uncertainty_ -= milli_log2_of_size(candidates[placement.cell]);
  candidates.set_unmarked(placement.cell, {});
  for (const GroupIndex group : model().distinct_at(placement.cell)) {
    for (const CellIndex peer : model().group(group).cells()) {
      holders[count] = peer;
      count += candidates[peer].meets(digit) ? 1 : 0;
    }
  }
  for (const CellIndex peer : std::span(holders).first(count))
    narrow(peer, candidates[peer] - digit);
  ink(placement);
}

bool Position::apply(const Step& step) {
  bool changed = false;
  for (const Removal removal : step.remove) {
    if (!candidates[removal.cell].meets(removal.digits)) continue;
    narrow(removal.cell, candidates[removal.cell] - removal.digits);
    changed = true;
  }
  if (step.place && !in_pen(step.place->cell)) {
    place(*step.place);
    changed = true;
  }
  return changed;
}

}  // namespace bookgen
