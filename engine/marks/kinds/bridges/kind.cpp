#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "engine/marks/kinds/bridges/bridges.hpp"
#include "engine/text/json_line.hpp"
#include "engine/text/json_value.hpp"

namespace bookgen::marks::bridges {
namespace {

// Other setters and the example go a little smaller.
constexpr NumberRange readable_sides{3, sides.most};

template <class Visit>
void for_each_cell_between(const Span& span, Visit visit) {
  const Cell step = span.is_across() ? Cell{0, 1} : Cell{1, 0};
  for (Cell cell = span.from + step; cell != span.to; cell = cell + step) visit(cell);
}

int bridges_at(const Answer& answer, std::size_t span) {
  return answer[2 * span] != as_byte(true) ? 0 : answer[2 * span + 1] == as_byte(true) ? 2 : 1;
}

class BridgesKind final : public MarksKind {
 public:
  std::span<const std::string_view> names() const override {
    static constexpr std::array<std::string_view, 2> all{"bridges", "hashi"};
    return all;
  }

  std::span<const Key> keys() const override {
    static const std::array all{size_key("7 to 25, or columns x rows")};
    return all;
  }

  std::unique_ptr<Generator> configure(Knobs& knobs) const override {
    return make_generator(knobs.extent("size", sides.least, sides.most));
  }

  std::unique_ptr<Generator> example_generator(const Subject& /*subject*/,
                                               Example size) const override {
    const int side = size == Example::tiny ? 5 : 6;
    return make_generator(Extent{side, side});
  }

  Model model(const Puzzle& puzzle) const override {
    const CellNumbers& islands = puzzle.as<Clues>().islands;
    return model_of(islands, spans_of(islands));
  }
  Rungs rungs() const override { return bridges::rungs(); }
  int most_cells_for_kids() const override { return 81; }

  std::vector<Spot> spots(const Puzzle& puzzle) const override {
    std::vector<Spot> all;
    for (const auto& [from, to] : spans_of(puzzle.as<Clues>().islands))
      all.insert(all.end(), 2, {GridPoint::centre_of(from), GridPoint::centre_of(to)});
    return all;
  }

  Fault fault_in_answer(const Puzzle& puzzle, const Answer& answer) const override {
    const CellNumbers& islands = puzzle.as<Clues>().islands;
    const Extent size = islands.size;
    const std::vector<Span> spans = spans_of(islands);
    if (!is_complete(answer, 2 * static_cast<int>(spans.size())))
      return "a bridge does not join two islands that see each other";
    // The bridges that end at an island, or that pass over water.
    std::vector<int> met(size.cell_count());
    std::vector<int> leader(size.cell_count());
    std::iota(leader.begin(), leader.end(), 0);
    const auto head_of = [&](Cell cell) {
      int head = size.index(cell);
      while (leader[head] != head) head = leader[head] = leader[leader[head]];
      return head;
    };
    for (std::size_t i = 0; i < spans.size(); ++i) {
      if (answer[2 * i] != as_byte(true) && answer[2 * i + 1] == as_byte(true))
        return "a second bridge has no first";
      if (bridges_at(answer, i) == 0) continue;
      for (const Cell end : {spans[i].from, spans[i].to})
        met[size.index(end)] += bridges_at(answer, i);
      for_each_cell_between(spans[i], [&](Cell cell) { ++met[size.index(cell)]; });
      const int head = head_of(spans[i].from);
      leader[head_of(spans[i].to)] = head;
    }
    int groups = 0;
    for (int i = 0; i < size.cell_count(); ++i) {
      const bool is_water = islands.all[i] == CellNumbers::blank;
      groups += !is_water && leader[i] == i ? 1 : 0;
      if (is_water ? met[i] > 1 : met[i] != islands.all[i])
        return fmt::format("{} in {}",
                           is_water ? "two bridges cross" : "the number of bridges is wrong",
                           cell_label(size.cell(i)));
    }
    return groups == 1 ? Fault() : "the islands are not all joined";
  }

  Fingerprint fingerprint(const Puzzle& puzzle, Likeness likeness) const override {
    return Fingerprint{hash_of(puzzle.as<Clues>().islands, Seed{} / name(), likeness)};
  }

  Puzzle read(const JsonValue& record) const override {
    CellNumbers islands =
        read_numbers(record["islands"], "\"islands\"", read_extent(record, readable_sides), 8);
    std::ranges::replace(islands.all, std::int8_t{0}, CellNumbers::blank);
    return as_puzzle({std::move(islands)});
  }

