#include "engine/paths/carving.hpp"

#include <algorithm>
#include <cmath>

namespace bookgen::paths {
namespace {

// Of those that are wanted, the most that hang together.
std::vector<Node> largest_piece(const Lattice& lattice, std::vector<std::uint8_t> is_wanted) {
  std::vector<Node> largest;
  for (Node first = 0; first < lattice.count(); ++first) {
    if (std::exchange(is_wanted[first], 0) == 0) continue;
    std::vector<Node> piece{first};
    for (std::size_t i = 0; i < piece.size(); ++i) {
      for (const Node other : lattice.beyond(piece[i])) {
        if (other != outside && std::exchange(is_wanted[other], 0) != 0) piece.push_back(other);
      }
    }
    if (piece.size() > largest.size()) largest = std::move(piece);
  }
  std::ranges::sort(largest);
  return largest;
}

// Those that lie farthest up (-1) or down (1).
std::vector<Node> outermost(const Ground& ground, int down) {
  const auto depth = [&](Node cell) { return ground.lattice->centre_of(cell).y * down; };
  const double farthest = depth(std::ranges::max(ground.cells, {}, depth));
  const double slack = ground.lattice->tiling() == Tiling::circle ? 1e-6 : 0.1;
  std::vector<Node> cells;
  std::ranges::copy_if(ground.cells, std::back_inserter(cells),
                       [&](Node cell) { return depth(cell) > farthest - slack; });
  return cells;
}

double dot(GridPoint a, GridPoint b) {
  return a.x * b.x + a.y * b.y;
}

double length_of(GridPoint step) {
  return std::sqrt(dot(step, step));
}

class Carver {
 public:
  Carver(const Ground& ground, double winding, Random& random)
      : ground_(ground),
        lattice_(*ground.lattice),
        winding_(winding),
        random_(random),
        maze_{ground.lattice, std::vector<std::uint8_t>(ground.is_in.size())},
        is_free_(ground.is_in) {}

  Maze carve() && {
    // The ends lie towards opposite corners.
    const bool starts_left = random_.percent(50);
    maze_.start = near_one_side(ground_.starts, starts_left);
    maze_.end = near_one_side(ground_.ends, !starts_left);
    std::vector<Node> growing = wander();
    is_free_ = ground_.is_in;
    for (std::size_t i = 0; i < growing.size(); ++i) {
      is_free_[growing[i]] = 0;
      if (i > 0)
        maze_.join(growing[i - 1], lattice_.side_towards(growing[i - 1], growing[i]).value_or(0));
    }
    grow_wrong_turns(growing);
    return std::move(maze_);
  }

 private:
  bool leads_inwards() const { return ground_.is_at_wall[maze_.end] == 0; }

  Node near_one_side(const std::vector<Node>& cells, bool left) {
    const int from_side = random_.below((std::ssize(cells) + 2) / 3);
    return cells[left ? from_side : cells.size() - 1 - from_side];
  }

  // Points for the route to pass, the last first. They swing from side to side on the way down, or
  // in a circle round the middle on the way in.
  std::vector<GridPoint> waypoints() {
    const double side = std::sqrt(static_cast<double>(ground_.cells.size()));
    const auto count =
        static_cast<int>(1.4 + winding_ * (2 + std::sqrt(side)) + random_.below(100) / 100.0);
    const GridPoint goal = lattice_.centre_of(maze_.end);
    const double whole = length_of(lattice_.centre_of(maze_.start) - goal);
    std::vector<GridPoint> points{goal};
    for (int i = 1; i <= count; ++i) {
      const double share = i / (count + 1.0);
      GridPoint best;
      double best_merit = -1e9;
      for (int draw = 0; draw < 8; ++draw) {
        const Node cell = random_.pick(ground_.cells);
        const GridPoint point = lattice_.centre_of(cell);
        const double off_course =
            leads_inwards() ? std::abs(length_of(point - goal) - whole * (0.25 + 0.75 * share)) * 2
                            : std::abs(goal.y - point.y - goal.y * share);
        const double merit = 1.3 * length_of(point - points.back()) - off_course * 2.2 -
                             ground_.is_at_wall[cell] * side;
        if (merit > best_merit) std::tie(best, best_merit) = std::pair{point, merit};
      }
      points.push_back(best);
    }
    return points;
  }

  // How many of its last steps went much the same way as this one. The eye runs down a long
  // corridor without effort.
  int straight_run(const std::vector<Node>& route, GridPoint step) const {
    int run = 0;
    for (std::size_t i = route.size() - 1; i > 0 && run < 6; --i, ++run) {
      if (dot(step, lattice_.centre_of(route[i]) - lattice_.centre_of(route[i - 1])) < 0.6) break;
    }
    return run;
  }

