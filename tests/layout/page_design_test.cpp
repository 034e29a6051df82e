#include "tests/support/frames.hpp"
#include "tests/support/program.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;
using testing::Not;

Length puzzle_cell(const ProofBook& proof, std::size_t index) {
  return proof.book.placings->puzzle(proof.records.at(index)).scale.value().cell;
}
Length answer_cell(const ProofBook& proof, std::size_t index) {
  return proof.book.placings->answer(proof.records.at(index)).scale.value().cell;
}
Frame page_of_puzzle(const ProofBook& proof, int number) {
  return proof.page(proof.pages_with(Role::puzzle_number, std::to_string(number)).at(0));
}
Point place_of_number(const ProofBook& proof, int number, std::size_t on_page) {
  return items_of<Text>(page_of_puzzle(proof, number), Role::puzzle_number).at(on_page).origin;
}

TEST(CardPages, ALonePuzzleOnALastPageKeepsItsSizeAndPlace) {
  const ProofBook proof("sections: [{kind: sudoku, count: 9, per_page: 4}]");
  EXPECT_EQ(puzzle_cell(proof, 8), puzzle_cell(proof, 0));
  EXPECT_EQ(place_of_number(proof, 9, 0), place_of_number(proof, 1, 0));
  EXPECT_THAT(all_words(page_of_puzzle(proof, 9)), HasSubstr("NOTES"));
}

TEST(CardRows, TheLastAnswerStandsUnderOneOfItsLike) {
  std::string mix = "{size: 6}";
  for (int count = 2; count <= 10; ++count) {
    mix += ", {size: 9}";
    if (count < 8) continue;
    const ProofBook proof("page: {size: 6x9in}\nsections: [{kind: sudoku, count: " +
                          std::to_string(count) + ", mix: [" + mix + "]}]");
    std::vector<Length> lefts;
    for (int page = proof.book.parts.back().first_page; page <= proof.page_count(); ++page) {
      for (const Text& number : items_of<Text>(proof.page(page), Role::answer_number))
        lefts.push_back(number.origin.x);
    }
    ASSERT_EQ(std::ssize(lefts), count);
    EXPECT_GE(std::ranges::count(lefts, lefts.back()), 2) << count;
  }
}

TEST(CardPages, ColumnsAndRowsAreAsAsked) {
  const ProofBook proof("sections: [{kind: sudoku, size: 4, count: 6, per_page: 3x2}]");
  EXPECT_EQ(place_of_number(proof, 1, 2).y, place_of_number(proof, 1, 0).y);
  EXPECT_EQ(place_of_number(proof, 1, 3).x, place_of_number(proof, 1, 0).x);
  EXPECT_THAT(refusal_of([] { const ProofBook wide("sections: [{kind: sudoku, per_page: 6x1}]"); }),
              testing::ContainsRegex("6 × 1 .* too small.*ask for 6 a page"));
}

TEST(CardPages, UnlikeCardsOnAPageHaveCellsOfALikeSize) {
  const ProofBook proof(
      "sections: [{count: 12, mix: [{kind: sudoku, size: 4}, {kind: sudoku}, {kind: calcudoku}]}]");
  const auto pages = proof.book.placings->puzzle_cells();
  EXPECT_LE(pages.size(), 3U);
  for (const auto& [page, cells] : pages) EXPECT_LT(cells.second / cells.first, 1.3) << page;
}

TEST(CardPages, LargePrintTakesTwoSudokuAPageLargerThanTheirAnswers) {
  for (const char* size : {"true", "20pt"}) {
    const ProofBook proof(std::string("printer: kdp\npage: {size: letter}\nsections: [{kind: "
                                      "sudoku, count: 4, per_page: 2}]\nlarge_print: ") +
                          size);
    EXPECT_GT(puzzle_cell(proof, 0), answer_cell(proof, 0) * 1.2);
    EXPECT_GE(items_of<Text>(page_of_puzzle(proof, 1), Role::clue).at(0).size,
              size[0] == 't' ? 16_pt : 20_pt);
  }
}

