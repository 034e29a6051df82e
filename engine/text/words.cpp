#include "engine/text/words.hpp"

#include <algorithm>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>

namespace bookgen {

std::string_view trimmed(std::string_view text) {
  const auto is_ink = [](char c) { return c > ' ' && c <= '~'; };
  for (std::size_t before = 0; before != text.size() && !text.empty();) {
    if (is_ink(text.front()) && is_ink(text.back())) break;
    before = text.size();
    for (const std::string_view space : {" ", "\t", "\r", "\n", "\u00A0"}) {
      while (text.starts_with(space)) text.remove_prefix(space.size());
      while (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string lower_case(std::string_view text) {
  return boost::to_lower_copy(std::string(text), std::locale::classic());
}

bool is_comment_or_fence(std::string_view line) {
  return line.starts_with('#') || line.starts_with("//") || line.starts_with("```");
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<boost::iterator_range<std::string_view::const_iterator>> ranges;
  boost::split(ranges, text, [&](char c) { return c == separator; });
  std::vector<std::string_view> parts;
  parts.reserve(ranges.size());
  for (const auto& range : ranges) parts.emplace_back(range.begin(), range.end());
  return parts;
}

std::vector<std::string_view> words_between(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, at);
    words.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(separators, end);
  }
  return words;
}

bool is_listed(std::string_view word, std::string_view list) {
  if (word.empty() || word.find(' ') != std::string_view::npos) return false;
  for (std::size_t at = list.find(word); at != std::string_view::npos;
       at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

int line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  return text.find(from) == std::string::npos ? std::move(text)
                                              : boost::replace_all_copy(text, from, to);
}

}  // namespace bookgen
