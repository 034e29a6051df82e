#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "app/input/dates.hpp"
#include "app/input/diagnostics.hpp"
#include "app/input/scalars.hpp"
#include "app/keys/keys.hpp"
#include "engine/farm/farm.hpp"
#include "layout/book/book.hpp"
#include "layout/cover/cover.hpp"
#include "layout/daily/daily.hpp"
#include "layout/play/edition.hpp"
#include "layout/tiles/known_layouts.hpp"
#include "layout/worksheet/worksheet.hpp"

namespace bookgen {

enum class Format : std::uint8_t { pdf, svg, png, eps, html };
inline constexpr std::array<std::string_view, 5> format_names{"pdf", "svg", "png", "eps", "html"};

// From Monday; none for a day that has no puzzle.
using WeekdayBands = std::array<std::optional<Band>, 7>;

// What to generate: a section's settings, or the flags of `bookgen generate`.
struct Recipe {
  const Kind* kind = nullptr;
  std::shared_ptr<const Generator> generator;
  BandRange bands;
  int count = 1;
  Likeness likeness = Likeness::symmetric;
  Place difficulty_place;
  Place count_place;
  // By key, the defaults that follow from its other settings.
  std::map<std::string, std::string> in_force;
  // A group asked for an easier or harder one, and there is none.
  bool is_unshifted = false;
  // In a dated book, in place of a ramp.
  std::optional<WeekdayBands> weekdays;
  // A tile with several puzzles is as many recipes, which share out its words or pictures.
  std::size_t twin = 0;
  std::size_t twins = 1;

  // Among those words or pictures, in an issue of a series.
  std::size_t first_place(std::size_t issue) const { return (issue * twins + twin) * count; }
  // At its lowest band, unless another is given.
  Puzzle stand_in(std::optional<Band> band = {}) const {
    return generator->stand_in_at(band.value_or(bands.lowest)).puzzle;
  }
  // The kind, its settings and the bands.
  std::string identity() const;
};

// A puzzle of the desk's own, for one day of a series.
struct Special {
  GradedPuzzle graded;
  std::string title;
  std::string author;
  Place place;
};

// What a section or a tile keeps from its readers.
struct Withholding {
  // It has `answers: none`.
  bool has_no_answers = false;
  int prize_cells = 0;

  bool holds_back() const { return has_no_answers || prize_cells > 0; }
  bool operator==(const Withholding&) const = default;
};

struct SectionSpec {
  Place place;
  std::string id;
  std::string title;
  Prose text;
  std::optional<PerPage> per_page;
  Place per_page_place;
  // Dealt in turn. Without any, the section prints the imported puzzles.
  std::vector<Recipe> recipes;
  std::vector<GradedPuzzle> imported;
  // Tells its seeds from every other section's, whatever is edited round it.
  std::string identity;
  OwnPages pages_before;
  OwnPages pages_after;
  bool has_own_title = false;
  // In place of the spec's.
  std::optional<RulesPlace> rules;
  std::optional<Composition> composition;
  // Its puzzles take them in turn.
  std::vector<Withholding> withholdings{{}};
  // In a dated book, one for each puzzle.
  std::vector<Date> dates;

  // In a daily: the band for each weekday that the series runs, from Monday.
  WeekdayBands weekdays;
  // By its edition, where it then has no days.
  bool is_left_out = false;
  TileDesign tile;
  std::optional<int> first_number;
  std::map<Date, Special> specials;

  int count() const;
  const Withholding& withholding(std::size_t puzzle = 0) const {
    return withholdings[puzzle % withholdings.size()];
  }
  // Of its smallest grid.
  int fewest_cells() const;
  // Of all its recipes.
  std::string settings() const;
  bool has_prize() const { return std::ranges::any_of(withholdings, &Withholding::prize_cells); }
};

struct PupilGroup {
  std::string name;  // empty for the rest of the class
  int starter_digits = 0;
  std::vector<std::size_t> sections;  // of the spec
  Place starter_place;
};

struct Pupil {
  std::string name;
  std::size_t group = 0;
};

struct BookSpec {
  BookDesign design;
  std::optional<CoverDesign> cover;
  bool crop_marks = false;
  bool booklet = false;
  bool previews = false;
};

struct WorksheetSpec {
  WorksheetDesign design;
  std::vector<PupilGroup> groups;
  std::vector<Pupil> pupils;
  bool slides = false;
  // For the summary: who was read, and who was left out.
  std::vector<std::string> notes;

  // Those with puzzles of their own: the pupils, or where they share a sheet a nameless one for
  // each group. None for one sheet to photocopy.
  std::vector<Pupil> owners_of_sheets() const;
};

// Text, a picture or space in a day's block.
struct DayTile {
  TileDesign design;
  std::string id;
  Weekdays days;
  std::optional<DateRange> dates;

  bool runs_on(Date date) const { return days[weekday_of(date)] && (!dates || dates->has(date)); }
};

struct DailySpec {
  DailyDesign design;
  DateRange dates;                // to build
  bool dates_were_asked = false;  // with --date
  // The series' first day shows no solution.
  std::optional<Date> first_date;
  // Or else it is the start of `dates`, which moves on from week to week.
  bool names_first_date = false;
  DaySet skipped;
  std::vector<DayTile> tiles;
  std::string file_names;
  std::shared_ptr<KnownLayouts> layouts = std::make_shared<KnownLayouts>();

