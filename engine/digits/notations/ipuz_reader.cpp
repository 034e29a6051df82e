#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/digits/notations/ipuz.hpp"
#include "engine/digits/notations/ipuz_styles.hpp"
#include "engine/digits/notations/letters.hpp"
#include "engine/digits/notations/rule_text.hpp"
#include "engine/notations/allow_list.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/json_value.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

using Json = nlohmann::json;

std::string word_in(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

// Those of our kinds that the document says it is. Some sub-kinds leave that open.
std::set<std::string_view> stated_kinds(const Json& document) {
  using Names = std::pair<std::string_view, std::string_view>;
  constexpr auto sub_kinds = std::to_array<Names>({{"", ""},
                                                   {"/wordoku", ""},
                                                   {"/latinsquare", "latin"},
                                                   {"/diagonalsudoku", "sudoku_x"},
                                                   {"/hypersudoku", "hyper"},
                                                   {"/jigsawsudoku", "jigsaw"},
                                                   {"/killersudoku", "killer"},
                                                   {"/calcudoku", "calcudoku"},
                                                   {"/futoshiki", "futoshiki"}});
  constexpr std::string_view family = "ipuz.org/sudoku";
  if (document.at("kind").empty()) throw Refusal("this is not well-formed ipuz: it names no kind");
  std::set<std::string_view> stated;
  for (const Json& kind : document.at("kind")) {
    const std::string address = lower_case(trimmed(word_in(kind)));
    const std::string name = address.substr(0, address.find('#'));
    const auto known = std::ranges::find_if(sub_kinds, [&](const Names& each) {
      return name.ends_with(std::string(family).append(each.first));
    });
    if (known == sub_kinds.end())
      throw Refusal(
          worded("this ipuz is of the kind {}, and bookgen reads only sudoku", excerpt(address)),
          "it knows wordoku, diagonal, hyper, jigsaw and killer sudoku, Calcudoku and "
          "futoshiki");
    stated.insert(known->second);
  }
  return stated;
}

void require_known_fields(Json document) {
  // A program's own fields have its domain in their names, and by the format hold no rules.
  for (auto field = document.begin(); field != document.end();)
    field = field.key().find_first_of(".:") == std::string::npos ? std::next(field)
                                                                 : document.erase(field);
  if (const auto key = unknown_key(
          document,
          {"version",        "kind",   "copyright",     "publisher",   "publication", "url",
           "uniqueid",       "title",  "intro",         "explanation", "annotation",  "author",
           "editor",         "date",   "notes",         "difficulty",  "origin",      "block",
           "empty",          "styles", "checksum",      "volatile",    "dimensions",  "charset",
           "displaycharset", "boxes",  "showoperators", "cageborder",  "puzzle",      "saved",
           "solution",       "zones",  "cages"}))
    refuse_feature("the field " + excerpt(*key));
}

CellGroup cells_in_group(const JsonValue& group) {
  const auto at = [](const std::vector<JsonValue>& numbers, std::size_t first) {
    return Cell{numbers[first + 1].number("a row", 0, max_digit),
                numbers[first].number("a column", 0, max_digit)};
  };
  CellGroup cells;
  if (group.has("rect")) {
    const std::vector<JsonValue> corners = group["rect"].list("\"rect\"", 4);
    const Cell size = at(corners, 2) - at(corners, 0) + Cell{1, 1};
    for (const Cell cell :
         rectangle_of_cells(at(corners, 0), std::max(size.row, 0), std::max(size.col, 0)))
      cells.insert(cell);
  }
  if (group.has("line")) {
    const std::vector<JsonValue> line = group["line"].list("\"line\"", 3);
    const std::vector<JsonValue> step = line[1].list("a line's step", 2);
    Cell cell = at(line[0].list("a line's start", 2), 0);
    for (int left = line[2].number("a line's length", 1, max_digit); left > 0; --left)
      cells.insert(std::exchange(
          cell, cell + Cell{step[1].number("a step", -1, 1), step[0].number("a step", -1, 1)}));
  }
  if (group.has("cells") || cells.empty()) {
    for (const JsonValue pair : group["cells"].list("\"cells\""))
      cells.insert(at(pair.list("a cell, [column, row],", 2), 0));
  }
  return cells;
}

CellGroup counted_from_zero(const CellGroup& cells, int origin) {
  CellGroup moved;
  for (const Cell cell : cells) moved.insert(cell - Cell{origin, origin});
  return moved;
}

// Above 9 we print numbers, as we do for every notation that has letters only for want of digits.
std::vector<std::string> usual_charset(int size) {
  return characters_of(std::string_view("123456789ABCDEFG").substr(0, size));
}

class IpuzReader {
 public:
  explicit IpuzReader(const Json& document)
      : document_(document),
        stated_(stated_kinds(document)),
        size_(static_cast<int>(JsonValue(document)["puzzle"].list("\"puzzle\"").size())) {
    require_known_fields(document);
    if (size_ < 2 || size_ > max_digit)
      throw Refusal(worded("this grid has {} rows, and bookgen takes 2 to {}", size_, max_digit));
    for (const auto& [key, groups] : {std::pair{"zones", &zones_}, {"cages", &cages_}}) {
      if (!document.contains(key)) continue;
      for (const JsonValue group : JsonValue(document)[key].list(key, {})) {
        if (std::ssize(*groups) == size_ * size_)
          throw Refusal(worded("there are more {} than cells", key));
        groups->push_back(cells_in_group(group));
      }
    }
    read_charset();
  }

  // Programs count cells from 1 or from 0, and no puzzle is sound both ways.
  DigitText read() const {
    const auto has_zero = [](const CellGroup& cells) {
      return std::ranges::any_of(cells, [](Cell cell) { return cell.row == 0 || cell.col == 0; });
    };
    // A hyper's windows touch no edge.
    const bool is_from_zero =
        std::ranges::any_of(zones_, has_zero) || std::ranges::any_of(cages_, has_zero) ||
        (size_ == 9 && std::set(zones_.begin(), zones_.end()) == shaded_houses_of("hyper", 9));
    return read(is_from_zero ? 0 : 1);
  }

 private:
  void read_charset() {
    const std::string given = document_.value("charset", "");
    written_ = characters_of(given);
    if (given.empty() || (given == "123456789" && size_ != 9)) written_ = usual_charset(size_);
    if (std::ssize(written_) != size_)
      throw Refusal(worded("\"charset\" must have {} letters or digits", size_));
    has_figures_only_ = given.find_first_not_of("0123456789") == std::string::npos;
    // Our key under the grid lists the letters in this order, which must not give a hidden word
    // away.
    charset_ = written_;
    if (has_figures_only_ || !document_.value("displaycharset", false)) std::ranges::sort(charset_);
    if (std::set(charset_.begin(), charset_.end()).size() != charset_.size())
      throw Refusal(worded("\"charset\" must have {} different letters or digits", size_));
  }

  bool is_usual_charset() const { return charset_ == usual_charset(size_); }

  Alphabet numbers() const {
    if (cages_.empty() || !has_figures_only_ || is_usual_charset()) return Alphabet(size_);
    std::vector<int> values;
    values.reserve(size_);
    for (const std::string& figure : charset_) values.push_back(figure[0] - '0');
    return Alphabet(values);
  }

  // 0 for an empty cell.
  Digit digit_in(const Json& cell, const char* key) const {
    const Json value = cell.is_object() ? cell.value(key, Json()) : cell;
    const std::string word = word_in(value);
    const auto digit_for = [&](const std::string& sign) {
      return static_cast<Digit>(std::ranges::find(charset_, sign) - charset_.begin() + 1);
    };
    const bool is_in_charset = digit_for(word) <= size_;
    const bool is_empty = word == word_in(document_.value("empty", Json(0)));
    if (cell.is_null() || word == document_.value("block", "#"))
      refuse_feature("blocks or gaps in its grid");
    if (value.is_null() || word.empty() ||
        (is_empty && (!is_in_charset || !value.is_string() || document_.contains("empty"))))
      return 0;
    if (is_in_charset) return digit_for(word);
    // A number may also count along a charset, unless it could be taken for one of its figures.
    const bool has_figures = std::ranges::any_of(
        charset_, [](const std::string& sign) { return sign >= "0" && sign <= "9"; });
    if ((has_figures && !is_usual_charset()) || word[0] < '0' || word[0] > '9')
      throw Refusal(worded("a cell holds {}, which is not in the \"charset\"", excerpt(word)),
                    "list there every letter or digit that the grid is filled with");
    return digit_for(written_[JsonValue(value).number("each cell", 1, size_) - 1]);
  }

  Answer grid_at(const char* key, const char* inner_key, IpuzStyles& styles) const {
    for (const JsonValue row : JsonValue(document_)[key].list(key, size_))
      row.list("each row", size_);
    Answer digits;
    for (const Cell cell : rectangle_of_cells({}, size_, size_)) {
      const Json& entry = document_[key][cell.row][cell.col];
      if (entry.is_object()) {
        if (const auto other = unknown_key(entry, {inner_key, "style"}))
          refuse_feature("a cell with " + excerpt(*other));
        styles.add_cell(entry, cell);
      }
      digits.push_back(static_cast<std::uint8_t>(digit_in(entry, inner_key)));
    }
    return digits;
  }

  static Cage cage_of(const Json& cage, const CellGroup& cells) {
    constexpr Target largest_exact = Target{1} << 53U;
    const std::string sign = lower_case(trimmed(cage.value("operator", "?")));
    const std::optional<Operation> named = operation_named(sign);
    if (cells.size() > 1 && !named && sign != "?") refuse_feature("the operator " + excerpt(sign));
    return {
        cells.size() == 1 ? Operation::none : named.value_or(Operation::hidden),
        JsonValue(cage.at("value")).large_number("a cage's value", -largest_exact, largest_exact),
        {cells.begin(), cells.end()}};
  }

  void add_groups(GridParts& parts, IpuzStyles& styles, int origin) const {
    for (std::size_t i = 0; i < zones_.size(); ++i) {
      const Json& zone = document_["zones"][i];
      if (const auto key = unknown_key(zone, {"rect", "line", "cells", "style"}))
        refuse_feature("a zone with " + excerpt(*key));
      styles.add_group(zone, *parts.zones.insert(counted_from_zero(zones_[i], origin)).first);
    }
    for (std::size_t i = 0; i < cages_.size(); ++i) {
      const Json& cage = document_["cages"][i];
      if (const auto key =
              unknown_key(cage, {"rect", "line", "cells", "style", "value", "operator"}))
        refuse_feature("a cage with " + excerpt(*key));
      const CellGroup cells = counted_from_zero(cages_[i], origin);
      styles.add_group(cage, cells);
      parts.cages.push_back(cage_of(cage, cells));
    }
    // These sub-kinds need not list their zones.
    for (const char* kind : {"sudoku_x", "hyper"}) {
      if (stated_.contains(kind)) parts.zones.merge(shaded_houses_of(kind, size_));
    }
  }

  // Where the document does not say, its sub-kind or its other parts do.
  bool has_boxes(const GridParts& parts) const {
    if (document_.contains("boxes")) return document_["boxes"].get<bool>();
    if (stated_.contains("killer")) return true;
    if (stated_.contains("latin") || stated_.contains("calcudoku")) return false;
    const bool is_tiled = std::ssize(zones_) >= size_;
    return !is_tiled && parts.signs.empty() &&
           (cages_.empty() || document_.value("cageborder", "") == "dashed");
  }

  void require_stated_kinds(const DigitPuzzle& puzzle) const {
    const bool is_latin = puzzle.kind == "calcudoku" || puzzle.kind == "futoshiki";
    for (const std::string_view kind : stated_) {
      if (kind.empty() || (kind == "latin" ? is_latin : kind == puzzle.kind)) continue;
      throw Refusal(worded("this ipuz calls itself a {}, but has the parts of a {}",
                           kind == "latin" ? "Latin square" : kind, puzzle.kind),
                    "its zones, cages or boxes may be missing; export it again");
    }
  }

  DigitText read(int origin) const {
    IpuzStyles styles(document_, size_);
    GridParts parts{numbers(), grid_at("puzzle", "given", styles)};
    parts.signs = styles.signs();
    add_groups(parts, styles, origin);
    parts.has_usual_boxes = has_boxes(parts);
    DigitText read;
    if (!is_switched_off(document_.value("solution", Json())))
      read.answer = grid_at("solution", "value", styles);
    read.puzzle = puzzle_of(std::move(parts));
    // Only now, so that a killer's cages have been seen to be sums.
    for (Clue& clue : read.puzzle.clues) {
      auto* cage = std::get_if<Cage>(&clue);
      if (cage != nullptr && is_shown(cage->operation) && !document_.value("showoperators", true))
        cage->operation = Operation::hidden;
    }
    require_stated_kinds(read.puzzle);
    styles.require_printable(read.puzzle);
    if (!is_usual_charset() && read.puzzle.board.alphabet.is_plain())
      give_letters(read.puzzle, charset_);
    require_usual_rules(document_.value("intro", ""), "\"intro\"", read.puzzle);
    const Json difficulty = document_.value("difficulty", Json());
    if (difficulty.is_string()) read.label = difficulty;
    if (difficulty.is_number()) read.label = fmt::format("{:f}", difficulty.get<double>());
    return read;
  }

  const Json& document_;
  std::set<std::string_view> stated_;
  int size_;
  std::vector<CellGroup> zones_;
  std::vector<CellGroup> cages_;
  // As the document has it, and in the order of our digits.
  std::vector<std::string> written_;
  std::vector<std::string> charset_;
  bool has_figures_only_ = false;
};

}  // namespace

bool is_ipuz(std::string_view text) {
  if (text.starts_with("ipuz(")) return true;
  // A record's own text, such as a title, may name that site too.
  const bool names_it = text.find("//ipuz.org/") != std::string_view::npos ||
                        text.find(R"(\/ipuz.org\/)") != std::string_view::npos;
  return names_it && text.starts_with('{') && text.find("\"puzzle\"") != std::string_view::npos;
}

DigitText parse_ipuz(std::string_view text) {
  // Version 1 wraps it as a call.
  if (text.starts_with("ipuz("))
    text = text.substr(0, text.rfind(')')).substr(std::string_view("ipuz(").size());
  const Json document = parse_strictly(text);
  try {
    return IpuzReader(document).read();
  } catch (const Json::exception& error) {
    const std::string_view words = error.what();
    throw Refusal(worded("this is not well-formed ipuz: {}", words.substr(words.find(' ') + 1)));
  }
}

}  // namespace bookgen
