#include "app/spec/variants.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/spec/section_reading.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

bool is_map(const NodePtr& node) {
  return node->type == Node::Type::map;
}

bool is_among(std::string_view key, std::initializer_list<std::string_view> keys) {
  return std::ranges::count(keys, lower_case(key)) > 0;
}

// The others say which publication this is, have fields of their own, or are read later.
bool takes_issue(std::string_view key) {
  return !is_among(
      key, {"seed", "archive", "file_names", "id", "phrases", "language", "issues", "editions"});
}

// Whether it is at most one slip away, whatever its case and spaces.
bool is_nearly_issue(std::string_view typed) {
  std::string word = replace_all(lower_case(typed), "\u00A0", "");
  std::erase_if(word, [](char c) { return c == ' ' || c == '\t' || c == '\n'; });
  // "Tissue" is a word of its own, and the inner braces of {{issue}} are looked at in their turn.
  return word != "tissue" && !word.starts_with('{') && edit_distance(word, "issue") <= 1;
}

NodePtr with_named_items_changed(const NodePtr& list, const NodePtr& changes,
                                 Diagnostics& diagnostics) {
  auto changed = std::make_shared<Node>(*list);
  for (const Node::Entry& change : changes->entries) {
    std::vector<std::string_view> names;
    bool is_found = false;
    for (std::size_t i = 0; i < list->items.size(); ++i) {
      const std::size_t first = names.size();
      for (const std::string_view key : {"id", "title", "name", "kind"}) {
        if (const Node::Entry* name = list->items[i]->find(key))
          names.emplace_back(name->value->text);
      }
      if (std::ranges::count(std::span(names).subspan(first), change.key) == 0) continue;
      changed->items[i] = with_changes(changed->items[i], change.value, diagnostics);
      is_found = true;
    }
    if (!is_found)
      diagnostics.error(
          change.place,
          worded("nothing in that list has the id, title, name or kind {}", change.key),
          (names.empty() ? worded("give the section an id:") : suggestion(change.key, names))
              .with_fix(".", ""));
  }
  return changed;
}

// Its size and its days choose no puzzles.
bool names_a_tile(const Node& spec, const std::string& name) {
  const Node::Entry* sections = spec.find("sections");
  return sections != nullptr &&
         std::ranges::any_of(sections->value->items, [&](const NodePtr& item) {
           return is_own_tile(*item) && item->find("compose") == nullptr &&
                  item->find("mix") == nullptr &&
                  std::ranges::any_of(std::array{"id", "title"}, [&](std::string_view key) {
                    return item->find(key) != nullptr && item->find(key)->value->text == name;
                  });
         });
}

// A hole's width is given in one of two ways, and the later way wins.
NodePtr without_other_width(const NodePtr& page, const NodePtr& changes) {
  if (changes->find("columns") != nullptr) return without_key(page, "width");
  if (changes->find("width") == nullptr) return page;
  return without_key(without_key(without_key(page, "columns"), "column_width"), "gutter");
}

}  // namespace

NodePtr with_changes(const NodePtr& spec, const NodePtr& changes, Diagnostics& diagnostics) {
  if (changes->type == Node::Type::empty) return spec;
  if (!is_map(spec) || !is_map(changes)) return changes;
  auto both = std::make_shared<Node>(*spec);
  for (const Node::Entry& change : changes->entries) {
    const std::string key = lower_case(change.key);
    const auto same = std::ranges::find(
        both->entries, key == "color" ? "colour" : key, [](const Node::Entry& entry) {
          return replace_all(lower_case(entry.key), "color", "colour");
        });
    if (same == both->entries.end()) {
      both->entries.push_back(change);
      continue;
    }
    NodePtr under = same->value;
    if (is_map(change.value) && is_among(key, {"sections", "groups"})) {
      if (is_map(under))
        under = std::make_shared<Node>(
            Node{.type = Node::Type::list, .place = under->place, .items = {under}});
      same->value = with_named_items_changed(under, change.value, diagnostics);
      continue;
    }
    if (key == "page" && is_map(under)) under = without_other_width(under, change.value);
    // A name is short for a mapping that builds on it.
    if (is_map(change.value) && !is_map(under) && is_among(key, {"theme", "printer", "language"}))
      under = std::make_shared<Node>(Node{.type = Node::Type::map,
                                          .place = under->place,
                                          .entries = {{"base", same->place, under}}});
    *same = {change.key, change.place, with_changes(under, change.value, diagnostics)};
  }
  return both;
}