  Answer read_answer(const Puzzle& puzzle, const JsonValue& solution) const override {
    const CellNumbers& islands = puzzle.as<Clues>().islands;
    const std::vector<Span> spans = spans_of(islands);
    Answer answer(2 * spans.size(), as_byte(false));
    for (const JsonValue& each : solution.list("\"solution\"")) {
      const std::vector<JsonValue> parts = each.list("each bridge in \"solution\"", 5);
      const auto end = [&](int first) {
        return Cell{parts[first].number("a cell's row", 0, islands.size.rows - 1),
                    parts[first + 1].number("a cell's column", 0, islands.size.cols - 1)};
      };
      const Span span{std::min(end(0), end(2)), std::max(end(0), end(2))};
      const std::size_t index = std::ranges::find(spans, span) - spans.begin();
      const int count = parts[4].number("the number of bridges", 1, 2);
      if (index == spans.size() || bridges_at(answer, index) > 0) return {};
      std::fill_n(&answer[2 * index], count, as_byte(true));
    }
    return answer;
  }

  void write(const Puzzle& puzzle, JsonLine& line) const override {
    const CellNumbers& islands = puzzle.as<Clues>().islands;
    line.key("rows").number(islands.size.rows).key("cols").number(islands.size.cols);
    write_numbers(islands, line.key("islands"), "0");
  }

  void write_answer(const Puzzle& puzzle, const Answer& answer, JsonLine& line) const override {
    const std::vector<Span> spans = spans_of(puzzle.as<Clues>().islands);
    line.raw("[");
    for (std::size_t i = 0; i < spans.size(); ++i) {
      if (bridges_at(answer, i) == 0) continue;
      const auto [from, to] = spans[i];
      line.raw("[").number(from.row).number(from.col).number(to.row).number(to.col);
      line.number(bridges_at(answer, i)).close(']');
    }
    line.close(']');
  }

  Grid grid(const Puzzle& puzzle) const override {
    return {puzzle.as<Clues>().islands.size, Grid::Use::join};
  }

  Figure figure(const Puzzle& puzzle, AnswerView shown) const override {
    Figure figure{grid(puzzle)};
    figure.letters = letters_of(puzzle.as<Clues>().islands);
    for (const Figure::Letter& letter : figure.letters) figure.discs.push_back(letter.cell);
    figure.tokens = tokens(puzzle, shown, Figure::Token::Shape::line);
    // Every bridge and full island rules out others, and crosses for them all would hide the rest.
    std::erase_if(figure.tokens, [](const Figure::Token& token) {
      return token.shape == Figure::Token::Shape::cross && token.is_faint;
    });
    return figure;
  }
};

}  // namespace

const MarksKind& kind() {
  static const BridgesKind instance;
  return instance;
}

Puzzle as_puzzle(Clues clues) {
  require_sides(clues.islands.size, readable_sides);
  if (spans_of(clues.islands).empty())
    throw Refusal("this puzzle has no two islands that a bridge could join");
  return {kind(), std::move(clues)};
}

std::vector<Span> spans_of(const CellNumbers& islands) {
  std::vector<Span> spans;
  spans.reserve(islands.all.size() / 2);
  std::array<int, sides.most> above{};
  above.fill(-1);
  for (int row = 0, index = 0; row < islands.size.rows; ++row) {
    for (int col = 0, before = -1; col < islands.size.cols; ++col) {
      if (islands.all[index++] == CellNumbers::blank) continue;
      if (above[col] >= 0) spans.push_back({{above[col], col}, {row, col}});
      if (before >= 0) spans.push_back({{row, before}, {row, col}});
      above[col] = row;
      before = col;
    }
  }
  return spans;
}

Model model_of(const CellNumbers& islands, const std::vector<Span>& spans) {
  const Extent size = islands.size;
  Model model(size, 2 * static_cast<int>(spans.size()), Whole::connected);
  // For water, the second is the span that runs across it.
  std::vector<std::array<Mark, 4>> ways(size.cell_count(), {absent, absent, absent, absent});
  for (std::size_t i = 0; i < spans.size(); ++i) {
    const auto mark = static_cast<Mark>(2 * i);
    const int side = spans[i].is_across() ? 1 : 2;
    ways[size.index(spans[i].from)][side] = ways[size.index(spans[i].to)][side ^ 2] = mark;
    if (side == 1)
      for_each_cell_between(spans[i], [&](Cell cell) { ways[size.index(cell)][1] = mark; });
  }
  for (int i = 0; i < size.cell_count(); ++i) {
    if (islands.all[i] == CellNumbers::blank) continue;
    std::array<Mark, 8> marks{};
    for (int side = 0; side < 4; ++side) {
      marks[side] = ways[i][side];
      marks[side + 4] = marks[side] == absent ? absent : static_cast<Mark>(marks[side] + 1);
    }
    model.add({Constraint::Sort::stacked_count, Place::island, size.cell(i), bit(islands.all[i])},
              marks);
  }
  for (std::size_t i = 0; i < spans.size(); ++i) {
    if (spans[i].is_across()) continue;
    for_each_cell_between(spans[i], [&](Cell cell) {
      const Mark across = ways[size.index(cell)][1];
      if (across != absent)
        model.add({Constraint::Sort::count, Place::crossing, cell, bit(0) | bit(1)},
                  std::array{static_cast<Mark>(2 * i), across});
    });
  }
  model.finish();
  return model;
}

}  // namespace bookgen::marks::bridges
