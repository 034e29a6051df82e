#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "app/build/issue.hpp"
#include "app/build/outputs.hpp"

namespace bookgen {
namespace {

// A pupil is known by name, or by number within a group, and never by place in the list. So a
// pupil who joins leaves the others' sheets alone.
std::vector<std::string> pupil_identities(const WorksheetSpec& sheet) {
  std::vector<std::string> identities;
  std::map<std::string, int> seen;
  for (const Pupil& pupil : sheet.pupils) {
    const std::string known_as =
        pupil.name.empty() ? "\n" + sheet.groups[pupil.group].name : pupil.name;
    identities.push_back(fmt::format("{}\n{}", known_as, ++seen[known_as]));
  }
  return identities;
}

// Without pupils there is one sheet, for nobody in particular.
std::vector<Pupil> sheet_owners(const WorksheetSpec& sheet) {
  return sheet.pupils.empty() ? std::vector<Pupil>(1) : sheet.pupils;
}

// `puzzles_for` gives a section's puzzles for the pupil with that index.
std::vector<Record> post_sheets(
    const Spec& spec, Seed seed,
    const std::function<std::vector<GradedPuzzle>(std::size_t, const SectionSpec&)>& puzzles_for) {
  const WorksheetSpec& sheet = spec.worksheet;
  const std::vector<std::string> identities = pupil_identities(sheet);
  const std::vector<Pupil> owners = sheet_owners(sheet);
  std::set<std::string> codes;
  std::vector<Record> records;
  for (std::size_t i = 0; i < owners.size(); ++i) {
    const PupilGroup& group = sheet.groups[owners[i].group];
    Posting posting;
    posting.pupil = owners[i].name;
    posting.group = group.name;
    for (int attempt = 0;
         !identities.empty() &&
         !codes.insert(posting.sheet = short_code((seed / identities[i] / attempt).value(), 4))
              .second;)
      ++attempt;
    for (const std::size_t section : group.sections) {
      posting.section = spec.sections[section].title;
      posting.section_number = static_cast<int>(section) + 1;
      for (GradedPuzzle& graded : puzzles_for(i, spec.sections[section])) {
        posting.number = static_cast<int>(records.size()) + 1;
        posting.starters = graded.answer.empty() ? std::vector<Cell>(group.starter_digits)
                                                 : starter_cells(graded, group.starter_digits);
        records.push_back({std::move(graded), posting});
      }
    }
  }
  return records;
}

std::vector<Record> make_sheets(Job& job, Ledger& ledger, Seed seed) {
  const Spec& spec = job.spec;
  const std::vector<std::string> identities = pupil_identities(spec.worksheet);
  const std::vector<Pupil> owners = sheet_owners(spec.worksheet);
  std::map<const SectionSpec*, std::vector<Order>> patterns;
  for (const SectionSpec& section : spec.sections) {
    const Recipe& recipe = section.recipe;
    for (const GradedPuzzle& each : section.imported) ledger.add(Ledger::Entry::of(each.puzzle));
    if (!recipe.generator) continue;
    patterns[&section] = ramp_orders({recipe.generator.get(),
                                      {},
                                      recipe.count,
                                      seed / section.identity,
                                      {},
                                      recipe.likeness,
                                      false},
                                     recipe.bands);
    for (Order& order : patterns[&section]) {
      if (!identities.empty()) order.scores = level_window(*recipe.generator, order.band);
    }
  }
  std::vector<Order> orders;
  std::vector<const Recipe*> recipes;
  for (std::size_t i = 0; i < owners.size(); ++i) {
    for (const std::size_t section : spec.worksheet.groups[owners[i].group].sections) {
      for (Order order : patterns[&spec.sections[section]]) {
        if (!identities.empty()) order.seed = order.seed / identities[i];
        orders.push_back(order);
        recipes.push_back(&spec.sections[section].recipe);
      }
    }
  }
  auto crop = harvest(job, orders, ledger,
                      [&](std::size_t order) -> const Recipe& { return *recipes[order]; });
  auto next = crop.begin();
  return post_sheets(spec, seed, [&](std::size_t /*pupil*/, const SectionSpec& section) {
    std::vector<GradedPuzzle> puzzles = section.imported;
    for (std::size_t i = 0; i < patterns[&section].size(); ++i, ++next) {
      std::ranges::stable_sort(*next, {},
                               [](const GradedPuzzle& each) { return each.grade.score; });
      puzzles.insert(puzzles.end(), std::make_move_iterator(next->begin()),
                     std::make_move_iterator(next->end()));
    }
    return puzzles;
  });
}

// The records, sheet by sheet.
class Class {
 public:
  Class(Job& job, std::vector<Record> records) : job_(job), records_(std::move(records)) {
    for (Record& record : records_)
      record.posting.number = static_cast<int>(&record - records_.data()) + 1;
    for (const Records own : runs_of(records_, &Posting::sheet)) {
      Sheet& sheet = sheets_.emplace_back(
          Sheet{own[0].posting.pupil, own[0].posting.sheet, own[0].posting.group, {}, own});
      for (const Records part : runs_of(own, &Posting::section_number)) {
        const SectionSpec* source = section_of(part[0]);
        sheet.sections.push_back(source != nullptr
                                     ? Section{source->title, source->text, source->per_page, part}
                                     : Section{"", {}, {}, part});
      }
    }
    contents_ = contents_for(job, records_);
  }
  Class(const Class&) = delete;
  Class& operator=(const Class&) = delete;

