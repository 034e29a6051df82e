#include "engine/words/solver.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/text/letters.hpp"
#include "engine/text/words.hpp"

namespace bookgen::words {
namespace {

// What a search for one word comes across.
struct Hunt {
  std::vector<Span> found;
  // Cells with its first letter, and the letters that go on from those before they fail.
  int starts = 0;
  int followed = 0;
  int longest_false_start = 0;

  // From a cell that has its first letter.
  void follow(const WordSearch& puzzle, std::string_view rest, Cell first, Cell step) {
    Cell last = first;
    int letters = 1;
    for (; !rest.empty() && puzzle.size.holds(last + step); ++letters) {
      const std::string& next = puzzle.letter_at(last + step);
      if (next.empty() || next[0] != rest[0] || !rest.starts_with(next)) break;
      rest.remove_prefix(next.size());
      last = last + step;
    }
    if (!rest.empty()) {
      followed += letters - 1;
      longest_false_start = std::max(longest_false_start, letters);
      return;
    }
    // A palindrome counts once, and runs forwards.
    const auto twin = std::ranges::find_if(
        found, [&](Span other) { return other.first == last && other.last == first; });
    if (twin == found.end()) {
      found.push_back({first, last});
    } else if (twin->way() >= Way::left) {
      *twin = {first, last};
    }
  }
};

// Each step from a cell to its neighbour, by the cell's letter and the first byte of the next. So a
// word is looked for only where its first two letters may be.
class Steps {
 public:
  explicit Steps(const WordSearch& puzzle)
      : counts_(puzzle.letters.size()), next_(puzzle.cells.size() * all_ways.size()) {
    first_.fill(-1);
    for (int index = puzzle.size.cell_count(); index-- > 0;) {
      const LetterId letter = puzzle.cells[index];
      const Cell cell = puzzle.size.cell(index);
      ++counts_[letter];
      for (int way = ways; way-- > 0;) {
        const Cell beside = cell + step_of(all_ways[way]);
        if (!puzzle.size.holds(beside)) continue;
        const int step = index * ways + way;
        next_[step] = std::exchange(first_[bucket_of(letter, puzzle.letter_at(beside)[0])], step);
      }
    }
  }

  int cells_with(std::size_t letter) const { return counts_[letter]; }

  // With a cell's index and a way, in reading order. Some may have another letter.
  template <class Visit>
  void for_each(std::size_t letter, char next, Visit visit) const {
    for (int step = first_[bucket_of(letter, next)]; step >= 0; step = next_[step])
      visit(step / ways, all_ways[step % ways]);
  }

 private:
  static constexpr int ways = all_ways.size();

  static std::size_t bucket_of(std::size_t letter, char next) {
    return letter % 32 * 32 + static_cast<unsigned char>(next) % 32;
  }

