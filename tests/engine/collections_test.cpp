// Puzzles as other programs save them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/digits/notations/ipuz.hpp"
#include "engine/digits/notations/sudoku_text.hpp"
#include "engine/formats/puzzle_file.hpp"
#include "engine/text/words.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/json_lines.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

using Ids = std::vector<std::string>;

// For each entry its id, with + where it has a solution; or why it cannot be read.
Ids entries_in(const std::string& text) {
  Ids found;
  for (const FileEntry& entry : parse_puzzle_file(text)) {
    const auto* read = std::get_if<PuzzleText>(&entry);
    found.push_back(read == nullptr ? std::get<Unreadable>(entry).why.what()
                    : read->is_stray_solution
                        ? "stray"
                        : puzzle_id(read->puzzle) + (read->answer ? "+" : ""));
  }
  return found;
}

struct TypedSudoku {
  explicit TypedSudoku(const std::string& flags = "--size 9")
      : graded(generated("--kind sudoku " + flags).front()) {}

  // With the sign for each digit from 0, and what follows a cell, a box's side, a row and a band.
  std::string typed(const Answer& digits, const std::vector<std::string>& signs,
                    const std::array<std::string, 4>& after = {}) const {
    const int size = graded.puzzle.board.digits();
    const auto [rows, cols] = usual_box(size);
    std::string text;
    for (int i = 1; i <= size * size; ++i) {
      const int depth = i % size != 0                               ? (i % cols == 0 ? 1 : 0)
                        : i % (size * rows) == 0 && i < size * size ? 3
                                                                    : 2;
      text += signs[digits[i - 1]] + after[depth];
    }
    return text;
  }
  std::string puzzle(std::string_view signs = ".123456789",
                     const std::array<std::string, 4>& after = {}) const {
    return typed(givens_of(graded.puzzle), each_of(signs), after);
  }
  std::string solution(std::string_view signs = ".123456789",
                       const std::array<std::string, 4>& after = {}) const {
    return typed(graded.answer, each_of(signs), after);
  }
  static std::vector<std::string> each_of(std::string_view signs) {
    std::vector<std::string> all;
    for (const char sign : signs) all.emplace_back(1, sign);
    return all;
  }

  GradedDigitPuzzle graded;
  std::string id = puzzle_id(graded.puzzle);
};

const std::vector<std::array<std::string, 4>>& rulings() {
  static const std::vector<std::array<std::string, 4>> all{
      {},
      {"", "", "\n", "\n"},
      {" ", " ", "\n", "\n\n"},
      {"", "|", "\n", "\n-----------\n"},
      {"", "!", "\n", "\n---+---+---\n"},
      {" ", " | ", " |\n", " |\n*-------*-------*\n"},
      {" ", " │ ", "\n", "\n──────┼──────\n"},
      {" ", " : ", "\n", "\n:-------+-------:\n"},
      {"", "", "+", "+"},
      {",", ",", "\n", "\n"},
      {"|", "|", "\n", "\n"}};
  return all;
}

TEST(Collections, AnyUsualBlankGoesWithAnyRuling) {
  for (const char* flags :
       {"--size 4", "--size 6", "--size 9", "--difficulty expert --symmetry none"}) {
    const TypedSudoku one(flags);
    for (const char blank : std::string_view(".0_-*xX?o")) {
      for (const auto& ruling : rulings()) {
        const std::string grid = one.puzzle(std::string(1, blank) + "123456789", ruling);
        EXPECT_EQ(entries_in(fmt::format("Grid 01\n{0}\n\nLevel: hard\n2\n{0}\n", grid)),
                  Ids(2, one.id))
            << grid;
      }
    }
  }
}

