// Which list of words each day of a series gets, and what becomes of it when the list is corrected.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "app/plan/calendar.hpp"
#include "app/plan/plan.hpp"

namespace bookgen {

class DailyLists {
 public:
  DailyLists(Planning& run, const Calendar& calendar);

  // A day that is built keeps its list of the user's. A new one gets the list that has waited
  // longest, so days must be asked for in order.
  Deal deal_for(std::size_t series, Date date);

  enum class Correction : std::uint8_t { none, wording, words };
  // The greatest that any puzzle of the day needs.
  Correction correction_for(const Entry& day) const;
  // Its records, with the titles and clues that their lists now have.
  std::vector<Record> reworded(const Entry& day) const;
  // Whether the series has lists of the user's, but none that this day's puzzle came from.
  bool has_lost_its_list(const Entry& day, std::size_t series) const;

  // Of published days that are still to come, once the plans are made.
  void warn_of_corrected_words() const;

 private:
  // A day's puzzle, by its index among the day's records, and the list that it was made from.
  struct Origin {
    std::size_t record = 0;
    std::size_t list = 0;
  };

  // Null for a series without lists of the user's.
  const Generator* generator_of(std::size_t series) const;
  std::optional<Origin> origin_in(const Entry& day, std::size_t series) const;
  // Without an answer where the list's words have changed.
  GradedPuzzle as_now_listed(const Entry& day, std::size_t series, Origin origin) const;
  Deal deal_by_date(const SectionSpec& series, Date date) const;
  std::vector<Date>& last_days_of(std::size_t series);

  Planning& run_;
  const Spec& spec_;
  const Calendar& calendar_;
  // For each series, the day that each of its lists last had.
  std::map<std::size_t, std::vector<Date>> last_days_;
  bool has_come_round_ = false;
};

}  // namespace bookgen
