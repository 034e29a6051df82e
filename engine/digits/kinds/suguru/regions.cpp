// Most layouts cannot be filled, so each region gets its digits as it is grown. At a dead end a
// region nearby is cleared again.
#include "engine/digits/kinds/suguru/regions.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <climits>
#include <utility>

#include <boost/container/static_vector.hpp>

#include "engine/puzzle/bits.hpp"

namespace bookgen::suguru {
namespace {

class Growth {
 public:
  Growth(const Board& board, Random& random)
      : random_(random),
        beside_(board.cell_count()),
        touching_(board.cell_count()),
        touched_by_(board.cell_count()),
        free_(board.cell_count(), DigitSet::up_to(largest_region)),
        made_{std::vector<int>(board.cell_count(), bare), Answer(board.cell_count())} {
    assert(board.cell_count() <= CellSet::capacity);
    for (int cell = 0; cell < board.cell_count(); ++cell) {
      for (const Cell step : rectangle_of_cells({-1, -1}, 3, 3)) {
        if (step == Cell{} || !board.holds(board.cell(cell) + step)) continue;
        touching_[cell].push_back(board.index(board.cell(cell) + step));
        if (step.row == 0 || step.col == 0) beside_[cell].push_back(touching_[cell].back());
      }
      bare_.add(cell);
      room_.push_back(static_cast<int>(beside_[cell].size()));
    }
  }

  std::optional<FilledRegions> run() {
    for (auto moves = 30 * std::ssize(beside_); moves > 0; --moves) {
      const int cell = tightest_bare_cell();
      if (cell == bare) return made_;
      if (!grow_from(cell)) clear_round(cell);
    }
    return std::nullopt;
  }

 private:
  static constexpr int bare = -1;
  using Cells = boost::container::static_vector<int, 8>;
  using CellSet = Bits<4>;

  DigitSet free_at(int cell) const { return free_[cell]; }

  // 0 empties the cell.
  void put(int cell, Digit digit) {
    const Digit before = std::exchange(made_.answer[cell], static_cast<std::uint8_t>(digit));
    for (const int other : touching_[cell]) {
      if (before != 0 && --touched_by_[other][before] == 0) free_[other] |= DigitSet::only(before);
      if (digit != 0 && ++touched_by_[other][digit] == 1) free_[other] -= DigitSet::only(digit);
    }
  }

  void set_region(int cell, int region) {
    made_.numbers[cell] = region;
    bare_.remove(cell);
    bare_.add(cell, region == bare);
    for (const int other : beside_[cell]) room_[other] += region == bare ? 1 : -1;
  }

  int tightest_bare_cell() {
    constexpr int cells = CellSet::capacity;
    int best = INT_MAX;
    bare_.for_each([&](int cell) {
      const int ease = (free_at(cell).size() + room_[cell]) * 16 + random_.below(16);
      best = std::min(best, ease * cells + cell);
    });
    return best == INT_MAX ? bare : best % cells;
  }

  // As large as will fit, though now and then a small one is wanted.
  bool grow_from(int cell) {
    constexpr std::array first_sizes{0, 2, 2, 5, 11, 80};
    constexpr int shapes = 4;
    for (int size = random_.weighted(first_sizes); size > 0; --size) {
      for (int i = 0; i < shapes; ++i) {
        const Cells cells = shape_from(cell, size);
        if (std::ssize(cells) < size) break;
        if (!has_room_for_digits(cells) || !fill(cells, 0, DigitSet::up_to(size))) continue;
        for (const int each : cells) set_region(each, regions_);
        ++regions_;
        return true;
      }
      // Or the board would fill up with scraps.
      if (!random_.percent(30)) return false;
    }
    return false;
  }

  // Smaller only where the bare patch is.
  Cells shape_from(int start, int size) {
    Cells cells{start};
    CellSet free = bare_;
    while (std::ssize(cells) < size) {
      free.remove(cells.back());
      std::array<int, std::size_t{4} * largest_region> frontier;
      int count = 0;
      for (const int cell : cells) {
        for (const int next : beside_[cell]) {
          frontier[count] = next;
          count += free.has(next) ? 1 : 0;
        }
      }
      if (count == 0) break;
      cells.push_back(frontier[random_.below(count)]);
    }
    return cells;
  }

  bool has_room_for_digits(const Cells& cells) const {
    DigitSet homeless = DigitSet::up_to(static_cast<Digit>(cells.size()));
    for (const int cell : cells) homeless -= free_at(cell);
    return homeless.empty();
  }

  // Every bare cell near must keep some digit.
  bool fill(const Cells& cells, std::size_t at, DigitSet left) {
    if (at == cells.size()) return true;
    const int cell = cells[at];
    const auto is_starved = [&](int other) {
      return made_.answer[other] == 0 && free_at(other).empty();
    };
    for (DigitSet untried = left & free_at(cell); !untried.empty();) {
      const Digit digit = random_.digit_in(untried);
      untried -= DigitSet::only(digit);
      put(cell, digit);
      if (std::ranges::none_of(touching_[cell], is_starved) &&
          fill(cells, at + 1, left - DigitSet::only(digit)))
        return true;
    }
    put(cell, 0);
    return false;
  }

  void clear_round(int cell) {
    const int region = made_.numbers[random_.pick(touching_[cell])];
    for (std::size_t i = 0; region != bare && i < beside_.size(); ++i) {
      if (made_.numbers[i] != region) continue;
      set_region(static_cast<int>(i), bare);
      put(static_cast<int>(i), 0);
    }
  }

  Random& random_;
  std::vector<Cells> beside_;
  std::vector<Cells> touching_;
  // By cell: how many of each digit touch it, and those that none does.
  std::vector<std::array<int, largest_region + 1>> touched_by_;
  std::vector<DigitSet> free_;
  CellSet bare_;
  std::vector<int> room_;  // by cell: the bare ones beside it
  FilledRegions made_;
  int regions_ = 0;
};

}  // namespace

std::optional<FilledRegions> draw_regions(const Board& board, Random& random) {
  return Growth(board, random).run();
}

}  // namespace bookgen::suguru
