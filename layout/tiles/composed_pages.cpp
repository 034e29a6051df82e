#include "layout/tiles/composed_pages.hpp"

#include <algorithm>
#include <cmath>

#include "layout/tiles/known_layouts.hpp"
#include "layout/tiles/page_tiles.hpp"

namespace bookgen {
namespace {

Block composed_page(const std::shared_ptr<const PagePlan>& plan, KnownLayouts& known,
                    std::size_t page, Size room) {
  for (const bool is_usual : {true, false}) {
    std::shared_ptr<PageTiles> tiles;
    const auto make = [&](bool as_usual, bool is_snug) -> TileSet& {
      tiles = std::make_shared<PageTiles>(*plan, page, room, as_usual, is_snug);
      return tiles->set;
    };
    const std::optional<TileLayout> layout =
        known.best_for([&](bool is_snug) -> TileSet& { return make(is_usual, is_snug); });
    if (!layout || !make(false, layout->is_snug).suits(*layout)) continue;
    tiles->set.take_up(*layout);
    const auto draw = [plan, tiles, found = *layout](Frame& frame, Point corner) {
      tiles->set.draw(frame, found, corner);
    };
    const auto note = [tiles, found = *layout](int number) {
      for (const PuzzleTile* puzzle : tiles->set.puzzles)
        puzzle->card().note(number, puzzle->scale_in(tiles->set.room_of(*puzzle, found)));
    };
    return {.height = room.height, .draw = draw, .note_page = note};
  }
  refuse_page(*plan, page, room);
}

}  // namespace

PagePlan::PagePlan(Kit& its_kit, const Composition& composition, Filling its_filling)
    : kit(its_kit), filling(std::move(its_filling)) {
  for (const TileDesign& design : composition.tiles) {
    entries.push_back({&design, puzzles_a_page});
    if (const auto* puzzles = std::get_if<TiledPuzzles>(&design.content))
      puzzles_a_page += puzzles->count;
  }
  // Of several tiles with the same rules, the last has them.
  std::vector<std::string> told;
  for (std::size_t index = entries.size(); index-- > 0;) {
    Entry& entry = entries[index];
    const auto* puzzles = std::get_if<TiledPuzzles>(&entry.design->content);
    const RulesPlace place =
        puzzles != nullptr ? puzzles->rules.value_or(filling.rules) : RulesPlace::none;
    if (place == RulesPlace::none || (place == RulesPlace::usual && !filling.has_usual_rules))
      continue;
    std::vector<Topic> own;
    for (std::size_t i = entry.first_puzzle; i < filling.records.size(); i += puzzles_a_page)
      own = topics_of(kit.look, filling.records.subspan(i, puzzles->count), std::move(own));
    ShortRules rules = short_rules(kit, own[0], kind_name(kit.phrases, own[0].kind()), place);
    // A file may hold several kinds.
    for (const Topic& other : std::span(own).subspan(1)) {
      rules.words.push_back({"\n"});
      for (const Span& span :
           short_rules(kit, other, kind_name(kit.phrases, other.kind()), RulesPlace::usual).words)
        rules.words.push_back(span);
      rules.most_words = rules.words;
    }
    if (std::ranges::count(told, words_in(rules.words)) > 0) continue;
    told.push_back(words_in(rules.words));
    entry.rules = std::move(rules);
  }
}

PageTiles::PageTiles(const PagePlan& plan, std::size_t page, Size room, bool is_usual, bool is_snug)
    : setting{.kit = plan.kit,
              .width = room.width,
              .height = room.height,
              .gap = is_snug ? 8_pt : std::clamp(room.width * 0.036, 12_pt, 22_pt),
              .is_a_page = true,
              .is_usual = is_usual,
              .is_snug = is_snug} {
  // Larger cells than this look like a child's.
  constexpr double most_comfortable_cells = 1.8;
  TileOrder order;
  for (const auto& [design, first, rules] : plan.entries) {
    const auto* puzzles = std::get_if<TiledPuzzles>(&design->content);
    std::vector<TileSet::DesignedPuzzle> own;
    for (int i = 0; puzzles != nullptr && i < puzzles->count; ++i) {
      const Card& card = plan.filling.cards[page * plan.puzzles_a_page + first + i];
      own.emplace_back(TiledPuzzle{card, design->weight,
                                   card.form->comfortable_cell * most_comfortable_cells *
                                       std::sqrt(design->weight)},
                       design);
    }
    TileRun run = puzzles != nullptr ? set.add_puzzles(std::move(own), rules)
                                     : set.add_own(*design, page, plan.filling.previous);
    if (!run.tiles.empty()) order.runs.push_back(std::move(run));
  }
  set.orders = {std::move(order)};
}

bool has_tiles_to_show(const Composition& composition, Records previous) {
  return std::ranges::any_of(composition.tiles, [&](const TileDesign& tile) {
    const auto* earlier = std::get_if<EarlierSolutions>(&tile.content);
    return earlier == nullptr || earlier->records || !previous.empty();
  });
}

Element composed_pages(Kit& kit, const Composition& composition, Filling filling) {
  const auto plan = std::make_shared<const PagePlan>(kit, composition, std::move(filling));
  return Element([plan, &composition](const Regions& regions) {
    const std::size_t count = plan->puzzles_a_page > 0
                                  ? plan->filling.records.size() / plan->puzzles_a_page
                                  : static_cast<std::size_t>(composition.pages);
    Blocks pages;
    pages.reserve(count);
    for (std::size_t page = 0; page < count; ++page)
      pages.push_back(composed_page(plan, *composition.layouts, page,
                                    {regions.width, page == 0 ? regions.first : regions.later}));
    return pages;
  });
}

}  // namespace bookgen
