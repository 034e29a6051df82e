#include "layout/pages/chapter.hpp"

#include "layout/figures/band_marks.hpp"
#include "layout/pages/furniture.hpp"
#include "layout/pages/rules.hpp"

namespace bookgen {
namespace {

Block contents_entry(Kit& kit, const Chapter& chapter, Length width) {
  const bool is_section = chapter.bands.has_value();
  const TextStyle title_style = is_section ? kit.style(Face::display, 1) : kit.style(Face::text, 0);
  const TextStyle page_style = kit.style(is_section ? Face::bold : Face::text, 0);
  const TextStyle small = kit.style(Face::text, -1);
  const Length text_width = width - kit.width_of(page_style, "0000") - kit.em();
  const TextBlock title = kit.paragraph(title_style, plain(chapter.title), text_width);
  const std::string summary =
      is_section ? chapter.summary + " · " + band_words(kit.phrases, *chapter.bands) : "";
  const TextBlock detail = kit.paragraph(small, plain(summary), text_width);
  const Length height =
      title.height() + (is_section ? detail.height() + small.size * 0.15 : Length{});

  const auto draw = [=, &kit, &chapter](Frame& frame, Point corner) {
    title.draw(frame, corner);
    if (is_section) detail.draw(frame, corner + Point{{}, height - detail.height()});
    const Length baseline =
        corner.y + title.height() - title_style.leading() + title.first_baseline();
    const Text page = kit.text(page_style, std::to_string(chapter.first_page),
                               {corner.x + width, baseline}, Align::right);
    frame.add(page);
    // Leaders are counted from the right, so that they line up from entry to entry.
    Fill leaders;
    const Length start = corner.x + title_style.size * (title.lines.back()->advance + 0.5);
    const Length radius = std::max(kit.minimums.line * 0.6, kit.em() * 0.05);
    for (Length x = corner.x + width - kit.em() * 2.4;
         x > start && !title.lines.back()->right_to_left; x -= kit.em() * 0.5) {
      if (x < page.origin.x - kit.em() * 0.3) leaders.path.circle({x, baseline - radius}, radius);
    }
    frame.add(std::move(leaders));
    frame.links.push_back({Rect::at(corner, {width, height}), chapter.first_page});
  };
  return {height, draw};
}

}  // namespace

Chapter flowed_chapter(std::string title, Blocks blocks, Length body_height, Origin origin) {
  Chapter chapter{std::move(title)};
  for (Blocks& page : break_into_pages(std::move(blocks), body_height)) {
    const Block whole = stacked(std::move(page));
    chapter.leaves.push_back(
        {chapter.leaves.empty() ? Leaf::Head::title : Leaf::Head::running,
         [draw = whole.draw](Frame& frame, const Rect& body) { draw(frame, body.corner()); },
         whole.note_page, chapter.title, origin});
  }
  return chapter;
}

Blocks contents_blocks(Kit& kit, const std::vector<const Chapter*>& chapters, Records records,
                       Size room) {
  const Length width = std::min(room.width, kit.em() * 32);
  Blocks blocks;
  for (const Chapter* chapter : chapters) {
    if (!chapter->title.empty()) blocks.push_back(contents_entry(kit, *chapter, width));
  }
  Block legend = stacked(band_legend(kit, records, width));
  // A short list is opened up to hold its page.
  const Length spare = room.height - height_of(blocks) - legend.height;
  const Length gap =
      std::clamp(spare / (static_cast<double>(blocks.size()) + 4), kit.em() * 0.6, kit.em() * 1.7);
  for (Block& block : blocks) block.gap_before = gap;
  blocks.insert(blocks.begin(), Block{{}, [](Frame&, Point) {}});
  legend.gap_before = std::clamp(room.height - height_of(blocks) - legend.height - kit.em(),
                                 kit.em() * 2, kit.em() * 7);
  blocks.push_back(std::move(legend));
  return indented(std::move(blocks), (room.width - width) / 2);
}

Bound bind_leaves(Kit& kit, std::vector<Leaf> leaves, Size page, Margins margins,
                  const std::string& title) {
  const int count = static_cast<int>(leaves.size());
  std::vector<Origin> origins;
  for (int i = 0; i < count; ++i) {
    origins.push_back(leaves[i].origin);
    if (leaves[i].note_page) leaves[i].note_page(i + 1);
  }
  const auto compose =
      [=, &kit, all = std::make_shared<const std::vector<Leaf>>(std::move(leaves))](int number) {
        const Leaf& leaf = (*all)[number - 1];
        const Rect area = margins.within(page, number);
        const bool recto = number % 2 == 1;
        Frame frame{page};
        if (leaf.head == Leaf::Head::title) draw_page_title(frame, kit, area, leaf.chapter_title);
        if (leaf.head == Leaf::Head::running)
          draw_running_head(frame, kit, area, recto ? leaf.chapter_title : title, recto);
        if (leaf.draw)
          leaf.draw(frame, leaf.head == Leaf::Head::none ? area : body_within(kit, area));
        if (leaf.head != Leaf::Head::none) draw_folio(frame, kit, area, number);
        return frame;
      };
  return {{page, count, compose, title}, std::move(origins)};
}

}  // namespace bookgen
