#pragma once

#include <string>
#include <vector>

#include "engine/puzzle/outlines.hpp"
#include "engine/setter/key.hpp"

namespace bookgen {

// A shape to cut a grid to. It touches all four sides of its box.
class Stencil {
 public:
  explicit Stencil(const NamedOutline& outline);
  // Of a picture, from whether each pixel has ink. Whatever the ink closes in belongs to it, so a
  // line drawing will do. Refuses a picture that has no outline, or several.
  Stencil(Extent pixels, const std::vector<bool>& has_ink);

  // Equal for equal shapes.
  const std::string& name() const { return name_; }
  // Of its box.
  double coverage() const;
  // For a grid of so many cells on its longer side.
  Extent extent_for(int side) const;

  // Whether a cell with this centre belongs to it, when its box is stretched to the far corner.
  bool covers(GridPoint centre, GridPoint far_corner) const;

 private:
  std::string name_;
  Extent pixels_;
  std::vector<bool> is_inside_;
};

// With the built-in shapes as its options.
Key shape_key();

}  // namespace bookgen
