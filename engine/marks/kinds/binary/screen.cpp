#include "engine/marks/kinds/binary/screen.hpp"

#include <bit>

namespace bookgen::marks::binary {
namespace {

using Lines = Screen::Lines;
using Words = std::array<std::uint64_t, 4>;
// Eight lines at once, in a vector that every processor has. A comparison gives all ones or none.
using Eight [[gnu::vector_size(16)]] = std::uint16_t;

Eight eight_of(unsigned number) {
  const auto each = static_cast<std::uint16_t>(number);
  return Eight{each, each, each, each, each, each, each, each};
}

Eight counts_in(Eight lines) {
  lines -= lines >> 1 & 0x5555;
  lines = (lines & 0x3333) + (lines >> 2 & 0x3333);
  lines = (lines + (lines >> 4)) & 0x0F0F;
  return (lines + (lines >> 8)) & 31;
}

// Rows become columns: the two off-diagonal quarters change places, then those of each quarter, and
// so on.
inline Lines transposed(Words words) {
  static_assert(std::endian::native == std::endian::little);
  const auto exchange = [](std::uint64_t& upper, std::uint64_t& lower, unsigned far,
                           std::uint64_t mask) {
    const std::uint64_t change = (upper >> far ^ lower) & mask;
    lower ^= change;
    upper ^= change << far;
  };
  for (const int i : {0, 1}) exchange(words[i], words[i + 2], 8, 0x00FF00FF00FF00FFU);
  for (const int i : {0, 2}) exchange(words[i], words[i + 1], 4, 0x0F0F0F0F0F0F0F0FU);
  for (std::uint64_t& word : words) {
    std::uint64_t change = (word ^ word >> 30U) & 0x00000000CCCCCCCCU;
    word ^= change ^ change << 30U;
    change = (word ^ word >> 15U) & 0x0000AAAA0000AAAAU;
    word ^= change ^ change << 15U;
  }
  return std::bit_cast<Lines>(words);
}

// The cells that cannot have a digit, from those that have it.
inline Eight ruled_out(Eight digit, Eight all, Eight half, Band band) {
  const Eight pairs = digit & digit >> 1;
  Eight found = pairs << 2 | pairs >> 1 | (digit & digit >> 2) << 1;
  const Eight others = all & ~digit;
  const Eight count = counts_in(digit);
  if (band >= Band::easy) found |= std::bit_cast<Eight>(count == half) & others;
  if (band >= Band::medium) {
    // The last one must be in every three cells that have none yet.
    const Eight threes = others & others >> 1 & others >> 2;
    Eight before_last = threes >> 1;
    for (const int far : {1, 2, 4, 8}) before_last |= before_last >> far;
    const Eight after_first = (threes | -threes) << 3;
    found |= std::bit_cast<Eight>(count + 1 == half) & (before_last | after_first) & others;
  }
  return found & all;
}

}  // namespace

bool Screen::sweep() {
  const Eight all = eight_of((1U << side_) - 1);
  const Eight half = eight_of(side_ / 2);
  auto ones = std::bit_cast<std::array<Eight, 2>>(ones_);
  auto zeros = std::bit_cast<std::array<Eight, 2>>(zeros_);
  Eight news{};
  for (const int i : {0, 1}) {
    const Eight more_zeros = ruled_out(ones[i], all, half, band_) & ~zeros[i];
    zeros[i] |= more_zeros;
    const Eight more_ones = ruled_out(zeros[i], all, half, band_) & ~ones[i];
    ones[i] |= more_ones;
    news |= more_zeros | more_ones;
  }
  ones_ = transposed(std::bit_cast<Words>(ones));
  zeros_ = transposed(std::bit_cast<Words>(zeros));
  const auto [first, second] = std::bit_cast<std::array<std::uint64_t, 2>>(news);
  return (first | second) != 0;
}

void Screen::settle() {
  for (bool has_helped = true; has_helped;) {
    has_helped = sweep();
    has_helped = sweep() || has_helped;
  }
}

}  // namespace bookgen::marks::binary
