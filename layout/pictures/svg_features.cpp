#include "layout/pictures/svg_features.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// The filters that are missing from here come out differently at each resolution.
constexpr std::string_view drawn_elements =
    "svg g a switch defs symbol use style path rect circle ellipse line polyline polygon image "
    "text tspan linearGradient radialGradient stop pattern clipPath mask marker filter feBlend "
    "feColorMatrix feComponentTransfer feFuncR feFuncG feFuncB feFuncA feComposite "
    "feDisplacementMap feDropShadow feFlood feGaussianBlur feImage feMerge feMergeNode feOffset "
    "feTile feTurbulence";
// No program runs the scripts of an SVG that it shows as a picture.
constexpr std::string_view unseen_elements =
    "script title desc metadata view cursor font font-face color-profile";

constexpr std::string_view length_attributes =
    "x y width height cx cy r rx ry x1 y1 x2 y2 fx fy fr dx dy refX refY markerWidth markerHeight "
    "offset";
constexpr std::string_view other_attributes =
    "id class style type viewBox preserveAspectRatio d points gradientUnits gradientTransform "
    "spreadMethod patternUnits patternContentUnits patternTransform clipPathUnits maskUnits "
    "maskContentUnits markerUnits orient filterUnits primitiveUnits in in2 result mode values "
    "operator k1 k2 k3 k4 stdDeviation tableValues slope intercept amplitude exponent scale "
    "xChannelSelector yChannelSelector baseFrequency numOctaves seed stitchTiles href "
    "requiredFeatures "
    // These change nothing on paper.
    "version baseProfile xmlns role tabindex focusable lang label name title alt target rel t p-id "
    "zoomAndPan contentScriptType contentStyleType externalResourcesRequired filterRes "
    "lengthAdjust";

constexpr std::string_view drawn_properties =
    "fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap "
    "stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset paint-order opacity "
    "color display visibility overflow transform clip-path clip-rule mask mask-type filter marker "
    "marker-start marker-mid marker-end stop-color stop-opacity flood-color flood-opacity "
    "mix-blend-mode isolation color-interpolation-filters shape-rendering font-size";
constexpr std::string_view unseen_properties =
    "enable-background cursor pointer-events user-select color-rendering text-rendering "
    "solid-color solid-opacity lighting-color color-scheme transition width height max-width "
    "max-height min-width min-height margin padding position top left vertical-align flex "
    "box-sizing transform-box";
// The last four are Inkscape's, which also writes where each line has come to stand.
constexpr std::string_view drawn_text_properties =
    "font-family font-weight font-style font-stretch letter-spacing text-anchor text-decoration "
    "baseline-shift direction unicode-bidi text-decoration-color text-align line-height "
    "white-space shape-inside inline-size";

bool is_about_text(std::string_view property) {
  return std::ranges::any_of(
             std::array{"font", "text-", "word-", "line-", "glyph-", "shape-p", "shape-m"},
             [&](const char* start) { return property.starts_with(start); }) ||
         is_listed(property, drawn_text_properties) ||
         is_listed(property,
                   "dominant-baseline alignment-baseline writing-mode block-progression kerning");
}

// Any property may be set to what it would be anyway.
bool changes_nothing(const CssDeclaration& style) {
  static const std::map<std::string_view, std::string_view> usual{
      {"writing-mode", "lr lr-tb horizontal-tb"},
      {"block-progression", "tb"},
      {"text-orientation", "mixed"},
      {"text-decoration-style", "solid"},
      {"dominant-baseline", "alphabetic"},
      {"alignment-baseline", "baseline alphabetic"},
      {"color-interpolation", "srgb"},
      {"image-rendering", "optimizequality optimizespeed smooth"},
      {"background", "white #fff #ffffff rgb(255,255,255) transparent"},
      {"background-color", "white #fff #ffffff rgb(255,255,255) transparent"}};
  const std::string value = replace_all(lower_case(style.value), " ", "");
  const auto own = usual.find(style.property);
  return is_listed(value, "normal none auto inherit initial unset 0 00 0px 0px0px") ||
         (own != usual.end() && is_listed(value, own->second));
}

