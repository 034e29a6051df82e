// Answer first: fill the grid at random, and take givens away in symmetric pairs.
#include "engine/digits/kinds/sudoku/dig.hpp"

#include <algorithm>
#include <cassert>

#include "engine/puzzle/bits.hpp"

namespace bookgen::sudoku {
namespace {

// The plain puzzles within a variant: its boxes alone, and one grid at a time.
std::vector<DigitPuzzle> without_its_own_rule(const DigitPuzzle& puzzle) {
  std::vector<DigitPuzzle> grids;
  for (const Cell corner : puzzle.board.grids) {
    DigitPuzzle& grid =
        grids.emplace_back(DigitPuzzle{{}, Board::latin_square(puzzle.board.digits()), {}});
    for_each_clue<House>(puzzle, [&](House house) {
      if (house.sort != House::Sort::box || !puzzle.board.grid_holds(corner, house.cells[0]))
        return;
      for (Cell& cell : house.cells) cell = cell - corner;
      grid.clues.emplace_back(std::move(house));
    });
    for_each_clue<Given>(puzzle, [&](const Given& given) {
      if (puzzle.board.grid_holds(corner, given.cell))
        grid.clues.emplace_back(Given{given.cell - corner, given.digit});
    });
  }
  return grids;
}

template <int words>
class Dig {
 public:
  Dig(const Settings& settings, const DigitPuzzle& empty, Band band, Random& random,
      Workbench& bench)
      : kind_(*settings.kind),
        empty_(empty),
        band_(band),
        givens_(givens_for(settings, band)),
        scores_(scores_for(settings, band)),
        random_(random),
        bench_(bench),
        cells_(empty.board.cell_count()),
        any_digit_(DigitSet::up_to(settings.size)) {
    assert(cells_ <= CellSet::capacity);
    bench.model.assign(empty);
    is_plain_ = empty.board.is_latin_square() &&
                bench.model.group(bench.model.house_end() - 1).shape == Shape::box;
    for (int cell = 0; cell < cells_; ++cell) {
      if (!bench.model.in_play(cell)) continue;
      opening_[cell] = any_digit_;
      twin_[cell] = twin_of(cell, {empty.board.cols, empty.board.rows}, settings.symmetry);
      // Where grids overlap, publishers give nothing.
      const auto holds_it = [&](Cell grid) {
        return empty.board.grid_holds(grid, empty.board.cell(cell));
      };
      if (twin_[cell] >= cell && std::ranges::count_if(empty.board.grids, holds_it) == 1)
        pairs_.push_back(cell);
    }
  }

  std::optional<GradedDigitPuzzle> run() {
    if (!fill()) return std::nullopt;
    // The lower bands stop early: they are meant to flow, and not only to need no more technique.
    if (band_ <= Band::easy) {
      dig(random_.between(givens_.least, givens_.most), givens_.least);
      std::optional<GradedDigitPuzzle> made = finish();
      if (made || band_ == Band::kids) return made;
      // Digging on is cheaper than a new grid.
      dig(givens_.least, givens_.least);
      return finish();
    }
    return cells_ > most_cells_to_search ? dig_by_ladder() : dig_by_search();
  }

 private:
  static constexpr int most_cells_to_search = 81;
  using CellSet = Bits<words>;

  bool fill() {
    std::array<DigitSet, CellSet::capacity> start = opening_;
    // Boxes on a diagonal share no line, so they can be filled without search. On smaller grids
    // that can leave no solution.
    for (int box = 0; box < 3 && is_plain_ && empty_.board.digits() == 9; ++box) {
      std::array<Digit, 9> digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
      random_.shuffle(digits);
      for (int i = 0; i < 9; ++i)
        start[empty_.board.index({box * 3 + i / 3, box * 3 + i % 3})] = DigitSet::only(digits[i]);
    }
    const SearchResult& found =
        bench_.search.any_solution(bench_.model, std::span(start).first(cells_), random_);
    if (found.solutions != Solutions::one) return false;
    answer_ = found.first;
    bench_.model.reveal(answer_);
    for (const int cell : pairs_) show(cell, true);
    full_ = shown();
    return true;
  }

