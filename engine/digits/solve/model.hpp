#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/digits/puzzle/digit_puzzle.hpp"
#include "engine/digits/solve/wiring.hpp"

namespace bookgen {

// Lines come first, and then the other houses, each of which holds every digit once. A block is
// four cells that all touch.
enum class Shape : std::uint8_t {
  row,
  column,
  box,
  region,
  shaded,
  run,
  sum_cage,
  less,
  view,
  block,
  cage
};

// Cells under one rule.
struct Group {
  Shape shape = Shape::row;
  // Where each of its cells has it in Membership::distinct; not for a cage.
  std::uint8_t slot = 0;

  // Of a view: the towers seen from its first cell and from its last; 0 without a clue.
  std::array<std::uint8_t, 2> seen{};
  CageRule rule;  // `size` is set for every shape, `target` for runs too
  std::array<CellIndex, max_clue_cells> members{};
  const CageTable* table = nullptr;  // large cages have none
  // In its place, over more than nine digits.
  const std::vector<WideFilling>* wide_fillings = nullptr;

  int size() const { return rule.size; }
  std::span<const CellIndex> cells() const { return std::span(members).first(rule.size); }
  bool is_house() const { return shape <= Shape::shaded; }
  bool is_line() const { return shape <= Shape::column; }
  // Different digits with a sum. To the solvers, a sum cage is a run that may bend.
  bool is_run() const { return shape == Shape::run || shape == Shape::sum_cage; }
  // Its cells differ only because they lie in one line.
  bool is_of_order() const { return shape == Shape::less || shape == Shape::view; }

  bool has(CellIndex cell) const;
};

// Index 0 is no group. Unused slots point there, which saves the hot loops a branch.
inline constexpr GroupIndex no_group = 0;

// The lines and boxes of as many 9×9 grids as a board may have, rounded up.
inline constexpr int most_houses = 144;
static_assert(most_houses > most_grids * 3 * 9 && most_houses > 4 * max_digit);

struct Membership {
  // The first are for row, column and box or region; or for the across and the down run. A group
  // that finds its usual slot taken gets a later one.
  static constexpr int usual_slots = 3;
  static constexpr int most_slots = 7;

  // The groups in which no digit repeats.
  std::array<GroupIndex, most_slots> distinct{};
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
  explicit Model(const DigitPuzzle& puzzle) { assign(puzzle); }
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  void assign(const DigitPuzzle& puzzle);

  // Piecewise, for clues and generators: houses, then runs, then cages. The board brings its lines.
  void reset(const Board& board);
  // Valid until the next call.
  std::span<const CellIndex> indices_of(std::span<const Cell> cells);
  void add_house(Shape shape, std::span<const CellIndex> cells, std::string_view name = {});
  // A group in which no digit repeats.
  GroupIndex add_distinct(Shape shape, std::span<const CellIndex> cells, int usual_slot);
  GroupIndex add_run(std::span<const CellIndex> cells, int sum);
  void add_sum_cage(std::span<const CellIndex> cells, int sum);
  // What each house leaves for its cells outside the sum cages within it. The clues imply these
  // sums, and a search is far shorter with them; the ladder must not have them.
  void add_sums_of_innies();
  void add_cage(std::span<const CellIndex> cells, Operation operation, Target target);
  // The table must have come from table_for() since the last reset.
  void add_cage(std::span<const CellIndex> cells, const CageTable& table);
  void add_given(Placement given) { givens_.push_back(given); }
  void set_sum(GroupIndex run, int sum) { groups_[run].rule.target = sum; }
  void set_view(GroupIndex view, int end, int count) {
    groups_[view].seen[end] = static_cast<std::uint8_t>(count);
  }
  void drop_givens() { givens_.clear(); }
  // The last sign takes its index.
  void drop_sign(GroupIndex sign);
  // Leaves the houses alone. There must be no cages.
  void drop_runs();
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
  // Lines come first, then other houses, then runs and other groups without repeats, and then
  // cages.
  GroupIndex line_end() const { return row(0, static_cast<int>(board_.grids.size())); }
  GroupIndex house_end() const { return house_end_; }
  bool has_runs() const { return first_cage_ > house_end_; }
  bool has_sum_cages() const { return has_runs() && groups_[house_end_].shape == Shape::sum_cage; }
  GroupIndex first_cage() const { return first_cage_; }
  const Group& group(int index) const { return groups_[index]; }
  const Membership& groups_of(int cell) const { return memberships_[cell]; }
  // How many of a membership's slots are in use on this board.
  int slots() const { return slots_; }
  std::span<const GroupIndex> distinct_at(int cell) const {
    return {memberships_[cell].distinct.data(), static_cast<std::size_t>(slots_)};
  }
  // Of a house or a run.
  bool is_in(int cell, GroupIndex group) const {
    return memberships_[cell].distinct[groups_[group].slot] == group;
  }
  // The key of a shaded house's phrases.
  std::string_view name_of(GroupIndex house) const { return names_[house]; }
  std::span<const Placement> givens() const { return givens_; }
  // What the cell can hold before any clue is heeded; nothing where it is out of play.
  DigitSet digits_of(int cell) const { return digits_[cell]; }
  bool in_play(int cell) const { return !digits_[cell].empty(); }

  const Wiring& wiring() const { return wiring_; }

  CageRule rule_for(std::span<const CellIndex> cells, Operation operation, Target target) const;
  // For a cage of at most Filling::cells.
  const CageTable& table_for(const CageRule& rule) { return tables_.table(rule); }

  GroupIndex row(int row, int grid = 0) const {
    return static_cast<GroupIndex>(1 + 2 * board_.digits() * grid + row);
  }
  GroupIndex column(int col, int grid = 0) const { return row(board_.digits() + col, grid); }
  int grid_of(GroupIndex line) const { return (line - 1) / (2 * board_.digits()); }

  // A group that forbids the two cells the same digit, or no_group.
  GroupIndex common_group(CellIndex a, CellIndex b) const {
    for (int slot = 0; slot < slots_; ++slot) {
      const GroupIndex group = memberships_[a].distinct[slot];
      if (group != no_group && group == memberships_[b].distinct[slot]) return group;
    }
    return no_group;
  }

 private:
  Group& append(Shape shape, std::span<const CellIndex> cells);
  void append_cage(std::span<const CellIndex> cells, const CageRule& rule, const CageTable* table);
  void add_blocks();

  Wiring wiring_;
  Board board_;
  std::vector<Group> groups_;
  GroupIndex house_end_ = 1;
  GroupIndex first_cage_ = 1;
  int slots_ = Membership::usual_slots;
  int house_slots_ = Membership::usual_slots;
  std::array<std::string_view, most_houses> names_{};
  std::array<CellIndex, max_clue_cells> indices_{};
  std::vector<Membership> memberships_;
  std::vector<DigitSet> digits_;
  std::vector<Placement> givens_;
  Answer answer_;
  FillingTables tables_;
};

}  // namespace bookgen
