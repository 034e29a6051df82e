// A saved file has a line each for "pzprv3", the kind and the size. Then come blocks of lines with
// a word for each cell or edge: first the puzzle's, and then the player's.
#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/digits/notations/allow_list.hpp"
#include "engine/digits/notations/pzpr.hpp"
#include "engine/digits/notations/pzpr_grid.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/json_value.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

[[noreturn]] void refuse_pzpr_file(std::string_view fault) {
  throw Refusal(worded("this pzprv3 file {}", fault),
                "save it again from puzz.link, in a file of its own");
}

class PzprLines {
 public:
  explicit PzprLines(std::string_view text) : rest_(text) {}

  // Empty at the end.
  std::string_view next() {
    while (!rest_.empty()) {
      const std::size_t end = std::min(rest_.find_first_of("\n/"), rest_.size());
      const std::string_view line = trimmed(rest_.substr(0, end));
      rest_.remove_prefix(std::min(end + 1, rest_.size()));
      if (!line.empty() && !is_comment_or_fence(line)) return line;
    }
    return {};
  }

  std::vector<std::string_view> block(int rows, int cols) {
    std::vector<std::string_view> words;
    for (int row = 0; row < rows; ++row) {
      const std::string_view line = next();
      const std::vector<std::string_view> found = words_between(line, " \t");
      if (line.empty()) refuse_pzpr_file("breaks off before the end of its grid");
      if (std::ssize(found) != cols)
        refuse_pzpr_file(fmt::format("needs {} entries in the line {}", cols, excerpt(line)));
      words.insert(words.end(), found.begin(), found.end());
    }
    return words;
  }

  // In the order of PzprGrid::neighbours.
  std::vector<std::string_view> edges(int size) {
    std::vector<std::string_view> words = block(size, size - 1);
    for (const std::string_view word : block(size - 1, size)) words.push_back(word);
    return words;
  }

 private:
  std::string_view rest_;
};

int whole_number_in(std::string_view word) {
  const std::optional<int> number = pzpr_number(word);
  if (!number) refuse_pzpr_file(fmt::format("has {} where a number should be", excerpt(word)));
  return *number;
}

int clue_in(std::string_view word) {
  return word == "."   ? PzprGrid::blank
         : word == "-" ? PzprGrid::question_mark
                       : whole_number_in(word);
}

// The border's cells have one sum, and other black cells have ACROSS,DOWN.
void read_kakuro_block(PzprLines& lines, PzprGrid& grid) {
  const std::vector<std::string_view> words = lines.block(grid.board.rows, grid.board.cols);
  for (int i = 0; i < grid.board.cell_count(); ++i) {
    const Cell cell = grid.board.cell(i);
    if (cell.row == 0 || cell.col == 0) {
      grid.blacks[i] = {clue_in(words[i]), clue_in(words[i])};
    } else if (words[i] != ".") {
      const std::vector<std::string_view> sums = split(words[i], ',');
      if (sums.size() != 2) refuse_feature("a kakuro cell with " + excerpt(words[i]));
      grid.blacks[i] = {whole_number_in(sums[0]), whole_number_in(sums[1])};
    }
  }
}

// One block has the rim, the givens, each after a q, and the player's digits.
void read_skyscrapers_block(PzprLines& lines, PzprGrid& grid) {
  const int size = grid.board.rows;
  const std::vector<std::string_view> words = lines.block(size + 2, size + 2);
  const auto word_at = [&](Cell cell) { return words[(cell.row + 1) * (size + 2) + cell.col + 1]; };
  for (const std::vector<Cell>& line : lines_of_sight(grid.board))
    grid.rim.push_back(clue_in(word_at(line[0] - (line[1] - line[0]))));
  for (int i = 0; i < grid.board.cell_count(); ++i) {
    const std::string_view word = word_at(grid.board.cell(i));
    if (word.starts_with('q')) grid.numbers[i] = whole_number_in(word.substr(1));
  }
}

PzprGrid::Edge edge_in(std::string_view word, PzprGrid::DigitKind kind) {
  using enum PzprGrid::Edge;
  if (word == "0") return open;
  if (kind == PzprGrid::DigitKind::factors) {
    if (word != "1") refuse_pzpr_file(fmt::format("has {} where a wall should be", excerpt(word)));
    return wall;
  }
  if (word != "a" && word != "b") refuse_pzpr_differences();
  return word == "a" ? first_is_less : second_is_less;
}

void read_pzpr_blocks(PzprLines& lines, PzprGrid& grid) {
  using enum PzprGrid::DigitKind;
  const int size = grid.board.rows;
  if (grid.kind == kakuro) read_kakuro_block(lines, grid);
  if (grid.kind == skyscrapers) read_skyscrapers_block(lines, grid);
  if (grid.kind == minarism || grid.kind == factors) {
    for (const std::string_view word : lines.edges(size))
      grid.edges.push_back(edge_in(word, grid.kind));
  }
  if (grid.kind == sudoku || grid.kind == factors)
    std::ranges::transform(lines.block(size, size), grid.numbers.begin(), clue_in);
}

// After the blocks may come JSON with the setter's name and the player's moves.
std::string without_appendix(std::string_view text) {
  const std::size_t label = std::min(text.find("info:{"), text.find("history:{"));
  const std::size_t end = text.rfind('}') + 1;
  if (label >= end) return std::string(text);
  if (text.substr(label).starts_with("info:")) {
    const std::size_t start = text.find('{', label);
    // In a link, its line ends are slashes too.
    const std::string json = replace_all(std::string(text.substr(start, end - start)), "/", " ");
    if (const auto key = unknown_key(parse_strictly(json), {"metadata", "history", "time"}))
      refuse_feature("the setting " + excerpt(*key));
  }
  return std::string(text.substr(0, label)).append(text.substr(end));
}

}  // namespace

bool starts_pzpr_file(std::string_view line) {
  return line.starts_with("pzprv3");
}

DigitPuzzle parse_pzpr_file(std::string_view text) {
  const std::string blocks = without_appendix(text);
  PzprLines lines(blocks);
  if (const std::string_view first = lines.next(); first != "pzprv3" && first != "pzprv3.1")
    refuse_pzpr_file(fmt::format("starts with {}, which bookgen does not know", excerpt(first)));
  const PzprGrid::DigitKind kind = PzprGrid::kind_named(lines.next());
  const int rows = whole_number_in(lines.next());
  const int cols = kind == PzprGrid::DigitKind::sudoku ? rows : whole_number_in(lines.next());
  PzprGrid grid(kind, rows, cols);
  read_pzpr_blocks(lines, grid);
  // The player's digits are passed over.
  if (kind != PzprGrid::DigitKind::skyscrapers && !PzprLines(lines).next().empty())
    lines.block(rows, cols);
  if (const std::string_view more = lines.next(); !more.empty())
    refuse_pzpr_file("goes on after its puzzle, with " + excerpt(more));
  return grid.puzzle();
}

}  // namespace bookgen
