#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/formats/record.hpp"
#include "layout/figures/figure.hpp"

// A card is one puzzle with its captions: number and band above the grid, kind and answer below.
namespace bookgen {

using Records = std::span<const Record>;

std::string kind_name(const Phrases& phrases, const std::string& kind);
// "Calcudoku 6×6"
std::string kind_and_size(const Phrases& phrases, const Puzzle& puzzle);

// The same, marked where the puzzle needs search.
std::string foot_label(const Phrases& phrases, const GradedPuzzle& graded);

Silhouette widest_of(Records records);

struct Captions {
  std::string number;
  std::optional<Band> band;
  std::string foot_left;
  std::string foot_right;
  std::string link = {};  // for a QR code
};

// The address that opens the puzzle in the play edition; empty without one.
std::string play_link(const std::string& play_url, const Puzzle& puzzle);

// The longest captions that any of the puzzles will have.
Captions longest_captions(Kit& kit, Records records, std::string foot_right);

// What the cards that share a page must have room for.
struct CardNeeds {
  CardNeeds(Records records, Captions longest_captions);

  std::vector<Silhouette> grids;  // one for each board
  Silhouette widest;
  Captions longest;
  bool starter_digits = false;

  bool fit(Kit& kit, const FigureScale& scale, const Silhouette& grid) const;
  // Of the grid that needs the most.
  std::pair<Board, Size> least_grid(Kit& kit) const;
};

// Equal slots for cards, in rows and columns.
class CardGrid {
 public:
  // The arrangement with the largest cells, if one keeps the clues and captions legal.
  static std::optional<CardGrid> find(Kit& kit, Size room, const CardNeeds& needs, int count);
  // The same, or a refusal that says what would fit.
  static CardGrid require(Kit& kit, Size room, const CardNeeds& needs, int count);
  // As many a page as leave comfortable cells and little waste.
  static int usual_count(Kit& kit, Size room, const CardNeeds& needs);

  // That a puzzle such as this one could have here.
  Target largest_target(Kit& kit, const CardNeeds& needs, const Puzzle& puzzle) const;
  const FigureScale& scale() const { return scale_; }

  struct Drawn {
    Rect grid;
    Rect foot_right;
  };
  Drawn draw(Frame& frame, Kit& kit, Point corner, int index, const Puzzle& puzzle,
             const Captions& captions, const FigureContent& content = {}) const;

 private:
  explicit CardGrid(const FigureScale& scale) : scale_(scale) {}
  static std::optional<CardGrid> with_columns(Kit& kit, Size room, const CardNeeds& needs,
                                              int count, int columns);
  // A smaller puzzle in a mixed section grows to the slot.
  FigureScale scale_for(const Kit& kit, const Board& board) const {
    return FigureScale::fitting(kit, board, grid_);
  }
  Point slot(int index, Length em) const;
  Length card_height() const { return head_ + grid_.height + foot_; }

  FigureScale scale_;
  Size room_;
  Size grid_;
  int count_ = 1;
  int columns_ = 1;
  Length gap_;
  Length head_;
  Length foot_;
  bool band_word_in_head_ = true;
  bool foot_stacked_ = false;
};

}  // namespace bookgen
