// Answer first: fill the grid at random, and take givens away in symmetric pairs.
#include "engine/sudoku/generator.hpp"

#include <algorithm>
#include <bitset>

#include <fmt/core.h>

#include "engine/ladder/effort.hpp"
#include "engine/sudoku/sudoku.hpp"

namespace bookgen::sudoku {
namespace {

Puzzle empty_puzzle(int size) {
  const Board board = Board::latin_square(size);
  const auto [rows, cols] = usual_box(size);
  return {std::string(kind().name()), board, tile_with_boxes(board, rows, cols)};
}

Cell twin_of(Cell cell, const Settings& settings) {
  const int last = settings.size - 1;
  const std::array<Cell, 4> twins{{{last - cell.row, last - cell.col},
                                   {cell.row, last - cell.col},
                                   {cell.col, cell.row},
                                   cell}};
  return twins[static_cast<int>(settings.symmetry)];
}

class Dig {
 public:
  Dig(const Settings& settings, const Puzzle& empty, Band band, Random& random, Workbench& bench)
      : empty_(empty),
        band_(band),
        random_(random),
        bench_(bench),
        cells_(empty.board.cell_count()),
        twin_(cells_) {
    bench.model.assign(empty);
    // Boxes on a diagonal share no line, so they can be filled without search. On smaller grids
    // that can leave no solution.
    for (int box = 0; box < 3 && settings.size == 9; ++box) {
      std::array<Digit, 9> digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
      random.shuffle(digits);
      for (int i = 0; i < 9; ++i)
        bench.model.add_given(
            {static_cast<CellIndex>(empty.board.index({box * 3 + i / 3, box * 3 + i % 3})),
             digits[i]});
    }
    answer_ = bench.search.any_solution(bench.model, random);
    bench.model.reveal(answer_);
    for (int cell = 0; cell < cells_; ++cell) {
      twin_[cell] = empty.board.index(twin_of(empty.board.cell(cell), settings));
      shown_[cell] = true;
      if (twin_[cell] >= cell) pairs_.push_back(cell);
    }
  }

  std::optional<GradedPuzzle> run() {
    // The lower bands stop early: they are meant to flow, and not only to need no more technique.
    if (band_ <= Band::easy) {
      const int percent = band_ == Band::kids ? random_.between(44, 54) : random_.between(33, 40);
      dig(cells_ <= 16 ? random_.between(5, 8) : cells_ * percent / 100);
      std::optional<GradedPuzzle> made = finish();
      if (made || band_ == Band::kids) return made;
      // Too plain, but digging on is cheaper than a new grid.
      dig(shown() - 4);
      return finish();
    }
    constexpr int digs_in_one_grid = 30;
    constexpr int pairs_put_back = 5;
    for (int i = 0; i < digs_in_one_grid; ++i) {
      dig(0);
      if (ease_into_band()) return finish();
      // A few pairs put back open the way to another minimal puzzle.
      for (int restored = 0; restored < pairs_put_back; ++restored) show(random_empty_cell(), true);
    }
    return std::nullopt;
  }

 private:
  using CellSet = std::bitset<81>;

  void show(int cell, bool shown) { shown_[cell] = shown_[twin_[cell]] = shown; }

  int random_empty_cell() {
    int cell = random_.below(cells_);
    while (shown_[cell] && shown() < cells_) cell = random_.below(cells_);
    return cell;
  }

  void enter() {
    bench_.model.drop_givens();
    for (int cell = 0; cell < cells_; ++cell) {
      if (shown_[cell]) bench_.model.add_given({static_cast<CellIndex>(cell), answer_[cell]});
    }
  }

  // Every second answer found so far must still be ruled out by some given.
  bool admits_known_rival() const {
    return std::ranges::any_of(
        rivals_, [&](const CellSet& differences) { return (differences & shown_).none(); });
  }

  bool is_sound() {
    if (admits_known_rival()) return false;
    enter();
    if (band_ == Band::kids) return bench_.ladder.climb(bench_.model, kind().syllabus(), band_);
    bench_.screen.start(bench_.model);
    if (bench_.screen.advance(kind().syllabus(), Band::easy) == 0) return true;

    if (band_ == Band::easy) return false;
    const SearchResult& found = bench_.search.run_from(bench_.screen.candidates());
    if (found.solutions != Solutions::several) return found.solutions == Solutions::one;
    for (const Answer* other : {&found.first, &found.second}) {
      CellSet differences;
      for (int cell = 0; cell < cells_; ++cell) differences[cell] = (*other)[cell] != answer_[cell];
      if (differences.any()) rivals_.push_back(differences);
    }
    return false;
  }

