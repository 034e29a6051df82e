#include "app/plan/issue_plan.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/archive/match.hpp"
#include "app/archive/owner.hpp"
#include "app/plan/dealing.hpp"
#include "app/plan/sheets.hpp"
#include "app/spec/imports.hpp"

namespace bookgen {
namespace {

constexpr std::string_view material_mark = "words ";

Choices choices_of(const Spec& spec, const std::string& seed) {
  Choices choices{seed, spec.own_seed.value_or(""), 0, slots_of(spec)};
  for (const Slot& slot : choices.slots) {
    choices.asked.push_back(
        fmt::format("{} of {}", spec.sections[slot.place - 1].count(), slot.settings));
    for (const Withholding& each : spec.sections[slot.place - 1].withholdings) {
      if (each.prize_cells > 0) choices.asked.push_back(fmt::format("prize: {}", each.prize_cells));
    }
    if (!slot.material.empty()) choices.asked.push_back(std::string(material_mark) + slot.material);
  }
  const auto* sheets = std::get_if<WorksheetSpec>(&spec.publication);
  if (sheets != nullptr && sheets->design.same_sheet) choices.asked.emplace_back("same_sheet");
  std::ranges::sort(choices.asked);
  return choices;
}

// The record decides the puzzles and any pupils, and the spec their titles and looks.
void take_whole(Plan& plan, Records records, const std::vector<Slot>& stored, bool keeps_order) {
  const Spec& spec = plan.spec;
  const std::vector<Slot> wanted = slots_of(spec);
  const Matches matches = match(stored, wanted);
  plan.sheets = sheets_in(records, stored, spec.flow());
  int unknown = 0;
  for (Lot* lot : plan.lots()) {
    const auto index = std::ranges::find(stored, lot->slot.place, &Slot::place) - stored.begin();
    Slot slot = lot->slot;
    slot.place = static_cast<int>(wanted.size() + index) + 1;
    slot.settings.clear();
    if (const std::optional<std::size_t> own = matches[index];
        own && (wanted[*own].grid == slot.grid || wanted[*own].title == slot.title ||
                spec.sections[*own].recipes.empty())) {
      lot->section = &spec.sections[*own];
      slot.title = wanted[*own].title;
      if (wanted[*own].grid == slot.grid) slot = wanted[*own];
    }
    if (slot.settings.empty() && std::ranges::count(plan.choices.slots, slot) == 0)
      plan.choices.slots.push_back(slot);
    unknown += lot->section == nullptr ? 1 : 0;
    for (auto& [graded, posting] : lot->records) {
      if (spec.flow() == Flow::book) {
        const Posting was = std::exchange(posting, {});
        posting.is_held_back = was.is_held_back;
        posting.prize_cells = was.prize_cells;
        posting.prize_entry = was.prize_entry;
      }
      posting.section = slot.title.empty() ? spec.look->phrases("title.book") : slot.title;
      posting.section_number = slot.place;
    }
  }
  if (!keeps_order && unknown == 0)
    std::ranges::stable_sort(plan.sheets[0].lots, {}, &Lot::section);
}

std::vector<std::string> redraws_of(const Spec& spec) {
  std::vector<std::string> asked(spec.redraws.size());
  std::ranges::transform(spec.redraws, asked.begin(), &RedrawSpec::puzzle);
  return asked;
}

bool has_other_seed(const Spec& spec, const Choices& built) {
  return spec.seed && !built.seed.empty() && spec.seed != built.seed &&
         spec.seed != built.seed_in_spec;
}

// Whether the spec has gained a setting or an entry of `redraw` since that build.
bool asks_for_more(const Spec& spec, const Build& build, Archive& archive) {
  return choices_of(spec, "").asked != build.choices.asked ||
         !new_redraws(redraws_of(spec), build, archive).empty();
}

// With another seed all puzzles are new anyway.
bool is_edited(const Spec& spec, const Entry* entry, Archive& archive) {
  const Build* build = entry != nullptr ? entry->current() : nullptr;
  if (build == nullptr || has_other_seed(spec, build->choices)) return false;
  const std::vector<std::string> asked = redraws_of(spec);
  const auto is_deleted = [&](const Redraw& done) {
    return !done.was.empty() &&
           std::ranges::count(asked, done.asked) <
               std::ranges::count(build->choices.redraws, done.asked, &Redraw::asked);
  };
  return asks_for_more(spec, *build, archive) ||
         std::ranges::any_of(build->choices.redraws, is_deleted) ||
         (spec.flow() == Flow::worksheet && !who_has_moved(*archive.records(*build), spec).empty());
}

class IssuePlanner {
 public:
  IssuePlanner(Planning& run, Plan& plan, Request request, Diagnostics& diagnostics)
      : run_(run),
        plan_(plan),
        spec_(plan.spec),
        request_(std::move(request)),
        diagnostics_(diagnostics),
        sheets_(std::get_if<WorksheetSpec>(&spec_.publication)),
        entry_(run.archive.find(plan.key)),
        current_(entry_ != nullptr ? entry_->current() : nullptr) {}

