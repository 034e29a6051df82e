// Nonograms from the user's pictures and from the built-in ones, in publications.
#include <set>

#include <fmt/format.h>

#include "engine/puzzle/cell.hpp"
#include "layout/render/render.hpp"
#include "tests/support/brought.hpp"
#include "tests/support/desk.hpp"

namespace bookgen {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class NonogramPictures : public Desk {
 public:
  void SetUp() override {
    folder.write("art/01_big-house.svg",
                 svg_of(R"(<path d="M50 0 0 50h12v50h28V70h20v30h28V50h12z"/>)"));
    folder.write("art/moon.svg",
                 svg_of(R"(<path fill="#fd0" d="M70 5A47 47 0 1 0 70 95 55 55 0 0 1 70 5"/>)"));
  }
  static std::string book(const std::string& keys) {
    return "seed: 1\nsections: [{kind: nonogram, " + keys + "}]\n";
  }
  std::vector<json> records() const { return read_record(out("book.puzzles.jsonl")); }

  // As a PNG in which each # or . takes so many pixels each way.
  void draw(const std::string& name, const std::vector<std::string>& rows, int times) const {
    const Extent size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    Frame frame{{1_pt * size.cols, 1_pt * size.rows}};
    for (const auto [row, col] : rectangle_of_cells({}, size.rows, size.cols)) {
      if (rows[row][col] == '#')
        frame.add(Fill{Path().rectangle(Rect::at({1_pt * col, 1_pt * row}, {1_pt, 1_pt}))});
    }
    folder.write(name + ".png", render_png(frame, 72 * times));
  }
  static std::vector<std::string> rows_of(const json& record) {
    std::vector<std::string> rows;
    for (const json& row : record.at("solution")) {
      rows.emplace_back();
      for (const json& cell : row) rows.back() += cell == 1 ? '#' : '.';
    }
    return rows;
  }
};

TEST_F(NonogramPictures, EachOfAFolderMakesOnePuzzleThatIsNamedOnlyInTheKey) {
  ASSERT_TRUE(succeeded(build(book("pictures: art, size: 15"))));
  ASSERT_EQ(records().size(), 2U);
  EXPECT_EQ(records()[0].at("picture"), "Big house");
  EXPECT_THAT(rows_of(records()[0]).at(12), testing::MatchesRegex(R"(\.+#{3,5}\.{2,3}#{3,5}\.+)"));
  EXPECT_EQ(records()[1].at("picture"), "Moon");
  EXPECT_EQ(occurrences(pdf_text(out("book.pdf")), "Big house"), 1);
  ASSERT_TRUE(
      succeeded(build(book("pictures: art, size: 15") + "answers: none\nformats: [pdf, html]")));
  EXPECT_EQ(occurrences(pdf_text(out("book.pdf")) + read_file(out("book.html")), "Big house"), 0);
}

TEST_F(NonogramPictures, ANamesApostropheIsCurled) {
  draw("Ann's cup", {".......", "#####..", "#######", "#####.#", "#######", ".###..."}, 1);
  ASSERT_TRUE(succeeded(build(book("pictures: \"Ann's cup.png\""))));
  EXPECT_THAT(pdf_text(out("book.pdf")), HasSubstr("Ann’s cup"));
}

TEST_F(NonogramPictures, ADrawingOnAGridIsKeptCellForCellHoweverItIsEnlarged) {
  const std::vector<std::string> cup{".......", "#####..", "#######",
                                     "#####.#", "#######", ".###..."};
  draw("small", cup, 1);
  draw("large", cup, 20);
  for (const char* name : {"small", "large"}) {
    ASSERT_TRUE(
        passed_quietly(build(book(fmt::format("pictures: {}.png", name)) + "archive: false")));
    EXPECT_EQ(rows_of(records().at(0)), cup);
    EXPECT_EQ(records()[0].at("changed"), 0);
  }
}

TEST_F(NonogramPictures, TheUsualSizeFitsLargePrintAndALargerOneIsToldWhatWould) {
  const std::string large =
      "large_print: true\nprinter: kdp\npage: {size: letter}\narchive: false\n";
  EXPECT_TRUE(succeeded(build(large + book("pictures: art"))));
  const Outcome outcome = build(large + book("pictures: art, size: 30"));
  EXPECT_THAT(outcome.err, HasSubstr("a size of at most 19×19"));
  EXPECT_TRUE(succeeded(build(large + book("pictures: art, size: 19"))));
}

TEST_F(NonogramPictures, ChangedCellsAreCountedAndTooManyAreRefused) {
  draw("pair", {"#.....", ".#....", "..####", "..####", "..####", "..####"}, 1);
  EXPECT_TRUE(warned(build(book("pictures: pair.png")), "without guessing: 1"));
  EXPECT_EQ(records().at(0).at("changed"), 1);
  draw("ray",
       {"#.......", ".#......", "..#.....", "...#....", "....#...", ".....#..", "......#.",
        ".......#"},
       1);
  EXPECT_TRUE(refused(build(book("pictures: ray.png")),
                      R"("Ray" would need more changed cells than the 1 allowed)"));
  draw("blank", {".....", ".....", ".....", ".....", "....."}, 1);
  EXPECT_TRUE(refused(build(book("pictures: blank.png")), "nearly all one colour"));
}

TEST_F(NonogramPictures, AnOutlineKeepsItsLinesAndIsNotMadeSymmetric) {
  folder.write(
      "hut.svg",
      svg_of(
          R"(<path fill="none" stroke="#000" stroke-width="1.5" d="M5 5H95V95H5zM20 95V45H40V95"/>)"));
  EXPECT_TRUE(warned(build(book("pictures: hut.svg, size: 20")), "finer lines"));
  const std::vector<std::string> rows = rows_of(records().at(0));
  EXPECT_GE(std::ranges::count(rows.at(0) + rows.at(1), '#'), 18);
  EXPECT_EQ(rows.at(14).substr(10, 7), ".......");
  EXPECT_GE(std::ranges::count(rows.at(14).substr(2, 8), '#'), 2);
}

TEST_F(NonogramPictures, ALightShapeOnADarkGroundIsWhatIsFilled) {
  folder.write(
      "tee.svg",
      svg_of(
          R"(<path fill="navy" d="M0 0h100v100H0z"/><path fill="#fff" d="M20 20h60v20H60v40H40V40H20z"/>)"));
  ASSERT_TRUE(passed_quietly(build(book("pictures: tee.svg, size: 9"))));
  EXPECT_EQ(rows_of(records().at(0)).back(), "...###...");
}

TEST_F(NonogramPictures, ALevelOrACountThatTheyCannotGiveIsRefused) {
  EXPECT_TRUE(
      refused(build(book("pictures: art, size: 10, difficulty: expert")), "leave the level out"));
  EXPECT_TRUE(refused(build(book("pictures: art, count: 3")), "can have only 2"));
  EXPECT_TRUE(warned(build(book("pictures: art, count: 1")), "only 1 of these 2 pictures"));
}

TEST_F(NonogramPictures, OnlyABuiltInOneCanBeRedrawn) {
  EXPECT_TRUE(refused(build(book("pictures: art") + "redraw: [2]"), "2 shows your own picture"));
  ASSERT_TRUE(succeeded(build(book("count: 2"))));
  const std::vector<json> before = records();
  ASSERT_TRUE(succeeded(build(book("count: 2") + "redraw: [2]")));
  EXPECT_EQ(records()[0].at("id"), before[0].at("id"));
  EXPECT_NE(records()[1].at("picture"), before[1].at("picture"));
}

TEST_F(NonogramPictures, ARedrawnOneIsNoneOfTheBooksPictures) {
  const std::string spec = book("count: 30, difficulty: hard");
  std::set<std::string> names;
  for (const char* redraw : {"", "redraw: [1, 2, 3, 4, 5, 6, 7, 8]"}) {
    ASSERT_TRUE(succeeded(build(spec + redraw)));
    std::set<std::string> now;
    for (const json& record : records()) now.insert(record.at("picture").get<std::string>());
    EXPECT_EQ(now.size(), 30U);
    if (names.empty())
      names = now;
    else
      EXPECT_NE(now, names);
  }
}

TEST_F(NonogramPictures, AShortageIsNotMetByMirroredCopies) {
  EXPECT_TRUE(refused(build(book("size: 5, count: 200")), "or pictures of your own; these"));
}

TEST_F(NonogramPictures, AddingOrRenamingOneKeepsTheOthers) {
  ASSERT_TRUE(succeeded(build(book("pictures: art"))));
  const std::vector<json> before = records();
  std::filesystem::rename(folder / "art/moon.svg", folder / "art/new-moon.svg");
  folder.write("art/a-tee.svg", svg_of(R"(<path d="M0 0h100v30H65v70H35V30H0z"/>)"));
  ASSERT_TRUE(succeeded(build(book("pictures: art"))));
  ASSERT_EQ(records().size(), 3U);
  EXPECT_EQ(records()[0].at("id"), before[0].at("id"));
  EXPECT_EQ(records()[2].at("id"), before[1].at("id"));
  EXPECT_EQ(records()[2].at("picture"), "New moon");
}

TEST_F(NonogramPictures, AWholeClassGetsTheTeachersPicture) {
  ASSERT_TRUE(succeeded(build("template: worksheet\npupils: 30\nslides: true\n" +
                              book("pictures: art/moon.svg, size: 10"))));
  const std::vector<std::string> ids = ids_in(out("book.puzzles.jsonl"));
  EXPECT_EQ(std::ranges::count(ids, ids.at(0)), 30);
  int on_slides = 0;
  for (const auto& [name, text] : files_in(folder / "book.archive")) {
    for (const std::string& line : lines_of(text)) {
      if (occurrences(line, R"("sheet":"slides")") == 0) continue;
      ++on_slides;
      EXPECT_EQ(occurrences(line, ids[0]), 0);
    }
  }
  EXPECT_GT(on_slides, 0);
}

TEST_F(NonogramPictures, AClassThatOutnumbersTheSmallPicturesSharesThem) {
  ASSERT_TRUE(succeeded(build("template: worksheet\npupils: 35\n" + book("size: 5, count: 2"))));
  for (std::size_t i = 0; i < 70; i += 2)
    EXPECT_NE(records().at(i).at("id"), records().at(i + 1).at("id"));
}

TEST_F(NonogramPictures, ABookHasNoBuiltInOneTwiceAndATranslationHasItsOwnNames) {
  ASSERT_TRUE(passed_quietly(
      build(book("count: 60, difficulty: easy..hard") + "editions: {german: {language: de}}")));
  std::set<std::string> names;
  int translated = 0;
  const std::string german = pdf_text(out("book-german.pdf"));
  for (const json& record : records()) {
    names.insert(record.at("picture").get<std::string>());
    translated +=
        occurrences(german, record.at("translations").at("de").get<std::string>()) > 0 ? 1 : 0;
  }
  EXPECT_EQ(names.size(), 60U);
  // A long name may be cut short.
  EXPECT_GE(translated, 55);
}

TEST_F(NonogramPictures, OneThatIsGivenAsASpecialIsToldTheWay) {
  EXPECT_TRUE(
      refused(days(daily("", "{kind: nonogram, specials: {2027-01-04: art/moon.svg}}"), "04..04"),
              "this is a picture"));
}

TEST_F(NonogramPictures, AReplacedDayHasAnother) {
  const std::string spec = daily("page: {width: 125mm}", "{kind: nonogram, difficulty: hard}");
  ASSERT_TRUE(succeeded(days(spec, "04..13", {"--publish"})));
  const auto picture_of = [&](int day) {
    return puzzle_of(fmt::format("{:02}", day)).at("picture");
  };
  std::vector<json> before;
  for (int day = 4; day <= 13; ++day) before.push_back(picture_of(day));
  ASSERT_TRUE(succeeded(days(spec, "04..13", {"--publish", "--replace"})));
  for (int day = 4; day <= 13; ++day) EXPECT_NE(picture_of(day), before[day - 4]);
}

TEST_F(NonogramPictures, ADailyHasANewPictureEachDayAndNamesYesterdays) {
  ASSERT_TRUE(passed_quietly(
      days(daily("page: {width: 125mm}", "{kind: nonogram, difficulty: easy}"), "04..23")));
  std::set<std::string> names;
  for (int day = 4; day <= 23; ++day)
    names.insert(puzzle_of(fmt::format("{:02}", day)).at("picture").get<std::string>());
  EXPECT_EQ(names.size(), 20U);
  EXPECT_THAT(pdf_text(out("a-2027-01-05.pdf")),
              HasSubstr(puzzle_of("04").at("picture").get<std::string>().substr(0, 4)));
}

}  // namespace
}  // namespace bookgen
