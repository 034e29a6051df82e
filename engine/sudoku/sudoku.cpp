#include "engine/sudoku/sudoku.hpp"

#include "engine/ladder/effort.hpp"
#include "engine/sudoku/generator.hpp"

namespace bookgen::sudoku {
namespace {

using enum Technique;

constexpr auto sudoku_rungs = std::to_array<Rung>({
    {last_cell, Band::kids},
    {box_single, Band::kids},
    {line_single, Band::easy},
    {naked_single, Band::easy},
    {box_claim, Band::medium},
    {line_claim, Band::medium},
    {naked_pair, Band::hard},
    {hidden_pair, Band::hard},
    {naked_triple, Band::hard},
    {hidden_triple, Band::hard},
    {x_wing, Band::hard},
    {naked_quad, Band::hard},
    {hidden_quad, Band::hard},
    {swordfish, Band::expert},
    {xy_wing, Band::expert},
    {chain, Band::expert},
});

class Sudoku final : public Kind {
 public:
  std::span<const std::string_view> names() const override {
    static constexpr std::array<std::string_view, 1> names{"sudoku"};
    return names;
  }
  ClueTypes clue_types() const override { return {.boxes = true, .givens = true}; }
  Syllabus syllabus() const override { return sudoku_rungs; }
  std::span<const Knob> knobs() const override {
    static constexpr auto knobs =
        std::to_array<Knob>({{"size", false, "4, 6 or 9"},
                             {"symmetry", false, "rotational, mirror, diagonal or none"}});
    return knobs;
  }

  std::unique_ptr<Generator> configure(Knobs& knobs) const override {
    Settings settings;
    if (const auto size = knobs.extent("size", 4, 9)) {
      settings.size = size->cols;
      if (size->cols != size->rows || (size->cols != 4 && size->cols != 6 && size->cols != 9))
        knobs.reject("size", "there is no sudoku of this size", "choose 4, 6 or 9");
    }
    const std::optional<int> symmetry = knobs.choice("symmetry", symmetry_names);
    settings.symmetry = symmetry ? static_cast<Symmetry>(*symmetry) : usual_symmetry(settings.size);
    return make_generator(settings);
  }

  std::unique_ptr<Generator> example(const KindInUse& /*use*/) const override {
    return make_generator({4, Symmetry::rotational});
  }

 private:
  double score(const Puzzle& /*puzzle*/, const Workbench& bench) const override {
    return scanning_effort(bench.model, bench.ladder) / 10;
  }

  // The plainest technique is still too much for a child where each next digit takes a long hunt.
  Band band(const Puzzle& /*puzzle*/, Band hardest_technique, double score) const override {
    constexpr double most_for_kids = 12;
    return hardest_technique == Band::kids && score > most_for_kids ? Band::easy
                                                                    : hardest_technique;
  }
};

}  // namespace

const Kind& kind() {
  static const Sudoku instance;
  return instance;
}

}  // namespace bookgen::sudoku
