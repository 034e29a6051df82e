#pragma once

#include <array>

namespace bookgen {

// Coverage of the four process plates, each from 0 to 1.
struct Ink {
  double cyan = 0;
  double magenta = 0;
  double yellow = 0;
  double black = 1;

  static constexpr Ink tint(double black) { return {0, 0, 0, black}; }
  static constexpr Ink paper() { return tint(0); }

  constexpr bool is_grey() const { return cyan == 0 && magenta == 0 && yellow == 0; }
  constexpr double total() const { return cyan + magenta + yellow + black; }
  constexpr Ink screened(double share) const {
    return {cyan * share, magenta * share, yellow * share, black * share};
  }
  // For screens. The press gets the plates themselves.
  constexpr std::array<double, 3> rgb() const {
    return {(1 - cyan) * (1 - black), (1 - magenta) * (1 - black), (1 - yellow) * (1 - black)};
  }
  constexpr double lightness() const { return 0.3 * rgb()[0] + 0.59 * rgb()[1] + 0.11 * rgb()[2]; }
  bool operator==(const Ink&) const = default;
};

}  // namespace bookgen
