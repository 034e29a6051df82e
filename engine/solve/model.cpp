#include "engine/solve/model.hpp"

#include <algorithm>

namespace bookgen {

bool Group::has(CellIndex cell) const {
  return std::ranges::find(cells(), cell) != cells().end();
}

void Model::assign(const Puzzle& puzzle) {
  reset(puzzle.board);
  std::array<CellIndex, max_clue_cells> buffer{};
  const auto indices = [&](std::span<const Cell> cells) {
    std::ranges::transform(cells, buffer.begin(),
                           [&](Cell cell) { return static_cast<CellIndex>(board_.index(cell)); });
    return std::span<const CellIndex>(buffer.data(), cells.size());
  };
  for_each_clue<Box>(puzzle, [&](const Box& box) { add_box(indices(box.cells)); });
  for_each_clue<Run>(puzzle, [&](const Run& run) {
    // One cell with a sum is a cage in all but name, and takes neither of the cell's run slots.
    if (run.cells.size() > 1) add_run(indices(run.cells), run.sum);
  });
  for_each_clue<Run>(puzzle, [&](const Run& run) {
    if (run.cells.size() == 1) add_cage(indices(run.cells), Operation::none, run.sum);
  });
  for_each_clue<Cage>(puzzle, [&](const Cage& cage) {
    add_cage(indices(cage.cells), cage.operation, cage.target);
  });
  for_each_clue<Given>(puzzle, [&](const Given& given) {
    add_given({static_cast<CellIndex>(board_.index(given.cell)), given.digit});
  });
}

void Model::reset(const Board& board) {
  board_ = board;
  groups_.assign(1, Group{});
  first_cage_ = 1;
  memberships_.assign(board.cell_count(), {});
  in_play_.assign(board.cell_count(), 0);
  givens_.clear();
  answer_.clear();
  tables_.trim();
  wiring_.reset(board);
  if (!board.latin) return;
  std::array<CellIndex, max_clue_cells> line{};
  for (const Shape shape : {Shape::row, Shape::column}) {
    for (int a = 0; a < board.digits; ++a) {
      for (int b = 0; b < board.digits; ++b) {
        line[b] =
            static_cast<CellIndex>(board.index(shape == Shape::row ? Cell{a, b} : Cell{b, a}));
      }
      add_distinct(shape, std::span(line).first(board.digits), shape == Shape::row ? 0 : 1);
    }
  }
}

Group& Model::append(Shape shape, std::span<const CellIndex> cells) {
  Group& group = groups_.emplace_back();
  group.shape = shape;
  group.rule.size = static_cast<int>(cells.size());
  for (int i = 0; i < group.size(); ++i) {
    group.members[i] = cells[i];
    in_play_[cells[i]] = 1;
  }
  return group;
}

GroupIndex Model::add_distinct(Shape shape, std::span<const CellIndex> cells, int slot) {
  append(shape, cells);
  for (const CellIndex cell : cells) memberships_[cell].distinct[slot] = first_cage_;
  if (shape != Shape::run) wiring_.add_house(first_cage_, slot, cells);
  return first_cage_++;
}

void Model::add_box(std::span<const CellIndex> cells) {
  add_distinct(Shape::box, cells, 2);
}

GroupIndex Model::add_run(std::span<const CellIndex> cells, int sum) {
  const GroupIndex run = add_distinct(Shape::run, cells, cells[1] == cells[0] + 1 ? 0 : 1);
  set_sum(run, sum);
  return run;
}

CageRule Model::rule_for(std::span<const CellIndex> cells, Operation operation,
                         Target target) const {
  CageRule rule{static_cast<int>(cells.size()), operation, target};
  for (int i = 1; i < rule.size; ++i) {
    unsigned rivals = 0;
    for (int j = 0; j < i; ++j)
      rivals |= common_group(cells[i], cells[j]) != no_group ? 1U << j : 0U;
    rule.rivals[i] = static_cast<std::uint16_t>(rivals);
  }
  return rule;
}

const CageTable* Model::table_for(const CageRule& rule) {
  return FillingTables::covers(rule, board_.digits) ? &tables_.table(rule, board_.digits) : nullptr;
}

void Model::append_cage(std::span<const CellIndex> cells, const CageRule& rule,
                        const CageTable* table) {
  const auto index = static_cast<GroupIndex>(groups_.size());
  Group& cage = groups_.emplace_back(Group{Shape::cage, rule, {}, table});
  for (std::size_t i = 0; i < cells.size(); ++i) {
    cage.members[i] = cells[i];
    in_play_[cells[i]] = 1;
    memberships_[cells[i]].cage = index;
  }
  wiring_.add_cage(index, cells, table);
}

void Model::add_cage(std::span<const CellIndex> cells, Operation operation, Target target) {
  const CageRule rule = rule_for(cells, operation, target);
  append_cage(cells, rule, table_for(rule));
}

void Model::add_cage(std::span<const CellIndex> cells, const CageTable& table) {
  append_cage(cells, table.rule, &table);
}

void Model::drop_cages() {
  groups_.resize(first_cage_);
  for (Membership& membership : memberships_) membership.cage = no_group;
  wiring_.drop_cages();
}

}  // namespace bookgen
