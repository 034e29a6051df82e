#include "engine/notations/id_reader.hpp"

#include <charconv>
#include <utility>

#include <fmt/format.h>

#include "engine/notations/allow_list.hpp"
#include "engine/puzzle/grid.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {

char IdReader::take() {
  if (at_end()) return 0;
  return std::exchange(rest_, rest_.substr(1))[0];
}

bool IdReader::take(char wanted) {
  return rest_.starts_with(wanted) && take() == wanted;
}

Target IdReader::number(std::string_view what) {
  Target number = 0;
  const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
  if (!at_number() || error != std::errc{})
    throw Refusal(worded("the {} ID lacks a number for {}", game_, what));
  rest_.remove_prefix(end - rest_.data());
  return number;
}

void IdReader::end_parameters() {
  if (const char flag = take(); flag != ':')
    refuse_feature(fmt::format("{}'s setting {}", game_, excerpt({&flag, 1})));
}

void IdReader::require_cells(std::ptrdiff_t found, Extent size) const {
  if (found != size.cell_count())
    throw Refusal(worded("the {} ID has too {} cells for a {} grid", game_,
                         found < size.cell_count() ? "few" : "many", size_label(Grid{size})));
}

std::string text_with_runs(std::span<const int> numbers, int blank, std::string_view between) {
  std::string text;
  for (const int number : numbers) {
    const char last = text.empty() ? 'z' : text.back();
    if (number != blank) {
      text.append(last <= '9' ? between : "").append(std::to_string(number));
    } else if (last >= 'a' && last < 'z') {
      ++text.back();
    } else {
      text += 'a';
    }
  }
  return text;
}

}  // namespace bookgen
