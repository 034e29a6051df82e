// Which puzzles of earlier builds a plan keeps.
#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/archive/match.hpp"
#include "app/plan/plan.hpp"

namespace bookgen {
namespace {

// A pupil is known by name. Sheets without one are known by their group and their order.
int likeness_of_sheets(const PlannedSheet& wanted, const PlannedSheet& stored) {
  const Posting& a = wanted.owner;
  const Posting& b = stored.owner;
  if (a.pupil.empty() != b.pupil.empty() || (a.sheet == slides_code) != (b.sheet == slides_code) ||
      wanted.known_as.empty() != (b.sheet.empty()))
    return 0;
  const int likeness = likeness_of_names(a.pupil, b.pupil);
  return likeness == 0 ? 0 : 2 * likeness + (a.group == b.group ? 1 : 0);
}

// Most sheets have just the same name, and the others are few enough to be compared in full.
Matches match_sheets(const std::vector<PlannedSheet>& wanted,
                     const std::vector<PlannedSheet>& stored) {
  std::set<std::string_view> still_there;
  for (const PlannedSheet& sheet : wanted) still_there.insert(sheet.owner.pupil);
  return match(wanted.size(), stored.size(), [&](std::size_t a, std::size_t b) {
    const std::string& name = stored[b].owner.pupil;
    return name != wanted[a].owner.pupil && still_there.contains(name)
               ? 0
               : likeness_of_sheets(wanted[a], stored[b]);
  });
}

// Gives the redraws that still hold. The puzzles of the others are put back, the latest first.
std::vector<Redraw> undo_redraws(std::vector<Record>& records, const std::vector<Redraw>& done,
                                 std::vector<std::string> asked) {
  std::vector<Redraw> holding;
  std::vector<Redraw> undone;
  for (const Redraw& redraw : done) {
    const auto entry = std::ranges::find(asked, redraw.asked);
    const auto led_to_it = [&](const Redraw& earlier) {
      return !earlier.became.empty() && redraw.was.find(earlier.became) != std::string::npos;
    };
    const bool holds = entry != asked.end() && std::ranges::none_of(undone, led_to_it);
    (holds ? holding : undone).push_back(redraw);
    if (holds) asked.erase(entry);
  }
  std::ranges::reverse(undone);
  for (const Redraw& redraw : undone) {
    const auto record = std::ranges::find(records, redraw.became, id_of);
    if (record != records.end()) record->graded = records_in(redraw.was).at(0).graded;
  }
  return holding;
}

class Keeper {
 public:
  Keeper(Plan& plan, Archive& archive) : plan_(plan), archive_(archive), asked_(plan.redraws) {}

  void take_from(const Build& build, bool is_current) {
    const auto could_fill = [&](const Lot* lot) {
      return lot->records.empty() &&
             std::ranges::count(build.choices.slots, lot->slot.settings, &Slot::settings) > 0;
    };
    if (std::ranges::none_of(plan_.lots(), could_fill)) return;
    std::vector<Record> records = *archive_.records(build);
    std::vector<Redraw> redraws = undo_redraws(records, build.choices.redraws, asked_);
    std::vector<PlannedSheet> stored = sheets_in(records, build.choices.slots, plan_.spec.flow());
    // Another issue may have taken a puzzle since this one let it go.
    if (!is_current && !in_use_) in_use_ = archive_.puzzle_ids();
    taken_.clear();
    const Matches matches = match_sheets(plan_.sheets, stored);
    for (std::size_t i = 0; i < matches.size(); ++i) {
      if (matches[i]) take_lots(plan_.sheets[i], stored[*matches[i]]);
    }
    // The latest first, since each leads back to the puzzle of the one before.
    std::ranges::reverse(redraws);
    for (const Redraw& redraw : redraws) {
      const auto entry = std::ranges::find(plan_.redraws, redraw.asked);
      if (entry == plan_.redraws.end() ||
          !(redraw.was.empty() ? !taken_.empty() : taken_.contains(redraw.became)))
        continue;
      if (!redraw.was.empty()) taken_.insert(puzzle_id(parse_record(redraw.was).puzzle));
      plan_.redraws.erase(entry);
      plan_.choices.redraws.insert(plan_.choices.redraws.begin(), redraw);
    }
    if (in_use_) in_use_->merge(taken_);
  }

 private:
  void take_lots(PlannedSheet& sheet, PlannedSheet& stored) {
    const Matches matches =
        match(sheet.lots.size(), stored.lots.size(), [&](std::size_t a, std::size_t b) {
          const Slot& own = sheet.lots[a].slot;
          const Slot& other = stored.lots[b].slot;
          return own.settings == other.settings && own.series == other.series ? likeness(own, other)
                                                                              : 0;
        });
    // A sheet's code and starter digits come from the first build that gives it puzzles.
    const auto is_filled = [](const Lot& lot) {
      return !lot.records.empty() && !lot.to_make.empty();
    };
    const bool gives_any =
        std::ranges::any_of(matches, [](const auto& each) { return each.has_value(); });
    if (plan_.spec.flow() == Flow::worksheet &&
        (sheet.earlier.empty() || (gives_any && std::ranges::none_of(sheet.lots, is_filled)))) {
      sheet.earlier.clear();
      for (const Lot& lot : stored.lots)
        std::ranges::copy(lot.records, std::back_inserter(sheet.earlier));
    }
    for (std::size_t i = 0; i < matches.size(); ++i) {
      Lot& lot = sheet.lots[i];
      if (!matches[i] || !lot.records.empty()) continue;
      std::vector<Record>& records = stored.lots[*matches[i]].records;
      const auto is_in_use = [&](const Record& record) { return in_use_->contains(id_of(record)); };
      if (in_use_ && std::ranges::any_of(records, is_in_use)) continue;
      for (const Record& record : records) taken_.insert(id_of(record));
      lot.records = std::move(records);
    }
  }

