#pragma once

#include <cstdint>
#include <string_view>

#include "app/input/spreadsheet/package.hpp"

// Tells a file's kind from its bytes, since school systems call almost anything .xls. What cannot
// be read as a table is refused, with what it is and what to do.
namespace bookgen {

bool is_zip(std::string_view bytes);

enum class SpreadsheetKind : std::uint8_t { xlsx, ods };
SpreadsheetKind kind_of_package(Package& package);

// For a file that is not a zip archive.
void require_plain_text(std::string_view bytes);

}  // namespace bookgen
