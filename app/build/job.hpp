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

// With the examples and hints that the spec calls for, and without sections.
Contents contents_for(const Job& job, Records records);

// The section's imported puzzles, or one stand-in without an answer for each that it will make.
std::vector<GradedPuzzle> stand_ins_for(const SectionSpec& section);

// Holds the section's generator to the targets that fit such a cell.
void cap_targets(Kit& kit, SectionSpec& section, Length cell);

// A check plans the pages with stand-ins, caps the targets, and reports what does not fit.
void check_book(Job& job);
void check_daily(Job& job);
void check_worksheet(Job& job);

// After the check.
void build_book(Job& job);
void build_daily(Job& job);
void build_worksheet(Job& job);

}  // namespace bookgen
