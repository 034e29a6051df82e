#include "app/build/job.hpp"

#include <random>

#include <fmt/core.h>

#include "app/build/interrupt.hpp"
#include "app/build/progress.hpp"
#include "engine/farm/example.hpp"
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
    job.diagnostics.error(
        shortfall.ran_out ? recipe.count_place : recipe.difficulty_place, shortfall.what(),
        shortfall.hint() + (shortfall.ran_out && archived
                                ? "; archive: {folder: ..., look_back: N} lets older puzzles return"
                                : ""));
    throw Reported();
  }
  return crop;
}

Examples examples_for(Records records) {
  Examples examples;
  for (const KindInUse& use : kinds_in_use(records)) examples[use.kind] = example_for(use);
  return examples;
}

std::string record_text(Records records) {
  std::string text;
  for (const Record& record : records) text += record_line(record.graded, record.posting);
  return text;
}

}  // namespace bookgen
