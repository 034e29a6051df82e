// Rows, columns and regions are all units. A band is some rows or columns side by side.
#include <algorithm>

#include "engine/marks/kinds/star_battle/areas.hpp"
#include "engine/marks/kinds/star_battle/star_battle.hpp"

namespace bookgen::marks::star_battle {
namespace {

// By the grid's side, since a division for each cell would be slow.
constexpr auto places_of_marks = [] {
  std::array<std::array<std::uint8_t, Area::capacity>, sides.most + 1> all{};
  for (int side = 1; side <= sides.most; ++side) {
    for (int mark = 0; mark < side * side; ++mark)
      all[side][mark] = static_cast<std::uint8_t>(place_of({mark / side, mark % side}));
  }
  return all;
}();

// A position as areas.
class Field {
 public:
  explicit Field(Ladder& ladder)
      : ladder_(ladder), position_(ladder.position()), side_(ladder.model().grid().rows) {
    for (int row = 0; row < side_; ++row) open.add_all(row * 16, position_.open_in(row));
  }

  int side() const { return side_; }
  int region(int number) const { return 2 * side_ + number; }
  // Only a huge region has none.
  bool has_count(int unit) const { return std::has_single_bit(ladder_.model()[unit].totals); }
  int wanted(int unit) const {
    // A unit has few stars, so this is the quickest count.
    int left = ladder_.model()[unit].total();
    for (Mask stars = position_.known(unit).yes; stars != 0; stars &= stars - 1) --left;
    return left;
  }
  Area open_in(int unit) const {
    if (unit < side_) return open & row_area(unit);
    if (unit < 2 * side_) return open & column_area(unit - side_);
    Area area;
    for_each_bit(position_.open_in(unit), [&](int place) {
      area.add(places_of_marks[side_][ladder_.model().marks_of(unit)[place]]);
    });
    return area;
  }
  // Of the line that is this unit, with its settled cells.
  const Area& line(int unit) const {
    return unit < side_ ? row_area(unit) : column_area(unit - side_);
  }

  // Says whether there was anything to make.
  bool make(const Squeeze& found, int unit) {
    if (!found.is_possible) {
      position_.break_at(unit);
      return true;
    }
    const auto set_all = [&](const Area& area, State state) {
      area.for_each([&](int place) {
        position_.require(static_cast<Mark>(place - place / 16 * (16 - side_)), state, unit);
      });
    };
    set_all(found.stars, State::yes);
    set_all(found.blanks, State::no);
    return !(found.stars | found.blanks).empty();
  }

  Area open;

 private:
  Ladder& ladder_;
  Position& position_;
  int side_;
};

void beside_star(Ladder& ladder, int block) {
  Position& position = ladder.position();
  const Mask star = position.known(block).yes;
  if (star == 0) return;
  const Extent grid = ladder.model().grid();
  const Cell cell = grid.cell(ladder.model().marks_of(block)[std::countr_zero(star)]);
  if (position.open_in(block) == 0 && std::has_single_bit(star)) return;
  for (int i = 0; i < 9; ++i) {
    const Cell near = cell + Cell{i / 3 - 1, i % 3 - 1};
    if (near != cell && grid.holds(near))
      position.require(static_cast<Mark>(grid.index(near)), State::no, block);
  }
}

// With one star to a unit, a star also rules out the rest of its row, column and region.
Area ruled_out_by_any(const Field& field, const Model& model, const Area& area) {
  Area common = field.open - area;
  area.for_each([&](int place) {
    if (common.empty()) return;
    const Cell cell = cell_at(place);
    const int unit = model.links_of(static_cast<Mark>(model.grid().index(cell)))[2].constraint;
    const bool is_region = model[unit].place == Place::region;
    common = common & (touching(place) | row_area(cell.row) | column_area(cell.col) |
                       (is_region ? field.open_in(unit) : Area()));
  });
  return common;
}

// Of a unit with up to so many open cells for each star that it wants, and so many more.
void try_placings(Ladder& ladder, int unit, int for_each_star, int more) {
  const Model& model = ladder.model();
  const int cells = ones_in(ladder.position().open_in(unit));
  const int wanted = model[unit].total() - ones_in(ladder.position().known(unit).yes);
  if (wanted <= 0 || cells > wanted * for_each_star + more) return;
  Field field(ladder);
  const Area area = field.open_in(unit);
  field.make(model[unit].total() == 1 ? Squeeze{true, {}, ruled_out_by_any(field, model, area)}
                                      : squeeze(area, wanted, field.open),
             unit);
}

void blocking(Ladder& ladder, int unit) {
  try_placings(ladder, unit, 2, 1);
}

void placings(Ladder& ladder, int unit) {
  try_placings(ladder, unit, 4, 2);
}

// The regions that still want stars.
class Regions {
 public:
  struct Region {
    int unit;
    int wanted;
    Area open;
    // A bit for each row and column that it has open cells in, by their units.
    Mask lines;
  };

