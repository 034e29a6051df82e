#include "layout/figures/word_list.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// In ems.
constexpr double list_leading = 1.28;
constexpr double list_gutter = 1;
constexpr double room_above_list = 0.8;
constexpr double room_below_list = 0.25;
constexpr double room_between_clues = 0.4;
constexpr double blank_pitch = 1.55;
constexpr double blank_leading = 2.1;
constexpr double blanks_label = 1.6;
constexpr double room_below_blanks = 0.6;

// About half a cell. A small grid has large cells, and needs less. Large print needs more, if the
// least type is to fit under a grid that fills a large page.
double list_type_for(const Kit& kit, const Grid& grid) {
  constexpr Length large_page = 400_pt;
  return std::clamp(
      std::max(std::min(0.56, 0.04 * grid.cols), kit.minimums.type * grid.cols / large_page), 0.36,
      0.76);
}

// A little tracking keeps fi and fl from being joined, in words that are to be spelt.
TextStyle list_style(Length size) {
  return {.size = size, .role = Role::clue, .tracking = 2};
}

}  // namespace

std::vector<std::string> printed_list(const Phrases& phrases, const Figure& figure,
                                      bool lower_case) {
  std::vector<std::string> entries = figure.list;
  for (std::string& entry : entries) {
    if (figure.lists_clues) break;
    entry = replace_all(entry, "'", "’");
    // A name keeps its capital, but a list that was typed in capitals does not.
    const std::string capitals = phrases.upper_case(entry);
    entry = !lower_case ? capitals : entry == capitals ? phrases.lower_case(entry) : entry;
  }
  return entries;
}

WordList::WordList(Kit& kit, const Figure& figure, double width, bool lower_case, double room)
    : kit_(kit),
      entries_(printed_list(kit.phrases, figure, lower_case)),
      blanks_(figure.blanks),
      type_(list_type_for(kit, figure.grid)),
      width_(width / type_ - 0.3) {
  constexpr std::size_t most_columns = 6;
  kit.phrases.sort(entries_);
  std::vector<double> widths;
  widths.reserve(entries_.size());
  for (const std::string& entry : entries_)
    widths.push_back(kit.width_of(list_style(1_pt), entry).points());
  const auto rows_for = [&](std::size_t count) { return (entries_.size() + count - 1) / count; };
  // Two rows of many words would be read across.
  const std::size_t most = std::clamp<std::size_t>((entries_.size() + 2) / 3, 2, most_columns);
  for (std::size_t count = most; count > 0 && columns_.empty(); --count)
    columns_ = in_rows(rows_for(count), widths);
  while (columns_.size() > 3) {
    std::vector<Column> fewer = in_rows(rows_for(columns_.size() - 1), widths);
    if (fewer.empty() || depth() + type_ * (depth_of(fewer) - depth_of(columns_)) > room + 1e-6)
      break;
    columns_ = std::move(fewer);
  }
  if (columns_.size() > 1 || entries_.empty()) return;
  // Long clues may take less room on two lines each.
  for (const std::size_t count : {1, 2}) {
    std::vector<Column> trial = wrapped(count);
    if (!columns_.empty() && depth_of(trial) >= depth_of(columns_)) continue;
    columns_ = std::move(trial);
    wraps_ = true;
  }
}

std::vector<WordList::Column> WordList::in_rows(std::size_t rows,
                                                const std::vector<double>& widths) const {
  std::vector<Column> columns;
  double used = -list_gutter;
  // They differ by one at most, so that no word stands alone in the last.
  for (std::size_t left = widths.empty() ? 0 : (widths.size() + rows - 1) / rows; left > 0;
       --left) {
    const std::size_t first = columns.empty() ? 0 : columns.back().end;
    const std::size_t count = (widths.size() - first + left - 1) / left;
    columns.push_back({first, first + count,
                       std::ranges::max(std::span(widths).subspan(first, count)),
                       list_leading * static_cast<double>(count)});
    used += list_gutter + columns.back().width;
  }
  return used <= width_ ? columns : std::vector<Column>();
}

