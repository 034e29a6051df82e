#include "engine/digits/notations/sudoku_text.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view any_cell = "0123456789._-*?xXoOABCDEFGHIJKLMNPabcdefg";
constexpr std::string_view rulings = " \t|+=,;:!\"'()[]";
constexpr std::size_t longest_text_line = 4000;

bool has_only(std::string_view text, std::string_view signs) {
  return text.find_first_not_of(signs) == nowhere;
}

bool is_row_or_grid(std::size_t cells) {
  return is_sudoku_size(cells) || sudoku_size_for(cells);
}

// Box drawing becomes |, and dots and squares become full stops. A forum's tags go.
std::string in_ascii(std::string_view line) {
  std::string text(line);
  if (std::ranges::all_of(line,
                          [](char c) { return static_cast<unsigned char>(c) < 128 && c != '['; }))
    return text;
  for (const char* blank : {"·", "•", "∙", "□", "▢"})
    text = replace_all(std::move(text), blank, ".");
  for (const char* dash : {"–", "—"}) text = replace_all(std::move(text), dash, "-");
  text = replace_all(std::move(text), "\u00A0", " ");
  text = replace_all(std::move(text), "…", "...");
  for (const char* tag : {"[code]", "[/code]"}) text = replace_all(std::move(text), tag, "");
  for (std::size_t at = text.find('\xE2'); at != nowhere && at + 2 < text.size();
       at = text.find('\xE2', at + 1)) {
    if (text[at + 1] == '\x94' || text[at + 1] == '\x95') text.replace(at, 3, "|");
  }
  return text;
}

char sign_for(char typed) {
  if (std::string_view("_-*?xXo").find(typed) != nowhere) return '.';
  return typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed;
}

// A spreadsheet saves an empty cell as nothing at all, and may save 5 as 5.0.
std::optional<CellSigns> cells_in_words(const std::vector<std::string_view>& words) {
  CellSigns cells;
  for (std::string_view word : words) {
    if (word.size() > 2 && word.ends_with(".0")) word.remove_suffix(2);
    if (word.size() == 2 && word[0] == '0') word.remove_prefix(1);
    if (word.size() == 2 && word >= "10" && word <= "16") {
      cells.signs += static_cast<char>('A' + word[1] - '0');
    } else if (word.empty() || word == ".." || word == "--" || word == "__") {
      cells.signs += '.';
    } else if (word.size() == 1 && has_only(word, any_cell)) {
      cells.signs += sign_for(word[0]);
    } else {
      return std::nullopt;
    }
  }
  const std::size_t count = words.size();
  const bool is_small = count < 12 || count == 36 || count == 81;
  if (!is_row_or_grid(count) || (is_small && !has_only(cells.signs, "0123456789.O")))
    return std::nullopt;
  return cells;
}

// Between commas, semicolons or tabs, or in a table with a bar beside every cell.
std::optional<CellSigns> cells_in_fields(std::string_view line) {
  const std::size_t first = line.find_first_of(",;\t|");
  if (first == nowhere) return std::nullopt;
  const char separator = line[first];
  if (separator == '|') line = trimmed(line);
  if (separator == '|' && line.size() > 1 && line.starts_with('|') && line.ends_with('|'))
    line = line.substr(1, line.size() - 2);
  // Where blanks are written as 0, empty fields at the end are stray columns.
  const std::string bare = replace_all(std::string(line), "\"", "");
  std::vector<std::string_view> fields = split(bare, separator);
  std::ranges::transform(fields, fields.begin(), trimmed);
  if (fields.back().empty() && std::ranges::count(fields, "0") > 0) return std::nullopt;
  if (separator == '|' && (bare.find("||") != nowhere || fields.size() == 4)) return std::nullopt;
  return cells_in_words(fields);
}

std::optional<CellSigns> cells_in_characters(std::string_view line, std::string_view also_rulings) {
  CellSigns cells;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (rulings.find(line[i]) != nowhere || also_rulings.find(line[i]) != nowhere) continue;
    if (any_cell.find(line[i]) == nowhere) return std::nullopt;
    if (i > 0 && line[i - 1] == '+') cells.after_plus.push_back(cells.signs.size());
    cells.signs += sign_for(line[i]);
  }
  // Only large grids have letters; a title may be spelt with the same ones.
  const std::size_t count = cells.signs.size();
  const bool is_large = count == 12 || count == 16 || count > 81;
  if (!is_large && !has_only(cells.signs, "0123456789.O")) return std::nullopt;
  return cells;
}

