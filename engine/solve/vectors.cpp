#include "engine/solve/vectors.hpp"

#include <cstdlib>

#if defined(__x86_64__)

#include <immintrin.h>

namespace bookgen {

const bool vectors_in_use = [] {
  __builtin_cpu_init();
  // Processors with AVX-512 but without VBMI shuffle slowly, and slow their clock for it.
  return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
         __builtin_cpu_supports("avx512vbmi") && std::getenv("BOOKGEN_NO_VECTORS") == nullptr;
}();

namespace {

// 32 sets of digits, or indices.
using Lanes = std::uint16_t __attribute__((vector_size(64)));
using LaneMask = __mmask32;

BOOKGEN_AVX512 inline __m512i raw(Lanes lanes) {
  return __builtin_bit_cast(__m512i, lanes);
}
BOOKGEN_AVX512 inline Lanes as_lanes(__m512i bits) {
  return __builtin_bit_cast(Lanes, bits);
}
BOOKGEN_AVX512 inline Lanes load(const void* from) {
  return as_lanes(_mm512_loadu_si512(from));
}
BOOKGEN_AVX512 inline Lanes everywhere(unsigned bits) {
  return as_lanes(_mm512_set1_epi16(static_cast<std::int16_t>(bits)));
}
BOOKGEN_AVX512 inline LaneMask meet(Lanes a, Lanes b) {
  return _mm512_test_epi16_mask(raw(a), raw(b));
}
BOOKGEN_AVX512 inline Lanes but_lowest(Lanes digits) {
  return digits & (digits - 1);
}
BOOKGEN_AVX512 inline LaneMask several(Lanes digits) {
  return meet(digits, digits - 1);
}
BOOKGEN_AVX512 inline Lanes either(LaneMask where, Lanes then, Lanes otherwise) {
  return as_lanes(_mm512_mask_blend_epi16(where, raw(otherwise), raw(then)));
}
BOOKGEN_AVX512 inline Lanes look_up(Lanes table, Lanes indices) {
  return as_lanes(_mm512_permutexvar_epi16(raw(indices), raw(table)));
}

// The candidates of a board of one size, in registers.
template <int size>
class Sweep {
 public:
  BOOKGEN_AVX512 Sweep(Candidates& candidates, Reach reach)
      : candidates_(candidates),
        wiring_(candidates.model().wiring()),
        reach_(reach),
        houses_(((LaneMask{1} << (candidates.model().first_cage() - 1)) - 1) << 1U) {}

  BOOKGEN_AVX512 bool run() {
    LaneMask due = 0;
    for (int lane = 0; lane < wiring_.cage_count; ++lane)
      due |= static_cast<LaneMask>(candidates_.changed().has(wiring_.cages[lane])) << lane;
    candidates_.changed().clear();
    const std::span<DigitSet> digits = candidates_.lanes();
    while (true) {
      LaneMask again = 0;
      for (; due != 0; due &= due - 1) {
        const int lane = std::countr_zero(due);
        if (!(wiring_.largest_cage <= 4 ? revise_cage<4>(lane, again)
                                        : revise_cage<Filling::cells>(lane, again)))
          return false;
      }
      Cells before{};
      for (int i = 0; i < parts; ++i) before.part[i] = load(&digits[i * Wiring::lanes]);
      Cells cells = before;
      Lanes moved{};
      // Cages cost more than houses, so they wait for two passes, whose changes they take together.
      for (int pass = 0; pass < 2; ++pass) {
        const Cells last = cells;
        if (wiring_.has_dominoes) revise_dominoes(cells);
        if (!revise_houses(cells)) return false;
        moved = Lanes{};
        for (int i = 0; i < parts; ++i) moved |= cells.part[i] ^ last.part[i];
      }
      for (int i = 0; i < parts; ++i) {
        _mm512_storeu_si512(&digits[i * Wiring::lanes], raw(cells.part[i]));
        before.part[i] ^= cells.part[i];
      }
      Lanes in_cage{};
      for (int i = 0; i < wiring_.largest_cage; ++i)
        in_cage |= pick(before, wiring_.cage_cells[i].data());
      due = again | meet(in_cage, in_cage);
      if ((due | meet(moved, moved)) == 0) return true;
    }
  }