std::vector<WordList::Column> WordList::wrapped(std::size_t count) const {
  const double width = (width_ + list_gutter) / static_cast<double>(count) - list_gutter;
  const std::size_t rows = (entries_.size() + count - 1) / count;
  std::vector<Column> columns;
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    if (i % rows == 0) columns.push_back({i, i, width, 0});
    ++columns.back().end;
    columns.back().depth +=
        list_leading * static_cast<double>(lines_of(i, 16_pt, width).lines.size()) +
        room_between_clues;
  }
  return columns;
}

// The width is rounded, so that lines break alike at every size.
TextBlock WordList::lines_of(std::size_t entry, Length size, double width) const {
  return kit_.paragraph({Face::text, size, Role::clue}, plain(entries_[entry]),
                        size * (std::floor(width * 4) / 4));
}

std::vector<std::vector<double>> WordList::blank_lines() const {
  std::vector<std::vector<double>> lines;
  double at = width_;
  for (const int letters : blanks_) {
    if (at + letters * blank_pitch > width_) at = width_;
    for (int i = 0; i < letters; ++i, at += blank_pitch) {
      if (at + blank_pitch > width_) {
        lines.emplace_back();
        at = 0;
      }
      lines.back().push_back(at);
    }
    at += blank_pitch * 0.7;
  }
  return lines;
}

double WordList::depth_of(const std::vector<Column>& columns) {
  return columns.empty() ? 0 : std::ranges::max(columns, {}, &Column::depth).depth;
}

double WordList::depth() const {
  return type_ * (room_above_list + depth_of(columns_) + room_below_list +
                  blank_leading * static_cast<double>(blank_lines().size()) +
                  (blanks_.empty() ? 0 : blanks_label + room_below_blanks));
}

void WordList::draw(Frame& frame, const Rect& grid, Length cell) const {
  const Length size = std::max(kit_.minimums.type, std::min(cell * type_, kit_.em() * 1.6));
  const double taken =
      std::accumulate(columns_.begin(), columns_.end(), 0.0,
                      [](double sum, const Column& column) { return sum + column.width; });
  // What is spare goes between the columns, and half as much at each side.
  const auto count = static_cast<double>(columns_.size());
  const Length spare = grid.width() - size * taken;
  const Length gap = std::max(size * list_gutter, spare / count);
  Length left = grid.left + (spare - gap * (count - 1)) / 2;
  const Length top = grid.bottom + size * room_above_list;
  for (const Column& column : columns_) {
    Length baseline = top + size;
    for (std::size_t i = column.first; i < column.end; ++i) {
      if (!wraps_) {
        frame.add(kit_.text(list_style(size), entries_[i], {left, baseline}));
        baseline += size * list_leading;
        continue;
      }
      TextBlock text = lines_of(i, size, column.width);
      for (const ShapedLine* line : std::exchange(text.lines, {})) {
        text.lines = {line};
        text.draw(frame, {left, baseline - text.first_baseline()});
        baseline += size * list_leading;
      }
      baseline += size * room_between_clues;
    }
    left += size * column.width + gap;
  }
  Stroke blanks{{}, kit_.rule_width(0.7_pt), Role::clue};
  Length foot = top + size * depth_of(columns_);
  if (!blanks_.empty()) {
    foot += size * blanks_label;
    frame.add(kit_.text({Face::bold, size, Role::clue}, kit_.phrases("word_search.secret"),
                        {grid.centre().x, foot}, Align::centre));
  }
  for (const std::vector<double>& line : blank_lines()) {
    foot += size * blank_leading;
    const Length start = grid.centre().x - size * (line.back() + blank_pitch * 0.8) / 2;
    for (const double at : line)
      blanks.path.line({start + size * at, foot}, {start + size * (at + blank_pitch * 0.8), foot});
  }
  frame.add(std::move(blanks));
}

}  // namespace bookgen
