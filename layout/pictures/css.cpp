#include "layout/pictures/css.hpp"

#include <algorithm>

#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr std::string_view name_letters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-0123456789";
constexpr std::string_view plain_letters = name_letters.substr(0, 52);

// Just past the string that starts here.
std::size_t end_of_string(std::string_view text, std::size_t start) {
  for (std::size_t at = start + 1; at < text.size(); ++at) {
    if (text[at] == text[start]) return at + 1;
    if (text[at] == '\\') ++at;
  }
  return text.size();
}

std::size_t end_of_run(std::string_view text, std::size_t start, std::string_view letters) {
  return std::min(text.find_first_not_of(letters, start), text.size());
}

std::string without_comments(std::string_view text) {
  std::string kept;
  for (std::size_t at = 0; at < text.size();) {
    if (text.substr(at).starts_with("/*")) {
      at = std::min(text.find("*/", at + 2), text.size()) + 2;
      continue;
    }
    const std::size_t end = text[at] == '"' || text[at] == '\'' ? end_of_string(text, at) : at + 1;
    kept += text.substr(at, end - at);
    at = end;
  }
  return kept;
}

std::string_view after(std::string_view text, std::size_t at) {
  return text.substr(std::min(at + 1, text.size()));
}

}  // namespace

std::size_t find_at_top_level(std::string_view text, std::string_view wanted) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char each = text[at];
    if (depth == 0 && wanted.find(each) != std::string_view::npos) return at;
    if (each == '"' || each == '\'') at = end_of_string(text, at) - 1;
    if (each == '(' || each == '{' || each == '[') ++depth;
    if (depth > 0 && (each == ')' || each == '}' || each == ']')) --depth;
  }
  return text.size();
}

std::vector<CssRule> css_rules(std::string_view sheet) {
  const std::string text = without_comments(sheet);
  std::vector<CssRule> rules;
  for (std::string_view rest = text; !trimmed(rest).empty();) {
    const std::size_t head = find_at_top_level(rest, "{;");
    CssRule& rule = rules.emplace_back(CssRule{std::string(trimmed(rest.substr(0, head))), {}});
    const bool has_body = rest.substr(head).starts_with('{');
    rest = after(rest, head);
    if (!has_body) continue;
    rule.body = rest.substr(0, find_at_top_level(rest, "}"));
    rest = after(rest, rule.body.size());
  }
  return rules;
}

std::vector<CssDeclaration> css_declarations(std::string_view block) {
  const std::string text = without_comments(block);
  std::vector<CssDeclaration> declarations;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view each = rest.substr(0, find_at_top_level(rest, ";"));
    rest = after(rest, each.size());
    const std::size_t colon = each.find(':');
    if (colon == std::string_view::npos) continue;
    const std::string_view property = trimmed(each.substr(0, colon));
    declarations.push_back(
        {property.starts_with("--") ? std::string(property) : lower_case(property),
         std::string(trimmed(each.substr(colon + 1)))});
  }
  return declarations;
}

std::vector<CssToken> css_tokens(std::string_view value) {
  constexpr std::string_view figures = "0123456789.";
  const auto is_at = [&](std::size_t at, std::string_view letters) {
    return at < value.size() && letters.find(value[at]) != std::string_view::npos;
  };
  std::vector<CssToken> tokens;
  for (std::size_t at = 0, end = 0; at < value.size(); at = end) {
    end = at + 1;
    if (is_at(at, "\"'")) {
      end = end_of_string(value, at);
    } else if (is_at(at, "#")) {
      end = end_of_run(value, at + 1, name_letters);
    } else if (is_at(at, figures)) {
      std::size_t unit = end_of_run(value, at, figures);
      if (is_at(unit, "eE") && is_at(unit + 1, "+-0123456789"))
        unit = end_of_run(value, unit + 2, figures);
      end = end_of_run(value, unit, plain_letters);
      tokens.push_back({CssToken::Sort::number, lower_case(value.substr(unit, end - unit)),
                        value.substr(at, end - at)});
    } else if (is_at(at, plain_letters)) {
      end = end_of_run(value, at, name_letters);
      CssToken& token = tokens.emplace_back();
      token.name = lower_case(value.substr(at, end - at));
      if (is_at(end, "(")) {
        token.sort = CssToken::Sort::function;
        token.arguments = value.substr(end + 1, find_at_top_level(value.substr(end + 1), ")"));
        end = std::min(end + token.arguments.size() + 2, value.size());
      }
      token.text = value.substr(at, end - at);
    }
  }
  return tokens;
}

}  // namespace bookgen
