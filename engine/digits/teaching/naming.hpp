#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/digits/ladder/position.hpp"
#include "engine/text/voice.hpp"

namespace bookgen {

// What the parts of one puzzle are called. Rows and columns count from 1, without a clue border.
// Where a board has several grids, they count within one of them, which is named.
class Naming {
 public:
  Naming(const Model& model, const Voice& voice)
      : model_(model), voice_(voice), say_(voice.phrases) {}

  // One that takes a cell in two grids as this grid's.
  Naming from(int grid) const;
  // The same for a sentence that has named the grid already.
  Naming within(int grid) const;
  // The first that holds all the cells, or else the first of them.
  int grid_for(std::span<const CellIndex> indices) const;
  int grid_of(GroupIndex index) const;
  // "row 2 of the centre grid"
  std::string of_grid(const std::string& part, int grid) const;

  std::string cell(CellIndex index) const { return cells(std::span(&index, 1)); }
  // "row 2, columns 3 and 5"
  std::string cells(std::span<const CellIndex> indices) const;

  // "the 6× cage in row 1", and "in the 6× cage in row 1" for languages that decline it.
  std::string group(GroupIndex index) const { return group_phrase(index, "name."); }
  std::string in_group(GroupIndex index) const { return group_phrase(index, "name.in_"); }
  // "rows 2 and 3"; the lines all run one way.
  std::string lines(std::span<const GroupIndex> indices) const;

  // "in rows 2 and 3", or in each of some other houses.
  std::string in_area(std::span<const GroupIndex> houses) const;
  std::string digit(Digit digit) const {
    return voice_.labels.empty() ? model_.board().alphabet.label(digit) : voice_.labels[digit - 1];
  }
  std::string all_digits(DigitSet digits) const;
  std::string any_digit(DigitSet digits) const;

  // "2 × 3": how these digits make the target of the cage or run.
  std::string working(GroupIndex index, const std::vector<Digit>& digits) const;

 private:
  std::string group_phrase(GroupIndex index, const std::string& prefix) const;
  std::string whereabouts(const Group& group) const;
  std::vector<std::string> each_digit(DigitSet digits) const;
  std::string box_phrase(const Group& box, int grid, const std::string& prefix) const;
  std::string cells_in(int grid, std::span<const CellIndex> indices) const;
  Cell counted(CellIndex index, int grid = 0) const;

  const Model& model_;
  const Voice& voice_;
  const Phrases& say_;
  int home_grid_ = 0;
  bool is_home_named_ = false;
};

}  // namespace bookgen
