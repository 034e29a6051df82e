#pragma once

#include "app/archive/archive.hpp"
#include "app/plan/day.hpp"

namespace bookgen {

// Which puzzles of a daily run on which day, and so each day's numbers and solutions.
class Calendar {
 public:
  // Finds the spec's series among those that the archive knows. Both must outlive it.
  Calendar(const Spec& spec, Archive& archive);

  // In the order of the spec.
  const std::vector<Slot>& series() const { return series_; }
  // Among those; none for a series that has left the spec.
  std::optional<std::size_t> index_of(const std::string& series) const;
  // None where that is not known.
  std::optional<Date> first_day() const;
  // This daily's, if it has puzzles that count.
  Entry* entry_on(Date date) const;
  // What the spec asks of a series on that day.
  Slot slot_for(std::size_t series, Date date) const;
  // For a day's puzzles that come from elsewhere. With `any_band`, one of another band will do.
  std::vector<Slot> slots_for(Records puzzles, bool any_band) const;
  // The entries of `redraw` that could mean a puzzle of that day.
  std::vector<std::string> redraws_on(Date date) const;

  // Under which an entry notes what the edition printed.
  std::string key_of(const Spec& edition) const {
    return archive_.own[0] + " " + edition.edition_name;
  }
  // Works out numbers and solutions again, for these days and all that rest on the changed
  // ones. Those of a day that has run stay. Gives the days that it looked at, and whether each
  // follows a change.
  std::map<Date, bool> settle(const std::set<Date>& changed, const std::set<Date>& others);
  bool appears(const Entry& entry, const Spec& edition) const;
  // All that have had files in the edition.
  std::set<Date> dates_in(const Spec& edition) const;
  // None on a day that the edition does not run.
  std::optional<Day> day_in(const Spec& edition, Date date) const;
  // The edition's nearest day in that direction, built or still to be, within a year.
  std::optional<Date> day_beside(const Spec& edition, Date date, std::chrono::days step) const;

 private:
  bool takes(const Spec& edition, const Slot& slot) const;
  std::vector<Appearance> appearances(Entry& entry, const Spec& edition) const;
  int first_number_of(const Slot& slot, const Entry& entry, const Spec& edition) const;
  Appearance next_appearance(const Slot& slot, const Entry& day, const Spec& edition) const;
  Record titled(const Entry& entry, std::size_t index, const Spec& edition) const;
  std::string stamp() const;

  const Spec& spec_;
  Archive& archive_;
  std::vector<Slot> series_;
};

// Whether any series is due on the date: in that edition, and in the spec or any of its editions.
bool runs_in(const Spec& edition, Date date);
bool runs_on(const Spec& spec, Date date);

}  // namespace bookgen
