#include "engine/words/corrections.hpp"

#include <algorithm>
#include <map>

namespace bookgen::words {
namespace {

using Spellings = std::vector<std::string>;

Spellings in_order(Spellings words) {
  std::ranges::sort(words);
  return words;
}

GradedPuzzle worded_as(const Hand& hand, const Spellings& spellings, GradedPuzzle graded) {
  WordSearch puzzle = graded.puzzle.as<WordSearch>();
  puzzle.theme = hand.title;
  puzzle.lists_clues = false;
  for (std::size_t i = 0; i < spellings.size(); ++i) {
    const auto place = std::ranges::find(puzzle.words, spellings[i]) - puzzle.words.begin();
    puzzle.list[place] = hand.words[i]->as_printed();
    puzzle.lists_clues = puzzle.lists_clues || !hand.words[i]->listed->clue.empty();
  }
  graded.puzzle = {graded.family(), std::move(puzzle)};
  return graded;
}

}  // namespace

std::vector<GradedPuzzle> in_their_new_places(std::vector<GradedPuzzle> earlier, const Stock& stock,
                                              const Deal& first, std::size_t count) {
  std::multimap<Spellings, GradedPuzzle*> by_words;
  for (GradedPuzzle& each : earlier) {
    if (!each.answer.empty()) by_words.emplace(in_order(each.puzzle.as<WordSearch>().words), &each);
  }
  std::vector<GradedPuzzle> puzzles(count);
  for (std::size_t place = 0; place < count && !by_words.empty(); ++place) {
    const Hand& hand = stock.own_hand_for(first + place);
    Spellings spellings;
    spellings.reserve(hand.words.size());
    for (const Word* word : hand.words) spellings.push_back(stock.table.text_of(word->letters));
    const auto [found, end] = by_words.equal_range(in_order(spellings));
    if (found == end) continue;
    puzzles[place] = worded_as(hand, spellings, std::move(*found->second));
    by_words.erase(found);
  }
  return puzzles;
}

HandFinder::HandFinder(const Stock& stock) : stock_(stock) {
  for (std::size_t i = 0; i < stock.hands().size(); ++i) {
    for (const Word* word : stock.hands()[i].words)
      hands_with_.emplace(stock.table.text_of(word->letters), i);
  }
}

std::optional<std::size_t> HandFinder::find(const WordSearch& puzzle) const {
  std::map<std::size_t, std::size_t> shared;
  for (const std::string& word : puzzle.words) {
    for (auto [each, end] = hands_with_.equal_range(word); each != end; ++each)
      ++shared[each->second];
  }
  const auto best = std::ranges::max_element(shared, {}, [&](const auto& each) {
    const Hand& hand = stock_.hands()[each.first];
    return std::tuple{each.second, hand.words.size() == each.second, hand.title == puzzle.theme};
  });
  if (best == shared.end() || best->second * 2 < puzzle.words.size()) return std::nullopt;
  return best->first;
}

}  // namespace bookgen::words
