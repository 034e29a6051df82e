// The keys that only a daily has.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/spec/imports.hpp"
#include "app/spec/picture_files.hpp"
#include "app/spec/recipe_reader.hpp"
#include "app/spec/spec_reader.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr std::size_t most_series = 12;

void read_block_size(Fields& page, Spec& spec, DailyDesign& design) {
  const Value width = page["width"];
  const Value columns = page["columns"];
  const Value column_width = page["column_width"];
  const Value gutter = page["gutter"];
  spec.page_place = (width ? width : columns ? columns : page.value()).place();
  design.width = width.length().value_or(width.usual().length().value());
  design.height = page["height"].length();
  if (page["height"]) spec.page_place = page["height"].place();
  if (!columns && !column_width && !gutter) return;
  const int count = columns.number().value_or(1);
  if (width)
    return width.error(
        "the width is given twice",
        worded("keep either width, or columns with column_width and gutter").with_fix(".", ""));
  if (!columns || !column_width || (count > 1 && !gutter)) {
    return page.value().error("a width in columns needs columns, column_width and gutter",
                              "for example {columns: 3, column_width: 9p4.5, gutter: 9pt}");
  }
  design.width = column_width.length().value_or(design.width) * count +
                 gutter.length().value_or(Length{}) * (count - 1);
}

void read_file_names(const Value& value, DailySpec& daily) {
  daily.file_names = value.key().usual;
  std::optional<std::string> pattern = value.text(120);
  if (!pattern) return;
  bool in_field = false;
  for (char& c : *pattern) {
    in_field = c == '{' || (in_field && c != '}');
    if (in_field) c = lower_case({&c, 1})[0];
  }
  const std::string ending = lower_case(pattern->substr(pattern->rfind('.') + 1));
  std::string rest = *pattern;
  const auto uses = [&](std::string_view field) {
    return pattern->find(field) != std::string::npos;
  };
  for (const std::string_view field :
       {"{name}", "{date}", "{yyyy}", "{yy}", "{mm}", "{dd}", "{weekday}"})
    rest = replace_all(rest, field, "x");
  if (rest.find_first_of("/\\\n\t") != std::string::npos || rest.starts_with('.')) {
    value.error("a file name cannot start with a dot or hold a slash",
                "choose the folder with --out");
  } else if (rest.find_first_of("{}") != std::string::npos) {
    const std::size_t start = rest.find_first_of("{}");
    value.error(worded("the pattern has the unknown field {}",
                       rest.substr(start, rest.find('}', start) + 1 - start)),
                "it can use {name}, {date}, {yyyy}, {yy}, {mm}, {dd} and {weekday}");
  } else if (std::ranges::count(format_names, ending) > 0) {
    value.error(worded("the pattern ends in .{}", ending),
                "leave it out: each format adds its own ending");
  } else if (!uses("{date}") && !(uses("{mm}") && uses("{dd}"))) {
    value.error("with this pattern, different days would get the same name",
                "include {date}, or {mm} and {dd}");
  } else {
    daily.file_names = *pattern;
  }
}

void read_dates(Fields& fields, DailySpec& daily, const Overrides& overrides) {
  const Value dates = fields["dates"];
  const std::optional<DateRange> planned = dates.parsed(parse_dates);
  daily.dates = overrides.dates.value_or(planned.value_or(DateRange{today(), today()}));
  daily.dates_were_asked = overrides.dates.has_value();
  daily.first_date = fields["first_date"].parsed(parse_date);
  daily.names_first_date = daily.first_date.has_value();
  if (!daily.first_date && planned) daily.first_date = planned->first;
  if ((daily.dates.last - daily.dates.first).count() >= most_days)
    dates.error(worded("one run builds at most {} days", most_days),
                "build a shorter range with --date");
  for (const Value& item : fields["skip_dates"].words()) {
    if (const std::optional<std::string> text = item.scalar())
      item.diagnostics().attempt(item.place(), [&] { daily.skipped.add(*text); });
  }
}

void read_sponsor(const Value& value, DailyDesign& design, PrintedText& printed) {
  if (!value.is_map()) {
    design.sponsor = printed.line(value, Face::bold);
    return;
  }
  Fields fields(value);
  design.sponsor = printed.line(fields["text"], Face::bold);
  design.sponsor_logo = printed.pictures.picture(fields["logo"]);
  fields.refuse_others();
}

std::optional<Special> read_special(const Value& value, PrintedText& printed) {
  Diagnostics& diagnostics = value.diagnostics();
  Fields fields(value.is_map() ? value : Value(nullptr, value.name(), value.place(), diagnostics));
  const Value from = value.is_map() ? fields["from"] : value;
  Special special{{},
                  printed.line(fields["title"], Face::bold),
                  printed.line(fields["author"], Face::italic),
                  value.place()};
  fields.refuse_others();
  if (!from) value.error("this special names no file", "write {from: valentine.txt, title: ...}");
  std::vector<Record> records;
  if (const auto path = from.path()) {
    diagnostics.attempt(from.place(), [&] {
      if (is_picture_file(*path))
        throw Refusal("this is a picture, and a special is a finished puzzle",
                      "make a nonogram of it in a book of its own, and name that book's "
                      ".puzzles.jsonl file here");
      records = import_puzzles(read_source(*path, largest_puzzle_file), Grading::afresh,
                               most_puzzles, diagnostics);
    });
  }
  if (records.size() > 1)
    from.error(worded("a special is one puzzle, and this file has {}", records.size()),
               "for a run of them, give the series from:");
  if (records.size() != 1) return std::nullopt;
  special.graded = std::move(records[0].graded);
  try_out_letters(special.graded.puzzle, from.place(), diagnostics, printed);
  return special;
}

