#include "app/input/documents.hpp"

#include <algorithm>
#include <array>

#include "engine/text/words.hpp"

namespace bookgen {

std::optional<Refusal> refusal_of_document(const std::string& name) {
  constexpr std::array endings{".doc", ".docx", ".odt", ".rtf", ".pages", ".gdoc"};
  const std::string lower = lower_case(name);
  if (name.size() > 250 || name.find('\n') != std::string::npos ||
      name.find("://") != std::string::npos ||
      std::ranges::none_of(endings, [&](const char* ending) { return lower.ends_with(ending); }))
    return std::nullopt;
  return Refusal(
      worded("{} is a word processor's document, and only .md and .txt files are read as text",
             name),
      "open it in Google Docs and choose File > Download > Markdown, or convert it to Markdown "
      "with "
      "pandoc; a page of its own can also be saved as a PDF of the book's size");
}

}  // namespace bookgen
