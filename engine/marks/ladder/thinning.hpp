// Taking away, in their order, the clues that a puzzle can do without.
#pragma once

#include <span>
#include <vector>

namespace bookgen::marks {

// Solving again for each clue would repeat most of the work. So this halves the list, and all the
// tests in one half share the progress that is made with the other.
//
// A screen forecasts the ladder at a fraction of its cost, and is cheap to copy. It can give(clue)
// and settle() what follows, and says whether its marks so far make a clue is_needless(). With more
// effort, which is not worth sharing, it says whether it can_spare() one.
template <class Screen>
class Thinning {
 public:
  // The screen has none of the clues yet, and with all of them it would finish.
  static void run(const Screen& screen, std::vector<int>& clues, int most_to_take) {
    Thinning(most_to_take).thin(screen, clues);
    std::erase(clues, gone);
  }

 private:
  static constexpr int gone = -1;

  explicit Thinning(int most_to_take) : left_to_take_(most_to_take) {}

  void thin(Screen screen, std::span<int> clues) {
    if (left_to_take_ <= 0) return;
    screen.settle();
    // Those that are needless already move to the end.
    std::size_t needed = 0;
    for (int& clue : clues) {
      if (left_to_take_ > 0 && screen.is_needless(clue)) drop(clue);
      if (clue != gone) std::swap(clues[needed++], clue);
    }
    if (needed == 1 && left_to_take_ > 0 && screen.can_spare(clues[0])) drop(clues[0]);
    if (needed < 2) return;
    const std::span<int> first = clues.first(needed / 2);
    const std::span<int> second = clues.subspan(needed / 2, needed - needed / 2);
    thin(with(screen, second), first);
    thin(with(screen, first), second);
  }

  static Screen with(Screen screen, std::span<const int> clues) {
    for (const int clue : clues) {
      if (clue != gone) screen.give(clue);
    }
    return screen;
  }

  void drop(int& clue) {
    clue = gone;
    --left_to_take_;
  }

  int left_to_take_;
};

// Each clue that goes makes a trial necessary, and a reader enjoys only a
// few of those.
inline int most_to_take_for_trials(const std::vector<int>& clues) {
  return 1 + static_cast<int>(clues.size()) / 12;
}

}  // namespace bookgen::marks
