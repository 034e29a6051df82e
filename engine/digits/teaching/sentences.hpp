#pragma once

#include "engine/digits/teaching/naming.hpp"

namespace bookgen {

// Techniques that differ only in size share their words, under this name.
std::string family_of(Technique technique);

// Puts steps into words, in the order that they are taken.
class Narrator {
 public:
  Narrator(const Model& model, const Voice& voice)
      : model_(model), say_(voice.phrases), name_(model, voice), pencil_(model.cell_count()) {}

  // The position is the one before the step.
  std::string sentence(const Step& step, const Position& position);
  // Of the last step told: its sentence without the reason that it shares with the one before, if
  // it does; and whether it could be seen at a glance, without notes.
  const std::string& as_a_sequel() const { return sequel_; }
  bool was_at_sight() const { return at_sight_; }
  const std::vector<DigitSet>& pencil() const { return pencil_; }

  // The part of its sentence that stays true however many more digits and notes the reader has.
  // Empty where all of it depends on them.
  std::string lasting_reason(const Step& step, const Position& position);
  // The grid that the step takes place in.
  int grid_of(const Step& step) const;

  // The parts of a hint.
  std::string pointer(const Step& step) const;
  std::string idea(const Step& step) const;
  std::string outcome(const Step& step, const Position& position);
  // The step's digit, and where to look for it if the idea lay elsewhere.
  std::string conclusion(const Step& step, const Position& position, bool follows_others);

 private:
  using Ways = std::vector<std::vector<Digit>>;

  std::string tell(const Step& step, const std::string& key, Phrases::Arguments more = {}) const;
  std::string tell_hidden_single(const Step& step) const;
  std::string tell_naked_single(const Step& step) const;
  std::string tell_last_in_clue(const Step& step) const;
  std::string tell_with_combinations(const Step& step) const;
  std::string tell_xy_wing(const Step& step) const;
  std::string tell_chain(const Step& step) const;
  std::string body(const Step& step) const;
  void take_note(const Step& step);

  // order.cpp
  std::string tell_sign(const Step& step) const;
  std::string tell_two_signs(const Step& step) const;
  std::string tell_sighting(const Step& step) const;
  std::string tell_skylines(const Step& step) const;
  std::string seen_from(CellIndex near, CellIndex next, int count) const;

  // areas.cpp
  // The houses that the step takes together: its lines, if it starts with any.
  std::span<const GroupIndex> area_of(const Step& step) const;
  int sum_of_houses(std::span<const GroupIndex> houses) const;
  std::string tell_total(const Step& step) const;
  std::string tell_house_sum(const Step& step) const;
  std::string tell_leftovers(const Step& step) const;
  std::string tell_block_sum(const Step& step) const;

  Naming naming_within(const Step& step) const;
  Ways ways_within(GroupIndex index, const CellDigits& cells) const;
  std::string ways_sentence(GroupIndex index) const;
  std::string removals(const Step& step) const;
  std::string what_stays(const Step& step) const;
  bool is_at_sight(const Step& step) const;
  DigitSet in_pen(GroupIndex index) const;

  const Model& model_;
  const Phrases& say_;
  Naming name_;
  const Position* position_ = nullptr;
  // What the reader was last told that each cell could be; empty where they were told nothing.
  std::vector<DigitSet> pencil_;
  std::string last_ways_;
  std::string sequel_;
  bool at_sight_ = false;
};

}  // namespace bookgen
