#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/plan/file_names.hpp"
#include "app/write/pages.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// Reports every section that does not fit, and then throws Reported.
Book lay_out(Kit& kit, const Printing& printing, const BookDesign& design, Contents& contents,
             Diagnostics& diagnostics) {
  for (const std::size_t all = contents.sections.size(); !contents.sections.empty();) {
    try {
      Book book = lay_out_book(kit, design, printing.spec->printer, contents);
      if (contents.sections.size() == all) return book;
      break;
    } catch (const PartRefusal& why) {
      diagnostics.error(place_of(printing, why.origin), why);
      if (!why.origin.section) break;
      // The months of a dated section would all have the same fault.
      const auto lot_of = [&](std::size_t first) {
        return contents.records[first].posting.section_number;
      };
      std::erase_if(contents.sections, [&](const Section& each) {
        return lot_of(each.number) == lot_of(*why.origin.section);
      });
    } catch (const Refusal& why) {
      diagnostics.error(printing.spec->page_place, why);
      break;
    }
  }
  throw Reported();
}

Cover cover_for(Kit& kit, const Spec& spec, const BookSpec& book, Records records, int pages,
                Diagnostics& diagnostics) {
  Cover cover;
  diagnostics.attempt(spec.place_of("cover", spec.place), [&] {
    if (!book.cover->spine && !book.design.is_stapled &&
        !spec.printer.spine(pages, book.design.paper))
      throw Refusal(
          worded("{} publishes no formula for the spine", spec.printer.name),
          worded("its calculator gives the width for this book's {} pages; enter that as {}", pages,
                 key_named("cover.spine")));
    cover = lay_out_cover(kit, *book.cover, book.design, spec.printer, records, pages);
  });
  diagnostics.stop_on_errors();
  return cover;
}

Finishing finishing_for(const Printer& printer, const BookSpec& book) {
  const std::optional<int> year = book.design.imprint.year;
  return {.printer = &printer,
          .bleed = book.design.page.bleed ? printer.bleed : Length{},
          .bleed_inside = printer.bleed_edges == Printer::BleedEdges::all,
          .crop_marks = book.crop_marks,
          .date = year ? Date(std::chrono::year(*year) / 1 / 1) : today()};
}

// A cover or a booklet: a PDF whichever formats are asked for, and answered for by its own key.
void add_sheets(const Typesetting& job, const std::string& key, const Document& sheets,
                const Demands& demands, Finishing finishing, const std::string& remark) {
  const Spec& spec = job.spec;
  const std::string name = fmt::format("{}-{}.pdf", spec.name, key);
  finishing.bleed_inside = true;
  job.documents.printouts.push_back(
      {.document = sheets,
       .demands = demands,
       .finishing = finishing,
       .pdf_name = name,
       .mentions = {{name, "{preflight}\n" + remark}},
       .place_of = [place = spec.place_of(key, spec.place)](int) { return place; },
       .label = "the " + key,
       .sort = key == "cover" ? Printout::Sort::cover : Printout::Sort::booklet});
}

// Gives its front.
Frame add_cover(const Typesetting& job, const BookSpec& book, int pages) {
  const Spec& spec = job.spec;
  const Cover cover =
      cover_for(*job.documents.kit, spec, book, job.printing.records, pages, job.diagnostics);
  Finishing finishing = finishing_for(spec.printer, book);
  finishing.bleed = spec.printer.cover.bleed;
  const Rect sheet = Rect::at({}, cover.sheet.size).inset(-finishing.bleed);
  const std::string spine =
      fmt::format("spine {:.3f} in, {}", cover.spine.inches(),
                  cover.has_spine_text                            ? "with text"
                  : book.cover->style == CoverDesign::Style::none ? "without text"
                                                                  : "too thin for text");
  add_sheets(job, "cover", cover.sheet, cover.demands, finishing,
             fmt::format("{:.3f} × {:.3f} in with bleed; {}", sheet.width().inches(),
                         sheet.height().inches(),
                         cover.spine > Length{} ? spine : "it folds in the middle, with no spine"));
  return cover.front;
}

// Loose sheets have their cover's front as their first page.
void add_front(Contents& contents, Kit& kit, const Spec& spec, const BookSpec& book,
               Diagnostics& diagnostics) {
  if (!book.cover || book.design.page.facing) return;
  diagnostics.attempt(spec.place_of("cover", spec.place), [&] {
    contents.front = cover_front(kit, *book.cover, book.design, spec.printer, contents.records);
  });
}

