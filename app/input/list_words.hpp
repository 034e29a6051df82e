#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace bookgen {

struct Node;

// What a column of a class list holds. templates/class-lists.yaml explains each, and each Term.
enum class Heading : std::uint8_t {
  whole_name,
  first_name,
  preferred_name,
  last_name,
  preferred_last_name,
  second_last_name,
  particle,
  group,
  identity,
  role,
  enrolled,
  other,
  unknown,
};

constexpr bool is_of_a_name(Heading heading) {
  return heading <= Heading::preferred_last_name;
}

// What a word in a cell can be.
enum class Term : std::uint8_t {
  owner,
  also_a_name,
  title,
  particle,
  pupil,
  not_a_pupil,
  no,
  nothing,
  total,
  beside_total,
};

// The words that school systems use. Letter case, accents and punctuation do not count.
class ListWords {
 public:
  // From templates/class-lists.yaml. Refuses one that lacks a list or repeats a heading.
  explicit ListWords(const Node& file);

  Heading heading_of(std::string_view text) const;
  bool is(Term term, std::string_view text) const;

 private:
  Heading heading_without_owners(std::string_view word, int most_owners) const;

  std::map<std::string, Heading, std::less<>> headings_;
  std::map<Term, std::set<std::string>> terms_;
};

}  // namespace bookgen
