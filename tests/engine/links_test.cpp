// Puzzles as links and saved games.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/digits/notations/tatham.hpp"
#include "engine/text/words.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/puzzle_files.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;

constexpr const char* small_sudoku = "...1.2..2.....4.";
constexpr const char* small_link = "https://puzz.link/p?sudoku/4/4/i1g2h2k4g";
constexpr const char* small_file =
    "pzprv3\nsudoku\n4\n. . . 1 \n. 2 . . \n2 . . . \n. . 4 . \n"
    "4 3 2 . \n1 . 3 4 \n. 4 1 3 \n3 1 . .[1,2,,] \n";

TEST(Links, MayEndASentence) {
  const std::string towers =
      "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/towers.html#4://2///2///////3//3/2";
  for (const std::string& link : {towers, std::string(small_link)}) {
    for (const char* end : {".", ",", "!", ")."})
      EXPECT_EQ(id_in(fmt::format("From Ann: {}{}", link, end)), id_in(link)) << end;
  }
}

struct PzprSample {
  std::string link;
  std::string file;
  std::string ours;
};

TEST(Pzpr, EachKindReadsAlikeFromItsLinkAndItsFile) {
  for (
      const auto& [link, file, ours] : std::vector<PzprSample>{
          {"sudoku/4/4/i1g2h2k4g", small_file, small_sudoku},
          {"kakuro/3/2/m-Bl394g",
           "pzprv3/kakuro/2/3/0 3 9 4 /16 . . . /0 21,-1 . . /1 . . /. . . /",
           R"({"kind":"kakuro","rows":3,"cols":4,"runs":[{"sum":16,"cells":[[1,1],[1,2],[1,3]]},)"
           R"({"sum":21,"cells":[[2,2],[2,3]]},{"sum":3,"cells":[[1,1]]},)"
           R"({"sum":9,"cells":[[1,2],[2,2]]},{"sum":4,"cells":[[1,3],[2,3]]}]})"},
          {"building/4/4/h2h2l3g32",
           "pzprv3/building/4/4/. . . 2 . . /. 4 1 3 2 3 /. 2 3 1 4 . /. 3 4 2 1 3 /. 1 2 4 3 2 /. "
           ". 2 . . . /",
           "4://2///2///////3//3/2"},
          {"skyscrapers/4/4/h2h2l3g32g1t",
           "pzprv3/skyscrapers/4/4/. . . 2 . . /. 4 q1 . . 3 /. . . . . . /. . . . . 3 /. . . . . "
           "2 /. . 2 . . . /",
           "4://2///2///////3//3/2,a1n"},
          {"minarism/3/3/gkhigjhj", "pzprv3/minarism/3/3/a 0 /0 0 /b 0 /a 0 0 /b 0 0 /",
           R"({"kind":"futoshiki","size":3,"less":[[[0,0],[0,1]],[[2,1],[2,0]],[[0,0],[1,0]],[[2,0],[1,0]]]})"},
          {"factors/4/4/auofr8-1824334624",
           "pzprv3/factors/4/4/0 1 0 /1 0 1 /1 1 1 /0 1 1 /0 1 1 1 /1 1 1 0 /1 1 0 1 /24 . 2 . /. "
           "4 . 3 /3 4 6 . /2 . . 4 /",
           R"({"kind":"calcudoku","size":4,"cages":[{"op":"*","target":24,"cells":[[0,0],[0,1],[1,0]]},)"
           R"({"op":"*","target":2,"cells":[[0,2],[0,3]]},{"op":"*","target":4,"cells":[[1,1],[1,2]]},)"
           R"({"op":"*","target":3,"cells":[[1,3],[2,3]]},{"op":"=","target":3,"cells":[[2,0]]},)"
           R"({"op":"=","target":4,"cells":[[2,1]]},{"op":"*","target":6,"cells":[[2,2],[3,2]]},)"
           R"({"op":"*","target":2,"cells":[[3,0],[3,1]]},{"op":"=","target":4,"cells":[[3,3]]}]})"}}) {
    const std::string id = id_in(ours);
    EXPECT_EQ(id_in("https://puzz.link/p?" + link), id) << link;
    EXPECT_EQ(id_in(file), id) << file;
    EXPECT_EQ(id_in(replace_all(file, "/", "\r\n")), id) << file;
    EXPECT_EQ(
        id_in("http://pzv.jp/p.html?" + replace_all(replace_all(file, "\n", "/"), " ", "%20")), id)
        << file;
  }
}