// A block has no legend to explain a mark by.
void warn_of_guessing(const GradedPuzzle& graded, const Value& value) {
  if (graded.grade.needs_search())
    value.diagnostics().warning(
        value.place(),
        "a puzzle here has one solution, but no technique finds it without trial and error",
        "`bookgen solve` marks it with needs_search; it is printed as expert");
}

void read_specials(const Value& value, SectionSpec& section, PrintedText& printed) {
  constexpr std::size_t most_specials = 1000;
  const std::vector<Value> all = Fields(value).all();
  if (all.size() > most_specials)
    return value.error(worded("a series has at most {} specials", most_specials),
                       "take out those that are published");
  for (const Value& each : all) {
    value.diagnostics().attempt(each.place(), [&] {
      const Date date = parse_date(each.name());
      if (!section.weekdays[weekday_of(date)])
        throw Refusal(worded("{} is a {}, on which this series does not run", iso_date(date),
                             own_word(weekday_names[weekday_of(date)])),
                      "check the date, or the series' days");
      if (const std::optional<Special> special = read_special(each, printed)) {
        warn_of_guessing(special->graded, each);
        if (!section.specials.emplace(date, *special).second)
          each.error("this day has two specials");
      }
    });
  }
}

// What is counted needs a day to count from.
void require_first_date(const Spec& spec, const DailySpec& daily, Diagnostics& diagnostics) {
  for (const SectionSpec& series : spec.sections) {
    if (!daily.first_date && (series.first_number || !series.imported.empty()))
      diagnostics.error(
          series.first_number ? spec.place_of("first_number", series.place) : series.place,
          worded("{} needs to know the first day",
                 key_named(series.first_number ? "first_number" : "from")),
          "add first_date, as in first_date: 2027-01-04");
  }
}

void read_difficulties(Fields& fields, const Weekdays& runs, SectionSpec& section) {
  const Recipe& recipe = section.recipes[0];
  if (recipe.count != 1)
    fields["count"].error("a series has one puzzle a day", "add a section for each further puzzle");

  const Value difficulty = fields["difficulty"];
  const Generator* generator = recipe.generator.get();
  if (!difficulty.is_map()) {
    // A ramp rises over the series' days, from Monday.
    const BandRange bands = read_bands(difficulty, generator).value_or(BandRange{});
    const auto count = static_cast<int>(std::ranges::count(runs, true));
    for (int day = 0, nth = 0; day < 7; ++day) {
      if (runs[day]) section.weekdays[day] = band_in_ramp(bands, nth++, count);
    }
    return;
  }
  section.weekdays = read_weekday_bands(difficulty, generator, runs);
}

}  // namespace

void read_series_keys(Fields& fields, SectionSpec& section, PrintedText& printed) {
  const Weekdays runs = read_days(fields["days"]);
  if (!section.recipes.empty()) read_difficulties(fields, runs, section);
  for (int day = 0; day < 7 && section.recipes.empty(); ++day) {
    if (runs[day]) section.weekdays[day] = Band::medium;  // its puzzles bring their own
  }
  for (const GradedPuzzle& each : section.imported) warn_of_guessing(each, fields["from"]);
  section.first_number = fields["first_number"].number();
  read_specials(fields["specials"], section, printed);
}

void read_daily_keys(Fields& fields, Fields& page, Spec& spec, DailySpec& daily,
                     PrintedText& printed, const Overrides& overrides) {
  DailyDesign& design = daily.design;
  if (design.titles.title.empty()) design.titles.title = spec.look->phrases("daily.title");
  if (!spec.seed && !fields["seed"]) {
    fields["seed"].error(
        "a daily needs a seed, so that a day can be built again with the same puzzles",
        "add a line such as  seed: evening post");
  }
  read_block_size(page, spec, design);
  read_dates(fields, daily, overrides);
  read_file_names(fields["file_names"], daily);
  const int arrangement = fields["arrangement"].chosen<int>();
  if (arrangement > 0) design.arrangement = arrangement == 1 ? Cut::side_by_side : Cut::stacked;
  design.masthead = fields["masthead"].is_on();
  read_sponsor(fields["sponsor"], design, printed);
  design.credit =
      fields["credit"] ? printed.line(fields["credit"], Face::italic) : design.titles.author;
  design.rules = read_rules_place(fields["rules"]).value_or(RulesPlace::usual);
  // The reader of a series deals with this.
  fields["by_date"];
  design.answers = fields["answers"].chosen<DailyDesign::Answers>();

  read_sections(fields["sections"], spec, printed);
  const std::optional<int> first_number = fields["first_number"].number();
  for (SectionSpec& series : spec.sections) {
    if (!series.first_number) series.first_number = first_number;
  }
  require_first_date(spec, daily, fields.value().diagnostics());
  if (spec.sections.size() > most_series)
    fields["sections"].error(worded("a daily has at most {} series", most_series));
}

}  // namespace bookgen
