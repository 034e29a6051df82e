#include <algorithm>

#include "layout/parts/lessons.hpp"

namespace bookgen {
namespace {

Blocks hint_blocks(Kit& kit, Records records, std::span<const Hint> hints, Length width,
                   const std::function<std::string(const Record&)>& label, double zoom) {
  if (hints.empty()) return {};
  TextStyle style = kit.style(Face::text, -1);
  style.size = std::max(kit.minimums.type, style.size * zoom);
  const std::vector<Topic> topics = topics_of(kit.look, records);
  const Phrases& say = std::ranges::count(topics, nullptr, &Topic::symbols) == 0
                           ? topics[0].phrases(kit.look)
                           : kit.phrases;
  const bool border = std::ranges::any_of(
      records, [](const Record& record) { return record.graded.puzzle.grid().border > 0; });
  Blocks blocks = text_blocks(kit.paragraph(
      kit.style(Face::italic, -1),
      plain(phrase_for(kit.phrases, records, border ? "hint.lead_with_border" : "hint.lead")),
      width));
  Length hang;
  for (const Record& record : records)
    hang = std::max(hang, kit.width_of({Face::bold, style.size}, label(record)) + style.size * 0.6);

  struct Stage {
    const char* title;
    std::string Hint::*words;
    double least_ems;
  };
  for (const Stage& stage :
       {Stage{"hint.stage_where", &Hint::where, 20}, Stage{"hint.stage_idea", &Hint::idea, 24},
        Stage{last_stage_key(records), &Hint::answer, 20}}) {
    const Columns columns =
        Columns::fitting(width, hang + style.size * stage.least_ems, style.size);
    Blocks entries;
    for (std::size_t i = 0; i < records.size(); ++i) {
      const std::string& words = hints[i].*stage.words;
      if (!words.empty())
        entries.push_back(stacked(list_item(
            kit, style, label(records[i]),
            with_drawings(kit.look.symbols_for(records[i]), plain(with_tied_figures(words))),
            columns.width, hang)));
    }
    blocks.push_back(divider(kit, say(stage.title), width));
    append(blocks, columns.rows(std::move(entries), style.size * 0.25));
  }
  return blocks;
}

}  // namespace

const char* last_stage_key(Records records) {
  const auto is_filled_in = [](const Record& record) {
    return record.graded.puzzle.grid().use == Grid::Use::fill;
  };
  return std::ranges::all_of(records, is_filled_in) ? "hint.stage_digit" : "mixed.stage_answer";
}

Element hints_part(Kit& kit, Records records, std::span<const Hint> hints,
                   std::function<std::string(const Record&)> label) {
  return well_filled(std::array{1.0, 1.05, 1.1, 0.96, 0.92, 0.88, 1.15},
                     [&kit, records, hints, name = std::move(label)](double zoom) {
                       return Element([=, &kit](const Regions& regions) {
                         return hint_blocks(kit, records, hints, regions.width, name, zoom);
                       });
                     });
}

int most_pages_of_hints(const Kit& kit, std::size_t puzzles, Size room) {
  // About 600 letters for the three stages, in lines that are not all full.
  constexpr double ems_a_puzzle = 380;
  const TextStyle style = kit.style(Face::text, -1);
  const double ems_a_page = (room.width / style.size) * (room.height / style.leading());
  return 2 + static_cast<int>(static_cast<double>(puzzles) * ems_a_puzzle / ems_a_page);
}

}  // namespace bookgen
