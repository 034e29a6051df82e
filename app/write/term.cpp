#include "app/write/term.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/plan/file_names.hpp"

namespace bookgen {
namespace {

struct WeeksPart {
  const Spec* spec;
  const Printout* printout;
};

Printout collated(const std::vector<WeeksPart>& parts, const std::string& name, bool is_on_paper) {
  const Spec& first = *parts[0].spec;
  // Each page has passed its own week's demands.
  Printout whole{.document = {parts[0].printout->document.size, 0, {}, first.term_name},
                 .demands = Demands::of_picture(),
                 .finishing = parts[0].printout->finishing,
                 .pdf_name = name,
                 .place_of = [&first](int) { return first.place_of("issues", first.place); }};
  // By the first page of each.
  std::map<int, const Document*> documents;
  int& pages = whole.document.page_count;
  for (const auto& [spec, printout] : parts) {
    const WorksheetDesign& design = std::get<WorksheetSpec>(spec->publication).design;
    if (is_on_paper && design.duplex) pages += pages % 2;
    documents[pages + 1] = &printout->document;
    whole.document.bookmarks.push_back(
        {design.week.empty() ? spec->issue : design.week, pages + 1});
    pages += printout->document.page_count;
  }
  whole.document.compose = [documents](int page) {
    const auto [first_page, document] = *std::prev(documents.upper_bound(page));
    if (page - first_page == document->page_count) return Frame{document->size};
    Frame frame = document->compose(page - first_page + 1);
    for (PageLink& link : frame.links) link.page += first_page - 1;
    return frame;
  };
  whole.mentions = {{name, fmt::format("{} pages, of {} week{}", pages, parts.size(),
                                       parts.size() == 1 ? "" : "s")}};
  return whole;
}

}  // namespace

Documents whole_term(std::span<const Week> weeks, Diagnostics& diagnostics) {
  Documents term;
  const Spec& first = *weeks[0].spec;
  for (const std::string ending : term_endings) {
    std::vector<WeeksPart> parts;
    for (const auto& [spec, documents] : weeks) {
      const auto printout =
          std::ranges::find(documents->printouts, spec->name + ending, &Printout::pdf_name);
      if (printout != documents->printouts.end()) parts.push_back({spec, &*printout});
    }
    const auto is_of_one_size = [&](const WeeksPart& part) {
      const Size own = part.printout->document.size;
      const Size usual = parts[0].printout->document.size;
      return own.width == usual.width && own.height == usual.height;
    };
    if (!std::ranges::all_of(parts, is_of_one_size)) {
      diagnostics.warning(
          first.place_of("issues", first.place),
          worded("the weeks' pages differ in size, so there is no {}{}", first.term_name, ending),
          "print each week's own file");
    } else if (!parts.empty()) {
      term.printouts.push_back(
          collated(parts, first.term_name + ending, ending == term_endings[0]));
    }
  }
  return term;
}

}  // namespace bookgen
