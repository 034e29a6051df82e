#include "app/studio/catalogue.hpp"

#include <algorithm>

#include "app/keys/types.hpp"
#include "app/spec/built_in_words.hpp"
#include "app/spec/data_files.hpp"
#include "app/spec/look_reader.hpp"
#include "app/spec/recipe_reader.hpp"
#include "app/spec/section_reading.hpp"
#include "engine/kinds/kinds.hpp"
#include "layout/figures/draw_figure.hpp"
#include "layout/render/render.hpp"

namespace bookgen::studio {
namespace {

constexpr Shelf gallery_shelf{"example", "gallery", ""};

std::shared_ptr<const Generator> generator_of(const Kind& kind,
                                              const std::optional<std::string>& size) {
  Node recipe{.type = Node::Type::map,
              .place = {},
              .entries = {{"kind", {}, scalar_node(std::string(kind.name()))}}};
  if (size) recipe.entries.push_back({"size", {}, scalar_node(*size)});
  return recipe_in(std::make_shared<const Node>(std::move(recipe)), "en", {}).generator;
}

Json levels_of(const Generator& generator) {
  Json levels = Json::array();
  for (const Band band : all_bands) {
    if (generator.offer().has(band)) levels.push_back(name_of(band));
  }
  return levels;
}

std::string picture_of(Kit& kit, const Generator& generator) {
  const Order order{.generator = &generator,
                    .band = generator.usual_band(),
                    .count = 1,
                    .seed = Seed{} / "picture"};
  Ledger ledger;
  std::string svg;
  fill_orders({&order, 1}, ledger, [&](std::size_t /*order*/, GradedPuzzle&& made) {
    const bool is_filled_in = made.puzzle.grid().use == Grid::Use::fill;
    const FigureContent content{.answer = is_filled_in ? AnswerView() : made.answer,
                                .clues = FigureContent::Clues::where_they_fit};
    svg = render_svg(figure_frame(kit, made.puzzle, {kit, 30_pt}, content), "");
  });
  return svg;
}

Json kind_json(Kit& kit, const Kind& kind, const std::map<std::string, Phrases>& languages) {
  // The menu has every size up to here, and then every fifth.
  constexpr int last_of_all_sizes = 30;
  constexpr int largest_size = 100;
  constexpr int smallest_in_picture = 4;
  Json json{{"names", Json::array()}, {"sizes", Json::array()}, {"keys", Json::array()}};
  for (const std::string_view name : kind.names()) json["names"].push_back(name);
  for (const Key& key : kind.keys()) json["keys"].push_back(key.name);
  for (const auto& [code, phrases] : languages)
    json["titles"][code] = kind_name(phrases, std::string(kind.name()));
  if (kind.takes_symbols()) json["keys"].push_back("symbols");
  const std::shared_ptr<const Generator> usual = generator_of(kind, {});
  const Grid usual_grid = answer_grid(usual->stand_in_at(usual->usual_band()).puzzle.grid());
  json["usualSize"] = std::to_string(usual_grid.has_parts ? usual_grid.digits() : usual_grid.cols);
  for (int size = 1; size <= largest_size; size += size < last_of_all_sizes ? 1 : 5) {
    const std::shared_ptr<const Generator> generator = generator_of(kind, std::to_string(size));
    if (!generator) continue;
    json["sizes"].push_back(std::to_string(size));
    json["levels"][std::to_string(size)] = levels_of(*generator);
    const bool is_filled_in = usual_grid.use == Grid::Use::fill;
    if (size >= smallest_in_picture + (is_filled_in ? 0 : 2) && !json.contains("picture"))
      json["picture"] = picture_of(kit, *generator);
  }
  json["takesOblongs"] = generator_of(kind, "6x8") != nullptr;
  return json;
}

Json key_json(const Declared& declared) {
  const Key& key = declared.key;
  Json json{{"name", key.name},
            {"parent", declared.parent},
            {"type", facts_of(key.type).name},
            {"label", key.label},
            {"help", key.help},
            {"usual", key.usual},
            {"otherwise", key.usual_in_words},
            {"options", Json::array()},
            {"otherSpelling", key.other_spelling},
            {"shape", key.shape},
            {"shorthand", key.shorthand},
            {"choosesPuzzles", key.chooses_puzzles},
            {"isRare", key.is_rare},
            {"kinds", declared.kinds},
            {"topic", declared.topic->name},
            {"topicLabel", declared.topic->label},
            {"tab", declared.topic->tab}};
  for (const auto& [name, label] : key.options)
    json["options"].push_back(Json::array({name, label}));
  for (const Flow flow : declared.flows)
    json["templates"].push_back(flow_names[static_cast<int>(flow)]);
  if (key.limits) json["limits"] = {key.limits->least, key.limits->most};
  return json;
}

Json make_catalogue() {
  Diagnostics unheard;
  const Spec plain = read_spec(
      std::make_shared<const Source>(Source{{}, "sections: [{kind: sudoku}]"}), {}, unheard);
  Kit kit(*plain.look);
  std::map<std::string, Phrases> languages;
  for (const std::string& code : language_shelf.names())
    languages.emplace(code, read_language({scalar_node(code), "language", {}, unheard},
                                          {nullptr, "phrases", {}, unheard}));
  Json json;
  for (const Declared& declared : all_keys()) json["keys"].push_back(key_json(declared));
  for (const Kind* kind : all_kinds()) json["kinds"].push_back(kind_json(kit, *kind, languages));
  for (const auto& language : languages) {
    for (const auto& [name, list] : built_in_lists(language.first))
      json["wordLists"][language.first].push_back({name, list->title, list->is_for_children});
  }
  for (const std::string& name : gallery_shelf.names())
    json["gallery"].push_back(
        {{"name", name}, {"text", read_source(gallery_shelf.file(name), largest_spec)->text}});
  return json;
}

// Where the spec leaves it to the level and the words.
std::string size_in_force(const Recipe& recipe, const NodePtr& section) {
  Diagnostics unheard;
  const Value level = Fields({section, "a section", {}, unheard})["difficulty"];
  const Band band =
      read_bands(level, nullptr).value_or(BandRange{recipe.generator->usual_band()}).lowest;
  const Grid grid = recipe.stand_in(band).grid();
  return grid.use == Grid::Use::fill ? "" : std::to_string(std::max(grid.cols, grid.rows));
}

// An entry of a mix has its section's keys, unless it names another kind.
void add_offers(const NodePtr& node, const Json& path, Json& offers,
                const std::function<Recipe(const NodePtr&)>& read,
                const NodePtr& section = nullptr) {
  const auto below = [&](Json step) {
    Json longer = path;
    longer.push_back(std::move(step));
    return longer;
  };
  for (std::size_t i = 0; i < node->items.size(); ++i)
    add_offers(node->items[i], below(i), offers, read, section);
  for (const char* key : {"groups", "sections", "mix", "compose"}) {
    if (const Node::Entry* entry = node->find(key))
      add_offers(entry->value, below(key), offers, read, node);
  }
  if (node->type != Node::Type::map || path.empty() || is_own_tile(*node)) return;
  const NodePtr keys = node->find("kind") == nullptr && section ? overlaid(section, node) : node;
  const Recipe recipe = read(keys);
  const std::shared_ptr<const Generator>& generator = recipe.generator;
  if (!generator) return;
  Json offer{{"path", path}, {"inForce", recipe.in_force}};
  offer["inForce"]["difficulty"] = name_of(generator->usual_band());
  if (const std::string size = size_in_force(recipe, keys); !size.empty())
    offer["inForce"]["size"] = size;
  offer["bands"] = levels_of(*generator);
  offers.push_back(std::move(offer));
}

}  // namespace

const Json& catalogue() {
  static const Json made = make_catalogue();
  return made;
}

Json offers_in(const NodePtr& spec, const Diagnostics& fenced) {
  const Node::Entry* named = spec->find("language");
  const bool is_built_in =
      named != nullptr && std::ranges::count(language_shelf.names(), named->value->text) > 0;
  const std::string language = is_built_in ? named->value->text : "en";
  Json offers = Json::array();
  add_offers(spec, Json::array(), offers, [&](const NodePtr& section) {
    return recipe_in(section, language, fenced.unheard());
  });
  return offers;
}

}  // namespace bookgen::studio
