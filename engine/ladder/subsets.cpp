// Naked subsets, hidden subsets and fish are one idea: k rows of a table of bits that have only
// k columns between them use those columns up.
#include "engine/ladder/techniques.hpp"

namespace bookgen {
namespace {

// Row i is bit i of `rows`, whether it stands for a digit, a cell or a line.
class BitTable {
 public:
  void add(int row, unsigned columns) { rows_[row] |= DigitSet::from_bits(columns); }
  unsigned operator[](int row) const { return rows_[row].bits(); }

  template <class Visit>
  void for_each_locked_set(int size, Visit visit) const {
    unsigned small = 0;
    int open = 0;
    for (int row = 0; row < max_digit; ++row) {
      if (!rows_[row].several()) continue;
      ++open;
      if (rows_[row].size() <= size) small |= 1U << row;
    }
    if (open > size) choose(small, size, size, 0, {}, visit);
  }

 private:
  template <class Visit>
  void choose(unsigned from, int left, int size, unsigned rows, DigitSet columns,
              Visit& visit) const {
    while (from != 0) {
      const int row = std::countr_zero(from);
      from &= from - 1;
      const DigitSet wider = columns | rows_[row];
      if (wider.size() > size) continue;
      if (left == 1) {
        visit(rows | 1U << row, wider.bits());
      } else {
        choose(from, left - 1, size, rows | 1U << row, wider, visit);
      }
    }
  }

  std::array<DigitSet, max_digit> rows_{};
};

bool has_bit(unsigned bits, int index) {
  return ((bits >> index) & 1U) != 0;
}

int open_cells(const Scan& scan, const Group& group) {
  int open = 0;
  for (const CellIndex cell : group.cells()) open += scan[cell].several() ? 1 : 0;
  return open;
}

void find_fish_in(const Scan& scan, int size, Digit digit, const BitTable& places, bool in_rows) {
  const Model& model = scan.model();
  places.for_each_locked_set(size, [&](unsigned base, unsigned cover) {
    Step& step = scan.steps.emplace_back(scan.technique);
    step.digits = DigitSet::only(digit);
    for (const bool is_base : {true, false}) {
      for (int line = 0; line < model.board().digits; ++line) {
        if (!has_bit(is_base ? base : cover, line)) continue;
        step.groups.push_back(is_base == in_rows ? Model::row(line) : model.column(line));
      }
    }
    for (int i = size; i < std::ssize(step.groups); ++i) {
      const Group& line = model.group(step.groups[i]);
      for (int at = 0; at < line.size(); ++at) {
        if (!has_bit(base, at)) {
          scan.strike(step, line.members[at], step.digits);
        } else if (scan[line.members[at]].has(digit)) {
          step.cells.push_back(line.members[at]);
        }
      }
    }
    scan.keep_if_useful();
  });
}

}  // namespace

void find_naked_subsets(const Scan& scan, int size) {
  scan.for_each_changed([&](GroupIndex index, const Group& group) {
    // In a house, the other open cells then form a smaller hidden subset, which comes first.
    if (!group.is_distinct() || (group.is_house() && open_cells(scan, group) < 2 * size)) return;
    BitTable digits;
    for (int i = 0; i < group.size(); ++i) digits.add(i, scan[group.members[i]].bits());
    digits.for_each_locked_set(size, [&](unsigned cells, unsigned used) {
      Step& step = scan.add(index);
      step.digits = DigitSet::from_bits(used);
      for (int i = 0; i < group.size(); ++i) {
        if (has_bit(cells, i)) {
          step.cells.push_back(group.members[i]);
        } else {
          scan.strike(step, group.members[i], step.digits);
        }
      }
      scan.keep_if_useful();
    });
  });
}

void find_hidden_subsets(const Scan& scan, int size) {
  scan.for_each_changed_house([&](GroupIndex index, const Group& house) {
    // Otherwise the other open cells form a naked subset that is no larger.
    if (open_cells(scan, house) <= 2 * size) return;
    BitTable places;
    for (int i = 0; i < house.size(); ++i) {
      for (const Digit digit : scan[house.members[i]]) places.add(digit - 1, 1U << i);
    }
    places.for_each_locked_set(size, [&](unsigned digits, unsigned cells) {
      Step& step = scan.add(index);
      step.digits = DigitSet::from_bits(digits);
      for (int i = 0; i < house.size(); ++i) {
        if (!has_bit(cells, i)) continue;
        step.cells.push_back(house.members[i]);
        scan.strike(step, house.members[i], scan[house.members[i]] - step.digits);
      }
      scan.keep_if_useful();
    });
  });
}

void find_fish(const Scan& scan, int size) {
  const Board& board = scan.model().board();
  if (!board.latin) return;
  std::array<BitTable, max_digit> in_rows;
  std::array<BitTable, max_digit> in_columns;
  for (int row = 0; row < board.rows; ++row) {
    for (int col = 0; col < board.cols; ++col) {
      for (const Digit digit : scan[board.index({row, col})]) {
        in_rows[digit - 1].add(row, 1U << col);
        in_columns[digit - 1].add(col, 1U << row);
      }
    }
  }
  for (Digit digit = 1; digit <= board.digits; ++digit) {
    find_fish_in(scan, size, digit, in_rows[digit - 1], true);
    find_fish_in(scan, size, digit, in_columns[digit - 1], false);
  }
}

}  // namespace bookgen
