#pragma once

#include <boost/container/static_vector.hpp>

#include "engine/digits/kinds/calcudoku/calcudoku.hpp"
#include "engine/digits/kinds/calcudoku/settings.hpp"
#include "engine/digits/kinds/calcudoku/swaps.hpp"
#include "engine/digits/setter/latin_square.hpp"
#include "engine/puzzle/bits.hpp"

namespace bookgen::calcudoku {

// What all drafts of one attempt share.
struct Brief {
  const Settings& settings;
  // Of the Latin square, by cell.
  std::vector<int> values;
  // Of this board. It holds the cages' tables.
  Model& model;
  // The relative chances of drawing a cage of 0, 1, 2 ... cells.
  std::array<int, largest_cage + 1> size_weights{};
  // What share of the two-cell cages each of + − × ÷ is steered towards; 0 where it is not allowed.
  std::array<int, 4> percent_dominoes{};
  int wanted_singles = 0;
  int most_singles = 0;
  // Of three cells or more.
  Target largest_long_product = longest_target;
  // With tables: by cell, whether its number is one of them.
  std::vector<bool> practised = {};
};

// Cages over a Latin square, each with a clue that is true of it. A change is tried on a copy,
// which a method that returns false leaves fit only to revert.
class Draft {
 public:
  explicit Draft(const Brief& brief);

  bool carve_all(Random& random);

  // Each changes the clues at the cell and leaves the far ones alone.
  bool deal_again(CellIndex cell, Random& random);
  bool carve_again(CellIndex cell, Random& random);
  bool give_away(CellIndex cell, Random& random);

  // Takes back all changes since this was a copy of the other draft, and starts noting them afresh.
  void revert_to(const Draft& earlier);
  void take_over(Draft& later);

  // Visits the cells and the table of each cage that the later draft has and the earlier lacks,
  // with `is_new` true, and of each that it has lost.
  template <class Visit>
  void for_each_change(const Draft& earlier, Visit visit) const {
    touched_.for_each([&](int i) {
      const Patch& now = patches_[i];
      const Patch& before = earlier.patches_[i];
      if (now == before) return;
      if (now.size > 0) visit(now.cells(), *now.table, true);
      if (before.size > 0) visit(before.cells(), *before.table, false);
    });
  }

  // Whether every clue is as true after the swap as before it.
  bool allows(const Swap& swap) const;

  CageLoad load() const;
  // Of the cages that have a sign.
  int percent_sums() const;
  // How many more of its cages should be facts of the tables.
  int facts_lacking() const;
  // Into the brief's model.
  void enter() const;
  DigitPuzzle puzzle() const;

 private:
  static constexpr std::size_t most_cells = std::size_t{largest_size} * largest_size;
  static constexpr int unowned = -1;
  using Cells = boost::container::static_vector<CellIndex, most_cells>;
  using Neighbours = std::span<const CellIndex>;

  struct Patch {
    std::array<CellIndex, largest_cage> members{};
    std::uint8_t size = 0;                    // 0 in a spare slot
    Operation operation = Operation::hidden;  // until it is dealt one
    const CageTable* table = nullptr;         // once it is dealt one

    Target target() const { return table->rule.target; }

    std::span<const CellIndex> cells() const { return std::span(members).first(size); }
    bool operator==(const Patch& other) const {
      bool same = table == other.table && operation == other.operation && size == other.size;
      for (int i = 0; same && i < size; ++i) same = members[i] == other.members[i];
      return same;
    }
  };

  // carve.cpp
  Neighbours neighbours(int cell) const;
  int singles() const { return census_.by_size[1]; }
  Patch& resize(int patch, int size);
  int open_patch(CellIndex cell);
  void join(int patch, CellIndex cell);
  void leave(CellIndex cell);
  bool can_leave(CellIndex cell) const;
  void dissolve(int patch, Cells& freed);
  void carve(Cells& cells, Random& random);
  void grow(int patch, int wanted, Random& random);
  void pair_practised_cells(const Cells& cells, Random& random);
  void house_orphan(CellIndex orphan, int steps, Random& random);

  // clues.cpp
  void undeal(int patch);
  bool deal(int index, Operation barred, Random& random);
  void favour_facts(const Patch& patch, std::array<int, 4>& weights) const;
  bool deal_new_patches(Random& random);
  Operation printed_operation(const Patch& patch) const;

  const Brief* brief_;
  int size_;
  int patch_end_ = 0;
  struct Census {
    std::array<int, largest_cage + 1> by_size{};
    std::array<int, 4> dominoes{};  // by operation
    int sums = 0;
  } census_;
  Bits<3> touched_;
  static_assert(most_cells <= Bits<3>::capacity);
  std::array<Patch, most_cells> patches_{};
  std::array<std::int16_t, most_cells> owner_{};
};

}  // namespace bookgen::calcudoku
