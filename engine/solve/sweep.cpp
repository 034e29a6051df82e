#include "engine/solve/sweep.hpp"

#include <cstring>

#include "engine/solve/avx512.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace bookgen {
namespace {

namespace by_eights {

using Lanes = Eight;
constexpr int lane_count = 8;
// Comparing for equality is the cheaper, so a mask marks the lanes where it does not hold.
struct LaneMask {
  Eight unless;
  LaneMask operator&(LaneMask other) const { return {unless | other.unless}; }
};

// In memory, and as long as any index that the wiring holds.
template <int lanes>
struct Table {
  std::array<Eight, (lanes == Wiring::lanes ? lanes : Wiring::cell_lanes) / lane_count> part;
};

Lanes load(const void* from) {
  return eight_from(static_cast<const DigitSet*>(from));
}
Lanes everywhere(unsigned bits) {
  return eight_of(bits);
}
LaneMask meet(Lanes a, Lanes b) {
  return {where_empty(a & b)};
}
Lanes either(LaneMask mask, Lanes then, Lanes otherwise) {
  return (then & ~mask.unless) | (otherwise & mask.unless);
}
unsigned occupied(Lanes lanes) {
  return occupied_in(lanes);
}
template <int lanes>
Lanes pick(const Table<lanes>& table, const std::uint16_t* indices) {
  Lanes picked{};
#pragma GCC unroll 8
  for (int i = 0; i < lane_count; ++i) {
    std::uint16_t digits = 0;
    std::memcpy(&digits, reinterpret_cast<const char*>(&table) + sizeof digits * indices[i],
                sizeof digits);
    picked[i] = digits;
  }
  return picked;
}

#define BOOKGEN_LANES
#include "engine/solve/sweep_body.hpp"
#undef BOOKGEN_LANES

}  // namespace by_eights

#if defined(__x86_64__)

namespace with_avx512 {

using Lanes = std::uint16_t __attribute__((vector_size(64)));
constexpr int lane_count = 32;
using LaneMask = __mmask32;

// In registers.
template <int lanes>
struct Table {
  static constexpr int parts = (lanes + lane_count - 1) / lane_count;
  Lanes part[parts];  // NOLINT(*-avoid-c-arrays): a template argument loses a vector's alignment
};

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
BOOKGEN_AVX512 inline Lanes either(LaneMask mask, Lanes then, Lanes otherwise) {
  return as_lanes(_mm512_mask_blend_epi16(mask, raw(otherwise), raw(then)));
}
BOOKGEN_AVX512 inline unsigned occupied(Lanes lanes) {
  return meet(lanes, lanes);
}
// Indices wrap round, which takes the spare cell to the table's last lane.
template <int lanes>
BOOKGEN_AVX512 inline Lanes pick(const Table<lanes>& table, const std::uint16_t* which) {
  constexpr int parts = Table<lanes>::parts;
  const Lanes indices = load(which);
  const Lanes last = as_lanes(_mm512_permutexvar_epi16(raw(indices), raw(table.part[parts - 1])));
  if constexpr (parts == 1) {
    return last;
  } else {
    const Lanes low =
        as_lanes(_mm512_permutex2var_epi16(raw(table.part[0]), raw(indices), raw(table.part[1])));
    return either(meet(indices, everywhere(2 * lane_count)), parts == 2 ? Lanes{} : last, low);
  }
}

#define BOOKGEN_LANES BOOKGEN_AVX512
#include "engine/solve/sweep_body.hpp"  // NOLINT(readability-duplicate-include)
#undef BOOKGEN_LANES

}  // namespace with_avx512

#else
namespace with_avx512 = by_eights;
#endif

}  // namespace

bool sweep_by_eights(Candidates& candidates, Reach reach) {
  return by_eights::sweep(candidates, reach);
}

bool sweep_with_avx512(Candidates& candidates, Reach reach) {
  return with_avx512::sweep(candidates, reach);
}

}  // namespace bookgen