TEST(Pzpr, LargeNumbersHaveAPrefix) {
  for (const auto& [written, product] : {std::pair{"-ff", 255},
                                         {"+100", 256},
                                         {"=001", 4097},
                                         {"@001", 8193},
                                         {"*0001", 12241},
                                         {"$00001", 77777}})
    EXPECT_EQ(
        std::get<Cage>(
            digits_of(only_puzzle_in(std::string("puzz.link/p?factors/2/2/00") + written).puzzle)
                .clues.at(0))
            .target,
        product);
}

TEST(Pzpr, WhatFollowsTheBlocksIsNoPuzzle) {
  const std::string file = small_file;
  EXPECT_EQ(id_in("From Ida\n" + file + "\ninfo:{\n \"metadata\": {\"author\": \"Ida\"}\n}\n"),
            id_in(small_sudoku));
  const std::vector<FileEntry> two = parse_puzzle_file(file + file);
  ASSERT_EQ(two.size(), 2U);
  EXPECT_EQ(std::get<PuzzleText>(two[1]).line, 12);
  EXPECT_THAT(why_unreadable(file + small_sudoku), HasSubstr("goes on after its puzzle"));
  EXPECT_THAT(why_unreadable(file + "info:{\"variant\":true}"), HasSubstr("\"variant\""));
  EXPECT_THAT(why_unreadable(file.substr(0, 34)), HasSubstr("breaks off"));
  EXPECT_THAT(why_unreadable("> " + replace_all(file, "\n", "\n> ")), HasSubstr("pzprv3 file"));
}

TEST(Pzpr, RefusesWhatWeCannotPrint) {
  for (const auto& [query, words] : {std::pair{"sudoku/v:/4/4/i1g2h2k4g", "extra rules"},
                                     {"sudoku/x/4/4/i1g2h2k4g", "the option \"x\""},
                                     {"sudoku/4/4/i.g2h2k4g", "question mark"},
                                     {"sudoku/4/4/i5g2h2k4g", "the clue 5"},
                                     {"sudoku/4/4/i1g2h2k4", "cut short"},
                                     {"sudoku/4/4/i1g2h2k4g1", "damaged"},
                                     {"sudoku/8/8/1zzzi", "no sudoku of 8×8"},
                                     {"kakuro/99999/99999/z", "no kakuro of"},
                                     {"kakuro/2/2/n3-34", "a run without a sum"},
                                     {"kakuro/2/2/k..k--", "in no run"},
                                     {"minarism/3/3/1s", "their difference"},
                                     {"factors/2/2/00g", "without exactly one product"},
                                     {"nurikabe/5/5/g5k2o1k3g", "kind \"nurikabe\""}})
    EXPECT_THAT(why_unreadable(std::string("https://puzz.link/p?") + query), HasSubstr(words))
        << query;
}

TEST(Links, AreFoundAsPeoplePasteThem) {
  for (const char* line :
       {"<{0}>", "Monday: {0}.", "[Monday]({0})", "[{0}]({0})", "1,{0},easy", "\"{0}\"",
        "Our puzzles, easy/hard, for 4/1/2027\n\n{0}&fbclid=abc\n", "{0}/"})
    EXPECT_EQ(id_in(fmt::format(fmt::runtime(line), small_link)), id_in(small_sudoku)) << line;
  EXPECT_EQ(id_in("puzz.link/p?type=player&sudoku_edit/4/4/i1g2h2k4g"), id_in(small_sudoku));
  EXPECT_EQ(parse_puzzle_file(fmt::format("{0} {0}/\n{0}", small_link)).size(), 3U);
  EXPECT_THAT(why_unreadable(fmt::format("{0},{0}", small_link)), HasSubstr("run together"));
}

TEST(Links, OneThatOnlyPointsToAPuzzleIsNeverPassedOver) {
  for (const char* link : {"https://short.example/abc", "short.example/abc", "sudoku/4/4/i1g2h2k4g",
                           "https://sudokupad.app/abc123", "https://f-puzzles.com/?id=abc"})
    EXPECT_THAT(why_unreadable(fmt::format("{}\nTuesday {}", small_link, link)),
                HasSubstr("fetches nothing"));
  EXPECT_EQ(id_in(fmt::format("Made with https://puzz.link/\n{}", small_sudoku)),
            id_in(small_sudoku));
}

