#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "engine/marks/kinds/nonogram/nonogram.hpp"
#include "engine/text/json_line.hpp"
#include "engine/text/json_value.hpp"

namespace bookgen::marks::nonogram {
namespace {

constexpr NumberRange readable_sides{3, sides.most};
constexpr std::size_t longest_name = 200;

std::string line_label(Extent size, int line) {
  return line < size.rows ? fmt::format("row {}", line + 1)
                          : fmt::format("column {}", line - size.rows + 1);
}

// Of the lines of one direction, in their order or against it, each read from either end.
std::uint64_t hash_of_lines(std::span<const Blocks> lines, bool from_last, bool backwards) {
  std::uint64_t hash = lines.size();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Blocks& line = lines[from_last ? lines.size() - 1 - i : i];
    std::uint64_t own = 0;
    for (std::size_t k = 0; k < line.size(); ++k)
      own = own * 0x9E3779B97F4A7C15ULL + line[backwards ? line.size() - 1 - k : k];
    hash = scramble(hash + own);
  }
  return hash;
}

std::string read_name(const JsonValue& value) {
  std::string name = value.text("a picture's name");
  if (name.size() > longest_name)
    throw Refusal(worded("a picture's name is over the limit of {} letters", longest_name));
  return name;
}

class NonogramKind final : public MarksKind {
 public:
  std::span<const std::string_view> names() const override {
    static constexpr std::array<std::string_view, 4> all{"nonogram", "griddler", "hanjie",
                                                         "picross"};
    return all;
  }

  std::span<const Key> keys() const override {
    static const std::array all{
        size_key("5 to 40, or columns x rows"),
        Key("pictures", Key::Type::picture_files, "Pictures",
            "Each makes one puzzle, and its file's name is printed in the answer key.")
            .otherwise("The built-in ones")};
    return all;
  }

  bool fills_a_page() const override { return true; }
  std::unique_ptr<Generator> configure(Knobs& knobs) const override {
    return make_generator(knobs);
  }

  std::unique_ptr<Generator> example_generator(const Subject& /*subject*/,
                                               Example /*size*/) const override {
    return make_example();
  }

  Model model(const Puzzle& puzzle) const override { return model_of(puzzle.as<Clues>()); }
  Rungs rungs() const override { return nonogram::rungs(); }
  int most_cells_for_kids() const override { return 100; }

  // A few techniques solve most pictures, so it also counts how often they are needed.
  Grade grade(const Ladder& ladder) const override {
    Grade grade = MarksKind::grade(ladder);
    const double work = grade.score / ladder.model().constraint_count();
    const int cells = ladder.model().grid().cell_count();
    const Band by_work = work >= 5.5 && cells >= 400 ? Band::expert
                         : work >= 3.1               ? Band::hard
                         : work >= 1.5               ? Band::medium
                         : work >= 0.7 && cells > 49 ? Band::easy
                                                     : Band::kids;
    grade.band = std::max(grade.band, by_work);
    return grade;
  }

  Fault fault_in_answer(const Puzzle& puzzle, const Answer& answer) const override {
    const auto& clues = puzzle.as<Clues>();
    const Extent size = clues.size;
    if (!is_complete(answer, size.cell_count())) return "it does not fill the grid";
    for (int line = 0; line < size.rows + size.cols; ++line) {
      const bool is_row = line < size.rows;
      Blocks found{0};
      for (int i = 0; i < (is_row ? size.cols : size.rows); ++i) {
        if (answer[size.index(is_row ? Cell{line, i} : Cell{i, line - size.rows})] ==
            as_byte(true)) {
          ++found.back();
        } else {
          found.push_back(0);
        }
      }
      std::erase(found, 0);
      if (found != clues.lines[line]) return line_label(size, line) + " has other blocks";
    }
    return std::nullopt;
  }

  Fingerprint fingerprint(const Puzzle& puzzle, Likeness likeness) const override {
    const auto& clues = puzzle.as<Clues>();
    const std::span<const Blocks> lines = clues.lines;
    std::uint64_t least = ~std::uint64_t{0};
    for (unsigned view = 0; view < (likeness == Likeness::exact ? 1 : 8); ++view) {
      const bool is_mirrored = (view & 1U) != 0;
      const bool is_upside_down = (view & 2U) != 0;
      std::array both{hash_of_lines(lines.first(clues.size.rows), is_upside_down, is_mirrored),
                      hash_of_lines(lines.last(clues.size.cols), is_mirrored, is_upside_down)};
      if (view >= 4) std::swap(both[0], both[1]);
      least = std::min(least, (Seed{} / name() / both[0] / both[1]).value());
    }
    return Fingerprint{least};
  }

