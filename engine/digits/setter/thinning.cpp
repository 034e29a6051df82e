#include "engine/digits/setter/thinning.hpp"

#include <algorithm>

namespace bookgen {
namespace {

int count_of(const Thinning::Flags& kept) {
  return static_cast<int>(std::count(kept.begin(), kept.end(), 1));
}

std::vector<int> shuffled_where(const Thinning::Flags& flags, bool wanted, Random& random) {
  std::vector<int> places;
  for (int i = 0; i < std::ssize(flags); ++i) {
    if ((flags[i] != 0) == wanted) places.push_back(i);
  }
  random.shuffle(places);
  return places;
}

}  // namespace

Thinning::Thinning(const DigitKind& kind, DigitPuzzle puzzle, Answer answer, Band band,
                   Random& random, Workbench& bench)
    : kind_(kind),
      whole_(std::move(puzzle)),
      answer_(std::move(answer)),
      band_(band),
      random_(random),
      bench_(bench),
      has_clue_(whole_.clues.size(), 1),
      is_given_(answer_.size()) {
  bench_.model.assign(whole_);
  bench_.model.reveal(answer_);
}

void Thinning::change_answer(const Answer& answer, const std::function<void(Clue&)>& make_true) {
  answer_ = answer;
  std::ranges::for_each(whole_.clues, make_true);
  bench_.model.reveal(answer_);
  enter_clues();
}

void Thinning::enter_clues() {
  bench_.model.drop_runs();
  for (std::size_t i = 0; i < has_clue_.size(); ++i) {
    if (has_clue_[i] != 0)
      std::visit([&](const auto& clue) { clue.add_to(bench_.model); }, whole_.clues[i]);
  }
}

void Thinning::keep_clues(std::span<const int> clues, bool kept) {
  bool is_entered = true;
  for (const int index : clues) {
    has_clue_[index] = kept ? 1 : 0;
    const auto enter = [&](const auto& clue) {
      if (kept) {
        clue.add_to(bench_.model);
      } else if constexpr (requires { clue.take_from(bench_.model); }) {
        clue.take_from(bench_.model);
      } else {
        is_entered = false;
      }
    };
    std::visit(enter, whole_.clues[index]);
  }
  if (!is_entered) enter_clues();
}

void Thinning::enter_givens() {
  bench_.model.drop_givens();
  for (int cell = 0; cell < std::ssize(answer_); ++cell) {
    if (is_given_[cell] != 0) bench_.model.add_given({static_cast<CellIndex>(cell), answer_[cell]});
  }
}

int Thinning::unsolved_at(Band band) {
  const Model& model = bench_.model;
  enter_givens();
  // The propagators know every single, and children may not.
  if (band == Band::kids) {
    bench_.ladder.climb(model, kind_.syllabus(), band);
  } else {
    bench_.screen.start(model);
    bench_.screen.advance(kind_.syllabus(), band);
  }
  stalled_.clear();
  int surplus = 0;
  for (int cell = 0; cell < std::ssize(answer_); ++cell) {
    const Position& position = bench_.ladder.position();
    const int spare = band == Band::kids
                          ? (position.in_pen(cell) ? 0 : position.candidates[cell].size())
                          : bench_.screen.candidates()[cell].size() - 1;
    if (spare > 0) stalled_.push_back(cell);
    surplus += spare;
  }
  return surplus;
}

void Thinning::give_at_random(int count) {
  const std::vector<int> cells = shuffled_where(is_given_, false, random_);
  for (int i = 0; i < count; ++i) is_given_[cells[i]] = 1;
}

bool Thinning::give_until_solved(int most) {
  while (unsolved() > 0) {
    if (count_of(is_given_) >= most) return false;
    is_given_[random_.pick(stalled_)] = 1;
  }
  return true;
}

// Two answers are far quicker to find than the upper rungs are to exhaust.
bool Thinning::is_solved() {
  if (band_ == Band::kids) return unsolved() == 0;
  constexpr int few_guesses = 24;
  Screen& screen = bench_.screen;
  enter_givens();
  screen.start(bench_.model);
  const Band quick = bench_.model.wiring().fits() && band_ == Band::expert ? Band::easy : band_;
  screen.advance(reach_of(kind_.syllabus(), band_));
  if (screen.advance(kind_.syllabus(), quick) == 0) return true;
  return quick != band_ &&
         bench_.search.run_from(bench_.model, screen.candidates().cells(), few_guesses).solutions ==
             Solutions::one &&
         screen.advance(kind_.syllabus(), band_) == 0;
}

// While few fail they go several at a time, which ends just as one at a time would.
template <class Keep, class CanGo>
void Thinning::thin(const Flags& kept, NumberRange range, Keep keep, CanGo can_go) {
  const int wanted = random_.between(range.least, range.most);
  const std::vector<int> order = shuffled_where(kept, true, random_);
  int count = count_of(kept);
  int lucky_run = count - wanted;
  for (std::span rest(order); !rest.empty() && count > range.least;) {
    if (count <= wanted && (band_ == Band::kids || unsolved_at(band_ + -1) > 0)) return;
    const int batch =
        std::max(1, std::min({lucky_run / 3, count - wanted, static_cast<int>(rest.size())}));
    keep(rest.first(batch), false);
    const bool goes = can_go(rest.first(batch));
    if (!goes) keep(rest.first(batch), true);
    count -= goes ? batch : 0;
    lucky_run = goes ? lucky_run + 1 : batch == 1 ? 0 : lucky_run / 2;
    if (goes || batch == 1) rest = rest.subspan(batch);
  }
}

void Thinning::thin_clues(NumberRange range) {
  thin(
      has_clue_, range, [&](std::span<const int> clues, bool kept) { keep_clues(clues, kept); },
      [&](std::span<const int>) { return is_solved(); });
}

void Thinning::thin_givens(NumberRange range) {
  const auto keep = [&](std::span<const int> cells, bool kept) {
    for (const int cell : cells) is_given_[cell] = kept ? 1 : 0;
  };
  thin(is_given_, range, keep, [&](std::span<const int>) { return is_solved(); });
}

bool Thinning::give_until_unique(int most) {
  while (true) {
    enter_givens();
    const SearchResult& found = bench_.search.run(bench_.model, Search::short_search);
    if (found.solutions == Solutions::one) return true;
    if (found.solutions == Solutions::undecided || count_of(is_given_) >= most) return false;
    stalled_.clear();
    for (int cell = 0; cell < std::ssize(answer_); ++cell) {
      if (found.first[cell] != found.second[cell]) stalled_.push_back(cell);
    }
    is_given_[random_.pick(stalled_)] = 1;
  }
}

// By the signs that are left. A second answer would have to go against one that has just gone.
bool Thinning::are_implied(std::span<const int> signs) {
  constexpr int few_guesses = 3;
  Model& model = bench_.model;
  Screen& screen = bench_.screen;
  if (signs.size() > 1) {
    screen.start(model);
    screen.advance(Reach::all_fillings);
    return screen.candidates().surplus() == 0;
  }
  const std::vector<Cell>& cells = std::get<Less>(whole_.clues[signs[0]]).cells;
  const Less reversed{{cells[1], cells[0]}};
  reversed.add_to(model);
  screen.start(model);
  const Solutions rivals =
      bench_.search.first_near(answer_, model, screen.candidates().cells(), few_guesses).solutions;
  reversed.take_from(model);
  return rivals == Solutions::none;
}

bool Thinning::put_signs_back(int most) {
  Screen& screen = bench_.screen;
  const std::vector<int> spare = shuffled_where(has_clue_, false, random_);
  std::vector<DigitSet> stalled;
  const auto strikes = [&](int sign) {
    const std::vector<Cell>& cells = std::get<Less>(whole_.clues[sign]).cells;
    const DigitSet smaller = stalled[whole_.board.index(cells[0])];
    const DigitSet larger = stalled[whole_.board.index(cells[1])];
    return smaller.highest() >= larger.highest() || larger.lowest() <= smaller.lowest();
  };
  screen.start(bench_.model);
  while (count_of(has_clue_) <= most) {
    if (screen.advance(kind_.syllabus(), band_) == 0) return true;
    stalled.assign(screen.candidates().cells().begin(), screen.candidates().cells().end());
    const auto sign = std::ranges::find_if(spare, strikes);
    if (sign == spare.end()) break;
    keep_clues({sign, 1}, true);
    screen.start(bench_.model, stalled);
  }
  return false;
}

bool Thinning::thin_signs_by_search(NumberRange range) {
  enter_givens();
  thin(
      has_clue_, range, [&](std::span<const int> signs, bool kept) { keep_clues(signs, kept); },
      [&](std::span<const int> signs) { return are_implied(signs); });
  return put_signs_back(range.most);
}

std::optional<GradedDigitPuzzle> Thinning::finish(const Aim& aim) {
  if (!aim.givens.has(count_of(is_given_)) ||
      (aim.clues.most > 0 && !aim.clues.has(count_of(has_clue_))))
    return std::nullopt;
  GradedDigitPuzzle made{{whole_.kind, whole_.board, {}}, answer_, {}};
  for (std::size_t i = 0; i < has_clue_.size(); ++i) {
    if (has_clue_[i] != 0) made.puzzle.clues.push_back(whole_.clues[i]);
  }
  for (int cell = 0; cell < std::ssize(answer_); ++cell) {
    if (is_given_[cell] != 0)
      made.puzzle.clues.emplace_back(Given{whole_.board.cell(cell), answer_[cell]});
  }
  enter_givens();
  if (!bench_.ladder.climb(bench_.model, kind_.syllabus(), band_)) return std::nullopt;
  made.grade = kind_.grade(made.puzzle, bench_);
  if (made.grade.band != band_ || !aim.scores.has(made.grade.score)) return std::nullopt;
  return made;
}

}  // namespace bookgen
