#include "app/studio/in_force.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/spec/data_files.hpp"

namespace bookgen::studio {
namespace {

template <class Enum>
std::string_view option_of(std::string_view parent, std::string_view key, Enum value) {
  return key_under(parent, key)->options[static_cast<std::size_t>(value)].name;
}

Json captions_in_force(const Spec& spec, const Printing& in_view) {
  Captions captions = spec.flow() == Flow::book ? captions_in_a_book : captions_in_a_daily;
  if (spec.flow() == Flow::worksheet) {
    const Records all = in_view.records;
    const auto next = std::ranges::find_if(
        all, [&](const Record& each) { return each.posting.sheet != all[0].posting.sheet; });
    captions = captions_on_a_sheet(*spec.look, {all.begin(), next});
  }
  for (const Day& day : in_view.days) {
    for (const Record& puzzle : day.puzzles)
      captions.number = captions.number || puzzle.posting.running_number > 0;
  }
  const std::array are_on{captions.number, captions.difficulty, captions.kind,
                          captions.answer_page};
  Json names = Json::array();
  for (std::size_t i = 0; i < are_on.size(); ++i) {
    if (are_on[i]) names.push_back(option_of("", "captions", i));
  }
  return names;
}

}  // namespace

Json values_in_force(const Spec& spec, const NodePtr& tree, const Printing& in_view) {
  Diagnostics unheard;
  const Value defaults = Fields(resolve(Fields({tree, "a spec", {}, unheard})["template"],
                                        template_shelf, "book"))["defaults"];
  Fields fields({overlaid(defaults.node(), tree), "a spec", {}, unheard});
  Json values = defaults.is_map() ? json_of(*defaults.node()) : Json::object();
  const Json theme_of_template = values.value("theme", Json());
  values["theme"] = json_of(*resolve(fields["theme"], theme_shelf, "classic").node());
  values["theme"]["base"] =
      theme_of_template.is_object() ? theme_of_template.value("base", Json()) : theme_of_template;
  values["theme"]["clue_cells"] = option_of("theme", "clue_cells", spec.look->theme.run_clues);
  values["title"] = spec.titles().title;
  values.emplace("captions", captions_in_force(spec, in_view));
  values["play"] = {{"answers", fmt::to_string(spec.play.answers)},
                    {"hints", fmt::to_string(spec.play.hints)}};
  if (const auto* sheets = std::get_if<WorksheetSpec>(&spec.publication))
    values["duplex"] = fmt::to_string(sheets->design.duplex);
  if (const auto* book = std::get_if<BookSpec>(&spec.publication)) {
    values["paper"] = book->design.paper;
    if (book->cover)
      values["cover"] = {{"style", option_of("cover", "style", book->cover->style)},
                         {"paper", book->design.paper}};
  }
  return values;
}

}  // namespace bookgen::studio
