#include "layout/markdown/markdown.hpp"

#include <algorithm>
#include <charconv>
#include <mutex>
#include <utility>

#include <cmark-gfm-core-extensions.h>
#include <fmt/format.h>

#include "engine/text/words.hpp"
#include "layout/markdown/drawn_tables.hpp"
#include "layout/markdown/html.hpp"
#include "layout/markdown/passes.hpp"

namespace bookgen {
namespace markdown {
namespace {

using Tree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

// cmark-gfm fills each short row up with cells, so a small text could take all the memory.
void require_small_tables(const Lines& lines) {
  std::size_t columns = 0;
  std::size_t cells = 0;
  for (const Line& line : lines) {
    const std::string& text = line.text;
    if (line.is_code || is_blank(text)) {
      columns = 0;
    } else if (text.find_first_not_of("|-: >\t") == std::string::npos &&
               text.find_first_of("|:") != std::string::npos &&
               text.find('-') != std::string::npos) {
      columns = std::max(columns, words_between(text, "| >\t").size());
      // It also reads the whole paragraph again at each such line.
      cells += 20;
    }
    cells += columns;
    if (columns > most_table_columns || cells > most_table_cells * 2)
      refuse_table_size(line.number);
  }
}

Tree tree_of(const Lines& lines) {
  // cmark-gfm keeps its extensions, and the signs that they look for, in global variables.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
      cmark_parser_new(CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE |
                       CMARK_OPT_VALIDATE_UTF8),
      cmark_parser_free);
  for (const char* name : {"table", "strikethrough", "tasklist"})
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
  for (const Line& line : lines) {
    const std::string text = line.text + "\n";
    cmark_parser_feed(parser.get(), text.data(), text.size());
  }
  return {cmark_parser_finish(parser.get()), cmark_node_free};
}

std::string_view text_or_none(const char* text) {
  return text == nullptr ? "" : text;
}

bool is_fenced(cmark_node* code) {
  int length = 0;
  int offset = 0;
  char sign = 0;
  return cmark_node_get_fenced(code, &length, &offset, &sign) != 0;
}

// People indent a paragraph without meaning code. Returns whether any line was set back.
bool unindent_code(cmark_node* root, Lines& lines) {
  bool has_changed = false;
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(root),
                                                                     cmark_iter_free);
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    cmark_node* node = cmark_iter_get_node(walk.get());
    if (cmark_node_get_type(node) != CMARK_NODE_CODE_BLOCK || is_fenced(node)) continue;
    const std::vector<std::string_view> code =
        split(text_or_none(cmark_node_get_literal(node)), '\n');
    // The lines keep their indents against the first, since a list among them may be nested.
    const std::size_t first_indent = indent_of(code[0]);
    auto row = static_cast<std::size_t>(cmark_node_get_start_line(node) - 1);
    for (auto own = code.begin(); own != code.end() && row < lines.size(); ++own, ++row) {
      std::string& text = lines[row].text;
      if (is_blank(*own) || own->size() >= text.size()) continue;
      const std::size_t margin = text.size() - own->size();
      const std::size_t spaces = margin - (text.find_last_not_of(" \t", margin - 1) + 1);
      const std::size_t cut = std::min<std::size_t>(spaces, 4);
      text.erase(margin - cut, cut + std::min(first_indent, indent_of(*own)));
      has_changed = true;
    }
  }
  return has_changed;
}

// As in |---|:-:|, or a grid's rule. In a paragraph, it shows that a table was not understood.
bool is_table_rule(std::string_view line) {
  line = line.substr(std::min(line.find_first_not_of(" >"), line.size()));
  return is_grid_rule(line) ||
         (line.find_first_not_of("|-: ") == std::string_view::npos &&
          line.find('|') != std::string_view::npos && line.find("--") != std::string_view::npos);
}

// cmark-gfm drops the cells that a row has beyond those of its head.
void require_no_lost_cell(const Line& line, std::size_t start, std::size_t columns) {
  const std::string row = replace_all(
      std::string(trimmed(line.text.substr(std::min(start, line.text.size())))), "\\|", "x");
  const std::vector<std::string_view> cells = split(row, '|');
  for (std::size_t i = columns + (row.starts_with('|') ? 1 : 0); i < cells.size(); ++i) {
    if (!is_blank(cells[i]))
      throw LineRefusal(line.number, worded("this row has more cells than its table's {}", columns),
                        "add a column to the head, or write \\| for a bar within a cell");
  }
}

// What the readers of a text and of its footnotes share.
struct Parsed {
  const Lines& lines;
  const Tags& tags;
  const Quotes& quotes;
  // cmark-gfm numbers them as they are first referred to. None once it has been read.
  std::vector<cmark_node*> notes = {};
};

