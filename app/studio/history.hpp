#pragma once

#include "app/archive/archive.hpp"
#include "app/studio/json.hpp"

// The archive as the studio shows it.
namespace bookgen::studio {

// Each issue or day that the publication has built, and whether it is locked.
Json entries_of(const Series& series, Archive& archive);

// Refuses a key that the publication does not have.
Entry& entry_named(const std::string& key, Archive& archive);
const Build& build_numbered(int number, const Entry& entry);

// The entry's latest builds, newest first, each beside the current one.
Json versions_of(const Entry& entry, Archive& archive);

}  // namespace bookgen::studio
