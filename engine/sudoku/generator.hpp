#pragma once

#include "engine/kinds/kind.hpp"

namespace bookgen::sudoku {

// Of the pattern of givens.
enum class Symmetry : std::uint8_t { rotational, mirror, diagonal, none };
inline constexpr std::array<std::string_view, 4> symmetry_names{"rotational", "mirror", "diagonal",
                                                                "none"};

struct Settings {
  int size = 9;
  Symmetry symmetry = Symmetry::rotational;
};

// There are too few symmetric 4×4 puzzles to go round a class.
inline Symmetry usual_symmetry(int size) {
  return size == 4 ? Symmetry::none : Symmetry::rotational;
}

std::unique_ptr<Generator> make_generator(const Settings& settings);

}  // namespace bookgen::sudoku
