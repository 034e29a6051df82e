#pragma once

#include "app/input/value.hpp"
#include "app/spec/printed_text.hpp"
#include "app/spec/spec.hpp"

namespace bookgen {

// What a recipe's words and pictures are read with.
struct RecipeTools {
  std::string language = "en";
  // None where nothing will be printed.
  PrintedText* printed = nullptr;
  // What a section has where no count is given. On a sheet, a kind that fills a page comes once, or
  // once for each of its lists. A term has a list a week, and a daily one a day.
  enum class Usually : std::uint8_t {
    as_its_lists,
    once_for_each_list,
    once
  } count = Usually::as_its_lists;
};

// `kind`, its own keys, `count` and `repeats`. There is no generator where any of them is wrong.
Recipe read_recipe(Fields& fields, int usual_count, const RecipeTools& tools);
// The same for a section's tree, with nothing reported.
Recipe recipe_in(const NodePtr& section, const std::string& language, Diagnostics unheard);

// One band or a ramp, which must be on offer. Without a value: medium, or kids where that is not on
// offer.
std::optional<BandRange> read_bands(const Value& value, const Generator* generator);

// `days`, which is every day where it is not given.
Weekdays read_days(const Value& days);
// A mapping of weekdays to bands, which must have one for each day that runs.
WeekdayBands read_weekday_bands(const Value& difficulty, const Generator* generator,
                                const Weekdays& runs);
BandRange range_of(const WeekdayBands& bands);

// A group's level, beside that of the class.
enum class Shift : std::uint8_t { easier, same, harder };

// To the next band on offer. Above the highest, it goes to a larger grid, where the section's other
// keys allow one. The recipe stays as it is where neither can be had.
void shift_level(Recipe& recipe, Shift shift, const Value& section, const std::string& language);

}  // namespace bookgen
