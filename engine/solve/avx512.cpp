#include "engine/solve/avx512.hpp"

#include <cstdlib>

#if defined(__x86_64__)

#include <immintrin.h>

namespace bookgen {

const bool avx512_in_use = [] {
  __builtin_cpu_init();
  // The first processors with AVX-512, which lack VBMI, slow their clock for it.
  return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
         __builtin_cpu_supports("avx512vbmi") && std::getenv("BOOKGEN_NO_AVX512") == nullptr;
}();

namespace {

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

Sifted sift_with_avx512(std::span<const Filling> fillings, std::uint64_t allowed, Filling* kept) {
  return sift_eights(fillings, allowed, kept);
}

}  // namespace bookgen

#else

namespace bookgen {

const bool avx512_in_use = false;

Sifted sift_with_avx512(std::span<const Filling> fillings, std::uint64_t allowed, Filling* kept) {
  return sift(fillings, allowed, kept);
}

}  // namespace bookgen

#endif
