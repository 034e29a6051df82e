#pragma once

#include "app/spec/printed_text.hpp"

namespace bookgen {

inline constexpr int most_pupils = 2000;

struct NamedPupil {
  // Empty for one of a number.
  std::string name;
  std::string group;
  Place place;
};

struct Pupils {
  std::vector<NamedPupil> all;
  // The spec names the column of groups.
  bool has_chosen_groups = false;
};

// A number, a list of names, a class list's path, or that with its sheet, columns and encoding.
// Says in the notes what it read from a class list.
Pupils read_pupils(const Value& value, PrintedText& printed, std::vector<std::string>& notes);

// Throws Reported.
void require_few_enough(std::size_t pupils, const Value& value);

}  // namespace bookgen
