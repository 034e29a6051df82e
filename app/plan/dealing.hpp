// Which words or theme each place gets, for the kinds that deal them out.
#pragma once

#include <map>
#include <set>
#include <span>

#include "app/plan/plan.hpp"

namespace bookgen {

// Each volume or week goes on where the last one ended. `among` are the sections of its sheet.
Deal deal_for(const Plan& plan, const Recipe& recipe, std::span<const std::size_t> among);

// Gives a locked issue's puzzles the titles and clues that the spec now has for their words.
void correct_wording(Plan& plan);

// Warns where some of the user's lists are in no issue, or come round again unasked.
void warn_of_uneven_lists(const Series& series, Diagnostics& diagnostics);

// When a section grows, its new places would get the themes that the next one has kept. This finds
// them others.
class Themes {
 public:
  // Before any puzzle leaves the plans.
  explicit Themes(const Planning& run);

  // Every new puzzle claims its usual theme before any is moved.
  void claim(const PlannedSheet& sheet, const Order& order);
  void move_if_kept(const PlannedSheet& sheet, Order& order);
  // So that a puzzle which is drawn again keeps its theme.
  static void move_to(const std::string& theme, Order& order);

 private:
  // Of a book, or of one pupil's sheets.
  struct Used {
    std::set<std::string> kept;
    std::set<std::string> claimed;
    bool has_run_out = false;
  };

  std::map<std::string, Used> used_;
};

}  // namespace bookgen
