#include "app/spec/spec_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/spec/built_in_words.hpp"
#include "app/spec/data_files.hpp"
#include "app/spec/variants.hpp"
#include "engine/puzzle/overloaded.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// Returns the spec laid over the template's defaults.
NodePtr apply_template(const NodePtr& root, Spec& spec, Diagnostics& diagnostics) {
  Fields own({root, "a spec", {}, diagnostics});
  if (!own.value().is_map()) throw Reported();
  const int errors = diagnostics.errors();
  Fields fields(resolve(own["template"], template_shelf, "book"));
  // Without its template, there is no telling which of a spec's keys are right.
  if (diagnostics.errors() > errors) throw Reported();
  fields["base"];
  const Value flow = fields["flow"];
  if (!flow)
    flow.error("the template has no flow",
               "add \"base: book\", or start from `bookgen export template book`");
  const Flow chosen = flow.choice<Flow>(flow_names).value_or(Flow::book);
  if (chosen == Flow::daily) spec.publication = DailySpec();
  if (chosen == Flow::worksheet) spec.publication = WorksheetSpec();
  std::vector<Part> parts;
  for (const Value& item : fields["parts"].words()) {
    const std::optional<Part> part = item.choice<Part>(part_names);
    if (part && std::ranges::count(parts, *part) > 0) item.error("this part is listed twice");
    if (part) parts.push_back(*part);
  }
  if (auto* book = std::get_if<BookSpec>(&spec.publication)) {
    if (std::ranges::count(parts, Part::puzzles) == 0)
      fields["parts"].error("the template's parts do not include puzzles");
    book->design.parts = std::move(parts);
  }
  const Value defaults = fields["defaults"];
  fields.refuse_others();
  return overlaid(Fields(defaults).value().node(), root);
}

// The template's defaults may hold {issue} too, so this follows apply_template().
NodePtr fill_issue(const NodePtr& keys, const Overrides& overrides, Diagnostics& diagnostics) {
  const Node::Entry* own = keys->find("issue");
  const std::string issue =
      overrides.issue.value_or(own != nullptr ? std::string(trimmed(own->value->text)) : "");
  report_unfilled_issue(*keys, !issue.empty(), diagnostics);
  return issue.empty() ? keys : with_issue(keys, issue);
}

std::optional<FigureFiles> read_figures(const Value& value, Flow flow) {
  if (!value.is_map()) return value.is_on() ? std::optional(FigureFiles{}) : std::nullopt;
  Fields fields(value, keys_under("figures", flow));
  const FigureFiles figures{fields["background"].chosen<int>() == 1, fields["width"].length()};
  fields.refuse_others();
  return figures;
}

void read_outputs(Fields& fields, Spec& spec, const Overrides& overrides) {
  const Value formats = fields["formats"];
  for (const Value& item : formats.or_usual().words()) {
    if (const auto format = item.choice<Format>()) spec.formats.insert(*format);
  }
  if (formats.is_list() && formats.items().empty())
    formats.error("formats is empty", "name at least one, as in [pdf]");
  spec.own_formats = spec.formats;
  spec.formats = overrides.formats.value_or(spec.formats);
  spec.figures = read_figures(fields["figures"], spec.flow());
  spec.dpi = fields["dpi"].whole();
}

// Any other word is the name of a folder.
std::optional<bool> as_switch(const Value& value) {
  if (!value || value.node()->type != Node::Type::scalar) return std::nullopt;
  const std::string word = lower_case(trimmed(value.node()->text));
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  return std::nullopt;
}

void read_archive(const Value& value, Spec& spec) {
  if (as_switch(value) == false) return;
  Fields fields(value.is_map() ? value : Value(nullptr, "archive", {}, value.diagnostics()),
                keys_under("archive", spec.flow()));
  const Value folder = value.is_map() ? fields["folder"] : value;
  ArchiveSpec archive{{}, fields["look_back"].number(), value.place()};
  fields.refuse_others();
  archive.is_usual = !folder || as_switch(folder).has_value();
  archive.folder = archive.is_usual ? spec.file().parent_path() / (spec.file_stem() + ".archive")
                                    : folder.path().value_or("");
  if (archive.is_usual && !value) archive.place = {};
  // A spec that comes through a pipe has no place for an archive to stand beside.
  const bool is_piped = spec.file().string().starts_with("/dev/fd/") ||
                        spec.file().string().starts_with("/proc/") || spec.file() == "/dev/stdin";
  if (!archive.folder.empty() && !(archive.is_usual && is_piped)) spec.archive = archive;
}