TEST(Collections, LargeGridsComeAsNumbersOrLetters) {
  for (const char* flags : {"--size 12", "--size 16"}) {
    const TypedSudoku one(flags);
    std::vector<std::string> numbers;
    for (int number = 0; number <= 16; ++number) numbers.push_back(std::to_string(number));
    for (const std::size_t ruling : {2, 5, 9})
      EXPECT_EQ(entries_in(one.typed(givens_of(one.graded.puzzle), numbers, rulings()[ruling])),
                Ids{one.id})
          << ruling;
    for (const char* signs :
         {".123456789ABCDEFG", "0123456789abcdefg", ".0123456789ABCDEF", ".ABCDEFGHIJKLMNOP"}) {
      for (const std::size_t ruling : {0, 1, 2})
        EXPECT_EQ(entries_in(one.puzzle(signs, rulings()[ruling]) + "\n" +
                             one.solution(signs, rulings()[ruling])),
                  Ids{one.id + "+"})
            << signs << ruling;
    }
  }
}

TEST(Collections, AGridIsFoundAmongOtherFields) {
  const TypedSudoku one;
  for (const char* form : {"{} # Medium", "17;\"{}\";2.5", "0123456789abcdef {}  3.4",
                           ":0000:x:{}:::", "id,puzzle,clues\n7,{},28", "{}\tED=1.2/1.2/1.2"})
    EXPECT_EQ(entries_in(fmt::format(fmt::runtime(form), one.puzzle("0123456789"))), Ids{one.id})
        << form;
  EXPECT_EQ(std::get<PuzzleText>(parse_puzzle_file("a1 " + one.puzzle() + " 2.6")[0]).label, "2.6");
  EXPECT_THAT(entries_in(one.puzzle() + "," + one.puzzle()),
              testing::ElementsAre(testing::HasSubstr("two grids")));
  EXPECT_THAT(entries_in("puzzle\n" + one.puzzle() + "\nnumber 2: " + one.puzzle().substr(1)),
              testing::ElementsAre(one.id, testing::HasSubstr("80 cells")));
}

TEST(Collections, ADamagedGridIsNamedWhateverStandsBesideIt) {
  const TypedSudoku one;
  const std::string puzzle = one.puzzle("0123456789");
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {puzzle.substr(2) + "," + one.solution(), "79 cells"},
           {puzzle + "," + one.solution().substr(1), "80 cells"},
           {"Ann " + puzzle + "0 easy", "82 cells"},
           {"4.095E+78," + one.solution(), "rounded"},
           {"7," + puzzle.substr(0, 9) + "l" + puzzle.substr(10), "sign 10 "}})
    EXPECT_THAT(entries_in("id,puzzle\n" + line), testing::ElementsAre(testing::HasSubstr(cause)));
}

// Its top and bottom rows are empty, as they may be in a real puzzle.
class InASpreadsheet : public testing::Test {
 protected:
  InASpreadsheet() {
    std::fill_n(givens.begin(), 9, 0);
    std::fill_n(givens.end() - 9, 9, 0);
  }
  // With what stands before and after each row.
  std::string rows(const std::string& before = "", const std::string& after = "",
                   const std::string& between = ",") const {
    std::vector<std::string> signs = TypedSudoku::each_of(".123456789");
    signs[0] = between == "|" ? " " : "";
    const std::string end = after + "\n" + before;
    const std::string text = before + one.typed(givens, signs, {between, between, end, end});
    return text.substr(0, text.size() - before.size());
  }
  Ids ids(std::size_t count = 1) const { return {count, puzzle_id(sudoku_from_cells(givens))}; }

  TypedSudoku one{"--difficulty kids"};
  Answer givens = givens_of(one.graded.puzzle);
};

TEST_F(InASpreadsheet, EmptyRowsBelongToTheGridWhereItNeedsThem) {
  EXPECT_EQ(entries_in(rows()), ids());
  EXPECT_EQ(entries_in(rows("", "", "\t")), ids());
  EXPECT_EQ(entries_in(rows() + rows()), ids(2));
  EXPECT_EQ(entries_in(rows() + ",,,,,,,,\n" + rows()), ids(2));
  EXPECT_EQ(entries_in("First,,,,,,,,\n" + rows() + "Second,,,,,,,,\n" + rows()), ids(2));
  EXPECT_EQ(entries_in("| | | | | | | | | |\n|---|---|---|---|---|---|---|---|---|\n" +
                       rows("|", "|", "|")),
            ids());
}