  Plan& plan_;
  Archive& archive_;
  const std::vector<std::string> asked_;
  std::optional<std::set<std::string>> in_use_;
  std::set<std::string> taken_;
};

}  // namespace

std::vector<PlannedSheet> sheets_in(Records records, const std::vector<Slot>& slots, Flow flow) {
  std::vector<PlannedSheet> sheets;
  for (const Record& record : records) {
    const Posting& posting = record.posting;
    if (sheets.empty() || (flow == Flow::worksheet && (posting.sheet != sheets.back().owner.sheet ||
                                                       posting.group != sheets.back().owner.group)))
      sheets.push_back({posting});
    std::vector<Lot>& lots = sheets.back().lots;
    if (lots.empty() || flow == Flow::daily ||
        lots.back().posting.section_number != posting.section_number) {
      const auto slot = flow == Flow::daily
                            ? slots.begin() + std::ssize(lots)
                            : std::ranges::find(slots, posting.section_number, &Slot::place);
      lots.push_back({nullptr, slot < slots.end() ? *slot : Slot{}, posting});
    }
    lots.back().records.push_back(record);
  }
  return sheets;
}

void keep_puzzles(Plan& plan, Archive& archive) {
  // So that a setting which is changed back, or a pupil who returns, finds the old puzzles.
  constexpr int most_earlier_builds = 20;
  const Entry* entry = archive.find(plan.key);
  if (entry == nullptr) return;
  const auto agrees = [&](const Build& build) { return build.choices.seed == plan.choices.seed; };
  Keeper keeper(plan, archive);
  const Build* current = entry->current();
  if (current != nullptr && agrees(*current) && plan.choices.replaces != current->number)
    keeper.take_from(*current, true);
  int left = most_earlier_builds;
  for (auto build = entry->builds.rbegin(); build != entry->builds.rend() && left > 0; ++build) {
    if (&*build == current || !agrees(*build) || build->choices.replaces != plan.choices.replaces)
      continue;
    keeper.take_from(*build, false);
    --left;
  }
}

std::vector<std::string> new_redraws(std::vector<std::string> asked, const Build& build,
                                     Archive& archive) {
  for (const Redraw& done : build.choices.redraws) {
    if (const auto entry = std::ranges::find(asked, done.asked); entry != asked.end())
      asked.erase(entry);
  }
  std::erase_if(asked, [&](const std::string& entry) {
    return is_puzzle_id(entry) && std::ranges::count(*archive.records(build), entry, id_of) == 0;
  });
  return asked;
}

bool is_amended_by(const std::vector<std::string>& redraws, const Entry& entry) {
  const std::vector<Redraw>& done = entry.current()->choices.redraws;
  return entry.standing.is_amended &&
         std::ranges::find_first_of(redraws, done, {}, {}, &Redraw::asked) != redraws.end();
}

std::string wording_of(const Spec& spec) {
  const Titles& titles = spec.titles();
  std::vector<std::string> words{titles.title, titles.subtitle, titles.author};
  for (const SectionSpec& section : spec.sections) {
    words.push_back(section.title);
    for (const Recipe& recipe : section.recipes) {
      if (!spec.material_of(recipe).empty()) words.push_back(recipe.generator->identity());
    }
  }
  if (const auto* sheets = std::get_if<WorksheetSpec>(&spec.publication))
    std::ranges::transform(sheets->pupils, std::back_inserter(words), &Pupil::name);
  return checksum_of(fmt::to_string(fmt::join(words, "\n")));
}

bool is_reworded(const Spec& spec, const Entry& entry) {
  // One who names the days means their puzzles.
  if (spec.flow() == Flow::daily && spec.daily().dates_were_asked) return false;
  return entry.is_locked() && !entry.standing.wording.empty() &&
         entry.standing.wording != wording_of(spec);
}

Replacing decide_on_replacing(Plan& plan, const Entry* entry, bool is_edited, Planning& run) {
  const Build* current = entry != nullptr ? entry->current() : nullptr;
  if (!run.request.replace || current == nullptr || plan.use != Plan::Use::write)
    return Replacing::nothing;
  if (is_edited) return Replacing::what_is_edited;
  if (is_amended_by(plan.redraws, *entry))
    run.diagnostics.warning(
        {},
        worded("redraw has been carried out already, so --replace changes nothing more in {}",
               plan.key),
        plan.date
            ? "for other puzzles, add the date or an id to redraw"
            : "list a puzzle again to replace it again; for all new puzzles, change the seed");
  // A script that always passes both options publishes the draft that was proofread.
  const bool is_proofread = run.request.publish && !entry->is_locked() &&
                            entry->builds.back().choices.replaces != current->number;
  if (is_reworded(plan.spec, *entry))
    run.diagnostics.warning(
        {}, "titles or pupils have changed, which keeps the puzzles",
        "such corrections need no --replace; for all new puzzles, give this command again");
  if (run.has_edits || is_proofread) return Replacing::nothing;
  plan.choices.replaces = current->number;
  return Replacing::all;
}

}  // namespace bookgen
