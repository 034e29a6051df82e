#include <algorithm>
#include <deque>
#include <map>
#include <mutex>

#include "engine/marks/family/marks_generator.hpp"
#include "engine/marks/kinds/nonogram/mending.hpp"
#include "engine/marks/kinds/nonogram/own_pictures.hpp"

namespace bookgen::marks::nonogram {
namespace {

// A picture for a grid of this size may leave a third of its lines empty.
bool suits(const Motif& motif, Extent size) {
  if (!motif.cells) return motif.least_side * motif.least_side <= size.cell_count();
  const Extent own = motif.cells->size;
  return own.cols <= size.cols && own.rows <= size.rows && own.cols * 3 >= size.cols * 2 &&
         own.rows * 3 >= size.rows * 2 && (own.cols + 1 >= size.cols || own.rows + 1 >= size.rows);
}

bool has_usual_room(const Grid& grid) {
  return grid.tallies == Extent{usual_blocks(grid.cols), usual_blocks(grid.rows)};
}

bool fills_its_grid(const Tracing& tracing) {
  const Extent size = tracing.size;
  const Answer cells = tracing.cells();
  const auto filled = std::ranges::count(cells, as_byte(true));
  const Clues clues = clues_for(cells, size);
  const auto is_used = [](std::span<const Blocks> lines) {
    return std::ranges::count(lines, Blocks()) * 3 <= std::ssize(lines);
  };
  return filled * 100 >= size.cell_count() * 22 && filled * 100 <= size.cell_count() * 76 &&
         is_used(std::span(clues.lines).first(size.rows)) &&
         is_used(std::span(clues.lines).last(size.cols));
}

// A picture at one size. Its puzzles are made when it is first chosen.
class Choice {
 public:
  Choice(const Motif& motif, Extent size) : motif_(motif), size_(size) {}

  const std::string& name() const { return motif_.name.usual; }

  const std::vector<GradedPuzzle>& puzzles_at(Band band) const {
    std::call_once(is_made_, [this] {
      for (const Tracing& tracing : tracings_of(motif_, size_)) {
        if (!fills_its_grid(tracing)) continue;
        std::optional<GradedPuzzle> made = mended(tracing, motif_.name, most_changes(size_) / 2);
        if (made && has_usual_room(made->puzzle.grid()))
          puzzles_[static_cast<int>(made->grade.band)].push_back(std::move(*made));
      }
    });
    return puzzles_[static_cast<int>(band)];
  }

 private:
  const Motif& motif_;
  Extent size_;
  mutable std::once_flag is_made_;
  mutable std::array<std::vector<GradedPuzzle>, all_bands.size()> puzzles_;
};

class BuiltInPictures final : public MarksGenerator {
 public:
  BuiltInPictures(std::shared_ptr<const std::vector<Motif>> motifs, std::optional<Extent> size)
      : MarksGenerator(nonogram::kind(), size, {10, 15}), motifs_(std::move(motifs)) {
    for (const Motif& motif : *motifs_) {
      const Extent small = size_for(Band::kids);
      if (suits(motif, small) && motif.is_for_children) for_kids_.emplace_back(motif, small);
      if (suits(motif, size_for(Band::easy))) for_others_.emplace_back(motif, size_for(Band::easy));
    }
  }

  Message advice(Band band) const override {
    return offer().has(band) ? worded("use a larger size, or pictures of your own")
                             : MarksGenerator::advice(band);
  }
  // Few small pictures are hard.
  Band usual_band() const override {
    return std::max(offer().lowest, std::min(Band::medium, offer().highest + -1));
  }
  std::size_t choice() const { return for_others_.size(); }

  GradedPuzzle stand_in_at(Band band) const override {
    const Extent size = size_for(band);
    return stand_in(size, {usual_blocks(size.cols), usual_blocks(size.rows)}, band);
  }

  std::optional<Fingerprint> layout_of(const Puzzle& puzzle) const override {
    return Fingerprint{(Seed{} / puzzle.as<Clues>().picture.usual).value()};
  }
  Dealt dealt() const override { return Dealt::pictures; }

