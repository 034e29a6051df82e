#include "app/plan/make.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/host/interrupt.hpp"
#include "app/plan/dealing.hpp"
#include "app/plan/prizes.hpp"
#include "engine/farm/parallel.hpp"
#include "engine/farm/refit.hpp"

namespace bookgen {
namespace {

// A code stands for its puzzles, so that a key never marks a sheet that has others.
void give_codes(Plan& plan) {
  std::set<std::string> taken;
  for (const bool is_kept : {true, false}) {
    for (PlannedSheet& sheet : plan.sheets) {
      if (sheet.known_as.empty() || !sheet.owner.sheet.empty()) continue;
      std::vector<std::string> ids;
      Seed hash = Seed{} / sheet.known_as;
      for (const Lot& lot : sheet.lots) {
        for (const Record& record : lot.records) hash = hash / ids.emplace_back(id_of(record));
      }
      if (is_kept && !std::ranges::equal(ids, sheet.earlier, {}, {}, id_of)) continue;
      std::string code = is_kept ? sheet.earlier[0].posting.sheet : short_code(hash.value(), 4);
      // With no vowel, nor a figure that looks like one, a code spells no word.
      while ((!is_kept && code.find_first_of("AE01") != std::string::npos) ||
             !taken.insert(code).second) {
        hash = hash / "taken";
        code = short_code(hash.value(), 4);
      }
      sheet.owner.sheet = code;
    }
  }
}

// Numbers, codes and starter digits. A sheet that comes whole from a record keeps its own.
void post(Plan& plan, bool has_stand_ins) {
  give_codes(plan);
  in_parallel(plan.sheets.size(), [&](std::size_t i) {
    PlannedSheet& sheet = plan.sheets[i];
    if (!sheet.starter_digits) return;
    const int count = *sheet.starter_digits;
    for (Lot& lot : sheet.lots) {
      lot.posting.sheet = sheet.owner.sheet;
      for (auto& [graded, posting] : lot.records) {
        const auto earlier = std::ranges::find(sheet.earlier, graded, &Record::graded);
        posting = lot.posting;
        if (earlier != sheet.earlier.end()) posting.starters = earlier->posting.starters;
        if (std::ssize(posting.starters) == count) continue;
        // A stand-in cannot be solved, and only has to need the room.
        posting.starters = has_stand_ins && graded.puzzle.grid().is_reasoned()
                               ? std::vector(count, Cell{})
                               : graded.family().starters(graded, count);
      }
    }
  });
  int number = 0;
  for (Lot* lot : plan.lots()) {
    for (Record& record : lot->records) {
      if (!lot->to_make.empty() && plan.spec.flow() != Flow::worksheet)
        record.posting = lot->posting;
      record.posting.number = ++number;
      const std::size_t place = &record - lot->records.data();
      if (lot->section != nullptr && lot->section->dates.size() == lot->records.size())
        record.posting.date = iso_date(lot->section->dates[place]);
    }
  }
  post_withholdings(plan, has_stand_ins);
}

// One commission of a lot, on its way.
struct Turn {
  Plan* plan;
  const PlannedSheet* sheet;
  Lot* lot;
  std::size_t index;
  std::vector<GradedPuzzle> puzzles = {};
  Ledger kept = {};
  // How many of each band are still to be made.
  std::map<Band, int> missing = {};
  // One for each band, once they are needed.
  std::vector<Order> orders = {};

