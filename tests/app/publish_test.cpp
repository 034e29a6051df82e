#include <future>
#include <set>

#include "engine/formats/record.hpp"
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

class Publishing : public ProjectTest {
 public:
  static std::string series(int count, const std::string& archive = "shelf") {
    return "seed: 5\narchive: " + archive +
           "\nsections: [{kind: calcudoku, size: 3, difficulty: kids, per_page: 12, count: " +
           std::to_string(count) + "}]\n";
  }
  Outcome publish(const std::string& spec, int issue) const {
    return build(spec, {"--publish", "--issue", std::to_string(issue)});
  }
  std::string record() const { return read_file(out("book.puzzles.jsonl")); }
  std::string history() const { return run_bookgen({"history", folder / "book.yaml"}).out; }

  // Up to rotation and reflection.
  std::size_t different_puzzles_on_shelf() const {
    std::set<Fingerprint> prints;
    for (const auto& file : files_in(folder / "shelf")) {
      if (!file.first.starts_with("issue-")) continue;
      for (const std::string& line : lines_of(file.second))
        prints.insert(fingerprint(parse_record(line).puzzle, Likeness::symmetric));
    }
    return prints.size();
  }
};

TEST_F(Publishing, FourIssuesOfFortyShareNoneAndRebuildUnchanged) {
  std::map<int, std::map<std::string, std::string>> outputs;
  for (int issue = 1; issue <= 4; ++issue) {
    ASSERT_TRUE(succeeded(publish(series(40), issue)));
    outputs[issue] = files_in(out());
  }
  EXPECT_EQ(different_puzzles_on_shelf(), 160U);
  const std::string before = history();
  for (int issue = 1; issue <= 4; ++issue) {
    ASSERT_TRUE(succeeded(publish(series(40), issue)));
    EXPECT_TRUE(files_in(out()) == outputs[issue]) << issue;
  }
  EXPECT_EQ(history(), before);
}

TEST_F(Publishing, AnIssueRebuildsFromItsRecordRatherThanItsSeed) {
  const std::string unseeded = "archive: shelf\nsections: [{kind: sudoku, size: 6, count: 2}]";
  ASSERT_TRUE(succeeded(publish(unseeded, 1)));
  const std::string published = record();
  ASSERT_TRUE(succeeded(build("theme: modern\n" + unseeded, {"--issue", "01"})));
  EXPECT_EQ(record(), published);
}

TEST_F(Publishing, ChangedSettingsAreRefusedUnlessReplacing) {
  ASSERT_TRUE(succeeded(publish(series(4), 1)));
  const auto shelf = files_in(folder / "shelf");
  EXPECT_TRUE(refused(publish(series(5), 1), "issue 1 is published with 4 of"));
  EXPECT_TRUE(refused(check(series(5) + "issue: 1"), "issue 1 is published with 4 of"));
  EXPECT_TRUE(
      refused(build(series(4), {"--issue=1", "--seed=6", "--publish"}), "published with seed 5"));
  ASSERT_TRUE(succeeded(build(series(5), {"--issue=1", "--replace"})));
  EXPECT_EQ(read_file(folder / "shelf/issue-1.puzzles.jsonl"), shelf.at("issue-1.puzzles.jsonl"));

  ASSERT_TRUE(succeeded(build(series(5), {"--issue=1", "--replace", "--publish"})));
  EXPECT_EQ(lines_of(read_file(folder / "shelf/issue-1.puzzles.jsonl")).size(), 5U);
  EXPECT_EQ(files_in(folder / "shelf/replaced").begin()->second, shelf.at("issue-1.puzzles.jsonl"));
}

TEST_F(Publishing, EachReplacementHasNewPuzzlesAndIsWhatItsDraftShowed) {
  ASSERT_TRUE(succeeded(publish(series(4), 1)));
  std::set<std::string> versions{record()};
  for (int i = 0; i < 2; ++i) {
    ASSERT_TRUE(succeeded(build(series(4), {"--issue=1", "--replace"})));
    const std::string draft = record();
    ASSERT_TRUE(succeeded(build(series(4), {"--issue=1", "--replace", "--publish"})));
    EXPECT_EQ(record(), draft);
    EXPECT_TRUE(versions.insert(draft).second);
  }
}

TEST_F(Publishing, LookBackLetsOlderPuzzlesReturn) {
  const auto scarce = [](const std::string& archive, int count) {
    return "seed: 5\narchive: " + archive +
           "\nsections: [{kind: calcudoku, size: 3, max_cage: 2, operations: add, count: " +
           std::to_string(count) + "}]";
  };
  const std::string too_many = build(scarce("shelf", 2000)).err;
  const int all = std::stoi(too_many.substr(too_many.find("found only ") + 11));
  // Two issues fit in what there is, and three do not.
  const int count = all / 3 + 1;
  ASSERT_TRUE(succeeded(publish(scarce("shelf", count), 1)));
  ASSERT_TRUE(succeeded(publish(scarce("shelf", count), 2)));
  EXPECT_TRUE(refused(publish(scarce("shelf", count), 3), "look_back"));

  ASSERT_TRUE(succeeded(publish(scarce("{folder: shelf, look_back: 1}", count), 3)));
  std::filesystem::remove(folder / "shelf/issue-1.puzzles.jsonl");
  EXPECT_EQ(different_puzzles_on_shelf(), 2U * count);
}

TEST_F(Publishing, AFailedBuildPublishesNothing) {
  folder.write("out/book.pdf/in-the-way", "");
  EXPECT_TRUE(refused(publish(series(2), 1), "a folder has that name"));
  EXPECT_FALSE(std::filesystem::exists(folder / "shelf"));
}

TEST_F(Publishing, NeedsASoundArchive) {
  EXPECT_TRUE(refused(publish("archive: false\nsections: [{kind: sudoku}]", 1),
                      "--publish needs an archive"));
  folder.write("shelf/issue-1.puzzles.jsonl", "{");
  EXPECT_TRUE(refused(publish(series(2), 2), "is damaged"));
  EXPECT_TRUE(refused(check(series(2)), "is damaged"));
}

TEST_F(Publishing, TwoProcessesAtOnceShareNoPuzzle) {
  const std::string spec = folder.write("book.yaml", series(80));
  const auto process = [&](const std::string& issue) {
    return shell_output(shell_word(BOOKGEN_PROGRAM) + " " + shell_word(spec) +
                        " --publish --issue " + issue + " --out " +
                        shell_word(out(issue).string()) + " 2>&1");
  };
  auto first = std::async(std::launch::async, process, "1");
  EXPECT_THAT(process("2"), testing::HasSubstr("published as"));
  EXPECT_THAT(first.get(), testing::HasSubstr("published as"));
  EXPECT_EQ(different_puzzles_on_shelf(), 160U);
  EXPECT_EQ(lines_of(history()).size(), 2U);
}

}  // namespace
}  // namespace bookgen
