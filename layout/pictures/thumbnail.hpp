#pragma once

#include <vector>

#include "layout/frame/picture.hpp"

namespace bookgen {

// What a reader sees of a picture that is printed small, in a cell of a grid.
class Thumbnail {
 public:
  // In grey, tints above the darkest that the press holds all fill in alike.
  static Thumbnail in_grey(const Picture& picture, double darkest_tint);
  static Thumbnail in_colour(const Picture& picture);

  // Both must be in grey, or both in colour.
  bool looks_like(const Thumbnail& other) const;

 private:
  // The levels of a square of pixels, from 0 for black to 255.
  using Channel = std::vector<int>;

  // One for grey, or red, green and blue.
  std::vector<Channel> channels_;
};

}  // namespace bookgen