  const Commission& commission() const { return lot->to_make[index]; }
  // It then has an order for each place, and a puzzle without an answer where one is missing.
  bool is_dealt() const { return commission().order.generator->deals_in_order(); }
  // Each of its puzzles belongs to a day, so they are not in the order of their levels.
  bool is_dated() const { return lot->section != nullptr && !lot->section->dates.empty(); }
  Band band_at(std::size_t place) const {
    return commission().ramp.empty() ? commission().order.band : commission().ramp[place];
  }
};

// Each place has its own material, so it keeps its puzzle for as long as it keeps its band.
void keep_places(Turn& turn) {
  const Order& order = turn.commission().order;
  turn.puzzles = order.generator->take_back(std::move(turn.puzzles), order.deal, order.count);
  for (std::size_t place = 0; place < turn.puzzles.size(); ++place) {
    GradedPuzzle& puzzle = turn.puzzles[place];
    // A locked day keeps its band, whatever its weekday now has.
    const bool has_its_band = turn.commission().ramp.empty() || order.generator->has_own_levels() ||
                              puzzle.grade.band == turn.band_at(place);
    if (!puzzle.answer.empty() && has_its_band) continue;
    puzzle = {};
    ++turn.missing[turn.band_at(place)];
  }
}

// A day keeps its puzzle for as long as it keeps its band.
void keep_days(Turn& turn) {
  turn.puzzles.resize(turn.commission().order.count);
  for (std::size_t place = 0; place < turn.puzzles.size(); ++place) {
    GradedPuzzle& puzzle = turn.puzzles[place];
    if (!puzzle.answer.empty() && puzzle.grade.band == turn.band_at(place)) continue;
    puzzle = {};
    ++turn.missing[turn.band_at(place)];
  }
}

// The new puzzles follow the days in the list. Each band's go to its empty days, easiest first.
void fill_days(Turn& turn) {
  const auto days = static_cast<std::size_t>(turn.commission().order.count);
  const std::span<GradedPuzzle> fresh = std::span(turn.puzzles).subspan(days);
  std::ranges::stable_sort(fresh, {}, [](const GradedPuzzle& each) { return each.grade.score; });
  std::map<Band, std::deque<GradedPuzzle*>> by_band;
  for (GradedPuzzle& each : fresh) by_band[each.grade.band].push_back(&each);
  for (std::size_t place = 0; place < days; ++place) {
    if (!turn.puzzles[place].answer.empty()) continue;
    std::deque<GradedPuzzle*>& left = by_band[turn.band_at(place)];
    turn.puzzles[place] = std::move(*left.at(0));
    left.pop_front();
  }
  turn.puzzles.resize(days);
}

// A lot that has shrunk loses puzzles from its fullest bands, and one that has grown loses none.
void balance(Turn& turn) {
  const Commission& commission = turn.commission();
  std::map<Band, int> lack;
  if (commission.ramp.empty()) lack[commission.order.band] = 1;
  for (const Band band : commission.ramp) ++lack[band];
  for (const GradedPuzzle& each : turn.puzzles) --lack[each.grade.band];
  const auto amount = [](const auto& band) { return band.second; };
  for (auto count = std::ssize(turn.puzzles); count < commission.order.count; ++count) {
    auto& [band, lacking] = *std::ranges::max_element(lack, {}, amount);
    --lacking;
    ++turn.missing[band];
  }
  // By their ids, which favours neither the easier nor the harder.
  std::multimap<std::string, std::size_t> by_id;
  for (std::size_t i = 0;
       std::ssize(turn.puzzles) > commission.order.count && i < turn.puzzles.size(); ++i)
    by_id.emplace(puzzle_id(turn.puzzles[i].puzzle), i);
  auto surplus = std::ssize(turn.puzzles) - commission.order.count;
  for (const auto& [id, i] : by_id) {
    if (surplus == 0 || lack[turn.puzzles[i].grade.band]++ >= 0) continue;
    turn.puzzles[i].answer.clear();
    --surplus;
  }
  std::erase_if(turn.puzzles, [](const GradedPuzzle& each) { return each.answer.empty(); });
}

class Maker {
 public:
  Maker(Planning& run, Meter* meter)
      : run_(run), meter_(meter), ledger_(run.spoken_for), themes_(run) {}

