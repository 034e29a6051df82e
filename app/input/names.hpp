#pragma once

#include <string>
#include <string_view>
#include <vector>

// Comparing people's names, and putting their parts in order.
namespace bookgen {

// Only its letters and figures, in lower case and without accents.
std::string folded(std::string_view text);

bool has_figure(std::string_view words);

// In Chinese, Japanese or Korean letters alone, where the family name comes first.
bool is_east_asian(std::string_view name);

// Empty parts are left out.
std::string joined(const std::vector<std::string>& parts, std::string_view between);

// "Khan, Aaliyah" as Aaliyah Khan.
std::string first_name_first(const std::string& name);

}  // namespace bookgen
