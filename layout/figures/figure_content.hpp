#pragma once

#include <map>
#include <span>
#include <string>

#include "layout/figures/look.hpp"
#include "layout/figures/tints.hpp"

namespace bookgen {

// What a figure shows besides its lines. Givens always show.
struct FigureContent {
  // A puzzle without its clues is a wrong puzzle, so only answers and pictures may drop them. Those
  // have no list and no marks round them either.
  enum class Clues : std::uint8_t { required, where_they_fit, none };

  // As its section sets it.
  static FigureContent of(const Look& look, const Record& record);

  // Or a part of it.
  AnswerView answer = {};
  // The digits in these cells are news, and are set bold.
  std::span<const Cell> stressed = {};
  // They are ringed, and lettered from A.
  std::span<const Cell> prize_cells = {};
  // Small digits in cells that are still empty, by Grid::index.
  std::span<const DigitSet> pencil = {};
  std::span<const Shading> shading = {};
  std::span<const GridPoint> lit_points = {};
  // Only in a picture of a step.
  std::optional<Ink> light = {};
  Clues clues = Clues::required;
  const Symbols* symbols = nullptr;
  bool is_bright = false;
  bool lower_case = false;
  // In cells, where its page leaves more room for a list than its own needs.
  double room_below = 0;
  double room_beside = 0;
  // For marks, by their keys.
  std::map<std::string, PicturePtr, std::less<>> pictures = {};
  // A picture of a puzzle may show only so much of it.
  std::optional<Extent> detail = {};
  // In a picture of a puzzle, what has been found is painted in this, and no letter is faint.
  std::optional<Ink> highlighter = {};
};

}  // namespace bookgen
