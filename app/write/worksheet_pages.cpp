#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/write/pages.hpp"
#include "layout/worksheet/slides.hpp"

namespace bookgen {
namespace {

// A group's stand together, as they are handed out and marked. Those without names are found by
// their codes.
void put_in_order(std::vector<Sheet>& sheets) {
  std::map<std::string, std::size_t> ranks;
  for (const Sheet& sheet : sheets) ranks.emplace(sheet.group, ranks.size());
  std::ranges::stable_sort(sheets, {}, [&](const Sheet& sheet) {
    return std::pair{ranks.at(sheet.group),
                     std::string_view(sheet.pupil.empty() ? sheet.code : std::string_view())};
  });
}

void mark_shared_puzzles(std::vector<Sheet>& sheets) {
  std::map<std::string, Sheet*> first_with;
  for (Sheet& sheet : sheets) {
    for (const Record& record : sheet.records) {
      Sheet* first = first_with.emplace(id_of(record), &sheet).first->second;
      if (first != &sheet) first->shares_puzzles = sheet.shares_puzzles = true;
    }
  }
}

// Sheets without names cannot be followed from week to week, unless a group shares one.
Records held_back_for(const Sheet& sheet, Records all, const WorksheetSpec& spec) {
  if (sheet.pupil.empty() && !sheet.code.empty() && !spec.design.same_sheet) return {};
  const auto is_theirs = [&](const Record& record) {
    return record.posting.pupil == sheet.pupil &&
           (!sheet.pupil.empty() || record.posting.group == sheet.group);
  };
  const auto first = std::ranges::find_if(all, is_theirs);
  return {first, std::find_if_not(first, all.end(), is_theirs)};
}

// The sections, sheet by sheet.
std::vector<Sheet> sheets_of(const Contents& contents, const WorksheetSpec& spec) {
  std::vector<Sheet> sheets;
  for (const Section& section : contents.sections) {
    const Posting& posting = section.records[0].posting;
    if (sheets.empty() || sheets.back().code != posting.sheet)
      sheets.push_back({posting.pupil, posting.sheet, posting.group, {}, section.records});
    Sheet& sheet = sheets.back();
    sheet.sections.push_back(section);
    sheet.records = {sheet.records.data(), section.records.data() + section.records.size()};
  }
  for (Sheet& sheet : sheets) {
    for (std::size_t i = 0; spec.design.same_sheet && sheet.pupil.empty() && i < spec.pupils.size();
         ++i) {
      if (spec.groups[spec.pupils[i].group].name == sheet.group)
        sheet.copies.push_back(spec.pupils[i].name);
    }
  }
  for (Sheet& sheet : sheets) sheet.previous = held_back_for(sheet, contents.previous, spec);
  mark_shared_puzzles(sheets);
  put_in_order(sheets);
  return sheets;
}

std::string whose(const Sheet& sheet) {
  const std::string& name = sheet.pupil.empty() ? sheet.group : sheet.pupil;
  return name.empty() ? sheet.code : fmt::format("{} ({})", name, sheet.code);
}

// They solve puzzles of their own, or else a sheet that is no one pupil's.
void add_slides(const Typesetting& job, const WorksheetSpec& sheets,
                const std::vector<Sheet>& printed) {
  const Spec& spec = job.spec;
  const auto own = std::make_shared<std::vector<Sheet>>();
  job.documents.sources.push_back(own);
  for (const Records lot : lots_in(job.printing.slides)) {
    if (own->empty() || own->back().group != lot[0].posting.group)
      own->push_back({"", "", lot[0].posting.group, {}, lot});
    own->back().records = {own->back().records.data(), lot.data() + lot.size()};
  }
  std::vector<const Sheet*> shown;
  for (const std::span<const Sheet> group : by_group(own->empty() ? printed : *own))
    shown.push_back(group.data());
  Printout& printout = job.documents.printouts.emplace_back(Printout{
      .document = slides(*job.documents.kit, sheets.design, shown, !job.printing.has_stand_ins),
      .demands = Demands::of_picture(),
      .finishing = {.printer = &spec.printer, .date = today()},
      .pdf_name = spec.name + "-slides.pdf",
      .place_of = [&spec](int) { return spec.place_of("slides", spec.place); },
      .label = "the slides",
      .sort = Printout::Sort::slides});
  std::string words = fmt::format("{} slides", printout.document.page_count);
  if (!own->empty()) words += ", with puzzles that are on no pupil's sheet";
  for (std::size_t i = 0; own->size() > 1 && i < own->size(); ++i)
    words += (i == 0 ? "\nfirst for " : ", then for ") +
             ((*own)[i].group.empty() ? "the class" : (*own)[i].group);
  printout.mentions.push_back({printout.pdf_name, words});
}

// The copy on the web has no sheet that is new since it was uploaded.
void add_page_of_class(const Typesetting& job, const Printing::WholeClass& whole) {
  using enum Printing::WholeClass::Page;
  const std::string name = whole.name + ".html";
  if (whole.page == of_other_puzzles) {
    job.diagnostics.warning({}, worded("{} has other puzzles, so it cannot open this sheet", name),
                            "build the whole class, and upload that file again");
    return;
  }
  std::vector<TextFile>& files = job.documents.text_files;
  if (whole.page == to_write)
    files.push_back(play_file(job, whole.name, {job.spec.titles().title}, whole.records));
  files.back().mentions.push_back(
      {name, "the whole class's: upload it again, so that it knows this sheet"});
}

Worksheets lay_out(Kit& kit, const Printing& printing, const WorksheetDesign& design,
                   const std::vector<Sheet>& sheets, const Contents& contents,
                   Diagnostics& diagnostics) {
  try {
    return lay_out_worksheets(kit, design, printing.spec->printer, sheets, contents);
  } catch (const PartRefusal& why) {
    diagnostics.error(place_of(printing, why.origin), why);
  } catch (const Refusal& why) {
    diagnostics.error(printing.spec->page_place, why);
  }
  throw Reported();
}

}  // namespace

std::vector<Target> largest_targets(const Printing& printing, const WorksheetSpec& sheets,
                                    Diagnostics& diagnostics) {
  Kit kit(*printing.spec->look);
  const Contents contents = contents_for(printing);
  return lay_out(kit, printing, sheets.design, sheets_of(contents, sheets), contents, diagnostics)
      .placings->largest_targets(kit);
}

void typeset_publication(const Typesetting& job, const WorksheetSpec& sheets) {
  const Spec& spec = job.spec;
  Kit& kit = *job.documents.kit;
  const auto contents = std::make_shared<Contents>(contents_for(job.printing));
  if (sheets.design.lessons.hints) add_hints(*contents, job);
  const auto each = std::make_shared<const std::vector<Sheet>>(sheets_of(*contents, sheets));
  job.documents.sources = {contents, each};
  const Worksheets pages =
      lay_out(kit, job.printing, sheets.design, *each, *contents, job.diagnostics);

  Demands demands = Demands::of(spec.printer, kit.look);
  demands.margins = spec.printer.least_margins(1, false);
  const Finishing finishing{.printer = &spec.printer, .date = today()};
  Printout& printout = add_pages(job, pages.pages, demands, finishing, "", "page");
  printout.remark = cell_sizes(pages.placings->puzzle_cells());
  if (pages.blank_pages > 0 && !printout.mentions.empty()) {
    printout.mentions.back().words +=
        "\nblank pages keep the sheets apart on both sides; for one side only, set duplex: false";
  }
  if (sheets.design.same_sheet && by_group(*each).size() > 1 && !printout.mentions.empty()) {
    std::vector<std::string> groups(each->size());
    std::ranges::transform(*each, groups.begin(), whose);
    printout.mentions.back().words += fmt::format("\nin this order: {}", fmt::join(groups, ", "));
  }
  if (pages.key)
    add_pages(job, *pages.key, demands, finishing, "-key", "key").remark =
        cell_sizes(pages.placings->answer_cells());
  if (sheets.slides) add_slides(job, sheets, *each);
  add_issue_files(job);
  if (job.printing.whole_class) add_page_of_class(job, *job.printing.whole_class);
}

}  // namespace bookgen
