// The inner parts, one at a time. peers.py times the whole program.
#include <iostream>

#include <benchmark/benchmark.h>

#include "app/spec/spec_reader.hpp"
#include "engine/digits/ladder/walkthrough.hpp"
#include "engine/digits/setter/digit_kind.hpp"
#include "layout/press/bindery.hpp"

namespace bookgen {
namespace {

// A spec with one section, and enough of its puzzles that the branch predictor cannot learn them.
struct Sample {
  explicit Sample(const std::string& section) {
    Diagnostics diagnostics(std::cerr);
    spec = read_spec(
        std::make_shared<const Source>(Source{"bench.yaml", "sections: [{" + section + "}]"}), {},
        diagnostics);
    diagnostics.stop_on_errors();
    const Recipe& recipe = spec.sections[0].recipes.at(0);
    const std::array orders{Order{recipe.generator.get(), recipe.bands.lowest, 64, Seed{}}};
    Ledger ledger;
    fill_orders(orders, ledger, [&](std::size_t /*order*/, GradedPuzzle&& made) {
      models.push_back(std::make_unique<Model>(digits_of(made.puzzle)));
      puzzles.push_back(std::move(made));
    });
  }

  template <class Work>
  void time(benchmark::State& state, Work work) const {
    for (std::size_t i = 0; state.KeepRunning(); i = (i + 1) % puzzles.size())
      benchmark::DoNotOptimize(work(puzzles[i], *models[i]));
  }

  Spec spec;
  std::vector<GradedPuzzle> puzzles;
  std::vector<std::unique_ptr<Model>> models;
};

void propagators(benchmark::State& state, const std::string& section) {
  Candidates candidates;
  Sample(section).time(state, [&](const GradedPuzzle& /*made*/, const Model& model) {
    start(candidates, model);
    return settle(candidates, Reach::all_fillings);
  });
}

void search(benchmark::State& state, const std::string& section) {
  Search searcher;
  Sample(section).time(state, [&](const GradedPuzzle& /*made*/, const Model& model) {
    return searcher.run(model).solutions;
  });
}

void ladder(benchmark::State& state, const std::string& section) {
  Ladder climber;
  Sample(section).time(state, [&](const GradedPuzzle& made, const Model& model) {
    return climber.climb(model, kind_of(digits_of(made.puzzle)).syllabus(), Band::expert);
  });
}

void walkthrough(benchmark::State& state, const std::string& section) {
  Sample(section).time(state, [](const GradedPuzzle& made, const Model& model) {
    return walk_through(model, kind_of(digits_of(made.puzzle)).syllabus(), made.answer);
  });
}

void compose_figure(benchmark::State& state, const std::string& section) {
  const Sample sample(section);
  Kit kit(*sample.spec.look);
  sample.time(state, [&](const GradedPuzzle& made, const Model& /*model*/) {
    return figure_frame(kit, made.puzzle, {kit, 36_pt});
  });
}

// Twenty pages a file, so that embedding the fonts does not hide the drawing.
void draw_20_pages(benchmark::State& state, const std::string& section) {
  const Sample sample(section);
  Kit kit(*sample.spec.look);
  sample.time(state, [&](const GradedPuzzle& made, const Model& /*model*/) {
    const std::vector pages(20, figure_frame(kit, made.puzzle, {kit, 36_pt}));
    return Gathering(pages, pages[0].size, {}).pages;
  });
}

}  // namespace
}  // namespace bookgen

int main(int argc, char** argv) {
  using namespace bookgen;
  for (const auto& [name, part] : {std::pair{"propagators", &propagators},
                                   {"search", &search},
                                   {"ladder", &ladder},
                                   {"walkthrough", &walkthrough},
                                   {"compose_figure", &compose_figure},
                                   {"draw_20_pages", &draw_20_pages}}) {
    for (const std::string kind :
         {"calcudoku", "sudoku", "kakuro", "killer", "jigsaw", "samurai"}) {
      benchmark::RegisterBenchmark((std::string(name) + "/" + kind).c_str(), part,
                                   "kind: " + kind + ", size: 9, difficulty: hard")
          ->Unit(benchmark::kMicrosecond);
    }
  }
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
