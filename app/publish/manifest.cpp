#include <fmt/core.h>

#include "app/publish/day.hpp"
#include "app/publish/file_names.hpp"
#include "engine/formats/words.hpp"

namespace bookgen {
namespace {

// A spreadsheet would run a field that starts like a formula.
std::string csv_field(const std::string& text) {
  const bool formula =
      !text.empty() && std::string_view("=+-@\t").find(text[0]) != std::string_view::npos;
  if (!formula && text.find_first_of(",\"\n;") == std::string::npos) return text;
  return fmt::format("\"{}{}\"", formula ? "'" : "", replace_all(text, "\"", "\"\""));
}

}  // namespace

std::string manifest_of(const Spec& spec, const std::vector<Day>& days) {
  std::string csv = "date,file,series,kind,size,difficulty,score,id,previous_date,previous_id\n";
  for (const Day& day : days) {
    const std::string file =
        fmt::format("{}.{}", day_stem(std::get<DailySpec>(spec.publication), spec.name, day.date),
                    extension_of(*spec.formats.begin()));
    for (std::size_t i = 0; i < day.puzzles.size(); ++i) {
      const auto& [graded, posting] = day.puzzles[i];
      const Record* previous = day.previous[i];
      csv += fmt::format("{},{},{},{},{},{},{},{},{},{}\n", posting.date, csv_field(file),
                         csv_field(posting.section), graded.puzzle.kind,
                         replace_all(size_label(graded.puzzle.board), "×", "x"),
                         name_of(graded.grade.band), graded.grade.score, puzzle_id(graded.puzzle),
                         previous != nullptr ? previous->posting.date : "",
                         previous != nullptr ? puzzle_id(previous->graded.puzzle) : "");
    }
  }
  return csv;
}

// The user's text stands between the first field and the last three, which are never quoted.
std::vector<ManifestRow> rows_of_manifest(std::string_view csv) {
  constexpr std::size_t columns = 10;
  std::vector<ManifestRow> rows;
  for (const std::string_view line : split(csv, '\n')) {
    const std::vector<std::string_view> fields = split(trimmed(line), ',');
    if (fields.size() < columns) continue;
    try {
      rows.push_back(
          {parse_date(fields[0]), std::string(fields.end()[-3]), std::string(fields.back())});
    } catch (const Refusal&) {
      continue;  // the header
    }
  }
  return rows;
}

}  // namespace bookgen
