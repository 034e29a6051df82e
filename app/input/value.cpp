#include "app/input/value.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// "Book #1" reaches us as "Book". A real comment has a space after its #, and then no figure.
bool is_cut_by_comment(const Node& node) {
  if (!node.plain || !node.place.source) return false;
  std::string_view rest = std::string_view(node.place.source->text).substr(node.place.offset);
  if (!rest.starts_with(node.text)) return false;
  rest =
      rest.substr(node.text.size(), rest.find('\n') - std::min(node.text.size(), rest.find('\n')));
  const std::size_t gap = rest.find_first_not_of(' ');
  if (gap == std::string_view::npos || rest[gap] != '#' || gap + 1 == rest.size()) return false;
  const std::string_view comment = trimmed(rest.substr(gap + 1));
  const bool starts_with_figure = !comment.empty() && comment[0] >= '0' && comment[0] <= '9';
  return gap == 1 ? rest[gap + 1] != ' ' || starts_with_figure
                  : rest[gap + 1] != ' ' && starts_with_figure;
}

template <class Number, class Show>
std::optional<Number> within(const Value& value, std::optional<Number> number, Number least,
                             Number most, Show show) {
  if (!number || (*number >= least && *number <= most)) return number;
  value.error(worded("{} cannot be {}", value.named(), value.node()->text),
              worded("it must be from {} to {}", show(least), show(most)));
  return std::nullopt;
}

}  // namespace

std::optional<std::string> Value::scalar() const {
  if (!node_) return std::nullopt;
  if (node_->type == Node::Type::scalar) return std::string(trimmed(node_->text));
  if (node_->type == Node::Type::empty) {
    error(worded("{} has no value", named()),
          "give one or leave the key out; text that starts with #, and the word null, need quotes");
  } else {
    error(worded("{} takes a single value, not a {}", named(), is_list() ? "list" : "mapping"),
          is_list() ? "write a range as first..last, and put text that starts with [ in quotes"
                    : "put text that holds a colon, or starts with {, in quotes");
  }
  return std::nullopt;
}

std::optional<std::string> Value::text(std::size_t most_bytes) const {
  const std::optional<std::string> words = text_as_typed(most_bytes);
  return words ? std::optional(composed(*words)) : std::nullopt;
}

std::optional<std::string> Value::text_as_typed(std::size_t most_bytes) const {
  std::optional<std::string> words = scalar();
  if (!words) return words;
  // YAML's escapes can spell what the file itself may not hold.
  const bool is_text =
      find_control(*words) == std::string::npos && words->find("\uFEFF") == std::string::npos;
  if (is_cut_by_comment(*node_)) {
    error(worded("{} is cut short at the #, which starts a comment in YAML", named()),
          "put the whole text in quotes; for a real comment, put two spaces before the # and one "
          "after");
  } else if (words->size() > most_bytes) {
    error(worded("{} is over the limit of {} bytes", named(), most_bytes));
  } else if (!is_text) {
    error(worded("{} holds a control character, which is not text", named()),
          "between double quotes, a backslash starts such a character; use single quotes");
  } else {
    return words;
  }
  return std::nullopt;
}

std::optional<std::filesystem::path> Value::path() const {
  const std::optional<std::string> name = text_as_typed(4000);
  if (!name) return std::nullopt;
  if (name->empty()) {
    error(worded("{} is empty", named()), "give a path");
    return std::nullopt;
  }
  const std::filesystem::path path = (place().folder() / *name).lexically_normal();
  return diagnostics_->admit({path, place()}) ? std::optional(path) : std::nullopt;
}

std::optional<int> Value::number(int least, int most) const {
  return within(*this, parsed(parse_integer), least, most, [](int bound) { return bound; });
}

std::optional<double> Value::decimal(double least, double most) const {
  return within(*this, parsed(parse_decimal), least, most,
                [](double bound) { return fmt::format("{:g}", bound); });
}

std::optional<double> Value::share(double least, double most) const {
  return within(*this, parsed(parse_share), least, most,
                [](double bound) { return fmt::format("{:g}%", bound * 100); });
}

