#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// As much of CSS's syntax as it takes to go through an SVG's styles.
namespace bookgen {

struct CssDeclaration {
  std::string property;  // in lower case, unless it is a variable
  std::string value;
};

struct CssRule {
  // A selector, or an @ and what follows it.
  std::string head;
  std::string body;
};

std::vector<CssRule> css_rules(std::string_view sheet);
std::vector<CssDeclaration> css_declarations(std::string_view block);

// The first of some characters that stands outside quotes and brackets, or else the text's length.
std::size_t find_at_top_level(std::string_view text, std::string_view wanted);

// A word of a value.
struct CssToken {
  enum class Sort : std::uint8_t { word, number, function };
  Sort sort = Sort::word;
  // In lower case: a word, a number's unit, or a function's name.
  std::string name;
  // As it stands in the value, with a function's arguments.
  std::string_view text;
  std::string_view arguments = {};
};
// Strings, punctuation and colours such as #fa0 are passed over.
std::vector<CssToken> css_tokens(std::string_view value);

}  // namespace bookgen
