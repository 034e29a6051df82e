#include "layout/daily/day_tiles.hpp"

#include <algorithm>
#include <set>

#include "layout/daily/day_card.hpp"
#include "layout/daily/masthead.hpp"
#include "layout/elements/prose.hpp"

namespace bookgen {
namespace {

RulesPlace rules_place(const DaySetting& setting, const DayPuzzle& puzzle) {
  return std::get<TileDesign::Puzzles>(puzzle.tile.content).rules.value_or(setting.design.rules);
}

std::optional<ShortRules> rules_of(const DaySetting& setting, std::span<const DayPuzzle> puzzles) {
  const RulesPlace place = rules_place(setting, puzzles[0]);
  if (place == RulesPlace::none) return std::nullopt;
  const Look& look = setting.kit.look;
  Topic topic = topics_of(look, {&setting.measured(puzzles[0]), 1})[0];
  for (const DayPuzzle& each : puzzles) {
    topic.puzzles.push_back(&setting.measured(each).graded);
    // By its series, so that all its days have one layout.
    topic.is_for_a_child =
        (&each == puzzles.data() || topic.is_for_a_child) && look.is_for_a_child(each.usual);
  }
  const std::string name = puzzles.size() == setting.day.puzzles.size() ? ""
                           : topic.symbols != nullptr                   ? topic.section
                                                      : kind_name(look.phrases, topic.kind());
  ShortRules rules = short_rules(setting.kit, topic, name, place);
  for (const DayPuzzle& each : puzzles) {
    if (each.usual.graded.puzzle.kind() == topic.kind())
      topic.puzzles.push_back(&each.usual.graded);
  }
  rules.most_words = short_rules(setting.kit, topic, name, place).words;
  return rules;
}

std::string solutions_for(const Kit& kit, std::size_t count, const std::string& date) {
  return kit.phrases.capitalised(
      kit.phrases("daily.solutions", {{"count", static_cast<int>(count)}, {"date", date}}));
}

}  // namespace

SolutionList solutions_of(const DaySetting& setting, SolutionsOf days) {
  using Answers = DailyDesign::Answers;
  Kit& kit = setting.kit;
  const Phrases& say = kit.phrases;
  const bool is_own = days == SolutionsOf::today;
  SolutionList list{{}, "", {}, is_own && setting.design.answers == Answers::upside_down};
  std::set<Date> dates;
  std::size_t count = 0;
  for (const DayPuzzle& puzzle : setting.day.puzzles) {
    const bool follows = puzzle.has_answers && setting.design.shows_previous(puzzle.has_prize);
    if (is_own ? puzzle.record.posting.is_held_back : !follows) continue;
    const Record* shown = setting.is_usual  ? nullptr
                          : is_own          ? &puzzle.record
                          : puzzle.previous ? &*puzzle.previous
                                            : nullptr;
    const Record& measured = shown != nullptr ? *shown : puzzle.usual;
    const Length number = setting.width_for_number(puzzle.record.posting, setting.small());
    // One series without numbers needs no more than the heading, where room is short.
    const bool is_plain = setting.is_snug && setting.day.puzzles.size() == 1 && number == Length{};
    list.items.push_back({shown, &measured, is_plain ? "" : measured.posting.section,
                          setting.number_of(measured.posting), number});
    if (shown == nullptr) continue;
    dates.insert(is_own ? setting.day.date : puzzle.previous_date.value());
    ++count;
  }
  if (dates.size() == 1)
    list.heading =
        solutions_for(kit, count, say.date(*dates.begin(), say("daily.solution_date_fields")));
  if (dates.size() > 1) list.heading = say("daily.previous_solutions");
  list.other_headings = {
      solutions_for(kit, list.items.size(), longest_date(kit, "daily.solution_date_fields")),
      list.items.size() > 1 ? say("daily.previous_solutions") : ""};
  return list;
}

DayTiles::DayTiles(Kit& kit, const DailyDesign& design, DayContent content, bool is_usual,
                   bool is_snug)
    : day(std::move(content)),
      setting{{.kit = kit,
               .width = design.width,
               .height = design.height,
               .gap = is_snug ? 5_pt : 9_pt,
               .is_usual = is_usual,
               .is_snug = is_snug,
               .arrangement = design.arrangement},
              design,
              day},
      head_(masthead(setting, design.width)),
      foot_(credit_line(setting, design.width)),
      side_head_(set.add(std::make_unique<MastheadTile>(setting))) {
  const Runs runs = add_runs();
  std::optional<TileRun> solutions;
  const auto add_solutions = [&](SolutionsOf days) {
    SolutionList list = solutions_of(setting, days);
    if (list.items.empty()) return;
    if (!solutions) solutions.emplace();
    solutions->tiles.push_back(
        set.add(std::make_unique<SolutionsTile>(setting, std::move(list))).tiles[0]);
  };
  add_solutions(SolutionsOf::days_before);
  if (design.answers == DailyDesign::Answers::upside_down) add_solutions(SolutionsOf::today);
  add_orders(runs, solutions);
}

// In the spec's order. Neighbours of one kind share their rules.
DayTiles::Runs DayTiles::add_runs() {
  Runs runs;
  auto own = day.tiles.begin();
  const auto add_own_before = [&](std::size_t number) {
    for (; own != day.tiles.end() && (*own)->number < number; ++own)
      runs.push_back(set.add_own(**own, 0, {}));
  };
  const auto sort_of = [&](const DayPuzzle& each) {
    const Record& record = setting.measured(each);
    return std::tuple{record.graded.puzzle.kind(), setting.kit.look.symbols_for(record),
                      each.tile.pin, rules_place(setting, each)};
  };
  for (auto first = day.puzzles.begin(); first != day.puzzles.end();) {
    const auto end = std::find_if(first, day.puzzles.end(), [&](const DayPuzzle& each) {
      return sort_of(each) != sort_of(*first);
    });
    add_own_before(first->tile.number);
    std::vector<TileSet::DesignedPuzzle> puzzles;
    for (const DayPuzzle& each : std::span(first, end))
      puzzles.emplace_back(day_card(setting, each), &each.tile);
    runs.push_back(set.add_puzzles(std::move(puzzles), rules_of(setting, {first, end})));
    // Their titles are measured too.
    for (const DayPuzzle& each : std::span(first, end)) {
      const Record& record = setting.measured(each);
      set.tiles.back()
          ->measure.append(record.posting.section)
          .append(record.posting.title.empty() ? title_of(record) : record.posting.title)
          .append(record.posting.author);
    }
    first = end;
  }
  add_own_before(std::numeric_limits<std::size_t>::max());
  return runs;
}

void DayTiles::add_orders(const Runs& runs, const std::optional<TileRun>& solutions) {
  const auto add = [&](Runs all, bool has_side_head, std::size_t solutions_after, double oddness) {
    if (solutions)
      all.insert(all.begin() + static_cast<std::ptrdiff_t>(solutions_after), *solutions);
    if (has_side_head) all.insert(all.begin(), side_head_);
    const Length for_accents = setting.small().size * 0.2;
    const Length words =
        has_side_head || foot_.height == Length{} ? Length{} : foot_.height + 1.5_pt;
    set.orders.push_back(
        {std::move(all),
         has_side_head || head_.height == Length{} ? for_accents : head_.height + setting.gap * 0.6,
         words + setting.gap * 0.45 + setting.kit.rule_width(), oddness});
  };
  const std::optional<Length> height = setting.height;
  const bool is_low =
      height && setting.width > *height * 1.4 && head_.height + foot_.height > Length{};
  const double side_head = is_low && setting.width > *height * 2.2 ? 0.04 : 0.2;
  const std::size_t count = runs.size();
  for (const bool has_side_head : {false, true}) {
    for (std::size_t after = count + 1;
         after-- > (has_side_head ? 0 : 1) && (is_low || !has_side_head);) {
      if (after == count || (solutions && (count <= 3 || after == count / 2)))
        add(runs, has_side_head, after,
            (has_side_head ? side_head : 0) + (after < count ? 0.03 : 0));
    }
  }
  Runs largest_first = runs;
  std::ranges::stable_sort(largest_first, std::greater(), [&](const TileRun& run) {
    const auto* puzzle = dynamic_cast<const PuzzleTile*>(set.tiles[run.tiles[0]].get());
    // Grids of 9 and 10 a side are much alike.
    return puzzle != nullptr ? std::min(9, puzzle->board().cols) : 0;
  });
  // A desk that gives an arrangement means its order too.
  if (largest_first == runs || setting.arrangement) return;
  if (is_low) add(largest_first, true, count, side_head + 0.03);
  add(largest_first, false, count, 0.03);
}

Frame DayTiles::draw(const TileLayout& layout, Length height) const {
  Frame frame{{setting.width, height}};
  const Length line = setting.kit.rule_width();
  const bool has_side_head = layout.order.has(side_head_.tiles[0]);
  if (!has_side_head) head_.draw(frame, {});
  set.draw(frame, layout, {});
  if (!has_side_head) foot_.draw(frame, {{}, height - line - 1.5_pt - foot_.height});
  rule_across(frame.size.width, line).draw(frame, {{}, height - line});
  setting.kit.look.give_accent(frame.items, 0);
  return frame;
}

}  // namespace bookgen
