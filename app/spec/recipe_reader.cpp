#include "app/spec/recipe_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/spec/motif_reader.hpp"
#include "app/spec/shape_reader.hpp"
#include "app/spec/words_reader.hpp"
#include "engine/kinds/kinds.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

NumberRange parse_number_range(const std::string& text) {
  const bool has_dash =
      text.find_first_of("-–", 1) != std::string::npos && text.find(' ') == std::string::npos;
  const auto [first, last] =
      split_range(has_dash ? replace_all(replace_all(text, "–", ".."), "-", "..") : text);
  constexpr std::int64_t bound = 1'000'000;
  const auto number = [&](const std::string& part) {
    return static_cast<int>(std::clamp<std::int64_t>(parse_integer(part), -bound, bound));
  };
  const NumberRange range{number(first), number(last)};
  if (range.least > range.most)
    throw Refusal("a range goes from less to more", worded("write {}..{}", last, first));
  return range;
}

class FieldKnobs final : public Knobs {
 public:
  FieldKnobs(Fields& fields, Recipe& recipe, const RecipeTools& tools, std::optional<int> count)
      : fields_(fields), recipe_(recipe), tools_(tools), count_(count) {}

  std::optional<int> number(std::string_view key) override {
    return note(key, fields_[key].number());
  }
  std::optional<NumberRange> range(std::string_view key) override {
    return note(key, fields_[key].parsed(parse_number_range));
  }
  std::optional<bool> flag(std::string_view key) override { return note(key, fields_[key].flag()); }
  std::optional<int> choice(std::string_view key) override {
    return note(key, fields_[key].choice<int>());
  }

  std::optional<Extent> extent(std::string_view key, int least, int most) override {
    const std::optional<Extent> read = note(key, fields_[key].parsed(parse_extent));
    if (!read ||
        (std::min(read->cols, read->rows) >= least && std::max(read->cols, read->rows) <= most))
      return read;
    reject(key, worded("{} cannot be {}", key_named(key), fields_[key].node()->text),
           worded("it must be from {} to {}", least, most));
    return std::nullopt;
  }

  std::optional<std::vector<std::string>> words(std::string_view key) override {
    if (!fields_[key]) return std::nullopt;
    std::vector<std::string> words;
    for (const Value& item : fields_[key].words()) {
      if (item.is_list() || item.is_map()) {
        reject(key, "YAML does not read this as a list of words",
               R"(signs need quotes: ["+", "-", "*", "/"])");
      } else if (const auto word = note(key, item.scalar())) {
        const std::string lower = lower_case(*word);
        for (const std::string_view part : split(lower, ' ')) {
          if (!part.empty()) words.emplace_back(part);
        }
      }
    }
    return words;
  }

  std::optional<std::string> printed_text(std::string_view key) override {
    const Value value = fields_[key];
    std::optional<std::string> text = note(key, value.text());
    if (text && tools_.printed != nullptr)
      tools_.printed->try_out(value.place(), value.diagnostics(), Face::clue, plain(*text));
    return text;
  }

  std::optional<Stencil> stencil(std::string_view key) override {
    PictureFiles own;
    return note(key, read_stencil(fields_[key],
                                  tools_.printed != nullptr ? tools_.printed->pictures : own));
  }

  std::optional<WordSupply> word_supply(std::string_view key) override {
    std::optional<ReadWords> read = read_words(fields_[key], tools_.language, tools_.printed);
    sound_ = sound_ && read;
    if (!read) return std::nullopt;
    word_places_ = std::move(read->places);
    return std::move(read->supply);
  }

  std::optional<PictureSupply> picture_supply(std::string_view key) override {
    std::optional<ReadMotifs> read = read_motifs(fields_[key], tools_.language, tools_.printed);
    sound_ = sound_ && read;
    if (!read) return std::nullopt;
    picture_places_ = std::move(read->places);
    return std::move(read->supply);
  }

  std::optional<int> count() override { return count_; }

  void reject_word(const ListedWord& word, const Message& what, const Message& hint) override {
    fields_.value().diagnostics().error(word_places_.at(word.origin), what, hint);
    sound_ = false;
  }

  void reject_picture(const Motif& motif, const Message& what, const Message& hint) override {
    fields_.value().diagnostics().error(picture_places_.at(motif.origin), what, hint);
    sound_ = false;
  }

