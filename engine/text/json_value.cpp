#include "engine/text/json_value.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

using Json = nlohmann::json;

// Refuses what the parser would take in silence or at any cost: a repeated key, endless nesting. A
// pass of its own, since the parser's callbacks take quadratic time in a long list of objects.
class Strictness {
 public:
  bool start_object(std::size_t /*size*/) {
    constexpr std::size_t deepest = 32;
    if (keys_.size() == deepest)
      throw Refusal(worded("the JSON is nested more than {} deep", deepest));
    keys_.emplace_back();
    return true;
  }
  bool key(const std::string& name) {
    keys_.back().push_back(name);
    return true;
  }
  bool end_object() {
    std::ranges::sort(keys_.back());
    const auto twice = std::ranges::adjacent_find(keys_.back());
    if (twice != keys_.back().end())
      throw Refusal(worded("the key \"{}\" appears twice", *twice), "keep one of them");
    keys_.pop_back();
    return true;
  }
  bool start_array(std::size_t size) { return start_object(size); }
  bool end_array() { return end_object(); }

  static bool null() { return true; }
  static bool boolean(bool /*value*/) { return true; }
  static bool number_integer(Json::number_integer_t /*value*/) { return true; }
  static bool number_unsigned(Json::number_unsigned_t /*value*/) { return true; }
  static bool number_float(double /*value*/, const std::string& /*text*/) { return true; }
  static bool string(const std::string& /*value*/) { return true; }
  static bool binary(const Json::binary_t& /*value*/) { return true; }
  // The second pass reports it.
  static bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                          const Json::exception& /*error*/) {
    return false;
  }

 private:
  std::vector<std::vector<std::string>> keys_;  // for each open object or list
};

}  // namespace

Json parse_strictly(std::string_view line) {
  try {
    Strictness strictness;
    Json::sax_parse(line, &strictness);
    return Json::parse(line);
  } catch (const Json::parse_error& error) {
    throw Refusal(error.byte > line.size()
                      ? "the JSON breaks off before its end"
                      : worded("this is not valid JSON, at character {}", error.byte),
                  "JSON Lines holds one whole puzzle on each line, and a file of ipuz or f-puzzles "
                  "one in all");
  } catch (const Json::out_of_range&) {
    throw Refusal("a number in the JSON is too large");
  }
}

bool JsonValue::is_null() const {
  return json_->is_null();
}

bool JsonValue::has(const char* key) const {
  return json_->is_object() && json_->contains(key);
}

JsonValue JsonValue::operator[](const char* key) const {
  if (!has(key)) throw Refusal(worded("\"{}\" is missing", key));
  return JsonValue((*json_)[key]);
}

std::vector<std::string> JsonValue::keys(std::string_view what) const {
  if (!json_->is_object()) throw Refusal(worded("{} must be an object", what));
  std::vector<std::string> all;
  for (const auto& member : json_->items()) all.push_back(member.key());
  return all;
}

std::vector<JsonValue> JsonValue::list(std::string_view what, std::optional<int> length) const {
  if (!json_->is_array() || (length && std::ssize(*json_) != *length)) {
    throw Refusal(length ? worded("{} must be a list of {}", what, *length)
                         : worded("{} must be a list", what));
  }
  std::vector<JsonValue> items;
  items.reserve(json_->size());
  for (const Json& item : *json_) items.emplace_back(item);
  return items;
}

// Spreadsheets and scripts also write 6 as 6.0 and as "6".
std::int64_t JsonValue::large_number(std::string_view what, std::int64_t least,
                                     std::int64_t most) const {
  const Json unquoted = json_->is_string() && json_->get_ref<const std::string&>().size() < 24
                            ? Json::parse(json_->get<std::string>(), nullptr, false)
                            : Json();
  const Json& number = json_->is_string() ? unquoted : *json_;
  const double amount = number.is_number() ? number.get<double>() : NAN;
  if (amount != std::floor(amount) || amount < static_cast<double>(least) ||
      amount > static_cast<double>(most)) {
    throw Refusal(worded("{} must be a whole number from {} to {}", what, least, most));
  }
  return static_cast<std::int64_t>(amount);
}

bool JsonValue::flag(std::string_view what) const {
  if (!json_->is_boolean()) throw Refusal(worded("{} must be true or false", what));
  return json_->get<bool>();
}

std::string JsonValue::text(std::string_view what) const {
  if (!json_->is_string()) throw Refusal(worded("{} must be text in quotes", what));
  return json_->get<std::string>();
}

Cell JsonValue::cell(Extent within) const {
  const std::vector<JsonValue> pair = list("a cell, [row, column],", 2);
  return {pair[0].number("a cell's row", 0, within.rows - 1),
          pair[1].number("a cell's column", 0, within.cols - 1)};
}

std::vector<Cell> JsonValue::cells(Extent within, const char* key) const {
  std::vector<Cell> cells;
  for (const JsonValue each : (*this)[key].list(key)) cells.push_back(each.cell(within));
  std::ranges::sort(cells);
  return cells;
}

bool JsonValue::holds_a_number() const {
  return json_->is_structured() && std::ranges::any_of(json_->flatten(), [](const Json& leaf) {
           return leaf.is_number() && leaf != 0;
         });
}

}  // namespace bookgen
