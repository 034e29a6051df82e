#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/text/words.hpp"
#include "tests/support/json_lines.hpp"
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

using KeySet = std::set<std::string>;

class SpecSchema : public ProjectTest {
 protected:
  // The reader lists the keys that it knows when it meets one that is like none of them.
  KeySet keys_offered(const Words& specs) const {
    KeySet keys;
    for (const std::string& spec : specs) {
      const std::string messages = check(spec).err;
      const std::string_view lead = "hint: choose from ";
      const std::size_t start = messages.find(lead, messages.find("unknown key \"qqqqqq\""));
      EXPECT_NE(start, std::string::npos) << messages;
      const std::string list = lines_of(messages.substr(start + lead.size())).at(0);
      for (const std::string_view key : split(list, ',')) keys.emplace(trimmed(key));
    }
    return keys;
  }

  KeySet keys_at(const std::string& pointer) const {
    KeySet keys;
    for (const auto& entry :
         schema.at(nlohmann::json::json_pointer(pointer + "/properties")).items())
      keys.insert(entry.key());
    return keys;
  }

  static Words in_each_template(const std::string& keys) {
    Words specs;
    for (const std::string name : {"book", "daily", "worksheet"})
      specs.push_back(std::string("template: ").append(name).append("\nseed: 1\n").append(keys));
    return specs;
  }

  const nlohmann::json schema =
      nlohmann::json::parse(read_file(BOOKGEN_SOURCE_DIR "/templates/spec.schema.json"));
  const std::string sections = "\nsections: [{kind: sudoku, count: 1}]";
};

TEST_F(SpecSchema, HasJustTheKeysThatTheReaderKnows) {
  EXPECT_EQ(keys_at(""), keys_offered(in_each_template("qqqqqq: 1" + sections)));
  EXPECT_EQ(keys_at("/properties/page"),
            keys_offered(in_each_template("page: {qqqqqq: 1}" + sections)));
  EXPECT_EQ(keys_at("/definitions/section"),
            keys_offered(in_each_template("sections: [{qqqqqq: 1}]")));
  EXPECT_EQ(keys_at("/definitions/theme"), keys_offered({"theme: {qqqqqq: 1}" + sections}));
  EXPECT_EQ(keys_at("/definitions/theme/properties/fonts"),
            keys_offered({"theme: {fonts: {qqqqqq: 1}}" + sections}));
  EXPECT_EQ(keys_at("/properties/page/properties/margins"),
            keys_offered({"page: {margins: {qqqqqq: 1}}" + sections}));
  EXPECT_EQ(
      keys_at("/properties/groups/items"),
      keys_offered({"template: worksheet\ngroups: [{name: A, pupils: 1, qqqqqq: 1}]" + sections}));
  EXPECT_EQ(keys_at("/definitions/class_list"),
            keys_offered({"template: worksheet\npupils: {file: a.csv, qqqqqq: 1}" + sections}));
  EXPECT_EQ(keys_at("/properties/play"),
            keys_offered({"template: worksheet\nplay: {qqqqqq: 1}" + sections}));
  for (const std::string key : {"archive", "imprint", "cover"}) {
    EXPECT_EQ(keys_at("/properties/" + key), keys_offered({key + ": {qqqqqq: 1}" + sections}))
        << key;
  }
}

TEST_F(SpecSchema, SaysWhichTemplatesTakeEachKey) {
  for (const auto& [pointer, keys] : {std::pair{"", "qqqqqq: 1" + sections},
                                      {"/properties/page", "page: {qqqqqq: 1}" + sections},
                                      {"/definitions/section", "sections: [{qqqqqq: 1}]"}}) {
    const nlohmann::json& all = schema.at(nlohmann::json::json_pointer(pointer)).at("properties");
    for (const std::string name : {"book", "daily", "worksheet"}) {
      KeySet own;
      for (const auto& entry : all.items()) {
        if (entry.value().value("x-for", KeySet{name}).contains(name)) own.insert(entry.key());
      }
      EXPECT_EQ(own,
                keys_offered({std::string("template: ").append(name).append("\n").append(keys)}))
          << name;
    }
  }
}

TEST_F(SpecSchema, OffersOnlyValuesThatTheReaderTakes) {
  int tried = 0;
  for (const auto& entry : schema["definitions"]["theme"]["properties"].items()) {
    for (const nlohmann::json& value : entry.value().value("enum", nlohmann::json::array())) {
      EXPECT_TRUE(
          succeeded(check("theme: {" + entry.key() + ": " + value.dump() + "}" + sections)));
      ++tried;
    }
  }
  for (const std::string key : {"template", "theme", "language", "printer"}) {
    for (const nlohmann::json& value : schema["properties"][key]["anyOf"][0]["enum"]) {
      EXPECT_TRUE(succeeded(check("seed: 1\n" + key + ": " + value.dump() + sections)));
      ++tried;
    }
  }
  EXPECT_GT(tried, 20);
}

TEST_F(SpecSchema, AndTheReferenceNameTheSameKeys) {
  const std::string reference = read_file(BOOKGEN_SOURCE_DIR "/docs/spec.md");
  for (const char* pointer : {"", "/definitions/section"}) {
    for (const std::string& key : keys_at(pointer))
      EXPECT_THAT(reference, testing::HasSubstr("`" + key));
  }
}

}  // namespace
}  // namespace bookgen
