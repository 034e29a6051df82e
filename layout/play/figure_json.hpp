#pragma once

#include <string>

#include "engine/puzzle/figure.hpp"
#include "engine/text/phrases.hpp"
#include "layout/figures/theme.hpp"

namespace bookgen {

// For templates/play/board.js and chart.js. Its lines are SVG paths, a unit to the cell.
std::string figure_json(const Figure& figure, const Theme& theme, const Phrases& phrases);

}  // namespace bookgen
