#include "engine/digits/solve/wiring.hpp"

#include <algorithm>
#include <cassert>

namespace bookgen {
namespace {

Wiring::Cells set_of(std::span<const CellIndex> cells) {
  std::array<std::uint64_t, 2> words{};
  for (const CellIndex cell : cells) {
    words[0] |= static_cast<std::uint64_t>(cell < 64) << cell % 64;
    words[1] |= static_cast<std::uint64_t>(cell >= 64) << cell % 64;
  }
  return __builtin_bit_cast(Wiring::Cells, words);
}

}  // namespace

void Wiring::reset(const Board& board) {
  digits = board.digits();
  houses_fit = board.is_latin_square() && digits >= 2 && digits <= most_digits;
  slots = 0;
  for (auto& route : house_cells) route.clear();
  for (auto& route : houses_of) route.clear();
  for (auto& route : house_bytes) route.clear();
  first_house = {};
  in_play = {};
  std::fill_n(in_play.begin(), houses_fit ? board.cell_count() : 0, 255);
  drop_runs();
}

void Wiring::add_house(GroupIndex house, int slot, std::span<const CellIndex> cells) {
  houses_fit = houses_fit && house < lanes && slot < most_slots;
  if (houses_fit && first_house[slot] == 0) first_house[slot] = house;
  houses_fit = houses_fit && house - first_house[slot] < block;
  if (!houses_fit) return;
  slots = std::max(slots, slot + 1);
  cells_in[house] = set_of(cells);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    house_cells[i].join(house, cells[i]);
    house_bytes[i].join(house, cells[i] / 8);
    house_bits[i][house] = static_cast<std::uint8_t>(1U << cells[i] % 8);
    houses_of[slot].join(cells[i], house - first_house[slot]);
  }
}

void Wiring::add_run(GroupIndex run, std::span<const CellIndex> cells) {
  has_runs = true;
  houses_fit = houses_fit && run < most_groups;
  if (houses_fit) cells_in[run] = set_of(cells);
}

void Wiring::set_sign(CellIndex smaller, CellIndex larger, bool stands) {
  if (!houses_fit) return;
  has_signs = true;
  const int side = (std::abs(larger - smaller) == 1 ? 0 : 2) + (larger > smaller ? 1 : 0);
  assert(smaller + steps()[side] == larger);
  is_smaller[side][smaller] = is_larger[side ^ 1][larger] = stands ? 255 : 0;
}

void Wiring::add_cage(GroupIndex cage, std::span<const CellIndex> cells, const CageTable* table) {
  cages_fit = cages_fit && table != nullptr && cage_count < lanes && !has_runs;
  if (!fits()) return;
  if (cells.size() <= 2 && table->combinations <= few_combinations) {
    const CellIndex first = cells.front();
    const CellIndex last = cells.back();
    const auto beside = table->beside;
    has_dominoes = true;
    partner.join(first, last);
    partner.join(last, first);
    for (int i = 0; i < most_digits; ++i)
      low_beside[i][first] = low_beside[i][last] = static_cast<std::uint8_t>(beside[i].bits());
    if (digits < most_digits) return;
    for (int i = 0; i < most_digits; ++i)
      nine_beside[i][first] = nine_beside[i][last] = beside[i].has(9) ? 255 : 0;
    return;
  }
  cage_cells[cage_count].fill(spare_cell);
  for (std::size_t i = 0; i < cells.size(); ++i)
    cage_cells[cage_count][i] = static_cast<std::uint8_t>(cells[i]);
  cells_in[cage] = set_of(cells);
  cages[cage_count++] = cage;
  largest_cage = std::max(largest_cage, static_cast<int>(cells.size()));
}

void Wiring::drop_runs() {
  if (has_signs) is_larger = is_smaller = {};
  has_signs = has_runs = false;
  drop_cages();
}

void Wiring::drop_cages() {
  partner.clear();
  cage_count = largest_cage = 0;
  has_dominoes = false;
  cages_fit = true;
}

}  // namespace bookgen