  void plan() {
    if (!request_.from || request_.publish)
      require_free(plan_.key, spec_, run_.archive, diagnostics_);
    if (sheets_ != nullptr) require_room_for_starters(spec_, *sheets_, diagnostics_);
    plan_.redraws = redraws_of(spec_);
    const bool is_locked = current_ != nullptr && entry_->is_locked();
    const bool is_by_other_seed =
        spec_.own_seed && spec_.seed != spec_.own_seed && !request_.publish;
    plan_.choices = choices_of(spec_, seed());
    if (request_.from) return take_record(is_locked);
    const bool has_new_seed = current_ != nullptr && has_other_seed(spec_, current_->choices);
    const Replacing replacing =
        has_new_seed && request_.replace
            ? Replacing::all
            : decide_on_replacing(plan_, entry_,
                                  request_.replace && is_edited(spec_, entry_, run_.archive), run_);
    const bool is_fixed = is_locked && replacing == Replacing::nothing &&
                          !(is_by_other_seed && *spec_.seed != current_->choices.seed);
    if (is_fixed) require_as_locked();
    if (is_fixed || (is_locked && replacing == Replacing::what_is_edited))
      start_from_lock(is_fixed);
    if (is_locked && !is_fixed && !request_.publish) warn_of_trial();
    const auto is_unknown = [](const Slot& slot) { return slot.settings.empty(); };
    if (is_fixed &&
        (sheets_ == nullptr || std::ranges::any_of(current_->choices.slots, is_unknown))) {
      take_whole(plan_, *run_.archive.records(*current_), current_->choices.slots,
                 sheets_ != nullptr);
    } else {
      add_sheets(is_fixed);
    }
    if (is_fixed) {
      correct_wording(plan_);
      plan_.redraws.clear();
      plan_.choices.redraws = current_->choices.redraws;
    }
    if (plan_.use == Plan::Use::write) note_seed(is_fixed);
  }

  void check_lock() {
    if (current_ == nullptr || !entry_->is_locked()) return;
    plan_.redraws = redraws_of(spec_);
    plan_.choices = choices_of(spec_, seed());
    require_as_locked();
  }

 private:
  // A spec without one gets fresh puzzles, unless the run is about those of its last build.
  std::string seed() const {
    if (spec_.seed) return request_.from ? spec_.own_seed.value_or(*spec_.seed) : *spec_.seed;
    const bool goes_on = current_ != nullptr &&
                         (entry_->is_locked() || (request_.publish && !request_.is_from_studio) ||
                          request_.replace || request_.only || request_.is_of_one_edition ||
                          !spec_.redraws.empty() || !current_->choices.redraws.empty() ||
                          plan_.use == Plan::Use::avoid);
    return goes_on ? current_->choices.seed : *run_.request.spare_seed;
  }

