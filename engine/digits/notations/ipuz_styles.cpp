#include "engine/digits/notations/ipuz_styles.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/notations/allow_list.hpp"
#include "engine/puzzle/figure.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

using Json = nlohmann::json;

[[noreturn]] void refuse_style(const Json& style, const std::string& key, std::string_view place) {
  const std::map<std::string_view, std::string_view> words{
      {"shapebg", "shapes"},        {"image", "pictures"},         {"imagebg", "pictures"},
      {"label", "labels"},          {"mark", "corner marks"},      {"divided", "divided cells"},
      {"equal", "= between cells"}, {"dotted", "dotted borders"},  {"dashed", "dashed borders"},
      {"border", "heavy borders"},  {"colortext", "coloured type"}};
  const std::string marks = key == "shapebg" && style[key] == "circle" ? "circles"
                            : words.contains(key)                      ? std::string(words.at(key))
                                                  : "the style " + excerpt(key);
  refuse_feature(fmt::format("{}, as {}", marks, place));
}

bool is_tinted(const Json& style) {
  const Json colour = style.value("color", Json());
  const bool is_white =
      colour.is_string() && lower_case(colour.get<std::string>()).ends_with("ffffff");
  return !is_switched_off(style.value("highlight", Json())) ||
         (!is_switched_off(colour) && !is_white);
}

std::vector<Cell> neighbours_at(const Json& style, const char* key, Cell cell) {
  constexpr std::string_view sides = "RBLT";  // as four_sides
  std::vector<Cell> neighbours;
  for (const char side : style.value(key, "")) {
    if (sides.find(side) == std::string_view::npos)
      throw Refusal("this is not well-formed ipuz: a side is T, R, B or L");
    neighbours.push_back(cell + four_sides[sides.find(side)]);
  }
  return neighbours;
}

}  // namespace

IpuzStyles::IpuzStyles(const Json& document, int size)
    : document_(document), board_(Board::latin_square(size)) {}

const Json& IpuzStyles::style_of(const Json& owner) const {
  static const Json none = Json::object();
  if (!owner.contains("style") || is_switched_off(owner["style"])) return none;
  const Json& style = owner["style"];
  return style.is_string() ? document_.at("styles").at(style.get<std::string>()) : style;
}

void IpuzStyles::add_cell(const Json& entry, Cell cell) {
  const Json& style = style_of(entry);
  if (const auto key =
          unknown_key(style, {"lessthan", "greaterthan", "barred", "highlight", "color", "named"}))
    refuse_style(style, *key, "at " + cell_label(board_, cell));
  if (is_tinted(style)) tinted_cells_.insert(cell);
  for (const Cell other : neighbours_at(style, "barred", cell)) bars_.emplace_back(cell, other);
  // A sign may be given from both its sides.
  const auto add_sign = [&](const Less& sign) {
    if (std::ranges::count(signs_, sign) == 0) signs_.push_back(sign);
  };
  for (const Cell other : neighbours_at(style, "lessthan", cell)) add_sign({{cell, other}});
  for (const Cell other : neighbours_at(style, "greaterthan", cell)) add_sign({{other, cell}});
}

// We outline a zone or a cage in our own way, so its borders say nothing new.
void IpuzStyles::add_group(const Json& group, const CellGroup& cells) {
  const Json& style = style_of(group);
  if (const auto key = unknown_key(
          style, {"border", "colorborder", "dashed", "dotted", "highlight", "color", "named"}))
    refuse_style(style, *key, "in a zone or a cage");
  if (is_tinted(style)) tinted_groups_.insert(cells.begin(), cells.end());
}

void IpuzStyles::require_printable(const DigitPuzzle& puzzle) const {
  CellGroup tinted = tinted_cells_;
  // Where every region or cage has a colour, the colours only tell them apart.
  if (std::ssize(tinted_groups_) < board_.cell_count())
    tinted.insert(tinted_groups_.begin(), tinted_groups_.end());
  require_usual_tints(tinted, puzzle);
  const Figure figure = figure_of(puzzle);
  for (const auto& [cell, other] : bars_) {
    if (board_.holds(other) &&
        figure.outline_at[board_.index(cell)] == figure.outline_at[board_.index(other)])
      refuse_feature("bars between cells, as at " + cell_label(board_, cell));
  }
}

}  // namespace bookgen
