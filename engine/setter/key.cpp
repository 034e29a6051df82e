#include "engine/setter/key.hpp"

#include <algorithm>

namespace bookgen {

std::vector<std::string_view> Key::option_names() const {
  std::vector<std::string_view> names(options.size());
  std::ranges::transform(options, names.begin(), &Option::name);
  return names;
}

}  // namespace bookgen
