// Puzzles of marks in Tatham's and pzpr's notations. The fixed IDs and their solutions come from
// Tatham's programs, and all the addresses but the nonogram's from pzpr.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/formats/notations.hpp"
#include "engine/marks/solve/position.hpp"
#include "engine/notations/allow_list.hpp"
#include "engine/notations/tatham.hpp"
#include "engine/puzzle/family.hpp"
#include "engine/text/words.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/puzzle_files.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;
using Refusals = std::vector<std::pair<std::string, std::string>>;

constexpr const char* unruly_sample = "10x6u:ABdbCHFBcdDlBbADa";
constexpr const char* pattern_sample = "7x5:2.1/1.2/1.2/3/3/1/1/2.2/1.3/4/2/3";
constexpr const char* loopy_sample = "7x5t0:a2a2b2a32c11a13a3a1a021b3c32a";
constexpr const char* bridges_sample = "4x4m2:4b4g22c";

std::string link_to_game(std::string_view game, std::string_view id) {
  return fmt::format("https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/{}.html#{}", game,
                     id);
}

std::string written_for_tatham(const std::string& text) {
  return in_notation({only_puzzle_in(text).puzzle, {}, {}}, Notation::tatham);
}

// As Unruly and Pattern save a solution.
std::string solved_cells(const std::string& text) {
  const Puzzle puzzle = only_puzzle_in(text).puzzle;
  std::string cells;
  for (const std::uint8_t state : puzzle.family().judge(puzzle).answer)
    cells += state == marks::as_byte(true) ? '1' : '0';
  return cells;
}

TEST(MarksForTatham, HaveTheCluesAndSolutionsOfHisPrograms) {
  EXPECT_EQ(solved_cells(unruly_sample),
            "101101010011001010010100110110001100101110011011000110010011");
  EXPECT_EQ(solved_cells(pattern_sample), "11011001011100000111101100001110000");
  EXPECT_EQ(
      id_in(loopy_sample),
      id_in(R"({"kind":"slitherlink","rows":5,"cols":7,"counts":[)"
            R"([null,2,null,2,null,null,2],[null,3,2,null,null,null,1],[1,null,1,3,null,3,null],)"
            R"([1,null,0,2,1,null,null],[3,null,null,null,3,2,null]]})"));
  EXPECT_EQ(
      id_in(bridges_sample),
      id_in(R"({"kind":"bridges","size":4,"islands":[[4,0,0,4],[0,0,0,0],[0,0,0,2],[2,0,0,0]]})"));
  EXPECT_NE(id_in(unruly_sample), id_in(replace_all(unruly_sample, "6u", "6")));
}

TEST(MarksForTatham, AreWrittenAsHisProgramsWriteThem) {
  for (const char* id : {unruly_sample, pattern_sample, loopy_sample, bridges_sample,
                         "8x8:CdeBeEDDcAfEFBAbFa", "10x10m2:1b1a3a4a1za2g4c3zn2b4a5a1a1",
                         // Long runs of blanks, and empty lines at both ends.
                         "8x8:ZAzn", "3x3:/1///1/"})
    EXPECT_EQ(written_for_tatham(id), id);
}

TEST(MarksForTatham, RoundTrip) {
  for (const char* flags : {"binary", "binary --size 6 --distinct=false", "nonogram --size 15x10",
                            "slitherlink --size 6x9", "bridges --size 13x8"}) {
    const std::string common = fmt::format("--kind {} --difficulty easy", flags);
    EXPECT_EQ(id_in(generated_text(common + " --as tatham")), id_in(generated_text(common)));
  }
}

TEST(MarksForTatham, ComeAsLinksAndSavedGamesWithAllTheirSettings) {
  for (const auto& [game, id, settings] : {std::array{"Unruly", unruly_sample, "10x6udn"},
                                           {"Pattern", pattern_sample, "7x5"},
                                           {"Loopy", loopy_sample, "7x5t0dh"},
                                           {"Bridges", bridges_sample, "4x4i30e10m2Ld0"}}) {
    const std::string_view description = split(id, ':')[1];
    std::string saved;
    for (const auto& [key, value] : {std::pair<std::string_view, std::string_view>{"SAVEFILE", "-"},
                                     {"VERSION", "1"},
                                     {"GAME", game},
                                     {"CPARAMS", settings},
                                     {"DESC", description}})
      saved += fmt::format("{}:{}:{}\n", key, value.size(), value);
    for (const std::string& text : {saved, fmt::format("{}:{}", settings, description),
                                    link_to_game(lower_case(game), replace_all(id, ":", "%3A"))})
      EXPECT_EQ(id_in(text), id_in(id)) << text;
  }
}

