#include "layout/play/words_json.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/text/json_string.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// The starts of their keys.
constexpr auto phrases_in_play = std::to_array<std::string_view>({"play.",
                                                                  "drag.",
                                                                  "cycle.",
                                                                  "way.",
                                                                  "heading.rules",
                                                                  "daily.index_earlier",
                                                                  "name.cells_in_",
                                                                  "name.and_also",
                                                                  "name.seen_from.",
                                                                  "hint.idea.fillings",
                                                                  "step.single_cage",
                                                                  "step.last_cell",
                                                                  "step.hidden_s",
                                                                  "step.naked_single_noted",
                                                                  "step.naked_subset",
                                                                  "step.ways",
                                                                  "step.one_combination",
                                                                  "step.combinations",
                                                                  "step.fillings",
                                                                  "step.rules_out",
                                                                  "step.digits_at",
                                                                  "step.common_peer",
                                                                  "step.line_",
                                                                  "step.house_sum_left",
                                                                  "step.innies",
                                                                  "step.outies",
                                                                  "step.block_",
                                                                  "step.sign",
                                                                  "step.two_signs",
                                                                  "step.skylines",
                                                                  "step.search"});

// All that a language may use in them.
constexpr auto text_holes = std::to_array<std::string_view>(
    {"across",   "allowed",  "area_sum", "block",  "both",      "bound",   "cell",     "cells",
     "code",     "digits",   "down",     "first",  "group",     "in_area", "in_group", "in_houses",
     "in_other", "in_place", "known",    "larger", "line",      "lines",   "list",     "lost",
     "need",     "options",  "other",    "places", "remainder", "second",  "seen",     "smaller",
     "time",     "ways",     "whole",    "word"});
constexpr auto count_holes =
    std::to_array<std::string_view>({"count", "digit_count", "area_count", "choices"});

std::string forms_json(const Phrases& say, const std::string& key) {
  Phrases::Arguments holes;
  for (const std::string_view name : count_holes) holes.push_back({name, 1});
  const std::string& pattern = say.pattern(key);
  for (const std::string_view name : text_holes) {
    if (pattern.find(name) != std::string::npos)
      holes.push_back({name, fmt::format("{{{}}}", name)});
  }
  const bool counts = std::ranges::any_of(
      count_holes, [&](std::string_view name) { return pattern.find(name) != std::string::npos; });
  std::vector<std::string> forms;
  for (int count = 1; count <= (counts ? max_digit : 1); ++count) {
    for (std::size_t i = 0; i < count_holes.size(); ++i) holes[i].value = count;
    forms.push_back(json_string(say(key, holes)));
  }
  while (forms.size() > 1 && forms.back() == forms[forms.size() - 2]) forms.pop_back();
  return fmt::format("[{}]", fmt::join(forms, ","));
}

}  // namespace

std::string words_json(const Phrases& say) {
  std::vector<std::string> members;
  for (const auto& phrase : say.patterns()) {
    const std::string& key = phrase.first;
    if (std::ranges::any_of(phrases_in_play,
                            [&](std::string_view start) { return key.starts_with(start); }))
      members.push_back(json_string(key) + ":" + forms_json(say, key));
  }
  return fmt::format("{{{}}}", fmt::join(members, ","));
}

}  // namespace bookgen
