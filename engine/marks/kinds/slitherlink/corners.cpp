// Corner k of a cell lies between its sides k and k + 1, so corner 0 is the top right one. The dot
// there has the same two ways out of the cell, and they and the two sides make 0 or 2 lines.
#include "engine/marks/kinds/slitherlink/corners.hpp"

#include <algorithm>

#include "engine/marks/kinds/slitherlink/slitherlink.hpp"
#include "engine/marks/solve/counts.hpp"

namespace bookgen::marks::slitherlink {
namespace {

constexpr std::array<Cell, 4> towards_corner{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
constexpr std::array<Mask, 4> pair_at{0b0011, 0b0110, 0b1100, 0b1001};

// A set of the totals 0, 1 and 2, as bits.
using Totals = unsigned;

// Of the other two lines at a dot.
constexpr Totals across_dot(Totals totals) {
  return (totals & 1U) * 0b101U | (totals & 2U) | totals >> 2U;
}

constexpr std::size_t index_of(Known known) {
  return static_cast<std::size_t>(known.yes | known.no << 4U);
}

// The last two go by index_of.
struct Tables {
  std::array<Fillings, 4> with_count = {};
  std::array<std::array<Fillings, 8>, 4> with_corner = {};
  std::array<Fillings, 256> with_known = {};
  std::array<std::array<Fillings, 256>, 4> with_dot = {};
};

constexpr Tables tables = [] {
  Tables all;
  for (unsigned sides = 0; sides < 16; ++sides) {
    const auto add = [sides](Fillings& set, bool holds) {
      set = static_cast<Fillings>(set | (holds ? 1U << sides : 0));
    };
    for (int k = 0; k < 4; ++k) {
      add(all.with_count[k], ones_in(sides) == k);
      for (Totals totals = 0; totals < 8; ++totals)
        add(all.with_corner[k][totals], has_bit(totals, ones_in(sides & pair_at[k])));
    }
    for (unsigned known = 0; known < 256; ++known)
      add(all.with_known[known], (known & 15U & ~sides) == 0 && (known >> 4U & sides) == 0);
  }
  for (int k = 0; k < 4; ++k) {
    for (unsigned known = 0; known < 256; ++known) {
      const Mask outside =
          low_bits(3 - ones_in(known >> 4U & pair_at[k])) & ~low_bits(ones_in(known & pair_at[k]));
      all.with_dot[k][known] = all.with_corner[k][across_dot(static_cast<Totals>(outside))];
    }
  }
  return all;
}();

Totals totals_at(Fillings fillings, int k) {
  const std::array<Fillings, 8>& with = tables.with_corner[k];
  return ((fillings & with[1]) != 0 ? 1U : 0) | ((fillings & with[2]) != 0 ? 2U : 0) |
         ((fillings & with[4]) != 0 ? 4U : 0);
}

// A number with its four dots.
class Surroundings {
 public:
  Surroundings() = default;
  Surroundings(const Position& position, int number) : number_(number) {
    const int across = position.model().grid().cols + 1;
    const Cell cell = position.model()[number].cell;
    const int first = cell.row * across + cell.col;
    dots_ = {first + 1, first + across + 1, first + across, first};
    fillings = fillings_of(position, number);
    for (int k = 0; k < 4; ++k) fillings &= tables.with_dot[k][index_of(position.known(dots_[k]))];
  }

  int number() const { return number_; }

  // Makes the marks that follow, and says whether there were any.
  bool settle(Position& position) const {
    const int before = position.made();
    position.learn(number_, common_to(fillings));
    for (int k = 0; k < 4 && !position.is_broken(); ++k) {
      const Totals outside = across_dot(totals_at(fillings, k));
      if (outside != 0b111)
        position.learn(dots_[k], revise_total(pair_at[k], outside, position.known(dots_[k])));
    }
    return position.made() > before || position.is_broken();
  }

  Fillings fillings;

 private:
  int number_;
  std::array<int, 4> dots_;
};

// -1 for a cell without one.
int number_at(const Model& model, Cell cell) {
  const int index = model.node_count() + model.grid().index(cell);
  return model.grid().holds(cell) && model[index].totals != any_count ? index : -1;
}

// With nothing open among its sides, its dots are seen to by counting.
template <class Test>
void any_open_number(Ladder& ladder, int constraint, Test test) {
  const Model& model = ladder.model();
  const auto passes = [&](int number) {
    return number >= 0 && ladder.position().open_in(number) != 0 && test(number);
  };
  if (constraint >= model.node_count()) {
    if (model[constraint].totals != any_count) passes(constraint);
    return;
  }
  // A dot with no open line is all told by the numbers' own sides.
  if (ladder.position().open_in(constraint) == 0) return;
  for (const Cell back : {Cell{1, 1}, Cell{1, 0}, Cell{0, 1}, Cell{0, 0}}) {
    if (passes(number_at(model, model[constraint].cell - back))) return;
  }
}

void corner_of(Ladder& ladder, int constraint, Mask counts) {
  any_open_number(ladder, constraint, [&](int number) {
    const bool has_helped = (ladder.model()[number].totals & counts) != 0 &&
                            Surroundings(ladder.position(), number).settle(ladder.position());
    if (has_helped) ladder.cite(number);
    return has_helped;
  });
}

// Through up to so many numbers that touch this one and each other, at corner k and the opposite
// one.
bool follow_diagonal(Ladder& ladder, int number, int k, int longest) {
  const Model& model = ladder.model();
  Position& position = ladder.position();
  const auto is_open_number = [&](Cell cell) {
    return number_at(model, cell) >= 0 && position.open_in(number_at(model, cell)) != 0;
  };
  const Cell step = towards_corner[k];
  Cell cell = model[number].cell;
  if (!is_open_number(cell - step) && !is_open_number(cell + step)) return false;
  if (longest == 2 && !is_open_number(cell + step)) return false;
  while (longest > 2 && is_open_number(cell - step)) cell = cell - step;
  std::array<Surroundings, sides.most> chain;
  int length = 0;
  for (; length < longest && is_open_number(cell); cell = cell + step)
    chain[length++] = Surroundings(position, number_at(model, cell));
  // Each keeps the first and the last number that has told it something.
  std::array<std::array<int, 2>, sides.most> told;
  for (int i = 0; i < length; ++i) told[i] = {i, i};
  const auto pass_on = [&](int from, int to, int corner) {
    const Fillings allowed =
        tables.with_corner[corner ^ 2][across_dot(totals_at(chain[from].fillings, corner))];
    if ((chain[to].fillings & ~allowed) == 0) return;
    chain[to].fillings &= allowed;
    told[to] = {std::min(told[to][0], told[from][0]), std::max(told[to][1], told[from][1])};
  };
  for (int i = 1; i < length; ++i) pass_on(i - 1, i, k);
  for (int i = length - 1; i > 0; --i) pass_on(i, i - 1, k ^ 2);
  for (int i = 0; i < length; ++i) {
    if (told[i][0] == told[i][1] || !chain[i].settle(position)) continue;
    for (int j = told[i][0]; j <= told[i][1]; ++j) ladder.cite(chain[j].number());
    return true;
  }
  return false;
}

}  // namespace

Fillings fillings_of(const Position& position, int number) {
  return tables.with_count[position.model()[number].total()] &
         tables.with_known[index_of(position.known(number))];
}

Known common_to(Fillings fillings) {
  Known common;
  for (int side = 0; side < 4; ++side) {
    common.yes |= (fillings & ~with_side[side]) == 0 ? bit(side) : 0;
    common.no |= (fillings & with_side[side]) == 0 ? bit(side) : 0;
  }
  return common;
}

void corner_of_three(Ladder& ladder, int constraint) {
  corner_of(ladder, constraint, bit(3));
}

void corner(Ladder& ladder, int constraint) {
  corner_of(ladder, constraint, bit(1) | bit(2));
}

void diagonal(Ladder& ladder, int constraint) {
  any_open_number(ladder, constraint, [&](int number) {
    return std::ranges::any_of(std::array{0, 1, 2, 3},
                               [&](int k) { return follow_diagonal(ladder, number, k, 2); });
  });
}

void long_diagonal(Ladder& ladder, int constraint) {
  any_open_number(ladder, constraint, [&](int number) {
    return follow_diagonal(ladder, number, 0, sides.most) ||
           follow_diagonal(ladder, number, 1, sides.most);
  });
}

}  // namespace bookgen::marks::slitherlink
