#include "app/studio/json.hpp"

#include <algorithm>
#include <array>

namespace bookgen::studio {
namespace {

// A problem in a text of several lines has the place of its own line.
bool is_in_text(const Node& node, std::size_t offset) {
  const auto& [source, start] = node.place;
  if (!source || offset < start || start >= source->text.size() || source->text[start] != '|')
    return false;
  const auto lines = std::ranges::count(node.text, '\n') + (node.text.ends_with('\n') ? 0 : 1);
  return offset <= node.place.lines_below(static_cast<int>(lines)).offset;
}

// A mapping starts where its first key does, and a problem there is taken for the mapping's.
bool find_path(const Node& node, std::size_t offset, Json& path) {
  if (node.place.offset == offset || is_in_text(node, offset)) return true;
  for (const Node::Entry& entry : node.entries) {
    path.push_back(entry.key);
    if (entry.place.offset == offset || find_path(*entry.value, offset, path)) return true;
    path.erase(path.size() - 1);
  }
  for (std::size_t i = 0; i < node.items.size(); ++i) {
    path.push_back(i);
    if (find_path(*node.items[i], offset, path)) return true;
    path.erase(path.size() - 1);
  }
  return false;
}

// A problem in a class list is about the key that names the list.
Place place_in(const Node& spec, const Place& place, const Diagnostics& diagnostics) {
  if (!place.source || place.source == spec.place.source) return place;
  const auto named = std::ranges::find(diagnostics.paths(), place.source->path, &NamedPath::path);
  const bool is_named =
      named != diagnostics.paths().end() && named->place.source == spec.place.source;
  return is_named ? named->place : Place{};
}

Json fixes_of(const Message& hint) {
  constexpr std::array actions{"change", "unlock", "replace_day", "make_a_copy", "choose_columns"};
  Json fixes = Json::array();
  for (const auto& [settings, action] : hint.fixes) {
    Json& fix = fixes.emplace_back(
        Json{{"action", actions[static_cast<int>(action)]}, {"settings", Json::array()}});
    for (const auto& [key, value] : settings)
      fix["settings"].push_back({{"key", key}, {"value", value}});
  }
  return fixes;
}

}  // namespace

Json json_of(const Node& node) {
  if (node.type == Node::Type::empty) return nullptr;
  if (node.type == Node::Type::scalar) return node.text;
  Json json = node.type == Node::Type::list ? Json::array() : Json::object();
  for (const NodePtr& item : node.items) json.push_back(json_of(*item));
  // The keys are known to differ, and looking each up would take quadratic time.
  for (const Node::Entry& entry : node.entries)
    json.get_ref<Json::object_t&>().emplace_back(entry.key, json_of(*entry.value));
  return json;
}

Json json_of(const Message& message) {
  if (message.sort == Message::Sort::data) return message.text;
  if (message.sort == Message::Sort::key) return {{"key", message.text}};
  if (message.empty()) return nullptr;
  Json json{{"pattern", message.pattern}, {"parts", Json::array()}};
  for (const Message& part : message.parts) json["parts"].push_back(json_of(part));
  return json;
}

Json path_to(const Place& place, const Node& spec) {
  Json path = Json::array();
  if (place.source == spec.place.source) find_path(spec, place.offset, path);
  return path;
}

Json problems_of(const Diagnostics& diagnostics, const NodePtr& spec) {
  Json all = Json::array();
  for (const auto& [severity, place, what, hint, items, version] : diagnostics.problems()) {
    const Json path = spec ? path_to(place_in(*spec, place, diagnostics), *spec) : Json::array();
    all.push_back({{"isError", severity == Problem::Severity::error},
                   {"what", json_of(what)},
                   {"hint", json_of(hint)},
                   {"text", what.text},
                   {"fixes", fixes_of(hint)},
                   {"issue", version.issue},
                   {"edition", version.edition},
                   {"items", items},
                   {"file", place.source ? place.source->path.string() : ""},
                   {"line", place.line()},
                   {"path", path}});
  }
  return all;
}

std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace bookgen::studio
