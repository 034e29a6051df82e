// The techniques, on the whole grid at once. Each set has a bit for each dot, row by row, which
// also stands for the lines to the dot's right and below it, and for the cell between those.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "engine/marks/kinds/slitherlink/slitherlink.hpp"
#include "engine/puzzle/bits.hpp"

namespace bookgen::marks::slitherlink {

// A clue is a cell together with its twin. It never finds more than the ladder would.
template <int words>
class Screen {
 public:
  using Set = Bits<words>;

  // What all the screens of one loop share.
  struct Setting {
    // The walk has the loop's dots, with the first again at the end. Every cell has its number.
    Setting(std::span<const int> walk, const CellNumbers& counts, std::span<const int> twins)
        : down(counts.size.cols + 1), pairs(twins.size()) {
      const auto [cols, rows] = counts.size;
      for (int row = 0, cell = 0; row < rows; ++row) {
        for (int dot = row * down; dot < row * down + cols; ++dot, ++cell) {
          cells.add(dot);
          numbers[counts.all[cell]].add(dot);
          pairs[cell].add(dot);
          pairs[twins[cell]].add(dot);
        }
      }
      all = {cells | cells << down, cells | cells << 1};
      way_to.resize(static_cast<std::size_t>(rows + 1) * down);
      for (std::size_t i = 1; i < walk.size(); ++i) {
        const auto [first, second] = std::minmax(walk[i - 1], walk[i]);
        (second == first + 1 ? loop.across : loop.down).add(first);
        way_to[walk[i]] = loop;
      }
    }

    struct Lines {
      Set across;
      Set down;
      bool operator==(const Lines&) const = default;
    };

    // From a dot to the one below it.
    int down;
    Lines all;
    // These only make it quicker: the answer, and for each dot on it the way there from the first.
    Lines loop;
    std::vector<Lines> way_to;
    Set cells;
    std::array<Set, 4> numbers;
    std::vector<Set> pairs;
  };

  // The setting must outlive it.
  Screen(const Setting& setting, Band band)
      : setting_(&setting), band_(band), possible_(setting.all) {}

  void give(int clue) { given_ |= setting_->pairs[clue]; }
  bool is_needless(int clue) const { return (setting_->pairs[clue] & unsettled_).empty(); }
  bool is_full() const { return drawn_ == possible_; }

  void settle() {
    // For larger grids the code would grow more than the gain is worth.
    if constexpr (words == 2) return settle_in_one_piece();
    settle_by_calls();
  }

  bool can_spare(int clue) {
    while (!is_needless(clue)) {
      if (go_further()) continue;
      if (band_ < Band::expert || !trial_near(setting_->pairs[clue])) return false;
      settle();
    }
    return true;
  }
  // One step of a dearer technique, and all that follows from it.
  bool go_further() {
    if (!early_loop() && !(band_ >= Band::hard && inside_outside())) return false;
    settle();
    return true;
  }

 private:
  using Lines = typename Setting::Lines;
  using Numbers = std::array<Set, 4>;
  // Of each cell: top, right, bottom, left. Of each dot: up, right, down, left.
  using Four = std::array<Set, 4>;
  // Where two lines can make 0, 1 and 2.
  using Totals = std::array<Set, 3>;

  int step() const { return setting_->down; }
  Numbers given_numbers() const {
    const Numbers& all = setting_->numbers;
    return {all[0] & given_, all[1] & given_, all[2] & given_, all[3] & given_};
  }
  Four at_cells(const Lines& lines) const {
    return {lines.across, lines.down >> 1, lines.across >> step(), lines.down};
  }
  Four at_dots(const Lines& lines) const {
    return {lines.down << step(), lines.across, lines.down, lines.across << 1};
  }
  // Where there are at least 1, 2, 3 and 4.
  static Four at_least(const Four& of) {
    const Set one = of[0] | of[1];
    const Set two = of[0] & of[1];
    const Set one_more = of[2] | of[3];
    const Set two_more = of[2] & of[3];
    return {one | one_more, two | two_more | (one & one_more), (two & one_more) | (one & two_more),
            two & two_more};
  }

  [[gnu::flatten]] void settle_in_one_piece() { settle_by_calls(); }
  void settle_by_calls() {
    const Numbers numbers = given_numbers();
    if (band_ >= Band::easy) threes(numbers[3]);
    Lines drawn;
    Lines possible;
    do {
      drawn = drawn_;
      possible = possible_;
      if (band_ <= Band::easy) count(numbers);
      if (band_ == Band::easy) corners({Set(), Set(), Set(), numbers[3]});
      if (band_ >= Band::medium) corners(numbers);
    } while (drawn != drawn_ || possible != possible_);
    const Set open_across = possible_.across - drawn_.across;
    const Set open_down = possible_.down - drawn_.down;
    unsettled_ = open_across | open_across >> step() | open_down | open_down >> 1;
  }

