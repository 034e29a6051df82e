#pragma once

#include "engine/puzzle/family.hpp"
#include "engine/text/voice.hpp"
#include "layout/elements/prose.hpp"
#include "layout/figures/draw_figure.hpp"
#include "layout/parts/labels.hpp"

namespace bookgen {

// Puzzles that one set of rules serves, as a look shows them.
struct Topic : Subject {
  const Symbols* symbols = nullptr;
  // Of its first puzzle.
  std::string section = {};
  bool lower_case = false;

  const Phrases& phrases(const Look& look) const {
    return symbols != nullptr ? symbols->phrases
           : is_for_a_child   ? look.child_phrases
                              : look.phrases;
  }
  Voice voice(const Look& look) const;
};
Voice voice_of(const Look& look, const Record& record);

// In order of first appearance, and added to any that are given.
std::vector<Topic> topics_of(const Look& look, Records records, std::vector<Topic> topics = {});
// The kind, or its section's title where that kind has other topics too.
std::string topic_name(const Look& look, const Topic& topic, const std::vector<Topic>& all);

// A sentence or two for each rule, with *emphasis*.
std::vector<std::string> rule_sentences(const Look& look, const Topic& use, Wording wording,
                                        const Puzzle* example = nullptr);

RichText brief_rule(const Look& look, const Topic& use, const Puzzle* example = nullptr);
// A paragraph for each kind, led by its name where there are several, and its signs in pictures.
Blocks brief_rules(Kit& kit, const std::vector<Topic>& kinds, const TextStyle& style, Length width);

// What the marks of the bands in use mean.
Blocks band_legend(Kit& kit, Records records, Length width);

// Each topic's rules beside its solved example, and a legend for the records if any are given.
Element rules_part(Kit& kit, const std::vector<Topic>& topics, Records legend, const Element& foot);

}  // namespace bookgen
