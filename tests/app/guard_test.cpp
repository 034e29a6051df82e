// No output replaces an archive's file or an input.
#include "tests/support/desk.hpp"
#include "tests/support/inputs.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;

class Guarding : public Desk {
 public:
  Outcome into(const std::string& where, const std::string& spec, Words options = {}) const {
    options.insert(options.begin(), {folder.write("a.yaml", spec), "--out", folder / where});
    return run_bookgen(options);
  }
};

TEST_F(Guarding, AnArchiveIsNoOutputFolderByAnyPath) {
  const std::string spec = daily("file_names: '{date}'\ndates: 2027-01-04");
  EXPECT_TRUE(refused(into("arc", spec), "is an archive's")) << "even before it exists";
  ASSERT_TRUE(succeeded(build(spec, {"--publish"}, "a")));
  ASSERT_TRUE(succeeded(build(spec, {"--publish", "--replace"}, "a")));
  const auto before = archive();
  fs::create_directory_symlink("arc", folder / "link");
  for (const char* path : {"arc", "arc/", "out/../arc", "link", "link/replaced", "arc/withdrawn"})
    EXPECT_TRUE(refused(into(path, spec), "is an archive's")) << path;
  EXPECT_TRUE(refused(run_bookgen({"check", folder / "a.yaml", "--out", folder / "link"}),
                      "is an archive's"));
  EXPECT_EQ(archive(), before);
}

TEST_F(Guarding, NorIsThatOfAnotherSpecOrOfRelease1) {
  ASSERT_TRUE(succeeded(days(daily(), "04", {"--publish"})));
  fs::remove(folder / "arc/.bookgen.lock");
  const auto before = archive();
  for (const char* flow : {"template: book", "template: worksheet"})
    EXPECT_TRUE(refused(into("arc", flow + std::string("\nsections: [{kind: sudoku}]")),
                        "is an archive's"));
  EXPECT_EQ(archive(), before);
}

TEST_F(Guarding, AFileOfAnEarlierReleasesArchiveIsKnownWhereverItLies) {
  const std::string entry =
      read_file(BOOKGEN_SOURCE_DIR "/tests/stored/release-2/published/shelf/issue-1.puzzles.jsonl");
  folder.write("out/a.puzzles.jsonl", entry);
  folder.write("out/other.puzzles.jsonl", "");
  EXPECT_TRUE(
      refused(into("out", "sections: [{kind: sudoku, count: 1}]"), "replace an archive's file"));
  EXPECT_EQ(read_file(out("a.puzzles.jsonl")), entry);
}

TEST_F(Guarding, AnImportIsNotReplacedByTheRecordOfItsFirstPuzzles) {
  const std::string ten = generated_text("--kind sudoku --size 4 --count 10");
  folder.write("a.puzzles.jsonl", ten);
  fs::create_directory_symlink(".", folder / "here");
  for (const std::string flow : {"template: book", "template: worksheet"}) {
    for (const char* where : {".", "here"}) {
      EXPECT_TRUE(
          refused(into(where, flow + "\nsections:\n- {from: here/a.puzzles.jsonl, count: 2}"),
                  "a.yaml:3:10: error: the output"));
    }
  }
  EXPECT_EQ(read_file(folder / "a.puzzles.jsonl"), ten);
  EXPECT_FALSE(fs::exists(folder / "a.pdf"));
}

TEST_F(Guarding, EverySortOfInputIsSafe) {
  const std::string sections = "\nsections: [{kind: sudoku, size: 4, count: 1}]";
  const std::string font = read_file(BOOKGEN_SOURCE_DIR "/fonts/FiraSans-Regular.ttf");
  const std::vector<std::array<std::string, 3>> cases{
      {"a.pdf", "base: modern", "theme: a.pdf" + sections},
      {"a.pdf", "base: kdp", "printer: a.pdf" + sections},
      {"a.pdf", "base: nl", "language: a.pdf" + sections},
      {"a.pdf", "base: book", "template: a.pdf" + sections},
      {"a.pdf", font, "theme: {fonts: {all: a.pdf}}" + sections},
      {"a-key.pdf", "Ana\n", "template: worksheet\npupils: a-key.pdf" + sections}};
  for (const auto& [name, bytes, spec] : cases) {
    folder.write(name, bytes);
    EXPECT_TRUE(refused(into(".", spec), "which this build reads")) << spec;
    EXPECT_TRUE(read_file(folder / name) == bytes);
  }
  const std::string itself = folder.write("b.html", "formats: html" + sections);
  EXPECT_TRUE(refused(run_bookgen({itself, "--out", folder.path()}), "which this build reads"));
}

TEST_F(Guarding, AnInputIsNotClearedAwayAsALeftover) {
  folder.write("out/a-cover.pdf", "# /Producer (bookgen)\nbase: modern");
  ASSERT_TRUE(
      succeeded(into("out", "theme: out/a-cover.pdf\nsections: [{kind: sudoku, count: 1}]")));
  EXPECT_TRUE(has_output("a-cover.pdf"));
}

TEST_F(Guarding, ARecordIsWrittenAgainOnlyWithAllItsPuzzles) {
  const std::string spec = replace_all(daily(), "archive: arc", "");
  ASSERT_TRUE(succeeded(days(spec, "04..05")));
  const std::string monday = out("a-2027-01-04.puzzles.jsonl");
  const std::string alone = read_file(monday);
  EXPECT_TRUE(passed_quietly(build(spec, {"--from", monday}, "a")));
  EXPECT_EQ(read_file(monday), alone);
  const std::string both = alone + read_file(out("a-2027-01-05.puzzles.jsonl"));
  folder.write("out/a-2027-01-04.puzzles.jsonl", both);
  EXPECT_TRUE(refused(build(spec, {"--from", monday}, "a"), "lose some of it"));
  EXPECT_EQ(read_file(monday), both);
}

}  // namespace
}  // namespace bookgen
