// `check` and the build must agree on any spec, however tight its page or long its words.
#include <array>
#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/puzzle/random.hpp"
#include "tests/support/program.hpp"
#include "tests/support/rounds.hpp"

namespace bookgen {
namespace {

class SpecWriter {
 public:
  explicit SpecWriter(int seed) : random_(Seed{} / "spec" / seed) {}

  std::string write() {
    const int flow = random_.below(3);
    add("template", std::array{"book", "worksheet", "daily"}[flow]);
    add("seed", std::to_string(random_.below(1000)));
    maybe(80, "title", words(18));
    maybe(35, "subtitle", words(25));
    maybe(40, "author", words(10));
    maybe(15, "issue", words(4));
    maybe(50, "language", any({"en", "nl", "de", "es", "fr"}));
    maybe(60, "theme", theme());
    maybe(20, "large_print", any({"true", "true", "20pt"}));
    maybe(15, "logo", BOOKGEN_SOURCE_DIR "/books/pictures/logo.svg");
    maybe(20, "colour", any({"'#1f4e79'", "['#ffee55', 'cmyk(0,90,90,0)']"}));
    maybe(25, "captions", any({"[]", "[number]", "[difficulty]", "[kind, number, difficulty]"}));
    maybe(20, "time_box", "true");
    maybe(20, "footer", words(20));
    maybe(25, "formats", any({"[pdf, svg]", "[eps]", "[png]", "[html]", "[pdf, html, png]"}));
    add("dpi", random_.percent(4) ? "2400" : "36");
    maybe(12, "figures", "true");
    maybe(15, "play_url",
          any({"https://example.org/p/", "https://example.org/" + std::string(150, 'x')}));
    if (flow == 0) write_book();
    if (flow == 1) write_worksheet();
    if (flow == 2) write_daily();
    text_ += "sections:\n";
    for (int count = random_.between(1, 3); count > 0; --count) write_section(flow == 2);
    return text_;
  }

 private:
  std::string any(const Words& options) { return random_.pick(options); }
  std::string number(int least, int most) { return std::to_string(random_.between(least, most)); }
  void add(const std::string& key, const std::string& value) { text_ += key + ": " + value + "\n"; }
  void maybe(int percent, const std::string& key, const std::string& value) {
    if (random_.percent(percent)) add(key, value);
  }

  // Mostly a few, and now and then up to so many.
  std::string words(int most) {
    Words all(random_.between(1, random_.percent(35) ? most : 3));
    for (std::string& word : all) {
      word =
          any({"Winter", "Évenings", "of", "the", "Number", "Puzzles", "Mrs", "Robinson-Whitworth",
               "jiggly", "WOW", "Year 6", "Åsa", "by", "Zahlenrätselvergnügungsbuch"});
    }
    return fmt::format("\"{}\"", fmt::join(all, " "));
  }

  std::string prose() {
    std::string text;
    for (int count = random_.between(1, random_.percent(25) ? 25 : 2); count > 0; --count) {
      const std::string quoted = words(60);
      text += any({"", "", "", "# ", "- "}) + quoted.substr(1, quoted.size() - 2) + "\\n\\n";
    }
    return "\"" + text + "\"";
  }

  std::string theme() {
    std::string keys = "base: " + any({"classic", "modern", "playful", "children"});
    if (random_.percent(20)) keys += ", text_size: " + number(7, 20) + "pt";
    if (random_.percent(15)) keys += ", border_weight: " + number(3, 6);
    if (random_.percent(15)) keys += ", tint: " + number(5, 50) + "%";
    if (random_.percent(20)) keys += ", clue_cells: " + any({"solid", "light"});
    if (random_.percent(10)) keys += ", equals_on_singles: true, corner_radius: 20%";
    return "{" + keys + "}";
  }

  void write_pages() {
    const std::string size =
        any({"a4", "a4", "letter", "a5", "a6", "6x9in", "5x8in", "a5 landscape", "8.5x8.5in",
             number(3, 9) + "x" + number(3, 12) + "in"});
    add("page", "{size: " + size + (random_.percent(20) ? ", facing: false" : "") +
                    (random_.percent(15) ? ", margins: " + number(5, 25) + "mm}" : "}"));
    maybe(20, "running_heads", "false");
    maybe(15, "answers_per_page", any({"1", "6", "2x2", "20"}));
    maybe(25, "front_pages",
          any({"[belongs_to]", "[tracker, blank]",
               "[" BOOKGEN_SOURCE_DIR "/books/text/also-by.md]"}));
    maybe(20, "back_pages",
          any({"[certificate]", "[notes]", "[" BOOKGEN_SOURCE_DIR "/books/pictures/logo.svg]"}));
    maybe(25, "hints", "true");
    maybe(20, "worked_example", "true");
    maybe(20, "combination_tables", "true");
  }

  void write_book() {
    write_pages();
    maybe(45, "printer", any({"kdp", "lulu", "ingramspark", "newspaper"}));
    maybe(50, "answers", any({"back", "section", "separate", "none"}));
    maybe(25, "introduction", prose());
    maybe(15, "closing", prose());
    maybe(25, "imprint", "{publisher: " + words(12) + ", year: 2027, text: " + prose() + "}");
    maybe(25, "openers", "true");
    maybe(15, "max_pages", number(8, 40));
    maybe(8, "booklet", "true");
    maybe(30, "cover",
          "{spine: " + number(1, 25) + "mm, colour: " +
              any({"'#1f4e79'", "'#ffee99'", "'cmyk(0,0,0,100)'", "'cmyk(60,40,30,100)'"}) +
              (random_.percent(40) ? ", back_text: " + prose() + "}" : "}"));
  }

