#pragma once

#include <nlohmann/json.hpp>

#include "app/input/yaml_tree.hpp"

// What the page is told of a spec. A *path* is a list of keys and indices from its root.
namespace bookgen::studio {

using Json = nlohmann::ordered_json;

// Every scalar is a string, as it is to the reader.
Json json_of(const Node& node);

// Empty for a place that is not in the tree.
Json path_to(const Place& place, const Node& spec);

// Its pattern and parts, which the page words in its own language. Null for an empty one.
Json json_of(const Message& message);

// Each with its line and, where the tree is given, the path of the value that it is about.
Json problems_of(const Diagnostics& diagnostics, const NodePtr& spec = nullptr);

// A file's name need not be UTF-8.
std::string text_of(const Json& json);

}  // namespace bookgen::studio
