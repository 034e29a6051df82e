#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/text/bearings.hpp"
#include "engine/text/json_string.hpp"
#include "engine/text/voice.hpp"
#include "engine/text/words.hpp"
#include "engine/words/composer.hpp"
#include "engine/words/kind.hpp"
#include "engine/words/solver.hpp"

namespace bookgen::words {
namespace {

Band highest_band(const Subject& subject) {
  return std::ranges::max(subject.puzzles, {},
                          [](const GradedPuzzle* each) { return each->grade.band; })
      ->grade.band;
}

Span span_of(const GradedPuzzle& graded, std::size_t word) {
  return span_in(graded.answer, word).value_or(Span{});
}

// The words by how easy they are to spot.
std::vector<std::size_t> easiest_first(const GradedPuzzle& graded) {
  std::vector<std::size_t> order(graded.puzzle.as<WordSearch>().words.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t word) {
    const Span span = span_of(graded, word);
    return std::pair{difficulty_of(span.way().value_or(Way::right)), -span.length()};
  });
  return order;
}

Phrases::Arguments facts_of(const GradedPuzzle& graded, std::size_t word, const Phrases& say) {
  const auto& puzzle = graded.puzzle.as<WordSearch>();
  const Span span = span_of(graded, word);
  const GridPoint first = GridPoint::centre_of(span.first);
  return {{"word", puzzle.lists_clues ? puzzle.words[word] : say.upper_case(puzzle.list[word])},
          {"cell", cell_name(say, span.first)},
          {"way", direction_name(say, GridPoint::centre_of(span.last) - first)},
          {"part", part_name(say, first, {1.0 * puzzle.size.cols, 1.0 * puzzle.size.rows})}};
}

// The player compares these, so that a page with clues does not hold their words. It is FNV-1a.
std::uint32_t checksum_of(std::string_view word) {
  std::uint32_t sum = 2166136261U;
  for (const char byte : word) sum = (sum ^ static_cast<unsigned char>(byte)) * 16777619U;
  return sum;
}

}  // namespace

std::vector<std::string> WordSearchKind::rules(const Subject& subject, const Voice& voice,
                                               Wording wording, const Puzzle* /*example*/) const {
  const auto count = [&](auto has_it) {
    return std::ranges::count_if(subject.puzzles, [&](const GradedPuzzle* each) {
      return has_it(each->puzzle.as<WordSearch>());
    });
  };
  const auto with_clues = count([](const WordSearch& each) { return each.lists_clues; });
  const auto with_secret = count([](const WordSearch& each) { return !each.secret.empty(); });
  const auto all = std::ssize(subject.puzzles);
  const auto say = [&](std::string_view key) {
    return voice.phrases(fmt::format("word_search.{}", key));
  };
  std::vector rules{
      say(with_clues == all ? "rule_clues" : "rule"),
      say(fmt::format("ways.{}", name_of(std::min(highest_band(subject), Band::hard))))};
  if (with_clues > 0 && with_clues < all) rules.push_back(say("rule_some_clues"));
  if (wording == Wording::full && !subject.is_for_a_child) rules.push_back(say("rule_spaces"));
  if (with_secret > 0)
    rules.push_back(say(with_secret == all ? "rule_secret" : "rule_some_secret"));
  return rules;
}

GradedPuzzle WordSearchKind::example(const Subject& subject, const Voice& voice,
                                     Example /*size*/) const {
  const Lexicon lexicon{.language = voice.phrases.locale().substr(0, 2),
                        .rude = {voice.rude_words.begin(), voice.rude_words.end()}};
  const std::string text = voice.phrases("word_search.example_words");
  std::vector<ListedWord> listed;
  for (const std::string_view word : words_between(text, ", "))
    listed.push_back({std::string(word)});
  LetterTable table;
  std::vector<Word> words;
  words.reserve(listed.size());
  Hand hand;
  for (const ListedWord& each : listed) {
    Letters letters = table.add(spelt(each.text, lexicon));
    if (letters.size() > 1)
      hand.words.push_back(&words.emplace_back(Word{&each, std::move(letters)}));
  }
  const Composer composer(table, lexicon, "");
  Random random(Seed{} / "example");
  for (int side = least_side; side <= most_side && !words.empty(); ++side) {
    if (const auto made = composer.compose(*this, hand, {{side, side}, nullptr},
                                           std::min(highest_band(subject), Band::hard), random))
      return *made;
  }
  throw Refusal("no example can be made of the phrase word_search.example_words",
                "give it four short words, none of which is a part of another");
}

