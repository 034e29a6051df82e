#pragma once

#include <string>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {

// "what\nhint: hint" of the Refusal that the work throws; empty where it gets through.
template <class Work>
std::string refusal_of(Work work) {
  try {
    work();
  } catch (const Refusal& why) {
    return std::string(why.what()) + "\nhint: " + why.hint().text;
  }
  return {};
}

}  // namespace bookgen