bool are_pencil_marks(const std::vector<std::string_view>& words) {
  const auto is_candidates = [](std::string_view word) { return has_only(word, "123456789u"); };
  const auto [least, most] =
      std::ranges::minmax(words, {}, [](std::string_view word) { return word.size(); });
  return std::ranges::all_of(words, is_candidates) && least.size() != most.size();
}

// Such as +---+---+, *-----*, .---.---. and ------+------.
bool is_rule(std::string_view line) {
  return has_only(line, " \t|+=-*.:'!") && line.find("--") != nowhere &&
         line.find_first_of("+=*.:'") != nowhere;
}

// A 9×9 that has lost or gained a few signs, or that a spreadsheet has rounded to 4.1E+80.
bool is_damaged_grid(std::string_view field) {
  const auto figures =
      std::ranges::count_if(field, [](char c) { return (c >= '0' && c <= '9') || c == '.'; });
  const std::string_view power = field.substr(std::min(field.find("E+"), field.size()));
  return (figures >= 60 && figures <= 90 && std::ssize(field) - figures <= 3) ||
         (power.size() == 4 && power >= "E+60" && power <= "E+80");
}

// 1 to 9 and then letters; or from 0 to F; or only letters.
Digit digit_for(char sign, const std::string& signs) {
  const auto has = [&](std::string_view any) { return signs.find_first_of(any) != nowhere; };
  const bool is_large = signs.size() > 81;
  if (sign == '.' || (!is_large && sign == 'O')) return 0;
  if (is_large && !has("123456789")) return sign == '0' ? 0 : sign - 'A' + 1;
  const bool counts_from_zero =
      is_large && has("0") &&
      (has(".") || std::ranges::count(signs, '0') == sudoku_size_for(signs.size()));
  return (sign <= '9' ? sign - '0' : sign - 'A' + 10) + (counts_from_zero ? 1 : 0);
}

// Those that part the rows, or the boxes, fall at even steps all the way.
bool are_pluses_a_ruling(const CellSigns& cells, int size) {
  const std::vector<std::size_t>& marked = cells.after_plus;
  if (std::ranges::any_of(
          marked, [&](std::size_t at) { return cells.signs[at] == '.' || cells.signs[at] == '0'; }))
    return true;
  const std::size_t step = marked.empty() ? 0 : marked[marked[0] == 0 && marked.size() > 1 ? 1 : 0];
  return step > 1 && std::ssize(marked) >= size - 1 &&
         std::ranges::all_of(marked, [&](std::size_t at) { return at % step == 0; });
}

}  // namespace

void CellSigns::append(const CellSigns& row) {
  for (const std::size_t at : row.after_plus) after_plus.push_back(signs.size() + at);
  signs += row.signs;
  has_pencil_marks = has_pencil_marks || row.has_pencil_marks;
}

std::optional<int> sudoku_size_for(std::size_t cells) {
  for (const std::size_t size : {4, 6, 9, 12, 16}) {
    if (size * size == cells) return size;
  }
  return std::nullopt;
}

bool is_sudoku_size(std::size_t side) {
  return sudoku_size_for(side * side).has_value();
}

std::optional<CellSigns> cell_signs_in(std::string_view line, std::size_t awaited) {
  if (line.size() > longest_text_line) return std::nullopt;
  const std::string text = in_ascii(line);
  if (is_rule(text)) return CellSigns{};
  const std::vector<std::string_view> words = words_between(text, rulings);
  if ((words.size() == 9 || words.size() == 81) && are_pencil_marks(words))
    return CellSigns{std::string(words.size(), '.'), {}, true};
  if (std::optional<CellSigns> cells = cells_in_fields(text)) return cells;
  if (words.size() >= 12 && text.find('+') == nowhere) {
    if (std::optional<CellSigns> cells = cells_in_words(words)) return cells;
  }
  if (text.find('-') == nowhere && text.find('*') == nowhere) return cells_in_characters(text, "");
  // Dashes and stars are rulings beside another sign for a blank, and otherwise blanks if they can
  // be.
  const bool has_blanks = text.find_first_of(".0_") != nowhere;
  const std::array<std::string_view, 4> ways{has_blanks ? "-*" : "", "*", "-",
                                             has_blanks ? "" : "-*"};
  for (const std::size_t wanted : {awaited, std::size_t{0}}) {
    for (const std::string_view also_rulings : ways) {
      std::optional<CellSigns> cells = cells_in_characters(text, also_rulings);
      if (cells && is_row_or_grid(cells->signs.size()) &&
          (wanted == 0 || cells->signs.size() == wanted))
        return cells;
    }
  }
  return cells_in_characters(text, has_blanks || has_only(text, " \t|!-*") ? "-*" : "");
}

