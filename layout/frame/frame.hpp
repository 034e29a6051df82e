#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "layout/frame/ink.hpp"
#include "layout/frame/path.hpp"
#include "layout/frame/picture.hpp"
#include "layout/frame/shaped_line.hpp"

namespace bookgen {

// What an item is there for. Checks and tests go by it.
enum class Role : std::uint8_t {
  text,
  heading,
  running_head,
  folio,
  puzzle_number,
  answer_number,
  caption,
  clue,
  answer,
  cell_line,
  border,
  shading,
  ornament,
  background,  // may run into the bleed
};

struct Stroke {
  Path path;
  Length width;
  Role role = Role::ornament;
  Ink ink = {};
  bool rounded = false;
};

struct Fill {
  Path path;
  Role role = Role::ornament;
  Ink ink = {};
};

// The line belongs to the Typesetter that shaped it.
struct Text {
  const ShapedLine* line = nullptr;
  Point origin;
  Length size;
  Role role = Role::text;
  Ink ink = {};
  // The cell or slot that its ink must stay in.
  std::optional<Rect> confine = {};
  // Clockwise. A quarter reads from top to bottom, as on a spine.
  enum class Turn : std::uint8_t { none, quarter, half };
  Turn turn = Turn::none;

  Length width() const { return size * line->advance; }
  // From ems along the line and down from it.
  Point at(double along, double down) const {
    return origin + (turn == Turn::none   ? Point{size * along, size * down}
                     : turn == Turn::half ? Point{-size * along, -size * down}
                                          : Point{-size * down, size * along});
  }
};

struct Image {
  PicturePtr picture;
  Rect rect;
  bool in_colour = false;
  Role role = Role::ornament;
  // The tint that it is printed over, which shows where it has no ink of its own.
  Ink ground = Ink::paper();
  // A screen needs less than a press.
  double most_dpi = 600;

  double scale() const { return rect.width() / picture->size.width; }
  // As many as a press can use at this size, and no more than the picture has.
  std::shared_ptr<const Pixels> pixels() const;
  // Only what is white lets the ground through, so that a symbol keeps its colour in any cell.
  Ink ground_at(std::uint32_t pixel) const;
  // In a PDF's resources.
  std::string name() const;
};

using Item = std::variant<Stroke, Fill, Text, Image>;

// Of a picture, its ground.
Ink& ink_of(Item& item);
const Ink& ink_of(const Item& item);
Role role_of(const Item& item);

Rect ink_bounds(const Item& item);

struct PageLink {
  Rect area;
  int page = 0;  // from 1
  // On the web, in place of a page.
  std::string address = {};
};

// Where a puzzle stands, by its number in the record.
struct PuzzleSpot {
  Rect grid;
  int number = 0;
};

// Where a tile of the spec stands, by the number that its design has.
struct TileSpot {
  Rect box;
  // All that the tiles of its page share.
  Rect hole;
  std::size_t number = 0;
};

// A page as plain data, in painting order.
struct Frame {
  Size size;
  std::vector<Item> items = {};
  std::vector<PageLink> links = {};
  std::vector<PuzzleSpot> puzzles = {};
  std::vector<TileSpot> tiles = {};

  void add(Stroke stroke);
  void add(Fill fill);
  void add(const Text& text) { items.emplace_back(text); }
  void add(Image image) { items.emplace_back(std::move(image)); }
  void place(const Frame& other, Point corner);
  // Pictures change places, but stay upright.
  void turn_upside_down();
};

struct Bookmark {
  std::string title;
  int page = 0;
};

// Pages are composed when asked for, so that a long book never holds them all.
struct Document {
  Size size;
  int page_count = 0;
  std::function<Frame(int page)> compose;  // from 1
  std::string title = {};
  std::string author = {};
  std::vector<Bookmark> bookmarks = {};

  static Document of(Frame frame, std::string title);
};

}  // namespace bookgen
