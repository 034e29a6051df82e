// The keys themselves. A kind of puzzle declares its own, beside its generator.
#include <algorithm>

#include "app/keys/keys.hpp"
#include "engine/kinds/kinds.hpp"

namespace bookgen {
namespace {

using enum Key::Type;
using Flows = std::vector<Flow>;

constexpr int highest_number = 9'999'999;

class Declarations {
 public:
  Declarations() {
    declare_titles();
    declare_sections();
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

  std::vector<Declared> all;

 private:
  // The keys that follow belong to it.
  void start(const KeyTopic& topic) { topic_ = &topic; }

  void add(const Flows& flows, std::string_view parent, Key key) {
    all.push_back({std::move(key), parent, topic_, flows});
  }
  void add(const Flows& flows, Key key) { add(flows, "", std::move(key)); }

  void declare_titles() {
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

  void declare_sections() {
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
    add(any_, section,
        Key("title", text, "Heading", "Printed above these puzzles.")
            .otherwise("The kind and size"));
    add(paged_, section,
        Key("per_page", per_page, "On a page",
            "How many puzzles share a page: a number, or columns and rows such as 2x3.")
            .within(1, 48)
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
        Key("insert", page, "Page", "A ready-made page, or your own text, picture or PDF.")
            .among(designs_));
    add(paged_, section,
        Key("text", prose, "Opening text",
            "Printed on the section's opening page, or under a worksheet's rules.")
            .rare());
    add(dailies_, section,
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
    add(dailies_, special,
        Key("from", puzzle_files, "Puzzle file", "A file with just one puzzle."));
    add(dailies_, special,
        Key("title", text, "Heading", "Printed in place of the series' heading."));
    add(dailies_, special, Key("author", text, "Setter", "Who made this puzzle."));
    add(any_, section,
        Key("id", text, "Short name",
            "Volumes and editions know the section by it. It is never printed.")
            .choosing_puzzles()
            .rare());
  }

  // Kinds that share a key share its declaration, and each adds the values that it takes.
  void add_of_kind(std::string_view parent, const Key& key, std::string_view its_kind) {
    auto known = std::ranges::find_if(all, [&](const Declared& each) {
      return !each.kinds.empty() && each.key.name == key.name;
    });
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

  void declare_pupils() {
    static constexpr KeyTopic the_class{"pupils", "The class", "Pupils"};
    start(the_class);
    add(sheets_, Key("pupils", pupils, "Pupils",
                     "Each pupil gets a named sheet with different puzzles, all as hard.")
                     .short_for("file")
                     .otherwise("One sheet to photocopy")
                     .choosing_puzzles());
    add(sheets_, "pupils.*", Key("name", text, "Name", "As it is printed on the sheet."));
    add(sheets_, "pupils.*", Key("group", text, "Group", "The group that this pupil is in."));
    add(sheets_, "pupils",
        Key("file", path, "Class list",
            "A spreadsheet or text file that is read each time, so the sheets follow its "
            "changes."));
    add(sheets_, "pupils",
        Key("sheet", text, "Sheet of the spreadsheet",
            "Its name or its number, where there are several."));
    add(sheets_, "pupils",
        Key("name", columns, "Columns of the name",
            "Their headings or numbers, with the first name first.")
            .otherwise("As the headings say"));
    add(sheets_, "pupils",
        Key("group", text, "Column of groups", "Its heading or its number.")
            .otherwise("As the headings say"));
    add(sheets_, "pupils",
        Key("encoding", text, "Alphabet of the file",
            "Older programs save accents in ways of their own, such as windows-1250.")
            .otherwise("UTF-8"));
    add(sheets_,
        Key("groups", groups, "Groups",
            "Some pupils can have easier or harder sheets. A sheet never shows its group."));
    constexpr std::string_view group = "groups.*";
    add(sheets_, group,
        Key("name", text, "Name of the group", "Shown only in the answer key.").choosing_puzzles());
    add(sheets_, group,
        Key("difficulty", choice, "Level",
            "Easier is one level down, or else has some digits filled in. Harder is one level up, "
            "or else a larger grid.")
            .among({{"easier", "Easier"}, {"same", "As the class"}, {"harder", "Harder"}})
            .usually("same")
            .choosing_puzzles());
    add(sheets_, group,
        Key("pupils", pupils, "Who is in it",
            "Pupils of the class, or else how many sheets the group gets.")
            .shaped_like("pupils")
            .choosing_puzzles());
    add(sheets_, group,
        Key("starter_digits", whole, "Digits filled in",
            "Printed in each puzzle, where they help most. A word search gets first letters "
            "ringed.")
            .within(0, 40)
            .otherwise("By its level")
            .choosing_puzzles());
    add(sheets_, group,
        Key("sections", sections, "Puzzles of its own", "In place of the class's puzzles.")
            .shaped_like("sections")
            .rare());
    add(sheets_, Key("same_sheet", flag, "Everyone in a group gets the same puzzles",
                     "Suits a starter that you go through together.")
                     .usually("false")
                     .choosing_puzzles());
    add(sheets_, Key("starter_digits", whole, "Digits filled in",
                     "Printed in each puzzle, where they help most. A word search gets first "
                     "letters ringed.")
                     .within(0, 40)
                     .usually("0")
                     .choosing_puzzles());
  }

  void declare_days() {
    static constexpr KeyTopic days{"days", "Days and numbers", "Calendar"};
    start(days);
    add(dailies_, Key("dates", dates, "Days to make", "The days that get files.")
                      .otherwise("Today")
                      .choosing_puzzles());
    add(dailies_, Key("skip_dates", holidays, "No paper on",
                      "These days get no puzzle, and leave no gap in the numbers."));
    add(dailies_, Key("first_number", whole, "First number",
                      "Each puzzle counts on from this number, unless More about these puzzles "
                      "gives it another.")
                      .within(1, highest_number)
                      .otherwise("No numbers"));
    add(dailies_, Key("first_date", date, "First day of all",
                      "It has the first number, and shows no solution.")
                      .otherwise("The first day that you make"));
  }

  void declare_cover() {
    static constexpr KeyTopic cover{"cover", "The cover", "Cover"};
    start(cover);
    add(books_,
        Key("cover", switched, "Make a cover", "The back, the spine and the front on one sheet.")
            .usually("false"));
    add(books_, "cover",
        Key("style", choice, "Design", "The last two need a picture of your own.")
            .among({{"framed", "Framed"},
                    {"band", "Band"},
                    {"numeral", "Numeral"},
                    {"pattern", "Pattern"},
                    {"children", "For children"},
                    {"plain", "Plain, over my picture"},
                    {"none", "My picture alone"}})
            .otherwise("To suit the theme"));
    add(books_, "cover",
        Key("colour", colours, "Colour", "With several colours, the volumes take them in turn.")
            .also_spelt("color")
            .otherwise("Dark blue"));
    add(books_, "cover",
        Key("image", picture, "Picture",
            "An upright one is the front. A wide one is taken for the whole cover."));
    add(books_, "cover",
        Key("back_text", prose, "On the back", "A few lines that sell the book.")
            .otherwise("A line about the answers"));
    add(books_, "cover",
        Key("badge", label, "Badge", "A few words on a label.")
            .otherwise("Large print, where it is"));
    add(books_, "cover",
        Key("tagline", label, "Tagline", "A line on the front that says what is inside.")
            .otherwise("The kinds, the count and the levels"));
    add(books_, "cover",
        Key("price", text, "Price in the barcode", "Such as $12.95 or £9.99. It needs an ISBN.")
            .rare());
    add(books_, "cover",
        Key("puzzle", whole, "Puzzle on the front", "The number of the one to show.")
            .within(1, most_puzzles)
            .otherwise("One of the main kind")
            .rare());
    add(books_, "cover",
        Key("spine", length, "Spine width",
            "IngramSpark gives this figure on its site. For the others it is worked out.")
            .within(0, 5 * Key::inch)
            .otherwise("From the pages"));
    add(books_, "cover",
        Key("paper", shelf, "Paper", "It sets the spine width and the most pages.")
            .among(papers_)
            .otherwise("As the book")
            .rare());
  }

  void declare_series() {
    static constexpr KeyTopic series{"series", "Volumes and weeks", "Volumes"};
    start(series);
    add(books_, Key("issues", issues, "Volumes",
                    "How many, such as 3; or which, such as 4-6. No puzzle comes twice.")
                    .otherwise("Just one")
                    .choosing_puzzles());
    add(sheets_, Key("issues", issues, "Weeks",
                     "How many, such as 6; or which, such as 7-12. No puzzle comes twice.")
                     .otherwise("Just one")
                     .choosing_puzzles());
    add(paged_, "issues.*",
        Key("issue", text, "Which", "The volumes or weeks that get this entry's changes."));
    static constexpr KeyTopic others{"editions", "Editions", "Editions"};
    start(others);
    add(any_, Key("editions", editions, "Editions",
                  "Other versions with the same puzzles, such as large print, a hardback, a "
                  "translation or "
                  "another paper.")
                  .choosing_puzzles());
    add(paged_, "editions.*",
        Key("issues", range, "Only for",
            "The volumes or weeks that have this edition, such as 1-3.")
            .otherwise("All"));
  }

  void declare_look() {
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
    add(any_, Key("time_box", flag, "A line for the solving time", "Beside each puzzle.")
                  .usually("false"));
    add(dailies_, Key("masthead", flag, "The title and date",
                      "Turn this off if your page has its own heading.")
                      .usually("true"));
    add(dailies_,
        Key("sponsor", text, "Sponsor", "A line at the foot of the block.").short_for("text"));
    add(dailies_, "sponsor",
        Key("logo", picture, "Sponsor's logo", "It stands beside the sponsor's line."));
    add(any_,
        Key("footer", text, "Footer", "Up to three lines at the foot of each page or block."));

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
    add(dailies_,
        Key("rules", flag, "Short rules", "A line or two that says how to play.").usually("true"));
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

  void declare_printing() {
    static constexpr KeyTopic printing{"printing", "Printing", "Print"};
    start(printing);
    const Key printer = Key("printer", shelf, "Printer", "Every page is checked against its rules.")
                            .among({{"home", "At home, or a local shop"},
                                    {"kdp", "Amazon KDP"},
                                    {"ingramspark", "IngramSpark"},
                                    {"lulu", "Lulu"},
                                    {"newspaper", "A newspaper's press"}})
                            .short_for("base");
    add(books_, Key(printer).usually("home"));
    add(sheets_, Key(printer).usually("home").rare());
    add(dailies_, Key(printer).usually("newspaper"));
    add(books_,
        Key("binding", choice, "Binding", "A hardcover has a larger cover, and other page limits.")
            .among({{"paperback", "Paperback"}, {"hardcover", "Hardcover"}})
            .usually("paperback"));
    add(books_, Key("paper", shelf, "Paper", "It sets the spine width and the most pages.")
                    .among(papers_)
                    .usually("white"));
    add(books_, Key("imprint", mapping, "The copyright page", "The page after the title page."));
    add(books_, "imprint",
        Key("isbn", text, "ISBN",
            "Each volume and edition needs its own. Leave it empty if the printer gives you one."));
    add(books_, Key("max_pages", whole, "Most pages",
                    "The puzzles are set as large as this allows. Fewer pages cost less to print.")
                    .within(1, 100'000)
                    .otherwise("No limit"));
    add(sheets_,
        Key("two_up", flag, "Two sheets on a page", "With a line to cut along.").usually("false"));
    add(sheets_, Key("duplex", flag, "Printed on both sides",
                     "Blank backs keep each pupil's sheet apart from the next.")
                     .otherwise("On, unless the sheets are loose or two on a page"));
    add(sheets_, Key("slides", flag, "Slides for the whiteboard",
                     "A file that solves each puzzle step by step.")
                     .usually("false"));
    add(books_, "page",
        Key("facing", flag, "Facing pages",
            "Turn this off for loose sheets, which have equal margins and no blank pages.")
            .usually("true"));
    add(sheets_, "page",
        Key("facing", flag, "Facing pages",
            "Turn this off for loose sheets, which have equal margins and no blank pages.")
            .usually("true")
            .rare());
    add(books_, "page",
        Key("bleed", flag, "Bleed", "Lets your own pictures run off the edge of the inside pages.")
            .usually("false")
            .rare());
    add(books_,
        Key("crop_marks", flag, "Crop marks", "For a local print shop.").usually("false").rare());
    add(books_, Key("booklet", flag, "A booklet to fold and staple",
                    "An extra file with two pages on each side of the paper.")
                    .usually("false")
                    .rare());

    static constexpr KeyTopic files{"files", "Files", "Print"};
    start(files);
    add(any_, Key("formats", choices, "Kinds of file",
                  "PDF is for printing. The last is a web page on which the puzzles can be played.")
                  .among({{"pdf", "PDF"},
                          {"svg", "SVG"},
                          {"png", "PNG"},
                          {"eps", "EPS"},
                          {"html", "To play on screen"}})
                  .usually("pdf"));
    add(books_, Key("previews", flag, "Pictures for the shop",
                    "The front and some sample pages, for your listing.")
                    .usually("false"));
    add(dailies_, Key("file_names", text, "File names",
                      "A pattern with {name}, {date}, {yyyy}, {yy}, {mm}, {dd} or {weekday}.")
                      .usually("{name}-{date}"));
    add(any_, Key("figures", switched, "Each puzzle as a file of its own",
                  "For pages that you lay out yourself. The answers come too.")
                  .usually("false"));
    add(any_, "figures",
        Key("background", choice, "Background", "SVG and PNG files can be transparent.")
            .among({{"white", "White"}, {"none", "Transparent"}})
            .usually("white"));
    add(any_, "figures",
        Key("width", length, "Width of each", "How wide each puzzle's file is.")
            .within(Key::inch / 4, 50 * Key::inch)
            .otherwise("By the grid"));
    add(any_, Key("dpi", whole, "Resolution of PNG files", "Pixels to the inch. 300 suits print.")
                  .within(36, 2400)
                  .usually("300")
                  .rare());
  }

  void declare_pages() {
    static constexpr KeyTopic own_pages{"own_pages", "Your own text and pages", "More"};
    start(own_pages);
    add(books_, Key("introduction", prose, "Introduction",
                    "Printed before the puzzles. A heading at its start names the page."));
    add(books_, Key("closing", prose, "Closing words",
                    "Printed after the answers, such as a list of your other books."));
    add(paged_, Key("front_pages", pages, "Pages at the front",
                    "Ready-made pages, or your own text, pictures or PDF.")
                    .among(designs_));
    add(paged_, Key("back_pages", pages, "Pages at the back",
                    "Ready-made pages, or your own text, pictures or PDF.")
                    .among(designs_)
                    .shaped_like("front_pages"));
    add(paged_, "front_pages.*",
        Key("insert", page, "Page", "A ready-made page, or your own text, picture or PDF.")
            .among(designs_));
    add(paged_, "front_pages.*",
        Key("title", text, "Heading", "In place of the page's own heading."));

    static constexpr KeyTopic imprint{"imprint", "The copyright page", "More"};
    start(imprint);
    add(books_, "imprint",
        Key("copyright", text, "Copyright holder", "Whose the rights are.")
            .otherwise("The author"));
    add(books_, "imprint",
        Key("year", whole, "Year", "The year of publication.").within(1900, 2200));
    add(books_, "imprint", Key("publisher", text, "Publisher", "The name of your press."));
    add(books_, "imprint", Key("edition", text, "Edition line", "Such as First edition."));
    add(books_, "imprint",
        Key("text", prose, "More text", "Anything else for this page, such as an address."));

    static constexpr KeyTopic margins{"margins", "Margins and headings", "More"};
    start(margins);
    const auto margin = [](std::string_view name, std::string_view its_label,
                           std::string_view help) {
      return Key(name, length, its_label, help)
          .within(0, 50 * Key::inch)
          .otherwise("What suits the page");
    };
    add(paged_, "page", margin("margins", "All margins", "The same on every side."));
    add(paged_, "page.margins", margin("top", "Top margin", "Above the page's heading."));
    add(paged_, "page.margins", margin("bottom", "Bottom margin", "Below the page number."));
    add(paged_, "page.margins", margin("inside", "Inside margin", "Next to the spine."));
    add(paged_, "page.margins", margin("outside", "Outside margin", "At the edge that you turn."));
    add(paged_, Key("running_heads", flag, "Headings on every page",
                    "Turn this off to give their room to the puzzles.")
                    .usually("true"));
    add(books_, Key("openers", flag, "An opening page for each section",
                    "It stands on the right, with the section's heading.")
                    .otherwise("Where sections have about ten pages or more"));
  }

  void declare_theme() {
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
    of_theme(
        "theme.fonts",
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
    of_theme("theme.fonts",
             Key("digit", font, "Font for answers", "For the digits that the solver would write.")
                 .rare());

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
    of_theme("theme", Key("tint", share, "Darkness of shading", "For shaded squares and boxes.")
                          .within(0.05, 0.5));
    of_theme("theme", Key("shaded_boxes", flag, "Shade every other box", "In sudoku."));
    of_theme("theme",
             Key("clue_cells", choice, "Kakuro's clue squares", "Solid ones use much more ink.")
                 .among({{"light", "Light"}, {"solid", "Solid"}}));
    of_theme("theme",
             Key("confetti", flag, "Confetti", "Small shapes along the foot of each page."));
    of_theme("theme", Key("answer_cell", length, "Size of an answer's squares",
                          "They grow from this where the pages have room.")
                          .within(8, 40));
  }

  void declare_rest() {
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

  const Flows books_{Flow::book};
  const Flows dailies_{Flow::daily};
  const Flows sheets_{Flow::worksheet};
  const Flows paged_{Flow::book, Flow::worksheet};
  const Flows any_{Flow::book, Flow::daily, Flow::worksheet};
  const std::vector<Key::Option> designs_{{"belongs_to", "This book belongs to"},
                                          {"tracker", "A tracker"},
                                          {"certificate", "A certificate"},
                                          {"notes", "Lines for notes"},
                                          {"blank", "A blank page"}};
  const std::vector<Key::Option> papers_{{"white", "White"},
                                         {"cream", "Cream"},
                                         {"standard_colour", "Standard colour"},
                                         {"premium_colour", "Premium colour"}};
  const KeyTopic* topic_ = nullptr;
};

}  // namespace

std::span<const Declared> all_keys() {
  static const Declarations declarations;
  return declarations.all;
}

}  // namespace bookgen