std::string saved_game(std::string_view game, std::string_view id) {
  std::string text;
  const auto add = [&](std::string_view key, std::string_view value) {
    text += fmt::format("{:8}:{}:{}\n", key, value.size(), value);
  };
  add("SAVEFILE", "Simon Tatham's Portable Puzzle Collection");
  add("VERSION", "1");
  add("GAME", game);
  add("PARAMS", "9");  // of the next game
  add("CPARAMS", id.substr(0, id.find(':')));
  add("DESC", id.substr(id.find(':') + 1));
  add("NSTATES", "2");
  add("STATEPOS", "2");
  add("MOVE", "R0,0,1");
  return text;
}

TEST(TathamsGames, ComeAsLinksAndAsSavedGamesWithoutTheMoves) {
  for (const auto& [game, flags] : {std::pair{"Solo", "sudoku"},
                                    {"Solo", "killer --size 6"},
                                    {"Solo", "jigsaw --size 5"},
                                    {"Solo", "sudoku_x --size 6"},
                                    {"Keen", "calcudoku"},
                                    {"Towers", "skyscrapers"},
                                    {"Unequal", "futoshiki"}}) {
    const DigitPuzzle made = generated(std::string("--kind ") + flags).front().puzzle;
    const std::string id = tatham_id(made);
    const std::string escaped = replace_all(replace_all(id, ":", "%3A"), ",", "%2c");
    const std::string page = fmt::format(
        "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/{}.html#", lower_case(game));
    for (const std::string& text : {page + id, page + escaped, escaped, saved_game(game, id),
                                    replace_all(saved_game(game, id), "\n", "\r\n")})
      EXPECT_EQ(id_in(text), puzzle_id(made)) << text;
  }
}

TEST(TathamsGames, RefusesSeedsOtherGamesAndDamage) {
  const std::string site = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/";
  const std::string id = "2x2:c1a2b2e4a";
  EXPECT_EQ(id_in(saved_game("Solo", "2db:c1a2b2e4a")), id_in(small_sudoku));
  for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
           {site + "solo.html#3x3db%23529619113385357", "use the game ID"},
           {"6dn#529619113385357", "random seed"},
           {site + "solo.html#3x3db", "no puzzle"},
           {site + "solo.html", "no puzzle"},
           {site + "singles.html#2x2:c1a2b2e4a", "game \"singles\""},
           {saved_game("Net", id), "game \"Net\""},
           {saved_game("Solo", "2x2dbxk:c1a2b2e4a"), "mixes variants"},
           {saved_game("Solo", "2x2z:c1a2b2e4a"), "setting \"z\""},
           {saved_game("Unequal", "2k:0R,0,0,0,"), "setting \"k\""},
           {replace_all(saved_game("Solo", id), "e4a", "e"), "cut short at its line DESC"},
           {saved_game("Solo", id) + small_sudoku, "does not know"}})
    EXPECT_THAT(why_unreadable(text), HasSubstr(words)) << text;
}

TEST(OpenSudoku, TheSecondProgramsPacksHaveMoreNotes) {
  const DigitPuzzle made = generated("--kind sudoku").front().puzzle;
  const auto pack = [&](const char* notes, const char* may_change) {
    std::string cells;
    for (const int given : givens_of(made))
      cells +=
          fmt::format("{}|{}{}|", given == 0 ? 7 : given, notes, given == 0 ? may_change : "0");
    return fmt::format(
        R"(<opensudoku2 version="3"><folder name="Mine"><game cells_data="version: 4&#10;{}"/></folder></opensudoku2>)",
        cells);
  };
  EXPECT_EQ(id_in(pack("12|0|", "1")), puzzle_id(made));
  EXPECT_EQ(id_in(pack("12|0|3|", "1")), puzzle_id(made));
  EXPECT_THAT(why_unreadable(pack("12|0|", "2")), HasSubstr("does not know"));
  EXPECT_THAT(why_unreadable(pack("12|0|3|4|", "1")), HasSubstr("does not know"));
}

}  // namespace
}  // namespace bookgen
