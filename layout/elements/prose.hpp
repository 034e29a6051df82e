#pragma once

#include "layout/elements/element.hpp"
#include "layout/text/prose.hpp"

// Text and headings.
namespace bookgen {

// A block a line, so that it can break, but never with one line left alone.
Blocks text_blocks(const TextBlock& text, Align align = Align::left);
// With a marker, such as a bullet or a number, hanging before it.
Blocks list_item(Kit& kit, const TextStyle& style, std::string_view marker, const RichText& text,
                 Length width, Length least_hang = {});
Block heading_block(Kit& kit, std::string_view title, int step, Length width,
                    Align align = Align::left);
// A picture takes at most about half of the height, and any footnotes come at the end.
Blocks prose_blocks(Kit& kit, const Prose& prose, Size page, int step = 0, Ink ink = {});
Block rule_across(Length width, Length weight);

// Text is hard to read in lines much longer than this.
Length reading_width(const Kit& kit, Length available);

// A small heading with a rule after it, to part groups of answers or hints.
Block divider(Kit& kit, const std::string& title, Length width);

// Centred, at no more than the reading width. Footnotes stand at the foot of their pages, unless
// one is too long for that.
Element prose(Kit& kit, Prose text);

}  // namespace bookgen