  void note_seed(bool is_fixed) {
    const std::string& seed = plan_.choices.seed;
    if (!spec_.seed && !is_fixed && seed == run_.request.spare_seed) run_.fresh_seed = seed;
    const std::string issue = spec_.has_issue && !spec_.writes_term ? ", issue " + spec_.issue : "";
    run_.note(fmt::format("{}seed {}{}", is_fixed ? "published before, with " : "", seed, issue));
  }

  void require_as_locked() {
    const Choices& locked = current_->choices;
    const Message lead = worded("{} is published", name_of_issue(spec_));
    const Fix unlock{.action = Fix::Action::unlock};
    const Message hint =
        worded("undo the change, give a new issue, or add --publish --replace to change this one")
            .with_fix(unlock)
            .with_fix({.action = Fix::Action::make_a_copy});
    std::vector<std::string> was;
    std::vector<std::string> is;
    std::ranges::set_difference(locked.asked, plan_.choices.asked, std::back_inserter(was));
    std::ranges::set_difference(plan_.choices.asked, locked.asked, std::back_inserter(is));
    const auto is_changed = [&](const SectionSpec& section) {
      return !is.empty() && is[0] == fmt::format("{} of {}", section.count(), section.settings());
    };
    const auto section = std::ranges::find_if(spec_.sections, is_changed);
    if (!was.empty() && !is.empty() && was[0].starts_with(material_mark) &&
        is[0].starts_with(material_mark)) {
      const auto slot = std::ranges::find(plan_.choices.slots, is[0].substr(material_mark.size()),
                                          &Slot::material);
      diagnostics_.error(spec_.sections[slot->place - 1].place,
                         worded("{} with other words than this section now has", lead), hint);
    } else if (!was.empty() || !is.empty()) {
      diagnostics_.error(section != spec_.sections.end() ? section->place
                                                         : spec_.place_of("sections", spec_.place),
                         worded("{} with {}, and the spec now asks for {} there", lead,
                                was.empty() ? "nothing" : was[0], is.empty() ? "nothing" : is[0]),
                         hint);
    } else if (has_other_seed(spec_, locked)) {
      diagnostics_.error(
          spec_.place_of("seed", spec_.place),
          worded("{} with seed {}, and the seed is now {}", lead, locked.seed, *spec_.seed), hint);
    } else if (!new_redraws(plan_.redraws, *current_, run_.archive).empty()) {
      diagnostics_.error(
          spec_.place_of("redraw", spec_.place), worded("{}, so its puzzles are not redrawn", lead),
          worded("take the entry out, or add --publish --replace to replace just that puzzle")
              .with_fix(unlock));
    }
    diagnostics_.stop_on_errors();
  }

  void start_from_lock(bool is_fixed) {
    const Choices& locked = current_->choices;
    plan_.choices.seed = locked.seed;
    plan_.choices.seed_in_spec = locked.seed_in_spec;
    // A deleted entry undoes what is published only where --replace can mean nothing else.
    if (!is_fixed && !asks_for_more(spec_, *current_, run_.archive)) return;
    plan_.redraws = new_redraws(plan_.redraws, *current_, run_.archive);
    for (const Redraw& done : locked.redraws) plan_.redraws.push_back(done.asked);
  }

  void warn_of_trial() const {
    diagnostics_.warning(
        {},
        worded("{} is published with other puzzles, and this trial's files have its names",
               name_of_issue(spec_)),
        "add --publish --replace to publish these; a plain build brings the published ones back");
  }

