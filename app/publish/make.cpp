#include "app/publish/make.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "app/input/interrupt.hpp"
#include "engine/farm/parallel.hpp"
#include "engine/farm/refit.hpp"
#include "layout/teaching/explanation.hpp"

namespace bookgen {
namespace {

struct Orders {
  std::vector<Order> all;
  std::vector<std::size_t> lot_of;
};

// Cutting a ramp takes samples, so a section's is cut once for a whole class.
Orders orders_for(const Plan& plan) {
  Orders orders;
  std::map<const SectionSpec*, std::vector<Order>> ramps;
  for (std::size_t i = 0; i < plan.lots.size(); ++i) {
    const Lot& lot = plan.lots[i];
    if (!lot.to_make) continue;
    const Commission& commission = *lot.to_make;
    std::vector<Order>& ramp = ramps[lot.section];
    if (commission.ramp && ramp.empty()) {
      ramp = ramp_orders(commission.order, *commission.ramp);
      for (Order& order : ramp) {
        if (!commission.pupil.empty()) order.scores = level_window(*order.generator, order.band);
      }
    }
    for (Order order : commission.ramp ? ramp : std::vector{commission.order}) {
      if (!commission.pupil.empty()) order.seed = order.seed / commission.pupil;
      order.largest_target = commission.order.largest_target;
      orders.all.push_back(order);
      orders.lot_of.push_back(i);
    }
  }
  return orders;
}

void report(const Shortfall& shortfall, const Plan& plan, const Orders& orders, const Crop& crop,
            Diagnostics& diagnostics) {
  const SectionSpec* section = plan.lots[orders.lot_of[shortfall.order]].section;
  if (!shortfall.ran_out) return diagnostics.error(section->recipe.difficulty_place, shortfall);
  // One section may be many orders: the bands of a ramp, the pupils of a class, the days of a
  // series.
  std::size_t found = 0;
  std::size_t asked = 0;
  for (std::size_t i = 0; i < orders.all.size(); ++i) {
    if (plan.lots[orders.lot_of[i]].section != section) continue;
    found += crop[i].size();
    asked += orders.all[i].count;
  }
  const bool archived = plan.archive != nullptr && !plan.spoken_for.empty();
  diagnostics.error(
      section->recipe.count_place, ran_out_message(orders.all[shortfall.order], found, asked),
      shortfall.hint() +
          (archived ? "; archive: {folder: ..., look_back: N} lets older puzzles return" : ""));
}

// Drafts of a daily do not know of each other.
void warn_of_repeat(const Plan& plan, const Orders& orders, const Crop& crop,
                    Diagnostics& diagnostics) {
  std::map<Fingerprint, std::string> seen;
  for (std::size_t i = 0; i < orders.all.size(); ++i) {
    if (orders.all[i].enters_ledger) continue;
    const Lot& lot = plan.lots[orders.lot_of[i]];
    const std::string& date = lot.to_make->posting.date;
    const auto [other, is_new] =
        seen.emplace(fingerprint(crop[i][0].puzzle, orders.all[i].likeness), date);
    if (is_new) continue;
    return diagnostics.warning(
        lot.section->place,
        fmt::format("the draft for {} repeats the puzzle of {}", std::max(date, other->second),
                    std::min(date, other->second)),
        "with an archive and --publish, no puzzle returns");
  }
}

// A code stands for its puzzles, so that a key never marks a sheet that has others.
void give_codes(const std::vector<NewSheet>& sheets, std::span<Record> records) {
  std::set<std::string> taken;
  for (const NewSheet& sheet : sheets) {
    if (sheet.pupil.empty()) continue;
    Seed hash = Seed{} / sheet.pupil;
    for (const Record& record : sheet.puzzles.of(records)) hash = hash / id_of(record);
    while (!taken.insert(short_code(hash.value(), 4)).second) hash = hash / "taken";
    for (Record& record : sheet.puzzles.of(records))
      record.posting.sheet = short_code(hash.value(), 4);
  }
}

void give_starters(const std::vector<NewSheet>& sheets, Puzzles& puzzles) {
  in_parallel(sheets.size(), [&](std::size_t i) {
    const int count = sheets[i].starter_digits;
    for (auto& [graded, posting] : sheets[i].puzzles.of(std::span(puzzles.records))) {
      posting.starters = puzzles.has_stand_ins
                             ? std::vector(count, cells_of(graded.puzzle.clues.front()).front())
                             : starter_cells(graded, count);
    }
  });
}

// `made_for` gives the puzzles of the lot with that index, and where the first of them will stand.
Puzzles assemble(
    const Plan& plan, bool with_stand_ins,
    const std::function<std::vector<GradedPuzzle>(std::size_t lot, std::size_t first)>& made_for) {
  Puzzles puzzles;
  std::vector<Record>& records = puzzles.records;
  records.reserve(plan.puzzle_count());
  for (std::size_t i = 0; i < plan.lots.size(); ++i) {
    const Lot& lot = plan.lots[i];
    records.insert(records.end(), lot.ready.begin(), lot.ready.end());
    if (!lot.to_make) continue;
    puzzles.has_stand_ins = with_stand_ins;
    for (GradedPuzzle& made : made_for(i, records.size()))
      records.push_back({std::move(made), lot.to_make->posting});
  }
  if (const auto* issue = std::get_if<IssuePlan>(&plan.shape)) {
    for (std::size_t i = 0; i < records.size(); ++i)
      records[i].posting.number = static_cast<int>(i) + 1;
    give_codes(issue->new_sheets, records);
    give_starters(issue->new_sheets, puzzles);
  }
  return puzzles;
}

}  // namespace

Puzzles make(const Plan& plan, Diagnostics& diagnostics, Meter* meter) {
  const Orders orders = orders_for(plan);
  std::size_t total = 0;
  for (const Order& order : orders.all) total += order.count;
  Ledger ledger = plan.spoken_for;
  Crop crop(orders.all.size());
  std::vector<PlaceInCrop> replaced;
  try {
    Progress progress(meter, "puzzles", total);
    fill_orders(orders.all, ledger, [&](std::size_t order, GradedPuzzle&& puzzle) {
      crop[order].push_back(std::move(puzzle));
      progress.advance();
    });
    // Before any is replaced, so that the others keep their numbers whatever the page.
    for (std::vector<GradedPuzzle>& made : crop)
      std::ranges::stable_sort(made, {}, [](const GradedPuzzle& each) { return each.grade.score; });
    replaced = refit(orders.all, crop, ledger, stop_if_interrupted);
  } catch (const Shortfall& shortfall) {
    report(shortfall, plan, orders, crop, diagnostics);
    throw Reported();
  }
  warn_of_repeat(plan, orders, crop, diagnostics);

  std::vector<std::size_t> first_of_order;
  Puzzles puzzles = assemble(plan, false, [&](std::size_t lot, std::size_t first) {
    std::vector<GradedPuzzle> made;
    for (std::size_t order = first_of_order.size();
         order < crop.size() && orders.lot_of[order] == lot; ++order) {
      first_of_order.push_back(first + made.size());
      std::ranges::move(crop[order], std::back_inserter(made));
    }
    return made;
  });
  for (const auto [order, index] : replaced)
    puzzles.refitted.push_back(first_of_order[order] + index);
  return puzzles;
}

GradedPuzzle stand_in(const Generator& generator, Band band) {
  GradedPuzzle graded{generator.stand_in(), {}, {band, 0, {}}};
  for (const bool in_play : cells_in_play(graded.puzzle))
    graded.answer.push_back(static_cast<std::uint8_t>(in_play ? graded.puzzle.board.digits : 0));
  return graded;
}

Puzzles stand_ins(const Plan& plan) {
  return assemble(plan, true, [&](std::size_t lot, std::size_t /*first*/) {
    const auto& [order, ramp, pupil, posting] = *plan.lots[lot].to_make;
    std::vector<GradedPuzzle> made(order.count, stand_in(*order.generator, order.band));
    for (int i = 0; ramp && i < order.count; ++i)
      made[i].grade.band = band_in_ramp(*ramp, i, order.count);
    return made;
  });
}

}  // namespace bookgen
