#pragma once

#include <deque>
#include <vector>

#include "layout/text/typesetter.hpp"

namespace bookgen {

// Breaks text of any length into lines, and sets apart what is raised, lowered, underlined or
// struck out. Lines live as long as it and its typesetter do.
class LineBreaker {
 public:
  // Lengths are in ems.
  struct Setting {
    Face face = Face::text;
    double width = 0;
    int tracking = 0;
    double least_type = 0;
    double least_line = 0;
  };

  explicit LineBreaker(Typesetter& typesetter) : typesetter_(&typesetter) {}

  std::vector<const ShapedLine*> lines(const RichText& text, const Setting& setting);

 private:
  const ShapedLine& shaped_alone(RichText text, bool right_to_left, const Setting& setting);
  const ShapedLine& in_pieces(const RichText& text, bool right_to_left, const Setting& setting);

  Typesetter* typesetter_;
  std::deque<ShapedLine> pieced_;
};

}  // namespace bookgen
