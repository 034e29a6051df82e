#include "engine/formats/puzzle_file.hpp"

#include <fmt/core.h>

#include "engine/formats/keen.hpp"
#include "engine/formats/sudoku_text.hpp"
#include "engine/formats/words.hpp"

namespace bookgen {
namespace {

class PuzzleFileReader {
 public:
  void read_line(std::string_view line, int number) {
    if (line.empty() || line[0] == '#') return;
    const std::optional<Answer> cells =
        looks_like_keen_id(line) ? std::nullopt : sudoku_cells_in(line);
    if (cells && cells->empty()) return;  // a rule between boxes
    if (cells && !sudoku_size_for(cells->size())) {
      add_row(*cells, number);
      return;
    }
    end_block();
    add(number, [&] {
      if (line[0] == '{') return parse_record(line);
      PuzzleText read;
      if (cells) {
        read.puzzle = sudoku_from_cells(*cells, *sudoku_size_for(cells->size()));
      } else if (looks_like_keen_id(line)) {
        read.puzzle = parse_keen_id(line);
      } else {
        throw Refusal("this is not a puzzle",
                      line[0] == '['
                          ? "JSON Lines has one {...} on each line, with no list around them"
                          : "a puzzle is a line of JSON, a Keen ID, or a sudoku's digits with . or "
                            "0 for blanks");
      }
      return read;
    });
  }

  void end_block() {
    if (block_.empty()) return;
    const std::string what =
        fmt::format("this sudoku has {} of its {} rows", block_.size() / width_, width_);
    found.emplace_back(Unreadable{block_line_, Refusal(what)});
    block_.clear();
  }

  std::vector<std::variant<PuzzleText, Unreadable>> found;

 private:
  template <class Parse>
  void add(int line, Parse parse) {
    try {
      PuzzleText read = parse();
      read.line = line;
      found.emplace_back(std::move(read));
    } catch (const Refusal& why) {
      found.emplace_back(Unreadable{line, why});
    }
  }

  void add_row(const Answer& row, int number) {
    if (row.size() != width_) end_block();
    const std::optional<int> size = sudoku_size_for(row.size() * row.size());
    if (!size) {
      found.emplace_back(Unreadable{
          number, Refusal(fmt::format("this line has {} cells", row.size()),
                          "a sudoku has 16, 36 or 81 cells on one line, or rows of 4, 6 or 9")});
      return;
    }
    if (block_.empty()) block_line_ = number;
    width_ = row.size();
    block_.insert(block_.end(), row.begin(), row.end());
    if (block_.size() < width_ * width_) return;
    add(block_line_, [&] {
      PuzzleText read;
      read.puzzle = sudoku_from_cells(block_, *size);
      return read;
    });
    block_.clear();
  }

  Answer block_;
  std::size_t width_ = 0;
  int block_line_ = 0;
};

}  // namespace

std::vector<std::variant<PuzzleText, Unreadable>> parse_puzzle_file(std::string_view text) {
  PuzzleFileReader reader;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) reader.read_line(trimmed(line), ++number);
  reader.end_block();
  return std::move(reader.found);
}

}  // namespace bookgen
