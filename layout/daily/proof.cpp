#include "layout/daily/daily.hpp"
#include "layout/parts/answers.hpp"
#include "layout/parts/chapter.hpp"
#include "layout/parts/furniture.hpp"

namespace bookgen {

Document lay_out_proof(Kit& kit, const DailyDesign& design,
                       const std::vector<ProofEntry>& entries) {
  constexpr Length margin = 36_pt;
  constexpr Length gap = 22_pt;
  const Margins margins{margin, margin, margin, margin};
  Length widest;
  for (const ProofEntry& entry : entries) widest = std::max(widest, entry.block.size.width);
  Size page{std::max(Length::from_mm(210), widest + margin * 2), Length::from_mm(297)};
  const Size body = PageFormat{page, margins, {}}.body(kit, Chapter::Head::title, 1).size();
  // The solutions stand beside a block that leaves room, and otherwise under it.
  Length least_width = kit.em() * 13;
  for (const ProofEntry& entry : entries) {
    for (const Record& record : entry.puzzles)
      least_width = std::max(least_width, answer_width(kit, record.graded.puzzle.grid()));
  }
  const bool beside = body.width - widest - gap >= least_width;
  const Length notes_width = beside ? body.width - widest - gap : body.width;

  Blocks blocks;
  Length tallest;
  for (const ProofEntry& entry : entries) {
    const auto draw = [compose = entry.block.compose](Frame& frame, Point corner) {
      frame.place(compose(1), corner);
    };
    const Block day{entry.block.size.height, draw};
    Blocks notes =
        text_blocks(kit.paragraph(kit.style(Face::italic, -2), plain(entry.note), notes_width));
    const auto label = [](const Record& record) { return std::to_string(record.posting.number); };
    append(notes,
           answer_rows(kit, entry.puzzles, {.number_of = label, .shows_held_back = true})
               .lay_out(Regions::pages_of({notes_width, body.height})),
           2_pt);
    Block note = stacked(std::move(notes));
    note.gap_before = 5_pt;
    append(blocks, {beside ? side_by_side(day, note, widest + gap) : stacked({day, note})},
           gap * 0.6);
    tallest = std::max(tallest, blocks.back().height);
  }
  // A block is never scaled, so the page grows for one that A4 cannot hold.
  const Length extra = std::max(Length{}, tallest - body.height);
  page.height += extra;
  const std::string title =
      title_with_name(kit, "daily.proof", "title", design.titles.title, body.width);
  return bound_alone(kit, {page, margins, title}, {Chapter{title, fixed(std::move(blocks))}});
}

}  // namespace bookgen
