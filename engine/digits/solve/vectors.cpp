// Highway includes this file once for each instruction set.
#include "engine/digits/solve/vectors.hpp"

#include <array>
#include <cstdlib>

// SVE's vectors have no fixed size, and the other sets would add only time to the build.
// After Highway 1.0.3, HWY_NEON needs AES, and plain NEON is the bit above it.
#define HWY_DISABLED_TARGETS                                                                \
  (~(HWY_AVX3 | HWY_AVX2 | HWY_SSSE3 | HWY_NEON | (HWY_NEON << 1) | HWY_WASM | HWY_EMU128 | \
     HWY_SCALAR))
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/digits/solve/vectors.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bookgen::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

bool propagate_plainly(Candidates& candidates, Reach reach) {
  return propagate(candidates, reach) == no_group;
}

std::uint64_t union_within(std::span<const std::uint64_t> words, std::uint64_t allowed) {
  std::uint64_t all = 0;
  for (const std::uint64_t word : words) all |= (word & ~allowed) == 0 ? word : 0;
  return all;
}

VectorCode code() {
  return {VectorWidth::none, propagate_plainly, sift, union_within};
}

#else

namespace hn = hwy::HWY_NAMESPACE;

#include "engine/digits/solve/digit_lanes.hpp"
#include "engine/digits/solve/sifting.hpp"
#include "engine/digits/solve/sweep.hpp"

VectorCode code() {
  constexpr VectorWidth width = HWY_TARGET == HWY_AVX3   ? VectorWidth::bits_512
                                : HWY_TARGET == HWY_AVX2 ? VectorWidth::bits_256
                                                         : VectorWidth::bits_128;
  return {width, sweep, sift_in_vectors, union_within};
}

#endif

}  // namespace
}  // namespace bookgen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bookgen {

// Highway's own dispatch is in its library, which takes milliseconds to load.
VectorCode vector_code_up_to([[maybe_unused]] VectorWidth most) {
#if HWY_ARCH_X86
  __builtin_cpu_init();
  const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                        __builtin_cpu_supports("fma");
  const bool has_avx512 = __builtin_cpu_supports("avx512bw") &&
                          __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq");
  const std::array<VectorCode (*)(), 3> widest_first{
      has_avx512 ? HWY_CHOOSE_AVX3(code) : nullptr, has_avx2 ? HWY_CHOOSE_AVX2(code) : nullptr,
      __builtin_cpu_supports("ssse3") ? HWY_CHOOSE_SSSE3(code) : nullptr};
  for (const auto each : widest_first) {
    if (each != nullptr && each().width <= most) return each();
  }
#endif
  return HWY_STATIC_DISPATCH(code)();
}

const VectorCode vector_code = vector_code_up_to(
    std::getenv("BOOKGEN_NO_AVX512") == nullptr ? VectorWidth::bits_512 : VectorWidth::bits_256);

}  // namespace bookgen
#endif
