#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/spec/section_reading.hpp"
#include "engine/puzzle/family.hpp"
#include "engine/puzzle/overloaded.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr int most_sections = 500;

std::string usual_title(const SectionSpec& section, const Phrases& phrases) {
  if (section.recipes.size() == 1) {
    // Some kinds grow with their level.
    const Recipe& only = section.recipes[0];
    if (only.stand_in().grid() == only.stand_in(only.bands.highest).grid())
      return kind_and_size(phrases, only.stand_in());
  }
  std::set<std::string> kinds;
  for (const Recipe& recipe : section.recipes) kinds.emplace(recipe.kind->name());
  for (const GradedPuzzle& each : section.imported) kinds.insert(each.puzzle.kind());
  return kinds.size() == 1 ? kind_name(phrases, *kinds.begin()) : phrases("title.book");
}

void read_look_of(const Recipe& recipe, Fields& fields, PrintedText& printed) {
  const Value symbols = fields["symbols"];
  if (!recipe.generator) return;
  read_symbols(symbols, recipe.stand_in(), printed);
  // After an error the bands may be anything, and pictures take time to read.
  for (const Band band : all_bands) {
    if (symbols.diagnostics().errors() > 0 && band == Band::kids) continue;
    if (recipe.bands.has(band))
      read_trimmings(fields, recipe.generator->stand_in_at(band), printed);
  }
}

void read_series(Fields& fields, SectionSpec& section, SectionReading& reading) {
  PrintedText& printed = reading.printed;
  if (fields["from"]) {
    read_imports(fields, fields["count"].number(), section, reading);
  } else {
    section.recipes.push_back(
        read_recipe(fields, 1, {reading.spec.word_language, &printed, RecipeTools::Usually::once}));
  }
  read_series_keys(fields, section, printed);
  // Its own bands are left out of its identity, so that a change to one weekday leaves the others
  // alone. So they are given to a copy.
  for (Recipe recipe : section.recipes) {
    recipe.bands = range_of(section.weekdays);
    read_look_of(recipe, fields, printed);
  }
  section.tile.content = TiledPuzzles{1, section.rules};
  section.withholdings = {
      read_withholding(fields, puzzles_like(section.recipes, section.imported))};
  fields.misplaced("compose", "a daily's sections are its tiles");
  fields.misplaced("text", "give the text an entry of its own");
  fields.misplaced("per_page", "a daily has arrangement: side_by_side or stacked");
  fields.misplaced("mix", "give each kind a series of its own, with its days");
  fields.misplaced("insert", "a daily has no pages");
}

// Gives the days of the week that have a puzzle; none where the section has no dates.
std::optional<Weekdays> read_book_dates(Fields& fields, SectionSpec& section) {
  const Value dates = fields["dates"];
  if (!dates) {
    fields.misplaced("days", "it needs dates, as in dates: 2028-01-01..2028-12-31");
    return std::nullopt;
  }
  const Weekdays days = read_days(fields["days"]);
  const std::optional<DateRange> range = dates.parsed(parse_dates);
  if (!range) throw Reported();
  if ((range->last - range->first).count() >= most_days) {
    dates.error(worded("a section has at most {} days", most_days), "split it into volumes");
    throw Reported();
  }
  for (Date date = range->first; date <= range->last; date += std::chrono::days(1)) {
    if (days[weekday_of(date)]) section.dates.push_back(date);
  }
  if (section.dates.empty()) {
    dates.error("none of these dates is on one of the section's days", "check dates and days");
    throw Reported();
  }
  for (const std::string_view key : {"count", "pages"}) {
    if (fields.value().node()->find(key) != nullptr)
      fields[key].error("the dates say how many puzzles there are",
                        worded("take it out").with_fix(".", ""));
  }
  return days;
}

void read_puzzles(Fields& fields, SectionSpec& section, SectionReading& reading) {
  section.text = reading.printed.prose(fields["text"]);
  section.per_page_place = section.place;
  for (const std::string_view key : {"insert", "solutions"}) fields[key];
  for (const std::string_view key : {"at", "weight", "picture", "space"})
    fields.misplaced(key, "it goes in a tile of compose, as in compose: [{kind: sudoku, at: top}]");
  reading.days =
      reading.spec.flow() == Flow::book ? read_book_dates(fields, section) : std::nullopt;
  if (fields["compose"]) return read_composition(fields, section, reading);
  fields.misplaced("pages", "it goes with compose; give count and per_page");
  section.per_page = read_per_page(fields["per_page"]);
  section.per_page_place = fields["per_page"].place();
  const std::optional<int> count =
      reading.days ? static_cast<int>(section.dates.size()) : fields["count"].number();
  const int usual = fields["count"].usual().whole();
  if (fields["from"]) {
    read_imports(fields, count, section, reading);
  } else if (fields["mix"]) {
    section.recipes = read_mix(fields, count, usual, reading);
  } else {
    section.recipes = {read_whole_recipe(fields, usual, reading)};
    if (reading.days) section.recipes[0].count = count.value();
  }
  section.withholdings = {
      read_withholding(fields, puzzles_like(section.recipes, section.imported))};
}

