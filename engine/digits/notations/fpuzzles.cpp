#include "engine/digits/notations/fpuzzles.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/digits/notations/grid_parts.hpp"
#include "engine/digits/notations/rule_text.hpp"
#include "engine/notations/allow_list.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/json_value.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

using Json = nlohmann::json;

bool is_on(const Json& object, const char* key) {
  return object.contains(key) && !is_switched_off(object[key]);
}

// "R2C5" is row 2, column 5.
Cell cell_named(const Json& name, const Board& board) {
  const std::string text = lower_case(name.get<std::string>());
  const std::vector<std::string_view> numbers = words_between(text, "rc");
  Cell cell;
  if (numbers.size() == 2) {
    std::from_chars(numbers[0].data(), numbers[0].data() + numbers[0].size(), cell.row);
    std::from_chars(numbers[1].data(), numbers[1].data() + numbers[1].size(), cell.col);
  }
  if (text != fmt::format("r{}c{}", cell.row, cell.col) || std::min(cell.row, cell.col) < 1 ||
      !board.holds(cell - Cell{1, 1}))
    throw Refusal(worded("{} is no cell of this grid", excerpt(name.get<std::string>())));
  return cell - Cell{1, 1};
}

CellGroup cells_named(const Json& group, const Board& board) {
  CellGroup cells;
  for (const Json& name : group.at("cells")) cells.insert(cell_named(name, board));
  return cells;
}

// A digit that is not `given`, pencil marks and `highlight` are a player's. The setter's colour is
// `c`. A cell has a `region` only where that is not its box.
void read_cells(const Json& document, const Board& board, GridParts& parts, CellGroup& tinted) {
  const int size = board.digits();
  for (const JsonValue row : JsonValue(document)["grid"].list("\"grid\"", size))
    row.list("each row", size);
  const auto [box_rows, box_cols] = usual_box(size);
  std::map<int, CellGroup> regions;
  for (const Cell cell : rectangle_of_cells({}, size, size)) {
    const Json& entry = document["grid"][cell.row][cell.col];
    const std::string place = cell_label(board, cell);
    if (!entry.is_object()) throw Refusal(worded("{} is not a cell as f-puzzles writes it", place));
    if (const auto key = unknown_key(entry, {"value", "given", "region", "c", "highlight",
                                             "centerPencilMarks", "cornerPencilMarks"}))
      refuse_feature(fmt::format("{} at {}", excerpt(*key), place));
    if (entry.contains("region") && entry["region"].is_null())
      refuse_feature("a cell outside every region, at " + place);
    const bool is_given = is_on(entry, "given") && is_on(entry, "value");
    parts.givens.push_back(static_cast<std::uint8_t>(
        is_given ? JsonValue(entry["value"]).number("the digit at " + place, 1, size) : 0));
    regions[entry.contains("region") ? JsonValue(entry["region"]).number("a region", 0, size - 1)
                                     : cell.row / box_rows * box_rows + cell.col / box_cols]
        .insert(cell);
    if (is_on(entry, "c") && entry["c"] != "#FFFFFF") tinted.insert(cell);
  }
  for (const auto& region : regions) parts.zones.insert(region.second);
}

void read_constraints(const Json& document, const Board& board, GridParts& parts) {
  if (is_on(document, "diagonal+") != is_on(document, "diagonal-"))
    refuse_feature("a rule for only one diagonal");
  if (is_on(document, "diagonal+")) parts.zones.merge(shaded_houses_of("sudoku_x", board.digits()));
  for (const Json& region : document.value("extraregion", Json())) {
    if (const auto key = unknown_key(region, {"cells"}))
      refuse_feature("an extra region with " + excerpt(*key));
    parts.zones.insert(cells_named(region, board));
  }
  for (const Json& cage : document.value("killercage", Json())) {
    if (const auto key = unknown_key(cage, {"cells", "value"}))
      refuse_feature("a cage with " + excerpt(*key));
    if (!is_on(cage, "value")) refuse_feature("a cage without a sum");
    const CellGroup cells = cells_named(cage, board);
    parts.cages.push_back({Operation::add,
                           JsonValue(cage["value"]).number("a cage's sum", 1, 999),
                           {cells.begin(), cells.end()}});
  }
}

// A setter may save a solution with gaps, which is of no use to us.
std::optional<Answer> read_solution(const Json& document, const Board& board) {
  const auto is_gap = [](const Json& digit) {
    return is_switched_off(digit) || digit == 0 || digit == "0" || digit == ".";
  };
  if (!is_on(document, "solution") || std::ranges::any_of(document["solution"], is_gap))
    return std::nullopt;
  Answer answer;
  for (const JsonValue digit :
       JsonValue(document)["solution"].list("\"solution\"", board.cell_count()))
    answer.push_back(
        static_cast<std::uint8_t>(digit.number("each digit of the solution", 1, board.digits())));
  return answer;
}

DigitText read_fpuzzles(const Json& document) {
  // The last three are settings of its solver and its screen.
  if (const auto key =
          unknown_key(document, {"size", "title", "author", "ruleset", "grid", "solution",
                                 "diagonal+", "diagonal-", "extraregion", "killercage",
                                 "disabledlogic", "truecandidatesoptions", "highlightConflicts"}))
    refuse_feature("the rule or mark " + excerpt(*key));
  const Board board =
      Board::latin_square(JsonValue(document)["size"].number("\"size\"", 3, max_digit));
  GridParts parts{board.alphabet};
  CellGroup tinted;
  read_cells(document, board, parts, tinted);
  read_constraints(document, board, parts);
  DigitText read;
  read.puzzle = puzzle_of(std::move(parts));
  require_usual_tints(tinted, read.puzzle);
  if (is_on(document, "ruleset"))
    require_usual_rules(document["ruleset"].get<std::string>(), "ruleset", read.puzzle);
  read.answer = read_solution(document, board);
  return read;
}

}  // namespace

bool is_fpuzzles(std::string_view text) {
  const auto has = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
  return text.starts_with('{') && !has("\"kind\"") && has("\"grid\"") && has("\"size\"");
}

DigitText parse_fpuzzles(std::string_view text) {
  const Json document = parse_strictly(text);
  try {
    return read_fpuzzles(document);
  } catch (const Json::exception& error) {
    const std::string_view words = error.what();
    throw Refusal(
        worded("this is not as f-puzzles writes it: {}", words.substr(words.find(' ') + 1)),
        "export it again");
  }
}

}  // namespace bookgen
