#include "app/plan/sheets.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "app/plan/dealing.hpp"

namespace bookgen {
namespace {

Lot lot_for(const Plan& plan, std::size_t index, std::span<const std::size_t> among,
            Posting posting) {
  const SectionSpec& section = plan.spec.sections[index];
  posting.section = section.title;
  posting.section_number = static_cast<int>(index) + 1;
  Lot lot{&section, plan.choices.slots[index], posting};
  for (const GradedPuzzle& each : section.imported) lot.records.push_back({each, posting});
  Seed seed = Seed{} / plan.choices.seed / plan.spec.issue;
  if (plan.choices.replaces > 0) seed = seed / "replaces" / plan.choices.replaces;
  const int turns = static_cast<int>(section.recipes.size());
  for (int turn = 0; turn < turns; ++turn) {
    const Recipe& recipe = section.recipes[turn];
    // Each takes its own places in one ramp.
    std::vector<Band> ramp(recipe.count);
    for (int i = 0; i < recipe.count; ++i) {
      const int place = turn + i * turns;
      ramp[i] =
          recipe.weekdays
              ? (*recipe.weekdays)[weekday_of(section.dates[place])].value_or(recipe.bands.lowest)
              : band_in_ramp(recipe.bands, place, section.count());
    }
    lot.to_make.push_back(
        {.order = {.generator = recipe.generator.get(),
                   .count = recipe.count,
                   .seed = turn == 0 ? seed / section.identity : seed / section.identity / turn,
                   .likeness = recipe.likeness,
                   .wants_new_layouts = plan.spec.flow() == Flow::book,
                   .deal = deal_for(plan, recipe, among)},
         .ramp = std::move(ramp)});
  }
  return lot;
}

void add_sheet(Plan& plan, const PupilGroup& group, Posting owner, const std::string& known_as) {
  owner.group = group.name;
  PlannedSheet& sheet =
      plan.sheets.emplace_back(PlannedSheet{owner, known_as, group.starter_digits});
  // A term goes from the easier puzzles of a band to the harder, whatever its length.
  constexpr std::size_t weeks_to_the_top = 11;
  const auto week = static_cast<double>(std::min(plan.spec.place_in_series, weeks_to_the_top));
  for (const std::size_t index : group.sections) {
    for (Commission& commission :
         sheet.lots.emplace_back(lot_for(plan, index, group.sections, owner)).to_make) {
      if (plan.spec.is_of_a_series) commission.rank = 0.2 + 0.6 * week / weeks_to_the_top;
      const Generator& other = commission.order.generator->for_practice();
      if (owner.sheet != slides_code || &other == commission.order.generator) continue;
      commission.order.generator = &other;
      for (Band& band : commission.ramp) band = std::min(band, other.offer().highest);
    }
  }
}

std::vector<Pupil> owners_as_in(Records published, const WorksheetSpec& sheets) {
  // By name, the group of each sheet. Two pupils may share a name.
  std::map<std::string, std::multiset<std::size_t>> groups;
  std::set<std::string> codes;
  for (const auto& [graded, posting] : published) {
    const auto group = std::ranges::find(sheets.groups, posting.group, &PupilGroup::name);
    if (!posting.pupil.empty() && group != sheets.groups.end() &&
        codes.insert(posting.sheet).second)
      groups[posting.pupil].insert(group - sheets.groups.begin());
  }
  std::vector<Pupil> owners = sheets.owners_of_sheets();
  std::vector<Pupil*> moved;
  for (Pupil& pupil : owners) {
    if (groups[pupil.name].extract(pupil.group).empty()) moved.push_back(&pupil);
  }
  for (Pupil* pupil : moved) {
    auto& left = groups[pupil->name];
    if (!left.empty()) pupil->group = left.extract(left.begin()).value();
  }
  return owners;
}

void add_pupils_sheets(Plan& plan, const WorksheetSpec& sheets, Records published) {
  std::map<std::string, int> seen;
  const std::vector<Pupil> owners = owners_as_in(published, sheets);
  if (owners.empty()) add_sheet(plan, sheets.groups[0], {}, "");
  for (const Pupil& pupil : owners) {
    const PupilGroup& group = sheets.groups[pupil.group];
    const std::string known_as = pupil.name.empty() ? "\n" + group.name : pupil.name;
    Posting owner;
    owner.pupil = pupil.name;
    add_sheet(plan, group, owner, fmt::format("{}\n{}", known_as, ++seen[known_as]));
  }
}

}  // namespace

void add_blank_sheets(Plan& plan, Records published) {
  if (const auto* sheets = std::get_if<WorksheetSpec>(&plan.spec.publication)) {
    add_pupils_sheets(plan, *sheets, published);
    add_slides_sheets(plan, *sheets);
    return;
  }
  PlannedSheet& book = plan.sheets.emplace_back();
  std::vector<std::size_t> all(plan.spec.sections.size());
  std::iota(all.begin(), all.end(), 0);
  for (const std::size_t i : all) {
    if (plan.spec.sections[i].count() > 0) book.lots.push_back(lot_for(plan, i, all, {}));
  }
  if (book.lots.empty()) throw Reported();
}

std::vector<std::string> who_has_moved(Records records, const Spec& spec) {
  const auto* sheets = std::get_if<WorksheetSpec>(&spec.publication);
  if (sheets == nullptr) return {};
  const std::vector<Pupil> now = sheets->owners_of_sheets();
  const std::vector<Pupil> then = owners_as_in(records, *sheets);
  std::vector<std::string> names;
  for (std::size_t i = 0; i < now.size(); ++i) {
    if (now[i].group != then[i].group) names.push_back(now[i].name);
  }
  return names;
}

void add_slides_sheets(Plan& plan, const WorksheetSpec& sheets) {
  for (std::size_t i = 0; sheets.slides && !sheets.design.same_sheet && i < sheets.groups.size();
       ++i) {
    const auto has_them = [&](const PlannedSheet& sheet) {
      return sheet.owner.sheet == slides_code && sheet.owner.group == sheets.groups[i].name;
    };
    if (std::ranges::count(sheets.pupils, i, &Pupil::group) == 0 ||
        std::ranges::any_of(plan.sheets, has_them))
      continue;
    Posting owner;
    owner.sheet = slides_code;
    add_sheet(plan, sheets.groups[i], owner, "\nslides\n" + sheets.groups[i].name);
  }
}

void require_room_for_starters(const Spec& spec, const WorksheetSpec& sheets,
                               Diagnostics& diagnostics) {
  for (const PupilGroup& group : sheets.groups) {
    for (const std::size_t index : group.sections) {
      const int cells = spec.sections[index].fewest_cells();
      if (group.starter_digits * 3 <= cells) continue;
      diagnostics.error(
          group.starter_place,
          worded("{} starter digits would give away too much of a grid of {} cells",
                 group.starter_digits, cells),
          worded("give at most {}", cells / 3).with_fix(".", std::to_string(cells / 3)));
    }
  }
}

}  // namespace bookgen
