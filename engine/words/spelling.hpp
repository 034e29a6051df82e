#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/setter/word_supply.hpp"
#include "engine/words/word_search.hpp"

namespace bookgen::words {

// A capital for each cell. Spaces, hyphens and apostrophes go, and accents follow the language.
std::vector<std::string> spelt(std::string_view text, const Lexicon& lexicon);

using Letters = std::vector<LetterId>;

// Gives each letter a number.
class LetterTable {
 public:
  LetterId add(const std::string& letter);
  Letters add(const std::vector<std::string>& letters);
  // Empty where any is unknown.
  Letters find(const std::vector<std::string>& letters) const;

  const std::string& operator[](LetterId id) const { return letters_[id]; }
  std::string text_of(std::span<const LetterId> ids) const;
  // One more than the highest number.
  std::size_t size() const { return letters_.size(); }

 private:
  std::vector<std::string> letters_{""};
  std::map<std::string, LetterId> ids_;
};

}  // namespace bookgen::words
