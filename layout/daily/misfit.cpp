// What to tell a desk whose hole is too small. Every remedy that is named has been tried.
#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "layout/daily/day_tiles.hpp"
#include "layout/tiles/orders.hpp"

namespace bookgen {
namespace {

Length height_needed(Kit& kit, const DailyDesign& design, std::span<const DayContent> days) {
  Length most;
  std::set<std::string> measured;
  for (const DayContent& day : days) {
    const DayTiles tiles(kit, design, day, false, true);
    if (measured.insert(tiles.set.measure()).second)
      most = std::max(most, tightest_order(tiles.set).height);
  }
  return most;
}

bool has_room(Kit& kit, const DailyDesign& design, std::span<const DayContent> days) {
  const Length needed = height_needed(kit, design, days);
  return needed < endless && needed <= design.height.value_or(endless);
}

std::vector<Message> holes_that_do(Kit& kit, const DailyDesign& design,
                                   std::span<const DayContent> days) {
  const auto fits = [&](Length width, std::optional<Length> height) {
    DailyDesign other = design;
    other.width = width;
    other.height = height;
    return has_room(kit, other, days);
  };
  constexpr Length widest = 30.0_in;
  const auto least_height_at = [&](Length width) {
    return least_side(*design.height, 50.0_in, [&](Length height) { return fits(width, height); });
  };
  const auto in_mm = [](int length) { return fmt::format("{}mm", length); };
  std::vector<Message> holes;
  if (const auto height = design.height ? least_height_at(design.width) : std::nullopt)
    holes.push_back(worded("a height of {} mm", *height).with_fix("page.height", in_mm(*height)));
  if (const auto width =
          least_side(design.width, widest, [&](Length each) { return fits(each, design.height); }))
    holes.push_back(worded("a width of {} mm", *width).with_fix("page.width", in_mm(*width)));
  if (!holes.empty() || !design.height) return holes;
  if (const auto width =
          least_side(design.width, widest, [&](Length each) { return fits(each, std::nullopt); })) {
    if (const auto height = least_height_at(Length::from_mm(*width)))
      holes.push_back(
          worded("{} × {} mm", *width, *height)
              .with_fix({{{"page.width", in_mm(*width)}, {"page.height", in_mm(*height)}}}));
  }
  return holes;
}

// Each alone, or else as few as it takes, from the first.
std::vector<Message> keys_that_do(Kit& kit, const DailyDesign& design,
                                  std::span<const DayContent> days) {
  using Answers = DailyDesign::Answers;
  std::vector<std::pair<Setting, std::function<void(DailyDesign&)>>> changes;
  if (design.arrangement)
    changes.emplace_back(Setting{"arrangement", "auto"},
                         [](DailyDesign& each) { each.arrangement.reset(); });
  if (design.rules != RulesPlace::none)
    changes.emplace_back(Setting{"rules", "false"},
                         [](DailyDesign& each) { each.rules = RulesPlace::none; });
  if (design.masthead)
    changes.emplace_back(Setting{"masthead", "false"},
                         [](DailyDesign& each) { each.masthead = false; });
  if (design.answers == Answers::previous || design.answers == Answers::upside_down)
    changes.emplace_back(Setting{"answers", "same_day"},
                         [](DailyDesign& each) { each.answers = Answers::same_day; });
  const auto told = [](const std::vector<Setting>& settings) {
    std::vector<std::string> each;
    each.reserve(settings.size());
    for (const auto& [key, value] : settings) each.push_back(fmt::format("{}: {}", key, value));
    return worded("{}", fmt::join(each, " with ")).with_fix({settings});
  };
  std::vector<Message> alone;
  for (const auto& [setting, change] : changes) {
    DailyDesign other = design;
    change(other);
    if (has_room(kit, other, days)) alone.push_back(told({setting}));
  }
  DailyDesign other = design;
  std::vector<Setting> together;
  for (std::size_t i = 0; i < changes.size() && alone.empty(); ++i) {
    changes[i].second(other);
    together.push_back(changes[i].first);
    if (i > 0 && has_room(kit, other, days)) alone.push_back(told(together));
  }
  return alone;
}

}  // namespace

void require_room(Kit& kit, const DailyDesign& design, std::span<const DayContent> days) {
  if (has_room(kit, design, days)) return;
  const std::vector<Message> holes = holes_that_do(kit, design, days);
  const std::vector<Message> keys = keys_that_do(kit, design, days);
  const Message hole =
      design.height ? worded("a hole of {:.4g} × {:.4g} mm", design.width.mm(), design.height->mm())
                    : worded("a width of {:.4g} mm", design.width.mm());
  const double type = kit.minimums.type.points();
  const Message needs = holes.empty() ? "no hole is large enough: use fewer or smaller grids"
                                      : worded("it needs {}", joined_by("{}, or {}", holes));
  throw Refusal(height_needed(kit, design, days) >= endless
                    ? worded("{} is too narrow for these puzzles in {:g} pt type", hole, type)
                    : worded("{} is too small for these puzzles in {:g} pt type", hole, type),
                keys.empty()
                    ? needs
                    : worded("{}; it also fits with {}", needs, joined_by("{}, or with {}", keys)));
}

}  // namespace bookgen
