#pragma once

#include <string>
#include <vector>

#include "engine/puzzle/figure.hpp"
#include "layout/figures/kit.hpp"

namespace bookgen {

// The entries of a figure's list, as they are printed.
std::vector<std::string> printed_list(const Phrases& phrases, const Figure& figure,
                                      bool lower_case);

// A figure's list in columns that read downwards, and its blanks. It is planned in cells, so that
// it grows and shrinks with its grid.
class WordList {
 public:
  // It takes as little depth as it can, or else fills so many cells, so that lists look alike from
  // page to page.
  WordList(Kit& kit, const Figure& figure, double width, bool lower_case, double room = 0);

  // Both in cells.
  double type() const { return type_; }
  double depth() const;

  // Under a grid, whose ink has these bounds.
  void draw(Frame& frame, const Rect& grid, Length cell) const;

 private:
  // All measures here are in ems.
  struct Column {
    std::size_t first = 0;
    std::size_t end = 0;
    double width = 0;
    double depth = 0;
  };

  std::vector<Column> in_rows(std::size_t rows, const std::vector<double>& widths) const;
  std::vector<Column> wrapped(std::size_t count) const;
  TextBlock lines_of(std::size_t entry, Length size, double width) const;
  // For each line of blanks, where each starts.
  std::vector<std::vector<double>> blank_lines() const;
  static double depth_of(const std::vector<Column>& columns);

  Kit& kit_;
  std::vector<std::string> entries_;
  std::vector<int> blanks_;
  double type_;
  double width_;
  std::vector<Column> columns_;
  bool wraps_ = false;
};

}  // namespace bookgen