  // One round at every number and dot. Says whether one of them is broken.
  [[gnu::flatten]] bool count(const Numbers& n) {
    const Four has = at_least(at_cells(drawn_));
    const Four room = at_least(at_cells(possible_));
    const Four dot_has = at_least(at_dots(drawn_));
    const Four dot_room = at_least(at_dots(possible_));
    const Set full = n[0] | (n[1] & has[0]) | (n[2] & has[1]) | (n[3] & has[2]);
    const Set tight = (n[1] - room[1]) | (n[2] - room[2]) | (n[3] - room[3]);
    const Set dot_full = dot_has[1] | (dot_room[0] - dot_room[1]);
    const Set dot_tight = dot_has[0] - dot_room[2];
    const Lines ruled_out{(full | full << step() | dot_full | dot_full >> 1) - drawn_.across,
                          (full | full << 1 | dot_full | dot_full >> step()) - drawn_.down};
    drawn_.across |= (tight | tight << step() | dot_tight | dot_tight >> 1) & possible_.across;
    drawn_.down |= (tight | tight << 1 | dot_tight | dot_tight >> step()) & possible_.down;
    possible_ = {possible_.across - ruled_out.across, possible_.down - ruled_out.down};
    return !((n[0] & has[0]) | (n[1] & has[1]) | (n[2] & has[2]) | (n[3] & has[3]) |
             (n[1] - room[0]) | (n[2] - room[1]) | (n[3] - room[2]) | dot_has[2] |
             (dot_has[0] - dot_room[1]) | (drawn_.across - possible_.across) |
             (drawn_.down - possible_.down))
                .empty();
  }

  void threes(const Set& three) {
    const int down = step();
    const Set beside = (three & three >> 1) << 1;
    const Set below = (three & three >> down) << down;
    const Set falling = three & three >> (down + 1);
    const Set rising = three & three >> (down - 1);
    drawn_.down |= beside | beside >> 1 | beside << 1 | falling | falling << (down + 2) |
                   rising << 1 | rising << (down - 1);
    drawn_.across |= below | below >> down | below << down | falling | falling << (2 * down + 1) |
                     rising | rising << (2 * down - 1);
    possible_ = {possible_.across - (below << 1 | below >> 1),
                 possible_.down - (beside << down | beside >> down)};
  }

  // A dot has two lines or none, so each of its pairs limits the opposite one.
  static Totals beside(const Totals& own, const Totals& opposite) {
    return {own[0] & (opposite[0] | opposite[2]), own[1] & opposite[1], own[2] & opposite[0]};
  }
  // A number is the sum of the pairs at two opposite corners of its cell.
  static Totals within(const Totals& own, const Totals& opposite, const Numbers& n) {
    return {own[0] - (n[3] | (n[1] - opposite[1]) | (n[2] - opposite[2])),
            own[1] - (n[0] | (n[1] - opposite[0]) | (n[2] - opposite[1]) | (n[3] - opposite[2])),
            own[2] - (n[0] | n[1] | (n[2] - opposite[0]) | (n[3] - opposite[1]))};
  }
  template <std::size_t size>
  static std::array<Set, size> earlier(std::array<Set, size> sets, int far) {
    for (Set& set : sets) set = set >> far;
    return sets;
  }
  template <std::size_t size>
  static std::array<Set, size> later(std::array<Set, size> sets, int far) {
    for (Set& set : sets) set = set << far;
    return sets;
  }

  void corners(const Numbers& numbers) {
    along_diagonal<1>(numbers, step() + 1);
    along_diagonal<2>(later(numbers, 1), step() - 1);
  }

  // Each dot's lower pair is this way and the next. It shares a cell with the upper pair of the dot
  // that is so far on.
  template <int way>
  void along_diagonal(const Numbers& numbers, int far) {
    const Four drawn = at_dots(drawn_);
    const Four possible = at_dots(possible_);
    const auto totals_at = [&](int a) {
      const int b = (a + 1) % 4;
      return Totals{~(drawn[a] | drawn[b]), (possible[a] | possible[b]) - (drawn[a] & drawn[b]),
                    possible[a] & possible[b]};
    };
    Totals lower = beside(totals_at(way), totals_at(way ^ 2));
    Totals upper = beside(totals_at(way ^ 2), totals_at(way));
    // Each pass carries the news through one more number.
    const Numbers at_upper = later(numbers, far);
    for (int passes = band_ >= Band::hard ? 3 : 1; passes > 0; --passes) {
      const Totals lower_alone = within(lower, earlier(upper, far), numbers);
      const Totals upper_alone = within(upper, later(lower, far), at_upper);
      lower = beside(lower_alone, upper_alone);
      upper = beside(upper_alone, lower_alone);
    }
    Four yes;
    Four no;
    for (int a = 0; a < 4; ++a) {
      const Totals& totals = a == way || a == way + 1 ? lower : upper;
      const int b = (a - way) % 2 == 0 ? (a + 1) % 4 : (a + 3) % 4;
      yes[a] = ~(totals[0] | (totals[1] & possible[b]));
      no[a] = ~(totals[2] | (totals[1] - drawn[b]));
    }
    drawn_.across |= yes[1] | yes[3] >> 1;
    drawn_.down |= yes[2] | yes[0] >> step();
    possible_ = {possible_.across - (no[1] | no[3] >> 1),
                 possible_.down - (no[2] | no[0] >> step())};
  }

