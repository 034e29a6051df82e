#include "layout/elements/card.hpp"

#include <algorithm>
#include <cmath>

namespace bookgen {

double like_size_weight(const Grid& board) {
  const double side = std::max(board.rows, board.cols);
  // Nothing is written in these, so it is the whole that should be of a like size.
  if (board.use != Grid::Use::fill) return std::min(11 / side, 1.1);
  return std::clamp(std::cbrt(9 / side), 1.0, 1.25);
}

const Card& neediest(const Cards& cards) {
  return *std::ranges::max_element(cards, {}, [](const Card& card) {
    return card.form->least_cell * (card.form->board.height() + card.form->board.width());
  });
}

}  // namespace bookgen
