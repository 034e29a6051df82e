// The keys of the cover, the printing and the user's own pages.
#include "app/keys/declarations.hpp"

namespace bookgen {

void Declarations::declare_cover() {
  using enum Key::Type;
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

void Declarations::declare_printing() {
  using enum Key::Type;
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
      Key("binding", choice, "Binding",
          "A hardcover has a larger cover and other page limits. A stapled magazine has no spine.")
          .among({{"paperback", "Paperback"}, {"hardcover", "Hardcover"}, {"stapled", "Stapled"}})
          .usually("paperback"));
  add(books_, Key("paper", shelf, "Paper", "It sets the spine width and the most pages.")
                  .among(papers_)
                  .usually("white"));
  add(books_, Key("imprint", mapping, "The copyright page", "The page after the title page."));
  add(books_, "imprint",
      Key("isbn", text, "ISBN",
          "Each volume and edition needs its own. Leave it empty if the printer gives you one."));
  add(books_, "imprint",
      Key("issn", text, "ISSN",
          "A magazine's number. Its barcode also has the number of the issue.")
          .rare());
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

void Declarations::declare_pages() {
  using enum Key::Type;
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
      Key("copyright", text, "Copyright holder", "Whose the rights are.").otherwise("The author"));
  add(books_, "imprint", Key("year", whole, "Year", "The year of publication.").within(1900, 2200));
  add(books_, "imprint", Key("publisher", text, "Publisher", "The name of your press."));
  add(books_, "imprint", Key("edition", text, "Edition line", "Such as First edition."));
  add(books_, "imprint",
      Key("text", prose, "More text", "Anything else for this page, such as an address."));

  static constexpr KeyTopic margins{"margins", "Margins and headings", "More"};
  start(margins);
  const auto margin = [](std::string_view name, std::string_view its_label, std::string_view help) {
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

}  // namespace bookgen
