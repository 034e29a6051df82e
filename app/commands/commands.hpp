#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace bookgen {

struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool err_is_terminal = false;
};

// The whole program, without its name in the arguments. Returns the exit status: 0 done, 1 wrong
// input or a request that cannot be met, 2 a wrong command line.
int run(const std::vector<std::string>& arguments, const Console& console);

}  // namespace bookgen
