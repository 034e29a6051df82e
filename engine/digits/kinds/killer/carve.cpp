// Answer first, and then cages over it in symmetric pairs. They are drawn again where the band's
// techniques stall, or anywhere while the puzzle is too easy or its score is off.
#include "engine/digits/kinds/killer/carve.hpp"

#include <algorithm>
#include <limits>

#include "engine/digits/kinds/killer/cycles.hpp"
#include "engine/digits/kinds/killer/killer.hpp"
#include "engine/digits/solve/vectors.hpp"
#include "engine/puzzle/bits.hpp"

namespace bookgen::killer {
namespace {

using Cells = Bits<2>;

class Carving {
 public:
  Carving(const DigitPuzzle& empty, Symmetry symmetry, Band band, const BandPlan& plan,
          Random& random, Workbench& bench)
      : empty_(empty),
        board_(empty.board),
        band_(band),
        plan_(plan),
        random_(random),
        bench_(bench),
        beside_(board_.cell_count()),
        box_of_(board_.cell_count()) {
    for_each_clue<House>(empty, [&](const House& box) {
      Cells cells;
      for (const Cell cell : box.cells) cells.add(board_.index(cell));
      cells.for_each([&](int cell) { box_of_[cell] = cells; });
    });
    for (int cell = 0; cell < board_.cell_count(); ++cell) {
      all_.add(cell);
      twin_.push_back(twin_of(cell, {board_.cols, board_.rows}, symmetry));
      for (const Cell side : four_sides) {
        if (board_.holds(board_.cell(cell) + side))
          beside_[cell].add(board_.index(board_.cell(cell) + side));
      }
    }
  }

  std::optional<GradedDigitPuzzle> run() {
    bench_.model.assign(empty_);
    const std::vector<DigitSet> anything(board_.cell_count(), DigitSet::up_to(board_.digits()));
    const SearchResult& found = bench_.search.any_solution(bench_.model, anything, random_);
    if (found.solutions != Solutions::one) return std::nullopt;
    answer_ = found.first;
    bench_.model.reveal(answer_);
    cycles_ = cycles_in(answer_, bench_.model);
    // Once it is solved, a draft may stall again by so much on its way to the band.
    constexpr int leeway = 10;
    std::vector<Cells> best;
    Cells troubled = all_;
    int unsolved = std::numeric_limits<int>::max();
    for (int moves = 3 * board_.cell_count(); moves > 0; --moves) {
      if (with_wide_vectors([&] { return complete(); }) &&
          plan_.cages.has(static_cast<int>(cages_.size()))) {
        const int left = solve();
        if (auto made = left == 0 ? finish() : std::nullopt) return made;
        if (left <= unsolved) {
          best = cages_;
          unsolved = left == 0 ? leeway : left;
          troubled = left == 0 ? all_ : open_cells();
        }
      }
      cages_ = best;
      for (int spots = troubled == all_ ? 2 : 1; spots > 0; --spots)
        undo_cages_at(neighbourhood_of(pick(troubled)));
    }
    return std::nullopt;
  }

 private:
  int pick(const Cells& cells) { return cells.nth(random_.below(cells.size())); }

  Cells uncaged() const {
    Cells cells = all_;
    for (const Cells& cage : cages_) cells = cells - cage;
    return cells;
  }

  Cells neighbourhood_of(int cell) const {
    Cells cells = beside_[cell];
    cells.add(cell);
    return cells;
  }

  Cells twin(const Cells& cells) const {
    Cells twins;
    cells.for_each([&](int cell) { twins.add(twin_[cell]); });
    return twins;
  }

  // With its twin, where the two overlap.
  Cells whole(const Cells& cage) const {
    return cage | twin(cage).only_if(!(cage & twin(cage)).empty());
  }

  bool is_legal(const Cells& cage) const {
    const auto repeats = [&](const Cells& cells) {
      DigitSet digits;
      cells.for_each([&](int cell) { digits |= DigitSet::only(answer_[cell]); });
      return digits.size() < cells.size();
    };
    const int size = cage.size();
    return size <= largest_cage && (size <= 3 || plan_.mix[size - 2] > 0) && !repeats(cage) &&
           !repeats(twin(cage));
  }

  // From the cell into its uncaged neighbours; where it has none to go to, into a cage.
  Cells propose(int start, const Cells& free) {
    Cells cage;
    cage.add(start);
    Cells fringe = beside_[start] & free;
    const int wanted = 2 + random_.weighted(plan_.mix);
    for (Cells tried = cage; cage.size() < wanted && !fringe.empty(); fringe = fringe - tried) {
      // Published cages cross the boxes more often than chance would have it.
      const Cells abroad = fringe - box_of_[start];
      const int next = pick(!abroad.empty() && random_.percent(15) ? abroad : fringe);
      tried.add(next);
      Cells grown = cage;
      grown.add(next);
      if (!is_legal(whole(grown))) continue;
      cage = whole(grown);
      fringe |= beside_[next] & (free - cage);
    }
    if (cage.size() > 1) return cage;
    const int host = pick(beside_[start]);
    for (const Cells& other : cages_) cage |= other.only_if(other.has(host));
    return whole(cage);
  }

