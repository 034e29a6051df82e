#include "engine/marks/solve/patterns.hpp"

#include <algorithm>

namespace bookgen::marks {
namespace {

// From each of these places, on over any cells that may be empty. A sum's carry runs that way.
Mask slid_forwards(Mask places, Mask may_be_empty) {
  return (((places & may_be_empty) + may_be_empty) ^ may_be_empty) | places;
}

// No carry runs this way, so the distance is doubled at each step.
Mask slid_backwards(Mask places, Mask may_be_empty) {
  for (unsigned far = 1; far < 64 && may_be_empty != 0; far *= 2) {
    places |= (places >> far) & may_be_empty;
    may_be_empty &= may_be_empty >> far;
  }
  return places;
}

// Where a run of so many of these cells starts.
Mask runs_of(Mask cells, int length) {
  for (int done = 1; done < length; done *= 2) cells &= cells >> std::min(done, length - done);
  return cells;
}

// Of a line so far, by how it ends. Bit n stands for n ones in it.
struct Endings {
  Mask one_zero;
  Mask two_zeros;
  Mask one_one;
  Mask two_ones;
};

}  // namespace

Mask smeared(Mask starts, int length) {
  for (int done = 1; done < length; done *= 2) starts |= starts << std::min(done, length - done);
  return starts;
}

// Each block takes one empty cell after it, so the line gets one more at its end.
Placings::Placings(std::span<const std::uint8_t> blocks, int length, Known known)
    : found(Known::broken()) {
  const Mask may_be_empty = ~known.yes & low_bits(length + 1);
  const Mask may_be_filled = ~known.no & low_bits(length);
  // The places that can be reached with so many blocks laid.
  std::array<Mask, longest_line / 2 + 1> reached;
  reached[0] = slid_forwards(1, may_be_empty);
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    starts[i] = reached[i] & runs_of(may_be_filled, blocks[i]) & may_be_empty >> blocks[i];
    reached[i + 1] = slid_forwards(starts[i] << (blocks[i] + 1U), may_be_empty);
  }
  if (!has_bit(reached[blocks.size()], length + 1)) return;
  Mask filled = 0;
  Mask empty = 0;
  Mask goals = bit(length + 1);
  for (std::size_t i = blocks.size();; --i) {
    goals = slid_backwards(goals, may_be_empty);
    empty |= reached[i] & may_be_empty & goals >> 1U;
    if (i == 0) break;
    goals = starts[i - 1] &= goals >> (blocks[i - 1] + 1U);
    filled |= smeared(goals, blocks[i - 1]);
    empty |= goals << blocks[i - 1];
  }
  found = {low_bits(length) & ~empty, low_bits(length) & ~filled};
}

Known revise_balanced(int length, Known known) {
  const auto unless = [](Mask mask, int place) { return ((mask >> place) & 1U) - 1; };
  std::array<Endings, longest_line> forwards;
  // Either digit may come first, as if after two of the other.
  Endings now{0, 1, 0, 1};
  for (int i = 0; i < length; ++i) {
    const Mask zero = unless(known.yes, i);
    const Mask one = unless(known.no, i);
    now = {(now.one_one | now.two_ones) & zero, now.one_zero & zero,
           (now.one_zero | now.two_zeros) << 1U & one, now.one_one << 1U & one};
    forwards[i] = now;
  }
  const Mask half = bit(length / 2);
  now = {half, half, half, half};
  Known found;
  for (int i = length - 1; i >= 0; --i) {
    now = {now.one_zero & forwards[i].one_zero, now.two_zeros & forwards[i].two_zeros,
           now.one_one & forwards[i].one_one, now.two_ones & forwards[i].two_ones};
    found.yes |= static_cast<Mask>((now.one_zero | now.two_zeros) == 0) << i;
    found.no |= static_cast<Mask>((now.one_one | now.two_ones) == 0) << i;
    now = {now.two_zeros | now.one_one >> 1U, now.one_one >> 1U, now.one_zero | now.two_ones >> 1U,
           now.one_zero};
  }
  return found;
}

}  // namespace bookgen::marks