TEST(Cost, AThousandSudokuTakeAtMost204PagesAndTheirCaptionsLeaveThemRoom) {
  const std::string book =
      "printer: kdp\npage: {size: letter}\nsections: [{kind: sudoku, count: 1000, per_page: 6}]\n";
  const ProofBook usual(book);
  const ProofBook lean(book + "captions: [number]\nanswers_per_page: 36");
  EXPECT_LE(lean.page_count(), 204);
  EXPECT_EQ(words_of(lean.page(lean.book.parts.back().first_page), Role::answer_number).size(),
            36U);
  EXPECT_GE(puzzle_cell(usual, 9).mm(), 7.4);
  EXPECT_GE(puzzle_cell(lean, 9), puzzle_cell(usual, 9));
  EXPECT_GT(puzzle_cell(ProofBook(book + "captions: [number]\nrunning_heads: false"), 9),
            puzzle_cell(lean, 9));
}

TEST(Cost, MaxPagesTakesTheLargestCellsThatFit) {
  const std::string book =
      "page: {size: 6x9in}\nsections: [{kind: sudoku, count: 100}]\nmax_pages: ";
  Length before = endless;
  for (const int most : {130, 70, 40}) {
    const ProofBook proof(book + std::to_string(most));
    EXPECT_LE(proof.page_count(), most);
    EXPECT_LT(puzzle_cell(proof, 0), before);
    before = puzzle_cell(proof, 0);
  }
  const std::string refusal = refusal_of([&] { const ProofBook proof(book + "10"); });
  ASSERT_THAT(refusal, testing::StartsWith("the book needs "));
  EXPECT_EQ(refusal_of([&] {
              const ProofBook proof(book + std::to_string(std::stoi(refusal.substr(15))));
            }),
            "");
}

TEST(Cost, NoPerPageGivesFewerPagesThanTheLeastThatIsNamed) {
  const std::string book = "page: {size: letter}\nsections: [{kind: sudoku, count: 300";
  const std::string refusal = refusal_of([&] { const ProofBook proof(book + "}]\nmax_pages: 5"); });
  ASSERT_THAT(refusal, testing::StartsWith("the book needs "));
  for (const int count : {9, 12})
    EXPECT_GE(ProofBook(book + ", per_page: " + std::to_string(count) + "}]").page_count(),
              std::stoi(refusal.substr(15)));
}

TEST(Captioning, OnlyThoseAskedForArePrinted) {
  const std::string book =
      "running_heads: false\nsections: [{kind: sudoku, title: A, size: 4, count: 1}]\n";
  const auto captions = [&](const std::string& keys) {
    const ProofBook proof(book + keys);
    return words_of(proof.page(proof.book.placings->puzzle(proof.records[0]).page), Role::caption);
  };
  EXPECT_EQ(captions("captions: []"), Words());
  EXPECT_EQ(captions("captions: [kind]\ntime_box: true"), Words({"Sudoku 4×4", "Time"}));
  EXPECT_EQ(captions("captions: difficulty, answer_page"), Words({"Kids", "Answer p. 4"}));
}

TEST(LooseSheets, HaveEqualMarginsTheFooterOnEachAndNoBlankPage) {
  const ProofBook proof(
      "page: {facing: false}\nfooter: For personal use\nopeners: true\nsections: [{kind: sudoku, "
      "count: 8}, {kind: kakuro, count: 1}]");
  EXPECT_EQ(proof.book.margins.inside, proof.book.margins.outside);
  for (int page = 1; page <= proof.page_count(); ++page)
    EXPECT_THAT(all_words(proof.page(page)), HasSubstr("For personal use")) << page;
  EXPECT_EQ(proof.book.parts.at(1).first_page, 3);
}

