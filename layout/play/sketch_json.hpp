#pragma once

#include <string>
#include <vector>

#include "layout/figures/figure_content.hpp"

namespace bookgen {

// A figure without ruled cells, as templates/play/types.d.ts describes it. Its marks give their
// pictures' places among all those of the edition.
std::string sketch_json(const Figure& figure, const FigureContent& content, const Phrases& phrases,
                        const std::vector<PicturePtr>& pictures);

}  // namespace bookgen
