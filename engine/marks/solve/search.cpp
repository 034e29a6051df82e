// Each dead end teaches the search a lesson: a few choices that cannot all hold. So it does not
// meet the same dead end again while it tries things in another corner of a large grid.
#include "engine/marks/solve/search.hpp"

#include <algorithm>
#include <utility>

#include "engine/marks/solve/counts.hpp"
#include "engine/marks/solve/patterns.hpp"
#include "engine/marks/solve/wholes.hpp"

namespace bookgen::marks {
namespace {

// In looks at constraints and lessons, so that a slow machine gives the same verdict.
constexpr std::int64_t most_work = 120'000'000;

// The marks in order of their last part in a dead end. The next guess is the latest open one.
class GuessOrder {
 public:
  explicit GuessOrder(int marks) : entries_(marks), latest_(marks - 1), cursor_(marks - 1) {
    for (int i = 0; i < marks; ++i) entries_[i] = {i - 1, i + 1 < marks ? i + 1 : -1, ++clock_};
  }

  void bring_forward(Mark mark) {
    Entry& entry = entries_[mark];
    entry.time = ++clock_;
    if (mark == latest_) return;
    entries_[entry.later].earlier = entry.earlier;
    if (entry.earlier >= 0) entries_[entry.earlier].later = entry.later;
    entries_[latest_].later = mark;
    entry.earlier = std::exchange(latest_, mark);
    entry.later = -1;
  }
  void reopen(Mark mark) {
    if (entries_[mark].time > entries_[cursor_].time) cursor_ = mark;
  }
  Mark next(const Position& position) {
    while (position[static_cast<Mark>(cursor_)] != State::open) cursor_ = entries_[cursor_].earlier;
    return static_cast<Mark>(cursor_);
  }

 private:
  struct Entry {
    int earlier;
    int later;
    int time;
  };
  std::vector<Entry> entries_;
  int clock_ = 0;
  int latest_;
  int cursor_;
};

class Search {
 public:
  Search(const Model& model, AnswerView expected)
      : model_(model),
        position_(model),
        expected_(expected),
        order_(model.mark_count()),
        origins_(model.mark_count()),
        first_watcher_(static_cast<std::size_t>(model.mark_count()) * 2, -1) {
    note_origins(0, {});
  }

  Found run() {
    for (int until_restart = 64; work_ < most_work;) {
      if (!propagate()) {
        if (guesses_.empty() && found_.dead_ends == 0) found_.clash = position_.broken_at();
        ++found_.dead_ends;
        if (!learn()) return std::move(found_);
        --until_restart;
      } else if (position_.is_full()) {
        if (!go_on_from_solution()) return std::move(found_);
      } else if (until_restart <= 0) {
        until_restart = 64 + found_.dead_ends / 16;
        go_back_to(0);
      } else {
        guess();
      }
    }
    found_.solutions = Solutions::undecided;
    return std::move(found_);
  }

 private:
  // A constraint, a lesson, or neither for a given or a guess.
  struct Cause {
    int constraint = -1;
    int lesson = -1;
  };
  struct Origin {
    Cause cause;
    int place_in_trail = 0;
    int depth = 0;
    bool is_seen = false;
  };
  // At least one of its choices holds. The first two are watched, in lists that run through here.
  struct Lesson {
    int first;
    int size;
    std::array<int, 2> next_watcher = {-1, -1};
  };

  int depth() const { return static_cast<int>(guesses_.size()); }
  std::span<Choice> choices_of(int lesson) {
    return std::span(choices_).subspan(lessons_[lesson].first, lessons_[lesson].size);
  }
  int& watchers_of(Choice choice) {
    return first_watcher_[choice.mark * 2 + (choice.state == State::yes ? 0 : 1)];
  }
  bool fails(Choice choice) const { return position_[choice.mark] == opposite(choice.state); }

  void note_origins(int from, Cause cause) {
    for (int i = from; i < position_.made(); ++i)
      origins_[position_.trail()[i]] = {cause, i, depth()};
  }
  void choose(Choice choice, Cause cause) {
    position_.set(choice.mark, choice.state);
    note_origins(position_.made() - 1, cause);
  }

  // Against the answer, since that is where a second one would be.
  void guess() {
    const Mark mark = order_.next(position_);
    guesses_.push_back(position_.made());
    const State usual = state_in(found_.first.empty() ? expected_ : found_.first, mark);
    choose({mark, usual == State::open ? State::yes : opposite(usual)}, {});
  }

