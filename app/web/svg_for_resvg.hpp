#pragma once

#include <set>
#include <string>
#include <string_view>

namespace bookgen::web {

// resvg knows less of CSS than librsvg does, and passes over the rest without a word.
struct SvgForResvg {
  std::string text;
  // It knows only the fonts that it is handed.
  std::set<std::string> font_files;
};

// Of a PrintableSvg's text. Rewrites what only has to be spelt otherwise, and refuses the rest.
SvgForResvg svg_for_resvg(std::string_view svg, const std::string& name);

}  // namespace bookgen::web