Coaching WordSearchKind::coaching(const Subject& /*subject*/, const Voice& voice) const {
  const Phrases& say = voice.phrases;
  return {say("word_search.lead"),
          {say("word_search.tip"), say("word_search.tip_too")},
          {say("word_search.mistake")}};
}

// The first letters of the words that are hardest to spot.
std::vector<Cell> WordSearchKind::starters(const GradedPuzzle& graded, int count) const {
  std::vector<Cell> cells;
  const std::vector<std::size_t> order = easiest_first(graded);
  for (auto word = order.rbegin(); word != order.rend() && std::ssize(cells) < count; ++word) {
    const Cell first = span_of(graded, *word).first;
    if (std::ranges::count(cells, first) == 0) cells.push_back(first);
  }
  std::ranges::sort(cells);
  return cells;
}

Answer WordSearchKind::head_start(const Record& record) const {
  Answer part(record.graded.answer.size(), unshown);
  for (std::size_t word = 0; word * 4 < part.size(); ++word) {
    const Cell first = span_of(record.graded, word).first;
    if (std::ranges::count(record.posting.starters, first) > 0)
      put_span(part, word, {first, first});
  }
  return part;
}

Hint WordSearchKind::hint(const Record& record, const Voice& voice) const {
  std::vector<std::size_t> order = easiest_first(record.graded);
  const Answer given = head_start(record);
  std::stable_partition(order.begin(), order.end(),
                        [&](std::size_t word) { return span_in(given, word).has_value(); });
  const Phrases& say = voice.phrases;
  const Phrases::Arguments facts = facts_of(record.graded, order.back(), say);
  return {say("word_search.hint.where", facts), say("word_search.hint.idea", facts),
          say("word_search.hint.answer", facts)};
}

std::vector<StepPicture> WordSearchKind::steps(const Record& record, const Voice& voice) const {
  const GradedPuzzle& graded = record.graded;
  Answer so_far = head_start(record);
  std::vector<StepPicture> pictures;
  for (const std::size_t word : easiest_first(graded)) {
    put_span(so_far, word, span_of(graded, word));
    pictures.push_back(
        {voice.phrases("word_search.step", facts_of(graded, word, voice.phrases)), so_far});
  }
  const std::string& secret = graded.puzzle.as<WordSearch>().secret;
  if (!secret.empty())
    pictures.push_back({voice.phrases("word_search.step_secret", {{"secret", secret}}), so_far});
  return pictures;
}

std::string WordSearchKind::play_rules(const Record& record, const Voice& /*voice*/) const {
  const auto& puzzle = record.graded.puzzle.as<WordSearch>();
  std::vector<std::string> letters;
  letters.reserve(puzzle.cells.size());
  for (const LetterId letter : puzzle.cells) letters.push_back(json_string(puzzle.letters[letter]));
  std::vector<std::uint32_t> sums;
  sums.reserve(puzzle.words.size());
  for (const std::string& word : puzzle.words) sums.push_back(checksum_of(word));
  std::vector<int> ringed;
  ringed.reserve(record.posting.starters.size());
  for (const Cell cell : record.posting.starters) ringed.push_back(puzzle.size.index(cell));
  return fmt::format(R"("input":"drag","spell":{{"letters":[{}],"words":[{}],"starters":[{}]}})",
                     fmt::join(letters, ","), fmt::join(sums, ","), fmt::join(ringed, ","));
}

std::string WordSearchKind::play_help(const Record& record, const Voice& /*voice*/,
                                      bool with_hints) const {
  const auto& puzzle = record.graded.puzzle.as<WordSearch>();
  std::vector<int> firsts;
  for (std::size_t word = 0; word < puzzle.words.size() && with_hints; ++word)
    firsts.push_back(puzzle.size.index(span_of(record.graded, word).first));
  return fmt::format(R"("hints":[{}])", fmt::join(firsts, ","));
}

}  // namespace bookgen::words
