#include "engine/digits/kinds/skyscrapers/skyscrapers.hpp"

#include <algorithm>

#include "engine/digits/setter/latin_square.hpp"
#include "engine/digits/setter/sized_generator.hpp"
#include "engine/digits/setter/thinning.hpp"

namespace bookgen::skyscrapers {
namespace {

using enum Technique;

constexpr auto rungs = std::to_array<Rung>({
    {view_extreme, Band::kids},
    {facing_views, Band::kids},
    {last_cell, Band::kids},
    {naked_single, Band::kids},
    {line_single, Band::kids},
    {view_distance, Band::kids},
    {few_skylines, Band::easy},
    {naked_pair, Band::medium},
    {hidden_pair, Band::medium},
    {skylines, Band::medium},
    {naked_triple, Band::hard},
    {hidden_triple, Band::hard},
    {many_skylines, Band::hard},
    {x_wing, Band::expert},
    {swordfish, Band::expert},
    {xy_wing, Band::expert},
    {chain, Band::expert},
});

constexpr std::array sizes{4, 5, 6, 7};

Board rimmed_square(int size) {
  return Board::latin_square(size).with(Surround::rim);
}

// Few published puzzles have givens.
Aim aim_for(int size, Band band) {
  constexpr std::array<std::array<Aim, all_bands.size()>, sizes.size()> aims{{
      {{{{0, 0}, {6, 8}}, {{0, 0}, {5, 8}}, {{0, 0}, {4, 6}}}},
      {{{{0, 2}, {10, 14}, {0, 4.8}},
        {{0, 0}, {9, 14}, {5, 7}},
        {{0, 0}, {8, 12}, {7.3, 10.5}},
        {{0, 0}, {6, 11}, {11, 16}},
        {{0, 0}, {6, 10}, {16.5, 40}}}},
      {{{},
        {{0, 2}, {18, 24}, {8, 12.5}},
        {{0, 1}, {16, 21}, {13, 19}},
        {{0, 0}, {14, 19}, {19.5, 31}},
        {{0, 0}, {12, 18}, {32, 80}}}},
      {{{},
        {{0, 2}, {22, 28}, {11, 18}},
        {{0, 1}, {20, 28}, {19, 30}},
        {{0, 0}, {18, 26}, {32, 60}},
        {{0, 0}, {17, 24}, {62, 150}}}},
  }};
  return aims[size - sizes[0]][static_cast<int>(band)];
}

// Exchanges as few cells between two lines as leaves a Latin square.
Answer neighbour_of(Answer square, int size, Random& random) {
  const int a = random.below(size);
  const int b = (a + random.between(1, size - 1)) % size;
  const bool in_rows = random.percent(50);
  const auto at = [&](int line, int place) -> std::uint8_t& {
    return square[in_rows ? line * size + place : place * size + line];
  };
  int place = random.below(size);
  for (const Digit lost = at(a, place);;) {
    std::swap(at(a, place), at(b, place));
    if (at(a, place) == lost) return square;
    int twin = 0;
    while (twin == place || at(a, twin) != at(a, place)) ++twin;
    place = twin;
  }
}

class SkyscrapersGenerator final : public SizedGenerator {
 public:
  explicit SkyscrapersGenerator(int size)
      : SizedGenerator(
            kind(), rimmed_square(size),
            {size <= 5 ? Band::kids : Band::easy, size == 4 ? Band::medium : Band::expert}),
        lines_(lines_of_sight(board())) {}

  DigitPuzzle stand_in() const override {
    DigitPuzzle puzzle = empty_puzzle();
    puzzle.clues.emplace_back(View{1, lines_[0]});
    return puzzle;
  }

  // Few large squares are fixed even by all their clues, so the square itself is improved first.
  std::optional<GradedDigitPuzzle> attempt(Band band, Random& random,
                                           Workbench& bench) const override {
    const int size = board().digits();
    Answer square = draw_latin_square(size, random);
    Thinning thinning(kind(), with_every_view(square), square, band, random, bench);
    const auto take = [&](const Answer& other) {
      thinning.change_answer(other, [&](Clue& view) { count_towers(std::get<View>(view), other); });
    };
    int unsolved = thinning.unsolved();
    for (int tries = 10 * size * size; tries > 0 && unsolved > 0; --tries) {
      const Answer trial = neighbour_of(square, size, random);
      take(trial);
      const int left = thinning.unsolved();
      if (left > unsolved + random.below(size)) continue;
      square = trial;
      unsolved = left;
    }
    take(square);
    const Aim aim = aim_for(size, band);
    if (!thinning.give_until_solved(2 * aim.givens.most)) return std::nullopt;
    thinning.thin_givens({0, 0});
    thinning.thin_clues(aim.clues);
    return thinning.finish(aim);
  }

 private:
  void count_towers(View& view, const Answer& square) const {
    view.count = 0;
    Digit tallest = 0;
    for (const Cell cell : view.cells) {
      view.count += square[board().index(cell)] > tallest ? 1 : 0;
      tallest = std::max<Digit>(tallest, square[board().index(cell)]);
    }
  }

  DigitPuzzle with_every_view(const Answer& square) const {
    DigitPuzzle puzzle = empty_puzzle();
    for (const std::vector<Cell>& line : lines_)
      count_towers(std::get<View>(puzzle.clues.emplace_back(View{0, line})), square);
    return puzzle;
  }

  std::vector<std::vector<Cell>> lines_;
};

class Skyscrapers final : public DigitKind {
 public:
  std::span<const std::string_view> names() const override {
    static constexpr std::array<std::string_view, 2> names{"skyscrapers", "towers"};
    return names;
  }

  ClueKeys clue_keys() const override { return {.views = true, .board = rimmed_square}; }
  Syllabus syllabus() const override { return rungs; }

  std::span<const Key> keys() const override {
    static const std::array all{size_key("4 to 7")};
    return all;
  }

  std::unique_ptr<Generator> configure(Knobs& knobs) const override {
    return std::make_unique<SkyscrapersGenerator>(
        read_size(knobs, sizes, "skyscrapers puzzle").value_or(5));
  }

  std::unique_ptr<DigitGenerator> example_generator(const KindInUse& /*use*/,
                                                    Example /*size*/) const override {
    return std::make_unique<SkyscrapersGenerator>(sizes[0]);
  }
};

}  // namespace

const DigitKind& kind() {
  static const Skyscrapers instance;
  return instance;
}

}  // namespace bookgen::skyscrapers
