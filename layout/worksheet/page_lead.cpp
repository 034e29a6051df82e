#include "layout/worksheet/page_lead.hpp"

#include <algorithm>

namespace bookgen {

Records records_in(std::span<const Section> sections) {
  return {sections.front().records.data(), &sections.back().records.back() + 1};
}

PageLead::PageLead(Kit& kit, const WorksheetDesign& design, std::span<const Section> sections)
    : kit_(kit), design_(design), sections_(sections), step_(design.two_up ? -1 : 0) {}

Blocks PageLead::title_of(const Section& section, Length width) const {
  if (sections_.size() > 1 || !section.has_own_title || section.title == design_.titles.title)
    return {};
  return {heading_block(kit_, section.title, step_ + 2, width)};
}

Blocks PageLead::text_of(const Section& section, Length width) const {
  return prose_blocks(kit_, section.text, {width, width / 2}, step_);
}

Blocks PageLead::title_and_text(const Section& section, Length width) const {
  Blocks blocks = title_of(section, width);
  append(blocks, text_of(section, width));
  return blocks;
}

Block PageLead::for_page(Records puzzles, Length width) {
  const TextStyle style = kit_.style(Face::text, step_);
  std::vector<Topic> brief;
  std::vector<const Record*> beside;
  Blocks texts;
  for (const Section& section : sections_) {
    const Record* first = std::max(puzzles.data(), section.records.data());
    const Record* end = std::min(&puzzles.back(), &section.records.back()) + 1;
    if (first >= end) continue;
    const RulesPlace place = section.rules.value_or(design_.rules);
    if (place == RulesPlace::usual) brief = topics_of(kit_.look, {first, end}, std::move(brief));
    for (; place == RulesPlace::beside && first != end; ++first) beside.push_back(first);
    append(texts, text_of(section, width), style.size * 0.4);
  }
  Blocks blocks = title_of(sections_[0], width);
  append(blocks, brief_rules(kit_, brief, style, width));
  if (!beside.empty()) {
    if (!with_examples_) with_examples_.emplace(kit_, records_in(sections_));
    append(blocks, {with_examples_->for_page(beside, width)}, style.size * 0.6);
  }
  append(blocks, std::move(texts));
  const Length gap = blocks.empty() ? Length{} : kit_.em() * (design_.two_up ? 0.8 : 1.2);
  Block whole = stacked(std::move(blocks));
  whole.height += gap;
  return whole;
}

}  // namespace bookgen
