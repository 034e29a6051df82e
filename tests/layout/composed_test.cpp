// Pages and days that are packed with tiles.
#include <regex>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "app/spec/spec_reader.hpp"
#include "app/studio/preview.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/program.hpp"
#include "tests/support/rounds.hpp"

namespace bookgen {
namespace {

const std::string advert = BOOKGEN_SOURCE_DIR "/books/pictures/advert.pdf";

// A document of a spec, made as a build would make it.
class MadePages {
 public:
  explicit MadePages(const std::string& yaml, std::size_t printout = 0) {
    const auto source =
        std::make_shared<const Source>(Source{"book.yaml", "seed: 1\narchive: false\n" + yaml});
    preview_.emplace(read_series(parse_yaml(source, diagnostics_), {}, diagnostics_), Version{},
                     Request{}, diagnostics_, nullptr);
    const Document& pages = preview_->documents().printouts.at(printout).document;
    for (int page = 1; page <= pages.page_count; ++page) all.push_back(pages.compose(page));
  }

  std::vector<Frame> with_tiles() const {
    std::vector<Frame> some = all;
    std::erase_if(some, [](const Frame& frame) { return frame.tiles.empty(); });
    return some;
  }
  std::vector<std::string> words() const {
    std::vector<std::string> each(all.size());
    std::ranges::transform(all, each.begin(), all_words);
    return each;
  }

  std::vector<Frame> all;

 private:
  Diagnostics diagnostics_;
  std::optional<Preview> preview_;
};

// What a tile was asked to be.
struct AskedTile {
  std::string keys;
  std::string at = {};
  std::optional<Size> size = {};
  int count = 1;

  bool is_space() const { return keys.starts_with("space"); }
  std::string yaml() const {
    const std::string sides =
        size ? fmt::format("{:.0f}x{:.0f}mm", size->width.mm(), size->height.mm()) : "";
    return fmt::format("{{{}{}{}}}", keys,
                       !size        ? ""
                       : is_space() ? sides
                                    : ", size: " + sides,
                       at.empty() ? "" : ", at: " + at);
  }
};

struct RandomComposition {
  explicit RandomComposition(int seed) : random(Seed{} / "composition" / seed) {
    flow = any({"book", "book", "worksheet", "daily"});
    keys =
        flow == "daily"
            ? fmt::format(
                  "dates: 2027-01-05\npage: {{width: {}mm{}}}\n", random.between(110, 260),
                  random.percent(80) ? fmt::format(", height: {}mm", random.between(110, 280)) : "")
            : "page: {size: " + any({"a4", "letter", "a5", "6x9in", "a4 landscape"}) + "}\n";
    keys += "theme: " + any({"classic", "modern", "playful"}) + "\n";
    std::vector<std::string> pins{"top_left", "top",         "top_right", "left",
                                  "right",    "bottom_left", "bottom",    "bottom_right"};
    const int puzzles = random.between(1, 3);
    for (int i = puzzles + random.between(1, 3); i-- > 0;) {
      AskedTile tile = i < puzzles ? any_puzzle() : any_other();
      if (random.percent(40)) {
        tile.at = pins[random.below(static_cast<int>(pins.size()))];
        if (tile.at.find('_') != std::string::npos) std::erase(pins, tile.at);
      }
      tiles.insert(tiles.begin() + random.between(0, static_cast<int>(tiles.size())), tile);
    }
  }

  std::string any(const std::vector<std::string>& options) {
    return options[random.below(static_cast<int>(options.size()))];
  }
  Size any_size() {
    return {Length::from_mm(random.between(40, 100)), Length::from_mm(random.between(35, 80))};
  }

