#include "layout/book/book.hpp"

#include <gmock/gmock.h>

#include "layout/parts/rules.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string three_sections = R"(
sections:
  - {title: Cages, kind: calcudoku, size: 5, count: 5, per_page: 2}
  - {title: Boxes, kind: sudoku, size: 6, count: 3, per_page: 1}
  - {title: Runs, kind: kakuro, size: 5, count: 2, per_page: 1}
)";

TEST(BookPages, APartFilledPageLosesNoPuzzleAndNoAnswer) {
  for (const int count : {1, 3, 7}) {
    const ProofBook proof("sections: [{kind: calcudoku, size: 4, per_page: 4, count: " +
                          std::to_string(count) + "}]");
    std::vector<std::string> wanted;
    for (int number = 1; number <= count; ++number) wanted.push_back(std::to_string(number));
    for (const Role role : {Role::puzzle_number, Role::answer_number}) {
      std::vector<std::string> found;
      for (int page = 1; page <= proof.page_count(); ++page) {
        const Frame frame = proof.page(page);
        const std::vector<std::string> numbers = words_of(frame, role);
        if (numbers.empty()) continue;
        EXPECT_EQ(items_of<Stroke>(frame, Role::border).size(), numbers.size());
        found.insert(found.end(), numbers.begin(), numbers.end());
      }
      EXPECT_EQ(found, wanted);
    }
  }
}

// The first caption with a page number that is drawn after the puzzle's own number.
std::string reference_after(const Frame& frame, Role role, const std::string& number) {
  bool passed = false;
  for (const Item& item : frame.items) {
    const auto* text = std::get_if<Text>(&item);
    if (text == nullptr) continue;
    passed = passed || (text->role == role && text->line->text == number);
    if (passed && text->line->text.find("p. ") != std::string::npos) return text->line->text;
  }
  return {};
}

TEST(BookPages, PuzzlesAndAnswersReferToEachOther) {
  for (const char* place : {"answers: back", "answers: section"}) {
    const ProofBook proof(place + three_sections);
    for (const Record& record : proof.records) {
      const std::string number = std::to_string(record.posting.number);
      const int puzzle = proof.pages_with(Role::puzzle_number, number).at(0);
      const int answer = proof.pages_with(Role::answer_number, number).at(0);
      EXPECT_EQ(reference_after(proof.page(puzzle), Role::puzzle_number, number),
                "Answer p. " + std::to_string(answer));
      EXPECT_EQ(reference_after(proof.page(answer), Role::answer_number, number),
                "p. " + std::to_string(puzzle));
      EXPECT_THAT(proof.page(puzzle).links,
                  testing::Contains(testing::Field(&PageLink::page, answer)));
      EXPECT_THAT(proof.page(answer).links,
                  testing::Contains(testing::Field(&PageLink::page, puzzle)));
    }
  }
}

TEST(BookPages, AnswersGoWhereTheSpecSays) {
  const auto last_puzzle = [](const ProofBook& proof) {
    return proof.pages_with(Role::puzzle_number, "10").at(0);
  };
  const ProofBook back("answers: back" + three_sections);
  EXPECT_GT(back.pages_with(Role::answer_number, "1").at(0), last_puzzle(back));
  const ProofBook section("answers: section" + three_sections);
  EXPECT_LT(section.pages_with(Role::answer_number, "1").at(0), last_puzzle(section));

  const ProofBook separate("answers: separate" + three_sections);
  EXPECT_TRUE(separate.pages_with(Role::answer_number, "1").empty());
  EXPECT_THAT(words_of(separate.book.key.value().compose(1), Role::answer_number),
              testing::Contains("1"));

  const ProofBook none("answers: none" + three_sections);
  EXPECT_TRUE(none.pages_with(Role::answer_number, "1").empty());
  EXPECT_FALSE(none.book.key);
  EXPECT_THAT(all_words(none.page(last_puzzle(none))), Not(HasSubstr("p. ")));
}

