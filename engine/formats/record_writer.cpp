#include <fmt/format.h>

#include "engine/formats/record.hpp"
#include "engine/puzzle/family.hpp"
#include "engine/puzzle/fingerprint.hpp"
#include "engine/text/json_line.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

JsonLine puzzle_line(const Puzzle& puzzle) {
  JsonLine line;
  line.key("format").number(puzzle.family().format_for(puzzle));
  line.key("id").string(puzzle_id(puzzle)).key("kind").string(puzzle.family().name());
  puzzle.family().write(puzzle, line);
  return line;
}

JsonLine graded_line(const GradedPuzzle& graded) {
  JsonLine line = puzzle_line(graded.puzzle);
  graded.family().write_answer(graded.puzzle, graded.answer, line.key("solution"));
  line.key("difficulty").string(name_of(graded.grade.band));
  line.key("score").raw(fmt::format("{}", graded.grade.score));
  line.key("techniques").raw("[");
  for (const std::string& technique : graded.grade.techniques) line.string(technique);
  line.close(']');
  if (graded.grade.needs_search()) line.key("needs_search").raw("true");
  return line;
}

}  // namespace

std::string record_line(const GradedPuzzle& graded, const Posting& posting,
                        const Record* previous) {
  JsonLine line = graded_line(graded);
  if (posting.number > 0)
    line.key("number").number(posting.number).key("section").string(posting.section);
  if (posting.section_number > 0) line.key("section_number").number(posting.section_number);
  if (!posting.date.empty()) line.key("date").string(posting.date);
  if (!posting.section_id.empty()) line.key("section_id").string(posting.section_id);
  if (posting.running_number > 0) line.key("running_number").number(posting.running_number);
  if (!posting.title.empty()) line.key("title").string(posting.title);
  if (!posting.author.empty()) line.key("author").string(posting.author);
  if (!posting.sheet.empty()) line.key("sheet").string(posting.sheet);
  if (!posting.pupil.empty()) line.key("pupil").string(posting.pupil);
  if (!posting.group.empty()) line.key("group").string(posting.group);
  if (!posting.starters.empty()) line.cells(posting.starters, "starters");
  if (posting.is_held_back) line.key("held_back").raw("true");
  if (!posting.prize_cells.empty()) {
    line.cells(posting.prize_cells, "prize_cells");
    line.key("prize_entry").string(posting.prize_entry);
  }
  if (previous != nullptr)
    line.key("previous").raw(trimmed(record_line(previous->graded, previous->posting)));

  return line.finish();
}

std::string solved_line(const GradedPuzzle& graded) {
  return graded_line(graded).key("solutions").number(1).finish();
}

std::string unsolved_line(const Puzzle& puzzle, std::optional<int> solutions,
                          std::string_view reason) {
  JsonLine line = puzzle_line(puzzle);
  if (solutions) line.key("solutions").number(*solutions);
  return line.key("error").string(reason).finish();
}

std::string unreadable_line(int line, std::string_view reason) {
  return JsonLine()
      .key("line")
      .number(line)
      .key("solutions")
      .number(0)
      .key("error")
      .string(reason)
      .finish();
}

}  // namespace bookgen
