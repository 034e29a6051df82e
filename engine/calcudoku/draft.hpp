#pragma once

#include <boost/container/static_vector.hpp>

#include "engine/calcudoku/calcudoku.hpp"
#include "engine/calcudoku/latin_square.hpp"
#include "engine/calcudoku/settings.hpp"

namespace bookgen::calcudoku {

// What all drafts of one attempt share.
struct Brief {
  const Settings& settings;
  const Answer& square;
  // The relative chances of drawing a cage of 0, 1, 2 ... cells.
  std::array<int, largest_cage + 1> size_weights{};
  int wanted_singles = 0;
  int most_singles = 0;
};

// Cages over a Latin square, each with a clue that is true of it. Cheap to copy, so that a change
// can be tried and taken back. A method that returns false leaves the draft fit only to discard.
class Draft {
 public:
  explicit Draft(const Brief& brief);

  bool carve_all(Random& random);

  // Each changes the clues at the cell and leaves the far ones alone.
  bool deal_again(CellIndex cell, Random& random);
  bool carve_again(CellIndex cell, Random& random);
  bool give_away(CellIndex cell, Random& random);

  // Whether the test holds for any cage that differs from the earlier draft's.
  template <class Test>
  bool any_new_cage(const Draft& earlier, Test test) const {
    for (int i = 0; i < patch_end_; ++i) {
      const Patch& patch = patches_[i];
      if (patch.size > 0 && patch != earlier.patches_[i] &&
          test(patch.cells(), printed_operation(patch), patch.target))
        return true;
    }
    return false;
  }

  // Whether every clue is as true after the swap as before it.
  bool allows(const Swap& swap) const;

  CageLoad load() const;
  // The model must be of this board.
  void enter(Model& model) const;
  Puzzle puzzle() const;

 private:
  static constexpr std::size_t most_cells = std::size_t{largest_size} * largest_size;
  static constexpr int unowned = -1;
  using Cells = boost::container::static_vector<CellIndex, most_cells>;
  using Neighbours = std::span<const CellIndex>;

  struct Patch {
    std::array<CellIndex, largest_cage> members{};
    std::uint8_t size = 0;                    // 0 in a spare slot
    Operation operation = Operation::hidden;  // until it is dealt one
    std::int32_t target = 0;

    std::span<const CellIndex> cells() const { return std::span(members).first(size); }
    bool operator==(const Patch& other) const {
      bool same = target == other.target && operation == other.operation && size == other.size;
      for (int i = 0; same && i < size; ++i) same = members[i] == other.members[i];
      return same;
    }
  };

  // carve.cpp
  Neighbours neighbours(int cell) const;
  int singles() const;
  int open_patch(CellIndex cell);
  void join(int patch, CellIndex cell);
  void leave(CellIndex cell);
  bool can_leave(CellIndex cell) const;
  void dissolve(int patch, Cells& freed);
  void carve(Cells& cells, Random& random);
  void grow(int patch, int wanted, Random& random);
  void house_orphan(CellIndex orphan, int steps, Random& random);

  // clues.cpp
  std::optional<Target> target_of(const Patch& patch, Operation operation) const;
  bool deal(Patch& patch, Operation barred, Random& random);
  bool deal_new_patches(Random& random);
  Operation printed_operation(const Patch& patch) const;

  const Brief* brief_;
  int size_;
  int patch_end_ = 0;
  std::array<Patch, most_cells> patches_{};
  std::array<std::int16_t, most_cells> owner_{};
};

}  // namespace bookgen::calcudoku
