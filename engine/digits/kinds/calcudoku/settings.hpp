#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/digits/puzzle/digit_puzzle.hpp"
#include "engine/puzzle/alphabet.hpp"
#include "engine/setter/knobs.hpp"

namespace bookgen::calcudoku {

inline constexpr int largest_size = 12;
inline constexpr int largest_cage = 6;

inline int default_max_cage(int size) {
  return size <= 4 ? 3 : 4;
}

struct Settings {
  int size = 6;
  int max_cage = 4;
  OperationSet operations = OperationSet::all_four();
  bool hide_operations = false;
  Target max_target = 9999;
  Alphabet numbers = Alphabet(size);
  // The times tables to practise. Each puzzle then has numbers of its own.
  std::vector<int> tables = {};
  // Unless the spec says how large a target may be.
  bool spares_kids = true;
  // Where it was found by trial.
  std::optional<BandRange> offer = {};

  // − and ÷ take two cells.
  int cage_limit() const {
    return operations.has(Operation::add) || operations.has(Operation::multiply) ? max_cage : 2;
  }
  // Few pairs divide, so many cells are left as cages of their own.
  bool only_divides() const {
    return cage_limit() == 2 && !operations.has(Operation::add) &&
           !operations.has(Operation::multiply) && !operations.has(Operation::subtract);
  }
};

std::span<const Key> calcudoku_keys();
Settings read_settings(Knobs& knobs);

// Only what differs from the defaults: "max_cage 2, operations add".
std::string list_settings(const Settings& settings);

// It holds for 1 to size, up to 9×9 or with the usual settings. Others may have less.
BandRange offer_for(const Settings& settings);
bool is_offer_known(const Settings& settings);

}  // namespace bookgen::calcudoku