void read_play(Fields& fields, Spec& spec) {
  Fields play(fields["play"], keys_under("play", spec.flow()));
  spec.play.answers =
      play["answers"].flag().value_or(spec.prints_answers() || play["hints"].flag() == true);
  spec.play.hints = play["hints"].flag().value_or(spec.play.answers);
  if (spec.play.hints && !spec.play.answers)
    play["hints"].error(
        "hints would give the answers away",
        worded("turn both off, or keep the answers").with_fix("play.hints", "false"));
  spec.play.shows_bands = spec.flow() != Flow::worksheet;
  if (spec.flow() == Flow::worksheet) spec.play.names = play["names"].is_on();
  refuse_other_templates_keys(play, "play");
  play.refuse_others();

  const Value url = fields["play_url"];
  const std::optional<std::string> address = url.text(200);
  if (!address) return;
  if (!(address->starts_with("https://") || address->starts_with("http://")) ||
      address->find_first_of("# \n\t") != std::string::npos) {
    url.error(
        "play_url must be a web address, without spaces or a # part",
        "give the page, as https://example.org/puzzles.html, or its folder with a / at the end");
  }
  spec.play_url = address->ends_with('/') ? *address + "{file}" : *address;
  spec.titles().play_url = spec.play_address(spec.name);
}

RedrawSpec read_redrawn_day(const Value& item, const Spec& spec) {
  if (!item.is_map()) return {.puzzle = "", .date = item.parsed(parse_date)};
  Fields fields(item);
  if (!fields["date"]) item.error("this names no day", "write {date: 2027-01-05, section: main}");
  RedrawSpec redraw{"", fields["date"].parsed(parse_date), series_named(fields["section"], spec)};
  fields.refuse_others();
  if (redraw.date && redraw.section &&
      !spec.sections[*redraw.section].weekdays[weekday_of(*redraw.date)])
    item.error(worded("this series does not run on {}", iso_date(*redraw.date)), "check the date");
  return redraw;
}

// A dated book prints no numbers, so its puzzles are named by their days.
std::optional<int> number_of_day(const Value& item, const Spec& spec) {
  const std::optional<Date> date = item.parsed(parse_date);
  std::vector<int> numbers;
  int before = 0;
  for (const SectionSpec& section : spec.sections) {
    const auto day = std::ranges::find(section.dates, date);
    if (day != section.dates.end())
      numbers.push_back(before + static_cast<int>(day - section.dates.begin()) + 1);
    before += section.count();
  }
  if (numbers.size() == 1) return numbers[0];
  if (date)
    item.error(worded("{} puzzles have this date", numbers.size()),
               "check the date, or name the puzzle by its id");
  return std::nullopt;
}

void read_redraw(const Value& value, Spec& spec) {
  constexpr std::size_t most_redrawn = 1000;
  std::vector<Value> items;
  for (const Value& item : value.items())
    std::ranges::copy(item.is_map() ? std::vector{item} : item.words(), std::back_inserter(items));
  if (items.size() > most_redrawn)
    return value.error(worded("redraw takes at most {} entries", most_redrawn),
                       "for all new puzzles, change the seed");
  for (const Value& item : items) {
    RedrawSpec redraw{std::string(trimmed(item.node()->text))};
    for (char& letter : redraw.puzzle)
      letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    if (!is_puzzle_id(redraw.puzzle) && spec.flow() == Flow::daily) {
      redraw = read_redrawn_day(item, spec);
    } else if (!is_puzzle_id(redraw.puzzle)) {
      const bool is_a_day =
          std::ranges::count(redraw.puzzle, '-') == 2 &&
          std::ranges::any_of(spec.sections, [](const auto& each) { return !each.dates.empty(); });
      const std::optional<int> number =
          is_a_day ? number_of_day(item, spec) : item.number(1, most_puzzles);
      redraw.puzzle = number ? std::to_string(*number) : "";
    }
    redraw.place = item.place();
    if (redraw.date || !redraw.puzzle.empty()) spec.redraws.push_back(std::move(redraw));
  }
}

}  // namespace

std::optional<std::size_t> series_named(const Value& value, const Spec& spec) {
  const std::optional<std::string> name = value.text();
  if (!name) return std::nullopt;
  std::vector<std::string_view> names;
  std::array<std::vector<std::size_t>, 3> found;
  for (std::size_t i = 0; i < spec.sections.size(); ++i) {
    const SectionSpec& series = spec.sections[i];
    names.emplace_back(series.id.empty() ? series.title : series.id);
    const std::string_view kind = series.recipes.empty() ? "" : series.recipes[0].kind->name();
    const std::array<std::string_view, 3> ways{series.id, series.title, kind};
    for (std::size_t way = 0; way < ways.size(); ++way) {
      if (lower_case(ways[way]) == lower_case(*name)) found[way].push_back(i);
    }
  }
  for (const std::vector<std::size_t>& meant : found) {
    if (meant.size() > 1)
      value.error(worded("several series go by {}", *name), "give the one that you mean an id");
    if (!meant.empty()) return meant[0];
  }
  value.error(worded("the spec has no series {}", *name), suggestion(*name, names));
  return std::nullopt;
}

