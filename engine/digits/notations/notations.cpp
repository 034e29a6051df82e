#include "engine/digits/notations/notations.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/digits/notations/fpuzzles.hpp"
#include "engine/digits/notations/ipuz.hpp"
#include "engine/digits/notations/lz_string.hpp"
#include "engine/digits/notations/open_sudoku.hpp"
#include "engine/digits/notations/tatham.hpp"
#include "engine/digits/setter/digit_kind.hpp"
#include "engine/notations/links.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

DigitPuzzle read_sudoku(const Passage& passage) {
  if (passage.lacks_rows() && !passage.cells.has_pencil_marks) {
    const std::size_t rows = passage.cells.signs.size() / passage.row_length;
    throw Refusal(worded("this sudoku has {} of its {} rows", rows, passage.row_length),
                  rows == 1 && passage.row_length == 16
                      ? "as a whole 4×4 sudoku, it could hold only the digits 1 to 4"
                      : "each row needs all its cells, with . or 0 for a blank");
  }
  return sudoku_from_cells(digits_in(passage.cells));
}

[[noreturn]] void refuse_line(std::string_view line) {
  if (line.starts_with('[') || line.starts_with(']'))
    throw Refusal("this is a JSON list, not JSON Lines",
                  "put one {...} on each line, with no list around them and no commas between");
  if (line.find("\":") != std::string_view::npos || line.starts_with('}'))
    throw Refusal("this looks like part of a JSON object that is spread over several lines",
                  "put each puzzle on one line, as `jq -c` does");
  if (has_web_address(line)) refuse_other_link();
  if (line.find("E+") != std::string_view::npos) refuse_damaged_grid(line);
  throw Refusal(
      "this is not a puzzle",
      "a puzzle is a link, a line of JSON, one of Tatham's game IDs, or a sudoku's digits with . "
      "or 0 for blanks and no labels beside its rows; start a title or a note with #");
}

PuzzleText text_of_puzzle(DigitText digits) {
  PuzzleText read;
  read.puzzle = as_puzzle(std::move(digits.puzzle));
  read.answer = std::move(digits.answer);
  read.label = std::move(digits.label);
  return read;
}

PuzzleText read_bare_digits(const Passage& passage) {
  PuzzleText read = text_of_puzzle({read_sudoku(passage), {}, std::string(passage.label)});
  const DigitPuzzle& sudoku = digits_of(read.puzzle);
  const auto [rows, cols] = usual_box(sudoku.board.digits());
  read.assumption = fmt::format(
      "It is read as plain sudoku with boxes {} wide and {} high; a section can say kind: sudoku_x "
      "or hyper",
      cols, rows);
  read.is_stray_solution = count_clues<Given>(sudoku) == sudoku.board.cell_count();
  return read;
}

// Where that entry is a sudoku of its size that has none yet.
PuzzleText* unanswered(std::span<FileEntry> entries, std::size_t index, const Answer& solution) {
  PuzzleText* read = index < entries.size() ? std::get_if<PuzzleText>(&entries[index]) : nullptr;
  const bool is_free = read != nullptr && !read->answer && !read->is_stray_solution &&
                       read->puzzle.kind() == "sudoku" &&
                       read->puzzle.grid().cell_count() == std::ssize(solution);
  return is_free ? read : nullptr;
}

bool agrees(const PuzzleText* read, const Answer& solution) {
  return read != nullptr &&
         std::ranges::equal(givens_of(digits_of(read->puzzle)), solution,
                            [](int given, int digit) { return given == 0 || given == digit; });
}

std::string_view without_comments_round(std::string_view text) {
  while (is_comment_or_fence(text))
    text = trimmed(text.substr(std::min(text.find('\n'), text.size())));
  return text.ends_with("```") ? trimmed(text.substr(0, text.size() - 3)) : text;
}

}  // namespace

