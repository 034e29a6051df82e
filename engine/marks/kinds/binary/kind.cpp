#include <algorithm>

#include <fmt/format.h>

#include "engine/marks/kinds/binary/binary.hpp"
#include "engine/text/json_line.hpp"
#include "engine/text/json_value.hpp"

namespace bookgen::marks::binary {
namespace {

// Other setters and the example go a little smaller.
constexpr NumberRange readable_sides{4, sides.most};

// Of the rows, or else of the columns.
Fault fault_in_lines(const Clues& clues, const Answer& answer, bool are_rows) {
  const Extent size = clues.givens.size;
  const char* const noun = are_rows ? "row" : "column";
  std::vector<std::string> lines(are_rows ? size.rows : size.cols);
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col)
      lines[are_rows ? row : col] += answer[size.index({row, col})] == as_byte(true) ? '1' : '0';
  }
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const auto number = line - lines.begin() + 1;
    if (std::ranges::count(*line, '1') * 2 != std::ssize(*line))
      return fmt::format("{} {} does not have as many 0s as 1s", noun, number);
    for (std::size_t i = 2; i < line->size(); ++i) {
      if (((*line)[i] ^ (*line)[i - 1]) + ((*line)[i] ^ (*line)[i - 2]) == 0)
        return fmt::format("{} {} has three alike side by side", noun, number);
    }
    if (clues.is_distinct && std::find(lines.begin(), line, *line) != line)
      return fmt::format("{} {} is the same as an earlier one", noun, number);
  }
  return std::nullopt;
}

class BinaryKind final : public MarksKind {
 public:
  std::span<const std::string_view> names() const override {
    static constexpr std::array<std::string_view, 2> all{"binary", "takuzu"};
    return all;
  }

  std::span<const Key> keys() const override {
    static const std::array all{size_key("6 to 16, even"),
                                Key("distinct", Key::Type::flag, "No two lines alike",
                                    "No two rows may be the same, and no two columns.")
                                    .usually("true")};
    return all;
  }

  std::unique_ptr<Generator> configure(Knobs& knobs) const override {
    const std::optional<int> side =
        read_size(knobs, std::array{6, 8, 10, 12, 14, 16}, "binary puzzle");
    return make_generator(side ? std::optional(Extent{*side, *side}) : std::nullopt,
                          knobs.flag("distinct").value_or(true));
  }

  std::unique_ptr<Generator> example_generator(const Subject& subject,
                                               Example size) const override {
    const int side = size == Example::tiny ? 4 : 6;
    return make_generator(Extent{side, side}, count_distinct(subject) > 0);
  }

  Phrases::Arguments facts(const Subject& subject) const override {
    const auto distinct = count_distinct(subject);
    return {{"distinct", distinct == 0                             ? "none"
                         : distinct == std::ssize(subject.puzzles) ? "all"
                                                                   : "some"}};
  }

  Model model(const Puzzle& puzzle) const override {
    const auto& [givens, is_distinct] = puzzle.as<Clues>();
    Model model = empty_model(givens.size, is_distinct);
    for (int i = 0; i < givens.size.cell_count(); ++i) {
      if (givens.all[i] != CellNumbers::blank)
        model.give({static_cast<Mark>(i), givens.all[i] == 1 ? State::yes : State::no});
    }
    return model;
  }
  Rungs rungs() const override { return binary::rungs(); }
  int most_cells_for_kids() const override { return 64; }

  Fault fault_in_answer(const Puzzle& puzzle, const Answer& answer) const override {
    const auto& clues = puzzle.as<Clues>();
    const Extent size = clues.givens.size;
    if (!is_complete(answer, size.cell_count())) return "it does not fill the grid";
    for (int i = 0; i < size.cell_count(); ++i) {
      if (clues.givens.all[i] == (answer[i] == as_byte(true) ? 0 : 1))
        return fmt::format("{} is not the digit that is given", cell_label(size.cell(i)));
    }
    const Fault in_rows = fault_in_lines(clues, answer, true);
    return in_rows ? in_rows : fault_in_lines(clues, answer, false);
  }

  Fingerprint fingerprint(const Puzzle& puzzle, Likeness likeness) const override {
    const auto& clues = puzzle.as<Clues>();
    const Seed seed = Seed{} / name() / (clues.is_distinct ? 1 : 0);
    const std::uint64_t hash = hash_of(clues.givens, seed, likeness);
    if (likeness == Likeness::exact) return Fingerprint{hash};
    // With 0 and 1 exchanged, it is the same work.
    CellNumbers exchanged = clues.givens;
    for (std::int8_t& digit : exchanged.all)
      digit = digit == CellNumbers::blank ? digit : static_cast<std::int8_t>(1 - digit);
    return Fingerprint{std::min(hash, hash_of(exchanged, seed, likeness))};
  }

  Puzzle read(const JsonValue& record) const override {
    return as_puzzle(
        {read_numbers(record["givens"], "\"givens\"", read_extent(record, readable_sides), 1),
         !record.has("distinct") || record["distinct"].flag("\"distinct\"")});
  }

  void write(const Puzzle& puzzle, JsonLine& line) const override {
    const auto& [givens, is_distinct] = puzzle.as<Clues>();
    line.key("rows").number(givens.size.rows).key("cols").number(givens.size.cols);
    line.key("distinct").raw(is_distinct ? "true" : "false");
    write_numbers(givens, line.key("givens"));
  }

  Grid grid(const Puzzle& puzzle) const override {
    const auto& [givens, is_distinct] = puzzle.as<Clues>();
    Grid grid{givens.size, Grid::Use::fill, Alphabet(std::array{0, 1})};
    grid.surround = is_distinct ? Surround::none : Surround::heading;
    return grid;
  }

  Figure figure(const Puzzle& puzzle, AnswerView shown) const override {
    Figure figure{grid(puzzle)};
    figure.heading_phrase = "binary.may_repeat";
    const int cells = figure.grid.cell_count();
    figure.ground.resize(cells);
    figure.outline_at.resize(cells);
    // A figure counts its digits from 1.
    for (const std::int8_t given : puzzle.as<Clues>().givens.all)
      figure.givens.push_back(static_cast<std::uint8_t>(given + 1));
    for (int i = 0; i < std::ssize(shown); ++i)
      figure.filled.push_back(std::array<std::uint8_t, 3>{0, 2, 1}[as_byte(state_in(shown, i))]);
    return figure;
  }

 private:
  static std::ptrdiff_t count_distinct(const Subject& subject) {
    return std::ranges::count_if(subject.puzzles, [](const GradedPuzzle* each) {
      return each->puzzle.as<Clues>().is_distinct;
    });
  }
};

}  // namespace

const MarksKind& kind() {
  static const BinaryKind instance;
  return instance;
}

Puzzle as_puzzle(Clues clues) {
  const Extent size = clues.givens.size;
  require_sides(size, readable_sides);
  if (size.rows % 2 != 0 || size.cols % 2 != 0)
    throw Refusal("a binary puzzle needs an even number of rows and of columns");
  return {kind(), std::move(clues)};
}

Model empty_model(Extent size, bool is_distinct) {
  Model model(size, size.cell_count(), is_distinct ? Whole::unequal_lines : Whole::none);
  model.add_lines({Constraint::Sort::balanced});
  model.finish();
  return model;
}

}  // namespace bookgen::marks::binary