  Puzzle read(const JsonValue& record) const override {
    Clues clues{read_extent(record, readable_sides), {}};
    for (const auto& [key, count] :
         {std::pair{"rows", clues.size.rows}, {"cols", clues.size.cols}}) {
      for (const JsonValue& line :
           record["blocks"][key].list(fmt::format(R"("{}" in "blocks")", key), count)) {
        Blocks& blocks = clues.lines.emplace_back();
        for (const JsonValue& length : line.list("each line's blocks"))
          blocks.push_back(static_cast<std::uint8_t>(length.number("a block", 0, sides.most)));
        // An empty line is printed as 0, and people type it so.
        if (blocks == Blocks{0}) blocks.clear();
      }
    }
    if (record.has("picture")) clues.picture.usual = read_name(record["picture"]);
    if (record.has("translations")) {
      for (const std::string& language : record["translations"].keys("\"translations\""))
        clues.picture.translated[language] = read_name(record["translations"][language.c_str()]);
    }
    if (record.has("changed"))
      clues.changed = record["changed"].number("\"changed\"", 0, clues.size.cell_count());
    return as_puzzle(std::move(clues));
  }

  void write(const Puzzle& puzzle, JsonLine& line) const override {
    const auto& clues = puzzle.as<Clues>();
    line.key("rows").number(clues.size.rows).key("cols").number(clues.size.cols);
    line.key("blocks").raw("{").key("rows").raw("[");
    for (int i = 0; i < std::ssize(clues.lines); ++i) {
      if (i == clues.size.rows) line.close(']').key("cols").raw("[");
      line.raw("[");
      for (const int length : clues.lines[i]) line.number(length);
      line.close(']');
    }
    line.close(']').close('}');
    if (clues.picture.usual.empty()) return;
    line.key("picture").string(clues.picture.usual).key("changed").number(clues.changed);
    if (clues.picture.translated.empty()) return;
    line.key("translations").raw("{");
    for (const auto& [language, name] : clues.picture.translated)
      line.string(language).close(':').string(name);
    line.close('}');
  }

  // Those of one size have the same room, so that their grids line up from page to page.
  Grid grid(const Puzzle& puzzle) const override {
    const auto& clues = puzzle.as<Clues>();
    Grid grid{clues.size, Grid::Use::paint};
    grid.tallies = {usual_blocks(grid.cols), usual_blocks(grid.rows)};
    for (int line = 0; line < std::ssize(clues.lines); ++line) {
      int& most = line < grid.rows ? grid.tallies.cols : grid.tallies.rows;
      most = std::max(most, static_cast<int>(clues.lines[line].size()));
    }
    return grid;
  }

  Figure figure(const Puzzle& puzzle, AnswerView shown) const override {
    Figure figure{grid(puzzle)};
    figure.ground.resize(figure.grid.cell_count());
    figure.givens.resize(figure.ground.size());
    figure.outline_at.resize(figure.ground.size());
    figure.tallies.assign(puzzle.as<Clues>().lines.begin(), puzzle.as<Clues>().lines.end());
    figure.heavy_every = 5;
    figure.tokens = tokens(puzzle, shown, Figure::Token::Shape::block);
    return figure;
  }

  std::string secret(const Puzzle& puzzle, const Phrases& phrases) const override {
    const PictureName& name = puzzle.as<Clues>().picture;
    const auto own = name.translated.find(std::string_view(phrases.locale()).substr(0, 2));
    return own == name.translated.end() ? name.usual : own->second;
  }
};

}  // namespace

const MarksKind& kind() {
  static const NonogramKind instance;
  return instance;
}

Puzzle as_puzzle(Clues clues) {
  require_sides(clues.size, readable_sides);
  std::array<int, 2> filled{};
  for (int line = 0; line < std::ssize(clues.lines); ++line) {
    const Blocks& blocks = clues.lines[line];
    const bool is_row = line < clues.size.rows;
    const int sum = std::accumulate(blocks.begin(), blocks.end(), 0);
    filled[is_row ? 0 : 1] += sum;
    if (std::ranges::count(blocks, 0) > 0 ||
        sum + std::ssize(blocks) - 1 > (is_row ? clues.size.cols : clues.size.rows))
      throw Refusal(
          is_row ? worded("the blocks of row {} do not fit it", line + 1)
                 : worded("the blocks of column {} do not fit it", line - clues.size.rows + 1),
          "compare its numbers with the original");
  }
  if (filled[0] != filled[1])
    throw Refusal(
        worded("the rows' blocks fill {} cells, and the columns' {}", filled[0], filled[1]),
        "compare its numbers with the original");
  return {kind(), std::move(clues)};
}

Clues clues_for(const Answer& answer, Extent size) {
  Clues clues{size, std::vector<Blocks>(size.rows + size.cols)};
  for (int row = 0, i = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col, ++i) {
      if (answer[i] != as_byte(true)) continue;
      if (col == 0 || answer[i - 1] != answer[i]) clues.lines[row].push_back(0);
      if (row == 0 || answer[i - size.cols] != answer[i]) clues.lines[size.rows + col].push_back(0);
      ++clues.lines[row].back();
      ++clues.lines[size.rows + col].back();
    }
  }
  return clues;
}

Model model_of(const Clues& clues) {
  Model model(clues.size, clues.size.cell_count());
  model.add_lines({Constraint::Sort::blocks});
  model.finish();
  for (int line = 0; line < model.constraint_count(); ++line)
    model[line].blocks = clues.lines[line];
  return model;
}

int usual_blocks(int length) {
  return length <= 6 ? 3 : length <= 12 ? 4 : length <= 19 ? 5 : length <= 29 ? 6 : 7;
}

}  // namespace bookgen::marks::nonogram
