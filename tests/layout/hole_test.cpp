// A day's block in a fixed hole.
#include <regex>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/plan/calendar.hpp"
#include "engine/text/words.hpp"
#include "layout/press/preflight.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/inputs.hpp"

namespace bookgen {
namespace {

struct ProofDay {
  ProofDay(const std::string& keys, const std::string& series)
      : spec(spec_from("template: daily\nseed: 1\ntitle: The Puzzle Page\ncredit: Example Press\n" +
                       keys + "\nsections: [" + series + "]")),
        kit(*spec.look) {}

  DayContent content(const std::string& date, bool has_solutions) const {
    DayContent day{parse_date(date), {}};
    for (const Record& record : usual_day(spec, day.date).puzzles) {
      day.puzzles.push_back({record, usual_puzzle(spec, day.puzzles.size(), Band::medium),
                             has_solutions ? std::optional(record) : std::nullopt,
                             day.date - std::chrono::days(1),
                             spec.sections[day.puzzles.size()].tile});
    }
    return day;
  }
  DayBlock block(const std::string& date = "2027-01-05", bool has_solutions = true) {
    return lay_out_day(kit, spec.daily().design, content(date, has_solutions),
                       *std::make_shared<KnownLayouts>());
  }

  Spec spec;
  Kit kit;
};

const std::string five_series =
    "{title: Easy, kind: sudoku, difficulty: easy..expert}, {title: Fiendish, kind: sudoku}, "
    "{title: Quick, kind: calcudoku, size: 4},"
    "{title: Classic, kind: calcudoku, size: 6}, {title: Kakuro, kind: kakuro, size: 9}";

// Of at least 15 mm each way, as a share of the frame. A grid counts as filled.
double largest_blank(const Frame& frame) {
  const int columns = static_cast<int>(frame.size.width.mm());
  const int rows = static_cast<int>(frame.size.height.mm());
  std::vector<Rect> inked;
  inked.reserve(frame.items.size());
  for (const Item& item : frame.items) inked.push_back(ink_bounds(item));
  std::vector<int> depths(columns);
  int best = 0;
  for (int y = 0; y < rows; ++y) {
    for (int& depth : depths) ++depth;
    for (const Rect& rect : inked) {
      if (rect.top.mm() < y + 1 && rect.bottom.mm() > y)
        std::fill(depths.begin() + std::clamp(static_cast<int>(rect.left.mm()), 0, columns),
                  depths.begin() + std::clamp(static_cast<int>(rect.right.mm()) + 1, 0, columns),
                  0);
    }
    for (int left = 0; left < columns; ++left) {
      for (int right = left, depth = rows;
           right < columns && (depth = std::min(depth, depths[right])) >= 15; ++right)
        best = std::max(best, right - left >= 14 ? depth * (right - left + 1) : 0);
    }
  }
  return 1.0 * best / (rows * columns);
}

void expect_filled(ProofDay& day) {
  const Frame frame = day.block().page.compose(1);
  const Rect hole = Rect::at({}, {day.spec.daily().design.width, *day.spec.daily().design.height});
  Rect ink = ink_bounds(frame.items.at(0));
  for (const Item& item : frame.items) ink = ink.joined(ink_bounds(item));
  EXPECT_EQ(frame.size.height, hole.height());
  EXPECT_TRUE(hole.holds(ink));
  EXPECT_TRUE(ink.holds(hole.inset(3_pt)));
  EXPECT_LE(largest_blank(frame), 0.1);
  EXPECT_NO_THROW(Preflight(Demands::of(day.spec.printer, *day.spec.look)).check_page(frame, 1));
}

TEST(Hole, AHalfPageIsFilledWithCellsInProportion) {
  ProofDay day("page: {width: 265mm, height: 170mm}", five_series);
  expect_filled(day);
  const DayBlock block = day.block();
  EXPECT_NEAR(block.scales[0].cell / block.scales[1].cell, 1, 0.02);
  EXPECT_LT(block.scales[2].cell * 4, block.scales[0].cell * 9 * 0.75);
  EXPECT_THAT(words_of(block.page.compose(1), Role::answer_number),
              testing::ElementsAre("Easy", "Fiendish", "Quick", "Classic", "Kakuro"));
}

TEST(Hole, UsualShapesAreFilled) {
  const std::string sudoku = "{kind: sudoku}";
  const std::string pair = "{kind: calcudoku, size: 4}, {kind: calcudoku, size: 6}";
  for (const auto& [page, series] : std::vector<std::pair<std::string, std::string>>{
           {"41mm, height: 170mm", "{kind: calcudoku, size: 4}"},
           {"86mm, height: 170mm", pair},
           {"131mm, height: 110mm", pair},
           {"266mm, height: 55mm", sudoku},
           {"266mm, height: 70mm", fmt::format("{}, {}", pair, sudoku)},
           {"86mm, height: 300mm", sudoku + ", {kind: kakuro, size: 7}"}}) {
    for (const std::string masthead : {"true", "false"}) {
      SCOPED_TRACE(fmt::format("{} {}", page, masthead));
      ProofDay day(fmt::format("page: {{width: {}}}\nmasthead: {}", page, masthead), series);
      expect_filled(day);
    }
  }
}

TEST(Hole, DaysWithTheSameSeriesHaveTheSameLayout) {
  const auto first_grid = [](const DayBlock& block) {
    const Rect bounds =
        items_of<Stroke>(block.page.compose(1), Role::cell_line).at(0).path.bounds();
    return std::tuple{bounds.left, bounds.top, block.scales[0].cell, block.scales[1].cell,
                      block.page.size.height};
  };
  for (const std::string page : {"{width: 86mm, height: 170mm}", "{width: 100mm}"}) {
    ProofDay day("page: " + page,
                 "{kind: calcudoku, size: 5, difficulty: kids..hard}, {kind: sudoku, size: 6}");
    EXPECT_TRUE(first_grid(day.block("2027-05-03", false)) ==
                first_grid(day.block("2027-09-29", true)))
        << page;
  }
}

TEST(Hole, AWeightTiltsTheShares) {
  ProofDay day("page: {width: 200mm, height: 130mm}",
               "{kind: sudoku, weight: 2.5}, {kind: sudoku}");
  const DayBlock block = day.block();
  EXPECT_GT(block.scales[0].cell / block.scales[1].cell, 1.3);
}

TEST(Hole, EveryRemedyForOneThatIsTooSmallWorks) {
  const auto hole = [](const std::string& width, const std::string& height) {
    return fmt::format("page: {{width: {}mm, height: {}mm}}\n", width, height);
  };
  const std::string series = "{kind: sudoku}, {kind: kakuro, size: 8}";
  std::string hint;
  try {
    ProofDay(hole("110", "85"), series).block();
  } catch (const Refusal& why) {
    hint = why.hint().text;
  }
  std::smatch found;
  ASSERT_TRUE(std::regex_search(
      hint, found,
      std::regex(R"(a height of (\d+) mm, or a width of (\d+) mm; it also fits with (.*))")))
      << hint;
  EXPECT_NO_THROW(ProofDay(hole("110", found[1]), series).block());
  EXPECT_THROW(ProofDay(hole("110", std::to_string(std::stoi(found[1]) - 1)), series).block(),
               Refusal);
  EXPECT_NO_THROW(ProofDay(hole(found[2], "85"), series).block());
  const std::string keys = replace_all(found[3], ", or with ", "|");
  for (const std::string_view remedy : split(keys, '|'))
    EXPECT_NO_THROW(
        ProofDay(hole("110", "85") + replace_all(std::string(remedy), " with ", "\n"), series)
            .block())
        << remedy;
}

TEST(Hole, SolutionsUpsideDownHaveAllTheirTypeTurned) {
  ProofDay day("answers: upside_down", "{kind: calcudoku, size: 4}");
  const Frame frame = day.block().page.compose(1);
  const std::vector<Text> digits = items_of<Text>(frame, Role::answer);
  ASSERT_EQ(digits.size(), 16U);
  EXPECT_EQ(std::ranges::count(digits, Text::Turn::half, &Text::turn), 16);
  EXPECT_GT(digits.front().origin.y, digits.back().origin.y);
  EXPECT_NO_THROW(Preflight(Demands::of(day.spec.printer, *day.spec.look)).check_page(frame, 1));
}

}  // namespace
}  // namespace bookgen
