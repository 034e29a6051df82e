#include "engine/words/filling.hpp"

#include <algorithm>

#include "engine/words/solver.hpp"

namespace bookgen::words {
namespace {

bool lies_within(Span part, Span whole) {
  // Most lie far apart, which is quick to see.
  const Cell from_first = part.first - whole.first;
  const Cell from_last = part.first - whole.last;
  if (std::max(from_first.row * from_last.row, from_first.col * from_last.col) > 0) return false;
  const auto is_on = [&](Cell cell) {
    const int steps = Span{whole.first, cell}.length() - 1;
    return steps < whole.length() && whole.first + whole.step() * steps == cell;
  };
  return is_on(part.first) && is_on(part.last);
}

std::vector<Cell> cells_in(const CellSet& cells, Extent size) {
  std::vector<Cell> all;
  all.reserve(size.cell_count());
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) {
      if (has(cells, {row, col})) all.push_back({row, col});
    }
  }
  return all;
}

void add_false_starts(Draft& draft, std::span<const Letters* const> words, Random& random) {
  for (const Letters* word : words) {
    const std::span<const LetterId> start =
        std::span(*word).first(false_start_length(static_cast<int>(word->size())));
    std::optional<Draft::Place> place;
    for (int i = 0, first = random.below(8); i < 8 && !place && !start.empty(); ++i)
      place = draft.find_place(start, all_ways[(first + i) % 8], {true, true}, random);
    if (place) draft.put(start, *place);
  }
}

// The places where a word of the list is once more, or a rude one is by accident.
std::vector<Span> accidents_in(Extent size, const Letters& grid, const WordIndex& listed,
                               const WordIndex& rude, std::span<const Span> spans,
                               std::span<const Cell> near) {
  std::vector<Span> found = listed.find_in(size, grid, near);
  std::ranges::copy(rude.find_in(size, grid, near), std::back_inserter(found));
  const auto ends = [](Span each) { return std::pair{each.first, each.last}; };
  std::ranges::sort(found, {}, ends);
  found.erase(
      std::unique(found.begin(), found.end(), [&](Span a, Span b) { return ends(a) == ends(b); }),
      found.end());
  // No word of a list holds another, so a listed word that lies within one is that one.
  std::erase_if(found, [&](Span each) {
    return std::ranges::any_of(spans, [&](Span word) { return lies_within(each, word); });
  });
  return found;
}

}  // namespace

WordIndex::WordIndex(std::vector<const Letters*> words) : words_(std::move(words)) {
  for (const Letters* word : words_) {
    const std::size_t bucket = bucket_of((*word)[0], (*word)[1]);
    third_letters_[bucket] |= word->size() > 2 ? 1U << (*word)[2] % 32 : ~0U;
    std::uint16_t& first = first_in_bucket_[bucket];
    next_.push_back(first);
    first = static_cast<std::uint16_t>(next_.size());
  }
}

std::vector<Span> WordIndex::find_in(Extent size, const Letters& grid,
                                     std::span<const Cell> near) const {
  // A rim of empty cells stops every word at the edge.
  constexpr int stride = most_side + 4;
  std::array<LetterId, std::size_t{stride} * stride> rimmed{};
  for (int row = 0; row < size.rows; ++row)
    std::copy_n(&grid[size.index({row, 0})], size.cols, &rimmed[(row + 2) * stride + 2]);
  std::vector<Span> found;
  for (const Way way : all_ways) {
    const Cell way_step = step_of(way);
    const int step = way_step.row * stride + way_step.col;
    const auto look_from = [&](Cell first) {
      const int at = (first.row + 2) * stride + first.col + 2;
      const std::size_t bucket = bucket_of(rimmed[at], rimmed[at + step]);
      if (((third_letters_[bucket] >> rimmed[at + 2 * step] % 32) & 1U) == 0) return;
      for (int next = first_in_bucket_[bucket]; next != 0; next = next_[next - 1]) {
        const Letters& word = *words_[next - 1];
        int same = 0;
        while (same < std::ssize(word) && rimmed[at + step * same] == word[same]) ++same;
        if (same == std::ssize(word)) found.push_back({first, first + way_step * (same - 1)});
      }
    };
    for (int row = 0; row < size.rows && near.empty(); ++row) {
      for (int col = 0; col < size.cols; ++col) look_from({row, col});
    }
    for (const Cell cell : near) {
      for (Cell first = cell; size.holds(first); first = first - way_step) look_from(first);
    }
  }
  return found;
}

std::optional<Letters> fill(Draft& draft, std::span<const Letters* const> words,
                            std::span<const Span> spans, const Filler& filler,
                            const WordIndex& rude, Random& random) {
  const Extent size = draft.size();
  if (!filler.secret.empty()) {
    const std::vector<Cell> left = cells_in(draft.empty_cells(), size);
    if (left.size() < filler.secret.size()) return std::nullopt;
    for (std::size_t i = 0; i < filler.secret.size(); ++i) draft.put(filler.secret[i], left[i]);
  }
  const CellSet may_change = draft.empty_cells();
  if (filler.has_false_starts) add_false_starts(draft, words, random);
  Letters grid = draft.letters();
  for (const Cell cell : cells_in(draft.empty_cells(), size))
    grid[size.index(cell)] = random.pick(filler.usual);
  const WordIndex listed({words.begin(), words.end()});
  constexpr int most_rounds = 40;
  // After the first round, only these can be part of an accident.
  std::vector<Cell> changed;
  for (int round = 0; round < most_rounds; ++round) {
    const std::vector<Span> accidents = accidents_in(size, grid, listed, rude, spans, changed);
    if (accidents.empty()) return grid;
    changed.clear();
    for (const Span accident : accidents) {
      // From its end, which spares a false start.
      Cell cell = accident.last;
      while (!has(may_change, cell) && cell != accident.first) cell = cell - accident.step();
      if (!has(may_change, cell)) return std::nullopt;
      grid[size.index(cell)] = random.pick(round < 3 ? filler.usual : filler.spare);
      changed.push_back(cell);
    }
  }
  return std::nullopt;
}

}  // namespace bookgen::words
