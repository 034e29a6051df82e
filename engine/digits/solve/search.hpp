#pragma once

#include <cstdint>
#include <vector>

#include "engine/digits/solve/propagate.hpp"
#include "engine/puzzle/random.hpp"

namespace bookgen {

struct SearchResult {
  Solutions solutions = Solutions::none;
  Answer first;
  Answer second;
  // The group that failed before any guess was made, if one did.
  GroupIndex clash = no_group;
  std::int64_t guesses = 0;
};

// Depth-first search that stops at two solutions. Its buffers are kept from call to call.
class Search {
 public:
  // Far above what any published puzzle is known to need; a few seconds of work.
  static constexpr std::int64_t default_budget = 400'000;
  // Up to here a guess on a small grid is several times quicker.
  static constexpr int short_search = 200;

  const SearchResult& run(const Model& model, std::int64_t budget = default_budget);

  // From these candidates, by cell, in place of the model's givens.
  const SearchResult& run_from(const Model& model, std::span<const DigitSet> digits,
                               std::int64_t budget = default_budget);
  // These stop at the first solution, so Solutions::one means at least one. This guesses the digits
  // of `near` wherever it can, so what it finds differs from that in few cells.
  const SearchResult& first_near(const Answer& near, const Model& model,
                                 std::span<const DigitSet> digits, std::int64_t budget);
  // One at random, if it turns up soon.
  const SearchResult& any_solution(const Model& model, std::span<const DigitSet> digits,
                                   Random& random);

 private:
  const SearchResult& first_from(const Model& model, std::span<const DigitSet> digits,
                                 std::int64_t budget);
  const SearchResult& finish(std::int64_t budget);
  bool descend(std::size_t depth);
  bool holds_up(int cell, DigitSet digits);
  int cell_to_guess();
  Digit digit_to_guess(int cell);
  int most_troubled_cell() const;

  Candidates candidates_;
  std::vector<Candidates::Snapshot> trail_;
  std::vector<int> failures_;
  std::int64_t budget_ = 0;
  Reach reach_ = Reach::all_fillings;
  Solutions wanted_ = Solutions::several;
  Random* random_ = nullptr;  // set while any solution will do
  const Answer* near_ = nullptr;
  SearchResult result_;
};

}  // namespace bookgen