TEST(BookPages, OpenersAreRightHandPagesAndTheContentsLeadToThem) {
  const ProofBook proof("openers: true" + three_sections);
  const Frame contents = proof.page(proof.pages_with(Role::heading, "Contents").at(0));
  for (const std::string title : {"Cages", "Boxes", "Runs"}) {
    const auto& bookmarks = proof.book.pages.bookmarks;
    const auto bookmark = std::ranges::find(bookmarks, title, &Bookmark::title);
    ASSERT_NE(bookmark, bookmarks.end());
    EXPECT_EQ(bookmark->page % 2, 1);
    EXPECT_THAT(all_words(proof.page(bookmark->page)), HasSubstr(title));
    EXPECT_THAT(contents.links, testing::Contains(testing::Field(&PageLink::page, bookmark->page)));
  }
}

TEST(BookPages, TheUsersOwnPagesStandRoundThePuzzles) {
  const ProofBook proof(R"(
imprint: {copyright: Quill Press, year: 2031, isbn: 978-0-306-40615-7}
introduction: "# Welcome\nSharpen a **pencil**."
closing: Until next time.)" +
                        three_sections);
  EXPECT_THAT(all_words(proof.page(2)), testing::AllOf(HasSubstr("2031"), HasSubstr("Quill Press"),
                                                       HasSubstr("978-0-306-40615-7")));
  const int welcome = proof.pages_with(Role::heading, "Welcome").at(0);
  EXPECT_LT(welcome, proof.pages_with(Role::puzzle_number, "1").at(0));
  EXPECT_THAT(all_words(proof.page(welcome)), HasSubstr("Sharpen a pencil."));
  EXPECT_THAT(all_words(proof.page(proof.page_count())), HasSubstr("Until next time."));
}

TEST(BookPages, TooSmallASlotSaysWhatWouldFit) {
  const auto refusal_at = [](const std::string& per_page) {
    return refusal_of([&] {
      const ProofBook proof(
          "page: {size: a5}\nsections: [{kind: calcudoku, size: 9, per_page: " + per_page + "}]");
    });
  };
  const std::string refusal = refusal_at("12");
  ASSERT_THAT(refusal, testing::ContainsRegex("too small for 7 pt type.*at most [1-9] a page"));
  EXPECT_EQ(refusal_at(refusal.substr(refusal.find("at most ") + 8, 1)), "");
}

TEST(Rules, AllowRepeatsInACageAndForbidThemInARun) {
  const ProofBook proof(three_sections);
  std::map<std::string, std::string> rules;
  const std::vector<Record> bent{
      {as_puzzle(generated("--kind calcudoku --size 8 --difficulty hard").front()), {}}};
  for (const Topic& use :
       topics_of(proof.kit.look, bent, topics_of(proof.kit.look, proof.records))) {
    for (const std::string& sentence : rule_sentences(proof.kit.look, use, Wording::full))
      rules[use.kind()] += sentence;
  }
  EXPECT_THAT(rules["calcudoku"], HasSubstr("A number may repeat in a cage"));
  EXPECT_THAT(rules["calcudoku"], Not(HasSubstr("No number may repeat")));
  EXPECT_THAT(rules["kakuro"], HasSubstr("No number may repeat within a run"));
  EXPECT_THAT(rules["kakuro"], Not(testing::ContainsRegex("cage|every row")));
  EXPECT_THAT(rules["sudoku"], Not(testing::ContainsRegex("cage|run")));

  std::string printed;
  for (int page = 1; page <= proof.page_count(); ++page) printed += all_words(proof.page(page));
  EXPECT_THAT(printed, HasSubstr("No number may repeat within a run"));
}

TEST(Rules, NameOnlyTheOperationsInUse) {
  const ProofBook proof("sections: [{kind: calcudoku, size: 6, operations: [add, multiply]}]");
  const std::string page =
      all_words(proof.page(proof.pages_with(Role::heading, "How to play").at(0)));
  EXPECT_THAT(page, HasSubstr("multiply"));
  EXPECT_THAT(page, Not(testing::ContainsRegex("subtract|divide|÷|−")));
}

}  // namespace
}  // namespace bookgen
