#include "layout/pages/daily.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "layout/figures/band_marks.hpp"
#include "layout/figures/qr_code.hpp"
#include "layout/pages/day_notes.hpp"

namespace bookgen {
namespace {

Block rule_across(Length width, Length weight) {
  return {weight, [=](Frame& frame, Point corner) {
            frame.add(Fill{Path().rectangle(Rect::at(corner, {width, weight}))});
          }};
}

// Where the puzzles and the notes (rules and solutions) go.
struct Scheme {
  int columns = 1;
  Length grid_width;
  bool sidebar = false;
};

// Its blocks refer back to it, so it stays where it is.
class DayComposer : public std::enable_shared_from_this<DayComposer> {
 public:
  DayComposer(Kit& kit, const DailyDesign& design, DayContent day)
      : kit_(kit),
        design_(design),
        titles_(design.titles),
        day_(std::move(day)),
        notes_(kit, design, day_),
        small_(kit.style(Face::text, -2)),
        count_(static_cast<int>(day_.puzzles.size())) {}

  DayBlock compose() {
    // Arranged for short targets where the real ones then fit, so that all days look alike.
    std::vector<Silhouette> grids;
    for (const Record& record : day_.puzzles) grids.push_back(silhouette_of(record.graded.puzzle));
    std::vector<Silhouette> plain_grids(grids.size());
    std::ranges::transform(grids, plain_grids.begin(), with_short_targets);
    Scheme scheme = choose(plain_grids);
    if (scheme.grid_width < least_grid_width(grids)) scheme = choose(grids);

    Blocks blocks = blocks_for(scheme);
    const Length height =
        design_.height.value_or(Length::from_points(std::ceil(height_of(blocks).points())));
    // Spare height opens the gaps below the head, so that the block ends on its last rule.
    const Length spare = height - height_of(blocks);
    blocks[1].gap_before += spare * 0.35;
    blocks[2].gap_before += spare * (blocks.size() > 3 ? 0.35 : 0.65);
    if (blocks.size() > 3) blocks[3].gap_before += spare * 0.3;
    const Size size{design_.width, height};
    const auto page = [self = shared_from_this(), size, all = stacked(std::move(blocks))](int) {
      Frame frame{size};
      all.draw(frame, {});
      return frame;
    };
    DayBlock block{{size, 1, page}, {}, {}};
    for (std::size_t i = 0; i < grids.size(); ++i) {
      block.scales.push_back(scale_for(day_.puzzles[i], scheme.grid_width));
      block.largest_targets.push_back(largest_target(grids[i], [&](const Silhouette& longer) {
        return least_grid_width({&longer, 1}) <= scheme.grid_width;
      }));
    }
    return block;
  }

 private:
  // All grids in a block have the lines of the finest.
  FigureScale scale_for(const Record& record, Length width) const {
    int most_columns = 0;
    for (const Record& each : day_.puzzles)
      most_columns = std::max(most_columns, each.graded.puzzle.board.cols);
    FigureScale scale =
        FigureScale::fitting(kit_, Board::latin_square(most_columns), {width, width});
    scale.cell = (width - scale.border) / record.graded.puzzle.board.cols;
    return scale;
  }

  Length least_grid_width(std::span<const Silhouette> grids, Length least_cell = {}) const {
    Length least;
    for (const Silhouette& grid : grids) {
      const Length cell = std::max(least_cell, least_puzzle_cell(kit_, grid) + 0.1_pt);
      least = std::max(least, FigureScale(kit_, cell).size_of(grid.board).width);
    }
    return least;
  }

