#pragma once

#include <cstdlib>
#include <string>
#include <vector>

namespace bookgen {

// The seeds for one of so many shares of a random test. BOOKGEN_ROUNDS sets how many there are in
// all, for a long run, and BOOKGEN_ROUND names a single one.
inline std::vector<int> seeds_for(int share, int shares, int usual_rounds) {
  if (const char* one = std::getenv("BOOKGEN_ROUND"))
    return share == 0 ? std::vector{std::stoi(one)} : std::vector<int>();
  const char* asked = std::getenv("BOOKGEN_ROUNDS");
  std::vector<int> seeds;
  for (int seed = share; seed < (asked != nullptr ? std::stoi(asked) : usual_rounds);
       seed += shares)
    seeds.push_back(seed);
  return seeds;
}

}  // namespace bookgen