// Its puzzles follow from this. An id such as untitled-2 stands for the lack of a title, so that a
// section can get an id and keep its puzzles.
std::string name_for_seeds(const SectionSpec& section) {
  if (section.id.starts_with("untitled-")) return {};
  // A no-break space changes how a title is set, and not which puzzles stand under it.
  return replace_all(section.id.empty() ? section.title : section.id, "\u00A0", " ");
}

SectionSpec read_section(const Value& value, const Place& list, SectionReading& reading) {
  Spec& spec = reading.spec;
  Fields fields = reading.fields_of(value);
  PrintedText& printed = reading.printed;
  SectionSpec section;
  printed.look.symbols.emplace_back();
  if (!value.is_map()) return section;
  section.place = value.place();
  section.title = printed.title(fields["title"], Face::display);
  section.has_own_title = !section.title.empty();
  section.rules = read_rules_place(fields["rules"]);
  if (spec.flow() == Flow::daily) {
    section.tile = read_placing(fields, list, spec);
    read_series(fields, section, reading);
  } else {
    read_puzzles(fields, section, reading);
  }
  if (!std::ranges::all_of(section.recipes,
                           [](const Recipe& recipe) { return recipe.generator != nullptr; }))
    section.recipes.clear();
  section.id = fields["id"].text(100).value_or("");
  if (!section.recipes.empty())
    section.identity = name_for_seeds(section) + "\n" + section.settings();
  if (section.title.empty()) section.title = usual_title(section, spec.look->phrases);
  printed.look.symbols.back().title = section.title;
  refuse_other_templates_keys(fields, "sections.*");
  fields.refuse_others();
  return section;
}

const PageSetup* page_of(const Spec& spec) {
  return std::visit(
      Overloaded{[](const DailySpec&) -> const PageSetup* { return nullptr; },
                 [](const auto& paged) -> const PageSetup* { return &paged.design.page; }},
      spec.publication);
}

void add_day_tile(const Value& item, const Place& list, SectionReading& reading) {
  constexpr std::size_t most_tiles = 24;
  Fields fields({item.node(), "a tile", item.place(), item.diagnostics()},
                keys_under(tile_keys, Flow::daily));
  std::optional<TileDesign> design = read_own_tile(fields, list, reading.spec, reading.printed);
  DayTile tile{{},
               fields["id"].text(100).value_or(""),
               read_days(fields["days"]),
               fields["dates"].parsed(parse_dates)};
  refuse_other_templates_keys(fields, tile_keys);
  fields.refuse_others();
  std::vector<DayTile>& tiles = std::get<DailySpec>(reading.spec.publication).tiles;
  if (tiles.size() == most_tiles) {
    item.error(worded("a daily has at most {} tiles beside its puzzles", most_tiles),
               "take out those whose dates are past");
    throw Reported();
  }
  if (!design) return;
  tile.design = std::move(*design);
  tiles.push_back(std::move(tile));
}

// Two may share a corner if they never run on one day.
void require_free_corners_on_all_days(const Spec& spec, Diagnostics& diagnostics) {
  const int errors = diagnostics.errors();
  for (const Date date : spec.sample_dates()) {
    std::vector<const TileDesign*> tiles;
    for (const SectionSpec& series : spec.sections) {
      if (series.weekdays[weekday_of(date)]) tiles.push_back(&series.tile);
    }
    for (const DayTile& tile : spec.daily().tiles) {
      if (tile.runs_on(date)) tiles.push_back(&tile.design);
    }
    std::ranges::sort(tiles, {}, &TileDesign::number);
    if (diagnostics.errors() == errors) require_free_corners(tiles, spec, diagnostics);
  }
}

std::optional<OwnPage> read_solutions_page(const Value& item, SectionReading& reading) {
  Spec& spec = reading.spec;
  Fields fields = reading.fields_of({item.node(), "a section", item.place(), item.diagnostics()});
  const std::optional<EarlierSolutions> earlier = read_solutions(fields["solutions"], spec);
  const std::string title = reading.printed.title(fields["title"], Face::display);
  fields["id"];
  fields.refuse_others();
  if (!earlier) return std::nullopt;
  spec.own_page_places.push_back(item.place());
  return OwnPage{*earlier, title, spec.own_page_places.size() - 1};
}

// A composed page without puzzles is no section, but a page between two.
OwnPage page_without_puzzles(SectionSpec section, SectionReading& reading) {
  Spec& spec = reading.spec;
  reading.printed.look.symbols.pop_back();
  spec.own_page_places.push_back(section.place);
  return {std::move(section.composition.value()), section.has_own_title ? section.title : "",
          spec.own_page_places.size() - 1};
}

