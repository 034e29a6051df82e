#include "app/studio/view.hpp"

#include <algorithm>

#include "app/spec/spec_reader.hpp"
#include "app/studio/in_force.hpp"
#include "layout/render/render.hpp"

namespace bookgen::studio {
namespace {

// In the order of Printout::Sort, but for the last.
constexpr std::array<const char*, 7> part_names{"pages",  "days",    "cover", "key",
                                                "slides", "booklet", "proof"};
static_assert(part_names.size() == static_cast<std::size_t>(Printout::Sort::extract));

// Each page on which another key of the spec starts to answer for it.
Json origins_of(const Printout& printout, const Node& spec) {
  Json origins = Json::array();
  std::optional<std::size_t> last;
  for (int page = 1; page <= printout.document.page_count; ++page) {
    const Place place = printout.place_of(page);
    if (std::exchange(last, place.offset) != place.offset)
      origins.push_back({{"path", path_to(place, spec)}, {"index", page - 1}});
  }
  return origins;
}

Json shares_of(const Rect& box, Size page) {
  return {box.left / page.width, box.top / page.height, box.width() / page.width,
          box.height() / page.height};
}

// Those that the spec's own text lists.
Json tiles_of(const Frame& frame, const Spec& spec, const Node& tree) {
  Json tiles = Json::array();
  for (const auto& [box, hole, number] : frame.tiles) {
    if (number >= spec.tile_places.size()) continue;
    const Json path = path_to(spec.tile_places[number].own, tree);
    if (!path.empty())
      tiles.push_back({{"path", path},
                       {"box", shares_of(box, frame.size)},
                       {"hole", shares_of(hole, frame.size)}});
  }
  return tiles;
}

// Null for one from a file.
const Record* generated(const Printing& printing, int number) {
  const auto record = std::ranges::find(printing.records, number,
                                        [](const Record& each) { return each.posting.number; });
  const SectionSpec* section =
      record == printing.records.end() ? nullptr : section_of(record->posting, *printing.spec);
  return section != nullptr && !section->recipes.empty() ? &*record : nullptr;
}

bool is_locked(const Preview& preview, const std::string& date) {
  return preview.job().run.locked_days.contains(parse_date(date));
}

// Those that are generated, where the day has several.
Json series_on(const Printing& printing, const std::string& date) {
  const Day& day = *std::ranges::find(printing.days, parse_date(date), &Day::date);
  Json series = Json::array();
  for (std::size_t i = 0; day.puzzles.size() > 1 && i < day.puzzles.size(); ++i) {
    const SectionSpec* section = day.series[i] ? &printing.spec->sections[*day.series[i]] : nullptr;
    if (section != nullptr && !section->recipes.empty() && !section->specials.contains(day.date))
      series.push_back({{"title", section->title}, {"redraw", id_of(day.puzzles[i])}});
  }
  return series;
}

std::size_t puzzles_in(const Printing& printing) {
  std::size_t count = printing.records.size();
  for (const Day& day : printing.days) count += day.puzzles.size();
  return count;
}

bool has_spreads(const Spec& spec) {
  const auto* book = std::get_if<BookSpec>(&spec.publication);
  return book != nullptr && book->design.page.facing;
}

}  // namespace

Json pupils_of(const Spec& spec) {
  Json pupils = Json::array();
  const auto* sheets = std::get_if<WorksheetSpec>(&spec.publication);
  for (std::size_t i = 0; sheets != nullptr && i < sheets->pupils.size(); ++i)
    pupils.push_back({{"name", sheets->pupils[i].name},
                      {"group", sheets->groups[sheets->pupils[i].group].name}});
  return pupils;
}

View::View(std::unique_ptr<const Preview> preview, NodePtr spec)
    : preview_(std::move(preview)), spec_(std::move(spec)), parts_(part_names.size() + 1) {
  for (const Printout& printout : preview_->documents().printouts) {
    for (int page = 1; page <= printout.document.page_count; ++page)
      parts_[static_cast<std::size_t>(printout.sort)].push_back({&printout, page});
  }
  parts_.pop_back();
  std::erase_if(parts_, [](const std::vector<Leaf>& part) { return part.empty(); });
}

Json View::outline(const Version& edited) const {
  const Spec& spec = *preview_->printing().spec;
  Json json{
      {"parts", Json::array()},       {"hasSpreads", has_spreads(spec)},
      {"issue", spec.issue},          {"issues", Json::array()},
      {"edition", spec.edition_name}, {"editions", Json::array()},
      {"pupils", pupils_of(spec)},    {"puzzles", puzzles_in(preview_->printing())},
      {"printer", spec.printer.name}, {"freshSeed", preview_->job().run.fresh_seed.value_or("")}};
  Diagnostics unheard;
  json["inForce"] = values_in_force(spec_of_version(preview_->series(), edited),
                                    tree_of_version(spec_, edited, unheard), preview_->printing());
  const Entry* entry = preview_->job().archive->find(preview_->printing().key);
  json["key"] = preview_->printing().key;
  json["isLocked"] = entry != nullptr && entry->is_locked();
  for (const Spec& issue : preview_->series()) {
    if (issue.is_of_a_series) json["issues"].push_back(issue.issue);
  }
  for (const Spec& edition :
       std::ranges::find(preview_->series(), spec.issue, &Spec::issue)->editions)
    json["editions"].push_back(edition.edition_name);
  for (const std::vector<Leaf>& leaves : parts_) {
    const Printout& first = *leaves[0].printout;
    Json part{{"name", part_names[static_cast<std::size_t>(first.sort)]},
              {"count", leaves.size()},
              {"file", first.pdf_name},
              {"size", {first.document.size.width.points(), first.document.size.height.points()}},
              {"marks", Json::array()}};
    for (const Bookmark& mark : first.document.bookmarks)
      part["marks"].push_back({{"title", mark.title}, {"index", mark.page - 1}});
    for (std::size_t i = 0; first.sort == Printout::Sort::day && i < leaves.size(); ++i)
      part["marks"].push_back({{"title", leaves[i].printout->label},
                               {"index", i},
                               {"file", leaves[i].printout->pdf_name},
                               {"isPublished", is_locked(*preview_, leaves[i].printout->label)}});
    part["origins"] = origins_of(first, *spec_);
    json["parts"].push_back(std::move(part));
  }
  return json;
}

Json View::page(std::size_t part, std::size_t index) const {
  const auto [printout, number] = parts_.at(part).at(index);
  const std::scoped_lock lock(drawing_);
  Frame frame = printout->document.compose(number);
  const Size size = frame.size;
  constexpr double pixels_on_screen = 2000;
  for (Item& item : frame.items) {
    if (auto* image = std::get_if<Image>(&item))
      image->most_dpi = pixels_on_screen / std::max(size.width, size.height).inches();
  }
  Json puzzles = Json::array();
  for (const auto& [grid, puzzle] : frame.puzzles) {
    const Record* record = generated(preview_->printing(), puzzle);
    if (record == nullptr) continue;
    puzzles.push_back(
        {{"redraw", id_of(*record)}, {"number", puzzle}, {"box", shares_of(grid, size)}});
  }
  if (printout->sort == Printout::Sort::day)
    puzzles = Json::array({{{"redraw", printout->label},
                            {"box", {0, 0, 1, 1}},
                            {"isLocked", is_locked(*preview_, printout->label)},
                            {"series", series_on(preview_->printing(), printout->label)}}});
  const Spec& spec = *preview_->printing().spec;
  return {
      {"svg", render_svg(frame, "")},
      {"shape", size.width / size.height},
      {"size", {size.width.mm(), size.height.mm()}},
      {"puzzles", puzzles},
      {"tiles",
       tiles_of(frame,
                printout->sort == Printout::Sort::day ? spec.on(parse_date(printout->label)) : spec,
                *spec_)}};
}

Json View::preflight(Meter& meter) const {
  Diagnostics diagnostics;
  Json files = Json::array();
  try {
    for (const auto& [names, words] : preview_->preflight(diagnostics, &meter))
      files.push_back({{"names", names}, {"words", words}});
  } catch (const std::exception&) {
    diagnostics.report_failure();
  }
  return {{"problems", problems_of(diagnostics, spec_)}, {"files", files}};
}

}  // namespace bookgen::studio
