#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "engine/digits/solve/model.hpp"

namespace bookgen {

// Groups that are due another look, a bit each. no_group may be added, but is never yielded.
class GroupSet {
 public:
  void fill(int end) {
    words_.assign((end + 63) / 64, ~std::uint64_t{0});
    if (end % 64 != 0) words_.back() = (std::uint64_t{1} << (end % 64)) - 1;
  }
  void clear() {
    for (std::uint64_t& word : words_) word = 0;
  }
  void add(GroupIndex group) { words_[group / 64] |= std::uint64_t{1} << (group % 64); }
  void remove(GroupIndex group) { words_[group / 64] &= ~(std::uint64_t{1} << (group % 64)); }
  bool has(GroupIndex group) const { return ((words_[group / 64] >> (group % 64)) & 1U) != 0; }
  void add(const GroupSet& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
  }

  // The members from `first` up to `end`, in rising order. `first` must not be no_group.
  template <class Visit>
  void for_each(int first, int end, Visit visit) const {
    std::uint64_t wanted = ~std::uint64_t{0} << (first % 64);
    for (int base = first / 64 * 64; base < end; base += 64, wanted = ~std::uint64_t{0}) {
      if (end - base < 64) wanted &= (std::uint64_t{1} << (end - base)) - 1;
      for (std::uint64_t rest = words_[base / 64] & wanted; rest != 0; rest &= rest - 1)
        visit(static_cast<GroupIndex>(base + std::countr_zero(rest)));
    }
  }

  // The first member above `group`, or no_group.
  GroupIndex after(GroupIndex group) const {
    std::size_t at = group / 64;
    std::uint64_t word = words_[at] & (~std::uint64_t{1} << (group % 64));
    while (word == 0) {
      if (++at == words_.size()) return no_group;
      word = words_[at];
    }
    return static_cast<GroupIndex>(at * 64 + std::countr_zero(word));
  }

 private:
  std::vector<std::uint64_t> words_;
};

}  // namespace bookgen
