// What templates/words holds. Languages go by their codes, as "de".
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/setter/word_supply.hpp"

namespace bookgen {

struct BuiltInList {
  // It is the same in every language.
  std::string name;
  std::shared_ptr<const TitledList> list;
};

// None for a language without any.
const std::vector<BuiltInList>& built_in_lists(const std::string& language);

// By its name or its title, in any letter case. Null where there is none.
const BuiltInList* find_built_in_list(const std::string& language, const std::string& name);

// A language that is not built in gets the letters of English, and keeps its accents.
std::shared_ptr<const Lexicon> lexicon_of(const std::string& language);

// Of a locale such as "de_AT".
std::string language_in(const std::string& locale);

}  // namespace bookgen
