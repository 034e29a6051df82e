#pragma once

#include <string>
#include <string_view>
#include <vector>

// SVG and PDF can take any time and memory to draw, so they are drawn by programs that can be
// stopped.
namespace bookgen {

// Runs a program on the bytes of the file with this name, and gives its output. Refuses where it is
// not installed, fails, takes too long, or says that it could not draw a part.
std::string convert(const std::vector<std::string>& command, std::string_view input,
                    const std::string& name);

// The same for a program that can only write to a file, which it names from its last argument and
// this ending.
std::string convert_through_file(std::vector<std::string> command, std::string_view ending,
                                 std::string_view input, const std::string& name);

}  // namespace bookgen
