#pragma once

#include "app/publish/guard.hpp"
#include "app/publish/make.hpp"
#include "app/publish/stage.hpp"

// What earlier builds left in the output folder. No file of another puzzle may pass for one of this
// build: it is built again, removed, or named in a warning.
namespace bookgen {

using Names = std::vector<std::string>;

// A build whose files are staged.
struct Staged {
  const Plan& plan;
  const Puzzles& puzzles;
  const Stage& stage;
  const Guard& guard;
  Diagnostics& diagnostics;

  std::filesystem::path path_of(const std::string& name) const { return plan.request.out / name; }
  // Bookgen drew it, and nothing reads it.
  bool may_remove(const std::string& name) const;
};

// Names are relative to the output folder.
struct Leftovers {
  // Of other puzzles, and about to be written again.
  Names outdated = {};
  // With nothing to take their place.
  Names unwanted = {};
  // By date: records of puzzles that were never published, whose days are now published with
  // others.
  std::map<std::string, std::string> overruled_drafts = {};
  std::vector<std::string> notes = {};
};

// Before the archive or the folder is changed. Each warns of what must stay.
Leftovers leftovers_of_issue(const Staged& build);
Leftovers leftovers_of_days(const Staged& build);

// Afterwards: warns of the files of a daily that disagree with its archive or with each other.
void warn_of_stale_days(const Staged& build);

// The block, its pieces and its record, of those in the sorted list.
Names day_files(const Names& folder, const std::string& stem);
void warn_of_disagreement(const Staged& build, const std::set<Date>& dates, const Names& files);

// In the folder itself, sorted.
std::vector<std::string> names_in(const std::filesystem::path& folder);

// As paths, with a folder's numbered pages as one entry.
std::vector<std::string> for_a_list(const std::filesystem::path& folder,
                                    const std::vector<std::string>& names);

}  // namespace bookgen
