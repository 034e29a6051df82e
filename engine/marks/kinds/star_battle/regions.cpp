#include "engine/marks/kinds/star_battle/regions.hpp"

#include <algorithm>
#include <cmath>

namespace bookgen::marks::star_battle {
namespace {

class Scattering {
 public:
  Scattering(int side, int stars, Random& random) : side_(side), stars_(stars), random_(random) {
    wanted_.fill(stars);
  }

  // From this row on. It has so many stars already, and these cells are ruled out.
  bool place(int row, int placed, Mask ruled_out) {
    if (placed == stars_)
      return has_room_after(row) && (row + 1 == side_ || place(row + 1, 0, beside(rows[row])));
    std::array<int, sides.most> columns{};
    int count = 0;
    for (int col = 0; col < side_; ++col) {
      if (wanted_[col] > 0 && !has_bit(ruled_out, col)) columns[count++] = col;
    }
    random_.shuffle(std::span(columns).first(count));
    for (const int col : std::span(columns).first(count)) {
      if (--patience_ < 0) return false;
      rows[row] |= bit(col);
      --wanted_[col];
      if (place(row, placed + 1, ruled_out | beside(bit(col)))) return true;
      rows[row] &= ~bit(col);
      ++wanted_[col];
      ruled_out |= bit(col);
    }
    return false;
  }

  std::array<Mask, sides.most> rows = {};

 private:
  static Mask beside(Mask stars) { return stars | stars << 1U | stars >> 1U; }

  // Two neighbouring columns take at most one star in every two rows.
  bool has_room_after(int row) const {
    for (int col = 0; col + 1 < side_; ++col) {
      const bool is_blocked = (rows[row] >> col & 3U) != 0;
      if (wanted_[col] + wanted_[col + 1] > (side_ - row - (is_blocked ? 1 : 0)) / 2) return false;
    }
    return true;
  }

