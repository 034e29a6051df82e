#include "layout/parts/rules.hpp"

#include <algorithm>

#include "engine/farm/example.hpp"
#include "engine/puzzle/arithmetic.hpp"
#include "layout/elements/element.hpp"
#include "layout/figures/band_marks.hpp"
#include "layout/parts/sign_pictures.hpp"

namespace bookgen {
namespace {

std::string prefix_of(Wording wording) {
  return wording == Wording::full ? "rules." : "rules.brief.";
}

void add_cage_rules(std::vector<std::string>& rules, const Phrases& say, const Theme& theme,
                    const Topic& use, Wording wording) {
  const std::string prefix = prefix_of(wording);
  std::vector<std::string> operations;
  std::vector<std::string> pair_signs;
  std::string only;
  int lowest = 1;
  for (const Alphabet& numbers : use.other_numbers) lowest = std::min(lowest, numbers.value(1));
  // The larger of two numbers is then not always the one to divide.
  const bool divides_either_way = lowest <= 0 && use.operations.has(Operation::divide);
  for (const Operation operation : four_operations) {
    if (!use.operations.has(operation)) continue;
    only = name_of(operation);
    const std::string sign(sign_text(theme, operation));
    operations.push_back(wording != Wording::full && !use.is_for_a_child
                             ? sign
                             : say("operation." + only, {{"sign", sign}}));
    if (operation == Operation::subtract || (operation == Operation::divide && lowest > 0))
      pair_signs.push_back(sign);
  }
  const bool hidden = use.operations.has(Operation::hidden);
  if (operations.size() == 1 && !divides_either_way) {
    rules.push_back(say(prefix + "cage_" + only));
  } else if (!operations.empty()) {
    rules.push_back(say(prefix + (use.shown_signs ? "cage_shown" : "cage_hidden"),
                        {{"operations", say.one_of(operations)},
                         {"pictured", wording == Wording::pictured ? "yes" : "no"}}));
    if (hidden && use.shown_signs) rules.push_back(say(prefix + "cage_some_hidden"));
    if (!pair_signs.empty())
      rules.push_back(say(prefix + "cage_pairs",
                          {{"signs", say.one_of(pair_signs)},
                           {"which", pair_signs.size() > 1                     ? "both"
                                     : use.operations.has(Operation::subtract) ? "subtract"
                                                                               : "divide"}}));
  }
  if (divides_either_way)
    rules.push_back(
        say("rules.numbers_divide", {{"sign", std::string(sign_text(theme, Operation::divide))}}));
  if (lowest < 0) rules.push_back(say("rules.numbers_negative"));
  if (use.bent_cages) rules.push_back(say(prefix + "cage_repeats"));
  if (use.operations.has(Operation::none)) rules.push_back(say(prefix + "cage_single"));
}

std::string range_of(const Phrases& say, const Topic& use, bool is_full) {
  if (use.symbols != nullptr) return say.all_of(use.symbols->labels);
  if (use.digits.size() > 2)
    return say("rules.range_any", {{"top", std::to_string(*use.digits.rbegin())}});
  const bool by_size = use.digits.size() > 1 && is_full;
  std::vector<std::string> ranges;
  for (const Digit top : use.digits)
    ranges.push_back(
        say(by_size ? "rules.range_for_size" : "rules.range", {{"top", std::to_string(top)}}));
  return by_size ? say.all_of(ranges) : say.one_of(ranges);
}

std::vector<std::string> rules_of_lines(const Phrases& say, const Topic& use,
                                        const std::string& prefix) {
  if (!use.lines) return {};
  if (use.digits.empty() && use.other_numbers.size() == 1)
    return {say("rules.numbers_listed", {{"list", say.all_of(use.other_numbers[0].labels())}})};
  if (use.digits.empty()) return {say("rules.numbers_shown")};
  if (use.has_many_letters)
    return {say(use.boxes ? "rules.letters_and_boxes" : "rules.letters_and_regions")};
  const char* houses = use.boxes ? "lines_and_boxes" : use.regions ? "lines_and_regions" : "lines";
  std::vector rules{say(prefix + houses, {{"range", range_of(say, use, prefix == "rules.")}})};
  if (!use.other_numbers.empty()) rules.push_back(say("rules.numbers_instead"));
  return rules;
}

// A book of wordoku needs its rules once, though each has another word.
bool share_rules(const Symbols* one, const Symbols* other) {
  return one == other || (one != nullptr && other != nullptr && one->are_a_puzzles_own &&
                          other->are_a_puzzles_own && one->labels.size() == other->labels.size());
}

Block captioned_figure(Kit& kit, const GradedPuzzle& example, const FigureScale& scale,
                       const Symbols* symbols, bool solved) {
  const Board& board = example.puzzle.board;
  const Size size = scale.size_of(board);
  const TextBlock caption = kit.paragraph(
      kit.style(Face::italic, -1, Role::caption),
      plain(
          kit.phrases(solved ? "rules.solved" : "rules.unsolved",
                      {{"size", board.grids.size() > 1 ? kind_name(kit.phrases, example.puzzle.kind)
                                                       : size_label(board)}})),
      size.width);
  const Length drop = size.height + kit.em() * 0.3;
  return {drop + caption.height(), [=, &kit](Frame& frame, Point corner) {
            draw_figure(
                frame, kit, example.puzzle, corner, scale,
                {.digits = solved ? std::span(example.answer) : std::span<const std::uint8_t>(),
                 .symbols = symbols});
            caption.draw(frame, corner + Point{{}, drop}, Align::centre);
          }};
}

Blocks numbered_rules(Kit& kit, const Topic& use, Length width, int step = 0) {
  Blocks blocks;
  int number = 0;
  for (const std::string& rule : rule_sentences(kit.look, use, Wording::full)) {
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
Blocks kind_blocks(Kit& kit, Topic use, const GradedPuzzle& example, Length width, bool alone,
                   double zoom) {
  // The rules must be true of the figure beside them.
  use.add(example.puzzle.board.alphabet);
  if (operations_in(example.puzzle).has(Operation::none)) use.operations.add(Operation::none);
  const Board& board = example.puzzle.board;
  const Length least = least_solved_cell(kit, silhouette_of(example.puzzle));
  const auto scale_for = [&](Length wanted) {
    return FigureScale(kit,
                       std::max(least, FigureScale::fitting(kit, board, {wanted, wanted}).cell));
  };
  const Length gap = kit.em() * 1.8;
  Blocks blocks;

  const FigureScale small = scale_for(std::min(width * 0.29, kit.em() * 12) * zoom);
  const Length text_width = width - small.size_of(board).width - gap;
  if (!alone && text_width >= kit.em() * 19) {
    Block figure = captioned_figure(kit, example, small, use.symbols, true);
    blocks.push_back(side_by_side(stacked(numbered_rules(kit, use, text_width)), std::move(figure),
                                  text_width + gap));
    return blocks;
  }
  append(blocks, numbered_rules(kit, use, width, alone && zoom > 1.2 ? 1 : 0));
  const FigureScale scale = scale_for(
      std::min(std::min(width * 0.34, kit.em() * 15) * zoom, (width - gap) / 2 - hair * 50));
  const Length each = scale.size_of(board).width;
  Block figures = captioned_figure(kit, example, scale, use.symbols, true);
  Length taken = each;
  if (each * 2 + gap <= width) {
    figures = side_by_side(captioned_figure(kit, example, scale, use.symbols, false),
                           std::move(figures), each + gap);
    taken = each * 2 + gap;
  }
  if (taken > width) return blocks;
  blocks.back().keep_with_next = true;
  append(blocks, {indented(std::move(figures), (width - taken) / 2)}, gap * 0.8);
  return blocks;
}

}  // namespace

std::vector<Topic> topics_of(const Look& look, Records records, std::vector<Topic> topics) {
  for (const Record& record : records) {
    const Puzzle& puzzle = record.graded.puzzle;
    const Symbols* symbols = look.symbols_for(record);
    const auto known = std::ranges::find_if(topics, [&](const Topic& each) {
      return each.kind == puzzle.kind && share_rules(each.symbols, symbols);
    });
    Topic& topic = known == topics.end() ? topics.emplace_back() : *known;
    topic.is_for_a_child =
        look.is_for_a_child(record) && (topic.kind.empty() || topic.is_for_a_child);
    topic.add(puzzle);
    if (topic.symbols == nullptr) topic.symbols = symbols;
    topic.has_many_letters = topic.has_many_letters || topic.symbols != symbols;
    if (topic.section.empty()) topic.section = record.posting.section;
  }
  return topics;
}

std::string topic_name(const Look& look, const Topic& topic, const std::vector<Topic>& all) {
  return std::ranges::count(all, topic.kind, &Topic::kind) == 1
             ? kind_name(look.phrases, topic.kind)
             : topic.section;
}

std::vector<std::string> rule_sentences(const Look& look, const Topic& use, Wording wording) {
  const Phrases& say = use.phrases(look);
  const Theme& theme = look.theme;
  const std::string prefix = prefix_of(wording);
  std::vector<std::string> rules = rules_of_lines(say, use, prefix);
  const std::string own_rule = use.kind + (wording == Wording::full ? ".rule" : ".brief");
  for (const std::string& key : {own_rule, own_rule + "_too"}) {
    if (say.has(key)) rules.push_back(say(key));
  }
  if (use.givens && use.largest_sum_cage == 0 && wording == Wording::full)
    rules.push_back(say("rules.givens"));
  if (use.largest_cage > 0) add_cage_rules(rules, say, theme, use, wording);
  if (use.runs) {
    for (const char* key : {"white_cells", "run_sum", "run_repeats"})
      rules.push_back(say(prefix + key));
  }
  return rules;
}

RichText brief_rule(const Look& look, const Topic& use) {
  std::string sentences;
  for (const std::string& rule : rule_sentences(look, use, Wording::brief))
    sentences += (sentences.empty() ? "" : " ") + rule;
  return with_drawings(use.symbols, with_emphasis(sentences));
}

Blocks brief_rules(Kit& kit, Records records, const TextStyle& style, Length width) {
  const std::vector<Topic> kinds = topics_of(kit.look, records);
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
          with_emphasis(kit.phrases(needs_search ? "rules.promise_with_search" : "rules.promise")),
          width)));
  const Length hang = band_marks_width(bold) + kit.em() * 0.8;
  for (const Band band : bands) {
    const RichText words{{band_word(kit.phrases, band), true},
                         {"\u2002" + kit.phrases("band." + std::string(name_of(band)) + "_means")}};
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

Element rules_part(Kit& kit, Records records, bool with_legend, const Element& foot) {
  const std::vector<Topic> topics = topics_of(kit.look, records);
  std::vector<GradedPuzzle> examples;
  examples.reserve(topics.size());
  for (const Topic& topic : topics)
    examples.push_back(example_for(topic, Example::like_the_puzzles));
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
          if (with_legend) append(blocks, band_legend(kit, records, regions.width));
          append(blocks, foot.lay_out(regions), kit.em() * 2);
          return blocks;
        }));
  });
}

}  // namespace bookgen