  void go_back_to(int wanted) {
    if (wanted >= depth()) return;
    for (const Mark mark : position_.trail().subspan(guesses_[wanted])) order_.reopen(mark);
    position_.take_back(guesses_[wanted]);
    watched_ = std::min(watched_, position_.made());
    checked_ = std::min(checked_, position_.made());
    guesses_.resize(wanted);
  }

  bool go_on_from_solution() {
    const bool is_first = found_.first.empty();
    (is_first ? found_.first : found_.second) = position_.answer();
    found_.solutions = is_first ? Solutions::one : Solutions::several;
    culprits_.clear();
    for (const int place : guesses_) culprits_.push_back(position_.trail()[place]);
    return is_first && learn();
  }

  // On a dead end, the culprits are marks that cannot all stay.
  bool propagate() {
    while (true) {
      if (!follow_constraints()) return false;
      const int made = position_.made();
      if (!follow_lessons()) return false;
      if (position_.made() == made && !follow_whole()) return false;
      if (position_.made() == made) return true;
    }
  }

  bool follow_constraints() {
    for (int made = -1; std::exchange(made, position_.made()) != position_.made();) {
      for (int word = 0; word < model_.words(); ++word) {
        for (Mask& touched = position_.touched()[word]; touched != 0; ++work_) {
          const int place = std::countr_zero(touched);
          const int index = word * 64 + place;
          const int before = position_.made();
          position_.learn(index, revise(model_[index], position_.known(index)));
          touched &= ~bit(place);
          note_origins(before, {.constraint = index});
          if (!position_.is_broken()) continue;
          culprits_.clear();
          const bool has_too_many =
              model_[index].totals >> ones_in(position_.known(index).yes) == 0;
          for_each_reason(index, has_too_many ? State::no : State::yes, position_.made(),
                          [&](Mark mark) { culprits_.push_back(mark); });
          return false;
        }
      }
    }
    return true;
  }

  bool follow_lessons() {
    if (lessons_.empty()) watched_ = position_.made();
    while (watched_ < position_.made()) {
      const Mark mark = position_.trail()[watched_++];
      for (int* link = &watchers_of({mark, opposite(position_[mark])}); *link >= 0; ++work_) {
        const int lesson = *link;
        if (watch_another(lesson, mark, *link)) continue;
        link = &lessons_[lesson].next_watcher[1];
        const Choice last = choices_of(lesson)[0];
        if (position_[last.mark] == State::open) choose(last, {.lesson = lesson});
        if (!fails(last)) continue;
        culprits_.clear();
        for (const Choice choice : choices_of(lesson)) culprits_.push_back(choice.mark);
        return false;
      }
    }
    return true;
  }

  // Takes the lesson off the list of the choice that has failed, if it can. Otherwise that choice
  // is left as its second.
  bool watch_another(int lesson, Mark failed, int& link) {
    const std::span<Choice> choices = choices_of(lesson);
    std::array<int, 2>& next = lessons_[lesson].next_watcher;
    if (choices[0].mark == failed) {
      std::swap(choices[0], choices[1]);
      std::swap(next[0], next[1]);
    }
    if (position_[choices[0].mark] == choices[0].state) return false;
    for (Choice& other : choices.subspan(2)) {
      if (fails(other)) continue;
      std::swap(choices[1], other);
      link = next[1];
      next[1] = std::exchange(watchers_of(choices[1]), lesson);
      return true;
    }
    return false;
  }

  bool follow_whole() {
    if (model_.whole() == Whole::none) return true;
    work_ += model_.constraint_count() / 4;
    std::optional<Objection> objection = objection_to(position_, checked_);
    if (!objection) {
      checked_ = position_.made();
    } else if (objection->ruled_out == absent) {
      culprits_ = std::move(objection->because);
      return false;
    } else {
      // Nothing watches this lesson. It only records the cause.
      const Choice choice{objection->ruled_out, State::no};
      choose(choice, {.lesson = add_lesson(choice, objection->because)});
    }
    return true;
  }

  // Of the marks before this place in the trail, those that made the constraint force this state.
  template <class Visit>
  void for_each_reason(int index, State forced, int before, Visit visit) const {
    const Constraint& constraint = model_[index];
    const Known known = position_.known(index);
    // A count without gaps in its totals is pushed up only by noes, and down only by yeses.
    const Mask from_least = constraint.totals >> (constraint.total() & 63);
    const bool is_one_sided =
        constraint.sort == Constraint::Sort::count && (from_least & (from_least + 1)) == 0;
    const Mask reasons = !is_one_sided          ? known.settled()
                         : forced == State::yes ? known.no
                                                : known.yes;
    for_each_bit(reasons & ~model_.start()[index].no, [&](int place) {
      const Mark mark = model_.marks_of(index)[place];
      if (origins_[mark].place_in_trail < before) visit(mark);
    });
  }

