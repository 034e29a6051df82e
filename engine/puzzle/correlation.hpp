#pragma once

#include <optional>
#include <span>

namespace bookgen {

// Spearman's coefficient, with tied values sharing their mean rank. Nothing where either list
// does not vary.
std::optional<double> rank_correlation(std::span<const double> a, std::span<const double> b);

}  // namespace bookgen