  AskedTile any_puzzle() {
    AskedTile tile{
        any({"kind: sudoku", "kind: sudoku, size: 6, prize: 2", "kind: calcudoku, size: 4",
             "kind: calcudoku, size: 6, weight: 2", "kind: kakuro, size: 6", "kind: maze, size: 10",
             "kind: word_search, size: 10", "kind: binary, size: 6", "kind: futoshiki, size: 4"})};
    tile.keys += ", difficulty: easy" + any({"", "", ", rules: beside", ", rules: false"});
    if (flow != "daily" && random.percent(25))
      tile.keys += fmt::format(", count: {}", tile.count = 2);
    return tile;
  }

  AskedTile any_other() {
    switch (random.below(4)) {
      case 0:
        return {"space: ", "", any_size()};
      case 1:
        return {"picture: " BOOKGEN_SOURCE_DIR "/books/pictures/logo.svg", "",
                random.percent(50) ? std::optional(any_size()) : std::nullopt};
      default:
        return {"title: A tip, text: Look for the row that lacks just one number., frame: " +
                    any({"none", "box", "shaded", "coupon"}),
                "", random.percent(50) ? std::optional(any_size()) : std::nullopt};
    }
  }

  std::string yaml() const {
    std::vector<std::string> each(tiles.size());
    std::ranges::transform(tiles, each.begin(), &AskedTile::yaml);
    const std::string list = fmt::format("[{}]", fmt::join(each, ", "));
    return fmt::format("template: {}\n{}sections: {}\n", flow, keys,
                       flow == "daily" ? list : "[{pages: 2, compose: " + list + "}]");
  }

  Random random;
  std::string flow;
  std::string keys;
  std::vector<AskedTile> tiles;
};

bool keeps_pin(const TileSpot& spot, const std::string& at) {
  const auto meets = [&](std::string_view side, Length Rect::*edge) {
    return at.find(side) == std::string::npos ||
           std::abs((spot.box.*edge - spot.hole.*edge).points()) < 0.02;
  };
  return meets("left", &Rect::left) && meets("top", &Rect::top) && meets("right", &Rect::right) &&
         meets("bottom", &Rect::bottom);
}

void expect_no_ink_in(const Rect& space, const Frame& frame) {
  for (const Item& item : frame.items) EXPECT_FALSE(ink_bounds(item).overlaps(space));
}

void expect_as_asked(const Frame& frame, const std::vector<AskedTile>& asked) {
  std::vector<int> seen(asked.size());
  std::vector<int> pinned(asked.size());
  for (const TileSpot& spot : frame.tiles) {
    const AskedTile& tile = asked.at(spot.number);
    ++seen[spot.number];
    pinned[spot.number] += keeps_pin(spot, tile.at) ? 1 : 0;
    EXPECT_TRUE(spot.hole.holds(spot.box));
    for (const TileSpot& other : frame.tiles)
      EXPECT_TRUE(&other == &spot || !other.box.overlaps(spot.box));
    if (!tile.size) continue;
    EXPECT_NEAR(spot.box.width().mm(), tile.size->width.mm(), 0.001);
    EXPECT_NEAR(spot.box.height().mm(), tile.size->height.mm(), 0.001);
    if (tile.is_space()) expect_no_ink_in(spot.box, frame);
  }
  for (std::size_t i = 0; i < asked.size(); ++i) {
    EXPECT_EQ(seen[i], asked[i].count) << "tile " << i + 1;
    // A corner holds only one of several puzzles.
    EXPECT_EQ(pinned[i], asked[i].at.find('_') != std::string::npos ? 1 : asked[i].count)
        << "tile " << i + 1;
  }
}

class RandomCompositions : public ProjectTest, public testing::WithParamInterface<int> {
 protected:
  static std::string whole(const RandomComposition& asked) {
    return "seed: 1\narchive: false\n" + asked.yaml();
  }

