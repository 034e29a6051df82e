#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "tests/support/program.hpp"

namespace bookgen {

inline std::vector<nlohmann::json> json_lines(std::string_view text) {
  std::vector<nlohmann::json> lines;
  for (const std::string& line : lines_of(text)) lines.push_back(nlohmann::json::parse(line));
  return lines;
}

inline std::vector<nlohmann::json> read_record(const std::filesystem::path& file) {
  return json_lines(read_file(file));
}

inline Words ids_in(const std::filesystem::path& record) {
  Words ids;
  for (const nlohmann::json& line : read_record(record))
    ids.push_back(line.at("id").get<std::string>());
  return ids;
}

}  // namespace bookgen
