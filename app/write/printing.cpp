#include "app/write/printing.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/input/names.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

void hold(Printing& printing, SharedRecords records) {
  const auto slides = std::ranges::find(*records, slides_code,
                                        [](const Record& each) { return each.posting.sheet; });
  printing.records = {records->begin(), slides};
  printing.slides = {slides, records->end()};
  printing.sources.push_back(std::move(records));
}

}  // namespace

Printing printing_of(SharedRecords records, const Spec& issue, const Spec& edition) {
  if (!std::ranges::equal(issue.sections, edition.sections, {}, &SectionSpec::title,
                          &SectionSpec::title)) {
    std::vector<Record> retitled = *records;
    for (auto& [graded, posting] : retitled) {
      if (const SectionSpec* section = section_of(posting, issue))
        posting.section = edition.sections[section - issue.sections.data()].title;
    }
    records = std::make_shared<const std::vector<Record>>(std::move(retitled));
  }
  Printing printing{&edition};
  hold(printing, std::move(records));
  return printing;
}

std::vector<Records> lots_in(Records records) {
  const auto lot_of = [](const Posting& each) {
    return std::tie(each.sheet, each.group, each.section_number);
  };
  std::vector<Records> lots;
  for (const Record& record : records) {
    if (lots.empty() || lot_of(lots.back()[0].posting) != lot_of(record.posting))
      lots.emplace_back(&record, 1);
    lots.back() = {lots.back().data(), &record + 1};
  }
  return lots;
}

const SectionSpec* section_of(const Posting& posting, const Spec& spec) {
  if (posting.section_number > 0 && posting.section_number <= std::ssize(spec.sections))
    return &spec.sections[posting.section_number - 1];
  const auto namesake = std::ranges::find(spec.sections, posting.section, &SectionSpec::title);
  return namesake == spec.sections.end() ? nullptr : &*namesake;
}

std::string whom_only_means(const std::string& typed, const Series& series) {
  std::set<std::string_view> names;
  for (const Spec& spec : series) {
    const auto* sheets = std::get_if<WorksheetSpec>(&spec.publication);
    if (sheets == nullptr)
      throw Refusal("--only is for a worksheet, and this spec is not one",
                    "for one issue or edition, use --issue or --edition");
    for (const Pupil& pupil : sheets->pupils) names.insert(pupil.name);
    for (const PupilGroup& group : sheets->groups) names.insert(group.name);
  }
  names.erase("");
  std::string name = first_name_first(composed(trimmed(typed)));
  if (names.contains(name)) return name;
  const auto is_whole = [&](std::string_view each) { return folded(each) == folded(name); };
  const auto is_part = [&](std::string_view each) {
    return std::ranges::any_of(split(each, ' '), is_whole);
  };
  std::vector<std::string_view> meant;
  std::ranges::copy_if(names, std::back_inserter(meant), is_whole);
  if (meant.empty()) std::ranges::copy_if(names, std::back_inserter(meant), is_part);
  if (meant.size() == 1) return std::string(meant[0]);
  if (!meant.empty())
    throw Refusal(worded("--only {} could mean {}", typed, fmt::join(meant, " or ")),
                  "give the whole name, in quotes");
  throw Refusal(worded("there is no pupil or group {}", typed),
                names.empty() ? worded("add a pupil who joins to the class first")
                              : worded("add a pupil who joins to the class first; or {}",
                                       suggestion(name, std::vector(names.begin(), names.end()))));
}

void narrow_to(const std::string& who, Printing& printing) {
  const auto spec = std::make_shared<Spec>(*printing.spec);
  if (spec->formats.erase(Format::html) > 0 || !spec->play_url.empty())
    printing.whole_class = Printing::WholeClass{spec->name, printing.records};
  spec->name += only_suffix;
  if (!spec->term_name.empty()) spec->term_name += only_suffix;
  auto& sheets = std::get<WorksheetSpec>(spec->publication);
  std::erase_if(sheets.pupils, [&](const Pupil& pupil) {
    return pupil.name != who && sheets.groups[pupil.group].name != who;
  });
  std::vector<Record> theirs;
  for (const Records part : {printing.records, printing.slides}) {
    std::ranges::copy_if(part, std::back_inserter(theirs), [&](const Record& record) {
      const Posting& posting = record.posting;
      const auto is_in_its_group = [&](const Pupil& pupil) {
        return sheets.groups[pupil.group].name == posting.group;
      };
      const bool is_shared =
          posting.sheet == slides_code || (sheets.design.same_sheet && posting.pupil.empty());
      return first_name_first(posting.pupil) == who || posting.group == who ||
             (is_shared && std::ranges::any_of(sheets.pupils, is_in_its_group));
    });
  }
  printing.spec = spec.get();
  printing.sources.push_back(spec);
  hold(printing, std::make_shared<const std::vector<Record>>(std::move(theirs)));
}

}  // namespace bookgen
