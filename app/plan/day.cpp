#include "app/plan/day.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/archive/archive.hpp"
#include "app/plan/file_names.hpp"
#include "app/plan/make.hpp"
#include "app/plan/prizes.hpp"
#include "app/spec/imports.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr std::string_view date_key = R"("date":")";
constexpr std::string_view sheet_key = R"("sheet":")";

std::optional<Record> previous_in(const Import& import) {
  if (import.read->previous.empty()) return std::nullopt;
  const Import earlier =
      examine_puzzles(std::make_shared<const Source>(Source{"\"previous\"", import.read->previous}))
          .front();
  if (earlier.fault)
    throw Refusal(worded("its \"previous\" is unsound: {}", earlier.fault->message()));
  Record record = earlier.record(Grading::as_recorded);
  date_of(record);
  return record;
}

}  // namespace

DayContent Day::content(const Spec& edition) const {
  DayContent content{date, {}, edition.play_address(day_stem(edition.daily(), edition.name, date))};
  const Spec& look = edition.on(date);
  for (const DayTile& tile : look.daily().tiles) {
    if (tile.runs_on(date)) content.tiles.push_back(&tile.design);
  }
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    DayPuzzle& puzzle =
        content.puzzles.emplace_back(DayPuzzle{puzzles[i], puzzles[i], previous[i]});
    puzzle.usual.posting.title.clear();
    puzzle.usual.posting.author.clear();
    if (previous[i]) puzzle.previous_date = date_of(*previous[i]);
    puzzle.tile.number = look.tile_places.size();

    if (!series[i]) continue;
    const SectionSpec& section = look.sections[*series[i]];
    puzzle.tile = section.tile;
    puzzle.has_answers = !section.withholding().has_no_answers;
    puzzle.has_prize = section.has_prize();
    if (section.title != edition.sections[*series[i]].title)
      puzzle.record.posting.section = puzzle.usual.posting.section = section.title;
    // Its rules are in a child's words only if it is for children all week.
    const auto& weekdays = edition.sections[*series[i]].weekdays;
    const bool is_for_kids = !edition.sections[*series[i]].recipes.empty() &&
                             std::ranges::all_of(weekdays, [](std::optional<Band> band) {
                               return band.value_or(Band::kids) == Band::kids;
                             });
    Record usual = usual_puzzle(edition, *series[i], is_for_kids ? Band::kids : Band::medium);
    puzzle.usual.graded = std::move(usual.graded);
    if (!usual.posting.prize_cells.empty())
      puzzle.usual.posting.prize_entry = usual.posting.prize_entry;
  }
  return content;
}

DayBlock Day::lay_out(Kit& kit, const Spec& edition) const {
  const DailySpec& look = edition.on(date).daily();
  return lay_out_day(kit, look.design, content(edition), *look.layouts);
}

std::string Day::record_text() const {
  std::string text;
  for (std::size_t i = 0; i < puzzles.size(); ++i)
    text +=
        record_line(puzzles[i].graded, puzzles[i].posting, previous[i] ? &*previous[i] : nullptr);
  return text;
}

Record usual_puzzle(const Spec& spec, std::size_t series, Band band) {
  const SectionSpec& section = spec.sections[series];
  Record record{section.recipes.empty() ? section.imported.at(0)
                                        : section.recipes[0].generator->stand_in_at(band),
                {}};
  record.posting.section = section.title;
  record.posting.section_number = static_cast<int>(series) + 1;
  record.posting.section_id = section.id;
  post_stand_in(record, section.withholding());
  return record;
}

Day usual_day(const Spec& edition, Date date) {
  Day day{date};
  for (std::size_t i = 0; i < edition.sections.size(); ++i) {
    const std::optional<Band> band = edition.sections[i].weekdays[weekday_of(date)];
    if (!band) continue;
    Posting& posting = day.puzzles.emplace_back(usual_puzzle(edition, i, *band)).posting;
    posting.number = static_cast<int>(day.puzzles.size());
    posting.date = iso_date(date);
    posting.running_number = edition.sections[i].first_number.value_or(0);
    day.previous.emplace_back();
    day.series.emplace_back(i);
  }
  return day;
}

Date date_of(const Record& record) {
  if (record.posting.date.empty())
    throw Refusal("this puzzle has no \"date\"",
                  "a daily is typeset from the records that a daily wrote");
  return parse_date(record.posting.date);
}

std::map<Date, Day> load_days(const std::filesystem::path& file, Diagnostics& diagnostics) {
  const SourcePtr source = read_source(file, largest_puzzle_file);
  std::map<Date, Day> days;
  for (const Import& import : examine_puzzles(source, most_puzzles)) {
    try {
      if (import.fault) throw Refusal(*import.fault);
      const Record record = import.record(Grading::as_recorded);
      Day& day = days.try_emplace(date_of(record), Day{date_of(record)}).first->second;
      day.puzzles.push_back(record);
      day.previous.push_back(previous_in(import));
    } catch (const Refusal& why) {
      if (!diagnostics.flooded()) diagnostics.error(import.place(), why);
    }
  }
  diagnostics.stop_on_errors();
  return days;
}

std::string date_in(std::string_view record) {
  const std::size_t at = record.find(date_key);
  return at == std::string_view::npos ? "" : std::string(record.substr(at + date_key.size(), 10));
}

Marks marks_in(std::string_view record) {
  constexpr std::string_view id_key = R"("id":")";
  constexpr std::string_view held_key = R"("held_back":)";
  constexpr std::string_view previous_key = R"("previous":{)";
  const std::vector<std::string_view> lines = split(record, '\n');
  const auto has = [&](std::string_view key) {
    return lines[0].find(key) != std::string_view::npos;
  };
  const auto value_at = [](std::string_view line, std::size_t at) {
    return line.substr(at, line.find_first_of("\",}", at) - at);
  };
  Marks marks;
  std::string ids;
  const bool is_book = !has(sheet_key) && !has(date_key);
  for (const std::string_view line : lines) {
    if (line.find(id_key) == std::string_view::npos) continue;
    // Files from before an answer was held back would give it away.
    const std::size_t held = line.find(held_key);
    const std::string_view withheld =
        held < line.find(previous_key) ? line.substr(held, line.find(previous_key) - held) : "";
    if (is_book) {
      ids.append(value_at(line, line.find(id_key) + id_key.size())).append(withheld);
      continue;
    }
    std::string& mark = marks.emplace_back();
    for (const auto& [key, sign] :
         {std::pair{sheet_key, '@'}, {id_key, ' '}, {R"("running_number":)", '#'}}) {
      for (std::size_t at = line.find(key); at != std::string_view::npos; at = line.find(key, at))
        (mark += sign) += value_at(line, at += key.size());
    }
    if (!withheld.empty()) mark += " " + checksum_of(withheld);
  }
  return is_book ? Marks{checksum_of(ids)} : marks;
}

bool agrees(const Marks& shown, const Marks& now) {
  if (shown.empty() || !shown[0].starts_with('@')) return !shown.empty() && shown == now;
  return std::ranges::includes(std::set(now.begin(), now.end()),
                               std::set(shown.begin(), shown.end()));
}

}  // namespace bookgen
