// A JSON Schema for editors. It has the usual spellings, and the reader is the judge.
#include <algorithm>

#include <nlohmann/json.hpp>

#include "app/keys/documents.hpp"
#include "app/keys/keys.hpp"
#include "app/keys/types.hpp"
#include "engine/kinds/kinds.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

using Schema = nlohmann::ordered_json;

bool has_keys(std::string_view path) {
  return std::ranges::count(all_keys(), path, &Declared::parent) > 0;
}

Schema reference_to(const std::string& path) {
  return {{"$ref", "#/definitions/" + path}};
}

Schema plain_form(const Key& key) {
  Schema form{{"type", words_between(facts_of(key.type).forms, " ")}};
  if (key.limits && (key.type == Key::Type::whole || key.type == Key::Type::decimal)) {
    form["minimum"] = key.limits->least;
    form["maximum"] = key.limits->most;
  }
  return form;
}

// Each that a value may take.
Schema forms_of(const Declared& declared) {
  using enum Key::Type;
  const Key& key = declared.key;
  const std::string own = key.shape.empty() ? declared.path() : std::string(key.shape);
  std::vector<std::string_view> names = key.option_names();
  for (const Kind* each : all_kinds()) {
    if (key.type == kind) names.insert(names.end(), each->names().begin(), each->names().end());
  }
  Schema forms = Schema::array();
  if (!names.empty()) forms.push_back({{"enum", names}});
  if (std::ranges::count(names, "true") > 0) forms.push_back({{"type", "boolean"}});
  if (!facts_of(key.type).forms.empty()) forms.push_back(plain_form(key));
  if (key.type == switched && !key.shorthand.empty()) forms.push_back({{"type", "string"}});
  if (has_keys(own)) forms.push_back(reference_to(own));
  // A volume's or an edition's changes may be any keys of a spec.
  if (!has_keys(own + ".*") || key.type == issues || key.type == editions) return forms;
  Schema entry = reference_to(own + ".*");
  // A tile is either puzzles or something else, and a daily's sections are tiles.
  if (key.type == tiles || (key.type == sections && key.shape.empty())) {
    entry = {{"anyOf",
              Schema::array({reference_to("sections.*"), reference_to(std::string(tile_keys))})}};
  } else if (key.type != sections && key.type != groups) {
    entry = {{"anyOf", Schema::array({Schema{{"type", {"string", "number"}}}, entry})}};
  }
  forms.push_back(key.type == specials ? Schema{{"type", "object"}, {"additionalProperties", entry}}
                                       : Schema{{"type", "array"}, {"items", entry}});
  return forms;
}

void add_property(Schema& properties, std::string_view name, const Declared& declared) {
  Schema& property = properties[std::string(name)];
  if (property.is_null()) property["description"] = declared.key.help;
  for (const Flow flow : declared.flows)
    property["x-for"].push_back(flow_names[static_cast<int>(flow)]);
  for (const Schema& form : forms_of(declared)) {
    if (std::count(property["anyOf"].begin(), property["anyOf"].end(), form) == 0)
      property["anyOf"].push_back(form);
  }
}

Schema mapping_under(std::string_view parent) {
  Schema properties = Schema::object();
  for (const Declared& each : all_keys()) {
    const Key& key = each.key;
    if (each.path() == parent && !key.shorthand.empty() &&
        key_under(parent, key.shorthand) == nullptr)
      properties[std::string(key.shorthand)] = {{"description", key.help}};
    if (each.parent != parent) continue;
    add_property(properties, key.name, each);
    if (!key.other_spelling.empty()) add_property(properties, key.other_spelling, each);
  }
  for (Schema& property : properties) {
    if (property.value("x-for", Schema()).size() == flow_names.size()) property.erase("x-for");
  }
  return {{"type", "object"},
          {"properties", properties},
          {"patternProperties", {{"^(x-|<<$)", Schema::object()}}},
          {"additionalProperties", false}};
}

// A line for each key, so that a change to one shows as one line.
std::string in_lines(const Schema& value, const std::string& indent, bool holds_keys) {
  std::string text;
  for (const auto& entry : value.items()) {
    const bool is_opened =
        !holds_keys && (entry.key() == "properties" || entry.key() == "definitions" ||
                        entry.value().contains("properties"));
    text.append(text.empty() ? "{\n" : ",\n")
        .append(indent)
        .append("  ")
        .append(Schema(entry.key()).dump())
        .append(": ");
    text += is_opened ? in_lines(entry.value(), indent + "  ", entry.key() == "properties")
                      : entry.value().dump();
  }
  return text + "\n" + indent + "}";
}

}  // namespace

std::string spec_schema() {
  Schema schema{
      {"$schema", "http://json-schema.org/draft-07/schema#"},
      {"title", "bookgen spec"},
      {"description",
       "A book, daily or worksheet for bookgen. A key with x-for is only for those templates"}};
  schema.update(mapping_under(""));
  for (const Declared& each : all_keys()) {
    if (!each.parent.empty() && each.parent != "issues.*" && each.parent != "editions.*")
      schema["definitions"][std::string(each.parent)] = mapping_under(each.parent);
  }
  return in_lines(schema, "", false) + "\n";
}

}  // namespace bookgen
