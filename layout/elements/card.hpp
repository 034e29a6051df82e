#pragma once

#include <array>
#include <memory>

#include "layout/elements/element.hpp"
#include "layout/figures/figure_size.hpp"

// A card is a grid with its captions: a puzzle or an answer. Its size follows from its cell.
namespace bookgen {

// Where the captions stand. The cards of a page agree on it.
// The last has them all in one small line above the grid.
enum class Captioning : std::uint8_t { one_line, several_lines, beside, compact };
inline constexpr std::array all_captionings{Captioning::one_line, Captioning::several_lines,
                                            Captioning::beside, Captioning::compact};

// The measure of cards that differ only in what they say.
struct CardForm {
  struct CaptionRoom {
    Length above = {};
    Length below = {};
    Length left = {};
    // Of the grid, for the captions to fit.
    Length least_width = {};
  };

  Grid board;
  Length least_cell;
  // Where no clue is longer than most.
  Length least_usual_cell = {};
  Length comfortable_cell;
  // Its cell against those of other cards on its page.
  double weight = 1;
  // By Captioning; none for one that it cannot take.
  std::array<std::optional<CaptionRoom>, all_captionings.size()> captions = {};
  // For a refusal, as in "9×9" and "7 pt type".
  std::string name = {};
  std::string limited_by = {};

  const std::optional<CaptionRoom>& room_for(Captioning way) const {
    return captions[static_cast<std::size_t>(way)];
  }
};

// Cells of one page are of a like size, and a small grid's only a little larger.
double like_size_weight(const Grid& board);

struct CardPlace {
  Rect grid;
  FigureScale scale;
  Captioning captioning;
  // Of the whole card.
  Length left;
  // As its form has it.
  double room_below = 0;
  double room_beside = 0;
};

struct Card {
  std::shared_ptr<const CardForm> form;
  std::function<void(Frame&, const CardPlace&)> draw;
  // Told once its page is known.
  std::function<void(int page, const FigureScale&)> note = {};
  const Record* record = nullptr;
};
using Cards = std::vector<Card>;

// The first of those that need the most room.
const Card& neediest(const Cards& cards);

}  // namespace bookgen
