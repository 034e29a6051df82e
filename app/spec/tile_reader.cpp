// Tiles that are not puzzles, and where any tile stands.
#include <algorithm>

#include "app/spec/imports.hpp"
#include "app/spec/section_reading.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr std::array<std::string_view, 4> tile_sorts{"text", "picture", "space", "solutions"};

Pin read_pin(const Value& value) {
  if (!value) return {};
  // People also type "top left" and "left-top".
  const std::string typed = lower_case(value.scalar().value_or(""));
  Pin pin;
  bool is_sound = !typed.empty();
  for (const std::string_view word : words_between(typed, " _-")) {
    bool* side = word == "left"     ? &pin.left
                 : word == "top"    ? &pin.top
                 : word == "right"  ? &pin.right
                 : word == "bottom" ? &pin.bottom
                                    : nullptr;
    is_sound = is_sound && side != nullptr && !std::exchange(*side, true);
  }
  if (is_sound && !(pin.left && pin.right) && !(pin.top && pin.bottom)) return pin;
  // This reports it, with the choices.
  if (value.node()->type == Node::Type::scalar) value.choice<int>();
  return {};
}

std::optional<Size> read_tile_size(const Value& value) {
  const std::optional<Size> size = value.parsed(parse_size);
  const auto [least, most] = value.key().limits.value();
  if (!size || (std::min(size->width, size->height).points() >= least &&
                std::max(size->width, size->height).points() <= most))
    return size;
  value.error(worded("a tile cannot be {}", value.node()->text),
              "each side must be from 5 to 1270 mm");
  return std::nullopt;
}

bool read_words(Fields& fields, TileDesign& tile, PrintedText& printed) {
  // Several times what a page can hold.
  constexpr std::size_t longest = 30'000;
  const Value text = fields["text"];
  const int errors = text.diagnostics().errors();
  TileDesign::Words words{printed.prose(text), fields["frame"].chosen<TileDesign::Words::Border>()};
  tile.title = printed.title(fields["title"], Face::display);
  if (tile.title.empty()) tile.title = take_title(words.text).value_or("");
  tile.size = read_tile_size(fields["size"]);
  std::size_t letters = 0;
  for_each_paragraph(words.text,
                     [&](Paragraph& each) { letters += words_in(each.text).size() + 1; });
  if (letters > longest)
    text.error("this text is far too long for a tile", "to give it pages of its own, use insert");
  if (words.text.empty() && text.diagnostics().errors() == errors)
    text.error("this tile has no text", "to keep room clear, use space");
  tile.content = std::move(words);
  return text.diagnostics().errors() == errors;
}

bool read_picture(Fields& fields, TileDesign& tile, PrintedText& printed) {
  const Value value = fields["picture"];
  tile.size = read_tile_size(fields["size"]);
  const std::optional<std::filesystem::path> file = value.path();
  TileDesign::Pictures pictures;
  if (file) pictures = printed.pictures.pages(*file, value.place(), value.diagnostics());
  if (pictures.empty()) return false;
  const Picture& first = *pictures[0];
  const double scale = tile.size ? first.size_within(*tile.size).width / first.size.width : 1;
  if (first.sort == Picture::Sort::page && std::abs(scale - 1) > 0.01)
    value.diagnostics().warning(
        fields["size"].place(),
        worded("{} is {:.0f} × {:.0f} mm, so it is printed at {:.0f}%", first.name,
               first.size.width.mm(), first.size.height.mm(), scale * 100),
        worded("leave size out to have it as it is").with_fix(".", ""));
  if (!tile.size && first.without_sheet) pictures[0] = first.without_sheet;
  tile.content = std::move(pictures);
  return true;
}

}  // namespace

bool is_own_tile(const Node& node) {
  const auto has = [&](std::string_view key) { return node.find(key) != nullptr; };
  return !has("kind") && !has("from") && std::ranges::any_of(tile_sorts, has);
}

std::optional<RulesPlace> read_rules_place(const Value& value) {
  std::optional<RulesPlace> place;
  const auto as_flag = [&] {
    place = parse_flag(value.node()->text) ? RulesPlace::usual : RulesPlace::none;
  };
  return !value || Diagnostics().attempt({}, as_flag) ? place : value.choice<RulesPlace>();
}

