#pragma once

#include <functional>
#include <string>

#include "engine/puzzle/figure.hpp"
#include "layout/figures/kit.hpp"

// How large a grid's lines and type are for a given cell, and how small its cell may be.
namespace bookgen {

// What decides how much room a puzzle needs on a page.
struct Silhouette {
  Grid board;
  bool has_runs = false;
  Target largest_target = 0;  // without its minus; 0 without cages
  bool shows_signs = false;
  bool has_dashes = false;
  bool has_negative_targets = false;
};
Silhouette silhouette_of(const Figure& figure);

struct FigureScale {
  Length cell;
  Length cell_line;
  Length border;
  // As on a whiteboard, where no pencil needs the room.
  bool is_seen_from_afar = false;

  FigureScale(const Kit& kit, Length cell_size);

  // The largest whose ink stays within the room.
  static FigureScale fitting(const Kit& kit, const Grid& board, Size room);

  // With the border's outer half.
  Size size_of(const Grid& board) const {
    return {cell * board.width() + border, cell * board.height() + border};
  }
  // A cell, which may lie in the rim, from the corner of the figure's ink.
  Rect square(const Grid& board, Cell place) const {
    return Rect::at({border / 2 + cell * (board.indent() + board.pitch() * place.col),
                     border / 2 + cell * (board.headroom() + board.pitch() * place.row)},
                    {cell, cell});
  }
  // From a cell's edge to a dashed cage, which must stand clear of a border.
  Length dash_inset() const { return std::max(cell * 0.1, border / 2 + cell_line / 2 + 1_pt); }
  // From a cell's corner to its clue.
  Length clue_inset() const { return border / 2 + std::max(0.9_pt, cell * 0.055); }
};

// "12×", with true signs.
std::string clue_text(const Theme& theme, Operation operation, Target target);
std::string_view sign_text(const Theme& theme, Operation operation);

// The size of a cage's clue: the usual one for the cell, or less to fit the longest. It may come
// out under the minimum, and then the cell is too small.
Length cage_clue_size(Kit& kit, const FigureScale& scale, const Silhouette& silhouette);
Length run_clue_size(const Kit& kit, const FigureScale& scale);
Length digit_size(const Kit& kit, const FigureScale& scale);
// Of the usual size, for labels of up to so many characters.
double share_for_labels(int characters);

// Whether the clues fit at a legal size and leave room to write.
bool fits_clues(Kit& kit, const FigureScale& scale, const Silhouette& silhouette);
// Whether they also stay clear of an answer's digits.
bool fits_clues_and_digits(Kit& kit, const FigureScale& scale, const Silhouette& silhouette);

Length least_puzzle_cell(Kit& kit, const Silhouette& silhouette);
Length least_solved_cell(Kit& kit, const Silhouette& silhouette);
// That is pleasant to solve in, for a grid that is not filled in.
Length comfortable_unruled_cell(Kit& kit, const Silhouette& silhouette);
Length least_answer_cell(const Kit& kit, const Grid& board);
// Where pages must be saved: the digits only just clear the lines.
Length tightest_answer_cell(const Kit& kit, const Grid& board);

// The largest of 99, 999, 9999 and 99999 with which the silhouette passes the test, or else 99.
Target largest_target(Silhouette silhouette, const std::function<bool(const Silhouette&)>& fits);

// Pages are arranged for these, so that one long target does not change the look of the rest.
Silhouette with_short_targets(Silhouette silhouette);

// One that needs as much room as either.
Silhouette widest(const Silhouette& a, const Silhouette& b);

}  // namespace bookgen