  // A step towards the middle, from no farther out than the waypoint, would cut across the maze.
  bool cuts_across(GridPoint here, GridPoint step, GridPoint waypoint) const {
    const GridPoint middle = lattice_.centre_of(maze_.end);
    const double radius = length_of(here + step - middle);
    return radius < length_of(here - middle) - 0.5 && radius < length_of(waypoint - middle) * 0.85;
  }

  // A walk that never crosses itself, leans towards each waypoint in turn, and backs out of dead
  // ends. So it always gets to the end.
  std::vector<Node> wander() {
    std::vector<GridPoint> ahead = waypoints();
    const int patience = static_cast<int>(3 * std::sqrt(static_cast<double>(ground_.cells.size())));
    const double noise = 0.02 + 0.012 * winding_;
    std::vector<Node> route{maze_.start};
    is_free_[maze_.start] = 0;
    for (int steps = 0; route.back() != maze_.end; ++steps) {
      const GridPoint here = lattice_.centre_of(route.back());
      const GridPoint to_go = ahead.back() - here;
      const double far = length_of(to_go);
      if (ahead.size() > 1 && (far < 1.2 || steps > patience)) {
        ahead.pop_back();
        steps = 0;
        continue;
      }
      Node best = outside;
      double best_merit = -1e9;
      for (const Node other : lattice_.beyond(route.back())) {
        if (other == outside || is_free_[other] == 0) continue;
        const GridPoint step = lattice_.centre_of(other) - here;
        double merit = dot(step, to_go) / far + noise * random_.below(100) -
                       1.2 * ground_.is_at_wall[other] - 0.3 * straight_run(route, step);
        if (leads_inwards() && cuts_across(here, step, ahead.back())) merit -= 1.5;
        if (other == maze_.end) merit += ahead.size() == 1 ? 9 : -9;
        if (merit > best_merit) std::tie(best, best_merit) = std::pair{other, merit};
      }
      if (best == outside) {
        route.pop_back();
      } else {
        is_free_[route.emplace_back(best)] = 0;
      }
    }
    return route;
  }

  // Each run starts from a cell at random, and goes on for a while or until it is closed in.
  void grow_wrong_turns(std::vector<Node>& growing) {
    const int longest_run = 2 + static_cast<int>(22 * winding_);
    growing.reserve(ground_.cells.size());
    for (std::size_t left = ground_.cells.size() - growing.size(); left > 0;) {
      const int index = random_.below(std::ssize(growing));
      Node cell = growing[index];
      for (int step = 0; step < longest_run; ++step, --left) {
        std::array<int, Lattice::most_sides + 1> sides{};
        int count = 0;
        for (int side = 0; side < lattice_.sides_of(cell); ++side) {
          const Node other = lattice_.beyond(cell)[side];
          sides[count] = side;
          count += other == outside ? 0 : is_free_[other];
        }
        if (step == 0 && count <= 1) {
          growing[index] = growing.back();
          growing.pop_back();
        }
        if (count == 0) break;
        const int side = sides[random_.below(count)];
        maze_.join(cell, side);
        cell = lattice_.beyond(cell)[side];
        is_free_[growing.emplace_back(cell)] = 0;
      }
    }
  }

  const Ground& ground_;
  const Lattice& lattice_;
  double winding_;
  Random& random_;
  Maze maze_;
  std::vector<std::uint8_t> is_free_;
};

}  // namespace

Ground::Ground(Tiling tiling, Extent size, const Stencil* shape)
    : lattice(std::make_shared<const Lattice>(tiling, size)),
      is_in(lattice->count()),
      is_at_wall(lattice->count()) {
  for (Node cell = 0; cell < lattice->count(); ++cell)
    is_in[cell] =
        shape == nullptr || shape->covers(lattice->centre_of(cell), lattice->far_corner()) ? 1 : 0;
  cells = largest_piece(*lattice, is_in);
  if (cells.empty()) return;
  share_cut_off =
      1 - static_cast<double>(cells.size()) / static_cast<double>(std::ranges::count(is_in, 1));
  std::ranges::fill(is_in, 0);
  for (const Node cell : cells) is_in[cell] = 1;
  for (const Node cell : cells) {
    for (const Node other : std::span(lattice->beyond(cell)).first(lattice->sides_of(cell))) {
      if (other == outside || is_in[other] == 0) is_at_wall[cell] = 1;
    }
  }
  starts = outermost(*this, -1);
  // A round maze leads to its middle.
  ends = tiling == Tiling::circle && shape == nullptr ? std::vector<Node>{0} : outermost(*this, 1);
}

Maze carve(const Ground& ground, double winding, Random& random) {
  return Carver(ground, winding, random).carve();
}

}  // namespace bookgen::paths
