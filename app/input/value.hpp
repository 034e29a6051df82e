#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/input/scalars.hpp"
#include "app/input/yaml_tree.hpp"
#include "engine/setter/key.hpp"

namespace bookgen {

// A value in a YAML file, or the absence of one. Each reader gives nothing where the value is
// absent or wrong, and reports a wrong one.
class Value {
 public:
  Value(NodePtr node, std::string name, Place parent, Diagnostics& diagnostics,
        const Key* key = nullptr)
      : node_(std::move(node)),
        name_(std::move(name)),
        parent_(std::move(parent)),
        diagnostics_(&diagnostics),
        key_(key) {}

  explicit operator bool() const { return node_ != nullptr; }
  bool is_map() const { return node_ && node_->type == Node::Type::map; }
  bool is_list() const { return node_ && node_->type == Node::Type::list; }
  const NodePtr& node() const { return node_; }
  const std::string& name() const { return name_; }
  // An absent value stands where its mapping does.
  const Place& place() const { return node_ ? node_->place : parent_; }
  Diagnostics& diagnostics() const { return *diagnostics_; }
  void error(const Message& what, const Message& hint = {}) const {
    diagnostics_->error(place(), what, hint);
  }

  // For messages.
  Message named() const { return key_named(name_); }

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

  // The same for a declared key, within its limits and among its options.
  const Key& key() const;
  std::optional<int> number() const;
  std::optional<double> decimal() const;
  std::optional<double> share() const;
  std::optional<Length> length() const;
  template <class Enum>
  std::optional<Enum> choice() const {
    return choice<Enum>(key().option_names());
  }

  // With the declared default in place of a value that is absent or wrong.
  Value usual() const;
  Value or_usual() const { return node_ ? *this : usual(); }
  bool is_on() const { return flag().value_or(usual().flag().value()); }
  int whole() const { return number().value_or(usual().number().value()); }
  template <class Enum>
  Enum chosen() const {
    return choice<Enum>().value_or(usual().choice<Enum>().value());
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
  const Key* key_;
};

// A mapping. The keys that its reader asks for are the keys that it may have.
class Fields {
 public:
  // An absent value gives no fields. A value whose key is among the declared ones knows it.
  explicit Fields(Value map, std::vector<const Key*> declared = {});

  Value operator[](std::string_view key);
  // Every entry, for mappings whose keys are data.
  std::vector<Value> all();
  // A key that belongs elsewhere gets this hint in place of a guess.
  void misplaced(std::string_view key, const Message& hint);
  void refuse_others();

  const Value& value() const { return map_; }
  std::span<const std::string_view> asked() const { return asked_; }

 private:
  Value map_;
  std::vector<const Key*> declared_;
  std::vector<std::string_view> asked_;
  std::vector<std::string_view> refused_;
};

}  // namespace bookgen
