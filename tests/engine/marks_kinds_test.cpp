// What the generators of Star Battle, binary puzzles, nonograms, Slitherlink and bridges make.
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/formats/record.hpp"
#include "engine/kinds/kinds.hpp"
#include "engine/marks/family/narrator.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/json_lines.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/rounds.hpp"

namespace bookgen::marks {
namespace {

using nlohmann::json;
using testing::HasSubstr;

struct MarksOffer {
  std::string kind;
  std::string size;
  BandRange bands;
  std::string keys = {};
};

std::ostream& operator<<(std::ostream& stream, const MarksOffer& offer) {
  return stream << offer.kind << offer.size << (offer.keys.empty() ? "" : "_with_keys");
}

class MarksOnOffer : public testing::TestWithParam<MarksOffer> {};

void expect_steps_to_give_the_answer(const GradedPuzzle& made, const Voice& voice) {
  const Record record{made, {}};
  const Narrator narrator(dynamic_cast<const MarksKind&>(made.family()), record, voice);
  Position position(narrator.model());
  for (const Step& step : narrator.steps()) {
    for (const auto [mark, state] : step.marks) {
      ASSERT_EQ(position[mark], State::open);
      ASSERT_EQ(state, state_in(made.answer, mark));
      position.set(mark, state);
    }
    EXPECT_EQ(narrator.sentence(step).find('{'), std::string::npos);
  }
  EXPECT_EQ(std::ranges::count(position.answer(), as_byte(true)),
            std::ranges::count(made.answer, as_byte(true)));
}

TEST_P(MarksOnOffer, EachBandIsUniqueGradedAlikeAgainAndTruthfullyExplained) {
  const MarksOffer& offer = GetParam();
  const auto generator = spec_from(fmt::format("sections: [{{kind: {}, size: {}{}}}]", offer.kind,
                                               offer.size, offer.keys))
                             .sections.at(0)
                             .recipes.at(0)
                             .generator;
  ASSERT_EQ(generator->offer(), offer.bands);
  const auto look = look_from();
  Random random(Seed{} / offer.kind);
  // The largest grids would take minutes under the sanitizers.
  const int bands = is_sanitized && offer.size.size() > 1 ? 1 : offer.bands.size();
  for (int step = 0; step < bands; ++step) {
    const Band band = offer.bands.lowest + step;
    SCOPED_TRACE(name_of(band));
    std::optional<GradedPuzzle> made;
    for (std::size_t attempt = 0; !made && attempt < 4000; ++attempt)
      made = generator->try_once({.attempt = attempt}, band, random);
    ASSERT_TRUE(made);
    EXPECT_EQ(made->grade.band, band);
    EXPECT_THAT(made->grade.techniques,
                testing::Each(testing::Not(testing::AnyOf("search", "long_look_ahead"))));
    EXPECT_EQ(made->puzzle.grid(), generator->stand_in_at(band).puzzle.grid());
    const PuzzleText read = parse_record(record_line(*made));
    EXPECT_EQ(read.puzzle, made->puzzle);
    EXPECT_EQ(read.answer, made->answer);
    const Verdict verdict = read.puzzle.family().judge(read.puzzle);
    EXPECT_EQ(verdict.answer, made->answer);
    EXPECT_EQ(verdict.grade, made->grade);
    expect_steps_to_give_the_answer(*made, {look->phrases});
  }
}

constexpr BandRange easy_and_up{Band::easy, Band::expert};
INSTANTIATE_TEST_SUITE_P(
    Sizes, MarksOnOffer,
    testing::Values(MarksOffer{"star_battle", "5", {Band::kids, Band::medium}},
                    MarksOffer{"star_battle", "6", {}}, MarksOffer{"queens", "9", easy_and_up},
                    MarksOffer{"star_battle", "10", easy_and_up},
                    MarksOffer{"star_battle", "13", easy_and_up}, MarksOffer{"binary", "6", {}},
                    MarksOffer{"binary", "6", {Band::kids, Band::medium}, ", distinct: false"},
                    MarksOffer{"binary", "8", {}, ", distinct: false"},
                    MarksOffer{"takuzu", "16", easy_and_up}, MarksOffer{"slitherlink", "5", {}},
                    MarksOffer{"slitherlink", "14", easy_and_up, ", symmetry: diagonal"},
                    MarksOffer{"loop", "25", easy_and_up},
                    MarksOffer{"slitherlink", "25x5", easy_and_up, ", symmetry: none"},
                    MarksOffer{"bridges", "7", {}}, MarksOffer{"hashi", "25", easy_and_up},
                    MarksOffer{"bridges", "7x25", easy_and_up},
                    MarksOffer{"nonogram", "5", {Band::kids, Band::kids}},
                    MarksOffer{"nonogram", "10", {Band::kids, Band::medium}},
                    MarksOffer{"nonogram", "15", {Band::easy, Band::hard}},
                    MarksOffer{"nonogram", "40x30", easy_and_up}),
    testing::PrintToStringParamName());

std::vector<json> marks_records(const std::string& flags) {
  return json_lines(generated_text("--kind " + flags));
}

// Turned a quarter clockwise.
json turned_rows(const json& rows) {
  json turned;
  for (std::size_t col = 0; col < rows[0].size(); ++col) {
    for (std::size_t row = 0; row < rows.size(); ++row)
      turned[col][row] = rows[rows.size() - 1 - row][col];
  }
  return turned;
}

json turned_record(json record) {
  record.erase("solution");
  if (record.contains("rows")) std::swap(record["rows"], record["cols"]);
  for (const char* key : {"regions", "givens", "counts", "islands"}) {
    if (record.contains(key)) record[key] = turned_rows(record[key]);
  }
  if (!record.contains("blocks")) return record;
  json& blocks = record["blocks"];
  std::swap(blocks["rows"], blocks["cols"]);
  std::ranges::reverse(blocks["cols"].get_ref<json::array_t&>());
  for (json& line : blocks["rows"]) std::ranges::reverse(line.get_ref<json::array_t&>());
  return record;
}

TEST(MarksRecords, ATurnedPuzzleIsARepeatWithAnotherId) {
  for (const char* flags : {"star_battle --size 7", "binary", "slitherlink --size 6x9",
                            "bridges --size 11x7", "nonogram --size 15x12"}) {
    std::set<Fingerprint> symmetric;
    std::set<std::string> ids;
    for (json record : marks_records(flags + std::string(" --count 3"))) {
      for (int turns = 0; turns < 4; ++turns, record = turned_record(record)) {
        const Puzzle puzzle = parse_record(record.dump()).puzzle;
        symmetric.insert(fingerprint(puzzle, Likeness::symmetric));
        ids.insert(puzzle_id(puzzle));
      }
    }
    EXPECT_EQ(symmetric.size(), 3U) << flags;
    EXPECT_EQ(ids.size(), 12U) << flags;
  }
}

TEST(MarksRecords, WhatIsNoSuchPuzzleIsRefusedWithItsCause) {
  const std::string stars = R"({"kind":"star_battle","size":4,"stars":1,"regions":)";
  for (
      const auto& fault : std::vector<std::pair<std::string, std::string>>{
          {stars + "[[0,0,0,0],[1,1,1,1],[2,2,2,2],[2,2,2,2]]}", "has 3 regions, and needs 4"},
          {stars + "[[0,1,1,0],[1,1,1,1],[2,2,2,2],[3,3,3,3]]}", "not in one piece"},
          {stars + "[[0,0,0,0],[1,1,null,1],[2,2,2,2],[3,3,3,3]]}",
           "row 2, column 3 is in no region"},
          {R"({"kind":"star_battle","size":4,"regions":[[0,0,0,0],[1,1,1,1],[2,2,2,2],[3,3,3,3]]})",
           R"("stars" is missing)"},
          {R"({"kind":"binary","rows":5,"cols":4,"givens":[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]})",
           "even number"},
          {R"({"kind":"slitherlink","rows":3,"cols":3,"counts":[[0,0,0],[0,4,0],[0,0,0]]})",
           "from 0 to 3"},
          {R"({"kind":"slitherlink","rows":3000,"cols":3,"counts":[]})", "from 3 to 25"},
          {R"({"kind":"bridges","rows":3,"cols":3,"islands":[[1,0,0],[0,1,0],[0,0,0]]})",
           "no two islands"},
          {R"({"kind":"nonogram","rows":3,"cols":3,"blocks":{"rows":[[2,1],[],[]],"cols":[[1],[1],[1]]}})",
           "row 1 do not fit"},
          {R"({"kind":"nonogram","rows":3,"cols":3,"blocks":{"rows":[[2],[0],[]],"cols":[[1],[1],[1]]}})",
           "fill 2 cells, and the columns' 3"}})
    EXPECT_THAT(refusal_of([&] { parse_record(fault.first); }), HasSubstr(fault.second));
}

TEST(StarBattle, OneRegionMayTakeMostOfTheGrid) {
  json regions(11, json(11, 10));
  for (int i = 0; i < 10; ++i) regions[i][i * 2 % 11] = i;
  const Puzzle puzzle =
      parse_record(json{{"kind", "queens"}, {"size", 11}, {"regions", regions}}.dump()).puzzle;
  const Verdict verdict = puzzle.family().judge(puzzle);
  ASSERT_EQ(verdict.solutions, Solutions::one);
  EXPECT_EQ(verdict.answer.at(10 * 11 + 9), as_byte(true));
}

TEST(StarBattle, AboveEasyItsRegionsAreVariedAndNoneIsTrivial) {
  for (const json& record :
       marks_records(with_sampled_count("star_battle --size 10 --difficulty medium --count 16"))) {
    std::map<int, std::vector<Cell>> regions;
    for (const Cell cell : rectangle_of_cells({}, 10, 10))
      regions[record["regions"][cell.row][cell.col]].push_back(cell);
    std::set<std::size_t> sizes;
    for (const auto& [number, cells] : regions) {
      sizes.insert(cells.size());
      EXPECT_NE(cells.front().row, cells.back().row);
      EXPECT_LT(std::ranges::count(cells, cells[0].col, &Cell::col), std::ssize(cells));
    }
    EXPECT_GE(*sizes.begin(), 5U);
    EXPECT_GE(*sizes.rbegin(), *sizes.begin() * 2);
  }
}

TEST(Slitherlink, ItsNumbersAreSymmetricAndSparse) {
  std::array<int, 5> counts{};
  for (const json& record : marks_records("slitherlink --size 10 --count 100")) {
    for (const auto [row, col] : rectangle_of_cells({}, 10, 10)) {
      const json& count = record["counts"][row][col];
      ASSERT_EQ(count.is_null(), record["counts"][9 - row][9 - col].is_null());
      ++counts.at(count.is_null() ? 4 : count.get<int>());
    }
  }
  EXPECT_GT(counts[4], 5200);
  EXPECT_LT(counts[0], 600);
  EXPECT_GT(std::min({counts[1], counts[2], counts[3]}), 900);
}

TEST(Bridges, AThirdOfTheCellsAreIslandsAndNoneHasANeighbour) {
  int islands = 0;
  for (const json& record : marks_records("bridges --size 15 --count 40")) {
    const json& numbers = record["islands"];
    for (const auto [row, col] : rectangle_of_cells({}, 15, 15)) {
      if (numbers[row][col] == 0) continue;
      ++islands;
      ASSERT_TRUE((row == 0 || numbers[row - 1][col] == 0) &&
                  (col == 0 || numbers[row][col - 1] == 0));
    }
  }
  EXPECT_NEAR(islands / (40.0 * 225), 0.33, 0.04);
}

TEST(Nonograms, OverThreeHundredPicturesMakeAPuzzleOfTheUsualSizeWithFewChanges) {
  const auto generator =
      spec_from("sections: [{kind: nonogram, size: 15}]").sections.at(0).recipes.at(0).generator;
  const auto look = look_from();
  Random random(Seed{});
  std::set<std::string> names;
  for (int i = 0; i < 9000; ++i) {
    const auto made = generator->try_once({.attempt = 100}, Band::easy + i % 3, random);
    if (!made || !names.insert(made->family().secret(made->puzzle, look->phrases)).second) continue;
    EXPECT_LE(json::parse(record_line(*made)).at("changed"), 3);
  }
  EXPECT_GE(names.size(), 300U);
}

TEST(MarksLessons, NoStepRepeatsWhatAStarterGives) {
  const auto look = look_from();
  for (const char* name : {"star_battle", "binary", "nonogram", "slitherlink", "bridges"}) {
    const PuzzleText read = parse_record(generated_text(std::string("--size 10 --kind ") + name));
    Record record{{read.puzzle, read.answer.value(), read.grade.value()}, {}};
    const auto& kind = dynamic_cast<const MarksKind&>(read.puzzle.family());
    record.posting.starters = kind.starters(record.graded, 3);
    ASSERT_EQ(record.posting.starters.size(), 3U);
    const Answer given = kind.head_start(record);
    EXPECT_GE(std::ranges::count(given, as_byte(true)), 3);
    const Voice voice{look->phrases};
    const Narrator narrator(kind, record, voice);
    for (const Step& step : narrator.steps()) {
      for (const Choice choice : step.marks)
        EXPECT_EQ(state_in(given, choice.mark), State::open) << name;
    }
  }
}

TEST(MarksLessons, ALookAheadSaysWhenIslandsWouldBeCutOff) {
  const Outcome outcome =
      run_bookgen({"explain"}, generated_text("--kind bridges --difficulty expert --count 12"));
  EXPECT_THAT(outcome.out, HasSubstr("But then some islands would be cut off from the rest"));
  EXPECT_THAT(run_bookgen({"explain", "--as", "jsonl"},
                          generated_text("--kind bridges --difficulty expert"))
                  .out,
              testing::ContainsRegex("Try it with and without a (second )?bridge in (row|column)"));
}

// With what it says is forced, and nothing else, the technique that it names must find the clash.
TEST(MarksLessons, ALookAheadTellsAllThatItsClashNeedsAndLittleMore) {
  const auto look = look_from();
  const Voice voice{look->phrases};
  int trials = 0;
  int forced = 0;
  for (const std::string& line :
       lines_of(generated_text("--kind binary --difficulty expert --count 6"))) {
    const PuzzleText read = parse_record(line);
    const Record record{{read.puzzle, read.answer.value(), read.grade.value()}, {}};
    const auto& kind = dynamic_cast<const MarksKind&>(read.puzzle.family());
    const Narrator narrator(kind, record, voice);
    Ladder ladder(narrator.model(), kind.rungs(), {});
    Position& position = ladder.position();
    for (const Step& step : narrator.steps()) {
      if (step.clash_rung >= 0) {
        const int before = position.made();
        position.set(step.marks[0].mark, opposite(step.marks[0].state));
        for (const Choice choice : step.forced) position.set(choice.mark, choice.state);
        kind.rungs()[step.clash_rung].look(ladder, step.places[0]);
        EXPECT_TRUE(position.is_broken());
        position.take_back(before);
        EXPECT_EQ(narrator.why(step).find("would force") != std::string::npos,
                  !step.forced.empty());
        EXPECT_THAT(narrator.where(step), HasSubstr("and see what that does to"));
        ++trials;
        forced += static_cast<int>(step.forced.size());
      }
      for (const Choice choice : step.marks) position.set(choice.mark, choice.state);
    }
  }
  ASSERT_GE(trials, 6);
  EXPECT_LT(forced, trials * 8);
}

TEST(MarksLessons, ARunOfLinesIsToldByItsEnds) {
  const Outcome outcome =
      run_bookgen({"explain"}, generated_text("--kind star_battle --difficulty hard --count 4"));
  EXPECT_THAT(outcome.out, testing::ContainsRegex("Look at (rows|columns) [0-9]+–[0-9]+\\."));
}

TEST(MarksLessons, EachTechniqueHasItsSentenceInEachLanguage) {
  for (const char* language : {"en", "de", "es", "fr", "nl"}) {
    const auto look = look_from(std::string("language: ") + language);
    for (const char* name : {"star_battle", "binary", "nonogram", "slitherlink", "bridges"}) {
      const auto& kind = dynamic_cast<const MarksKind&>(*find_kind(name));
      for (const Rung& rung : kind.rungs())
        EXPECT_TRUE(rung.look == nullptr ||
                    look->phrases.has(fmt::format("{}.why.{}", name, rung.name)))
            << rung.name;
    }
  }
}

}  // namespace
}  // namespace bookgen::marks