// Hands cmark-gfm's tree to a builder.
class TreeReader {
 public:
  TreeReader(Parsed& parsed, bool is_note) : parsed_(parsed), is_note_(is_note) {}

  Prose read(cmark_node* root) && {
    read_children(root);
    return std::move(builder_).finish();
  }

 private:
  using Style = Paragraph::Style;

  const Line& line_at(int number) const {
    return parsed_.lines[std::clamp<std::size_t>(number, 1, parsed_.lines.size()) - 1];
  }

  void read_children(cmark_node* parent) {
    if (++depth_ > 2 * deepest_prose) refuse_depth(builder_.line);
    for (cmark_node* node = cmark_node_first_child(parent); node != nullptr;
         node = cmark_node_next(node)) {
      if (const int start = cmark_node_get_start_line(node); start > 0)
        builder_.line = line_at(start).number;
      (cmark_node_get_type(node) & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK
          ? read_block(node)
          : read_inline(node);
    }
    --depth_;
  }

  // A number or a plus is kept as typed, unless the list repeats its first number.
  void read_list(cmark_node* list) {
    int count = cmark_node_get_list_start(list);
    std::string first;
    for (cmark_node* item = cmark_node_first_child(list); item != nullptr;
         item = cmark_node_next(item), ++count) {
      const Line& line = line_at(cmark_node_get_start_line(item));
      const std::string_view typed = std::string_view(line.text).substr(
          std::min<std::size_t>(cmark_node_get_start_column(item) - 1, line.text.size()));
      std::string marker(typed.substr(0, typed.find_first_of(" \t")));
      if (cmark_node_get_list_type(list) == CMARK_BULLET_LIST) {
        marker = marker == "+" ? "+" : "•";
      } else if (first.empty()) {
        first = marker;
      } else if (marker == first) {
        marker = fmt::format("{}{}", count, first.back());
      }
      using enum Paragraph::Box;
      builder_.line = line.number;
      builder_.start_item(marker, text_or_none(cmark_node_get_type_string(item)) != "tasklist"
                                      ? none
                                  : cmark_gfm_extensions_get_tasklist_item_checked(item) ? ticked
                                                                                         : empty);
      read_indented(item);
    }
  }

  void read_indented(cmark_node* node) {
    builder_.indent(1);
    read_children(node);
    builder_.indent(-1);
  }

  void read_table(cmark_node* table) {
    const std::size_t columns = cmark_gfm_extensions_get_table_columns(table);
    const std::uint8_t* aligns = cmark_gfm_extensions_get_table_alignments(table);
    builder_.start_table();
    for (cmark_node* row = cmark_node_first_child(table); row != nullptr;
         row = cmark_node_next(row)) {
      const bool is_head = cmark_gfm_extensions_get_table_row_is_header(row) != 0;
      const Line& line = line_at(cmark_node_get_start_line(row));
      if (!is_head) require_no_lost_cell(line, line.text.find_first_not_of(" >"), columns);
      builder_.start_row();
      std::size_t column = 0;
      for (cmark_node* cell = cmark_node_first_child(row); cell != nullptr && column < columns;
           cell = cmark_node_next(cell), ++column) {
        builder_.start_cell(is_head, 1, 1,
                            aligns[column] == 'c'   ? Align::centre
                            : aligns[column] == 'r' ? Align::right
                                                    : Align::left);
        read_children(cell);
      }
    }
    builder_.end_table();
  }

  void read_paragraph(cmark_node* node, Style style) {
    // Where a table follows at once, cmark-gfm gives the paragraph no lines.
    for (int row = cmark_node_get_start_line(node); row > 0 && row <= cmark_node_get_end_line(node);
         ++row) {
      if (is_table_rule(line_at(row).text))
        throw LineRefusal(line_at(row).number, "this line belongs to a table that cannot be read",
                          "put a blank line before the table, and give its head and this line the "
                          "same number of columns");
    }
    builder_.start(style);
    read_children(node);
    builder_.start(Style::body);
  }

  void read_block(cmark_node* node) {
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_PARAGRAPH:
        return read_paragraph(node, Style::body);
      case CMARK_NODE_HEADING: {
        const int level = cmark_node_get_heading_level(node);
        return read_paragraph(node, level == 1   ? Style::heading
                                    : level == 2 ? Style::subheading
                                                 : Style::minor_heading);
      }
      case CMARK_NODE_BLOCK_QUOTE:
        return read_indented(node);
      case CMARK_NODE_LIST:
        return read_list(node);
      case CMARK_NODE_THEMATIC_BREAK:
        return builder_.add_rule();
      case CMARK_NODE_CODE_BLOCK:
        builder_.start(Style::body);
        return read_text(text_or_none(cmark_node_get_literal(node)), true);
      case CMARK_NODE_FOOTNOTE_DEFINITION:
        return;
      default:
        if (text_or_none(cmark_node_get_type_string(node)) == "table") return read_table(node);
        refuse_node();
    }
  }

