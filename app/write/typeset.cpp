#include <algorithm>

#include <fmt/format.h>

#include "app/plan/file_names.hpp"
#include "app/spec/data_files.hpp"
#include "app/write/pages.hpp"
#include "engine/farm/parallel.hpp"

namespace bookgen {
namespace {

std::string count_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

// The files are numbered as the pages are, unless other numbers are given.
void ask_for_images(Printout& printout, const Spec& spec, std::vector<Format> formats,
                    const std::string& stem, const std::vector<int>& numbers = {}) {
  printout.image_name = [&spec, stem, numbers](Format format, int page) {
    return page_folder(spec.name, format) + "/" +
           numbered_name(stem, numbers.empty() ? page : numbers[page - 1], format);
  };
  for (const Format format : formats) {
    printout.mentions.push_back(
        {fmt::format("{}/{}-*.{}", page_folder(spec.name, format), stem, extension_of(format)),
         count_of(printout.document.page_count, "file")});
  }
  printout.image_formats = std::move(formats);
}

// Each puzzle and each answer alone, as puzzle-001.svg and answer-001.svg.
void add_figures(const Typesetting& job) {
  const Spec& spec = job.spec;
  const Records records = job.printing.records;
  const std::vector<Format> formats = image_formats(spec);
  for (const bool solved : {false, true}) {
    if (solved && !(spec.prints_answers() && has_answers(records))) break;
    std::vector<int> numbers;
    for (int i = 0; i < std::ssize(records); ++i) {
      if (!solved || !records[i].posting.is_held_back) numbers.push_back(i + 1);
    }
    const auto compose = [records, numbers, solved, &spec, &kit = *job.documents.kit](int page) {
      const int number = numbers[page - 1];
      const GradedPuzzle& graded = records[number - 1].graded;
      FigureContent content = FigureContent::of(kit.look, records[number - 1]);
      if (solved) content.answer = graded.answer;
      if (solved && spec.figures->width) content.clues = FigureContent::Clues::where_they_fit;
      const Silhouette grid = silhouette_of(kit, graded.puzzle, content);
      const Length usual = 36_pt * std::min(1.0, like_size_weight(grid.board));
      const FigureScale scale =
          figure_scale(kit, spec, grid.board, {kit, std::max(usual, least_solved_cell(kit, grid))});
      return figure_frame(kit, graded.puzzle, scale, content);
    };
    Printout& figures = job.documents.printouts.emplace_back(
        Printout{.document = {{}, static_cast<int>(numbers.size()), compose, spec.titles().title},
                 .demands = Demands::of(spec.printer, *spec.look),
                 .finishing = {},
                 .place_of = [&spec](int) { return spec.place_of("figures", spec.place); },
                 .label = "the figures",
                 .ground = spec.figures->transparent ? Ground::none : Ground::paper});
    ask_for_images(figures, spec, formats.empty() ? std::vector{Format::svg} : formats,
                   solved ? "answer" : "puzzle", numbers);
  }
}

// Each month of a dated section is a section of its own, under its name.
void add_months(Section whole, Contents& contents, const Phrases& say) {
  const Records all = whole.records;
  const auto is_dated = [](const Record& record) { return !record.posting.date.empty(); };
  const Records book = contents.records;
  const std::string year = all[0].posting.date.substr(0, 4);
  const bool has_years = std::ranges::any_of(book, [&](const Record& record) {
    return is_dated(record) && !record.posting.date.starts_with(year);
  });
  const bool has_others = std::ranges::count_if(book, is_dated) > std::ssize(all);
  const OwnPages after = std::exchange(whole.pages_after, {});
  for (auto first = all.begin(), end = first; first != all.end(); first = end) {
    end = std::find_if(first, all.end(), [&](const Record& record) {
      return record.posting.date.compare(0, 7, first->posting.date, 0, 7) != 0;
    });
    Section& month = contents.sections.emplace_back(whole);
    month.records = {first, end};
    month.number = month.records.data() - book.data();
    month.title =
        (has_others ? whole.title + " · " : "") +
        date_label(say, *first, has_years ? "dated.month_and_year_fields" : "dated.month_fields");
    whole.text.clear();
    whole.pages_before.clear();
  }
  contents.sections.back().pages_after = after;
}

}  // namespace

std::vector<std::string> Documents::file_names() const {
  std::vector<std::string> names;
  for (const Printout& printout : printouts) {
    if (!printout.pdf_name.empty()) names.push_back(printout.pdf_name);
    for (const Format format : printout.image_formats) {
      for (int page = 1; page <= printout.document.page_count; ++page)
        names.push_back(printout.image_name(format, page));
    }
  }
  for (const TextFile& file : text_files) names.push_back(file.name);
  return names;
}

Documents typeset(const Printing& printing, Diagnostics& diagnostics, Meter* meter) {
  const Spec& spec = *printing.spec;
  Documents documents{std::make_unique<Kit>(*spec.look)};
  const Typesetting job{printing, spec, diagnostics, meter, documents};
  std::visit([&](const auto& publication) { typeset_publication(job, publication); },
             spec.publication);
  diagnostics.stop_on_errors();
  return documents;
}

Contents contents_for(const Printing& printing) {
  Contents contents{printing.records, {}, {}, {}, printing.previous};
  for (const Records records : lots_in(printing.records)) {
    Section section{
        .title = records[0].posting.section, .text = {}, .per_page = {}, .records = records};
    section.number = records.data() - printing.records.data();
    if (const SectionSpec* own = section_of(records[0].posting, *printing.spec)) {
      section.text = own->text;
      section.per_page = own->per_page;
      section.pages_before = own->pages_before;
      section.pages_after = own->pages_after;
      section.rules = own->rules;
      section.has_own_title = own->has_own_title;
      // A record may have other puzzles than the tiles are for.
      if (own->composition && records.size() % own->composition->puzzles_a_page() == 0)
        section.composition = &*own->composition;
    }
    if (printing.spec->flow() == Flow::book && !records[0].posting.date.empty()) {
      add_months(std::move(section), contents, printing.spec->look->phrases);
    } else {
      contents.sections.push_back(std::move(section));
    }
  }
  return contents;
}

void add_hints(Contents& contents, const Typesetting& job) {
  const Records records = contents.records;
  const Look& look = *job.spec.look;
  if (job.printing.has_stand_ins) {
    // Real hints take no less room, so a check refuses nothing that would build.
    for (const Record& record : records)
      contents.hints.push_back(record.posting.is_held_back ? Hint{} : Hint{"1", "1", "1", 0});
    return;
  }
  contents.hints.resize(records.size());
  Progress progress(job.meter, "hints", records.size());
  in_parallel(records.size(), [&](std::size_t i) {
    if (!records[i].posting.is_held_back)
      contents.hints[i] = records[i].graded.family().hint(records[i], voice_of(look, records[i]));
    progress.advance();
  });
}

Place place_of(const Printing& printing, Origin origin) {
  const Spec& spec = *printing.spec;
  if (origin.tile) {
    const Spec::TilePlace& tile = spec.tile_places[*origin.tile];
    return origin.is_of_all_tiles ? tile.list : tile.own;
  }
  if (origin.own_page) return spec.own_page_places[*origin.own_page];
  if (origin.is_page_count) return spec.place_of("max_pages", spec.page_place);
  if (const SectionSpec* section =
          origin.section ? section_of(printing.records[*origin.section].posting, spec) : nullptr)
    return origin.part == Part::puzzles ? section->per_page_place : section->place;
  // Every other part that a spec can fill or turn on has a key of its own name.
  const std::string_view key = origin.part == Part::tables
                                   ? "combination_tables"
                                   : part_names[static_cast<int>(origin.part)];
  return spec.place_of(origin.part == Part::answers ? "answers_per_page" : key, spec.page_place);
}

Printout& add_pages(const Typesetting& job, const Bound& pages, const Demands& demands,
                    const Finishing& finishing, std::string_view suffix, const std::string& stem) {
  const Spec& spec = job.spec;
  const auto place = [&printing = job.printing, origins = pages.origins](int page) {
    return place_of(printing, origins[page - 1]);
  };
  Printout& printout = job.documents.printouts.emplace_back(
      Printout{.document = pages,
               .demands = demands,
               .finishing = finishing,
               .place_of = place,
               .label = suffix.empty() ? "" : fmt::format("the {}", suffix.substr(1)),
               .sort = suffix.empty() ? Printout::Sort::pages : Printout::Sort::key});
  if (spec.formats.contains(Format::pdf)) {
    printout.pdf_name = fmt::format("{}{}.pdf", spec.name, suffix);
    printout.mentions.push_back({printout.pdf_name, "{preflight}"});
  }
  ask_for_images(printout, spec, image_formats(spec), stem);
  return printout;
}

FigureScale figure_scale(const Kit& kit, const Spec& spec, const Grid& board,
                         const FigureScale& usual) {
  return spec.figures && spec.figures->width
             ? FigureScale::fitting(kit, board, {*spec.figures->width, endless})
             : usual;
}

std::string cell_sizes(const std::map<int, Placings::CellRange>& by_page, int first, int last) {
  Placings::CellRange all{endless, {}};
  for (auto page = by_page.lower_bound(first); page != by_page.upper_bound(last); ++page)
    all = {std::min(all.first, page->second.first), std::max(all.second, page->second.second)};
  if (all.first == endless) return {};
  const std::string least = fmt::format("{:.1f}", all.first.mm());
  const std::string most = fmt::format("{:.1f}", all.second.mm());
  return least == most ? fmt::format("cells {} mm", least)
                       : fmt::format("cells {} to {} mm", least, most);
}

TextFile play_file(const Typesetting& job, const std::string& stem, const PlayHeading& heading,
                   Records records) {
  // Stand-ins cannot be explained, but the page's words and fonts can be tried without puzzles.
  if (job.printing.has_stand_ins) records = {};
  return {stem + ".html", [&spec = job.spec, heading, records] {
            return play_edition(player_source(), *spec.look, spec.play, heading, records);
          }};
}

void add_issue_files(const Typesetting& job) {
  const Spec& spec = job.spec;
  const Records records = job.printing.records;
  if (spec.figures) add_figures(job);
  if (spec.formats.contains(Format::html)) {
    TextFile& page = job.documents.text_files.emplace_back(
        play_file(job, spec.name, {spec.titles().title}, records));
    page.mentions = {{page.name, spec.play.hints     ? "to play, with hints"
                                 : spec.play.answers ? "to play, without hints"
                                                     : "to play, without hints or answers"}};
  }
  job.documents.text_files.push_back(
      {record_name(spec.name),
       [records] { return text_of(records); },
       {{record_name(spec.name),
         count_of(records.size(), "puzzle") + ", each with one checked solution"}}});
}

}  // namespace bookgen
