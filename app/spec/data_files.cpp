#include "app/spec/data_files.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "app/host/machine.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;

NodePtr load(const fs::path& file, Diagnostics& diagnostics) {
  return parse_yaml(read_source(file, largest_spec), diagnostics);
}

NodePtr resolve_node(const Value& value, const Shelf& shelf, int depth) {
  constexpr int most_bases = 8;
  if (depth > most_bases)
    throw Refusal(worded("these {}s build on each other in a circle", shelf.noun));
  Diagnostics& diagnostics = value.diagnostics();
  NodePtr node = value.node();
  bool is_root = false;
  if (!value.is_map()) {
    const std::optional<fs::path> path = value.path();
    if (!path) return nullptr;
    const std::string name = lower_case(trimmed(node->text));
    const std::vector<std::string> names = shelf.names();
    std::error_code ignored;
    const bool built_in = std::ranges::find(names, name) != names.end();
    if (!built_in && !fs::exists(*path, ignored) && name.find_first_of("./") == std::string::npos) {
      const std::vector<std::string_view> choices(names.begin(), names.end());
      value.error(worded("there is no {} \"{}\"", shelf.noun, node->text),
                  worded("{} (or give the path of a file of your own)", suggestion(name, choices)));
      return nullptr;
    }
    is_root = built_in && name == shelf.default_base;
    node = load(built_in ? shelf.file(name) : *path, diagnostics);
  }
  const Node::Entry* base = node->find("base");
  if (base == nullptr && (is_root || shelf.default_base.empty())) return node;
  const Value under(base != nullptr ? base->value : scalar_node(std::string(shelf.default_base)),
                    "base", node->place, diagnostics);
  const NodePtr lower = resolve_node(under, shelf, depth + 1);
  return lower ? overlaid(lower, node) : nullptr;
}

std::string player_file(const char* name) {
  return read_source(data_folder() / "templates/play" / name, largest_spec)->text;
}

// A page that is one file cannot fetch modules. So each comes after those that it imports, in one
// script, and no two may have the same name at their top level.
void add_module(const std::string& name, std::set<std::string>& added, std::string& script) {
  if (!added.insert(name).second) return;
  const std::string text = player_file(name.c_str());
  std::string own;
  for (std::string_view line : split(text, '\n')) {
    if (line.starts_with("import ")) {
      add_module(std::string(split(line, '"').at(1).substr(2)), added, script);
      continue;
    }
    if (line.starts_with("export ")) line.remove_prefix(line.find(' ') + 1);
    own.append(line).append("\n");
  }
  script += own;
}

std::string script_from(const std::string& main_module) {
  std::set<std::string> added;
  std::string script;
  add_module(main_module, added, script);
  return script;
}

}  // namespace

const fs::path& data_folder() {
  static const fs::path folder = find_data_folder();
  return folder;
}

const PlayerSource& index_source() {
  static const PlayerSource index{player_file("index.html"), player_file("index.css"),
                                  script_from("index.js")};
  return index;
}

const PlayerSource& player_source() {
  static const PlayerSource player{player_file("page.html"), player_file("player.css"),
                                   script_from("player.js")};
  return player;
}

const ListWords& list_words() {
  static const ListWords words = [] {
    Diagnostics diagnostics;
    const fs::path file = data_folder() / "templates/class-lists.yaml";
    try {
      return ListWords(*load(file, diagnostics));
    } catch (const Reported&) {
      const Problem& problem = diagnostics.problems().front();
      throw Refusal(worded("{}, line {}: {}", file.string(), problem.place.line(), problem.what),
                    problem.hint);
    }
  }();
  return words;
}

std::vector<std::string> Shelf::names() const {
  std::vector<std::string> found;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(data_folder() / "templates" / folder)) {
    if (entry.path().extension() == ".yaml") found.push_back(entry.path().stem().string());
  }
  std::ranges::sort(found);
  return found;
}

fs::path Shelf::file(std::string_view name) const {
  return data_folder() / "templates" / folder / fmt::format("{}.yaml", name);
}

Value resolve(const Value& value, const Shelf& shelf, std::string_view usual) {
  Diagnostics& diagnostics = value.diagnostics();
  NodePtr node;
  if (value) diagnostics.attempt(value.place(), [&] { node = resolve_node(value, shelf, 0); });
  if (!node)
    node = resolve_node({scalar_node(std::string(usual)), value.name(), {}, diagnostics}, shelf, 0);
  return {node, std::string(shelf.noun), value.place(), diagnostics};
}

}  // namespace bookgen
