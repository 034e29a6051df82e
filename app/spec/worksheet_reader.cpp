// The keys that only a worksheet has.
#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "app/spec/pupils_reader.hpp"
#include "app/spec/spec_reader.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr std::size_t most_groups = 100;

// A group's pupils are picked from the class by name. Where there are no such names, they join it.
void enrol(std::vector<NamedPupil>& pupils, bool has_class, NamedPupil member,
           const std::string& group, Diagnostics& diagnostics) {
  const auto free = std::ranges::find_if(pupils, [&](const NamedPupil& pupil) {
    return lower_case(pupil.name) == lower_case(member.name) &&
           (pupil.group.empty() ||
            (!member.name.empty() && lower_case(pupil.group) == lower_case(group)));
  });
  const bool class_has_names = has_class && !pupils.empty() && !pupils.front().name.empty();
  if (has_class && free != pupils.end()) {
    free->group = group;
  } else if (class_has_names && !member.name.empty()) {
    std::vector<std::string_view> names;
    names.reserve(pupils.size());
    for (const NamedPupil& pupil : pupils) names.emplace_back(pupil.name);
    const bool listed = std::ranges::count(names, member.name) > 0;
    diagnostics.error(member.place,
                      listed ? worded("{} is already in another group", member.name)
                             : worded("{} is not among the pupils", member.name),
                      (listed ? Message() : suggestion(member.name, names)).with_fix(".", ""));
  } else {
    member.group = group;
    pupils.push_back(std::move(member));
  }
}

void read_design(Fields& fields, Fields& page, Spec& spec, WorksheetDesign& design,
                 PrintedText& printed) {
  read_page_setup(page, spec, design.page);
  read_paged_keys(fields, spec, design, printed);
  if (design.titles.title.empty()) design.titles.title = spec.look->phrases("worksheet.title");
  if (design.answers == AnswerPlace::section)
    fields["answers"].error("a worksheet has no sections to put answers after",
                            worded("choose separate, back or none").with_fix("answers", "back"));
  if (design.lessons.hints && design.answers == AnswerPlace::none)
    fields["hints"].error("a worksheet's hints go in its key, and there is none",
                          worded("use answers: separate").with_fix("answers", "separate"));
  design.class_name = printed.line(fields["class"], Face::bold);
  design.same_sheet = fields["same_sheet"].is_on();
  design.two_up = fields["two_up"].is_on();
  design.duplex = fields["duplex"].flag().value_or(design.page.facing && !design.two_up);
}

auto group_named(std::vector<PupilGroup>& groups, const std::string& name) {
  return std::ranges::find(groups, lower_case(name),
                           [](const PupilGroup& each) { return lower_case(each.name); });
}

// Where no level is lower, a few digits that are filled in make a sheet easier.
int starters_for(const PupilGroup& group, Shift shift, const Value& level, const Spec& spec) {
  int cells = std::numeric_limits<int>::max();
  bool is_unshifted = false;
  for (const std::size_t index : group.sections) {
    const SectionSpec& section = spec.sections[index];
    cells = std::min(cells, section.fewest_cells());
    is_unshifted = is_unshifted || section.recipes.empty() ||
                   std::ranges::any_of(section.recipes, &Recipe::is_unshifted);
  }
  const int usual = group.starter_digits;
  if (shift == Shift::harder && is_unshifted && usual == 0)
    level.diagnostics().warning(level.place(), "some of these puzzles cannot be made any harder",
                                "give the group puzzles of its own");
  if (shift == Shift::harder) return 0;
  if (shift == Shift::same || !is_unshifted || cells == std::numeric_limits<int>::max())
    return usual;
  return std::min(usual + (cells + 5) / 6, cells / 3);
}

void read_group(const Value& item, Fields& whole, std::vector<NamedPupil>& pupils, Spec& spec,
                WorksheetSpec& sheet, PrintedText& printed) {
  Fields group(item, keys_under("groups.*", Flow::worksheet));
  const std::string name = printed.line(group["name"], Face::display);
  if (group_named(sheet.groups, name) != sheet.groups.end())
    group["name"].error("each group needs a name of its own",
                        "it shows in the key, never on a pupil's sheet");
  const auto shift = group["difficulty"].chosen<Shift>();
  PupilGroup own{name, sheet.groups[0].starter_digits, sheet.groups[0].sections,
                 group["starter_digits"].place()};
  if (group["sections"] || shift != Shift::same)
    own.sections = read_sections(group["sections"] ? group["sections"] : whole["sections"], spec,
                                 printed, shift);
  own.starter_digits = group["starter_digits"].number().value_or(
      starters_for(own, shift, group["difficulty"], spec));
  sheet.groups.push_back(std::move(own));
  // With an empty list, it has only those whom the class puts in it, and may have none.
  if (group["pupils"].is_list() && group["pupils"].items().empty()) return group.refuse_others();
  Pupils members = read_pupils(group["pupils"], printed, sheet.notes);
  for (NamedPupil& member : members.all)
    enrol(pupils, static_cast<bool>(whole["pupils"]), std::move(member), name, item.diagnostics());
  require_few_enough(pupils.size(), group["pupils"]);
  const auto is_member = [&](const NamedPupil& pupil) {
    return lower_case(pupil.group) == lower_case(name);
  };
  if (!sheet.design.same_sheet && std::ranges::none_of(pupils, is_member)) {
    item.error(worded("the group {} has no pupils", name),
               "list them under its pupils:, name the class list's column with  pupils: {file: "
               "class.csv, group: Set}, or add same_sheet: true for a sheet to photocopy");
  }
  group.refuse_others();
}

