#include "engine/marks/kinds/nonogram/tracing.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace bookgen::marks::nonogram {
namespace {

constexpr int pixels_to_a_cell = 8;

// The ink in any rectangle of a picture, and the box round all of it.
class InkSums {
 public:
  explicit InkSums(const Artwork& art)
      : size_(art.size), sums_(static_cast<std::size_t>(size_.rows + 1) * (size_.cols + 1)) {
    first = {size_.rows, size_.cols};
    for (int row = 0; row < size_.rows; ++row) {
      for (int col = 0, in_row = 0; col < size_.cols; ++col) {
        const int ink = art.ink[size_.index({row, col})];
        in_row += ink;
        sums_[(row + 1) * (size_.cols + 1) + col + 1] = up_to(row, col + 1) + in_row;
        if (ink < 64) continue;
        first = {std::min(first.row, row), std::min(first.col, col)};
        end = {row + 1, std::max(end.col, col + 1)};
      }
    }
  }

  Extent size() const { return size_; }
  int all() const { return sums_.back(); }
  Extent box() const { return {end.col - first.col, end.row - first.row}; }
  int up_to(int row, int col) const { return sums_[row * (size_.cols + 1) + col]; }

  Cell first;
  Cell end;

 private:
  Extent size_;
  std::vector<int> sums_;
};

// Where the lines of a grid fall in the picture, along one axis.
struct Ruling {
  std::array<int, sides.most + 1> lines;
  // The same, but within the picture.
  std::array<int, sides.most + 1> clipped;
  // How many cells the picture takes.
  int cells;
  // With the same margin at both ends.
  bool is_even;
  // It takes a sliver off the picture.
  bool crops;
};

// The picture runs from one pixel to another, and would take so many of the grid's cells.
std::vector<Ruling> rulings(int first, int end, int pixels, double cells, int side) {
  std::vector<Ruling> all;
  for (int taken = std::max(2, static_cast<int>(std::ceil(cells * 0.9)));
       taken <= std::min(side, static_cast<int>(std::max(cells * 1.1, std::ceil(cells))));
       ++taken) {
    if (taken + 1 < side && cells > side - 0.01) continue;
    for (int overhangs = 0; overhangs < 9; ++overhangs) {
      const int before = overhangs / 3 - 1;
      const int after = overhangs % 3 - 1;
      const double pitch = (end - first) / (taken + 0.3 * (before + after));
      const int margin = (side - taken) / 2;
      Ruling& ruling =
          all.emplace_back(Ruling{{}, {}, taken, before == after, before > 0 || after > 0});
      for (int line = 0; line <= side; ++line) {
        const double at = first + pitch * (line - margin + 0.3 * before);
        // Both halves are rounded alike, so that a symmetric picture stays so.
        const double middle = (first + end) / 2.0;
        ruling.lines[line] = at < middle
                                 ? static_cast<int>(std::lround(at))
                                 : first + end - static_cast<int>(std::lround(first + end - at));
        ruling.clipped[line] = std::clamp(ruling.lines[line], 0, pixels);
      }
    }
  }
  return all;
}

// Says how much of the grid is neither clearly filled nor clearly empty.
double trace(const InkSums& sums, const Ruling& down, const Ruling& across, Tracing& tracing) {
  int grey = 0;
  for (int row = 0, i = 0; row < tracing.size.rows; ++row) {
    const auto strip = [&](int col) {
      return sums.up_to(down.clipped[row + 1], across.clipped[col]) -
             sums.up_to(down.clipped[row], across.clipped[col]);
    };
    for (int col = 0; col < tracing.size.cols; ++col) {
      const int area =
          (down.lines[row + 1] - down.lines[row]) * (across.lines[col + 1] - across.lines[col]);
      const int cover = (strip(col + 1) - strip(col)) / std::max(1, area);
      tracing.cover[i++] = static_cast<std::uint8_t>(cover);
      grey += std::min(cover, 255 - cover);
    }
  }
  return grey / std::sqrt(down.cells * across.cells);
}

bool is_symmetric(const Artwork& art, const InkSums& sums) {
  int difference = 0;
  for (int row = sums.first.row; row < sums.end.row; ++row) {
    for (int col = sums.first.col; col < sums.end.col; ++col)
      difference +=
          std::abs(art.ink[art.size.index({row, col})] -
                   art.ink[art.size.index({row, sums.first.col + sums.end.col - 1 - col})]);
  }
  return difference < sums.all() / 18;
}

// Gives each cell the mean of its own cover and its mirror image's.
void even_out(Tracing& tracing, int cells) {
  const int first = (tracing.size.cols - cells) / 2;
  for (int row = 0; row < tracing.size.rows; ++row) {
    for (int i = 0; i < cells / 2; ++i) {
      std::uint8_t& left = tracing.cover[tracing.size.index({row, first + i})];
      std::uint8_t& right = tracing.cover[tracing.size.index({row, first + cells - 1 - i})];
      left = right = static_cast<std::uint8_t>((left + right) / 2);
    }
  }
}

// In pixels: twice its area over the length of its outline.
double width_of_strokes(const Artwork& art, const InkSums& sums) {
  int outline = 1;
  for (int i = art.size.cols; i < art.size.cell_count(); ++i)
    outline +=
        std::abs(art.ink[i] - art.ink[i - 1]) + std::abs(art.ink[i] - art.ink[i - art.size.cols]);
  return 2.0 * sums.all() / outline;
}

// Where it has more dark than light round its edge, it is the light that shows the thing.
Artwork on_a_light_ground(Artwork art) {
  int dark = 0;
  for (const Cell cell : rectangle_of_cells({}, art.size.rows, art.size.cols)) {
    if (cell.row == 0 || cell.col == 0 || cell.row + 1 == art.size.rows ||
        cell.col + 1 == art.size.cols)
      dark += art.ink[art.size.index(cell)] > 127 ? 1 : 0;
  }
  // A dark thing that fills its picture reaches the edge too, but not nearly all of it. A frame
  // does, but is thin.
  const auto all_dark = std::ranges::count(art.ink, 255);
  if (dark * 10 < (art.size.rows + art.size.cols - 2) * 2 * 9 ||
      all_dark * 5 < art.size.cell_count() * 2)
    return art;
  for (std::uint8_t& ink : art.ink) ink = static_cast<std::uint8_t>(255 - ink);
  return art;
}

// In the middle of the grid, and as many times as large as fits.
Tracing enlarged(const Artwork& cells, Extent size) {
  const int times = std::min(size.cols / cells.size.cols, size.rows / cells.size.rows);
  const Cell margin{(size.rows - cells.size.rows * times + 1) / 2,
                    (size.cols - cells.size.cols * times) / 2};
  Tracing tracing{size, std::vector<std::uint8_t>(size.cell_count())};
  for (const Cell cell : rectangle_of_cells({}, cells.size.rows * times, cells.size.cols * times))
    tracing.cover[size.index(cell + margin)] =
        cells.ink[cells.size.index({cell.row / times, cell.col / times})];
  return tracing;
}

// At the grey that parts the light pixels from the dark ones most clearly, by Otsu's method.
Artwork in_black_and_white(Artwork art) {
  std::array<double, 256> counts{};
  for (const std::uint8_t ink : art.ink) ++counts[ink];
  const auto all = static_cast<double>(art.ink.size());
  const double all_ink = std::accumulate(art.ink.begin(), art.ink.end(), 0.0);
  double light = 0;
  double light_ink = 0;
  std::pair best{0.0, 127};
  for (int grey = 0; grey < 255; ++grey) {
    light += counts[grey];
    light_ink += counts[grey] * grey;
    if (light == 0 || light == all) continue;
    const double contrast = (all_ink - light_ink) / (all - light) - light_ink / light;
    best = std::max(best, {light * (all - light) * contrast * contrast, grey});
  }
  for (std::uint8_t& ink : art.ink) ink = ink > best.second ? 255 : 0;
  return art;
}

std::optional<Artwork> grid_drawing_in(const Artwork& pixels) {
  const Extent size = pixels.size;
  const auto is_dark = [&](Cell cell) { return pixels.ink[size.index(cell)] > 127; };
  int pitch = std::gcd(size.cols, size.rows);
  for (int row = 0; row < size.rows && pitch > 1; ++row) {
    for (int col = 0; col < size.cols; ++col) {
      if (col > 0 && is_dark({row, col}) != is_dark({row, col - 1})) pitch = std::gcd(pitch, col);
      if (row > 0 && is_dark({row, col}) != is_dark({row - 1, col})) pitch = std::gcd(pitch, row);
    }
  }
  // A small one is meant as it is, though its cells may all come in pairs.
  if (std::max(size.cols, size.rows) <= sides.most) pitch = 1;
  Artwork cells{{size.cols / pitch, size.rows / pitch}};
  if (std::max(cells.size.cols, cells.size.rows) > sides.most) return std::nullopt;
  for (const Cell cell : rectangle_of_cells({}, cells.size.rows, cells.size.cols))
    cells.ink.push_back(is_dark(cell * pitch) ? 255 : 0);
  return cells;
}

}  // namespace

