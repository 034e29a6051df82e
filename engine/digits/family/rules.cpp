#include <algorithm>

#include "engine/digits/setter/digit_kind.hpp"
#include "engine/text/voice.hpp"

namespace bookgen {
namespace {

std::string prefix_of(Wording wording) {
  return wording == Wording::full ? "rules." : "rules.brief.";
}

void add_cage_rules(std::vector<std::string>& rules, const Voice& voice, const KindInUse& use,
                    bool is_for_a_child, Wording wording) {
  const Phrases& say = voice.phrases;
  const std::string prefix = prefix_of(wording);
  std::vector<std::string> operations;
  std::vector<std::string> pair_signs;
  std::string only;
  int lowest = 1;
  for (const Alphabet& numbers : use.other_numbers) lowest = std::min(lowest, numbers.value(1));
  // The larger of two numbers is then not always the one to divide.
  const bool divides_either_way = lowest <= 0 && use.operations.has(Operation::divide);
  for (const Operation operation : four_operations) {
    if (!use.operations.has(operation)) continue;
    only = name_of(operation);
    const std::string sign = voice.sign(operation);
    operations.push_back(wording != Wording::full && !is_for_a_child
                             ? sign
                             : say("operation." + only, {{"sign", sign}}));
    if (operation == Operation::subtract || (operation == Operation::divide && lowest > 0))
      pair_signs.push_back(sign);
  }
  const bool hidden = use.operations.has(Operation::hidden);
  if (operations.size() == 1 && !divides_either_way) {
    rules.push_back(say(prefix + "cage_" + only));
  } else if (!operations.empty()) {
    rules.push_back(say(prefix + (use.shown_signs ? "cage_shown" : "cage_hidden"),
                        {{"operations", say.one_of(operations)},
                         {"pictured", wording == Wording::pictured ? "yes" : "no"}}));
    if (hidden && use.shown_signs) rules.push_back(say(prefix + "cage_some_hidden"));
    if (!pair_signs.empty())
      rules.push_back(say(prefix + "cage_pairs",
                          {{"signs", say.one_of(pair_signs)},
                           {"which", pair_signs.size() > 1                     ? "both"
                                     : use.operations.has(Operation::subtract) ? "subtract"
                                                                               : "divide"}}));
  }
  if (divides_either_way)
    rules.push_back(say("rules.numbers_divide", {{"sign", voice.sign(Operation::divide)}}));
  if (lowest < 0) rules.push_back(say("rules.numbers_negative"));
  if (use.bent_cages) rules.push_back(say(prefix + "cage_repeats"));
  if (use.operations.has(Operation::none)) rules.push_back(say(prefix + "cage_single"));
}

std::string range_of(const Voice& voice, const KindInUse& use, bool is_full) {
  const Phrases& say = voice.phrases;
  if (!voice.labels.empty()) return say.all_of({voice.labels.begin(), voice.labels.end()});
  if (use.digits.size() > 2)
    return say("rules.range_any", {{"top", std::to_string(*use.digits.rbegin())}});
  const bool by_size = use.digits.size() > 1 && is_full;
  std::vector<std::string> ranges;
  ranges.reserve(use.digits.size());
  for (const Digit top : use.digits)
    ranges.push_back(
        say(by_size ? "rules.range_for_size" : "rules.range", {{"top", std::to_string(top)}}));
  if (use.top_of_example)
    return say("rules.range_and_example",
               {{"range", say.one_of(ranges)}, {"top", std::to_string(*use.top_of_example)}});
  return by_size ? say.all_of(ranges) : say.one_of(ranges);
}

std::vector<std::string> rules_of_lines(const Voice& voice, const KindInUse& use,
                                        bool has_many_letters, const std::string& prefix) {
  const Phrases& say = voice.phrases;
  if (!use.lines) return {};
  if (use.digits.empty() && use.other_numbers.size() == 1)
    return {say("rules.numbers_listed", {{"list", say.all_of(use.other_numbers[0].labels())}})};
  if (use.digits.empty()) return {say("rules.numbers_shown")};
  if (has_many_letters)
    return {say(use.boxes ? "rules.letters_and_boxes" : "rules.letters_and_regions")};
  const char* houses = use.boxes ? "lines_and_boxes" : use.regions ? "lines_and_regions" : "lines";
  std::vector rules{say(prefix + houses, {{"range", range_of(voice, use, prefix == "rules.")}})};
  if (!use.other_numbers.empty()) rules.push_back(say("rules.numbers_instead"));
  return rules;
}

// Keys under "tips." or "mistakes." that suit the puzzles.
std::vector<std::string> advice_keys(const KindInUse& use, bool tips) {
  std::vector<std::string> keys;
  const auto add_if = [&](bool suits, std::string_view key) {
    if (suits) keys.emplace_back(key);
  };
  const bool cages = use.largest_cage > 0;
  if (tips) {
    add_if(use.operations.has(Operation::none), "single");
    for (const Operation operation : four_operations)
      add_if(use.operations.has(operation) && use.other_numbers.empty(), name_of(operation));
    add_if(use.largest_sum_cage > 0, "add");
    add_if(use.boxes && use.givens, "one_number");
    add_if(use.lines, "full_lines");
    add_if(use.runs, "extreme_sums");
    add_if(use.runs, "crossings");
  } else {
    add_if(use.bent_cages, "repeats");
    add_if(use.operations.has(Operation::subtract) || use.operations.has(Operation::divide),
           "order");
    add_if(cages, "lines");
    add_if(use.boxes, "boxes");
    add_if(use.runs, "run_repeats");
    keys.emplace_back("guessing");
  }
  return keys;
}

std::vector<std::string> advice_for(const KindInUse& use, const Phrases& say, bool tips) {
  std::vector<std::string> advice;
  const std::string own = use.kind + (tips ? ".tip" : ".mistake");
  if (say.has(own)) advice.push_back(say(own));
  for (const std::string& key : advice_keys(use, tips))
    advice.push_back(say((tips ? "tips." : "mistakes.") + key));
  return advice;
}

}  // namespace

std::vector<std::string> DigitKind::rules(const Subject& subject, const Voice& voice,
                                          Wording wording, const Puzzle* example) const {
  const Phrases& say = voice.phrases;
  KindInUse use = use_in(subject);
  if (example != nullptr) {
    const Alphabet& own = digits_of(*example).board.alphabet;
    if (wording == Wording::full || use.digits.empty() || !own.is_plain()) {
      use.add(own);
    } else if (!use.digits.contains(own.size())) {
      use.top_of_example = own.size();
    }
    if (operations_in(digits_of(*example)).has(Operation::none))
      use.operations.add(Operation::none);
  }
  const std::string prefix = prefix_of(wording);
  std::vector<std::string> rules = rules_of_lines(voice, use, subject.has_many_letters, prefix);
  const std::string own_rule = use.kind + (wording == Wording::full ? ".rule" : ".brief");
  for (const std::string& key : {own_rule, own_rule + "_too"}) {
    if (say.has(key)) rules.push_back(say(key));
  }
  if (use.givens && use.largest_sum_cage == 0 && wording == Wording::full)
    rules.push_back(say("rules.givens"));
  if (use.largest_cage > 0) add_cage_rules(rules, voice, use, subject.is_for_a_child, wording);
  if (use.runs) {
    for (const char* key : {"white_cells", "run_sum", "run_repeats"})
      rules.push_back(say(prefix + key));
  }
  return rules;
}

Coaching DigitKind::coaching(const Subject& subject, const Voice& voice) const {
  const KindInUse use = use_in(subject);
  return {voice.phrases(use.runs          ? "example.lead_with_border"
                        : use.shaded      ? "example.lead_darker"
                        : use.needs_notes ? "example.lead"
                                          : "example.lead_without_notes"),
          advice_for(use, voice.phrases, true), advice_for(use, voice.phrases, false)};
}

}  // namespace bookgen
