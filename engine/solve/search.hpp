#pragma once

#include <cstdint>
#include <vector>

#include "engine/puzzle/random.hpp"
#include "engine/solve/candidates.hpp"

namespace bookgen {

enum class Solutions : std::uint8_t { none, one, several, undecided };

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

  const SearchResult& run(const Model& model, std::int64_t budget = default_budget);

  // From candidates that are already partly narrowed.
  const SearchResult& run_from(const Candidates& candidates, std::int64_t budget = default_budget);

  // One of the solutions, at random. There must be one.
  const Answer& any_solution(const Model& model, Random& random);

 private:
  const SearchResult& finish(std::int64_t budget);
  bool descend(std::size_t depth);
  int most_troubled_cell() const;

  Candidates candidates_;
  std::vector<Candidates::Snapshot> trail_;
  std::vector<int> failures_;
  std::int64_t budget_ = 0;
  Random* random_ = nullptr;  // set while any solution will do
  SearchResult result_;
};

}  // namespace bookgen
