// The keys that only a book has.
#include <algorithm>

#include <fmt/format.h>

#include "app/spec/spec_reader.hpp"
#include "engine/text/words.hpp"
#include "layout/cover/barcode.hpp"

namespace bookgen {
namespace {

void read_imprint(const Value& value, Spec& spec, Imprint& imprint, PrintedText& printed) {
  Fields fields(value, keys_under("imprint", Flow::book));
  spec.places["isbn"] = fields["isbn"].place();
  imprint.copyright = printed.line(fields["copyright"], Face::text);
  imprint.year = fields["year"].number();
  imprint.publisher = printed.line(fields["publisher"], Face::text);
  imprint.edition = printed.line(fields["edition"], Face::text);
  imprint.isbn = fields["isbn"].parsed(parse_isbn).value_or("");
  if (!imprint.isbn.empty() && ean_of(imprint.isbn).starts_with("9790"))
    value.diagnostics().warning(fields["isbn"].place(),
                                "numbers that start 979-0 are for printed music",
                                "check the number that you were given");
  imprint.issn = fields["issn"].parsed(parse_issn).value_or("");
  imprint.text = printed.prose(fields["text"]);
  fields.refuse_others();
}

// It can stand in the spec or under `cover`. Gives the key that says it.
Value read_paper(Fields& fields, const Printer& printer, BookDesign& design) {
  std::vector<std::string_view> papers;
  papers.reserve(printer.papers.size());
  for (const auto& paper : printer.papers) papers.emplace_back(paper.first);
  const Value inside = fields["paper"];
  const Value outside = fields["cover"].is_map()
                            ? Fields(fields["cover"])["paper"]
                            : Value(nullptr, "paper", inside.place(), inside.diagnostics());
  const auto index_of = [&](const Value& value) {
    const auto respelt = std::ranges::find(
        papers, value ? replace_all(lower_case(value.node()->text), "color", "colour") : "");
    if (respelt != papers.end()) return std::optional(static_cast<int>(respelt - papers.begin()));
    if (value && lower_case(value.node()->text).starts_with("standard_colo") &&
        printer.papers.contains("premium_colour")) {
      value.error(worded("{} does not offer standard_colour with this binding", printer.name),
                  worded("the nearest is premium_colour").with_fix(".", "premium_colour"));
      return std::optional<int>();
    }
    return value.index_in(papers);
  };
  const std::optional<int> first = index_of(inside);
  const std::optional<int> second = index_of(outside);
  if (first && second && first != second) {
    outside.error(worded("the book's paper is already given as {}", papers[*first]),
                  worded("both keys mean the inside pages, which set the spine; keep one")
                      .with_fix("cover.paper", ""));
  }
  if (first || second) design.paper = papers[first ? *first : *second];
  return inside ? inside : outside;
}

// Colour costs several times what black does, so a paper that is chosen for it is named.
void match_paper_to_colour(const Value& given, const Place& place, const Printer& printer,
                           BookDesign& design, Look& look) {
  const auto takes_colour = [&](const std::string& name) {
    return printer.papers.contains(name) && printer.papers.at(name).takes_colour;
  };
  if (look.in_colour && !printer.colour_on_any_paper && !takes_colour(design.paper)) {
    const Message hint =
        worded("choose paper: standard_colour or premium_colour, or leave colour out")
            .with_fix("paper", "premium_colour")
            .with_fix("colour", "");
    if (given || !takes_colour("premium_colour"))
      return given.diagnostics().error(
          given ? given.place() : place,
          worded("{} prints only black on {} paper", printer.name, own_word(design.paper)), hint);
    design.paper = "premium_colour";
    given.diagnostics().warning(
        place,
        "colour needs colour paper, so the spine and the page limit are those of premium_colour",
        hint);
  }
  look.in_colour = look.in_colour || takes_colour(design.paper);
}

// A paperback of another size built before there was a list, and so still does.
void require_trim(const Value& size, bool is_hardcover, const Printer& printer, Size trim) {
  const std::optional<Size> nearest = printer.nearest_other_trim(trim);
  if (!nearest) return;
  const Message what = worded("{} offers no {} of {}", printer.name,
                              is_hardcover ? "hardcover" : "paperback", size_text(trim));
  const Message hint =
      worded("the nearest is {}; if that has changed, list this size in a profile's trims",
             size_text(*nearest))
          .with_fix("page.size",
                    replace_all(replace_all(size_text(*nearest), " × ", "x"), " ", ""));
  if (is_hardcover) return size.error(what, hint);
  size.diagnostics().warning(size.place(), what, hint);
}

// What the spec asks for must have a place in the template.
void require_part(const Value& value, bool wanted, Part part, const BookDesign& design) {
  if (wanted && std::ranges::count(design.parts, part) == 0) {
    value.error(worded("the template has no place for {}", value.named()),
                worded("add {} to its parts", part_names[static_cast<int>(part)]));
  }
}

bool read_press_option(const Value& value, const Printer& printer) {
  const bool wanted = value.is_on();
  if (wanted && !printer.allows_marks)
    value.error(worded("{} takes single pages without marks", printer.name),
                worded("remove {}, or use printer: home", value.named()).with_fix(".", ""));
  return wanted;
}

}  // namespace

void read_book_keys(Fields& fields, Fields& page, Spec& spec, BookSpec& book,
                    PrintedText& printed) {
  BookDesign& design = book.design;
  read_page_setup(page, spec, design.page);
  design.page.bleed = page["bleed"].is_on();
  if (design.titles.title.empty()) design.titles.title = spec.look->phrases("title.book");
  read_paged_keys(fields, spec, design, printed);
  design.max_pages = fields["max_pages"].number();
  design.openers = fields["openers"].flag();
  read_imprint(fields["imprint"], spec, design.imprint, printed);
  design.introduction = printed.prose(fields["introduction"]);
  design.closing = printed.prose(fields["closing"]);
  require_part(fields["answers"], design.answers == AnswerPlace::back, Part::answers, design);
  require_part(fields["imprint"], static_cast<bool>(fields["imprint"]), Part::imprint, design);
  require_part(fields["introduction"], !design.introduction.empty(), Part::introduction, design);
  require_part(fields["closing"], !design.closing.empty(), Part::closing, design);

  const int errors = fields.value().diagnostics().errors();
  const Value paper = read_paper(fields, spec.printer, design);
  if (paper.diagnostics().errors() == errors)
    match_paper_to_colour(paper, spec.place_of("colour", spec.place_of("color", spec.place)),
                          spec.printer, design, printed.look);
  require_part(fields["worked_example"], design.lessons.worked_example, Part::worked_example,
               design);
  require_part(fields["hints"], design.lessons.hints, Part::hints, design);
  require_part(fields["combination_tables"], design.lessons.combination_tables, Part::tables,
               design);
  require_trim(page["size"], lower_case(fields["binding"].scalar().value_or("")) == "hardcover",
               spec.printer, design.page.size);

  book.crop_marks = read_press_option(fields["crop_marks"], spec.printer);
  book.booklet = read_press_option(fields["booklet"], spec.printer);
  design.is_stapled =
      book.booklet || lower_case(fields["binding"].scalar().value_or("")) == "stapled";
  if (design.is_stapled && !book.booklet && !spec.printer.allows_marks)
    fields["binding"].error(
        worded("{} takes no stapled books from bookgen", spec.printer.name),
        worded("use binding: paperback, or printer: home").with_fix(".", "paperback"));
  read_sections(fields["sections"], spec, printed);
  book.cover = read_cover(fields["cover"], spec, design, printed);
  book.previews = fields["previews"].is_on();
}

}  // namespace bookgen
