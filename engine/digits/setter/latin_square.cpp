#include "engine/digits/setter/latin_square.hpp"

#include <array>
#include <numeric>

namespace bookgen {
namespace {

// One row, as a matching of columns to digits. A Latin rectangle can always take another row.
class RowMatching {
 public:
  RowMatching(const std::array<DigitSet, max_digit>& unused, Random& random)
      : unused_(unused), random_(random) {}

  void match(int col) {
    tried_ = {};
    seat(col);
  }
  int column_of(Digit digit) const { return column_[digit]; }

 private:
  bool seat(int col) {
    if (const DigitSet vacant = unused_[col] - taken_; !vacant.empty()) {
      const Digit digit = random_.digit_in(vacant);
      taken_ |= DigitSet::only(digit);
      column_[digit] = col;
      return true;
    }
    while (!unused_[col].within(tried_)) {
      const Digit digit = random_.digit_in(unused_[col] - tried_);
      tried_ |= DigitSet::only(digit);
      if (seat(column_[digit])) {
        column_[digit] = col;
        return true;
      }
    }
    return false;
  }

  const std::array<DigitSet, max_digit>& unused_;
  Random& random_;
  std::array<int, max_digit + 1> column_{};
  DigitSet taken_;
  DigitSet tried_;
};

}  // namespace

Answer draw_latin_square(int size, Random& random) {
  std::array<int, max_digit> rows{};
  std::iota(rows.begin(), rows.end(), 0);
  std::array<int, max_digit> cols = rows;
  random.shuffle(std::span(rows).first(size));
  std::array<DigitSet, max_digit> unused;
  unused.fill(DigitSet::up_to(size));

  Answer square(static_cast<std::size_t>(size) * size);
  for (const int row : std::span(rows).first(size)) {
    RowMatching matching(unused, random);
    random.shuffle(std::span(cols).first(size));
    for (const int col : std::span(cols).first(size)) matching.match(col);
    for (Digit digit = 1; digit <= size; ++digit) {
      square[row * size + matching.column_of(digit)] = static_cast<std::uint8_t>(digit);
      unused[matching.column_of(digit)] -= DigitSet::only(digit);
    }
  }
  return square;
}

}  // namespace bookgen
