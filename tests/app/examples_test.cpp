#include "engine/text/words.hpp"
#include "tests/support/program.hpp"
#include "tests/support/today.hpp"

namespace bookgen {
namespace {

TEST(ExampleSpecs, PassTheCheckWithoutAWarningBeforeAndAfterTheirDates) {
  const TempFolder folder;
  folder.copy_in(BOOKGEN_SOURCE_DIR "/books");
  int specs = 0;
  for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
    if (file.path().extension() != ".yaml") continue;
    const bool is_daily = occurrences(read_file(file), "template: daily") > 0;
    for (const std::string& date :
         is_daily ? Words{"2026-12-01", "2027-01-07", "2035-06-01"} : Words{"2035-06-01"}) {
      set_today(date);
      const Outcome outcome = run_bookgen({"check", file.path().string()});
      EXPECT_TRUE(succeeded(outcome)) << file.path();
      EXPECT_EQ(occurrences(outcome.err, "warning"), 0) << outcome;
    }
    ++specs;
  }
  EXPECT_GE(specs, 6);
}

class ExampleBook : public ProjectTest, public testing::WithParamInterface<std::string> {};

TEST_P(ExampleBook, BuildsWithoutAWarning) {
  folder.copy_in(BOOKGEN_SOURCE_DIR "/books");
  const Outcome outcome = run_bookgen({folder / (GetParam() + ".yaml"), "--out", out()});
  ASSERT_TRUE(succeeded(outcome));
  EXPECT_EQ(occurrences(outcome.err, "warning"), 0) << outcome;
  EXPECT_THAT(outcome.err,
              testing::ContainsRegex("pages [0-9]+ to [0-9]+: Answers, cells [0-9.]+"));
}

INSTANTIATE_TEST_SUITE_P(Products, ExampleBook,
                         testing::Values("children", "large-print", "variety", "printable",
                                         "word-search", "activity", "magazine", "puzzle-a-day"),
                         [](const auto& each) { return replace_all(each.param, "-", "_"); });

class StarterSpec : public ProjectTest, public testing::WithParamInterface<const char*> {};

TEST_P(StarterSpec, BuildsAsItIs) {
  const Outcome starter = run_bookgen({"new", GetParam()});
  ASSERT_TRUE(succeeded(starter));
  const Outcome outcome = build(starter.out);
  ASSERT_TRUE(succeeded(outcome));
  EXPECT_EQ(occurrences(outcome.err, "warning"), 0) << outcome;
  EXPECT_THAT(files_in(out()), testing::Contains(testing::Key(testing::EndsWith(".pdf"))));
}

TEST_P(StarterSpec, HasAFreshSeedEachTime) {
  const Words one = lines_of(run_bookgen({"new", GetParam()}).out);
  const Words other = lines_of(run_bookgen({"new", GetParam()}).out);
  ASSERT_EQ(one.size(), other.size());
  int changed = 0;
  for (std::size_t i = 1; i < one.size(); ++i) {
    if (one[i] == other[i]) continue;
    ++changed;
    EXPECT_THAT(one[i], testing::MatchesRegex("seed: [0-9]+  +# .*"));
    EXPECT_EQ(one[i].find('#'), one[i - 1].find('#'));
  }
  EXPECT_EQ(changed, 1);
}

INSTANTIATE_TEST_SUITE_P(EachTemplate, StarterSpec, testing::Values("book", "daily", "worksheet"),
                         [](const auto& each) { return std::string(each.param); });

}  // namespace
}  // namespace bookgen
