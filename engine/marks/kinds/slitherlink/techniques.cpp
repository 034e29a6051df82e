#include <algorithm>

#include "engine/marks/kinds/slitherlink/corners.hpp"
#include "engine/marks/kinds/slitherlink/slitherlink.hpp"
#include "engine/marks/solve/graph.hpp"

namespace bookgen::marks::slitherlink {
namespace {

constexpr std::array<Cell, 4> beyond_side{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

// Whether every number has its lines, if these are all that there are.
template <class Test>
bool keeps_every_number(const Model& model, Test has_line) {
  for (int number = model.node_count(); number < model.constraint_count(); ++number) {
    const auto lines = std::ranges::count_if(model.marks_of(number), has_line);
    if (!has_bit(model[number].totals, static_cast<int>(lines))) return false;
  }
  return true;
}

void early_loop(Ladder& ladder, int since) {
  Position& position = ladder.position();
  const auto is_line = [&](Mark mark) { return position[mark] == State::yes; };
  any_path_since(position, since, [&](const Path& path, int dot) {
    const Mark closing = path.closing_mark(position);
    if (closing == absent && !path.is_closed) return false;
    const bool is_whole_loop = std::ranges::count_if(position.trail(), is_line) == path.length &&
                               keeps_every_number(ladder.model(), [&](Mark mark) {
                                 return is_line(mark) || mark == closing;
                               });
    if (path.is_closed && is_whole_loop) {
      for (int mark = 0; mark < ladder.model().mark_count(); ++mark) {
        if (position[static_cast<Mark>(mark)] == State::open)
          position.set(static_cast<Mark>(mark), State::no);
      }
      ladder.cite(dot);
    } else if (path.is_closed) {
      position.break_at(dot);
    } else if (!is_whole_loop) {
      position.set(closing, State::no);
      for (const int end : path.ends) ladder.cite(end);
    }
    return path.is_closed || !is_whole_loop;
  });
}

// Two 3s with this side between them have lines on both their far sides, and nothing leads on from
// the ends of the side between. That side is a line too, unless the loop just goes round the pair.
void threes_side_by_side(Ladder& ladder, int number, int other, int side) {
  const Model& model = ladder.model();
  Position& position = ladder.position();
  const Mark between = model.marks_of(number)[side];
  const auto is_round_pair = [&](Mark mark) {
    return mark != between && (std::ranges::count(model.marks_of(number), mark) > 0 ||
                               std::ranges::count(model.marks_of(other), mark) > 0);
  };
  position.learn(number, {bit(side ^ 2), 0});
  position.learn(other, {bit(side), 0});
  if (position[between] != State::yes && !keeps_every_number(model, is_round_pair))
    position.require(between, State::yes, number);
  for (const int dot : model.ends_of(between)) {
    const std::span<const Mark> lines = model.marks_of(dot);
    position.require(lines[(std::ranges::find(lines, between) - lines.begin()) ^ 2], State::no,
                     dot);
  }
}

void threes(Ladder& ladder, int number) {
  const Model& model = ladder.model();
  Position& position = ladder.position();
  if (model[number].totals != bit(3)) return;
  const int before = position.made();
  for (int way = 0; way < 8; ++way) {
    const int side = way / 2;
    const int next = (side + 1) % 4;
    const bool is_diagonal = way % 2 == 1;
    const Cell cell =
        model[number].cell + beyond_side[side] + (is_diagonal ? beyond_side[next] : Cell{});
    const int other = model.node_count() + model.grid().index(cell);
    if (!model.grid().holds(cell) || model[other].totals != bit(3)) continue;
    if (is_diagonal) {
      position.learn(number, {bit(side ^ 2) | bit(next ^ 2), 0});
      position.learn(other, {bit(side) | bit(next), 0});
    } else {
      threes_side_by_side(ladder, number, other, side);
    }
    if (position.made() == before && !position.is_broken()) continue;
    ladder.cite(number);
    return ladder.cite(other);
  }
}

// Cells that lines and crosses join into patches, and on which side of the loop each is compared
// with the rest of its patch. The last cell stands for all that is outside the grid.
class Patches {
 public:
  explicit Patches(const Position& position)
      : position_(position), model_(position.model()), outside_(model_.grid().cell_count()) {
    std::fill_n(labels_.begin(), outside_ + 1, -1);
    labels_[outside_] = 0;
    for (int cell = 0; cell < outside_; ++cell) {
      for (int side = 0; side < 4; ++side) {
        if (beyond(cell, side) == outside_) spread_over(cell, side, true);
      }
    }
    drain();
    for (int cell = 0; cell < outside_; ++cell) {
      if (labels_[cell] >= 0) continue;
      labels_[stack_[waiting_++] = cell] = 2 * (cell + 1);
      drain();
    }
  }

  int beyond(int cell, int side) const {
    const Cell other = model_[model_.node_count() + cell].cell + beyond_side[side];
    return model_.grid().holds(other) ? model_.grid().index(other) : outside_;
  }
  bool are_related(int a, int b) const { return labels_[a] / 2 == labels_[b] / 2; }
  bool differ(int a, int b) const { return labels_[a] != labels_[b]; }

 private:
  // Outwards from the cell, or else inwards to it.
  void spread_over(int cell, int side, bool is_inwards) {
    const Known known = position_.known(model_.node_count() + cell);
    const int from = is_inwards ? outside_ : cell;
    const int to = is_inwards ? cell : beyond(cell, side);
    if (has_bit(known.settled(), side) && labels_[to] < 0)
      labels_[stack_[waiting_++] = to] = labels_[from] ^ (has_bit(known.yes, side) ? 1 : 0);
  }
  void drain() {
    while (waiting_ > 0) {
      const int cell = stack_[--waiting_];
      for (int side = 0; side < 4; ++side) spread_over(cell, side, false);
    }
  }

  static constexpr int most_cells = sides.most * sides.most + 1;
  const Position& position_;
  const Model& model_;
  int outside_;
  // Twice the patch, and one more on its other side.
  std::array<int, most_cells> labels_;
  std::array<int, most_cells> stack_;
  int waiting_ = 0;
};

void inside_outside(Ladder& ladder, int /*since*/) {
  const Model& model = ladder.model();
  Position& position = ladder.position();
  const Patches patches(position);
  for (int cell = 0; cell < model.grid().cell_count(); ++cell) {
    const int number = model.node_count() + cell;
    const Mask open = position.open_in(number);
    if (open == 0) continue;
    Fillings fillings = model[number].totals == any_count ? 0xFFFF : fillings_of(position, number);
    const auto keep = [&](int set, bool wanted) {
      fillings &= static_cast<Fillings>(wanted ? set : ~set);
    };
    for_each_bit(open, [&](int side) {
      const int other = patches.beyond(cell, side);
      if (patches.are_related(cell, other)) keep(with_side[side], patches.differ(cell, other));
      for_each_bit(open & low_bits(side), [&](int earlier) {
        const int third = patches.beyond(cell, earlier);
        if (patches.are_related(other, third))
          keep(with_side[side] ^ with_side[earlier], patches.differ(other, third));
      });
    });
    if ((common_to(fillings).settled() & open) == 0) continue;
    ladder.cite(number);
    return position.learn(number, common_to(fillings));
  }
}

}  // namespace

Rungs rungs() {
  constexpr Mask all_places = at({Place::dot, Place::number});
  static constexpr auto all = std::to_array<Rung>({
      {"counts", Band::kids, 0.3, keep_count, all_places},
      {"early_loop", Band::kids, 0.8, early_loop},
      {"threes", Band::easy, 0.8, threes, at({Place::number})},
      {"corner_of_three", Band::easy, 1.2, corner_of_three, all_places},
      {"corner", Band::medium, 3, corner, all_places},
      {"diagonal", Band::medium, 4.5, diagonal, all_places},
      {"long_diagonal", Band::hard, 7, long_diagonal, all_places},
      {"inside_outside", Band::hard, 9, inside_outside},
      {"look_ahead", Band::expert, 16, nullptr, 0, {2, trial_rounds}},
      {"long_look_ahead", Band::expert, 40, nullptr, 0, {7, endless_trial}},
  });
  return all;
}

}  // namespace bookgen::marks::slitherlink
