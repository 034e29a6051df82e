#pragma once

#include "app/host/stage.hpp"
#include "app/write/guard.hpp"
#include "app/write/upkeep.hpp"

namespace bookgen {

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
