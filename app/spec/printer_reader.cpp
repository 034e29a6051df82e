#include <algorithm>
#include <set>

#include "app/host/files.hpp"
#include "app/spec/data_files.hpp"
#include "app/spec/look_reader.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr int most_pages = 100'000;

Length small_length(const Value& value) {
  return value.length({}, 4.0_in).value_or(Length{});
}

void read_minimums(Printer& printer, const Value& value) {
  Fields fields(value);
  Minimums& least = printer.minimums;
  least.type = fields["type"].length(4_pt, 24_pt).value_or(least.type);
  least.reversed_type = fields["reversed_type"].length(4_pt, 24_pt).value_or(least.type);
  least.line = fields["line"].length(0.1_pt, 2_pt).value_or(least.line);
  least.tint = fields["tint"].share(0, 0.5).value_or(least.tint);
  least.dpi = fields["dpi"].number(1, 1200).value_or(least.dpi);
  fields.refuse_others();
}

std::vector<Printer::Step> read_steps(const Value& value, std::string_view key) {
  std::vector<Printer::Step> steps;
  for (const Value& item : value.items()) {
    Fields step(item);
    steps.push_back(
        {step["up_to_pages"].number(1, most_pages).value_or(most_pages), small_length(step[key])});
    step.refuse_others();
  }
  std::ranges::stable_sort(steps, {}, &Printer::Step::up_to_pages);
  return steps;
}

std::vector<Size> read_trims(const Value& value) {
  std::vector<Size> trims;
  for (const Value& item : value.items()) trims.push_back(item.parsed(parse_size).value_or(Size{}));
  return trims;
}

void read_margins(Printer& printer, const Value& value) {
  Fields fields(value);
  printer.margin = small_length(fields["outer"]);
  printer.margin_with_bleed = small_length(fields["outer_with_bleed"]);
  printer.gutters = read_steps(fields["inside"], "margin");
  fields.refuse_others();
}

void read_pages(Printer& printer, const Value& value) {
  Fields fields(value);
  printer.least_pages = fields["least"].number(1, 1000).value_or(1);
  printer.most_pages = fields["most"].number(1, most_pages).value_or(most_pages);
  printer.page_multiple = fields["multiple"].number(1, 64).value_or(1);
  printer.last_page_blank = fields["last_blank"].flag().value_or(false);
  printer.most_blanks_in_a_row = fields["most_blanks_in_a_row"].number(0, 100).value_or(0);
  for (const Value& item : fields["most_by_trim"].items()) {
    Fields limit(item);
    printer.trim_limits.push_back({limit["size"].parsed(parse_size).value_or(Size{}),
                                   lower_case(limit["paper"].scalar().value_or("white")),
                                   limit["most"].number(1, most_pages).value_or(most_pages)});
    limit.refuse_others();
  }
  fields.refuse_others();
}

void read_cover(Printer::Cover& cover, const Value& value) {
  Fields fields(value);
  cover.bleed = small_length(fields["bleed"]);
  cover.spine_allowance = small_length(fields["spine_allowance"]);
  cover.spine_text_from = fields["spine_text_from"].number(0, most_pages).value_or(0);
  cover.spine_text_margin = small_length(fields["spine_text_margin"]);
  cover.barcode = fields["barcode"].parsed(parse_size).value_or(Size{});
  cover.barcode_margin = small_length(fields["barcode_margin"]);
  cover.most_ink = fields["most_ink"].share(1, 4).value_or(cover.most_ink);
  cover.needs_barcode = fields["needs_barcode"].flag().value_or(false);
  cover.needs_author = fields["needs_author"].flag().value_or(false);
  fields.refuse_others();
}

// Its figures take the place of the paperback's.
Printer in_hard_covers(Printer printer, const Value& value) {
  Fields fields(value);
  printer.trims = read_trims(fields["trims"]);
  printer.custom_trims.reset();
  printer.least_pages = fields["least_pages"].number(1, 1000).value_or(printer.least_pages);
  printer.most_pages = fields["most_pages"].number(1, most_pages).value_or(printer.most_pages);
  std::set<std::string> papers;
  for (const Value& item : fields["papers"].words())
    papers.insert(lower_case(item.scalar().value_or("")));
  if (fields["papers"])
    std::erase_if(printer.papers, [&](const auto& paper) { return !papers.contains(paper.first); });
  Printer::Cover& cover = printer.cover;
  cover.bleed = small_length(fields["wrap"]);
  cover.hinge = small_length(fields["hinge"]);
  cover.board_extra = {small_length(fields["board_wider"]), small_length(fields["board_higher"])};
  cover.spine_allowance = small_length(fields["spine_allowance"]);
  cover.spines = read_steps(fields["spines"], "spine");
  // A case's spine is wide enough however few the pages.
  cover.spine_text_from = 0;
  cover.barcode_offset = {small_length(fields["barcode_from_spine"]),
                          small_length(fields["barcode_from_foot"])};
  fields.refuse_others();
  return printer;
}

