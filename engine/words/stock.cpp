#include "engine/words/stock.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/text/letters.hpp"
#include "engine/text/words.hpp"

namespace bookgen::words {
namespace {

// Up to here a list is one puzzle, as a reader of the spec would expect.
constexpr int longest_short_list = 30;
constexpr int usual_hand = 20;

bool holds(const Letters& longer, const Letters& shorter) {
  return std::search(longer.begin(), longer.end(), shorter.begin(), shorter.end()) !=
             longer.end() ||
         std::search(longer.begin(), longer.end(), shorter.rbegin(), shorter.rend()) !=
             longer.end();
}

// One that would then be in the grid twice, or would put this word there twice.
const Word* clash_in(const Hand& hand, const Word& word, const Word* apart_from = nullptr) {
  const auto found = std::ranges::find_if(hand.words, [&](const Word* other) {
    return other != apart_from &&
           (other->letters.size() > word.letters.size() ? holds(other->letters, word.letters)
                                                        : holds(word.letters, other->letters));
  });
  return found == hand.words.end() ? nullptr : *found;
}

// Such as a bracket or a slash, which shows that there is more than a word here.
std::string stray_sign_in(std::string_view text) {
  for (const std::string& letter : letters_of(text)) {
    if (!is_alphanumeric(letter) && letter != " " &&
        !is_listed(letter, "- ‐ ‑ – ' ’ ‘ ʼ ` ´ . · & ! ? ¡ ¿"))
      return letter;
  }
  return {};
}

std::string lengths_of(const ListedWord& word, const Lexicon& lexicon) {
  if (word.clue.empty()) return {};
  std::vector<std::size_t> lengths;
  for (const std::string_view part : words_between(word.text, " -")) {
    if (const std::size_t length = spelt(part, lexicon).size(); length > 0)
      lengths.push_back(length);
  }
  return fmt::format("\u00A0({})", fmt::join(lengths, ",\u00A0"));
}

// It would be printed, and so give away its own answer.
void refuse_word_without_clue(const TitledList& list, Knobs& knobs) {
  const auto has_clue = [](const ListedWord& word) { return !word.clue.empty(); };
  const auto bare = std::ranges::find_if_not(list.words, has_clue);
  if (bare != list.words.end() && std::ranges::any_of(list.words, has_clue))
    knobs.reject_word(
        *bare, worded(R"("{}" has no clue, though other words of its list have)", bare->text),
        "give every word of the list a clue, or none");
}

int parts_for(const Hand& list, const Sharing& sharing, bool is_only_list) {
  const int words = static_cast<int>(list.words.size());
  const auto parts_of = [&](int each) { return (words + each - 1) / each; };
  if (sharing.words_per_puzzle) return parts_of(*sharing.words_per_puzzle);
  if (words <= longest_short_list) return 1;
  // Half a grid's cells can always be filled with words.
  const int parts =
      parts_of(sharing.cells ? std::clamp(*sharing.cells * words / 2 / list.letter_count(), 3, 40)
                             : usual_hand);
  // With fewer puzzles than that, some words would never be printed.
  return is_only_list ? std::min(parts, sharing.count.value_or(parts)) : parts;
}

// Into another hand that has room, or in exchange for one of another hand's words.
bool deal_elsewhere(const Word& word, Hand& own, std::span<Hand> hands, std::size_t most) {
  for (Hand& other : hands) {
    if (&other == &own || other.words.size() >= most || clash_in(other, word) != nullptr) continue;
    other.words.push_back(&word);
    return true;
  }
  for (Hand& other : hands) {
    for (const Word*& given : other.words) {
      if (&other == &own || clash_in(own, *given) != nullptr ||
          clash_in(other, word, given) != nullptr)
        continue;
      own.words.push_back(std::exchange(given, &word));
      return true;
    }
  }
  return false;
}

void report_clash(const Word& word, const Word& other, Knobs& knobs) {
  const bool is_shorter = word.letters.size() < other.letters.size();
  const Word* shorter = is_shorter ? &word : &other;
  const Word* longer = is_shorter ? &other : &word;
  const std::string& part = shorter->listed->text;
  const std::string& whole = longer->listed->text;
  const bool runs_forwards =
      std::search(longer->letters.begin(), longer->letters.end(), shorter->letters.begin(),
                  shorter->letters.end()) != longer->letters.end();
  knobs.reject_word(
      *word.listed,
      runs_forwards
          ? worded(R"("{}" can be read in "{}", so it would be in the grid twice)", part, whole)
          : worded(R"("{}" can be read backwards in "{}", so it would be in the grid twice)", part,
                   whole),
      "take one of them out, or put them in different lists");
}

}  // namespace

int Hand::letter_count() const {
  std::size_t count = 0;
  for (const Word* word : words) count += word->letters.size();
  return static_cast<int>(count);
}

Stock::Stock(WordSupply supply, const Sharing& sharing, Knobs& knobs) : supply_(std::move(supply)) {
  for (const Lexicon::Letter& letter : lexicon().letters) table.add(letter.capital);
  for (const std::shared_ptr<const TitledList>& list : supply_.lists) {
    refuse_word_without_clue(*list, knobs);
    std::vector<Word>& words = words_.emplace_back();
    std::set<std::pair<Letters, std::string>> seen;
    for (const ListedWord& listed : list->words) {
      Word word{&listed, table.add(spelt(listed.text, lexicon())), lengths_of(listed, lexicon())};
      if (const std::string sign = is_built_in() ? "" : stray_sign_in(listed.text); !sign.empty()) {
        knobs.reject_word(
            listed,
            worded(R"("{}" has the sign {}, which cannot go into a grid)", listed.text, sign),
            "keep just the word; it may have spaces, hyphens and apostrophes");
      } else if (word.letters.size() < 2) {
        knobs.reject_word(listed, worded(R"("{}" is too short to hide)", listed.text),
                          "a word needs at least two letters");
      } else if (word.letters.size() > most_side) {
        knobs.reject_word(listed,
                          worded(R"("{}" has {} letters, and the largest grid has room for {})",
                                 listed.text, word.letters.size(), most_side),
                          "put commas between words, or each on a line of its own");
      } else if (is_built_in() || seen.emplace(word.letters, listed.clue).second) {
        words.push_back(std::move(word));
      }
    }
    Hand whole{list->title, {}, list->is_for_children};
    for (const Word& word : words) whole.words.push_back(&word);
    if (is_built_in()) {
      hands_.push_back(std::move(whole));
    } else if (!words.empty()) {
      share_out(whole, sharing, knobs);
    }
  }
}

void Stock::share_out(const Hand& list, const Sharing& sharing, Knobs& knobs) {
  const std::size_t parts = parts_for(list, sharing, supply_.lists.size() == 1);
  const std::size_t most = (list.words.size() + parts - 1) / parts;
  if (most > most_words)
    return knobs.reject(
        "words", worded("one puzzle would have {} words, and {} is the most", most, most_words),
        "ask for more puzzles, or say how many words each should have");
  std::vector<Hand> hands(parts, Hand{list.title});
  const std::size_t each = sharing.words_per_puzzle.value_or(0);
  // A last hand of a word or two would be no puzzle, so the words are then shared evenly.
  const bool is_exact = each > 0 && (list.words.size() - 1) % each + 1 > each / 2;
  for (std::size_t i = 0; i < list.words.size(); ++i) {
    const Word& word = *list.words[i];
    // Dealt in turn, an alphabetical list gives each puzzle all sorts of words.
    Hand& hand = hands[is_exact ? i / each : each > 0 ? i * parts / list.words.size() : i % parts];
    const std::size_t limit = is_exact ? each : most;
    const Word* clash = clash_in(hand, word);
    if (clash == nullptr && hand.words.size() < limit) {
      hand.words.push_back(&word);
    } else if (!deal_elsewhere(word, hand, hands, limit)) {
      if (clash != nullptr) report_clash(word, *clash, knobs);
      if (clash == nullptr) hand.words.push_back(&word);
    }
  }
  std::erase_if(hands, [](const Hand& hand) { return hand.words.empty(); });
  for (std::size_t i = 0; i < hands.size(); ++i) {
    if (hands.size() > 1 && !list.title.empty()) hands[i].title += fmt::format(" ({})", i + 1);
    hands_.push_back(std::move(hands[i]));
  }
}

std::string Stock::material(const Deal& first, int count) const {
  Seed hash;
  for (std::size_t i = 0; i < std::min<std::size_t>(count, hands_.size()); ++i) {
    std::uint64_t sum = 0;
    for (const Word* word : own_hand_for(first + i).words)
      sum += (Seed{} / table.text_of(word->letters)).value();
    hash = hash / sum;
  }
  return short_code(hash.value(), 8);
}

std::string Stock::wording() const {
  Seed hash;
  for (const Hand& hand : hands_) {
    hash = hash / hand.title;
    for (std::size_t i = 0; i < hand.words.size() && !is_built_in(); ++i)
      hash = hash / hand.words[i]->listed->text / hand.words[i]->listed->clue;
  }
  return short_code(hash.value(), 8);
}

std::optional<Hand> Stock::hand_for(const Deal& deal, Band band, Room room, bool shortest) const {
  if (!is_built_in()) return own_hand_for(deal);
  const auto fits = [&](const Word* word) {
    return std::ssize(word->letters) <= room.longest_word;
  };
  std::vector<const Hand*> deck;
  for (const Hand& list : hands_) {
    // Children get only their own lists. Others get those last, after their own have run out.
    if (!is_every_built_in_list() || band != Band::kids || list.is_for_children)
      deck.push_back(&list);
  }
  const std::size_t place = is_every_built_in_list() ? deal.in_kind : deal.in_section;
  if (is_every_built_in_list()) {
    Random(deal.deck).shuffle(deck);
    std::stable_partition(deck.begin(), deck.end(),
                          [](const Hand* list) { return !list->is_for_children; });
  }
  const auto has_enough = [&](const Hand* list) {
    return std::ranges::count_if(list->words, fits) >= room.words;
  };
  if (!has_enough(deck[place % deck.size()])) {
    if (is_every_built_in_list()) std::erase_if(deck, std::not_fn(has_enough));
    if (deck.empty() || !is_every_built_in_list()) return std::nullopt;
  }
  const Hand& list = *deck[place % deck.size()];
  std::vector<const Word*> pool;
  std::ranges::copy_if(list.words, std::back_inserter(pool), fits);
  Random(deal.deck / list.title).shuffle(pool);
  // Each time that a list comes round, it goes on with the words that it has not had.
  const auto had = static_cast<std::ptrdiff_t>(place / deck.size() * room.words % pool.size());
  std::rotate(pool.begin(), pool.begin() + had, pool.end());
  Hand hand{list.title, {pool.begin(), pool.begin() + room.words}};
  const auto length = [](const Word* word) { return word->letters.size(); };
  for (const Word* spare : std::span(pool).subspan(room.words)) {
    if (!shortest && hand.letter_count() <= room.letters) break;
    const Word*& longest = *std::ranges::max_element(hand.words, {}, length);
    if (length(spare) < length(longest)) longest = spare;
  }
  return hand;
}

}  // namespace bookgen::words