  std::vector<int> counts_;
  // Linked lists.
  std::array<int, std::size_t{32} * 32> first_{};
  std::vector<int> next_;
};

std::vector<Hunt> hunt_all(const WordSearch& puzzle) {
  const Steps steps(puzzle);
  std::vector<Hunt> hunts;
  hunts.reserve(puzzle.words.size());
  for (const std::string_view word : puzzle.words) {
    Hunt& hunt = hunts.emplace_back();
    for (std::size_t letter = 1; letter < puzzle.letters.size(); ++letter) {
      const std::string& text = puzzle.letters[letter];
      if (text[0] != word[0] || !word.starts_with(text) || word == text) continue;
      const std::string_view rest = word.substr(text.size());
      hunt.starts += steps.cells_with(letter);
      steps.for_each(letter, rest[0], [&](int index, Way way) {
        if (puzzle.cells[index] == letter)
          hunt.follow(puzzle, rest, puzzle.size.cell(index), step_of(way));
      });
    }
  }
  return hunts;
}

// As it feels to a reader of the word's own script.
Way felt_way(const WordSearch& puzzle, Span span) {
  if (is_read_leftwards(puzzle.words.front())) std::swap(span.first.col, span.last.col);
  return span.way().value_or(Way::right);
}

bool has_crossing(const WordSearch& puzzle, const std::vector<Hunt>& hunts) {
  std::vector<bool> is_used(puzzle.cells.size());
  for (const Hunt& hunt : hunts) {
    const Span span = hunt.found[0];
    for (Cell cell = span.first; cell != span.last + span.step(); cell = cell + span.step()) {
      if (is_used[puzzle.size.index(cell)]) return true;
      is_used[puzzle.size.index(cell)] = true;
    }
  }
  return false;
}

Grade grade_of(const WordSearch& puzzle, const std::vector<Hunt>& hunts) {
  Way hardest = Way::right;
  int awkward = 0;
  int diagonal = 0;
  int long_enough = 0;
  int misleading = 0;
  for (const Hunt& hunt : hunts) {
    const Way way = felt_way(puzzle, hunt.found[0]);
    hardest = std::max(hardest, way);
    awkward += way > Way::down ? 1 : 0;
    diagonal += step_of(way).row != 0 && step_of(way).col != 0 ? 1 : 0;
    const int needed = false_start_length(hunt.found[0].length());
    long_enough += needed > 0 ? 1 : 0;
    misleading += needed > 0 && hunt.longest_false_start >= needed ? 1 : 0;
  }
  const bool crosses = has_crossing(puzzle, hunts);
  const bool misleads = misleading * 5 >= long_enough * 3;
  Grade grade;
  if (hardest >= Way::left) {
    grade.band = misleads && awkward * 4 > std::ssize(hunts) * 3 ? Band::expert : Band::hard;
  } else {
    grade.band = hardest == Way::up_right || crosses ? Band::medium
                 : hardest == Way::down_right        ? Band::easy
                                                     : Band::kids;
  }
  // A reader tries half of a first letter's cells, in each way that the band allows.
  for (const Hunt& hunt : hunts)
    grade.score += (hunt.starts * ways_in(grade.band) / 2.0 + hunt.followed) *
                   difficulty_of(felt_way(puzzle, hunt.found[0]));
  grade.score = std::round(grade.score * 4) / 100;
  for (const auto& [name, is_needed] : {std::pair{"straight", awkward < std::ssize(hunts)},
                                        {"diagonal", diagonal > 0},
                                        {"crossing", crosses},
                                        {"backwards", hardest >= Way::left},
                                        {"false_starts", misleads && misleading > 0}}) {
    if (is_needed) grade.techniques.emplace_back(name);
  }
  return grade;
}

std::optional<Verdict::Slip> slip_in(const WordSearch& puzzle, const Answer& answer) {
  if (puzzle.secret.empty()) return std::nullopt;
  std::string rest;
  for (const Cell cell : left_over(puzzle, answer)) rest += puzzle.letter_at(cell);
  if (rest.starts_with(replace_all(puzzle.secret, " ", ""))) return std::nullopt;
  return Verdict::Slip{
      Refusal("the letters that are left over do not spell this puzzle's \"secret\"",
              "correct it, or remove that key"),
      {}};
}

}  // namespace

double difficulty_of(Way way) {
  return std::array{1.0, 1.15, 1.5, 1.7, 1.6, 1.8, 2.2, 2.1}[static_cast<std::size_t>(way)];
}

int false_start_length(int letters) {
  return letters < 4 ? 0 : std::min(4, letters - 1);
}

Verdict solve(const WordSearch& puzzle) {
  const std::vector<Hunt> hunts = hunt_all(puzzle);
  Verdict verdict{Solutions::one};
  for (std::size_t i = 0; i < hunts.size(); ++i) {
    const std::vector<Span>& found = hunts[i].found;
    if (found.empty()) return {.reason = fmt::format("{} is not in the grid", puzzle.words[i])};
    if (found.size() > 1 && verdict.solutions == Solutions::one)
      verdict = {.solutions = Solutions::several,
                 .reason = fmt::format("{} starts both at {} and at {}", puzzle.words[i],
                                       cell_label(found[0].first), cell_label(found[1].first))};
  }
  if (verdict.solutions != Solutions::one) return verdict;
  for (std::size_t i = 0; i < hunts.size(); ++i) put_span(verdict.answer, i, hunts[i].found[0]);
  verdict.grade = grade_of(puzzle, hunts);
  verdict.slip = slip_in(puzzle, verdict.answer);
  return verdict;
}

Fault fault_in(const WordSearch& puzzle, const Answer& answer) {
  if (answer.size() != puzzle.words.size() * 4) return "it does not have a place for each word";
  for (std::size_t i = 0; i < puzzle.words.size(); ++i) {
    const Span span = span_in(answer, i).value_or(Span{});
    std::string spelt;
    for (int k = 0; span.way() && k < span.length(); ++k) {
      const std::string& letter = puzzle.letter_at(span.first + span.step() * k);
      spelt += letter.empty() ? " " : letter;
    }
    if (spelt != puzzle.words[i])
      return fmt::format("{} does not run from {} to {}", puzzle.words[i], cell_label(span.first),
                         cell_label(span.last));
  }
  return std::nullopt;
}

}  // namespace bookgen::words
