#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/spec/imported_so_far.hpp"
#include "app/spec/imports.hpp"
#include "app/spec/recipe_reader.hpp"
#include "app/spec/spec_reader.hpp"
#include "engine/kinds/kinds.hpp"
#include "engine/puzzle/overloaded.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr int most_sections = 500;

// What the readers of one list of sections share.
struct SectionReading {
  Flow flow;
  Shift shift;
  PrintedText& printed;
  std::string language;
  RecipeTools::Usually usual_count = RecipeTools::Usually::as_its_lists;
  ImportedSoFar so_far = {};

  Fields fields_of(const Value& section) const {
    return Fields(section, keys_under("sections.*", flow));
  }
};

// Those without a fault; the others are reported.
std::vector<Import> sound_imports(const Value& from, std::size_t most, const Kind* stated) {
  Diagnostics& diagnostics = from.diagnostics();
  std::vector<Import> sound;
  if (from.items().empty()) from.error("from is empty", "name a file or a folder");
  for (const Value& item : from.items()) {
    const std::optional<std::filesystem::path> path = item.path();
    if (!path) continue;
    diagnostics.attempt(item.place(), [&] {
      for (const std::filesystem::path& file :
           puzzle_files_at({*path, item.place()}, diagnostics)) {
        if (file != *path && !diagnostics.admit({file, item.place()})) continue;
        std::vector<Import> imports =
            examine_puzzles(read_source(file, largest_puzzle_file), most, stated);
        report_faults(imports, diagnostics);
        std::erase_if(imports, [](const Import& each) { return each.fault.has_value(); });
        if (sound.size() + imports.size() > most)
          throw Refusal(worded("these files hold over {} puzzles", most), "name fewer");
        std::ranges::move(imports, std::back_inserter(sound));
      }
    });
  }
  return sound;
}

void read_imports(Fields& fields, SectionSpec& section, PrintedText& printed,
                  ImportedSoFar& so_far) {
  Diagnostics& diagnostics = fields["from"].diagnostics();
  const int errors = diagnostics.errors();
  const Value count = fields["count"];
  const std::optional<std::string> kind = fields["kind"].scalar();
  const Kind* stated = kind ? find_kind(lower_case(*kind)) : nullptr;
  std::vector<Import> imports =
      sound_imports(fields["from"], count ? most_puzzles_in_a_file : most_puzzles, stated);
  const std::optional<int> wanted = count.number();
  if (wanted && *wanted <= std::ssize(imports)) {
    imports.resize(*wanted);
  } else if (wanted && diagnostics.errors() == errors) {
    count.error(worded("the file has only {} puzzles", imports.size()),
                worded("leave count out to print them all").with_fix(".", ""));
  }
  so_far.add(imports, diagnostics);
  for (Import& import : imports) {
    const Puzzle& puzzle = import.read->puzzle;
    if (kind && stated != &kind_of(puzzle))
      fields["kind"].error(worded("the file holds a {}", puzzle.kind()),
                           "leave kind out: the file says what its puzzles are");
    if (!fields["symbols"]) try_out_letters(puzzle, import.place(), diagnostics, printed);
    section.imported.push_back(import.record(Grading::afresh).graded);
    import = {};
  }
  for (const std::string_view key : {"difficulty", "size"})
    fields.misplaced(key, "puzzles from a file are printed as they are, and graded by bookgen");
  const Value symbols = fields["symbols"];
  std::set<std::pair<std::string, Digit>> sorts;
  for (const GradedPuzzle& each : section.imported) {
    if (sorts.emplace(each.puzzle.kind(), each.puzzle.grid().digits()).second)
      read_symbols(symbols, each.puzzle, printed);
    read_trimmings(fields, each, printed);
  }
}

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

// With its bands and its look.
Recipe read_whole_recipe(Fields& fields, int count, const SectionReading& reading) {
  Recipe recipe =
      read_recipe(fields, count, {reading.language, &reading.printed, reading.usual_count});
  recipe.bands = read_bands(fields["difficulty"], recipe.generator.get()).value_or(BandRange{});
  shift_level(recipe, reading.shift, fields.value(), reading.language);
  read_look_of(recipe, fields, reading.printed);
  return recipe;
}

// An entry of a mix over those of its section's keys that its kind has.
Value with_defaults(const Value& item, Fields& section) {
  const Node::Entry* named = item.node()->find("kind");
  if (named == nullptr) named = section.value().node()->find("kind");
  const Kind* kind = named != nullptr ? find_kind(lower_case(named->value->text)) : nullptr;
  std::vector<std::string_view> keys;
  for (const Declared& each : all_keys()) {
    if (each.topic == &recipe_topic && each.key.name != "count" &&
        (each.kinds.empty() || kind == nullptr || std::ranges::count(each.kinds, kind->name()) > 0))
      keys.push_back(each.key.name);
  }
  if (kind == nullptr || kind->takes_symbols()) keys.emplace_back("symbols");
  Node merged = *item.node();
  for (const std::string_view key : keys) {
    if (section[key] && merged.find(key) == nullptr)
      merged.entries.push_back(*section.value().node()->find(key));
  }
  return {std::make_shared<const Node>(std::move(merged)), "an entry of mix", item.place(),
          item.diagnostics()};
}

