#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace bookgen {

// Spelled out, because std::popcount is a library call on baseline x86-64.
constexpr int count_bits(std::uint64_t n) {
  n -= (n >> 1U) & 0x5555555555555555U;
  n = (n & 0x3333333333333333U) + ((n >> 2U) & 0x3333333333333333U);
  return static_cast<int>((((n + (n >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >> 56U);
}

// A set of small numbers. Unlike std::bitset, it can go through its members.
template <int words>
class Bits {
 public:
  static constexpr int capacity = 64 * words;

  constexpr void add(int member, bool wanted = true) {
    words_[static_cast<unsigned>(member) / 64] |= static_cast<std::uint64_t>(wanted)
                                                  << (static_cast<unsigned>(member) % 64);
  }
  // The bits of a number, from this member on. They must all lie in one word.
  void add_all(int first, std::uint64_t bits) {
    words_[static_cast<unsigned>(first) / 64] |= bits << (static_cast<unsigned>(first) % 64);
  }
  void remove(int member) {
    words_[static_cast<unsigned>(member) / 64] &=
        ~(std::uint64_t{1} << (static_cast<unsigned>(member) % 64));
  }
  bool has(int member) const {
    return ((words_[static_cast<unsigned>(member) / 64] >> (static_cast<unsigned>(member) % 64)) &
            1U) != 0;
  }
  bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words_) any |= word;
    return any == 0;
  }
  int size() const {
    int size = 0;
    for (const std::uint64_t word : words_) size += count_bits(word);
    return size;
  }

  // In rising order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (int i = 0; i < words; ++i) {
      for (std::uint64_t rest = words_[i]; rest != 0; rest &= rest - 1)
        visit(64 * i + std::countr_zero(rest));
    }
  }
  // There must be one.
  int first() const {
    int i = 0;
    while (words_[i] == 0) ++i;
    return 64 * i + std::countr_zero(words_[i]);
  }
  // From 0; there must be that many.
  int nth(int n) const {
    for (int i = 0;; ++i) {
      for (std::uint64_t rest = words_[i]; rest != 0; rest &= rest - 1) {
        if (n-- == 0) return 64 * i + std::countr_zero(rest);
      }
    }
  }

  std::uint64_t hash() const {
    std::uint64_t sum = 0;
    for (const std::uint64_t word : words_)
      sum = (sum + word + (sum >> 32U)) * 0x9E3779B97F4A7C15ULL;
    return sum;
  }
  bool operator==(const Bits&) const = default;
  bool within(const Bits& other) const { return (*this - other).empty(); }

  Bits& operator|=(const Bits& other) {
    for (int i = 0; i < words; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  friend Bits operator|(Bits a, const Bits& b) { return a |= b; }
  friend Bits operator&(Bits a, const Bits& b) {
    for (int i = 0; i < words; ++i) a.words_[i] &= b.words_[i];
    return a;
  }
  friend Bits operator-(Bits a, const Bits& b) {
    for (int i = 0; i < words; ++i) a.words_[i] &= ~b.words_[i];
    return a;
  }
  friend Bits operator^(Bits a, const Bits& b) {
    for (int i = 0; i < words; ++i) a.words_[i] ^= b.words_[i];
    return a;
  }
  friend Bits operator~(Bits a) {
    for (std::uint64_t& word : a.words_) word = ~word;
    return a;
  }
  // Each member becomes so much larger or smaller, by 1 to 63.
  friend Bits operator<<(Bits a, int far) {
    for (int i = words - 1; i >= 0; --i)
      a.words_[i] = a.words_[i] << far | (i > 0 ? a.words_[i - 1] >> (64 - far) : 0);
    return a;
  }
  friend Bits operator>>(Bits a, int far) {
    for (int i = 0; i < words; ++i)
      a.words_[i] = a.words_[i] >> far | (i + 1 < words ? a.words_[i + 1] << (64 - far) : 0);
    return a;
  }
  // Empty unless the condition holds, without a branch.
  Bits only_if(bool condition) const {
    Bits kept = *this;
    for (std::uint64_t& word : kept.words_) word &= -static_cast<std::uint64_t>(condition);
    return kept;
  }

 private:
  std::array<std::uint64_t, words> words_{};
};

}  // namespace bookgen
