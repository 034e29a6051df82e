#include "layout/parts/answers.hpp"

#include <cmath>

#include <fmt/format.h>

#include "layout/figures/draw_figure.hpp"
#include "layout/parts/card_extras.hpp"
#include "layout/parts/labels.hpp"
#include "layout/parts/puzzle_card.hpp"

namespace bookgen {
namespace {

std::string page_reference(const Kit& kit, int page) {
  return kit.phrases("answers.page", {{"page", std::to_string(page)}});
}

// A picture is read at a glance, and a large one would be a blot of ink.
double share_for(const Grid& board) {
  return board.use == Grid::Use::paint ? 0.7 : 1;
}

Length comfortable_answer_cell(const Kit& kit, const Grid& board) {
  // A maze's answer is about as wide as a sudoku's, and a word search's letters need no lines.
  if (board.use != Grid::Use::fill)
    return std::max(
        least_answer_cell(kit, board) * (board.use == Grid::Use::walk ? 1.35 : 1),
        std::min(kit.theme.answer_cell * 10.5, 200_pt) * share_for(board) / board.width());
  return std::max(least_answer_cell(kit, board),
                  kit.theme.answer_cell * (board.digits() <= 5 ? 1.14 : 1));
}

// That of a picture, under it.
Length room_for_a_name(const Grid& board, const TextStyle& style) {
  return board.use == Grid::Use::paint ? style.size * 8.5 : Length{};
}

Cards answer_cards(Kit& kit, Records records, const AnswerDress& given) {
  const auto dress = std::make_shared<const AnswerDress>(given);
  const TextStyle number = kit.style(Face::bold, -1, Role::answer_number);
  const TextStyle reference = kit.style(Face::text, -2, Role::caption);
  Length captions = kit.width_of(
      number, std::string(std::min<std::size_t>(dress->number_of(records.back()).size(), 6), '0'));
  for (const Record& record : records) {
    if (!record.posting.date.empty())
      captions = std::max(captions, kit.width_of(number, dress->number_of(record)));
  }
  if (dress->gives_puzzle_page) {
    captions +=
        reference.size / 2 +
        kit.width_of(reference,
                     page_reference(kit, records.back().posting.number < 300 ? 888 : 88888));
  }
  const auto is_shown = [&](const Record& record) {
    return dress->shows_held_back || !record.posting.is_held_back;
  };
  const bool has_secrets = std::ranges::any_of(records, [&](const Record& each) {
    return is_shown(each) && !secret_of(kit.phrases, each).empty();
  });
  Cards cards = blank_cards(kit, records, [&](const Silhouette& grid, const Record& example) {
    return CardForm{.board = answer_grid(grid.board),
                    .least_cell = tightest_answer_cell(kit, grid.board),
                    .comfortable_cell = comfortable_answer_cell(kit, grid.board) *
                                        (has_drawings(kit.look.symbols_for(example)) ? 1.25 : 1),
                    .weight = like_size_weight(grid.board) * share_for(grid.board),
                    .captions = {CardForm::CaptionRoom{
                        .above = number.size * 1.3,
                        .below = number.size * (has_secrets ? 1.4 : 0),
                        .least_width = std::max({captions, room_for_a_name(grid.board, number),
                                                 prize_entry_width(kit, example, number)})}},
                    .name = size_label(grid.board),
                    .limited_by = fmt::format("{:g} pt type", kit.minimums.type.points())};
  });
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const Record& record = records[i];
    cards[i].draw = [=, &kit, &record](Frame& frame, const CardPlace& place) {
      const std::size_t first_item = frame.items.size();
      draw_answer(frame, kit, record, place.grid.corner(), place.scale,
                  dress->is_for_marking ? FigureContent::Clues::none
                                        : FigureContent::Clues::where_they_fit);
      if (const std::string secret = secret_of(kit.phrases, record); !secret.empty())
        frame.add(kit.fitted_text(
            number, secret,
            std::max(place.grid.width(), room_for_a_name(record.graded.puzzle.grid(), number)),
            {place.grid.left, place.grid.bottom + number.size * 1.15}));
      const int page = dress->gives_puzzle_page ? dress->placings->puzzle(record).page : 0;
      const std::string title = dress->is_for_marking ? "" : title_of(record);
      const Length beside = title.empty() || !dress->gives_puzzle_page
                                ? Length{}
                                : kit.width_of(reference, page_reference(kit, page)) + number.size;
      const Text label = kit.fitted_text(
          number, dress->number_of(record) + (title.empty() ? "" : "\u2002" + title),
          place.grid.width() + number.size / 5 - beside,
          place.grid.corner() - Point{{}, number.size * 0.4});
      frame.add(label);
      kit.look.give_accent(std::span(frame.items).subspan(first_item),
                           record.posting.section_number - 1);
      if (!dress->gives_puzzle_page) return;
      frame.add(kit.text(reference, page_reference(kit, page),
                         label.origin + Point{label.width() + reference.size / 2, {}}));
      frame.links.push_back({place.grid, page});
    };
    if (!dress->placings) continue;
    cards[i].note = [dress, &record](int page, const FigureScale& scale) {
      dress->placings->answer(record) = {page, scale};
    };
  }
  Cards ordered;
  for (const std::size_t index : dress->order) ordered.push_back(std::move(cards[index]));
  if (!ordered.empty()) cards = std::move(ordered);
  std::erase_if(cards, [&](const Card& card) { return !is_shown(*card.record); });
  return cards;
}

// Answers must stand further apart than the grids within one of them do.
Length least_gap(const Kit& kit, Records records) {
  const auto has_gaps = [](const Record& record) { return record.graded.puzzle.grid().has_parts; };
  // Nor has a loop or a net of bridges a frame to end it.
  const auto has_no_frame = [](const Record& record) {
    return record.graded.puzzle.grid().use == Grid::Use::join;
  };
  return std::ranges::any_of(records, has_gaps)       ? kit.theme.answer_cell * 4
         : std::ranges::any_of(records, has_no_frame) ? kit.em() * 1.6
                                                      : Length{};
}

// An answer is never as large as its puzzle, whose size is known once its page is bound.
Length largest_cell(Records records, const AnswerDress& dress) {
  Length largest = endless;
  for (const Record& record : records) {
    const std::optional<FigureScale> puzzle =
        dress.placings ? dress.placings->puzzle(record).scale : std::nullopt;
    if (puzzle && !dress.is_for_marking) largest = std::min(largest, puzzle->cell * 0.8);
  }
  return largest;
}

}  // namespace