TEST_F(InASpreadsheet, AGridIsFoundWithinItsMargins) {
  EXPECT_EQ(entries_in(rows(",,", ",,")), ids());
  givens = givens_of(one.graded.puzzle);
  EXPECT_EQ(entries_in(rows("", ",,see note")), ids());
  EXPECT_EQ(entries_in(",,,,,,,,,\n" + rows(",")), ids());
  std::string side_by_side;
  const std::string answer = one.solution(".123456789", rulings()[9]);
  const std::string puzzle = rows();
  for (std::size_t row = 0; row < 9; ++row)
    side_by_side += fmt::format("{},,{}\n", split(puzzle, '\n')[row], split(answer, '\n')[row]);
  EXPECT_EQ(entries_in(side_by_side), Ids{one.id + "+"});
  EXPECT_THAT(entries_in(",1,2,3,4,5,6,7,8,9\n" + rows("1,")),
              testing::ElementsAre(testing::HasSubstr("where a grid starts")));
}

TEST_F(InASpreadsheet, WordsInAGridAreNoBlank) {
  std::string text = rows();
  text.replace(text.find_first_of("123456789"), 1, "n/a");
  EXPECT_THAT(entries_in(text), testing::ElementsAre(testing::HasSubstr("other than a plain")));
}

TEST(Ipuz, MayComeInAFence) {
  const TypedSudoku one;
  const std::string document = replace_all(ipuz_line(one.graded), ",", ",\n");
  EXPECT_EQ(entries_in("// saved\n```json\n" + document + "```\n"), Ids{one.id + "+"});
}

TEST(Collections, WhatForumsAndEditorsAddIsPassedOver) {
  const TypedSudoku one;
  const std::string grid = one.puzzle(".123456789", rulings()[3]);
  std::string header;
  for (int cell = 0; cell < 81; ++cell) header += fmt::format("c{},", cell);
  for (const std::string& text : {"[code]" + grid.substr(0, grid.size() - 1) + "[/code]",
                                  "> " + replace_all(grid, "\n", "\n> "),
                                  replace_all(grid, "...", "…"), grid + "I0006\nE1203\nr4c5=7\n",
                                  header + "\n" + one.puzzle(".123456789", {",", ",", ",", ","})})
    EXPECT_EQ(entries_in(text), Ids{one.id}) << text;
}

TEST(Collections, ASolutionGoesToItsPuzzle) {
  const TypedSudoku one;
  const TypedSudoku two("--difficulty hard");
  for (const char* order : {"{0},{1}\n{2},{3}", "{1} {0}\n{3} {2}", "{0}\n{1}\n{2}\n{3}",
                            "{1}\n{0}\n{3}\n{2}", "{0}\n{2}\nSolutions\n{1}\n{3}"})
    EXPECT_EQ(entries_in(fmt::format(fmt::runtime(order), one.puzzle(), one.solution(),
                                     two.puzzle(), two.solution())),
              (Ids{one.id + "+", two.id + "+"}))
        << order;
  EXPECT_EQ(entries_in(one.solution()), Ids{"stray"});
  EXPECT_EQ(
      std::get<PuzzleText>(parse_puzzle_file(one.puzzle() + "," + two.solution()).at(0)).answer,
      two.graded.answer);
}

