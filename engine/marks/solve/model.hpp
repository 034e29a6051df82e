#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/marks/solve/known.hpp"
#include "engine/puzzle/cell.hpp"

namespace bookgen::marks {

// One thing that is there or not: a star, a filled cell, a piece of the loop, a bridge.
using Mark = std::uint16_t;
// It stands for a line off the grid's edge, so that every dot and island has all four sides.
inline constexpr Mark absent = 0xFFFF;

struct Choice {
  Mark mark = 0;
  State state = State::open;
  bool operator==(const Choice&) const = default;
};

// What a constraint is to a reader.
enum class Place : std::uint8_t { row, column, region, block, number, dot, island, crossing };
inline constexpr int place_count = 8;

// A rule over some marks. A Known has their bits in the order that they were given.
struct Constraint {
  static constexpr int most_marks = 63;

  enum class Sort : std::uint8_t {
    // So many of them are there.
    count,
    // The same for eight, of which each of the last four needs the one four places before it.
    stacked_count,
    // They form blocks of these lengths.
    blocks,
    // Half of them are there, and no three neighbours are alike.
    balanced
  };

  Sort sort = Sort::count;
  Place place = Place::row;
  // The first of its cells. A dot is at the top left of this one.
  Cell cell = {};
  // Bit n allows a total of n.
  Mask totals = 0;
  // They belong to the puzzle, which must outlive the model.
  std::span<const std::uint8_t> blocks = {};
  // The model sets these.
  int size = 0;
  int first = 0;

  Mask all() const { return low_bits(size); }
  // Where just one is allowed.
  int total() const { return std::countr_zero(totals); }
};

// A rule about the whole grid.
enum class Whole : std::uint8_t {
  none,
  // No two rows are equal, and no two columns.
  unequal_lines,
  // For these two, the dots or islands come first, and each mark joins two of them.
  one_loop,
  connected
};

// A puzzle as the search and the ladder see it.
class Model {
 public:
  // A mark's place in a constraint.
  struct Link {
    std::uint16_t constraint;
    std::uint16_t place;
  };

  Model(Extent grid, int marks, Whole whole = Whole::none);

  void add(Constraint constraint, std::span<const Mark> marks);
  // Where the marks are the cells: each row and then each column gets a constraint like this one.
  void add_lines(Constraint like);
  void give(Choice choice) { givens_.push_back(choice); }
  // After the last constraint.
  void finish();

  Extent grid() const { return grid_; }
  Whole whole() const { return whole_; }
  int mark_count() const { return marks_; }
  int constraint_count() const { return static_cast<int>(constraints_.size()); }
  // The dots or islands.
  int node_count() const { return nodes_; }
  const Constraint& operator[](int index) const { return constraints_[index]; }
  // A generator changes the clues in place.
  Constraint& operator[](int index) { return constraints_[index]; }
  std::span<const Choice> givens() const { return givens_; }

  std::span<const Mark> marks_of(int constraint) const {
    return {&scopes_[constraints_[constraint].first],
            static_cast<std::size_t>(constraints_[constraint].size)};
  }
  // In the order of the constraints.
  std::span<const Link> links_of(Mark mark) const {
    return {&links_[link_starts_[mark]], link_starts_[mark + 1] - link_starts_[mark]};
  }
  // The dots or islands that a mark joins.
  std::array<int, 2> ends_of(Mark mark) const {
    const Link* const first = &links_[link_starts_[mark]];
    return {first[0].constraint, first[1].constraint};
  }
  int other_end(Mark mark, int node) const { return ends_of(mark)[0] + ends_of(mark)[1] - node; }

  // Sets of constraints have a bit for each, in so many words.
  int words() const { return (constraint_count() + 63) / 64; }
  std::span<const Mask> constraints_at(Place place) const {
    return std::span(by_place_).subspan(static_cast<std::size_t>(place) * words(), words());
  }
  // Before any mark is made, just the absent ones are known.
  const std::vector<Known>& start() const { return start_; }

 private:
  Extent grid_;
  int marks_;
  Whole whole_;
  int nodes_ = 0;
  std::vector<Constraint> constraints_;
  std::vector<Mark> scopes_;
  std::vector<std::uint32_t> link_starts_;
  std::vector<Link> links_;
  std::vector<Mask> by_place_;
  std::vector<Known> start_;
  std::vector<Choice> givens_;
};

}  // namespace bookgen::marks