  void make() {
    for (Plan& plan : run_.plans) take_stock(plan);
    const bool is_term = run_.plans.size() > 1 && run_.series[0].flow() == Flow::worksheet;
    for_each_empty_place(
        [&](const PlannedSheet& sheet, Order& order) { themes_.claim(sheet, order); });
    for_each_empty_place(
        [&](const PlannedSheet& sheet, Order& order) { themes_.move_if_kept(sheet, order); });
    std::size_t total = 0;
    std::map<std::size_t, std::vector<Turn*>> rounds;
    for (Turn& turn : turns_) {
      for (const auto& band : turn.missing) total += band.second;
      // A book's volumes go one by one, so that each has layouts of its own.
      if (!turn.missing.empty())
        rounds[is_term || turn.plan->date ? 0 : turn.plan->spec.place_in_series].push_back(&turn);
    }
    {
      Progress progress(meter_, "puzzles", total);
      for (auto& round : rounds) fill(round.second, is_term, progress);
    }
    for (Turn& turn : turns_) deal_into_lot(turn);
    // Only once all have theirs, so that a replacement in one issue changes nothing in another.
    for (Plan& plan : run_.plans) {
      if (plan.use == Plan::Use::avoid) continue;
      replace_some(plan);
      post(plan, false);
    }
    if (returning_ > 0)
      run_.remark(
          worded("too few such puzzles exist for a whole term, so {} repeat; but no pupil meets "
                 "one twice, and no two share one in a week",
                 returning_));
  }

 private:
  // A name is the same in every week, though its group may not be.
  std::vector<Ledger*> circles_of(const Plan& plan, const PlannedSheet& sheet) {
    return {&circles_["\n" + plan.key],
            &circles_[sheet.owner.pupil.empty() ? sheet.known_as : sheet.owner.pupil]};
  }

  // Of the kinds that are dealt in order.
  template <class Visit>
  void for_each_empty_place(Visit visit) {
    for (Turn& turn : turns_) {
      if (!turn.is_dealt() || turn.missing.empty()) continue;
      for (std::size_t place = 0; place < orders_of(turn).size(); ++place) {
        if (turn.puzzles[place].answer.empty()) visit(*turn.sheet, turn.orders[place]);
      }
    }
  }

  void take_stock(Plan& plan) {
    note_lettered_cells(plan);
    Ledger redrawn;
    for (const Ledger::Entry puzzle : plan.choices.redrawn_puzzles()) redrawn.add(puzzle);
    ledger_.add(redrawn);
    for (PlannedSheet& sheet : plan.sheets) {
      for (Lot& lot : sheet.lots) {
        if (lot.to_make.empty()) {
          for (const Record& record : lot.records) speak_for(record.graded, plan, sheet);
        }
        for (std::size_t index = 0; index < lot.to_make.size(); ++index)
          add_turn({&plan, &sheet, &lot, index}, redrawn);
      }
    }
  }

  void add_turn(Turn fresh, const Ledger& redrawn) {
    // Larger grids have so many puzzles that an issue which is not built need not make its own.
    constexpr int most_cells_to_repeat = 36;
    if (fresh.plan->use == Plan::Use::avoid &&
        fresh.commission()
                .order.generator->stand_in_at(fresh.commission().order.band)
                .puzzle.grid()
                .cell_count() > most_cells_to_repeat)
      return;
    Turn& turn = turns_.emplace_back(std::move(fresh));
    Lot& lot = *turn.lot;
    turn_of_[{&lot, turn.index}] = &turn;
    for (std::size_t i = turn.index; i < lot.records.size(); i += lot.to_make.size())
      turn.puzzles.push_back(std::move(lot.records[i].graded));
    (turn.is_dealt() ? keep_places : turn.is_dated() ? keep_days : balance)(turn);
    for (const GradedPuzzle& each : turn.puzzles) {
      if (!each.answer.empty()) turn.kept.add(speak_for(each, *turn.plan, *turn.sheet));
    }
    if (!turn.missing.empty()) turn.kept.add(redrawn);
  }

