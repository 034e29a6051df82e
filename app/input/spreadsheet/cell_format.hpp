#pragma once

#include <optional>
#include <string>
#include <string_view>

// An .xlsx file holds a cell's value and the code of its format, and not what the cell shows. These
// know the codes that look the same in every country: General, @, and rows of zeros, with words in
// quotes around them. They give nothing for the others, such as dates and money.
namespace bookgen {

std::optional<std::string> number_in_format(double number, std::string_view code);
std::optional<std::string> text_in_format(const std::string& text, std::string_view code);

}  // namespace bookgen
