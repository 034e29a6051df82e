#pragma once

#include "layout/markdown/tags.hpp"

// The passes that make a text ready for cmark-gfm, in the order in which they run. Each throws
// LineRefusal for what cannot be set.
namespace bookgen::markdown {

// Parts the text into lines, and takes out any pictures that it holds in base64.
Lines lines_without_data(std::string_view text, Tags& tags);

// pandoc moves a document's title, subtitle, author, date and abstract into its front matter. This
// puts them back, and leaves the other keys out.
Lines with_front_matter_set(Lines lines);

// Deals with the marks that take whole lines: fences, comments, pandoc's divs, its lists by letter,
// its definitions, and the tables that it draws.
Lines with_block_marks_read(const Lines& lines, Tags& tags);

// Turns HTML and pandoc's spans into tokens, and escapes what only looks like a mark.
Lines with_inline_marks_read(const Lines& lines, Tags& tags);

[[noreturn]] void refuse_open_comment(int line);

}  // namespace bookgen::markdown
