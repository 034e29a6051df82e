#include "layout/pictures/converters.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {

void refuse_slow_drawing(const std::string& name) {
  throw Refusal(worded("{} takes over {} seconds to draw", name, seconds_to_draw),
                "simplify it, or export it as a PNG");
}

void refuse_to_draw(std::string_view messages, const std::string& name) {
  throw Refusal(
      worded("{} cannot be drawn: {}", name,
             trimmed(messages.substr(0, std::min<std::size_t>(messages.find('\n'), 200)))),
      "export it again");
}

void require_all_drawn(std::string_view messages, const std::string& name) {
  const std::size_t left_out = messages.find("Syntax Error");
  if (left_out != std::string_view::npos) refuse_to_draw(messages.substr(left_out), name);
}

}  // namespace bookgen
