#include "engine/digits/kinds/sudoku/generator.hpp"

#include <fmt/format.h>

#include "engine/digits/kinds/sudoku/dig.hpp"

namespace bookgen::sudoku {
namespace {

class FamilyGenerator final : public DigitGenerator {
 public:
  explicit FamilyGenerator(const Settings& settings)
      : settings_(settings),
        variant_(settings.kind->variant()),
        fixed_{std::string(settings.kind->name()), variant_.keys.board(settings.size), {}} {
    const auto [rows, cols] = usual_box(settings.size);
    if (variant_.keys.box) add_boxes(fixed_, rows, cols);
    if (variant_.keys.add_shaded_houses != nullptr) variant_.keys.add_shaded_houses(fixed_);
  }

  std::string description() const override {
    const std::string others = list_settings(settings_);
    return size_and_kind(settings_) + (others.empty() ? "" : " with ") + others;
  }

  std::string settings() const override {
    return fmt::format("size {} {}", settings_.size, list_settings(settings_));
  }

  BandRange offer() const override { return offer_for(settings_); }
  Message advice(Band band) const override { return advice_for(settings_, band); }
  bool varies_layout() const override { return variant_.draw_regions != nullptr; }

  DigitPuzzle stand_in() const override {
    Random random(Seed{});
    const DigitPuzzle empty = varies_layout() ? with_regions(random) : fixed_;
    DigitPuzzle puzzle = empty;
    for_each_clue<House>(empty, [&](const House& house) {
      if (house.sort != House::Sort::shaded)
        puzzle.clues.emplace_back(Given{house.cells.front(), puzzle.board.digits()});
    });
    return puzzle;
  }

  std::optional<GradedDigitPuzzle> attempt(Band band, Random& random,
                                           Workbench& bench) const override {
    if (varies_layout()) return dig(settings_, with_regions(random), band, random, bench);
    return dig(settings_, fixed_, band, random, bench);
  }

 private:
  DigitPuzzle with_regions(Random& random) const {
    DigitPuzzle puzzle = fixed_;
    add_regions(puzzle, variant_.draw_regions(settings_.size, settings_.symmetry, random));
    return puzzle;
  }

  Settings settings_;
  const Variant& variant_;
  DigitPuzzle fixed_;  // the houses that every puzzle has
};

}  // namespace

std::unique_ptr<DigitGenerator> make_generator(const Settings& settings) {
  return std::make_unique<FamilyGenerator>(settings);
}

}  // namespace bookgen::sudoku
