#include "layout/elements/prose_table.hpp"

#include <algorithm>
#include <numeric>

#include "engine/text/words.hpp"
#include "layout/elements/element.hpp"

namespace bookgen {
namespace {

struct ColumnNeed {
  // Any narrower, and a word would be broken.
  Length least;
  // Any narrower, and a line would be.
  Length wanted;
  bool has_body_text = false;
};

Prose in_bold(Prose text) {
  for (Paragraph& paragraph : text) {
    for (Span& span : paragraph.text) span.bold = true;
  }
  return text;
}

ColumnNeed need_of(Kit& kit, const Prose& text, const TextStyle& style) {
  // A word that is longer than this, such as a web address, may be broken.
  const Length longest_word = style.size * 11;
  const Length slack = style.size * 0.35;
  ColumnNeed need;
  for (const Paragraph& paragraph : text) {
    const bool is_item = paragraph.style == Paragraph::Style::list_item;
    const Length margin = style.size * (1.6 * (paragraph.depth + (is_item ? 1 : 0))) + slack;
    const TextStyle own{paragraph.is_heading() ? Face::display : style.face, style.size};
    for (const ShapedLine* line : kit.paragraph(own, paragraph.text, style.size * 60).lines) {
      need.wanted = std::max(need.wanted, style.size * line->advance + margin);
      for (const std::string_view word : words_between(line->text, " "))
        need.least =
            std::max(need.least,
                     std::min(longest_word, kit.width_of({Face::bold, style.size}, word)) + margin);
    }
    // Lines are broken as if raised letters were of full size.
    if (std::ranges::any_of(paragraph.text, &Span::is_marked)) {
      RichText full = paragraph.text;
      for (Span& span : full) span.position = Span::Position::normal;
      for (const ShapedLine* line : kit.paragraph(own, full, style.size * 60).lines)
        need.wanted = std::max(need.wanted, style.size * line->advance + margin);
    }
    for (const Illustration& each : paragraph.pictures) {
      need.least = std::max(need.least, style.size * 3);
      need.wanted = std::max({need.wanted, need.least, each.width.value_or(style.size * 10)});
    }
  }
  need.least = std::min(need.least, need.wanted);
  return need;
}

std::vector<ColumnNeed> needs_of(Kit& kit, const ProseTable& table, const TextStyle& style) {
  std::vector<ColumnNeed> needs(table.columns, {style.size * 1.2, style.size * 1.2});
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    const bool is_head = row < table.head_rows;
    auto column = needs.begin();
    for (const ProseTable::Cell& cell : table.rows[row]) {
      const ColumnNeed own = need_of(kit, is_head ? in_bold(cell.text) : cell.text, style);
      const auto count = static_cast<double>(cell.columns);
      for (std::size_t i = 0; i < cell.columns; ++i, ++column) {
        column->least = std::max(column->least, own.least / count);
        column->wanted = std::max(column->wanted, own.wanted / count);
        column->has_body_text = column->has_body_text || (!is_head && !cell.text.empty());
      }
    }
  }
  return needs;
}

Length total_width(const std::vector<Length>& widths) {
  return std::accumulate(widths.begin(), widths.end(), Length{});
}

// Short columns keep their lines whole, and the long ones share what is left. Gives nothing where
// even the least widths are too much.
std::vector<Length> widths_within(const std::vector<ColumnNeed>& needs, Length room) {
  const auto capped_at = [&](Length cap) {
    std::vector<Length> widths;
    widths.reserve(needs.size());
    for (const ColumnNeed& need : needs)
      widths.push_back(std::max(need.least, std::min(cap, need.wanted)));
    return widths;
  };
  if (total_width(capped_at({})) > room) return {};
  Length cap;
  for (Length step = room; step > hair; step = step / 2) {
    if (total_width(capped_at(cap + step)) <= room) cap += step;
  }
  return capped_at(cap);
}

bool is_blank_row(const ProseTable::Row& row) {
  return std::ranges::all_of(row, [](const ProseTable::Cell& cell) { return cell.text.empty(); });
}

// Each at its own distance from the left, with their tops or their feet level.
Block abreast(std::vector<std::pair<Length, Block>> cells, Length least, bool feet_level) {
  Block row{least, {}};
  for (const auto& [left, cell] : cells) {
    row.height = std::max(row.height, cell.height);
    row.footnotes.insert(row.footnotes.end(), cell.footnotes.begin(), cell.footnotes.end());
  }
  row.draw = [all = std::make_shared<const decltype(cells)>(std::move(cells)), feet_level,
              height = row.height](Frame& frame, Point corner) {
    for (const auto& [left, cell] : *all)
      cell.draw(frame, corner + Point{left, feet_level ? height - cell.height : Length{}});
  };
  return row;
}

}  // namespace

