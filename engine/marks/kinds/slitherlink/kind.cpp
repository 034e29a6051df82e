#include <algorithm>

#include <fmt/format.h>

#include "engine/marks/kinds/slitherlink/slitherlink.hpp"
#include "engine/text/json_line.hpp"
#include "engine/text/json_value.hpp"

namespace bookgen::marks::slitherlink {
namespace {

// Other setters and the example go a little smaller.
constexpr NumberRange readable_sides{3, sides.most};

struct Sides {
  int count() const { return (size.rows + 1) * size.cols + size.rows * (size.cols + 1); }
  Mark above(Cell cell) const {
    const bool is_there = cell.col >= 0 && cell.col < size.cols;
    return is_there ? static_cast<Mark>(size.index(cell)) : absent;
  }
  Mark left_of(Cell cell) const {
    const int index = (size.rows + 1) * size.cols + cell.row * (size.cols + 1) + cell.col;
    return cell.row >= 0 && cell.row < size.rows ? static_cast<Mark>(index) : absent;
  }
  std::array<Mark, 4> of_cell(Cell cell) const {
    return {above(cell), left_of(cell + Cell{0, 1}), above(cell + Cell{1, 0}), left_of(cell)};
  }
  // At the cell's top left.
  std::array<Mark, 4> of_dot(Cell cell) const {
    return {left_of(cell - Cell{1, 0}), above(cell), left_of(cell), above(cell - Cell{0, 1})};
  }