  // Each that can be tried by changing the spec.
  void expect_remedies_to_work(const RandomComposition& asked, const std::string& message) const {
    EXPECT_THAT(message, testing::ContainsRegex("hint: (they would fit|it needs|make it wider)"));
    std::smatch found;
    if (std::regex_search(message, found, std::regex("without tile ([0-9]+)"))) {
      RandomComposition fewer = asked;
      fewer.tiles.erase(fewer.tiles.begin() + std::stoi(found[1]) - 1);
      const Outcome outcome = check(whole(fewer));
      EXPECT_TRUE(outcome.status == 0 || occurrences(outcome.err, "have no puzzles") == 1)
          << outcome;
    }
    if (std::regex_search(
            message, found,
            std::regex("with tile ([0-9]+)(?: [(][^)]*[)])? at ([0-9]+) × ([0-9]+) mm"))) {
      RandomComposition smaller = asked;
      smaller.tiles[std::stoi(found[1]) - 1].size = {Length::from_mm(std::stoi(found[2])),
                                                     Length::from_mm(std::stoi(found[3]))};
      EXPECT_TRUE(succeeded(check(whole(smaller))));
    }
    if (std::regex_search(message, found, std::regex("it needs a height of ([0-9]+) mm")) &&
        asked.flow == "daily") {
      RandomComposition deeper = asked;
      deeper.keys =
          std::regex_replace(asked.keys, std::regex("height: [0-9]+"), "height: " + found[1].str());
      EXPECT_TRUE(succeeded(check(whole(deeper))));
    }
  }
};

TEST_P(RandomCompositions, KeepTheirSizesAndPinsOrSayWhatWouldFit) {
  for (const int seed : seeds_for(GetParam(), 2, 24)) {
    const RandomComposition asked(seed);
    SCOPED_TRACE(fmt::format("BOOKGEN_ROUND={}\n{}", seed, asked.yaml()));
    const Outcome checked = check(whole(asked));
    const Outcome built = build(whole(asked), {}, fmt::format("round-{}", seed));
    ASSERT_EQ(checked.status, built.status) << checked << built;
    if (built.status != 0) {
      EXPECT_EQ(occurrences(built.err, "error: "), 1) << built;
      expect_remedies_to_work(asked, built.err);
      continue;
    }
    const MadePages made(asked.yaml());
    const std::vector<Frame> pages = made.with_tiles();
    EXPECT_EQ(pages.size(), asked.flow == "daily" ? 1U : 2U);
    for (const Frame& frame : pages) expect_as_asked(frame, asked.tiles);
  }
}
INSTANTIATE_TEST_SUITE_P(Shares, RandomCompositions, testing::Range(0, 2));

TEST(ComposedPages, AnAdvertKeepsItsOwnSizeAndPuzzlesAreNumberedPageByPage) {
  const MadePages made(
      "sections: [{title: Break, pages: 2, compose: [{kind: sudoku}, {kind: calcudoku, size: 4, "
      "count: 2}, {picture: " +
      advert + ", at: bottom right}]}]");
  const std::vector<Frame> pages = made.with_tiles();
  ASSERT_EQ(pages.size(), 2U);
  EXPECT_THAT(words_of(pages[1], Role::puzzle_number), testing::ElementsAre("4", "5", "6"));
  const std::vector<Image> images = items_of<Image>(pages[0], Role::ornament);
  ASSERT_EQ(images.size(), 1U);
  EXPECT_NEAR(images[0].rect.width().mm(), 90, 0.01);
  EXPECT_NEAR(images[0].rect.height().mm(), 60, 0.01);
  EXPECT_NEAR((images[0].rect.bottom - pages[0].tiles[0].hole.bottom).points(), 0, 0.02);
  EXPECT_NEAR(pages[0].puzzles[1].grid.width() / pages[0].puzzles[2].grid.width(), 1, 0.01);
  EXPECT_THAT(all_words(pages[0]),
              testing::HasSubstr(fmt::format("Answer p. {}", made.all.size())));
}

TEST(ComposedPages, APageMayHaveNoPuzzlesAndACouponHasLinesToWriteOn) {
  const MadePages made("sections: [{kind: sudoku, count: 1}, {title: Offers, compose: [{picture: " +
                       advert + "}, {text: 'Name ____ Town ____', frame: coupon}]}]");
  const std::vector<Frame> pages = made.with_tiles();
  ASSERT_EQ(pages.size(), 1U);
  EXPECT_THAT(all_words(pages[0]),
              testing::AllOf(testing::HasSubstr("Offers"), testing::HasSubstr("Name Town"),
                             testing::Not(testing::HasSubstr("_"))));
}

TEST(RulesBeside, EachPageHasThoseOfItsOwnPuzzlesAndTheChapterHasTheRest) {
  const MadePages made(
      "sections: [{count: 4, per_page: 1, rules: beside, mix: [{kind: sudoku}, {kind: kakuro, "
      "size: 6}]},"
      " {kind: suguru, count: 1}]");
  int sudoku = 0;
  for (const Frame& page : made.all) {
    const std::string words = all_words(page);
    if (words.starts_with("How to play")) {
      EXPECT_THAT(words, testing::AllOf(testing::HasSubstr("Suguru"),
                                        testing::Not(testing::HasSubstr("Kakuro"))));
    }
    if (page.puzzles.empty() || page.puzzles[0].number > 4) continue;
    const bool is_sudoku = page.puzzles[0].number % 2 == 1;
    sudoku += occurrences(words, "1 to 9 (1 to 4 in the example)");
    EXPECT_EQ(occurrences(words, "Kakuro. "), is_sudoku ? 0 : 1) << words;
    EXPECT_FALSE(words_of(page, Role::answer).empty());
  }
  EXPECT_EQ(sudoku, 2);
}

TEST(MixedSheets, EachPageHasTheRulesAndTitlesOfItsOwnPuzzles) {
  const MadePages made(
      "template: worksheet\nsections: [{title: Warm-up, kind: sudoku, count: 2, per_page: 2}, "
      "{title: Sums, kind: kakuro, size: 6, count: 2, per_page: 2, text: Add with care.}]");
  using testing::HasSubstr;
  using testing::Not;
  EXPECT_THAT(
      made.words(),
      testing::ElementsAre(testing::AllOf(HasSubstr("Warm-up"), HasSubstr("every box"),
                                          Not(HasSubstr("run")), Not(HasSubstr("with care"))),
                           testing::AllOf(HasSubstr("Sums"), HasSubstr("run"),
                                          HasSubstr("with care"), Not(HasSubstr("every box")))));
}

TEST(SectionText, StandsAboveThePuzzlesWhereOpenersAreOff) {
  const MadePages made(
      "openers: false\nsections: [{kind: sudoku, count: 9, per_page: 4, text: Take your time.}]");
  std::vector<std::size_t> counts;
  for (const Frame& page : made.all) {
    EXPECT_THAT(all_words(page), testing::Not(testing::HasSubstr("PART")));
    if (page.puzzles.empty()) continue;
    EXPECT_EQ(occurrences(all_words(page), "Take your time."), counts.empty() ? 1 : 0);
    counts.push_back(page.puzzles.size());
  }
  EXPECT_THAT(counts, testing::ElementsAre(4, 4, 1));
}

TEST(HintPages, HaveNoHeadingWithoutAHintUnderIt) {
  const MadePages key(
      "template: worksheet\nhints: true\nlarge_print: true\npage: {size: 5x8in}\n"
      "pupils: [Ann, Bob]\nsections: [{kind: sudoku, size: 4, difficulty: kids, count: 3}]",
      1);
  EXPECT_THAT(key.words(), testing::Contains(testing::AllOf(testing::StartsWith("Hints Each hint"),
                                                            testing::HasSubstr("Look at"))));

  const MadePages none("hints: true\nsections: [{kind: sudoku, count: 2, answers: none}]");
  EXPECT_THAT(none.words(), testing::Each(testing::Not(testing::ContainsRegex("Hints|Answer"))));
}

}  // namespace
}  // namespace bookgen
