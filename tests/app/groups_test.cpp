// Groups whose level follows the class's, and pupils who are listed with their groups.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/json_lines.hpp"
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

class GroupLevels : public ProjectTest {
 protected:
  Outcome build_class(const std::string& section) const {
    return build(
        "template: worksheet\nseed: 1\n"
        "pupils: [Jack, {name: Jack, group: Moon}, {name: Ana, group: Sun}]\n"
        "groups:\n"
        "  - {name: Moon, difficulty: easier, pupils: []}\n"
        "  - {name: Sun, difficulty: harder, pupils: []}\n"
        "  - {name: Nobody, pupils: []}\n"
        "sections: [{count: 1, " +
        section + "}]");
  }

  // Each sheet's size, level and starter digits.
  Words sheets_for(const std::string& section) const {
    EXPECT_TRUE(succeeded(build_class(section)));
    Words sheets;
    for (const std::string& line : lines_of(read_file(out("book.puzzles.jsonl")))) {
      const nlohmann::json record = nlohmann::json::parse(line);
      sheets.push_back(fmt::format("{} {} {}", record.at("size").get<int>(),
                                   record.at("difficulty").get<std::string>(),
                                   record.value("starters", nlohmann::json::array()).size()));
    }
    return sheets;
  }
};

TEST_F(GroupLevels, AreOneDownAndOneUp) {
  EXPECT_EQ(sheets_for("kind: sudoku"), (Words{"9 medium 0", "9 easy 0", "9 hard 0"}));
}

TEST_F(GroupLevels, GiveDigitsBelowTheLowestAndALargerGridAboveTheHighest) {
  EXPECT_EQ(sheets_for("kind: sudoku, size: 4, symbols: shapes"),
            (Words{"4 kids 0", "4 kids 3", "6 kids 0"}));
}

TEST_F(GroupLevels, SayWhereNothingIsHarder) {
  const Outcome outcome = build_class("kind: sudoku, size: 4, symbols: WORD");
  EXPECT_TRUE(succeeded(outcome));
  EXPECT_THAT(outcome.err, testing::HasSubstr("cannot be made any harder"));
}

TEST_F(GroupLevels, LeaveEveryExtraOfTheSheetsWorking) {
  EXPECT_TRUE(succeeded(
      build("template: worksheet\nseed: 1\nslides: true\nhints: true\nworked_example: "
            "true\nissues: 1..2\nformats: [pdf, html]\npupils: [Ana, {name: Bo, group: A}]\n"
            "groups: [{name: A, difficulty: harder}, {name: B, difficulty: easier, pupils: []}]\n"
            "sections: [{count: 2, size: 4, mix: [{kind: sudoku}, {kind: calcudoku}]}, {insert: "
            "notes}]")));
}

TEST_F(GroupLevels, APupilWhoMovesKeepsAPublishedSheet) {
  const auto term = [](const std::string& ben) {
    return "template: worksheet\nseed: 1\nissues: 1..2\nsections: [{kind: sudoku, size: 6}]\n"
           "groups: [{name: Moon, difficulty: easier, pupils: []}]\n"
           "pupils: [Ana, " +
           ben + ", Cy, {name: Di, group: Moon}]";
  };
  ASSERT_TRUE(succeeded(build(term("Ben"))));
  ASSERT_TRUE(succeeded(build(term("Ben"), {"--issues", "1", "--publish"})));
  const std::string first = read_file(out("book-1-key.pdf"));
  const std::string second = read_file(out("book-2-key.pdf"));
  const std::string moved = term("{name: Ben, group: Moon}");
  EXPECT_THAT(build(moved).err, testing::HasSubstr("issue 1 is published, so Ben keeps the sheet"));
  EXPECT_TRUE(read_file(out("book-1-key.pdf")) == first);
  EXPECT_FALSE(read_file(out("book-2-key.pdf")) == second);
  EXPECT_THAT(build(moved, {"--issues", "1", "--publish", "--replace"}).err,
              testing::HasSubstr("new: Ben; the rest are the same as before"));
}

}  // namespace
}  // namespace bookgen
