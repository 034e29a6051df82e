#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/spec/spec.hpp"
#include "engine/setter/kind.hpp"
#include "tests/support/digits.hpp"

namespace bookgen {

// Each throws, with the messages, where its input has an error.

Spec spec_from(const std::string& yaml);

// From a spec's keys other than its sections, as in "theme: modern".
std::shared_ptr<const Look> look_from(const std::string& yaml = {});

// From a section's keys, as in "kind: sudoku, size: 6".
std::shared_ptr<const DigitGenerator> generator_from(const std::string& keys);

// The next puzzle that the generator gives, without the farm's checks.
GradedPuzzle any_puzzle(const Generator& generator, Band band, Random& random);
GradedDigitPuzzle one_puzzle(const DigitGenerator& generator, Band band, Random& random);

// From the flags of `bookgen generate`, as in "--kind kakuro --size 5 --count 3". The seed is fixed
// unless it is given.
std::string generated_text(const std::string& flags);
std::vector<GradedDigitPuzzle> generated(const std::string& flags);

}  // namespace bookgen
