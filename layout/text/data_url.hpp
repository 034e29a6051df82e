#pragma once

#include <string>
#include <string_view>

// A file that is written into an address.
namespace bookgen {

std::string data_url(std::string_view type, std::string_view bytes);
// Empty unless it is in base64.
std::string bytes_of_data_url(std::string_view address);

}  // namespace bookgen
