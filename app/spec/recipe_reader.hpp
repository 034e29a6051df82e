#pragma once

#include "app/input/value.hpp"
#include "app/spec/spec.hpp"

namespace bookgen {

// `kind`, its knobs, `count` and `repeats`. There is no generator where any of them is wrong.
Recipe read_recipe(Fields& fields, int usual_count);

// One band or a ramp, which must be on offer. Without a value: medium, or kids where that is not on
// offer.
std::optional<BandRange> read_bands(const Value& value, const Generator* generator);

}  // namespace bookgen