NodePtr without_key(const NodePtr& map, std::string_view key) {
  auto rest = std::make_shared<Node>(*map);
  std::erase_if(rest->entries,
                [&](const Node::Entry& entry) { return lower_case(entry.key) == key; });
  return rest;
}

NodePtr with_issue(const NodePtr& spec, const std::string& issue) {
  auto filled = std::make_shared<Node>(*spec);
  filled->text = replace_all(spec->text, "{issue}", issue);
  for (NodePtr& item : filled->items) item = with_issue(item, issue);
  for (Node::Entry& entry : filled->entries) {
    if (takes_issue(entry.key)) entry.value = with_issue(entry.value, issue);
  }
  return filled;
}

void report_unfilled_issue(std::string_view text, Place place, bool has_issue,
                           Diagnostics& diagnostics) {
  constexpr std::size_t longest_field = 24;
  std::size_t searched = place.offset;
  for (std::size_t open = text.find('{'); open != std::string_view::npos && !diagnostics.flooded();
       open = text.find('{', open + 1)) {
    const std::string_view rest = text.substr(open, longest_field);
    // A slip of the finger can close it with another bracket.
    const std::size_t close = rest.find_first_of("})]");
    if (close == std::string_view::npos) continue;
    const std::string_view field = rest.substr(0, close + 1);
    const bool is_exact = field == "{issue}";
    if ((is_exact && has_issue) || !is_nearly_issue(field.substr(1, close - 1))) continue;
    // In a text of many lines, this finds the one that is at fault.
    const std::size_t found =
        place.source ? place.source->text.find(field, searched) : std::string::npos;
    if (found != std::string::npos) {
      place.offset = found;
      searched = found + 1;
    }
    if (is_exact) {
      diagnostics.error(place, "this spec has no issue to put in place of {issue}",
                        "add issue: 1 to the spec, build with --issue, or take {issue} out");
    } else {
      diagnostics.error(place, worded("{} would not be filled in", field), "did you mean {issue}?");
    }
  }
}

void report_unfilled_issue(const Node& spec, bool has_issue, Diagnostics& diagnostics) {
  report_unfilled_issue(spec.text, spec.place, has_issue, diagnostics);
  for (const NodePtr& item : spec.items) report_unfilled_issue(*item, has_issue, diagnostics);
  for (const Node::Entry& entry : spec.entries) {
    // Keys that start with x- hold anchors, which are checked where they are used.
    if (takes_issue(entry.key) && !lower_case(entry.key).starts_with("x-"))
      report_unfilled_issue(*entry.value, has_issue, diagnostics);
  }
}

void require_only_looks(const NodePtr& spec, const NodePtr& changes, Diagnostics& diagnostics,
                        std::string_view parent) {
  const auto refuse = [&](const Node::Entry& entry, const Message& hint) {
    diagnostics.error(entry.place,
                      worded("{} would choose other puzzles, and an edition has the same ones",
                             key_named(entry.key)),
                      hint);
  };
  for (const Node::Entry& entry : changes->entries) {
    const std::string name = lower_case(entry.key);
    const Key* key = key_under(parent, name);
    // An edition's own `issues` says which volumes have it.
    if (key != nullptr && key->chooses_puzzles && name != "issues")
      refuse(entry, worded("set it for the whole spec, or for some issues").with_fix(".", ""));
    if (!is_among(name, {"sections", "groups"})) continue;
    if (!is_map(entry.value))
      refuse(entry, "change them by name, as in sections: {Classic: {title: Klassisch}}");
    for (const Node::Entry& named : entry.value->entries) {
      if (!names_a_tile(*spec, named.key))
        require_only_looks(spec, named.value, diagnostics, name + ".*");
    }
  }
}

void warn_of_unreached_series(const NodePtr& spec, const NodePtr& changes,
                              Diagnostics& diagnostics) {
  const Node::Entry* number = changes->find("first_number");
  const Node::Entry* sections = spec->find("sections");
  if (number == nullptr || sections == nullptr) return;
  const Node::Entry* changed = changes->find("sections");
  for (const NodePtr& series : sections->value->items) {
    bool is_reached = series->find("first_number") == nullptr;
    for (const std::string_view key : {"id", "title"}) {
      const Node::Entry* name = series->find(key);
      const Node::Entry* own =
          changed != nullptr && name != nullptr ? changed->value->find(name->value->text) : nullptr;
      is_reached = is_reached || (own != nullptr && own->value->find("first_number") != nullptr);
    }
    if (!is_reached)
      return diagnostics.warning(
          number->place, "this does not reach a series that has a first_number of its own",
          "give it one in this edition too, as in sections: {Sudoku: {first_number: 77}}");
  }
}

}  // namespace bookgen
