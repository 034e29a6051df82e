#pragma once

#include "app/host/stage.hpp"
#include "app/write/guard.hpp"
#include "app/write/upkeep.hpp"

namespace bookgen {

// What an output folder held when this was made.
class OutputFolder {
 public:
  OutputFolder(std::filesystem::path out, Flow flow);
  // Those of one issue or day, without its record.
  std::vector<std::string> files_of(const std::string& stem) const;

 private:
  std::filesystem::path out_;
  std::vector<std::string> names_;
  std::set<std::string> endings_;
};

bool is_made_by_bookgen(const std::filesystem::path& file);

// What earlier builds left in the output folder and must go, by names relative to it.
struct Leftovers {
  // About to be written again with other puzzles.
  std::vector<std::string> outdated;
  // With nothing to take their place.
  std::vector<std::string> unwanted;
};
Leftovers leftovers_of(const Planning& run, const Upkeep& upkeep, const Stage& stage,
                       const Guard& guard);

// As paths, with a folder's numbered pages as one entry.
std::vector<std::string> for_a_list(const std::filesystem::path& folder,
                                    const std::vector<std::string>& names);

}  // namespace bookgen