  void take_record(bool is_locked) {
    const std::vector<Record> records = load_record(*request_.from, diagnostics_);
    run_.note(fmt::format("puzzles from {}", request_.from->string()));
    take_whole(plan_, records, slots_in(records, spec_.flow()), true);
    // The record has the last word, so no entry of `redraw` is left to change it.
    for (const std::string& asked : std::exchange(plan_.redraws, {}))
      plan_.choices.redraws.push_back({asked});
    if (sheets_ != nullptr) {
      std::multiset<std::string> names;
      std::multiset<std::string> recorded;
      for (const Pupil& pupil : sheets_->owners_of_sheets()) names.insert(pupil.name);
      for (const PlannedSheet& sheet : plan_.sheets) {
        if (sheet.owner.sheet != slides_code) recorded.insert(sheet.owner.pupil);
      }
      if (!names.empty() && names != recorded)
        diagnostics_.warning(
            spec_.place, "the record's pupils are not the spec's, and the sheets follow the record",
            "correct \"pupil\" in the record, or build without --from");
      add_slides_sheets(plan_, *sheets_);
      keep_puzzles(plan_, run_.archive);
    }
    const bool is_anothers =
        entry_ == nullptr && run_.archive.rows.contains(plan_.key) && !request_.publish;
    if (is_anothers) run_.archive.start_trial();
    if (!is_locked) return;
    const auto printed_ids = [](Records all) {
      std::multiset<std::string> ids;
      for (const Record& record : all)
        ids.insert(record.posting.sheet == slides_code ? "" : id_of(record));
      ids.erase("");
      return ids;
    };
    if (printed_ids(records) == printed_ids(*run_.archive.records(*current_))) {
      plan_.choices.seed = current_->choices.seed;
    } else if (!request_.publish) {
      run_.archive.start_trial();
      warn_of_trial();
    } else if (!request_.replace) {
      throw Refusal("this issue is already published",
                    "add --replace to put the record in its place");
    }
  }

  void add_sheets(bool is_fixed) {
    const Records published = is_fixed ? Records(*run_.archive.records(*current_)) : Records();
    add_blank_sheets(plan_, published);
    for (const std::string& name : who_has_moved(published, spec_)) {
      if (plan_.use == Plan::Use::write)
        run_.note(fmt::format("{} is published, so {} keeps the sheet of their earlier group",
                              name_of_issue(spec_).text, name));
    }
    keep_puzzles(plan_, run_.archive);
    for (Lot* lot : plan_.lots()) {
      if (is_fixed && !lot->records.empty()) lot->to_make.clear();
    }
    if (is_fixed) return;
    for (const RedrawSpec& redraw : spec_.redraws) {
      if (!is_puzzle_id(redraw.puzzle) && std::ranges::count(plan_.redraws, redraw.puzzle) > 0)
        require_puzzle_for(redraw);
    }
  }

  void require_puzzle_for(const RedrawSpec& redraw) {
    const Lot* lot = plan_.lot_with(std::stoul(redraw.puzzle));
    if (lot == nullptr) {
      std::size_t count = 0;
      for (const Lot* each : plan_.lots()) count += each->size();
      diagnostics_.error(redraw.place, worded("there is no puzzle {} to redraw", redraw.puzzle),
                         worded("they are numbered from 1 to {}", count).with_fix(".", ""));
    } else if (lot->to_make.empty()) {
      diagnostics_.error(
          redraw.place,
          worded("puzzle {} comes from a file, so it cannot be redrawn", redraw.puzzle),
          "change it in that file");
    }
  }

  Planning& run_;
  Plan& plan_;
  const Spec& spec_;
  Request request_;
  Diagnostics& diagnostics_;
  const WorksheetSpec* sheets_;
  const Entry* entry_;
  const Build* current_;
};

}  // namespace

Message name_of_issue(const Spec& spec) {
  return spec.has_issue ? worded("issue {}", spec.issue) : worded("{}", spec.name);
}

bool names_changes(const Spec& spec, const Entry& entry, Archive& archive) {
  return entry.current() != nullptr &&
         (is_edited(spec, &entry, archive) || is_reworded(spec, entry) ||
          is_amended_by(redraws_of(spec), entry));
}

void require_as_published(Planning& run, const Spec& spec, const std::string& key) {
  Plan plan{spec, key};
  const Diagnostics::Subject subject(run.diagnostics, spec.label);
  IssuePlanner(run, plan, {}, run.diagnostics).check_lock();
}

void plan_issue(Planning& run, Plan& plan, Request request, Diagnostics& diagnostics) {
  IssuePlanner(run, plan, std::move(request), diagnostics).plan();
}

}  // namespace bookgen
