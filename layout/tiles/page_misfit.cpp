// What to say of a page whose tiles do not fit.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "layout/tiles/orders.hpp"
#include "layout/tiles/page_tiles.hpp"

namespace bookgen {
namespace {

class PageMisfit {
 public:
  PageMisfit(const PagePlan& plan, std::size_t page, Size room)
      : plan_(plan), page_(page), room_(room) {}

  [[noreturn]] void refuse() const {
    const PageTiles tiles(plan_, page_, room_, false, true);
    for (const auto& tile : tiles.set.tiles) {
      if (tile->fixed_size) require_fit(*tile);
    }
    constexpr std::size_t most_remedies = 4;
    std::vector<Message> remedies = smaller_tiles(tiles.set);
    PagePlan bare = plan_;
    for (PagePlan::Entry& entry : bare.entries) entry.rules.reset();
    if (!tiles.set.rules.empty() && fits(bare, room_))
      remedies.push_back(worded("without the rules"));
    for (std::size_t i = plan_.entries.size(); i-- > 0 && remedies.size() < most_remedies;) {
      PagePlan fewer = plan_;
      fewer.entries.erase(fewer.entries.begin() + static_cast<std::ptrdiff_t>(i));
      if (fits(fewer, room_)) remedies.push_back(worded("without tile {}", name_of(i)));
    }
    remedies.push_back(larger_room());
    throw PartRefusal(
        {.tile = plan_.entries[0].design->number, .is_of_all_tiles = true},
        Refusal(
            worded("these tiles do not fit in the {:.0f} × {:.0f} mm that the page has for them",
                   std::floor(room_.width.mm()), std::floor(room_.height.mm())),
            worded("they would fit {}", joined_by("{}, or {}", remedies))));
  }

 private:
  bool fits(const PagePlan& plan, Size room) const {
    const PageTiles tiles(plan, page_, room, false, true);
    return !tiles.set.orders[0].runs.empty() && tightest_order(tiles.set).height <= room.height;
  }

  std::size_t index_of(const DrawnTile& tile) const {
    return std::ranges::find(plan_.entries, tile.design_number,
                             [](const PagePlan::Entry& each) { return each.design->number; }) -
           plan_.entries.begin();
  }

  // Its place in the list, and its file or title if it has one.
  std::string name_of(std::size_t index) const {
    const TileDesign& design = *plan_.entries[index].design;
    const auto* pictures = std::get_if<TileDesign::Pictures>(&design.content);
    const std::string name = pictures != nullptr ? pictures->front()->name : design.title;
    return name.empty() ? std::to_string(index + 1) : fmt::format("{} ({})", index + 1, name);
  }

  // Text can be too long for a size of its own, whatever the page.
  void require_fit(const DrawnTile& tile) const {
    const Size size = tile.fixed_size.value();
    if (tile.least_height(size.width) < endless) return;
    const std::size_t index = index_of(tile);
    const auto holds = [&](Size other) {
      TileDesign design = *plan_.entries[index].design;
      design.size = other;
      TileSetting setting = PageTiles(plan_, page_, room_, false, true).setting;
      TileSet set(setting);
      return set.tiles[set.add_own(design, page_, {}).tiles[0]]->least_height(other.width) <
             endless;
    };
    const std::optional<int> height = least_side(size.height, room_.height, [&](Length high) {
      return holds({size.width, high});
    });
    throw PartRefusal(
        {.tile = tile.design_number},
        Refusal(worded("this text does not fit in {:.4g} × {:.4g} mm", size.width.mm(),
                       size.height.mm()),
                height ? worded("it needs a height of {} mm; or shorten it, or leave its size out",
                                *height)
                       : worded("make it wider, shorten it, or leave its size out")));
  }

  // In their own shapes, and no less than half as wide.
  std::vector<Message> smaller_tiles(const TileSet& set) const {
    std::vector<Message> remedies;
    for (const auto& tile : set.tiles) {
      if (!tile->fixed_size || remedies.size() == 2) continue;
      const Size size = *tile->fixed_size;
      const std::size_t index = index_of(*tile);
      TileDesign design = *plan_.entries[index].design;
      PagePlan other = plan_;
      other.entries[index].design = &design;
      const auto cut_by = [&](Length cut) {
        const double width = std::floor((size.width - cut).mm());
        return Size{Length::from_mm(width),
                    Length::from_mm(std::floor(width * (size.height / size.width)))};
      };
      const std::optional<int> cut = least_side({}, size.width / 2, [&](Length each) {
        design.size = cut_by(each);
        return fits(other, room_);
      });
      if (!cut) continue;
      const Size smaller = cut_by(Length::from_mm(*cut));
      remedies.push_back(worded("with tile {} at {:.0f} × {:.0f} mm", name_of(index),
                                smaller.width.mm(), smaller.height.mm()));
    }
    return remedies;
  }

  // It grows as a page does, on both sides.
  Message larger_room() const {
    const auto grown = [&](Length by) {
      return Size{
          Length::from_mm(std::ceil((room_.width + by).mm())),
          Length::from_mm(std::ceil((room_.height + by * (room_.height / room_.width)).mm()))};
    };
    const std::optional<int> more =
        least_side({}, room_.width * 8, [&](Length by) { return fits(plan_, grown(by)); });
    if (!more) return worded("on several pages");
    const Size size = grown(Length::from_mm(*more));
    return worded("on a page with {:.0f} × {:.0f} mm for them", size.width.mm(), size.height.mm());
  }

  const PagePlan& plan_;
  std::size_t page_;
  Size room_;
};

}  // namespace

void refuse_page(const PagePlan& plan, std::size_t page, Size room) {
  PageMisfit(plan, page, room).refuse();
}

}  // namespace bookgen
