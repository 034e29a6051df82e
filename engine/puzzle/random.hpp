#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

#include "engine/puzzle/digits.hpp"

namespace bookgen {

// The SplitMix64 finaliser: each bit of the input reaches each bit of the output.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30U)) * 0xBF58476D1CE4E5B9ULL;
  x = (x ^ (x >> 27U)) * 0x94D049BB133111EBULL;
  return x ^ (x >> 31U);
}

// A point in a tree of seeds: seed / issue / section / index / attempt.
class Seed {
 public:
  constexpr Seed operator/(std::uint64_t branch) const {
    Seed next;
    next.value_ = scramble(scramble(value_ + 0x9E3779B97F4A7C15ULL) + branch);
    return next;
  }
  constexpr Seed operator/(std::string_view branch) const {
    Seed next = *this / branch.size();
    for (const char byte : branch) next = next / static_cast<unsigned char>(byte);
    return next;
  }
  constexpr std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

// Our own draws, since the standard library's distributions differ between platforms.
class Random {
 public:
  explicit Random(Seed seed) : state_(seed.value()) {}

  // 0 to bound - 1.
  int below(std::int64_t bound) {
    state_ += 0x9E3779B97F4A7C15ULL;
    return static_cast<int>(((scramble(state_) >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
  }
  int between(int low, int high) { return low + below(high - low + 1); }
  bool percent(int chance) { return below(100) < chance; }

  Digit digit_in(DigitSet digits) {
    auto digit = digits.begin();
    for (int skip = below(digits.size()); skip > 0; --skip) ++digit;
    return *digit;
  }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(std::ssize(items))];
  }

  // An index, drawn in proportion to its weight. At least one weight must be positive.
  template <class Weights>
  int weighted(const Weights& weights) {
    int total = 0;
    for (const int weight : weights) total += weight;
    int index = 0;
    int draw = below(total);
    for (const int weight : weights) index += (draw -= weight) >= 0 ? 1 : 0;
    return index;
  }

  template <class Items>
  void shuffle(Items&& items) {
    for (auto i = std::ssize(items); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace bookgen
