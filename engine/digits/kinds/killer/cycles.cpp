#include "engine/digits/kinds/killer/cycles.hpp"

namespace bookgen::killer {
namespace {

constexpr int box_slot = 2;

void add_cycles_of_lines(const Answer& answer, const Group& one, const Group& other,
                         std::vector<Cycle>& cycles) {
  std::array<int, max_digit + 1> place_of{};
  for (int i = 0; i < one.size(); ++i) place_of[answer[one.members[i]]] = i;
  for (DigitSet left = DigitSet::up_to(one.size()); !left.empty();) {
    Cycle cycle;
    std::size_t cells = 0;
    for (Digit digit = left.lowest(); left.has(digit); cells += 2) {
      left -= DigitSet::only(digit);
      const int place = place_of[digit];
      const int by = answer[other.members[place]] - digit;
      if (cells < longest_cycle)
        cycle.insert(cycle.end(), {{one.members[place], by}, {other.members[place], -by}});
      digit += by;
    }
    // Four cells are a cycle of two digits as well.
    if (cells > 4 && cells <= longest_cycle) cycles.push_back(cycle);
  }
}

void add_cycles_of_digits(const Answer& answer, const Model& model, Wiring::Cells left, int both,
                          std::vector<Cycle>& cycles) {
  while (!left.empty()) {
    Wiring::Cells cells;
    Wiring::Cells front;
    front.add(left.nth(0));
    while (!front.empty()) {
      cells |= front;
      left = left - front;
      Wiring::Cells seen;
      front.for_each([&](int cell) {
        for (int slot = 0; slot <= box_slot; ++slot)
          seen |= model.wiring().cells_in[model.groups_of(cell).distinct[slot]];
      });
      front = seen & left;
    }
    if (cells.size() > static_cast<int>(longest_cycle)) continue;
    Cycle& cycle = cycles.emplace_back();
    cells.for_each([&](int cell) {
      cycle.push_back({static_cast<CellIndex>(cell), both - 2 * answer[cell]});
    });
  }
}

}  // namespace

std::vector<Cycle> cycles_in(const Answer& answer, const Model& model) {
  std::array<Wiring::Cells, max_digit + 1> holders{};
  for (int cell = 0; cell < model.cell_count(); ++cell) holders[answer[cell]].add(cell);
  const auto first_box = [&](const Group& line) {
    return model.groups_of(line.members[0]).distinct[box_slot];
  };
  std::vector<Cycle> cycles;
  for (int a = 0; a < model.board().digits(); ++a) {
    for (int b = 0; b < a; ++b) {
      add_cycles_of_digits(answer, model, holders[a + 1] | holders[b + 1], a + b + 2, cycles);
      for (const GroupIndex first : {model.row(0), model.column(0)}) {
        const Group& one = model.group(first + a);
        const Group& other = model.group(first + b);
        if (first_box(one) == first_box(other)) add_cycles_of_lines(answer, one, other, cycles);
      }
    }
  }
  return cycles;
}

}  // namespace bookgen::killer
