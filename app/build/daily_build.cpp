#include <algorithm>

#include <fmt/core.h>
#include <tbb/enumerable_thread_specific.h>

#include "app/build/calendar.hpp"
#include "app/build/interrupt.hpp"
#include "app/build/manifest.hpp"
#include "app/build/outputs.hpp"
#include "app/build/progress.hpp"
#include "engine/farm/parallel.hpp"
#include "engine/formats/puzzle_file.hpp"

namespace bookgen {
namespace {

DayContent content_of(const Spec& spec, const Day& day) {
  DayContent content = day.content();
  content.play_url = spec.play_address(day_stem(spec, day.date));
  return content;
}

// Returns the preflight report.
std::string write_piece(const Spec& spec, Stage& stage, const Frame& frame, const std::string& stem,
                        Date date) {
  const Demands demands = Demands::of(spec.printer, spec.look->minimums);
  const std::string title = spec.design.titles.title + ", " + iso_date(date);
  Preflight preflight(demands);
  preflight.check_page(frame, 1);
  if (spec.formats.contains(Format::pdf))
    stage.write(stem + ".pdf", make_pdf(Document::of(frame, title), demands,
                                        {&spec.printer, {}, true, false, date})
                                   .bytes);
  for (const Format format : image_formats(spec))
    stage.write(fmt::format("{}.{}", stem, extension_of(format)),
                render_image(frame, format, spec, title));
  return preflight.report();
}

std::string write_day(const Spec& spec, Stage& stage, Kit& kit, const Day& day) {
  const std::string stem = day_stem(spec, day.date);
  const DayBlock block =
      lay_out_day(kit, spec.daily.design, spec.design.titles, content_of(spec, day));
  for (std::size_t i = 0; spec.figures && i < day.puzzles.size(); ++i) {
    const GradedPuzzle& graded = day.puzzles[i].graded;
    write_piece(spec, stage, figure_frame(kit, graded.puzzle, block.scales[i]),
                fmt::format("{}-puzzle-{}", stem, i + 1), day.date);
    const Board board = answer_board(graded.puzzle.board);
    const FigureScale scale(kit, std::max(13_pt, least_answer_cell(kit, board)));
    Frame solution{scale.size_of(board)};
    draw_answer(solution, kit, graded, {}, scale);
    write_piece(spec, stage, solution, fmt::format("{}-solution-{}", stem, i + 1), day.date);
  }
  if (spec.formats.contains(Format::html)) {
    const Phrases& say = spec.look->phrases;
    stage.write(stem + ".html", play_page(spec,
                                          spec.design.titles.title + " · " +
                                              say.date(day.date, say("daily.date_fields")),
                                          day.puzzles));
  }
  stage.write(stem + ".puzzles.jsonl", day.record_text());
  return write_piece(spec, stage, block.frame, stem, day.date);
}

void write_proof(Job& job, Stage& stage, Kit& kit, const std::vector<Day>& days) {
  const Spec& spec = job.spec;
  std::vector<ProofEntry> entries;
  for (const Day& day : days) {
    std::string note = iso_date(day.date);
    for (const Record& record : day.puzzles) note += " · " + puzzle_id(record.graded.puzzle);
    entries.push_back({content_of(spec, day), note});
  }
  const Document proof = lay_out_proof(kit, spec.daily.design, spec.design.titles, entries);
  stage.write(spec.name + ".proof.pdf",
              make_pdf(proof, Demands::of(spec.printer, kit.minimums),
                       {&spec.printer, {}, true, false, days.front().date})
                  .bytes);
  job.note(spec.name + ".proof.pdf", "every block at its true size, with its own solutions");
}

// Without an archive, the output folder is the only memory of what went to the paper.
void warn_of_disagreement(Job& job, const std::vector<Day>& days) {
  std::map<Date, std::vector<const Record*>> relied_on;
  for (const Day& day : days) {
    for (const Record& record : day.puzzles) relied_on[day.date].push_back(&record);
    for (const DayContent::Solution& solution : day.content().previous)
      relied_on[solution.date].push_back(solution.record);
  }
  std::vector<std::string> dates;
  for (const auto& [date, records] : relied_on) {
    const std::filesystem::path file =
        job.options.out / (day_stem(job.spec, date) + ".puzzles.jsonl");
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) continue;
    std::set<std::string> ids;
    bool of_another_year = false;  // where file names leave the year out
    try {
      for (const auto& entry : parse_puzzle_file(read_source(file, largest_spec)->text)) {
        const auto* read = std::get_if<PuzzleText>(&entry);
        if (read == nullptr) continue;
        ids.insert(puzzle_id(read->puzzle));
        of_another_year = !read->posting.date.empty() && read->posting.date != iso_date(date);
      }
    } catch (const Refusal&) {
      ids.clear();  // an unreadable record agrees with nothing
    }
    if (!of_another_year && !std::ranges::all_of(records, [&](const Record* record) {
          return ids.contains(puzzle_id(record->graded.puzzle));
        }))
      dates.push_back(iso_date(date));
  }
  if (dates.empty()) return;
  job.diagnostics.warning(
      job.spec.place,
      fmt::format("the earlier record for {}{} in {} disagrees with this build; if that puzzle "
                  "ran, the next day's solution is wrong",
                  dates.front(),
                  dates.size() > 1 ? fmt::format(" (and {} more)", dates.size() - 1) : "",
                  job.options.out.string()),
      "undo the change to the spec; with archive: and --publish, what ran is kept and used");
}

void publish_days(Job& job, Archive& archive, const std::vector<Day>& days) {
  const Spec& spec = job.spec;
  int count = 0;
  for (const Day& day : days) {
    if (day.was_published) continue;
    archive.publish({iso_date(day.date), spec.name, spec.design.titles.title, job.seed(), {}},
                    day.puzzles);
    ++count;
  }
  const std::string last = iso_date(days.back().date);
  const auto is_later_day = [&](const Edition& edition) {
    return edition.key > last && edition.key[0] <= '9';
  };
  if (count > 0 && std::ranges::any_of(archive.editions(), is_later_day)) {
    job.diagnostics.warning(
        spec.archive->place,
        fmt::format(
            "days after {} are already published, and their files may show another solution", last),
        "build the following week again");
  }
  job.summary += fmt::format("published {} new day{} in {}\n", count, count == 1 ? "" : "s",
                             spec.archive->folder.string());
}

}  // namespace