  [[noreturn]] void refuse_node() const {
    throw LineRefusal(builder_.line, "the marks on this line cannot be read",
                      "to print a < or another sign as it is, put \\ before it");
  }

  void read_text(std::string_view text, bool is_exact) {
    while (!text.empty()) {
      if (const Tag* tag = parsed_.tags.take(text)) {
        html_.read(*tag);
        continue;
      }
      const std::size_t end = std::min(text.find(token_start, 1), text.size());
      // A comment between two words leaves one space.
      const std::string words = replace_all(
          replace_all(std::string(text.substr(0, end)), fmt::format(" {} ", filler), " "), filler,
          "");
      is_exact ? builder_.add_exactly(words) : builder_.add_words(words);
      text.remove_prefix(end);
    }
  }

  void read_styled(cmark_node* node, Effect effect) {
    // Each has a name of its own, which no HTML tag can close.
    const std::string name = std::to_string(depth_);
    builder_.open(name, std::move(effect));
    read_children(node);
    builder_.close(name);
  }

  void read_link(cmark_node* node) {
    const std::string_view address = text_or_none(cmark_node_get_url(node));
    if (address.find(token_start) != std::string_view::npos) refuse_node();
    read_styled(node, {.address = std::string(address),
                       .title = std::string(text_or_none(cmark_node_get_title(node)))});
  }

  void read_picture(cmark_node* node) {
    Illustration picture = html_.picture_at(text_or_none(cmark_node_get_url(node)));
    picture.title = text_or_none(cmark_node_get_title(node));
    builder_.start_picture(std::move(picture));
    read_children(node);
    builder_.end_picture();
  }

  void read_note(cmark_node* reference) {
    if (is_note_)
      throw LineRefusal(builder_.line, "a footnote cannot have a footnote of its own",
                        "move its words into the first note");
    const std::string_view figures = text_or_none(cmark_node_get_literal(reference));
    int number = 0;
    std::from_chars(figures.data(), figures.data() + figures.size(), number);
    if (number < 1 || number > std::ssize(parsed_.notes)) refuse_node();
    cmark_node* definition = std::exchange(parsed_.notes[number - 1], nullptr);
    builder_.add_note(number, definition == nullptr
                                  ? nullptr
                                  : std::make_shared<Footnote>(Footnote{
                                        number, TreeReader(parsed_, true).read(definition)}));
  }

  void read_inline(cmark_node* node) {
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_TEXT:
        return read_text(text_or_none(cmark_node_get_literal(node)), false);
      case CMARK_NODE_CODE:
        return read_text(text_or_none(cmark_node_get_literal(node)), true);
      case CMARK_NODE_SOFTBREAK:
        return builder_.add_words(" ");
      case CMARK_NODE_LINEBREAK:
        return builder_.add_exactly("\n");
      case CMARK_NODE_EMPH:
        return read_styled(node, {.italic = true});
      case CMARK_NODE_STRONG:
        return read_styled(node, {.bold = true});
      case CMARK_NODE_LINK:
        return read_link(node);
      case CMARK_NODE_IMAGE:
        return read_picture(node);
      case CMARK_NODE_FOOTNOTE_REFERENCE:
        return read_note(node);
      default:
        if (text_or_none(cmark_node_get_type_string(node)) != "strikethrough") refuse_node();
        return read_styled(node, {.struck = true});
    }
  }

  Parsed& parsed_;
  bool is_note_;
  ProseBuilder builder_{parsed_.quotes};
  HtmlReader html_{builder_, parsed_.tags};
  int depth_ = 0;
};

}  // namespace
}  // namespace markdown

Prose parse_prose(std::string_view text, const Quotes& quotes, std::string_view issue) {
  using namespace markdown;
  Tags tags;
  Lines lines = with_block_marks_read(with_front_matter_set(lines_without_data(text, tags)), tags);
  if (lines.empty()) return {};
  // Any sooner, and it would shift the columns of a drawn table.
  if (!issue.empty()) {
    for (Line& line : lines) line.text = replace_all(std::move(line.text), "{issue}", issue);
  }
  lines = with_inline_marks_read(lines, tags);
  require_small_tables(lines);
  Tree tree = tree_of(lines);
  constexpr int most_rounds = 4;
  for (int round = 0; round < most_rounds && unindent_code(tree.get(), lines); ++round)
    tree = tree_of(lines);

  Parsed parsed{lines, tags, quotes};
  for (cmark_node* node = cmark_node_first_child(tree.get()); node != nullptr;
       node = cmark_node_next(node)) {
    if (cmark_node_get_type(node) == CMARK_NODE_FOOTNOTE_DEFINITION) parsed.notes.push_back(node);
  }
  return TreeReader(parsed, false).read(tree.get());
}

}  // namespace bookgen
