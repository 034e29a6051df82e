#include "engine/setter/symmetry.hpp"

namespace bookgen {

const Key& symmetry_key() {
  static const Key key = Key("symmetry", Key::Type::choice, "Symmetry",
                             "The pattern of the printed digits, or of a killer's cages.")
                             .among({{"rotational", "The same upside down"},
                                     {"mirror", "Mirrored"},
                                     {"diagonal", "Mirrored in the diagonal"},
                                     {"none", "None"}})
                             .otherwise("The same upside down; on a 4×4 grid, none")
                             .rare();
  return key;
}

// There are too few symmetric 4×4 puzzles to go round a class.
Symmetry usual_symmetry(int size) {
  return size == 4 ? Symmetry::none : Symmetry::rotational;
}

Symmetry read_symmetry(Knobs& knobs, int size) {
  const Key& key = symmetry_key();
  knobs.note_in_force(key.name,
                      std::string(key.options[static_cast<int>(usual_symmetry(size))].name));
  const std::optional<int> chosen = knobs.choice(key.name);
  return chosen ? static_cast<Symmetry>(*chosen) : usual_symmetry(size);
}

std::string unusual_symmetry(Symmetry symmetry, int size) {
  if (symmetry == usual_symmetry(size)) return {};
  return std::string("symmetry ").append(symmetry_key().options[static_cast<int>(symmetry)].name);
}

int twin_of(int cell, Extent grid, Symmetry symmetry) {
  const auto [row, col] = grid.cell(cell);
  const Cell far{grid.rows - 1 - row, grid.cols - 1 - col};
  const std::array<Cell, 4> twins{{far, {row, far.col}, {col, row}, {row, col}}};
  return grid.index(twins[static_cast<int>(symmetry)]);
}

}  // namespace bookgen
