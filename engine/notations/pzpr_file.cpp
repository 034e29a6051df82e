#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/notations/allow_list.hpp"
#include "engine/notations/pzpr.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/json_value.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// Empty at the end.
std::string_view take_pzpr_line(std::string_view& rest) {
  while (!rest.empty()) {
    const std::size_t end = std::min(rest.find_first_of("\n/"), rest.size());
    const std::string_view line = trimmed(rest.substr(0, end));
    rest.remove_prefix(std::min(end + 1, rest.size()));
    if (!line.empty() && !is_comment_or_fence(line)) return line;
  }
  return {};
}

// After the blocks may come JSON with the setter's name and the player's moves.
std::string without_appendix(std::string_view text) {
  const std::size_t label = std::min(text.find("info:{"), text.find("history:{"));
  const std::size_t end = text.rfind('}') + 1;
  if (label >= end) return std::string(text);
  if (text.substr(label).starts_with("info:")) {
    const std::size_t start = text.find('{', label);
    // In a link, its line ends are slashes too.
    const std::string json = replace_all(std::string(text.substr(start, end - start)), "/", " ");
    if (const auto key = unknown_key(parse_strictly(json), {"metadata", "history", "time"}))
      refuse_feature("the setting " + excerpt(*key));
  }
  return std::string(text.substr(0, label)).append(text.substr(end));
}

}  // namespace

bool starts_pzpr_file(std::string_view line) {
  return line.starts_with("pzprv3");
}

void refuse_pzpr_file(std::string_view fault) {
  throw Refusal(worded("this pzprv3 file {}", fault),
                "save it again from puzz.link, in a file of its own");
}

PzprFile::PzprFile(std::string_view text) : text_(without_appendix(text)), rest_(text_) {
  const std::string_view first = take_pzpr_line(rest_);
  is_revised_ = first == "pzprv3.1";
  if (first != "pzprv3" && !is_revised_)
    refuse_pzpr_file(fmt::format("starts with {}, which bookgen does not know", excerpt(first)));
  kind_ = take_pzpr_line(rest_);
}

bool PzprFile::at_end() const {
  std::string_view rest = rest_;
  return take_pzpr_line(rest).empty();
}

void PzprFile::finish() {
  if (const std::string_view more = take_pzpr_line(rest_); !more.empty())
    refuse_pzpr_file("goes on after its puzzle, with " + excerpt(more));
}

int PzprFile::number() {
  return number_in(take_pzpr_line(rest_));
}

Extent PzprFile::size() {
  const int rows = number();
  return {number(), rows};
}

std::vector<std::string_view> PzprFile::block(int rows, int cols) {
  std::vector<std::string_view> words;
  for (int row = 0; row < rows; ++row) {
    const std::string_view line = take_pzpr_line(rest_);
    const std::vector<std::string_view> found = words_between(line, " \t");
    if (line.empty()) refuse_pzpr_file("breaks off before the end of its grid");
    if (std::ssize(found) != cols)
      refuse_pzpr_file(fmt::format("needs {} entries in the line {}", cols, excerpt(line)));
    words.insert(words.end(), found.begin(), found.end());
  }
  return words;
}

std::vector<std::string_view> PzprFile::edges(Extent size) {
  std::vector<std::string_view> words = block(size.rows, size.cols - 1);
  const std::vector<std::string_view> flat = block(size.rows - 1, size.cols);
  words.insert(words.end(), flat.begin(), flat.end());
  return words;
}

int PzprFile::number_in(std::string_view word) {
  const std::optional<int> number = pzpr_number(word);
  if (!number) refuse_pzpr_file(fmt::format("has {} where a number should be", excerpt(word)));
  return *number;
}

int PzprFile::clue_in(std::string_view word) {
  return word == "." ? pzpr_blank : word == "-" ? pzpr_question_mark : number_in(word);
}

}  // namespace bookgen
