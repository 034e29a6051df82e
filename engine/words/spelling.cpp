#include "engine/words/spelling.hpp"

#include <algorithm>

#include "engine/puzzle/refusal.hpp"
#include "engine/text/letters.hpp"

namespace bookgen::words {

std::vector<std::string> spelt(std::string_view text, const Lexicon& lexicon) {
  std::vector<std::string> cells;
  for (std::string& letter : letters_of(in_capitals(text, lexicon.language))) {
    if (!is_alphanumeric(letter)) continue;
    const bool is_plain =
        letter.size() == 1 || !lexicon.drops_accents ||
        std::ranges::count(lexicon.letters, letter, &Lexicon::Letter::capital) > 0;
    const std::string_view pair = letter == "Ĳ"   ? "IJ"
                                  : letter == "ẞ" ? "SS"
                                  : is_plain      ? ""
                                  : letter == "Œ" ? "OE"
                                  : letter == "Æ" ? "AE"
                                                  : "";
    for (const char each : pair) cells.emplace_back(1, each);
    if (pair.empty()) cells.push_back(is_plain ? std::move(letter) : without_accent(letter));
  }
  return cells;
}

LetterId LetterTable::add(const std::string& letter) {
  constexpr std::size_t most_letters = 10'000;
  const auto [known, is_new] = ids_.try_emplace(letter, letters_.size());
  if (is_new) letters_.push_back(letter);
  if (letters_.size() > most_letters)
    throw Refusal(worded("these words have over {} different letters", most_letters),
                  "split them between sections");
  return known->second;
}

Letters LetterTable::add(const std::vector<std::string>& letters) {
  Letters ids;
  ids.reserve(letters.size());
  for (const std::string& letter : letters) ids.push_back(add(letter));
  return ids;
}

Letters LetterTable::find(const std::vector<std::string>& letters) const {
  Letters ids;
  for (const std::string& letter : letters) {
    const auto known = ids_.find(letter);
    if (known == ids_.end()) return {};
    ids.push_back(known->second);
  }
  return ids;
}

std::string LetterTable::text_of(std::span<const LetterId> ids) const {
  std::string text;
  for (const LetterId id : ids) text += letters_[id];
  return text;
}

}  // namespace bookgen::words
