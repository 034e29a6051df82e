#pragma once

#include "layout/parts/composition.hpp"
#include "layout/parts/rules.hpp"
#include "layout/tiles/tile.hpp"

namespace bookgen {

struct ShortRules {
  struct Solved {
    GradedPuzzle graded;
    FigureContent look;
    Grid board;
    Length least_cell;
  };

  RichText words;
  // With all that its puzzles may call for on any page or day.
  RichText most_words = words;
  std::shared_ptr<const Solved> example = {};
};

// Led by the name, if one is given.
ShortRules short_rules(Kit& kit, const Topic& topic, const std::string& name, RulesPlace place);

// The short rules of some puzzles, which are of one kind.
class RulesTile final : public DrawnTile {
 public:
  RulesTile(const TileSetting& setting, ShortRules rules);
  Length least_height(Length width) const override;
  double loss(Size room) const override;
  void draw(Frame& frame, const Rect& room) const override;

  // The rules of a page are all in one size: the largest that each has room for.
  Length largest_type_in(Size room) const;
  Length type;

 private:
  // The example stands at the left of the words, or else under them.
  struct Fit {
    Size example;
    bool is_beside = false;
  };

  static constexpr double share_for_notes = 0.045;

  double loss_of_rest(double share) const;
  Length largest_type() const;
  Length least_text_width() const;
  Size example_at(double zoom) const;
  Length indent_of(const Fit& fit) const;
  Length height_of(const Fit& fit, Length words) const;
  Length words_height(Length size, Length width) const;
  // Endless where that would leave lines of a few words.
  Length height_in_larger_type(Length size, Length width) const;
  // With the largest example that leaves room for words of this height.
  std::optional<Fit> fit_in(Size room, const std::function<Length(Length width)>& words) const;

  const TileSetting& setting_;
  ShortRules rules_;
  Length length_;
  Length gap_;
  HeightByWidth height_;
};

}  // namespace bookgen