// They get the usual sheet, and stand together in the key.
void add_listed_groups(const std::vector<NamedPupil>& pupils, WorksheetSpec& sheet,
                       PrintedText& printed, Diagnostics& diagnostics) {
  for (const NamedPupil& pupil : pupils) {
    if (group_named(sheet.groups, pupil.group) != sheet.groups.end()) continue;
    if (sheet.groups.size() > most_groups)
      return diagnostics.error(pupil.place, worded("there are over {} groups", most_groups),
                               "check that group names the right column");
    printed.try_out(pupil.place, diagnostics, Face::display, plain(pupil.group));
    PupilGroup group = sheet.groups[0];
    group.name = pupil.group;
    sheet.groups.push_back(std::move(group));
  }
}

void add_pupils(const std::vector<NamedPupil>& pupils, WorksheetSpec& sheet,
                Diagnostics& diagnostics) {
  std::set<std::string_view> names;
  std::set<std::string_view> unknown_groups;
  // Without groups in the spec, a Group column is the school's own business.
  const bool has_groups = sheet.groups.size() > 1;
  for (const NamedPupil& pupil : pupils) {
    if (!pupil.name.empty() && !names.insert(pupil.name).second)
      diagnostics.warning(pupil.place, worded("there is more than one {}", pupil.name),
                          "each gets a sheet, and only its code tells them apart");
    auto group = group_named(sheet.groups, has_groups ? pupil.group : "");
    if (group == sheet.groups.end()) {
      if (unknown_groups.insert(pupil.group).second) {
        const auto count = std::ranges::count(pupils, pupil.group, &NamedPupil::group);
        diagnostics.warning(
            pupil.place,
            count == 1 ? worded("the spec has no group {}, so this pupil gets the usual sheet",
                                pupil.group)
                       : worded("the spec has no group {}, so its {} pupils get the usual sheet",
                                pupil.group, count));
      }
      group = sheet.groups.begin();
    }
    sheet.pupils.push_back({pupil.name, static_cast<std::size_t>(group - sheet.groups.begin())});
    if (has_groups && group == sheet.groups.begin() && group->sections.empty())
      diagnostics.error(pupil.place,
                        "this pupil is in no group, and the spec has no sections of its own");
  }
}

void require_few_puzzles(Fields& fields, const Spec& spec, const WorksheetSpec& sheet) {
  constexpr int most_on_slides = 200;
  if (spec.puzzle_count() > most_puzzles)
    fields["pupils"].error(worded("the sheets come to over {} puzzles", most_puzzles));
  std::int64_t shown = 0;
  for (const PupilGroup& group : sheet.groups) {
    for (const std::size_t section : group.sections) shown += spec.sections[section].count();
  }
  if (sheet.slides && shown > most_on_slides)
    fields["slides"].error(
        worded("slides are for up to {} puzzles, and the groups have {}", most_on_slides, shown),
        "ask for fewer on a sheet");
}

}  // namespace

void read_worksheet_keys(Fields& fields, Fields& page, Spec& spec, WorksheetSpec& sheet,
                         PrintedText& printed) {
  Diagnostics& diagnostics = fields.value().diagnostics();
  read_design(fields, page, spec, sheet.design, printed);
  sheet.slides = fields["slides"].is_on();
  const int starters = fields["starter_digits"].whole();
  Pupils pupils = read_pupils(fields["pupils"], printed, sheet.notes);
  sheet.groups.push_back({"", starters, {}, fields["starter_digits"].place()});
  const std::vector<Value> groups = fields["groups"].items();
  if (groups.size() > most_groups)
    return fields["groups"].error(worded("there are over {} groups", most_groups));
  const auto has_sections = [](const Value& group) {
    return group.node()->find("sections") != nullptr;
  };
  if (fields["sections"] || groups.empty() || !std::ranges::all_of(groups, has_sections))
    sheet.groups[0].sections = read_sections(fields["sections"], spec, printed);
  // A list that could not be read would make every group's members strangers.
  if (fields["pupils"] && pupils.all.empty() && !groups.empty()) throw Reported();
  for (const Value& item : groups) read_group(item, fields, pupils.all, spec, sheet, printed);
  if (groups.empty() && pupils.has_chosen_groups)
    add_listed_groups(pupils.all, sheet, printed, diagnostics);
  add_pupils(pupils.all, sheet, diagnostics);
  require_few_puzzles(fields, spec, sheet);
}

}  // namespace bookgen