  void remark_on_picture(const Motif& motif, const Message& what, const Message& hint) override {
    fields_.value().diagnostics().warning(picture_places_.at(motif.origin), what, hint);
  }

  void note_in_force(std::string_view key, std::string value) override {
    recipe_.in_force[std::string(key)] = std::move(value);
  }

  void reject(std::string_view key, const Message& what, const Message& hint) override {
    fields_[key].error(what, hint);
    sound_ = false;
  }

  bool are_sound() const override { return sound_; }

 private:
  template <class Read>
  std::optional<Read> note(std::string_view key, std::optional<Read> read) {
    sound_ = sound_ && (read || !fields_[key]);
    return read;
  }

  Fields& fields_;
  Recipe& recipe_;
  const RecipeTools& tools_;
  std::optional<int> count_;
  std::vector<Place> word_places_;
  std::vector<Place> picture_places_;
  bool sound_ = true;
};

const Kind* read_kind(const Value& value) {
  const std::optional<std::string> name = value.scalar();
  const Kind* kind = name ? find_kind(lower_case(*name)) : nullptr;
  if (!value) value.error("kind is missing", worded("choose from {}", list_kinds()));
  if (name && kind == nullptr) {
    std::vector<std::string_view> names;
    for (const Kind* each : all_kinds()) names.push_back(each->name());
    value.error(worded("unknown kind \"{}\"", *name), suggestion(lower_case(*name), names));
  }
  return kind;
}

Band parse_band(const std::string& word) {
  if (const std::optional<Band> band = band_named(lower_case(word))) return *band;
  std::array<std::string_view, all_bands.size()> names;
  std::ranges::transform(all_bands, names.begin(), [](Band band) { return name_of(band); });
  throw Refusal(worded("\"{}\" is not a level", word),
                worded("{} (a ramp is written easy..hard)", suggestion(lower_case(word), names)));
}

}  // namespace

std::string Recipe::identity() const {
  if (weekdays) {
    std::string levels;
    for (const std::optional<Band> band : *weekdays)
      levels += band ? name_of(*band).substr(0, 2) : "-";
    return fmt::format("{} {} {}", kind->name(), trimmed(generator->settings()), levels);
  }
  return fmt::format("{} {} {}{}", kind->name(), trimmed(generator->settings()),
                     name_of(bands.lowest),
                     bands.size() > 1 ? fmt::format("..{}", name_of(bands.highest)) : "");
}

Recipe read_recipe(Fields& fields, int usual_count, const RecipeTools& tools) {
  Recipe recipe;
  recipe.kind = read_kind(fields["kind"]);
  const std::optional<int> count = fields["count"].number();
  recipe.count_place = fields["count"].place();
  recipe.difficulty_place = fields["difficulty"].place();
  recipe.likeness = fields["repeats"].chosen<Likeness>();
  if (recipe.kind != nullptr) {
    FieldKnobs knobs(fields, recipe, tools, count);
    recipe.generator = recipe.kind->configure(knobs);
    if (!knobs.are_sound()) recipe.generator = nullptr;
    for (const Key& key : recipe.kind->keys()) fields[key.name];
  }
  if (recipe.generator && recipe.kind->fills_a_page()) {
    using Usually = RecipeTools::Usually;
    if (tools.count != Usually::as_its_lists) usual_count = 1;
    if (tools.count != Usually::once)
      usual_count = recipe.generator->usual_count().value_or(usual_count);
    recipe.in_force["count"] = std::to_string(usual_count);
  }
  recipe.count = count.value_or(usual_count);
  for (const Declared& each : all_keys()) {
    if (each.kinds.empty()) continue;
    // With the kind in doubt, any kind's keys may be right.
    if (recipe.kind == nullptr) fields[each.key.name];
    if (fields.value().node()->find(each.key.name) != nullptr)
      fields.misplaced(each.key.name, worded("it is a setting of {}", each.kinds[0]));
  }
  return recipe;
}

Recipe recipe_in(const NodePtr& section, const std::string& language, Diagnostics unheard) {
  Fields fields({section, "a section", {}, unheard}, keys_under("sections.*", Flow::book));
  try {
    return read_recipe(fields, 1, {language});
  } catch (const Reported&) {
    return {};
  }
}