  explicit Regions(const Field& field) {
    for (int number = 0; number < field.side(); ++number) {
      const int unit = field.region(number);
      if (!field.has_count(unit) || field.wanted(unit) == 0) continue;
      Region& region = all_[count_++] = {unit, field.wanted(unit), field.open_in(unit), 0};
      region.open.for_each(
          [&](int place) { region.lines |= bit(place / 16) | bit(field.side() + place % 16); });
      covered = covered | region.open;
    }
  }
  std::span<const Region> all() const { return std::span(all_).first(count_); }

  Area covered;

 private:
  std::array<Region, sides.most> all_;
  std::size_t count_ = 0;
};

struct Strip {
  int first = 0;
  // Those that still want stars.
  Mask lines = 0;
  // All the others of its direction.
  Mask others = 0;
  int wanted = 0;
  Area open = {};
};

// Each band with so many unfinished lines, until the test holds for one.
template <class Test>
void any_band(const Field& field, NumberRange widths, Test test) {
  const int side = field.side();
  std::array<int, static_cast<std::size_t>(2) * sides.most> wanted{};
  for (int line = 0; line < 2 * side; ++line) wanted[line] = field.wanted(line);
  for (int first = 0; first < 2 * side; ++first) {
    const int start = first < side ? 0 : side;
    Strip band{first, 0, low_bits(side) << start};
    for (int line = first, width = 0; line < start + side && width < widths.most; ++line) {
      if (wanted[line] == 0 && line == first) break;
      if (wanted[line] == 0) continue;
      band.lines |= bit(line);
      band.others &= ~bit(line);
      band.wanted += wanted[line];
      band.open |= field.open & field.line(line);
      if (++width >= widths.least && test(band)) return;
    }
  }
}

// The regions inside a band may take all its stars. Or all the regions that reach into it may have
// only just enough for it.
void regions_in_lines(Ladder& ladder, NumberRange widths) {
  Field field(ladder);
  const Regions regions(field);
  any_band(field, widths, [&](const Strip& band) {
    int wanted_inside = 0;
    int wanted_reaching = 0;
    for (const Regions::Region& region : regions.all()) {
      const int wanted = (region.lines & band.lines) != 0 ? region.wanted : 0;
      wanted_reaching += wanted;
      wanted_inside += (region.lines & band.others) == 0 ? wanted : 0;
    }
    // Where they are the same regions, there is nothing left to rule out.
    if (wanted_inside == band.wanted && wanted_reaching == band.wanted &&
        band.open.within(regions.covered))
      return false;
    for (const bool only_inside : {true, false}) {
      const int wanted = only_inside ? wanted_inside : wanted_reaching;
      if (only_inside ? wanted < band.wanted
                      : wanted > band.wanted || !band.open.within(regions.covered))
        continue;
      const auto counts = [&](const Regions::Region& region) {
        return (region.lines & band.lines) != 0 &&
               (!only_inside || (region.lines & band.others) == 0);
      };
      Area theirs;
      for (const Regions::Region& region : regions.all())
        theirs |= region.open.only_if(counts(region));
      const Area rest = only_inside ? band.open - theirs : theirs - band.open;
      if (!field.make({wanted == band.wanted, {}, rest}, band.first)) continue;
      for_each_bit(band.lines, [&](int line) { ladder.cite(line); });
      return true;
    }
    return false;
  });
}

void one_line(Ladder& ladder, int /*since*/) {
  regions_in_lines(ladder, {1, 1});
}

void two_lines(Ladder& ladder, int /*since*/) {
  regions_in_lines(ladder, {2, 2});
}

void many_lines(Ladder& ladder, int /*since*/) {
  regions_in_lines(ladder, {3, sides.most});
}

// Where blocks of 2×2 cover two neighbouring lines, and there are only as many as those want stars,
// each has one.
bool cover_with_blocks(Field& field, int first, int way) {
  const int side = field.side();
  const Area open = field.open_in(first) | field.open_in(first + 1);
  const int crossing = first < side ? side : 0;
  std::array<Area, sides.most> blocks;
  int count = 0;
  for (int i = way > 0 ? 0 : side - 1; i >= 0 && i < side; i += way) {
    if ((open & field.line(crossing + i)).empty()) continue;
    blocks[count] = open & field.line(crossing + i);
    i += way;
    if (i >= 0 && i < side) blocks[count] |= open & field.line(crossing + i);
    ++count;
  }
  const int wanted = field.wanted(first) + field.wanted(first + 1);
  if (count < wanted) return field.make({}, first);
  for (int i = 0; i < count && count == wanted; ++i) {
    if (field.make(squeeze(blocks[i], 1, field.open), first)) return true;
  }
  return false;
}

void blocks(Ladder& ladder, int /*since*/) {
  Field field(ladder);
  for (int first = 0; first + 1 < 2 * field.side(); ++first) {
    if (first + 1 == field.side()) continue;
    if (!cover_with_blocks(field, first, 1) && !cover_with_blocks(field, first, -1)) continue;
    ladder.cite(first);
    return ladder.cite(first + 1);
  }
}

// Each region can put only so many stars in a band, and must put there those that fit nowhere else.
// If either count adds up to the band's stars, every region's share is known.
bool share_out(Field& field, const Regions& regions, const Strip& band, bool at_most) {
  if (at_most && !band.open.within(regions.covered)) return false;
  std::array<int, sides.most> shares{};
  int total = 0;
  for (std::size_t i = 0; i < regions.all().size(); ++i) {
    const Regions::Region& region = regions.all()[i];
    if ((region.lines & band.lines) == 0) continue;
    total += shares[i] = at_most ? room_in(region.open & band.open, region.wanted)
                                 : region.wanted - room_in(region.open - band.open, region.wanted);
    if (at_most && total > band.wanted) return false;
  }
  if (total < band.wanted && !at_most) return false;
  if (total != band.wanted) return field.make({}, band.first);
  for (std::size_t i = 0; i < regions.all().size(); ++i) {
    const Regions::Region& region = regions.all()[i];
    if ((region.lines & band.lines) == 0 || (region.lines & band.others) == 0) continue;
    if (field.make(squeeze(region.open & band.open, shares[i], field.open), region.unit) ||
        field.make(squeeze(region.open - band.open, region.wanted - shares[i], field.open),
                   region.unit))
      return true;
  }
  return false;
}

void shares(Ladder& ladder, int /*since*/) {
  Field field(ladder);
  const Regions regions(field);
  any_band(field, {1, 5}, [&](const Strip& band) {
    if (!share_out(field, regions, band, true) && !share_out(field, regions, band, false))
      return false;
    for_each_bit(band.lines, [&](int line) { ladder.cite(line); });
    return true;
  });
}

}  // namespace

Rungs rungs() {
  constexpr Mask units = at({Place::row, Place::column, Place::region});
  static constexpr auto all = std::to_array<Rung>({
      {"beside_star", Band::kids, 0.3, beside_star, at({Place::block})},
      {"last_places", Band::kids, 0.5, keep_count, units},
      {"blocking", Band::easy, 1.5, blocking, units},
      {"one_line", Band::easy, 2, one_line},
      {"placings", Band::medium, 4, placings, units},
      {"two_lines", Band::medium, 5, two_lines},
      {"many_lines", Band::hard, 8, many_lines},
      {"blocks", Band::hard, 9, blocks},
      {"shares", Band::expert, 14, shares},
      {"look_ahead", Band::expert, 20, nullptr, 0, {3, 6}},
      {"long_look_ahead", Band::expert, 45, nullptr, 0, {9, endless_trial}},
  });
  return all;
}

}  // namespace bookgen::marks::star_battle
