#include "engine/paths/kind.hpp"

#include <algorithm>

#include "engine/paths/generator.hpp"
#include "engine/paths/survey.hpp"

namespace bookgen::paths {
namespace {

Key picture_key(std::string_view name, std::string_view label, std::string_view help,
                std::string_view for_kids) {
  return Key(name, Key::Type::pictures, label, help)
      .among({{"mouse", "Mouse"},
              {"cheese", "Cheese"},
              {"bee", "Bee"},
              {"flower", "Flower"},
              {"rocket", "Rocket"},
              {"planet", "Planet"},
              {"rabbit", "Rabbit"},
              {"carrot", "Carrot"},
              {"boat", "Boat"},
              {"island", "Island"},
              {"dog", "Dog"},
              {"bone", "Bone"},
              {"arrow", "An arrow"}})
      .otherwise("An arrow; for kids, pictures in turn")
      .for_kids(for_kids)
      .only_for_looks();
}

std::uint64_t exact_hash(const Maze& maze) {
  const Lattice& lattice = *maze.lattice;
  std::uint64_t sum = (Seed{} / "maze" / static_cast<unsigned>(lattice.tiling()) /
                       lattice.size().cols / lattice.size().rows / maze.start / maze.end)
                          .value();
  for (std::size_t cell = 0; cell < maze.open.size(); ++cell)
    sum += scramble(cell * 64 + maze.open[cell]);
  return sum;
}

// Of the passages as a tree, whatever their bends. A turned or mirrored copy has the same one in
// any tiling, and so has the maze with its ends exchanged.
std::uint64_t tree_hash(const Maze& maze, const Survey& survey) {
  std::vector<std::uint64_t> below(maze.open.size(), 1);
  std::vector<bool> is_on_route(maze.open.size());
  for (const Node cell : survey.route) is_on_route[cell] = true;
  for (std::size_t i = survey.from_start.size(); i-- > 1;) {
    const Node cell = survey.from_start[i];
    if (!is_on_route[cell]) below[survey.leads_to[cell]] += scramble(below[cell]);
  }
  Seed forwards;
  Seed backwards;
  for (std::size_t i = 0; i < survey.route.size(); ++i) {
    forwards = forwards / below[survey.route[i]];
    backwards = backwards / below[survey.route[survey.route.size() - 1 - i]];
  }
  return std::min(forwards.value(), backwards.value());
}

}  // namespace

std::span<const std::string_view> MazeKind::names() const {
  static constexpr std::array<std::string_view, 1> names{"maze"};
  return names;
}

std::span<const Key> MazeKind::keys() const {
  static const std::array all{
      size_key("4 to 100, or columns x rows"),
      Key("cells", Key::Type::choice, "Cells", "A maze of rings leads to its middle.")
          .among({{"square", "Squares"}, {"hexagon", "Hexagons"}, {"circle", "Rings"}})
          .usually("square"),
      shape_key(),
      picture_key("start", "Picture at the start", "Several pictures take turns.",
                  "mouse, bee, rocket, rabbit, boat, dog"),
      picture_key("end", "Picture at the end", "Several pictures take turns.",
                  "cheese, flower, planet, carrot, island, bone")};
  return all;
}

std::unique_ptr<Generator> MazeKind::configure(Knobs& knobs) const {
  return make_generator(*this, read_settings(knobs));
}

Fault MazeKind::fault_in_answer(const Puzzle& puzzle, const Answer& answer) const {
  return fault_in(puzzle.as<Maze>(), answer);
}

Verdict MazeKind::judge(const Puzzle& puzzle) const {
  return Survey(puzzle.as<Maze>()).verdict(puzzle.as<Maze>());
}

Fingerprint MazeKind::fingerprint(const Puzzle& puzzle, Likeness likeness) const {
  const auto& maze = puzzle.as<Maze>();
  if (likeness == Likeness::exact) return Fingerprint{exact_hash(maze)};
  const Survey survey(maze);
  return Fingerprint{survey.solutions == Solutions::one ? tree_hash(maze, survey)
                                                        : exact_hash(maze)};
}

const Kind& kind() {
  static const MazeKind instance;
  return instance;
}

}  // namespace bookgen::paths
