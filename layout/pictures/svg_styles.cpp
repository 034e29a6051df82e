#include "layout/pictures/svg_styles.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "engine/text/words.hpp"
#include "layout/pictures/svg_features.hpp"
#include "layout/text/fonts.hpp"

namespace bookgen {
namespace {

// Nothing is pointed at on paper, and librsvg drops a whole list for one such selector in it.
std::string selectors_on_paper(std::string_view list) {
  std::string kept;
  while (!list.empty()) {
    const std::string_view selector = list.substr(0, find_at_top_level(list, ","));
    list.remove_prefix(std::min(list.size(), selector.size() + 1));
    const auto has = [&](const char* part) { return selector.find(part) != std::string::npos; };
    if (!has(":hover") && !has(":focus") && !has(":active"))
      kept.append(kept.empty() ? "" : ",").append(selector);
  }
  return kept;
}

}  // namespace

void SvgStyles::learn_variables(std::string_view block, bool is_of_root) {
  for (const CssDeclaration& each : css_declarations(block)) {
    if (!each.property.starts_with("--")) continue;
    const auto [known, is_new] = variables_.try_emplace(each.property, each.value);
    if (!is_of_root || (!is_new && known->second != each.value)) known->second.reset();
  }
}

std::string SvgStyles::plain_value(std::string_view value, int depth) const {
  // Variables that name each other can grow without end.
  constexpr int deepest = 5;
  constexpr int most_in_one = 6;
  std::string plain;
  const char* done = value.data();
  int replaced = 0;
  for (const CssToken& token : css_tokens(value)) {
    if (token.sort != CssToken::Sort::function ||
        (token.name != "var" && token.name != "light-dark"))
      continue;
    const std::size_t comma = find_at_top_level(token.arguments, ",");
    std::optional<std::string_view> meant = trimmed(token.arguments.substr(0, comma));
    if (token.name == "var") {
      if (const auto known = variables_.find(*meant); known != variables_.end())
        meant = known->second;
      else if (comma < token.arguments.size())
        meant = trimmed(token.arguments.substr(comma + 1));
      else
        meant.reset();
    }
    constexpr std::size_t longest = 500;
    if (!meant || depth == deepest || ++replaced > most_in_one || meant->size() > longest)
      throw Undrawable{"a var() that has no one value for the whole picture",
                       "give its colours directly, or export it as a large PNG"};
    plain.append(done, token.text.data()).append(plain_value(*meant, depth + 1));
    done = token.text.data() + token.text.size();
    if (plain.size() > value.size() + longest) throw Undrawable{"a var() that is too long"};
  }
  return plain.append(done, value.data() + value.size());
}

std::string SvgStyles::plain_block(std::string_view block, bool has_text) const {
  std::string plain;
  std::set<std::string> given;
  for (CssDeclaration& each : css_declarations(block)) {
    if (each.property.starts_with("--")) continue;
    // Figma follows each colour with a form for wide-gamut screens, which a press cannot use.
    if (each.value.starts_with("color(") && given.contains(each.property)) continue;
    const std::size_t weight = find_at_top_level(each.value, "!");
    const std::string importance = each.value.substr(weight);
    each.value = plain_value(trimmed(std::string_view(each.value).substr(0, weight)));
    require_drawable_style(each, has_text);
    given.insert(each.property);
    // Neither renderer knows this shorthand everywhere.
    if (each.property == "marker")
      plain += fmt::format("marker-start:{0}{1};marker-mid:{0}{1};marker-end:{0}{1};", each.value,
                           importance);
    else
      plain += fmt::format("{}:{}{};", each.property, each.value, importance);
  }
  return plain;
}

std::string SvgStyles::plain_sheet(std::string_view sheet, bool has_text) const {
  std::string plain;
  for (const CssRule& rule : css_rules(sheet)) {
    if (!rule.head.starts_with('@')) {
      require_drawable_selector(rule.head);
      const std::string block = plain_block(rule.body, has_text);
      for (const CssDeclaration& each : css_declarations(block)) {
        if (has_text && each.property == "font-family") require_installed_family(each.value);
      }
      if (const std::string head = selectors_on_paper(rule.head); !head.empty())
        plain += fmt::format("{}{{{}}}\n", head, block);
      continue;
    }
    const std::string head = replace_all(lower_case(rule.head), " ", "");
    const bool is_for_fonts = head.starts_with("@font-face") || head.starts_with("@importurl(");
    if (is_for_fonts && has_text)
      throw Undrawable{"a font or a style sheet of its own", outline_the_text};
    const bool is_unused = is_for_fonts && head.find("font") != std::string::npos;
    if (!is_unused && head != "@media(prefers-color-scheme:dark)" && !head.starts_with("@charset"))
      throw Undrawable{rule.head.substr(0, rule.head.find_first_of(" (")) + " in its styles"};
  }
  return plain;
}

std::string first_family(std::string_view families) {
  std::string first(trimmed(families.substr(0, find_at_top_level(families, ",!"))));
  std::erase_if(first, [](char each) { return each == '"' || each == '\''; });
  return first;
}

void require_installed_family(std::string_view families) {
  const std::string first = first_family(families);
  constexpr std::array any_font{"", "inherit", "serif", "sans-serif", "sans", "monospace"};
  if (std::ranges::count(any_font, lower_case(first)) == 0 && installed_family(first).files.empty())
    throw Undrawable{fmt::format("text in the font \"{}\", which bookgen cannot find", first),
                     "export it as a large PNG, or convert its text to paths (outlines). In a "
                     "browser, bookgen has only Fira Sans, Source Serif 4 and Nunito"};
}

}  // namespace bookgen
