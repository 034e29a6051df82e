#pragma once

#include <map>
#include <optional>
#include <string>

#include "layout/pictures/css.hpp"

namespace bookgen {

// An SVG's styles, rewritten for librsvg. Each call throws an Undrawable.
class SvgStyles {
 public:
  // Every block is shown to this first. The root's apply to the whole picture.
  void learn_variables(std::string_view block, bool is_of_root);

  // With var() and light-dark() worked out.
  std::string plain_value(std::string_view value, int depth = 0) const;
  std::string plain_block(std::string_view block, bool has_text) const;
  std::string plain_sheet(std::string_view sheet, bool has_text) const;

 private:
  // None for one that differs from place to place.
  std::map<std::string, std::optional<std::string>, std::less<>> variables_;
};

// Of a value of `font-family`, without its quotes.
std::string first_family(std::string_view families);
// Text must not be set in a stand-in, so the first of a list of families has to be installed.
void require_installed_family(std::string_view families);

}  // namespace bookgen