// For a shop's listing: the front, each kind, puzzles from the end and the middle, and some
// answers.
void add_previews(const Typesetting& job, const Book& book, const std::optional<Frame>& front) {
  constexpr double pixels_high = 1600;
  constexpr std::size_t most_samples = 4;
  const Records records = job.printing.records;
  std::vector<const Record*> shown = showpieces(records);
  shown.insert(shown.end(), {&records.back(), &records[records.size() / 2]});
  std::set<int> with_prizes;
  for (const Record& record : records) {
    if (record.posting.is_held_back) with_prizes.insert(book.placings->puzzle(record).page);
  }
  std::set<int> pages;
  for (const Record* record : shown) {
    const int page = book.placings->puzzle(*record).page;
    if (pages.size() + 1 < most_samples && !with_prizes.contains(page)) pages.insert(page);
  }
  std::vector<int> samples(pages.begin(), pages.end());
  if (const auto answers = book.placings->answer_cells(); !answers.empty() && !book.key)
    samples.push_back(answers.begin()->first);

  const std::string folder = preview_folder(job.spec.name);
  const auto compose = [front, samples, inside = book.pages.compose](int number) {
    return number > 1 ? inside(samples[number - 2]) : front ? *front : inside(1);
  };
  job.documents.printouts.push_back(
      {.document = {book.pages.size, static_cast<int>(samples.size()) + 1, compose},
       .demands = Demands::of_picture(),
       .finishing = {},
       .image_formats = {Format::png},
       .image_name =
           [folder](Format format, int number) {
             return folder + "/" +
                    (number == 1 ? "cover.png" : numbered_name("page", number - 1, format));
           },
       .mentions = {{folder + "/*.png",
                     fmt::format("the front and {} sample pages", samples.size())}},
       .place_of = [place = job.spec.place_of("previews", job.spec.place)](int) { return place; },
       .label = "the previews",
       .dpi = static_cast<int>(std::ceil(pixels_high / book.pages.size.height.inches()))});
}

// A line for each, with a section's opening page among its own.
std::string parts_of(const Book& book) {
  std::map<int, Placings::CellRange> cells = book.placings->puzzle_cells();
  if (!book.key) cells.merge(book.placings->answer_cells());
  std::vector<std::string> lines;
  for (auto part = book.parts.begin(); part != book.parts.end(); ++part) {
    const int first = part->first_page;
    if (part + 1 != book.parts.end() && part[1].title == part->title &&
        cell_sizes(cells, first, part->last_page).empty())
      ++part;
    const std::string sizes = cell_sizes(cells, first, part->last_page);
    lines.push_back(fmt::format(
        "{}: {}{}{}",
        first == part->last_page ? fmt::format("page {}", first)
                                 : fmt::format("pages {} to {}", first, part->last_page),
        replace_all(part->title, "\n", " "), sizes.empty() ? "" : ", ", sizes));
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace

std::vector<Target> largest_targets(const Printing& printing, const BookSpec& book,
                                    Diagnostics& diagnostics) {
  Kit kit(*printing.spec->look);
  Contents contents = contents_for(printing);
  add_front(contents, kit, *printing.spec, book, diagnostics);
  const Book pages = lay_out(kit, printing, book.design, contents, diagnostics);
  if (book.cover && book.design.page.facing && diagnostics.errors() == 0)
    cover_for(kit, *printing.spec, book, printing.records, pages.pages.page_count, diagnostics);
  return pages.placings->largest_targets(kit);
}

void typeset_publication(const Typesetting& job, const BookSpec& book) {
  const Spec& spec = job.spec;
  Kit& kit = *job.documents.kit;
  const auto contents = std::make_shared<Contents>(contents_for(job.printing));
  if (book.design.lessons.hints) add_hints(*contents, job);
  add_front(*contents, kit, spec, book, job.diagnostics);
  const Book pages = lay_out(kit, job.printing, book.design, *contents, job.diagnostics);
  job.documents.sources = {contents};
  const Document& inside = pages.pages;
  if (pages.filler_pages > 3) {
    job.diagnostics.warning(
        spec.place,
        worded("{} pages for notes are added, to reach the {} pages that {} needs",
               pages.filler_pages, inside.page_count, spec.printer.name),
        "add puzzles to fill them");
  }

  const Finishing finishing = finishing_for(spec.printer, book);
  Demands demands =
      Demands::of_book(spec.printer, kit.look, inside, book.design.paper, book.design.page.bleed);
  demands.colour = demands.colour || contents->front;
  add_pages(job, pages.pages, demands, finishing, "", "page").remark = parts_of(pages);
  if (pages.key) {
    Demands loose = Demands::of(spec.printer, kit.look);
    loose.margins = demands.margins;
    add_pages(job, *pages.key, loose, finishing, "-key", "key").remark =
        cell_sizes(pages.placings->answer_cells());
  }
  if (book.booklet) {
    Demands sides = Demands::of(spec.printer, kit.look);
    sides.colour = demands.colour;
    add_sheets(job, "booklet", imposed_as_booklet(inside), sides, finishing,
               "print on both sides, flipping on the short edge, then fold and staple");
  }
  const std::optional<Frame> front =
      book.cover && !contents->front ? add_cover(job, book, inside.page_count) : contents->front;
  if (book.previews) add_previews(job, pages, front);
  add_issue_files(job);
}

}  // namespace bookgen
