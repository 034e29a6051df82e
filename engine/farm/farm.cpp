#include "engine/farm/farm.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "engine/farm/memory.hpp"
#include "engine/farm/parallel.hpp"

namespace bookgen {
namespace {

// Budgets count attempts, never seconds, so that a slow machine gives the same puzzles.
constexpr int most_failures_in_a_row = 4000;
constexpr int most_repeats_in_a_row = 1500;
// Where new puzzles are this rare before half are found, the rest will not turn up.
constexpr int most_repeats_in_first_half = 120;
constexpr int most_repeats_once_scarce = 12;
constexpr int most_attempts_in_a_turn = 400;
constexpr int most_searches_given_up = 5;
constexpr int most_layout_repeats = 40;
constexpr int most_tries_at_a_score = 12;
constexpr double near_enough = 0.04;

// One place in the plan, and its latest candidate.
struct Slot : Attempts {
  Slot(std::size_t of_order, int place) : order(of_order), index(place) {}
  std::size_t order;
  int index;
};

std::optional<GradedPuzzle> next_in_window(const Order& order, Slot& slot) {
  for (int failures = 0; failures < most_failures_in_a_row; ++failures) {
    // What falls to its turn may never give a puzzle of the band.
    const Turn turn{order.seed / (slot.next / most_attempts_in_a_turn),
                    static_cast<std::size_t>(slot.index), order.deal + slot.index,
                    static_cast<std::size_t>(slot.next)};
    Random random(order.seed / slot.index / slot.next++);
    std::optional<GradedPuzzle> made = order.generator->try_once(turn, order.band, random);
    if (made && order.scores.has(made->grade.score)) return made;
  }
  return std::nullopt;
}

void attempt_next(const Order& order, Slot& slot, int searches_left = most_searches_given_up) {
  slot.made = next_in_window(order, slot);
  if (!slot.made) return;
  const auto miss = [&](const GradedPuzzle& made) {
    return order.near_score ? std::abs(made.grade.score / *order.near_score - 1) : 0;
  };
  for (int tries = 1; tries < most_tries_at_a_score && miss(*slot.made) > near_enough; ++tries) {
    std::optional<GradedPuzzle> other = next_in_window(order, slot);
    if (other && miss(*other) < miss(*slot.made)) slot.made = std::move(other);
  }
  if (slot.made->family().confirm(*slot.made)) {
    slot.entry = Ledger::Entry::of(slot.made->puzzle);
    return;
  }
  slot.made.reset();
  if (searches_left > 1) attempt_next(order, slot, searches_left - 1);
}

void make_next(const Order& order, Slot& slot) {
  if (order.memory == nullptr) return attempt_next(order, slot);
  FarmMemory::Key key = FarmMemory::key_of(order, slot.index, slot.next);
  if (std::optional<Attempts> known = order.memory->recall(key)) {
    static_cast<Attempts&>(slot) = std::move(*known);
    return;
  }
  attempt_next(order, slot);
  order.memory->keep(std::move(key), slot);
}

[[noreturn]] void give_up(const Order& order, const Slot& slot, bool ran_out) {
  if (!ran_out) {
    throw Shortfall(
        slot.order, slot.index, false,
        worded("no {} {} turned up in {} attempts", own_word(name_of(order.band)),
               order.generator->description(), most_failures_in_a_row),
        worded("these settings offer {}; try another level, or {}",
               list_bands(order.generator->offer()), order.generator->advice(order.band)));
  }
  throw Shortfall(
      slot.order, slot.index, true, ran_out_message(order, slot.index, order.count),
      worded("ask for fewer, or {}{}; these settings offer {}", order.generator->advice(order.band),
             order.likeness == Likeness::exact || order.generator->deals_in_order()
                 ? Message()
                 : worded(", or allow turned and mirrored copies with repeats: exact")
                       .with_fix("sections.repeats", "exact"),
             list_bands(order.generator->offer())));
}

// The scores of a fixed sample, in rising order: what is usual for the order's settings and band.
std::vector<double> sample_scores(const Order& like, int count) {
  like.generator->require(like.band);
  const Order order{.generator = like.generator,
                    .band = like.band,
                    .count = count,
                    .seed = Seed{} / "sample",
                    .memory = like.memory};
  std::vector<double> scores(count);
  in_parallel(count, [&](std::size_t index) {
    Slot slot(0, static_cast<int>(index));
    make_next(order, slot);
    if (!slot.made) give_up(order, slot, false);
    scores[index] = slot.made->grade.score;
  });
  std::ranges::sort(scores);
  return scores;
}

class Acceptance {
 public:
  explicit Acceptance(Ledger& ledger) : ledger_(ledger) {}

  // Goes on with the slot's own attempts until its puzzle is new.
  void settle(const Order& order, Slot& slot) {
    const std::pair supply{order.generator, order.band};
    const bool far_to_go = slot.index >= 1000 && slot.index < order.count / 2;
    const int patience = scarce_.contains(supply) ? most_repeats_once_scarce
                         : far_to_go              ? most_repeats_in_first_half
                                                  : most_repeats_in_a_row;
    const auto is_new = [&](int repeats) {
      return !ledger_.has(slot.entry, order.likeness) && layout_will_do(order, slot, repeats);
    };
    const auto is_new_to_its_circles = [&](int /*repeats*/) {
      return std::ranges::none_of(order.circles, [&](const Ledger* circle) {
        return circle->has(slot.entry, order.likeness);
      });
    };
    if (!try_until(is_new, order, slot, patience)) {
      if (order.circles.empty() ||
          !try_until(is_new_to_its_circles, order, slot, most_repeats_in_a_row))
        give_up(order, slot, true);
      scarce_.insert(supply);
    }
    if (order.enters_ledger) ledger_.add(slot.entry);
    for (Ledger* circle : order.circles) circle->add(slot.entry);
  }

