#pragma once

#include <functional>
#include <span>
#include <unordered_set>

#include "engine/puzzle/fingerprint.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/setter/kind.hpp"

namespace bookgen {

class FarmMemory;
class Ledger;

// So many puzzles of one band. Puzzle i depends on seed / i and on the puzzles that it must not
// repeat, never on the number of threads.
struct Order {
  const Generator* generator = nullptr;
  Band band = Band::kids;
  int count = 0;
  Seed seed;
  ScoreWindow scores = {};
  Likeness likeness = Likeness::symmetric;
  // Each of these makes a puzzle depend on those before it in the plan.
  bool wants_new_layouts = true;
  bool enters_ledger = true;
  // Of puzzles that were made before. They are avoided too, while there are others.
  std::vector<Fingerprint> layouts_in_use = {};
  // The best of a few tries at this score.
  std::optional<double> near_score = {};
  // What the page has room for. Only refit() heeds it.
  Target largest_target = longest_target;
  // Once the ledger leaves no new puzzles, one that is new to each of these will do. Every puzzle
  // is entered in them.
  std::vector<Ledger*> circles = {};
  FarmMemory* memory = nullptr;
  // Of its first puzzle.
  Deal deal = {};
  // Of an order that has grown: so many of its count are there already, among these puzzles. Only
  // the rest are delivered, and they are those that it would have had if it were made at once.
  int kept = 0;
  const Ledger* kept_among = nullptr;
};

// The puzzles that are spoken for.
class Ledger {
 public:
  struct Entry {
    Fingerprint exact{};
    Fingerprint symmetric{};
    static Entry of(const Puzzle& puzzle);
  };

  void add(Entry entry);
  void add(const Ledger& other);
  bool has(Entry entry, Likeness likeness) const;
  bool empty() const { return exact_.empty(); }

 private:
  std::unordered_set<Fingerprint> exact_;
  std::unordered_set<Fingerprint> symmetric_;
};

// An order that could not be filled.
class Shortfall : public Refusal {
 public:
  Shortfall(std::size_t order_index, int puzzles_found, bool by_repeats, const Message& what,
            const Message& hint)
      : Refusal(what, hint), order(order_index), found(puzzles_found), ran_out(by_repeats) {}
  std::size_t order;
  int found;
  bool ran_out;  // there are such puzzles, but no new ones
};

Message ran_out_message(const Order& order, std::size_t found, std::size_t asked);

// Gets each puzzle with the index of its order, in plan order and from one thread at a time.
using Delivery = std::function<void(std::size_t order, GradedPuzzle&& puzzle)>;

// Generates in parallel and accepts in plan order. Every puzzle delivered is confirmed by search,
// checked against its clues, new to the ledger or its circles, and then entered in them. Throws
// Shortfall.
void fill_orders(std::span<const Order> orders, Ledger& ledger, const Delivery& deliver);

// The band at one of so many places. Fewer places than bands still run from the first to the last.
Band band_in_ramp(BandRange bands, int place, int places);

// Orders that go through the bands in even shares. Their score windows do not overlap, so that the
// puzzles, sorted by score, never step back a band.
std::vector<Order> ramp_orders(const Order& whole, BandRange bands);
// The same for a band for each puzzle, rising.
std::vector<Order> ramp_orders(const Order& whole, std::span<const Band> bands);

// So narrow that no sum of such scores is 15% above another. It lies round the usual score, or
// round the one that is above this share of the band's.
ScoreWindow level_window(const Order& order, std::optional<double> rank = {});

}  // namespace bookgen
