// The keys that books and worksheets share.
#include <fmt/format.h>

#include "app/input/documents.hpp"
#include "app/spec/spec_reader.hpp"
#include "engine/text/words.hpp"
#include "layout/inserts/own_pages.hpp"
#include "layout/render/render.hpp"

namespace bookgen {
namespace {

std::vector<PicturePtr> read_picture_pages(const Value& value, Size trim, PrintedText& printed) {
  const std::optional<std::filesystem::path> file = value.path();
  std::vector<PicturePtr> pages =
      file ? printed.pictures.pages(*file, value.place(), value.diagnostics())
           : std::vector<PicturePtr>();
  const auto other = std::ranges::find_if(pages, [&](const PicturePtr& page) {
    return page->sort == Picture::Sort::page && !has_size_of(*page, trim);
  });
  if (other != pages.end()) {
    const Picture& page = **other;
    value.diagnostics().warning(value.place(),
                                worded("{} is {:.0f} × {:.0f} mm, so it is printed at {:.0f}%",
                                       page.name, page.size.width.mm(), page.size.height.mm(),
                                       page.size_within(trim).width / page.size.width * 100),
                                worded("make it {:.0f} × {:.0f} mm to have it as it is",
                                       trim.width.mm(), trim.height.mm()));
  }
  return pages;
}

}  // namespace

std::optional<PerPage> read_per_page(const Value& value) {
  const auto most = static_cast<int>(value.key().limits.value().most);
  if (!value || (value.node()->text.find_first_of("xX") == std::string::npos &&
                 value.node()->text.find("×") == std::string::npos)) {
    const std::optional<int> count = value.number();
    return count ? std::optional(PerPage{*count}) : std::nullopt;
  }
  const std::optional<Extent> extent = value.parsed(parse_extent);
  if (!extent) return std::nullopt;
  if (std::min(extent->cols, extent->rows) >= 1 &&
      std::int64_t{extent->cols} * extent->rows <= most)
    return PerPage{extent->cols * extent->rows, extent->cols};
  value.error(worded("{} cannot be {}", value.named(), value.node()->text),
              worded("columns x rows must come to 1 to {}", most));
  return std::nullopt;
}

std::optional<OwnPage> read_own_page(const Value& value, Spec& spec, const PageSetup& page,
                                     PrintedText& printed) {
  OwnPage own{.content = {}, .number = spec.own_page_places.size()};
  Value what = value;
  if (value.is_map()) {
    Fields fields(value);
    what = fields["insert"];
    own.title = printed.title(fields["title"], Face::display);
    if (!what) value.error("insert is missing", "write {insert: notes, title: My Working}");
    fields.refuse_others();
  }
  const std::optional<std::string> name = what.scalar();
  if (!name) return std::nullopt;
  spec.own_page_places.push_back(what.place());
  const std::string ending = lower_case(std::filesystem::path(*name).extension().string());
  if (ending.empty()) {
    const auto design =
        what.choice<OwnPage::Design>(key_under("sections.*", "insert")->option_names());
    if (!design) return std::nullopt;
    own.content = *design;
  } else if (ending == ".md" || ending == ".txt") {
    const int errors = value.diagnostics().errors();
    Prose text = printed.prose(what);
    if (text.empty() && value.diagnostics().errors() == errors)
      what.error(worded("{} has no text", *name), "for an empty page, insert: blank");
    if (text.empty()) return std::nullopt;
    own.content = std::move(text);
  } else if (const std::optional<Refusal> why = refusal_of_document(*name)) {
    what.error(why->message(), why->hint());
    return std::nullopt;
  } else {
    std::vector<PicturePtr> pages = read_picture_pages(what, page.size, printed);
    if (pages.empty()) return std::nullopt;
    own.content = std::move(pages);
  }
  return own;
}

void read_paged_keys(Fields& fields, Spec& spec, PagedDesign& design, PrintedText& printed) {
  design.page.running_heads = fields["running_heads"].is_on();
  design.answers_per_page = read_per_page(fields["answers_per_page"]);
  for (const auto& [key, pages] :
       {std::pair{"front_pages", &design.front_pages}, {"back_pages", &design.back_pages}}) {
    for (const Value& item : fields[key].items()) {
      if (std::optional<OwnPage> page = read_own_page(item, spec, design.page, printed))
        pages->push_back(std::move(*page));
    }
  }
  design.answers = fields["answers"].chosen<AnswerPlace>();
  design.rules = read_rules_place(fields["rules"]).value_or(RulesPlace::usual);
  design.lessons = {fields["worked_example"].is_on(), fields["hints"].is_on(),
                    fields["combination_tables"].is_on()};
}

void read_page_setup(Fields& page, Spec& spec, PageSetup& setup) {
  const Value size = page["size"];
  const auto [least, most] = size.key().limits.value();
  const Size usual = parse_size(size.key().usual);
  setup.size = size.parsed(parse_size).value_or(usual);
  if (std::min(setup.size.width, setup.size.height).points() < least ||
      std::max(setup.size.width, setup.size.height).points() > most) {
    size.error(worded("a page cannot be {}", size.node()->text),
               "each side must be from 2 to 50 in (51 to 1270 mm)");
    setup.size = usual;
  }
  if (size && size.place().source == spec.place.source) spec.page_place = size.place();
  if (spec.formats.contains(Format::png)) {
    size.diagnostics().attempt(spec.place_of("dpi", spec.page_place),
                               [&] { require_png_size(setup.size, spec.dpi); });
  }
  setup.facing = page["facing"].is_on();
  const Value margins = page["margins"];
  if (margins.is_map()) {
    Fields sides(margins, keys_under("page.margins", spec.flow()));
    setup.top = sides["top"].length();
    setup.bottom = sides["bottom"].length();
    setup.inside = sides["inside"].length();
    setup.outside = sides["outside"].length();
    sides.refuse_others();
  } else {
    setup.top = setup.bottom = setup.inside = setup.outside = margins.length();
  }
  if (margins) spec.page_place = margins.place();
}

}  // namespace bookgen
