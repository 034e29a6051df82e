#include "layout/parts/chapter.hpp"

#include "layout/parts/furniture.hpp"

namespace bookgen {

Rect PageFormat::body(Kit& kit, Chapter::Head head, int page) const {
  using Head = Chapter::Head;
  if (head == Head::bare) return Rect::at({}, size);
  Rect area = margins.within(size, page);
  if (head == Head::title || (head == Head::running && running_heads)) area.top += head_depth(kit);
  area.bottom -= foot_depth(kit, area.width(), footer, head != Head::none);
  return area;
}

Regions Binding::regions(Chapter::Head head) const {
  const Rect first = format_.body(kit_, head, 1);
  return {
      first.width(), first.height(),
      format_.body(kit_, head == Chapter::Head::title ? Chapter::Head::running : head, 1).height()};
}

int Binding::add(const Chapter& chapter) {
  const Regions room = regions(chapter.head);
  std::vector<Blocks> pages =
      coming_from(chapter.origin, [&] { return chapter.content.pages_in(room); });
  if (chapter.starts_on_recto && page_count() % 2 == 1) add_blank();
  const int first = page_count() + 1;
  Chapter::Head head = chapter.head;
  for (Blocks& page : pages) {
    const Block whole =
        stacked(stretched(std::move(page), page_count() < first ? room.first : room.later));
    leaves_.push_back({head, whole.draw, chapter.title, chapter.origin, chapter.accent});
    whole.note_page(page_count());
    if (head == Chapter::Head::title) head = Chapter::Head::running;
  }
  return first;
}

int Binding::add(const std::vector<Chapter>& chapters) {
  const int first = add(chapters.front());
  for (const Chapter& chapter : std::span(chapters).subspan(1)) add(chapter);
  return first;
}

int Binding::blank_count() const {
  return static_cast<int>(
      std::ranges::count_if(leaves_, [](const Leaf& leaf) { return !leaf.draw; }));
}

Bound Binding::finish() && {
  using enum Chapter::Head;
  std::vector<Origin> origins;
  origins.reserve(leaves_.size());
  for (const Leaf& leaf : leaves_) origins.push_back(leaf.origin);
  const int count = page_count();
  const auto compose = [&kit = kit_, format = format_,
                        leaves = std::make_shared<const std::vector<Leaf>>(std::move(leaves_))](
                           int number) {
    const Leaf& leaf = (*leaves)[number - 1];
    const Rect area = format.margins.within(format.size, number);
    const bool recto = number % 2 == 1 || !format.facing;
    Frame frame{format.size};
    if (!leaf.draw) return frame;
    if (leaf.head == title) draw_page_title(frame, kit, area, leaf.chapter_title);
    if (leaf.head == running && format.running_heads)
      draw_running_head(frame, kit, area,
                        recto && !leaf.chapter_title.empty() ? leaf.chapter_title : format.title,
                        recto);
    leaf.draw(frame, format.body(kit, leaf.head, number).corner());
    if (leaf.head != bare)
      draw_foot(frame, kit, area, format.footer,
                leaf.head == none ? std::nullopt : std::optional(number), recto);
    if (leaf.head != bare) kit.look.give_accent(frame.items, leaf.accent);
    return frame;
  };
  return {{format_.size, count, compose, format_.title}, std::move(origins)};
}

Bound bound_alone(Kit& kit, const PageFormat& format, const std::vector<Chapter>& chapters) {
  Binding binding(kit, format);
  binding.add(chapters);
  return std::move(binding).finish();
}

Element blamed(Origin origin, Element element) {
  return Element([origin, inner = std::move(element)](const Regions& regions) {
    return coming_from(origin, [&] { return inner.lay_out(regions); });
  });
}

}  // namespace bookgen
