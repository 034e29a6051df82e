// The keys of sections and tiles. A kind of puzzle declares its own, beside its generator.
#include <algorithm>

#include "app/keys/declarations.hpp"
#include "engine/kinds/kinds.hpp"
#include "layout/elements/grid.hpp"

namespace bookgen {
namespace {

Key pin_key() {
  return Key("at", Key::Type::choice, "Pinned to",
             "The side or the corner that this tile stands at.")
      .among({{"top_left", "Top left"},
              {"top", "Top"},
              {"top_right", "Top right"},
              {"left", "Left"},
              {"right", "Right"},
              {"bottom_left", "Bottom left"},
              {"bottom", "Bottom"},
              {"bottom_right", "Bottom right"}})
      .otherwise("Where it fits best");
}

Key solutions_key() {
  // NOLINTNEXTLINE(modernize-return-braced-init-list): scripts/words.py finds its words by "Key(".
  return Key("solutions", Key::Type::solutions, "Earlier solutions",
             "Prints the answers that the volume before held back, or those of a record.");
}

}  // namespace

void Declarations::declare_sections() {
  using enum Key::Type;
  constexpr std::string_view section = "sections.*";
  start(recipe_topic);
  add(any_, section,
      Key("kind", kind, "Kind of puzzle", "Which puzzle this is.")
          .taking(list_kinds())
          .choosing_puzzles());
  add(books_, section,
      Key("count", whole, "Puzzles", "How many puzzles the section has.")
          .within(1, most_puzzles)
          .usually("12")
          .choosing_puzzles());
  add(sheets_, section,
      Key("count", whole, "How many", "How many of these each pupil gets.")
          .within(1, most_puzzles)
          .usually("4")
          .choosing_puzzles());
  add(dailies_, section,
      Key("count", whole, "Puzzles from the file",
          "Uses only the first so many puzzles of your file.")
          .within(1, most_puzzles)
          .otherwise("All")
          .choosing_puzzles()
          .rare());
  add(any_, section,
      Key("difficulty", level, "Level",
          "How hard the puzzles are. They can rise from one level to another.")
          .among({{"kids", "Kids"},
                  {"easy", "Easy"},
                  {"medium", "Medium"},
                  {"hard", "Hard"},
                  {"expert", "Expert"}})
          .otherwise("Medium, or else the lowest on offer")
          .choosing_puzzles());
  for (const Kind* each : all_kinds()) {
    for (const Key& key : each->keys()) add_of_kind(section, key, each->name());
  }
  add(any_, section,
      Key("repeats", choice, "Near copies",
          "Small grids run out sooner if a turned or mirrored copy counts as the same puzzle.")
          .among({{"symmetric", "Leave them out"}, {"exact", "Allow them"}})
          .usually("symmetric")
          .choosing_puzzles()
          .rare());

  static constexpr KeyTopic placing{"section", "A section's other keys", ""};
  start(placing);
  add(any_, section,
      Key("symbols", symbols, "Filled with",
          "Sudoku can use shapes, letters, the letters of a word, or your own pictures.")
          .among({{"shapes", "Shapes"}, {"letters", "Letters"}})
          .otherwise("Numbers"));
  add(dailies_, section,
      Key("days", weekdays, "Runs on", "The days of the week that have this puzzle.")
          .usually("mon..sun")
          .choosing_puzzles());
  add(books_, section,
      Key("dates", dates, "A puzzle a day",
          "Each of these days gets a puzzle under its date, and each month is a chapter.")
          .otherwise("No dates")
          .choosing_puzzles()
          .rare());
  add(books_, section,
      Key("days", weekdays, "Runs on", "The days of the week that have this puzzle.")
          .usually("mon..sun")
          .choosing_puzzles()
          .rare());
  add(any_, section,
      Key("title", text, "Heading", "Printed above these puzzles.").otherwise("The kind and size"));
  add(paged_, section,
      Key("per_page", per_page, "On a page",
          "How many puzzles share a page: a number, or columns and rows such as 2x3.")
          .within(1, most_on_a_page)
          .otherwise("What suits the page"));
  add(any_, section,
      Key("from", puzzle_files, "Puzzle files",
          "Prints puzzles of your own. Each is checked and graded.")
          .choosing_puzzles());
  add(paged_, section,
      Key("mix", sections, "Kinds in the mix",
          "The kinds take turns. The section's own settings are their defaults.")
          .shaped_like("sections")
          .choosing_puzzles());
  add(paged_, section,
      Key("compose", tiles, "Tiles on the page",
          "Puzzles, text, pictures and empty space are packed to fill a page."));
  add(paged_, section,
      Key("pages", whole, "Pages like this", "Each has the same tiles, with other puzzles.")
          .within(1, 2000)
          .usually("1")
          .choosing_puzzles());
  add(paged_, section, solutions_key());
  add(any_, section,
      Key("rules", choice, "Rules", "Where the rules of these puzzles are printed.")
          .among({{"true", "In the usual place"},
                  {"beside", "Beside the puzzles, with an example"},
                  {"false", "Nowhere"}})
          .otherwise("As for the other puzzles"));
  add(any_, section,
      Key("answers", choice, "Answers",
          "Held-back answers are in no key, hint or web page. The next volume can print them.")
          .among({{"usual", "As for the other puzzles"}, {"none", "Held back"}})
          .usually("usual")
          .choosing_puzzles()
          .rare());
  add(any_, section,
      Key("prize", whole, "Prize squares",
          "So many squares get a letter and an entry box, and the answer is held back.")
          .within(0, most_prize_cells)
          .otherwise("No prize")
          .choosing_puzzles()
          .rare());
  add(any_, section, pin_key());
  add(paged_, section,
      Key("insert", page, "Page", "A ready-made page, or your own text, picture or PDF.")
          .among(designs_));
  add(paged_, section,
      Key("text", prose, "Opening text",
          "Printed on the section's opening page, or else above its puzzles.")
          .rare());
  add(any_, section,
      Key("weight", decimal, "Share of the room", "2 gives this puzzle twice its usual room.")
          .within(0.1, 10)
          .usually("1")
          .rare());
  add(dailies_, section,
      Key("first_number", whole, "First number", "The number of this series' first puzzle.")
          .within(1, highest_number)
          .otherwise("As the whole daily")
          .rare());
  add(dailies_, section,
      Key("specials", specials, "Specials",
          "A puzzle of your own takes this series' place for one day.")
          .choosing_puzzles());
  constexpr std::string_view special = "sections.*.specials.*";
  add(dailies_, special, Key("from", puzzle_files, "Puzzle file", "A file with just one puzzle."));
  add(dailies_, special, Key("title", text, "Heading", "Printed in place of the series' heading."));
  add(dailies_, special, Key("author", text, "Setter", "Who made this puzzle."));
  add(any_, section,
      Key("id", text, "Short name",
          "Volumes and editions know the section by it. It is never printed.")
          .choosing_puzzles()
          .rare());
}

// Kinds that share a key share its declaration, and each adds the values that it takes.
void Declarations::add_of_kind(std::string_view parent, const Key& key, std::string_view its_kind) {
  auto known = std::ranges::find_if(
      all, [&](const Declared& each) { return !each.kinds.empty() && each.key.name == key.name; });
  if (known == all.end()) {
    add(any_, parent, Key(key).taking(""));
    known = all.end() - 1;
    known->key.chooses_puzzles = !key.is_only_for_looks;
  }
  known->kinds.push_back(its_kind);
  std::string& values = known->key.values;
  if (!key.values.empty())
    values.append(values.empty() ? "" : "; ").append(its_kind).append(": ").append(key.values);
}

void Declarations::declare_tiles() {
  using enum Key::Type;
  static constexpr KeyTopic others{"tile", "A tile that is not a puzzle", ""};
  start(others);
  const auto size = [](std::string_view name, std::string_view its_label, std::string_view help) {
    return Key(name, tile_size, its_label, help).within(14, 50 * Key::inch);
  };
  add(any_, tile_keys,
      Key("text", prose, "Text",
          "Tips, a notice or a coupon. A row of _____ is a line to write on."));
  add(any_, tile_keys,
      Key("picture", picture, "Picture", "A picture or an advert. A PDF keeps its exact size.")
          .taking("A PDF, PNG, JPEG, WebP or SVG file"));
  add(any_, tile_keys,
      size("space", "Empty space",
           "Nothing is printed here, so that you can add something later."));
  add(paged_, tile_keys, solutions_key());
  add(any_, tile_keys, Key("title", text, "Heading", "Printed above the text or the solutions."));
  add(any_, tile_keys,
      Key("frame", choice, "Frame", "How the text is set off.")
          .among({{"none", "None"},
                  {"box", "A box"},
                  {"shaded", "Shaded"},
                  {"coupon", "A dashed line to cut along"}})
          .usually("none"));
  add(any_, tile_keys,
      size("size", "Exact size", "Its width and its height.").otherwise("What fits best"));
  add(any_, tile_keys, pin_key());
  add(any_, tile_keys,
      Key("weight", decimal, "Share of the room",
          "2 gives a picture without a size twice its usual room.")
          .within(0.1, 10)
          .usually("1")
          .rare());
  add(dailies_, tile_keys,
      Key("days", weekdays, "Runs on", "The days of the week that have this tile.")
          .usually("mon..sun"));
  add(dailies_, tile_keys,
      Key("dates", dates, "Only on these dates", "Such as the month for which an advert is booked.")
          .otherwise("Always"));
  add(any_, tile_keys,
      Key("id", text, "Short name", "Editions know the tile by it. It is never printed.").rare());
}

}  // namespace bookgen