GridFields grid_fields_in(std::string_view line) {
  GridFields found;
  bool follows_a_grid = false;
  for (const std::string_view field :
       words_between(line.substr(0, longest_text_line), " \t,;:|#\"'=()[]")) {
    std::optional<CellSigns> cells = cells_in_characters(field, "");
    const std::size_t count = cells ? cells->signs.size() : 0;
    const std::size_t known = found.grids.empty() ? 0 : found.grids[0].signs.size();
    // A short grid is told from an id by its digits.
    const bool is_grid =
        sudoku_size_for(count) && count >= known &&
        (count > 36 || has_only(cells->signs, count == 16 ? ".01234" : ".0123456"));
    if (!sudoku_size_for(count) && is_damaged_grid(field)) found.damaged = field;
    if (is_grid && count > known) found.grids.clear();
    if (is_grid) found.grids.push_back(std::move(*cells));
    if (std::exchange(follows_a_grid, is_grid) || is_grid)
      found.next_field = is_grid ? std::string_view() : field;
  }
  return found;
}

void refuse_damaged_grid(std::string_view field) {
  constexpr std::string_view import_as_text =
      "import that column as text, or use the file as it came";
  if (field.find("E+") != nowhere)
    throw Refusal("a spreadsheet has taken this grid for a number, and rounded it",
                  std::string(import_as_text));
  const std::size_t stray = field.find_first_not_of("0123456789.+");
  if (stray != nowhere)
    throw Refusal(
        worded("sign {} of the grid on this line is neither a digit nor a blank", stray + 1),
        "write 1 to 9, with . or 0 for a blank");
  const std::size_t cells = field.size() - std::ranges::count(field, '+');
  const bool may_lack_zeros = cells < 81 && field.find('.') == nowhere && field[0] != '0';
  throw Refusal(
      worded("this line has {} cells where a grid should be", cells),
      may_lack_zeros
          ? worded("a 9×9 has 81; if a spreadsheet has dropped its first zeros, {}", import_as_text)
          : "a 9×9 has 81");
}

Answer digits_in(const CellSigns& cells) {
  const std::string& signs = cells.signs;
  if (cells.has_pencil_marks || signs.size() == pencil_mark_signs)
    throw Refusal("these are pencil marks, which do not tell the givens from a player's digits",
                  "save the puzzle as it was set");
  const std::optional<int> size = sudoku_size_for(signs.size());
  if (!size)
    throw Refusal(worded("this line has {} cells", signs.size()),
                  "a sudoku has 16, 36, 81, 144 or 256 cells on one line, or rows of 4, 6, 9, 12 "
                  "or 16, with . or 0 for each blank");
  Answer digits;
  std::array<std::optional<Digit>, 128> known{};
  for (const char sign : signs) {
    std::optional<Digit>& digit = known[static_cast<unsigned char>(sign)];
    if (!digit) digit = digit_for(sign, signs);
    if (*digit > *size) throw Refusal(worded("a {0}×{0} sudoku cannot hold a {1}", *size, sign));
    digits.push_back(static_cast<std::uint8_t>(*digit));
  }
  if (are_pluses_a_ruling(cells, *size)) return digits;
  for (const std::size_t at : cells.after_plus) digits[at] = 0;
  return digits;
}

DigitPuzzle sudoku_from_cells(const Answer& cells) {
  const int size = sudoku_size_for(cells.size()).value();
  const auto [rows, cols] = usual_box(size);
  DigitPuzzle puzzle{"sudoku", Board::latin_square(size), {}};
  add_boxes(puzzle, rows, cols);
  add_givens(puzzle, cells);
  return puzzle;
}

std::string sudoku_line(const DigitPuzzle& puzzle) {
  if (puzzle.kind != "sudoku" || puzzle.board.digits() > 9) {
    throw Refusal("a line of digits can hold only a plain sudoku of up to 9×9", "use --as jsonl");
  }
  std::string line(puzzle.board.cell_count(), '.');
  for_each_clue<Given>(puzzle, [&](const Given& given) {
    line[puzzle.board.index(given.cell)] = static_cast<char>('0' + given.digit);
  });
  return line;
}

}  // namespace bookgen
