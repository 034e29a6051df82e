#include <algorithm>

#include "engine/puzzle/arithmetic.hpp"
#include "engine/puzzle/figure.hpp"
#include "layout/figures/line_numbers.hpp"
#include "layout/parts/lessons.hpp"
#include "layout/parts/step_figure.hpp"

namespace bookgen {
namespace {

Blocks step_cards(Kit& kit, const GradedPuzzle& example, const Topic& use, const FigureScale& scale,
                  Length width) {
  const Grid board = silhouette_of(kit, example.puzzle).board;
  const TextStyle style = kit.style(Face::text, -1);
  const LineNumbers lines(kit, board);
  // Unlike the tint that the grid has already.
  const double depth = board.border > 0 ? 0.35
                       : example.family().figure(example.puzzle, {}).has(Figure::Ground::shaded)
                           ? 1.9
                           : 1;
  Blocks cards;
  for (const StepPicture& step : example.family().steps({example, {}}, use.voice(kit.look))) {
    const TextBlock text = kit.paragraph(
        style,
        with_drawings(use.symbols, {{std::to_string(cards.size() + 1) + "\u2002", true},
                                    {with_tied_figures(step.text)}}),
        width);
    const auto draw = [=, &kit,
                       look = FigureContent{.symbols = use.symbols, .lower_case = use.lower_case}](
                          Frame& frame, Point corner) {
      corner.x += lines.room();
      draw_step(frame, kit, example.puzzle, corner, scale, step, look, kit.shade(depth));
      lines.draw(frame, kit, example.puzzle.grid(), corner, scale);
    };
    Blocks card{{scale.size_of(board).height + lines.room(), draw}};
    append(card, text_blocks(text), style.size * 0.4);
    cards.push_back(stacked(std::move(card)));
  }
  return cards;
}

Block advice(Kit& kit, const char* heading, const std::vector<std::string>& points, Length width) {
  Blocks blocks{heading_block(kit, kit.phrases(heading), 1, width)};
  for (const std::string& point : points)
    append(blocks, list_item(kit, kit.style(Face::text, -1), "•", with_emphasis(point), width),
           kit.em() * 0.2);
  return stacked(std::move(blocks));
}

Blocks worked_example(Kit& kit, const Topic& use, const GradedPuzzle& example, Length width,
                      double zoom) {
  const Length gap = kit.em() * 1.3;
  const Grid board = silhouette_of(kit, example.puzzle).board;
  const Length beside = LineNumbers(kit, board).room();
  const Length widest = (width - beside) * 0.95;
  const FigureScale scale(kit, std::max({least_solved_cell(kit, silhouette_of(kit, example.puzzle)),
                                         std::min(15_pt, widest / board.width()),
                                         std::min(kit.em() * 7.6 * zoom, widest) / board.width()}));
  const Columns cards = Columns::fitting(
      width, std::max(beside + scale.size_of(board).width, kit.em() * 9.6 * std::min(zoom, 1.0)),
      gap);
  const Coaching coaching = use.family().coaching(use, use.voice(kit.look));
  const bool explains_lines =
      use.is_for_a_child && (board.use == Grid::Use::fill || beside > Length{});
  Blocks blocks = text_blocks(kit.paragraph(
      kit.style(Face::italic, -1),
      plain(coaching.lead + (explains_lines ? " " + kit.phrases("example.lines") : "")), width));
  blocks.back().keep_with_next = true;
  append(blocks, cards.rows(step_cards(kit, example, use, scale, cards.width), gap * 0.7));
  // The tips are not left on a page of their own.
  blocks.back().keep_with_next = true;
  const Columns halves = Columns::fitting(width, std::max(kit.em() * 15, width * 0.4), gap);
  append(blocks, halves.rows({advice(kit, "tips.heading", coaching.tips, halves.width),
                              advice(kit, "mistakes.heading", coaching.mistakes, halves.width)},
                             gap));
  return blocks;
}

}  // namespace

Element worked_examples(Kit& kit, const std::vector<Topic>& topics) {
  // One of each kind shows the method, whatever its symbols.
  std::vector<std::pair<Topic, GradedPuzzle>> examples;
  for (const Topic& topic : topics) {
    if (std::ranges::none_of(examples,
                             [&](const auto& each) { return each.first.kind() == topic.kind(); }))
      examples.emplace_back(topic,
                            topic.family().example(topic, topic.voice(kit.look), Example::tiny));
  }
  return well_filled(
      std::array{1.0, 1.1, 1.2, 0.9, 0.8, 0.7, 1.35, 1.5}, [&kit, examples](double zoom) {
        return Element([&kit, examples, zoom](const Regions& regions) {
          Blocks blocks;
          for (const auto& [topic, example] : examples) {
            blocks.push_back(
                heading_block(kit, kind_name(kit.phrases, topic.kind()), 2, regions.width));
            append(blocks, worked_example(kit, topic, example, regions.width, zoom));
          }
          return blocks;
        });
      });
}

}  // namespace bookgen
