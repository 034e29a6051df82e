#include <functional>

#include <gmock/gmock.h>

#include "app/studio/edit.hpp"
#include "engine/text/words.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

using studio::edited;
using EditJson = studio::Json;

std::string with(const std::string& yaml, const char* change) {
  return edited(yaml, EditJson::parse(change));
}

void each_value(const EditJson& value, const EditJson& path,
                const std::function<void(const EditJson&, const EditJson&)>& visit) {
  if (!path.empty()) visit(path, value);
  if (!value.is_structured()) return;
  for (const auto& entry : value.items()) {
    EditJson longer = path;
    longer.push_back(value.is_array() ? EditJson(std::stoi(entry.key())) : EditJson(entry.key()));
    each_value(entry.value(), longer, visit);
  }
}

void each_value_of_each_example(
    const std::function<void(const std::string& yaml, const EditJson& path, const EditJson& value)>&
        visit) {
  for (const char* folder : {"/books", "/templates/starters"}) {
    for (const auto& [name, text] : files_in(std::string(BOOKGEN_SOURCE_DIR) + folder)) {
      if (!name.ends_with(".yaml")) continue;
      Diagnostics diagnostics;
      const auto source = std::make_shared<const Source>(Source{name, text});
      each_value(studio::json_of(*parse_yaml(source, diagnostics)), EditJson::array(),
                 [&](const EditJson& path, const EditJson& value) {
                   SCOPED_TRACE(source->path.string() + path.dump());
                   visit(source->text, path, value);
                 });
    }
  }
}

TEST(SpecEdits, AnotherKeyKeepsTheValueAndItsComments) {
  const char* rename = R"({"path": ["cover"], "key": "x-cover"})";
  EXPECT_EQ(with("cover:  # ours\n  style: band\nx-cover: old\n", rename),
            "x-cover:  # ours\n  style: band\n");
  EXPECT_EQ(with("a: 1\n\"cover\": {style: band}\n", rename), "a: 1\nx-cover: {style: band}\n");
}

TEST(SpecEdits, PruningTakesTheMappingsThatARemovalEmpties) {
  const std::string yaml = "a: 1\npage: {margins: {top: 9mm}}\n";
  EXPECT_EQ(with(yaml, R"({"path": ["page", "margins", "top"], "prune": 0})"), "a: 1\n");
  EXPECT_EQ(with(yaml, R"({"path": ["page", "margins", "top"], "prune": 1})"), "a: 1\npage: {}\n");
  EXPECT_EQ(with(yaml, R"({"path": ["page", "margins", "inside"], "prune": 0})"), yaml);
}

TEST(SpecEdits, OneValueChangesOneLineOfEveryExample) {
  int tried = 0;
  each_value_of_each_example(
      [&](const std::string& yaml, const EditJson& path, const EditJson& value) {
        if (!value.is_string()) return;
        const std::string other =
            edited(yaml, {{"path", path}, {"value", "[#1, 'a': b] " + value.get<std::string>()}});
        const auto before = split(yaml, '\n');
        const auto after = split(other, '\n');
        ASSERT_EQ(before.size(), after.size());
        int changed = 0;
        for (std::size_t i = 0; i < before.size(); ++i) changed += before[i] == after[i] ? 0 : 1;
        EXPECT_EQ(changed, 1);
        ++tried;
      });
  EXPECT_GT(tried, 400);
}

// An edit that is not refused has been read back.
TEST(SpecEdits, EveryEntryOfEveryExampleCanBeRemovedSwappedAndAddedTo) {
  each_value_of_each_example(
      [&](const std::string& yaml, const EditJson& path, const EditJson& value) {
        EXPECT_LT(edited(yaml, {{"path", path}}).size(), yaml.size() + 3);
        EditJson below = path;
        below.push_back(value.is_array() ? EditJson(value.size()) : EditJson("new"));
        if (value.is_structured()) {
          EXPECT_THAT(edited(yaml, {{"path", below}, {"value", {{"kind", "new one"}}}}),
                      testing::HasSubstr("new one"));
        }
        if (!value.is_array() || value.size() < 2) return;
        below.back() = 0;
        const EditJson swap{{"path", below}, {"swap", true}};
        EXPECT_EQ(edited(edited(yaml, swap), swap), yaml);
      });
}

TEST(SpecEdits, CommentsKeepTheirPlaces) {
  EXPECT_EQ(with("a: one     # why\n", R"({"path": ["A"], "value": "three"})"),
            "a: three   # why\n");
  EXPECT_EQ(with("a:   # why\nb: 1", R"({"path": ["a"], "value": "x"})"), "a: x  # why\nb: 1");
  EXPECT_EQ(with("a: one  # why\n", R"({"path": ["a"], "value": "x\n\ny\n"})"),
            "a: |  # why\n  x\n\n  y\n");
  EXPECT_EQ(with("s:\n  - a  # 1\n  - b  # 2\n  - c\n", R"({"path": ["s"], "value": ["a", "c"]})"),
            "s:\n  - a  # 1\n  - c\n");
  EXPECT_EQ(with("s:\n- a\n# of b\n- b\n- c", R"({"path": ["s", 1], "swap": true})"),
            "s:\n- a\n- c\n# of b\n- b");
  EXPECT_EQ(with("a: 1  # why\n\nsections: []\n", R"({"path": ["page", "size"], "value": "a5"})"),
            "a: 1  # why\npage: {size: a5}\n\nsections: []\n");
}

TEST(SpecEdits, AnchorsStay) {
  const std::string yaml = "x-six: &six {size: &n 6, count: 2}\ns:\n  - *six\n  - <<: *six\n";
  EXPECT_EQ(with(yaml, R"({"path": ["x-six", "size"], "value": "7"})"),
            replace_all(yaml, "&n 6", "&n 7"));
  EXPECT_EQ(with(yaml, R"({"path": ["s", 0, "size"], "value": "7"})"),
            replace_all(yaml, "- *six", "- {<<: *six, size: 7}"));
  EXPECT_EQ(with(yaml, R"({"path": ["s", 1, "size"], "value": "7"})"), yaml + "    size: 7\n");
  for (const char* change : {R"({"path": ["x-six"]})", R"({"path": ["s", 1, "size"]})"})
    EXPECT_THAT(refusal_of([&] { with(yaml, change); }),
                testing::HasSubstr("keeps the form from changing it"));
}

TEST(SpecEdits, AnyTextIsReadBackAsItWasTyped) {
  for (const char* text :
       {"null", "~",  "- a", "a:",  "a: b",     "*a", "&a",     "!a",     "@",          "%",
        "? a",  "a?", "-",   "#1",  "a #1",     "'",  "\"",     "\\",     "{issue}",    "a, b",
        "]",    "|",  ">",   "---", "é\u00A0ü", "",   " a\n b", "a\n\tb", "a\n\n\n\nb", "a\n# b"}) {
    for (const char* yaml : {"s: {a: 1}", "s:\n  a: 'it''s'\n", "s:\n  a: >\n    x\n    y\nb: 1\n",
                             "s: {}", "s:", "{s: {a: ~}}"}) {
      SCOPED_TRACE(std::string(text) + " in " + yaml);
      EXPECT_NE(edited(yaml, {{"path", {"s", "a"}}, {"value", text}}), yaml);
    }
  }
}

}  // namespace
}  // namespace bookgen
