#include "app/input/scalars.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include <fmt/format.h>

#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr std::string_view figures = "0123456789";

[[noreturn]] void refuse(std::string_view text, const Message& wanted, const Message& hint = {}) {
  throw Refusal(worded("\"{}\" is not {}", text, wanted), hint);
}

// In lower case and without spaces. A space between figures stays, so that "1 2" is never 12.
std::string squeezed(std::string_view text) {
  const std::string lower =
      replace_all(replace_all(lower_case(trimmed(text)), "\u00A0", " "), "×", "x");
  const auto is_figure = [](char c) { return figures.find(c) != std::string_view::npos; };
  std::string result;
  for (std::size_t i = 0; i < lower.size(); ++i) {
    if (lower[i] != ' ' || (is_figure(result.back()) && is_figure(lower[i + 1])))
      result += lower[i];
  }
  return result;
}

// Takes a decimal comma too, unless it could as well part thousands.
std::optional<double> read_decimal(std::string_view text) {
  std::string number(text.starts_with('+') ? text.substr(1) : text);
  if (const std::size_t comma = number.find(','); comma != std::string::npos) {
    if (number.size() - comma == 4 && !number.starts_with("0,")) {
      throw Refusal(worded("\"{}\" is ambiguous: its comma could mark thousands or decimals", text),
                    "write thousands without a mark, and decimals with a point");
    }
    number[comma] = '.';
  }
  char* end = nullptr;
  const double value = std::strtod(number.c_str(), &end);
  if (number.empty() || end != number.data() + number.size() || !std::isfinite(value) ||
      number.find_first_not_of("0123456789.-") != std::string::npos)
    return std::nullopt;
  return value;
}

std::size_t unit_start(std::string_view text) {
  return std::min(text.find_first_not_of("0123456789.,+-"), text.size());
}

}  // namespace

int parse_integer(std::string_view text) {
  const std::string number = squeezed(text);
  const std::size_t point = number.find('.');
  if (point != std::string::npos && number.size() - point == 4) {
    throw Refusal(worded("\"{}\" is ambiguous: its point could mark thousands or decimals", text),
                  "write a whole number without any mark");
  }
  const std::optional<double> value = read_decimal(number);
  constexpr double largest = 2e9;
  if (value && std::abs(*value) > largest) throw Refusal(worded("{} is far too large", text));
  if (!value || *value != static_cast<int>(*value)) refuse(text, "a whole number");
  return static_cast<int>(*value);
}

double parse_decimal(std::string_view text) {
  const std::optional<double> value = read_decimal(squeezed(text));
  if (!value) refuse(text, "a number");
  return *value;
}

bool parse_flag(std::string_view text) {
  const std::string word = squeezed(text);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  refuse(text, "true or false");
}

double parse_share(std::string_view text) {
  const std::string share = squeezed(text);
  const bool percent = share.ends_with('%');
  const std::optional<double> value =
      read_decimal(percent ? share.substr(0, share.size() - 1) : share);
  if (!value || (!percent && *value > 1)) refuse(text, "a percentage", "write it as 20%");
  return percent ? *value / 100 : *value;
}

Extent parse_extent(std::string_view text) {
  const std::string extent = squeezed(text);
  const std::vector<std::string_view> sides = split(extent, 'x');
  if (sides.size() > 2 || !read_decimal(sides.front()) || !read_decimal(sides.back()))
    refuse(text, "a size", "give one number, or columns x rows");
  return {parse_integer(sides.front()), parse_integer(sides.back())};
}

Length parse_length(std::string_view text) {
  const std::string length = squeezed(text);
  const std::string_view unit = std::string_view(length).substr(unit_start(length));
  const std::optional<double> amount =
      read_decimal(std::string_view(length).substr(0, unit_start(length)));
  const Message hint = "give a number and one of in, mm, cm or pt, or picas as in 29p7.5";
  if (amount && unit.empty() && *amount != 0)
    throw Refusal(worded("\"{}\" has no unit", text), hint);
  constexpr double inch = 72;
  constexpr auto units = std::to_array<std::pair<std::string_view, double>>({{"", 0},
                                                                             {"in", inch},
                                                                             {"inch", inch},
                                                                             {"inches", inch},
                                                                             {"\"", inch},
                                                                             {"″", inch},
                                                                             {"”", inch},
                                                                             {"mm", inch / 25.4},
                                                                             {"cm", inch / 2.54},
                                                                             {"pt", 1},
                                                                             {"points", 1},
                                                                             {"p", 12},
                                                                             {"pc", 12},
                                                                             {"picas", 12}});
  for (const auto& [name, points] : units) {
    if (amount && unit == name) return Length::from_points(*amount * points);
  }
  const std::optional<double> points =
      unit.starts_with('p') ? read_decimal(unit.substr(1)) : std::nullopt;
  if (!amount || !points || *amount < 0 || *points < 0 || *points >= 12)
    refuse(text, "a length", hint);
  return Length::from_points(*amount * 12 + *points);
}