  template <class Visit>
  void for_each_reason(Mark mark, Visit visit) {
    const Origin& origin = origins_[mark];
    if (origin.cause.constraint >= 0)
      return for_each_reason(origin.cause.constraint, position_[mark], origin.place_in_trail,
                             visit);
    for (const Choice choice : choices_of(origin.cause.lesson)) {
      if (choice.mark != mark) visit(choice.mark);
    }
  }

  // The choice holds, or else one of these marks changes.
  int add_lesson(Choice choice, std::span<const Mark> marks) {
    lessons_.push_back({static_cast<int>(choices_.size()), static_cast<int>(marks.size()) + 1});
    choices_.push_back(choice);
    for (const Mark mark : marks) choices_.push_back({mark, opposite(position_[mark])});
    work_ += std::ssize(marks);
    return static_cast<int>(lessons_.size()) - 1;
  }

  // Follows the culprits' causes back until just one is left since the last guess, and gives that.
  // The earlier ones are left in `culprits_`.
  Mark turning_point() {
    int left = 0;
    seen_.clear();
    const auto see = [&](Mark mark) {
      Origin& origin = origins_[mark];
      if (origin.depth == 0 || std::exchange(origin.is_seen, true)) return;
      seen_.push_back(mark);
      left += origin.depth == depth() ? 1 : 0;
    };
    std::ranges::for_each(culprits_, see);
    Mark mark = absent;
    for (int place = position_.made(); left > 0;) {
      mark = position_.trail()[--place];
      if (origins_[mark].is_seen && --left > 0) for_each_reason(mark, see);
    }
    culprits_.clear();
    for (const Mark each : seen_) {
      if (origins_[each].depth < depth() && !follows_from_seen(each)) culprits_.push_back(each);
    }
    for (const Mark each : seen_) {
      origins_[each].is_seen = false;
      order_.bring_forward(each);
    }
    return mark;
  }

  bool follows_from_seen(Mark mark) {
    bool follows = origins_[mark].cause.constraint >= 0 || origins_[mark].cause.lesson >= 0;
    if (follows) {
      for_each_reason(mark, [&](Mark reason) {
        follows = follows && (origins_[reason].is_seen || origins_[reason].depth == 0);
      });
    }
    return follows;
  }

  // The depth of the latest culprit, which is moved to the front.
  int latest_culprit() {
    if (culprits_.empty()) return 0;
    std::iter_swap(culprits_.begin(), std::ranges::max_element(culprits_, {}, [&](Mark mark) {
                     return origins_[mark].depth;
                   }));
    return origins_[culprits_[0]].depth;
  }

  // False once no guess is to blame.
  bool learn() {
    go_back_to(latest_culprit());
    if (guesses_.empty()) return false;
    const Mark mark = turning_point();
    const Choice choice{mark, opposite(position_[mark])};
    const int wanted = latest_culprit();
    const int lesson = add_lesson(choice, culprits_);
    for (int i = 0; i < 2 && !culprits_.empty(); ++i)
      lessons_[lesson].next_watcher[i] = std::exchange(watchers_of(choices_of(lesson)[i]), lesson);
    go_back_to(wanted);
    choose(choice, {.lesson = lesson});
    return true;
  }

  const Model& model_;
  Position position_;
  AnswerView expected_;
  GuessOrder order_;
  std::vector<Origin> origins_;
  // Their places in the trail.
  std::vector<int> guesses_;
  std::vector<Lesson> lessons_;
  std::vector<Choice> choices_;
  std::vector<int> first_watcher_;
  std::vector<Mark> culprits_;
  std::vector<Mark> seen_;
  // So many marks have been shown to the lessons, and to the rule of the whole.
  int watched_ = 0;
  int checked_ = 0;
  std::int64_t work_ = 0;
  Found found_;
};

}  // namespace

Known revise(const Constraint& constraint, Known known) {
  switch (constraint.sort) {
    case Constraint::Sort::count:
      return revise_count(constraint, known);
    case Constraint::Sort::stacked_count:
      return revise_stacked_count(constraint, known);
    case Constraint::Sort::blocks:
      return Placings(constraint.blocks, constraint.size, known).found;
    case Constraint::Sort::balanced:
      break;
  }
  return revise_balanced(constraint.size, known);
}

Found search(const Model& model, AnswerView expected) {
  return Search(model, expected).run();
}

}  // namespace bookgen::marks
