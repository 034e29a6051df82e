#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "engine/puzzle/cell.hpp"

namespace bookgen {

// Refuses a repeated key and endless nesting too.
nlohmann::json parse_strictly(std::string_view line);

// A part of a puzzle's JSON. Each reader refuses what it cannot take, and calls the value `what`.
class JsonValue {
 public:
  explicit JsonValue(const nlohmann::json& json) : json_(&json) {}

  bool is_null() const;
  bool has(const char* key) const;
  JsonValue operator[](const char* key) const;
  std::vector<std::string> keys(std::string_view what) const;
  // Whether it is a list or a mapping with a number other than 0 somewhere in it.
  bool holds_a_number() const;
  std::vector<JsonValue> list(std::string_view what, std::optional<int> length = {}) const;
  std::int64_t large_number(std::string_view what, std::int64_t least, std::int64_t most) const;
  int number(std::string_view what, int least, int most) const {
    return static_cast<int>(large_number(what, least, most));
  }
  bool flag(std::string_view what) const;
  std::string text(std::string_view what) const;
  Cell cell(Extent within) const;
  // Those under the key, in reading order.
  std::vector<Cell> cells(Extent within, const char* key = "cells") const;

 private:
  const nlohmann::json* json_;
};

}  // namespace bookgen
