#include <algorithm>

#include "engine/marks/family/marks_generator.hpp"
#include "engine/marks/kinds/slitherlink/screen.hpp"
#include "engine/marks/kinds/slitherlink/slitherlink.hpp"
#include "engine/marks/ladder/thinning.hpp"

namespace bookgen::marks::slitherlink {
namespace {

// For the eight cells round one, clockwise from the top: with how many of its sides it would join
// the inside, or 0 where the inside would then have a hole or touch itself.
constexpr std::array<std::uint8_t, 256> contacts = [] {
  std::array<std::uint8_t, 256> all{};
  for (unsigned ring = 0; ring < 256; ++ring) {
    const unsigned turned = (ring >> 1U | ring << 7U) & 255U;
    if (ones_in(ring ^ turned) == 2) all[ring] = static_cast<std::uint8_t>(ones_in(ring & 0x55U));
  }
  return all;
}();

// The inside grows mostly by its tips, so that the loop winds through the whole grid.
CellNumbers grow_inside(Extent size, Random& random) {
  const int across = size.cols + 2;
  const std::array<int, 8> round{-across, 1 - across, 1,  across + 1,
                                 across,  across - 1, -1, -across - 1};
  constexpr int padded = (sides.most + 2) * (sides.most + 2);
  std::array<std::uint8_t, padded> rings{};
  // Only a cell of the grid that is still outside may join.
  std::array<bool, padded> is_free{};
  for (int row = 1; row <= size.rows; ++row)
    std::fill_n(&is_free[row * across + 1], size.cols, true);
  std::vector<int> edge;
  edge.reserve(static_cast<std::size_t>(size.cell_count()) * 2);
  const auto add = [&](int cell) {
    is_free[cell] = false;
    for (int way = 0; way < 8; ++way) {
      rings[cell + round[way]] |= static_cast<std::uint8_t>(bit(way ^ 4));
      if (way % 2 == 0 && is_free[cell + round[way]]) edge.push_back(cell + round[way]);
    }
  };
  const Cell first{random.between(1, size.rows), random.between(1, size.cols)};
  add(first.row * across + first.col);
  while (!edge.empty()) {
    std::swap(edge[random.below(std::ssize(edge))], edge.back());
    const int cell = edge.back();
    edge.pop_back();
    constexpr std::array chances{0, 86, 22, 0, 0};
    if (is_free[cell] && random.percent(chances[contacts[rings[cell]]])) add(cell);
  }
  CellNumbers inside(size);
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col)
      inside.set({row, col}, is_free[(row + 1) * across + col + 1] ? 0 : 1);
  }
  return inside;
}

// The dots of the loop, clockwise, with the first again at the end.
std::vector<int> walk_round(const CellNumbers& inside) {
  // From a dot, for each way to go: the cell ahead on the right, which is inside.
  constexpr std::array<Cell, 4> on_the_right{{{0, 0}, {0, -1}, {-1, -1}, {-1, 0}}};
  const Cell start =
      inside.size.cell(static_cast<int>(std::ranges::find(inside.all, 1) - inside.all.begin()));
  std::vector<int> dots;
  dots.reserve(inside.all.size() * 2);
  int way = 0;
  for (Cell dot = start;; dot = dot + four_sides[way]) {
    dots.push_back(dot.row * (inside.size.cols + 1) + dot.col);
    if (dot == start && dots.size() > 1) return dots;
    way = (way + (inside[dot + on_the_right[(way + 3) % 4]] == 1 ? 3
                  : inside[dot + on_the_right[way]] == 1         ? 0
                                                                 : 1)) %
          4;
  }
}

// A loop with the number of every cell. A clue is a cell together with its twin.
class Draft {
 public:
  Draft(Extent size, Symmetry symmetry, Random& random)
      : inside_(grow_inside(size, random)), counts_(size), twins_(size.cell_count()) {
    for (int row = 0, cell = 0; row < size.rows; ++row) {
      for (int col = 0; col < size.cols; ++col, ++cell) {
        int count = 0;
        for (const Cell side : four_sides)
          count += std::max(0, inside_[Cell{row, col} + side]) ^ inside_.all[cell];
        counts_.all[cell] = static_cast<std::int8_t>(count);
        twins_[cell] = twin_of(cell, size, symmetry);
      }
    }
  }

