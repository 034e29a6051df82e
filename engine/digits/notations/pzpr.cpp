#include "engine/digits/notations/pzpr.hpp"

#include <array>

#include "engine/digits/notations/pzpr_grid.hpp"
#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen {
namespace {

template <PzprGrid::DigitKind kind>
constexpr PzprKind pzpr_kind(std::string_view title, std::string_view names) {
  return {
      title, names,
      [](const PzprAddress& address) { return as_puzzle(grid_in_address(kind, address).puzzle()); },
      [](PzprFile& file) { return as_puzzle(grid_in_file(kind, file).puzzle()); }};
}

}  // namespace

std::span<const PzprKind> pzpr_kinds_of_digits() {
  using enum PzprGrid::DigitKind;
  static constexpr std::array kinds{
      pzpr_kind<sudoku>("Sudoku", "sudoku"), pzpr_kind<kakuro>("Kakuro", "kakuro"),
      pzpr_kind<skyscrapers>("Skyscrapers", "skyscrapers skyscraper building"),
      pzpr_kind<minarism>("Minarism", "minarism"),
      pzpr_kind<factors>("Rooms of Factors", "factors")};
  return kinds;
}

}  // namespace bookgen