 private:
  // The last lane is never a real cell, so that the spare cell's index finds no candidates.
  static constexpr int parts = size * size / Wiring::lanes + 1;
  struct Cells {
    Lanes part[parts];  // NOLINT(*-avoid-c-arrays): a template argument loses a vector's alignment
  };

  BOOKGEN_AVX512 static Lanes pick(const Cells& cells, const std::uint16_t* which) {
    const Lanes indices = load(which);
    if constexpr (parts == 1) {
      return look_up(cells.part[0], indices);
    } else {
      const Lanes low =
          as_lanes(_mm512_permutex2var_epi16(raw(cells.part[0]), raw(indices), raw(cells.part[1])));
      const LaneMask is_high = meet(indices, everywhere(2 * Wiring::lanes));
      if constexpr (parts == 2) return either(is_high, Lanes{}, low);
      return either(is_high, look_up(cells.part[parts - 1], indices), low);
    }
  }

  BOOKGEN_AVX512 bool revise_houses(Cells& cells) const {
    Lanes once{};
    Lanes twice{};
    Lanes settled{};
    Lanes clash{};
    LaneMask empty = 0;
#pragma GCC unroll 9
    for (int i = 0; i < size; ++i) {
      const Lanes digits = pick(cells, wiring_.house_cells[i].data());
      const Lanes single = either(several(digits), Lanes{}, digits);
      twice |= once & digits;
      once |= digits;
      clash |= settled & single;
      settled |= single;
    }
    clash |= either(houses_, once ^ everywhere(DigitSet::up_to(size).bits()), Lanes{});
    const Lanes homeless = once & ~twice;
#pragma GCC unroll 3
    for (int i = 0; i < parts; ++i) {
      Lanes struck{};
      Lanes forced{};
      for (const Wiring::ByCell& houses : wiring_.houses_of) {
        const Lanes house = load(&houses[i * Wiring::lanes]);
        struck |= look_up(settled, house);
        forced |= look_up(homeless, house);
      }
      const Lanes digits = cells.part[i];
      const Lanes taken = digits & forced;
      const Lanes kept =
          either(meet(digits, forced), taken, either(several(digits), digits & ~struck, digits));
      clash |= but_lowest(taken);
      const int in_play = std::min(size * size - i * Wiring::lanes, Wiring::lanes);
      empty |= ~meet(kept, kept) & static_cast<LaneMask>((std::uint64_t{1} << in_play) - 1);
      cells.part[i] = kept;
    }
    return (empty | meet(clash, clash)) == 0;
  }

  // A cell that is left empty is for its houses to report.
  BOOKGEN_AVX512 void revise_dominoes(Cells& cells) const {
    Cells kept{};
    std::array<LaneMask, parts> both_open{};
#pragma GCC unroll 3
    for (int i = 0; i < parts; ++i) {
      const Lanes other = pick(cells, &wiring_.partner[i * Wiring::lanes]);
      Lanes allowed{};
#pragma GCC unroll 9
      for (int digit = 0; digit < size; ++digit) {
        allowed |= either(meet(other, everywhere(1U << digit)),
                          load(&wiring_.digits_beside[digit][i * Wiring::lanes]), Lanes{});
      }
      kept.part[i] = either(meet(other, other), cells.part[i] & allowed, cells.part[i]);
      both_open[i] = several(other) & several(cells.part[i]);
    }
    if (reach_ >= Reach::short_fillings) {
      cells = kept;
      return;
    }
#pragma GCC unroll 3
    for (int i = 0; i < parts; ++i) {
      Lanes possible = kept.part[i] | pick(kept, &wiring_.partner[i * Wiring::lanes]);
      if (reach_ == Reach::one_combination)
        possible = either(several(but_lowest(possible)), cells.part[i], possible);
      cells.part[i] = either(both_open[i], cells.part[i] & possible, kept.part[i]);
    }
  }

