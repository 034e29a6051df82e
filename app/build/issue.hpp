#pragma once

#include "app/build/job.hpp"

namespace bookgen {

// Where one issue's puzzles come from: a record given with --from, the archive, or the farm.
class Issue {
 public:
  explicit Issue(Job& job);

  // Reports where the spec departs from the issue as it is published.
  void check() const;

  // `generate` gets the puzzles that are spoken for, and the seed to branch from.
  std::vector<Record> records(const std::function<std::vector<Record>(Ledger&, Seed)>& generate);

  // With --publish, enters the puzzles in the archive unless they came from it.
  void publish(Records records);

 private:
  const Edition* in_archive() const;
  void require_same_settings(const Edition& published) const;
  Ledger archived_puzzles() const;

  Job& job_;
  std::unique_ptr<Archive> archive_;
  Edition edition_;
  bool is_published_ = false;
};

// Refuses a file that is not a sound record, and keeps its grades.
std::vector<Record> load_record(const std::filesystem::path& file, Diagnostics& diagnostics);

}  // namespace bookgen