  // A loop that leaves much of the grid bare gives a field of zeros.
  bool fills_the_grid() const {
    return std::ranges::count(counts_.all, 4) == 0 &&
           std::ranges::count(counts_.all, 0) * 7 <= std::ssize(counts_.all);
  }

  // Those that tell least come first, so that they are the ones to go.
  std::vector<int> clues_in_order(Random& random) const {
    constexpr std::array worth{110, 35, 0, 95};
    std::vector<int> order;
    order.reserve(twins_.size());
    constexpr int room = 1024;
    for (int cell = 0; cell < std::ssize(twins_); ++cell) {
      if (cell > twins_[cell]) continue;
      order.push_back(
          (worth[counts_.all[cell]] + worth[counts_.all[twins_[cell]]] + random.below(100)) * room +
          cell);
    }
    std::ranges::sort(order);
    for (int& clue : order) clue %= room;
    return order;
  }

  // Empty where the band's techniques cannot finish it, or are not needed.
  std::vector<int> thinned(std::vector<int> clues, Band band) const {
    const int dots = (counts_.size.rows + 1) * (counts_.size.cols + 1);
    return dots <= 128   ? thinned<2>(std::move(clues), band)
           : dots <= 256 ? thinned<4>(std::move(clues), band)
                         : thinned<11>(std::move(clues), band);
  }

  Answer answer() const { return loop_round(inside_); }
  Puzzle puzzle_with(const std::vector<int>& clues) const {
    CellNumbers shown(counts_.size);
    for (const int clue : clues) {
      for (const int cell : {clue, twins_[clue]}) shown.all[cell] = counts_.all[cell];
    }
    return {kind(), Clues{std::move(shown)}};
  }

 private:
  template <int words>
  std::vector<int> thinned(std::vector<int> clues, Band band) const {
    const typename Screen<words>::Setting setting(walk_round(inside_), counts_, twins_);
    const auto is_solved_at = [&](Band level) {
      Screen<words> screen(setting, level);
      for (const int clue : clues) screen.give(clue);
      screen.settle();
      while (!screen.is_full()) {
        if (!screen.go_further()) return false;
      }
      return true;
    };
    const Band first = std::min(band, Band::hard);
    if (!is_solved_at(first)) return {};
    // A child needs more to go on.
    const int all = static_cast<int>(clues.size());
    Thinning<Screen<words>>::run({setting, first}, clues, band == Band::kids ? all * 2 / 5 : all);
    if (band == Band::expert)
      Thinning<Screen<words>>::run({setting, band}, clues, most_to_take_for_trials(clues));
    return band > Band::easy && is_solved_at(band + -1) ? std::vector<int>() : clues;
  }

  CellNumbers inside_;
  CellNumbers counts_;
  std::vector<int> twins_;
};

class SlitherlinkGenerator final : public MarksGenerator {
 public:
  SlitherlinkGenerator(std::optional<Extent> size, Symmetry symmetry)
      : MarksGenerator(slitherlink::kind(), size, {5, 10}), symmetry_(symmetry) {}

  std::string settings() const override {
    const std::string symmetry = unusual_symmetry(symmetry_, sides.least);
    return MarksGenerator::settings() + (symmetry.empty() ? "" : " " + symmetry);
  }

  GradedPuzzle stand_in_at(Band band) const override {
    for (Random random(Seed{});;) {
      const Draft draft(size_for(band), symmetry_, random);
      if (!draft.fills_the_grid()) continue;
      std::vector<int> clues = draft.clues_in_order(random);
      clues.erase(clues.begin(), clues.begin() + std::ssize(clues) / 2);
      return {draft.puzzle_with(clues), draft.answer(), {band, 0, {}}};
    }
  }

  std::optional<GradedPuzzle> try_once(const Turn& /*turn*/, Band band,
                                       Random& random) const override {
    const Draft draft(size_for(band), symmetry_, random);
    if (!draft.fills_the_grid()) return std::nullopt;
    const std::vector<int> clues = draft.thinned(draft.clues_in_order(random), band);
    if (clues.empty()) return std::nullopt;
    return graded_in(band, draft.puzzle_with(clues), draft.answer());
  }

 private:
  BandRange reach_at(Extent /*size*/) const override { return {}; }

  Symmetry symmetry_;
};

}  // namespace

std::unique_ptr<Generator> make_generator(std::optional<Extent> size, Symmetry symmetry) {
  return std::make_unique<SlitherlinkGenerator>(size, symmetry);
}

}  // namespace bookgen::marks::slitherlink
