#include "layout/play/figure_json.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/text/json_string.hpp"
#include "layout/figures/dashes.hpp"
#include "layout/figures/figure_size.hpp"
#include "layout/figures/outline.hpp"
#include "layout/figures/surround.hpp"

namespace bookgen {
namespace {

std::string svg_path(const std::vector<GridLine>& lines) {
  std::string path;
  for (const auto& [from, to] : lines)
    path += fmt::format("M{} {}L{} {}", from.col, from.row, to.col, to.row);
  return path;
}

std::string svg_point(char verb, Point point) {
  return fmt::format("{}{:g} {:g}", verb, point.x.points(), point.y.points());
}

std::string svg_loop(const std::vector<Cell>& corners) {
  std::string path;
  for (const Cell corner : corners)
    path += fmt::format("{}{} {}", path.empty() ? 'M' : 'L', corner.col, corner.row);
  return path + "Z";
}

// The members that only some figures have, each after a comma.
std::string rarer_members(const Figure& figure, const Phrases& phrases) {
  std::string json;
  if (figure.takes_colours)
    json += fmt::format(R"(,"patches":[{}])", fmt::join(figure.outline_at, ","));
  if (figure.grid.surround == Surround::heading && figure.heading_stars > 0)
    json += fmt::format(R"(,"stars":{})", figure.heading_stars);
  if (figure.grid.surround == Surround::heading && !figure.heading_phrase.empty())
    json += R"(,"heading":)" + json_string(phrases(figure.heading_phrase));
  if (figure.heavy_every > 0) json += fmt::format(R"(,"heavyEvery":{})", figure.heavy_every);
  std::vector<std::string> tallies;
  tallies.reserve(figure.tallies.size());
  for (const Figure::Tally tally : figure.tallies)
    tallies.push_back(fmt::format("[{}]", fmt::join(tally, ",")));
  if (!tallies.empty()) json += fmt::format(R"(,"tallies":[{}])", fmt::join(tallies, ","));
  return json;
}

}  // namespace

std::string figure_json(const Figure& figure, const Theme& theme, const Phrases& phrases) {
  constexpr std::array<std::string_view, 4> grounds{"white", "shaded", "black", "gap"};
  constexpr std::array places{"clue", "across", "down", "rim"};
  std::vector<std::string> ground;
  for (const Figure::Ground each :
       {Figure::Ground::shaded, Figure::Ground::black, Figure::Ground::gap}) {
    std::vector<int> cells;
    for (const Cell cell : figure.cells_where(each)) cells.push_back(figure.grid.index(cell));
    ground.push_back(
        fmt::format(R"("{}":[{}])", grounds[static_cast<int>(each)], fmt::join(cells, ",")));
  }
  std::string thin = svg_path(lines_at_outlines(figure, false));
  std::string bold = svg_path(lines_at_outlines(figure, true));
  for (const std::vector<Cell>& loop : frame_of(figure)) bold += svg_loop(loop);
  const Grid& board = figure.grid;
  const auto square = [&](Cell cell) {
    return Rect::at(Point{1_pt * cell.col, 1_pt * cell.row} * board.pitch(), {1_pt, 1_pt});
  };
  if (board.surround == Surround::gaps) {
    thin = bold = "";
    for (const Cell cell : figure.cells_where(Figure::Ground::white))
      thin += svg_point('M', square(cell).corner()) + "h1v1h-1Z";
  }
  std::string signs;
  for (const Figure::Patch sign : figure.signs) {
    char verb = 'M';
    for (const Point point : chevron(square(sign[0]), square(sign[1])))
      signs += svg_point(std::exchange(verb, 'L'), point);
  }
  std::string dashed;
  for (const Figure::Patch cage : figure.dashed) {
    for (const auto& [from, to] : inset_outline(cage, 1_pt, 0.11_pt, {0.44_pt, 0.4_pt}))
      dashed.append(svg_point('M', from)).append(svg_point('L', to));
  }
  std::vector<std::string> labels;
  for (const Figure::Label& label : figure.labels) {
    using Place = Figure::Label::Place;
    if (label.place == Place::across || label.place == Place::down)
      thin += svg_path({{label.cell, label.cell + Cell{1, 1}}});
    // One in the rim hangs from the cell beside it.
    const Cell cell{std::clamp(label.cell.row, 0, board.rows - 1),
                    std::clamp(label.cell.col, 0, board.cols - 1)};
    labels.push_back(fmt::format(R"([{},"{}",{},{},{}])", board.index(cell),
                                 places[static_cast<int>(label.place)],
                                 json_string(clue_text(theme, label.operation, label.target)),
                                 label.cell.row - cell.row, label.cell.col - cell.col));
  }
  return fmt::format(
      R"({{"pitch":{:g},"margin":{:g},"ground":{{{}}},"paths":{{"thin":"{}","dashed":"{}","signs":"{}","border":"{}"}},"labels":[{}]{}}})",
      board.pitch(), board.margin(), fmt::join(ground, ","), thin, dashed, signs, bold,
      fmt::join(labels, ","), rarer_members(figure, phrases));
}

}  // namespace bookgen
