#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/archive/archive.hpp"

namespace bookgen {

// An archive that has gone on elsewhere counts on the files that were written there. So this
// removes those here that show what it has since replaced, and gives their paths from the folder.
std::vector<std::string> remove_stale_outputs(Archive& earlier, Archive& later,
                                              const std::filesystem::path& folder);

}  // namespace bookgen