TEST(OwnPagesInABook, StandWhereTheyAreAskedFor) {
  const ProofBook proof(R"(
front_pages: [belongs_to]
back_pages: [blank, certificate]
sections:
  - insert: tracker
  - {title: One, kind: sudoku, count: 2}
  - {insert: notes, title: Doodles}
  - {title: Two, kind: kakuro, count: 1}
)");
  Words order;
  for (const Book::Extent& part : proof.book.parts) order.push_back(part.title);
  EXPECT_EQ(order,
            Words({"Contents", "How to play", "My progress", "One", "Doodles", "Two", "Answers"}));
  EXPECT_THAT(all_words(proof.page(proof.book.parts[0].first_page - 1)), HasSubstr("belongs to"));
  EXPECT_EQ(words_of(proof.page(proof.book.parts[2].first_page), Role::caption),
            Words({"1", "2", "3"}));
  EXPECT_THAT(proof.page(proof.page_count() - 1).items, testing::IsEmpty());
  EXPECT_THAT(all_words(proof.page(proof.page_count())), HasSubstr("all 3 puzzles"));
}

TEST(Accents, AreDealtBySectionAndLeaveTextAndGridsBlack) {
  const ProofBook proof(
      "theme: children\ncolour: ['cmyk(100, 50, 0, 0)', 'cmyk(0, 100, 100, 0)']\nsections: [{kind: "
      "sudoku, count: 1}, {kind: calcudoku, count: 1}, {kind: kakuro, size: 5, count: 1}]");
  for (const int number : {1, 2, 3})
    EXPECT_EQ(items_of<Text>(page_of_puzzle(proof, number), Role::puzzle_number).at(0).ink,
              (number == 2 ? Ink{0, 1, 1, 0} : Ink{1, 0.5, 0, 0}));
  for (int page = 1; page <= proof.page_count(); ++page) {
    for (const Item& item : proof.page(page).items) {
      const Role role = role_of(item);
      if (role == Role::text || role == Role::clue || role == Role::answer ||
          role == Role::border || role == Role::cell_line) {
        EXPECT_EQ(ink_of(item), Ink{}) << page;
      }
    }
  }
}

using ColourPaper = ProjectTest;

TEST_F(ColourPaper, SetsTheLimitsAndTheSpineAndIsNeededForColour) {
  const std::string book =
      "printer: kdp\ncolour: '#1f4e79'\npage: {size: 6x9in}\nsections: [{kind: sudoku, size: 4, "
      "count: 1}]\n";
  EXPECT_TRUE(refused(check(book + "paper: cream"), "KDP prints only black on cream paper"));
  EXPECT_THAT(check(book).err, HasSubstr("those of premium_colour"));
  EXPECT_THAT(build(book + "cover: {paper: standard_colour}").err,
              testing::ContainsRegex("72 pages, 6 × 9 in.*spine 0.162 in"));
  EXPECT_THAT(build(book + "paper: premium_colour\ncover: true").err,
              testing::ContainsRegex("24 pages, 6 × 9 in.*spine 0.056 in"));
}

TEST_F(ColourPaper, ADailysEpsHasItsAccentAsPlates) {
  ASSERT_TRUE(
      succeeded(build("template: daily\nseed: 1\ndates: 2027-01-04\nformats: [eps]\ncolour: "
                      "cmyk(90, 55, 10, 0)\nsections: [{kind: sudoku}]")));
  EXPECT_THAT(read_file(out("book-2027-01-04.eps")),
              testing::AllOf(HasSubstr("[0.9 0.55 0.1 0]"), Not(HasSubstr("setrgbcolor"))));
}

TEST(RulesAndFigure, Agree) {
  const ProofBook proof("sections: [{kind: sudoku, count: 1}]");
  const std::string page =
      all_words(proof.page(proof.pages_with(Role::heading, "How to play").at(0)));
  EXPECT_THAT(
      page, testing::AllOf(HasSubstr("1 to 9"), HasSubstr("A solved 9×9"), Not(HasSubstr("4×4"))));
}

}  // namespace

}  // namespace bookgen
