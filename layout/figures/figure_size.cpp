#include "layout/figures/figure_size.hpp"

namespace bookgen {
namespace {

Length usual_clue_size(const Kit& kit, const FigureScale& scale, const Silhouette& silhouette) {
  const Length cell = scale.cell;
  // Clues grow more slowly than their cells, to leave large cells to the pencil.
  return std::max(kit.minimums.figure(),
                  std::min(cell * 0.29, 6.5_pt + cell * (scale.is_seen_from_afar ? 0.2 : 0.13)) *
                      (silhouette.has_dashes ? 0.86 : 1));
}

double label_ems(const Grid& board) {
  return 0.58 * board.alphabet.longest_label();
}

// A corridor takes a pencil line, and a letter has to stand clear of its neighbours. Two figures
// stand side by side in a tally.
Length least_unfilled_cell(const Kit& kit, const Grid& board) {
  if (board.use == Grid::Use::walk) return kit.minimums.figure() * 0.66;
  if (board.use == Grid::Use::paint)
    return std::max(kit.minimums.figure() * 1.27, std::min(kit.minimums.figure() * 1.5, 14_pt));
  if (board.is_reasoned()) return kit.minimums.figure() * 1.6;
  return std::max(kit.minimums.figure() * 1.3,
                  board.list_type > 0 ? kit.minimums.type / board.list_type : Length{});
}

Length least_letter_of_answer(const Kit& kit) {
  return kit.minimums.type * 1.03;
}

// Of an answer that needs no type: a route, a picture, stars or lines.
Length least_cell_of_drawing(const Kit& kit, const Grid& board) {
  const bool is_fine = board.use == Grid::Use::walk || board.use == Grid::Use::paint;
  return std::max(kit.minimums.type * (is_fine ? 0.36 : 0.66), kit.minimums.line * 6);
}

bool has_drawn_answer(const Grid& board) {
  return board.use != Grid::Use::fill && board.use != Grid::Use::read;
}

template <class Fits>
Length least_cell(const Kit& kit, Fits fits) {
  constexpr Length step = hair;
  const auto cell = [&](int steps) { return kit.minimums.type + step * steps; };
  int enough = 1;
  while (!fits(FigureScale(kit, cell(enough)))) enough *= 2;
  for (int too_few = 0; enough - too_few > 1;) {
    const int middle = (too_few + enough) / 2;
    (fits(FigureScale(kit, cell(middle))) ? enough : too_few) = middle;
  }
  return cell(enough);
}

}  // namespace

Silhouette silhouette_of(const Figure& figure) {
  Silhouette silhouette{.board = figure.grid, .has_dashes = !figure.dashed.empty()};
  for (const Figure::Label& label : figure.labels) {
    if (label.place == Figure::Label::Place::rim) continue;
    if (label.place != Figure::Label::Place::corner) {
      silhouette.has_runs = true;
      continue;
    }
    silhouette.largest_target =
        std::max({silhouette.largest_target, std::abs(label.target), Target{1}});
    silhouette.has_negative_targets = figure.grid.alphabet.value(1) < 0;
    silhouette.shows_signs = silhouette.shows_signs || is_shown(label.operation);
  }
  return silhouette;
}

FigureScale::FigureScale(const Kit& kit, Length cell_size) : cell(cell_size) {
  constexpr double least_contrast = 2.6;
  const Length wanted = std::clamp(0.2_pt + cell * 0.009, 0.3_pt, 0.9_pt);
  cell_line = kit.rule_width(wanted);
  border = std::max(wanted * kit.theme.border_weight, cell_line * least_contrast);
}

FigureScale FigureScale::fitting(const Kit& kit, const Grid& board, Size room) {
  FigureScale scale(kit, std::min(room.width / board.width(), room.height / board.height()));
  scale.cell = std::min((room.width - scale.border) / board.width(),
                        (room.height - scale.border) / board.height());
  return scale;
}

std::string_view sign_text(const Theme& theme, Operation operation) {
  return operation == Operation::none && theme.equals_on_singles
             ? "="
             : printed_sign(operation, theme.divide_sign);
}

std::string clue_text(const Theme& theme, Operation operation, Target target) {
  return printed_operand(target).append(sign_text(theme, operation));
}

Length cage_clue_size(Kit& kit, const FigureScale& scale, const Silhouette& silhouette) {
  const TextStyle unit{Face::clue, 1_pt};
  Length figure;
  for (const char digit : std::string_view("0123456789"))
    figure = std::max(figure, kit.width_of(unit, {&digit, 1}));
  Length sign;
  for (const Operation operation :
       {Operation::add, Operation::subtract, Operation::multiply, Operation::divide}) {
    if (silhouette.shows_signs)
      sign = std::max(sign, kit.width_of(unit, sign_text(kit.theme, operation)));
  }
  if (silhouette.has_negative_targets) sign += kit.width_of(unit, "(−)");
  const double ems =
      (figure * static_cast<double>(std::to_string(silhouette.largest_target).size()) + sign) /
      unit.size;
  const Length room = scale.cell - scale.clue_inset() - scale.border / 2 - 0.4_pt;
  return std::min(usual_clue_size(kit, scale, silhouette), room / ems);
}

Length run_clue_size(const Kit& kit, const FigureScale& scale) {
  const bool reversed = kit.theme.run_clues == Theme::RunClues::solid;
  return std::max(
      {scale.cell * 0.34, kit.minimums.figure(), reversed ? kit.minimums.reversed_type : Length{}});
}

Length digit_size(const Kit& kit, const FigureScale& scale) {
  return std::max(kit.minimums.type, std::min(scale.cell * 0.68, 3_pt + scale.cell * 0.52));
}

double share_for_labels(int characters) {
  return std::array{1.0, 0.86, 0.64, 0.5}.at(characters - 1);
}

bool fits_clues(Kit& kit, const FigureScale& scale, const Silhouette& silhouette) {
  if (silhouette.board.use != Grid::Use::fill)
    return scale.cell + hair >= least_unfilled_cell(kit, silhouette.board);
  if (silhouette.has_runs && run_clue_size(kit, scale) > (scale.cell - scale.cell_line * 2) * 0.41)
    return false;
  const Grid& board = silhouette.board;
  // The heading has a comma and a space after each label.
  const double ems =
      std::max(1.5, label_ems(board) + (board.surround == Surround::heading ? 0.9 : 0.54));
  if (scale.cell < kit.minimums.figure() * ems) return false;
  if (silhouette.largest_target == 0) return true;
  const Length size = cage_clue_size(kit, scale, silhouette);
  return size >= kit.minimums.figure() && scale.clue_inset() + size * 0.7 <= scale.cell * 0.42;
}

bool fits_clues_and_digits(Kit& kit, const FigureScale& scale, const Silhouette& silhouette) {
  if (!fits_clues(kit, scale, silhouette)) return false;
  if (silhouette.largest_target == 0) return true;
  // The digit is centred 0.63 of the way down the cell, and is half a cell in size.
  const Length digit_top =
      scale.cell * 0.63 - std::max(scale.cell * 0.5, kit.minimums.figure()) * 0.36;
  return scale.clue_inset() + cage_clue_size(kit, scale, silhouette) * 0.75 + 1.5_pt <= digit_top;
}

Length least_puzzle_cell(Kit& kit, const Silhouette& silhouette) {
  if (silhouette.board.use != Grid::Use::fill) return least_unfilled_cell(kit, silhouette.board);
  return least_cell(kit,
                    [&](const FigureScale& scale) { return fits_clues(kit, scale, silhouette); });
}

Length least_solved_cell(Kit& kit, const Silhouette& silhouette) {
  if (silhouette.board.use != Grid::Use::fill) return least_unfilled_cell(kit, silhouette.board);
  return least_cell(
      kit, [&](const FigureScale& scale) { return fits_clues_and_digits(kit, scale, silhouette); });
}

Length comfortable_unruled_cell(Kit& kit, const Silhouette& silhouette) {
  // These look best about so wide, however many cells they have. A child's corridor needs 8 mm.
  const Grid& board = silhouette.board;
  const Length side = board.use == Grid::Use::mark || board.use == Grid::Use::join ? 235_pt
                      : board.use == Grid::Use::paint                              ? 215_pt
                                                                                   : 345_pt;
  const Length least = board.use == Grid::Use::walk    ? 9_pt
                       : board.use == Grid::Use::paint ? 12.5_pt
                                                       : 16_pt;
  return std::max(least_puzzle_cell(kit, silhouette) * 1.15,
                  std::clamp(side / std::max(board.rows, board.cols), least, 34_pt));
}

Length least_answer_cell(const Kit& kit, const Grid& board) {
  // Lines are hard to check without the numbers that they meet.
  if (board.use == Grid::Use::join) return kit.minimums.type * 1.27;
  if (has_drawn_answer(board)) return least_cell_of_drawing(kit, board) * 1.3;
  if (board.use == Grid::Use::read)
    return least_letter_of_answer(kit) + (kit.minimums.type < 12_pt ? 1.9_pt : 0.5_pt);
  const double ems = std::max(1.25, label_ems(board) + 0.24);
  return least_cell(kit, [&](const FigureScale& scale) {
    return scale.cell - scale.border >= kit.minimums.type * ems;
  });
}

Length tightest_answer_cell(const Kit& kit, const Grid& board) {
  // Large print never does without an answer's numbers.
  if (board.use == Grid::Use::join && kit.minimums.type >= 12_pt)
    return least_answer_cell(kit, board);
  if (has_drawn_answer(board)) return least_cell_of_drawing(kit, board);
  if (board.use == Grid::Use::read) return least_letter_of_answer(kit);
  const double ems = std::max(0.88, label_ems(board) + 0.14);
  return least_cell(kit, [&](const FigureScale& scale) {
    return scale.cell - scale.border >= kit.minimums.type * ems;
  });
}

Target largest_target(Silhouette silhouette, const std::function<bool(const Silhouette&)>& fits) {
  if (silhouette.largest_target == 0) return longest_target;
  silhouette.largest_target = longest_target;
  while (silhouette.largest_target > shortest_target_cap && !fits(silhouette))
    silhouette.largest_target /= 10;
  return silhouette.largest_target;
}

Silhouette with_short_targets(Silhouette silhouette) {
  silhouette.largest_target = std::min(silhouette.largest_target, shortest_target_cap);
  return silhouette;
}

Silhouette widest(const Silhouette& a, const Silhouette& b) {
  Grid board = a.board;
  board.rows = std::max(a.board.rows, b.board.rows);
  board.cols = std::max(a.board.cols, b.board.cols);
  board.above = std::max(a.board.above, b.board.above);
  board.below = std::max(a.board.below, b.board.below);
  board.beside = std::max(a.board.beside, b.board.beside);
  board.tallies = {std::max(a.board.tallies.cols, b.board.tallies.cols),
                   std::max(a.board.tallies.rows, b.board.tallies.rows)};
  const auto need = [](const Grid& each) {
    return std::pair{each.digits(), each.alphabet.longest_label()};
  };
  if (need(b.board) > need(a.board)) board.alphabet = b.board.alphabet;
  return {board,
          a.has_runs || b.has_runs,
          std::max(a.largest_target, b.largest_target),
          a.shows_signs || b.shows_signs,
          a.has_dashes || b.has_dashes,
          a.has_negative_targets || b.has_negative_targets};
}

}  // namespace bookgen
