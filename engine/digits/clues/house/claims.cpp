#include "engine/digits/clues/house/claims.hpp"

#include <algorithm>

#include "engine/puzzle/bits.hpp"

namespace bookgen {
namespace {

// Digits that a house has only where it crosses one other, of those in this slot that are wanted.
template <class Wanted>
void find_claims_across(const Scan& scan, GroupIndex index, int slot, Wanted is_wanted) {
  const Model& model = scan.model();
  std::array<DigitSet, most_houses> in_crossing{};
  Bits<most_houses / 64 + 1> crossings;
  DigitSet twice;  // or settled
  for (const CellIndex cell : model.group(index).cells()) {
    const bool open = scan[cell].several();
    const DigitSet pencilled =
        DigitSet::from_bits(scan[cell].bits() & -static_cast<unsigned>(open));
    const GroupIndex other = model.groups_of(cell).distinct[slot];
    in_crossing[other] |= pencilled;
    crossings.add(other);
    twice |= scan[cell] - pencilled;
  }
  DigitSet once;
  crossings.for_each([&](int other) {
    twice |= once & in_crossing[other];
    once |= in_crossing[other];
  });
  if (once.within(twice)) return;
  const int own_slot = model.group(index).slot;
  crossings.for_each([&](int crossing) {
    const auto other = static_cast<GroupIndex>(crossing);
    if (other == no_group || in_crossing[other].within(twice) || !is_wanted(model.group(other)))
      return;
    const DigitSet elsewhere = digits_outside(
        scan, other, [&](const Membership& of) { return of.distinct[own_slot] == index; });
    for (const Digit digit : (in_crossing[other] - twice) & elsewhere)
      add_claim(scan, index, other, DigitSet::only(digit), 1);
  });
}

// The places of a digit that are few enough for some other cell to see them all.
void add_common_peers(const Scan& scan, GroupIndex index, Digit digit) {
  constexpr std::size_t most_places = 4;
  const Model& model = scan.model();
  Step::Few<CellIndex, max_clue_cells> places;
  for (const CellIndex cell : model.group(index).cells()) {
    if (scan[cell].has(digit)) places.push_back(cell);
  }
  if (places.size() < 2 || places.size() > most_places) return;
  Step& step = scan.add(index);
  step.cells = places;
  step.digits = DigitSet::only(digit);
  step.combinations = static_cast<int>(places.size());
  for (const GroupIndex group : model.distinct_at(places[0])) {
    for (const CellIndex peer : model.group(group).cells()) {
      const auto is_seen = [&](CellIndex place) {
        return model.common_group(peer, place) != no_group;
      };
      if (scan[peer].has(digit) && !model.is_in(peer, index) &&
          model.common_group(peer, places[0]) == group && std::ranges::all_of(places, is_seen))
        scan.strike(step, peer, step.digits);
    }
  }
  scan.keep_if_useful();
}

}  // namespace

void add_claim(const Scan& scan, GroupIndex claimant, GroupIndex house, DigitSet digits,
               int combinations) {
  const Group& owner = scan.model().group(claimant);
  Step& step = scan.add(claimant);
  step.groups.push_back(house);
  step.combinations = combinations;
  for (const CellIndex cell : scan.model().group(house).cells()) {
    if (!scan[cell].meets(digits)) continue;
    if (owner.has(cell)) {
      step.cells.push_back(cell);
    } else {
      scan.strike(step, cell, digits);
      step.digits |= scan[cell] & digits;
    }
  }
}

void find_house_claims(const Scan& scan) {
  const Model& model = scan.model();
  // Runs take the later slots, where there are any.
  const int slots = model.has_runs() ? Membership::usual_slots : model.slots();
  scan.for_each_changed_house([&](GroupIndex index, const Group& house) {
    if (house.shape == Shape::shaded ||
        house.is_line() != (scan.technique == Technique::line_claim))
      return;
    constexpr int first_after_lines = 2;
    for (int slot = house.is_line() ? first_after_lines : 0; slot < slots; ++slot) {
      if (slot == house.slot) continue;
      find_claims_across(scan, index, slot, [&](const Group& other) {
        return house.is_line() != other.is_line() && other.shape != Shape::shaded;
      });
    }
  });
}

void find_shaded_claims(const Scan& scan) {
  scan.for_each_changed_house([&](GroupIndex index, const Group& house) {
    const int first_slot = house.shape == Shape::shaded ? 0 : Membership::usual_slots;
    for (int slot = first_slot; slot < scan.model().slots(); ++slot) {
      if (slot != house.slot)
        find_claims_across(scan, index, slot, [](const Group&) { return true; });
    }
  });
}

void find_common_peers(const Scan& scan) {
  const Model& model = scan.model();
  const bool has_sets = model.wiring().fits();
  // Nearly all come to nothing, which sets of cells tell at once.
  using Cells = Wiring::Cells;
  std::array<Cells, max_digit + 1> holders{};
  std::array<Cells, Wiring::cell_lanes> peers{};
  for (int cell = 0; has_sets && cell < model.cell_count(); ++cell) {
    if (!scan[cell].several()) continue;
    for (const Digit digit : scan[cell]) holders[digit].add(cell);
    for (const GroupIndex house : model.distinct_at(cell))
      peers[cell] |= model.wiring().cells_in[house];
  }
  const auto may_have_one = [&](GroupIndex house, Digit digit) {
    const Cells places = holders[digit] & model.wiring().cells_in[house];
    Cells seeing = (holders[digit] - places).only_if(!places.empty());
    places.for_each([&](int place) { seeing = seeing & peers[place]; });
    return !seeing.empty();
  };
  scan.for_each_changed_house([&](GroupIndex index, const Group& /*house*/) {
    for (Digit digit = 1; digit <= model.board().digits(); ++digit) {
      if (!has_sets || may_have_one(index, digit)) add_common_peers(scan, index, digit);
    }
  });
}

}  // namespace bookgen
