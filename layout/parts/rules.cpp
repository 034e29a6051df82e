#include "layout/parts/rules.hpp"

#include <algorithm>

#include "engine/puzzle/arithmetic.hpp"
#include "layout/elements/element.hpp"
#include "layout/figures/band_marks.hpp"
#include "layout/figures/draw_figure.hpp"
#include "layout/parts/sign_pictures.hpp"

namespace bookgen {
namespace {

// A book of wordoku needs its rules once, though each has another word.
bool share_rules(const Symbols* one, const Symbols* other) {
  return one == other || (one != nullptr && other != nullptr && one->are_a_puzzles_own &&
                          other->are_a_puzzles_own && one->labels.size() == other->labels.size());
}

Block captioned_figure(Kit& kit, const GradedPuzzle& example, const FigureScale& scale,
                       const Topic& topic, bool solved) {
  const FigureContent look{.symbols = topic.symbols, .lower_case = topic.lower_case};
  const Grid board = silhouette_of(kit, example.puzzle, look).board;
  const Size size = scale.size_of(board);
  const TextBlock caption = kit.paragraph(
      kit.style(Face::italic, -1, Role::caption),
      plain(kit.phrases(solved ? "rules.solved" : "rules.unsolved",
                        {{"size", board.has_parts ? kind_name(kit.phrases, example.puzzle.kind())
                                                  : size_label(board)}})),
      size.width);
  const Length drop = size.height + kit.em() * 0.3;
  return {drop + caption.height(), [=, &kit](Frame& frame, Point corner) {
            FigureContent content = look;
            if (solved) content.answer = example.answer;
            draw_figure(frame, kit, example.puzzle, corner, scale, content);
            caption.draw(frame, corner + Point{{}, drop}, Align::centre);
          }};
}

Blocks numbered_rules(Kit& kit, const Topic& use, const Puzzle& example, Length width,
                      int step = 0) {
  Blocks blocks;
  int number = 0;
  for (const std::string& rule : rule_sentences(kit.look, use, Wording::full, &example)) {
    append(blocks,
           list_item(kit, kit.style(Face::text, step), std::to_string(++number),
                     with_drawings(use.symbols, with_emphasis(rule)), width),
           kit.em() * 0.4);
  }
  blocks.front().gap_before = {};
  for (Block& block : std::span(blocks).first(blocks.size() - 1)) block.keep_with_next = true;
  return blocks;
}

// With the page to itself a kind shows its example before and after; otherwise solved, at the side.
Blocks kind_blocks(Kit& kit, const Topic& use, const GradedPuzzle& example, Length width,
                   bool alone, double zoom) {
  const Silhouette silhouette = silhouette_of(kit, example.puzzle);
  const Grid& board = silhouette.board;
  const Length least = least_solved_cell(kit, silhouette);
  const auto scale_for = [&](Length wanted) {
    return FigureScale(
        kit, std::max(least, FigureScale::fitting(
                                 kit, board, {wanted, wanted * (board.is_reasoned() ? 1 : 1.4)})
                                 .cell));
  };
  const Length gap = kit.em() * 1.8;
  Blocks blocks;

  const FigureScale small = scale_for(std::min(width * 0.29, kit.em() * 12) * zoom);
  const Length text_width = width - small.size_of(board).width - gap;
  if (!alone && text_width >= kit.em() * 19) {
    Block figure = captioned_figure(kit, example, small, use, true);
    blocks.push_back(side_by_side(stacked(numbered_rules(kit, use, example.puzzle, text_width)),
                                  std::move(figure), text_width + gap));
    return blocks;
  }
  append(blocks, numbered_rules(kit, use, example.puzzle, width, alone && zoom > 1.2 ? 1 : 0));
  const FigureScale scale = scale_for(
      std::min(std::min(width * 0.34, kit.em() * 15) * zoom, (width - gap) / 2 - hair * 50));
  const Length each = scale.size_of(board).width;
  Block figures = captioned_figure(kit, example, scale, use, true);
  Length taken = each;
  if (each * 2 + gap <= width) {
    figures = side_by_side(captioned_figure(kit, example, scale, use, false), std::move(figures),
                           each + gap);
    taken = each * 2 + gap;
  }
  if (taken > width) return blocks;
  blocks.back().keep_with_next = true;
  append(blocks, {indented(std::move(figures), (width - taken) / 2)}, gap * 0.8);
  return blocks;
}

}  // namespace

Voice Topic::voice(const Look& look) const {
  Voice voice{phrases(look), look.theme.divide_sign, {}, look.rude_words};
  if (symbols != nullptr) voice.labels = symbols->labels;
  return voice;
}

Voice voice_of(const Look& look, const Record& record) {
  return Topic{{{}, look.is_for_a_child(record)}, look.symbols_for(record)}.voice(look);
}

std::vector<Topic> topics_of(const Look& look, Records records, std::vector<Topic> topics) {
  for (const Record& record : records) {
    const Puzzle& puzzle = record.graded.puzzle;
    const Symbols* symbols = look.symbols_for(record);
    const auto known = std::ranges::find_if(topics, [&](const Topic& each) {
      return &each.family() == &puzzle.family() && share_rules(each.symbols, symbols);
    });
    Topic& topic = known == topics.end() ? topics.emplace_back() : *known;
    topic.is_for_a_child =
        look.is_for_a_child(record) && (topic.puzzles.empty() || topic.is_for_a_child);
    if (topic.puzzles.empty()) topic.lower_case = FigureContent::of(look, record).lower_case;
    topic.puzzles.push_back(&record.graded);
    if (topic.symbols == nullptr) topic.symbols = symbols;
    topic.has_many_letters = topic.has_many_letters || topic.symbols != symbols;
    if (topic.section.empty()) topic.section = record.posting.section;
  }
  return topics;
}

std::string topic_name(const Look& look, const Topic& topic, const std::vector<Topic>& all) {
  return std::ranges::count(all, topic.kind(), &Topic::kind) == 1
             ? kind_name(look.phrases, topic.kind())
             : topic.section;
}

std::vector<std::string> rule_sentences(const Look& look, const Topic& use, Wording wording,
                                        const Puzzle* example) {
  return use.family().rules(use, use.voice(look), wording, example);
}

RichText brief_rule(const Look& look, const Topic& use, const Puzzle* example) {
  std::string sentences;
  for (const std::string& rule : rule_sentences(look, use, Wording::brief, example))
    sentences += (sentences.empty() ? "" : " ") + rule;
  return with_drawings(use.symbols, with_emphasis(sentences));
}

Blocks brief_rules(Kit& kit, const std::vector<Topic>& kinds, const TextStyle& style,
                   Length width) {
  Blocks blocks;
  for (const Topic& use : kinds) {
    // A child meets each of the two main rules on a line of its own.
    std::vector<std::string> paragraphs = rule_sentences(kit.look, use, Wording::pictured);
    const std::size_t most = kinds.size() == 1 ? 3 : 1;
    for (; paragraphs.size() > most; paragraphs.pop_back())
      paragraphs.end()[-2] += " " + paragraphs.back();
    for (const std::string& paragraph : paragraphs) {
      RichText text = with_drawings(use.symbols, with_emphasis(paragraph));
      if (kinds.size() > 1)
        text.insert(text.begin(), {topic_name(kit.look, use, kinds) + ". ", true});
      append(blocks, text_blocks(kit.paragraph(style, text, width)), style.size * 0.25);
    }
    append(blocks, sign_pictures(kit, use, style, width), style.size * 0.6);
  }
  return blocks;
}

Blocks band_legend(Kit& kit, Records records, Length width) {
  std::set<Band> bands;
  bool needs_search = false;
  for (const Record& record : records) {
    bands.insert(record.graded.grade.band);
    needs_search = needs_search || record.graded.grade.needs_search();
  }
  const TextStyle body = kit.style(Face::text, -1);
  const TextStyle bold = kit.style(Face::bold, -1);
  Blocks blocks{heading_block(kit, kit.phrases("rules.bands"), 1, width)};
  append(
      blocks,
      text_blocks(kit.paragraph(
          body,
          with_emphasis(phrase_for(kit.phrases, records,
                                   needs_search ? "rules.promise_with_search" : "rules.promise")),
          width)));
  // Kinds that are not solved by reasoning have their own words, and a mixture has general ones.
  const bool is_mixed = topics_of(kit.look, records).size() > 1;
  const auto meaning_of = [&](Band band) {
    const std::string key = "band." + std::string(name_of(band)) + "_means";
    const auto has_its_own = [&](const Record& record) {
      return kit.phrases.has(record.graded.puzzle.kind() + "." + key);
    };
    return phrase_for(kit.phrases, records,
                      is_mixed && std::ranges::any_of(records, has_its_own) ? "mixed." + key : key);
  };
  const Length hang = band_marks_width(bold) + kit.em() * 0.8;
  for (const Band band : bands) {
    const RichText words{{band_word(kit.phrases, band), true}, {"\u2002" + meaning_of(band)}};
    const TextBlock text = kit.paragraph(body, words, width - hang);
    const auto draw = [=, &kit](Frame& frame, Point corner) {
      draw_band_marks(frame, kit, band, bold, corner + Point{{}, text.first_baseline()});
      text.draw(frame, corner + Point{hang, {}});
    };
    blocks.back().keep_with_next = true;
    blocks.push_back({text.height(), draw, kit.em() * (band == *bands.begin() ? 0.5 : 0.2)});
  }
  return blocks;
}

Element rules_part(Kit& kit, const std::vector<Topic>& topics, Records legend,
                   const Element& foot) {
  std::vector<GradedPuzzle> examples;
  examples.reserve(topics.size());
  for (const Topic& topic : topics)
    examples.push_back(
        topic.family().example(topic, topic.voice(kit.look), Example::like_the_puzzles));
  return well_filled(std::array{1.0, 1.15, 1.3, 1.5, 0.85}, [=, &kit](double zoom) {
    return centred(
        kit.em() * 44 * zoom, Element([=, &kit](const Regions& regions) {
          Blocks blocks;
          for (std::size_t i = 0; i < topics.size(); ++i) {
            blocks.push_back(
                heading_block(kit, topic_name(kit.look, topics[i], topics), 2, regions.width));
            append(blocks, kind_blocks(kit, topics[i], examples[i], regions.width,
                                       topics.size() == 1, zoom));
            append(blocks, sign_pictures(kit, topics[i], kit.style(Face::text, 0), regions.width),
                   kit.em());
          }
          if (!legend.empty()) append(blocks, band_legend(kit, legend, regions.width));
          append(blocks, foot.lay_out(regions), kit.em() * 2);
          return blocks;
        }));
  });
}

}  // namespace bookgen
