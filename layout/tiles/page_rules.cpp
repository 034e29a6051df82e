#include "layout/tiles/page_rules.hpp"

#include <algorithm>

namespace bookgen {
namespace {

Block rules_strip(Kit& kit, const std::vector<ShortRules>& all, Length room) {
  const Length gap = kit.em() * 1.5;
  const Length least_width = std::max(kit.em() * 22, room / static_cast<double>(all.size()) - gap);
  const Columns columns = Columns::fitting(room, least_width, gap);
  const auto setting = std::make_shared<const TileSetting>(
      TileSetting{.kit = kit, .width = columns.width, .height = {}, .gap = gap, .is_a_page = true});
  Blocks blocks;
  for (ShortRules rules : all) {
    auto tile = std::make_shared<const RulesTile>(*setting, rules);
    // A page too narrow for the example still has the words.
    if (tile->least_height(columns.width) >= endless) {
      rules.example = nullptr;
      tile = std::make_shared<const RulesTile>(*setting, rules);
    }
    const Size size{columns.width, tile->least_height(columns.width)};
    blocks.push_back({size.height, [setting, tile, size](Frame& frame, Point corner) {
                        tile->draw(frame, Rect::at(corner, size));
                      }});
  }
  return stacked(columns.rows(std::move(blocks), gap / 2));
}

}  // namespace

PageRules::PageRules(Kit& kit, Records all) : kit_(kit) {
  const std::vector<Topic> topics = topics_of(kit.look, all);
  for (const Topic& topic : topics) {
    for (const GradedPuzzle* puzzle : topic.puzzles) rules_of_[puzzle] = rules_.size();
    rules_.push_back(
        short_rules(kit, topic, topic_name(kit.look, topic, topics), RulesPlace::beside));
  }
}

Block PageRules::for_page(const std::vector<const Record*>& puzzles, Length width) {
  std::set<std::size_t> wanted;
  for (const Record* record : puzzles) wanted.insert(rules_of_.at(&record->graded));
  const auto [known, is_new] = known_.try_emplace({wanted, width});
  if (!is_new) return known->second;
  std::vector<ShortRules> some;
  some.reserve(wanted.size());
  for (const std::size_t index : wanted) some.push_back(rules_[index]);
  return known->second = rules_strip(kit_, some, width);
}

}  // namespace bookgen
