#include <algorithm>
#include <bitset>

#include "engine/marks/family/marks_generator.hpp"
#include "engine/marks/kinds/bridges/bridges.hpp"
#include "engine/marks/solve/counts.hpp"
#include "engine/marks/solve/graph.hpp"

namespace bookgen::marks::bridges {
namespace {

// Islands that one network of bridges joins. Each sends bridges to new ones until there is no room.
class Archipelago {
 public:
  Archipelago(Extent size, Random& random) : size_(size), across_(size.cols + 2) {
    cells_.fill(Ground::edge);
    for (int row = 0; row < size.rows; ++row)
      std::fill_n(&cells_[index({row, 0})], size.cols, Ground::water);
    waiting_.reserve(size.cell_count());
    add_island(index({random.below(size.rows), random.below(size.cols)}));
    while (!waiting_.empty()) {
      std::swap(waiting_[random.below(std::ssize(waiting_))], waiting_.back());
      const auto [island, step] = waiting_.back();
      waiting_.pop_back();
      reach_out(island, step, random);
    }
  }

  // Each island has a 0 so far.
  CellNumbers islands() const {
    CellNumbers all(size_);
    for (int row = 0; row < size_.rows; ++row) {
      for (int col = 0; col < size_.cols; ++col)
        all.set({row, col}, cells_[index({row, col})] == Ground::island ? 0 : CellNumbers::blank);
    }
    return all;
  }

  bool has_bridge(const Span& span) const {
    return span.is_across() ? cells_[index(span.from) + 1] == Ground::across
                            : cells_[index(span.from) + across_] == Ground::down;
  }

  // With an empty line at its edge, or two side by side, a grid would look smaller or cut in two.
  bool fills_the_grid() const {
    const auto are_used = [](Mask lines, int count) {
      const Mask unused = low_bits(count + 2) & ~lines;
      return (unused & unused >> 1U) == 0;
    };
    return are_used(rows_, size_.rows) && are_used(cols_, size_.cols);
  }

 private:
  enum class Ground : std::uint8_t { water, across, down, island, edge };

  int index(Cell cell) const { return (cell.row + 1) * across_ + cell.col + 1; }

  void add_island(int cell) {
    cells_[cell] = Ground::island;
    rows_ |= bit(cell / across_);
    cols_ |= bit(cell % across_);
    for (const int step : {1, -1, across_, -across_}) {
      is_crowded_[cell + step] = true;
      if (cells_[cell + step] == Ground::water) waiting_.emplace_back(cell, step);
    }
  }

  // To water, or onto a bridge, which the new island then cuts in two.
  void reach_out(int island, int step, Random& random) {
    int end = -1;
    for (int cell = island + step; cells_[cell] == Ground::water;) {
      cell += step;
      if (cells_[cell] >= Ground::island || is_crowded_[cell]) continue;
      if (cells_[cell] != Ground::water && !random.percent(40)) break;
      end = cell;
      if (random.percent(70)) break;
    }
    if (end < 0) return;
    for (int cell = island + step; cell != end; cell += step)
      cells_[cell] = std::abs(step) == 1 ? Ground::across : Ground::down;
    add_island(end);
  }

  static constexpr int padded = (sides.most + 2) * (sides.most + 2);
  Extent size_;
  int across_;
  std::array<Ground, padded> cells_;
  // Beside an island, where there is no room for another.
  std::array<bool, padded> is_crowded_ = {};
  std::vector<std::pair<int, int>> waiting_;
  Mask rows_ = 0;
  Mask cols_ = 0;
};

// The islands stay, while bridges are added and taken away. Their numbers follow.
class Network {
 public:
  Network(const Archipelago& map, Random& random)
      : islands_(map.islands()), spans_(spans_of(islands_)), model(model_of(islands_, spans_)) {
    answer.resize(model.mark_count(), as_byte(false));
    for (std::size_t i = 0; i < spans_.size(); ++i) {
      if (map.has_bridge(spans_[i])) set(static_cast<Mark>(2 * i), random.percent(26) ? 2 : 1);
    }
    for (std::size_t i = 0; i < spans_.size(); ++i) {
      const auto first = static_cast<Mark>(2 * i);
      if (count_at(first) == 0 && random.percent(40) && !is_crossed(first))
        set(first, random.percent(26) ? 2 : 1);
    }
  }

  // Gives a span one bridge more or less, if it can have that.
  bool change(Mark first, int by) {
    const int now = count_at(first);
    if (now + by < 0 || now + by > 2 || (now == 0 && is_crossed(first)) ||
        (now + by == 0 && !has_another_way(first)))
      return false;
    set(first, now + by);
    return true;
  }

