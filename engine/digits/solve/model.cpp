#include "engine/digits/solve/model.hpp"

#include <algorithm>
#include <cassert>

#include <boost/container/static_vector.hpp>

#include "engine/digits/solve/eights.hpp"

namespace bookgen {
namespace {

// As Model::common_group(), in one vector and without a branch.
bool share_a_group(const Membership& a, const Membership& b) {
  static_assert(Membership::most_slots == 7);
  constexpr Eight all_but_the_cage{1, 1, 1, 1, 1, 1, 1, 0};
  const auto groups = __builtin_bit_cast(Eight, a);
  const Eight shared = where_empty(groups ^ __builtin_bit_cast(Eight, b)) & ~where_empty(groups);
  return !union_of(shared & all_but_the_cage).empty();
}

}  // namespace

bool Group::has(CellIndex cell) const {
  return std::ranges::find(cells(), cell) != cells().end();
}

void Model::assign(const DigitPuzzle& puzzle) {
  reset(puzzle.board);
  for (const Tier tier : {Tier::house, Tier::run, Tier::cage}) {
    if (tier == Tier::run && board_.keeps_equals_apart) add_blocks();
    const auto add = [&](const auto& clue) {
      if (clue.tier() == tier) clue.add_to(*this);
    };
    for (const Clue& clue : puzzle.clues) std::visit(add, clue);
  }
}

// A cell is in four of them, one of each parity.
void Model::add_blocks() {
  for (const Cell corner : rectangle_of_cells({}, board_.rows - 1, board_.cols - 1)) {
    const std::array cells{corner, corner + Cell{0, 1}, corner + Cell{1, 0}, corner + Cell{1, 1}};
    add_distinct(Shape::block, indices_of(cells),
                 Membership::usual_slots + corner.row % 2 * 2 + corner.col % 2);
  }
}

void Model::reset(const Board& board) {
  givens_.clear();
  answer_.clear();
  tables_.prepare_for(board.alphabet);
  // The usual case in a batch: the same square again, with no houses but its lines.
  if (board == board_ && board.is_latin_square() && house_end_ == line_end() &&
      wiring_.houses_fit) {
    drop_cages();
    drop_runs();
    return;
  }
  board_ = board;
  groups_.assign(1, Group{});
  house_end_ = first_cage_ = 1;
  slots_ = house_slots_ = Membership::usual_slots;
  memberships_.assign(board.cell_count(), {});
  digits_.assign(board.cell_count(), {});
  wiring_.reset(board);
  const auto line = std::span(indices_).first(board.digits());
  for (const Cell grid : board.grids) {
    for (const Shape shape : {Shape::row, Shape::column}) {
      const int along = shape == Shape::row ? 1 : board.cols;
      const int across = shape == Shape::row ? board.cols : 1;
      for (int a = 0; a < board.digits(); ++a) {
        for (int b = 0; b < board.digits(); ++b)
          line[b] = static_cast<CellIndex>(board.index(grid) + a * across + b * along);
        add_house(shape, line);
      }
    }
  }
}

std::span<const CellIndex> Model::indices_of(std::span<const Cell> cells) {
  assert(cells.size() <= indices_.size());
  std::ranges::transform(cells, indices_.begin(),
                         [&](Cell cell) { return static_cast<CellIndex>(board_.index(cell)); });
  return std::span(indices_).first(cells.size());
}

Group& Model::append(Shape shape, std::span<const CellIndex> cells) {
  Group& group = groups_.emplace_back();
  group.shape = shape;
  group.rule.size = static_cast<int>(cells.size());
  for (int i = 0; i < group.size(); ++i) {
    group.members[i] = cells[i];
    if (!in_play(cells[i]))
      digits_[cells[i]] = DigitSet::up_to(group.is_house() ? group.size() : board_.digits());
  }
  return group;
}

GroupIndex Model::add_distinct(Shape shape, std::span<const CellIndex> cells, int usual_slot) {
  assert(first_cage_ == group_end());
  int slot = usual_slot;
  const auto has_it_taken = [&](CellIndex cell) {
    return memberships_[cell].distinct[slot] != no_group;
  };
  while (std::ranges::any_of(cells, has_it_taken)) {
    slot = std::max(slot + 1, Membership::usual_slots);
    assert(slot < Membership::most_slots);
  }
  slots_ = std::max(slots_, slot + 1);
  Group& group = append(shape, cells);
  group.slot = static_cast<std::uint8_t>(slot);
  for (const CellIndex cell : cells) memberships_[cell].distinct[slot] = first_cage_;
  if (group.is_house()) {
    house_slots_ = slots_;
    wiring_.add_house(first_cage_, slot, cells);
  } else if (shape == Shape::less) {
    wiring_.set_sign(cells[0], cells[1], true);
  } else {
    wiring_.add_run(first_cage_, cells);
  }
  return first_cage_++;
}

void Model::add_house(Shape shape, std::span<const CellIndex> cells, std::string_view name) {
  assert(!has_runs() && house_end_ < most_houses && std::ssize(cells) <= board_.digits());
  constexpr std::array usual_slots{0, 1, 2, 2, Membership::usual_slots};  // by shape
  names_[house_end_++] = name;
  add_distinct(shape, cells, usual_slots[static_cast<int>(shape)]);
}

GroupIndex Model::add_run(std::span<const CellIndex> cells, int sum) {
  assert(board_.alphabet.is_plain() && cells.size() > 1);
  const GroupIndex run = add_distinct(Shape::run, cells, cells[1] == cells[0] + 1 ? 0 : 1);
  set_sum(run, sum);
  return run;
}

void Model::add_sum_cage(std::span<const CellIndex> cells, int sum) {
  assert(board_.alphabet.is_plain() && board_.digits() <= 9 && cells.size() > 1);
  set_sum(add_distinct(Shape::sum_cage, cells, Membership::usual_slots), sum);
}

void Model::add_sums_of_innies() {
  constexpr int cage_slot = Membership::usual_slots;
  constexpr int most_innies = 6;
  if (slots_ != cage_slot + 1 || !has_sum_cages()) return;
  for (GroupIndex house = 1; house < house_end_; ++house) {
    boost::container::static_vector<CellIndex, max_clue_cells> innies;
    int sum = board_.digits() * (board_.digits() + 1) / 2;
    for (const CellIndex cell : groups_[house].cells()) {
      const Group& cage = groups_[memberships_[cell].distinct[cage_slot]];
      const auto is_inside = [&](CellIndex each) { return is_in(each, house); };
      if (cage.size() == 0 || !std::ranges::all_of(cage.cells(), is_inside)) {
        innies.push_back(cell);
      } else if (cell == cage.members[0]) {
        sum -= static_cast<int>(cage.rule.target);
      }
    }
    if (innies.empty() || std::ssize(innies) > std::min(most_innies, board_.digits() - 1)) continue;
    const int slot = cage_slot + 1 + groups_[house].slot;
    set_sum(add_distinct(Shape::sum_cage, {innies.data(), innies.size()}, slot), sum);
  }
}

CageRule Model::rule_for(std::span<const CellIndex> cells, Operation operation,
                         Target target) const {
  CageRule rule{static_cast<int>(cells.size()), operation, target};
  for (int i = 1; i < rule.size; ++i) {
    unsigned rivals = 0;
    for (int j = 0; j < i; ++j)
      rivals |= static_cast<unsigned>(share_a_group(memberships_[cells[i]], memberships_[cells[j]]))
                << j;
    rule.rivals[i] = static_cast<std::uint16_t>(rivals);
  }
  return rule;
}

void Model::append_cage(std::span<const CellIndex> cells, const CageRule& rule,
                        const CageTable* table) {
  const auto index = static_cast<GroupIndex>(groups_.size());
  // Filled in place: a copy would wait for the small stores that made its original.
  Group& cage = groups_.emplace_back();
  cage.shape = Shape::cage;
  cage.rule = rule;
  cage.table = table;
  if (table != nullptr && !FillingTables::covers(rule, board_.digits())) {
    cage.table = nullptr;
    if (rule.size <= WideFilling::cells) cage.wide_fillings = &table->wide_fillings;
  }
  for (std::size_t i = 0; i < cells.size(); ++i) {
    cage.members[i] = cells[i];
    digits_[cells[i]] = DigitSet::up_to(board_.digits());
    memberships_[cells[i]].cage = index;
  }
  wiring_.add_cage(index, cells, cage.table);
}

void Model::add_cage(std::span<const CellIndex> cells, Operation operation, Target target) {
  const CageRule rule = rule_for(cells, operation, target);
  const bool has_table =
      FillingTables::covers(rule, board_.digits()) || rule.size <= WideFilling::cells;
  append_cage(cells, rule, has_table ? &table_for(rule) : nullptr);
}

void Model::add_cage(std::span<const CellIndex> cells, const CageTable& table) {
  append_cage(cells, table.rule, &table);
}

void Model::drop_sign(GroupIndex sign) {
  assert(groups_[sign].shape == Shape::less && groups_.back().shape == Shape::less);
  const auto link = [&](const Group& group, GroupIndex index) {
    for (const CellIndex cell : group.cells()) memberships_[cell].distinct[group.slot] = index;
  };
  wiring_.set_sign(groups_[sign].members[0], groups_[sign].members[1], false);
  link(groups_.back(), sign);
  link(groups_[sign], no_group);
  groups_[sign] = groups_.back();
  groups_.pop_back();
  --first_cage_;
}

void Model::drop_runs() {
  assert(first_cage_ == group_end());
  for (const Group& run : std::span(groups_).subspan(house_end_)) {
    for (const CellIndex cell : run.cells()) memberships_[cell].distinct[run.slot] = no_group;
  }
  groups_.resize(house_end_);
  first_cage_ = house_end_;
  slots_ = house_slots_;
  wiring_.drop_runs();
}

void Model::drop_cages() {
  groups_.resize(first_cage_);
  for (Membership& membership : memberships_) membership.cage = no_group;
  wiring_.drop_cages();
}

}  // namespace bookgen
