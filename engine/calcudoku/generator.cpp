// Answer first: draw a Latin square, carve cages over it and read the clues off its digits. Then
// change the cages where the band's techniques stall, or anywhere while easier ones suffice.
#include "engine/calcudoku/generator.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/calcudoku/draft.hpp"
#include "engine/calcudoku/latin_square.hpp"
#include "engine/ladder/effort.hpp"

namespace bookgen::calcudoku {
namespace {

Brief brief_for(const Settings& settings, const Answer& square, Band band, Random& random) {
  // Set so that the finished puzzles come close to the published mix of sizes.
  constexpr std::array<std::array<int, largest_cage + 1>, 5> size_weights{{
      {0, 0, 60, 24, 4, 2, 1},
      {0, 0, 50, 30, 9, 6, 4},
      {0, 0, 46, 32, 13, 9, 7},
      {0, 0, 44, 32, 15, 11, 9},
      {0, 0, 44, 32, 15, 11, 9},
  }};
  constexpr std::array<int, 5> percent_singles{20, 7, 4, 2, 2};

  Brief brief{settings, square, size_weights[static_cast<int>(band)]};
  std::fill(brief.size_weights.begin() + settings.cage_limit() + 1, brief.size_weights.end(), 0);
  const int cells = settings.size * settings.size;
  brief.most_singles = (cells * percent_singles[static_cast<int>(band)] + 50) / 100;
  // Differences cannot tell a grid from its mirror image, and short sums leave rings of digits that
  // can be swapped. Without products, it takes more single cells to pin the grid down.
  const bool long_sums = settings.operations.has(Operation::add) && settings.cage_limit() > 2;
  const bool vague_sums = settings.hide_operations && settings.size >= 7;
  if (!settings.operations.has(Operation::multiply) && (!long_sums || vague_sums))
    brief.most_singles += settings.size;
  if (settings.only_divides()) brief.most_singles = cells / 2;

  const int forced_singles = settings.cage_limit() == 2 ? cells % 2 : 0;
  brief.most_singles = std::max(brief.most_singles, forced_singles);
  brief.wanted_singles =
      std::max(random.between(brief.most_singles / 3, brief.most_singles * 2 / 3), forced_singles);
  return brief;
}

// The bands of technique that earn the wanted band, given the draft's cages.
std::optional<BandRange> aim_for(Band band, const CageLoad& load) {
  std::optional<BandRange> aim;
  for (const Band technique : all_bands) {
    if (load.band_for(technique) != band) continue;
    // A small grid's ceiling would otherwise let a child meet an X-wing.
    if (!aim) aim = BandRange{technique, technique};
    if (technique <= band + 1 && (band == Band::expert || load.cells == 2 * load.cages))
      aim->highest = technique;
  }
  return aim;
}

// How near a draft is to the wanted band.
struct Standing {
  // Candidates left over by the band's techniques: these must go.
  int unsolved = 0;
  // Candidates left over by the techniques below the band: the more, the more surely it is earned.
  int beyond_easier = 0;

  bool at_least(const Standing& other) const {
    return other.unsolved > 0 ? unsolved <= other.unsolved
                              : unsolved == 0 && beyond_easier >= other.beyond_easier;
  }
};

class Attempt {
 public:
  Attempt(const Settings& settings, Band band, Random& random, Workbench& bench)
      : band_(band),
        random_(random),
        bench_(bench),
        square_(draw_latin_square(settings.size, random)),
        brief_(brief_for(settings, square_, band, random)),
        draft_(brief_) {}

  std::optional<GradedPuzzle> run() {
    if (!draft_.carve_all(random_)) return std::nullopt;
    const std::optional<BandRange> aim = aim_for(band_, draft_.load());
    if (!aim) return std::nullopt;
    aim_ = *aim;
    bench_.model.reset(Board::latin_square(brief_.settings.size));
    standing_.unsolved = std::numeric_limits<int>::max();

    Draft trial = draft_;
    for (int changes = 2 * static_cast<int>(square_.size()); changes > 0; --changes) {
      const Standing before = standing_;
      if (adopt_if_no_worse(trial) && standing_.unsolved == 0 &&
          (before.unsolved > 0 || standing_.beyond_easier > before.beyond_easier)) {
        if (auto finished = finish()) return finished;
      }
      do {
        trial = draft_;
      } while (!(change(trial) && aim_for(band_, trial.load()) == aim_) && --changes > 0);
    }
    return std::nullopt;
  }

