#include <algorithm>
#include <numeric>

#include "engine/marks/kinds/nonogram/nonogram.hpp"
#include "engine/marks/solve/patterns.hpp"

namespace bookgen::marks::nonogram {
namespace {

constexpr Mask cells_between(int first, int end) {
  return end <= first ? 0 : low_bits(end) & ~low_bits(first);
}

int filled_by(std::span<const std::uint8_t> blocks) {
  return std::accumulate(blocks.begin(), blocks.end(), 0);
}

// A line without the crosses and the finished blocks at its ends.
struct Rest {
  Rest(const Constraint& line, Known its_known)
      : known(its_known), blocks(line.blocks), end(line.size) {
    while (first < end) {
      if (has_bit(known.no, first)) {
        ++first;
      } else if (has_bit(known.no, end - 1)) {
        --end;
      } else if (!blocks.empty() && is_block(first, blocks.front(), first + blocks.front())) {
        first += blocks.front();
        blocks = blocks.subspan(1);
      } else if (!blocks.empty() &&
                 is_block(end - blocks.back(), blocks.back(), end - blocks.back() - 1)) {
        end -= blocks.back();
        blocks = blocks.first(blocks.size() - 1);
      } else {
        break;
      }
    }
  }

  bool is_block(int start, int length, int beside) const {
    return start >= first && start + length <= end &&
           (cells_between(start, start + length) & ~known.yes) == 0 &&
           (beside < first || beside >= end || has_bit(known.no, beside));
  }
  Mask cells() const { return cells_between(first, end); }
  // The cells to spare when the blocks stand as close as they can.
  int slack() const {
    return end - first - filled_by(blocks) - static_cast<int>(blocks.size()) + 1;
  }

  Known known;
  std::span<const std::uint8_t> blocks;
  int first = 0;
  int end;
};

// A rule sees a line that still has open cells, and gives marks.
template <class Rule>
void look_along(Ladder& ladder, int line, Rule rule) {
  Position& position = ladder.position();
  if (position.open_in(line) == 0) return;
  const Known found = rule(Rest(ladder.model()[line], position.known(line)));
  position.learn(line,
                 {found.yes & ladder.model()[line].all(), found.no & ladder.model()[line].all()});
}

// Each block covers these cells wherever it slides.
Mask overlaps(const Rest& rest) {
  Mask filled = 0;
  int start = rest.first;
  for (const int length : rest.blocks) {
    filled |= cells_between(start + std::max(0, rest.slack()), std::min(start + length, rest.end));
    start = std::min(start + length + 1, rest.end);
  }
  return filled;
}

void full_line(Ladder& ladder, int line) {
  look_along(ladder, line, [](const Rest& rest) {
    const int wanted = filled_by(rest.blocks);
    const Mask filled = wanted == ones_in(rest.known.yes & rest.cells())   ? rest.known.yes
                        : wanted == ones_in(~rest.known.no & rest.cells()) ? ~rest.known.no
                                                                           : overlaps(rest);
    const bool is_all = ones_in(filled & rest.cells()) == wanted;
    return is_all ? Known{filled & rest.cells(), ~filled & rest.cells()} : Known{};
  });
}

void overlap(Ladder& ladder, int line) {
  look_along(ladder, line, [](const Rest& rest) { return Known{overlaps(rest), 0}; });
}

// A filled cell near an end belongs to the block at that end.
void edges(Ladder& ladder, int line) {
  look_along(ladder, line, [](const Rest& rest) {
    Known found;
    const Mask filled = rest.known.yes & rest.cells();
    if (filled == 0 || rest.blocks.empty()) return found;
    const int first = std::countr_zero(filled);
    const int end = 64 - std::countl_zero(filled);
    if (first - rest.first <= rest.blocks.front()) {
      const int length = rest.blocks.front();
      const int reach = first + std::countr_one(filled >> first);
      found.yes |= cells_between(first, rest.first + length);
      found.no |=
          cells_between(rest.first, reach - length) | (reach - first == length ? bit(reach) : 0);
    }
    if (rest.end - end <= rest.blocks.back()) {
      const int length = rest.blocks.back();
      const int reach = end - std::countl_one(filled << (64 - end));
      found.yes |= cells_between(std::max(0, rest.end - length), end);
      found.no |=
          cells_between(reach + length, rest.end) | (end - reach == length ? bit(reach) >> 1U : 0);
    }
    return found;
  });
}

// A gap at an end must take the block of that end, and any other gap at least the shortest.
void small_gaps(Ladder& ladder, int line) {
  look_along(ladder, line, [](const Rest& rest) {
    Known found;
    for (Mask left = rest.blocks.empty() ? 0 : ~rest.known.no & rest.cells(); left != 0;) {
      const int first = std::countr_zero(left);
      const int end = first + std::countr_one(left >> first);
      const int wanted = first == rest.first ? rest.blocks.front()
                         : end == rest.end   ? rest.blocks.back()
                                             : std::ranges::min(rest.blocks);
      if (end - first < wanted) found.no |= cells_between(first, end);
      left &= ~low_bits(end);
    }
    return found;
  });
}

// With the blocks pushed as far each way as the marks allow, each has a range.
void joining(Ladder& ladder, int line) {
  Position& position = ladder.position();
  if (position.open_in(line) == 0) return;
  const Constraint& own = ladder.model()[line];
  const Placings placings(own.blocks, own.size, position.known(line));
  if (placings.found.is_broken()) return position.break_at(line);
  Known found{0, own.all()};
  for (std::size_t i = 0; i < own.blocks.size(); ++i) {
    const int first = std::countr_zero(placings.starts[i]);
    const int last = 63 - std::countl_zero(placings.starts[i]);
    found.yes |= cells_between(last, first + own.blocks[i]);
    found.no &= ~cells_between(first, last + own.blocks[i]);
  }
  position.learn(line, found);
}

void all_placings(Ladder& ladder, int line) {
  const Constraint& own = ladder.model()[line];
  ladder.position().learn(line,
                          Placings(own.blocks, own.size, ladder.position().known(line)).found);
}

}  // namespace

Rungs rungs() {
  constexpr Mask lines = at({Place::row, Place::column});
  static constexpr auto all = std::to_array<Rung>({
      {"full_line", Band::kids, 0.4, full_line, lines},
      {"overlap", Band::kids, 0.8, overlap, lines},
      {"edges", Band::kids, 0.8, edges, lines},
      {"small_gaps", Band::easy, 1.5, small_gaps, lines},
      {"joining", Band::medium, 3, joining, lines},
      {"all_placings", Band::hard, 6, all_placings, lines},
      {"long_look_ahead", Band::expert, 40, nullptr, 0, {6, endless_trial}},
  });
  return all;
}

int line_rungs() {
  return rungs_up_to(rungs(), Band::expert);
}

}  // namespace bookgen::marks::nonogram
