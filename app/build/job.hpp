#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>

#include "app/input/diagnostics.hpp"
#include "app/spec/spec.hpp"
#include "engine/formats/archive.hpp"

namespace bookgen {

struct BuildOptions {
  std::filesystem::path out = "out";
  std::optional<std::filesystem::path> from;
  bool publish = false;
  bool replace = false;
};

// One build of one spec.
struct Job {
  Spec& spec;
  BuildOptions options;
  Diagnostics& diagnostics;
  std::ostream* terminal = nullptr;  // for progress bars
  // Printed once everything is in place.
  std::string summary = {};
  // Drawn for this run, where the spec has none and puzzles had to be made.
  std::optional<std::string> fresh_seed = {};

  const std::string& seed();
  void note(const std::string& file, const std::string& report);

  // None where the spec names none.
  std::unique_ptr<Archive> open_archive() const;
};

std::string draw_fresh_seed();

// Fills the orders, and reports a shortfall at the recipe that `recipe_of` gives for its order.
std::vector<std::vector<GradedPuzzle>> harvest(
    Job& job, std::span<const Order> orders, Ledger& ledger,
    const std::function<const Recipe&(std::size_t order)>& recipe_of);

Examples examples_for(Records records);
std::string record_text(Records records);

// Plans the pages with stand-ins, and caps the generators' targets to their slots. Reports what
// does not fit.
void check_book(Job& job);
void build_book(Job& job);

}  // namespace bookgen
