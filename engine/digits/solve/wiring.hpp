#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/digits/solve/fillings.hpp"
#include "engine/puzzle/bits.hpp"

namespace bookgen {

using CellIndex = std::uint16_t;
using GroupIndex = std::uint16_t;

// One Latin square of up to 9×9, laid out so that vector instructions can revise all its houses,
// dominoes and signs at once. A vector has up to 32 lanes: one for each house, or for a third of
// the cells.
struct alignas(64) Wiring {
  static constexpr int lanes = 32;
  static constexpr int most_digits = 9;
  static constexpr int most_slots = 5;
  static_assert(most_digits <= Filling::lane);
  static constexpr int cell_lanes = 3 * lanes;
  static constexpr int most_groups = lanes + 2 * most_digits * most_digits;
  // Has no candidates, and stands for the cells that a small cage lacks.
  static constexpr CellIndex spare_cell = cell_lanes - 1;
  static_assert(most_digits * most_digits <= spare_cell);
  using ByCell = std::array<std::uint8_t, cell_lanes>;
  using Cells = Bits<2>;

  // A shuffle reaches one block of bytes, so a route says for each block what each lane takes.
  static constexpr int block = 16;
  template <int sources, int width>
  struct Route {
    void clear() {
      constexpr std::uint8_t nothing = 0x80;
      for (auto& places : from) places.fill(nothing);
    }
    void join(unsigned lane, unsigned source) {
      from[source / block][lane] = static_cast<std::uint8_t>(source % block);
    }
    std::array<std::array<std::uint8_t, width>, sources / block> from;
  };

  void reset(const Board& board);
  void add_house(GroupIndex house, int slot, std::span<const CellIndex> cells);
  // A sum, a view or any other group that has its own propagator.
  void add_run(GroupIndex run, std::span<const CellIndex> cells);
  void set_sign(CellIndex smaller, CellIndex larger, bool stands);
  void add_cage(GroupIndex cage, std::span<const CellIndex> cells, const CageTable* table);
  void drop_runs();
  void drop_cages();
  bool fits() const { return houses_fit && cages_fit && !(has_signs && has_runs); }
  // From a cell to its neighbours.
  std::array<int, 4> steps() const { return {-1, 1, -digits, digits}; }

  // The first, second ... cell of each house, and each cell's houses, by slot.
  std::array<Route<cell_lanes, lanes>, most_digits> house_cells{};
  // A slot's houses lie within one block of its first.
  std::array<Route<block, cell_lanes>, most_slots> houses_of{};
  std::array<int, most_slots> first_house{};
  // Where the 9s of the same cells are among the bits of one block: the byte, and the bit in it.
  std::array<Route<block, lanes>, most_digits> house_bytes{};
  std::array<std::array<std::uint8_t, lanes>, most_digits> house_bits{};
  ByCell in_play{};

  // In a domino: the other cell, and this cell's digits where the other has 1, 2 ... A cage of one
  // cell is its own partner.
  Route<cell_lanes, cell_lanes> partner{};
  std::array<ByCell, most_digits> low_beside{};
  std::array<ByCell, most_digits> nine_beside{};

  // By step: all ones where a sign has the cell above that neighbour, or below it.
  std::array<ByCell, 4> is_larger{};
  std::array<ByCell, 4> is_smaller{};

  // Of each group but the dominoes and signs.
  std::array<Cells, most_groups> cells_in{};

  // The other cages, whose fillings are sifted one cage at a time.
  std::array<std::array<std::uint8_t, 8>, lanes> cage_cells{};
  static_assert(Filling::cells <= 8);
  std::array<GroupIndex, lanes> cages{};
  int cage_count = 0;
  int largest_cage = 0;

  int digits = 0;
  int slots = 0;
  bool has_dominoes = false;
  bool has_signs = false;
  bool has_runs = false;
  bool houses_fit = false;
  bool cages_fit = true;
};

}  // namespace bookgen
