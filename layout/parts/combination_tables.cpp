#include <algorithm>
#include <map>

#include "layout/parts/lessons.hpp"

namespace bookgen {
namespace {

// Reads down each column, as tables do.
void add_table(Blocks& blocks, Kit& kit, const TableSet::Table& given, Length width) {
  const std::string& title = given.title;
  const std::string_view sign = sign_text(kit.theme, given.sign);
  std::map<Target, RichText> table;
  for (const auto& [target, ways] : given.ways) {
    for (const auto& [numbers, repeats] : ways)
      table[target].push_back({numbers + "\u2002", false, repeats});
  }
  const TextStyle style = kit.style(Face::text, kit.look.is_for_pupils ? 0 : -2);
  // The few longest entries may take a second line.
  std::vector<std::size_t> lengths;
  lengths.reserve(table.size());
  for (const auto& [target, sets] : table)
    lengths.push_back(sets.size() * (sets[0].text.size() - 2));
  std::ranges::sort(lengths);
  const std::size_t longest = lengths[lengths.size() * 9 / 10];
  const auto label = [&](Target target) { return printed_operand(target).append(sign); };
  const Length hang =
      std::max(kit.width_of({Face::bold, style.size}, label(table.begin()->first)),
               kit.width_of({Face::bold, style.size}, label(table.rbegin()->first))) +
      style.size * 0.7;
  const Columns columns = Columns::fitting(
      width, hang + style.size * std::clamp(0.54 * static_cast<double>(longest), 2.5, 15.0),
      style.size);
  Blocks entries;
  for (const auto& [target, sets] : table)
    entries.push_back(stacked(list_item(kit, style, label(target), sets, columns.width, hang)));
  blocks.push_back(
      stacked(text_blocks(kit.paragraph(kit.style(Face::italic, -1), plain(title), width))));
  blocks.back().gap_before = blocks.end()[-2].keep_with_next ? Length{} : kit.em() * 0.7;
  blocks.back().keep_with_next = true;
  append(blocks, columns.balanced(std::move(entries), style.leading() * 14));
}

std::vector<TableSet> tables_for(const Kit& kit, Records records) {
  std::map<std::string, std::vector<const Record*>> by_kind;
  for (const Record& record : records) by_kind[record.graded.puzzle.kind()].push_back(&record);
  std::vector<TableSet> sets;
  for (const auto& [kind, own] : by_kind)
    std::ranges::move(own[0]->graded.family().tables(own, {kit.phrases}), std::back_inserter(sets));
  return sets;
}

Blocks combination_table_blocks(Kit& kit, Records records, Length width) {
  Blocks blocks;
  bool bent = false;
  for (const TableSet& set : tables_for(kit, records)) {
    blocks.push_back(divider(kit, set.name, width));
    for (const TableSet::Table& table : set.tables) add_table(blocks, kit, table, width);
    bent = bent || set.needs_bends;
  }
  if (blocks.empty()) return blocks;
  Blocks all = text_blocks(kit.paragraph(
      kit.style(Face::text, -1),
      plain(kit.phrases("tables.lead") + (bent ? " " + kit.phrases("tables.lead_bent") : "")),
      width));
  append(all, std::move(blocks));
  return all;
}

}  // namespace

bool has_combinations(const Kit& kit, Records records) {
  return !tables_for(kit, records).empty();
}

Element combination_tables(Kit& kit, Records records) {
  return Element([&kit, records](const Regions& regions) {
    return combination_table_blocks(kit, records, regions.width);
  });
}

}  // namespace bookgen
