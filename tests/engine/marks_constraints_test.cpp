// Each propagator against a list of all the ways to keep its rule.
#include <functional>

#include <gmock/gmock.h>

#include "engine/marks/kinds/star_battle/areas.hpp"
#include "engine/marks/solve/search.hpp"
#include "engine/puzzle/random.hpp"
#include "tests/support/rounds.hpp"

namespace bookgen::marks {
namespace {

using Sort = Constraint::Sort;

std::vector<Mask> ways_where(int size, const std::function<bool(Mask)>& holds) {
  std::vector<Mask> ways;
  for (Mask way = 0; way < bit(size); ++way) {
    if (holds(way)) ways.push_back(way);
  }
  return ways;
}

void expect_just_what_all_ways_share(const Constraint& constraint, const std::vector<Mask>& ways,
                                     Known known) {
  Known shared{constraint.all(), constraint.all()};
  for (const Mask way : ways) {
    if ((known.yes & ~way) == 0 && (known.no & way) == 0)
      shared = {shared.yes & way, shared.no & ~way};
  }
  const Known found = revise(constraint, known) | known;
  ASSERT_EQ(found.is_broken(), shared.is_broken()) << known.yes << " " << known.no;
  if (shared.is_broken()) return;
  ASSERT_EQ(found, shared) << known.yes << " " << known.no;
}

void expect_exact_from_every_position(const Constraint& constraint,
                                      const std::function<bool(Mask)>& holds) {
  const std::vector<Mask> ways = ways_where(constraint.size, holds);
  for (Mask yes = 0; yes <= constraint.all(); ++yes) {
    for (Mask no = 0; no <= constraint.all() && !testing::Test::HasFatalFailure(); ++no) {
      if ((yes & no) == 0) expect_just_what_all_ways_share(constraint, ways, {yes, no});
    }
  }
}

std::vector<std::uint8_t> blocks_in(Mask line) {
  std::vector<std::uint8_t> blocks;
  for (int i = 0; i < 64; ++i) {
    if (!has_bit(line, i)) continue;
    if (i == 0 || !has_bit(line, i - 1)) blocks.push_back(0);
    ++blocks.back();
  }
  return blocks;
}

bool is_balanced(Mask line, int size) {
  for (int i = 0; i + 2 < size; ++i) {
    if ((line >> i & 7U) % 7 == 0) return false;
  }
  return std::popcount(line) * 2 == size;
}

Mask random_bits(Random& random, int size, int percent) {
  Mask bits = 0;
  for (int i = 0; i < size; ++i) bits |= random.percent(percent) ? bit(i) : 0;
  return bits;
}

TEST(MarkConstraints, ACountIsExactWithAnyTotals) {
  for (Mask totals = 1; totals < 64; ++totals) {
    expect_exact_from_every_position({.totals = totals, .size = 5},
                                     [&](Mask way) { return has_bit(totals, std::popcount(way)); });
  }
}

TEST(MarkConstraints, AStackedCountIsExact) {
  for (int total = 1; total <= 8; ++total) {
    expect_exact_from_every_position(
        {.sort = Sort::stacked_count, .totals = bit(total), .size = 8},
        [&](Mask way) { return std::popcount(way) == total && (way >> 4U & ~way) == 0; });
  }
}

TEST(MarkConstraints, ABalancedLineIsExact) {
  for (const int size : {4, 6, 8})
    expect_exact_from_every_position({.sort = Sort::balanced, .size = size},
                                     [&](Mask way) { return is_balanced(way, size); });
  const std::vector<Mask> ways = ways_where(16, [](Mask way) { return is_balanced(way, 16); });
  Random random(Seed{});
  for (int i = 0; i < sample_of(3000); ++i) {
    const Mask settled = random_bits(random, 16, 35);
    const Mask yes = random_bits(random, 16, 50);
    expect_just_what_all_ways_share({.sort = Sort::balanced, .size = 16}, ways,
                                    {settled & yes, settled & ~yes});
  }
}

TEST(MarkConstraints, BlocksAreExact) {
  for (Mask line = 0; line < 64; ++line) {
    const std::vector<std::uint8_t> blocks = blocks_in(line);
    expect_exact_from_every_position({.sort = Sort::blocks, .blocks = blocks, .size = 6},
                                     [&](Mask way) { return blocks_in(way) == blocks; });
  }
}

TEST(MarkConstraints, BlocksAreExactInTheLongestLine) {
  constexpr int size = 40;
  Random random(Seed{});
  for (int i = 0; i < sample_of(200); ++i) {
    const std::vector<std::uint8_t> blocks{static_cast<std::uint8_t>(random.between(1, 18)), 2,
                                           static_cast<std::uint8_t>(random.between(1, 18))};
    std::vector<Mask> ways;
    for (int a = 0; a < size; ++a) {
      for (int b = a + blocks[0] + 1; b < size; ++b) {
        for (int c = b + 3; c + blocks[2] <= size; ++c)
          ways.push_back(low_bits(blocks[0]) << a | Mask{3} << b | low_bits(blocks[2]) << c);
      }
    }
    const Mask settled = random_bits(random, size, 12);
    const Mask yes = random.pick(ways) ^ random_bits(random, size, 5);
    expect_just_what_all_ways_share({.sort = Sort::blocks, .blocks = blocks, .size = size}, ways,
                                    {settled & yes, settled & ~yes});
  }
}

TEST(StarAreas, ASqueezeGivesJustWhatAllPlacingsShare) {
  using namespace star_battle;
  const auto area_of = [](Mask cells) {
    Area area;
    for_each_bit(cells, [&](int i) { area.add(place_of({i / 4 + 2, i % 4 + 1})); });
    return area;
  };
  Area open;
  for (const Cell cell : rectangle_of_cells({}, 8, 8)) open.add(place_of(cell));
  const std::vector<Mask> apart = ways_where(12, [&](Mask way) {
    bool touches = false;
    area_of(way).for_each(
        [&](int place) { touches = touches || !(touching(place) & area_of(way)).empty(); });
    return !touches;
  });
  for (Mask cells = 1; cells < bit(12); cells += 7) {
    for (int stars = 1; stars <= 3; ++stars) {
      Squeeze shared{false, open, open};
      for (const Mask way : apart) {
        if ((way & ~cells) != 0 || std::popcount(way) != stars) continue;
        Area blanks = area_of(cells & ~way);
        area_of(way).for_each([&](int place) { blanks |= touching(place); });
        shared = {true, shared.stars & area_of(way), shared.blanks & blanks};
      }
      const Squeeze found = squeeze(area_of(cells), stars, open);
      ASSERT_EQ(found.is_possible, shared.is_possible);
      ASSERT_EQ(room_in(area_of(cells), stars) == stars, shared.is_possible);
      ASSERT_TRUE(!found.is_possible ||
                  (found.stars == shared.stars && found.blanks == shared.blanks))
          << cells;
    }
  }
}

}  // namespace
}  // namespace bookgen::marks
