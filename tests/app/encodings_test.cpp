#include <gmock/gmock.h>

#include "app/input/yaml_tree.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

using namespace std::string_literals;

TEST(Encodings, AllGiveTheSameText) {
  for (const std::string& bytes :
       {"z\xC3\xA9\n"s, "\xEF\xBB\xBFz\xC3\xA9\r\n"s, "\xFF\xFEz\0\xE9\0\r\0\n\0"s,
        "\xFE\xFF\0z\0\xE9\0\n"s, "\xFF\xFE\0\0z\0\0\0\xE9\0\0\0\n\0\0\0"s}) {
    EXPECT_EQ(decode_text(bytes), "zé\n");
    EXPECT_EQ(decode_text(bytes, "windows-1251"), "zé\n");
    EXPECT_EQ(encode_like("zé\n", bytes), bytes);
  }
  EXPECT_EQ(decode_text("Ji\xF8\xED\r", "windows-1250"), "Jiří\n");
  EXPECT_EQ(decode_text("A\0n\0a\0"s, "utf-16le"), "Ana");
}

TEST(Encodings, NoneIsGuessedAndTheErrorShowsTheLine) {
  const auto refusal = [](const std::string& bytes) {
    std::istringstream stream(bytes);
    return refusal_of([&] { read_source(stream, "old.txt", megabyte); });
  };
  EXPECT_THAT(
      refusal("one\rFor Ji\xF8\xED!\rthree"),
      testing::StartsWith(
          "cannot read old.txt: line 2 is not UTF-8: For Ji��!\nhint: save the file as UTF-8"));
  EXPECT_THAT(refusal("A\0n\0a\0"s), testing::HasSubstr("line 1 is not UTF-8: A�n�a�\n"));
  EXPECT_LT(refusal(std::string(5000, 'a') + "\xE9" + std::string(5000, 'a')).size(), 300U);
}

TEST(Encodings, WhatIsNotTextIsRefused) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"PK\3\4rest", "office document"},
      {"%PDF-1.4", "not plain text"},
      {"one\ntwo\x01", "line 2 has the control character U+0001"},
      {"\xEF\xBB\xBFz\xC3\xA9\nz\xE9\n", "line 2 is not UTF-8"},
      {"\xFF\xFEz\0\0\xD8z\0"s, "is not UTF-16"}};
  for (const auto& each : cases)
    EXPECT_THAT(refusal_of([&] { decode_text(each.first); }), testing::HasSubstr(each.second));
}

TEST(Encodings, YamlEscapesGiveWholeCharacters) {
  std::istringstream stream(R"("à\_…\N\xE9": ["\_\_"])");
  Diagnostics diagnostics;
  const NodePtr tree = parse_yaml(read_source(stream, "spec.yaml", megabyte), diagnostics);
  EXPECT_EQ(tree->entries.at(0).key, "à\u00A0…\u0085é");
  EXPECT_EQ(tree->entries.at(0).value->items.at(0)->text, "\u00A0\u00A0");
}

TEST(Encodings, InputOverItsLimitIsRefused) {
  std::istringstream stream(std::string(megabyte + 1, 'z'));
  EXPECT_THAT(refusal_of([&] { read_source(stream, "large", megabyte); }),
              testing::HasSubstr("large is over the limit of 1 MB"));
}

}  // namespace
}  // namespace bookgen