  Ledger::Entry speak_for(const GradedPuzzle& graded, const Plan& plan, const PlannedSheet& sheet) {
    const Ledger::Entry entry = Ledger::Entry::of(graded.puzzle);
    ledger_.add(entry);
    if (plan.spec.flow() != Flow::worksheet) return entry;
    for (Ledger* circle : circles_of(plan, sheet)) circle->add(entry);
    return entry;
  }

  // Cutting a ramp takes samples, so a recipe's is cut once for a whole class.
  const std::vector<Order>& orders_of(Turn& turn) {
    if (!turn.orders.empty()) return turn.orders;
    const Commission& commission = turn.commission();
    const std::string& pupil = turn.sheet->known_as;
    Order whole = commission.order;
    whole.memory = run_.request.memory;
    std::vector<Order>& ramp = ramps_[{turn.lot->section, turn.index}];
    if (!commission.ramp.empty() && ramp.empty() && !turn.is_dealt()) {
      std::vector<Band> rising = commission.ramp;
      std::ranges::sort(rising);
      ramp = ramp_orders(whole, rising);
      for (Order& order : ramp) {
        if (!pupil.empty() || commission.rank) order.scores = level_window(order, commission.rank);
      }
    }
    turn.orders = commission.ramp.empty() ? std::vector{whole} : ramp;
    if (turn.is_dealt()) turn.orders.assign(whole.count, whole);
    for (Order& order : turn.orders) {
      if (turn.is_dealt()) {
        const std::size_t place = &order - turn.orders.data();
        order.count = 1;
        order.band = turn.band_at(place);
        order.seed = whole.seed / place;
        order.deal = whole.deal + place;
      }
      if (!pupil.empty()) order.seed = order.seed / pupil;
      order.largest_target = whole.largest_target;
      if (turn.plan->spec.flow() != Flow::worksheet) continue;
      if (order.generator->deals_pictures()) {
        order.circles = {circles_of(*turn.plan, *turn.sheet).back()};
      } else if (run_.plans.size() > 1) {
        order.circles = circles_of(*turn.plan, *turn.sheet);
      }
    }
    return turn.orders;
  }

  // A term is made pupil by pupil, so that its first pupils' sheets do not depend on the later
  // ones.
  void fill(std::vector<Turn*>& turns, bool is_term, Progress& progress) {
    std::map<std::string, std::size_t> ranks;
    for (const Turn* turn : turns) ranks.emplace(turn->sheet->known_as, ranks.size());
    if (is_term)
      std::ranges::stable_sort(turns, {},
                               [&](const Turn* turn) { return ranks.at(turn->sheet->known_as); });
    std::vector<Order> orders;
    std::vector<Turn*> sources;
    std::vector<std::size_t> places;
    for (Turn* turn : turns) {
      for (std::size_t i = 0; i < orders_of(*turn).size(); ++i) {
        Order order = turn->orders[i];
        if (turn->is_dealt() ? !turn->puzzles[i].answer.empty()
                             : !turn->missing.contains(order.band))
          continue;
        order.kept = turn->is_dealt() ? 0 : order.count - turn->missing[order.band];
        order.kept_among = &turn->kept;
        orders.push_back(order);
        sources.push_back(turn);
        places.push_back(i);
      }
    }
    Ledger met = is_term ? ledger_ : Ledger();
    try {
      fill_orders(orders, ledger_, [&](std::size_t order, GradedPuzzle&& puzzle) {
        if (is_term) {
          const Ledger::Entry entry = Ledger::Entry::of(puzzle.puzzle);
          returning_ += met.has(entry, orders[order].likeness) &&
                                sources[order]->plan->use == Plan::Use::write
                            ? 1
                            : 0;
          met.add(entry);
        }
        std::vector<GradedPuzzle>& own = sources[order]->puzzles;
        (sources[order]->is_dealt() ? own[places[order]] : own.emplace_back()) = std::move(puzzle);
        progress.advance();
      });
    } catch (const Shortfall& shortfall) {
      // What an issue that is not built cannot get is no fault of this run's.
      if (is_term || sources[shortfall.order]->plan->use != Plan::Use::avoid)
        fail(shortfall, orders[shortfall.order], *sources[shortfall.order]);
    }
  }

