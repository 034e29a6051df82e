// The declared keys, held to the readers, to what is derived from them, and to the pages.
#include "app/keys/keys.hpp"

#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/spec/spec_reader.hpp"
#include "app/studio/catalogue.hpp"
#include "app/studio/edit.hpp"
#include "app/studio/view.hpp"
#include "engine/text/words.hpp"
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

using KeySet = std::set<std::string>;

class DeclaredKeys : public ProjectTest {
 protected:
  // The reader lists the keys that it knows when it meets one that is like none of them.
  KeySet keys_offered(Flow flow, const std::string& keys) const {
    const std::string messages = check(spec_with(flow, keys)).err;
    const std::string_view lead = "hint: choose from ";
    const std::size_t start = messages.find(lead, messages.find("unknown key \"qqqqqq\""));
    EXPECT_NE(start, std::string::npos) << messages;
    const std::string list = lines_of(messages.substr(start + lead.size())).at(0);
    KeySet offered;
    for (const std::string_view key : split(list, ',')) offered.emplace(trimmed(key));
    return offered;
  }

  static KeySet keys_declared(std::string_view parent, Flow flow) {
    KeySet keys;
    for (const Declared& each : all_keys()) {
      if (each.path() == parent) keys.emplace(each.key.shorthand);
      if (each.parent == parent && each.serves(flow))
        keys.insert({std::string(each.key.name), std::string(each.key.other_spelling)});
    }
    keys.erase("");
    return keys;
  }

  static std::string spec_with(Flow flow, const std::string& keys) {
    return fmt::format(
        "template: {}\nseed: 1\n{}\n{}", flow_names[static_cast<int>(flow)], keys,
        keys.find("sections:") == std::string::npos ? "sections: [{kind: sudoku, size: 4}]" : "");
  }
};

TEST_F(DeclaredKeys, AreJustThoseThatTheReadersKnow) {
  const std::map<std::string_view, std::string> strangers{
      {"", "qqqqqq: 1"},
      {"sections.*", "sections: [{qqqqqq: 1}]"},
      {"sections.*.specials.*", "sections: [{kind: sudoku, specials: {2027-01-04: {qqqqqq: 1}}}]"},
      {tile_keys, "sections: [{compose: [{text: a, qqqqqq: 1}]}]"},
      {"groups.*", "groups: [{name: A, pupils: 1, qqqqqq: 1}]"},
      {"pupils.*", "pupils: [{name: A, qqqqqq: 1}]"},
      {"front_pages.*", "front_pages: [{qqqqqq: 1}]"},
      {"page.margins", "page: {margins: {qqqqqq: 1}}"},
      {"theme.fonts", "theme: {fonts: {qqqqqq: 1}}"}};
  std::set<std::pair<std::string_view, Flow>> mappings;
  for (const Declared& each : all_keys()) {
    for (const Flow flow : each.flows) mappings.emplace(each.parent, flow);
  }
  for (const auto& [parent, flow] : mappings) {
    // A volume or an edition takes any key of a spec.
    if (parent == "issues.*" || parent == "editions.*") continue;
    const std::string keys = strangers.contains(parent) ? strangers.at(parent)
                                                        : fmt::format("{}: {{qqqqqq: 1}}", parent);
    KeySet offered;
    const auto offer = [&](const std::string& more) { offered.merge(keys_offered(flow, more)); };
    offer(parent == tile_keys && flow == Flow::daily ? "sections: [{text: a, qqqqqq: 1}]" : keys);
    // Some keys need another beside them.
    for (const char* sort : {"picture: a.png", "space: 5x5cm", "solutions: previous"}) {
      if (parent == tile_keys && flow != Flow::daily)
        offer(fmt::format("sections: [{{compose: [{{{}, qqqqqq: 1}}]}}]", sort));
      if (parent == tile_keys && flow == Flow::daily && sort[1] != 'o')
        offer(fmt::format("sections: [{{{}, qqqqqq: 1}}]", sort));
    }
    if (parent == "sections.*" && flow != Flow::daily) {
      offer("sections: [{compose: [{kind: sudoku}], qqqqqq: 1}]");
      offer("sections: [{compose: [{kind: sudoku, qqqqqq: 1}]}]");
    }
    if (parent == "sections.*" && flow == Flow::book)
      offer("sections: [{dates: 2028-01-01, qqqqqq: 1}]");
    EXPECT_EQ(keys_declared(parent, flow), offered) << keys;
  }
}

TEST_F(DeclaredKeys, HaveALabelAndASentenceOfHelp) {
  for (const Declared& each : all_keys()) {
    EXPECT_FALSE(each.key.label.empty()) << each.path();
    EXPECT_TRUE(each.key.help.ends_with('.')) << each.path();
  }
}

