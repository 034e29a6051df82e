#pragma once

#include <map>
#include <string>
#include <string_view>

#include "app/input/source.hpp"

namespace bookgen {

// The bytes of files, by their paths from one folder.
using Files = std::map<std::string, std::string>;

// Both limits hold for what is packed too, so that whatever is saved can be opened.
inline constexpr std::size_t largest_project = 500 * megabyte;
inline constexpr std::size_t most_project_files = 50'000;

// Refuses more than the limits allow.
void require_within_limits(std::size_t files, std::uintmax_t bytes, const std::string& name);

std::string zip_of(const Files& files);

// Without hidden files, and those that macOS and Windows add. Refuses a ZIP that is damaged or over
// the limits, whatever sizes it claims, and one with a path that leads out of its folder.
Files files_in_zip(std::string_view bytes, const std::string& name);

}  // namespace bookgen
