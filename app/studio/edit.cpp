#include "app/studio/edit.hpp"

#include <algorithm>

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "app/studio/splices.hpp"

namespace bookgen::studio {
namespace {

using Path = std::vector<Json>;

[[noreturn]] void refuse_change() {
  throw Refusal("the way that this part of the spec is written keeps the form from changing it",
                "an anchor may be in the way; change it in the YAML tab");
}

Json tree_of(const std::string& yaml) {
  Diagnostics unheard;
  try {
    return json_of(*parse_yaml(std::make_shared<const Source>(Source{{}, yaml}), unheard));
  } catch (const Reported&) {
    refuse_change();
  }
}

// Keys match in any letter case.
std::string key_in(const Json& map, const Json& step) {
  for (const auto& entry : map.items()) {
    if (boost::iequals(entry.key(), step.get<std::string>())) return entry.key();
  }
  return step;
}

// Makes it, if it is not there.
Json& value_at(Json& tree, std::span<const Json> path) {
  if (path.empty()) return tree;
  if (path[0].is_string() ? !tree.is_object() : !tree.is_array())
    tree = path[0].is_string() ? Json::object() : Json::array();
  if (path[0].is_string()) return value_at(tree[key_in(tree, path[0])], path.subspan(1));
  if (path[0].get<std::size_t>() > tree.size()) refuse_change();
  return value_at(tree[path[0].get<std::size_t>()], path.subspan(1));
}

// Whatever the order of the keys, and the space round a text.
nlohmann::json meaning_of(const Json& value) {
  if (value.is_string()) return boost::trim_copy(value.get<std::string>());
  if (!value.is_structured())
    return value.is_null() ? nlohmann::json() : nlohmann::json(value.dump());
  nlohmann::json meaning = value.is_array() ? nlohmann::json::array() : nlohmann::json::object();
  for (const auto& entry : value.items())
    (value.is_array() ? meaning.emplace_back() : meaning[entry.key()]) = meaning_of(entry.value());
  return meaning;
}

bool has_aliases(const Span& span) {
  return span.type == Span::Type::alias || std::ranges::any_of(span.children, has_aliases);
}

// As far along a path as the text itself goes.
struct Trail {
  Trail(const std::string& yaml, const Path& path) : root(spans_of(yaml)) {
    for (const Json& step : path) {
      const std::vector<Span>& children = last->children;
      if (last->type != (step.is_string() ? Span::Type::map : Span::Type::list)) return;
      index = !step.is_string() ? step.get<std::size_t>()
                                : std::ranges::find_if(children, [&](const Span& each) {
                                    return boost::iequals(each.key, step.get<std::string>());
                                  }) - children.begin();
      can_go_on = index >= children.size();
      if (can_go_on) return;
      parent = std::exchange(last, &children[index]);
      ++steps;
    }
  }
  Trail(const Trail&) = delete;
  Trail& operator=(const Trail&) = delete;
  ~Trail() = default;

