#include <algorithm>
#include <array>

#include "engine/text/words.hpp"
#include "layout/markdown/passes.hpp"

namespace bookgen::markdown {
namespace {

constexpr std::array<std::string_view, 5> printed_keys{"title", "subtitle", "author", "date",
                                                       "abstract"};

// Empty where the line does not start an entry.
std::string_view front_key(std::string_view line) {
  const std::string_view key = line.substr(0, line.find(':'));
  const bool is_name = !key.empty() && is_letter(key[0]) && std::ranges::all_of(key, [](char c) {
    return is_letter(c) || is_figure(c) || is_one_of(c, "-_");
  });
  const std::string_view rest = line.substr(key.size());
  return is_name && (rest == ":" || rest.starts_with(": ")) ? key : "";
}

// The index of the line that closes it, or 0 where the text has none. A rule may also start a text.
std::size_t end_of_front_matter(const Lines& lines) {
  if (lines.size() < 3 || trimmed(lines[0].text) != "---") return 0;
  const std::string_view first = front_key(lines[1].text);
  if (first.empty() ||
      (first != lower_case(first) && std::ranges::count(printed_keys, lower_case(first)) == 0))
    return 0;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::string& line = lines[i].text;
    if (indent_of(line) == 0 && (trimmed(line) == "---" || trimmed(line) == "...")) return i;
    if (!line.empty() && !is_one_of(line[0], " -#") && front_key(line).empty()) break;
  }
  return 0;
}

std::string unquoted(const std::string& value) {
  if (value.size() < 2 || value.front() != value.back() || !is_one_of(value[0], "\"'"))
    return value;
  const std::string inner = value.substr(1, value.size() - 2);
  return value[0] == '"' ? replace_all(replace_all(inner, "\\\"", "\""), "\\\\", "\\")
                         : replace_all(inner, "''", "'");
}

// Each key's paragraphs, or the items of its list.
std::map<std::string, Lines, std::less<>> front_values(const Lines& lines, std::size_t end) {
  std::map<std::string, Lines, std::less<>> values;
  Lines* current = nullptr;
  for (std::size_t i = 1; i < end; ++i) {
    std::string_view line = lines[i].text;
    if (line.starts_with('#')) continue;
    const std::string_view key = front_key(line);
    if (!key.empty()) current = &values[lower_case(key)];
    line = trimmed(line.substr(key.empty() ? 0 : key.size() + 1));
    const bool is_item = key.empty() && line.starts_with("- ");
    if (is_item) line = trimmed(line.substr(2));
    if (!key.empty() || is_item || line.empty()) current->push_back({"", lines[i].number});
    const bool starts_block = line.size() <= 2 && (line.starts_with('|') || line.starts_with('>'));
    std::string& text = current->back().text;
    // A backslash ends a line in the document, and a title is one line.
    if (text.ends_with('\\')) text.pop_back();
    if (!starts_block) text.append(text.empty() ? "" : " ").append(line);
  }
  for (auto& [key, paragraphs] : values) {
    for (Line& paragraph : paragraphs) paragraph.text = unquoted(paragraph.text);
    std::erase_if(paragraphs, [](const Line& paragraph) { return paragraph.text.empty(); });
  }
  return values;
}

}  // namespace

Lines with_front_matter_set(Lines lines) {
  const std::size_t end = end_of_front_matter(lines);
  if (end == 0) return lines;
  auto values = front_values(lines, end);
  lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(end) + 1);

  // A heading that starts the text serves as the title, unless there is another.
  Lines head;
  const auto first = std::ranges::find_if_not(lines, is_blank, &Line::text);
  Lines& title = values["title"];
  if (first != lines.end() && first->text.starts_with("# ") &&
      (title.empty() ||
       trimmed(first->text.substr(2, first->text.find(" {") - 2)) == title[0].text)) {
    head.push_back(*first);
    lines.erase(first);
    title.clear();
  }
  for (const Line& value : title) head.push_back({"# " + value.text, value.number});
  for (const char* key : {"subtitle", "author", "date"}) {
    for (const Line& value : values[key])
      head.push_back({"<i>" + value.text + "</i><br>", value.number});
  }
  for (const Line& value : values["abstract"]) head.insert(head.end(), {{"", value.number}, value});
  head.push_back({"", static_cast<int>(end) + 1});
  lines.insert(lines.begin(), head.begin(), head.end());
  return lines;
}

}  // namespace bookgen::markdown