void shift_level(Recipe& recipe, Shift shift, const Value& section, const std::string& language) {
  if (shift == Shift::same || !recipe.generator) return;
  const auto moved = [&](int steps) {
    const BandRange offer = recipe.generator->offer();
    return BandRange{std::clamp(recipe.bands.lowest + steps, offer.lowest, offer.highest),
                     std::clamp(recipe.bands.highest + steps, offer.lowest, offer.highest)};
  };
  const BandRange was = std::exchange(recipe.bands, moved(shift == Shift::harder ? 1 : -1));
  recipe.is_unshifted = recipe.bands.lowest == was.lowest && recipe.bands.highest == was.highest;
  const auto generator_at = [&](int side) {
    const auto other = std::make_shared<const Node>(
        Node{.type = Node::Type::map,
             .place = {},
             .entries = {{"size", {}, scalar_node(std::to_string(side))}}});
    return recipe_in(overlaid(section.node(), other), language, section.diagnostics().unheard())
        .generator;
  };
  // A grid that follows the level would make one step up into a leap.
  const Grid grid = recipe.stand_in(was.lowest).grid();
  if (grid.is_reasoned() && grid != recipe.stand_in().grid()) {
    const auto same_size = generator_at(grid.cols);
    if (same_size && same_size->offer().has(recipe.bands.lowest) &&
        same_size->offer().has(recipe.bands.highest))
      recipe.generator = same_size;
  }
  const Node::Entry* symbols = section.node()->find("symbols");
  const bool has_fixed_symbols =
      symbols != nullptr && !is_listed(lower_case(symbols->value->text), "shapes letters");
  if (!recipe.is_unshifted || shift == Shift::easier || has_fixed_symbols) return;
  // Sudoku has the widest gaps between its sizes.
  constexpr int widest_gap = 4;
  const int size = answer_grid(recipe.stand_in().grid()).cols;
  for (int larger = size + 1; larger <= size + widest_gap && recipe.is_unshifted; ++larger) {
    if (const auto generator = generator_at(larger)) {
      recipe.generator = generator;
      recipe.bands = moved(0);
      recipe.is_unshifted = false;
    }
  }
}

std::optional<BandRange> read_bands(const Value& value, const Generator* generator) {
  if (!value) {
    if (generator == nullptr) return std::nullopt;
    value.diagnostics().attempt(value.place(),
                                [&] { generator->require(generator->usual_band()); });
    return BandRange{generator->usual_band(), generator->usual_band()};
  }
  return value.parsed([&](const std::string& text) {
    const auto [first, last] = split_range(text);
    const BandRange bands{parse_band(first), parse_band(last)};
    if (bands.lowest > bands.highest)
      throw Refusal("a ramp goes from easier to harder", worded("write {}..{}", last, first));
    for (int step = bands.size() - 1; generator != nullptr && step >= 0; --step)
      generator->require(bands.lowest + step);
    return bands;
  });
}

Weekdays read_days(const Value& days) {
  Weekdays runs{};
  for (const Value& item : days.or_usual().words()) {
    for (const int day : item.parsed(parse_weekdays).value_or(std::vector<int>())) runs[day] = true;
  }
  if (days.is_list() && days.items().empty())
    days.error("days is empty", "leave it out for every day");
  return runs;
}

WeekdayBands read_weekday_bands(const Value& difficulty, const Generator* generator,
                                const Weekdays& runs) {
  WeekdayBands all;
  Weekdays given{};
  for (const Value& entry : Fields(difficulty).all()) {
    const BandRange bands =
        read_bands(entry, generator).value_or(BandRange{Band::kids, Band::kids});
    if (bands.size() > 1) entry.error("a day has one level");
    entry.diagnostics().attempt(entry.place(), [&] {
      for (const int day : parse_weekdays(entry.name())) {
        if (std::exchange(given[day], true))
          entry.error(worded("the difficulty for {} is given twice", own_word(weekday_names[day])));
        if (runs[day]) all[day] = bands.lowest;
      }
    });
  }
  for (int day = 0; day < 7; ++day) {
    if (runs[day] && !given[day])
      difficulty.error(worded("there is no difficulty for {}", own_word(weekday_names[day])),
                       "add one, or leave that day out with days:");
  }
  return all;
}

BandRange range_of(const WeekdayBands& bands) {
  BandRange range{Band::expert, Band::kids};
  for (const std::optional<Band> band : bands) {
    if (band) range = {std::min(range.lowest, *band), std::max(range.highest, *band)};
  }
  return range;
}

}  // namespace bookgen
