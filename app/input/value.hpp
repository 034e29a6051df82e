#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/input/scalars.hpp"
#include "app/input/yaml_tree.hpp"

namespace bookgen {

// A value in a YAML file, or the absence of one. Each reader gives nothing where the value is
// absent or wrong, and reports a wrong one.
class Value {
 public:
  Value(NodePtr node, std::string name, Place parent, Diagnostics& diagnostics)
      : node_(std::move(node)),
        name_(std::move(name)),
        parent_(std::move(parent)),
        diagnostics_(&diagnostics) {}

  explicit operator bool() const { return node_ != nullptr; }
  bool is_map() const { return node_ && node_->type == Node::Type::map; }
  bool is_list() const { return node_ && node_->type == Node::Type::list; }
  const NodePtr& node() const { return node_; }
  const std::string& name() const { return name_; }
  // An absent value stands where its mapping does.
  const Place& place() const { return node_ ? node_->place : parent_; }
  Diagnostics& diagnostics() const { return *diagnostics_; }
  void error(const std::string& what, const std::string& hint = {}) const {
    diagnostics_->error(place(), what, hint);
  }

  // A keyword or number as typed.
  std::optional<std::string> scalar() const;
  // Free text, which a # may have cut short.
  std::optional<std::string> text(std::size_t most_bytes = 500) const;
  // Relative to the file that it is written in.
  std::optional<std::filesystem::path> path() const;

  template <class Parse>
  auto parsed(Parse parse) const -> std::optional<decltype(parse(std::string()))> {
    std::optional<decltype(parse(std::string()))> result;
    if (const auto typed = scalar())
      diagnostics_->attempt(place(), [&] { result = parse(*typed); });
    return result;
  }

  std::optional<bool> flag() const { return parsed(parse_flag); }
  std::optional<int> number(int least, int most) const;
  std::optional<double> decimal(double least, double most) const;
  std::optional<double> share(double least, double most) const;
  std::optional<Length> length(Length least, Length most) const;
  std::optional<int> index_in(std::span<const std::string_view> options) const;

  // The options are in the order of the enumeration.
  template <class Enum>
  std::optional<Enum> choice(std::span<const std::string_view> options) const {
    const std::optional<int> index = index_in(options);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

  // A list's items; anything else counts as a list of one.
  std::vector<Value> items() const;
  // The same, and "a, b" counts as two.
  std::vector<Value> words() const;

 private:
  // To a file system, an accent that is typed apart makes another name.
  std::optional<std::string> text_as_typed(std::size_t most_bytes) const;

  NodePtr node_;
  std::string name_;
  Place parent_;
  Diagnostics* diagnostics_;
};

// A mapping. The keys that its reader asks for are the keys that it may have.
class Fields {
 public:
  // An absent value gives no fields.
  explicit Fields(Value map);

  Value operator[](std::string_view key);
  // Every entry, for mappings whose keys are data.
  std::vector<Value> all();
  // A key that belongs elsewhere gets this hint in place of a guess.
  void misplaced(std::string_view key, const std::string& hint);
  void refuse_others();

  const Value& value() const { return map_; }
  std::span<const std::string_view> asked() const { return asked_; }

 private:
  Value map_;
  std::vector<std::string_view> asked_;
  std::vector<std::string_view> refused_;
};

}  // namespace bookgen
