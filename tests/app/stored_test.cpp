// Records and archives as a release wrote them. Their files are never edited or made again.
#include "app/archive/archive.hpp"
#include "engine/text/words.hpp"
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

class Stored : public ProjectTest, public testing::WithParamInterface<const char*> {
 protected:
  void SetUp() override {
    folder.copy_in(std::filesystem::path(BOOKGEN_SOURCE_DIR) / "tests/stored" / GetParam());
  }

  Outcome rebuild(const std::string& name, const Words& options = {}) const {
    return build(read_file(folder / (name + ".yaml")), options, name);
  }
  static std::vector<Record> records_in(const std::filesystem::path& file) {
    std::vector<Record> records;
    for (const std::string& line : lines_of(read_file(file))) {
      const PuzzleText read = parse_record(line);
      records.push_back({{read.puzzle, read.answer.value(), read.grade.value()}, read.posting});
    }
    return records;
  }
  void expect_as_recorded(const std::string& file) const {
    EXPECT_TRUE(records_in(out(file)) == records_in(folder / "records" / file)) << file;
  }
};

TEST_P(Stored, AnArchiveGivesItsPuzzlesBack) {
  for (const char* name : {"book", "sheets", "daily"}) {
    const Outcome outcome = rebuild(name);
    ASSERT_TRUE(succeeded(outcome));
    EXPECT_EQ(occurrences(outcome.err, "warning"), 0) << outcome;
  }
  for (const auto& record : files_in(folder / "records")) expect_as_recorded(record.first);
}

TEST_P(Stored, ADailyGoesOnUnderANewNameAndTitleAndKeepsOthersOut) {
  const std::string daily = read_file(folder / "daily.yaml");
  const std::string other = daily.substr(0, daily.find("sections")) + "sections: [{kind: kakuro}]";
  EXPECT_TRUE(refused(build(other, {}, "other"), "another daily's"));
  std::filesystem::remove(folder / "daily.yaml");
  ASSERT_TRUE(
      succeeded(build(daily + "title: New\n", {"--date", "2027-01-06", "--publish"}, "new")));
  EXPECT_EQ(
      parse_record(parse_record(read_file(out("new-2027-01-06.puzzles.jsonl"))).previous).puzzle,
      records_in(folder / "records/daily-2027-01-05.puzzles.jsonl").at(0).graded.puzzle);
  EXPECT_TRUE(
      succeeded(build(daily + "title: New\n", {"--date", "2027-01-05", "--withdraw"}, "new")));
}

TEST_P(Stored, AnArchivesFingerprintsStillKnowItsPuzzles) {
  Archive archive(folder / "archive", Archive::Access::read);
  ASSERT_EQ(archive.rows.size(), 4U);
  for (const auto& [key, row] : archive.rows) {
    Ledger ledger;
    for (const Ledger::Entry puzzle : archive.fingerprints(key)) ledger.add(puzzle);
    for (const Record& record : records_in(folder / "archive" / (key + ".puzzles.jsonl"))) {
      for (const Likeness likeness : {Likeness::exact, Likeness::symmetric})
        EXPECT_TRUE(ledger.has(Ledger::Entry::of(record.graded.puzzle), likeness)) << key;
    }
  }
}

TEST_P(Stored, ARecordIsTypesetWhole) {
  std::filesystem::remove_all(folder / "archive");
  for (const std::string stem : {"book", "sheets", "daily-2027-01-05"}) {
    const std::string file = stem + ".puzzles.jsonl";
    ASSERT_TRUE(
        succeeded(rebuild(std::string(split(stem, '-').front()),
                          {"--seed", "other", "--from", (folder / "records" / file).string()})));
    expect_as_recorded(file);
  }
}

INSTANTIATE_TEST_SUITE_P(EachFormat, Stored, testing::Values("format-1", "format-2"));

}  // namespace
}  // namespace bookgen