std::vector<Recipe> read_mix(Fields& fields, int usual, const SectionReading& reading) {
  constexpr std::size_t most_recipes = 24;
  const std::vector<Value> items = fields["mix"].items();
  if (items.empty() || items.size() > most_recipes || !std::ranges::all_of(items, &Value::is_map)) {
    fields["mix"].error(worded("mix takes a list of 1 to {} kinds", most_recipes),
                        "write mix: [{kind: sudoku}, {kind: calcudoku, size: 6}]");
    throw Reported();
  }
  const int turns = static_cast<int>(items.size());
  const int count = fields["count"].number().value_or((usual + turns - 1) / turns * turns);
  if (count < turns)
    fields["count"].error(worded("{} puzzles cannot go round a mix of {}", count, turns),
                          worded("raise the count").with_fix(".", std::to_string(turns)));
  std::vector<Recipe> recipes;
  // A record tells a puzzle's kind and size, but not which recipe made it.
  std::map<std::pair<const Kind*, Digit>, NodePtr> symbols;
  for (const Value& item : items) {
    Fields own = reading.fields_of(with_defaults(item, fields));
    own.misplaced("count",
                  "the kinds share the section's count; list one twice for twice its share");
    Recipe& recipe = recipes.emplace_back(read_whole_recipe(own, 1, reading));
    recipe.count = (count + turns - static_cast<int>(recipes.size())) / turns;
    recipe.count_place = fields["count"].place();
    own.refuse_others();
    if (!recipe.generator) continue;
    const NodePtr given = own["symbols"].node();
    const NodePtr& first =
        symbols.emplace(std::pair{recipe.kind, recipe.stand_in().grid().digits()}, given)
            .first->second;
    if (first != given && (!first || !given || given->text.empty() || first->text != given->text))
      item.error("this has the kind and size of an earlier entry, but other symbols",
                 "give it a section of its own");
  }
  return recipes;
}

void read_series(Fields& fields, SectionSpec& section, SectionReading& reading) {
  PrintedText& printed = reading.printed;
  if (fields["from"]) {
    read_imports(fields, section, printed, reading.so_far);
  } else {
    section.recipes.push_back(
        read_recipe(fields, 1, {reading.language, &printed, RecipeTools::Usually::once}));
  }
  read_series_keys(fields, section, printed);
  // Its own bands are left out of its identity, so that a change to one weekday leaves the others
  // alone. So they are given to a copy.
  for (Recipe recipe : section.recipes) {
    recipe.bands = {Band::expert, Band::kids};
    for (const std::optional<Band> band : section.weekdays) {
      if (band)
        recipe.bands = {std::min(recipe.bands.lowest, *band),
                        std::max(recipe.bands.highest, *band)};
    }
    read_look_of(recipe, fields, printed);
  }
  fields.misplaced("per_page", "a daily has arrangement: side_by_side or stacked");
  fields.misplaced("mix", "give each kind a series of its own, with its days");
  fields.misplaced("insert", "a daily has no pages");
}

void read_puzzles(Fields& fields, SectionSpec& section, SectionReading& reading) {
  section.text = reading.printed.prose(fields["text"]);
  section.per_page = read_per_page(fields["per_page"]);
  section.per_page_place = fields["per_page"].place();
  fields["insert"];
  if (fields["from"]) {
    read_imports(fields, section, reading.printed, reading.so_far);
  } else {
    const int usual = fields["count"].usual().whole();
    section.recipes = fields["mix"] ? read_mix(fields, usual, reading)
                                    : std::vector{read_whole_recipe(fields, usual, reading)};
  }
}

// Its puzzles follow from this. An id such as untitled-2 stands for the lack of a title, so that a
// section can get an id and keep its puzzles.
std::string name_for_seeds(const SectionSpec& section) {
  if (section.id.starts_with("untitled-")) return {};
  // A no-break space changes how a title is set, and not which puzzles stand under it.
  return replace_all(section.id.empty() ? section.title : section.id, "\u00A0", " ");
}

SectionSpec read_section(const Value& value, Spec& spec, SectionReading& reading) {
  Fields fields = reading.fields_of(value);
  PrintedText& printed = reading.printed;
  SectionSpec section;
  printed.look.symbols.emplace_back();
  if (!value.is_map()) return section;
  section.place = value.place();
  section.title = printed.title(fields["title"], Face::display);
  if (spec.flow() == Flow::daily) {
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

}  // namespace

std::vector<std::size_t> read_sections(const Value& value, Spec& spec, PrintedText& printed,
                                       Shift shift) {
  std::vector<std::size_t> added;
  OwnPages inserts;
  SectionReading reading{spec.flow(), shift, printed, spec.word_language};
  if (spec.flow() == Flow::worksheet)
    reading.usual_count =
        spec.is_of_a_series ? RecipeTools::Usually::once : RecipeTools::Usually::once_for_each_list;
  const int errors = value.diagnostics().errors();
  for (const Value& item :
       value.is_map() || value.is_list() ? value.items() : std::vector<Value>()) {
    if (value.diagnostics().flooded()) throw Reported();
    if (item.is_map() && item.node()->find("insert") != nullptr && page_of(spec) != nullptr) {
      if (std::optional<OwnPage> page = read_own_page(item, spec, *page_of(spec), printed))
        inserts.push_back(std::move(*page));
      continue;
    }
    SectionSpec section =
        read_section({item.node(), "a section", item.place(), item.diagnostics()}, spec, reading);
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
  return added;
}

}  // namespace bookgen
