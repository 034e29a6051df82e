#include "app/web/svg_for_resvg.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "app/spec/data_files.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"
#include "layout/pictures/css.hpp"
#include "layout/pictures/svg_features.hpp"
#include "layout/pictures/svg_styles.hpp"
#include "layout/text/font_config.hpp"
#include "layout/text/fonts.hpp"

namespace bookgen::web {
namespace {

// With commas, no angle's unit, and whole levels of red, green and blue.
std::string plain_colour(const CssToken& function) {
  const std::vector<std::string_view> parts = words_between(function.arguments, " ,/");
  const bool is_rgb = function.name.starts_with("rgb");
  std::string plain = fmt::format("{}{}(", is_rgb ? "rgb" : "hsl", parts.size() > 3 ? "a" : "");
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const double number = std::strtod(std::string(parts[i]).c_str(), nullptr);
    const bool is_share = parts[i].ends_with('%');
    plain += i == 0 ? "" : ",";
    plain += i == 3     ? fmt::format("{}", is_share ? number / 100 : number)
             : is_share ? std::string(parts[i])
                        : std::to_string(std::lround(number));
  }
  return plain + ")";
}

class ResvgRewriter {
 public:
  ResvgRewriter(std::string_view svg, const std::string& name) : svg_(svg), name_(name) {
    document_.load_buffer(svg.data(), svg.size(), pugi::parse_default | pugi::parse_ws_pcdata);
    for (const pugi::xpath_node& words : document_.select_nodes("//*[local-name()='text']//text()"))
      letters_ += words.node().value();
  }

  SvgForResvg rewritten() {
    rewrite(document_.document_element());
    if (!letters_.empty()) require_letters();
    std::ostringstream text;
    document_.document_element().print(text, "", pugi::format_raw);
    return {std::move(text).str(), std::move(fonts_)};
  }

 private:
  [[noreturn]] void refuse(std::string_view what) const {
    throw Refusal(worded("{} has {}, which only the installed bookgen can draw", name_, what),
                  "export it as a large PNG, or convert its lines and text to paths (outlines)");
  }

  // resvg would draw a box for a letter that they lack.
  void require_letters() {
    for (const char* usual : {"Regular", "Italic", "SemiBold", "SemiBoldItalic"})
      fonts_.insert(data_folder() / "fonts" / fmt::format("FiraSans-{}.ttf", usual));
    FontConfig config;
    const auto has_them = [&](const std::string& file) {
      return config.covers(config.enter({file, 0}), letters_);
    };
    if (std::ranges::none_of(fonts_, has_them)) refuse("letters that its fonts lack");
  }

  // fontconfig ignores capitals and spaces in a family's name, and resvg does not.
  std::string plain_family(std::string_view families) {
    std::string first = first_family(families);
    InstalledFamily family = installed_family(first);
    if (family.files.empty()) return first;
    fonts_.merge(family.files);
    return fmt::format("'{}'", family.name);
  }

  std::string plain_token(const CssToken& token) const {
    if (is_listed(token.name, "context-fill context-stroke unset initial")) refuse(token.name);
    if (token.name == "currentcolor") return "currentColor";
    if (token.name == "rebeccapurple") return "#663399";
    if (is_listed(token.name, "rgb rgba hsl hsla")) return plain_colour(token);
    std::string text(token.text);
    if (token.name == "url")
      std::erase_if(text, [](char each) { return each == '"' || each == '\'' || each == ' '; });
    return text;
  }

  std::string plain_value(std::string_view property, std::string_view value) {
    const std::vector<CssToken> tokens = css_tokens(value);
    if (!letters_.empty()) {
      if (property == "font-family") return plain_family(value);
      const bool is_word = !tokens.empty() && tokens[0].sort == CssToken::Sort::word;
      if (is_listed(property, "font-size direction") && is_word &&
          !is_listed(tokens[0].name, "inherit medium ltr"))
        refuse(fmt::format("\"{}: {}\"", property, value));
    }
    std::string plain;
    const char* done = value.data();
    for (const CssToken& token : tokens) {
      plain.append(done, token.text.data()).append(plain_token(token));
      done = token.text.data() + token.text.size();
    }
    return plain.append(done, value.data() + value.size());
  }

  std::string plain_block(std::string_view block) {
    std::string plain;
    for (const auto& [property, given] : css_declarations(block)) {
      if (property == "transform" && given != "none") refuse("a transform in its styles");
      plain += fmt::format("{}:{};", property, plain_value(property, given));
    }
    return plain;
  }

  std::string plain_sheet(std::string_view sheet) {
    std::string plain;
    for (const CssRule& rule : css_rules(sheet)) {
      const std::string block = plain_block(rule.body);
      if (block.empty()) continue;
      if (block.find('!') != std::string::npos) refuse("!important in its styles");
      const std::string rest = replace_all(rule.head, ":first-child", "");
      if (rest.find_first_of(":~^$") != std::string::npos || rest.find("*=") != std::string::npos)
        refuse(fmt::format("the selector \"{}\"", rule.head));
      plain += fmt::format("{}{{{}}}\n", rule.head, block);
    }
    return plain;
  }

  void rewrite(pugi::xml_node node) {
    const std::string_view whole = node.name();
    const std::string_view sort = whole.substr(whole.find(':') + 1);
    // Inkscape keeps every arrowhead that was ever tried.
    if (sort == "marker" &&
        svg_.find(fmt::format("#{}", node.attribute("id").value())) == std::string::npos)
      return;
    if (sort == "style") node.text() = plain_sheet(node.text().get()).c_str();
    if (node.attribute("fr").as_double() != 0) refuse("a gradient with an inner radius");
    if (std::string_view(node.attribute("orient").value()) == "auto-start-reverse")
      refuse("arrowheads");
    for (pugi::xml_attribute each : node.attributes()) {
      const std::string_view attribute = each.name();
      if (attribute == "style") each = plain_block(each.value()).c_str();
      if (is_svg_property(attribute)) each = plain_value(attribute, each.value()).c_str();
    }
    for (const pugi::xml_node child : node.children()) rewrite(child);
  }

  std::string_view svg_;
  const std::string& name_;
  pugi::xml_document document_;
  std::string letters_;
  std::set<std::string> fonts_;
};

}  // namespace

SvgForResvg svg_for_resvg(std::string_view svg, const std::string& name) {
  return ResvgRewriter(svg, name).rewritten();
}

}  // namespace bookgen::web
