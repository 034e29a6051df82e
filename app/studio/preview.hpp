#pragma once

#include "app/write/job.hpp"
#include "app/write/typeset.hpp"

namespace bookgen {

// The first issue, or the spec's own edition, where the series has no such one.
const Spec& spec_of_version(const Series& series, const Version& version);

// One issue in one edition, planned, made and typeset as a build would, and then only looked at.
class Preview {
 public:
  // Goes on from whatever reading the spec has reported, and throws Reported after any error.
  Preview(Series series, const Version& version, const Request& request, Diagnostics& diagnostics,
          Meter* meter);
  Preview(const Preview&) = delete;
  Preview& operator=(const Preview&) = delete;
  ~Preview() = default;

  const Series& series() const { return series_; }
  const Job& job() const { return job_; }
  const Printing& printing() const { return *printing_; }
  const Documents& documents() const { return documents_; }

  // With documents of its own, so that another thread may go on drawing from the first.
  std::vector<Mention> preflight(Diagnostics& diagnostics, Meter* meter) const;

 private:
  Series series_;
  Job job_;
  const Printing* printing_ = nullptr;
  Documents documents_;
};

}  // namespace bookgen
