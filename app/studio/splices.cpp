#include "app/studio/splices.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>
#include <yaml-cpp/emitter.h>

namespace bookgen::studio {
namespace {

constexpr std::size_t nowhere = std::string::npos;

std::size_t line_start(const std::string& text, std::size_t at) {
  return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

std::size_t line_end(const std::string& text, std::size_t at) {
  return std::min(text.find('\n', at), text.size());
}

std::string indent_of(const std::string& text, std::size_t at) {
  std::string spaces(at - line_start(text, at), ' ');
  return spaces;
}

std::string spelt(const std::string& text, bool in_brackets) {
  YAML::Emitter out;
  if (in_brackets) out << YAML::Flow << YAML::BeginSeq;
  // The emitter lets some pass that the parser reads otherwise.
  const bool is_doubtful = text.ends_with(':') || text.starts_with("---") ||
                           text.starts_with("...") || text.find("\u00A0") != nowhere ||
                           (in_brackets && text.find_first_of(":?") != nowhere);
  if (is_doubtful) out << YAML::DoubleQuoted;
  out << text;
  return out.c_str() + (in_brackets ? 1 : 0);
}

std::string in_one_line(const Json& value, bool in_brackets) {
  if (value.is_string()) return spelt(value.get<std::string>(), in_brackets);
  if (!value.is_structured()) return value.dump();
  std::string line;
  for (const auto& entry : value.items()) {
    if (!line.empty()) line += ", ";
    if (value.is_object()) line += spelt(entry.key(), true) + ": ";
    line += in_one_line(entry.value(), true);
  }
  return value.is_object() ? "{" + line + "}" : "[" + line + "]";
}

// What follows the colon of a key that stands at this indent, outside any brackets.
std::string in_lines(const Json& value, const std::string& indent) {
  const std::string next_line = "\n" + indent + "  ";
  if (value.is_array() && !value.empty() && value[0].is_object()) {
    std::string lines;
    for (const Json& item : value) lines += next_line + "- " + in_one_line(item, false);
    return lines;
  }
  std::string text = value.is_string() ? value.get<std::string>() : "";
  if (text.find('\n') == nowhere || text.find_first_of(" \t\n") == 0)
    return " " + in_one_line(value, false);
  const bool ends_its_line = text.ends_with('\n');
  text.erase(text.find_last_not_of(" \t\n") + 1);
  boost::replace_all(text, "\n", next_line);
  while (text.find(next_line + "\n") != nowhere) boost::replace_all(text, next_line + "\n", "\n\n");
  return (ends_its_line ? " |" : " |-") + next_line + text;
}

// With the comment lines right above it.
std::size_t top_of(const std::string& text, const Span& entry, std::size_t not_before) {
  std::size_t top = line_start(text, entry.start);
  while (top > not_before + 1 &&
         text[text.find_first_not_of(' ', line_start(text, top - 1))] == '#')
    top = line_start(text, top - 1);
  return top;
}

std::string new_item(const std::string& yaml, const Span& list, const Json& value) {
  const Span& last = list.children.back();
  const std::string indent = indent_of(yaml, last.start);
  if (!value.is_object() || value.empty() || last.type != Span::Type::map || last.in_brackets)
    return "\n" + indent + "- " + in_one_line(value, false);
  std::string lines;
  for (const auto& entry : value.items())
    lines += (lines.empty() ? "\n\n" + indent + "- " : "\n" + indent + "  ") +
             spelt(entry.key(), false) + ":" + in_lines(entry.value(), indent + "  ");
  return lines;
}

}  // namespace

void replace_value(std::string& yaml, const Span& parent, const Span& old, const Json& value) {
  const std::string lines = parent.in_brackets || parent.type == Span::Type::list
                                ? " " + in_one_line(value, parent.in_brackets)
                                : in_lines(value, indent_of(yaml, old.start));
  const bool is_in_line = old.begin > old.lead_end && old.begin <= line_end(yaml, old.start);
  const bool follows_a_space = (is_in_line || old.begin == old.start) && lines[0] == ' ';
  const std::size_t begin = follows_a_space ? old.begin : old.lead_end;
  std::string text = lines.substr(follows_a_space ? 1 : 0);
  const std::size_t next = std::min(yaml.find_first_not_of(' ', old.end), yaml.size());
  std::size_t end = old.end;
  if (yaml[next] == '#' && text.find('\n') != nowhere) {
    // After the last line, a comment would be part of the text.
    end = line_end(yaml, next);
    text.insert(text.find('\n'), yaml.substr(old.end, end - old.end));
  } else if (yaml[next] == '#' && next > old.end + 1 && next <= line_end(yaml, begin)) {
    end = next;
    text.resize(std::max(text.size() + 2, next - begin), ' ');
  }
  yaml.replace(begin, end - begin, text);
}

void append_entry(std::string& yaml, const Span& parent, const std::string& key,
                  const Json& value) {
  const std::vector<Span>& entries = parent.children;
  if (parent.in_brackets) {
    yaml.insert(entries.empty() ? parent.begin + 1 : entries.back().end,
                (entries.empty() ? "" : ", ") + (key.empty() ? "" : spelt(key, true) + ": ") +
                    in_one_line(value, true));
  } else if (key.empty()) {
    yaml.insert(line_end(yaml, parent.end), new_item(yaml, parent, value));
  } else {
    // Short settings read best before the long lists.
    const auto list = std::find_if(entries.begin() + 1, entries.end(), [&](const Span& each) {
      return (each.key == "sections" || each.key == "groups") && !value.is_array();
    });
    const std::string indent = indent_of(yaml, entries.front().start);
    yaml.insert(line_end(yaml, std::prev(list)->end),
                "\n" + indent + spelt(key, false) + ":" + in_lines(value, indent));
  }
}

void remove_entry(std::string& yaml, const Span& parent, std::size_t index) {
  const std::vector<Span>& entries = parent.children;
  const Span& entry = entries[index];
  std::size_t begin = entry.start;
  std::size_t end = entry.end;
  if (!parent.in_brackets && entries.size() == 1) {
    yaml.replace(parent.lead_end, end - parent.lead_end,
                 parent.type == Span::Type::map ? " {}" : " []");
    return;
  }
  if (!parent.in_brackets && yaml.find_first_not_of(' ', line_start(yaml, begin)) == begin) {
    begin = line_start(yaml, begin);
    end = std::min(line_end(yaml, end) + 1, yaml.size());
    // A comment may still be wanted, and the key may come back.
    const std::size_t mark = yaml.find_first_not_of(' ', entry.end);
    if (parent.type == Span::Type::map && mark < end && yaml[mark] == '#') {
      yaml.erase(entry.start, mark - entry.start);
      return;
    }
    const bool is_set_apart =
        begin > 1 && yaml[begin - 2] == '\n' && (end == yaml.size() || yaml[end] == '\n');
    begin -= is_set_apart ? 1 : 0;
  } else if (index + 1 < entries.size()) {
    end = entries[index + 1].start;
  } else if (index > 0) {
    begin = entries[index - 1].end;
  } else {
    end = parent.end - 1;
  }
  yaml.erase(begin, end - begin);
}

void swap_with_next(std::string& yaml, const Span& list, std::size_t index) {
  const auto extent = [&](std::size_t i) {
    const Span& item = list.children[i];
    if (list.in_brackets) return std::pair{item.start, item.end};
    return std::pair{
        top_of(yaml, item, line_end(yaml, i == 0 ? list.start : list.children[i - 1].end)),
        line_end(yaml, item.end)};
  };
  const auto [first, first_end] = extent(index);
  const auto [second, second_end] = extent(index + 1);
  yaml.replace(first, second_end - first,
               yaml.substr(second, second_end - second) +
                   yaml.substr(first_end, second - first_end) +
                   yaml.substr(first, first_end - first));
}

void open_alias(std::string& yaml, const Span& alias) {
  yaml.insert(alias.end, "}").insert(alias.begin, "{<<: ");
}

}  // namespace bookgen::studio