 private:
  bool adopt_if_no_worse(const Draft& trial) {
    const Syllabus syllabus = kind().syllabus();
    Screen& screen = bench_.screen;
    trial.enter(bench_.model);
    screen.start(bench_.model);
    Standing standing;
    if (aim_.lowest == Band::kids) {
      standing = {screen.advance(syllabus, aim_.highest), 1};
    } else {
      // Two answers are far quicker to find than the upper rungs are to exhaust.
      if (aim_.highest >= Band::hard) {
        screen.advance(syllabus, Band::easy);
        if (standing_.unsolved >= ambiguous && is_ambiguous()) return adopt_ambiguous(trial);
      }
      standing.beyond_easier = screen.advance(syllabus, aim_.lowest + -1);
      if (standing_.unsolved == 0 && standing.beyond_easier < standing_.beyond_easier) return false;
      standing.unsolved = standing.beyond_easier == 0 ? 0 : screen.advance(syllabus, aim_.highest);
    }
    if (!standing.at_least(standing_)) return false;
    draft_ = trial;
    standing_ = standing;
    note_trouble(
        [&](int cell) { return standing.unsolved == 0 || screen.candidates()[cell].several(); });
    return true;
  }

  bool is_ambiguous() {
    constexpr int few_guesses = 60;
    found_ = &bench_.search.run_from(bench_.screen.candidates(), few_guesses);
    return found_->solutions != Solutions::one;
  }

  bool adopt_ambiguous(const Draft& trial) {
    draft_ = trial;
    standing_.unsolved = ambiguous;
    if (found_->solutions == Solutions::several) {
      note_trouble([&](int cell) { return found_->first[cell] != found_->second[cell]; });
    } else {
      note_trouble([&](int cell) { return bench_.screen.candidates()[cell].several(); });
    }
    return true;
  }

  template <class Test>
  void note_trouble(Test is_troubled) {
    troubled_.clear();
    for (int cell = 0; cell < std::ssize(square_); ++cell) {
      if (is_troubled(cell)) troubled_.push_back(static_cast<CellIndex>(cell));
    }
  }

  bool change(Draft& trial) {
    const CellIndex cell = random_.pick(troubled_);
    if (standing_.unsolved > 0 && random_.percent(band_ == Band::kids ? 30 : 10))
      return trial.give_away(cell, random_);
    return random_.percent(60) ? trial.deal_again(cell, random_) : trial.carve_again(cell, random_);
  }

  std::optional<GradedPuzzle> finish() {
    if (standing_.beyond_easier == 0 ||
        !bench_.ladder.climb(bench_.model, kind().syllabus(), aim_.highest))
      return std::nullopt;
    // One lucky step does not make a band, where the grid has room for more.
    const int needed = brief_.settings.size >= 6 && aim_.lowest >= Band::medium ? 2 : 1;
    if (rounds_from(bench_.ladder.rounds(), aim_.lowest) < needed) return std::nullopt;
    GradedPuzzle made{draft_.puzzle(), square_, {}};
    made.grade = kind().grade(made.puzzle, bench_);
    if (made.grade.band != band_) return std::nullopt;
    return made;
  }

  static constexpr int ambiguous = 1 << 20;

  Band band_;
  Random& random_;
  Workbench& bench_;
  Answer square_;
  Brief brief_;
  Draft draft_;
  BandRange aim_;
  Standing standing_;
  const SearchResult* found_ = nullptr;
  boost::container::static_vector<CellIndex, std::size_t{largest_size} * largest_size> troubled_;
};

class CalcudokuGenerator final : public Generator {
 public:
  explicit CalcudokuGenerator(const Settings& settings) : asked_(settings), settings_(settings) {}

  std::string description() const override {
    const std::string others = list_settings(asked_);
    return fmt::format("{0}×{0} Calcudoku{1}{2}", asked_.size, others.empty() ? "" : " with ",
                       others);
  }
  std::string settings() const override {
    return fmt::format("size {} {}", asked_.size, list_settings(asked_));
  }
  BandRange offer() const override { return offer_for(asked_); }
  std::string advice() const override { return "change the size, max_cage or operations"; }

  Puzzle stand_in() const override {
    Puzzle puzzle{std::string(kind().name()), Board::latin_square(asked_.size), {}};
    if (asked_.hide_operations) puzzle.hidden_signs = asked_.operations;
    for (const Operation operation : four_operations) {
      if (!asked_.operations.has(operation)) continue;
      const bool takes_more = operation == Operation::add || operation == Operation::multiply;
      Cage cage{asked_.hide_operations ? Operation::hidden : operation,
                takes_more ? 99 : 9,
                {{0, 0}, {0, 1}}};
      if (takes_more && asked_.max_cage > 2) cage.cells.push_back({1, 0});
      puzzle.clues.emplace_back(std::move(cage));
    }
    puzzle.clues.emplace_back(Cage{Operation::none, 1, {{2, 2}}});
    return puzzle;
  }
  void cap_targets(Target largest) override {
    settings_.max_target = std::min(asked_.max_target, largest);
  }

  std::optional<GradedPuzzle> attempt(Band band, Random& random, Workbench& bench) const override {
    return Attempt(settings_, band, random, bench).run();
  }

 private:
  Settings asked_;
  Settings settings_;
};

}  // namespace

std::unique_ptr<Generator> make_generator(const Settings& settings) {
  return std::make_unique<CalcudokuGenerator>(settings);
}

}  // namespace bookgen::calcudoku