  int shown() const { return static_cast<int>(shown_.count()); }

  // A full grid loses half its digits in one go, since that seldom does harm.
  void dig(int fewest) {
    random_.shuffle(pairs_);
    auto next = pairs_.begin();
    if (shown() == cells_) {
      while (shown() > std::max(fewest, cells_ / 2)) show(*next++, false);
      while (!is_sound()) show(*--next, true);
    }
    for (; next != pairs_.end() && shown() > fewest; ++next) {
      if (!shown_[*next]) continue;
      show(*next, false);
      if (!is_sound()) show(*next, true);
    }
  }

  // Whether the puzzle is of the band, as it is or with one pair given back where it stalls.
  bool ease_into_band() {
    const Syllabus syllabus = kind().syllabus();
    Screen& screen = bench_.screen;
    Candidates& candidates = screen.candidates();
    enter();
    screen.start(bench_.model);
    if (screen.advance(syllabus, band_ + -1) == 0) return false;
    candidates.save(stalled_);
    if (screen.advance(syllabus, band_) == 0) return true;
    for (const int cell : pairs_) {
      if (!stalled_.digits[cell].several() && !stalled_.digits[twin_[cell]].several()) continue;
      candidates.restore(stalled_);
      for (const int each : {cell, twin_[cell]})
        candidates.set(static_cast<CellIndex>(each), DigitSet::only(answer_[each]));
      if (screen.advance(syllabus, band_ + -1) == 0 || screen.advance(syllabus, band_) != 0)
        continue;
      show(cell, true);
      return true;
    }
    return false;
  }

  std::optional<GradedPuzzle> finish() {
    enter();
    if (!bench_.ladder.climb(bench_.model, kind().syllabus(), band_) ||
        hardest_band(bench_.ladder.rounds()) != band_)
      return std::nullopt;
    GradedPuzzle made{empty_, answer_, {}};
    for (const Placement given : bench_.model.givens())
      made.puzzle.clues.emplace_back(Given{empty_.board.cell(given.cell), given.digit});
    made.grade = kind().grade(made.puzzle, bench_);
    if (made.grade.band != band_) return std::nullopt;
    return made;
  }

  const Puzzle& empty_;
  Band band_;
  Random& random_;
  Workbench& bench_;
  int cells_;
  std::vector<int> twin_;
  std::vector<int> pairs_;  // one cell of each
  Answer answer_;
  CellSet shown_;
  std::vector<CellSet> rivals_;
  Candidates::Snapshot stalled_;
};

class SudokuGenerator final : public Generator {
 public:
  explicit SudokuGenerator(const Settings& settings)
      : settings_(settings), empty_(empty_puzzle(settings.size)) {}

  std::string description() const override {
    return fmt::format("{0}×{0} sudoku{1}{2}", settings_.size, symmetry().empty() ? "" : " with ",
                       symmetry());
  }
  std::string settings() const override {
    return fmt::format("size {} {}", settings_.size, symmetry());
  }
  BandRange offer() const override {
    return {Band::kids, settings_.size == 4   ? Band::kids
                        : settings_.size == 6 ? Band::medium
                                              : Band::expert};
  }
  std::string advice() const override { return "use a larger size"; }
  Puzzle stand_in() const override { return empty_; }

  std::optional<GradedPuzzle> attempt(Band band, Random& random, Workbench& bench) const override {
    return Dig(settings_, empty_, band, random, bench).run();
  }

 private:
  std::string symmetry() const {
    if (settings_.symmetry == usual_symmetry(settings_.size)) return {};
    return fmt::format("symmetry {}", symmetry_names[static_cast<int>(settings_.symmetry)]);
  }

  Settings settings_;
  Puzzle empty_;
};

}  // namespace

std::unique_ptr<Generator> make_generator(const Settings& settings) {
  return std::make_unique<SudokuGenerator>(settings);
}

}  // namespace bookgen::sudoku
