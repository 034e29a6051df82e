#include "layout/parts/labels.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>

#include "engine/puzzle/family.hpp"

namespace bookgen {

std::string kind_name(const Phrases& phrases, const std::string& kind) {
  return phrases(kind + ".name");
}

std::string kind_and_size(const Phrases& phrases, const Puzzle& puzzle) {
  std::string name = kind_name(phrases, puzzle.kind());
  return puzzle.grid().has_parts ? name : name + " " + size_label(puzzle.grid());
}

std::string foot_label(const Phrases& phrases, const GradedPuzzle& graded) {
  return kind_and_size(phrases, graded.puzzle) + (graded.grade.needs_search() ? " †" : "");
}

std::string title_of(const Record& record) {
  return record.graded.family().title(record.graded.puzzle);
}

std::string secret_of(const Phrases& phrases, const Record& record) {
  if (!record.posting.prize_cells.empty())
    return phrases("prize.winning", {{"entry", record.posting.prize_entry}});
  return record.graded.family().secret(record.graded.puzzle, phrases);
}

std::string date_label(const Phrases& phrases, const Record& record, std::string_view fields) {
  const std::string& iso = record.posting.date;
  const auto part = [&](std::size_t from, std::size_t count) {
    unsigned value = 0;
    if (iso.size() == 10) std::from_chars(&iso[from], &iso[from] + count, value);
    return value;
  };
  const std::chrono::year_month_day day{std::chrono::year(static_cast<int>(part(0, 4))),
                                        std::chrono::month(part(5, 2)),
                                        std::chrono::day(part(8, 2))};
  return day.ok() ? phrases.capitalised(phrases.date(Date(day), phrases(fields))) : "";
}

std::string label_in_book(const Phrases& phrases, const Record& record) {
  return record.posting.date.empty() ? std::to_string(record.posting.number)
                                     : date_label(phrases, record, "dated.answer_fields");
}

std::string earlier_solutions_title(const Phrases& phrases, Records records) {
  return phrases("heading.earlier_solutions", {{"count", static_cast<int>(records.size())}});
}

std::string earlier_label(const Phrases& phrases, const Record& record, Records all) {
  // Its number would be taken for that of a puzzle in this issue.
  if (all.size() == 1 && !record.posting.section.empty()) return record.posting.section;
  return label_in_book(phrases, record) + "\u2002" +
         kind_name(phrases, record.graded.puzzle.kind());
}

bool has_answers(Records records) {
  return std::ranges::any_of(records,
                             [](const Record& each) { return !each.posting.is_held_back; });
}

std::string phrase_for(const Phrases& phrases, Records records, const std::string& key) {
  const std::string own = records.front().graded.puzzle.kind() + "." + key;
  const auto is_alike = [&](const Record& record) {
    return &record.graded.family() == &records.front().graded.family();
  };
  return phrases(phrases.has(own) && std::ranges::all_of(records, is_alike) ? own : key);
}

bool all_by_logic(Records records) {
  return std::ranges::all_of(records, [](const Record& record) {
    return !record.graded.grade.needs_search() && record.graded.puzzle.grid().is_reasoned();
  });
}

std::string play_link(const std::string& play_url, const Puzzle& puzzle, const std::string& sheet) {
  if (play_url.empty()) return {};
  return play_url + "#" + puzzle_id(puzzle) + (sheet.empty() ? "" : "-" + sheet);
}

}  // namespace bookgen