TEST(MarksForTatham, NeverTakeAnIdOfSolo) {
  // Whole grids with settings like those of the other games, and then damaged or large ones.
  for (const char* id : {"2x2:p", "4x4:zzzzzzzzzv", "4x4u:zzzzzzzzzv", "3x3m2:1zzzb", "2x2t2:a1n",
                         "3x3m2:a1z", "3x3:abc", "5x5:a1b22c", "5x5m2db:a1b", "3x3:1_2/"})
    EXPECT_EQ(game_of_tatham_id(id), "Solo") << id;
  EXPECT_EQ(only_puzzle_in("3x3m2:b1c2a3").puzzle.kind(), "bridges");
}

TEST(MarksForTatham, LoopsMayBeForbiddenOnlyWhereThatChangesNothing) {
  EXPECT_EQ(id_in("7x7m2L:3d2h3c5a4b2j2d2b3a6c2"), id_in("7x7m2:3d2h3c5a4b2j2d2b3a6c2"));
  // The first has several solutions once loops are allowed, and the second's only one is a loop.
  for (const char* id : {"10x10m2L:1a2c3b2j4e5b5o1a2a52n2c53c2c1j22d4b3a", "3x3m2L:4a4c4a4"})
    EXPECT_THAT(why_unreadable(id), HasSubstr("a rule against loops")) << id;
}

