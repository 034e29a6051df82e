// Starts from boxes, or from rows, and lets neighbouring regions trade a cell at a time.
#include "engine/digits/kinds/jigsaw/regions.hpp"

#include <algorithm>
#include <cmath>

#include <boost/container/static_vector.hpp>

#include "engine/digits/puzzle/sorts/house.hpp"

namespace bookgen::jigsaw {
namespace {

class Regions {
 public:
  Regions(int size, bool is_symmetric)
      : board_(Board::latin_square(size)),
        is_symmetric_(is_symmetric),
        numbers_(board_.cell_count()) {
    const auto [rows, cols] = usual_box(size);
    for (int i = 0; i < board_.cell_count(); ++i)
      numbers_[i] = board_.cell(i).row / rows * rows + board_.cell(i).col / cols;
  }

  void trade(Random& random) {
    const int first = random.below(board_.cell_count());
    const int mine = numbers_[first];
    const int theirs = number_at(board_.cell(first) + random.pick(four_sides));
    if (theirs == mine || theirs == outside) return;
    boost::container::static_vector<int, max_clue_cells> offers;
    for (int i = 0; i < board_.cell_count(); ++i) {
      if (numbers_[i] == theirs && neighbours_in(mine, i) > 0) offers.push_back(i);
    }
    before_ = numbers_;
    const double miss = miss_of_perimeter();
    give(first, theirs);
    give(random.pick(offers), mine);
    constexpr double leeway = 0.9;
    if (!is_whole(mine) || !is_whole(theirs) || miss_of_perimeter() > std::max(miss, leeway))
      numbers_ = before_;
  }

  // One that is a row or a column adds no rule.
  bool has_a_line() const {
    return std::ranges::any_of(patches_of(board_, numbers_), [](const std::vector<Cell>& cells) {
      const auto all_share = [&](int Cell::*line) {
        return std::ranges::count(cells, cells[0].*line, line) == std::ssize(cells);
      };
      return all_share(&Cell::row) || all_share(&Cell::col);
    });
  }

  const std::vector<int>& numbers() const { return numbers_; }

 private:
  static constexpr int outside = -1;

  int number_at(Cell cell) const {
    return board_.holds(cell) ? numbers_[board_.index(cell)] : outside;
  }

  int neighbours_in(int region, int cell) const {
    return static_cast<int>(std::ranges::count(
        four_sides, region, [&](Cell side) { return number_at(board_.cell(cell) + side); }));
  }

  // Half a turn takes the first region to the last, and so on.
  void give(int cell, int region) {
    numbers_[cell] = region;
    if (is_symmetric_) numbers_[board_.cell_count() - 1 - cell] = board_.digits() - 1 - region;
  }

  bool is_whole(int region) const {
    boost::container::static_vector<Cell, max_clue_cells> cells;
    for (int i = 0; i < board_.cell_count(); ++i) {
      if (numbers_[i] == region) cells.push_back(board_.cell(i));
    }
    return std::ssize(cells) == board_.digits() && in_one_piece({cells.data(), cells.size()});
  }

  // Published regions are more ragged than boxes, but no snakes: their mean perimeter is 11.6 at
  // 5×5 and 16.7 at 9×9.
  double miss_of_perimeter() const {
    const int size = board_.digits();
    int walls = 0;
    for (int line = 0; line < size; ++line) {
      for (int i = 1; i < size; ++i) {
        walls += numbers_[line * size + i] != numbers_[line * size + i - 1] ? 1 : 0;
        walls += numbers_[i * size + line] != numbers_[(i - 1) * size + line] ? 1 : 0;
      }
    }
    return std::abs(4 + 2.0 * walls / size - (4.7 + 1.3 * size));
  }

  Board board_;
  bool is_symmetric_;
  std::vector<int> numbers_;
  std::vector<int> before_;
};

}  // namespace

std::vector<int> draw_regions(int size, Symmetry symmetry, Random& random) {
  Regions regions(size, symmetry == Symmetry::rotational);
  constexpr int most_rounds = 20;
  for (int round = 0; round < most_rounds && (round == 0 || regions.has_a_line()); ++round) {
    for (int i = 0; i < 10 * size * size; ++i) regions.trade(random);
  }
  return regions.numbers();
}

}  // namespace bookgen::jigsaw
