#include "layout/pack/cuts.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace bookgen {
namespace {

// A grid grows only when both its sides do, so cuts must move together. Each piece is tried at
// every size within a few steps of its own.
class Nudge {
 public:
  static constexpr int reach = 2;

  Nudge(Piece& piece, Tiles tiles, const Hole& hole, Length step) : piece_(piece), step_(step) {
    for (Piece& part : piece.parts) parts_.emplace_back(part, tiles, hole, step);
    for (int x = -reach; x <= reach; ++x) {
      for (int y = -reach; y <= reach; ++y)
        losses_[x + reach][y + reach] = parts_.empty()
                                            ? loss_in(*tiles[piece.first], grown(x, y), hole)
                                            : best_share(x, y).loss;
    }
  }

  float loss(int x, int y) const {
    return std::max(std::abs(x), std::abs(y)) > reach ? impossible : losses_[x + reach][y + reach];
  }

  void apply(int x, int y) {
    piece_.size = grown(x, y);
    if (parts_.empty()) return;
    const int steps = best_share(x, y).steps;
    const bool across = piece_.cut == Cut::side_by_side;
    parts_[0].apply(across ? steps : x, across ? y : steps);
    parts_[1].apply(across ? x - steps : x, across ? y : y - steps);
  }

 private:
  struct Share {
    int steps = 0;  // for the first part
    float loss = impossible;
  };

  Size grown(int x, int y) const {
    return {piece_.size.width + step_ * x, piece_.size.height + step_ * y};
  }

  Share best_share(int x, int y) const {
    Share best;
    for (const int steps : {0, 1, -1, 2, -2}) {
      const float sum = piece_.cut == Cut::side_by_side
                            ? parts_[0].loss(steps, y) + parts_[1].loss(x - steps, y)
                            : parts_[0].loss(x, steps) + parts_[1].loss(x, y - steps);
      if (sum < best.loss) best = {steps, sum};
    }
    return best;
  }

  Piece& piece_;
  Length step_;
  std::vector<Nudge> parts_;
  std::array<std::array<float, reach * 2 + 1>, reach * 2 + 1> losses_{};
};

void add_rooms(const Piece& piece, Point corner, Tiles tiles, const Hole& hole, Packing& packing) {
  if (piece.parts.empty())
    return packing.rooms.push_back(Rect::at(corner, without_gap(piece.size, hole)));
  packing.loss +=
      loss_of_cut(tiles, hole, piece.first, piece.parts[1].first, piece.last, piece.cut);
  for (const Piece& part : piece.parts) {
    add_rooms(part, corner, tiles, hole, packing);
    corner = corner + (piece.cut == Cut::side_by_side ? Point{part.size.width, {}}
                                                      : Point{{}, part.size.height});
  }
}

}  // namespace

float loss_of_cut(Tiles tiles, const Hole& hole, std::size_t first, std::size_t second,
                  std::size_t last, Cut cut) {
  // The first tile of the second part touches the first part, so all of that must be its own.
  const std::size_t own = tiles[second]->belongs_to;
  if (own > 0 && second - first > own) return impossible;
  if (const std::size_t led = tiles[second - 1]->leads; led > 0 && last + 1 - second > led)
    return impossible;
  // A room touches a side of the hole if no cut ever puts another part between them.
  for (std::size_t i = first; i <= last; ++i) {
    const Pin& pin = tiles[i]->pin;
    if (cut == Cut::side_by_side ? (i < second ? pin.right : pin.left)
                                 : (i < second ? pin.bottom : pin.top))
      return impossible;
  }
  const auto has_main = [&](std::size_t from, std::size_t end) {
    return std::ranges::any_of(tiles.subspan(from, end - from), &Tile::is_main);
  };
  const float uneven = second - first < own ? tiles[second]->loss_beside_some : 0;
  if (!has_main(first, second) || !has_main(second, last + 1)) return uneven;
  if (hole.between_mains.value_or(cut) != cut) return impossible;
  if (hole.reads_in_rows && cut == Cut::side_by_side &&
      std::ranges::count_if(tiles.subspan(first, second - first), &Tile::is_main) > 1)
    return uneven + (own > 0 ? 0.1F : 0.05F);
  // At the head of another column, it would seem to belong to what is under it.
  return uneven + (own > 0 && cut == Cut::side_by_side ? 0.05F : 0);
}

float loss_in(const Tile& tile, Size with_gap, const Hole& hole) {
  const Size room = without_gap(with_gap, hole);
  return room.width <= Length{} || tile.least_height(room.width) > room.height + hair / 10
             ? impossible
             : static_cast<float>(tile.loss(room));
}

Packing settled(Piece whole, Tiles tiles, const Hole& hole, Length step) {
  constexpr int most_rounds = 40;
  float before = impossible;
  for (int round = 0; round < most_rounds && step > 0.08_pt; ++round) {
    Nudge nudge(whole, tiles, hole, step);
    int y = 0;
    for (const int steps : {1, -1, 2, -2}) {
      if (hole.may_be_lower && nudge.loss(0, steps) < nudge.loss(0, y)) y = steps;
    }
    nudge.apply(0, y);
    if (nudge.loss(0, y) > std::exchange(before, nudge.loss(0, y)) - 0.002F) step = step / 2;
  }
  Packing packing{{}, whole.size.height - hole.gap};
  add_rooms(whole, {}, tiles, hole, packing);
  return packing;
}

}  // namespace bookgen
