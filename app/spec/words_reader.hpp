#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/spec/printed_text.hpp"
#include "engine/setter/word_supply.hpp"

namespace bookgen {

struct ReadWords {
  WordSupply supply;
  // By ListedWord::origin.
  std::vector<Place> places = {};
};

// The words themselves, words with clues, lists under titles, files, a folder or a built-in list;
// and without a value, every built-in list. Nothing where it has reported an error. Given
// `printed`, it tries the words in their fonts.
std::optional<ReadWords> read_words(const Value& value, const std::string& language,
                                    PrintedText* printed);

// "03_garden-birds.txt" gives "Garden birds".
std::string title_from(const std::filesystem::path& file, const std::string& language);

}  // namespace bookgen
