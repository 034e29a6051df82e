#pragma once

#include "app/spec/imported_so_far.hpp"
#include "app/spec/spec_reader.hpp"

// The parts of read_sections(), each in a file of its own.
namespace bookgen {

// What the readers of one list of sections share.
struct SectionReading {
  Spec& spec;
  Shift shift;
  PrintedText& printed;
  RecipeTools::Usually usual_count = RecipeTools::Usually::as_its_lists;
  ImportedSoFar so_far = {};
  // Those of the section that is being read, if it is dated.
  std::optional<Weekdays> days = {};

  Fields fields_of(const Value& section) const {
    return Fields(section, keys_under("sections.*", spec.flow()));
  }
};

// Adds the puzzles of `from` to the section: so many, if a number is given.
void read_imports(Fields& fields, std::optional<int> wanted, SectionSpec& section,
                  SectionReading& reading);
// With its bands and its look.
Recipe read_whole_recipe(Fields& fields, int count, const SectionReading& reading);
// `answers` and `prize`, for the puzzles that are like these.
Withholding read_withholding(Fields& fields, const std::vector<Puzzle>& like);
std::vector<Puzzle> puzzles_like(std::span<const Recipe> recipes,
                                 std::span<const GradedPuzzle> imported);

// `count` is the section's, which the kinds share; without one, whole rounds of about `usual`.
std::vector<Recipe> read_mix(Fields& fields, std::optional<int> given, int usual,
                             const SectionReading& reading);
void read_composition(Fields& fields, SectionSpec& section, SectionReading& reading);

// Text, a picture, space or earlier solutions, as against puzzles.
bool is_own_tile(const Node& node);
// Leaves the keys of a daily's tiles to the caller. None where it has a fault, or is turned off.
std::optional<TileDesign> read_own_tile(Fields& fields, const Place& list, Spec& spec,
                                        PrintedText& printed);
// `at` and `weight`.
TileDesign read_placing(Fields& fields, const Place& list, Spec& spec);
// None where it has a fault, or is turned off.
std::optional<EarlierSolutions> read_solutions(const Value& value, Spec& spec);
// Reports two tiles in one corner.
void require_free_corners(const std::vector<const TileDesign*>& tiles, const Spec& spec,
                          Diagnostics& diagnostics);

}  // namespace bookgen
