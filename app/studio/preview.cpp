#include "app/studio/preview.hpp"

#include <algorithm>

#include "app/write/render.hpp"

namespace bookgen {
namespace {

Series with_one_wanted(Series series, const Preview::Choice& choice) {
  for (Spec& issue : series) {
    issue.is_wanted = false;
    for (Spec& edition : issue.editions) edition.is_wanted = false;
  }
  const auto named = std::ranges::find(series, choice.issue, &Spec::issue);
  Spec& issue = named == series.end() ? series.front() : *named;
  const auto edition = std::ranges::find(issue.editions, choice.edition, &Spec::edition_name);
  (edition == issue.editions.end() ? issue : *edition).is_wanted = true;
  return series;
}

}  // namespace

Preview::Preview(Series series, const Choice& choice, const Request& request,
                 Diagnostics& diagnostics, Meter* meter)
    : series_(with_one_wanted(std::move(series), choice)),
      job_(series_, request, false, diagnostics) {
  job_.make_puzzles(meter);
  printing_ = &*std::ranges::find(job_.upkeep.printings, true,
                                  [](const Printing& each) { return each.spec->is_wanted; });
  documents_ = typeset(*printing_, diagnostics, meter);
}

std::vector<Mention> Preview::preflight(Diagnostics& diagnostics, Meter* meter) const {
  return rehearse(*printing_->spec, typeset(*printing_, diagnostics, meter), diagnostics, meter);
}

}  // namespace bookgen
