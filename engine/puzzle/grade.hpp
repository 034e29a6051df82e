#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/puzzle/message.hpp"

namespace bookgen {

enum class Band : std::uint8_t { kids, easy, medium, hard, expert };
inline constexpr std::array all_bands{Band::kids, Band::easy, Band::medium, Band::hard,
                                      Band::expert};

std::string_view name_of(Band band);
std::optional<Band> band_named(std::string_view name);

// Stops at kids and at expert.
Band operator+(Band band, int steps);

// Both ends included.
struct BandRange {
  Band lowest = Band::kids;
  Band highest = Band::expert;
  // Of an offer: a bit for each band between them that it lacks.
  unsigned holes = 0;

  bool has(Band band) const {
    return band >= lowest && band <= highest && ((holes >> static_cast<unsigned>(band)) & 1U) == 0;
  }
  int size() const { return static_cast<int>(highest) - static_cast<int>(lowest) + 1; }
  bool operator==(const BandRange&) const = default;
};

// "kids, easy and medium"
Message list_bands(BandRange bands);

struct ScoreWindow {
  double least = 0;
  double most = std::numeric_limits<double>::infinity();
  bool has(double score) const { return score >= least && score <= most; }
};

struct Grade {
  Band band = Band::kids;
  double score = 0;
  // Names, easiest first. They are text so that a record from any release keeps its own.
  std::vector<std::string> techniques;

  bool needs_search() const;
  bool operator==(const Grade&) const = default;
};

}  // namespace bookgen
