#include <algorithm>

#include <fmt/format.h>

#include "engine/digits/notations/letters.hpp"
#include "engine/digits/puzzle/checks.hpp"
#include "engine/digits/puzzle/json.hpp"
#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen {
namespace {

Alphabet read_numbers(const JsonValue& json) {
  std::vector<int> numbers;
  for (const JsonValue number :
       json["numbers"].list("\"numbers\"", json["size"].number("\"size\"", 2, max_digit)))
    numbers.push_back(number.number("each of \"numbers\"", -largest_number, largest_number));
  std::ranges::sort(numbers);
  if (const auto twice = std::ranges::adjacent_find(numbers); twice != numbers.end())
    throw Refusal(worded("\"numbers\" has {} twice", *twice));
  return Alphabet(numbers);
}

Board read_board(const JsonValue& json, const ClueKeys& keys) {
  const auto side = [&](const char* key) {
    return json[key].number(fmt::format("\"{}\"", key), 2, max_board_side);
  };
  if (keys.board_of != nullptr) {
    const int rows = side("rows");
    return keys.board_of(rows, side("cols"));
  }
  if (keys.cages && json.has("numbers")) return Board::latin_square_of(read_numbers(json));
  Board board = keys.board(json["size"].number("\"size\"", 2, max_digit));
  if (!board.is_latin_square() && json.has("grids") &&
      json.cells(board.extent(), "grids") != board.grids)
    throw Refusal("these \"grids\" are not the usual ones, which are all that bookgen knows",
                  "they are [[0,0],[0,12],[6,6],[12,0],[12,12]]");
  return board;
}

// Other keys may be any program's notes, but these are clues, which must not be lost.
void require_clues_of_kind(const JsonValue& json, const ClueKeys& keys, std::string_view kind) {
  for (const auto& [key, is_taken] :
       {std::pair{"cages", keys.cages || keys.sum_cages},
        {"givens", keys.givens || keys.sum_cages || keys.signs || keys.views},
        {"regions", keys.regions},
        {"runs", keys.runs},
        {"less", keys.signs},
        {"views", keys.views}}) {
    if (!is_taken && json.has(key) && json[key].holds_a_number())
      throw Refusal(worded("a {} has no \"{}\", so they would not be printed", kind, key),
                    "correct its \"kind\", or remove that key");
  }
}

void write_puzzle(const DigitPuzzle& puzzle, JsonLine& line) {
  const Board& board = puzzle.board;
  if (!board.grids.empty()) line.key("size").number(board.digits());
  if (!board.alphabet.is_plain()) {
    line.key("numbers").raw("[");
    for (const int value : board.alphabet.values()) line.number(value);
    line.close(']');
  }
  if (!puzzle.letters.empty()) {
    line.key("letters").raw("[");
    for (const std::string& letter : puzzle.letters) line.string(letter);
    line.close(']');
  }
  if (!board.is_latin_square()) line.key("rows").number(board.rows).key("cols").number(board.cols);
  if (board.grids.size() > 1) line.cells(board.grids, "grids");
  ClueSorts::for_each([&]<class Sort>(const Sort&) { Sort::write_all(puzzle, line); });
}

}  // namespace

Puzzle DigitKind::read(const JsonValue& record) const {
  const ClueKeys keys = clue_keys();
  require_clues_of_kind(record, keys, name());
  DigitPuzzle puzzle{std::string(name()), read_board(record, keys), {}};
  ClueSorts::for_each([&]<class Sort>(const Sort&) { Sort::read_all(record, keys, puzzle); });
  if (const auto fault = fault_in_shape(puzzle)) throw Refusal(*fault);
  if (record.has("letters")) {
    std::vector<std::string> letters;
    for (const JsonValue letter : record["letters"].list("\"letters\""))
      letters.push_back(letter.text("each of \"letters\""));
    give_letters(puzzle, std::move(letters));
  }
  return {*this, std::move(puzzle)};
}

Answer DigitKind::read_answer(const Puzzle& puzzle, const JsonValue& solution) const {
  return read_digits(solution, "\"solution\"", digits_of(puzzle).board);
}

// Format 2 brought "numbers", and 3 "letters".
int DigitKind::format_for(const Puzzle& puzzle) const {
  return !symbols(puzzle).empty() ? 3 : digits_of(puzzle).board.alphabet.is_plain() ? 1 : 2;
}

void DigitKind::write(const Puzzle& puzzle, JsonLine& line) const {
  write_puzzle(digits_of(puzzle), line);
}

void DigitKind::write_answer(const Puzzle& puzzle, const Answer& answer, JsonLine& line) const {
  const Board& board = digits_of(puzzle).board;
  write_digits(line, board, answer, &board.alphabet);
}

void DigitKind::claim(PuzzleText& read) const {
  const ClueKeys keys = clue_keys();
  if (read.assumption.empty() || keys.add_shaded_houses == nullptr) return;
  DigitPuzzle puzzle = digits_of(read.puzzle);
  keys.add_shaded_houses(puzzle);
  puzzle.kind = name();
  read.puzzle = {*this, std::move(puzzle)};
  read.assumption.clear();
}

}  // namespace bookgen
