// The titles and the remaining keys, and the order of them all.
#include "app/keys/declarations.hpp"

namespace bookgen {

Declarations::Declarations() {
  declare_titles();
  declare_sections();
  declare_tiles();
  declare_pupils();
  declare_days();
  declare_cover();
  declare_series();
  declare_look();
  declare_printing();
  declare_pages();
  declare_theme();
  declare_rest();
}

std::span<const Declared> all_keys() {
  static const Declarations declarations;
  return declarations.all;
}

void Declarations::declare_titles() {
  using enum Key::Type;
  static constexpr KeyTopic titles{"titles", "Titles", "Puzzles"};
  start(titles);
  add(any_,
      Key("title", text, "Title",
          "It stands at the top of the sheet or block, or on a book's title page and cover."));
  add(any_, Key("subtitle", text, "Subtitle", "A second line under the title."));
  add(books_, Key("author", text, "Author", "The name on the title page and the cover."));
  add(sheets_,
      Key("class", text, "Class", "Printed on each sheet.").otherwise("A line to write on"));
  add(dailies_, Key("credit", text, "Credit line", "Printed at the foot of the block.")
                    .otherwise("The author"));
  static constexpr KeyTopic puzzles{"puzzles", "Puzzles", "Puzzles"};
  start(puzzles);
  add(any_, Key("sections", sections, "Puzzles",
                "Each section has puzzles of one kind and size. In a daily, each is a series."));
}

void Declarations::declare_rest() {
  using enum Key::Type;
  static constexpr KeyTopic wording{"wording", "Words on the pages", "More"};
  start(wording);
  add(any_, Key("phrases", phrases, "Change a word or a sentence",
                "Any of bookgen's own words on the pages can be yours instead."));
  add({Flow::daily, Flow::worksheet}, Key("author", text, "Author", "Who made it."));

  static constexpr KeyTopic play{"play", "Playing on screen", "More"};
  start(play);
  add(any_, Key("play", mapping, "Playing on screen", "What the web page holds."));
  add(any_, "play",
      Key("answers", flag, "Players can check their answers",
          "The web page then holds the answers.")
          .otherwise("Where the answers are printed"));
  add(any_, "play",
      Key("hints", flag, "Players can ask for hints", "Each hint explains the next step.")
          .otherwise("Where it holds the answers"));
  add(sheets_, "play",
      Key("names", flag, "Show the pupils' names",
          "Anyone who gets the web page can then read every name.")
          .usually("false"));
  add(any_, Key("play_url", text, "Web address for QR codes",
                "Where you will put the web page. Each puzzle then gets a code that opens it."));

  static constexpr KeyTopic keeping{"keeping", "Choosing and keeping puzzles", "More"};
  start(keeping);
  add(any_, Key("seed", seed, "Puzzle code",
                "The same code gives the same puzzles, and any other code gives new ones.")
                .otherwise("A new one each time")
                .choosing_puzzles());
  add(any_, Key("issue", text, "Number of this issue",
                "For a single issue of a series. Another number has other puzzles.")
                .choosing_puzzles());
  add(any_, Key("redraw", redraw, "Replaced puzzles",
                "New ones stand in the place of these. Take one off the list to get it back.")
                .choosing_puzzles());
  add(any_, Key("archive", switched, "Remember the puzzles",
                "The archive keeps puzzles from changing or coming twice. Turn it off only to "
                "try things out.")
                .usually("true")
                .short_for("folder")
                .choosing_puzzles());
  add(any_, "archive",
      Key("folder", path, "Folder of the archive",
          "Publications that share a folder avoid each other's puzzles.")
          .otherwise("One of its own"));
  add(any_, "archive",
      Key("look_back", whole, "A puzzle may return after",
          "So many volumes, weeks or days. Small grids run out otherwise.")
          .within(0, 1'000'000)
          .otherwise("Never"));
  add(any_, Key("template", shelf, "What this is",
                "Settings that the other sort lacks must then be taken out.")
                .among({{"book", "A book"},
                        {"daily", "A daily for a newspaper"},
                        {"worksheet", "A worksheet"}})
                .usually("book")
                .short_for("base")
                .rare());
}

}  // namespace bookgen