std::vector<Passage> passages_of_file(std::string_view text, std::size_t most) {
  // E-mail puts a link in angle brackets.
  if (trimmed(text).starts_with('<') && !trimmed(text).starts_with("<http"))
    return games_in_pack(text, most);
  const std::string_view whole = without_comments_round(trimmed(text));
  const std::string_view first_line = trimmed(whole.substr(0, whole.find('\n')));
  const std::string_view start = whole.substr(0, longest_line_in_megabytes << 20U);
  const bool is_one_document = (is_ipuz(start) || is_fpuzzles(start)) &&
                               !first_line.ends_with('}') && !first_line.ends_with(')');
  if (is_one_document) return {{Passage::Sort::json, 1, whole}};
  return passages_in(text, most);
}

void require_a_puzzle(const Passage& passage) {
  using enum Passage::Sort;
  if (passage.text.size() > longest_line_in_megabytes << 20U)
    throw Refusal(worded("this line is over the limit of {} MB", longest_line_in_megabytes));
  if (passage.sort == note || passage.sort == unknown) refuse_line(passage.text);
  if (passage.sort == two_grids)
    throw Refusal("this line has two grids, and neither is full, so either could be the puzzle",
                  "keep one puzzle on a line, with or without its solution");
  if (passage.sort == damaged_grid) refuse_damaged_grid(passage.text);
  if (passage.sort == words_in_grid)
    throw Refusal("a cell in this row of the grid holds something other than a plain number",
                  "type its digit again, or leave it empty");
  if (passage.sort == sheet_without_grid)
    throw Refusal("the rows and columns of this table do not show where a grid starts and ends",
                  "remove any labels round it, and write 0 in its empty cells");
  if (passage.sort == damaged_game)
    throw Refusal("this game of the pack is damaged, or in a form that bookgen does not know",
                  "export it again from Open Sudoku, or as an .sdm file");
}

std::optional<PuzzleText> read_digit_notation(const Passage& passage) {
  if (passage.sort != Passage::Sort::json) return read_bare_digits(passage);
  if (is_ipuz(passage.text)) return text_of_puzzle(parse_ipuz(passage.text));
  if (is_fpuzzles(passage.text)) return text_of_puzzle(parse_fpuzzles(passage.text));
  return std::nullopt;
}

PuzzleText read_packed_fpuzzles(std::string_view packed) {
  return text_of_puzzle(parse_fpuzzles(unpack_lz_json(packed)));
}

// A solution stands after its puzzle, or before it, or with the others at the end. One that fits
// none of those goes to the puzzle before it, whose check will tell what is wrong.
void pair_solutions(std::vector<FileEntry>& entries) {
  std::size_t next_in_turn = 0;
  std::vector<bool> is_paired(entries.size());
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const auto* full = std::get_if<PuzzleText>(&entries[i]);
    if (full == nullptr || !full->is_stray_solution) continue;
    const Answer solution = givens_of(digits_of(full->puzzle));
    while (next_in_turn < i && unanswered(entries, next_in_turn, solution) == nullptr)
      ++next_in_turn;
    PuzzleText* owner = unanswered(entries, i - 1, solution);
    for (const std::size_t other : {next_in_turn, i + 1}) {
      if (!agrees(owner, solution) && agrees(unanswered(entries, other, solution), solution))
        owner = unanswered(entries, other, solution);
    }
    if (owner != nullptr) owner->answer = solution;
    // The puzzle that could not be read has its own message.
    is_paired[i] =
        owner != nullptr || (i > 0 && std::holds_alternative<Unreadable>(entries[i - 1]));
  }
  std::erase_if(entries, [&, first = entries.data()](const FileEntry& each) {
    return is_paired[&each - first];
  });
}

std::string digits_in_notation(const GradedPuzzle& graded, Notation notation) {
  const DigitPuzzle& puzzle = digits_of(graded.puzzle);
  if (notation == Notation::ipuz) return ipuz_line({puzzle, graded.answer, graded.grade});
  return notation == Notation::keen     ? keen_id(puzzle)
         : notation == Notation::tatham ? tatham_id(puzzle)
                                        : sudoku_line(puzzle);
}

}  // namespace bookgen
