#pragma once

#include <cstdint>
#include <vector>

#include "engine/digits/solve/eights.hpp"
#include "engine/digits/solve/group_set.hpp"
#include "engine/digits/solve/model.hpp"

namespace bookgen {

// What a cage's remaining fillings allow.
struct CageSurvey {
  // Stands in for the count where a large cage still has too many fillings to go through.
  static constexpr int countless = 1 << 20;

  CellDigits cells{};
  int combinations = 0;
};

// The digits that each cell may still hold, and the fillings that each cage may still take.
class Candidates {
 public:
  // Every digit in every cell; givens are not applied.
  void reset(const Model& model);
  // With these candidates, by cell.
  void reset(const Model& model, std::span<const DigitSet> digits);

  const Model& model() const { return *model_; }
  DigitSet operator[](int cell) const { return digits_[cell]; }
  CellDigits of(const Group& group) const {
    // Put together in vectors, since cells stored one by one are slow to read back as one.
    std::array<Eight, 2> cells{};
    for (int half = 0; half < (group.size() <= 8 ? 1 : 2); ++half) {
      Eight eight{};
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i)
        eight[i] = static_cast<std::uint16_t>(digits_[group.members[8 * half + i]].bits());
      cells[half] =
          eight & ~where_empty(eight_of(((1U << group.size()) - 1) >> (8 * half)) & lane_bits);
    }
    return __builtin_bit_cast(CellDigits, cells);
  }

  // For a cage with a table.
  Filling packed(const Group& cage) const {
    Filling cells;
    for (int i = 0; i < Filling::cells; ++i)
      cells.word |= Filling::in_lane(i, digits_[cage.members[i]]);
    return {cells.word & ((std::uint64_t{1} << (Filling::lane * cage.size())) - 1)};
  }

  // Also marks the cell's groups as changed. Only cells outside cages may gain digits.
  void set(CellIndex cell, DigitSet digits) {
    digits_[cell] = digits;
    const Membership& groups = model_->groups_of(cell);
    // Apart, so that the usual ones are unrolled.
    for (int slot = 0; slot < Membership::usual_slots; ++slot) changed_.add(groups.distinct[slot]);
    for (int slot = Membership::usual_slots; slot < model_->slots(); ++slot)
      changed_.add(groups.distinct[slot]);
    changed_.add(groups.cage);
  }
  // For when all groups are marked anyway.
  void set_unmarked(CellIndex cell, DigitSet digits) {
    digits_[cell] = digits;
  }
  GroupSet& changed() {
    return changed_;
  }
  // By cell, and followed by enough empty sets to fill the last vector.
  std::span<DigitSet> lanes() {
    return digits_;
  }
  std::span<const DigitSet> lanes() const {
    return digits_;
  }
  std::span<const DigitSet> cells() const {
    return std::span(digits_).first(model_->cell_count());
  }

  // Drops the cage's dead fillings for good, so that the next look is shorter.
  CageSurvey survey(GroupIndex cage);
  // The same for a cage with a table, whose cells' candidates are given, as a Filling::tally.
  Filling survey_packed(GroupIndex cage, Filling cells) {
    if ((live_of(cage).tally.digits() & ~cells.word) != 0) drop_dead_fillings(cage, cells);
    return live_of(cage).tally;
  }

  // A survey for the count alone.
  int combinations_of(GroupIndex cage) {
    const Group& group = model_->group(cage);
    return group.table == nullptr ? survey(cage).combinations
                                  : survey_packed(cage, packed(group)).combination();
  }

  // Those that the last survey kept. The cage must have a table.
  std::span<const Filling> live_fillings(GroupIndex cage) const {
    const Live& live = live_[cage - model_->first_cage()];
    if (live.start == Live::in_table) return model_->group(cage).table->fillings;
    return {heap_.data() + live.start, live.count};
  }

  // Visits each filling that the last survey kept, as something indexable by the cage's cells.
  // Returns false, having visited none, where they are countless.
  template <class Visit>
  bool for_each_filling(GroupIndex cage, Visit visit) const {
    const Group& group = model_->group(cage);
    if (group.table != nullptr) {
      for (const Filling filling : live_fillings(cage)) visit(filling);
      return true;
    }
    const CellDigits cells = of(group);
    if (group.wide_fillings != nullptr) {
      for (const WideFilling filling : *group.wide_fillings) {
        if ((filling.word & ~WideFilling::word_of(cells)) == 0)
          visit(WideFilling::digits_of(filling.word));
      }
      return true;
    }
    if (!few_enough_to_walk(group, cells)) return false;
    walk_fillings(group.rule, model_->board().alphabet, cells, [&](std::span<const Digit> digits) {
      CellDigits filling{};
      for (int i = 0; i < group.size(); ++i) filling[i] = DigitSet::only(digits[i]);
      visit(filling);
    });
    return true;
  }

  static bool few_enough_to_walk(const Group& cage, const CellDigits& cells);
  // By the surveys of cages without tables, since the last reset.
  std::int64_t steps_walked() const {
    return steps_walked_;
  }

  // Candidates beyond the first, over all cells: 0 when the grid is full.
  int surplus() const;
  // The first of them, or -1 when the grid is full. For a board of at most 256 cells.
  int open_cell_with_fewest() const;
  Answer answer() const;

  // A cage's live fillings: the model's own table until the first survey, and then part of a heap.
  struct Live {
    static constexpr std::uint32_t in_table = ~std::uint32_t{0};
    std::uint32_t start = in_table;
    std::uint32_t count = 0;
    Filling tally;
  };
  // After a save, surveys leave the heap as it is and add to its top, so it need not be copied.
  struct Snapshot {
    std::vector<DigitSet> digits;
    std::vector<Live> live;
    std::uint32_t heap_top = 0;
  };
  void save(Snapshot& snapshot);
  // Spoils the snapshots that were saved after this one.
  void restore(const Snapshot& snapshot);

 private:
  Live& live_of(GroupIndex cage) {
    return live_[cage - model_->first_cage()];
  }
  void drop_dead_fillings(GroupIndex cage, Filling cells);
  CageSurvey survey_without_table(const Group& cage);

  const Model* model_ = nullptr;
  std::vector<DigitSet> digits_;
  std::vector<Live> live_;
  std::vector<Filling> heap_;
  std::uint32_t heap_top_ = 0;
  std::uint32_t saved_top_ = 0;
  std::int64_t steps_walked_ = 0;
  GroupSet changed_;
};

}  // namespace bookgen
