#include "layout/markdown/prose_builder.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <glib.h>

#include "engine/text/words.hpp"
#include "layout/markdown/tags.hpp"

namespace bookgen::markdown {
namespace {

using Style = Paragraph::Style;

bool looks_alike(const Span& a, const Span& b) {
  const auto look = [](const Span& span) {
    return std::tie(span.bold, span.italic, span.link, span.underlined, span.struck, span.position,
                    span.note);
  };
  return look(a) == look(b);
}

bool shows_address(std::string_view words, std::string_view address) {
  const auto bare = [](std::string_view text) {
    for (const std::string_view start : {"https://", "http://", "mailto:"})
      text.remove_prefix(text.starts_with(start) ? start.size() : 0);
    return text.substr(0, text.size() - (text.ends_with('/') ? 1 : 0));
  };
  return bare(trimmed(words)) == bare(address);
}

void trim_end(RichText& text) {
  for (; !text.empty(); text.pop_back()) {
    text.back().text.erase(text.back().text.find_last_not_of(" \n") + 1);
    if (!text.back().text.empty()) break;
  }
}

bool is_wordless(const Paragraph& paragraph) {
  return paragraph.style <= Style::caption && trimmed(words_in(paragraph.text)).empty();
}

// pandoc writes Word's description of a picture as its caption, and repeats a true caption
// underneath.
void sort_out_captions(Paragraph& row, Paragraph* next, const std::set<std::string>& descriptions) {
  const std::string under =
      next != nullptr && next->style == Style::body ? words_in(next->text) : "";
  for (Illustration& each : row.pictures) {
    const std::string words = words_in(each.caption);
    const bool is_repeated = !under.empty() && (under == words || descriptions.contains(under));
    if (is_repeated) next->style = Style::caption;
    if (under == words || words.find("automatically generated") != std::string::npos ||
        words.find("AI-generated content") != std::string::npos)
      each.caption.clear();
  }
}

std::size_t columns_in(const ProseTable::Row& row) {
  std::size_t count = 0;
  for (const ProseTable::Cell& cell : row) count += cell.columns;
  return count;
}

}  // namespace

void ProseBuilder::tidy(Prose& prose) const {
  for (Paragraph& paragraph : prose) trim_end(paragraph.text);
  // A paragraph of no-break spaces is a blank line, which has no use at either end.
  std::erase_if(prose, [](const Paragraph& each) {
    return is_wordless(each) && (each.text.empty() || each.style != Style::body);
  });
  while (!prose.empty() && is_wordless(prose.back())) prose.pop_back();
  prose.erase(prose.begin(), std::ranges::find_if_not(prose, is_wordless));
  for (std::size_t i = 0; i < prose.size(); ++i)
    sort_out_captions(prose[i], i + 1 < prose.size() ? &prose[i + 1] : nullptr, descriptions_);
}

// A picture that Word has within a sentence has no caption. Only Word gives both its sides.
void ProseBuilder::drop_descriptions() {
  for (Illustration& each : prose().back().pictures) {
    if (each.width && each.height && each.link.empty()) each.caption.clear();
  }
}

void ProseBuilder::add_description(std::string_view typed) {
  descriptions_.insert(with_real_punctuation(typed, "", quotes_));
}

Prose& ProseBuilder::prose() {
  if (!table_) return prose_;
  return table_->cell_align ? table_->table.rows.back().back().text : table_->caption;
}

Paragraph& ProseBuilder::add_paragraph(Style style) {
  Align align = table_ ? table_->cell_align.value_or(Align::left) : Align::left;
  for (const Opened& each : opened_) align = each.effect.align.value_or(align);
  next_.reset();
  in_picture_ = false;
  return prose().emplace_back(
      Paragraph{.style = style, .depth = depth_, .align = align, .line = line});
}

// The one that words go into.
Paragraph& ProseBuilder::paragraph() {
  if (next_) return add_paragraph(*next_);
  if (prose().back().style != Style::pictures || in_picture_) return prose().back();
  drop_descriptions();
  return add_paragraph(interrupted_);
}

RichText& ProseBuilder::text() {
  return in_picture_ ? prose().back().pictures.back().caption : paragraph().text;
}

void ProseBuilder::start(Style style) {
  in_picture_ = false;
  if (std::exchange(follows_words_, false) && !prose().empty()) drop_descriptions();
  // An item's first paragraph goes beside its marker.
  const bool awaits_text = !prose().empty() && prose().back().style == Style::list_item &&
                           prose().back().text.empty() && prose().back().depth < depth_;
  next_ = awaits_text ? std::nullopt : std::optional(style);
}

void ProseBuilder::start_item(std::string marker, Paragraph::Box box) {
  Paragraph& item = add_paragraph(Style::list_item);
  item.marker = std::move(marker);
  item.box = box;
}

void ProseBuilder::set_marker(std::string marker) {
  if (!next_ && prose().back().style == Style::list_item && prose().back().text.empty()) {
    prose().back().marker = std::move(marker);
  } else {
    add_words(marker + " ");
  }
}

void ProseBuilder::add_rule() {
  add_paragraph(Style::rule);
  start(Style::body);
}

void ProseBuilder::indent(int by) {
  depth_ = std::max(0, depth_ + by);
  if (depth_ > deepest_prose) refuse_depth(line);
  start(Style::body);
}

void ProseBuilder::open(std::string name, Effect effect) {
  if (std::ssize(opened_) >= deepest_prose) refuse_depth(line);
  opened_.push_back({std::move(name), std::move(effect)});
}

void ProseBuilder::close(std::string_view name) {
  const auto found = std::find_if(opened_.rbegin(), opened_.rend(),
                                  [&](const Opened& each) { return each.name == name; });
  if (found == opened_.rend()) return;
  add_address(Opened(*found));
  opened_.erase(found.base() - 1);
}

void ProseBuilder::add_address(const Opened& link) {
  const std::string& address = link.effect.address;
  // A link to a heading of the same text has no address that a reader could use.
  if (address.empty() || address.starts_with('#')) return;
  const std::string shown(
      trimmed(link.effect.title + " " + address.substr(address.starts_with("mailto:") ? 7 : 0)));
  if (Illustration* picture = last_picture()) {
    picture->caption.push_back(
        {(picture->caption.empty() ? "" : "\n") + shown, false, false, style().link});
  } else if (!shows_address(link.words, address)) {
    add_exactly(" (" + shown + ")");
  }
}

Span ProseBuilder::style() const {
  Span span;
  for (const auto& [name, effect, words] : opened_) {
    span.bold = span.bold || effect.bold;
    span.italic = span.italic || effect.italic;
    span.underlined = span.underlined || effect.underlined;
    span.struck = span.struck || effect.struck;
    if (effect.position != Span::Position::normal) span.position = effect.position;
    if (is_web_address(effect.address)) span.link = effect.address;
  }
  return span;
}

void ProseBuilder::add_span(Span span) {
  RichText& spans = text();
  // A heading has one face.
  if (prose().back().is_heading()) span.bold = span.italic = false;
  if (spans.empty() || !looks_alike(spans.back(), span)) {
    spans.push_back(std::move(span));
  } else {
    spans.back().text += span.text;
  }
}

// Few fonts have them, so small letters become capitals in smaller type, as in a word processor.
void ProseBuilder::add_small_capitals(Span span) {
  const std::string words = std::exchange(span.text, {});
  for (const char* at = words.c_str(); *at != '\0';) {
    const char* end = g_utf8_find_next_char(at, nullptr);
    const std::unique_ptr<char, decltype(&g_free)> capital(g_utf8_strup(at, end - at), g_free);
    span.text = capital.get();
    span.position = span.text == std::string_view(at, end) ? Span::Position::normal
                                                           : Span::Position::small_capitals;
    add_span(span);
    at = end;
  }
}

void ProseBuilder::add_exactly(std::string_view text) {
  if (text.empty() ||
      std::ranges::any_of(opened_, [](const Opened& each) { return each.effect.hidden; }))
    return;
  // Pictures with only space between them share a row.
  if (text.find_first_not_of(" \n") == std::string_view::npos &&
      (next_ || last_picture() != nullptr))
    return;
  for (Opened& each : opened_) {
    if (!each.effect.address.empty()) each.words += text;
  }
  Span span = style();
  span.text = text;
  if (span.position == Span::Position::small_capitals) return add_small_capitals(std::move(span));
  add_span(std::move(span));
}

void ProseBuilder::add_words(std::string_view typed) {
  std::string_view before;
  if (!next_) {
    const RichText& spans =
        in_picture_ ? prose().back().pictures.back().caption : prose().back().text;
    if (!spans.empty()) before = spans.back().text;
  }
  if (before.empty() || is_one_of(before.back(), " \n")) typed.remove_prefix(indent_of(typed));
  add_exactly(with_real_punctuation(typed, before, quotes_));
}

void ProseBuilder::add_note(int number, std::shared_ptr<Footnote> note) {
  const auto raised = [](std::string words, int of_note) {
    return Span{.text = std::move(words), .position = Span::Position::raised, .note = of_note};
  };
  // Notes 1 and 2 must not read as 12.
  if (!text().empty() && text().back().note != 0) text().push_back(raised(",", 0));
  text().push_back(raised(std::to_string(number), number));
  if (note) prose().back().notes.push_back(std::move(note));
}

void ProseBuilder::start_picture(Illustration picture) {
  if (next_ || prose().back().style != Style::pictures) {
    const Style around = next_ ? *next_ : prose().back().style;
    interrupted_ = around == Style::list_item ? Style::body : around;
    follows_words_ = !next_ && !prose().back().text.empty();
    add_paragraph(Style::pictures);
  }
  picture.link = style().link;
  picture.line = line;
  prose().back().pictures.push_back(std::move(picture));
  in_picture_ = true;
}

Illustration* ProseBuilder::last_picture() {
  return next_ || in_picture_ || prose().back().style != Style::pictures
             ? nullptr
             : &prose().back().pictures.back();
}

void ProseBuilder::start_table() {
  if (table_) refuse_inner_table(line);
  table_ = OpenTable{.line = line, .depth = std::exchange(depth_, 0)};
  start(Style::caption);
}

void ProseBuilder::add_covered_cells() {
  OpenTable& open = *table_;
  for (; open.column < open.covered_until.size() &&
         open.covered_until[open.column] >= open.table.rows.size();
       ++open.column)
    open.table.rows.back().push_back({.continues = true});
}

void ProseBuilder::start_row() {
  if (!table_) return start(Style::body);
  end_cell();
  table_->table.rows.emplace_back();
  table_->column = 0;
  add_covered_cells();
}

void ProseBuilder::start_cell(bool is_head, std::size_t columns, std::size_t rows, Align align) {
  if (!table_)
    throw LineRefusal(line, "this cell is not within a table", "start the table with <table>");
  if (table_->table.rows.empty()) start_row();
  end_cell();
  OpenTable& open = *table_;
  ProseTable& table = open.table;
  const std::size_t row = table.rows.size();
  // A row belongs to the head if it has no ordinary cell, and nor has any above it.
  if (is_head && table.head_rows + 1 == row &&
      std::ranges::all_of(table.rows.back(), &ProseTable::Cell::continues))
    table.head_rows = row;
  if (!is_head) table.head_rows = std::min(table.head_rows, row - 1);
  table.columns = std::max(table.columns, open.column + columns);
  if (table.columns > most_table_columns || cells_ + table.columns * row > most_table_cells)
    refuse_table_size(open.line);
  open.covered_until.resize(table.columns);
  for (std::size_t i = 0; i < columns; ++i) open.covered_until[open.column++] = row + rows - 1;
  table.rows.back().push_back({.columns = columns});
  open.cell_align = align;
  start(Style::body);
}

void ProseBuilder::end_cell() {
  if (!table_ || !table_->cell_align) return;
  tidy(prose());
  table_->cell_align.reset();
  add_covered_cells();
  depth_ = 0;
  start(Style::caption);
}

void ProseBuilder::end_table() {
  if (!table_) return;
  end_cell();
  OpenTable open = std::move(*table_);
  table_.reset();
  depth_ = open.depth;
  ProseTable& table = open.table;
  std::erase_if(table.rows, [](const ProseTable::Row& row) { return row.empty(); });
  table.head_rows = std::min(table.head_rows, table.rows.size());
  cells_ += table.rows.size() * table.columns;
  if (cells_ > most_table_cells) refuse_table_size(open.line);
  for (ProseTable::Row& row : table.rows) row.resize(row.size() + table.columns - columns_in(row));
  // Markdown's tables must have a head, so one without is written with an empty one.
  if (table.head_rows == 1 && table.rows.size() > 1 &&
      std::ranges::all_of(table.rows[0],
                          [](const ProseTable::Cell& cell) { return cell.text.empty(); })) {
    table.rows.erase(table.rows.begin());
    table.head_rows = 0;
  }
  if (!table.rows.empty()) {
    Paragraph& whole = add_paragraph(Style::table);
    whole.line = open.line;
    whole.table = std::make_shared<ProseTable>(std::move(table));
  }
  for (Paragraph& caption : open.caption) {
    if (caption.style == Style::body) caption.style = Style::caption;
    caption.depth += depth_;
    prose_.push_back(std::move(caption));
  }
  start(Style::body);
}

Prose ProseBuilder::finish() && {
  if (table_) throw LineRefusal(table_->line, "this table never ends", "end it with </table>");
  tidy(prose_);
  return std::move(prose_);
}

}  // namespace bookgen::markdown
