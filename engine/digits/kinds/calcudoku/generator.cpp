// Answer first: draw a Latin square, carve cages over it and read the clues off its digits. Then
// change the cages where the band's techniques stall, or anywhere while easier ones suffice.
#include "engine/digits/kinds/calcudoku/generator.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include <fmt/format.h>

#include "engine/digits/kinds/calcudoku/draft.hpp"
#include "engine/digits/kinds/calcudoku/tables.hpp"
#include "engine/digits/ladder/effort.hpp"
#include "engine/digits/setter/latin_square.hpp"

namespace bookgen::calcudoku {
namespace {

void spare_a_child(Brief& brief) {
  brief.largest_long_product = childs_long_product;
  // Without sums, few longer cages would be left a clue.
  if (!brief.settings.operations.has(Operation::add) &&
      (brief.settings.size > 4 || !brief.settings.numbers.is_plain()))
    std::fill(brief.size_weights.begin() + 3, brief.size_weights.end(), 0);
}

void practise_tables(Brief& brief, Band band) {
  const Settings& settings = brief.settings;
  for (const int value : brief.values)
    brief.practised.push_back(std::ranges::binary_search(settings.tables, value));
  brief.largest_long_product = 144;
  std::fill(brief.size_weights.begin() + (band == Band::kids ? 3 : 4), brief.size_weights.end(), 0);
  // The cells that no fact can take are better given away than filled with other sums.
  const int spare =
      static_cast<int>(brief.values.size() - 2 * std::ranges::count(brief.practised, true));
  brief.wanted_singles = std::clamp(spare / 2, 0, settings.size);
  brief.most_singles = std::max(brief.most_singles, brief.wanted_singles);
}

std::array<int, 4> domino_shares(OperationSet operations) {
  std::array<int, 4> shares{24, 29, 23, 24};
  for (int i = 0; i < 4; ++i) shares[i] *= operations.has(four_operations[i]) ? 1 : 0;
  const int all = std::accumulate(shares.begin(), shares.end(), 0);
  for (int& share : shares) share = 100 * share / all;
  return shares;
}

Brief brief_for(const Settings& settings, const Answer& square, Model& model, Band band,
                Random& random) {
  // Set so that the finished puzzles come close to the published mix of sizes.
  constexpr std::array<std::array<int, largest_cage + 1>, 5> size_weights{{
      {0, 0, 60, 24, 4, 2, 1},
      {0, 0, 50, 30, 9, 6, 4},
      {0, 0, 46, 32, 13, 9, 7},
      {0, 0, 35, 32, 14, 10, 8},
      {0, 0, 35, 32, 14, 10, 8},
  }};
  constexpr std::array<int, 5> percent_singles{20, 7, 4, 2, 2};

  Brief brief{
      settings, {square.begin(), square.end()}, model, size_weights[static_cast<int>(band)]};
  for (int& value : brief.values) value = settings.numbers.value(value);
  std::fill(brief.size_weights.begin() + settings.cage_limit() + 1, brief.size_weights.end(), 0);
  brief.percent_dominoes = domino_shares(settings.operations);
  const int cells = settings.size * settings.size;
  brief.most_singles = (cells * percent_singles[static_cast<int>(band)] + 50) / 100;
  // Differences cannot tell a grid from its mirror image, and short sums leave rings of digits that
  // can be swapped. Without products, it takes more single cells to pin the grid down.
  const bool long_sums = settings.operations.has(Operation::add) && settings.cage_limit() > 2;
  const bool vague_sums = settings.hide_operations && settings.size >= 7;
  if (!settings.operations.has(Operation::multiply) && (!long_sums || vague_sums))
    brief.most_singles += settings.size;
  if (settings.only_divides()) brief.most_singles = cells / 2;

  if (band == Band::kids && (settings.spares_kids || !settings.numbers.is_plain()))
    spare_a_child(brief);
  if (!settings.tables.empty()) practise_tables(brief, band);

  const int forced_singles = brief.size_weights[3] == 0 ? cells % 2 : 0;
  brief.most_singles = std::max(brief.most_singles, forced_singles);
  brief.wanted_singles =
      std::max({random.between(brief.most_singles / 3, brief.most_singles * 2 / 3), forced_singles,
                brief.wanted_singles});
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

// One Latin square, and the cages over it as they are improved. It goes through up to three
// stages: making the answer unique, bringing it within the band's techniques, and taking it
// further beyond the easier ones. Most changes are turned down without solving anything.
class Attempt {
 public:
  Attempt(const Settings& settings, Band band, Random& random, Workbench& bench)
      : band_(band),
        random_(random),
        bench_(bench),
        square_(draw_latin_square(settings.size, random)),
        swaps_(swaps_in(square_, settings.size)),
        brief_(brief_for(settings, square_, bench.model, band, random)),
        draft_(brief_) {}

  std::optional<GradedDigitPuzzle> run() {
    bench_.model.reset(Board::latin_square_of(brief_.settings.numbers));
    bench_.model.reveal(square_);
    Draft trial(brief_);
    // Few carvings have enough facts of the tables, and they cost little.
    for (int left = brief_.practised.empty() ? 1 : 12;
         !trial.carve_all(random_) || trial.facts_lacking() > 0 || lacks_a_long_product(trial);
         trial = Draft(brief_)) {
      if (--left == 0) return std::nullopt;
    }
    draft_.take_over(trial);
    const std::optional<BandRange> aim = aim_for(band_, draft_.load());
    if (!aim) return std::nullopt;
    aim_ = *aim;
    first_load_ = draft_.load();

    // After so many changes without promise any will do, or a draft could never leave a dead end.
    constexpr int choosy_tries = 10;

    const int cells = static_cast<int>(square_.size());
    for (int solves = 0, hardening = 0; solves < 2 * cells && hardening < cells; ++solves) {
      if (take_if_no_worse(trial)) {
        if (auto finished = finish()) return finished;
      }
      hardening += stage_ == Stage::too_easy ? 1 : 0;
      int tries = 0;
      do {
        if (++tries == 4 * cells) return std::nullopt;
        trial.revert_to(draft_);
      } while (!change(trial) || !keeps_the_aim(trial) || drifts_to_sums(trial) ||
               trial.facts_lacking() > 0 || (tries < choosy_tries && !is_promising(trial)));
    }
    return std::nullopt;
  }

 private:
  enum class Stage : std::uint8_t { ambiguous, too_hard, too_easy };

  // Returns whether the draft may now be of the band.
  bool take_if_no_worse(Draft& trial) {
    if (stage_ == Stage::ambiguous && take_if_swappable(trial)) return false;
    const Syllabus syllabus = kind().syllabus();
    Screen& screen = bench_.screen;
    trial.enter();
    screen.start(bench_.model);
    // Two answers are far quicker to find than the upper rungs are to exhaust.
    const bool searches = aim_.highest >= Band::hard;
    // There the screen can count the rounds, which is a better guide than the candidates left.
    const bool aims_at_hard = aim_ == BandRange{Band::hard, Band::hard};
    int beyond_easier = 1;
    if (searches && stage_ == Stage::ambiguous) {
      screen.advance(Reach::short_fillings);
      if (take_if_ambiguous(trial)) return false;
    }
    if (aim_.lowest > Band::kids) beyond_easier = screen.advance(syllabus, aim_.lowest + -1);
    if (stage_ == Stage::too_easy &&
        beyond_easier < (aims_at_hard ? std::min(beyond_easier_, 1) : beyond_easier_))
      return false;
    const int unsolved = beyond_easier == 0 ? 0 : screen.advance(syllabus, aim_.highest);
    // A draft that has not yet reached the band loses nothing by going beyond it and being
    // repaired.
    const bool may_stall =
        stage_ == Stage::ambiguous || (stage_ == Stage::too_easy && beyond_easier_ == 0);
    if (unsolved > unsolved_ && !may_stall) return false;

    const bool stuck_enough =
        aims_at_hard ? beyond_easier > 0 && screen.rounds_at_ceiling() >= rounds_needed()
                     : beyond_easier > beyond_easier_;
    draft_.take_over(trial);
    stage_ = unsolved == 0 ? Stage::too_easy : Stage::too_hard;
    unsolved_ = unsolved;
    beyond_easier_ = unsolved == 0 ? beyond_easier : 0;
    troubled_.clear();
    for (int cell = 0; cell < std::ssize(square_); ++cell) {
      stalled_[cell] = screen.candidates()[cell];
      if (unsolved == 0 || stalled_[cell].several())
        troubled_.push_back(static_cast<CellIndex>(cell));
    }
    return unsolved == 0 && stuck_enough;
  }

  const Swap* swap_allowed_by(const Draft& draft) const {
    const auto found =
        std::ranges::find_if(swaps_, [&](const Swap& swap) { return draft.allows(swap); });
    return found == swaps_.end() ? nullptr : &*found;
  }

  bool take_if_swappable(Draft& trial) {
    const Swap* swap = swap_allowed_by(trial);
    if (swap == nullptr) return false;
    draft_.take_over(trial);
    troubled_.assign(swap->begin(), swap->end());
    std::ranges::transform(square_, stalled_.begin(), DigitSet::only);
    std::swap(stalled_[(*swap)[0]], stalled_[(*swap)[1]]);
    std::swap(stalled_[(*swap)[2]], stalled_[(*swap)[3]]);
    return true;
  }

  bool take_if_ambiguous(Draft& trial) {
    constexpr int few_guesses = 60;
    const SearchResult& found =
        bench_.search.run_from(bench_.model, bench_.screen.candidates().cells(), few_guesses);
    if (found.solutions == Solutions::one) return false;
    draft_.take_over(trial);
    troubled_.clear();
    const Answer& rival = found.first == square_ ? found.second : found.first;
    for (int cell = 0; cell < std::ssize(square_); ++cell) {
      stalled_[cell] = found.solutions == Solutions::several ? DigitSet::only(rival[cell])
                                                             : bench_.screen.candidates()[cell];
      if (stalled_[cell] != DigitSet::only(square_[cell]))
        troubled_.push_back(static_cast<CellIndex>(cell));
    }
    return true;
  }

  bool change(Draft& trial) {
    const CellIndex cell = random_.pick(troubled_);
    if (stage_ != Stage::too_easy && random_.percent(band_ == Band::kids ? 20 : 6))
      return trial.give_away(cell, random_);
    return random_.percent(50) ? trial.deal_again(cell, random_) : trial.carve_again(cell, random_);
  }

  bool keeps_the_aim(const Draft& trial) const {
    const CageLoad load = trial.load();
    return (load.nudge() == first_load_.nudge() &&
            load.has_long_product == first_load_.has_long_product) ||
           aim_for(band_, load) == aim_;
  }

  // Facts give so much away that technique alone seldom makes an easy puzzle of them.
  bool lacks_a_long_product(const Draft& trial) const {
    return !brief_.practised.empty() && band_ == Band::easy && !trial.load().has_long_product;
  }

  // Sums are the vaguest clues, so a draft that is made harder would fill up with them. With all
  // four operations, a third of a publisher's cages are sums at every level.
  bool drifts_to_sums(const Draft& trial) const {
    constexpr int most_percent = 36;
    return brief_.settings.operations == OperationSet::all_four() &&
           trial.percent_sums() > std::max(most_percent, draft_.percent_sums());
  }

  // A stalled draft needs a new clue that strikes out a candidate, or the rival answer. One that is
  // too easy needs vaguer clues than it had.
  bool is_promising(const Draft& trial) const {
    if (stage_ == Stage::too_easy) {
      std::array<double, 2> fillings{1, 1};
      trial.for_each_change(draft_,
                            [&](std::span<const CellIndex>, const CageTable& table, bool is_new) {
                              fillings[is_new ? 1 : 0] *= static_cast<double>(table.count);
                            });
      return fillings[1] > fillings[0] && swap_allowed_by(trial) == nullptr;
    }
    bool strikes = false;
    trial.for_each_change(
        draft_, [&](std::span<const CellIndex> cells, const CageTable& table, bool is_new) {
          strikes = strikes || (is_new && strikes_a_candidate(cells, table));
        });
    return strikes;
  }

  bool strikes_a_candidate(std::span<const CellIndex> cells, const CageTable& table) const {
    if (table.fillings.empty()) {
      CellDigits candidates{};
      CellDigits used{};
      for (int i = 0; i < std::ssize(cells); ++i) candidates[i] = stalled_[cells[i]];
      walk_fillings(table.rule, brief_.settings.numbers, candidates,
                    [&](std::span<const Digit> digits) {
                      for (int i = 0; i < std::ssize(cells); ++i)
                        used[i] |= DigitSet::only(digits[i]);
                    });
      return used != candidates;
    }
    std::uint64_t candidates = 0;
    for (int i = 0; i < std::ssize(cells); ++i)
      candidates |= Filling::in_lane(i, stalled_[cells[i]]);
    std::uint64_t used = 0;
    for (const Filling filling : table.fillings)
      used |= (filling.digits() & ~candidates) == 0 ? filling.digits() : 0;
    return used != candidates;
  }

  // One lucky step does not make a band, where the grid has room for more.
  int rounds_needed() const {
    return brief_.settings.size >= 6 && aim_.lowest >= Band::medium ? 2 : 1;
  }

  std::optional<GradedDigitPuzzle> finish() {
    if (!bench_.ladder.climb(bench_.model, kind().syllabus(), aim_.highest)) return std::nullopt;
    if (rounds_from(bench_.ladder.rounds(), aim_.lowest) < rounds_needed()) return std::nullopt;
    GradedDigitPuzzle made{draft_.puzzle(), square_, {}};
    made.grade = kind().grade(made.puzzle, bench_);
    if (made.grade.band != band_ || is_long_for_kids(made.grade.score)) return std::nullopt;
    return made;
  }

  // Large grids for kids can outlast easy ones with no harder technique, only more rounds of it.
  bool is_long_for_kids(double score) const {
    const Settings& settings = brief_.settings;
    const double cells = settings.size * settings.size;
    const bool is_usual = settings.operations == OperationSet::all_four() &&
                          !settings.hide_operations && settings.max_cage <= 4 &&
                          settings.numbers.is_plain();
    return band_ == Band::kids && settings.size >= 6 && is_usual &&
           score > cells / 10 + cells * cells / 150;
  }

  static constexpr std::size_t most_cells = std::size_t{largest_size} * largest_size;

  Band band_;
  Random& random_;
  Workbench& bench_;
  Answer square_;
  std::vector<Swap> swaps_;
  Brief brief_;
  Draft draft_;
  CageLoad first_load_;
  BandRange aim_;
  Stage stage_ = Stage::ambiguous;
  // Candidates left over by the band's techniques, and by those below the band.
  int unsolved_ = 0;
  int beyond_easier_ = 0;
  // The candidates where the draft stalls, or a second answer.
  std::array<DigitSet, most_cells> stalled_{};
  boost::container::static_vector<CellIndex, most_cells> troubled_;
};

std::optional<GradedDigitPuzzle> attempt_with(const Settings& settings, Turn turn, Band band,
                                              Random& random, Workbench& bench) {
  if (settings.tables.empty()) return Attempt(settings, band, random, bench).run();
  Settings own = settings;
  own.numbers = numbers_for(settings, turn);
  return Attempt(own, band, random, bench).run();
}

class CalcudokuGenerator final : public DigitGenerator {
 public:
  explicit CalcudokuGenerator(Settings settings) : settings_(std::move(settings)) {}

  std::string description() const override {
    const std::string others = list_settings(settings_);
    return fmt::format("{0}×{0} Calcudoku{1}{2}", settings_.size, others.empty() ? "" : " with ",
                       others);
  }
  std::string settings() const override {
    return fmt::format("size {} {}", settings_.size, list_settings(settings_));
  }
  std::string identity() const override {
    return DigitGenerator::identity() + (settings_.spares_kids ? "" : ", kids too");
  }
  BandRange offer() const override { return settings_.offer.value_or(offer_for(settings_)); }
  Band usual_band() const override {
    return settings_.tables.empty() ? DigitGenerator::usual_band() : offer().lowest;
  }
  Message advice(Band /*band*/) const override {
    if (!settings_.tables.empty()) return worded("change the size or the tables");
    return settings_.numbers.is_plain() ? worded("change the size, max_cage or operations")
                                        : worded("change the numbers, max_cage or operations");
  }

  DigitPuzzle stand_in() const override {
    DigitPuzzle puzzle{std::string(kind().name()), Board::latin_square_of(settings_.numbers), {}};
    const int farthest =
        std::max(-settings_.numbers.value(1), settings_.numbers.value(settings_.size));
    if (settings_.hide_operations) puzzle.hidden_signs = settings_.operations;
    for (const Operation operation : four_operations) {
      if (!settings_.operations.has(operation)) continue;
      const bool takes_more = operation == Operation::add || operation == Operation::multiply;
      // The cages overlap, but each clue has a cell of its own.
      const auto [row, col] = Board::latin_square(2).cell(static_cast<int>(operation));
      Cage cage{settings_.hide_operations ? Operation::hidden : operation,
                takes_more ? std::max<Target>(shortest_target_cap, 2 * Target{farthest}) : 9,
                {{row, col}, {row, col + 1}}};
      if (takes_more && settings_.max_cage > 2) cage.cells.push_back({row + 1, col});
      puzzle.clues.emplace_back(std::move(cage));
    }
    puzzle.clues.emplace_back(Cage{Operation::none, farthest, {{2, 2}}});
    return puzzle;
  }
  std::unique_ptr<Generator> with_targets_up_to(Target largest) const override {
    Settings lower = settings_;
    lower.max_target = std::min(settings_.max_target, largest);
    return make_generator(lower);
  }

  std::optional<GradedDigitPuzzle> attempt(Band band, Random& random,
                                           Workbench& bench) const override {
    return attempt_with(settings_, {}, band, random, bench);
  }
  std::optional<GradedDigitPuzzle> attempt_in(Turn turn, Band band, Random& random,
                                              Workbench& bench) const override {
    return attempt_with(settings_, turn, band, random, bench);
  }

 private:
  Settings settings_;
};

}  // namespace

std::optional<BandRange> offer_by_trial(const Settings& settings) {
  // Each issue of a series asks again.
  thread_local std::map<std::string, std::optional<BandRange>> known;
  const auto [entry, is_new] = known.try_emplace(CalcudokuGenerator(settings).settings());
  std::optional<BandRange>& offer = entry->second;
  if (!is_new) return offer;
  Workbench bench;
  const auto turns_up = [&](Band band) {
    // A fraction of a second at any size, and often enough that the farm's patience will do.
    const int attempts = 4 + 40000 / (settings.size * settings.size * settings.size);
    int wanted = 1 + attempts / 100;
    for (int attempt = 0; attempt < attempts && wanted > 0; ++attempt) {
      Random random(Seed{} / "offer" / attempt);
      wanted -= attempt_with(settings, {Seed{} / attempt}, band, random, bench) ? 1 : 0;
    }
    return wanted == 0;
  };
  unsigned holes = 0;
  for (const Band band : all_bands) {
    // On a large grid, the trial alone would take too long for an expert.
    const bool is_worth_a_try = offer_for(settings).has(band) &&
                                (settings.size <= 9 || band < Band::expert) &&
                                (settings.tables.empty() || band <= Band::medium);
    if (is_worth_a_try && turns_up(band)) {
      offer = {offer ? offer->lowest : band, band, holes};
    } else if (offer) {
      holes |= 1U << static_cast<unsigned>(band);
    }
  }
  return offer;
}

std::unique_ptr<DigitGenerator> make_generator(const Settings& settings) {
  return std::make_unique<CalcudokuGenerator>(settings);
}

}  // namespace bookgen::calcudoku