void require_drawable_value(std::string_view value, int depth = 0) {
  constexpr std::string_view functions =
      "rgb rgba hsl hsla matrix translate translatex translatey scale scalex scaley rotate skew "
      "skewx skewy blur drop-shadow";
  constexpr std::string_view units = "px pt pc mm cm in em ex deg rad grad turn";
  for (const CssToken& token : css_tokens(value)) {
    if (token.sort == CssToken::Sort::number && !token.name.empty() &&
        !is_listed(token.name, units))
      throw Undrawable{fmt::format("the unit \"{}\"", token.name)};
    if (token.sort != CssToken::Sort::function) continue;
    if (token.name == "url") {
      const std::size_t start = token.arguments.find_first_not_of(" \"'");
      if (start == std::string_view::npos || token.arguments[start] != '#')
        throw Undrawable{"a link to another file", "embed it in the SVG"};
    } else if (is_listed(token.name, functions) && depth < 3) {
      require_drawable_value(token.arguments, depth + 1);
    } else {
      throw Undrawable{token.name + "()"};
    }
  }
}

}  // namespace

SvgElement sort_of_svg_element(std::string_view name) {
  return is_listed(name, drawn_elements)    ? SvgElement::drawn
         : is_listed(name, unseen_elements) ? SvgElement::never_shown
                                            : SvgElement::unknown;
}

bool is_svg_property(std::string_view name) {
  return is_listed(name, drawn_properties) || is_about_text(name);
}

void require_drawable_attribute(std::string_view element, std::string_view name,
                                std::string_view value, bool has_text) {
  const bool is_on_text = element == "text" || element == "tspan";
  if (is_listed(name, length_attributes)) {
    require_drawable_value(value);
    const std::vector<CssToken> tokens = css_tokens(value);
    if (is_on_text && has_text && tokens.size() > 1)
      throw Undrawable{"text whose letters are placed one by one", outline_the_text};
    const bool is_automatic = !tokens.empty() && tokens[0].sort == CssToken::Sort::word;
    if ((is_automatic && element != "svg") ||
        (element == "symbol" && !is_listed(value, "0 0px 100%")))
      throw Undrawable{fmt::format("{} on a <{}>", name, element)};
    return;
  }
  if (is_listed(name, other_attributes) || name.starts_with("data-") || name.starts_with("aria-") ||
      name.starts_with("on") || (name == "media" && is_listed(value, "all screen")))
    return;
  if (is_on_text && (name == "textLength" || name == "rotate") && has_text && value != "0")
    throw Undrawable{fmt::format("text with {}", name), outline_the_text};
  require_drawable_style({std::string(name), std::string(value)}, has_text);
}

void require_drawable_style(const CssDeclaration& style, bool has_text) {
  const std::string& property = style.property;
  if (is_listed(property, drawn_properties)) return require_drawable_value(style.value);
  if (property.starts_with("-inkscape-") || property.starts_with("--") ||
      is_listed(property, unseen_properties) || changes_nothing(style))
    return;
  const bool is_for_text = is_about_text(property);
  if (is_for_text && (!has_text || is_listed(property, drawn_text_properties))) return;
  const std::string what = fmt::format("\"{}: {}\"", property, style.value);
  throw is_for_text ? Undrawable{what, outline_the_text} : Undrawable{what};
}

void require_drawable_selector(std::string_view selector) {
  constexpr std::string_view understood =
      "root not first-child last-child only-child nth-child nth-last-child first-of-type "
      "last-of-type nth-of-type hover focus active";
  const std::vector<std::string_view> parts = split(selector, ':');
  for (std::size_t i = 1; i < parts.size(); ++i) {
    const std::string_view name = parts[i].substr(0, parts[i].find_first_of(" ,.(>#["));
    if (!is_listed(name, understood)) throw Undrawable{fmt::format("the selector \":{}\"", name)};
  }
}

}  // namespace bookgen
