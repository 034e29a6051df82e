#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/puzzle/cell.hpp"

namespace bookgen {

// Row by row, from 0 for paper to 255 for full ink.
struct Artwork {
  Extent size;
  std::vector<std::uint8_t> ink = {};
};

// What a picture is called.
struct PictureName {
  std::string usual;
  // By the codes of their languages, as "de".
  std::map<std::string, std::string, std::less<>> translated = {};
  bool operator==(const PictureName&) const = default;
};

// A picture that a puzzle's answer can show.
struct Motif {
  PictureName name;
  // Of one that was drawn on a grid, which is used cell for cell.
  std::optional<Artwork> cells = {};
  // Of any other: with so many pixels on its longer side. Threads may call it at once.
  std::function<Artwork(int side)> draw = {};
  // In a smaller grid nobody would know it.
  int least_side = 0;
  bool is_for_children = true;
  // Of the user's own: a bitmap's longer side, the reader's number for it, and a number that
  // follows from its contents.
  int pixels = 0;
  std::size_t origin = 0;
  std::uint64_t key = 0;
};

struct PictureSupply {
  // Every picture of the user's own is used. Without any, the built-in ones are there to choose
  // from.
  std::vector<Motif> own = {};
  std::shared_ptr<const std::vector<Motif>> built_in;
};

}  // namespace bookgen
