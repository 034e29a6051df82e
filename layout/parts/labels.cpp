#include "layout/parts/labels.hpp"

#include <algorithm>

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
  return record.graded.family().secret(record.graded.puzzle, phrases);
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