Size parse_size(std::string_view text) {
  std::string size = squeezed(text);
  const bool landscape = size.ends_with("landscape");
  size = replace_all(replace_all(size, "landscape", ""), "portrait", "");
  constexpr auto names =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"a3", "297x420mm"},
                                                                    {"a4", "210x297mm"},
                                                                    {"a5", "148x210mm"},
                                                                    {"a6", "105x148mm"},
                                                                    {"b4", "250x353mm"},
                                                                    {"b5", "176x250mm"},
                                                                    {"letter", "8.5x11in"},
                                                                    {"usletter", "8.5x11in"},
                                                                    {"legal", "8.5x14in"},
                                                                    {"tabloid", "11x17in"}});
  for (const auto& [name, measures] : names) {
    if (size == name) size = measures;
  }
  const std::vector<std::string_view> sides = split(size, 'x');
  if (sides.size() != 2)
    refuse(text, "a page size",
           "give a3 to a6, b4, b5, letter, legal or tabloid, or width x height as in 6x9in or "
           "148x210mm");
  if (read_decimal(sides[0]) && read_decimal(sides[1]))
    throw Refusal(worded("\"{}\" has no unit", text), worded("write {}mm or {}in", size, size));
  const Length height = parse_length(sides[1]);
  // "6x9in" names its unit once.
  const std::string_view unit =
      unit_start(sides[0]) == sides[0].size() ? sides[1].substr(unit_start(sides[1])) : "";
  const Length width =
      parse_length(std::string(sides[0]).append(unit.substr(0, unit.find_first_of(figures))));
  return landscape && width < height ? Size{height, width} : Size{width, height};
}

Ink parse_ink(std::string_view text) {
  const std::string colour = squeezed(text);
  unsigned rgb = 0;
  if (colour.size() == 7 && colour[0] == '#' &&
      std::from_chars(colour.data() + 1, colour.data() + 7, rgb, 16).ptr == colour.data() + 7) {
    return Ink::of_light((rgb >> 16U) / 255.0, ((rgb >> 8U) & 255U) / 255.0, (rgb & 255U) / 255.0);
  }
  const std::string inner = colour.starts_with("cmyk(") && colour.ends_with(')')
                                ? replace_all(colour.substr(5, colour.size() - 6), "%", "")
                                : "";
  std::vector<double> plates;
  for (const std::string_view part : split(inner, ','))
    plates.push_back(read_decimal(part).value_or(-1) / 100);
  if (plates.size() != 4 || std::ranges::min(plates) < 0 || std::ranges::max(plates) > 1) {
    refuse(text, "a colour",
           "give the plates in percent, as cmyk(90, 60, 0, 10), or \"#1f4e79\" in quotes");
  }
  if (const double most = std::ranges::max(plates); most > 0 && most <= 0.01)
    throw Refusal(worded("\"{}\" is all but white: the plates are in percent", text),
                  "write cmyk(90, 60, 0, 10) for 90% cyan");
  return {plates[0], plates[1], plates[2], plates[3]};
}

std::string parse_isbn(std::string_view text) {
  std::string_view typed = trimmed(text);
  if (typed.empty()) return {};
  if (lower_case(typed).starts_with("isbn")) typed = trimmed(typed.substr(4));
  std::string code = replace_all(lower_case(typed), "–", "-");
  std::erase_if(code, [](char c) { return c == '-' || c == ' '; });
  const bool modern = code.size() == 13 && (code.starts_with("978") || code.starts_with("979"));
  if ((!modern && code.size() != 10) || code.find_first_not_of(figures) < code.size() - 1)
    refuse(text, "an ISBN", "an ISBN has thirteen digits, starting 978 or 979");
  int sum = 0;
  for (int i = 0; i + 1 < std::ssize(code); ++i)
    sum += (code[i] - '0') * (modern ? 1 + i % 2 * 2 : 10 - i);
  const int modulus = modern ? 10 : 11;
  const char check = "0123456789x"[(modulus - sum % modulus) % modulus];
  if (code.back() != check) {
    throw Refusal(worded("the ISBN's check digit is wrong: the digits before it call for {}",
                         check == 'x' ? 'X' : check),
                  "compare it with the number you were given; any one digit may be mistyped");
  }
  return std::string(typed);
}

std::string parse_issn(std::string_view text) {
  std::string code = replace_all(replace_all(lower_case(trimmed(text)), "issn", ""), "–", "-");
  if (trimmed(text).empty()) return {};
  std::erase_if(code, [](char c) { return c == '-' || c == ' ' || c == ':'; });
  if (code.size() != 8 || code.find_first_not_of(figures) < 7)
    refuse(text, "an ISSN", "an ISSN has eight digits, as in 1234-5679");
  int sum = 0;
  for (int i = 0; i < 7; ++i) sum += (code[i] - '0') * (8 - i);
  const char check = "0123456789X"[(11 - sum % 11) % 11];
  if (lower_case({&check, 1})[0] != code.back()) {
    throw Refusal(
        worded("the ISSN's check digit is wrong: the digits before it call for {}", check),
        "compare it with the number you were given; any one digit may be mistyped");
  }
  return code.substr(0, 4) + "-" + code.substr(4, 3) + check;
}

std::pair<std::string, std::string> split_range(std::string_view text) {
  for (const std::string_view mark : {"...", "..", "…", " – ", " to "}) {
    if (const std::size_t at = text.find(mark); at != std::string_view::npos) {
      return {std::string(trimmed(text.substr(0, at))),
              std::string(trimmed(text.substr(at + mark.size())))};
    }
  }
  return {std::string(trimmed(text)), std::string(trimmed(text))};
}

}  // namespace bookgen
