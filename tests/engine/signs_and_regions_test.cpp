// ipuz and f-puzzles can hold rules and marks that we have not, and none may be lost.
#include <bit>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "engine/digits/notations/ipuz.hpp"
#include "engine/text/words.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/puzzle_files.hpp"

namespace bookgen {
namespace {

using Document = nlohmann::json;
using testing::HasSubstr;

GradedDigitPuzzle one_of_kind(const std::string& flags) {
  return generated("--kind " + flags).front();
}

// Each change is a JSON pointer and its new value.
using Edits = std::vector<std::pair<std::string, std::string>>;

std::string edited_text(Document document, const Edits& edits) {
  for (const auto& [pointer, value] : edits)
    document[Document::json_pointer(pointer)] = Document::parse(value);
  return document.dump();
}

Document ipuz_of(const std::string& flags) {
  return Document::parse(ipuz_line(one_of_kind(flags)));
}

TEST(IpuzSubKinds, SupplyWhatTheDocumentLeavesOut) {
  for (const auto& [flags, name] : {std::pair{"sudoku_x", "diagonalsudoku"},
                                    {"hyper", "hypersudoku"},
                                    {"killer --size 6", "killersudoku"},
                                    {"calcudoku", "calcudoku"},
                                    {"futoshiki", "latinsquare"}}) {
    Document document = ipuz_of(flags);
    const std::string id = id_in(document.dump());
    document["kind"].push_back(fmt::format("http://ipuz.org/sudoku/{}#1", name));
    EXPECT_EQ(id_in(document.dump()), id) << name;
    for (const char* key : {"zones", "boxes", "cageborder"}) document.erase(key);
    EXPECT_EQ(id_in(document.dump()), id) << name;
  }
}

TEST(IpuzSubKinds, OneThatIsUnknownOrUntrueIsRefused) {
  for (const auto& [flags, kind, words] :
       {std::tuple{"sudoku", "http://ipuz.org/sudoku/antiknight#1", "antiknight"},
        {"sudoku", "http://example.org/thermo#1", "thermo"},
        {"sudoku", "http://ipuz.org/sudoku/jigsawsudoku#1", "calls itself a jigsaw"},
        {"sudoku", "http://ipuz.org/sudoku/killersudoku#1", "calls itself a killer"},
        {"killer", "http://ipuz.org/sudoku/diagonalsudoku#1", "diagonals and cages"}}) {
    Document document = ipuz_of(flags);
    document["kind"].push_back(kind);
    EXPECT_THAT(why_unreadable(document.dump()), HasSubstr(words));
  }
}

TEST(IpuzMarks, ThoseThatWeWouldNotPrintAreNamed) {
  const Document plain = ipuz_of("sudoku --size 4");
  for (const auto& [edits, words] : std::vector<std::pair<Edits, std::string>>{
           {{{"/puzzle/1/2", R"({"style":{"shapebg":"circle"}})"}},
            "circles, as at row 2, column 3"},
           {{{"/puzzle/0/0", R"({"style":"prize"})"}, {"/styles/prize/shapebg", R"("star")"}},
            "shapes"},
           {{{"/puzzle/0/0", R"({"style":{"highlight":true}})"}}, "shaded cells"},
           {{{"/puzzle/0/0", R"({"style":{"color":"FF0000"}})"}}, "shaded cells"},
           {{{"/puzzle/0/0", R"({"style":{"barred":"R"}})"}}, "bars"},
           {{{"/puzzle/0/0", R"({"style":{"glow":1}})"}}, "\"glow\""},
           {{{"/puzzle/0/0", R"({"value":"3"})"}}, "a cell with \"value\""},
           {{{"/solution/0/0", R"({"value":1,"style":{"mark":{"TL":"a"}}})"}}, "corner marks"},
           {{{"/zones", R"([{"rect":[1,1,2,2],"style":{"shapebg":"circle"}}])"}}, "circles"},
           {{{"/thermos", "[[1,2]]"}}, "\"thermos\""},
           {{{"/intro", R"("Odd digits may not touch.")"}}, "Odd digits may not touch"}})
    EXPECT_THAT(why_unreadable(edited_text(plain, edits)), HasSubstr(words));
}

TEST(IpuzMarks, ThoseThatOurFigureHasTooPass) {
  const Document plain = ipuz_of("sudoku --size 4");
  const Document boxed{{"given", plain["puzzle"][0][1]},
                       {"style", {{"barred", "RT"}, {"highlight", false}}}};
  EXPECT_EQ(
      id_in(edited_text(
          plain,
          {{"/puzzle/0/1", boxed.dump()},
           {"/saved", plain["solution"].dump()},
           {"/org.example:rating", "3"},
           {"/intro",
            R"("Fill the grid so that each row, column and box contains the digits 1-4.")"}})),
      id_in(plain.dump()));
  Document shaded = ipuz_of("sudoku_x");
  const std::string id = id_in(shaded.dump());
  for (int row = 0; row < 9; ++row) {
    for (const int col : std::set{row, 8 - row})
      shaded["puzzle"][row][col] = {{"given", shaded["puzzle"][row][col]},
                                    {"style", {{"highlight", true}}}};
  }
  EXPECT_EQ(id_in(shaded.dump()), id);
}

Document wordoku_of(const std::string& flags, const std::vector<std::string>& letters) {
  Document document = ipuz_of(flags);
  document["charset"] = fmt::format("{}", fmt::join(letters, ""));
  document["displaycharset"] = true;
  for (const char* key : {"puzzle", "solution"}) {
    for (Document& row : document[key]) {
      for (Document& cell : row) {
        if (cell != 0) cell = letters[cell.get<int>() - 1];
      }
    }
  }
  return document;
}

TEST(Wordoku, KeepsItsLettersInItsRecord) {
  const std::vector<std::string> letters{"M", "Ö", "W", "E"};
  const GradedDigitPuzzle made = one_of_kind("sudoku --size 4");
  const PuzzleText read = only_puzzle_in(wordoku_of("sudoku --size 4", letters).dump());
  EXPECT_EQ(digits_of(read.puzzle).letters, letters);
  EXPECT_EQ(givens_of(digits_of(read.puzzle)), givens_of(made.puzzle));
  EXPECT_EQ(read.answer, made.answer);
  const std::string record = record_line({read.puzzle, made.answer, made.grade});
  EXPECT_THAT(record, testing::StartsWith(R"({"format":3,)"));
  EXPECT_EQ(only_puzzle_in(record).puzzle, read.puzzle);
  EXPECT_THAT(why_unreadable(replace_all(record, "\"W\"", "\"M\"")), HasSubstr("twice"));
}

TEST(Wordoku, AHiddenWordIsNotGivenAway) {
  Document document = wordoku_of("sudoku --size 4", {"W", "O", "R", "D"});
  document.erase("displaycharset");
  const PuzzleText read = only_puzzle_in(document.dump());
  EXPECT_THAT(digits_of(read.puzzle).letters, testing::ElementsAre("D", "O", "R", "W"));
  for (int i = 0; i < 16; ++i)
    EXPECT_EQ(digits_of(read.puzzle).letters[read.answer->at(i) - 1],
              document["solution"][i / 4][i % 4].get<std::string>());
}

TEST(Wordoku, FiguresFromZeroAreLettersTooButSumsNeedNumbers) {
  EXPECT_THAT(
      digits_of(only_puzzle_in(wordoku_of("sudoku --size 4", {"0", "1", "2", "3"}).dump()).puzzle)
          .letters,
      testing::ElementsAre("0", "1", "2", "3"));
  EXPECT_THAT(why_unreadable(wordoku_of("killer --size 4", {"W", "O", "R", "D"}).dump()),
              HasSubstr("without arithmetic"));
  EXPECT_THAT(why_unreadable(edited_text(wordoku_of("sudoku --size 4", {"W", "O", "R", "D"}),
                                         {{"/puzzle/0/0", "\"X\""}})),
              HasSubstr("not in the \"charset\""));
}

// With the player's digits in all the other cells.
Document fpuzzles_of(const GradedDigitPuzzle& made) {
  const Board& board = made.puzzle.board;
  const auto names_of = [](const std::vector<Cell>& cells) {
    Document names;
    for (const Cell cell : cells)
      names.push_back(fmt::format("R{}C{}", cell.row + 1, cell.col + 1));
    return names;
  };
  Document document{{"size", board.digits()},
                    {"ruleset", "Normal sudoku rules apply."},
                    {"antiknight", false},
                    {"solution", made.answer}};
  const Answer givens = givens_of(made.puzzle);
  for (int i = 0; i < board.cell_count(); ++i)
    document["grid"][board.cell(i).row].push_back(
        {{"value", made.answer[i]}, {"given", givens[i] != 0}});
  int region = 0;
  for_each_clue<House>(made.puzzle, [&](const House& house) {
    if (house.sort == House::Sort::shaded && made.puzzle.kind == "hyper")
      document["extraregion"].push_back({{"cells", names_of(house.cells)}});
    if (house.sort != House::Sort::region) return;
    for (const Cell cell : house.cells) document["grid"][cell.row][cell.col]["region"] = region;
    ++region;
  });
  for_each_clue<SumCage>(made.puzzle, [&](const SumCage& cage) {
    document["killercage"].push_back(
        {{"cells", names_of(cage.cells)}, {"value", std::to_string(cage.sum)}});
  });
  document["diagonal+"] = document["diagonal-"] = made.puzzle.kind == "sudoku_x";
  return document;
}

TEST(FPuzzles, ReadsOurKindsWithoutThePlayersDigits) {
  for (const char* flags : {"sudoku", "sudoku --size 6", "sudoku --size 12", "killer",
                            "jigsaw --size 7", "sudoku_x", "hyper"}) {
    const GradedDigitPuzzle made = one_of_kind(flags);
    for (const int indent : {-1, 2}) {
      const PuzzleText read = only_puzzle_in(fpuzzles_of(made).dump(indent));
      EXPECT_EQ(puzzle_id(read.puzzle), puzzle_id(made.puzzle)) << flags;
      EXPECT_EQ(read.puzzle.kind(), made.puzzle.kind);
      EXPECT_EQ(read.answer, made.answer);
    }
  }
}

TEST(FPuzzles, NamesEachRuleOrMarkThatWeWouldLose) {
  const Document plain = fpuzzles_of(one_of_kind("sudoku --size 4"));
  for (const auto& [pointer, value, words] :
       {std::tuple{"/antiknight", "true", "\"antiknight\""},
        {"/thermometer", R"([{"lines":[["R1C1","R1C2"]]}])", "\"thermometer\""},
        {"/diagonal+", "true", "only one diagonal"},
        {"/killercage", R"([{"cells":["R1C1","R1C2"]}])", "without a sum"},
        {"/killercage", R"([{"cells":["R1C1","R1C2"],"value":"3"}])", "only as a whole killer"},
        {"/killercage", R"([{"cells":["R0C9"],"value":"3"}])", "no cell of this grid"},
        {"/extraregion", R"([{"cells":["R1C1","R1C4","R4C1","R4C4"]}])", "neither regions"},
        {"/grid/0/1/c", R"("#FFA0A0")", "row 1, column 2"},
        {"/grid/0/1/givenPencilMarks", "[1,2]", "\"givenPencilMarks\""},
        {"/grid/0/1/region", "null", "outside every region"},
        {"/ruleset", R"("Normal diagonal sudoku rules apply.")", "may hold a rule"},
        {"/ruleset", R"("Digits in a row must repeat.")", "may hold a rule"}})
    EXPECT_THAT(why_unreadable(edited_text(plain, {{pointer, value}})), HasSubstr(words)) << value;
}

TEST(FPuzzles, ALinkHoldsItsJsonPacked) {
  // As lz-string 1.5 packs a 4×4 with the title "Zoë 数独".
  const std::string packed =
      "N4IgzglgXgpiBcAWANCALhNAbO8QC0B7Aa4AJAHU0BunEVAcwCcIATBAbVeAF9kufvQAbgEMsAV1wBGOhAEwAdgj"
      "T1xnALrIO/EMLG4ATNNkL4SlXz7qO2keIQGQtGfMXKY/dxY29v13QhQOTsambhaqnEA=";
  const std::string escaped = replace_all(replace_all(packed, "+", "%2B"), "/", "%2F");
  for (const std::string& link :
       {"https://www.f-puzzles.com/?load=" + packed, "https://sudokupad.app/fpuzzles" + escaped})
    EXPECT_EQ(id_in(link), id_in("...1.2..2.....4."));
  EXPECT_THAT(why_unreadable("https://f-puzzles.com/?load=" + packed.substr(0, 90)),
              HasSubstr("cut short"));
}

TEST(FPuzzles, ALinkThatUnpacksToTooMuchIsRefused) {
  std::vector<bool> bits;
  const auto add = [&](unsigned number, unsigned count) {
    for (unsigned i = 0; i < count; ++i) bits.push_back((number >> i & 1U) != 0);
  };
  add(0, 2);
  add('{', 8);
  // Each code repeats the phrase before it, and one character more.
  for (unsigned code = 4; code < 3000; ++code) add(code, std::bit_width(code));
  std::string link = "https://f-puzzles.com/?load=";
  for (std::size_t at = 0; at + 6 <= bits.size(); at += 6) {
    int six = 0;
    for (std::size_t i = 0; i < 6; ++i) six = six * 2 + (bits[at + i] ? 1 : 0);
    link += "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[six];
  }
  EXPECT_THAT(why_unreadable(link), HasSubstr("over 1000000 characters"));
}

TEST(JsonLines, CluesThatTheKindHasNotAreRefused) {
  const Document sudoku = Document::parse(record_line(one_of_kind("sudoku --size 4")));
  EXPECT_THAT(why_unreadable(edited_text(sudoku, {{"/less", "[[[0,0],[0,1]]]"}})),
              HasSubstr("has no \"less\""));
  EXPECT_EQ(id_in(edited_text(sudoku, {{"/cages", "[]"}, {"/runs", "3"}})),
            sudoku["id"].get<std::string>());
}

}  // namespace
}  // namespace bookgen