struct TableSetter::SetRow {
  // Each cell's distance from the left, and its lines.
  std::vector<std::pair<Length, Blocks>> cells;
  bool is_head = false;
  Length height = {};
};

TableSetter::TableSetter(Kit& kit, const ProseTable& table, const TextStyle& style, Length width)
    : kit_(kit), table_(table), style_(style), gutter_(style.size * 1.1) {
  const std::vector<ColumnNeed> needs = needs_of(kit, table, style);
  const auto gutters = static_cast<double>(table.columns - 1);
  widths_ = widths_within(needs, width - gutter_ * gutters);
  if (widths_.empty()) {
    gutter_ = style.size * 0.4;
    widths_ = widths_within(needs, width - gutter_ * gutters);
    if (widths_.empty()) return;
  }
  const auto empty_columns = std::ranges::count(needs, false, &ColumnNeed::has_body_text);
  is_form_ = table.rows.size() > table.head_rows &&
             (empty_columns > 0 || std::ranges::any_of(table.rows, is_blank_row));
  const Length spare = width - left_of(table.columns) + gutter_;
  if (is_form_) {
    // The spare width is room to write in.
    for (std::size_t i = 0; i < needs.size(); ++i) {
      if (empty_columns == 0 || !needs[i].has_body_text)
        widths_[i] +=
            spare / static_cast<double>(empty_columns == 0 ? std::ssize(needs) : empty_columns);
    }
  } else if (gutters > 0) {
    // It fills the measure, unless the eye would lose its row between the columns.
    gutter_ += spare / gutters < style.size * 5 ? spare / gutters : style.size * 2.4;
  }
}

Length TableSetter::left_of(std::size_t column) const {
  Length left;
  for (std::size_t i = 0; i < column; ++i) left += widths_[i] + gutter_;
  return left;
}

Length TableSetter::width_of(std::size_t column, std::size_t count) const {
  return left_of(column + count) - left_of(column) - gutter_;
}

Block TableSetter::rule(Length weight) const {
  return {weight, [weight, length = width()](Frame& frame, Point corner) {
            corner.y += weight / 2;
            frame.add(Stroke{Path().line(corner, corner + Point{length, {}}), weight});
          }};
}

// It leaves out any cell that goes on from the row above.
Block TableSetter::rule_above(const ProseTable::Row& row) const {
  std::vector<std::pair<Length, Length>> stretches;
  std::size_t column = 0;
  bool joins = false;
  for (const ProseTable::Cell& cell : row) {
    if (!cell.continues && !joins) stretches.emplace_back(left_of(column), Length{});
    column += cell.columns;
    joins = !cell.continues;
    if (joins) stretches.back().second = left_of(column) - gutter_;
  }
  return {{}, [stretches, weight = kit_.rule_width(0.25_pt)](Frame& frame, Point corner) {
            for (const auto& [left, right] : stretches)
              frame.add(
                  Stroke{Path().line(corner + Point{left, {}}, corner + Point{right, {}}), weight});
          }};
}

void TableSetter::add_uprights(Block& strip, const SetRow& row, Length above) const {
  Stroke uprights{{}, kit_.rule_width(0.25_pt)};
  for (const auto& [left, lines] : std::span(row.cells).subspan(1))
    uprights.path.line({left - gutter_ / 2, -above}, {left - gutter_ / 2, strip.height});
  strip.draw = [uprights, draw = std::move(strip.draw)](Frame& frame, Point corner) {
    Stroke placed = uprights;
    placed.path.shift(corner);
    frame.add(std::move(placed));
    draw(frame, corner);
  };
}

