// What the player needs, as templates/play/types.d.ts describes it.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/marks/family/narrator.hpp"
#include "engine/text/json_string.hpp"

namespace bookgen::marks {
namespace {

// Whole numbers as a JSON string, most of them in one character. templates/play/packed.js reads it.
class Packed {
 public:
  // In base 31, lowest digit first. The last digit has characters of its own, and neither set has
  // one that JSON or HTML must escape.
  void add(std::uint64_t number) {
    constexpr int base = 31;
    for (; number >= base; number /= base) text_ += static_cast<char>('=' + number % base);
    text_ += static_cast<char>(']' + number);
  }
  // Its length, and then the steps from each to the next, with the sign in the lowest bit.
  template <class List>
  void add_list(const List& list) {
    add(list.size());
    int last = 0;
    for (const int each : list) {
      add(each >= last ? 2 * (each - last) : 2 * (last - each) - 1);
      last = each;
    }
  }
  // In half cells.
  void add_point(GridPoint point) {
    add(std::lround(2 * point.x));
    add(std::lround(2 * point.y));
  }
  // The marks that are there, and then those that are not.
  void add_choices(std::span<const Choice> choices) {
    std::array<std::vector<Mark>, 2> lists;
    for (const Choice choice : choices)
      lists[choice.state == State::no ? 1 : 0].push_back(choice.mark);
    for (const std::vector<Mark>& list : lists) add_list(list);
  }
  std::string json() const { return '"' + text_ + '"'; }

 private:
  std::string text_;
};

// Sentences that differ only in their numbers are stored once, with 0 for each number.
class Sentences {
 public:
  void pack(std::string_view text, Packed& packed) {
    std::vector<int> used;
    std::vector<int> numbers;
    std::string pattern;
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (text[i] < '0' || text[i] > '9') {
        pattern += text[i];
      } else if (pattern.ends_with('0')) {
        numbers.back() = numbers.back() * 10 + (text[i] - '0');
      } else {
        pattern += '0';
        numbers.push_back(text[i] - '0');
      }
      if (i + 1 < text.size() && !pattern.ends_with(". ")) continue;
      pattern = json_string(pattern);
      used.push_back(static_cast<int>(std::ranges::find(patterns_, pattern) - patterns_.begin()));
      if (used.back() == std::ssize(patterns_)) patterns_.push_back(pattern);
      pattern.clear();
    }
    packed.add_list(used);
    packed.add_list(numbers);
  }
  std::string json() const { return fmt::format("[{}]", fmt::join(patterns_, ",")); }

 private:
  std::vector<std::string> patterns_;
};

std::vector<Choice> drawn_in(AnswerView answer) {
  std::vector<Choice> drawn;
  for (int mark = 0; mark < std::ssize(answer); ++mark) {
    if (state_in(answer, mark) == State::yes)
      drawn.push_back({static_cast<Mark>(mark), State::yes});
  }
  return drawn;
}

// Cells need no telling.
std::string spots_json(const std::vector<Spot>& spots) {
  Packed packed;
  for (const Spot& spot : spots) {
    if (spot.is_cell()) continue;
    packed.add_point(spot.from);
    packed.add_point(spot.to);
  }
  return packed.json();
}

std::string constraints_json(const Model& model) {
  Packed packed;
  for (int index = 0; index < model.constraint_count(); ++index) {
    const Constraint& own = model[index];
    // A square without a number allows every total.
    if (own.place == Place::number && !std::has_single_bit(own.totals)) continue;
    std::vector<Mark> marks;
    std::ranges::remove_copy(model.marks_of(index), std::back_inserter(marks), absent);
    packed.add(static_cast<int>(own.sort) * place_count + static_cast<int>(own.place));
    packed.add_point(own.place == Place::dot ? GridPoint{1.0 * own.cell.col, 1.0 * own.cell.row}
                                             : GridPoint::centre_of(own.cell));
    packed.add(own.totals);
    packed.add_list(marks);
    if (own.sort == Constraint::Sort::blocks) packed.add_list(own.blocks);
  }
  return packed.json();
}

std::string ladder_json(const Narrator& narrator) {
  Packed packed;
  Sentences sentences;
  for (const Step& step : narrator.steps()) {
    packed.add_choices(step.marks);
    const StepPicture lights = narrator.lights(step);
    std::vector<int> cells;
    cells.reserve(lights.lit.size());
    for (const Cell cell : lights.lit) cells.push_back(narrator.model().grid().index(cell));
    packed.add_list(cells);
    packed.add(lights.lit_points.size());
    for (const GridPoint point : lights.lit_points) packed.add_point(point);
    sentences.pack(narrator.sentence(step), packed);
  }
  return fmt::format(R"({{"steps":{},"sentences":{}}})", packed.json(), sentences.json());
}

}  // namespace

std::string MarksKind::play_rules(const Record& record, const Voice& /*voice*/) const {
  constexpr std::array shapes{"star", "block", "cross", "line", "double_line"};
  constexpr std::array wholes{"none", "unequal_lines", "one_loop", "connected"};
  const Puzzle& puzzle = record.graded.puzzle;
  const Model rules = model_as_printed(record);
  // A figure with every mark made shows what a mark looks like.
  const Figure full = figure(puzzle, Answer(rules.mark_count(), as_byte(true)));
  Packed givens;
  givens.add_choices(rules.givens());
  return fmt::format(
      R"("input":"cycle","numbers":[{}],"cycle":{{"token":"{}","marks":{},"whole":"{}","spots":{},"constraints":{},"givens":{}}})",
      fmt::join(full.grid.alphabet.values(), ","),
      full.tokens.empty() ? "digit" : shapes[static_cast<int>(full.tokens[0].shape)],
      rules.mark_count(), wholes[static_cast<int>(rules.whole())], spots_json(spots(puzzle)),
      constraints_json(rules), givens.json());
}

std::string MarksKind::play_help(const Record& record, const Voice& voice, bool with_hints) const {
  Packed answer;
  answer.add_choices(drawn_in(record.graded.answer));
  // Packed, so that a look at the page's source does not give it away.
  Packed name;
  for (const char byte : secret(record.graded.puzzle, voice.phrases))
    name.add(static_cast<std::uint8_t>(byte));
  return fmt::format(
      R"("answer":{},"secret":{}{})", answer.json(), name.json(),
      with_hints ? R"(,"ladder":)" + ladder_json(Narrator(*this, record, voice)) : "");
}

}  // namespace bookgen::marks
