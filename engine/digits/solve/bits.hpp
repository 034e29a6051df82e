#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace bookgen {

// A set of small numbers. Unlike std::bitset, it can go through its members.
template <int words>
class Bits {
 public:
  static constexpr int capacity = 64 * words;

  void add(int member, bool wanted = true) {
    words_[static_cast<unsigned>(member) / 64] |= static_cast<std::uint64_t>(wanted)
                                                  << (static_cast<unsigned>(member) % 64);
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
  // Spelled out, because std::popcount is a library call on baseline x86-64.
  int size() const {
    int size = 0;
    for (std::uint64_t n : words_) {
      n -= (n >> 1U) & 0x5555555555555555U;
      n = (n & 0x3333333333333333U) + ((n >> 2U) & 0x3333333333333333U);
      size +=
          static_cast<int>((((n + (n >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >> 56U);
    }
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
  // From 0; there must be that many.
  int nth(int n) const {
    for (int i = 0;; ++i) {
      for (std::uint64_t rest = words_[i]; rest != 0; rest &= rest - 1) {
        if (n-- == 0) return 64 * i + std::countr_zero(rest);
      }
    }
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