  Records records() const { return records_; }
  const std::vector<Sheet>& sheets() const { return sheets_; }

  SectionSpec* section_of(const Record& record) const {
    const std::size_t index = std::max(record.posting.section_number, 1) - 1;
    return index < job_.spec.sections.size() ? &job_.spec.sections[index] : nullptr;
  }

  Worksheets lay_out(Kit& kit) const {
    const Spec& spec = job_.spec;
    try {
      return lay_out_worksheets(kit, spec.design, spec.worksheet.design, spec.printer, sheets_,
                                contents_);
    } catch (const SectionRefusal& why) {
      const SectionSpec* section = section_of(sheets_[why.section].records[0]);
      job_.diagnostics.error(section != nullptr ? section->per_page_place : spec.page_place, why);
    } catch (const Refusal& why) {
      job_.diagnostics.error(spec.page_place, why);
    }
    throw Reported();
  }

 private:
  template <class Field>
  static std::vector<Records> runs_of(Records records, Field Posting::*field) {
    std::vector<Records> runs;
    while (!records.empty()) {
      const auto end = std::ranges::find_if(records, [&](const Record& each) {
        return each.posting.*field != records[0].posting.*field;
      });
      runs.emplace_back(records.begin(), end);
      records = {end, records.end()};
    }
    return runs;
  }

  Job& job_;
  std::vector<Record> records_;
  std::vector<Sheet> sheets_;
  Contents contents_;
};

void require_room_for_starters(Job& job) {
  for (const PupilGroup& group : job.spec.worksheet.groups) {
    for (const std::size_t index : group.sections) {
      const Board board =
          answer_board(stand_ins_for(job.spec.sections[index]).front().puzzle.board);
      if (group.starter_digits * 3 <= board.cell_count()) continue;
      job.diagnostics.error(
          group.starter_place,
          fmt::format("{} starter digits would give away too much of a grid of {} cells",
                      group.starter_digits, board.cell_count()),
          fmt::format("give at most {}", board.cell_count() / 3));
    }
  }
}

void warn_of_other_pupils(Job& job, const std::vector<Sheet>& sheets) {
  const std::vector<Pupil>& pupils = job.spec.worksheet.pupils;
  if (pupils.empty() || std::ranges::equal(pupils, sheets, {}, &Pupil::name, &Sheet::pupil)) return;
  job.diagnostics.warning(
      job.spec.place, "the record's pupils are not the spec's, and the sheets follow the record",
      "correct \"pupil\" in the record, or build without --from");
}

}  // namespace

void check_worksheet(Job& job) {
  job.diagnostics.stop_on_errors();
  require_room_for_starters(job);
  if (job.options.from) return;
  Kit kit(*job.spec.look);
  const Class planned(
      job, post_sheets(job.spec, {}, [](std::size_t /*pupil*/, const SectionSpec& section) {
        return stand_ins_for(section);
      }));
  const Worksheets pages = planned.lay_out(kit);
  std::map<SectionSpec*, Length> smallest_cell;
  for (std::size_t i = 0; i < planned.sheets().size(); ++i) {
    for (std::size_t part = 0; part < pages.scales[i].size(); ++part) {
      const Length cell = pages.scales[i][part].cell;
      Length& smallest =
          smallest_cell
              .emplace(planned.section_of(planned.sheets()[i].sections[part].records[0]), cell)
              .first->second;
      smallest = std::min(smallest, cell);
    }
  }
  for (const auto& [section, cell] : smallest_cell) cap_targets(kit, *section, cell);
}

void build_worksheet(Job& job) {
  const Spec& spec = job.spec;
  Stage stage(job.options.out);
  Issue issue(job);
  const Class pupils(job, issue.records([&](Ledger& ledger, Seed seed) {
    return make_sheets(job, ledger, seed);
  }));
  Kit kit(*spec.look);
  if (job.options.from) warn_of_other_pupils(job, pupils.sheets());
  const Worksheets sheets = pupils.lay_out(kit);

  Demands demands = Demands::of(spec.printer, kit.minimums);
  demands.margins = spec.printer.least_margins(1, false);
  write_document(job, stage, sheets.pages, demands, spec.name + ".pdf", "page");
  if (sheets.blank_pages > 0)
    job.summary +=
        "      blank pages keep the sheets apart on both sides; for one side only, set duplex: "
        "false\n";
  if (sheets.key) write_document(job, stage, *sheets.key, demands, spec.name + "-key.pdf", "key");
  finish_issue(job, stage, issue, kit, pupils.records());
}

}  // namespace bookgen
