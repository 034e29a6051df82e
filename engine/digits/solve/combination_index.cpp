#include "engine/digits/solve/combination_index.hpp"

namespace bookgen {

constexpr CombinationIndex::All CombinationIndex::index_all() {
  All indices{};
  for (unsigned bits = 1; bits < 512; ++bits) {
    const DigitSet set = DigitSet::from_bits(bits);
    int sum = 0;
    for (const Digit digit : set) sum += digit;
    CombinationIndex& index = indices[set.size()][sum];
    const unsigned number = index.count_++;
    index.sets_[number] = set;
    const auto bit = static_cast<std::uint16_t>(1U << number);
    for (unsigned some = 0; some < 32; ++some) {
      if ((some & bits) != 0) index.low_[some] |= bit;
    }
    for (unsigned some = 0; some < 16; ++some) {
      if ((some << 5U & bits) != 0) index.high_[some] |= bit;
      if ((some >> number % 4 & 1U) != 0) index.digits_[number / 4][some] |= bits | ~bits << 16U;
    }
  }
  return indices;
}

constinit const CombinationIndex::All CombinationIndex::all = index_all();

}  // namespace bookgen