TEST(Collections, APlayersOwnWorkIsLeftOut) {
  const TypedSudoku one;
  std::string played;
  std::string saved = "version: 2&#10;";
  std::string marks;
  for (std::size_t i = 0; i < 81; ++i) {
    const bool is_given = one.puzzle()[i] != '.';
    played += is_given     ? one.puzzle().substr(i, 1)
              : i % 4 == 1 ? "+" + one.solution().substr(i, 1)
                           : ".";
    saved += fmt::format("{}|0|{}|", one.solution()[i], is_given ? 0 : 1);
    marks += one.solution().substr(i, is_given ? 1 : 3) + (i % 9 == 8 ? "\n" : " ");
  }
  EXPECT_EQ(entries_in(played), Ids{one.id});
  EXPECT_EQ(entries_in("[Puzzle]\n" + one.puzzle() + "\n[State]\n" + replace_all(played, "+", "")),
            Ids{one.id});
  EXPECT_EQ(entries_in(fmt::format(
                R"(<opensudoku><folder><game data="{}"/><game data='{}'/></folder></opensudoku>)",
                saved, one.puzzle("0123456789"))),
            Ids(2, one.id));
  EXPECT_THAT(entries_in(marks), testing::ElementsAre(testing::HasSubstr("pencil marks")));
  EXPECT_THAT(refusal_of([] { entries_in("<opensudoku>\n<game"); }),
              testing::HasSubstr("line 2 is not valid XML"));
}

TEST(Ipuz, EveryKindThatItHasSurvivesARoundTrip) {
  for (const char* flags :
       {"sudoku", "sudoku --size 6", "sudoku --size 12", "killer --size 6", "killer",
        "jigsaw --size 5", "sudoku_x", "sudoku_x --size 6", "hyper", "futoshiki", "calcudoku",
        "calcudoku --hide-operations", "calcudoku --numbers 0..4", "calcudoku --numbers 2,4,6,8"}) {
    const GradedDigitPuzzle made = generated(std::string("--kind ") + flags).front();
    const std::string line = ipuz_line(made);
    nlohmann::json document = nlohmann::json::parse(line);
    const std::string spread = document.dump(2);
    // As those write it who count from 0.
    for (const char* key : {"zones", "cages"}) {
      for (nlohmann::json& group : document.emplace(key, nlohmann::json::array()).first.value()) {
        for (nlohmann::json& cell : group["cells"])
          cell = {cell[0].get<int>() - 1, cell[1].get<int>() - 1};
      }
    }
    for (const std::string& text : {line, spread, "ipuz(" + spread + ")\n", document.dump()}) {
      ASSERT_EQ(entries_in(text), Ids{puzzle_id(made.puzzle) + "+"}) << flags << text;
      EXPECT_EQ(std::get<PuzzleText>(parse_puzzle_file(text)[0]).answer, made.answer);
    }
  }
}

TEST(Ipuz, ReadsColumnsBeforeRowsAndRefusesWhatIsNoKindOfOurs) {
  const std::string start =
      R"({"version":"http://ipuz.org/v2","kind":["http://ipuz.org/sudoku#1"],"charset":"12","puzzle":[["1",0],[0,0]],)";
  const std::string cages =
      R"("cages":[{"rect":[2,1,2,2],"value":3,"operator":"+"},{"cells":[[1,2]],"value":2}])";
  const DigitPuzzle read = parse_ipuz(start + cages + "}").puzzle;
  EXPECT_THAT(read.clues, testing::Contains(Clue(Cage{Operation::add, 3, {{0, 1}, {1, 1}}})));
  EXPECT_EQ(read.clues.size(), 3U);
  for (const auto& each :
       {std::pair{start + R"("boxes":false})", "none of bookgen's kinds"},
        {start + R"("zones":[{"line":[[1,1],[1,1],2]}]})", "neither regions"},
        {start + R"("cages":[{"cells":[[1,1]]}]})", "not well-formed"},
        {replace_all(start, "sudoku", "crossword") + cages + "}", "reads only sudoku"}})
    EXPECT_THAT(refusal_of([&] { parse_ipuz(each.first); }), testing::HasSubstr(each.second));
  for (const char* flags :
       {"kakuro --size 4", "skyscrapers", "suguru", "calcudoku --numbers=-1..2"})
    EXPECT_THAT(refusal_of([&] { ipuz_line(generated(std::string("--kind ") + flags).front()); }),
                testing::HasSubstr("ipuz has"));
}

}  // namespace
}  // namespace bookgen
