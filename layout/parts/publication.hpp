#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/puzzle/refusal.hpp"
#include "layout/elements/grid.hpp"
#include "layout/parts/composition.hpp"
#include "layout/parts/lessons.hpp"
#include "layout/press/printer.hpp"

// What a spec says about pages, whatever template lays them out.
namespace bookgen {

struct Titles {
  std::string title;
  std::string subtitle;
  std::string author;
  std::string issue;
  // Of the play edition, for a QR code with each puzzle; empty for none.
  std::string play_url;
  std::string footer;
  PicturePtr logo;
};

// A margin that is not given follows from the page's size and the printer's rules.
struct PageSetup {
  Size size;
  std::optional<Length> top;
  std::optional<Length> bottom;
  std::optional<Length> inside;
  std::optional<Length> outside;
  bool bleed = false;
  // Loose sheets have no spine, and so no left and right.
  bool facing = true;
  bool running_heads = true;

  // Refuses a given margin that is under the printer's least.
  Margins margins(const Printer& printer, int pages) const;
};

enum class AnswerPlace : std::uint8_t { back, section, separate, none };

// A page of the user's own, or several from one file.
struct OwnPage {
  enum class Design : std::uint8_t { belongs_to, tracker, certificate, notes, blank };

  std::variant<Design, Prose, std::vector<PicturePtr>, Composition, EarlierSolutions> content;
  // For the contents, and in place of a design's own.
  std::string title = {};
  // The caller's own number for it, which comes back in an Origin.
  std::size_t number = 0;
};
using OwnPages = std::vector<OwnPage>;

// What books and worksheets have in common.
struct PagedDesign {
  Titles titles;
  PageSetup page;
  AnswerPlace answers = AnswerPlace::back;
  std::optional<PerPage> answers_per_page;
  RulesPlace rules = RulesPlace::usual;
  Lessons lessons;
  OwnPages front_pages;
  OwnPages back_pages;
};

// What a book can hold. Its template gives the order.
enum class Part : std::uint8_t {
  title,
  imprint,
  contents,
  introduction,
  rules,
  worked_example,
  puzzles,
  tables,
  hints,
  answers,
  closing
};
inline constexpr std::array<std::string_view, 11> part_names{
    "title",   "imprint", "contents", "introduction", "rules",  "worked_example",
    "puzzles", "tables",  "hints",    "answers",      "closing"};

struct Section {
  std::string title;
  Prose text;
  std::optional<PerPage> per_page;
  Records records;
  // The caller's own number for it, which comes back in an Origin.
  std::size_t number = 0;
  OwnPages pages_before = {};
  OwnPages pages_after = {};
  // In place of the publication's.
  std::optional<RulesPlace> rules = {};
  // None where its puzzles have their pages to themselves.
  const Composition* composition = nullptr;
  // And not just the name of its kind.
  bool has_own_title = false;

  // Of one of its records, where it is composed.
  const TileDesign& tile_of(const Record& record) const {
    return composition->tile_of(&record - records.data());
  }
  // For one of its records: its tile's, or else its own, or else the publication's.
  RulesPlace rules_for(const Record& record, RulesPlace usual) const;
};

// What a page, or a problem with it, comes from.
struct Origin {
  Part part = Part::contents;
  std::optional<std::size_t> section = {};
  std::optional<std::size_t> own_page = {};
  bool is_page_count = false;
  std::optional<std::size_t> tile = {};
  // The fault is that of the whole list in which the tile stands.
  bool is_of_all_tiles = false;
};

// One part or section cannot be laid out as it is.
class PartRefusal : public Refusal {
 public:
  PartRefusal(Origin where, const Refusal& why) : Refusal(why), origin(where) {}
  Origin origin;
};

// Gives a refusal from the work its origin, unless it has one.
template <class Work>
auto coming_from(Origin origin, Work work) {
  try {
    return work();
  } catch (const PartRefusal&) {
    throw;
  } catch (const Refusal& why) {
    throw PartRefusal(origin, why);
  }
}

// Pages, and for each what it comes from.
struct Bound : Document {
  std::vector<Origin> origins;
};

}  // namespace bookgen
