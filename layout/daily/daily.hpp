#pragma once

#include "layout/pack/pack.hpp"
#include "layout/parts/publication.hpp"

namespace bookgen {

struct DailyDesign {
  enum class Answers : std::uint8_t { previous, none, same_day, upside_down };

  Titles titles;
  Length width;
  // Without one, the height follows from the content.
  std::optional<Length> height;
  // Of the puzzles; without one, whatever fills the hole best.
  std::optional<Cut> arrangement;
  std::string credit;
  std::string sponsor;
  PicturePtr sponsor_logo;
  bool masthead = true;
  RulesPlace rules = RulesPlace::usual;
  Answers answers = Answers::previous;

  // A prize's solution cannot appear on its own day, so it follows where the others do not.
  bool shows_previous(bool of_a_prize) const {
    return answers == Answers::previous || (of_a_prize && answers != Answers::none);
  }
};

// The sponsor, the credit and the footer in one line.
std::string credits_of(const DailyDesign& design);

struct DayPuzzle {
  Record record;
  // What its series has on any day. The block is planned for these, so that all days look alike.
  Record usual;
  // The puzzle that ran before it.
  std::optional<Record> previous = {};
  std::optional<Date> previous_date = {};
  TileDesign tile = {};
  // Of its series.
  bool has_answers = true;
  bool has_prize = false;
};

struct DayContent {
  Date date;
  std::vector<DayPuzzle> puzzles;
  std::string play_url = {};
  // Those that are not puzzles. All are numbered in the spec's order.
  std::vector<const TileDesign*> tiles = {};
};

// Its page is good for as long as its kit and its design live.
struct DayBlock {
  Document page;
  // By puzzle.
  std::vector<FigureScale> scales;
  std::vector<Target> largest_targets;
};

// Exactly as wide as the design, and as high where it says so. Refuses what cannot fit.
DayBlock lay_out_day(Kit& kit, const DailyDesign& design, const DayContent& day,
                     KnownLayouts& known);

// Refuses a hole that is too small for any of the days, with what would do for all.
void require_room(Kit& kit, const DailyDesign& design, std::span<const DayContent> days);

// The day's own solutions, at the design's width.
Document lay_out_solutions(Kit& kit, const DailyDesign& design, const DayContent& day);

// For the editor: each block at its true size, with a note and its own solutions.
struct ProofEntry {
  Document block;
  Records puzzles;
  std::string note;
};
Document lay_out_proof(Kit& kit, const DailyDesign& design, const std::vector<ProofEntry>& entries);

}  // namespace bookgen
