#include "tests/support/frames.hpp"

#include "tests/support/inputs.hpp"

namespace bookgen {

std::vector<std::string> words_of(const Frame& frame, Role role) {
  std::vector<std::string> words;
  for (const Text& text : items_of<Text>(frame, role)) words.push_back(text.line->text);
  return words;
}

std::string all_words(const Frame& frame) {
  std::string words;
  for (const Item& item : frame.items) {
    const auto* text = std::get_if<Text>(&item);
    if (text == nullptr) continue;
    words += text->line->text;
    if (!words.ends_with(' ')) words += ' ';
  }
  return words;
}

ProofBook::ProofBook(const std::string& yaml) : spec(spec_from(yaml)), kit(*spec.look) {
  Random random(Seed{} / "proof");
  for (const SectionSpec& section : spec.sections) {
    std::vector<GradedPuzzle> dealt;
    dealt.reserve(section.recipes.size());
    for (const Recipe& recipe : section.recipes)
      dealt.push_back(any_puzzle(*recipe.generator, recipe.bands.lowest, random));
    Posting posting;
    posting.section = section.title;
    posting.section_number = static_cast<int>(&section - spec.sections.data()) + 1;
    for (int i = 0; i < section.count(); ++i) {
      posting.number = static_cast<int>(records.size()) + 1;
      records.push_back({dealt[i % dealt.size()], posting});
    }
  }
  Records rest = records;
  for (const SectionSpec& section : spec.sections) {
    contents.sections.push_back({section.title, section.text, section.per_page,
                                 rest.first(section.count()), contents.sections.size(),
                                 section.pages_before, section.pages_after});
    rest = rest.subspan(section.count());
  }
  contents.records = records;
  book = lay_out_book(kit, book_spec().design, spec.printer, contents);
}

std::vector<int> ProofBook::pages_with(Role role, const std::string& words) const {
  std::vector<int> pages;
  for (int number = 1; number <= page_count(); ++number) {
    for (const std::string& each : words_of(page(number), role)) {
      if (each == words) pages.push_back(number);
    }
  }
  return pages;
}

}  // namespace bookgen