  // The pictures are cut into piles by their names. The places take the piles in turn, and each
  // round goes one deeper. So a day can be made alone, and still has none of the latest pictures.
  std::optional<GradedPuzzle> try_once(const Turn& turn, Band band, Random& random) const override {
    const std::deque<Choice>& all = band == Band::kids ? for_kids_ : for_others_;
    constexpr int attempts_in_the_pile = 3;
    if (turn.attempt >= attempts_in_the_pile) {
      const std::vector<GradedPuzzle>& ways = all[random.below(std::ssize(all))].puzzles_at(band);
      return ways.empty() ? std::nullopt : std::optional(random.pick(ways));
    }
    constexpr std::size_t piles = 29;
    std::map<std::uint64_t, const Choice*> pile;
    for (const Choice& each : all) {
      const std::uint64_t place = (turn.deal.deck / each.name()).value();
      if (place % piles == turn.deal.in_kind % piles) pile.emplace(place, &each);
    }
    const std::size_t depth = turn.deal.in_kind / piles + turn.attempt;
    std::vector<const Choice*> fitting;
    for (auto each = pile.begin(); each != pile.end() && fitting.size() <= depth; ++each) {
      if (!each->second->puzzles_at(band).empty()) fitting.push_back(each->second);
    }
    // A later attempt is for another picture, and not for the same with a few cells different.
    if (fitting.empty() || (turn.attempt > 0 && fitting.size() <= depth)) return std::nullopt;
    const std::vector<GradedPuzzle>& ways = fitting[depth % fitting.size()]->puzzles_at(band);
    return ways[depth / fitting.size() % ways.size()];
  }

 private:
  // Few pictures would reach the next band. Most are square, so it is the shorter side that counts.
  BandRange reach_at(Extent size) const override {
    const int side = std::min(size.cols, size.rows);
    return {Band::kids, side >= 20   ? Band::expert
                        : side >= 12 ? Band::hard
                        : side >= 10 ? Band::medium
                        : side >= 8  ? Band::easy
                                     : Band::kids};
  }

  std::shared_ptr<const std::vector<Motif>> motifs_;
  std::deque<Choice> for_kids_;
  std::deque<Choice> for_others_;
};

// The same picture every time, since the rules are printed without the built-in ones at hand.
class ExamplePicture final : public MarksGenerator {
 public:
  ExamplePicture() : MarksGenerator(nonogram::kind(), Extent{5, 5}, {}) {}

  GradedPuzzle stand_in_at(Band /*band*/) const override {
    constexpr std::string_view dog = "...#.#..######..###..#.#.";
    Tracing tracing{{5, 5}, {}};
    for (const char cell : dog) tracing.cover.push_back(cell == '#' ? 255 : 0);
    return mended(tracing, {}, 1).value();
  }
  std::optional<GradedPuzzle> try_once(const Turn& /*turn*/, Band band,
                                       Random& /*random*/) const override {
    return stand_in_at(band);
  }

 private:
  BandRange reach_at(Extent /*size*/) const override { return {}; }
};

}  // namespace

// A disc, under a first row and column that have so many blocks.
GradedPuzzle stand_in(Extent size, Extent blocks, Band band) {
  Answer answer;
  for (const Cell cell : rectangle_of_cells({}, size.rows, size.cols)) {
    const GridPoint off = GridPoint::centre_of(cell) - GridPoint{size.cols / 2.0, size.rows / 2.0};
    const double far =
        off.x * off.x / (size.cols * size.cols) + off.y * off.y / (size.rows * size.rows);
    answer.push_back(as_byte(cell.row == 0   ? cell.col % 2 == 0 && cell.col < blocks.cols * 2
                             : cell.col == 0 ? cell.row % 2 == 0 && cell.row < blocks.rows * 2
                                             : far < 0.17));
  }
  Clues clues = clues_for(answer, size);
  clues.picture.usual = "…";
  return {{kind(), std::move(clues)}, std::move(answer), {band, 0, {}}};
}

std::unique_ptr<Generator> make_generator(Knobs& knobs) {
  const std::optional<Extent> size = knobs.extent("size", sides.least, sides.most);
  const std::optional<PictureSupply> supply = knobs.picture_supply("pictures");
  if (!supply || !knobs.are_sound()) return nullptr;
  if (!supply->own.empty())
    return generator_for_own(supply->own, size,
                             std::make_unique<BuiltInPictures>(supply->built_in, std::nullopt),
                             knobs);
  auto generator = std::make_unique<BuiltInPictures>(supply->built_in, size);
  constexpr std::size_t enough = 12;
  if (size && (generator->choice() < enough ||
               2 * std::max(size->cols, size->rows) > 3 * std::min(size->cols, size->rows)))
    knobs.reject("size", "too few of the built-in pictures fit a grid of this shape",
                 "use a squarer grid, or pictures of your own");
  return generator;
}

std::unique_ptr<Generator> make_example() {
  return std::make_unique<ExamplePicture>();
}

}  // namespace bookgen::marks::nonogram
