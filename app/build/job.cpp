#include "app/build/job.hpp"

#include <algorithm>
#include <random>

#include <fmt/core.h>

#include "app/build/interrupt.hpp"
#include "app/build/progress.hpp"
#include "engine/farm/example.hpp"
#include "engine/farm/parallel.hpp"
#include "engine/formats/words.hpp"

namespace bookgen {

std::string draw_fresh_seed() {
  std::random_device device;
  return std::to_string(
      std::uniform_int_distribution<std::uint64_t>(100'000'000'000, 999'999'999'999)(device));
}

const std::string& Job::seed() {
  if (!spec.seed && !fresh_seed) fresh_seed = draw_fresh_seed();
  return spec.seed ? *spec.seed : *fresh_seed;
}

void Job::note(const std::string& file, const std::string& report) {
  summary += fmt::format("wrote {}: {}\n", (options.out / file).string(),
                         replace_all(report, "\n", "\n      "));
}

std::unique_ptr<Archive> Job::open_archive() const {
  std::unique_ptr<Archive> archive;
  if (!spec.archive) return archive;
  diagnostics.attempt(spec.archive->place, [&] {
    archive = std::make_unique<Archive>(
        spec.archive->folder, options.publish ? Archive::Access::publish : Archive::Access::read,
        [&] {
          diagnostics.warning({},
                              "waiting for another bookgen to finish publishing to this archive");
          stop_if_interrupted();
        });
  });
  diagnostics.stop_on_errors();
  return archive;
}

std::vector<std::vector<GradedPuzzle>> harvest(
    Job& job, std::span<const Order> orders, Ledger& ledger,
    const std::function<const Recipe&(std::size_t)>& recipe_of) {
  std::size_t total = 0;
  for (const Order& order : orders) total += order.count;
  const bool archived = job.spec.archive && !ledger.empty();
  std::vector<std::vector<GradedPuzzle>> crop(orders.size());
  try {
    Progress progress(job.terminal, "puzzles", total);
    fill_orders(orders, ledger, [&](std::size_t order, GradedPuzzle&& puzzle) {
      crop[order].push_back(std::move(puzzle));
      progress.advance();
    });
  } catch (const Shortfall& shortfall) {
    const Recipe& recipe = recipe_of(shortfall.order);
    // One recipe may be many orders: the bands of a ramp, the pupils of a class, the days of a
    // series.
    std::size_t found = 0;
    std::size_t asked = 0;
    for (std::size_t i = 0; i < orders.size(); ++i) {
      found += &recipe_of(i) == &recipe ? crop[i].size() : 0;
      asked += &recipe_of(i) == &recipe ? orders[i].count : 0;
    }
    const std::string what = shortfall.ran_out
                                 ? ran_out_message(orders[shortfall.order], found, asked)
                                 : shortfall.what();
    job.diagnostics.error(
        shortfall.ran_out ? recipe.count_place : recipe.difficulty_place, what,
        shortfall.hint() + (shortfall.ran_out && archived
                                ? "; archive: {folder: ..., look_back: N} lets older puzzles return"
                                : ""));
    throw Reported();
  }
  return crop;
}

Contents contents_for(const Job& job, Records records) {
  Contents contents{records, {}, {}, {}};
  for (const KindInUse& use : kinds_in_use(records)) contents.examples[use.kind] = example_for(use);
  const bool all_real = std::ranges::none_of(
      records, [](const Record& record) { return record.graded.answer.empty(); });
  if (!job.spec.design.lessons.hints || !all_real) return contents;
  contents.hints.resize(records.size());
  Progress progress(job.terminal, "hints", records.size());
  in_parallel(records.size(), [&](std::size_t i) {
    contents.hints[i] = hint_for(records[i].graded, voice_of(*job.spec.look));
    progress.advance();
  });
  return contents;
}

std::vector<GradedPuzzle> stand_ins_for(const SectionSpec& section) {
  std::vector<GradedPuzzle> puzzles = section.imported;
  const Recipe& recipe = section.recipe;
  for (int i = 0; recipe.generator && i < recipe.count; ++i) {
    puzzles.push_back(
        {recipe.generator->stand_in(), {}, {band_in_ramp(recipe.bands, i, recipe.count), 0, {}}});
  }
  return puzzles;
}

void cap_targets(Kit& kit, SectionSpec& section, Length cell) {
  Generator* generator = section.recipe.generator.get();
  if (generator != nullptr)
    generator->cap_targets(largest_target(kit, {kit, cell}, silhouette_of(generator->stand_in())));
}

}  // namespace bookgen
