#pragma once

#include "engine/solve/propagate.hpp"

#if defined(__x86_64__)
#define BOOKGEN_AVX512 [[gnu::target("avx512f,avx512bw,avx512vl,bmi,bmi2,popcnt")]]
#else
#define BOOKGEN_AVX512
#endif

// The propagators again, in AVX-512. They reach the same candidates as the plain ones, so a seed
// gives the same puzzles on every processor.
namespace bookgen {

// True where the processor has the instructions, unless the environment has BOOKGEN_NO_VECTORS.
// The functions below may be called only then.
extern const bool vectors_in_use;

// As sift(), for at most 64 combinations. `kept` needs room for eight more than there are.
Sifted sift_with_vectors(std::span<const Filling> fillings, std::uint64_t allowed, Filling* kept);

// As settle(). The model's wiring must fit.
bool settle_with_vectors(Candidates& candidates, Reach reach);

template <class Work>
BOOKGEN_AVX512 [[gnu::flatten]] auto compiled_with_vectors(const Work& work) {
  return work();
}

// Plain code, compiled twice, and run in the form that suits the processor.
template <class Work>
auto with_any_vectors(const Work& work) {
  return vectors_in_use ? compiled_with_vectors(work) : work();
}

}  // namespace bookgen
