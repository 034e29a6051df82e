#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "engine/puzzle/refusal.hpp"
#include "layout/frame/picture.hpp"
#include "layout/text/rich_text.hpp"

// A user's running text, as it was read and before it is set.
namespace bookgen {

// Of the words alone, without any pictures that the file holds.
inline constexpr std::size_t longest_prose = std::size_t{1} << 20U;
inline constexpr std::size_t most_table_columns = 30;
inline constexpr std::size_t most_table_cells = 50'000;
// Of lists, quotations and styles.
inline constexpr int deepest_prose = 60;

struct Illustration {
  // As typed. Empty where the text holds the picture's bytes itself.
  std::string file;
  std::shared_ptr<const std::string> bytes = {};
  RichText caption = {};
  std::string link = {};
  std::string title = {};
  int line = 0;
  std::optional<Length> width = {};
  std::optional<Length> height = {};
  std::optional<double> share_of_column = {};
  // Whoever reads the text fills this in.
  PicturePtr picture = {};
};

struct ProseTable;
struct Footnote;

struct Paragraph {
  enum class Style : std::uint8_t {
    body,
    heading,
    subheading,
    minor_heading,
    caption,
    list_item,
    rule,
    pictures,
    table
  };
  // In place of a marker, in a checklist.
  enum class Box : std::uint8_t { none, empty, ticked };

  Style style = Style::body;
  RichText text = {};
  std::string marker = {};  // of a list item
  Box box = Box::none;
  // How many lists and quotations it is set in from the margin by.
  int depth = 0;
  Align align = Align::left;
  int line = 0;
  // Side by side.
  std::vector<Illustration> pictures = {};
  std::shared_ptr<ProseTable> table = {};
  // Those that it is the first to refer to.
  std::vector<std::shared_ptr<Footnote>> notes = {};

  bool is_heading() const { return style >= Style::heading && style <= Style::minor_heading; }
};
using Prose = std::vector<Paragraph>;

struct ProseTable {
  struct Cell {
    Prose text = {};
    std::size_t columns = 1;
    // It is the lower part of the cell above, and so has no text.
    bool continues = false;
  };
  using Row = std::vector<Cell>;

  // Each row fills all the columns.
  std::vector<Row> rows = {};
  std::size_t columns = 0;
  std::size_t head_rows = 0;
};

struct Footnote {
  int number = 0;
  Prose text = {};
};

// Refuses text that is over the limit.
void require_prose_size(std::size_t bytes);
[[noreturn]] void refuse_table_size(int line);
[[noreturn]] void refuse_inner_table(int line);
[[noreturn]] void refuse_depth(int line);

// Plain text, which keeps its lines and in which nothing is a mark.
Prose plain_prose(std::string_view text);

// Those in tables and footnotes too.
void for_each_paragraph(Prose& prose, const std::function<void(Paragraph&)>& visit);

// Takes a heading off the very start, if more follows it and plain words can say all that it does.
std::optional<std::string> take_title(Prose& prose);

}  // namespace bookgen