Length answer_width(const Kit& kit, const Grid& board) {
  return FigureScale(kit, comfortable_answer_cell(kit, board)).size_of(answer_grid(board)).width;
}

Length answer_gap(const Kit& kit) {
  return kit.em() * 0.85;
}

Element answer_rows(Kit& kit, Records records, const AnswerDress& dress) {
  if (!dress.shows_held_back && !has_answers(records)) return {};
  return Element([&kit, records, dress](const Regions& regions) {
    const Length gap = answer_gap(kit) * std::clamp(dress.roominess, 0.7, 1.6);
    const Grid board = records[0].graded.puzzle.grid();
    const double least = dress.roominess == 0
                             ? 0
                             : least_answer_cell(kit, board) / comfortable_answer_cell(kit, board);
    return card_rows(kit, answer_cards(kit, records, dress),
                     {.gaps = {std::max(gap, least_gap(kit, records)),
                               std::max(gap * 0.85, least_gap(kit, records) / 2)},
                      .roominess = std::max(dress.roominess, least),
                      .largest_cell = largest_cell(records, dress),
                      .headroom = kit.em() * 2.5})
        .lay_out(regions);
  });
}

Element answer_pages(Kit& kit, Records records, const AnswerDress& dress, PerPage per_page) {
  if (!has_answers(records)) return {};
  return Element([&kit, records, dress, per_page](const Regions& regions) {
    const Length gap = std::max(6_pt, regions.width / std::sqrt(per_page.count) * 0.08);
    return card_pages(kit, answer_cards(kit, records, dress),
                      {.per_page = per_page,
                       .largest_cell = largest_cell(records, dress),
                       .gaps = Gaps{std::max(gap, least_gap(kit, records)),
                                    std::max(gap * 0.6, least_gap(kit, records) / 2)},
                       .noun = "answer",
                       .key = "answers_per_page"})
        .lay_out(regions);
  });
}

}  // namespace bookgen
