#include "tests/support/frames.hpp"

#include "engine/farm/example.hpp"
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
    Record record{one_puzzle(*section.recipe.generator, section.recipe.bands.lowest, random), {}};
    record.posting.section = section.title;
    for (int i = 0; i < section.count(); ++i) {
      record.posting.number = static_cast<int>(records.size()) + 1;
      records.push_back(record);
    }
  }
  Records rest = records;
  for (const SectionSpec& section : spec.sections) {
    contents.sections.push_back(
        {section.title, section.text, section.per_page, rest.first(section.count())});
    rest = rest.subspan(section.count());
  }
  contents.records = records;
  for (const KindInUse& use : kinds_in_use(records)) contents.examples[use.kind] = example_for(use);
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