TEST_F(DeclaredKeys, GiveTheSchemaAndTheReference) {
  EXPECT_TRUE(run_bookgen({"export", "schema"}).out ==
              read_file(BOOKGEN_SOURCE_DIR "/templates/spec.schema.json"))
      << "run make reference";
  EXPECT_TRUE(run_bookgen({"export", "keys"}).out == read_file(BOOKGEN_SOURCE_DIR "/docs/keys.md"))
      << "run make reference";
  EXPECT_EQ(run_bookgen({"export", "keys", "repeats"}).out, "symmetric\nexact\n");
}

TEST_F(DeclaredKeys, ThatChoosePuzzlesAreRefusedInAnEdition) {
  int tried = 0;
  for (const Declared& each : all_keys()) {
    if (!each.key.chooses_puzzles || each.key.name == "issues" ||
        (!each.parent.empty() && each.parent != "sections.*"))
      continue;
    const std::string change =
        fmt::format(fmt::runtime(each.parent.empty() ? "{}: 1" : "sections: {{sudoku: {{{}: 1}}}}"),
                    each.key.name);
    EXPECT_TRUE(refused(
        check(fmt::format("sections: [{{kind: sudoku}}]\neditions: {{other: {{{}}}}}", change)),
        "would choose other puzzles"))
        << change;
    ++tried;
  }
  EXPECT_GT(tried, 20);
}

// Writing down what a control shows must change nothing.
class ValuesInForce : public DeclaredKeys, public testing::WithParamInterface<const char*> {
 protected:
  using Json = studio::Json;

  static Json shown_for(const Declared& each, const Json& path, const Json& in_force,
                        const Json& of_section) {
    Json value = each.parent == "sections.*" ? of_section.value(std::string(each.key.name), Json())
                                             : in_force;
    for (const Json& step : each.parent == "sections.*" ? Json::array() : path)
      value = value.is_object() ? value.value(step.get<std::string>(), Json()) : Json();
    return value.is_null() || value.is_object() ? Json(each.key.usual) : value;
  }

  std::map<std::string, std::string> files_from(const std::string& yaml) const {
    std::filesystem::remove_all(out());
    EXPECT_TRUE(succeeded(build(yaml))) << yaml;
    return files_in(out());
  }
};

TEST_P(ValuesInForce, ChangeNothingWhenTheyAreWrittenDown) {
  const std::string plain = fmt::format("seed: 1\narchive: false\n{}\n", GetParam());
  Diagnostics diagnostics;
  const NodePtr tree =
      parse_yaml(std::make_shared<const Source>(Source{"book.yaml", plain}), diagnostics);
  const Series series = read_series(tree, {}, diagnostics);
  const Json in_force =
      studio::View(
          std::make_unique<const Preview>(series, Version{}, Request{}, diagnostics, nullptr), tree)
          .outline({})
          .at("inForce");
  const Json of_section = studio::offers_in(tree, diagnostics).at(0).at("inForce");
  const Json given = studio::json_of(*tree);
  const Spec& spec = series[0];
  std::string full = plain;
  int written = 0;
  for (const Declared& each : all_keys()) {
    const bool is_of_its_kind =
        each.kinds.empty() ||
        std::ranges::count(each.kinds, spec.sections[0].recipes[0].kind->name()) > 0;
    // The others would switch something on, or are the theme's own files.
    const bool is_tried = is_listed(each.parent, "page theme play sections.*") ||
                          each.parent.empty() ||
                          (each.parent == "cover" && given.contains("cover"));
    const bool needs_tiles_or_dates = spec.flow() != Flow::daily && each.parent == "sections.*" &&
                                      is_listed(each.key.name, "pages weight days");
    if (!each.serves(spec.flow()) || !is_of_its_kind || !is_tried || needs_tiles_or_dates) continue;
    Json path = Json::array();
    const std::string dotted = each.path();
    for (const std::string_view step : split(dotted, '.'))
      path.push_back(step == "*" ? Json(0) : Json(step));
    const Json shown = shown_for(each, path, in_force, of_section);
    if ((shown.is_string() && shown.get<std::string>().empty()) || dotted == "theme" ||
        given.contains(
            Json::json_pointer("/" + replace_all(replace_all(dotted, "*", "0"), ".", "/"))))
      continue;
    full = studio::edited(full, {{"path", path}, {"value", shown}});
    ++written;
  }
  EXPECT_GT(written, 25);
  EXPECT_TRUE(files_from(plain) == files_from(full)) << full;
}

INSTANTIATE_TEST_SUITE_P(
    Each, ValuesInForce,
    testing::Values(
        "theme: {base: modern}\ncover: {}\nsections: [{kind: sudoku, size: 4}]",
        "template: worksheet\npupils: 2\ntwo_up: true\nsections: [{kind: calcudoku, tables: [7], "
        "count: 2}]",
        "template: worksheet\nsections: [{kind: calcudoku, size: 4}, {kind: kakuro, size: 5}]",
        "template: daily\ndates: 2027-01-04..2027-01-05\nsections: [{kind: killer, size: 6}]"));

}  // namespace
}  // namespace bookgen
