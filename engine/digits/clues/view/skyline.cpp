#include "engine/digits/clues/view/skyline.hpp"

#include <algorithm>
#include <numeric>

#include "engine/digits/solve/propagators.hpp"
#include "engine/digits/solve/vectors.hpp"

namespace bookgen {
namespace {

// The towers before the tallest, from one end. They are known by their set, since its highest is
// all that matters to those behind; with each set go the counts that its orders can show, a bit
// each.
class Approach {
 public:
  Approach(const CellDigits& cells, int size, bool from_the_end) : sets_(1U << (size - 1)) {
    for (int i = 0; i < size; ++i) cells_[i] = cells[from_the_end ? size - 1 - i : i];
    counts_[0] = 1;
    for (unsigned bits = 1; bits < sets_; ++bits) {
      const DigitSet set = DigitSet::from_bits(bits);
      for (const Digit last : set& cells_[set.size() - 1])
        counts_[bits] |= counts_[(set - DigitSet::only(last)).bits()]
                         << (last == set.highest() ? 1U : 0U);
    }
  }

  // With the tallest behind them.
  unsigned counts_for(DigitSet set, int seen) const {
    return counts_[set.bits()] & (seen == 0 ? ~0U : 1U << (seen - 1));
  }
  void keep(DigitSet set, int seen) { wanted_[set.bits()] |= counts_for(set, seen); }

  // The digits that lead to what was kept, from this end.
  CellDigits digits() {
    CellDigits used{};
    for (unsigned bits = sets_ - 1; bits > 0; --bits) {
      if (wanted_[bits] == 0) continue;
      const DigitSet set = DigitSet::from_bits(bits);
      for (const Digit last : set& cells_[set.size() - 1]) {
        const unsigned before = (set - DigitSet::only(last)).bits();
        const unsigned counts =
            counts_[before] & wanted_[bits] >> (last == set.highest() ? 1U : 0U);
        wanted_[before] |= counts;
        if (counts != 0) used[set.size() - 1] |= DigitSet::only(last);
      }
    }
    return used;
  }

 private:
  using BySet = std::array<unsigned, 1U << (most_towers - 1)>;

  unsigned sets_;
  CellDigits cells_{};
  BySet counts_{};
  BySet wanted_{};
};

// A short line's orders are few enough to list, by the counts from its two ends. Each is a word
// with a byte for each tower.
constexpr int most_listed = 7;
using Orders = std::array<std::array<std::vector<std::uint64_t>, most_listed + 1>, most_listed + 1>;

template <int size>
const Orders& orders_of() {
  static const Orders listed = [] {
    Orders orders;
    std::array<unsigned, size> towers{};
    std::iota(towers.begin(), towers.end(), 0);
    do {
      std::uint64_t word = 0;
      std::array<int, 2> seen{};
      std::array<unsigned, 2> passed{};
      for (int i = 0; i < size; ++i) {
        word |= std::uint64_t{1} << (8 * i + towers[i]);
        for (const int end : {0, 1}) {
          const unsigned tower = 1U << towers[end == 0 ? i : size - 1 - i];
          seen[end] += tower > passed[end] ? 1 : 0;
          passed[end] |= tower;
        }
      }
      for (const int near : {0, seen[0]}) {
        for (const int far : {0, seen[1]}) orders[near][far].push_back(word);
      }
    } while (std::ranges::next_permutation(towers).found);
    return orders;
  }();
  return listed;
}

// The tallest tower parts a line into two halves that cannot see each other.
CellDigits digits_by_halves(const CellDigits& cells, int size, std::array<std::uint8_t, 2> seen) {
  Approach near(cells, size, false);
  Approach far(cells, size, true);
  const DigitSet lower = DigitSet::up_to(size - 1);
  CellDigits used{};
  for (unsigned bits = 0; bits <= lower.bits(); ++bits) {
    const DigitSet set = DigitSet::from_bits(bits);
    if (near.counts_for(set, seen[0]) == 0 || far.counts_for(lower - set, seen[1]) == 0 ||
        !cells[set.size()].has(size))
      continue;
    near.keep(set, seen[0]);
    far.keep(lower - set, seen[1]);
    used[set.size()] = DigitSet::only(size);
  }
  const CellDigits before = near.digits();
  const CellDigits behind = far.digits();
  for (int i = 0; i < size; ++i) used[i] |= before[i] | behind[size - 1 - i];
  return used;
}

}  // namespace

CellDigits digits_of_skylines(const CellDigits& cells, int size, std::array<std::uint8_t, 2> seen) {
  constexpr std::array lists{orders_of<5>, orders_of<6>, orders_of<most_listed>};
  if (size < 5 || size > most_listed) return digits_by_halves(cells, size, seen);
  using Towers = std::uint8_t __attribute__((vector_size(8)));
  const auto allowed =
      __builtin_bit_cast(std::uint64_t, __builtin_convertvector(eight_from(cells.data()), Towers));
  const std::uint64_t used = vector_code.union_within(lists[size - 5]()[seen[0]][seen[1]], allowed);
  return __builtin_bit_cast(CellDigits, std::array<Eight, 2>{__builtin_convertvector(
                                            __builtin_bit_cast(Towers, used), Eight)});
}

bool revise_view(Candidates& candidates, GroupIndex index, Reach reach) {
  const Group& view = candidates.model().group(index);
  const CellDigits cells = candidates.of(view);
  if (reach != Reach::all_fillings && count_open(cells) > most_open_towers(reach)) return true;
  const bool alive =
      narrow_each(candidates, view, cells, digits_of_skylines(cells, view.size(), view.seen));
  candidates.changed().remove(index);
  return alive;
}

}  // namespace bookgen