void read_output_intent(Fields& fields, Printer& printer) {
  const Value condition = fields["output_condition"];
  const Value profile = fields["output_profile"];
  const std::string name = condition.text().value_or("CGATS TR 001");
  if (fields["pdf"].index_in(std::array<std::string_view, 2>{"plain", "pdf/x-1a"}) != 1) {
    if (profile) profile.error("only a PDF/X file embeds a profile", "add pdf: pdf/x-1a");
    return;
  }
  printer.output_condition = name;
  printer.navigation = false;
  if (const std::optional<std::filesystem::path> file = profile.path()) {
    constexpr std::size_t largest = 32 * megabyte;
    const std::string& bytes = printer.output_profile = first_bytes(*file, largest);
    const auto has = [&](std::size_t at, std::string_view mark) {
      return bytes.size() > 128 && bytes.compare(at, mark.size(), mark) == 0;
    };
    // PDF 1.3 knows only version 2 of the format.
    if (!has(36, "acsp") || !has(12, "prtrCMYK") || !has(8, "\x02") || bytes.size() == largest)
      profile.error(worded("{} cannot be read as a press's CMYK profile", file->string()),
                    "name an ICC profile of version 2, under 32 MB, from your printer");
  } else if (std::ranges::none_of(
                 std::array{"CGATS", "FOGRA", "IFRA", "JC", "JN", "EUROSB", "APTEC"},
                 [&](const char* start) { return name.starts_with(start); })) {
    condition.diagnostics().warning(
        condition.place(),
        worded("{} is no registered printing condition, so PDF/X needs its profile", name),
        "add output_profile: FILE.icc");
  }
}

}  // namespace

Printer read_printer(const Value& value, const Value& binding) {
  Fields fields(resolve(value, printer_shelf, "home"));
  fields["base"];
  fields["as_of"].scalar();
  Printer printer;
  printer.name = fields["name"].text().value_or("the printer");
  printer.notice = fields["notice"].text().value_or("");
  read_minimums(printer, fields["minimums"]);
  printer.darkest_tint = fields["darkest_tint"].share(0, 1).value_or(1);
  printer.darkest_tint_behind_type = fields["darkest_tint_behind_type"].share(0, 1).value_or(1);
  read_margins(printer, fields["margins"]);
  printer.bleed = small_length(fields["bleed"]);
  printer.bleed_edges =
      fields["bleed_edges"]
          .choice<Printer::BleedEdges>(std::array<std::string_view, 2>{"outer", "all"})
          .value_or(printer.bleed_edges);
  read_pages(printer, fields["pages"]);
  for (const Value& item : Fields(fields["papers"]).all()) {
    Fields paper(item);
    const Value per_page = paper["spine_per_page"];
    const bool unknown = per_page && lower_case(per_page.node()->text) == "unknown";
    printer.papers[lower_case(item.name())] = {
        unknown ? std::nullopt : per_page.length(0.01_pt, 2_pt),
        paper["most_pages"].number(1, most_pages).value_or(0),
        paper["least_pages"].number(1, 1000).value_or(0), paper["colour"].flag().value_or(false)};
    paper.refuse_others();
  }
  printer.colour_on_any_paper = fields["colour_on_any_paper"].flag().value_or(false);
  printer.navigation = fields["navigation"].flag().value_or(false);
  printer.metadata = fields["metadata"].flag().value_or(false);
  printer.allows_marks = fields["allows_marks"].flag().value_or(false);
  read_output_intent(fields, printer);
  printer.trims = read_trims(fields["trims"]);
  if (const std::vector<Size> range = read_trims(fields["custom_trims"]); !range.empty())
    printer.custom_trims = {range.front(), range.back()};
  read_cover(printer.cover, fields["cover"]);
  Printer hard = in_hard_covers(printer, fields["hardcover"]);
  fields.refuse_others();
  if (!binding || binding.chosen<int>() != 1) return printer;
  if (fields["hardcover"]) return hard;
  binding.error(worded("{} offers no hardcover, only paperback", printer.name),
                worded("choose printer: kdp, lulu or ingramspark; `bookgen export printer kdp` "
                       "shows the figures that a profile needs")
                    .with_fix("printer", "kdp")
                    .with_fix("binding", "paperback"));
  return printer;
}

}  // namespace bookgen
