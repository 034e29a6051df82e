#pragma once

#include <span>

#include "layout/play/edition.hpp"

namespace bookgen {

struct IndexEntry {
  std::string iso_date;
  std::string name;
  std::string file;
};

// One address for a daily. By the reader's clock, it shows the latest day that has come and whose
// page is there, and a calendar of those before it.
std::string day_index(const PlayerSource& source, const Phrases& say, const std::string& title,
                      const std::string& file, std::span<const IndexEntry> days);

}  // namespace bookgen
