#include <set>

#include "tests/support/json_lines.hpp"
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

class Mix : public ProjectTest {
 public:
  Words each(const std::string& field) const {
    Words values;
    for (const nlohmann::json& puzzle : json_lines(read_file(out("book.puzzles.jsonl"))))
      values.push_back(puzzle.at(field));
    return values;
  }
};

TEST_F(Mix, DealsItsKindsInTurnThroughOneRamp) {
  ASSERT_TRUE(
      succeeded(build("seed: 1\nsections: [{count: 11, size: 6, max_cage: 3, difficulty: "
                      "kids..medium, mix: [{kind: calcudoku}, {kind: sudoku}, {kind: kakuro}]}]")));
  const Words kinds = each("kind");
  ASSERT_EQ(kinds.size(), 11U);
  for (std::size_t i = 0; i < kinds.size(); ++i)
    EXPECT_EQ(kinds[i], Words({"calcudoku", "sudoku", "kakuro"})[i % 3]);
  EXPECT_EQ(each("difficulty"), Words({"kids", "kids", "kids", "kids", "easy", "easy", "easy",
                                       "easy", "medium", "medium", "medium"}));
}

TEST_F(Mix, IsPublishedAndRebuiltLikeAnySection) {
  const std::string spec =
      "archive: kept\nsections: [{count: 4, mix: [{kind: sudoku, size: 6}, {kind: sudoku, size: "
      "6}]}]\n";
  ASSERT_TRUE(succeeded(build(spec, {"--publish"})));
  const Words ids = each("id");
  EXPECT_EQ(std::set(ids.begin(), ids.end()).size(), 4U);
  ASSERT_TRUE(succeeded(build(spec + "theme: modern")));
  EXPECT_EQ(each("id"), ids);
  EXPECT_TRUE(refused(
      build(
          "archive: kept\nsections: [{count: 4, mix: [{kind: sudoku, size: 6}, {kind: kakuro}]}]"),
      "is published with"));
}

TEST_F(Mix, GoesOnEachPupilsSheetWithAnyInsert) {
  ASSERT_TRUE(
      succeeded(build("template: worksheet\npupils: [Ana, Ben]\nsections: [{count: 2, size: 4, "
                      "mix: [{kind: sudoku}, {kind: calcudoku}]}, {insert: certificate}]")));
  EXPECT_EQ(each("kind"), Words({"sudoku", "calcudoku", "sudoku", "calcudoku"}));
  EXPECT_THAT(pdf_text(out("book.pdf"), 4), testing::ContainsRegex("Certi.*Ben.*all 2 puzzles"));
}

TEST_F(Mix, SixtyAtOneAPageTakeAtMostEightyPages) {
  const Outcome outcome = check(
      "max_pages: 80\nprinter: kdp\npage: {size: 6x9in}\nsections: [{count: 60, per_page: 1, mix: "
      "[{kind: calcudoku}, {kind: sudoku}, {kind: kakuro}]}]");
  EXPECT_TRUE(succeeded(outcome));
}

TEST_F(Mix, SaysWhatIsWrongWithIt) {
  for (const auto& [section, words] : std::map<std::string, std::string>{
           {"{mix: []}", "mix takes a list"},
           {"{mix: [sudoku]}", "mix takes a list"},
           {"{count: 1, mix: [{kind: sudoku}, {kind: kakuro}]}", "cannot go round"},
           {"{mix: [{kind: sudoku, count: 3}]}", "list one twice"},
           {"{max_cage: 3, mix: [{kind: sudoku}]}", "max_cage"},
           {"{difficulty: expert, mix: [{kind: sudoku, size: 4}]}", "expert"},
           {"{size: 4, mix: [{kind: sudoku, symbols: shapes}, {kind: sudoku}]}", "other symbols"},
           {"{insert: notes}", "have no puzzles"}})
    EXPECT_TRUE(refused(check("sections: [" + section + "]"), words)) << section;
}

}  // namespace

}  // namespace bookgen
