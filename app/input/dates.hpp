#pragma once

#include <string>
#include <string_view>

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
// 0 for Monday.
int weekday_of(Date date);
// By this computer's clock; or the day in UTC of SOURCE_DATE_EPOCH, where that is set.
Date today();

}  // namespace bookgen
