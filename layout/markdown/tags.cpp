#include "layout/markdown/tags.hpp"

#include <algorithm>
#include <charconv>

#include "engine/text/words.hpp"

namespace bookgen::markdown {
namespace {

// No real tag is longer, and the search for one's end must stop somewhere.
constexpr std::size_t longest_tag = 4000;

template <class Test>
std::string_view take_while(std::string_view& text, Test test) {
  const std::string_view taken =
      text.substr(0, std::ranges::find_if_not(text, test) - text.begin());
  text.remove_prefix(taken.size());
  return taken;
}

// A tag that is wrapped within a quotation has the quotation's marks in it.
bool take_space(std::string_view& text) {
  const std::string_view space = take_while(text, [](char c) { return c == ' ' || c == '\n'; });
  while (space.find('\n') != std::string_view::npos && text.starts_with("> "))
    text.remove_prefix(1 + indent_of(text.substr(1)));
  return !space.empty();
}

std::string take_name(std::string_view& text) {
  if (text.empty() || !is_letter(text[0])) return "";
  return lower_case(
      take_while(text, [](char c) { return is_letter(c) || is_figure(c) || is_one_of(c, "-_:"); }));
}

// Reads name=value or name="value". In braces, a backslash keeps a quote within the value.
bool take_attribute(std::string_view& text, char end, Attributes& attributes) {
  const std::string name = take_name(text);
  if (name.empty() || !text.starts_with('=') || text.size() < 2) return false;
  text.remove_prefix(1);
  const char quote = text[0];
  if (!is_one_of(quote, "\"'")) {
    attributes[name] = take_while(text, [&](char c) { return c != end && !is_one_of(c, " \n<{"); });
    return true;
  }
  std::size_t close = 1;
  while (close < text.size() && text[close] != quote)
    close += end == '}' && text[close] == '\\' ? 2 : 1;
  if (close >= text.size()) return false;
  attributes[name] = replace_all(std::string(text.substr(1, close - 1)), "\n", " ");
  text.remove_prefix(close + 1);
  return true;
}

}  // namespace

std::string_view Tag::operator[](std::string_view attribute) const {
  const auto found = attributes.find(attribute);
  return found == attributes.end() ? std::string_view() : found->second;
}

bool Tag::has_class(std::string_view wanted) const {
  return std::ranges::count(words_between((*this)["class"], " "), wanted) > 0;
}

std::string Tags::add(Tag tag) {
  tags_.push_back(std::move(tag));
  return std::string(token_start).append(std::to_string(tags_.size() - 1)).append(token_end);
}

std::string Tags::add_data(std::string bytes, int line) {
  const std::string id = std::to_string(data_.size());
  data_[id] = std::make_shared<const std::string>(std::move(bytes));
  return add({data_tag, false, {{"id", id}}, line});
}

const Tag* Tags::take(std::string_view& text) const {
  if (!text.starts_with(token_start)) return nullptr;
  std::string_view rest = text.substr(token_start.size());
  const std::string_view figures = take_while(rest, is_figure);
  std::size_t index = tags_.size();
  std::from_chars(figures.data(), figures.data() + figures.size(), index);
  if (index >= tags_.size() || !rest.starts_with(token_end)) return nullptr;
  text = rest.substr(token_end.size());
  return &tags_[index];
}

std::shared_ptr<const std::string> Tags::data_of(const Tag& tag) const {
  return tag.name == data_tag ? data_.find(tag["id"])->second : nullptr;
}

std::optional<Tag> take_html_tag(std::string_view& text) {
  if (!text.starts_with('<')) return std::nullopt;
  std::string_view rest = text.substr(1, longest_tag);
  Tag tag;
  tag.closes = rest.starts_with('/');
  rest.remove_prefix(tag.closes ? 1 : 0);
  tag.name = take_name(rest);
  if (tag.name.empty()) return std::nullopt;
  // "a <b and c> d" is no tag, since its words have no values.
  while (take_space(rest) && !rest.starts_with('>') && !rest.starts_with("/>")) {
    if (!take_attribute(rest, '>', tag.attributes)) return std::nullopt;
  }
  if (rest.starts_with("/>")) rest.remove_prefix(1);
  if (!rest.starts_with('>')) return std::nullopt;
  text.remove_prefix(rest.data() + 1 - text.data());
  return tag;
}

std::optional<Attributes> take_braces(std::string_view& text) {
  if (!text.starts_with('{')) return std::nullopt;
  std::string_view rest = text.substr(1, longest_tag);
  Attributes attributes;
  for (take_space(rest); !rest.starts_with('}'); take_space(rest)) {
    if (rest.starts_with('#') || rest.starts_with('-')) {
      // Google Docs makes an anchor of the heading's own words, punctuation and all.
      const std::string_view id = take_while(rest, [](char c) { return !is_one_of(c, " \n{}"); });
      if ((id.size() == 1) != (id[0] == '-')) return std::nullopt;
      attributes["id"] = id;
    } else if (rest.starts_with('.')) {
      rest.remove_prefix(1);
      const std::string name = take_name(rest);
      if (name.empty()) return std::nullopt;
      attributes["class"].append(" ").append(name);
    } else if (!take_attribute(rest, '}', attributes)) {
      return std::nullopt;
    }
  }
  if (attributes.empty()) return std::nullopt;
  text.remove_prefix(rest.data() + 1 - text.data());
  return attributes;
}

}  // namespace bookgen::markdown
