#include "engine/notations/allow_list.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 70;
  const std::string start =
      std::string(text.substr(0, longest)) + (text.size() > longest ? "..." : "");
  return nlohmann::json(start).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

bool is_switched_off(const nlohmann::json& value) {
  if (value.is_boolean()) return !value.get<bool>();
  return value.is_string() ? value.get_ref<const std::string&>().empty() : value.empty();
}

std::optional<std::string> unknown_key(const nlohmann::json& object,
                                       std::initializer_list<std::string_view> known) {
  for (const auto& entry : object.items()) {
    if (std::ranges::count(known, entry.key()) == 0 && !is_switched_off(entry.value()))
      return entry.key();
  }
  return std::nullopt;
}

void refuse_feature(std::string_view feature) {
  throw Refusal(worded("this puzzle has {}, which bookgen cannot print", feature),
                "leave the puzzle out; or, if it is right without that, remove it in the program "
                "that made the puzzle");
}

void refuse_size(std::string_view kind, Extent size) {
  throw Refusal(worded("bookgen has no {} of {}×{}", kind, size.cols, size.rows),
                "leave the puzzle out");
}

}  // namespace bookgen
