#include "layout/figures/surround.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bookgen {
namespace {

// The width that each number takes. In large print two figures need more than the pitch, and a row
// that is then too long shares out what is left between its numbers.
std::vector<Length> shares_of_row(Kit& kit, const TextStyle& style,
                                  const std::vector<std::string>& labels, Length pitch,
                                  Length room) {
  std::vector<Length> shares(labels.size(), pitch);
  const Length gap = pitch - kit.width_of(style, "0");
  if (pitch - kit.width_of(style, "00") >= style.size * 0.15) return shares;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    shares[i] = kit.width_of(style, labels[i]) + gap;
    room -= shares[i];
  }
  for (Length& share : shares)
    share += std::min(Length{}, room) / static_cast<double>(shares.size());
  return shares;
}

// Each line's numbers end at the grid. Stripes lead the eye from them to their line.
void draw_tallies(Frame& frame, Kit& kit, const Figure& figure, Point corner,
                  const FigureScale& scale) {
  const Grid& board = figure.grid;
  const Length cell = scale.cell;
  const Point origin = corner + scale.square(board, {}).corner();
  const TextStyle style{Face::clue,
                        std::max(kit.minimums.figure(), std::min(cell * 0.62, 3_pt + cell * 0.45)),
                        Role::clue};
  const Length pitch = cell * Grid::tally_pitch;
  Fill stripes{{}, Role::shading, kit.shade(0.55)};
  std::vector<Text> numbers;
  for (int line = 0; line < std::ssize(figure.tallies); ++line) {
    const bool is_row = line < board.rows;
    const int place = is_row ? line : line - board.rows;
    // From the grid's edge outwards, and then along it.
    const auto at = [&](Length out, double along) {
      return origin + (is_row ? Point{-out, cell * along} : Point{cell * along, -out});
    };
    const Length depth = cell * Grid::tally_room(is_row ? board.tallies.cols : board.tallies.rows);
    if (place % 2 == 0)
      stripes.path.rectangle(
          Rect::at(at(depth, place), is_row ? Size{depth - scale.border / 2, cell}
                                            : Size{cell, depth - scale.border / 2}));
    std::vector<std::string> labels;
    for (const int length : figure.tallies[line])
      labels.insert(labels.begin(), std::to_string(length));
    if (labels.empty()) labels.emplace_back("0");
    const std::vector<Length> shares =
        !is_row ? std::vector(labels.size(), pitch)
                : shares_of_row(kit, style, labels, pitch, depth - cell * 0.15);
    Length out = cell * 0.1;
    for (std::size_t i = 0; i < labels.size(); out += shares[i++])
      numbers.push_back(kit.text(
          style, labels[i],
          at(out + shares[i] / 2, place + 0.5) + Point{{}, style.cap_height() / 2}, Align::centre));
  }
  frame.add(std::move(stripes));
  for (const Text& number : numbers) frame.add(number);
}

// A figure and one star, since a row of stars would pass for its level.
void draw_heading_stars(Frame& frame, Kit& kit, int count, Point top, Length cell) {
  const TextStyle style{Face::given,
                        std::max(kit.minimums.figure(), std::min(cell * 0.42, 6_pt + cell * 0.2)),
                        Role::clue};
  const Point foot =
      top + Point{{}, std::max(style.cap_height() * 1.15, cell * 0.56 - style.size * 0.45)};
  frame.add(
      kit.text(style, std::to_string(count), foot - Point{style.size * 0.2, {}}, Align::right));
  frame.add(Fill{
      Path().star(foot + Point{style.size * 0.38, style.cap_height() * -0.45}, style.size * 0.44),
      Role::clue});
}

}  // namespace

std::array<Point, 3> chevron(const Rect& smaller, const Rect& larger) {
  const Point along = larger.centre() - smaller.centre();
  const Point middle = smaller.centre() + along * 0.5;
  const Point depth = along * 0.058;
  const Point spread = Point{along.y, along.x} * 0.105;
  return {middle + depth + spread, middle - depth, middle + depth - spread};
}

void draw_surround(Frame& frame, Kit& kit, const Figure& figure, Point corner,
                   const FigureScale& scale, bool with_type) {
  const Grid& board = figure.grid;
  const auto square = [&](Cell cell) {
    return Rect::at(corner + scale.square(board, cell).corner(), {scale.cell, scale.cell});
  };
  if (board.surround == Surround::gaps) {
    Stroke signs{{}, std::max(scale.cell_line, scale.cell * 0.045), Role::clue, {}, true};
    for (const Figure::Patch sign : figure.signs) {
      const auto [top, tip, bottom] = chevron(square(sign[0]), square(sign[1]));
      signs.path.line(top, tip).line(tip, bottom);
    }
    frame.add(std::move(signs));
  } else if (board.surround == Surround::rim && with_type) {
    const TextStyle style{
        Face::given, std::max(kit.minimums.figure(), digit_size(kit, scale) * 0.85), Role::clue};
    const Rect grid = square({}).joined(square({board.rows - 1, board.cols - 1}));
    const Rect reach = grid.inset(-(scale.cell * board.margin() + scale.border) / 2);
    for (const Figure::Label& label : figure.labels) {
      const Point centre = square(label.cell).centre();
      frame.add(kit.text(style, std::to_string(label.target),
                         {std::clamp(centre.x, reach.left, reach.right),
                          std::clamp(centre.y, reach.top, reach.bottom) + style.cap_height() / 2},
                         Align::centre));
    }
  } else if (board.tallies != Extent{} && with_type) {
    draw_tallies(frame, kit, figure, corner, scale);
  } else if (board.surround == Surround::heading && with_type && figure.heading_stars > 0) {
    draw_heading_stars(frame, kit, figure.heading_stars,
                       corner + Point{scale.size_of(board).width / 2, {}}, scale.cell);
  } else if (board.surround == Surround::heading && with_type) {
    const Length width = scale.size_of(board).width;
    const TextStyle style{Face::given, std::max(kit.minimums.figure(), scale.cell * 0.36),
                          Role::clue};
    frame.add(kit.fitted_text(style,
                              figure.heading_phrase.empty()
                                  ? fmt::format("{}", fmt::join(board.alphabet.labels(), ", "))
                                  : kit.phrases(figure.heading_phrase),
                              width, corner + Point{width / 2, style.size * 0.8}, Align::centre));
  }
}

}  // namespace bookgen
