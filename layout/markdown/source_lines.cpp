#include <algorithm>

#include "layout/markdown/passes.hpp"
#include "layout/text/data_url.hpp"
#include "layout/text/prose.hpp"

namespace bookgen::markdown {
namespace {

// Takes "data:image/png;base64,..." off the start of the text, and gives its bytes.
std::string take_data(std::string_view& text, int line) {
  constexpr std::string_view coding = ";base64,";
  const std::size_t at = text.substr(0, 100).find(coding);
  std::string_view code = at == std::string_view::npos ? "" : text.substr(at + coding.size());
  code = code.substr(0, std::ranges::find_if_not(code, [](char c) {
                          return is_letter(c) || is_figure(c) || is_one_of(c, "+/=");
                        }) - code.begin());
  if (code.size() < 4)
    throw LineRefusal(line, "the picture that this line holds is empty, or is not in base64",
                      "export the document again, or save the picture as a file and name that");
  const std::string_view address = text.substr(0, at + coding.size() + code.size());
  text.remove_prefix(address.size());
  // From its coding on, since the type before that may hold a comma.
  return bytes_of_data_url(address.substr(at));
}

std::string without_data(std::string_view line, int number, Tags& tags) {
  std::string rest;
  for (std::size_t at = 0; (at = line.find("data:image/")) != std::string_view::npos;) {
    rest += line.substr(0, at);
    line.remove_prefix(at);
    if (rest.ends_with("](") || rest.ends_with("(<") || rest.ends_with("]: ") ||
        rest.ends_with("]: <") || rest.ends_with("]:<") || rest.ends_with("=\"") ||
        rest.ends_with("='")) {
      rest += tags.add_data(take_data(line, number), number);
    } else {
      rest += line[0];
      line.remove_prefix(1);
    }
    require_prose_size(rest.size());
  }
  return rest.append(line);
}

// Tabs in the margin become spaces, so that a column is a byte there.
std::string with_spaces_in_margin(std::string_view line) {
  std::string margin;
  for (; line.starts_with(' ') || line.starts_with('\t'); line.remove_prefix(1))
    margin.append(line[0] == ' ' ? 1 : 4 - margin.size() % 4, ' ');
  return margin.append(line);
}

// Text that is copied from a web page has no-break spaces beside its marks, too.
std::string with_plain_spaces_by_marks(const std::string& line) {
  constexpr std::string_view no_break = "\u00A0";
  if (line.find(no_break) == std::string::npos) return line;
  std::string result;
  for (std::size_t at = 0, end = 0; at < line.size(); at = end) {
    for (end = at; line.compare(end, no_break.size(), no_break) == 0;) end += no_break.size();
    if (end == at) {
      result += line[end++];
      continue;
    }
    const bool is_by_mark =
        (line[0] == '#' && line.find_first_not_of('#') == at) ||
        (line[0] == '[' && result.ends_with("]:")) ||
        (line[0] == '|' && (result.ends_with('|') || line.compare(end, 1, "|") == 0));
    result +=
        is_by_mark ? std::string((end - at) / no_break.size(), ' ') : line.substr(at, end - at);
  }
  return result;
}

}  // namespace

Lines lines_without_data(std::string_view text, Tags& tags) {
  Lines lines;
  std::size_t size = 0;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    const int number = static_cast<int>(lines.size()) + 1;
    if (line.find("\uFDD0") != std::string_view::npos ||
        line.find(filler) != std::string_view::npos)
      throw LineRefusal(number, "this line holds a character that is not text",
                        "type the line again");
    const std::string words = without_data(line, number, tags);
    size += words.size() + 1;
    require_prose_size(size - 1);
    lines.push_back({with_spaces_in_margin(with_plain_spaces_by_marks(words)), number});
  }
  return lines;
}

}  // namespace bookgen::markdown