TableSetter::SetRow TableSetter::set_row(const ProseTable::Row& row, bool is_head,
                                         const SetCell& set_cell) const {
  SetRow set{{}, is_head};
  std::size_t column = 0;
  for (const ProseTable::Cell& cell : row) {
    set.cells.emplace_back(left_of(column), set_cell(is_head ? in_bold(cell.text) : cell.text,
                                                     width_of(column, cell.columns)));
    set.height = std::max(set.height, height_of(set.cells.back().second));
    column += cell.columns;
  }
  return set;
}

// The whole row, or for a very deep one a line of each cell at a time.
Blocks TableSetter::strips(const SetRow& row, Length page_height) const {
  const bool is_whole = row.height <= page_height / 2;
  std::size_t count = 1;
  for (const auto& [left, lines] : row.cells) count = std::max(count, is_whole ? 1 : lines.size());
  Blocks all;
  for (std::size_t i = 0; i < count; ++i) {
    std::vector<std::pair<Length, Block>> cells;
    Length gap;
    for (const auto& [left, lines] : row.cells) {
      if (i >= lines.size()) continue;
      cells.emplace_back(left, is_whole ? stacked(lines) : lines[i]);
      if (i > 0) gap = std::max(gap, lines[i].gap_before);
    }
    all.push_back(abreast(std::move(cells), style_.leading(), row.is_head));
    all.back().gap_before = gap;
  }
  return all;
}

Blocks TableSetter::blocks(const SetCell& set_cell, Length page_height) const {
  std::vector<SetRow> rows;
  rows.reserve(table_.rows.size());
  for (const ProseTable::Row& row : table_.rows)
    rows.push_back(set_row(row, rows.size() < table_.head_rows, set_cell));
  // Rows of one line each are told apart well enough by their spacing.
  const bool is_ruled = is_form_ || std::ranges::any_of(rows, [&](const SetRow& row) {
                          return !row.is_head && row.height > style_.leading() * 1.5;
                        });
  const Length padding = style_.size * (is_form_ ? 0.5 : is_ruled ? 0.32 : 0.14);
  const Length by_rule = std::max(padding, style_.size * 0.32);
  const Block outer_rule = rule(std::max(0.9_pt, kit_.rule_width() * 1.5));

  Blocks all{outer_rule};
  for (std::size_t i = 0; i < table_.head_rows; ++i)
    append(all, strips(rows[i], page_height), style_.size * 0.32);
  if (table_.head_rows > 0 && table_.head_rows < rows.size())
    append(all, {rule(kit_.rule_width())}, style_.size * 0.32);
  for (Block& block : all) block.keep_with_next = true;
  Block head = stacked(all);
  head.height += by_rule - padding;
  const auto lead = head.height < page_height / 3 ? std::make_shared<const Block>(head) : nullptr;

  for (std::size_t i = table_.head_rows; i < rows.size(); ++i) {
    const bool is_first = i == table_.head_rows;
    Blocks more = strips(rows[i], page_height);
    // No row is left alone at the foot of a page, or carried alone to the next.
    more.back().keep_with_next = is_first || i + 2 >= rows.size();
    more.back().height += padding;
    if (is_form_ && more.size() == 1) add_uprights(more.back(), rows[i], padding);
    if (is_ruled && i + 1 < rows.size()) {
      // The rule between two rows belongs to the upper, and so closes a page's part of the table.
      more.back().draw = stacked({more.back(), rule_above(table_.rows[i + 1])}).draw;
    }
    for (Block& strip : more) strip.lead = lead;
    append(all, std::move(more), is_first ? by_rule : padding);
  }
  append(all, {outer_rule}, table_.head_rows < rows.size() ? by_rule - padding : by_rule);
  return all;
}

}  // namespace bookgen
