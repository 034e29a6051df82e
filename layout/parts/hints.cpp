#include <algorithm>

#include "layout/parts/hint_picture.hpp"
#include "layout/parts/lessons.hpp"

namespace bookgen {
namespace {

double count_pictured(Records records) {
  return static_cast<double>(std::ranges::count_if(
      records, [](const Record& record) { return record.graded.family().pictures_its_hints(); }));
}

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
      plain(hints_lead(kit, records, border ? "hint.lead_with_border" : "hint.lead")), width));
  blocks.back().keep_with_next = true;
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
    const Columns cards = Columns::fitting(width, hint_picture_width(kit) * zoom, style.size * 1.3);
    Blocks entries;
    Blocks pictures;
    for (std::size_t i = 0; i < records.size(); ++i) {
      const std::string& words = hints[i].*stage.words;
      if (words.empty()) continue;
      const bool is_pictured = stage.words == &Hint::where && hints[i].picture;
      Blocks entry = list_item(
          kit, style, label(records[i]),
          with_drawings(kit.look.symbols_for(records[i]), plain(with_tied_figures(words))),
          is_pictured ? cards.width : columns.width, hang);
      if (is_pictured) {
        Blocks card{hint_picture(kit, records[i], *hints[i].picture, cards.width)};
        append(card, std::move(entry), style.size * 0.3);
        entry = std::move(card);
      }
      (is_pictured ? pictures : entries).push_back(stacked(std::move(entry)));
    }
    if (entries.empty() && pictures.empty()) continue;
    blocks.push_back(divider(kit, say(stage.title), width));
    append(blocks, columns.rows(std::move(entries), style.size * 0.25));
    append(blocks, cards.rows(std::move(pictures), style.size * 1.1), style.size * 0.6);
  }
  return blocks;
}

}  // namespace

bool has_help(const Hint& hint) {
  return !hint.where.empty() || !hint.idea.empty() || !hint.answer.empty();
}

std::string hints_lead(const Kit& kit, Records records, const std::string& key) {
  return phrase_for(kit.phrases, records, key) +
         (count_pictured(records) > 0 ? " " + kit.phrases("marks.hint.pictures") : "");
}

const char* last_stage_key(Records records) {
  const auto is_filled_in = [](const Record& record) {
    return record.graded.puzzle.grid().use == Grid::Use::fill;
  };
  return std::ranges::all_of(records, is_filled_in) && count_pictured(records) == 0
             ? "hint.stage_digit"
             : "mixed.stage_answer";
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

int most_pages_of_hints(const Kit& kit, Records records, Size room) {
  // About 600 letters for the three stages, in lines that are not all full.
  constexpr double ems_a_puzzle = 380;
  const TextStyle style = kit.style(Face::text, -1);
  const double ems_a_page = (room.width / style.size) * (room.height / style.leading());
  const Length card = hint_picture_width(kit) * 1.5;
  const double pictures_a_page = (room.width / card) * (room.height / card);
  return 2 + static_cast<int>(static_cast<double>(records.size()) * ems_a_puzzle / ems_a_page +
                              count_pictured(records) / pictures_a_page);
}

}  // namespace bookgen
