#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/formats/letters.hpp"
#include "engine/formats/record.hpp"
#include "engine/kinds/kinds.hpp"
#include "engine/puzzle/checks.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/json_value.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

using Json = nlohmann::json;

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
  if (!board.is_latin_square() && json.has("grids") && json.cells(board, "grids") != board.grids)
    throw Refusal("these \"grids\" are not the usual ones, which are all that bookgen knows",
                  "they are [[0,0],[0,12],[6,6],[12,0],[12,12]]");
  return board;
}

// Other keys may be any program's notes, but these are clues, which must not be lost.
void require_clues_of_kind(const Json& object, const ClueKeys& keys, std::string_view kind) {
  const auto has_clue = [](const Json& list) {
    const Json leaves = list.flatten();
    return std::ranges::any_of(leaves,
                               [](const Json& leaf) { return leaf.is_number() && leaf != 0; });
  };
  for (const auto& [key, is_taken] :
       {std::pair{"cages", keys.cages || keys.sum_cages},
        {"givens", keys.givens || keys.sum_cages || keys.signs || keys.views},
        {"regions", keys.regions},
        {"runs", keys.runs},
        {"less", keys.signs},
        {"views", keys.views}}) {
    if (!is_taken && object.contains(key) && object[key].is_structured() && has_clue(object[key]))
      throw Refusal(worded("a {} has no \"{}\", so they would not be printed", kind, key),
                    "correct its \"kind\", or remove that key");
  }
}

Puzzle read_puzzle(const Json& object) {
  const JsonValue json(object);
  const std::string name = json["kind"].text("\"kind\"");
  const Kind* kind = find_kind(lower_case(trimmed(name)));
  if (kind == nullptr)
    throw Refusal(worded("unknown kind \"{}\"", name), worded("bookgen knows {}", list_kinds()));
  const ClueKeys keys = kind->clue_keys();
  require_clues_of_kind(object, keys, kind->name());
  Puzzle puzzle{std::string(kind->name()), read_board(json, keys), {}};
  ClueSorts::for_each([&]<class Sort>(const Sort&) { Sort::read_all(json, keys, puzzle); });
  if (const auto fault = fault_in_shape(puzzle)) throw Refusal(*fault);
  if (json.has("letters")) {
    std::vector<std::string> letters;
    for (const JsonValue letter : json["letters"].list("\"letters\""))
      letters.push_back(letter.text("each of \"letters\""));
    give_letters(puzzle, std::move(letters));
  }
  return puzzle;
}

std::optional<Grade> read_grade(const Json& object) {
  if (!object.contains("difficulty") || !object.contains("score")) return std::nullopt;
  const std::optional<Band> band =
      band_named(lower_case(trimmed(JsonValue(object["difficulty"]).text("\"difficulty\""))));
  if (!band)
    throw Refusal("\"difficulty\" is not a level", worded("the levels are {}", list_bands({})));
  if (!object["score"].is_number()) throw Refusal("\"score\" must be a number");
  Grade grade{*band, object["score"].get<double>(), {}};
  if (object.contains("techniques")) {
    for (const JsonValue name : JsonValue(object["techniques"]).list("\"techniques\""))
      grade.techniques.push_back(name.text("a technique"));
  }
  return grade;
}

Posting read_posting(const Json& object, const Board& board) {
  const auto number = [&](const char* key) {
    return object.contains(key) ? JsonValue(object[key]).number(key, 0, 100'000'000) : 0;
  };
  const auto words = [&](const char* key) {
    return object.contains(key) ? JsonValue(object[key]).text(key) : std::string();
  };
  return {number("number"),
          words("section"),
          number("section_number"),
          words("date"),
          words("sheet"),
          words("pupil"),
          words("group"),
          object.contains("starters") ? JsonValue(object).cells(board, "starters")
                                      : std::vector<Cell>(),
          words("section_id"),
          number("running_number"),
          words("title"),
          words("author")};
}

}  // namespace

PuzzleText parse_record(std::string_view line) {
  const Json object = parse_strictly(line);
  if (!object.is_object())
    throw Refusal("this is not a puzzle", "JSON Lines holds one {...} object on each line");
  // Other programs may use these keys for their own ends, so they count only in our own records.
  const bool ours = object.contains("format") && object["format"].is_number();
  if (ours && object["format"] > record_format) {
    throw Refusal(
        worded("this record is in format {}, which a later release wrote", object["format"].dump()),
        "upgrade bookgen");
  }
  PuzzleText read;
  read.puzzle = read_puzzle(object);
  if (object.contains("solution") && !object["solution"].is_null())
    read.answer = JsonValue(object["solution"]).grid("\"solution\"", read.puzzle.board);
  if (object.contains("label") && object["label"].is_string()) read.label = object["label"];
  if (object.contains("label") && object["label"].is_number())
    read.label = fmt::format("{:f}", object["label"].get<double>());
  if (ours) {
    read.grade = read_grade(object);
    read.posting = read_posting(object, read.puzzle.board);
    if (object.contains("previous")) read.previous = object["previous"].dump();
  }
  return read;
}

}  // namespace bookgen