// Every weekday is planned, whatever dates are built, so that the caps are the same in every run.
void check_daily(Job& job) {
  job.diagnostics.stop_on_errors();
  Spec& spec = job.spec;
  Kit kit(*spec.look);
  std::map<std::size_t, Length> smallest_cell;
  const Date monday = parse_date("2027-09-20");  // a long month's name, in most languages
  for (int weekday = 0; weekday < 7; ++weekday) {
    Day day{monday + std::chrono::days(weekday), {}, {}};
    for (std::size_t i = 0; i < spec.sections.size(); ++i) {
      const SectionSpec& series = spec.sections[i];
      if (!series.weekdays[weekday]) continue;
      Record& record = day.puzzles.emplace_back(Record{
          {series.recipe.generator->stand_in(), {}, {*series.weekdays[weekday], 0, {}}}, {}});
      record.posting.section = series.title;
      record.posting.section_number = static_cast<int>(i);
      record.graded.answer.resize(record.graded.puzzle.board.cell_count());
      int back = 1;
      while (!series.weekdays[(weekday + 7 - back) % 7]) ++back;
      record.posting.date = iso_date(day.date - std::chrono::days(back));
      if (spec.daily.solutions) day.previous.emplace_back(record);
    }
    if (day.puzzles.empty()) continue;
    job.diagnostics.attempt(spec.page_place, [&] {
      const DayBlock block =
          lay_out_day(kit, spec.daily.design, spec.design.titles, content_of(spec, day));
      if (spec.formats.contains(Format::png)) require_png_size(block.frame.size, spec.dpi);
      for (std::size_t i = 0; i < day.puzzles.size(); ++i) {
        Length& smallest =
            smallest_cell.emplace(day.puzzles[i].posting.section_number, block.scales[i].cell)
                .first->second;
        smallest = std::min(smallest, block.scales[i].cell);
      }
    });
  }
  for (const auto& [series, cell] : smallest_cell) cap_targets(kit, spec.sections[series], cell);
}

void build_daily(Job& job) {
  const Spec& spec = job.spec;
  Stage stage(job.options.out);
  const std::unique_ptr<Archive> archive = job.open_archive();
  const std::vector<Day> days =
      job.options.from ? recorded_days(job) : plan_days(job, archive.get());
  if (days.empty()) {
    job.diagnostics.warning(spec.place, fmt::format("no series runs on {}, so nothing is written",
                                                    spec.daily.dates.first == spec.daily.dates.last
                                                        ? iso_date(spec.daily.dates.first)
                                                        : "these dates"));
    return;
  }
  for (const Day& day : days) {
    if (!job.options.from || !job.options.publish || job.options.replace ||
        archive->find(iso_date(day.date)) == nullptr)
      continue;
    throw Refusal(iso_date(day.date) + " is already published",
                  "add --replace to put the record in its place");
  }
  if (!archive) warn_of_disagreement(job, days);

  tbb::enumerable_thread_specific<Kit> kits(std::cref(*spec.look));
  std::vector<std::string> reports(days.size());
  {
    Progress progress(job.terminal, "days", days.size());
    in_parallel(days.size(), [&](std::size_t i) {
      try {
        reports[i] = write_day(spec, stage, kits.local(), days[i]);
      } catch (const Refusal& why) {
        throw Refusal(iso_date(days[i].date) + ": " + why.what(), why.hint());
      }
      progress.advance();
    });
  }
  job.summary += fmt::format("seed {}\n", job.seed());
  const std::string first = day_stem(spec, days.front().date) + ".*";
  job.note(
      days.size() == 1 ? first : fmt::format("{} to {}.*", first, day_stem(spec, days.back().date)),
      days.size() == 1 ? reports[0]
                       : fmt::format("{} days\nthe last: {}", days.size(), reports.back()));
  if (days.size() > 1) {
    stage.write(spec.name + ".manifest.csv", manifest_of(spec, days));
    job.note(spec.name + ".manifest.csv", "a row for each puzzle");
    write_proof(job, stage, kits.local(), days);
  }
  stage.check_places();
  stop_if_interrupted();
  if (job.options.publish) publish_days(job, *archive, days);
  if (archive && !job.options.publish && !std::ranges::all_of(days, &Day::was_published))
    job.summary += "a draft: --publish enters it in the archive\n";
  stage.commit();
}

}  // namespace bookgen
