#include "layout/pack/pack.hpp"

#include <algorithm>
#include <cmath>

#include "layout/pack/cuts.hpp"

namespace bookgen {
namespace {

// For every run of tiles and every size on a lattice, the least loss: that of its best cut.
class Lattice {
 public:
  Lattice(Tiles tiles, const Hole& hole)
      : tiles_(tiles), hole_(hole), tables_(tiles.size() * tiles.size()) {
    constexpr double points = 1500;
    const double shape = (hole.width + hole.gap) / (hole.height + hole.gap);
    // In sixes, so that halves and thirds are exact.
    const auto steps = [](double wanted) {
      return std::clamp(static_cast<int>(std::lround(wanted / 6)), 3, 16) * 6;
    };
    columns_ = steps(std::sqrt(points * shape));
    rows_ = steps(std::sqrt(points / shape));
    for (std::size_t last = 0; last < tiles.size(); ++last) {
      measure(last);
      for (std::size_t first = last; first-- > 0;) join(first, last);
    }
  }

  std::optional<Packing> best() const {
    const float* whole = column(0, tiles_.size() - 1, columns_);
    const auto y = hole_.may_be_lower
                       ? static_cast<int>(std::min_element(whole, whole + rows_ + 1) - whole)
                       : rows_;
    if (std::isinf(whole[y])) return std::nullopt;
    const Size unit = size_of(1, 1);
    return settled(piece(0, tiles_.size() - 1, columns_, y), tiles_, hole_,
                   std::max(unit.width, unit.height) / 2);
  }

 private:
  Size size_of(int x, int y) const {
    return {(hole_.width + hole_.gap) * x / columns_, (hole_.height + hole_.gap) * y / rows_};
  }
  // By height, at one width.
  const float* column(std::size_t first, std::size_t last, int x) const {
    return &tables_[first * tiles_.size() + last][static_cast<std::size_t>(x) * (rows_ + 1)];
  }
  float* new_table(std::size_t first, std::size_t last) {
    std::vector<float>& table = tables_[first * tiles_.size() + last];
    table.assign(static_cast<std::size_t>(columns_ + 1) * (rows_ + 1), impossible);
    return table.data();
  }

  void measure(std::size_t tile) {
    float* losses = new_table(tile, tile);
    for (int x = 1; x <= columns_; ++x) {
      for (int y = rows_; y > 0; --y) {
        float& loss = losses[x * (rows_ + 1) + y];
        loss = loss_in(*tiles_[tile], size_of(x, y), hole_);
        if (std::isinf(loss)) break;
      }
    }
  }

  void join(std::size_t first, std::size_t last) {
    float* const table = new_table(first, last);
    for (std::size_t second = first + 1; second <= last; ++second) {
      const float beside = loss_of_cut(tiles_, hole_, first, second, last, Cut::side_by_side);
      const float stacked = loss_of_cut(tiles_, hole_, first, second, last, Cut::stacked);
      for (int x = 1; x <= columns_; ++x) {
        const float* const one = column(first, second - 1, x);
        if (std::isinf(one[rows_])) continue;
        for (int more = 1; beside < impossible && x + more <= columns_; ++more)
          take_sums(table + static_cast<std::ptrdiff_t>(x + more) * (rows_ + 1), one,
                    column(second, last, more), beside);
        if (stacked < impossible)
          take_stacks(table + static_cast<std::ptrdiff_t>(x) * (rows_ + 1), one,
                      column(second, last, x), stacked);
      }
    }
  }

  void take_sums(float* best, const float* left, const float* right, float cut) const {
    if (std::isinf(right[rows_])) return;
    for (int y = 0; y <= rows_; ++y) best[y] = std::min(best[y], left[y] + right[y] + cut);
  }

  void take_stacks(float* best, const float* upper, const float* lower, float cut) const {
    for (int top = rows_; top > 0 && !std::isinf(upper[top]); --top) {
      const float above = upper[top] + cut;
      for (int y = top; y <= rows_; ++y) best[y] = std::min(best[y], above + lower[y - top]);
    }
  }

  // Finds again the cut that gave the table its value.
  Piece piece(std::size_t first, std::size_t last, int x, int y) const {
    const float wanted = column(first, last, x)[y];
    for (std::size_t second = first + 1; second <= last; ++second) {
      const float beside = loss_of_cut(tiles_, hole_, first, second, last, Cut::side_by_side);
      const float stacked = loss_of_cut(tiles_, hole_, first, second, last, Cut::stacked);
      for (int top = 1; top < y; ++top) {
        if (column(first, second - 1, x)[top] + stacked + column(second, last, x)[y - top] <=
            wanted)
          return {first,
                  last,
                  size_of(x, y),
                  Cut::stacked,
                  {piece(first, second - 1, x, top), piece(second, last, x, y - top)}};
      }
      for (int left = 1; left < x; ++left) {
        if (column(first, second - 1, left)[y] + column(second, last, x - left)[y] + beside <=
            wanted)
          return {first,
                  last,
                  size_of(x, y),
                  Cut::side_by_side,
                  {piece(first, second - 1, left, y), piece(second, last, x - left, y)}};
      }
    }
    return {first, last, size_of(x, y)};
  }

  Tiles tiles_;
  const Hole& hole_;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<std::vector<float>> tables_;
};

}  // namespace

std::optional<Packing> pack(Tiles tiles, const Hole& hole) {
  return Lattice(tiles, hole).best();
}

}  // namespace bookgen
