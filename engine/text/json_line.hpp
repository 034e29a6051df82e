#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <span>

#include "engine/puzzle/cell.hpp"
#include "engine/text/json_string.hpp"

namespace bookgen {

// Written straight into a string: building a JSON tree would take longer than making the puzzle.
class JsonLine {
 public:
  JsonLine() {
    text_.reserve(2048);
    text_ += '{';
  }

  JsonLine& key(std::string_view name) {
    separate();
    text_ += '"';
    text_ += name;
    text_ += "\":";
    return *this;
  }
  JsonLine& raw(std::string_view json) {
    separate();
    text_ += json;
    return *this;
  }
  JsonLine& number(std::int64_t value) {
    if (value >= 0 && value <= 9) {
      separate();
      return close(static_cast<char>('0' + value));
    }
    std::array<char, 24> digits{};
    return raw(
        {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr});
  }
  JsonLine& string(std::string_view value) {
    const auto is_plain = [](char each) {
      return each >= ' ' && each <= '~' && each != '"' && each != '\\';
    };
    if (!std::ranges::all_of(value, is_plain)) return raw(json_string(value));
    raw("\"").text_ += value;
    return close('"');
  }
  JsonLine& close(char bracket) {
    text_ += bracket;
    return *this;
  }
  JsonLine& cells(std::span<const Cell> cells, std::string_view name = "cells") {
    return key(name).cell_list(cells);
  }

  JsonLine& cell(Cell place) {
    if (std::max(place.row, place.col) > 9)
      return raw("[").number(place.row).number(place.col).close(']');
    const std::array pair{'[', static_cast<char>('0' + place.row), ',',
                          static_cast<char>('0' + place.col), ']'};
    return raw({pair.data(), pair.size()});
  }
  JsonLine& cell_list(std::span<const Cell> cells) {
    raw("[");
    for (const Cell each : cells) cell(each);
    return close(']');
  }
  std::string finish() { return std::move(text_ += "}\n"); }

 private:
  void separate() {
    if (text_.back() != '{' && text_.back() != '[' && text_.back() != ':') text_ += ',';
  }
  std::string text_;
};

}  // namespace bookgen
