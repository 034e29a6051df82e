#include "layout/figures/look.hpp"

#include <algorithm>

#include "engine/puzzle/family.hpp"

namespace bookgen {
namespace {

const Look::SectionSymbols* section_for(const Look& look, const Record& record) {
  using SectionSymbols = Look::SectionSymbols;
  const std::vector<SectionSymbols>& symbols = look.symbols;
  // A record can be older than the spec, whose sections may since have moved or been renamed.
  const std::size_t index = std::max(record.posting.section_number, 1) - 1;
  const SectionSymbols* section = index < symbols.size() ? &symbols[index] : nullptr;
  if (section == nullptr || section->title != record.posting.section) {
    const auto namesake =
        std::ranges::find(symbols, record.posting.section, &SectionSymbols::title);
    if (namesake != symbols.end()) section = &*namesake;
  }
  return section;
}

}  // namespace

const Trimmings* Look::trimmings_for(const Record& record) const {
  const SectionSymbols* section = section_for(*this, record);
  if (section == nullptr) return nullptr;
  const Puzzle& puzzle = record.graded.puzzle;
  const Trimmings* found = nullptr;
  for (const auto& [kind, band, grid, trimmings] : section->trimmed) {
    if (kind != puzzle.family().name() || band != record.graded.grade.band) continue;
    if (found == nullptr || grid == puzzle.grid()) found = &trimmings;
  }
  return found;
}

const Symbols* Look::symbols_for(const Record& record) const {
  const SectionSymbols* section = section_for(*this, record);
  const Puzzle& puzzle = record.graded.puzzle;
  if (section != nullptr && !section->sets.empty()) {
    const auto set = section->sets.find({puzzle.kind(), puzzle.grid().digits()});
    if (set != section->sets.end()) return set->second.get();
  }
  const std::span<const std::string> letters = puzzle.family().symbols(puzzle);
  return letters.empty() ? nullptr : &own_letters->of({letters.begin(), letters.end()}, phrases);
}

void Look::give_accent(std::span<Item> items, int turn) const {
  if (accents.empty()) return;
  const Ink accent = accents[std::max(turn, 0) % accents.size()];
  const double depth = 1 - accent.lightness();
  // Yellow makes a good tint, but neither legible type nor a ground for white.
  const bool is_pale = depth < 0.3;
  for (Item& item : items) {
    Ink& ink = ink_of(item);
    const Role role = role_of(item);
    const bool is_head =
        role == Role::heading || role == Role::running_head || role == Role::puzzle_number;
    if (!ink.is_grey()) continue;
    if (ink.black == 0) {
      if (is_pale && is_head) ink = {};
    } else if (ink.black < 1) {
      ink = accent.screened(std::min(ink.black * 0.85 / depth, 0.65));
    } else if (is_pale ? role == Role::ornament && std::holds_alternative<Fill>(item)
                       : role == Role::ornament || is_head) {
      ink = accent;
    }
  }
}

}  // namespace bookgen
