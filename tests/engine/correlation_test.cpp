#include "engine/puzzle/correlation.hpp"

#include <vector>

#include <gtest/gtest.h>

namespace bookgen {
namespace {

TEST(RankCorrelation, DependsOnOrderAlone) {
  const std::vector<double> rising{1, 2, 3, 4};
  EXPECT_DOUBLE_EQ(rank_correlation(rising, std::vector<double>{1, 10, 100, 1e6}).value(), 1);
  EXPECT_DOUBLE_EQ(rank_correlation(rising, std::vector<double>{9, 8, 2, 1}).value(), -1);
}

TEST(RankCorrelation, TiesShareTheirMeanRank) {
  // Ranks 1 2 3 4 against 1.5 1.5 3.5 3.5: 4 / sqrt(5 * 4).
  const std::vector<double> rising{1, 2, 3, 4};
  EXPECT_NEAR(rank_correlation(rising, std::vector<double>{0, 0, 7, 7}).value(), 0.894427, 1e-6);
  EXPECT_FALSE(rank_correlation(rising, std::vector<double>{5, 5, 5, 5}));
}

}  // namespace
}  // namespace bookgen
