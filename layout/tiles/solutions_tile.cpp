#include "layout/tiles/solutions_tile.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "layout/elements/card.hpp"
#include "layout/figures/draw_figure.hpp"
#include "layout/parts/card_extras.hpp"

namespace bookgen {

SolutionsTile::SolutionsTile(const TileSetting& setting, SolutionList list)
    : setting_(setting),
      list_(std::move(list)),
      gap_(setting.gap * 0.7),
      small_(setting.small().size),
      heading_height_([this](Length width) {
        const auto height = [&](const std::string& words) {
          return close_paragraph(setting_.kit, setting_.small(Face::bold), plain(words), width)
              .height;
        };
        Length most = height(list_.heading);
        for (const std::string& other : list_.other_headings) most = std::max(most, height(other));
        return most + 2_pt;
      }) {
  Kit& kit = setting.kit;
  const TextStyle style = setting.small();
  for (const SolutionList::Item& item : list_.items) {
    const Grid board = answer_grid(item.measured->graded.puzzle.grid());
    const Length cell =
        setting.is_snug ? tightest_answer_cell(kit, board) : least_answer_cell(kit, board) + 0.3_pt;
    const Length number = item.number_width;
    const Length name_width =
        item.name.empty() ? Length{} : kit.width_of(style, item.name) + style.size * 0.4;
    const Length least = std::max({FigureScale(kit, cell + 0.05_pt).size_of(board).width, number,
                                   prize_entry_width(kit, *item.measured, style)});
    const Length below =
        secret_of(kit.phrases, *item.measured).empty() ? Length{} : style.size * 1.3;
    entries_.push_back({item, board, least, name_width + number, number > Length{} ? 2 : 1,
                        HeightByWidth([&kit, style, name = item.name](Length width) {
                          return name.empty()
                                     ? Length{}
                                     : close_paragraph(kit, style, plain(name), width).height;
                        }),
                        below});
    measure += fmt::format("{} {}x{} {} {};", item.name, board.rows, board.cols, least.points(),
                           below.points());
  }
}

Length SolutionsTile::caption_height(const Entry& entry, Length width) const {
  if (entry.caption_width == Length{}) return {};
  return 1.5_pt + (entry.caption_width <= width
                       ? small_ * 1.05
                       : entry.name_height(width) + small_ * 1.26 * (entry.most_lines - 1));
}

Length SolutionsTile::column_width(const Table& table, std::size_t column) const {
  Length widest;
  for (std::size_t i = column; i < entries_.size(); i += table.columns)
    widest = std::max(widest, width_of(entries_[i], table.side));
  return widest;
}

std::pair<Length, Length> SolutionsTile::row_heights(const Table& table, std::size_t first) const {
  std::pair<Length, Length> heights;
  for (std::size_t i = first; i < std::min(first + table.columns, entries_.size()); ++i) {
    const Entry& entry = entries_[i];
    const Length width = width_of(entry, table.side);
    heights.first = std::max(heights.first, caption_height(entry, width));
    // A point for the border of a grid that is not square.
    heights.second = std::max(
        heights.second, width * (entry.board.height() / entry.board.width()) + entry.room_below +
                            (entry.board.height() < entry.board.width() ? 1_pt : Length{}));
  }
  return heights;
}

Size SolutionsTile::size_of(const Table& table) const {
  Size size{-gap_, -gap_};
  for (std::size_t column = 0; column < table.columns; ++column)
    size.width += column_width(table, column) + gap_;
  for (std::size_t first = 0; first < entries_.size(); first += table.columns) {
    const auto [captions, grids] = row_heights(table, first);
    size.height += captions + grids + gap_;
  }
  return size;
}

double SolutionsTile::share_of(const Table& table) const {
  double share = 0;
  for (const Entry& entry : entries_) {
    const Length width = width_of(entry, table.side);
    share += setting_.share_of(
        {width + gap_, width * (entry.board.height() / entry.board.width()) + small_ * 2});
  }
  return share;
}

Length SolutionsTile::least_height(Length width) const {
  Length least = endless;
  for (std::size_t columns = 1; columns <= entries_.size(); ++columns) {
    const Size size = size_of({columns, {}});
    if (size.width <= width) least = std::min(least, size.height + heading_height_(width));
  }
  return least;
}

SolutionsTile::Table SolutionsTile::table_in(Size room) const {
  room.height -= heading_height_(room.width) - hair;
  // A solution that is as large as a puzzle is taken for one.
  double columns_of_largest = 0;
  for (const Entry& entry : entries_)
    columns_of_largest = std::max(columns_of_largest,
                                  entry.board.cols * std::min(1.0, like_size_weight(entry.board)));
  const Length most = std::min(setting_.cell * (2.4 + 0.45 * columns_of_largest),
                               small_ * (4 + 2.4 * columns_of_largest));
  Table best;
  double best_share = 0;
  for (std::size_t columns = 1; columns <= entries_.size(); ++columns) {
    const auto fits = [&](Length side) {
      const Size size = size_of({columns, side});
      return size.width <= room.width && size.height <= room.height;
    };
    if (!fits({})) continue;
    Table table{columns, {}};
    for (Length step = std::min({most, room.width / static_cast<double>(columns), room.height}) / 2;
         step > 0.1_pt; step = step / 2) {
      if (fits(table.side + step)) table.side += step;
    }
    if (const double share = share_of(table); share > best_share)
      std::tie(best, best_share) = std::pair{table, share};
  }
  return best;
}

double SolutionsTile::loss(Size room) const {
  const double taken = share_of(table_in(room));
  const double grown = std::max(0.0, taken - share_of({1, setting_.cell * 3.2}));
  return loss_of_blank(setting_.share_of(room) - taken) + grown * (0.6 + grown);
}

void SolutionsTile::draw_entry(Frame& frame, const Entry& entry, Point corner, Length width) const {
  Kit& kit = setting_.kit;
  const TextStyle style{Face::text, small_, Role::answer_number};
  const std::string& number = entry.item.number;
  const Point top = corner - Point{{}, caption_height(entry, width)};
  if (entry.caption_width > Length{}) {
    const bool has_one_line = entry.caption_width <= width;
    const std::string words = entry.item.name +
                              (number.empty() ? ""
                               : has_one_line ? " "
                                              : "\n") +
                              number;
    close_paragraph(kit, style, plain(words), width).draw(frame, top);
  }
  const Rect grid = draw_answer(frame, kit, *entry.item.shown, corner,
                                FigureScale::fitting(kit, entry.board, {width, endless}));
  if (entry.room_below > Length{})
    frame.add(kit.fitted_text({Face::italic, small_, Role::answer_number},
                              secret_of(kit.phrases, *entry.item.shown), width,
                              {grid.left, grid.bottom + small_ * 1.02}));
}

void SolutionsTile::draw(Frame& frame, const Rect& room) const {
  if (list_.heading.empty()) return NotesTile(setting_).draw(frame, room);
  const Table table = table_in(room.size());
  const Size size = size_of(table);
  Frame own{room.size()};
  // What is spare parts the columns and the rows, so that the outer ones meet the room's edges.
  const auto spread = [&](Length spare, std::size_t count) {
    return gap_ +
           (count > 1 ? std::min(spare / static_cast<double>(count - 1), gap_ * 4) : Length{});
  };
  Length top = heading_height_(room.width());
  const Length across = spread(room.width() - size.width, table.columns);
  const Length down = spread(room.height() - top - size.height,
                             (entries_.size() + table.columns - 1) / table.columns);
  const TextBlock words =
      setting_.kit.balanced(setting_.small(Face::bold), list_.heading, room.width(), 100);
  const Block head = close_set(words);
  head.draw(own, {});
  top = head.height + 2_pt;
  for (std::size_t first = 0; first < entries_.size(); first += table.columns) {
    const auto [captions, grids] = row_heights(table, first);
    Length left;
    for (std::size_t i = first; i < std::min(first + table.columns, entries_.size()); ++i) {
      if (entries_[i].item.shown != nullptr)
        draw_entry(own, entries_[i], {left, top + captions}, width_of(entries_[i], table.side));
      left += column_width(table, i - first) + across;
    }
    top += captions + grids + down;
  }
  if (list_.is_upside_down) own.turn_upside_down();
  const Length spare = std::max(Length{}, room.height() - (top - down));
  frame.place(own,
              room.corner() + Point{{}, pin.bottom && !list_.is_upside_down ? spare : Length{}});
}

}  // namespace bookgen
