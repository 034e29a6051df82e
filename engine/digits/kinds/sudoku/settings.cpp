#include "engine/digits/kinds/sudoku/settings.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bookgen::sudoku {
namespace {

std::optional<NumberRange> asked_and_offered(const Settings& settings, NumberRange offered) {
  NumberRange both{std::max(settings.givens->least, offered.least),
                   std::min(settings.givens->most, offered.most)};
  if (settings.has_givens_in_pairs()) both = {(both.least + 1) / 2 * 2, both.most / 2 * 2};
  return both.least <= both.most ? std::optional(both) : std::nullopt;
}

NumberRange givens_within_reach(const Settings& settings, const BandPlan& plan) {
  NumberRange givens = plan.givens_on_offer;
  if (settings.symmetry == Symmetry::mirror)
    givens.least = std::max(givens.least, plan.fewest_mirrored_givens);
  return givens;
}

std::string range_text(NumberRange range) {
  return range.least == range.most ? std::to_string(range.least)
                                   : fmt::format("{}..{}", range.least, range.most);
}

void require_givens_on_offer(const Settings& settings, Knobs& knobs) {
  std::vector<Message> offers;
  Band band = settings.plan().lowest;
  for (const BandPlan& plan : settings.plan().bands) {
    const NumberRange givens = givens_within_reach(settings, plan);
    if (asked_and_offered(settings, givens)) return;
    offers.push_back(worded("{} {} to {}", own_word(name_of(std::exchange(band, band + 1))),
                            givens.least, givens.most));
  }
  knobs.reject("givens",
               worded("no {} with givens {} can be made", size_and_kind(settings),
                      range_text(*settings.givens)),
               worded("on offer are {}{}", joined_by("{}, {}", offers),
                      settings.has_givens_in_pairs()
                          ? "; with this symmetry the count is even, so try symmetry: none"
                          : ""));
}

}  // namespace

Settings read_settings(const VariantKind& kind, Knobs& knobs) {
  Settings settings{&kind};
  settings.size =
      read_size(knobs, kind.sizes_on_offer(), kind.variant().noun).value_or(settings.size);
  settings.symmetry = read_symmetry(knobs, settings.size);
  settings.givens = knobs.range("givens");
  if (settings.givens) require_givens_on_offer(settings, knobs);
  return settings;
}

std::string size_and_kind(const Settings& settings) {
  return fmt::format("{0}×{0} {1}", settings.size, settings.kind->variant().noun);
}

std::string list_settings(const Settings& settings) {
  std::string list = unusual_symmetry(settings.symmetry, settings.size);
  if (settings.givens)
    list += fmt::format("{}givens {}", list.empty() ? "" : ", ", range_text(*settings.givens));
  return list;
}

NumberRange givens_for(const Settings& settings, Band band) {
  const BandPlan& plan = settings.plan().plan_for(band);
  return settings.givens ? asked_and_offered(settings, plan.givens_on_offer).value()
                         : plan.usual_givens;
}

ScoreWindow scores_for(const Settings& settings, Band band) {
  const BandPlan& plan = settings.plan().plan_for(band);
  // Among singles alone, the score follows the givens.
  const bool is_unusual =
      band <= Band::easy && settings.givens && !asked_and_offered(settings, plan.usual_givens);
  return is_unusual ? ScoreWindow{} : plan.steady_scores;
}

// The counts fall as the bands rise, so those that meet a range have no gap between them.
BandRange offer_for(const Settings& settings) {
  const SizePlan& plan = settings.plan();
  BandRange offer{Band::expert, Band::kids};
  for (const Band band : all_bands) {
    if (plan.offer().has(band) &&
        (!settings.givens ||
         asked_and_offered(settings, givens_within_reach(settings, plan.plan_for(band)))))
      offer = {std::min(offer.lowest, band), band};
  }
  return offer;
}

Message advice_for(const Settings& settings, Band band) {
  const SizePlan& plan = settings.plan();
  if (band < plan.lowest)
    return settings.kind->sizes_on_offer().size() > 1 ? worded("use a smaller size")
                                                      : worded("use another kind");
  if (!settings.givens || !plan.offer().has(band)) return worded("use a larger size");
  const NumberRange givens = givens_within_reach(settings, plan.plan_for(band));
  return worded("choose givens between {} and {}", givens.least, givens.most);
}

}  // namespace bookgen::sudoku