  void write_worksheet() {
    write_pages();
    maybe(15, "printer", any({"kdp", "newspaper"}));
    maybe(30, "answers", any({"back", "separate"}));
    maybe(50, "class", words(12));
    maybe(70, "pupils",
          random_.percent(30) ? number(1, 4) : "[" + words(12) + ", Ben, " + words(4) + "]");
    maybe(25, "starter_digits", number(1, 3));
    maybe(30, "duplex", "false");
  }

  void write_daily() {
    const std::string first =
        fmt::format("2027-{:02}-{:02}", random_.between(1, 12), random_.between(20, 25));
    add("dates", first + ".." + first.substr(0, 8) + "27");
    maybe(25, "skip_dates", "[" + first.substr(0, 8) + "26]");
    add("page", "{width: " + number(45, 260) + "mm" +
                    (random_.percent(45) ? ", height: " + number(70, 300) + "mm}" : "}"));
    maybe(20, "printer", "home");
    maybe(30, "credit", words(20));
    maybe(25, "arrangement", any({"side_by_side", "stacked"}));
    maybe(20, "rules", "false");
    maybe(35, "answers", any({"none", "same_day", "upside_down"}));
    maybe(40, "first_number", any({"1", "998", "4812", "9999"}));
    maybe(20, "masthead", "false");
    maybe(20, "sponsor", words(20));
  }

  void write_section(bool daily) {
    const int kind = random_.below(5);
    text_ += "  - ";
    if (kind == 4) {
      const std::string variant =
          any({"killer", "jigsaw", "sudoku_x", "samurai", "futoshiki", "skyscrapers", "suguru"});
      add("kind", variant);
      add("    size", variant == "samurai"       ? "9"
                      : variant == "skyscrapers" ? number(4, 6)
                                                 : any({"6", "9"}));
    } else {
      add("kind", kind < 2 ? "calcudoku" : kind == 2 ? "sudoku" : "kakuro");
      add("    size", kind < 2    ? number(3, 9)
                      : kind == 2 ? any({"4", "6", "9"})
                                  : number(4, 9) + "x" + number(4, 9));
    }
    add("    difficulty", kind == 4 ? "easy" : "kids");
    if (kind < 2) {
      maybe(25, "    operations", any({"add", "multiply", "subtract", "[add, multiply]"}));
      maybe(15, "    hide_operations", "true");
      maybe(25, "    max_cage", number(2, 6));
      maybe(15, "    max_target", "99999");
    }
    if (kind == 2) maybe(40, "    symbols", any({"shapes", "letters"}));
    maybe(50, "    title", words(16));
    if (daily) maybe(20, "    weight", any({"0.3", "2", "8"}));
    if (daily) return maybe(30, "    days", any({"weekdays", "[sun]", "mon..sat", "[tue, fri]"}));
    const int count = random_.between(1, 7);
    add("    count", std::to_string(count));
    maybe(count < 3 ? 2 : 30, "    mix",
          "[{}, {kind: calcudoku, size: " + number(3, 7) +
              "}, {kind: kakuro, size: " + number(4, 8) + "}]");
    maybe(35, "    per_page", any({"1", "2", "2", "3", "4", "4", "6", "9", "2x3"}));
    maybe(15, "    text", prose());
  }

  Random random_;
  std::string text_;
};

std::string first_error(const Outcome& outcome) {
  for (const std::string& line : lines_of(outcome.err)) {
    if (occurrences(line, "error: ") > 0) return line;
  }
  return {};
}

// Of the causes that docs/commands.md lists, those that a spec of this size can meet.
bool only_generating_shows(const std::string& error) {
  return occurrences(error, "has run out") + occurrences(error, "turned up in") > 0;
}

// A Calcudoku without a single cell has nothing on the tint.
bool some_puzzles_escape(const std::string& error) {
  return occurrences(error, "behind type") > 0;
}

class RandomSpecs : public ProjectTest, public testing::WithParamInterface<int> {};

TEST_P(RandomSpecs, BuildIfAndOnlyIfTheyPassTheCheck) {
  int built = 0;
  const std::vector<int> seeds = seeds_for(GetParam(), 2, 40);
  for (const int seed : seeds) {
    const std::string spec = SpecWriter(seed).write();
    SCOPED_TRACE(fmt::format("BOOKGEN_ROUND={}\n{}", seed, spec));
    const Outcome checked = check(spec);
    const Outcome made = build(spec);
    std::filesystem::remove_all(out());
    std::filesystem::remove_all(folder / "book.archive");
    if (checked.status != 0) {
      EXPECT_THAT(first_error(checked), testing::ContainsRegex("book.yaml:[0-9]+:[0-9]+: error"));
      if (made.status != 0 || !some_puzzles_escape(first_error(checked))) {
        EXPECT_EQ(first_error(made), first_error(checked));
      }
    } else if (!only_generating_shows(first_error(made))) {
      EXPECT_TRUE(succeeded(made));
    }
    if (seeds.size() == 1) std::cout << spec << made;
    built += made.status == 0 ? 1 : 0;
    std::cout << seed << ": " << (made.status == 0 ? "built" : first_error(made)) << '\n';
  }
  if (seeds.size() >= 10) {
    EXPECT_GT(built, std::ssize(seeds) / 3) << "too few are sound for the test to tell much";
  }
}

INSTANTIATE_TEST_SUITE_P(Shares, RandomSpecs, testing::Range(0, 2));

}  // namespace
}  // namespace bookgen
