#include "layout/markdown/punctuation.hpp"

#include "engine/text/words.hpp"

namespace bookgen {
namespace {

std::string with_real_dashes(std::string_view typed) {
  std::string text;
  for (const std::string_view word : split(typed, ' ')) {
    std::string own(word);
    if (word.find("://") == std::string_view::npos) {
      own = replace_all(replace_all(std::move(own), "---", "—"), "--", "–");
      // A longer row of dots is a line to write on.
      if (word.find("....") == std::string_view::npos)
        own = replace_all(std::move(own), "...", "…");
    }
    text.append(own).append(" ");
  }
  return text;
}

// What follows the apostrophe of ’50s, or of rock ’n’ roll.
bool starts_with_elision(std::string_view rest) {
  return rest.starts_with("n'") ||
         (rest.size() > 2 && rest[0] >= '0' && rest[0] <= '9' && rest.substr(1, 2) == "0s");
}

}  // namespace

std::string with_real_punctuation(std::string_view typed, std::string_view before,
                                  const Quotes& quotes) {
  std::string text;
  bool at_word_start =
      before.empty() || std::string_view(" \n([").find(before.back()) != std::string_view::npos;
  // It ends in a space of its own, so that every letter has one after it.
  const std::string dashed = with_real_dashes(typed);
  for (std::size_t i = 0; i + 1 < dashed.size(); ++i) {
    const char c = dashed[i];
    const bool word_follows =
        std::string_view(" .,;:!?").find(dashed[i + 1]) == std::string_view::npos;
    const bool opens =
        at_word_start || (word_follows && (text.ends_with("—") || text.ends_with("–")));
    if (c == '"') {
      text += opens ? quotes.open : quotes.close;
    } else if (c == '\'') {
      text += opens && !starts_with_elision(std::string_view(dashed).substr(i + 1)) ? "‘" : "’";
    } else {
      text += c;
      at_word_start = c == ' ' || c == '(' || c == '[';
    }
  }
  return text;
}

}  // namespace bookgen
