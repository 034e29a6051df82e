#pragma once

#include <cassert>
#include <vector>

#include "engine/digits/ladder/step.hpp"
#include "engine/puzzle/bits.hpp"

namespace bookgen {

// Houses that do not overlap, taken together, on a board of one grid.
template <int words>
struct Area {
  using Cells = Bits<words>;

  static Cells cells_of(const Group& group) {
    Cells cells;
    for (const CellIndex cell : group.cells()) cells.add(cell);
    return cells;
  }

  Area with(GroupIndex house, const Cells& its_cells) const {
    Area wider = *this;
    wider.houses.push_back(house);
    wider.cells |= its_cells;
    return wider;
  }

  Step::Few<GroupIndex, 4> houses;
  Cells cells;
};

// By group.
template <int words>
std::vector<Bits<words>> cells_of_houses(const Model& model) {
  assert(model.board().is_latin_square() && model.cell_count() <= Bits<words>::capacity);
  std::vector<Bits<words>> cells(model.house_end());
  for (int house = 1; house < model.house_end(); ++house)
    cells[house] = Area<words>::cells_of(model.group(house));
  return cells;
}

// Each set of neighbouring rows, or of columns, from the narrowest to the widest.
template <int words, class Visit>
void for_each_band(const Model& model, const std::vector<Bits<words>>& houses, int narrowest,
                   int widest, Visit visit) {
  const int size = model.board().digits();
  for (const GroupIndex first : {model.row(0), model.column(0)}) {
    for (int start = 0; start < size; ++start) {
      Area<words> band;
      for (int width = 1; width <= widest && start + width <= size; ++width) {
        const auto line = static_cast<GroupIndex>(first + start + width - 1);
        band = band.with(line, houses[line]);
        if (width >= narrowest) visit(band);
      }
    }
  }
}

}  // namespace bookgen