  [[noreturn]] void fail(const Shortfall& shortfall, const Order& order, const Turn& turn) const {
    const Diagnostics::Subject subject(run_.diagnostics, turn.plan->spec.label);
    const Recipe& recipe = turn.lot->section->recipes[turn.index];
    // One section may be many orders: the bands of a ramp, the pupils of a class, the days of a
    // series.
    std::size_t found = 0;
    std::size_t asked = 0;
    for (const Turn& other : turns_) {
      if (other.lot->section != turn.lot->section || other.index != turn.index) continue;
      found += std::ranges::count_if(other.puzzles,
                                     [](const GradedPuzzle& each) { return !each.answer.empty(); });
      asked += other.commission().order.count;
    }
    if (!shortfall.ran_out) run_.diagnostics.error(recipe.difficulty_place, shortfall);
    if (shortfall.ran_out)
      run_.diagnostics.error(recipe.count_place, ran_out_message(order, found, asked),
                             run_.spoken_for.empty() && !turn.plan->date
                                 ? shortfall.hint()
                                 : worded("{}; archive: {{look_back: N}} lets older puzzles return",
                                          shortfall.hint()));
    throw Reported();
  }

  // Before any is replaced, so that the others keep their numbers whatever the page.
  static void deal_into_lot(Turn& turn) {
    if (turn.plan->use == Plan::Use::avoid) return;
    if (turn.is_dated() && !turn.is_dealt()) fill_days(turn);
    if (!turn.missing.empty() && !turn.is_dealt() && !turn.is_dated())
      std::ranges::stable_sort(turn.puzzles, {}, [](const GradedPuzzle& each) {
        return std::pair{each.grade.band, each.grade.score};
      });
    Lot& lot = *turn.lot;
    lot.records.resize(lot.size());
    for (std::size_t i = 0; i < turn.puzzles.size(); ++i)
      lot.records[turn.index + i * lot.to_make.size()].graded = std::move(turn.puzzles[i]);
  }

  struct Spot {
    Lot* lot;
    GradedPuzzle* puzzle;
    // None for one that is fixed.
    Turn* turn;
    // Among those of its turn.
    std::size_t place;
  };

  Drawn drawn_at(const Spot& spot) {
    const std::vector<Order>& orders = orders_of(*spot.turn);
    if (spot.turn->is_dealt()) {
      Themes::move_to(spot.puzzle->family().title(spot.puzzle->puzzle),
                      spot.turn->orders[spot.place]);
      return {&orders[spot.place], spot.puzzle};
    }
    const auto own = std::ranges::find(orders, spot.puzzle->grade.band, &Order::band);
    return {own != orders.end() ? &*own : orders.data(), spot.puzzle};
  }

  void carry_out(const std::string& asked, Plan& plan, const std::vector<Spot>& spots) {
    const auto is_meant = [&](const Spot& spot) {
      return is_puzzle_id(asked) ? puzzle_id(spot.puzzle->puzzle) == asked
             : plan.date         ? spot.lot->slot.series == asked
                                 : std::to_string(&spot - spots.data() + 1) == asked;
    };
    const auto spot = std::ranges::find_if(spots, is_meant);
    if (spot == spots.end()) return;
    if (spot->turn == nullptr) {
      run_.diagnostics.error(plan.spec.place_of("redraw", plan.spec.place),
                             worded("puzzle {} comes from a file, so it cannot be redrawn", asked),
                             "change it in that file");
      throw Reported();
    }
    if (spot->turn->commission().order.generator->dealt() == Dealt::own_pictures) {
      run_.diagnostics.error(
          plan.spec.place_of("redraw", plan.spec.place),
          worded("puzzle {} shows your own picture, so it cannot be redrawn", asked),
          "use another picture, or another size");
      throw Reported();
    }
    const std::string was = record_line(*spot->puzzle);
    const Drawn drawn = drawn_at(*spot);
    Order order = *drawn.order;
    if (order.generator->deals_pictures()) {
      // Or the same picture could come back, with a few cells different.
      order.wants_new_layouts = true;
      for (const Spot& other : spots) {
        if (&other.puzzle->family() == &spot->puzzle->family())
          order.layouts_in_use.push_back(order.generator->layout_of(other.puzzle->puzzle).value());
      }
    }
    try {
      redraw({&order, drawn.puzzle}, ledger_);
    } catch (const Shortfall& shortfall) {
      fail(shortfall, {}, *spot->turn);
    }
    plan.choices.redraws.push_back({asked, was, puzzle_id(spot->puzzle->puzzle)});
  }

