// Sections whose puzzles are of several sorts: `mix` and `compose`.
#include <algorithm>

#include "app/spec/section_reading.hpp"
#include "app/spec/variants.hpp"
#include "engine/kinds/kinds.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// An entry over those of its section's keys that its kind has.
Value with_defaults(const Value& item, Fields& section, const char* name) {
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
  return {std::make_shared<const Node>(std::move(merged)), name, item.place(), item.diagnostics()};
}

// A record tells a puzzle's kind and size, but not which recipe made it.
class SymbolsInUse {
 public:
  void add(const Recipe& recipe, const NodePtr& given, const Value& item) {
    if (!recipe.generator) return;
    const NodePtr& first =
        by_sort_.emplace(std::pair{recipe.kind, recipe.stand_in().grid().digits()}, given)
            .first->second;
    if (first != given && (!first || !given || given->text.empty() || first->text != given->text))
      item.error("this has the kind and size of an earlier entry, but other symbols",
                 "give it a section of its own");
  }

 private:
  std::map<std::pair<const Kind*, Digit>, NodePtr> by_sort_;
};

class CompositionReader {
 public:
  CompositionReader(Fields& fields, SectionSpec& section, SectionReading& reading)
      : fields_(fields), section_(section), reading_(reading), list_(fields["compose"]) {}

  void read() {
    constexpr std::size_t most_tiles = 16;
    constexpr std::size_t most_puzzles_a_page = 12;
    const std::vector<Value> items = list_.items();
    if (items.empty() || items.size() > most_tiles || !std::ranges::all_of(items, &Value::is_map)) {
      list_.error(worded("compose takes a list of 1 to {} tiles", most_tiles),
                  "write compose: [{kind: sudoku}, {text: tips.md}]");
      throw Reported();
    }
    fields_.misplaced("count", "give the section pages, and each tile the count that a page has");
    fields_.misplaced("per_page", "give each tile the count that a page has");
    fields_.misplaced("mix", "list each kind as a tile");
    fields_.misplaced("from", "it goes in a tile");
    composition_.pages =
        section_.dates.empty() ? fields_["pages"].whole() : static_cast<int>(section_.dates.size());
    section_.withholdings.clear();
    for (const Value& item : items) is_own_tile(*item.node()) ? add_own(item) : add_puzzles(item);
    const std::size_t count = composition_.puzzles_a_page();
    if (count > most_puzzles_a_page)
      list_.error(worded("a composed page has at most {} puzzles", most_puzzles_a_page),
                  "for more, use a section with per_page");
    if (!section_.dates.empty() && count != 1)
      list_.error("a dated page has one puzzle", "give each further kind a section of its own");
    if (!section_.recipes.empty() && !from_files_.empty())
      list_.error("a page cannot have both new puzzles and puzzles from files",
                  "give each sort a page of its own");
    std::vector<const TileDesign*> tiles;
    tiles.reserve(composition_.tiles.size());
    for (const TileDesign& tile : composition_.tiles) tiles.push_back(&tile);
    require_free_corners(tiles, reading_.spec, list_.diagnostics());
    if (section_.withholdings.empty()) section_.withholdings.emplace_back();
    deal_imports();
    section_.composition = std::move(composition_);
  }

 private:
  void add_own(const Value& item) {
    Fields own({item.node(), "a tile", item.place(), item.diagnostics()},
               keys_under(tile_keys, reading_.spec.flow()));
    if (auto tile = read_own_tile(own, list_.place(), reading_.spec, reading_.printed))
      composition_.tiles.push_back(std::move(*tile));
    refuse_other_templates_keys(own, tile_keys);
    own.refuse_others();
  }

