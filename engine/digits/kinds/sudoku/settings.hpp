#pragma once

#include <string>

#include "engine/digits/kinds/sudoku/variant.hpp"

namespace bookgen::sudoku {

struct Settings {
  const VariantKind* kind = nullptr;
  int size = 9;
  Symmetry symmetry = Symmetry::rotational;
  std::optional<NumberRange> givens = {};

  const SizePlan& plan() const { return kind->variant().plan_for(size); }
  // No cell is then its own twin, so the count is even.
  bool has_givens_in_pairs() const {
    return size % 2 == 0 && (symmetry == Symmetry::rotational || symmetry == Symmetry::mirror);
  }
};

Settings read_settings(const VariantKind& kind, Knobs& knobs);
// "9×9 sudoku"
std::string size_and_kind(const Settings& settings);
// Only what differs from the defaults: "symmetry mirror, givens 36..40".
std::string list_settings(const Settings& settings);

// Those that the settings ask for and the band offers, or else the band's usual ones.
NumberRange givens_for(const Settings& settings, Band band);
ScoreWindow scores_for(const Settings& settings, Band band);
BandRange offer_for(const Settings& settings);
Message advice_for(const Settings& settings, Band band);

}  // namespace bookgen::sudoku