  void replace_some(Plan& plan) {
    std::vector<Spot> spots;
    for (Lot* lot : plan.lots()) {
      for (std::size_t i = 0; i < lot->records.size(); ++i)
        spots.push_back(
            {lot, &lot->records[i].graded,
             lot->to_make.empty() ? nullptr : turn_of_.at({lot, i % lot->to_make.size()}),
             i / std::max<std::size_t>(lot->to_make.size(), 1)});
    }
    refit_some(plan, spots, true);
    for (const std::string& asked : plan.redraws) {
      carry_out(asked, plan, spots);
      refit_some(plan, spots, false);
    }
  }

  void refit_some(Plan& plan, const std::vector<Spot>& spots, bool is_told) {
    std::vector<std::size_t> places;
    std::vector<Drawn> misfits;
    std::vector<std::string> ids;
    for (const Spot& spot : spots) {
      if (spot.turn == nullptr || spot.puzzle->family().largest_target(spot.puzzle->puzzle) <=
                                      spot.turn->commission().order.largest_target)
        continue;
      places.push_back(&spot - spots.data());
      misfits.push_back(drawn_at(spot));
      ids.push_back(puzzle_id(spot.puzzle->puzzle));
    }
    try {
      refit(misfits, ledger_, stop_if_interrupted);
    } catch (const Shortfall& shortfall) {
      fail(shortfall, {}, *spots[places[shortfall.order]].turn);
    }
    for (Redraw& redraw : plan.choices.redraws) {
      const auto id = std::ranges::find(ids, redraw.became);
      if (id != ids.end()) redraw.became = puzzle_id(misfits[id - ids.begin()].puzzle->puzzle);
    }
    if (is_told) plan.refitted = places;
  }

  Planning& run_;
  Meter* meter_;
  Ledger ledger_;
  Themes themes_;
  std::deque<Turn> turns_;
  std::map<std::pair<const Lot*, std::size_t>, Turn*> turn_of_;
  std::map<std::pair<const SectionSpec*, std::size_t>, std::vector<Order>> ramps_;
  // In a term: the puzzles of each week and of each pupil.
  std::map<std::string, Ledger> circles_;
  std::size_t returning_ = 0;
};

}  // namespace

void make(Planning& run, Meter* meter) {
  Maker(run, meter).make();
}

void put_in_stand_ins(Plan& plan) {
  for (Lot* lot : plan.lots()) {
    lot->records.resize(lot->size());
    for (std::size_t turn = 0; turn < lot->to_make.size(); ++turn) {
      const Commission& commission = lot->to_make[turn];
      GradedPuzzle like = commission.order.generator->stand_in_at(commission.order.band);
      for (int i = 0; i < commission.order.count; ++i) {
        if (!commission.ramp.empty() && commission.ramp[i] != like.grade.band)
          like = commission.order.generator->stand_in_at(commission.ramp[i]);
        lot->records[turn + i * lot->to_make.size()].graded = like;
      }
    }
  }
  post(plan, true);
}

}  // namespace bookgen
