#include "engine/digits/notations/sheet.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/notations/tatham.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// The signs of an empty field, and of one with words in it. They sort before those of cells.
constexpr char unused = ' ';
constexpr char remark = '!';

char sign_in_field(std::string_view field) {
  if (field == ".") return '.';
  if (field.ends_with(".0")) field.remove_suffix(2);
  unsigned number = 0;
  const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), number);
  if (error != std::errc() || end != field.data() + field.size() || number > max_digit)
    return unused;
  return ".123456789ABCDEFG"[number];
}

// A sign for each field. Empty for a title, a header, or a line in any other notation.
std::string row_in(std::string_view line) {
  constexpr std::size_t longest_line = 500;
  constexpr std::size_t shortest_grid = 16;
  constexpr int most_notes = 2;
  const std::size_t first = line.find_first_of(",;\t");
  if (first == std::string_view::npos || line.size() > longest_line ||
      is_comment_or_fence(trimmed(line)) || looks_like_tatham_id(trimmed(line)))
    return {};
  const std::string bare = replace_all(std::string(line), "\"", "");
  std::string row;
  int notes = 0;
  for (std::string_view field : split(bare, line[first])) {
    field = trimmed(field);
    row += sign_in_field(field);
    if (row.back() != unused || field.empty()) continue;
    const bool is_words = field.size() > 1 && field.find_first_of("0123456789.[{") != 0 &&
                          (field.size() < shortest_grid || field.find(' ') != std::string::npos);
    if (!is_words || ++notes > most_notes) return {};
    row.back() = remark;
  }
  return std::ranges::max(row) == remark ? "" : row;
}

// Where the grids start among the rows or the columns. They fill those that are used, or else all,
// and have one unused between them or, where they may touch, none.
std::vector<std::size_t> starts_among(const std::vector<bool>& used, std::size_t side,
                                      bool may_touch) {
  const std::size_t first_used = std::ranges::find(used, true) - used.begin();
  const std::size_t used_end = used.rend() - std::find(used.rbegin(), used.rend(), true);
  for (const auto& [first, end] : {std::pair{first_used, used_end}, {0, used.size()}}) {
    for (const std::size_t gap : {1, 0}) {
      std::vector<std::size_t> starts;
      bool fits = (end - first + gap) % (side + gap) == 0 && (gap == 1 || may_touch);
      for (std::size_t at = first; fits && at < end; at += side + gap) {
        fits = at == first || gap == 0 || !used[at - 1];
        starts.push_back(at);
      }
      if (fits) return starts;
    }
  }
  return {};
}

std::vector<Passage> grids_among(const std::vector<std::string>& rows, int first_line) {
  const std::size_t width = rows[0].size();
  std::vector<bool> used_rows(rows.size());
  std::vector<bool> used_columns(width);
  char largest = unused;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t col = 0; col < width; ++col) {
      if (rows[row][col] > remark) used_rows[row] = used_columns[col] = true;
      largest = std::max(largest, rows[row][col]);
    }
  }
  // A puzzle with one solution shows all its digits, or all but one.
  if (largest < '3') return {};
  const std::size_t side = largest <= '4'   ? 4
                           : largest <= '6' ? 6
                           : largest <= '9' ? 9
                           : largest <= 'C' ? 12
                                            : 16;
  std::vector<Passage> grids;
  const std::vector<std::size_t> lefts = starts_among(used_columns, side, false);
  for (const std::size_t top : starts_among(used_rows, side, true)) {
    for (const std::size_t left : lefts) {
      std::string signs;
      for (std::size_t row = top; row < top + side; ++row) signs += rows[row].substr(left, side);
      if (std::ranges::max(signs) <= remark) continue;
      if (const std::size_t at = signs.find(remark); at != std::string::npos) {
        grids.push_back(
            {Passage::Sort::words_in_grid, first_line + static_cast<int>(top + at / side)});
        continue;
      }
      std::ranges::replace(signs, unused, '.');
      grids.push_back({Passage::Sort::grid, first_line + static_cast<int>(top), {}, {signs}, side});
    }
  }
  if (grids.empty() && !is_sudoku_size(width) && !sudoku_size_for(width))
    grids.push_back({Passage::Sort::sheet_without_grid, first_line});
  return grids;
}

}  // namespace

Sheet sheet_at(std::string_view text, int first_line) {
  constexpr std::size_t least_side = 4;
  std::vector<std::string> rows;
  bool has_empty_fields = false;
  while (!text.empty() && rows.size() < most_lines_in_a_sheet) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    std::string row = row_in(text.substr(0, end));
    if (row.size() < least_side || (!rows.empty() && row.size() != rows[0].size())) break;
    has_empty_fields = has_empty_fields || std::ranges::min(row) <= remark;
    rows.push_back(std::move(row));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  Sheet sheet{static_cast<int>(rows.size())};
  if (has_empty_fields && rows.size() >= least_side && rows.size() < most_lines_in_a_sheet)
    sheet.grids = grids_among(rows, first_line);
  return sheet;
}

}  // namespace bookgen
