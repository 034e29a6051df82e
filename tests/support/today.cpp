#include "tests/support/today.hpp"

#include <cstdlib>

#include <gtest/gtest.h>

#include "app/input/dates.hpp"

namespace bookgen {
namespace {

class FixedDate : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo& /*test*/) override { set_today("2026-12-01"); }
};

[[maybe_unused]] const bool is_listening = [] {
  testing::UnitTest::GetInstance()->listeners().Append(new FixedDate);
  return true;
}();

}  // namespace

void set_today(const std::string& date) {
  const std::chrono::seconds noon = parse_date(date).time_since_epoch() + std::chrono::hours(12);
  setenv("SOURCE_DATE_EPOCH", std::to_string(noon.count()).c_str(), 1);
}

}  // namespace bookgen
