// The keys that only a book has.
#include <algorithm>

#include <fmt/core.h>

#include "app/spec/spec_reader.hpp"

namespace bookgen {
namespace {

void read_imprint(const Value& value, Imprint& imprint, PrintedText& printed) {
  Fields fields(value);
  imprint.copyright = printed.line(fields["copyright"], Face::text);
  imprint.year = fields["year"].number(1900, 2200);
  imprint.publisher = printed.line(fields["publisher"], Face::text);
  imprint.edition = printed.line(fields["edition"], Face::text);
  imprint.isbn = fields["isbn"].parsed(parse_isbn).value_or("");
  imprint.text = printed.prose(fields["text"]);
  fields.refuse_others();
}

void read_paper(const Value& value, const Printer& printer, BookDesign& design) {
  std::vector<std::string_view> papers;
  for (const auto& paper : printer.papers) papers.emplace_back(paper.first);
  if (const auto index = value.index_in(papers)) design.paper = papers[*index];
}

void read_cover(const Value& value, bool has_paper, const Printer& printer, BookSpec& book,
                PrintedText& printed) {
  if (!value.is_map() && !value.flag().value_or(false)) return;
  Fields fields(value.is_map() ? value
                               : Value(nullptr, value.name(), value.place(), value.diagnostics()));
  CoverDesign cover;
  const std::string inside = book.design.paper;
  read_paper(fields["paper"], printer, book.design);
  if (has_paper && book.design.paper != inside)
    fields["paper"].error(fmt::format("the book's paper is already given as {}", inside),
                          "both keys mean the inside pages, which set the spine; keep one");
  cover.back_text = printed.prose(fields["back_text"]);
  const Value colour = fields["colour"] ? fields["colour"] : fields["color"];
  cover.colour = colour.parsed(parse_ink).value_or(cover.colour);
  if (cover.colour.total() > printer.cover.most_ink + 1e-6) {
    colour.error(
        fmt::format("this colour takes {:.0f}% ink, and {} allows {:.0f}%",
                    cover.colour.total() * 100, printer.name, printer.cover.most_ink * 100),
        "use less of each plate, and more black for depth");
  }
  cover.spine = fields["spine"].length({}, 5.0_in);
  const auto paper = printer.papers.find(book.design.paper);
  if (!fields["spine"] && (paper == printer.papers.end() || !paper->second.per_page)) {
    value.error(fmt::format("{} publishes no formula for the spine", printer.name),
                "build without a cover to learn the page count, take the width from the printer's "
                "calculator, and give it as cover: {spine: 0.42in}");
  }
  fields.refuse_others();
  book.cover = cover;
}

// What the spec asks for must have a place in the template.
void require_part(const Value& value, bool wanted, Part part, const BookDesign& design) {
  if (wanted && std::ranges::count(design.parts, part) == 0) {
    value.error(fmt::format("the template has no place for {}", value.name()),
                fmt::format("add {} to its parts", part_names[static_cast<int>(part)]));
  }
}

bool read_press_option(const Value& value, const Printer& printer) {
  const bool wanted = value.flag().value_or(false);
  if (wanted && !printer.allows_marks)
    value.error(fmt::format("{} takes single pages without marks", printer.name),
                fmt::format("remove {}, or use printer: home", value.name()));
  return wanted;
}

}  // namespace

void read_book_keys(Fields& fields, Fields& page, Spec& spec, BookSpec& book,
                    PrintedText& printed) {
  BookDesign& design = book.design;
  read_page_setup(page, spec, design.page);
  design.page.bleed = page["bleed"].flag().value_or(false);
  if (design.titles.title.empty()) design.titles.title = spec.look->phrases("title.book");
  read_lessons_and_answers(fields, design);
  design.openers = fields["openers"].flag();
  read_imprint(fields["imprint"], design.imprint, printed);
  design.introduction = printed.prose(fields["introduction"]);
  design.closing = printed.prose(fields["closing"]);
  require_part(fields["answers"], design.answers == AnswerPlace::back, Part::answers, design);
  require_part(fields["imprint"], static_cast<bool>(fields["imprint"]), Part::imprint, design);
  require_part(fields["introduction"], !design.introduction.empty(), Part::introduction, design);
  require_part(fields["closing"], !design.closing.empty(), Part::closing, design);

  read_paper(fields["paper"], spec.printer, design);
  require_part(fields["worked_example"], design.lessons.worked_example, Part::worked_example,
               design);
  require_part(fields["hints"], design.lessons.hints, Part::hints, design);
  require_part(fields["combination_tables"], design.lessons.combination_tables, Part::tables,
               design);
  read_cover(fields["cover"], static_cast<bool>(fields["paper"]), spec.printer, book, printed);

  book.crop_marks = read_press_option(fields["crop_marks"], spec.printer);
  book.booklet = read_press_option(fields["booklet"], spec.printer);
  if (book.booklet) design.page_multiple = 4;
  read_sections(fields["sections"], spec, printed);
}

}  // namespace bookgen
