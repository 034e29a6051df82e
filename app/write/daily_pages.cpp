#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/plan/file_names.hpp"
#include "app/spec/data_files.hpp"
#include "app/write/pages.hpp"
#include "layout/play/day_index.hpp"

namespace bookgen {
namespace {

Kit& kit_on(const Typesetting& job, Date date) {
  const Spec& look = job.spec.on(date);
  return &look == &job.spec ? *job.documents.kit : job.documents.other_kits->of(look);
}

// One page as a file in each of the spec's formats.
Printout& add_piece(const Typesetting& job, Document page, const std::string& stem, Date date) {
  const Spec& spec = job.spec;
  page.title = spec.on(date).titles().title + ", " + iso_date(date);
  const auto image_name = [stem](Format format, int /*page*/) {
    return fmt::format("{}.{}", stem, extension_of(format));
  };
  return job.documents.printouts.emplace_back(
      Printout{.document = std::move(page),
               .demands = Demands::of(spec.printer, *spec.on(date).look),
               .finishing = {.printer = &spec.printer, .date = date},
               .pdf_name = spec.formats.contains(Format::pdf) ? stem + ".pdf" : "",
               .image_formats = image_formats(spec),
               .image_name = image_name,
               .place_of = [&spec](int) { return spec.page_place; },
               .label = iso_date(date)});
}

void add_figures(const Typesetting& job, const Day& day, const DayBlock& block,
                 const std::string& stem) {
  Kit& kit = kit_on(job, day.date);
  const Ground ground = job.spec.figures.value().transparent ? Ground::none : Ground::paper;
  for (std::size_t i = 0; i < day.puzzles.size(); ++i) {
    const Record& record = day.puzzles[i];
    const GradedPuzzle& graded = record.graded;
    const Grid whole = silhouette_of(kit, record).board;
    const FigureScale large = figure_scale(kit, job.spec, whole, block.scales[i]);
    const auto puzzle = [&kit, &record, large](int) {
      return figure_frame(kit, record.graded.puzzle, large, FigureContent::of(kit.look, record));
    };
    add_piece(job, {large.size_of(whole), 1, puzzle}, fmt::format("{}-puzzle-{}", stem, i + 1),
              day.date)
        .ground = ground;
    if (!job.spec.prints_answers() || record.posting.is_held_back) continue;
    const Grid board = answer_grid(graded.puzzle.grid());
    const FigureScale small = figure_scale(
        kit, job.spec, board,
        {kit,
         std::max(13_pt * std::min(1.0, like_size_weight(board)), least_answer_cell(kit, board))});
    const auto solution = [&kit, &record, small, board](int) {
      Frame frame{small.size_of(board)};
      draw_answer(frame, kit, record, {}, small);
      return frame;
    };
    add_piece(job, {small.size_of(board), 1, solution}, fmt::format("{}-solution-{}", stem, i + 1),
              day.date)
        .ground = ground;
  }
}

PlayHeading heading_of(const Typesetting& job, const Day& day, const std::string& stem) {
  const Spec& spec = job.spec;
  const Phrases& say = spec.look->phrases;
  const auto other = [&](std::optional<Date> date) -> std::optional<PlayDay::Other> {
    if (!date) return std::nullopt;
    const std::string its_stem = day_stem(spec.daily(), spec.name, *date);
    return PlayDay::Other{iso_date(*date), its_stem == stem ? "" : its_stem + ".html"};
  };
  const Spec& look = spec.on(day.date);
  const std::string in_words = say.date(day.date, say("daily.date_fields"));
  return {look.titles().title + " · " + in_words, credits_of(look.daily().design),
          PlayDay{.iso_date = iso_date(day.date),
                  .in_words = in_words,
                  .before = other(day.before),
                  .after = other(day.after),
                  .index = index_name(spec.name),
                  .has_index = spec.archive || job.printing.calendar}};
}

// The block comes last among the day's printouts.
void add_day(const Typesetting& job, const Day& day, const std::string& stem) {
  const Spec& spec = job.spec;
  const DailyDesign& design = spec.on(day.date).daily().design;
  Kit& kit = kit_on(job, day.date);
  const DayBlock block = day.lay_out(kit, spec);
  if (spec.figures) add_figures(job, day, block, stem);
  if (design.answers == DailyDesign::Answers::same_day && has_answers(day.puzzles))
    add_piece(job, lay_out_solutions(kit, design, day.content(spec)), stem + "-solutions", day.date)
        .sort = Printout::Sort::key;
  const auto [least, most] = std::ranges::minmax(block.scales, {}, &FigureScale::cell);
  Printout& whole = add_piece(job, block.page, stem, day.date);
  whole.remark = cell_sizes({{1, {least.cell, most.cell}}});
  whole.sort = Printout::Sort::day;
  if (spec.formats.contains(Format::html))
    job.documents.text_files.push_back(
        play_file(job, stem, heading_of(job, day, stem), day.puzzles));
  job.documents.text_files.push_back({record_name(stem), [&day] { return day.record_text(); }});
}

void add_index(const Typesetting& job) {
  const Spec& spec = job.spec;
  const Phrases& say = spec.look->phrases;
  const std::string name = index_name(spec.name);
  const auto text = [&spec, &say, name, &dates = *job.printing.calendar] {
    std::vector<IndexEntry> entries;
    entries.reserve(dates.size());
    for (const Date date : dates)
      entries.push_back({iso_date(date), say.capitalised(say.date(date, say("daily.date_fields"))),
                         day_stem(spec.daily(), spec.name, date) + ".html"});
    return day_index(index_source(), say, spec.titles().title, name, entries);
  };
  job.documents.text_files.push_back(
      {name,
       text,
       {{name,
         "opens today's puzzles, with a calendar of the days before\nfor the code that frames it "
         "on your own page, add #embed to its address"}}});
}

void add_proof(const Typesetting& job, const DailySpec& daily) {
  const Spec& spec = job.spec;
  const std::vector<Day>& days = job.printing.batch;
  std::vector<ProofEntry> entries;
  Minimums least = spec.look->minimums;
  bool in_colour = spec.look->in_colour;
  for (const Day& day : days) {
    const Look& look = *spec.on(day.date).look;
    if (look.minimums.type < least.type) least = look.minimums;
    in_colour = in_colour || look.in_colour;
    std::string note = iso_date(day.date);
    for (const Record& record : day.puzzles) note += " · " + id_of(record);
    const auto& printouts = job.documents.printouts;
    const auto block =
        std::ranges::find_if(printouts, [&, label = iso_date(day.date)](const Printout& each) {
          return each.sort == Printout::Sort::day && each.label == label;
        });
    entries.push_back(
        {block != printouts.end() ? block->document : day.lay_out(kit_on(job, day.date), spec).page,
         day.puzzles, note});
  }
  const std::string proof = proof_name(spec.name);
  job.documents.printouts.push_back(
      {.document = lay_out_proof(*job.documents.kit, daily.design, entries),
       .demands = {.minimums = least,
                   .colour = in_colour,
                   .most_ink = spec.printer.cover.most_ink},  // it never goes on newsprint
       .finishing = {.printer = &spec.printer, .date = days.front().date},
       .pdf_name = proof,
       .mentions = {{proof, "every block at its true size, with its own solutions"}},
       .place_of = [&spec](int) { return spec.page_place; },
       .label = "the proof",
       .sort = Printout::Sort::proof});
}

void add_days(const Typesetting& job, const std::vector<Day>& days) {
  const Spec& spec = job.spec;
  const auto stem_of = [&](const Day& day) { return day_stem(spec.daily(), spec.name, day.date); };
  Progress progress(job.meter, "days", days.size());
  for (const Day& day : days) {
    try {
      add_day(job, day, stem_of(day));
    } catch (const Refusal& why) {
      job.diagnostics.error(spec.page_place, worded("{}: {}", iso_date(day.date), why.message()),
                            why.hint());
      throw Reported();
    }
    progress.advance();
  }
  std::vector<std::string_view> formats(spec.formats.size());
  std::ranges::transform(spec.formats, formats.begin(), extension_of);
  const std::string endings = fmt::format(
      ".{}{}", fmt::join(formats, ", ."),
      spec.daily().design.answers == DailyDesign::Answers::same_day ? " and -solutions" : "");
  const std::string first = stem_of(days.front());
  job.documents.printouts.back().mentions = {
      days.size() == 1 ? Mention{first + endings, "{preflight}"}
                       : Mention{fmt::format("{} to {}{}", first, stem_of(days.back()), endings),
                                 fmt::format("{} days\nthe last: {{preflight}}", days.size())}};
}

}  // namespace

void require_room_on_every_weekday(Kits& kits, const Spec& spec, Diagnostics& diagnostics) {
  // By the entries of `by_date` that hold.
  std::map<std::vector<std::size_t>, std::vector<DayContent>> weeks;
  for (const Date date : spec.sample_dates()) {
    const Day day = usual_day(spec, date);
    if (!day.puzzles.empty() && !spec.daily().skipped.weekdays[weekday_of(date)])
      weeks[spec.entries_on(date)].push_back(day.content(spec));
  }
  const int errors = diagnostics.errors();
  for (const auto& each : weeks) {
    const std::vector<DayContent>& week = each.second;
    const Spec& look = spec.on(week[0].date);
    const DailySpec& daily = look.daily();
    if (diagnostics.errors() > errors) return;
    diagnostics.attempt(look.page_place, [&] {
      try {
        require_room(kits.of(look), daily.design, week);
      } catch (const Refusal& why) {
        if (&look == &spec) throw;
        // Its fixes would change the other days.
        throw Refusal(worded("{}: {}", iso_date(week[0].date), why.message()),
                      worded("{}", why.hint().text));
      }
      if (!spec.formats.contains(Format::png)) return;
      for (const DayContent& day : week) {
        const Size size = lay_out_day(kits.of(look), daily.design, day, *daily.layouts).page.size;
        diagnostics.attempt(spec.place_of("dpi", spec.page_place),
                            [&] { require_png_size(size, spec.dpi); });
      }
    });
  }
}

void typeset_publication(const Typesetting& job, const DailySpec& daily) {
  const Printing& printing = job.printing;
  if (!printing.days.empty()) add_days(job, printing.days);
  if (const std::string name = manifest_name(job.spec.name); !printing.manifest.empty())
    job.documents.text_files.push_back({name,
                                        [&printing] { return printing.manifest; },
                                        {{name, "a row for each puzzle, with its files"}}});
  if (!printing.batch.empty())
    job.diagnostics.attempt(job.spec.page_place, [&] { add_proof(job, daily); });
  if (printing.calendar) add_index(job);
}

}  // namespace bookgen