  Extent size;
};

// Each line that is crossed on the way in from the left leads into the loop, or out of it.
Answer cells_inside(Extent size, AnswerView answer) {
  Answer inside(size.cell_count());
  for (int row = 0; row < size.rows; ++row) {
    bool is_inside = false;
    for (int col = 0; col < size.cols; ++col) {
      is_inside = is_inside != (answer[Sides{size}.left_of({row, col})] == as_byte(true));
      inside[size.index({row, col})] = as_byte(is_inside);
    }
  }
  return inside;
}

// Of the dots' lines, each of which has two or none.
int length_of_loop(const Sides& all, const Answer& answer, Cell start) {
  constexpr std::array<Cell, 4> ways{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  int length = 0;
  Mark last = absent;
  for (Cell dot = start; length == 0 || dot != start; ++length) {
    const std::array<Mark, 4> lines = all.of_dot(dot);
    int way = 0;
    while (way < 3 &&
           (lines[way] == absent || lines[way] == last || answer[lines[way]] != as_byte(true)))
      ++way;
    last = lines[way];
    dot = dot + ways[way];
  }
  return length;
}

Model build_model(Extent size) {
  const Sides all{size};
  Model model(size, all.count(), Whole::one_loop);
  for (const Cell cell : rectangle_of_cells({}, size.rows + 1, size.cols + 1))
    model.add({Constraint::Sort::count, Place::dot, cell, bit(0) | bit(2)}, all.of_dot(cell));
  for (const Cell cell : rectangle_of_cells({}, size.rows, size.cols))
    model.add({Constraint::Sort::count, Place::number, cell, any_count}, all.of_cell(cell));
  model.finish();
  return model;
}

// A copy is several times quicker, and a thread's puzzles are mostly of one size.
Model empty_model(Extent size) {
  thread_local Model last = build_model(size);
  if (last.grid() != size) last = build_model(size);
  return last;
}

class SlitherlinkKind final : public MarksKind {
 public:
  std::span<const std::string_view> names() const override {
    static constexpr std::array<std::string_view, 2> all{"slitherlink", "loop"};
    return all;
  }

  std::span<const Key> keys() const override {
    static const std::array all{size_key("5 to 25, or columns x rows"), symmetry_key()};
    return all;
  }

  std::unique_ptr<Generator> configure(Knobs& knobs) const override {
    const std::optional<Extent> size = knobs.extent("size", sides.least, sides.most);
    const Symmetry symmetry = read_symmetry(knobs, sides.least);
    if (symmetry == Symmetry::diagonal && size && size->rows != size->cols)
      knobs.reject("symmetry", "only a square grid can be mirrored in its diagonal",
                   worded("choose another symmetry").with_fix(".", "rotational"));
    return make_generator(size, symmetry);
  }

  std::unique_ptr<Generator> example_generator(const Subject& /*subject*/,
                                               Example size) const override {
    const int side = size == Example::tiny ? 4 : 5;
    return make_generator(Extent{side, side}, Symmetry::rotational);
  }

  Model model(const Puzzle& puzzle) const override {
    const CellNumbers& counts = puzzle.as<Clues>().counts;
    Model model = empty_model(counts.size);
    for (int i = 0; i < counts.size.cell_count(); ++i) {
      if (counts.all[i] != CellNumbers::blank)
        model[model.node_count() + i].totals = bit(counts.all[i]);
    }
    return model;
  }
  Rungs rungs() const override { return slitherlink::rungs(); }
  int most_cells_for_kids() const override { return 49; }

  std::vector<Spot> spots(const Puzzle& puzzle) const override {
    const Sides all{grid(puzzle)};
    std::vector<Spot> spots(all.count());
    for (const Cell cell : rectangle_of_cells({}, all.size.rows + 1, all.size.cols + 1)) {
      const GridPoint dot{1.0 * cell.col, 1.0 * cell.row};
      if (cell.col < all.size.cols) spots[all.above(cell)] = {dot, dot + GridPoint{1, 0}};
      if (cell.row < all.size.rows) spots[all.left_of(cell)] = {dot, dot + GridPoint{0, 1}};
    }
    return spots;
  }

  Fault fault_in_answer(const Puzzle& puzzle, const Answer& answer) const override {
    const CellNumbers& counts = puzzle.as<Clues>().counts;
    const Sides all{counts.size};
    if (!is_complete(answer, all.count())) return "it does not fill the grid";
    const auto lines_among = [&](const std::array<Mark, 4>& marks) {
      int lines = 0;
      for (const Mark mark : marks)
        lines += mark != absent && answer[mark] == as_byte(true) ? 1 : 0;
      return lines;
    };
    std::optional<Cell> start;
    for (const Cell cell : rectangle_of_cells({}, all.size.rows + 1, all.size.cols + 1)) {
      if (counts[cell] != CellNumbers::blank && counts[cell] != lines_among(all.of_cell(cell)))
        return fmt::format("the {} in {} has another number of lines", counts[cell],
                           cell_label(cell));
      const int lines = lines_among(all.of_dot(cell));
      if (lines != 0 && lines != 2) return "its line ends, forks or touches itself";
      if (lines == 2) start = cell;
    }
    if (!start || length_of_loop(all, answer, *start) != std::ranges::count(answer, as_byte(true)))
      return "it is not one loop";
    return std::nullopt;
  }

  Fingerprint fingerprint(const Puzzle& puzzle, Likeness likeness) const override {
    return Fingerprint{hash_of(puzzle.as<Clues>().counts, Seed{} / name(), likeness)};
  }

  Puzzle read(const JsonValue& record) const override {
    return as_puzzle(
        {read_numbers(record["counts"], "\"counts\"", read_extent(record, readable_sides), 3)});
  }

  Answer read_answer(const Puzzle& puzzle, const JsonValue& solution) const override {
    return loop_round(read_numbers(solution, "\"solution\"", grid(puzzle), 1));
  }

  void write(const Puzzle& puzzle, JsonLine& line) const override {
    const CellNumbers& counts = puzzle.as<Clues>().counts;
    line.key("rows").number(counts.size.rows).key("cols").number(counts.size.cols);
    write_numbers(counts, line.key("counts"));
  }

  void write_answer(const Puzzle& puzzle, const Answer& answer, JsonLine& line) const override {
    write_cell_answer(cells_inside(grid(puzzle), answer), grid(puzzle), line);
  }

  Grid grid(const Puzzle& puzzle) const override {
    return {puzzle.as<Clues>().counts.size, Grid::Use::join};
  }

  Figure figure(const Puzzle& puzzle, AnswerView shown) const override {
    Figure figure{grid(puzzle)};
    figure.has_dots = true;
    figure.letters = letters_of(puzzle.as<Clues>().counts);
    figure.tokens = tokens(puzzle, shown, Figure::Token::Shape::line);
    if (!is_complete(shown, Sides{figure.grid}.count())) return figure;
    const Answer inside = cells_inside(figure.grid, shown);
    for (int i = 0; i < std::ssize(inside); ++i) {
      if (inside[i] == as_byte(true)) figure.enclosed.push_back(figure.grid.cell(i));
    }
    return figure;
  }
};

}  // namespace

const MarksKind& kind() {
  static const SlitherlinkKind instance;
  return instance;
}

Puzzle as_puzzle(Clues clues) {
  require_sides(clues.counts.size, readable_sides);
  return {kind(), std::move(clues)};
}

Answer loop_round(const CellNumbers& inside) {
  const Sides all{inside.size};
  Answer answer(all.count());
  for (int row = 0; row <= all.size.rows; ++row) {
    for (int col = 0; col <= all.size.cols; ++col) {
      const auto differs = [&](Cell other) {
        return (inside[{row, col}] == 1) != (inside[other] == 1);
      };
      if (col < all.size.cols) answer[all.above({row, col})] = as_byte(differs({row - 1, col}));
      if (row < all.size.rows) answer[all.left_of({row, col})] = as_byte(differs({row, col - 1}));
    }
  }
  return answer;
}

}  // namespace bookgen::marks::slitherlink
