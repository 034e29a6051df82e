#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/marks/family/marks_generator.hpp"
#include "engine/marks/kinds/binary/binary.hpp"
#include "engine/marks/kinds/binary/screen.hpp"
#include "engine/marks/ladder/thinning.hpp"

namespace bookgen::marks::binary {
namespace {

// Every line of this length that keeps the rules.
const std::vector<std::uint16_t>& good_lines(int length) {
  const auto list = [](int of_length) {
    std::vector<std::uint16_t> lines;
    const auto has_three = [](Mask digit) { return (digit & digit >> 1U & digit >> 2U) != 0; };
    for (Mask ones = 0; ones < bit(of_length); ++ones) {
      if (!has_three(ones) && !has_three(~ones & low_bits(of_length)) &&
          ones_in(ones) * 2 == of_length)
        lines.push_back(static_cast<std::uint16_t>(ones));
    }
    return lines;
  };
  thread_local std::array<std::vector<std::uint16_t>, sides.most + 1> known;
  if (known[length].empty()) known[length] = list(length);
  return known[length];
}

// Lays whole rows that leave every column a way to finish, and goes back a few at a dead end.
class Filling {
 public:
  Filling(int side, bool is_distinct) : side_(side), is_distinct_(is_distinct) {}

  // Empty where it has had no luck.
  Answer fill(Random& random) {
    for (int laid = 0, tries = 0; tries < side_ * 20; ++tries) {
      laid = lay(laid, random) ? laid + 1 : std::max(0, laid - random.between(2, 4));
      if (laid < side_) continue;
      if (!is_distinct_ || has_unequal_columns()) return answer();
      laid = std::max(0, laid - 6);
    }
    return {};
  }

 private:
  // Whether a column can go on with a digit, of which it has so many left and ends in so many. The
  // other digits must part the rest into runs of two.
  static bool can_take(int own, int other, int run) {
    return run < 2 && own > 0 && own - 1 <= 2 * other + 1 - run && other <= 2 * own;
  }

  bool lay(int row, Random& random) {
    Known forced;
    for (int col = 0; col < side_; ++col) {
      const Mask ones = columns_[col] &= low_bits(row);
      const Mask zeros = ~ones & low_bits(row);
      const auto run = [row](Mask digit) {
        return row == 0 ? 0 : std::countl_one(digit << (64 - row));
      };
      const int ones_left = side_ / 2 - ones_in(ones);
      const int zeros_left = side_ - row - ones_left;
      if (!can_take(ones_left, zeros_left, run(ones))) forced.no |= bit(col);
      if (!can_take(zeros_left, ones_left, run(zeros))) forced.yes |= bit(col);
    }
    const std::vector<std::uint16_t>& lines = good_lines(side_);
    fitting_.resize(lines.size());
    int count = 0;
    for (const std::uint16_t line : lines) {
      fitting_[count] = line;
      count += (line & forced.settled()) == forced.yes ? 1 : 0;
    }
    while (count > 0 && !forced.is_broken()) {
      std::uint16_t& chosen = fitting_[random.below(count)];
      rows_[row] = std::exchange(chosen, fitting_[--count]);
      if (is_distinct_ && std::count(rows_.begin(), rows_.begin() + row, rows_[row]) > 0) continue;
      for_each_bit(rows_[row], [&](int col) { columns_[col] |= bit(row); });
      return true;
    }
    return false;
  }

  bool has_unequal_columns() const {
    for (int col = 1; col < side_; ++col) {
      if (std::count(columns_.begin(), columns_.begin() + col, columns_[col]) > 0) return false;
    }
    return true;
  }

  Answer answer() const {
    Answer all(static_cast<std::size_t>(side_) * side_);
    for (int row = 0; row < side_; ++row) {
      for (int col = 0; col < side_; ++col)
        all[row * side_ + col] = as_byte(has_bit(rows_[row], col));
    }
    return all;
  }

  int side_;
  bool is_distinct_;
  std::array<Mask, sides.most> rows_ = {};
  std::array<Mask, sides.most> columns_ = {};
  std::vector<std::uint16_t> fitting_;
};

// With the harder techniques, which the screen lacks. Says whether any given could go.
bool thin_by_ladder(std::vector<int>& cells, const Model& model, const Answer& answer, Band band,
                    int most) {
  Ladder ladder(model, rungs(), answer);
  const std::size_t before = cells.size();
  for (std::size_t i = 0; i < cells.size() && std::cmp_less(before - cells.size(), most);) {
    ladder.restart();
    for (const int cell : cells) {
      if (cell != cells[i]) ladder.position().set(static_cast<Mark>(cell), state_in(answer, cell));
    }
    const auto is_found = [&] {
      return ladder.position()[static_cast<Mark>(cells[i])] != State::open;
    };
    if (ladder.climb(rungs_up_to(rungs(), band), is_found)) {
      cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(i));
    } else {
      ++i;
    }
  }
  return cells.size() < before;
}

class BinaryGenerator final : public MarksGenerator {
 public:
  BinaryGenerator(std::optional<Extent> size, bool is_distinct)
      : MarksGenerator(binary::kind(), size, {6, 10}), is_distinct_(is_distinct) {}

  std::string settings() const override {
    return MarksGenerator::settings() + (is_distinct_ ? "" : " lines may repeat");
  }

  GradedPuzzle stand_in_at(Band band) const override {
    const Extent size = size_for(band);
    Random random(Seed{});
    Answer answer;
    while (answer.empty()) answer = Filling(size.cols, is_distinct_).fill(random);
    std::vector<int> given(size.cell_count());
    std::iota(given.begin(), given.end(), 0);
    random.shuffle(given);
    given.resize(given.size() / 3);
    return {with_givens(size, answer, given), answer, {band, 0, {}}};
  }

  std::optional<GradedPuzzle> try_once(const Turn& /*turn*/, Band band,
                                       Random& random) const override {
    const Extent size = size_for(band);
    Answer answer = Filling(size.cols, is_distinct_).fill(random);
    if (answer.empty()) return std::nullopt;
    std::vector<int> cells(size.cell_count());
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    // A child needs more to go on.
    Thinning<Screen>::run({size.cols, answer, band}, cells,
                          band == Band::kids ? size.cell_count() * 3 / 5 : size.cell_count());
    if (band >= Band::hard) {
      const Model model = empty_model(size, is_distinct_);
      const bool is_hard = thin_by_ladder(cells, model, answer, Band::hard, size.cell_count());
      if (!(band == Band::hard
                ? is_hard
                : thin_by_ladder(cells, model, answer, band, most_to_take_for_trials(cells))))
        return std::nullopt;
    }
    Puzzle puzzle = with_givens(size, answer, cells);
    return graded_in(band, std::move(puzzle), std::move(answer));
  }

 private:
  BandRange reach_at(Extent size) const override {
    // Short lines leave nothing for a look at the whole line to find.
    return {Band::kids, size.cols >= 8 || is_distinct_ ? Band::expert : Band::medium};
  }

  Puzzle with_givens(Extent size, const Answer& answer, const std::vector<int>& cells) const {
    Clues clues{CellNumbers(size), is_distinct_};
    for (const int cell : cells) clues.givens.all[cell] = answer[cell] == as_byte(true) ? 1 : 0;
    return {kind(), std::move(clues)};
  }

  bool is_distinct_;
};

}  // namespace

std::unique_ptr<Generator> make_generator(std::optional<Extent> size, bool is_distinct) {
  return std::make_unique<BinaryGenerator>(size, is_distinct);
}

}  // namespace bookgen::marks::binary