  void undo_cages_at(const Cells& cells) {
    const Cells both = cells | twin(cells);
    std::erase_if(cages_, [&](const Cells& cage) { return !(cage & both).empty(); });
  }

  // The most hemmed in goes first, so that few are left alone.
  bool cage_the_rest() {
    Cells free = uncaged();
    for (int tries = 2 * free.size(); tries > 0 && !free.empty(); --tries) {
      int start = pick(free);
      int room = (beside_[start] & free).size();
      free.for_each([&](int cell) {
        const int its_room = (beside_[cell] & free).size();
        if (its_room >= std::min(2, room)) return;
        start = cell;
        room = its_room;
      });
      const Cells cage = propose(start, free);
      if (cage.size() < 2 || !is_legal(cage)) continue;
      if (!cage.within(free)) undo_cages_at(cage);
      cages_.push_back(cage);
      if (twin(cage) != cage) cages_.push_back(twin(cage));
      free = uncaged();
    }
    return free.empty();
  }

  const Cycle* cycle_allowed() const {
    std::array<std::uint8_t, Cells::capacity> cage_of{};
    for (std::size_t i = 0; i < cages_.size(); ++i)
      cages_[i].for_each([&](int cell) { cage_of[cell] = static_cast<std::uint8_t>(i); });
    const auto found = std::ranges::find_if(cycles_, [&](const Cycle& cycle) {
      std::array<std::int8_t, Cells::capacity / 2> gains{};
      for (const Change change : cycle)
        gains[cage_of[change.cell]] =
            static_cast<std::int8_t>(gains[cage_of[change.cell]] + change.by);
      return std::ranges::all_of(cycle,
                                 [&](Change change) { return gains[cage_of[change.cell]] == 0; });
    });
    return found == cycles_.end() ? nullptr : &*found;
  }

  // Most drafts that stall have a second answer in a few cells, which needs no solving to see.
  bool complete() {
    constexpr int most_repairs = 8;
    for (int repairs = 0; repairs < most_repairs && cage_the_rest(); ++repairs) {
      const Cycle* cycle = cycle_allowed();
      if (cycle == nullptr) return true;
      undo_cages_at(neighbourhood_of(random_.pick(*cycle).cell));
    }
    return false;
  }

  int sum_of(const Cells& cage) const {
    int sum = 0;
    cage.for_each([&](int cell) { sum += answer_[cell]; });
    return sum;
  }

  void enter() {
    Model& model = bench_.model;
    model.drop_runs();
    for (const Cells& cage : cages_) {
      Step::Few<CellIndex, largest_cage> cells;
      cage.for_each([&](int cell) { cells.push_back(static_cast<CellIndex>(cell)); });
      model.add_sum_cage({cells.data(), cells.size()}, sum_of(cage));
    }
  }

  // The candidates beyond one a cell that the band's techniques leave.
  int solve() {
    enter();
    bench_.screen.start(bench_.model);
    is_too_easy_ = band_ > Band::kids && bench_.screen.advance(kind().syllabus(), band_ + -1) == 0;
    return is_too_easy_ ? 0 : bench_.screen.advance(kind().syllabus(), band_);
  }

  Cells open_cells() const {
    Cells open;
    all_.for_each([&](int cell) { open.add(cell, bench_.screen.candidates()[cell].several()); });
    return open;
  }

  std::optional<GradedDigitPuzzle> finish() {
    if (is_too_easy_) return std::nullopt;
    std::ranges::sort(cages_, {}, [](const Cells& cage) { return cage.nth(0); });
    GradedDigitPuzzle made{{empty_.kind, board_, {}}, answer_, {}};
    for (const Cells& cells : cages_) {
      SumCage cage{sum_of(cells), {}};
      cells.for_each([&](int cell) { cage.cells.push_back(board_.cell(cell)); });
      made.puzzle.clues.emplace_back(std::move(cage));
    }
    made.puzzle.clues.insert(made.puzzle.clues.end(), empty_.clues.begin(), empty_.clues.end());
    enter();
    if (!bench_.ladder.climb(bench_.model, kind().syllabus(), band_)) return std::nullopt;
    made.grade = kind().grade(made.puzzle, bench_);
    if (made.grade.band != band_ || !plan_.steady_scores.has(made.grade.score)) return std::nullopt;
    return made;
  }

  const DigitPuzzle& empty_;
  const Board& board_;
  Band band_;
  const BandPlan& plan_;
  Random& random_;
  Workbench& bench_;
  // By cell.
  std::vector<Cells> beside_;
  std::vector<Cells> box_of_;
  std::vector<int> twin_;
  Cells all_;
  Answer answer_;
  std::vector<Cells> cages_;
  std::vector<Cycle> cycles_;
  bool is_too_easy_ = false;  // at the last solve
};

}  // namespace

std::optional<GradedDigitPuzzle> carve(const DigitPuzzle& empty, Symmetry symmetry, Band band,
                                       const BandPlan& plan, Random& random, Workbench& bench) {
  return Carving(empty, symmetry, band, plan, random, bench).run();
}

}  // namespace bookgen::killer
