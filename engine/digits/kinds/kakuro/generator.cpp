// A grid filled at random almost never has one solution. So the digits are first drawn towards
// sums with few combinations, and then annealed wherever the band's techniques stall. Last,
// they are changed one at a time until the work is that of the band.
#include "engine/digits/kinds/kakuro/generator.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/digits/kinds/kakuro/kakuro.hpp"
#include "engine/digits/kinds/kakuro/pattern.hpp"
#include "engine/digits/solve/combinations.hpp"

namespace bookgen::kakuro {
namespace {

// Measured to be quickest at 10×10 to 14×14; none of them is delicate.
constexpr int opening_sweeps = 2;
constexpr int annealing_steps_per_cell = 14;
constexpr int steering_steps_per_cell = 4;
constexpr int steps_between_fresh_solves = 128;
constexpr int percent_neighbour_moves = 45;
constexpr int most_worsening = 4;

constexpr DigitSet all_digits = DigitSet::up_to(longest_run);

// What a band's puzzles are made to be solved with, and their work a cell. That keeps clear of the
// band's edges, so that it feels steady and stands apart from the next.
struct Aim {
  Reach reach;
  double least_work;
  double most_work;
};
constexpr std::array<Aim, all_bands.size()> aims{{{Reach::one_combination, 0, 5.4},
                                                  {Reach::one_combination, 6.2, 9.6},
                                                  {Reach::combinations, 11, 15.5},
                                                  {Reach::short_fillings, 18, 28},
                                                  {Reach::all_fillings, 33, 55}}};

// The digits in the white cells, with the model's sums kept true to them.
class Filling {
 public:
  Filling(Model& model, const Board& board, const std::vector<Run>& runs)
      : digits(board.cell_count()), model_(model), used_(runs.size() + 1) {
    model.reset(board);
    for (const Run& run : runs) {
      std::array<CellIndex, longest_run> cells{};
      std::ranges::transform(run.cells, cells.begin(),
                             [&](Cell cell) { return static_cast<CellIndex>(board.index(cell)); });
      model.add_run(std::span(cells).first(run.cells.size()), 0);
    }
    for (int cell = 0; cell < board.cell_count(); ++cell) {
      if (model.in_play(cell)) white.push_back(static_cast<CellIndex>(cell));
    }
  }

  std::span<const GroupIndex> runs_at(CellIndex cell) const {
    return std::span(model_.groups_of(cell).distinct).first(2);
  }
  DigitSet free_digits(CellIndex cell) const {
    return all_digits - used_[runs_at(cell)[0]] - used_[runs_at(cell)[1]];
  }

  // 0 empties the cell.
  void put(CellIndex cell, Digit digit) {
    for (const GroupIndex run : runs_at(cell)) {
      if (digits[cell] != 0) used_[run] -= DigitSet::only(digits[cell]);
      if (digit != 0) used_[run] |= DigitSet::only(digit);
      model_.set_sum(run, static_cast<int>(model_.group(run).rule.target) + digit - digits[cell]);
    }
    digits[cell] = static_cast<std::uint8_t>(digit);
  }

  bool fill(Random& random) {
    for (const CellIndex cell : white) {
      if (free_digits(cell).empty()) return false;
      put(cell, random.digit_in(free_digits(cell)));
    }
    return true;
  }

  // The product of its two runs' combinations, if the cell had this digit.
  std::size_t ways_at(CellIndex cell, Digit digit) const {
    std::size_t ways = 1;
    for (const GroupIndex index : runs_at(cell)) {
      const Group& run = model_.group(index);
      ways *= run_combinations(run.size(), run.rule.target + digit - digits[cell]).size();
    }
    return ways;
  }

  // One of the free digits, most likely one that leaves both runs few combinations; or 0.
  Digit telling_digit(CellIndex cell, Random& random, bool choosy) const {
    std::array<int, longest_run + 1> weights{};
    if (free_digits(cell).empty()) return 0;
    for (const Digit digit : free_digits(cell)) {
      const std::size_t ways = ways_at(cell, digit);
      weights[digit] = static_cast<int>(1 + 100'000 / (ways * ways * (choosy ? ways * ways : 1)));
    }
    return random.weighted(weights);
  }

  std::vector<CellIndex> white;
  Answer digits;

 private:
  Model& model_;
  std::vector<DigitSet> used_;
};

class Annealing {
 public:
  Annealing(const Board& board, std::vector<Run> runs, Band band, Random& random, Workbench& bench)
      : runs_(std::move(runs)),
        band_(band),
        aim_(aims[static_cast<int>(band)]),
        random_(random),
        bench_(bench),
        candidates_(bench.screen.candidates()),
        filling_(bench.model, board, runs_) {}

  std::optional<GradedDigitPuzzle> run() {
    if (!filling_.fill(random_)) return std::nullopt;
    for (int sweep = 0; sweep < (band_ == Band::kids ? 3 : 1) * opening_sweeps; ++sweep) {
      for (const CellIndex cell : filling_.white) {
        filling_.put(cell, 0);
        filling_.put(cell, filling_.telling_digit(cell, random_, band_ == Band::kids));
      }
    }
    // The work a cell grows with the grid. A large one comes out near its band if it first goes
    // some way towards the band below.
    const int cells = static_cast<int>(filling_.white.size());
    if (band_ >= Band::medium)
      anneal(aims[static_cast<int>(band_) - 1].reach, cells * (cells - 50) / 25);
    return anneal(aim_.reach, annealing_steps_per_cell * cells) ? steer() : std::nullopt;
  }

 private:
  int solve_afresh(Reach reach) {
    start(candidates_, bench_.model);
    propagate(candidates_, reach);
    return candidates_.surplus();
  }

