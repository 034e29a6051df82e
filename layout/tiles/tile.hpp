#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "layout/pack/pack.hpp"

namespace bookgen {

// What the tiles of one page or day share.
struct TileSetting {
  Kit& kit;
  Length width;
  // Without one, it follows from the tiles.
  std::optional<Length> height;
  Length gap;
  // A book's page is read more slowly than a paper's block, and has room to be more even.
  bool is_a_page = false;
  // Each puzzle is measured as the usual one of its sort, so that all pages or days look alike.
  bool is_usual = false;
  // For a hole that is otherwise too small: narrower gaps, and the smallest legible solutions.
  bool is_snug = false;
  std::optional<Cut> arrangement = {};

  // What the search aims at: the hole's area in square points, and a 9×9 sudoku's cell.
  double area = 1;
  Length cell = {};
  // The most for the puzzles that share a tile, so that they come out alike.
  Length cell_of_twins = endless;
  std::size_t puzzle_count = 0;
  bool has_notes = false;

  // Of the smallest type.
  int step() const { return is_a_page ? -1 : -2; }
  TextStyle small(Face face = Face::text) const { return kit.style(face, step()); }
  // The type of rules and prose grows no larger.
  Length largest_type() const { return is_a_page ? kit.em() : endless; }
  // In ems: lines of fewer words are hard to read.
  double short_line() const { return is_a_page ? 17 : 14; }
  double share_of(Size size) const { return size.width.points() * size.height.points() / area; }
};

// One large blank looks worse than the same room spread between the parts.
inline double loss_of_blank(double share) {
  return share > 0 ? 1.6 * share + 6 * share * share : 0;
}

class DrawnTile : public Tile {
 public:
  DrawnTile() = default;
  // Their measures refer to them.
  DrawnTile(const DrawnTile&) = delete;
  DrawnTile& operator=(const DrawnTile&) = delete;

  // The part of its room that it takes. Rooms are measured from the left of the hole.
  virtual Rect box_in(const Rect& room) const { return room; }
  virtual void draw(Frame& frame, const Rect& room) const = 0;

  // Tiles that agree on this take the same rooms.
  std::string measure;
  // Where the spec lists it.
  std::optional<std::size_t> design_number;
  // Its own, or else none.
  std::optional<Size> fixed_size;
};

// A box against the sides that it is pinned to. Otherwise it keeps to the side of the hole that it
// stands at, and leaves the given share of the spare height above it.
Rect placed(Size size, const Rect& room, Pin pin, Length hole_width, double share_above = 0);

// The height of words that wrap. It remembers, since a search asks at thousands of widths.
class HeightByWidth {
 public:
  explicit HeightByWidth(std::function<Length(Length width)> measure)
      : measure_(std::move(measure)) {}
  Length operator()(Length width) const { return at(points_for(width)); }
  // No more than the width, and sure to give that height.
  Length width_measured(Length width) const { return Length::from_points(points_for(width)); }

 private:
  int points_for(Length width) const;
  Length at(int points) const;

  std::function<Length(Length)> measure_;
  mutable std::vector<float> known_;  // by whole points
};

// With no leading above its first line or below its last.
Block close_set(const TextBlock& text, Align align = Align::left);
Block close_paragraph(Kit& kit, const TextStyle& style, const RichText& words, Length width,
                      Align align = Align::left);

// Ruled lines to work on, in room that nothing else can use.
class NotesTile final : public DrawnTile {
 public:
  explicit NotesTile(const TileSetting& setting) : setting_(setting) {}
  Length least_height(Length width) const override;
  double loss(Size room) const override;
  void draw(Frame& frame, const Rect& room) const override;

 private:
  const TileSetting& setting_;
};

}  // namespace bookgen