 private:
  template <class Test>
  static bool try_until(Test will_do, const Order& order, Slot& slot, int most_repeats) {
    for (int repeats = 0; repeats < most_repeats; ++repeats) {
      if (!slot.made) give_up(order, slot, repeats > 0);
      if (will_do(repeats)) return true;
      make_next(order, slot);
    }
    return false;
  }

  // A new layout is wanted while there are any to be had.
  bool layout_will_do(const Order& order, const Slot& slot, int repeats) {
    const std::optional<Fingerprint> layout =
        order.wants_new_layouts ? order.generator->layout_of(slot.made->puzzle) : std::nullopt;
    if (!layout ||
        (std::ranges::count(order.layouts_in_use, *layout) == 0 && layouts_.insert(*layout).second))
      return true;
    if (repeats >= most_layout_repeats) out_of_layouts_.insert(order.generator);
    return out_of_layouts_.contains(order.generator);
  }

  Ledger& ledger_;
  std::unordered_set<Fingerprint> layouts_;
  std::unordered_set<const Generator*> out_of_layouts_;
  std::set<std::pair<const Generator*, Band>> scarce_;
};

}  // namespace

Message ran_out_message(const Order& order, std::size_t found, std::size_t asked) {
  return worded("found only {} new puzzles of the {} asked for: {} {} has run out", found, asked,
                own_word(name_of(order.band)), order.generator->description());
}

Ledger::Entry Ledger::Entry::of(const Puzzle& puzzle) {
  return {fingerprint(puzzle, Likeness::exact), fingerprint(puzzle, Likeness::symmetric)};
}

void Ledger::add(Entry entry) {
  exact_.insert(entry.exact);
  symmetric_.insert(entry.symmetric);
}

void Ledger::add(const Ledger& other) {
  exact_.insert(other.exact_.begin(), other.exact_.end());
  symmetric_.insert(other.symmetric_.begin(), other.symmetric_.end());
}

bool Ledger::has(Entry entry, Likeness likeness) const {
  return likeness == Likeness::exact ? exact_.contains(entry.exact)
                                     : symmetric_.contains(entry.symmetric);
}

void fill_orders(std::span<const Order> orders, Ledger& ledger, const Delivery& deliver) {
  for (const Order& order : orders) order.generator->require(order.band);
  Acceptance acceptance(ledger);
  std::size_t order = 0;
  int index = 0;
  const auto next = [&]() -> std::optional<Slot> {
    for (; order < orders.size() && index == orders[order].count; ++order) index = 0;
    if (order == orders.size()) return std::nullopt;
    return Slot(order, index++);
  };
  int passed = 0;
  const auto accept = [&](Slot& slot) {
    const Order& own = orders[slot.order];
    if (slot.index == 0) passed = 0;
    if (slot.index - passed >= own.count - own.kept) return;
    if (passed < own.kept && slot.made && own.kept_among->has(slot.entry, Likeness::exact)) {
      ++passed;
      return;
    }
    acceptance.settle(own, slot);
    deliver(slot.order, std::move(*slot.made));
  };
  // Enough under way that one slow puzzle does not hold up the other threads.
  constexpr std::size_t slots_a_thread = 32;
  pipeline<Slot>(
      slots_a_thread, next, [&](Slot& slot) { make_next(orders[slot.order], slot); }, accept);
}

Band band_in_ramp(BandRange bands, int place, int places) {
  return bands.lowest + (places >= bands.size()
                             ? place * bands.size() / places
                             : place * (bands.size() - 1) / std::max(1, places - 1));
}

std::vector<Order> ramp_orders(const Order& whole, BandRange bands) {
  std::vector<Band> each(whole.count);
  for (int i = 0; i < whole.count; ++i) each[i] = band_in_ramp(bands, i, whole.count);
  return ramp_orders(whole, each);
}

std::vector<Order> ramp_orders(const Order& whole, std::span<const Band> bands) {
  std::vector<Order> orders;
  for (const Band& band : bands) {
    if (orders.empty() || orders.back().band != band) {
      Order& order = orders.emplace_back(whole);
      order.band = band;
      order.seed = whole.seed / name_of(order.band);
      order.count = 0;
      order.deal = whole.deal + (&band - bands.data());
    }
    ++orders.back().count;
  }
  if (whole.generator->deals_in_order()) return orders;
  constexpr int sample = 15;
  double previous_median = 0;
  double previous_cut = 0;
  for (std::size_t i = 0; i < orders.size() && orders.size() > 1; ++i) {
    const double median = sample_scores(orders[i], sample)[sample / 2];
    if (i > 0) {
      previous_cut = std::max(previous_cut, std::sqrt(previous_median * median));
      orders[i - 1].scores.most = previous_cut;
      orders[i].scores.least = previous_cut;
    }
    previous_median = median;
  }
  return orders;
}

ScoreWindow level_window(const Order& order, std::optional<double> rank) {
  constexpr int sample = 41;
  constexpr double width = 1.14;
  const std::vector<double> scores = sample_scores(order, sample);
  if (rank) {
    const double least = scores[std::lround(*rank * (sample - 1))] / std::sqrt(width);
    return {least, least * width};
  }
  // The fullest window that holds the median.
  const auto held = [&](double least) {
    return std::ranges::count_if(
        scores, [&](double score) { return score >= least && score <= least * width; });
  };
  double best = scores[sample / 2];
  for (int i = sample / 2; i >= 0 && scores[i] * width >= scores[sample / 2]; --i)
    best = held(scores[i]) > held(best) ? scores[i] : best;
  return {best, best * width};
}

}  // namespace bookgen