TileDesign read_placing(Fields& fields, const Place& list, Spec& spec) {
  spec.tile_places.push_back({fields.value().place(), list});
  return {.pin = read_pin(fields["at"]),
          .weight = fields["weight"].or_usual().decimal().value_or(1),
          .number = spec.tile_places.size() - 1};
}

std::optional<EarlierSolutions> read_solutions(const Value& value, Spec& spec) {
  const std::string word = lower_case(value.scalar().value_or("false"));
  spec.names_solutions = true;
  if (word == "false" || word == "none") return std::nullopt;
  if (word == "previous") {
    spec.previous_place = value.place();
    return EarlierSolutions{};
  }
  if (word.find_first_of("./") == std::string::npos) {
    value.error(worded("{} cannot be {}", value.named(), word),
                "write previous, or name the .puzzles.jsonl file of an earlier volume");
    return std::nullopt;
  }
  std::vector<Record> records;
  Diagnostics& diagnostics = value.diagnostics();
  if (const std::optional<std::filesystem::path> file = value.path()) {
    diagnostics.attempt(value.place(), [&] {
      records = import_puzzles(read_source(*file, largest_puzzle_file), Grading::as_recorded,
                               most_puzzles, diagnostics);
    });
  }
  if (records.empty()) return std::nullopt;
  // One who names a record that marks none means them all.
  const auto is_printed = [](const Record& record) { return !record.posting.is_held_back; };
  if (!std::ranges::all_of(records, is_printed)) std::erase_if(records, is_printed);
  for (Record& record : records) {
    if (record.posting.number == 0)
      record.posting.number = static_cast<int>(&record - records.data()) + 1;
  }
  return EarlierSolutions{std::make_shared<const std::vector<Record>>(std::move(records))};
}

std::optional<TileDesign> read_own_tile(Fields& fields, const Place& list, Spec& spec,
                                        PrintedText& printed) {
  TileDesign tile = read_placing(fields, list, spec);
  fields["id"];
  const auto is_given = [&](std::string_view key) {
    return fields.value().node()->find(key) != nullptr;
  };
  if (std::ranges::count_if(tile_sorts, is_given) > 1) {
    fields.value().error("a tile is one of text, picture, space and solutions",
                         "list each as a tile of its own");
    throw Reported();
  }
  bool is_sound = false;
  if (is_given("text")) {
    is_sound = read_words(fields, tile, printed);
  } else if (is_given("picture")) {
    is_sound = read_picture(fields, tile, printed);
  } else if (is_given("space")) {
    tile.content = TileDesign::Space{};
    tile.size = read_tile_size(fields["space"]);
    is_sound = tile.size.has_value();
  } else if (spec.flow() != Flow::daily) {
    tile.title = printed.title(fields["title"], Face::bold);
    const std::optional<EarlierSolutions> earlier = read_solutions(fields["solutions"], spec);
    if (earlier) tile.content = *earlier;
    is_sound = earlier.has_value();
  }
  const std::string_view sort = *std::ranges::find_if(tile_sorts, is_given);
  if (const Node::Entry* entry = fields.value().node()->find(sort);
      entry->value->type == Node::Type::empty)
    fields.value().error(worded("{} is empty", key_named(std::string(sort))),
                         "fill it in, or take the tile out");
  fields.misplaced("title", "only text and solutions have a heading");
  fields.misplaced("frame", "only text has a frame");
  fields.misplaced("size", "write the size after space, as in space: 60x40mm");
  return is_sound ? std::optional(std::move(tile)) : std::nullopt;
}

void require_free_corners(const std::vector<const TileDesign*>& tiles, const Spec& spec,
                          Diagnostics& diagnostics) {
  for (auto tile = tiles.begin(); tile != tiles.end(); ++tile) {
    const Pin pin = (*tile)->pin;
    if (pin.is_corner() && std::ranges::count(tiles.begin(), tile, pin, &TileDesign::pin) > 0)
      diagnostics.error(spec.tile_places[(*tile)->number].own,
                        "an earlier tile is pinned to the same corner",
                        "pin one of them to a side, or to another corner");
  }
}

}  // namespace bookgen
