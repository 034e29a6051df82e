#pragma once

#include <cstdint>
#include <vector>

#include "engine/solve/group_set.hpp"
#include "engine/solve/model.hpp"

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

  const Model& model() const { return *model_; }
  DigitSet operator[](int cell) const { return digits_[cell]; }
  CellDigits of(const Group& group) const {
    CellDigits cells{};
    for (int i = 0; i < group.size(); ++i) cells[i] = digits_[group.members[i]];
    return cells;
  }

  // Also marks the cell's groups as changed. Only cells outside cages may gain digits.
  void set(CellIndex cell, DigitSet digits) {
    digits_[cell] = digits;
    const Membership& groups = model_->groups_of(cell);
    for (const GroupIndex group : groups.distinct) changed_.add(group);
    changed_.add(groups.cage);
  }
  // For when all groups are marked anyway.
  void set_unmarked(CellIndex cell, DigitSet digits) { digits_[cell] = digits; }
  GroupSet& changed() { return changed_; }

  // Drops the cage's dead fillings for good, so that the next look is shorter.
  CageSurvey survey(GroupIndex cage);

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
    if (!few_enough_to_walk(group, cells)) return false;
    walk_fillings(group.rule, cells, [&](std::span<const Digit> digits) {
      CellDigits filling{};
      for (int i = 0; i < group.size(); ++i) filling[i] = DigitSet::only(digits[i]);
      visit(filling);
    });
    return true;
  }

  static bool few_enough_to_walk(const Group& cage, const CellDigits& cells);

  // Candidates beyond the first, over all cells: 0 when the grid is full.
  int surplus() const;
  Answer answer() const;

  // After a save, dead fillings are only moved behind the live ones, so counts are enough to go
  // back.
  struct Snapshot {
    std::vector<DigitSet> digits;
    std::vector<std::uint32_t> live;
  };
  void save(Snapshot& snapshot);
  // Leaves the fillings out of order, which spoils counts of combinations until the next reset.
  void restore(const Snapshot& snapshot);

 private:
  // Until its first survey, a cage's fillings are the model's own table.
  static constexpr std::uint32_t unsurveyed = ~std::uint32_t{0};

  std::span<const Filling> live_fillings(GroupIndex cage) const {
    if (live_[cage] == unsurveyed) return model_->group(cage).table->fillings;
    return {fillings_.data() + starts_[cage], live_[cage]};
  }
  void drop_dead_fillings(GroupIndex cage, std::uint64_t allowed);
  CageSurvey survey_without_table(const Group& cage) const;

  const Model* model_ = nullptr;
  std::vector<DigitSet> digits_;
  std::vector<Filling> fillings_;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> live_;
  // What each cage's live fillings use, with their count of combinations in the top bits.
  std::vector<Filling> surveyed_;
  bool keeps_dead_ = false;
  GroupSet changed_;
};

}  // namespace bookgen