  // By a date or a range in `skip_dates`, and not by its weekday.
  bool names_holiday(Date date) const { return skipped.names(date); }
  bool skips(Date date) const { return skipped.has(date); }
};

struct FigureFiles {
  bool transparent = false;
  std::optional<Length> width = {};
};

struct ArchiveSpec {
  std::filesystem::path folder;
  // In issues, or for a daily in days; everything if not given.
  std::optional<int> look_back;
  Place place;
  // The spec names no folder, so it is NAME.archive.
  bool is_usual = false;
};

// An entry of `redraw`.
struct RedrawSpec {
  // A puzzle's number or id; empty for a day.
  std::string puzzle;
  std::optional<Date> date = {};
  // The one series of that day, by its index.
  std::optional<std::size_t> section = {};
  Place place = {};
};

// What the command line sets in place of the spec's own values, as typed.
struct Overrides {
  std::optional<std::string> seed;
  std::optional<std::string> issue;
  std::optional<std::set<Format>> formats;
  std::optional<DateRange> dates;
  std::optional<std::string> issues = {};
  std::optional<std::string> edition = {};
};

struct Spec {
  // Of its outputs: the file's without its extension, then any issue of a series and any edition.
  std::string name;
  Place place;
  Place page_place;
  // Of the keys at its top level, and of the ISBN.
  std::map<std::string, Place, std::less<>> places;
  // The spec itself and every file that it names, directly or through a theme or template.
  std::vector<NamedPath> inputs;
  // Where each picture is first named, and by their numbers the pages of the user's own.
  std::map<const Picture*, Place> picture_places;
  std::vector<Place> own_page_places;
  // By their numbers, the tiles and the lists that they stand in.
  struct TilePlace {
    Place own;
    Place list;
  };
  std::vector<TilePlace> tile_places;
  // Where it asks for the solutions that the volume before held back.
  std::optional<Place> previous_place;
  // It says what earlier solutions to print, if only none.
  bool names_solutions = false;

  std::optional<std::string> seed;
  // As the file has them, whatever the command line says.
  std::optional<std::string> own_seed;
  std::set<Format> own_formats;
  // Whether the issue tells publications in an archive apart, or the spec's name has to.
  bool has_issue = false;
  std::string issue = "1";
  // From 0, among the issues that the spec lists.
  std::size_t place_in_series = 0;
  bool is_of_a_series = false;
  // Stands for the user's words that the recipe deals to this issue; empty without any.
  std::string material_of(const Recipe& recipe) const {
    return recipe.generator->material({{}, recipe.first_place(place_in_series)}, recipe.count);
  }
  // With --issue, so that one file name stands for now this issue and now that.
  bool is_issue_asked = false;
  // Of the files that hold all the weeks of a worksheet; empty outside a series.
  std::string term_name;
  // Not where one week is asked for with --issue.
  bool writes_term = false;

  // Whether its fonts can set all its text, so that pages can be planned despite other errors.
  bool text_is_sound = true;

  // Of the words in its puzzles, as in "de".
  std::string word_language;
  std::shared_ptr<const Look> look;
  Printer printer;
  std::variant<BookSpec, DailySpec, WorksheetSpec> publication;
  // None with `archive: false`.
  std::optional<ArchiveSpec> archive;
  std::vector<SectionSpec> sections;

  std::vector<RedrawSpec> redraws;

  // Other versions with the same puzzles.
  std::vector<Spec> editions;
  // Of a daily: the days of each entry of `by_date`, and the spec as it is for each set of entries
  // that hold together on some day.
  std::vector<DaySet> dated_entries;
  std::vector<Spec> looks_by_date;
  // Of such a spec: those entries.
  std::vector<std::size_t> entries_in_force;
  // Its own name, if it is one.
  std::string edition_name;
  // For messages. It is empty where the run has no other.
  Version label;
  // A run may leave it out, and must still know its puzzles or its cells.
  bool is_wanted = true;

  std::set<Format> formats;
  PlayOptions play;
  // As given: a folder, or a page with {file} for its name.
  std::string play_url;
  int dpi = 0;
  std::optional<FigureFiles> figures;

  Flow flow() const { return static_cast<Flow>(publication.index()); }
  const std::filesystem::path& file() const { return place.source->path; }
  std::string file_stem() const { return file().stem().string(); }
  const DailySpec& daily() const { return std::get<DailySpec>(publication); }
  // Of a book, or on all the pupils' sheets.
  std::int64_t puzzle_count() const;
  // Itself and its editions.
  std::vector<const Spec*> all_editions() const;
  std::vector<const Spec*> wanted_editions() const;
  // Of a daily: the entries of `by_date` that hold on a day, and the spec that gives its look.
  std::vector<std::size_t> entries_on(Date date) const;
  const Spec& on(Date date) const;
  // Among these are all the weekdays in all the looks, and with all the tiles that run together.
  std::set<Date> sample_dates() const;
  // False with `answers: none`.
  bool prints_answers() const;
  // Of a daily: whether a day shows the last solution of this series, or of any.
  bool shows_previous(const SectionSpec* series) const;
  bool shows_previous() const;
  const Titles& titles() const;
  Titles& titles();
  Place place_of(std::string_view key, const Place& otherwise) const;
  // Where the play edition with this name, less its extension, will be; empty for nowhere.
  std::string play_address(const std::string& stem) const;
};

// Whether the text has the form of a puzzle's id, in capitals.
bool is_puzzle_id(std::string_view text);

// One spec for each issue, in order. Most files have just one.
using Series = std::vector<Spec>;

}  // namespace bookgen
