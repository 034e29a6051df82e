// Looks never choose puzzles.
#include <algorithm>

#include "tests/support/desk.hpp"

namespace bookgen {
namespace {

class Refitting : public Desk {
 public:
  using Lines = std::vector<nlohmann::json>;

  static int largest_target_of(const nlohmann::json& puzzle) {
    int largest = 0;
    for (const nlohmann::json& cage : puzzle.at("cages"))
      largest = std::max(largest, cage.at("target").get<int>());
    return largest;
  }

  // Returns the places of those that were replaced.
  static std::vector<std::size_t> expect_only_misfits_replaced(const Lines& roomy,
                                                               const Lines& tight, int cap) {
    std::vector<std::size_t> replaced;
    for (std::size_t i = 0; i < roomy.size(); ++i) {
      EXPECT_LE(largest_target_of(tight.at(i)), cap) << i;
      EXPECT_EQ(tight[i].at("difficulty"), roomy[i].at("difficulty"));
      EXPECT_EQ(tight[i].at("id") == roomy[i].at("id"), largest_target_of(roomy[i]) <= cap) << i;
      if (tight[i].at("id") != roomy[i].at("id")) replaced.push_back(i);
    }
    EXPECT_GT(replaced.size(), 0U);
    EXPECT_LT(replaced.size(), roomy.size());
    return replaced;
  }

  Lines book(const std::string& page, int per_page) {
    last = build(
        "seed: 1\narchive: false\npage: {size: " + page +
        "}\nsections: [{kind: calcudoku, size: 9, difficulty: kids..easy, count: 40, per_page: " +
        std::to_string(per_page) + "}]");
    EXPECT_TRUE(succeeded(last));
    return read_record(out("book.puzzles.jsonl"));
  }

  // "puzzles 3, 5 to 7" as 2, 4, 5, 6.
  std::vector<std::size_t> places_in_summary() const {
    const std::string lead = "of this size: puzzles ";
    const std::size_t at = last.err.find(lead) + lead.size();
    const std::string list = last.err.substr(at, last.err.find('\n', at) - at);
    std::vector<std::size_t> places;
    for (const std::string_view part : split(list, ',')) {
      const std::string run(part);
      for (int number = std::stoi(run); number <= std::stoi(run.substr(run.rfind(' ') + 1));
           ++number)
        places.push_back(number - 1);
    }
    return places;
  }

  Outcome last;
};

TEST_F(Refitting, ABookReplacesJustThePuzzlesThatDoNotFitAndSaysWhich) {
  const Lines roomy = book("a4", 1);
  EXPECT_EQ(occurrences(last.err, "replaced"), 0);
  const Lines middling = book("5x7.5in", 2);
  EXPECT_EQ(expect_only_misfits_replaced(roomy, middling, 999), places_in_summary());
  const Lines tight = book("6x9in", 4);
  EXPECT_EQ(expect_only_misfits_replaced(roomy, tight, 99), places_in_summary());
  expect_only_misfits_replaced(middling, tight, 99);
}

TEST_F(Refitting, OtherLooksLeaveEveryPuzzleAlone) {
  const std::string puzzles =
      "seed: 1\nsections: [{title: A, kind: calcudoku, size: 7, count: 6}]\n";
  ASSERT_TRUE(succeeded(build(puzzles)));
  const Words ids = ids_in(out("book.puzzles.jsonl"));
  for (const char* looks : {"theme: playful", "page: {size: a5}\nhints: true\nprinter: kdp",
                            "language: de", "play_url: https://example.org/"}) {
    ASSERT_TRUE(succeeded(build(puzzles + looks)));
    EXPECT_EQ(ids_in(out("book.puzzles.jsonl")), ids) << looks;
  }
}

TEST_F(Refitting, SoDoesAWorksheet) {
  const auto sheets = [&](const std::string& page) {
    last =
        build("template: worksheet\nseed: 1\npupils: [Ana, Ben, Cy]\npage: {size: " + page +
              "}\nsections: [{kind: calcudoku, size: 7, difficulty: easy, count: 4, per_page: 4}]");
    EXPECT_TRUE(succeeded(last));
    return read_record(out("book.puzzles.jsonl"));
  };
  const Lines roomy = sheets("a4");
  const Lines tight = sheets("4.6x9in");
  for (const std::size_t i : expect_only_misfits_replaced(roomy, tight, 99)) {
    EXPECT_THAT(last.err, testing::HasSubstr("puzzle " + std::to_string(i % 4 + 1) + " of " +
                                             tight[i].at("pupil").get<std::string>()));
  }
}

TEST_F(Refitting, AndADailyWhoseSolutionsFollow) {
  const auto week = [&](const std::string& width) {
    std::filesystem::remove_all(out());
    last = days(daily("page: {width: " + width + "}",
                      "{title: K, kind: calcudoku, size: 8, difficulty: easy}"),
                "10..24");
    EXPECT_TRUE(succeeded(last));
    Lines lines;
    for (int day = 10; day <= 24; ++day) lines.push_back(puzzle_of(std::to_string(day)));
    return lines;
  };
  const Lines roomy = week("100mm");
  const Lines tight = week("48mm");
  for (const std::size_t i : expect_only_misfits_replaced(roomy, tight, 99)) {
    EXPECT_THAT(last.err, testing::HasSubstr("K of " + tight[i].at("date").get<std::string>()));
    if (i + 1 == tight.size()) continue;
    const std::string next = std::to_string(11 + i);
    ASSERT_TRUE(
        succeeded(run_bookgen({folder / "a.yaml", "--date", "2027-01-" + next, "--out", out()})));
    EXPECT_EQ(solution_on(next), tight[i].at("id"));
  }
}

TEST_F(Refitting, APublishedOrRecordedPuzzleIsRefusedOnAnyNumberOfThreads) {
  const std::string series = "{kind: calcudoku, size: 8, difficulty: easy}";
  ASSERT_TRUE(succeeded(days(daily("page: {width: 200mm}", series), "04..19", {"--publish"})));
  std::string records;
  for (const auto& [name, bytes] : files_in(out()))
    records += name.ends_with(".jsonl") ? bytes : "";
  const std::string file = folder.write("month.jsonl", records);
  const std::string narrow = daily("page: {width: 48mm}", series);
  const Outcome first = days(narrow, "04..19", {"--jobs", "1"});
  EXPECT_TRUE(refused(first, "too narrow"));
  for (const char* jobs : {"2", "4", "8"})
    EXPECT_EQ(build(narrow, {"--from", file, "--jobs", jobs}, "a").err, first.err);
}

}  // namespace
}  // namespace bookgen
