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
  const Words foreign{"book-svg/logo.svg", "book-svg/page-009-edited.svg", "book-svg/page-099.txt",
                      "notes.txt"};
  for (const std::string& name : foreign) folder.write("out/" + name, "mine");
  ASSERT_TRUE(succeeded(build_pages(1)));
  EXPECT_EQ(files_in(out("book-svg")).size(), longer - 3 + 3) << "three pages fewer, three of mine";
  for (const std::string& name : foreign) EXPECT_EQ(read_file(out(name)), "mine");
}

TEST_F(OutputFolder, WhatAKilledBuildLeftIsClearedAway) {
  folder.write("out/.bookgen-Ab12Cd/book.pdf", "half");
  ASSERT_TRUE(succeeded(build_pages(1)));
  EXPECT_FALSE(std::filesystem::exists(out(".bookgen-Ab12Cd")));
}

TEST_F(OutputFolder, ThatIsAFileIsRefused) {
  folder.write("out", "a file");
  EXPECT_TRUE(refused(build_pages(1), "choose another folder with --out"));
}

}  // namespace
}  // namespace bookgen
