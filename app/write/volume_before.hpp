#pragma once

#include "app/plan/plan.hpp"

// The solutions that the volume before held back.
namespace bookgen {

// Its key in the archive. Empty for a first volume, which has nothing to print.
std::string key_before(const Spec& issue, const std::string& key, Planning& run);

// Those that are marked; or all, where that volume has printed no answers at all.
SharedRecords held_back_in(Records records, const Spec& issue, const Series& series);

// For an edition that asks for them, from the archive. Reports a volume that has not been built.
struct VolumeBefore {
  SharedRecords held_back = std::make_shared<const std::vector<Record>>();
  // The key and the puzzles of that volume, by which its files can be told to be out of date.
  std::string mark = {};
};
VolumeBefore volume_before(const Plan& plan, const Spec& edition, Planning& run);

// Whether that volume still has the puzzles of a mark.
bool is_still_so(const std::string& mark, Archive& archive);

}  // namespace bookgen
