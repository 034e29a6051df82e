#include "app/studio/preview.hpp"

#include <algorithm>

#include "app/write/render.hpp"

namespace bookgen {
namespace {

Series with_one_wanted(Series series, const Version& version) {
  const Spec* wanted = &spec_of_version(series, version);
  for (Spec& issue : series) {
    issue.is_wanted = &issue == wanted;
    for (Spec& edition : issue.editions) edition.is_wanted = &edition == wanted;
  }
  return series;
}

}  // namespace

const Spec& spec_of_version(const Series& series, const Version& version) {
  const auto named = std::ranges::find(series, version.issue, &Spec::issue);
  const Spec& issue = named == series.end() ? series.front() : *named;
  const auto edition = std::ranges::find(issue.editions, version.edition, &Spec::edition_name);
  return edition == issue.editions.end() ? issue : *edition;
}

Preview::Preview(Series series, const Version& version, const Request& request,
                 Diagnostics& diagnostics, Meter* meter)
    : series_(with_one_wanted(std::move(series), version)),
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