  // The same for an open span, so that it agrees with what is known. Unless it is forced, the
  // change must leave one of its islands with something to find.
  bool change_where_stuck(const Position& position, Mark first, int by, bool is_forced) {
    const int mark = first + count_at(first) + (by < 0 ? -1 : 0);
    if (mark < first || mark > first + 1 || position[static_cast<Mark>(mark)] != State::open)
      return false;
    const auto helps = [&](int island) {
      Constraint changed = model[island];
      changed.totals = bit(changed.total() + by);
      const Known known = position.known(island);
      return (revise_stacked_count(changed, known) | known) != known;
    };
    return (is_forced || std::ranges::any_of(model.ends_of(first), helps)) && change(first, by);
  }

  Puzzle puzzle() const {
    CellNumbers numbers = islands_;
    for (int island = 0; island < model.node_count(); ++island)
      numbers.set(model[island].cell, model[island].total());
    return {kind(), Clues{std::move(numbers)}};
  }

 private:
  int count_at(Mark first) const {
    return answer[first] != as_byte(true) ? 0 : answer[first + 1] == as_byte(true) ? 2 : 1;
  }

  void set(Mark first, int count) {
    for (const int island : model.ends_of(first))
      model[island].totals = bit(model[island].total() + count - count_at(first));
    answer[first] = as_byte(count > 0);
    answer[first + 1] = as_byte(count > 1);
  }

  bool is_crossed(Mark first) const {
    return std::ranges::any_of(model.links_of(first).subspan(2), [&](Model::Link link) {
      return count_at(model.marks_of(link.constraint)[1 - link.place]) > 0;
    });
  }

  bool has_another_way(Mark first) const {
    const auto [from, to] = model.ends_of(first);
    std::bitset<Groups::most_nodes> is_reached;
    std::array<int, Groups::most_nodes> queue;
    is_reached[queue[0] = from] = true;
    for (int next = 0, found = 1; next < found && !is_reached[to]; ++next) {
      for (const Mark mark : model.marks_of(queue[next]).first(4)) {
        if (mark == absent || mark == first || count_at(mark) == 0) continue;
        const int other = model.other_end(mark, queue[next]);
        if (!is_reached[other]) is_reached[queue[found++] = other] = true;
      }
    }
    return is_reached[to];
  }

  CellNumbers islands_;
  std::vector<Span> spans_;

 public:
  Model model;
  Answer answer;
};

class BridgesGenerator final : public MarksGenerator {
 public:
  explicit BridgesGenerator(std::optional<Extent> size)
      : MarksGenerator(bridges::kind(), size, {7, 11}) {}

  GradedPuzzle stand_in_at(Band band) const override {
    Random random(Seed{});
    const Network network(Archipelago(size_for(band), random), random);
    return {network.puzzle(), network.answer, {band, 0, {}}};
  }

  std::optional<GradedPuzzle> try_once(const Turn& /*turn*/, Band band,
                                       Random& random) const override {
    const Archipelago map(size_for(band), random);
    if (!map.fills_the_grid()) return std::nullopt;
    Network network(map, random);
    Ladder ladder(network.model, rungs(), network.answer);
    const int marks = network.model.mark_count();
    const auto any_span = [&] { return static_cast<Mark>(random.below(marks / 2) * 2); };
    // Published puzzles have few double bridges.
    const auto any_change = [&] { return random.percent(44) ? 1 : -1; };
    Position& position = ladder.position();
    for (int round = 0; round < 12 + marks / 16; ++round) {
      ladder.restart();
      if (std::optional<Grade> grade = grade_in(band, ladder))
        return GradedPuzzle{network.puzzle(), network.answer, std::move(*grade)};
      // It is too easy.
      for (int changes = position.is_full() ? 1 + marks / 12 : 0; changes > 0; --changes) {
        // Compilers differ in the order of a call's arguments.
        const Mark first = any_span();
        network.change(first, any_change());
      }
      constexpr int patience = 16;
      // Where it is stuck, it changes a span and goes on. That seldom spoils an earlier step.
      for (int tries = 0, idle = 0; !position.is_full() && tries < marks * 8; ++tries) {
        const Mark first = any_span();
        if (position[first] != State::open && position[first + 1] != State::open) continue;
        if (!network.change_where_stuck(position, first, any_change(), ++idle > patience)) continue;
        idle = 0;
        for (const int island : network.model.ends_of(first)) position.touch(island);
        ladder.climb(rungs_up_to(rungs(), band));
      }
    }
    return std::nullopt;
  }

 private:
  BandRange reach_at(Extent /*size*/) const override { return {}; }
};

}  // namespace

std::unique_ptr<Generator> make_generator(std::optional<Extent> size) {
  return std::make_unique<BridgesGenerator>(size);
}

}  // namespace bookgen::marks::bridges
