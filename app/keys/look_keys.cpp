// The keys that say how pages look.
#include "app/keys/declarations.hpp"

namespace bookgen {

void Declarations::declare_look() {
  using enum Key::Type;
  static constexpr KeyTopic hole{"hole", "The space to fill", "Look"};
  start(hole);
  add(any_, Key("page", mapping, "Page", "The size of the page, or of a daily's block."));
  add(dailies_, "page",
      Key("width", length, "Width", "The block is exactly this wide.")
          .within(Key::inch / 2, 30 * Key::inch)
          .usually("29p7.5"));
  add(dailies_, "page",
      Key("height", length, "Height", "The puzzles are arranged to fill it.")
          .within(Key::inch / 2, 50 * Key::inch)
          .otherwise("What the puzzles need"));
  add(dailies_, "page",
      Key("columns", whole, "Columns", "Gives the width in your paper's columns instead.")
          .within(1, 12)
          .rare());
  add(dailies_, "page",
      Key("column_width", length, "Width of a column", "Needed with a width in columns.")
          .within(Key::inch / 2, 30 * Key::inch)
          .rare());
  add(dailies_, "page",
      Key("gutter", length, "Between columns", "Needed with more than one column.")
          .within(0, 2 * Key::inch)
          .rare());
  add(dailies_, Key("arrangement", choice, "Arrangement", "How a day's puzzles share the space.")
                    .among({{"auto", "What fits best"},
                            {"side_by_side", "Side by side"},
                            {"stacked", "One above the other"}})
                    .usually("auto")
                    .rare());

  static constexpr KeyTopic look{"look", "Look", "Look"};
  start(look);
  add(books_, "page",
      Key("size", page_size, "Page size", "The size of the finished book.")
          .among({{"5x8in", "5 × 8 in"},
                  {"5.5x8.5in", "5.5 × 8.5 in"},
                  {"6x9in", "6 × 9 in"},
                  {"7x10in", "7 × 10 in"},
                  {"8x10in", "8 × 10 in"},
                  {"letter", "US Letter (8.5 × 11 in)"},
                  {"a5", "A5"},
                  {"a4", "A4"}})
          .within(2 * Key::inch, 50 * Key::inch)
          .usually("a4"));
  add(sheets_, "page",
      Key("size", page_size, "Page size", "The paper in your printer.")
          .among({{"a4", "A4"},
                  {"letter", "US Letter (8.5 × 11 in)"},
                  {"a5", "A5"},
                  {"a3", "A3"},
                  {"a4 landscape", "A4, landscape"},
                  {"letter landscape", "US Letter, landscape"}})
          .within(2 * Key::inch, 50 * Key::inch)
          .usually("a4"));
  add(any_, Key("theme", shelf, "Theme", "The fonts, lines and ornaments.")
                .among({{"classic", "Classic"},
                        {"modern", "Modern"},
                        {"playful", "Playful"},
                        {"children", "For children"}})
                .usually("classic")
                .short_for("base"));
  add(any_,
      Key("language", shelf, "Language of the pages", "All but English are machine-translated.")
          .among({{"en", "English"},
                  {"nl", "Nederlands"},
                  {"de", "Deutsch"},
                  {"es", "Español"},
                  {"fr", "Français"}})
          .usually("en")
          .short_for("base"));
  add(any_, Key("large_print", large_print, "Large print",
                "Nothing is smaller than 16 pt, and the puzzles' digits can be larger still.")
                .within(12, 72)
                .usually("false"));
  add(any_, Key("colour", colours, "Colour",
                "An accent on the pages. With several colours, the sections take them in turn.")
                .also_spelt("color")
                .otherwise("Black only"));
  add(any_, Key("logo", picture, "Logo",
                "For the title page and cover, or the top of a sheet or block."));
  const std::vector<Key::Option> captions{{"number", "Number"},
                                          {"difficulty", "Level"},
                                          {"kind", "Kind"},
                                          {"answer_page", "Page of the answer"}};
  add(any_, Key("captions", choices, "Captions", "What is printed beside each puzzle.")
                .among(captions)
                .otherwise("What suits the template"));
  add(any_,
      Key("time_box", flag, "A line for the solving time", "Beside each puzzle.").usually("false"));
  add(dailies_,
      Key("masthead", flag, "The title and date", "Turn this off if your page has its own heading.")
          .usually("true"));
  add(dailies_,
      Key("sponsor", text, "Sponsor", "A line at the foot of the block.").short_for("text"));
  add(dailies_, "sponsor",
      Key("logo", picture, "Sponsor's logo", "It stands beside the sponsor's line."));
  add(any_, Key("footer", text, "Footer", "Up to three lines at the foot of each page or block."));

  static constexpr KeyTopic answers{"answers", "Answers and help", "Look"};
  start(answers);
  const Key paged_answers = Key("answers", choice, "Answers", "Where the answers are printed.")
                                .among({{"back", "At the back"},
                                        {"section", "After each section"},
                                        {"separate", "In an answer key of their own"},
                                        {"none", "Nowhere"}});
  add(books_, Key(paged_answers).usually("back"));
  add(sheets_, Key(paged_answers).usually("separate"));
  add(dailies_, Key("answers", choice, "Answers", "Where the answers are printed.")
                    .among({{"previous", "The next time that the puzzle runs"},
                            {"none", "Nowhere"},
                            {"same_day", "In a block of their own"},
                            {"upside_down", "Upside down, the same day"}})
                    .usually("previous"));
  const auto rules = [](std::string_view usual_place) {
    return Key("rules", choice, "Rules", "Where it says how to play.")
        .among({{"true", usual_place},
                {"beside", "Beside the puzzles, with an example"},
                {"false", "Nowhere"}})
        .usually("true");
  };
  add(books_, rules("In a chapter at the front"));
  add(sheets_, rules("At the top of the page"));
  add(dailies_, rules("In a line or two"));
  add(paged_, Key("answers_per_page", per_page, "Answers on a page",
                  "A number, or columns and rows such as 3x4.")
                  .within(1, 120)
                  .otherwise("What fills the pages"));
  add(paged_, Key("worked_example", flag, "A worked example",
                  "A small puzzle is solved step by step, with tips.")
                  .usually("false"));
  add(paged_,
      Key("hints", flag, "Hints for each puzzle", "Three stages of help with its hardest point.")
          .usually("false"));
  add(paged_, Key("combination_tables", flag, "Tables of combinations",
                  "The sets of numbers that make each target.")
                  .usually("false"));
}

void Declarations::declare_theme() {
  using enum Key::Type;
  const auto of_theme = [&](std::string_view parent, Key key) {
    add(any_, parent, std::move(key).otherwise("The theme's"));
  };
  static constexpr KeyTopic type{"fonts", "Fonts", "More"};
  start(type);
  add(any_, Key("fallback_fonts", fonts, "Fonts for other alphabets",
                "For a name or a title with letters that the theme's fonts lack."));
  add(any_, "theme",
      Key("fonts", mapping, "Fonts",
          "A font file, or the name of an installed font, for each use."));
  of_theme("theme.fonts",
           Key("all", font, "One font for everything", "A .ttf or .otf file of your own."));
  of_theme("theme.fonts",
           Key("display", font, "Font for titles", "Also for the puzzles' numbers."));
  of_theme("theme",
           Key("text_size", length, "Size of the text", "For rules and other running text.")
               .within(7, 24));
  of_theme("theme.fonts",
           Key("text", font, "Font for text", "For rules and other running text.").rare());
  of_theme("theme.fonts",
           Key("bold", font, "Font for bold", "Where the bold is a file of its own.").rare());
  of_theme("theme.fonts",
           Key("italic", font, "Font for italic", "Where the italic is a file of its own.").rare());
  of_theme("theme.fonts", Key("bold_italic", font, "Font for bold italic",
                              "Where the bold italic is a file of its own.")
                              .rare());
  of_theme("theme.fonts",
           Key("subtitle", font, "Font for subtitles", "For the line under a title.").rare());
  of_theme("theme.fonts",
           Key("clue", font, "Font for clues", "For the small numbers in cages.").rare());
  of_theme("theme.fonts", Key("given", font, "Font for printed digits",
                              "For the digits that a puzzle starts with.")
                              .rare());
  of_theme(
      "theme.fonts",
      Key("digit", font, "Font for answers", "For the digits that the solver would write.").rare());

  static constexpr KeyTopic marks{"marks", "Lines, marks and shading", "More"};
  start(marks);
  of_theme("theme",
           Key("headings", choice, "Style of headings", "How titles are set off.")
               .among({{"centred", "Centred"}, {"bar", "With a bar"}, {"badge", "On a badge"}}));
  of_theme("theme",
           Key("marks", choice, "Marks for the level", "They stand beside each puzzle's number.")
               .among({{"dots", "Dots"}, {"bars", "Bars"}, {"stars", "Stars"}}));
  of_theme("theme", Key("divide_sign", choice, "Sign for dividing",
                        "Schools differ from country to country.")
                        .among({{"÷", "÷"}, {"/", "/"}, {":", ":"}}));
  of_theme("theme", Key("equals_on_singles", flag, "An equals sign in cages of one square",
                        "Prints 3= in place of 3."));
  of_theme("theme", Key("border_weight", decimal, "Thickness of borders",
                        "How many times as thick as the lines between squares.")
                        .within(2.6, 6));
  of_theme("theme", Key("corner_radius", share, "Rounded corners",
                        "Of cages and boxes, as a share of a square.")
                        .within(0, 0.2));
  of_theme(
      "theme",
      Key("tint", share, "Darkness of shading", "For shaded squares and boxes.").within(0.05, 0.5));
  of_theme("theme", Key("shaded_boxes", flag, "Shade every other box", "In sudoku."));
  of_theme("theme",
           Key("clue_cells", choice, "Kakuro's clue squares", "Solid ones use much more ink.")
               .among({{"light", "Light"}, {"solid", "Solid"}}));
  of_theme("theme", Key("confetti", flag, "Confetti", "Small shapes along the foot of each page."));
  of_theme("theme", Key("answer_cell", length, "Size of an answer's squares",
                        "They grow from this where the pages have room.")
                        .within(8, 40));
}

}  // namespace bookgen
