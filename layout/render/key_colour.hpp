#pragma once

#include <array>
#include <cstddef>

// Cairo knows only RGB, in which every ink with full black is the same. A key colour is an ink's
// number written as red, green and blue bytes, so that the plates can be put back exactly.
namespace bookgen {

inline std::array<double, 3> key_colour(std::size_t index) {
  const auto byte = [&](unsigned shift) {
    return static_cast<double>(index >> shift & 255U) / 255;
  };
  return {byte(16), byte(8), byte(0)};
}

// No ink has this much red. Two take turns, since Cairo names a colour only when it changes.
inline std::array<double, 3> picture_key(std::size_t index) {
  return {1, static_cast<double>(index % 2), 0};
}

}  // namespace bookgen
