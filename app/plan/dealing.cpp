#include "app/plan/dealing.hpp"

#include <algorithm>

#include "layout/parts/labels.hpp"

namespace bookgen {
namespace {

// To the next place whose theme passes the test, if there is one.
template <class Test>
bool move_on_until(Order& order, Test passes) {
  // No language has more built-in lists.
  constexpr std::size_t most_themes = 400;
  Deal deal = order.deal;
  for (std::size_t i = 0; i < most_themes; ++i, ++deal.in_kind) {
    const std::string theme = order.generator->theme_at(deal, order.band);
    if (theme.empty()) return false;
    if (!passes(theme)) continue;
    order.deal = deal;
    return true;
  }
  return false;
}

void correct_wording_in(Lot& lot, const Plan& plan, std::size_t turn) {
  const std::vector<Recipe>& recipes = lot.section->recipes;
  const Recipe& recipe = recipes[turn];
  std::vector<GradedPuzzle> locked;
  for (std::size_t i = turn; i < lot.records.size(); i += recipes.size()) {
    if (&lot.records[i].graded.family() != recipe.kind) return;
    locked.push_back(lot.records[i].graded);
  }
  const std::vector<GradedPuzzle> now =
      recipe.generator->take_back(locked, deal_for(plan, recipe, {}), locked.size());
  for (std::size_t i = 0; i < now.size(); ++i) {
    if (!now[i].answer.empty() && puzzle_id(now[i].puzzle) == puzzle_id(locked[i].puzzle))
      lot.records[turn + i * recipes.size()].graded = now[i];
  }
}

}  // namespace

Deal deal_for(const Plan& plan, const Recipe& recipe, std::span<const std::size_t> among) {
  const Spec& spec = plan.spec;
  std::size_t of_its_kind = 0;
  std::size_t before = 0;
  for (const std::size_t index : among) {
    for (const Recipe& other : spec.sections[index].recipes) {
      if (&other == &recipe) before = of_its_kind;
      of_its_kind += other.kind == recipe.kind ? other.count : 0;
    }
  }
  return {Seed{} / plan.choices.seed / (spec.is_of_a_series ? "" : spec.issue),
          recipe.first_place(spec.place_in_series), spec.place_in_series * of_its_kind + before};
}

void correct_wording(Plan& plan) {
  for (Lot* lot : plan.lots()) {
    for (std::size_t turn = 0; lot->section != nullptr && turn < lot->section->recipes.size();
         ++turn) {
      if (!plan.spec.material_of(lot->section->recipes[turn]).empty())
        correct_wording_in(*lot, plan, turn);
    }
  }
}

void warn_of_uneven_lists(const Series& series, Diagnostics& diagnostics) {
  struct Tally {
    Place place;
    std::size_t lists = 0;
    bool is_of_pictures = false;
    std::size_t puzzles = 0;
    std::set<std::size_t> dealt = {};
  };
  std::map<std::pair<std::size_t, std::string>, Tally> tallies;
  for (const Spec& spec : series) {
    for (std::size_t i = 0; i < spec.sections.size(); ++i) {
      for (const Recipe& recipe : spec.sections[i].recipes) {
        const std::size_t lists = recipe.generator->usual_count().value_or(0);
        if (lists < 2) continue;
        Tally& tally = tallies
                           .try_emplace({i, recipe.generator->identity()},
                                        Tally{spec.sections[i].place, lists,
                                              recipe.generator->deals_pictures()})
                           .first->second;
        tally.puzzles += recipe.count;
        for (std::size_t k = 0; k < std::min<std::size_t>(recipe.count, lists); ++k)
          tally.dealt.insert((recipe.first_place(spec.place_in_series) + k) % lists);
      }
    }
  }
  const bool is_term = series.size() > 1 && series[0].flow() == Flow::worksheet;
  for (const auto& [key, tally] : tallies) {
    if (tally.is_of_pictures) {
      if (tally.dealt.size() < tally.lists)
        diagnostics.warning(
            tally.place,
            worded("only {} of these {} pictures get a puzzle", tally.dealt.size(), tally.lists),
            "ask for more puzzles, or take the other pictures out");
    } else if (tally.dealt.size() < tally.lists) {
      diagnostics.warning(tally.place,
                          worded("only {} of these {} lists of words get a puzzle",
                                 tally.dealt.size(), tally.lists),
                          "ask for more puzzles, or take the other lists out");
    } else if (tally.puzzles % tally.lists != 0 ||
               (is_term && tally.puzzles == series.size() && tally.puzzles > tally.lists)) {
      diagnostics.warning(
          tally.place,
          worded("there are {} lists of words for {} puzzles, so the first ones come again",
                 tally.lists, tally.puzzles),
          "add lists, or ask for fewer puzzles");
    }
  }
}

Themes::Themes(const Planning& run) {
  // A day must be the same alone as in a batch.
  for (const Plan& plan : run.plans) {
    for (const PlannedSheet& sheet : plan.date ? std::span<const PlannedSheet>() : plan.sheets) {
      for (const Lot& lot : sheet.lots) {
        for (const Record& record : lot.records)
          used_[sheet.known_as].kept.insert(title_of(record));
      }
    }
  }
}

void Themes::claim(const PlannedSheet& sheet, const Order& order) {
  if (const auto used = used_.find(sheet.known_as); used != used_.end())
    used->second.claimed.insert(order.generator->theme_at(order.deal, order.band));
}

void Themes::move_if_kept(const PlannedSheet& sheet, Order& order) {
  Used& used = used_[sheet.known_as];
  if (used.has_run_out || used.kept.empty()) return;
  const std::string usual = order.generator->theme_at(order.deal, order.band);
  if (usual.empty() || !used.kept.contains(usual)) return;
  used.has_run_out = !move_on_until(order, [&](const std::string& theme) {
    return !used.kept.contains(theme) && used.claimed.insert(theme).second;
  });
}

void Themes::move_to(const std::string& theme, Order& order) {
  move_on_until(order, [&](const std::string& each) { return each == theme; });
}

}  // namespace bookgen
