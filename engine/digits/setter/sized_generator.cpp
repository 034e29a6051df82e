#include "engine/digits/setter/sized_generator.hpp"

#include <fmt/format.h>

namespace bookgen {

std::string SizedGenerator::description() const {
  return fmt::format("{} {}", size_label(board_), kind_.name());
}

std::string SizedGenerator::settings() const {
  return board_.rows == board_.cols ? fmt::format("size {}", board_.cols)
                                    : fmt::format("size {}x{}", board_.cols, board_.rows);
}

Message SizedGenerator::advice(Band band) const {
  return band < offer_.lowest ? worded("use a smaller size") : worded("use a larger size");
}

}  // namespace bookgen
