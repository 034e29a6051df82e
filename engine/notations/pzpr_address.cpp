#include <algorithm>
#include <array>
#include <utility>

#include "engine/notations/allow_list.hpp"
#include "engine/notations/pzpr.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {

void refuse_pzpr_address() {
  throw Refusal("this puzz.link address is damaged or cut short",
                "copy the whole address again, and keep it on one line");
}

void PzprClues::finish() const {
  if (!at_end()) refuse_pzpr_address();
}

char PzprClues::take() {
  if (rest_.empty()) refuse_pzpr_address();
  return std::exchange(rest_, rest_.substr(1))[0];
}

int PzprClues::value_of(char figure, int base) {
  const std::size_t value = std::string_view("0123456789abcdefghijklmnopqrstuv", base).find(figure);
  if (value == std::string_view::npos) refuse_pzpr_address();
  return static_cast<int>(value);
}

// A number above 15 starts with a sign that tells how many figures follow, and what to add.
int PzprClues::number_after(char sign) {
  struct Prefix {
    char sign;
    int figures;
    int offset;
  };
  constexpr auto prefixes = std::to_array<Prefix>(
      {{'-', 2, 0}, {'+', 3, 0}, {'=', 3, 4096}, {'@', 3, 8192}, {'*', 4, 12240}, {'$', 5, 77776}});
  if (sign == '.') return pzpr_question_mark;
  const auto prefix = std::ranges::find(prefixes, sign, &Prefix::sign);
  if (prefix == prefixes.end()) return value_of(sign, 16);
  int number = 0;
  for (int i = 0; i < prefix->figures; ++i) number = number * 16 + value_of(take(), 16);
  return number + prefix->offset;
}

std::vector<int> PzprClues::numbers(std::size_t count) {
  std::vector<int> read;
  while (read.size() < count) {
    const char sign = take();
    if (sign >= 'g' && sign <= 'z') {
      read.resize(read.size() + (sign - 'f'), pzpr_blank);
    } else {
      read.push_back(number_after(sign));
    }
  }
  if (read.size() > count) refuse_pzpr_address();
  return read;
}

// Five to a figure in base 32, highest bit first. Those that lie flat start a new figure.
std::vector<bool> PzprClues::walls(Extent size) {
  std::vector<bool> is_wall;
  for (const int count : {size.rows * (size.cols - 1), (size.rows - 1) * size.cols}) {
    unsigned five = 0;
    for (int i = 0; i < count; ++i, five <<= 1U) {
      if (i % 5 == 0) five = value_of(take(), 32);
      is_wall.push_back((five & 16U) != 0);
    }
  }
  return is_wall;
}

std::string_view puzzle_in_pzpr_query(std::string_view query) {
  const std::size_t last = query.substr(0, query.find('/')).rfind('&');
  return last == std::string_view::npos ? query : query.substr(last + 1);
}

// Trackers may follow it, as in &fbclid=...
PzprAddress::PzprAddress(std::string_view query)
    : parts_(words_between(query.substr(0, query.find_first_of("&#,;")), "/")) {
  if (parts_.empty()) refuse_pzpr_address();
}

std::string_view PzprAddress::kind() const {
  const std::string_view name = parts_[0];
  return name.ends_with("_edit") || name.ends_with("_play") ? name.substr(0, name.rfind('_'))
                                                            : name;
}

PzprAddress::Body PzprAddress::body(std::size_t settings) const {
  const std::size_t clues = 3 + settings;
  if (parts_.size() <= clues) refuse_pzpr_address();
  if (parts_[1].starts_with("v:")) refuse_feature("extra rules, by the mark \"variant\"");
  if (!pzpr_number(parts_[1])) refuse_feature("the option " + excerpt(parts_[1]));
  if (parts_.size() > clues + 2) refuse_pzpr_address();
  if (parts_.size() > clues + 1) PzprClues(parts_.back()).finish();
  std::vector<int> numbers;
  for (std::size_t i = 1; i < clues; ++i) {
    const std::optional<int> number = pzpr_number(parts_[i]);
    if (!number) refuse_pzpr_address();
    numbers.push_back(*number);
  }
  return {{numbers[0], numbers[1]},
          std::vector<int>(numbers.begin() + 2, numbers.end()),
          PzprClues(parts_[clues])};
}

}  // namespace bookgen