  void add_puzzles(const Value& item) {
    const bool is_from_file = item.node()->find("from") != nullptr;
    if (!is_from_file && item.node()->find("kind") == nullptr && !fields_["kind"]) {
      item.error("this tile does not say what it holds",
                 "give it one of kind, from, text, picture, space and solutions");
      throw Reported();
    }
    const Value whole = is_from_file ? item : with_defaults(item, fields_, "a tile");
    const int count = Fields(whole)["count"].number(1, 12).value_or(1);
    // The kind would take the count for that of the whole section.
    Fields own = reading_.fields_of(
        {without_key(whole.node(), "count"), "a tile", item.place(), item.diagnostics()});
    TileDesign& tile =
        composition_.tiles.emplace_back(read_placing(own, list_.place(), reading_.spec));
    tile.title = reading_.printed.title(own["title"], Face::display);
    tile.content = TiledPuzzles{count, read_rules_place(own["rules"])};
    SectionSpec puzzles;
    if (is_from_file) {
      read_imports(own, count * composition_.pages, puzzles, reading_);
    } else {
      Recipe recipe = read_whole_recipe(own, 1, reading_);
      symbols_.add(recipe, own["symbols"].node(), item);
      recipe.count = composition_.pages;
      recipe.count_place = fields_["pages"].place();
      recipe.twins = count;
      for (; recipe.twin < recipe.twins; ++recipe.twin) puzzles.recipes.push_back(recipe);
    }
    const std::vector<Puzzle> like = puzzles_like(puzzles.recipes, puzzles.imported);
    const Withholding of_tile = read_withholding(own, like);
    section_.withholdings.insert(section_.withholdings.end(), count,
                                 of_tile.holds_back() ? of_tile : read_withholding(fields_, like));
    own["id"];
    own.refuse_others();
    std::ranges::copy(puzzles.recipes, std::back_inserter(section_.recipes));
    if (is_from_file) from_files_.push_back(std::move(puzzles.imported));
  }

  // Page by page, each file gives its tile's share.
  void deal_imports() {
    const auto pages = static_cast<std::size_t>(composition_.pages);
    for (std::size_t page = 0; page < pages && list_.diagnostics().errors() == 0; ++page) {
      for (const std::vector<GradedPuzzle>& file : from_files_)
        std::ranges::copy(std::span(file).subspan(file.size() / pages * page, file.size() / pages),
                          std::back_inserter(section_.imported));
    }
  }

  Fields& fields_;
  SectionSpec& section_;
  SectionReading& reading_;
  Value list_;
  Composition composition_{{}, 1, std::make_shared<KnownLayouts>()};
  SymbolsInUse symbols_;
  std::vector<std::vector<GradedPuzzle>> from_files_;
};

}  // namespace

std::vector<Recipe> read_mix(Fields& fields, std::optional<int> given, int usual,
                             const SectionReading& reading) {
  constexpr std::size_t most_recipes = 24;
  const std::vector<Value> items = fields["mix"].items();
  if (items.empty() || items.size() > most_recipes || !std::ranges::all_of(items, &Value::is_map)) {
    fields["mix"].error(worded("mix takes a list of 1 to {} kinds", most_recipes),
                        "write mix: [{kind: sudoku}, {kind: calcudoku, size: 6}]");
    throw Reported();
  }
  const int turns = static_cast<int>(items.size());
  const int count = given.value_or((usual + turns - 1) / turns * turns);
  if (count < turns)
    fields["count"].error(worded("{} puzzles cannot go round a mix of {}", count, turns),
                          worded("raise the count").with_fix(".", std::to_string(turns)));
  std::vector<Recipe> recipes;
  SymbolsInUse symbols;
  for (const Value& item : items) {
    Fields own = reading.fields_of(with_defaults(item, fields, "an entry of mix"));
    own.misplaced("count",
                  "the kinds share the section's count; list one twice for twice its share");
    Recipe& recipe = recipes.emplace_back(read_whole_recipe(own, 1, reading));
    recipe.count = (count + turns - static_cast<int>(recipes.size())) / turns;
    recipe.count_place = fields["count"].place();
    own.refuse_others();
    symbols.add(recipe, own["symbols"].node(), item);
  }
  return recipes;
}

void read_composition(Fields& fields, SectionSpec& section, SectionReading& reading) {
  CompositionReader(fields, section, reading).read();
}

}  // namespace bookgen
