#pragma once

#include <span>
#include <string>

#include "engine/text/phrases.hpp"

namespace bookgen {

// The language, and the signs as the page shows them.
struct Voice {
  const Phrases& phrases;
  std::string divide_sign = "÷";
  // In place of the digits, from 1; none for the digits themselves.
  std::span<const std::string> labels = {};
  // An example must not spell these by accident.
  std::span<const std::string> rude_words = {};

  std::string sign(Operation operation) const {
    return std::string(printed_sign(operation, divide_sign));
  }
};

}  // namespace bookgen
