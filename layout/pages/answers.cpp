#include "layout/pages/answers.hpp"

#include <cmath>

#include <fmt/core.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

std::string page_reference(const Kit& kit, int page) {
  return kit.phrases("answers.page", {{"page", std::to_string(page)}});
}

}  // namespace

Length answer_width(const Kit& kit, const Board& board) {
  const Length cell = std::max(least_answer_cell(kit, board), board.digits <= 5 ? 12.5_pt : 11_pt);
  return FigureScale(kit, cell).size_of(answer_board(board)).width;
}

Length answer_gap(const Kit& kit) {
  return kit.em() * 0.85;
}

Blocks answer_rows(Kit& kit, Records records, Size room, const AnswerLinks& links) {
  const Board board = answer_board(widest_of(records).board);
  const TextStyle number = kit.style(Face::bold, -1, Role::answer_number);
  const TextStyle reference = kit.style(Face::text, -2, Role::caption);
  const Length head = number.size * 1.3;
  const Length gap = answer_gap(kit);

  const int last_number = records.back().posting.number;
  const Length captions =
      kit.width_of(number, std::string(std::to_string(last_number).size(), '0')) +
      (links.puzzle_page
           ? reference.size / 2 +
                 kit.width_of(reference, page_reference(kit, last_number < 300 ? 888 : 88888))
           : Length{});
  const Length least = std::max(captions, answer_width(kit, widest_of(records).board));
  const int columns = Columns::fitting(room.width, least, gap).count;
  const Length pitch = (room.width + gap) / columns;
  // Two dividers' worth of height stays free, so that the first row fits under its heading.
  const Size slot{std::min(pitch - gap, least * 1.5), room.height - head - kit.em() * 2.5};
  if (FigureScale::fitting(kit, board, slot).cell < least_answer_cell(kit, board)) {
    throw Refusal(fmt::format("a {} answer is too small for {:g} pt type on this page",
                              size_label(widest_of(records).board), kit.minimums.type.points()),
                  "use a larger page");
  }
  const Length height = FigureScale::fitting(kit, board, slot).size_of(board).height;

  Blocks rows;
  for (std::size_t first = 0; first < records.size(); first += columns) {
    const Records row =
        records.subspan(first, std::min<std::size_t>(columns, records.size() - first));
    const auto draw = [=, &kit](Frame& frame, Point corner) {
      for (const Record& record : row) {
        const FigureScale scale = FigureScale::fitting(
            kit, answer_board(record.graded.puzzle.board), {slot.width, height});
        const Rect grid = draw_answer(frame, kit, record.graded, corner + Point{{}, head}, scale);
        const Text label = kit.text(
            number, links.label ? links.label(record) : std::to_string(record.posting.number),
            {corner.x, grid.top - number.size * 0.4});
        frame.add(label);
        if (links.puzzle_page) {
          const int page = links.puzzle_page(record);
          frame.add(kit.text(reference, page_reference(kit, page),
                             label.origin + Point{label.width() + reference.size / 2, {}}));
          frame.links.push_back({grid, page});
        }
        corner.x += pitch;
      }
    };
    rows.push_back({head + height, draw, gap * 0.85});
    if (!links.note_answer_page) continue;
    rows.back().note_page = [row, note = links.note_answer_page](int page) {
      for (const Record& record : row) note(record, page);
    };
  }
  rows.front().gap_before = {};
  return rows;
}

Block divider(Kit& kit, const std::string& title, Length width) {
  const TextBlock text =
      kit.paragraph(kit.style(Face::display, 1, Role::heading), plain(title), width);
  const auto draw = [=, &kit](Frame& frame, Point corner) {
    text.draw(frame, corner);
    const ShapedLine& last = *text.lines.back();
    const Length taken = text.style.size * (last.advance + 0.6);
    const Length y = corner.y + text.height() - text.style.leading() / 2;
    if (taken < width && !last.right_to_left)
      frame.add(
          Stroke{Path().line({corner.x + taken, y}, {corner.x + width, y}), kit.rule_width()});
  };
  return {text.height() + kit.em() * 0.45, draw, kit.em() * 1.4, true};
}

}  // namespace bookgen