TEST(MarksForTatham, RefusalsNameTheirCause) {
  for (const auto& [text, cause] :
       Refusals{{"5x5t1:0_1a1g21a1c0b2b12a0d1a2e2a2122b2201a1", "other shapes than squares"},
                {"7x7m4:3c8a4h1b8d4h4d8c51f", "a limit of 4"},
                {std::string(pattern_sample) + ",Czg", "filled in from the start"},
                {"7x7i30e10m2d0#529619113385357", "random seed"},
                {"7x7t0#529619113385357", "random seed"},
                {"8x8:CdeBeEDD", "Unruly ID has too few cells"},
                {std::string(unruly_sample) + "a", "too many cells"},
                {"7x5t0:" + std::string(100'000, 'z'), "too many cells"},
                {"3x3t0:d4d", "has \"4\" where"},
                {"7x7m2:9zv", "has \"9\" where"},
                {"7x5:2.1/1.2", "12 lists of blocks"},
                {"3x3:1/1/1/1/1/257", "do not fit"},
                {"3x3:1/1/1/1/1/1..1", "lacks a number"},
                {"7x7:zy", "even number"},
                {"30x30t0:" + std::string(34, 'z') + "p", "its sides must be"},
                {"9999x9999t0:a", "has no Slitherlink of 9999×9999"},
                {link_to_game("bridges", "4294967303x7m2:a"), "has no bridges puzzle"},
                {link_to_game("pattern", "0x0:"), "has no nonogram"},
                {link_to_game("unruly", "8x8q:a"), "setting \"q\""},
                {link_to_game("net", "5x5:a"), "Unequal, Unruly, Pattern, Loopy and Bridges"}})
    EXPECT_THAT(why_unreadable(text), HasSubstr(cause)) << excerpt(text);
}

TEST(MarksForTatham, OtherKindsAndNotationsAreRefused) {
  EXPECT_THAT(refusal_of([] { written_for_tatham("puzz.link/p?starbattle/5/5/1/4sciq4fi"); }),
              HasSubstr("collection has no star_battle"));
  const GradedPuzzle graded{only_puzzle_in(loopy_sample).puzzle, {}, {}};
  for (const Notation notation : {Notation::keen, Notation::line, Notation::ipuz})
    EXPECT_THAT(refusal_of([&] { in_notation(graded, notation); }),
                HasSubstr("cannot hold a slitherlink"));
}

// Each is an address, a saved file with a player's work in it, and the same puzzle otherwise.
constexpr auto marks_in_pzpr = std::to_array<std::array<const char*, 3>>(
    {{"starbattle/5/5/1/4sciq4fi",
      "pzprv3/starbattle/5/5/1/5/0 0 0 1 1 /2 2 0 2 1 /2 2 2 2 1 /2 3 3 3 4 /3 3 3 4 4 /"
      ". . # . . /# . . . . /. . . . # /. # . . . /. . . # . /",
      R"({"kind":"star_battle","size":5,"stars":1,"regions":)"
      R"([[0,0,0,1,1],[2,2,0,2,1],[2,2,2,2,1],[2,3,3,3,4],[3,3,3,4,4]]})"},
     {"nonogram/4/3/2g112g2g4g211g",
      "pzprv3/nonogram/3/4/. . . 1 2 . /. . 2 1 . c2 /. 4 # # # # /1 2 # + . . /. 1 . . . . /",
      "4x3:2/1.1/2/2/4/1.2/1"},
     {"slither/4/3/cbcgb",
      "pzprv3.1/slither/3/4/2 . . 1 /. . 2 . /. . 1 . /0 0 0 0 /0 1 0 0 /0 0 0 0 /"
      "1 0 0 0 0 /0 0 -1 0 0 /0 0 0 0 0 /1 0 0 0 /0 0 0 0 /0 0 0 0 /0 0 0 0 /",
      "4x3t0:2b1b2c1a"},
     {"hashi/3/5/4g3o2g1",
      "pzprv3/hashikake/5/3/4 . 3 /. . . /. . . /. . . /2 . 1 /2 2 /0 0 /0 0 /0 0 /0 0 /"
      "2 0 1 /2 0 1 /2 0 1 /2 0 1 /",
      "3x5m2:4a3i2a1"}});

TEST(MarksInPzpr, ReadAlikeFromALinkAndAFile) {
  for (const auto& [address, file, same] : marks_in_pzpr) {
    for (const std::string& text : {std::string("https://puzz.link/p?") + address,
                                    std::string(file), replace_all(file, "/", "\r\n")})
      EXPECT_EQ(id_in(text), id_in(same)) << text;
  }
  EXPECT_EQ(id_in("pzv.jp/p.html?bridges_edit/3/5/4g3o2g1"), id_in("3x5m2:4a3i2a1"));
  // Before pzprv3.1, a Slitherlink had no block of colours.
  EXPECT_EQ(id_in("pzprv3/slither/3/3/3 . . /. . . /. . 0 /0 0 0 0 /0 0 0 0 /0 0 0 0 /"
                  "0 0 0 /0 0 0 /0 0 0 /0 0 0 /"),
            id_in("puzz.link/p?slitherlink/3/3/dka"));
}

TEST(MarksInPzpr, RefusalsNameTheirCause) {
  for (const auto& [query, cause] : Refusals{
           {"slither/4/3/cbcg.d", "a question mark"},
           {"hashi/3/5/.g3o2g1", "a question mark"},
           {"nonogram/4/3/.g112g2g4g211g", "a question mark"},
           {"slither/v:/4/4/gcg13bh81d", "variant"},
           {"slither/f/4/4/gcg13bh81d", "the option \"f\""},
           {"slither/3/3/el", "cannot have the clue 4"},
           {"hashi/3/5/9g3o2g1", "cannot have the clue 9"},
           {"slither/3/3/dz", "damaged"},
           {"starbattle/5/5/4sciq4fi", "damaged"},
           {"starbattle/5/5/1/4sciq4fi00001", "damaged"},
           {"starbattle/5/5/4/4sciq4fi", "from 1 to 3 stars"},
           {"starbattle/5/5/1/00000000", "has 1 regions"},
           {"starbattle/15/15/1/" + std::string(84, 'v'), "has 225 regions"},
           {"nonogram/99999/99999/z", "has no nonogram"},
           {"hashi/-3/5/z", "has no bridges puzzle"},
           {"pzprv3/starbattle/99999/99999/1/", "has no Star Battle"},
           {"vslither/4/4/gcg13bh81d", "Star Battle, Nonogram, Slitherlink and Hashiwokakero"}})
    EXPECT_THAT(why_unreadable("https://puzz.link/p?" + query), HasSubstr(cause)) << query;
}

// Anything but a Refusal would be thrown past why_unreadable.
TEST(MarksInNotations, CutOffOrGarbledTextIsReadOrRefused) {
  std::vector<std::string> whole{unruly_sample, loopy_sample, bridges_sample};
  for (const auto& sample : marks_in_pzpr) whole.push_back(std::string("puzz.link/p?") + sample[0]);
  for (const std::string& text : whole) {
    for (std::size_t length = 1; length < text.size(); ++length)
      EXPECT_NE(why_unreadable(text.substr(0, length)), "") << text.substr(0, length);
  }
  whole.emplace_back(pattern_sample);
  for (const auto& sample : marks_in_pzpr) whole.emplace_back(sample[1]);
  for (const std::string& text : whole) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      for (const char* garble : {"", "0", "99999999999", "z", "Z", "-", ".", "/", "\xff"})
        why_unreadable(std::string(text).replace(at, 1, garble));
    }
  }
}

}  // namespace
}  // namespace bookgen
