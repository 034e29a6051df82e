#include "app/keys/types.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/text/words.hpp"

namespace bookgen {
namespace {

std::string limit_in_words(Key::Type type, double limit) {
  using enum Key::Type;
  if (type == share) return fmt::format("{:g}%", limit * 100);
  if (type != length && type != page_size && type != large_print)
    return fmt::format("{:.10g}", limit);
  return limit <= Key::inch ? fmt::format("{:g} pt", limit)
                            : fmt::format("{:g} in", limit / Key::inch);
}

}  // namespace

TypeFacts facts_of(Key::Type type) {
  constexpr std::string_view single = "string number";
  constexpr std::string_view several = "string number array";
  switch (type) {
    using enum Key::Type;
    case flag:
      return {"flag", "boolean", "`true` or `false`"};
    case whole:
      return {"whole", "integer", "{limits}"};
    case decimal:
      return {"decimal", "number", "{limits}"};
    case share:
      return {"share", single, "{limits}"};
    case length:
      return {"length", single, "A length, {limits}"};
    case text:
      return {"text", single, "Text"};
    case label:
      return {"label", "string number boolean", "Text, or `false` for none"};
    case prose:
      return {"prose", single, "Prose"};
    case choice:
      return {"choice", "", "{options}"};
    case choices:
      return {"choices", "string array", "Any of {options}"};
    case shelf:
      return {"shelf", "string object", "{options}, or your own"};
    case colours:
      return {"colours", "string array", "`\"#1f4e79\"`, `cmyk(90, 60, 0, 10)` or a list"};
    case picture:
      return {"picture", "string", "A PNG, JPEG, WebP or SVG file"};
    case font:
      return {"font", "string", "A font"};
    case fonts:
      return {"fonts", "string array", "Up to 24 fonts"};
    case path:
      return {"path", "string", "A path"};
    case date:
      return {"date", "string", "A date"};
    case dates:
      return {"dates", "string", "A date, or `first..last` of up to 3660 days"};
    case holidays:
      return {"holidays", "string array", "Dates, ranges and weekdays"};
    case weekdays:
      return {"weekdays", "string array", "`[mon, wed]`, `mon..sat`, `weekdays` or `weekend`"};
    case level:
      return {"level", "string object",
              "{options}; a range such as `easy..hard`; in a daily or with `dates`, also a mapping "
              "by weekday"};
    case kind:
      return {"kind", "", ""};
    case grid:
      return {"grid", single, ""};
    case per_page:
      return {"per_page", "integer string", "{limits}, or columns x rows"};
    case page_size:
      return {"page_size", "string",
              "`a3` to `a6`, `b4`, `b5`, `letter`, `legal` or `tabloid`, any of them `landscape`; "
              "or as in `6x9in`, {limits}"};
    case large_print:
      return {"large_print", "boolean string", "`true`, or the size of the digits, {limits}"};
    case symbols:
      return {"symbols", "string array", "{options}, a word, or a list of pictures"};
    case word_lists:
      return {"word_lists", "string array object",
              "A list of words, a mapping of words to clues, a file, a folder, or a built-in list"};
    case outline:
      return {"outline", "string", "{options}, or a picture"};
    case pictures:
      return {"pictures", "string array", "{options}, a picture, or a list of them"};
    case picture_files:
      return {"picture_files", "string array", "A picture, a folder of them, or a list of either"};
    case puzzle_files:
      return {"puzzle_files", "string array",
              "A puzzle file; for a section, also a folder or a list"};
    case numbers:
      return {"numbers", several, "A list such as `6,7,8`, or a range such as `2..12`"};
    case range:
      return {"range", several, "A number, or a range such as `4..6`"};
    case seed:
      return {"seed", single, "A number or any text"};
    case mapping:
      return {"mapping", "", "A mapping"};
    case switched:
      return {"switched", "boolean", "`true`, `false` or a mapping"};
    case pages:
      return {"pages", "string object", "A list of {options}, files, or mappings"};
    case page:
      return {"page", "string", "{options}, or a file"};
    case sections:
      return {"sections", "", "A list of mappings"};
    case tiles:
      return {"tiles", "", "A list of tiles"};
    case tile_size:
      return {"tile_size", "string", "A width and a height, as in `90x60mm`"};
    case solutions:
      return {"solutions", "string boolean", "`previous`, or the path of a record"};
    case series:
      return {"series", "string array", "The ids, titles or kinds of some sections"};
    case by_date:
      return {"by_date", "object", "By dates or weekdays, mappings of changes"};
    case specials:
      return {"specials", "", "By date, a puzzle file or a mapping"};
    case pupils:
      return {"pupils", "integer string", "A number, a list of names or mappings, or a class list"};
    case columns:
      return {"columns", several, "A heading, a number or a list"};
    case groups:
      return {"groups", "", "A list of mappings"};
    case issues:
      return {"issues", several, "A range such as `1..10`, or a list, whose mappings hold changes"};
    case editions:
      return {"editions", "object", "By name, mappings of changes"};
    case redraw:
      return {"redraw", "string number array object", "Numbers, ids, dates, or `{date, section}`"};
    case phrases:
      return {"phrases", "object", "A mapping, such as `{calcudoku.name: Rekendoku}`"};
  }
  return {};
}

std::string values_in_words(const Key& key) {
  if (!key.values.empty()) return key.values;
  std::string words(facts_of(key.type).words);
  if (key.limits)
    words = replace_all(words, "{limits}",
                        fmt::format("{} to {}", limit_in_words(key.type, key.limits->least),
                                    limit_in_words(key.type, key.limits->most)));
  return replace_all(words, "{options}",
                     fmt::format("`{}`", fmt::join(key.option_names(), "`, `")));
}

}  // namespace bookgen
