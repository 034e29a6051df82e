#include <algorithm>

#include <fmt/format.h>

#include "engine/marks/kinds/star_battle/star_battle.hpp"
#include "engine/text/json_line.hpp"
#include "engine/text/json_value.hpp"
#include "engine/text/words.hpp"

namespace bookgen::marks::star_battle {
namespace {

// The example goes a little smaller.
constexpr NumberRange readable_sides{4, sides.most};

bool is_in_one_piece(std::vector<Cell> cells) {
  auto reached = cells.begin() + 1;
  for (auto next = cells.begin(); next != reached; ++next) {
    reached = std::partition(reached, cells.end(), [&](Cell cell) {
      return std::abs(cell.row - next->row) + std::abs(cell.col - next->col) == 1;
    });
  }
  return reached == cells.end();
}

class StarBattleKind final : public MarksKind {
 public:
  std::span<const std::string_view> names() const override {
    static constexpr std::array<std::string_view, 2> all{"star_battle", "queens"};
    return all;
  }

  std::span<const Key> keys() const override {
    static const std::array all{
        size_key("5 to 14"),
        Key("stars", Key::Type::whole, "Stars", "How many go in each row, column and region.")
            .within(1, most_stars)
            .otherwise("1 up to 8×8, 2 up to 12×12, and then 3")};
    return all;
  }

  std::unique_ptr<Generator> configure(Knobs& knobs) const override {
    const std::optional<int> side =
        read_size(knobs, std::array{5, 6, 7, 8, 9, 10, 11, 12, 13, 14}, "Star Battle");
    std::optional<int> stars = knobs.number("stars");
    if (knobs.words("kind") == std::vector<std::string>{"queens"}) {
      if (stars.value_or(1) != 1)
        knobs.reject("stars", "Queens has one star in each row",
                     worded("use the kind star_battle").with_fix("sections.kind", "star_battle"));
      stars = 1;
    }
    if (side && stars && *side < least_side_for(*stars))
      knobs.reject("stars",
                   worded("a grid of {} is too small for {} stars in each row", *side, *stars),
                   worded("a size of {} would do", least_side_for(*stars))
                       .with_fix("sections.size", std::to_string(least_side_for(*stars))));
    if (side) knobs.note_in_force("stars", std::to_string(stars.value_or(usual_stars(*side))));
    return make_generator(side, stars);
  }

  // A one-star example would contradict the rules of larger puzzles. To show the method it will do.
  std::unique_ptr<Generator> example_generator(const Subject& subject,
                                               Example size) const override {
    const int stars = size == Example::tiny ? 1 : std::max(1, stars_of(subject));
    return make_generator(least_side_for(stars), stars);
  }

  Phrases::Arguments facts(const Subject& subject) const override {
    return {{"stars", stars_of(subject)}};
  }

  Model model(const Puzzle& puzzle) const override {
    return model_of(puzzle.as<Clues>().regions, puzzle.as<Clues>().stars);
  }
  Rungs rungs() const override { return star_battle::rungs(); }
  int most_cells_for_kids() const override { return 49; }

  Fault fault_in_answer(const Puzzle& puzzle, const Answer& answer) const override {
    const auto& clues = puzzle.as<Clues>();
    const Extent size = clues.regions.size;
    if (!is_complete(answer, size.cell_count())) return "it does not fill the grid";
    std::vector<Cell> stars;
    for (int i = 0; i < size.cell_count(); ++i) {
      if (answer[i] != as_byte(true)) continue;
      const Cell star = size.cell(i);
      if (std::ranges::any_of(stars, [&](Cell other) {
            return star.row - other.row <= 1 && std::abs(star.col - other.col) <= 1;
          }))
        return fmt::format("the star in {} touches another", cell_label(star));
      stars.push_back(star);
    }
    for (int i = 0; i < size.rows; ++i) {
      if (std::ranges::count(stars, i, &Cell::row) != clues.stars)
        return fmt::format("row {} has the wrong number of stars", i + 1);
      if (std::ranges::count(stars, i, &Cell::col) != clues.stars)
        return fmt::format("column {} has the wrong number of stars", i + 1);
      if (std::ranges::count(stars, i, [&](Cell star) { return clues.regions[star]; }) !=
          clues.stars)
        return fmt::format("the region at {} has the wrong number of stars",
                           cell_label(clues.patches[i][0]));
    }
    return std::nullopt;
  }

  Fingerprint fingerprint(const Puzzle& puzzle, Likeness likeness) const override {
    const auto& clues = puzzle.as<Clues>();
    return Fingerprint{
        hash_of(clues.regions, Seed{} / name() / clues.stars, likeness, Numbering::regions)};
  }

  Puzzle read(const JsonValue& record) const override {
    const bool is_queens = lower_case(trimmed(record["kind"].text("\"kind\""))) == "queens";
    return as_puzzle(
        read_numbers(record["regions"], "\"regions\"", read_extent(record, readable_sides), 127),
        is_queens && !record.has("stars") ? 1 : record["stars"].number("\"stars\"", 1, most_stars));
  }