  std::vector<Scheme> schemes() const {
    const Length sidebar = notes_.sidebar_width();
    std::vector<Scheme> all;
    for (int columns = count_; columns >= 1; --columns) {
      const bool allowed =
          design_.arrangement == DailyDesign::Arrangement::automatic
              ? count_ % columns == 0 || columns == 2
              : columns == (design_.arrangement == DailyDesign::Arrangement::stacked ? 1 : count_);
      if (!allowed) continue;
      const auto each = [&](Length width) { return (width - block_gap * (columns - 1)) / columns; };
      const Scheme beside{columns, each(design_.width - sidebar - block_gap), true};
      const Scheme above{columns, each(design_.width), false};
      // One grid across a wide block, or several under each other, would make it very deep.
      const bool has_notes = design_.rules || !day_.previous.empty();
      const bool prefer_beside =
          has_notes && columns == 1 && (design_.width > 300_pt || count_ > 1);
      all.push_back(prefer_beside ? beside : above);
      if (has_notes) all.push_back(prefer_beside ? above : beside);
    }
    return all;
  }

  Scheme choose(std::span<const Silhouette> grids) const {
    const Length least = least_grid_width(grids);
    const Length comfortable = least_grid_width(grids, small_.size * 2.2);
    std::optional<Scheme> best;
    std::optional<Length> least_height;
    for (Scheme scheme : schemes()) {
      if (scheme.grid_width < least) continue;
      if (!design_.height && scheme.grid_width >= comfortable) return scheme;
      if (design_.height) {
        // A wider card can be a lower one, once its captions share a line.
        std::optional<Length> fits;
        for (const Length width : {least, std::clamp(one_line_width(), least, scheme.grid_width)}) {
          const Length height = height_of(blocks_for({scheme.columns, width, scheme.sidebar}));
          least_height = std::min(height, least_height.value_or(height));
          if (height <= *design_.height) fits = width;
        }
        if (!fits) continue;
        scheme.grid_width = widest_within_height(scheme, *fits);
      }
      if (!best || scheme.grid_width > best->grid_width) best = scheme;
    }
    if (best) return *best;
    if (least_height) {
      const Length needed = Length::from_points(std::ceil(least_height->points()));
      throw Refusal(
          fmt::format(
              "the block of a day with {} does not fit a height of {:.4g} pt in {:g} pt type",
              series_names(), design_.height->points(), kit_.minimums.type.points()),
          fmt::format("it needs {:.0f} pt ({:.0f} mm); or widen it, or set rules: false",
                      needed.points(), std::ceil(needed.mm())));
    }
    const int across = design_.arrangement == DailyDesign::Arrangement::side_by_side ? count_ : 1;
    throw Refusal(
        fmt::format("a width of {:g} pt is too narrow for this day's puzzles in {:g} pt type",
                    design_.width.points(), kit_.minimums.type.points()),
        fmt::format("they need {:.0f} pt{}; or use a smaller size",
                    std::ceil((least * across + block_gap * (across - 1)).points()),
                    across > 1 ? " side by side" : ""));
  }

  std::string series_names() const {
    std::string names;
    for (const Record& record : day_.puzzles)
      names += (names.empty() ? "" : " and ") + record.posting.section;
    return names;
  }

  Length widest_within_height(Scheme scheme, Length fits) const {
    const auto holds = [&](Length width) {
      return height_of(blocks_for({scheme.columns, width, scheme.sidebar})) <= *design_.height;
    };
    Length too_wide = scheme.grid_width;
    if (holds(too_wide)) return too_wide;
    while (too_wide - fits > 0.5_pt) {
      const Length middle = (fits + too_wide) / 2;
      (holds(middle) ? fits : too_wide) = middle;
    }
    return fits;
  }

  Block head() const {
    const TextStyle date_style = kit_.style(Face::text, -1);
    const std::string date =
        kit_.phrases.capitalised(kit_.phrases.date(day_.date, kit_.phrases("daily.date_fields")));
    const Length date_width = kit_.width_of(date_style, date);
    const TextStyle title_style =
        kit_.style(Face::display, design_.width > 300_pt ? 3 : 2, Role::heading);
    const bool one_line =
        kit_.width_of(title_style, titles_.title) + date_width + kit_.em() <= design_.width;
    const TextBlock title = kit_.balanced(title_style, titles_.title, design_.width, 2);
    Blocks blocks{rule_across(design_.width, 2_pt)};
    append(blocks, text_blocks(title), 3.5_pt);
    if (one_line) {
      const Text text = kit_.text(
          date_style, date, {design_.width, title.first_baseline() - title.height()}, Align::right);
      blocks.push_back({{}, [text](Frame& frame, Point corner) {
                          frame.place({{}, {text}}, corner);
                        }});
    } else {
      append(blocks, text_blocks(kit_.paragraph(date_style, plain(date), design_.width)));
    }
    if (!titles_.subtitle.empty())
      append(blocks, text_blocks(kit_.paragraph(kit_.style(Face::subtitle, -1),
                                                plain(titles_.subtitle), design_.width)));
    return stacked(std::move(blocks));
  }

