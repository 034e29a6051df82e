#include "engine/puzzle/message.hpp"

#include <array>

#include <gtest/gtest.h>

namespace bookgen {
namespace {

TEST(Messages, KeepTheirPatternAndTellTheUsersTextFromTheirOwn) {
  const Message message = worded("{{{}}} is {:.1f} mm too {}", std::string("a {b}"), 2.26, "wide");
  EXPECT_EQ(message.text, "{a {b}} is 2.3 mm too wide");
  EXPECT_EQ(message.pattern, "{{{}}} is {:.1f} mm too {}");
  ASSERT_EQ(message.parts.size(), 3U);
  EXPECT_EQ(message.parts[0].sort, Message::Sort::data);
  EXPECT_EQ(message.parts[1].text, "2.3");
  EXPECT_EQ(message.parts[2].sort, Message::Sort::words);
}

TEST(Messages, HaveAPartForEachFieldAndTheFixesOfAll) {
  const std::array ways{worded("{0}×{0}", 4).with_fix("size", "4"), Message("none"),
                        key_named("count").with_fix("count", "")};
  EXPECT_EQ(ways[0].parts.size(), 2U);
  const Message all = joined_by("{}, or {}", ways);
  EXPECT_EQ(all.text, "4×4, or none, or count");
  ASSERT_EQ(all.fixes.size(), 2U);
  EXPECT_EQ(all.fixes[1].settings[0].key, "count");
}

}  // namespace
}  // namespace bookgen
