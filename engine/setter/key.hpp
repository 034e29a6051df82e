#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bookgen {

// The one declaration of a key of the spec. Its reader takes the limits and the default from here,
// and the schema, the reference, the flags of `generate` and the studio's controls follow from it.
struct Key {
  // app/keys/types.cpp says how each is written, and the studio's fields.js how it is shown.
  enum class Type : std::uint8_t {
    flag,
    whole,
    decimal,
    share,
    length,
    text,
    label,
    prose,
    choice,
    choices,
    shelf,
    colours,
    picture,
    font,
    fonts,
    path,
    date,
    dates,
    holidays,
    weekdays,
    level,
    kind,
    grid,
    per_page,
    page_size,
    large_print,
    symbols,
    word_lists,
    outline,
    pictures,
    picture_files,
    puzzle_files,
    numbers,
    range,
    seed,
    mapping,
    switched,
    pages,
    page,
    sections,
    tiles,
    tile_size,
    solutions,
    series,
    by_date,
    specials,
    pupils,
    columns,
    groups,
    issues,
    editions,
    redraw,
    phrases
  };
  struct Option {
    std::string_view name;
    std::string_view label;
  };
  // A length's are in points.
  struct Limits {
    double least;
    double most;
  };

  static constexpr double inch = 72;

  Key(std::string_view its_name, Type its_type, std::string_view its_label,
      std::string_view its_help)
      : name(its_name), type(its_type), label(its_label), help(its_help) {}

  Key within(double least, double most) && { return with(limits, Limits{least, most}); }
  Key usually(std::string_view value) && { return with(usual, value); }
  Key otherwise(std::string_view words) && { return with(usual_in_words, words); }
  Key among(std::vector<Option> all) && { return with(options, std::move(all)); }
  Key taking(std::string words) && { return with(values, std::move(words)); }
  Key also_spelt(std::string_view other) && { return with(other_spelling, other); }
  Key shaped_like(std::string_view path) && { return with(shape, path); }
  Key short_for(std::string_view key) && { return with(shorthand, key); }
  Key choosing_puzzles() && { return with(chooses_puzzles, true); }
  Key only_for_looks() && { return with(is_only_for_looks, true); }
  Key for_kids(std::string_view value) && { return with(usual_for_kids, value); }
  Key rare() && { return with(is_rare, true); }

  // In the order of the enumeration that the reader gives.
  std::vector<std::string_view> option_names() const;

  std::string_view name;
  Type type;
  std::string_view label;
  std::string_view help;
  std::optional<Limits> limits;
  // The default, as a spec would write it; or in words, where it depends on other keys.
  std::string_view usual;
  std::string_view usual_in_words;
  // In the kids band, where it has another default.
  std::string_view usual_for_kids;
  std::vector<Option> options;
  // For the reference and --help, where the type does not say enough.
  std::string values;
  std::string_view other_spelling;
  // The path of another key, whose keys this one has too.
  std::string_view shape;
  // The key below it that a single value stands for, as `theme: modern` stands for its base.
  std::string_view shorthand;
  // An edition cannot have it.
  bool chooses_puzzles = false;
  // Of a kind's own keys: the page reads it, and not the generator. The others choose puzzles.
  bool is_only_for_looks = false;
  // The studio folds it away.
  bool is_rare = false;

 private:
  template <class Member, class Given>
  Key with(Member& member, Given given) {
    member = std::move(given);
    return std::move(*this);
  }
};

}  // namespace bookgen