void refuse_other_templates_keys(Fields& fields, std::string_view parent) {
  const NodePtr& given = fields.value().node();
  for (const Declared& each : all_keys()) {
    if (given && each.parent == parent && given->find(each.key.name) != nullptr)
      fields.misplaced(each.key.name, worded("it needs template: {}",
                                             flow_names[static_cast<int>(each.flows[0])]));
  }
}

std::string without_leading_zeros(std::string text) {
  if (!text.empty() && text.find_first_not_of("0123456789") == std::string::npos)
    text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
  return text;
}

Spec read_spec(const SourcePtr& source, const Overrides& overrides, Diagnostics& diagnostics) {
  return read_spec(parse_yaml(source, diagnostics), overrides, {}, diagnostics);
}

Spec read_spec(const NodePtr& root, const Overrides& overrides, const Dress& dress,
               Diagnostics& diagnostics) {
  Spec spec;
  const auto paths_before = std::ssize(diagnostics.paths());
  spec.place_in_series = dress.place_in_series;
  spec.is_of_a_series = dress.is_of_a_series;
  spec.place = spec.page_place = root->place;
  spec.name = spec.file_stem() + dress.suffix;
  for (const Node::Entry& entry : root->entries)
    spec.places[lower_case(entry.key)] = entry.value->place;
  const NodePtr keys = fill_issue(apply_template(root, spec, diagnostics), overrides, diagnostics);
  Fields fields({keys, "a spec", {}, diagnostics}, keys_under("", spec.flow()));
  // The reader of a series deals with these, and tells a daily that it has no issues.
  for (const std::string_view key : {"template", "issues", "editions"}) {
    if (key != "issues" || spec.flow() != Flow::daily || keys->find(key) != nullptr) fields[key];
  }
  const auto look = std::make_shared<Look>(read_look(fields, spec));
  spec.look = look;
  spec.word_language =
      dress.word_language.empty() ? language_in(look->phrases.locale()) : dress.word_language;
  look->rude_words = lexicon_of(language_in(look->phrases.locale()))->rude;
  PrintedText printed(*look);
  printed.darkest_tint = spec.printer.darkest_tint;
  printed.issue = overrides.issue.value_or(fields["issue"].scalar().value_or(""));

  Titles& titles = spec.titles();
  titles.title = printed.title(fields["title"], Face::display);
  titles.subtitle = printed.title(fields["subtitle"], Face::subtitle);
  titles.author = printed.line(fields["author"], Face::bold);
  titles.footer = printed.line(fields["footer"], Face::text);
  titles.logo = printed.pictures.picture(fields["logo"]);
  const std::string issue = printed.line(fields["issue"], Face::bold);
  titles.issue = overrides.issue.value_or(issue);
  spec.has_issue = !titles.issue.empty();
  if (spec.has_issue) spec.issue = without_leading_zeros(titles.issue);
  const std::optional<std::string> seed = fields["seed"].text();
  if (seed) spec.own_seed = without_leading_zeros(*seed);
  spec.seed = overrides.seed ? without_leading_zeros(*overrides.seed) : spec.own_seed;
  read_outputs(fields, spec, overrides);
  read_archive(fields["archive"], spec);

  if (const Value size = fields["page"]; size && size.node()->type == Node::Type::scalar) {
    size.error("page takes keys with values",
               worded("write page: {{{}: {}}}", spec.flow() == Flow::daily ? "width" : "size",
                      size.node()->text));
    throw Reported();
  }
  Fields page(fields["page"], keys_under("page", spec.flow()));
  std::visit(Overloaded{[&](BookSpec& book) { read_book_keys(fields, page, spec, book, printed); },
                        [&](WorksheetSpec& sheets) {
                          read_worksheet_keys(fields, page, spec, sheets, printed);
                        },
                        [&](DailySpec& daily) {
                          read_daily_keys(fields, page, spec, daily, printed, overrides);
                        }},
             spec.publication);
  if (overrides.dates && spec.flow() != Flow::daily)
    diagnostics.error(spec.place, "--date is for a daily, and this spec is not one",
                      "add template: daily, or use --issue");
  read_play(fields, spec);
  read_redraw(fields["redraw"], spec);
  page.misplaced("width", "only a daily has it; give size, as in 6x9in");
  page.misplaced("size", "a daily has a width, and perhaps a height");
  refuse_other_templates_keys(page, "page");
  page.refuse_others();

  refuse_other_templates_keys(fields, "");
  fields.misplaced("only", "it goes in an edition of a daily");
  fields.misplaced("size", "a page's size goes under page:, and a grid's in an entry of sections:");
  for (const Declared& each : all_keys()) {
    if (each.parent == "sections.*")
      fields.misplaced(each.key.name, "it goes in an entry of sections:");
  }
  fields.refuse_others();
  spec.picture_places = printed.pictures.places();
  spec.text_is_sound = printed.all_fit_the_fonts();
  spec.inputs.assign(diagnostics.paths().begin() + paths_before, diagnostics.paths().end());
  spec.inputs.push_back({spec.file(), spec.place});
  return spec;
}

}  // namespace bookgen
