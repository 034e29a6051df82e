#include "engine/puzzle/grade.hpp"

#include <algorithm>

namespace bookgen {

std::string_view name_of(Band band) {
  constexpr std::array<std::string_view, 5> names{"kids", "easy", "medium", "hard", "expert"};
  return names[static_cast<int>(band)];
}

std::optional<Band> band_named(std::string_view name) {
  for (const Band band : all_bands) {
    if (name_of(band) == name) return band;
  }
  return std::nullopt;
}

Band operator+(Band band, int steps) {
  return all_bands[std::clamp(static_cast<int>(band) + steps, 0, static_cast<int>(Band::expert))];
}

Message list_bands(BandRange bands) {
  std::vector<Message> names;
  for (const Band band : all_bands) {
    if (bands.has(band)) names.push_back(own_word(name_of(band)));
  }
  if (names.size() < 2) return joined_by("{}, {}", names);
  return worded("{} and {}", joined_by("{}, {}", std::span(names).first(names.size() - 1)),
                names.back());
}

bool Grade::needs_search() const {
  return std::ranges::find(techniques, "search") != techniques.end();
}

}  // namespace bookgen
