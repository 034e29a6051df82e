// Work that was under way with release 2 goes on. Its files are never edited or made again.
#include "tests/support/desk.hpp"
#include "tests/support/today.hpp"

namespace bookgen {
namespace {

class Upgrade : public ProjectTest {
 public:
  void start_from(const std::string& state, bool has_outputs) const {
    folder.copy_in(BOOKGEN_SOURCE_DIR "/tests/stored/release-2/" + state);
    if (has_outputs) std::filesystem::copy(folder / "records", out());
  }
  std::string spec(const std::string& name) const { return read_file(folder / (name + ".yaml")); }
  Outcome again(const std::string& name, const Words& options = {}) const {
    return build(spec(name), options, name);
  }
  std::vector<nlohmann::json> written(const std::string& stem) const {
    return read_record(out(stem + ".puzzles.jsonl"));
  }
  std::vector<nlohmann::json> stored(const std::string& stem) const {
    return read_record(folder / "records" / (stem + ".puzzles.jsonl"));
  }
  void expect_all_as_stored() const {
    for (const auto& [name, text] : files_in(folder / "records"))
      EXPECT_EQ(read_record(out(name)), json_lines(text)) << name;
  }
};

TEST_F(Upgrade, ArchivesOpenWholeAndTheirFilesStayAsTheyAre) {
  start_from("published", false);
  const auto before = files_in(folder / "archive");
  ASSERT_TRUE(passed_quietly(again("series")));
  ASSERT_TRUE(passed_quietly(again("class")));
  ASSERT_TRUE(passed_quietly(again("desk", {"--date", "2027-01-04..2027-01-12"})));
  for (const auto& [name, text] : files_in(folder / "records"))
    EXPECT_EQ(ids_in(out(name)), ids_in(folder / "records" / name)) << name;
  for (const std::string stem : {"series-2", "class", "desk-2027-01-12", "desk-north-2027-01-11"})
    EXPECT_EQ(written(stem), stored(stem)) << stem;
  EXPECT_THAT(files_in(folder / "archive"), testing::IsSupersetOf(before));
  const std::string history = run_bookgen({"history", folder / "desk.yaml"}).out;
  for (const auto& file : before) EXPECT_THAT(history, testing::HasSubstr("archive/" + file.first));
}

TEST_F(Upgrade, ADeskThatRaisedItsFirstNumberAfterAWithdrawalGoesOn) {
  for (const bool has_outputs : {false, true}) {
    for (const auto& each : std::filesystem::directory_iterator(folder.path())) remove_all(each);
    start_from("published", has_outputs);
    set_today("2027-01-12");
    ASSERT_TRUE(passed_quietly(again("desk", {"--date", "2027-01-13..2027-01-15", "--publish"})));
    const nlohmann::json last = stored("desk-2027-01-12")[0];
    const nlohmann::json next = written("desk-2027-01-13")[0];
    EXPECT_EQ(next.at("running_number"), last.at("running_number").get<int>() + 1);
    EXPECT_EQ(next.at("previous").at("id"), last.at("id"));
    EXPECT_EQ(written("desk-2027-01-15")[1].at("running_number"), 8);
    if (has_outputs) expect_all_as_stored();
  }
}

TEST_F(Upgrade, ADailyWithoutAnArchiveGoesOnFromItsRecords) {
  start_from("unpublished", true);
  set_today("2027-01-10");
  const std::string next_week =
      replace_all(replace_all(spec("desk"), "04..2027-01-10", "11..2027-01-17"), "Quick", "Swift");
  EXPECT_THAT(build(next_week, {}, "desk").err, testing::HasSubstr("took the earlier puzzles"));
  EXPECT_EQ(written("desk-2027-01-11")[0].at("previous").at("id"),
            stored("desk-2027-01-10")[0].at("id"));
  EXPECT_EQ(written("desk-2027-01-11")[0].at("running_number"), 107);
  EXPECT_EQ(written("desk-north-2027-01-11")[0].at("previous").at("id"),
            stored("desk-2027-01-09")[0].at("id"));
  EXPECT_EQ(written("desk-north-2027-01-11")[0].at("running_number"), 106);
  expect_all_as_stored();
}

TEST_F(Upgrade, ABookAndAClassKeepTheirPuzzlesThroughAnEditMadeAtTheSameTime) {
  start_from("unpublished", true);
  ASSERT_TRUE(passed_quietly(build(replace_all(spec("book"), "Warm up", "Warm Up"), {}, "book")));
  EXPECT_EQ(ids_in(out("book.puzzles.jsonl")), ids_in(folder / "records/book.puzzles.jsonl"));
  ASSERT_TRUE(passed_quietly(build(replace_all(spec("class"), "Chloe", "Chloé"), {}, "class")));
  EXPECT_EQ(replace_all(read_file(out("class.puzzles.jsonl")), "Chloé", "Chloe"),
            read_file(folder / "records/class.puzzles.jsonl"));
}

TEST_F(Upgrade, TheFilesOfAnEditionThatWasDroppedGoOnceTheirPuzzlesDo) {
  start_from("unpublished", true);
  std::filesystem::copy(out("book.puzzles.jsonl"), out("book-large.puzzles.jsonl"));
  ASSERT_TRUE(passed_quietly(build(spec("book") + "redraw: [2]\n", {}, "book")));
  EXPECT_FALSE(std::filesystem::exists(out("book-large.puzzles.jsonl")));
}

TEST_F(Upgrade, ASeedlessBookThatWasProofreadIsPublishedOrKept) {
  start_from("unpublished", true);
  ASSERT_TRUE(passed_quietly(again("seedless", {"--publish"})));
  EXPECT_EQ(written("seedless"), stored("seedless"));
}

}  // namespace
}  // namespace bookgen