  // A large grid is far from minimal when it is hard enough, and searching it would be slow.
  std::optional<GradedDigitPuzzle> dig_by_ladder() {
    const int wanted = random_.between(givens_.least, givens_.most);
    random_.shuffle(pairs_);
    bool is_hard_enough = false;
    for (auto pair = hide_in_bulk(givens_.most);
         pair != pairs_.end() && (shown() > wanted || !is_hard_enough); ++pair) {
      show(*pair, false);
      bench_.screen.start(bench_.model, opening());
      if (bench_.screen.advance(kind_.syllabus(), band_ + -1) == 0) continue;
      if (bench_.screen.advance(kind_.syllabus(), band_) == 0) {
        is_hard_enough = true;
      } else {
        show(*pair, true);
      }
    }
    if (!is_hard_enough) return std::nullopt;
    give_back_up_to(wanted);
    return finish();
  }

  std::optional<GradedDigitPuzzle> dig_by_search() {
    constexpr int digs_in_one_grid = 30;
    constexpr int pairs_put_back = 5;
    for (int i = 0; i < digs_in_one_grid; ++i) {
      dig(0, 0);
      if (shown() <= givens_.most && ease_into_band()) {
        if (shown() < givens_.least) give_back_up_to(random_.between(givens_.least, givens_.most));
        if (auto made = finish()) return made;
      }
      // A few pairs put back open the way to another minimal puzzle.
      for (int restored = 0; restored < pairs_put_back; ++restored) show(random_empty_cell(), true);
    }
    return std::nullopt;
  }

  std::span<DigitSet> opening() { return std::span(opening_).first(cells_); }

  void show(int cell, bool shown) {
    for (const int each : {cell, twin_[cell]}) {
      shown_.remove(each);
      shown_.add(each, shown);
      opening_[each] = shown ? DigitSet::only(answer_[each]) : any_digit_;
    }
  }

  int random_empty_cell() {
    int cell = random_.below(cells_);
    while (shown_.has(cell) && shown() < cells_) cell = random_.below(cells_);
    return cell;
  }

  void enter() {
    bench_.model.drop_givens();
    shown_.for_each([&](int cell) {
      bench_.model.add_given({static_cast<CellIndex>(cell), answer_[cell]});
    });
  }

  // Every second answer found so far must still be ruled out by some given.
  bool admits_known_rival() const {
    return std::ranges::any_of(
        rivals_, [&](const CellSet& differences) { return (differences & shown_).empty(); });
  }

  // Whether the band's plainest solver fills the grid.
  bool flows() {
    if (band_ == Band::kids) {
      enter();
      return bench_.ladder.climb(bench_.model, kind_.syllabus(), band_);
    }
    bench_.screen.start(bench_.model, opening());
    return bench_.screen.advance(kind_.syllabus(), Band::easy) == 0;
  }

  // Whether the puzzle is still sound, now that this pair is hidden.
  bool can_spare(int pair) {
    if (band_ <= Band::easy) return flows();
    if (admits_known_rival()) return false;
    // Winding regions can make a proof very long, and the pair then stays.
    constexpr std::int64_t patience = Search::short_search;
    // A second answer must differ in one of the two cells.
    std::array<DigitSet, CellSet::capacity> supposed = opening_;
    for (const int cell : {pair, twin_[pair]}) {
      if (supposed[cell].single()) continue;
      supposed[cell] -= DigitSet::only(answer_[cell]);
      const SearchResult& found = bench_.search.first_near(
          answer_, bench_.model, std::span(supposed).first(cells_), patience);
      if (found.solutions == Solutions::one) note_rival(found.first);
      if (found.solutions != Solutions::none) return false;
      supposed[cell] = DigitSet::only(answer_[cell]);
    }
    return true;
  }

  void note_rival(const Answer& rival) {
    CellSet& differences = rivals_.emplace_back();
    for (int cell = 0; cell < cells_; ++cell) differences.add(cell, rival[cell] != answer_[cell]);
  }