  Span root;
  const Span* parent = nullptr;
  const Span* last = &root;
  std::size_t index = 0;
  std::size_t steps = 0;
  // The last is a collection of the right sort, and only lacks the next step.
  bool can_go_on = false;
};

Path joined(Path path, Json step) {
  path.push_back(std::move(step));
  return path;
}

// Makes the text say at this path what `wanted` does.
void write(std::string& yaml, const Path& path, Json& wanted) {
  const Trail trail(yaml, path);
  const auto wanted_at = [&](std::size_t steps) {
    return value_at(wanted, std::span(path).first(steps));
  };
  if (trail.can_go_on) {
    const Json& step = path[trail.steps];
    append_entry(yaml, *trail.last, step.is_string() ? step.get<std::string>() : "",
                 wanted_at(trail.steps + 1));
    return;
  }
  if (trail.parent == nullptr) refuse_change();
  Json now = tree_of(yaml);
  const Json& old = value_at(now, std::span(path).first(trail.steps));
  const Json value = wanted_at(trail.steps);
  if (meaning_of(old) == meaning_of(value)) return;
  if (trail.last->type == Span::Type::alias && trail.steps < path.size() && old.is_object()) {
    open_alias(yaml, *trail.last);
    write(yaml, path, wanted);
    return;
  }
  // A list of many lines changes in those that differ.
  constexpr std::ptrdiff_t most_changed_items = 8;
  if (trail.last->type == Span::Type::list && value.is_array() && !value.empty() &&
      yaml.find('\n', trail.last->begin) < trail.last->end) {
    const auto [gone, come] = std::mismatch(old.begin(), old.end(), value.begin(), value.end());
    const std::size_t first = gone - old.begin();
    if (gone != old.end() && std::equal(gone + 1, old.end(), come, value.end()))
      return remove_entry(yaml, *trail.last, first);
    const bool is_one_change = gone != old.end() && come != value.end() &&
                               std::equal(gone + 1, old.end(), come + 1, value.end());
    if (is_one_change) return write(yaml, joined(path, first), wanted);
    if (value.size() >= old.size() && value.end() - come <= most_changed_items) {
      for (std::size_t i = first; i < value.size(); ++i) write(yaml, joined(path, i), wanted);
      return;
    }
  }
  replace_value(yaml, *trail.parent, *trail.last, value);
}

void remove(std::string& yaml, const Path& path, Json& wanted) {
  const Trail trail(yaml, path);
  if (trail.steps == path.size()) return remove_entry(yaml, *trail.parent, trail.index);
  // It comes by an alias or a merge, which gives way to a copy without it.
  const Path above(path.begin(), path.end() - 1);
  if (trail.steps < above.size() || trail.last->type == Span::Type::alias)
    write(yaml, above, wanted);
}

void move_down(std::string& yaml, const Path& path, Json& wanted) {
  const Trail trail(yaml, path);
  if (trail.steps == path.size()) return swap_with_next(yaml, *trail.parent, trail.index);
  write(yaml, Path(path.begin(), path.end() - 1), wanted);
}

// Where it comes by an alias or a merge, it is written anew.
std::string with_other_key(const std::string& yaml, const Path& path, const std::string& key) {
  const Path other = joined(Path(path.begin(), path.end() - 1), key);
  std::string text = edited(yaml, {{"path", other}});
  const Trail trail(text, path);
  if (trail.steps == path.size() &&
      text.compare(trail.last->start, trail.last->key.size(), trail.last->key) == 0) {
    text.replace(trail.last->start, trail.last->key.size(), key);
    tree_of(text);
    return text;
  }
  Json tree = tree_of(text);
  const Json value = value_at(tree, path);
  return value.is_null()
             ? text
             : edited(edited(text, {{"path", other}, {"value", value}}), {{"path", path}});
}

// The shortest start of the path under which there is nothing else.
Path pruned(Path path, std::size_t depth, Json tree) {
  if (value_at(tree, path).is_null()) return path;
  while (path.size() > depth + 1 && path.back().is_string() && path[path.size() - 2].is_string() &&
         value_at(tree, std::span(path).first(path.size() - 1)).size() == 1)
    path.pop_back();
  return path;
}

}  // namespace

std::string edited(std::string yaml, const Json& change) {
  constexpr std::size_t longest_path = 16;
  const Path path = change.at("path");
  if (path.empty() || path.size() > longest_path) refuse_change();
  if (change.contains("key")) return with_other_key(yaml, path, change["key"]);
  if (change.contains("prune"))
    return edited(yaml, {{"path", pruned(path, change["prune"], tree_of(yaml))}});
  const bool shares_values = has_aliases(spans_of(yaml));
  const auto above = std::span(path).first(path.size() - 1);
  const Json before = tree_of(yaml);
  Json wanted = before;
  Json& value = value_at(wanted, path);
  if (change.contains("value")) {
    value = change["value"];
    write(yaml, path, wanted);
  } else if (Json& parent = value_at(wanted, above); change.contains("swap")) {
    std::swap(value, parent.at(path.back().get<std::size_t>() + 1));
    move_down(yaml, path, wanted);
  } else {
    Json copy = before;
    if (value_at(copy, path).is_null() && copy != before) return yaml;
    if (parent.is_array()) parent.erase(path.back().get<std::size_t>());
    if (parent.is_object()) parent.erase(key_in(parent, path.back()));
    remove(yaml, path, wanted);
  }
  // A change under an anchor is meant to show wherever its aliases are.
  const auto checked = !shares_values             ? std::span<const Json>()
                       : change.contains("value") ? std::span(path)
                                                  : above;
  Json result = tree_of(yaml);
  if (meaning_of(value_at(result, checked)) != meaning_of(value_at(wanted, checked)))
    refuse_change();
  return yaml;
}

}  // namespace bookgen::studio