  // Two dots are the ends of one path if the loop is drawn all the way between them.
  bool early_loop() {
    const Four lines = at_least(at_dots(drawn_));
    const Set ends = lines[0] - lines[1];
    const Lines& loop = setting_->loop;
    const auto is_drawn = [&](const Lines& some) {
      return some.across.within(drawn_.across) && some.down.within(drawn_.down);
    };
    bool has_helped = false;
    const auto try_closing = [&](Set& possible, const Set& of_loop, int far) {
      ((possible - of_loop) & ends & ends >> far).for_each([&](int dot) {
        const Lines& one = setting_->way_to[dot];
        const Lines& other = setting_->way_to[dot + far];
        const Lines arc{one.across ^ other.across, one.down ^ other.down};
        const Lines rest{loop.across - arc.across, loop.down - arc.down};
        // With no other line, the path might be the whole loop of another answer.
        const auto is_path = [&](const Lines& path) { return is_drawn(path) && path != drawn_; };
        if (!is_path(arc) && !is_path(rest)) return;
        possible.remove(dot);
        has_helped = true;
      });
    };
    try_closing(possible_.across, loop.across, 1);
    try_closing(possible_.down, loop.down, step());
    return has_helped;
  }

  // Only from the grid's edge inwards.
  bool inside_outside() {
    const Set& cells = setting_->cells;
    const Four drawn = at_cells(drawn_);
    const Four possible = at_cells(possible_);
    const auto neighbours = [&](const Set& of) {
      return Four{of << step(), of >> 1, of >> step(), of << 1};
    };
    Set inside;
    Set maybe_inside = cells;
    for (bool has_grown = true; has_grown;) {
      const Four is = neighbours(inside);
      const Four may_be = neighbours(maybe_inside);
      Set in;
      Set out;
      for (int side = 0; side < 4; ++side) {
        in |= (is[side] - possible[side]) | (drawn[side] - may_be[side]);
        out |= (is[side] & drawn[side]) | ~(may_be[side] | possible[side]);
      }
      has_grown = !(((in & cells) - inside) | (out & maybe_inside)).empty();
      inside |= in & cells;
      maybe_inside = maybe_inside - out;
    }
    const Lines before{possible_.across - drawn_.across, possible_.down - drawn_.down};
    const auto part = [&](Set& lines, Set& possible_lines, int far) {
      lines |= (inside - (maybe_inside << far)) | ((inside << far) - maybe_inside);
      possible_lines =
          (possible_lines & (maybe_inside | maybe_inside << far)) - (inside & inside << far);
    };
    part(drawn_.across, possible_.across, step());
    part(drawn_.down, possible_.down, 1);
    return before != Lines{possible_.across - drawn_.across, possible_.down - drawn_.down};
  }

  // Draws or rules out each open line where the other choice soon breaks a count. Those that are
  // far from these cells seldom repay the time.
  bool trial_near(Set cells) {
    cells |= cells << 1 | cells << step();
    for (int far = 0; far < 2; ++far)
      cells |= cells << 1 | cells >> 1 | cells << step() | cells >> step();
    const Numbers numbers = given_numbers();
    bool has_helped = false;
    for (Set Lines::*const way : {&Lines::across, &Lines::down}) {
      ((possible_.*way - drawn_.*way) & cells).for_each([&](int line) {
        const bool is_there = (setting_->loop.*way).has(line);
        const auto choose = [&](Screen& screen, bool draws) {
          draws ? (screen.drawn_.*way).add(line) : (screen.possible_.*way).remove(line);
        };
        Screen wrong = *this;
        choose(wrong, !is_there);
        if (!wrong.soon_breaks(numbers)) return;
        choose(*this, is_there);
        has_helped = true;
      });
    }
    return has_helped;
  }

  bool soon_breaks(const Numbers& numbers) {
    for (int round = 0; round < trial_rounds; ++round) {
      const Lines drawn = drawn_;
      const Lines possible = possible_;
      if (count(numbers)) return true;
      if (drawn == drawn_ && possible == possible_) break;
    }
    return false;
  }

  const Setting* setting_;
  Band band_;
  Set given_;
  Lines drawn_;
  Lines possible_;
  // The cells with an open side, when it was last settled.
  Set unsettled_;
};

}  // namespace bookgen::marks::slitherlink
