#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/formats/record.hpp"
#include "engine/puzzle/outlines.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/json_lines.hpp"
#include "tests/support/rounds.hpp"

namespace bookgen {
namespace {

using nlohmann::json;
using Room = std::pair<int, int>;

std::vector<json> mazes(const std::string& flags) {
  return json_lines(generated_text("--kind maze " + flags));
}

std::map<Room, std::set<Room>> exits_in(const json& record) {
  std::map<Room, std::set<Room>> exits;
  for (const json& passage : record.at("passages")) {
    exits[passage[0].get<Room>()].insert(passage[1].get<Room>());
    exits[passage[1].get<Room>()].insert(passage[0].get<Room>());
  }
  return exits;
}

// It goes by the record alone, and shares no code with the program.
void expect_one_route(const json& record) {
  const auto exits = exits_in(record);
  ASSERT_EQ(record.at("passages").size() + 1, exits.size());
  const Room start = record.at("start");
  std::map<Room, Room> came_from{{start, start}};
  for (std::vector<Room> open{start}; !open.empty();) {
    const Room room = open.back();
    open.pop_back();
    for (const Room& other : exits.at(room)) {
      if (came_from.emplace(other, room).second) open.push_back(other);
    }
  }
  ASSERT_EQ(came_from.size(), exits.size());
  std::vector<Room> route{record.at("end").get<Room>()};
  while (route.back() != start) route.push_back(came_from.at(route.back()));
  std::ranges::reverse(route);
  EXPECT_EQ(record.at("solution"), json(route));
}

json solved(const json& record) {
  const Outcome outcome = run_bookgen({"solve"}, record.dump());
  return outcome.out.empty() ? json(outcome.err) : json::parse(outcome.out);
}

class MazeOfCells : public testing::TestWithParam<std::string> {};

TEST_P(MazeOfCells, HasOneRouteInEveryShapeAndAtEveryLevel) {
  Words shapes{""};
  for (const NamedOutline& each : all_outlines())
    shapes.push_back(fmt::format(" --shape {}", each.name));
  for (const std::string& shape : shapes) {
    std::set<std::string> levels;
    for (const json& record : mazes(
             fmt::format("--difficulty kids..expert --count 5 --cells {}{}", GetParam(), shape))) {
      expect_one_route(record);
      levels.insert(record.at("difficulty"));
    }
    EXPECT_EQ(levels.size(), 5U) << shape;
  }
}

TEST_P(MazeOfCells, GetsHarderFromLevelToLevelAtOneSize) {
  std::size_t steps_before = 0;
  double highest_before = 0;
  for (const char* level : {"kids", "easy", "medium", "hard", "expert"}) {
    std::size_t steps = 0;
    std::set<double> scores;
    for (const json& record :
         mazes(fmt::format("--size 20 --count 20 --cells {} --difficulty {}", GetParam(), level))) {
      steps += record.at("solution").size();
      scores.insert(record.at("score").get<double>());
    }
    EXPECT_GT(steps, std::exchange(steps_before, steps)) << level;
    EXPECT_GE(*scores.begin(), std::exchange(highest_before, *scores.rbegin())) << level;
  }
}

TEST_P(MazeOfCells, IsSolvedAgainToTheSameLine) {
  for (const json& record : mazes("--difficulty kids..expert --count 5 --cells " + GetParam())) {
    json bare = record;
    for (const char* key : {"solution", "difficulty", "score", "techniques", "id"}) bare.erase(key);
    std::ranges::reverse(bare["passages"].get_ref<json::array_t&>());
    json again = solved(bare);
    again.erase("solutions");
    EXPECT_EQ(again, record);
  }
}

INSTANTIATE_TEST_SUITE_P(Tilings, MazeOfCells, testing::Values("square", "hexagon", "circle"),
                         [](const auto& each) { return each.param; });

TEST(MazeRoute, DoesNotHugTheOuterWallOrRunStraightForLong) {
  for (const json& record :
       mazes(with_sampled_count("--size 20 --difficulty medium..expert --count 90"))) {
    const std::vector<Room> route = record.at("solution");
    const auto at_wall = [](Room room) { return room.first % 19 == 0 || room.second % 19 == 0; };
    EXPECT_LE(std::ranges::count_if(route, at_wall) * 4, std::ssize(route));
    for (std::size_t i = 18; i < route.size(); ++i)
      EXPECT_LT(std::abs(route[i].first - route[i - 18].first), 18) << record;
  }
}

TEST(MazeRoute, GoesRoundTheMiddleBeforeItGetsThere) {
  for (const json& record : mazes("--cells circle --difficulty hard --count 30")) {
    const std::vector<Room> route = record.at("solution");
    EXPECT_GT(route.at(route[0].first).first, 3) << record.at("solution");
  }
}

TEST(MazeRecords, ALoopOrAPartThatIsCutOffIsNoMaze) {
  const json sound = mazes("--size 6 --difficulty easy").at(0);
  const auto exits = exits_in(sound);
  json looped = sound;
  looped.erase("solution");
  json cut = looped;
  json leaping = looped;
  const auto walled = std::ranges::find_if(exits, [](const auto& each) {
    return each.first.second < 5 &&
           !each.second.contains({each.first.first, each.first.second + 1});
  });
  looped["passages"].push_back(
      {walled->first, Room{walled->first.first, walled->first.second + 1}});
  EXPECT_THAT(solved(looped).dump(), testing::HasSubstr("two ways"));
  const json& route = sound.at("solution");
  std::erase_if(cut["passages"].get_ref<json::array_t&>(), [&](const json& passage) {
    return std::set{passage[0], passage[1]} == std::set{route[2], route[3]};
  });
  EXPECT_FALSE(solved(cut).contains("solution"));
  EXPECT_THAT(solved(cut).dump(), testing::HasSubstr("no solution"));
  leaping["passages"][0] = {{0, 0}, {3, 3}};
  EXPECT_THAT(solved(leaping).dump(), testing::HasSubstr("not next to each other"));
}

TEST(MazeRecords, AMirroredCopyIsARepeat) {
  const std::vector<json> two = mazes("--size 8x6 --count 2");
  json mirrored = two[0];
  mirrored.erase("solution");
  for (json& passage : mirrored["passages"]) {
    for (json& room : passage) room[1] = 7 - room[1].get<int>();
  }
  for (const char* key : {"start", "end"}) mirrored[key][1] = 7 - mirrored[key][1].get<int>();
  const auto print = [](const json& record, Likeness likeness) {
    return fingerprint(parse_record(record.dump()).puzzle, likeness);
  };
  EXPECT_EQ(print(mirrored, Likeness::symmetric), print(two[0], Likeness::symmetric));
  EXPECT_NE(print(mirrored, Likeness::exact), print(two[0], Likeness::exact));
  EXPECT_NE(print(two[1], Likeness::symmetric), print(two[0], Likeness::symmetric));
}

TEST(MazeLimits, WhatCannotBeMadeIsRefusedWithAWayOut) {
  const auto generate = [](Words flags) {
    flags.insert(flags.begin(), {"generate", "--seed=1", "--kind=maze"});
    return run_bookgen(flags).err;
  };
  EXPECT_THAT(generate({"--size=4", "--difficulty=hard"}), testing::HasSubstr("use a larger size"));
  EXPECT_THAT(generate({"--size=60", "--difficulty=kids"}),
              testing::HasSubstr("use a smaller size"));
  EXPECT_THAT(generate({"--size=6", "--shape=star"}), testing::HasSubstr("would do"));
  EXPECT_THAT(generate({"--size=8x12", "--cells=circle"}),
              testing::HasSubstr("as high as it is wide"));
}

}  // namespace
}  // namespace bookgen
