#pragma once

#include "engine/digits/solve/propagate.hpp"

// The engine's vector code, which is written once and chosen at run time. Every form gives the
// results of the plain code, so a seed gives the same puzzles on every processor.
namespace bookgen {

enum class VectorWidth : std::uint8_t { none, bits_128, bits_256, bits_512 };

struct VectorCode {
  VectorWidth width;
  // As propagate(), for a model whose wiring fits. False where a group fails.
  bool (*sweep)(Candidates& candidates, Reach reach);
  // As sift(), for at most 64 combinations. `kept` needs room for eight more than there are.
  Sifted (*sift)(std::span<const Filling> fillings, std::uint64_t allowed, Filling* kept);
  // The union of those words that have no bit outside `allowed`.
  std::uint64_t (*union_within)(std::span<const std::uint64_t> words, std::uint64_t allowed);
};

// The widest that the processor has, up to that width, but no less than the build was told to
// assume.
VectorCode vector_code_up_to(VectorWidth most);

// The widest of all, or without AVX-512 where the environment has BOOKGEN_NO_AVX512.
extern const VectorCode vector_code;

#ifdef __x86_64__
template <class Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto compiled_for_avx2(const Work& work) {
  return work();
}

// Plain code, compiled twice, and run in the form that suits the processor.
template <class Work>
auto with_wide_vectors(const Work& work) {
  return vector_code.width >= VectorWidth::bits_256 ? compiled_for_avx2(work) : work();
}
#else
template <class Work>
auto with_wide_vectors(const Work& work) {
  return work();
}
#endif

}  // namespace bookgen
