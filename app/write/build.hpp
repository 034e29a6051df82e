#pragma once

#include "app/write/job.hpp"
#include "app/write/typeset.hpp"

// A whole run: plan, make, typeset, and then the one place that writes. All go on from whatever
// reading the spec has reported, and throw Reported after any error.
namespace bookgen {

// Nothing moves into the folder or the archive before every issue and edition is complete.
Summary build(const Series& series, const Request& request, Diagnostics& diagnostics,
              Meter* meter = nullptr);

// The same plan and the same pages with stand-ins for the farm's puzzles, and nothing written. The
// output folder's places are tried only where one is given.
void check(const Series& series, const std::optional<std::filesystem::path>& out,
           Diagnostics& diagnostics);

}  // namespace bookgen