  int shown() const { return shown_.size(); }

  // A full grid loses half its digits in one go, since that seldom does harm. Returns the first
  // pair that is left.
  std::vector<int>::iterator hide_in_bulk(int wanted) {
    auto next = pairs_.begin();
    while (shown() > std::max(wanted + 1, full_ / 2)) show(*next++, false);
    while (next != pairs_.begin() && !flows()) show(*--next, true);
    return next;
  }

  // Down to about so many givens, and never under the fewest.
  void dig(int wanted, int fewest) {
    random_.shuffle(pairs_);
    auto next = shown() == full_ ? hide_in_bulk(wanted) : pairs_.begin();
    for (; next != pairs_.end() && shown() > wanted; ++next) {
      if (!shown_.has(*next)) continue;
      show(*next, false);
      if (shown() < fewest || !can_spare(*next)) show(*next, true);
    }
  }

  // Only pairs that leave the puzzle beyond the band below.
  void give_back_up_to(int wanted) {
    for (auto pair = pairs_.begin(); pair != pairs_.end() && shown() < wanted; ++pair) {
      if (shown_.has(*pair)) continue;
      show(*pair, true);
      bench_.screen.start(bench_.model, opening());
      if (shown() > givens_.most || bench_.screen.advance(kind_.syllabus(), band_ + -1) == 0)
        show(*pair, false);
    }
  }

  // Whether the puzzle is of the band, as it is or with one pair given back where it stalls.
  bool ease_into_band() {
    const Syllabus syllabus = kind_.syllabus();
    Screen& screen = bench_.screen;
    Candidates& candidates = screen.candidates();
    screen.start(bench_.model, opening());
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

  std::optional<GradedDigitPuzzle> finish() {
    if (!givens_.has(shown())) return std::nullopt;
    enter();
    if (!bench_.ladder.climb(bench_.model, kind_.syllabus(), band_)) return std::nullopt;
    GradedDigitPuzzle made{empty_, answer_, {}};
    for (const Placement given : bench_.model.givens())
      made.puzzle.clues.emplace_back(Given{empty_.board.cell(given.cell), given.digit});
    made.grade = kind_.grade(made.puzzle, bench_);
    if (made.grade.band != band_ || !scores_.has(made.grade.score) ||
        !needs_its_own_rule(made.puzzle))
      return std::nullopt;
    return made;
  }

  bool needs_its_own_rule(const DigitPuzzle& puzzle) {
    if (is_plain_) return true;
    const auto is_open = [&](const DigitPuzzle& grid) {
      bench_.model.assign(grid);
      return bench_.search.run(bench_.model).solutions == Solutions::several;
    };
    const bool needs_it = std::ranges::all_of(without_its_own_rule(puzzle), is_open);
    bench_.model.assign(empty_);
    bench_.model.reveal(answer_);
    return needs_it;
  }

  const DigitKind& kind_;
  const DigitPuzzle& empty_;
  Band band_;
  NumberRange givens_;
  ScoreWindow scores_;
  Random& random_;
  Workbench& bench_;
  int cells_;
  int full_ = 0;  // the most givens that it can have
  bool is_plain_ = true;
  DigitSet any_digit_;
  std::array<int, CellSet::capacity> twin_{};
  std::vector<int> pairs_;  // one cell of each
  Answer answer_;
  CellSet shown_;
  std::array<DigitSet, CellSet::capacity> opening_{};  // the same as candidates

  std::vector<CellSet> rivals_;
  Candidates::Snapshot stalled_;
};

}  // namespace

std::optional<GradedDigitPuzzle> dig(const Settings& settings, const DigitPuzzle& empty, Band band,
                                     Random& random, Workbench& bench) {
  if (empty.board.cell_count() <= Bits<2>::capacity)
    return Dig<2>(settings, empty, band, random, bench).run();
  return Dig<8>(settings, empty, band, random, bench).run();
}

}  // namespace bookgen::sudoku
