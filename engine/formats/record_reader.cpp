
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/formats/record.hpp"
#include "engine/kinds/kinds.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/json_value.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

using Json = nlohmann::json;

Puzzle read_puzzle(const JsonValue& json) {
  const std::string name = json["kind"].text("\"kind\"");
  const Kind* kind = find_kind(lower_case(trimmed(name)));
  if (kind == nullptr)
    throw Refusal(worded("unknown kind \"{}\"", name), worded("bookgen knows {}", list_kinds()));
  return kind->read(json);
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

Posting read_posting(const Json& object, Extent grid) {
  const auto number = [&](const char* key) {
    return object.contains(key) ? JsonValue(object[key]).number(key, 0, 100'000'000) : 0;
  };
  const auto words = [&](const char* key) {
    return object.contains(key) ? JsonValue(object[key]).text(key) : std::string();
  };
  const auto cells = [&](const char* key) {
    return object.contains(key) ? JsonValue(object).cells(grid, key) : std::vector<Cell>();
  };
  std::vector<Cell> prize_cells = cells("prize_cells");
  if (std::ssize(prize_cells) > most_prize_cells)
    throw Refusal(worded("a prize has at most {} lettered squares", most_prize_cells));
  return {number("number"),
          words("section"),
          number("section_number"),
          words("date"),
          words("sheet"),
          words("pupil"),
          words("group"),
          cells("starters"),
          words("section_id"),
          number("running_number"),
          words("title"),
          words("author"),
          object.contains("held_back") && object["held_back"] == true,
          std::move(prize_cells),
          words("prize_entry")};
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
  read.puzzle = read_puzzle(JsonValue(object));
  if (object.contains("solution") && !object["solution"].is_null())
    read.answer = read.puzzle.family().read_answer(read.puzzle, JsonValue(object["solution"]));
  if (object.contains("label") && object["label"].is_string()) read.label = object["label"];
  if (object.contains("label") && object["label"].is_number())
    read.label = fmt::format("{:f}", object["label"].get<double>());
  if (ours) {
    read.grade = read_grade(object);
    read.posting = read_posting(object, read.puzzle.grid());
    if (object.contains("previous")) read.previous = object["previous"].dump();
  }
  return read;
}

}  // namespace bookgen
