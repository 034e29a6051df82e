#include "layout/elements/element.hpp"

namespace bookgen {

Element fixed(Blocks blocks) {
  return Element([all = std::move(blocks)](const Regions&) { return all; });
}

Element space(Length least, double stretch) {
  return fixed(
      {{.height = {}, .draw = [](Frame&, Point) {}, .gap_before = least, .stretch = stretch}});
}

Element stack(std::vector<Element> elements) {
  return Element([all = std::move(elements)](Regions regions) {
    Blocks blocks;
    for (const Element& element : all) {
      for (Block& block : element.lay_out(regions)) {
        const Length taken = block.height + (blocks.empty() ? Length{} : block.gap_before);
        regions.first =
            taken <= regions.first + hair ? regions.first - taken : regions.later - block.height;
        blocks.push_back(std::move(block));
      }
    }
    return blocks;
  });
}

Element centred(Length most_width, Element element) {
  return Element([most_width, inner = std::move(element)](const Regions& regions) {
    const Length width = std::min(most_width, regions.width);
    return indented(inner.lay_out({width, regions.first, regions.later}),
                    (regions.width - width) / 2);
  });
}

Element after_lead(Element lead, Length gap, Element body) {
  return Element([gap, first = std::move(lead), rest = std::move(body)](Regions regions) {
    Blocks blocks = first.lay_out(regions);
    const Length taken = blocks.empty() ? Length{} : height_of(blocks) + gap;
    regions.first = taken > regions.first / 3 ? regions.later : regions.first - taken;
    append(blocks, rest.lay_out(regions), blocks.empty() ? Length{} : gap);
    return blocks;
  });
}

Element under(const Block& head, Element body) {
  return Element([head, rest = std::move(body)](const Regions& regions) {
    const Length height = regions.later - head.height;
    Blocks pages;
    for (Blocks& page : rest.pages_in({regions.width, height, height})) {
      pages.push_back(stacked({head, stacked(stretched(std::move(page), height))}));
      pages.back().height = regions.later;
    }
    return pages;
  });
}

}  // namespace bookgen
