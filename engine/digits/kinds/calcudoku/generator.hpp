#pragma once

#include "engine/digits/kinds/calcudoku/settings.hpp"
#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen::calcudoku {

// The bands that a fixed sample of attempts reaches; nothing where it reaches none.
std::optional<BandRange> offer_by_trial(const Settings& settings);

std::unique_ptr<DigitGenerator> make_generator(const Settings& settings);

}  // namespace bookgen::calcudoku