// Whether the entry is a page or a tile, and has been read as one.
bool read_other_entry(const Value& item, const Place& list, OwnPages& inserts,
                      SectionReading& reading) {
  const auto has = [&](std::string_view key) { return item.node()->find(key) != nullptr; };
  const PageSetup* page = page_of(reading.spec);
  if (!item.is_map() ||
      (page == nullptr ? !is_own_tile(*item.node()) : !has("insert") && !has("solutions")))
    return false;
  std::optional<OwnPage> own;
  if (page == nullptr) {
    add_day_tile(item, list, reading);
  } else {
    own = has("insert") ? read_own_page(item, reading.spec, *page, reading.printed)
                        : read_solutions_page(item, reading);
  }
  if (own) inserts.push_back(std::move(*own));
  return true;
}

}  // namespace

Recipe read_whole_recipe(Fields& fields, int count, const SectionReading& reading) {
  Recipe recipe = read_recipe(fields, count,
                              {reading.spec.word_language, &reading.printed, reading.usual_count});
  const Value difficulty = fields["difficulty"];
  if (difficulty.is_map() && reading.days) {
    recipe.weekdays = read_weekday_bands(difficulty, recipe.generator.get(), *reading.days);
    recipe.bands = range_of(*recipe.weekdays);
    if (recipe.bands.lowest > recipe.bands.highest) throw Reported();
  } else if (difficulty.is_map() && reading.spec.flow() == Flow::book) {
    difficulty.error("levels by weekday need dates", "add dates: 2028-01-01..2028-12-31");
  } else {
    recipe.bands = read_bands(difficulty, recipe.generator.get()).value_or(BandRange{});
  }
  shift_level(recipe, reading.shift, fields.value(), reading.spec.word_language);
  read_look_of(recipe, fields, reading.printed);
  return recipe;
}

std::vector<Puzzle> puzzles_like(std::span<const Recipe> recipes,
                                 std::span<const GradedPuzzle> imported) {
  std::vector<Puzzle> like;
  for (const Recipe& recipe : recipes) {
    if (recipe.generator)
      like.push_back(recipe.generator->stand_in_at(recipe.generator->usual_band()).puzzle);
  }
  for (const GradedPuzzle& each : imported) like.push_back(each.puzzle);
  return like;
}

Withholding read_withholding(Fields& fields, const std::vector<Puzzle>& like) {
  const Value answers = fields["answers"];
  const Value prize = fields["prize"];
  const bool is_none = answers && is_listed(lower_case(answers.node()->text), "false no off");
  if (prize && is_listed(lower_case(prize.node()->text), "true yes on")) {
    prize.error("a prize needs its number of squares", "write prize: 3 for squares A, B and C");
    return {};
  }
  const Withholding own{is_none || answers.choice<int>() == 1, prize.number().value_or(0)};
  const auto unfit = std::ranges::find_if(
      like, [](const Puzzle& puzzle) { return puzzle.grid().use != Grid::Use::fill; });
  if (own.prize_cells == 0 || unfit == like.end()) return own;
  prize.error(worded("a {} has no numbers to send in", unfit->kind()),
              worded("use answers: none alone, and ask for the whole grid").with_fix(".", ""));
  return {};
}

std::vector<std::size_t> read_sections(const Value& value, Spec& spec, PrintedText& printed,
                                       Shift shift) {
  std::vector<std::size_t> added;
  OwnPages inserts;
  SectionReading reading{spec, shift, printed};
  if (spec.flow() == Flow::worksheet)
    reading.usual_count =
        spec.is_of_a_series ? RecipeTools::Usually::once : RecipeTools::Usually::once_for_each_list;
  const int errors = value.diagnostics().errors();
  for (const Value& item :
       value.is_map() || value.is_list() ? value.items() : std::vector<Value>()) {
    if (value.diagnostics().flooded()) throw Reported();
    if (read_other_entry(item, value.place(), inserts, reading)) continue;
    SectionSpec section = read_section({item.node(), "a section", item.place(), item.diagnostics()},
                                       value.place(), reading);
    if (section.composition && section.composition->puzzles_a_page() == 0) {
      inserts.push_back(page_without_puzzles(std::move(section), reading));
      continue;
    }
    int twins = 1;
    int puzzles = section.count();
    for (const SectionSpec& other : spec.sections) {
      twins += other.identity.starts_with(section.identity + "\n") ? 1 : 0;
      puzzles += other.count();
    }
    if (spec.sections.size() == most_sections || puzzles > most_puzzles) {
      item.error(
          worded("a spec has at most {} sections and {} puzzles", most_sections, most_puzzles),
          "split the publication into volumes");
      break;
    }
    section.identity += fmt::format("\n{}", twins);
    section.pages_before = std::exchange(inserts, {});
    added.push_back(spec.sections.size());
    spec.sections.push_back(std::move(section));
  }
  if (!added.empty()) spec.sections.back().pages_after = inserts;
  if (added.empty() && value.diagnostics().errors() == errors)
    value.error(inserts.empty() ? "the spec has no sections" : "the sections have no puzzles",
                "list at least one, as in  sections: [{kind: calcudoku, size: 6}]");
  if (spec.flow() == Flow::daily) require_free_corners_on_all_days(spec, value.diagnostics());
  return added;
}

}  // namespace bookgen