  // Where name and band do not share a line in one card, they do in none.
  Length one_line_width() const {
    Length widest;
    for (const Record& record : day_.puzzles) {
      widest = std::max(widest, kit_.width_of(name_style(), record.posting.section) +
                                    band_label_width(kit_, record.graded.grade.band, small_) +
                                    small_.size / 2);
    }
    return widest;
  }
  TextStyle name_style() const { return kit_.style(Face::bold, -1, Role::caption); }

  Block card(const Record& record, Length width) const {
    const FigureScale scale = scale_for(record, width);
    const bool stack = one_line_width() > width;
    const Length line = name_style().size * 1.35;
    const Length drop = line * (stack ? 2 : 1);
    const auto draw = [=, this, &record](Frame& frame, Point corner) {
      const Band band = record.graded.grade.band;
      const Length label = band_label_width(kit_, band, small_);
      frame.add(kit_.fitted_text(name_style(), record.posting.section, width,
                                 corner + Point{{}, line * 0.7}));
      const Point end = corner + Point{stack ? label : width, drop - line * 0.3};
      if (label <= width) {
        draw_band_label(frame, kit_, band, small_, end);
      } else {
        draw_band_marks(frame, kit_, band, small_, {corner.x, end.y});
      }
      draw_figure(frame, kit_, record.graded.puzzle, corner + Point{{}, drop}, scale);
    };
    Block whole{drop + scale.size_of(record.graded.puzzle.board).height, draw};
    if (day_.play_url.empty()) return whole;
    const Frame code = qr_code(play_link(day_.play_url, record.graded.puzzle));
    const auto draw_code = [=](Frame& frame, Point corner) {
      frame.place(code, corner + Point{width - code.size.width, {}});
    };
    return stacked({whole, {code.size.height, draw_code, qr_quiet_zone}});
  }

  Block foot() const {
    Blocks blocks;
    if (!design_.credit.empty())
      blocks = text_blocks(
          kit_.paragraph(kit_.style(Face::italic, -2), plain(design_.credit), design_.width),
          Align::right);
    append(blocks, {rule_across(design_.width, kit_.rule_width())}, 1.5_pt);
    return stacked(std::move(blocks));
  }

  Blocks blocks_for(const Scheme& scheme) const {
    Blocks cards;
    for (const Record& record : day_.puzzles) cards.push_back(card(record, scheme.grid_width));
    const Length taken = (scheme.grid_width + block_gap) * scheme.columns - block_gap;
    Block grids = stacked(Columns{scheme.columns, scheme.grid_width, block_gap}.rows(
        std::move(cards), block_gap * 0.8));
    Blocks blocks{head()};
    if (scheme.sidebar) {
      append(blocks,
             {side_by_side(std::move(grids), notes_.at_width(design_.width - taken - block_gap),
                           taken + block_gap)},
             5_pt);
    } else {
      append(blocks, {indented(std::move(grids), (design_.width - taken) / 2)}, 5_pt);
      append(blocks, {notes_.at_width(design_.width)}, 6_pt);
    }
    append(blocks, {foot()}, 3_pt);
    return blocks;
  }

  Kit& kit_;
  const DailyDesign& design_;
  const Titles& titles_;
  DayContent day_;
  DayNotes notes_;
  TextStyle small_;
  int count_;
};

}  // namespace

DayBlock lay_out_day(Kit& kit, const DailyDesign& design, DayContent day) {
  return std::make_shared<DayComposer>(kit, design, std::move(day))->compose();
}

}  // namespace bookgen
