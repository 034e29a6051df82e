#include "engine/words/word_search.hpp"

#include <algorithm>

#include "engine/text/letters.hpp"

namespace bookgen::words {

int Span::length() const {
  return 1 + std::max(std::abs(last.row - first.row), std::abs(last.col - first.col));
}

Cell Span::step() const {
  return {std::clamp(last.row - first.row, -1, 1), std::clamp(last.col - first.col, -1, 1)};
}

std::optional<Way> Span::way() const {
  for (const Way each : all_ways) {
    if (step_of(each) == step() && first + step() * (length() - 1) == last) return each;
  }
  return std::nullopt;
}

std::optional<Span> span_in(AnswerView answer, std::size_t word) {
  if (answer.size() < word * 4 + 4 || answer[word * 4] == unshown) return std::nullopt;
  const AnswerView own = answer.subspan(word * 4, 4);
  return Span{{own[0], own[1]}, {own[2], own[3]}};
}

void put_span(Answer& answer, std::size_t word, Span span) {
  std::size_t at = word * 4;
  answer.resize(std::max(answer.size(), at + 4), unshown);
  for (const int number : {span.first.row, span.first.col, span.last.row, span.last.col})
    answer[at++] = static_cast<std::uint8_t>(number);
}

std::vector<Cell> left_over(const WordSearch& puzzle, AnswerView answer) {
  std::vector<bool> is_used(puzzle.cells.size());
  for (std::size_t word = 0; word < puzzle.words.size(); ++word) {
    const std::optional<Span> span = span_in(answer, word);
    for (int i = 0; span && i < span->length(); ++i)
      is_used[puzzle.size.index(span->first + span->step() * i)] = true;
  }
  const bool leftwards = is_read_leftwards(puzzle.words.front());
  std::vector<Cell> cells;
  for (Cell cell : rectangle_of_cells({}, puzzle.size.rows, puzzle.size.cols)) {
    if (leftwards) cell.col = puzzle.size.cols - 1 - cell.col;
    if (!is_used[puzzle.size.index(cell)] && !puzzle.letter_at(cell).empty()) cells.push_back(cell);
  }
  return cells;
}

}  // namespace bookgen::words
