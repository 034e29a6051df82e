#include "app/input/dates.hpp"

#include <algorithm>
#include <cstdlib>
#include <ctime>

#include <fmt/format.h>

#include "app/input/scalars.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

int parse_weekday(const std::string& text) {
  const std::string word = lower_case(text);
  for (int day = 0; day < 7; ++day) {
    if (word.size() >= 3 && weekday_names[day].starts_with(word)) return day;
  }
  throw Refusal(worded("\"{}\" is not a weekday", text),
                "write mon, tue, wed, thu, fri, sat or sun, or a range such as mon..sat");
}

}  // namespace

Date parse_date(std::string_view text) {
  std::string date(text);
  for (const std::string_view mark : {"/", ".", "–", "‑"})
    date = replace_all(std::move(date), mark, "-");
  std::vector<std::string_view> parts = split(date, '-');
  std::ranges::transform(parts, parts.begin(), trimmed);
  const Message hint = "write year-month-day, as in 2027-04-03";
  const auto is_number = [](std::string_view part) {
    return !part.empty() && part.size() <= 4 &&
           part.find_first_not_of("0123456789") == std::string_view::npos;
  };
  if (parts.size() != 3 || !std::ranges::all_of(parts, is_number))
    throw Refusal(worded("\"{}\" is not a date", text), hint);
  if (parts[0].size() != 4)
    throw Refusal(worded("\"{}\" is ambiguous: the day or the month could come first", text), hint);
  const int year = parse_integer(parts[0]);
  const std::chrono::year_month_day day = std::chrono::year(year) /
                                          std::min(parse_integer(parts[1]), 99) /
                                          std::min(parse_integer(parts[2]), 99);
  if (!day.ok()) throw Refusal(worded("there is no day {} in the calendar", text), hint);
  if (year < 1900 || year > 2200)
    throw Refusal(worded("{} is outside the years 1900 to 2200", text));
  return day;
}

DateRange parse_dates(std::string_view text) {
  const auto [first, last] = split_range(text);
  const DateRange range{parse_date(first), parse_date(last)};
  if (range.last < range.first)
    throw Refusal(worded("the dates {} run backwards", text), "put the earlier one first");
  return range;
}

std::string iso_date(Date date) {
  const std::chrono::year_month_day day(date);
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(day.year()),
                     static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
}

std::vector<int> parse_weekdays(const std::string& text) {
  if (lower_case(text) == "weekdays") return {0, 1, 2, 3, 4};
  if (lower_case(text) == "weekend") return {5, 6};
  const auto [first, last] =
      split_range(text.find("..") == std::string::npos ? replace_all(text, "-", "..") : text);
  std::vector<int> days{parse_weekday(first)};
  for (const int end = parse_weekday(last); days.back() != end;)
    days.push_back((days.back() + 1) % 7);
  return days;
}

void DaySet::add(const std::string& text) {
  if (text.find_first_of("0123456789") != std::string::npos)
    return ranges.push_back(parse_dates(text));
  for (const int day : parse_weekdays(text)) weekdays[day] = true;
}

bool DaySet::names(Date date) const {
  return std::ranges::any_of(ranges, [&](const DateRange& range) { return range.has(date); });
}

bool DaySet::has(Date date) const {
  return weekdays[weekday_of(date)] || names(date);
}

int weekday_of(Date date) {
  return static_cast<int>(std::chrono::weekday(date).iso_encoding()) - 1;
}

Date today() {
  if (const char* given = std::getenv("SOURCE_DATE_EPOCH"); given != nullptr && *given != 0) {
    const std::string_view digits = given;
    if (digits.size() > 10 || digits.find_first_not_of("0123456789") != std::string_view::npos)
      throw Refusal(worded("SOURCE_DATE_EPOCH is \"{}\", which gives no date", digits),
                    "give the seconds since 1970, as `date +%s` prints them, or unset it");
    return Date(std::chrono::floor<std::chrono::days>(std::chrono::seconds(std::stoll(given))));
  }
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

}  // namespace bookgen
