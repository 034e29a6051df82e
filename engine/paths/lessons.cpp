#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/paths/generator.hpp"
#include "engine/paths/kind.hpp"
#include "engine/paths/survey.hpp"
#include "engine/text/bearings.hpp"
#include "engine/text/voice.hpp"

namespace bookgen::paths {
namespace {

std::string place_name(const Phrases& say, const Lattice& lattice, Node cell) {
  if (lattice.tiling() != Tiling::circle) return cell_name(say, lattice.name_of(cell));
  const GridPoint off = lattice.centre_of(cell) - lattice.far_corner() * 0.5;
  const auto hour = std::lround(std::atan2(off.x, -off.y) * 6 / std::numbers::pi);
  return say("maze.in_ring", {{"ring", lattice.size().cols / 2 + 1 - lattice.name_of(cell).row},
                              {"hour", static_cast<int>((hour + 11) % 12 + 1)}});
}

// Of a cell on the route before the last.
Phrases::Arguments facts_at(const Maze& maze, const Survey& survey, std::size_t step,
                            const Phrases& say) {
  const Lattice& lattice = *maze.lattice;
  const GridPoint centre = lattice.centre_of(survey.route[step]);
  return {{"cell", place_name(say, lattice, survey.route[step])},
          {"way", direction_name(say, lattice.centre_of(survey.route[step + 1]) - centre)},
          {"part", part_name(say, centre, lattice.far_corner())}};
}

// The forks where a mistake costs the most, in the order that they are met.
std::vector<std::size_t> worst_forks(const Survey& survey, std::size_t most) {
  std::vector<WrongTurn> turns = survey.wrong_turns;
  std::ranges::stable_sort(turns, std::greater(), &WrongTurn::depth);
  std::vector<std::size_t> steps;
  for (const WrongTurn& turn : turns) {
    if (steps.size() < most && turn.step + 1 < survey.route.size() &&
        std::ranges::count(steps, turn.step) == 0)
      steps.push_back(turn.step);
  }
  std::ranges::sort(steps);
  return steps;
}

}  // namespace

std::vector<std::string> MazeKind::rules(const Subject& subject, const Voice& voice,
                                         Wording wording, const Puzzle* /*example*/) const {
  const auto leads_inwards = [](const GradedPuzzle* each) {
    const auto& maze = each->puzzle.as<Maze>();
    return maze.lattice->tiling() == Tiling::circle && maze.end == 0;
  };
  const auto round = std::ranges::count_if(subject.puzzles, leads_inwards);
  std::vector rules{
      voice.phrases(round == std::ssize(subject.puzzles) ? "maze.rule_round" : "maze.rule")};
  if (round > 0 && round < std::ssize(subject.puzzles))
    rules.push_back(voice.phrases("maze.rule_some_round"));
  if (wording == Wording::full) rules.push_back(voice.phrases("maze.rule_one_way"));
  return rules;
}

GradedPuzzle MazeKind::example(const Subject& subject, const Voice& /*voice*/,
                               Example /*size*/) const {
  const Tiling tiling = subject.puzzles.front()->puzzle.as<Maze>().lattice->tiling();
  const std::unique_ptr<Generator> generator = make_generator(*this, {Extent{7, 7}, tiling});
  Random random(Seed{} / "example");
  for (int attempt = 0; attempt < 1000; ++attempt) {
    if (const auto made = generator->try_once({}, Band::medium, random)) return *made;
  }
  throw std::logic_error("no example can be made for maze");
}

Coaching MazeKind::coaching(const Subject& /*subject*/, const Voice& voice) const {
  const Phrases& say = voice.phrases;
  return {say("maze.lead"), {say("maze.tip"), say("maze.tip_too")}, {say("maze.mistake")}};
}

Hint MazeKind::hint(const Record& record, const Voice& voice) const {
  const auto& maze = record.graded.puzzle.as<Maze>();
  const Survey survey(maze);
  const Phrases& say = voice.phrases;
  const Phrases::Arguments halfway = facts_at(maze, survey, (survey.route.size() - 1) / 2, say);
  const std::vector<std::size_t> forks = worst_forks(survey, 1);
  return {say("maze.hint.where", halfway),
          forks.empty() ? "" : say("maze.step", facts_at(maze, survey, forks[0], say)),
          say("maze.hint.answer", halfway)};
}

std::vector<StepPicture> MazeKind::steps(const Record& record, const Voice& voice) const {
  const auto& maze = record.graded.puzzle.as<Maze>();
  const Survey survey(maze);
  Answer so_far(maze.open.size());
  std::vector<StepPicture> pictures;
  for (const std::size_t fork : worst_forks(survey, survey.route.size() < 40 ? 3 : 7)) {
    for (const Node cell : std::span(survey.route).first(fork + 2)) so_far[cell] = 1;
    pictures.push_back(
        {voice.phrases("maze.step", facts_at(maze, survey, fork, voice.phrases)), so_far});
  }
  pictures.push_back({voice.phrases("maze.last_step"), record.graded.answer});
  return pictures;
}

std::string MazeKind::play_rules(const Record& record, const Voice& /*voice*/) const {
  const auto& maze = record.graded.puzzle.as<Maze>();
  std::vector<double> centres;
  std::vector<Node> passages;
  for (Node cell = 0; cell < maze.lattice->count(); ++cell) {
    centres.insert(centres.end(),
                   {maze.lattice->centre_of(cell).x, maze.lattice->centre_of(cell).y});
    maze.for_each_exit(cell, [&](Node other) {
      if (other > cell) passages.insert(passages.end(), {cell, other});
    });
  }
  return fmt::format(
      R"("input":"drag","walk":{{"centres":[{:.4g}],"passages":[{}],"from":{},"to":{}}})",
      fmt::join(centres, ","), fmt::join(passages, ","), maze.start, maze.end);
}

std::string MazeKind::play_help(const Record& record, const Voice& /*voice*/,
                                bool with_hints) const {
  const auto& maze = record.graded.puzzle.as<Maze>();
  return fmt::format(
      R"("hints":[{}])",
      fmt::join(maze.route_in(with_hints ? AnswerView(record.graded.answer) : AnswerView()), ","));
}

}  // namespace bookgen::paths
