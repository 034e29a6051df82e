#pragma once

#include <set>

#include "layout/markdown/punctuation.hpp"
#include "layout/text/prose.hpp"

namespace bookgen::markdown {

// How some words look, within whatever encloses them.
struct Effect {
  bool bold = false;
  bool italic = false;
  bool underlined = false;
  bool struck = false;
  bool hidden = false;
  Span::Position position = Span::Position::normal;
  std::optional<Align> align = {};
  // As typed. Only a web address can be clicked.
  std::string address = {};
  std::string title = {};
};

// Gathers paragraphs from what Markdown and HTML say, in whatever order they say it.
class ProseBuilder {
 public:
  explicit ProseBuilder(const Quotes& quotes) : quotes_(quotes) {}

  // Of what comes next.
  int line = 1;

  // The words after it start a paragraph of this style.
  void start(Paragraph::Style style);
  void start_item(std::string marker, Paragraph::Box box = Paragraph::Box::none);
  // Of the item that has just started.
  void set_marker(std::string marker);
  void add_rule();
  void indent(int by);

  void open(std::string name, Effect effect);
  // The latest of that name, if any. A link ends with its address.
  void close(std::string_view name);

  // Running text, whose spaces close up and whose punctuation becomes real.
  void add_words(std::string_view typed);
  void add_exactly(std::string_view text);
  // `note` is none for one that has been referred to before.
  void add_note(int number, std::shared_ptr<Footnote> note);

  // Words go into its caption until it ends.
  void start_picture(Illustration picture);
  void end_picture() { in_picture_ = false; }
  // A picture's alt text. A paragraph of these words under a picture is its caption.
  void add_description(std::string_view typed);
  // None unless it is the last thing added.
  Illustration* last_picture();

  void start_table();
  void start_row();
  void start_cell(bool is_head, std::size_t columns, std::size_t rows, Align align);
  void end_cell();
  void end_table();

  Prose finish() &&;

 private:
  struct Opened {
    std::string name;
    Effect effect;
    // Those of a link, to tell whether they show its address.
    std::string words = {};
  };
  struct OpenTable {
    ProseTable table = {};
    Prose caption = {};
    int line = 0;
    int depth = 0;
    std::optional<Align> cell_align = {};  // none between cells
    // For each column, the last row that a cell from above reaches into, counted from 1.
    std::vector<std::size_t> covered_until = {};
    std::size_t column = 0;
  };

  Prose& prose();
  Paragraph& add_paragraph(Paragraph::Style style);
  Paragraph& paragraph();
  RichText& text();
  Span style() const;
  void add_span(Span span);
  void add_small_capitals(Span span);
  void add_address(const Opened& link);
  void add_covered_cells();
  void drop_descriptions();
  void tidy(Prose& prose) const;

  const Quotes& quotes_;
  Prose prose_;
  std::optional<OpenTable> table_;
  std::vector<Opened> opened_;
  // Of the paragraph that the next words start. None while they go on with the last.
  std::optional<Paragraph::Style> next_ = Paragraph::Style::body;
  int depth_ = 0;
  bool in_picture_ = false;
  // Whether words stand before the last row of pictures in its paragraph.
  bool follows_words_ = false;
  // Of the paragraph that those pictures stand in, for any words after them.
  Paragraph::Style interrupted_ = Paragraph::Style::body;
  std::set<std::string> descriptions_;
  // Of the tables that have ended.
  std::size_t cells_ = 0;
};

}  // namespace bookgen::markdown
