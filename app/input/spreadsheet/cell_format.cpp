#include "app/input/spreadsheet/cell_format.hpp"

#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// Semicolons part a code into sections: for positive numbers, negative ones, zero and text.
struct FormatSection {
  std::string before;
  std::string pattern;
  std::string after;
};

std::vector<FormatSection> sections_of(std::string_view code) {
  std::vector<FormatSection> sections(1);
  for (std::size_t at = 0; at < code.size(); ++at) {
    FormatSection& section = sections.back();
    std::string& words = section.pattern.empty() ? section.before : section.after;
    const char c = code[at];
    if (c == ';') {
      sections.emplace_back();
    } else if (c == '"') {
      for (++at; at < code.size() && code[at] != '"'; ++at) words += code[at];
    } else if (c == '\\') {
      words += code.substr(++at, 1);
    } else if (c == '_' || c == '*') {
      ++at;  // padding, as wide as the next character or filled with it
    } else if (c == ' ') {
      words += c;
    } else {
      // Words within a pattern make it one that we do not know.
      section.pattern += section.after.empty() ? c : '?';
    }
  }
  return sections;
}

}  // namespace

std::optional<std::string> number_in_format(double number, std::string_view code) {
  const std::vector<FormatSection> sections = sections_of(code);
  const auto& [before, pattern, after] = sections[0];
  // Excel turns to an exponent at twelve figures.
  if (!(std::abs(number) < 1e11) || (number <= 0 && sections.size() > 1)) return std::nullopt;
  if (lower_case(pattern) == "general" || pattern == "@")
    return fmt::format("{}{:.11g}{}", before, number, after);
  const std::vector<std::string_view> zeros = split(pattern, '.');
  if (number < 0 || zeros[0].empty() || zeros.size() > 2 ||
      pattern.find_first_not_of("0.") != std::string::npos)
    return std::nullopt;
  const std::size_t decimals = zeros.size() == 2 ? zeros[1].size() : 0;
  // A spreadsheet rounds halves up, and fmt to the even figure.
  const double scale = std::pow(10, decimals);
  return fmt::format("{}{:0{}.{}f}{}", before, std::round(number * scale) / scale, pattern.size(),
                     decimals, after);
}

std::optional<std::string> text_in_format(const std::string& text, std::string_view code) {
  const std::vector<FormatSection> sections = sections_of(code);
  const auto& [before, pattern, after] = sections.back();
  if (sections.size() < 4 && pattern.find('@') == std::string::npos) return text;
  if (pattern.empty()) return before;
  // Brackets before it give a colour or a language.
  if (pattern != "@" && !pattern.ends_with("]@")) return std::nullopt;
  return before + text + after;
}

}  // namespace bookgen
