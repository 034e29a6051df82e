#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/puzzle/puzzle.hpp"
#include "engine/solve/wiring.hpp"

namespace bookgen {

enum class Shape : std::uint8_t { row, column, box, run, cage };

// Cells under one rule. Rows, columns and boxes are houses: each holds every digit once.
struct Group {
  Shape shape = Shape::row;

  CageRule rule;  // `size` is set for every shape, `target` for runs too
  std::array<CellIndex, max_clue_cells> members{};
  const CageTable* table = nullptr;  // large cages have none

  int size() const { return rule.size; }
  std::span<const CellIndex> cells() const { return std::span(members).first(rule.size); }
  bool is_house() const { return shape <= Shape::box; }
  bool is_line() const { return shape <= Shape::column; }

  bool has(CellIndex cell) const;
};

// Index 0 is no group. Unused slots point there, which saves the hot loops a branch.
inline constexpr GroupIndex no_group = 0;

struct Membership {
  std::array<GroupIndex, 3> distinct{};  // row, column, box; or the across and the down run
  GroupIndex cage = no_group;
};

struct Placement {
  CellIndex cell = 0;
  Digit digit = 0;
  bool operator==(const Placement&) const = default;
};

// A puzzle in the form that the solvers work on. One model is refilled again and again, so that
// its memory and its filling tables are reused.
class Model {
 public:
  Model() = default;
  explicit Model(const Puzzle& puzzle) { assign(puzzle); }
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  void assign(const Puzzle& puzzle);

  // Piecewise, for generators. Cages come after all other groups.
  void reset(const Board& board);
  void add_box(std::span<const CellIndex> cells);
  GroupIndex add_run(std::span<const CellIndex> cells, int sum);
  void add_cage(std::span<const CellIndex> cells, Operation operation, Target target);
  // The table must have come from table_for() since the last reset.
  void add_cage(std::span<const CellIndex> cells, const CageTable& table);
  void add_given(Placement given) { givens_.push_back(given); }
  void set_sum(GroupIndex run, int sum) { groups_[run].rule.target = sum; }
  void drop_givens() { givens_.clear(); }
  void drop_cages();
  // Lets the techniques skip lines of thought that cannot lead anywhere. They deduce nothing from
  // it.
  void reveal(const Answer& answer) { answer_ = answer; }
  bool is_known_right(Placement placement) const {
    return !answer_.empty() && answer_[placement.cell] == placement.digit;
  }

  const Board& board() const { return board_; }
  int cell_count() const { return board_.cell_count(); }
  int group_end() const { return static_cast<int>(groups_.size()); }
  // Houses come first, and then runs, and then cages.
  GroupIndex house_end() const { return board_.latin ? first_cage_ : 1; }
  GroupIndex first_cage() const { return first_cage_; }
  const Group& group(int index) const { return groups_[index]; }
  const Membership& groups_of(int cell) const { return memberships_[cell]; }
  std::span<const Placement> givens() const { return givens_; }
  bool in_play(int cell) const { return in_play_[cell] != 0; }

  const Wiring& wiring() const { return wiring_; }

  CageRule rule_for(std::span<const CellIndex> cells, Operation operation, Target target) const;
  // Null for a cage too large to have one.
  const CageTable* table_for(const CageRule& rule);

  // On a Latin board.
  static GroupIndex row(int row) { return static_cast<GroupIndex>(1 + row); }
  GroupIndex column(int col) const { return static_cast<GroupIndex>(1 + board_.rows + col); }

  // A group that forbids the two cells the same digit, or no_group.
  GroupIndex common_group(CellIndex a, CellIndex b) const {
    for (int slot = 0; slot < 3; ++slot) {
      const GroupIndex group = memberships_[a].distinct[slot];
      if (group != no_group && group == memberships_[b].distinct[slot]) return group;
    }
    return no_group;
  }

 private:
  Group& append(Shape shape, std::span<const CellIndex> cells);
  void append_cage(std::span<const CellIndex> cells, const CageRule& rule, const CageTable* table);
  GroupIndex add_distinct(Shape shape, std::span<const CellIndex> cells, int slot);

  Wiring wiring_;
  Board board_;
  std::vector<Group> groups_;
  GroupIndex first_cage_ = 1;
  std::vector<Membership> memberships_;
  std::vector<std::uint8_t> in_play_;
  std::vector<Placement> givens_;
  Answer answer_;
  FillingTables tables_;
};

}  // namespace bookgen
