#include "engine/setter/knobs.hpp"

#include <algorithm>
#include <climits>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bookgen {

Key size_key(std::string sizes) {
  return Key("size", Key::Type::grid, "Grid", "How many squares the grid has along each side.")
      .otherwise("By the kind")
      .taking(std::move(sizes));
}

std::string list_sizes(std::span<const int> sizes) {
  return fmt::format("{}{}{}", fmt::join(sizes.first(sizes.size() - 1), ", "),
                     sizes.size() > 1 ? " or " : "", sizes.back());
}

std::optional<int> read_size(Knobs& knobs, std::span<const int> sizes, std::string_view noun) {
  const std::optional<Extent> size = knobs.extent("size", INT_MIN, INT_MAX);
  if (!size) return std::nullopt;
  if (size->cols == size->rows && std::ranges::count(sizes, size->cols) > 0) return size->cols;
  knobs.reject("size", worded("there is no {} of this size", noun),
               worded("choose {}", list_sizes(sizes)));
  return std::nullopt;
}

}  // namespace bookgen