  int side_;
  int stars_;
  Random& random_;
  std::array<int, sides.most> wanted_ = {};
  int patience_ = 20'000;
};

// Each cell goes to one of the stars, which all spread at random.
CellNumbers territories(const Answer& answer, Extent size, Random& random) {
  CellNumbers owners(size);
  std::vector<std::pair<Cell, int>> edge;
  const auto claim = [&](Cell cell, int owner) {
    if (!size.holds(cell) || owners[cell] != CellNumbers::blank) return;
    owners.set(cell, owner);
    for (const Cell side : four_sides) edge.emplace_back(cell + side, owner);
  };
  for (int i = 0, owner = 0; i < size.cell_count(); ++i) {
    if (answer[i] == as_byte(true)) claim(size.cell(i), owner++);
  }
  while (!edge.empty()) {
    std::swap(edge[random.below(std::ssize(edge))], edge.back());
    const auto [cell, owner] = edge.back();
    edge.pop_back();
    claim(cell, owner);
  }
  return owners;
}

// Joins so many neighbouring territories into each region. Those with least choice go first.
bool join_territories(CellNumbers& owners, int stars, Random& random) {
  const int count = owners.size.rows * stars;
  std::vector<Mask> neighbours(count);
  for (const Cell cell : rectangle_of_cells({}, owners.size.rows, owners.size.cols)) {
    for (const Cell side : four_sides) {
      if (owners.size.holds(cell + side)) neighbours[owners[cell]] |= bit(owners[cell + side]);
    }
  }
  std::vector<std::int8_t> region_of(count);
  Mask left = low_bits(count);
  Mask choice = 0;
  for (int taken = 0; taken < count; ++taken) {
    if (taken % stars == 0) choice = left;
    std::pair best{count * 4, -1};
    for_each_bit(choice & left, [&](int each) {
      best = std::min(best, {ones_in(neighbours[each] & left) * 2 + random.below(3), each});
    });
    if (best.second < 0) return false;
    choice = (taken % stars == 0 ? 0 : choice) | neighbours[best.second];
    left &= ~bit(best.second);
    region_of[best.second] = static_cast<std::int8_t>(taken / stars);
  }
  for (std::int8_t& owner : owners.all) owner = region_of[owner];
  return true;
}

}  // namespace

Answer scatter_stars(int side, int stars, Random& random) {
  Scattering scattering(side, stars, random);
  if (!scattering.place(0, 0, 0)) return {};
  Answer answer(static_cast<std::size_t>(side) * side);
  for (int i = 0; i < side * side; ++i)
    answer[i] = as_byte(has_bit(scattering.rows[i / side], i % side));
  return answer;
}

RegionMap::RegionMap(CellNumbers numbers, const Answer& answer, int stars)
    : numbers_(std::move(numbers)), stars_each_(stars) {
  for (int i = 0; i < numbers_.size.cell_count(); ++i) {
    areas_[numbers_.all[i]].add(place_of(numbers_.size.cell(i)));
    stars_.add(place_of(numbers_.size.cell(i)), answer[i] == as_byte(true));
  }
}

std::optional<RegionMap> RegionMap::round_stars(const Answer& answer, int side, int stars,
                                                bool is_strict, Random& random) {
  for (int tries = 0; tries < 20; ++tries) {
    CellNumbers owners = territories(answer, {side, side}, random);
    if (!join_territories(owners, stars, random)) continue;
    RegionMap map(std::move(owners), answer, stars);
    map.is_strict_ = is_strict;
    map.vary_sizes(random);
    const auto is_trivial = [&](const Area& area) { return map.is_trivial(area); };
    if (!is_strict || std::ranges::none_of(std::span(map.areas_).first(side), is_trivial))
      return map;
  }
  return std::nullopt;
}

// In published puzzles the largest region has about four times the cells of the smallest.
void RegionMap::vary_sizes(Random& random) {
  const int side = numbers_.size.rows;
  std::vector<int> goals(side);
  for (int i = 0; i < side; ++i) {
    const double rank = static_cast<double>(i) / (side - 1);
    goals[i] = static_cast<int>(std::lround(side * (0.42 + 0.2 * rank + 1.38 * rank * rank)));
  }
  random.shuffle(goals);
  const auto surplus = [&](int region) { return areas_[region].size() - goals[region]; };
  for (int tries = 0; tries < side * side * 8; ++tries) {
    const Cell cell{random.below(side), random.below(side)};
    const std::optional<Move> move = move_at(cell, random);
    if (move && surplus(numbers_[cell]) > surplus(move->to) + 1) make(*move);
  }
}

std::optional<RegionMap::Move> RegionMap::move_at(Cell cell, Random& random) const {
  const int from = numbers_[cell];
  const int to = numbers_[cell + random.pick(four_sides)];
  if (to == from || to == CellNumbers::blank || stars_.has(place_of(cell)) ||
      areas_[to].size() * 10 >= numbers_.size.rows * 26)
    return std::nullopt;
  // The region stays in one piece if its cells at this one's sides are joined round its corners.
  constexpr std::array<Cell, 4> corners{{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
  int pieces = 0;
  for (int i = 0; i < 4; ++i) {
    const bool goes_on =
        numbers_[cell + corners[i]] == from && numbers_[cell + four_sides[(i + 1) % 4]] == from;
    pieces += numbers_[cell + four_sides[i]] == from && !goes_on ? 1 : 0;
  }
  if (pieces != 1) return std::nullopt;
  Area rest = areas_[from];
  rest.remove(place_of(cell));
  if (is_strict_ && is_trivial(rest)) return std::nullopt;
  return Move{cell, to};
}

RegionMap::Move RegionMap::make(Move move) {
  const Move back{move.cell, numbers_[move.cell]};
  areas_[back.to].remove(place_of(move.cell));
  areas_[move.to].add(place_of(move.cell));
  numbers_.set(move.cell, move.to);
  return back;
}

bool RegionMap::is_trivial(const Area& region) const {
  const Cell first = cell_at(region.first());
  return region.size() <= 2 * stars_each_ || region.within(row_area(first.row)) ||
         region.within(column_area(first.col)) || !squeeze(region, stars_each_, {}).stars.empty();
}

}  // namespace bookgen::marks::star_battle
