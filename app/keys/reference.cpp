// The table of all keys, as Markdown.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/keys/documents.hpp"
#include "app/keys/keys.hpp"
#include "app/keys/types.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr std::string_view reference_head = R"(# Every setting

Each control in the studio is a *key* in [the spec](spec.md). A dot leads into a mapping, and `[]` into an entry of a list:
`page.size` is written `page: {size: a5}`. A key with † chooses the puzzles, so an edition cannot change it.
`make reference` writes this page from the program's own list.
)";

std::string reference_row(const Declared& declared) {
  const Key& key = declared.key;
  std::vector<std::string_view> only;
  if (key.type != Key::Type::grid) only = declared.kinds;
  for (const Flow flow : declared.flows) {
    if (declared.flows.size() < flow_names.size())
      only.push_back(flow_names[static_cast<int>(flow)]);
  }
  return fmt::format(
      "| {}{} | `{}`{}{} | {} | {} | {} |\n", key.label,
      only.empty() ? "" : fmt::format(" *({})*", fmt::join(only, ", ")),
      replace_all(declared.path(), ".*", "[]"),
      key.other_spelling.empty() ? "" : fmt::format(" or `{}`", key.other_spelling),
      key.chooses_puzzles ? " †" : "", key.help, values_in_words(key),
      key.usual.empty() ? std::string(key.usual_in_words) : fmt::format("`{}`", key.usual));
}

}  // namespace

std::string key_reference() {
  std::string text(reference_head);
  const KeyTopic* topic = nullptr;
  for (const Declared& each : all_keys()) {
    if (each.key.type == Key::Type::mapping) continue;
    if (topic != each.topic) {
      topic = each.topic;
      text += fmt::format("\n## {}\n\n", topic->label);
      if (!topic->tab.empty()) text += fmt::format("In the studio, under **{}**.\n\n", topic->tab);
      text += "| Control | Key | What it does | Value | Default |\n|---|---|---|---|---|\n";
    }
    text += reference_row(each);
  }
  return text;
}

}  // namespace bookgen
