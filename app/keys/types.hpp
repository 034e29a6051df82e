#pragma once

#include "engine/setter/key.hpp"

namespace bookgen {

// How a spec writes a value of one type.
struct TypeFacts {
  // As the studio knows it.
  std::string_view name;
  // The types of JSON Schema that it may have, with spaces between.
  std::string_view forms;
  // For the reference, where the key's options and limits do not say it all.
  std::string_view words;
};
TypeFacts facts_of(Key::Type type);

// What may be written: "`dots`, `bars` or `stars`", "1 to 48, or columns x rows".
std::string values_in_words(const Key& key);

}  // namespace bookgen
