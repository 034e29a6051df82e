#include <algorithm>

#include <csv.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/plan/file_names.hpp"
#include "app/write/printing.hpp"
#include "engine/puzzle/family.hpp"
#include "engine/text/words.hpp"
#include "layout/parts/labels.hpp"

namespace bookgen {
namespace {

// A spreadsheet would run a field that starts like a formula.
std::string csv_field(const std::string& text) {
  const bool formula =
      !text.empty() && std::string_view("=+-@\t").find(text[0]) != std::string_view::npos;
  if (!formula && text.find_first_of(",\"\n;") == std::string::npos) return text;
  const std::string safe = formula ? "'" + text : text;
  std::string quoted(csv_write(nullptr, 0, safe.data(), safe.size()), '\0');
  csv_write(quoted.data(), quoted.size(), safe.data(), safe.size());
  return quoted;
}

using Cells = std::vector<std::string>;

// The block in its first format comes first.
Cells files_of_puzzle(const Spec& edition, const Day& day, std::size_t index) {
  const std::string stem = day_stem(edition.daily(), edition.name, day.date);
  Cells files = block_files(edition, day.date);
  for (const Format format : edition.formats) {
    for (const std::string_view piece : {"puzzle", "solution"}) {
      if (edition.figures && format != Format::html &&
          (piece == "puzzle" ||
           (edition.prints_answers() && !day.puzzles[index].posting.is_held_back)))
        files.push_back(fmt::format("{}-{}-{}.{}", stem, piece, index + 1, extension_of(format)));
    }
  }
  files.push_back(record_name(stem));
  return files;
}

Cells row_for(const Spec& edition, const Day& day, std::size_t index, bool has_themes) {
  const auto& [graded, posting] = day.puzzles[index];
  const std::optional<Record>& previous = day.previous[index];
  const auto number = [](const Posting& of) {
    return of.running_number > 0 ? std::to_string(of.running_number) : "";
  };
  const Cells files = files_of_puzzle(edition, day, index);
  Cells row{posting.date,
            files[0],
            posting.section,
            graded.puzzle.kind(),
            replace_all(size_label(graded.puzzle.grid()), "×", "x"),
            std::string(name_of(graded.grade.band)),
            fmt::format("{}", graded.grade.score),
            puzzle_id(graded.puzzle),
            previous ? previous->posting.date : "",
            previous ? id_of(*previous) : "",
            edition.edition_name,
            number(posting),
            previous ? number(previous->posting) : ""};
  if (has_themes) row.push_back(title_of(day.puzzles[index]));
  row.insert(row.end(), files.begin() + 1, files.end());
  return row;
}

}  // namespace

std::string manifest_of(const std::vector<std::pair<const Spec*, std::vector<Day>>>& editions) {
  std::vector<Cells> rows{{"date", "file", "series", "kind", "size", "difficulty", "score", "id",
                           "previous_date", "previous_id", "edition", "number", "previous_number"}};
  bool has_themes = false;
  for (const auto& each : editions) {
    for (const Day& day : each.second)
      has_themes = has_themes || std::ranges::any_of(day.puzzles, [](const auto& puzzle) {
                     return !title_of(puzzle).empty();
                   });
  }
  if (has_themes) rows[0].emplace_back("theme");
  const std::size_t named = rows[0].size();
  for (const auto& [edition, days] : editions) {
    for (const Day& day : days) {
      for (std::size_t i = 0; i < day.puzzles.size(); ++i)
        rows.push_back(row_for(*edition, day, i, has_themes));
      while (rows[0].size() < rows.back().size())
        rows[0].push_back(fmt::format("file_{}", rows[0].size() - named + 2));
    }
  }
  std::string csv;
  for (Cells& row : rows) {
    row.resize(rows[0].size());
    std::ranges::transform(row, row.begin(), csv_field);
    csv += fmt::format("{}\n", fmt::join(row, ","));
  }
  // A spreadsheet reads accents only after a byte-order mark, which a script need not meet
  // otherwise.
  const bool is_ascii =
      std::ranges::all_of(csv, [](char c) { return static_cast<unsigned char>(c) < 128; });
  return is_ascii ? csv : "\uFEFF" + csv;
}

}  // namespace bookgen
