#include "engine/marks/kinds/nonogram/mending.hpp"

#include <algorithm>
#include <cstdlib>

namespace bookgen::marks::nonogram {
namespace {

// The cells that one line at a time leaves open. The last of the line rungs finds all that the
// others do.
std::vector<int> open_cells(const Answer& answer, Extent size) {
  const Clues clues = clues_for(answer, size);
  const Model model = model_of(clues);
  Ladder ladder(model, rungs().subspan(line_rungs() - 1, 1), answer);
  ladder.climb(1);
  std::vector<int> open;
  for (int cell = 0; cell < size.cell_count(); ++cell) {
    if (ladder.position()[static_cast<Mark>(cell)] == State::open) open.push_back(cell);
  }
  return open;
}

void flip(Answer& answer, int cell) {
  answer[cell] = as_byte(opposite(state_in(answer, cell)));
}

// It is least for a cell that was nearly the other colour, and whose neighbours mostly are.
int harm_in_flipping(const Tracing& tracing, const Answer& answer, int cell) {
  int harm = std::abs(tracing.cover[cell] - tracing.threshold);
  for (const Cell side : four_sides) {
    const Cell near = tracing.size.cell(cell) + side;
    const std::uint8_t other =
        tracing.size.holds(near) ? answer[tracing.size.index(near)] : as_byte(false);
    harm += other == answer[cell] ? 50 : 0;
  }
  return harm;
}

}  // namespace

int most_changes(Extent size) {
  return std::max(1, size.cell_count() * 3 / 100);
}

std::optional<GradedPuzzle> mended(const Tracing& tracing, const PictureName& name, int most) {
  const Extent size = tracing.size;
  Answer answer = tracing.cells();
  std::vector<int> open = open_cells(answer, size);
  for (int changes = 0; !open.empty(); ++changes) {
    if (changes == most) return std::nullopt;
    std::vector<int> cells = open;
    std::ranges::stable_sort(cells, {},
                             [&](int cell) { return harm_in_flipping(tracing, answer, cell); });
    constexpr std::size_t most_tried = 48;
    cells.resize(std::min(cells.size(), most_tried));
    int best = -1;
    for (auto cell = cells.begin(); cell != cells.end() && !open.empty(); ++cell) {
      flip(answer, *cell);
      std::vector<int> left = open_cells(answer, size);
      flip(answer, *cell);
      if (left.size() >= open.size()) continue;
      open = std::move(left);
      best = *cell;
    }
    if (best < 0) return std::nullopt;
    flip(answer, best);
  }
  Clues clues = clues_for(answer, size);
  clues.picture = name;
  const Answer traced = tracing.cells();
  for (int cell = 0; cell < size.cell_count(); ++cell)
    clues.changed += answer[cell] != traced[cell] ? 1 : 0;
  Puzzle puzzle{kind(), std::move(clues)};
  const Model model = kind().model(puzzle);
  Ladder ladder(model, rungs(), answer);
  if (!ladder.climb(line_rungs())) return std::nullopt;
  Grade grade = kind().grade(ladder);
  return GradedPuzzle{std::move(puzzle), std::move(answer), std::move(grade)};
}

}  // namespace bookgen::marks::nonogram
