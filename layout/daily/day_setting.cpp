#include "layout/daily/day_setting.hpp"

#include <algorithm>

namespace bookgen {

std::string DaySetting::number_of(const Posting& posting) const {
  if (posting.running_number == 0 || (kit.look.captions && !kit.look.captions->number)) return {};
  return kit.phrases("title.issue", {{"issue", std::to_string(posting.running_number)}});
}

Length DaySetting::width_for_number(const Posting& posting, const TextStyle& style) const {
  if (number_of(posting).empty()) return {};
  const std::string figures(std::max<std::size_t>(4, std::to_string(posting.running_number).size()),
                            '0');
  return kit.width_of(style, kit.phrases("title.issue", {{"issue", figures}})) + style.size * 0.15;
}

}  // namespace bookgen
