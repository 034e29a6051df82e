#pragma once

#include "app/report/progress.hpp"
#include "app/write/upkeep.hpp"

namespace bookgen {

// A run as far as its printings. A build, a check and a preview all go this way, and only a build
// goes on to commit the archive. It reports its problems, and throws Reported after any error.
class Job {
 public:
  // Goes on from whatever reading the spec has reported. Only a build repairs earlier files.
  Job(const Series& series, Request request, bool is_build, Diagnostics& diagnostics);

  // One of the two, once.
  void make_puzzles(Meter* meter);
  void use_stand_ins();

  const std::unique_ptr<Archive> archive;
  Planning run;
  Upkeep upkeep;

 private:
  void fit_issue(Plan& plan);
  SharedRecords planned_solutions(const Plan& plan, const Spec& edition);
  void fit_days();
  void finish();

  std::string who_;
};

}  // namespace bookgen
