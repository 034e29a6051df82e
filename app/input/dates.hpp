#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/phrases.hpp"

namespace bookgen {

struct DateRange {
  Date first;
  Date last;
  bool has(Date date) const { return date >= first && date <= last; }
};
// Year first; any other order is refused as ambiguous.
Date parse_date(std::string_view text);
// One date, or "2027-01-04..2027-01-31"
DateRange parse_dates(std::string_view text);
std::string iso_date(Date date);
// From Monday.
using Weekdays = std::array<bool, 7>;
inline constexpr std::array<std::string_view, 7> weekday_names{
    "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"};
// "sat", "mon..fri" or "weekend", as numbers from 0 for Monday.
std::vector<int> parse_weekdays(const std::string& text);

// Some ranges of dates, and some weekdays in every week.
struct DaySet {
  std::vector<DateRange> ranges = {};
  Weekdays weekdays = {};

  // A date, a range or weekdays.
  void add(const std::string& text);
  bool names(Date date) const;
  bool has(Date date) const;
};

// 0 for Monday.
int weekday_of(Date date);
// By this computer's clock; or the day in UTC of SOURCE_DATE_EPOCH, where that is set.
Date today();

}  // namespace bookgen
