#include "app/input/list_words.hpp"

#include <array>
#include <vector>

#include <fmt/format.h>

#include "app/input/names.hpp"
#include "app/input/yaml_tree.hpp"

namespace bookgen {
namespace {

// These are in the order of their enumerations.
constexpr std::array heading_keys{
    "whole_name",       "first_name", "preferred_name", "last_name", "preferred_last_name",
    "second_last_name", "particle",   "group",          "identity",  "role",
    "enrolled",         "other"};
constexpr std::array term_keys{"owner",       "also_a_name", "title",   "particle", "pupil",
                               "not_a_pupil", "no",          "nothing", "total",    "beside_total"};

std::vector<std::string> words_under(const Node& file, const char* part, const char* key) {
  const Node::Entry* lists = file.find(part);
  const Node::Entry* list = lists == nullptr ? nullptr : lists->value->find(key);
  if (list == nullptr)
    throw Refusal(worded("{} has no {} under {}", file.place.source->path.string(), key, part));
  std::vector<std::string> words;
  for (const NodePtr& item : list->value->items) words.push_back(folded(item->text));
  return words;
}

}  // namespace

ListWords::ListWords(const Node& file) {
  for (std::size_t i = 0; i < heading_keys.size(); ++i) {
    const auto heading = static_cast<Heading>(i);
    for (const std::string& word : words_under(file, "headings", heading_keys[i])) {
      if (headings_.emplace(word, heading).first->second != heading)
        throw Refusal(
            worded("{} has the heading {} in two lists", file.place.source->path.string(), word));
    }
  }
  for (std::size_t i = 0; i < term_keys.size(); ++i) {
    const std::vector<std::string> words = words_under(file, "terms", term_keys[i]);
    terms_[static_cast<Term>(i)] = {words.begin(), words.end()};
  }
}

Heading ListWords::heading_of(std::string_view text) const {
  // "Student's legal surname" has two.
  return heading_without_owners(folded(text), 2);
}

Heading ListWords::heading_without_owners(std::string_view word, int most_owners) const {
  if (const auto found = headings_.find(word); found != headings_.end()) return found->second;
  if (most_owners == 0) return Heading::unknown;
  for (const std::string& owner : terms_.at(Term::owner)) {
    if (!word.starts_with(owner) && !word.ends_with(owner)) continue;
    const std::string_view rest =
        word.substr(word.starts_with(owner) ? owner.size() : 0, word.size() - owner.size());
    const Heading heading = heading_without_owners(rest, most_owners - 1);
    if (heading != Heading::unknown) return heading;
  }
  return Heading::unknown;
}

bool ListWords::is(Term term, std::string_view text) const {
  return !text.empty() && terms_.at(term).contains(folded(text));
}

}  // namespace bookgen
