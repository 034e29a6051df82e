// Naked subsets, hidden subsets and fish are one idea: k rows of a table of bits that have only
// k columns between them use those columns up.
#include "engine/digits/ladder/techniques.hpp"
#include "engine/digits/solve/eights.hpp"

namespace bookgen {
namespace {

// Row i is bit i of `rows`, whether it stands for a digit, a cell or a line.
class BitTable {
 public:
  explicit BitTable(const CellDigits& rows) : rows_(rows) {}

  // With rows for columns.
  BitTable turned(int rows) const {
    std::array<Eight, 2> columns{};
    for (int row = 0; row < rows; ++row) {
      const Eight bits = eight_of(rows_[row].bits());
      columns[0] |= ~where_empty(bits & lane_bits) & eight_of(1U << row);
      columns[1] |= ~where_empty(bits >> 8 & lane_bits) & eight_of(1U << row);
    }
    return BitTable(__builtin_bit_cast(CellDigits, columns));
  }
  DigitSet operator[](int row) const { return rows_[row]; }

  // The rows with two columns or more, and no more than so many.
  DigitSet open_rows(int most = max_digit) const {
    const auto in_half = [&](int first) {
      const Eight excess = sizes_of(eight_from(&rows_[first])) - 2;
      return __builtin_bit_cast(Eight, excess <= eight_of(most - 2)) & lane_bits;
    };
    return union_of(in_half(0) | in_half(8) << 8);
  }

  // Only those whose columns some other row also has.
  template <class Visit>
  void for_each_locked_set(int size, Visit visit) const {
    const DigitSet small = open_rows(size);
    if (small.size() >= size && open_rows().size() > size)
      choose(small.bits(), size, size, 0, {}, visit);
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
      if (left > 1) {
        choose(from, left - 1, size, rows | 1U << row, wider, visit);
      } else if (columns_outside(rows | 1U << row).meets(wider)) {
        visit(rows | 1U << row, wider.bits());
      }
    }
  }

  DigitSet columns_outside(unsigned rows) const {
    return union_of((eight_from(rows_.data()) & where_empty(eight_of(rows) & lane_bits)) |
                    (eight_from(&rows_[8]) & where_empty(eight_of(rows >> 8U) & lane_bits)));
  }

  CellDigits rows_;
};

bool has_bit(unsigned bits, int index) {
  return ((bits >> index) & 1U) != 0;
}

void find_fish_in(const Scan& scan, int size, int grid, Digit digit, const BitTable& places,
                  bool in_rows) {
  const Model& model = scan.model();
  places.for_each_locked_set(size, [&](unsigned base, unsigned cover) {
    Step& step = scan.steps.emplace_back(scan.technique);
    step.digits = DigitSet::only(digit);
    for (const bool is_base : {true, false}) {
      for (int line = 0; line < model.board().digits(); ++line) {
        if (!has_bit(is_base ? base : cover, line)) continue;
        step.groups.push_back(is_base == in_rows ? model.row(line, grid)
                                                 : model.column(line, grid));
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
  const Model& model = scan.model();
  // A puzzle has one sort of run, and signs and views add nothing to their lines.
  const bool runs_count = model.has_runs() && !model.group(model.house_end()).is_of_order();
  if (!runs_count && model.board().digits() < 2 * size) return;
  scan.for_each_changed(1, runs_count ? model.first_cage() : model.house_end(),
                        [&](GroupIndex index, const Group& group) {
                          const BitTable digits(scan.position.candidates.of(group));
                          // In a house, the other open cells then form a smaller hidden subset,
                          // which comes first.
                          if (group.is_house() && digits.open_rows().size() < 2 * size) return;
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
  if (scan.model().board().digits() <= 2 * size) return;
  scan.for_each_changed_house([&](GroupIndex index, const Group& house) {
    const BitTable candidates(scan.position.candidates.of(house));
    // Otherwise the other open cells form a naked subset that is no larger.
    if (candidates.open_rows().size() <= 2 * size) return;
    const BitTable places = candidates.turned(house.size());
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
  for (int grid = 0; grid < std::ssize(board.grids); ++grid) {
    std::array<CellDigits, max_digit> places{};  // by digit and row, as columns
    for (int row = 0; row < board.digits(); ++row) {
      const Group& line = scan.model().group(scan.model().row(row, grid));
      const BitTable in_row = BitTable(scan.position.candidates.of(line)).turned(board.digits());
      for (int i = 0; i < board.digits(); ++i) places[i][row] = in_row[i];
    }
    for (Digit digit = 1; digit <= board.digits(); ++digit) {
      const BitTable in_rows(places[digit - 1]);
      find_fish_in(scan, size, grid, digit, in_rows, true);
      find_fish_in(scan, size, grid, digit, in_rows.turned(board.digits()), false);
    }
  }
}

}  // namespace bookgen
