#include "layout/pages/answers.hpp"
#include "layout/pages/chapter.hpp"
#include "layout/pages/daily.hpp"
#include "layout/pages/furniture.hpp"

namespace bookgen {

Document lay_out_proof(Kit& kit, const DailyDesign& design, const Titles& titles,
                       const std::vector<ProofEntry>& entries) {
  constexpr Length margin = 36_pt;
  constexpr Length gap = 22_pt;
  const Margins margins{margin, margin, margin, margin};
  Size page{std::max(Length::from_mm(210), design.width + margin * 2), Length::from_mm(297)};
  const Size body = body_within(kit, margins.within(page, 1)).size();
  const Length notes_width = std::max(design.width, kit.em() * 14);

  Blocks blocks;
  Length tallest;
  for (const ProofEntry& entry : entries) {
    const auto draw = [&](Frame& frame, Point corner) {
      frame.place(lay_out_day(kit, design, titles, entry.day).frame, corner);
    };
    Blocks parts{{lay_out_day(kit, design, titles, entry.day).frame.size.height, draw}};
    append(parts,
           text_blocks(kit.paragraph(kit.style(Face::italic, -2), plain(entry.note), notes_width)),
           5_pt);
    const auto label = [](const Record& record) { return std::to_string(record.posting.number); };
    append(parts, answer_rows(kit, entry.day.puzzles, {notes_width, body.height}, {.label = label}),
           2_pt);
    tallest = std::max(tallest, blocks.emplace_back(stacked(std::move(parts))).height);
  }
  // A block is never scaled, so the page grows for one that A4 cannot hold.
  const Length extra = std::max(Length{}, tallest - body.height);
  page.height += extra;
  const std::string title = kit.phrases("daily.proof", {{"title", titles.title}});
  Blocks rows = Columns::fitting(body.width, notes_width, gap).rows(std::move(blocks), gap);
  return bind_leaves(kit, flowed_chapter(title, std::move(rows), body.height + extra).leaves, page,
                     margins, title);
}

}  // namespace bookgen
