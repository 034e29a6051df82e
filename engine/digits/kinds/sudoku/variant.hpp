#pragma once

#include "engine/digits/setter/digit_kind.hpp"
#include "engine/setter/symmetry.hpp"

namespace bookgen::sudoku {

struct BandPlan {
  // Each end lies where puzzles stop turning up within a fraction of a second, or leave the band.
  NumberRange givens_on_offer;
  NumberRange usual_givens;
  // A band's own spread is wide, and the hunt in its easiest puzzles can outlast the technique in
  // the next band's. So generated puzzles keep to its middle, unless they have unusual givens.
  ScoreWindow steady_scores = {};
  // Where mirror symmetry needs more givens than the least on offer.
  int fewest_mirrored_givens = 0;
};

struct SizePlan {
  int size = 9;
  Band lowest = Band::kids;
  std::vector<BandPlan> bands;
  // A longer hunt among singles is as much work as a claim.
  double highest_easy_score = 30;
  bool is_only_an_example = false;

  BandRange offer() const { return {lowest, lowest + static_cast<int>(bands.size() - 1)}; }
  const BandPlan& plan_for(Band band) const { return bands[BandRange{lowest, band}.size() - 1]; }
};

// The ladder for rows, columns and boxes, and the one that also knows regions and shaded houses.
Syllabus plain_rungs();
Syllabus rungs_for_any_houses();

// A kind that has only houses and givens.
struct Variant {
  std::vector<std::string_view> names;
  std::string_view noun;  // for messages
  ClueKeys keys;
  Syllabus syllabus;
  // Rising, from one that is small enough to show step by step. The usual size is 9.
  std::vector<SizePlan> sizes;
  // Where each puzzle has regions of its own: a number for each cell.
  std::vector<int> (*draw_regions)(int size, Symmetry symmetry, Random& random) = nullptr;

  // For a size that is not made, the next larger or else the largest.
  const SizePlan& plan_for(int size) const;
};

class VariantKind final : public DigitKind {
 public:
  explicit VariantKind(Variant variant);

  const Variant& variant() const { return variant_; }
  std::span<const int> sizes_on_offer() const { return sizes_; }

  std::span<const std::string_view> names() const override { return variant_.names; }
  ClueKeys clue_keys() const override { return variant_.keys; }
  Syllabus syllabus() const override { return variant_.syllabus; }
  std::span<const Key> keys() const override { return keys_; }
  std::unique_ptr<Generator> configure(Knobs& knobs) const override;
  std::unique_ptr<DigitGenerator> example_generator(const KindInUse& use,
                                                    Example size) const override;
  bool takes_symbols() const override { return true; }

 private:
  double score(const DigitPuzzle& puzzle, const Workbench& bench) const override;
  Band band(const DigitPuzzle& puzzle, const Workbench& bench, double score) const override;

  Variant variant_;
  std::vector<int> sizes_;
  std::vector<Key> keys_;
};

}  // namespace bookgen::sudoku