Answer Tracing::cells() const {
  Answer answer(cover.size());
  std::ranges::transform(cover, answer.begin(),
                         [&](int each) { return as_byte(each > threshold); });
  return answer;
}

bool Tracing::loses_detail() const {
  int grey = 0;
  for (const int each : cover) grey += std::min(each, 255 - each);
  return grey * 3 > std::accumulate(cover.begin(), cover.end(), 0);
}

std::vector<Tracing> tracings_of(const Motif& motif, Extent size) {
  if (motif.cells && motif.cells->size.cols <= size.cols && motif.cells->size.rows <= size.rows)
    return {enlarged(*motif.cells, size)};
  const Artwork art = motif.draw(std::max(size.cols, size.rows) * pixels_to_a_cell);
  const InkSums sums(art);
  const Extent box = sums.box();
  if (box.cols <= 0) return {};
  const double scale = std::min(1.0 * size.cols / box.cols, 1.0 * size.rows / box.rows);
  std::vector<Ruling> downs =
      rulings(sums.first.row, sums.end.row, art.size.rows, box.rows * scale, size.rows);
  std::vector<Ruling> acrosses =
      rulings(sums.first.col, sums.end.col, art.size.cols, box.cols * scale, size.cols);
  const bool keeps_symmetry = is_symmetric(art, sums);
  if (keeps_symmetry) std::erase_if(acrosses, [](const Ruling& each) { return !each.is_even; });

  Tracing tracing{size, std::vector<std::uint8_t>(size.cell_count())};
  // A line that is thinner than a cell may lie half in one and half in the next, and must not
  // break. The built-in pictures were chosen to do without their thin lines.
  if (motif.least_side == 0)
    tracing.threshold =
        std::clamp(static_cast<int>(width_of_strokes(art, sums) * scale * 85), 8, 127);
  for (std::vector<Ruling>* all : {&downs, &acrosses}) {
    if (tracing.threshold < Tracing().threshold)
      std::erase_if(*all, [](const Ruling& each) { return each.crops; });
  }
  std::vector<std::tuple<double, const Ruling*, const Ruling*>> ranked;
  for (const Ruling& down : downs) {
    for (const Ruling& across : acrosses) {
      const double stretch = 1.0 * across.cells * box.rows / (down.cells * box.cols);
      ranked.emplace_back(trace(sums, down, across, tracing) *
                              (1 + 2 * std::max(0.0, std::max(stretch, 1 / stretch) - 1.1)),
                          &down, &across);
    }
  }
  std::ranges::sort(ranked);
  std::vector<Tracing> best;
  std::vector<Answer> known;
  constexpr std::size_t most = 6;
  for (const auto& [grey, down, across] : ranked) {
    if (best.size() == most || grey > std::get<0>(ranked[0]) * 1.12) break;
    trace(sums, *down, *across, tracing);
    if (keeps_symmetry) even_out(tracing, across->cells);
    if (std::ranges::count(known, tracing.cells()) > 0) continue;
    known.push_back(tracing.cells());
    best.push_back(tracing);
  }
  return best;
}

Extent natural_size(const Motif& motif) {
  const auto within_sides = [](int side) { return std::clamp(side, sides.least, sides.most); };
  if (motif.cells)
    return {within_sides(motif.cells->size.cols), within_sides(motif.cells->size.rows)};
  constexpr int side = 20;
  const Extent box = InkSums(motif.draw(side * pixels_to_a_cell)).box();
  if (box.cols <= 0) return {side, side};
  // Whole fives are easiest to count in.
  const auto scaled = [&](int length) {
    return within_sides((length * side / std::max(box.cols, box.rows) + 3) / 5 * 5);
  };
  return {scaled(box.cols), scaled(box.rows)};
}

Motif prepared(Motif motif) {
  const auto draw = [plain = std::move(motif.draw)](int side) {
    return in_black_and_white(plain(side));
  };
  motif.draw = [draw](int side) { return on_a_light_ground(draw(side)); };
  // Nobody enlarges a drawing further than this.
  constexpr int most_pixels = 2400;
  if (motif.pixels > 0 && motif.pixels <= most_pixels)
    motif.cells = grid_drawing_in(draw(motif.pixels));
  return motif;
}

}  // namespace bookgen::marks::nonogram
