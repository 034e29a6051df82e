#include "app/keys/keys.hpp"

#include <algorithm>

namespace bookgen {

std::string Declared::path() const {
  return std::string(parent).append(parent.empty() ? "" : ".").append(key.name);
}

bool Declared::serves(Flow flow) const {
  return std::ranges::count(flows, flow) > 0;
}

std::vector<const Key*> keys_under(std::string_view parent, Flow flow) {
  std::vector<const Key*> keys;
  for (const Declared& each : all_keys()) {
    if (each.parent == parent && each.serves(flow)) keys.push_back(&each.key);
  }
  return keys;
}

const Key* key_under(std::string_view parent, std::string_view name) {
  for (const Declared& each : all_keys()) {
    if (each.parent == parent && each.key.name == name) return &each.key;
  }
  return nullptr;
}

}  // namespace bookgen