  void write(const Puzzle& puzzle, JsonLine& line) const override {
    const auto& clues = puzzle.as<Clues>();
    line.key("size").number(clues.regions.size.rows).key("stars").number(clues.stars);
    write_numbers(clues.regions, line.key("regions"));
  }

  Grid grid(const Puzzle& puzzle) const override {
    Grid grid{puzzle.as<Clues>().regions.size, Grid::Use::mark};
    grid.surround = Surround::heading;
    return grid;
  }

  Figure figure(const Puzzle& puzzle, AnswerView shown) const override {
    const auto& clues = puzzle.as<Clues>();
    Figure figure{grid(puzzle)};
    figure.ground.resize(figure.grid.cell_count());
    figure.givens.resize(figure.ground.size());
    figure.outline_at.resize(figure.ground.size());
    for (const std::vector<Cell>& patch : clues.patches) figure.outline(patch);
    figure.takes_colours = true;
    figure.heading_stars = clues.stars;
    figure.tokens = tokens(puzzle, shown, Figure::Token::Shape::star);
    return figure;
  }

 private:
  // 0 where they differ.
  static int stars_of(const Subject& subject) {
    const auto stars = [](const GradedPuzzle* each) { return each->puzzle.as<Clues>().stars; };
    const int first = stars(subject.puzzles.front());
    return std::ranges::count(subject.puzzles, first, stars) == std::ssize(subject.puzzles) ? first
                                                                                            : 0;
  }
};

}  // namespace

const MarksKind& kind() {
  static const StarBattleKind instance;
  return instance;
}

Puzzle as_puzzle(const CellNumbers& regions, int stars) {
  const Extent size = regions.size;
  require_sides(size, readable_sides);
  if (size.rows != size.cols) throw Refusal("a Star Battle is as high as it is wide");
  if (stars < 1 || stars > most_stars)
    throw Refusal(worded("a Star Battle has from 1 to {} stars in each row", most_stars));
  Clues clues{CellNumbers(size), stars};
  std::vector<int> met;
  for (const Cell cell : rectangle_of_cells({}, size.rows, size.cols)) {
    if (regions[cell] == CellNumbers::blank)
      throw Refusal(worded("row {}, column {} is in no region", cell.row + 1, cell.col + 1));
    const auto number = std::ranges::find(met, regions[cell]) - met.begin();
    if (number == std::ssize(met)) met.push_back(regions[cell]);
    clues.patches.resize(met.size());
    clues.patches[number].push_back(cell);
    clues.regions.set(cell, static_cast<int>(number));
  }
  if (std::ssize(met) != size.rows)
    throw Refusal(worded("this Star Battle has {} regions, and needs {}", met.size(), size.rows));
  int large = 0;
  for (const std::vector<Cell>& patch : clues.patches) {
    if (!is_in_one_piece(patch))
      throw Refusal(worded("the region at row {}, column {} is not in one piece", patch[0].row + 1,
                           patch[0].col + 1));
    if (std::ssize(patch) > Constraint::most_marks && ++large > 1)
      throw Refusal(worded("only one region may have more than {} cells", Constraint::most_marks));
  }
  return {kind(), std::move(clues)};
}

Model model_of(const CellNumbers& regions, int stars) {
  const Extent size = regions.size;
  Model model(size, size.cell_count());
  model.add_lines({.totals = bit(stars)});
  std::array<std::array<Mark, static_cast<std::size_t>(sides.most) * sides.most>, sides.most> cells;
  std::array<std::size_t, sides.most> counts{};
  for (int i = 0; i < size.cell_count(); ++i)
    cells[regions.all[i]][counts[regions.all[i]]++] = static_cast<Mark>(i);
  for (int i = 0; i < size.rows; ++i) {
    // The stars that the others leave over go to a huge region by themselves.
    const bool is_huge = counts[i] > Constraint::most_marks;
    model.add({Constraint::Sort::count, Place::region, size.cell(cells[i][0]),
               is_huge ? low_bits(stars + 1) : bit(stars)},
              std::span(cells[i]).first(is_huge ? 1 : counts[i]));
  }
  for (int row = 0; row + 1 < size.rows; ++row) {
    for (int col = 0; col + 1 < size.cols; ++col) {
      const auto at = [&](int down, int right) {
        return static_cast<Mark>(size.index({row + down, col + right}));
      };
      model.add({Constraint::Sort::count, Place::block, {row, col}, bit(0) | bit(1)},
                std::array{at(0, 0), at(0, 1), at(1, 0), at(1, 1)});
    }
  }
  model.finish();
  return model;
}

int usual_stars(int side) {
  return side <= 8 ? 1 : side <= 12 ? 2 : 3;
}

int least_side_for(int stars) {
  return std::array{5, 9, 13}[stars - 1];
}

}  // namespace bookgen::marks::star_battle
