#pragma once

#include "app/spec/printed_text.hpp"
#include "app/spec/recipe_reader.hpp"
#include "app/spec/spec.hpp"

namespace bookgen {

// Reports every problem that it finds, and goes on as far as it can. The spec is fit to build only
// if no error was added.
Spec read_spec(const SourcePtr& source, const Overrides& overrides, Diagnostics& diagnostics);

// Which issue and edition a tree is read as.
struct Dress {
  // Follows the file's name in the names of outputs.
  std::string suffix = {};
  std::size_t place_in_series = 0;
  // Of an edition: the puzzles keep their words, whatever language the pages are in.
  std::string word_language = {};
  bool is_of_a_series = false;
};
Spec read_spec(const NodePtr& root, const Overrides& overrides, const Dress& dress,
               Diagnostics& diagnostics);

// Every issue with its editions. Throws Reported where a later one has an error; one in the first
// is left for plan() to add to.
Series read_series(const NodePtr& root, const Overrides& overrides, Diagnostics& diagnostics);

// The tree that one issue is read from in one edition. Either may be empty.
NodePtr tree_of_version(const NodePtr& root, const Version& version, Diagnostics& diagnostics);

// The parts of read_spec(), each in a file of its own.
// A key that only another template has gets a hint that says which.
void refuse_other_templates_keys(Fields& fields, std::string_view parent);
void read_book_keys(Fields& fields, Fields& page, Spec& spec, BookSpec& book, PrintedText& printed);
std::optional<CoverDesign> read_cover(const Value& value, const Spec& spec, const BookDesign& book,
                                      PrintedText& printed);
void read_worksheet_keys(Fields& fields, Fields& page, Spec& spec, WorksheetSpec& sheet,
                         PrintedText& printed);
void read_daily_keys(Fields& fields, Fields& page, Spec& spec, DailySpec& daily,
                     PrintedText& printed, const Overrides& overrides);
void read_series_keys(Fields& fields, SectionSpec& section, PrintedText& printed);
// What a theme, a printer and a language make, with the spec's own choices.
Look read_look(Fields& fields, Spec& spec);
// For the section that is being read.
void read_symbols(const Value& value, const Puzzle& like, PrintedText& printed);
// The keys of its kind that are only for looks, for the section's puzzles that are like this one.
void read_trimmings(Fields& fields, const GradedPuzzle& like, PrintedText& printed);
// Reports those of a puzzle's own letters that the fonts lack.
void try_out_letters(const Puzzle& puzzle, const Place& place, Diagnostics& diagnostics,
                     PrintedText& printed);
// A design's name or a file, alone or as the `insert` of a mapping.
std::optional<OwnPage> read_own_page(const Value& value, Spec& spec, const PageSetup& page,
                                     PrintedText& printed);
std::optional<PerPage> read_per_page(const Value& value);
std::optional<RulesPlace> read_rules_place(const Value& value);
// By its id, its title or its kind.
std::optional<std::size_t> series_named(const Value& value, const Spec& spec);

// 7, 07 and "7" are one seed and one issue.
std::string without_leading_zeros(std::string text);

// Adds them to the spec's sections, and gives their indices.
std::vector<std::size_t> read_sections(const Value& value, Spec& spec, PrintedText& printed,
                                       Shift shift = Shift::same);

// The keys that books and worksheets share, after their page's.
void read_paged_keys(Fields& fields, Spec& spec, PagedDesign& design, PrintedText& printed);

// The keys of `page` for anything with a trim and margins.
void read_page_setup(Fields& page, Spec& spec, PageSetup& setup);

}  // namespace bookgen
