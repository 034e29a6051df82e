#pragma once

#include "app/plan/calendar.hpp"
#include "app/plan/plan.hpp"

namespace bookgen {

// Deals a desk's own puzzles to its days: the specials, and those of each series' file in turn.
class OwnPuzzles {
 public:
  // Both must outlive it.
  OwnPuzzles(Planning& run, const Calendar& calendar)
      : run_(run), spec_(run.series[0]), calendar_(calendar) {}

  // The first in its file that no day has had; none where it has run dry.
  const GradedPuzzle* take_next(const SectionSpec& series);
  // The day keeps the puzzle that `entry` has, if that is still in the file.
  void give(Lot& lot, Date date, const Entry* entry);
  // Warns when a series' file has under four weeks of puzzles left, or a special will not appear.
  void warn();

 private:
  // Read only when needed, since it takes every day in the archive.
  std::set<std::string>& used();
  // Null where the file no longer has it.
  const GradedPuzzle* find_in_file(const SectionSpec& series, const std::string& id);

  Planning& run_;
  const Spec& spec_;
  const Calendar& calendar_;
  std::optional<std::set<std::string>> used_;
  std::map<const SectionSpec*, std::size_t> next_in_file_;
  std::map<const SectionSpec*, std::map<std::string, const GradedPuzzle*>> in_file_by_id_;
};

}  // namespace bookgen