  // Adds the cage to `again` where a second look could tell more.
  template <int slots>
  BOOKGEN_AVX512 bool revise_cage(int lane, LaneMask& again) {
    const std::span<DigitSet> digits = candidates_.lanes();
    const auto cell = [&](int slot) -> DigitSet& { return digits[wiring_.cage_cells[slot][lane]]; };
    Filling before;
    for (int i = 0; i < slots; ++i) before.word |= Filling::in_lane(i, cell(i));
    const Filling used = candidates_.survey_packed(wiring_.cages[lane], before);
    const int combinations = used.combination();
    if (combinations == 0) return false;
    if (goes_cell_by_cell(reach_, combinations)) {
      for (int i = 0; i < slots; ++i) cell(i) = used[i];
      return true;
    }
    unsigned possible = 0;
    int open = 0;
    for (int i = 0; i < slots; ++i) {
      possible |= used[i].bits() & -static_cast<unsigned>(before[i].several());
      open += before[i].several() ? 1 : 0;
    }
    if (!limits_digits(reach_, combinations, open)) return true;
    unsigned lost = 0;
    for (int i = 0; i < slots; ++i) {
      const unsigned here =
          before[i].bits() & ~possible & -static_cast<unsigned>(before[i].several());
      cell(i) = before[i] - DigitSet::from_bits(here);
      lost |= here;
    }
    again |= static_cast<LaneMask>(lost != 0) << lane;
    return true;
  }

  Candidates& candidates_;
  const Wiring& wiring_;
  Reach reach_;
  LaneMask houses_;
};

template <int size>
BOOKGEN_AVX512 bool sweep(Candidates& candidates, Reach reach) {
  if constexpr (size < Wiring::most_digits) {
    if (candidates.model().board().digits > size) return sweep<size + 1>(candidates, reach);
  }
  return Sweep<size>(candidates, reach).run();
}

BOOKGEN_AVX512 inline std::uint64_t union_of(__m512i words) {
  using Words = std::uint64_t __attribute__((vector_size(64)));
  auto all = __builtin_bit_cast(Words, words);
  all |= __builtin_shufflevector(all, all, 4, 5, 6, 7, 0, 1, 2, 3);
  all |= __builtin_shufflevector(all, all, 2, 3, 0, 1, 6, 7, 4, 5);
  return all[0] | all[1];
}

BOOKGEN_AVX512 Sifted sift_eights(std::span<const Filling> fillings, std::uint64_t allowed,
                                  Filling* kept) {
  const __m512i barred = _mm512_set1_epi64(static_cast<std::int64_t>(~allowed));
  const __m512i one = _mm512_set1_epi64(1);
  __m512i used = _mm512_setzero_si512();
  __m512i combinations = used;
  std::uint32_t count = 0;
  for (std::size_t at = 0; at < fillings.size(); at += 8) {
    const auto there = static_cast<__mmask8>(
        _bzhi_u32(255, static_cast<unsigned>(std::min<std::size_t>(fillings.size() - at, 8))));
    const __m512i eight = _mm512_maskz_loadu_epi64(there, &fillings[at]);
    const __mmask8 live = _mm512_mask_testn_epi64_mask(there, eight, barred);
    used = _mm512_mask_or_epi64(used, live, used, eight);
    combinations |= _mm512_maskz_rolv_epi64(
        live, one, _mm512_maskz_srli_epi64(live, eight, Filling::combination_shift));
    // Whole, since a masked store is slow to read back. It never reaches an unread filling.
    _mm512_storeu_si512(kept + count, _mm512_maskz_compress_epi64(live, eight));
    count += static_cast<std::uint32_t>(std::popcount(live));
  }
  return {count, Filling::tally({union_of(used)}, std::popcount(union_of(combinations)))};
}

}  // namespace

Sifted sift_with_vectors(std::span<const Filling> fillings, std::uint64_t allowed, Filling* kept) {
  return sift_eights(fillings, allowed, kept);
}

bool settle_with_vectors(Candidates& candidates, Reach reach) {
  return sweep<1>(candidates, reach);
}

}  // namespace bookgen

#else

namespace bookgen {

const bool vectors_in_use = false;

Sifted sift_with_vectors(std::span<const Filling> fillings, std::uint64_t allowed, Filling* kept) {
  return sift(fillings, allowed, kept);
}

bool settle_with_vectors(Candidates& candidates, Reach reach) {
  return propagate(candidates, reach) == no_group;
}

}  // namespace bookgen

#endif