std::optional<Length> Value::length(Length least, Length most) const {
  return within(*this, parsed(parse_length), least, most, [](Length bound) {
    return bound < 72_pt ? fmt::format("{:g} pt", bound.points())
                         : fmt::format("{:g} in", bound.inches());
  });
}

std::optional<int> Value::index_in(std::span<const std::string_view> options) const {
  const std::optional<std::string> typed = scalar();
  if (!typed) return std::nullopt;
  const std::string word = lower_case(*typed);
  const auto found = std::ranges::find(options, word);
  if (found != options.end()) return static_cast<int>(found - options.begin());
  error(worded("{} cannot be \"{}\"", named(), *typed), suggestion(word, options));
  return std::nullopt;
}

const Key& Value::key() const {
  if (key_ == nullptr) throw std::logic_error("the key " + name_ + " is not declared");
  return *key_;
}

std::optional<int> Value::number() const {
  const auto [least, most] = key().limits.value();
  return number(static_cast<int>(least), static_cast<int>(most));
}

std::optional<double> Value::decimal() const {
  const auto [least, most] = key().limits.value();
  return decimal(least, most);
}

std::optional<double> Value::share() const {
  const auto [least, most] = key().limits.value();
  return share(least, most);
}

std::optional<Length> Value::length() const {
  const auto [least, most] = key().limits.value();
  return length(Length::from_points(least), Length::from_points(most));
}

Value Value::usual() const {
  return {scalar_node(std::string(key().usual)), name_, place(), *diagnostics_, key_};
}

std::vector<Value> Value::items() const {
  if (!node_) return {};
  if (!is_list()) return {*this};
  std::vector<Value> values;
  values.reserve(node_->items.size());
  for (const NodePtr& item : node_->items)
    values.emplace_back(item, name_, place(), *diagnostics_, key_);
  return values;
}

std::vector<Value> Value::words() const {
  if (!node_ || node_->type != Node::Type::scalar) return items();
  std::vector<Value> values;
  for (const std::string_view word : split(node_->text, ','))
    values.emplace_back(scalar_node(std::string(word), place()), name_, place(), *diagnostics_,
                        key_);
  return values;
}

Fields::Fields(Value map, std::vector<const Key*> declared)
    : map_(std::move(map)), declared_(std::move(declared)) {
  if (map_ && !map_.is_map()) {
    map_.error(worded("{} takes keys with values", map_.named()),
               "write key: value, with a space after the colon, and indent the keys alike");
  }
}

Value Fields::operator[](std::string_view key) {
  if (std::ranges::find(asked_, key) == asked_.end()) asked_.push_back(key);
  const Node::Entry* entry = map_ ? map_.node()->find(key) : nullptr;
  const auto known = std::ranges::find_if(
      declared_, [&](const Key* each) { return each->name == key || each->other_spelling == key; });
  return {entry != nullptr ? entry->value : nullptr, std::string(key), map_.place(),
          map_.diagnostics(), known == declared_.end() ? nullptr : *known};
}

std::vector<Value> Fields::all() {
  std::vector<Value> values;
  if (!map_) return values;
  for (const Node::Entry& entry : map_.node()->entries)
    values.emplace_back(entry.value, entry.key, entry.place, map_.diagnostics());
  return values;
}

void Fields::misplaced(std::string_view key, const Message& hint) {
  const Node::Entry* entry = map_ ? map_.node()->find(key) : nullptr;
  if (entry == nullptr || std::ranges::count(asked_, key) + std::ranges::count(refused_, key) > 0)
    return;
  map_.diagnostics().error(entry->place, worded("{} does not belong here", key_named(key)),
                           hint.with_fix(".", ""));
  refused_.push_back(key);
}

void Fields::refuse_others() {
  if (!map_) return;
  for (const Node::Entry& entry : map_.node()->entries) {
    const std::string key = lower_case(entry.key);
    // Keys that start with x- hold anchors, and mean nothing themselves.
    if (key.starts_with("x-") || std::ranges::find(asked_, key) != asked_.end() ||
        std::ranges::find(refused_, key) != refused_.end())
      continue;
    if (map_.diagnostics().flooded()) return;
    map_.diagnostics().error(entry.place, worded("unknown key \"{}\"", entry.key),
                             suggestion(key, asked_));
  }
}

}  // namespace bookgen
