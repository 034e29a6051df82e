#include "tests/support/program.hpp"

namespace bookgen {
namespace {

class OutputFolder : public ProjectTest {
 public:
  Outcome build_pages(int count, const std::string& keys = "size: 4") const {
    return build("seed: 1\nformats: [pdf, svg]\nsections: [{kind: calcudoku, per_page: 1, count: " +
                 std::to_string(count) + ", " + keys + "}]");
  }
};

TEST_F(OutputFolder, AFailedBuildLeavesEarlierOutputsAsTheyWere) {
  ASSERT_TRUE(succeeded(build_pages(2)));
  const auto before = files_in(out());
  EXPECT_TRUE(refused(build_pages(3, "size: 40"), "size cannot be 40"));
  EXPECT_TRUE(refused(build_pages(2000, "size: 3, max_cage: 2, operations: add"), "found only"));
  EXPECT_TRUE(files_in(out()) == before);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(out()), {}), 3);
}

TEST_F(OutputFolder, NothingIsReplacedUnlessEverythingCanBe) {
  folder.write("out/book.pdf", "earlier");
  folder.write("out/book.puzzles.jsonl/in-the-way", "");
  EXPECT_TRUE(refused(build_pages(1), "a folder has that name"));
  EXPECT_EQ(read_file(out("book.pdf")), "earlier");
  EXPECT_EQ(files_in(out()).size(), 2U);
}

TEST_F(OutputFolder, StalePagesGoAndOtherFilesStay) {
  ASSERT_TRUE(succeeded(build_pages(4)));
  const std::size_t longer = files_in(out("book-svg")).size();
  const Words foreign{"book-svg/logo.svg",     "book-svg/page-009-edited.svg",
                      "book-svg/page-099.txt", "book-svg/page-098.svg",
                      "book-key.pdf",          "notes.txt"};
  for (const std::string& name : foreign) folder.write("out/" + name, "mine");
  ASSERT_TRUE(succeeded(build_pages(1)));
  EXPECT_EQ(files_in(out("book-svg")).size(), longer - 3 + 4) << "three pages fewer, four of mine";
  for (const std::string& name : foreign) EXPECT_EQ(read_file(out(name)), "mine");
}

TEST_F(OutputFolder, AKeyThatIsNoLongerAskedForGoesInEveryFormat) {
  const std::string book =
      "seed: 1\nformats: [pdf, svg, png, eps]\ndpi: 36\nsections: [{kind: sudoku, size: 4, count: "
      "1}]\n";
  ASSERT_TRUE(succeeded(build(book)));
  const auto without_key = files_in(out());
  ASSERT_TRUE(succeeded(build(book + "answers: separate\nfigures: true")));
  ASSERT_TRUE(std::filesystem::exists(out("book-key.pdf")));
  EXPECT_THAT(build(book).err, testing::HasSubstr("removed"));
  EXPECT_TRUE(files_in(out()) == without_key);
}

TEST_F(OutputFolder, ACoverOrFiguresDoNotCountAsBuildingTheirFormat) {
  const std::string book =
      "seed: 1\nformats: [pdf, svg]\ncover: {spine: 5mm}\nfigures: true\nsections: [{kind: sudoku, "
      "size: 4, count: 1}]\n";
  ASSERT_TRUE(succeeded(build(book)));
  const auto before = files_in(out());
  ASSERT_TRUE(succeeded(build(book, {"--format", "html"})));
  EXPECT_THAT(files_in(out()), testing::IsSupersetOf(before));
}

TEST_F(OutputFolder, AnotherSpecsBookIsNotTakenForAKey) {
  const std::string book = "seed: 1\nsections: [{kind: sudoku, size: 4, count: 1}]\n";
  ASSERT_TRUE(succeeded(build(book, {}, "book-key")));
  ASSERT_TRUE(succeeded(build(book)));
  EXPECT_TRUE(std::filesystem::exists(out("book-key.pdf")));
}

TEST_F(OutputFolder, OtherFormatsStayForAsLongAsTheirPuzzlesDo) {
  for (const std::string archive : {"archive: false\n", ""}) {
    const std::string book = archive + "sections: [{kind: sudoku, size: 4, count: 1}]\n";
    ASSERT_TRUE(succeeded(build(book, {"--seed", "1"})));
    ASSERT_TRUE(succeeded(build(book, {"--seed", "1", "--format", "svg"})));
    EXPECT_TRUE(std::filesystem::exists(out("book.pdf")));
    EXPECT_THAT(build(book, {"--seed", "2", "--format", "svg"}).err,
                testing::HasSubstr("removed " + out("book.pdf").string()));
    EXPECT_FALSE(std::filesystem::exists(out("book.pdf")));
  }
}

TEST_F(OutputFolder, AnotherFormatGoesWithItsPuzzlesEvenIfItsRecordHasGone) {
  const std::string book = "sections: [{kind: sudoku, size: 4, count: 1}]\n";
  ASSERT_TRUE(succeeded(build(book)));
  std::filesystem::remove(out("book.puzzles.jsonl"));
  ASSERT_TRUE(succeeded(build(book, {"--format", "svg"})));
  EXPECT_FALSE(std::filesystem::exists(out("book.pdf")));
}

TEST_F(OutputFolder, WhatAKilledBuildLeftIsClearedAway) {
  folder.write("out/.bookgen-staging-Ab12Cd/book.pdf", "half");
  folder.write("out/.bookgen-backup/book.pdf", "the user's own");
  ASSERT_TRUE(succeeded(build_pages(1)));
  EXPECT_FALSE(std::filesystem::exists(out(".bookgen-staging-Ab12Cd")));
  EXPECT_TRUE(std::filesystem::exists(out(".bookgen-backup/book.pdf")));
}

TEST_F(OutputFolder, ThatIsAFileIsRefused) {
  folder.write("out", "a file");
  EXPECT_TRUE(refused(build_pages(1), "choose another folder with --out"));
}

}  // namespace
}  // namespace bookgen