  // Only the runs near the change start again. What was deduced further off is trusted, which
  // flatters the score until the next fresh solve.
  int solve_near(CellIndex changed, Reach reach) {
    for (const GroupIndex run : filling_.runs_at(changed)) {
      for (const CellIndex cell : bench_.model.group(run).cells()) {
        for (const GroupIndex crossing : filling_.runs_at(cell)) {
          for (const CellIndex near : bench_.model.group(crossing).cells())
            candidates_.set(near, all_digits);
        }
      }
    }
    propagate(candidates_, reach);
    return candidates_.surplus();
  }

  CellIndex unsolved_cell() {
    while (true) {
      const CellIndex cell = random_.pick(filling_.white);
      if (candidates_[cell].several()) return cell;
    }
  }

  // `is_kept` is told the surplus that the runs nearby then leave.
  template <class Test>
  void try_digit(CellIndex cell, Digit digit, Reach reach, Test is_kept) {
    const Digit before = filling_.digits[cell];
    candidates_.save(saved_);
    filling_.put(cell, digit);
    if (is_kept(solve_near(cell, reach))) return;
    filling_.put(cell, before);
    candidates_.restore(saved_);
  }

  bool anneal(Reach reach, int steps) {
    int surplus = 0;
    for (int step = 1; step <= steps; ++step) {
      if (surplus == 0 || step % steps_between_fresh_solves == 0) surplus = solve_afresh(reach);
      if (surplus == 0) return true;
      CellIndex cell = unsolved_cell();
      // A neighbour's digit may be what keeps the run vague.
      if (random_.percent(percent_neighbour_moves))
        cell = random_.pick(bench_.model.group(random_.pick(filling_.runs_at(cell))).cells());
      const Digit digit = filling_.telling_digit(cell, random_, band_ == Band::kids);
      if (digit == 0) continue;
      try_digit(cell, digit, reach, [&](int trial) {
        if (trial > surplus + random_.between(0, most_worsening)) return false;
        surplus = trial;
        return true;
      });
    }
    return false;
  }

  // How far the work is from the aim: under it, below 0. Nothing where the ladder stalls.
  std::optional<double> miss() {
    if (!bench_.ladder.climb(bench_.model, kind().syllabus(), band_)) return std::nullopt;
    const double work = work_a_cell(bench_.ladder);
    return work - std::clamp(work, aim_.least_work, aim_.most_work);
  }

  std::optional<GradedDigitPuzzle> steer() {
    std::optional<double> best = miss();
    const auto steps = steering_steps_per_cell * std::ssize(filling_.white);
    for (int step = 0; best && *best != 0 && step < steps; ++step) {
      const CellIndex cell = random_.pick(filling_.white);
      if (filling_.free_digits(cell).empty()) continue;
      const std::size_t ways = filling_.ways_at(cell, filling_.digits[cell]);
      const Digit digit = *best > 0 ? filling_.telling_digit(cell, random_, band_ == Band::kids)
                                    : random_.digit_in(filling_.free_digits(cell));
      // At first only a far plainer clue is worth a climb.
      const std::size_t most_ways = step < steps / 3 ? ways * 3 / 5 : ways;
      const std::size_t new_ways = filling_.ways_at(cell, digit);
      if (*best > 0 ? new_ways > most_ways : new_ways < ways) continue;
      try_digit(cell, digit, aim_.reach, [&](int surplus) {
        const std::optional<double> trial = surplus == 0 ? miss() : std::nullopt;
        if (!trial || std::abs(*trial) > std::abs(*best)) return false;
        best = trial;
        return true;
      });
    }
    return best == 0 ? std::optional(finish()) : std::nullopt;
  }

  // The ladder has just climbed it.
  GradedDigitPuzzle finish() {
    GradedDigitPuzzle made{
        {std::string(kind().name()), bench_.model.board(), {}}, filling_.digits, {}};
    for (int i = 0; i < std::ssize(runs_); ++i) {
      made.puzzle.clues.emplace_back(
          Run{static_cast<int>(bench_.model.group(i + 1).rule.target), std::move(runs_[i].cells)});
    }
    made.grade = kind().grade(made.puzzle, bench_);
    return made;
  }

  std::vector<Run> runs_;
  Band band_;
  Aim aim_;
  Random& random_;
  Workbench& bench_;
  Candidates& candidates_;
  Filling filling_;
  Candidates::Snapshot saved_;
};

class KakuroGenerator final : public DigitGenerator {
 public:
  explicit KakuroGenerator(Extent area) : area_(area) {}

  std::string description() const override {
    return fmt::format("{}×{} kakuro", area_.cols, area_.rows);
  }
  std::string settings() const override {
    return fmt::format("size {}x{}", area_.cols, area_.rows);
  }
  BandRange offer() const override { return {}; }
  Message advice(Band /*band*/) const override { return worded("change the size"); }
  bool varies_layout() const override { return true; }
  DigitPuzzle stand_in() const override {
    return {std::string(kind().name()),
            board_for(area_),
            {Run{17, {{1, 1}, {1, 2}}}, Run{16, {{1, 1}, {2, 1}}}}};
  }

  std::optional<GradedDigitPuzzle> attempt(Band band, Random& random,
                                           Workbench& bench) const override {
    std::optional<std::vector<Run>> runs = draw_pattern(area_, random);
    if (!runs) return std::nullopt;
    return Annealing(board_for(area_), std::move(*runs), band, random, bench).run();
  }

 private:
  Extent area_;
};

}  // namespace

std::unique_ptr<DigitGenerator> make_generator(Extent area) {
  return std::make_unique<KakuroGenerator>(area);
}

}  // namespace bookgen::kakuro
