#include "layout/parts/display_pages.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "layout/elements/picture.hpp"
#include "layout/figures/band_marks.hpp"
#include "layout/figures/detail.hpp"
#include "layout/parts/display_type.hpp"
#include "layout/parts/furniture.hpp"
#include "layout/parts/rules.hpp"

namespace bookgen {
namespace {

// A title such as "Easy" has said the word already.
Block band_range(Kit& kit, BandRange bands, const std::string& title, Length width) {
  const TextStyle style = kit.style(Face::bold, 0);
  if (bands.size() == 1 && kit.phrases.upper_case(title).find(kit.phrases.upper_case(
                               band_word(kit.phrases, bands.lowest))) != std::string::npos) {
    const Length left =
        display_align(kit) == Align::left ? Length{} : (width - band_marks_width(style)) / 2;
    return {style.leading(),
            [=, &kit](Frame& frame, Point corner) {
              draw_band_marks(frame, kit, bands.lowest, style, corner + Point{left, style.size});
            },
            kit.em() * 1.2};
  }
  const auto draw = [=, &kit](Frame& frame, Point corner) {
    const Length hang = band_marks_width(style) + style.size * 0.6;
    Length widest;
    for (int i = 0; i < bands.size(); ++i)
      widest =
          std::max(widest, hang + kit.width_of(style, band_word(kit.phrases, bands.lowest + i)));
    Point at = corner + Point{display_align(kit) == Align::left ? Length{} : (width - widest) / 2,
                              style.size};
    for (int i = 0; i < bands.size(); ++i, at.y += style.leading()) {
      draw_band_marks(frame, kit, bands.lowest + i, style, at);
      frame.add(kit.text(style, band_word(kit.phrases, bands.lowest + i), at + Point{hang, {}}));
    }
  };
  return {style.leading() * bands.size(), draw, kit.em() * 1.2};
}

void draw_title_page(Frame& frame, Kit& kit, const Rect& area, const Titles& titles,
                     const Record& art, double darkest_tint) {
  const Length width = area.width();
  const Length unit = std::min(width, area.height() * 0.66);
  Blocks head;
  if (!titles.issue.empty()) {
    add_display_text(head, kit, label_style(kit, 0),
                     kit.phrases.upper_case(kit.phrases("title.issue", {{"issue", titles.issue}})),
                     width, 1, {});
  }
  add_display_text(head, kit, sized(kit, Face::display, unit * 0.135), titles.title, width, 3,
                   kit.em() * 1.2);
  head.push_back(flourish(kit, width, display_align(kit)));
  add_display_text(head, kit, sized(kit, Face::subtitle, unit * 0.047), titles.subtitle, width, 3,
                   kit.em() * 1.1);
  Blocks foot;
  if (titles.logo)
    foot.push_back(logo_block(kit, titles.logo, width, unit * 0.15, display_align(kit)));
  add_display_text(foot, kit, label_style(kit, 1), kit.phrases.upper_case(titles.author), width, 2,
                   kit.em() * 0.6);
  if (kit.theme.confetti)
    draw_confetti(frame, kit, Rect::at(area.corner(), {width, area.height() * 0.04}));

  const Length top = area.top + area.height() * 0.07;
  const Length foot_top = area.bottom - area.height() * 0.03 - height_of(foot);
  const Length head_bottom = top + height_of(head);
  if (head_bottom > foot_top)
    throw Refusal(worded("the title, subtitle and author are {:.0f} mm too deep for their page",
                         std::ceil((head_bottom - foot_top).mm())),
                  "shorten them, or use a larger page");
  stacked(std::move(head)).draw(frame, {area.left, top});
  stacked(std::move(foot)).draw(frame, {area.left, foot_top});

  const Length side = std::min(unit * 0.68, foot_top - head_bottom - kit.em() * 4);
  const Length left = display_align(kit) == Align::left ? area.left : area.centre().x - side / 2;
  draw_art(frame, kit, art, Rect::at({left, (head_bottom + foot_top - side) / 2}, {side, side}),
           Ink::tint(std::min(kit.shade().black, darkest_tint)));
}

std::vector<std::string> imprint_lines(const Kit& kit, const Titles& titles,
                                       const Imprint& imprint) {
  std::vector<std::string> lines;
  if (!imprint.edition.empty()) lines.push_back(imprint.edition);
  const std::string& holder = imprint.copyright.empty() ? titles.author : imprint.copyright;
  if (holder.find("©") != std::string::npos) {
    lines.push_back(holder);
  } else if (!holder.empty()) {
    lines.push_back(kit.phrases(
        "imprint.copyright",
        {{"holder", imprint.year ? std::to_string(*imprint.year) + " " + holder : holder}}));
  }
  if (!imprint.publisher.empty())
    lines.push_back(kit.phrases("imprint.publisher", {{"publisher", imprint.publisher}}));
  if (!imprint.isbn.empty()) lines.push_back("ISBN " + imprint.isbn);
  if (!imprint.issn.empty()) lines.push_back("ISSN " + imprint.issn);
  return lines;
}

Blocks imprint_blocks(Kit& kit, Size room, const Titles& titles, const Imprint& imprint,
                      bool by_logic) {
  Prose all{{.text = {{titles.title, true}}}};
  for (const std::string& line : imprint_lines(kit, titles, imprint))
    all.push_back({.text = plain(line)});
  all.insert(all.end(), imprint.text.begin(), imprint.text.end());
  all.push_back(
      {.text = plain(kit.phrases(by_logic ? "imprint.checked" : "imprint.checked_with_search"))});
  return prose_blocks(
      kit, all, {std::min(room.width, kit.style(Face::text, -1).size * 30), room.height / 2}, -1);
}

Blocks opener_blocks(Kit& kit, Size area, int number, const Section& section) {
  const Length width = area.width;
  const Length unit = std::min(width, area.height * 0.66);
  Blocks blocks;
  add_display_text(
      blocks, kit, label_style(kit, 0),
      kit.phrases.upper_case(kit.phrases("opener.part", {{"number", std::to_string(number)}})),
      width, 1, {});
  add_display_text(blocks, kit, sized(kit, Face::display, unit * 0.105), section.title, width, 3,
                   kit.em());
  blocks.push_back(flourish(kit, width, display_align(kit)));
  add_display_text(blocks, kit, kit.style(Face::subtitle, 1),
                   section_summary(kit.phrases, section.records), width, 2, kit.em() * 1.2);
  blocks.push_back(band_range(kit, bands_of(section.records), section.title, width));
  const Length measure = std::min(width, kit.em() * 28);
  const Length indent = display_align(kit) == Align::left ? Length{} : (width - measure) / 2;
  append(blocks, indented(prose_blocks(kit, section.text, {measure, area.height * 0.7}), indent),
         kit.em() * 2.2);
  return blocks;
}

}  // namespace

std::vector<const Record*> showpieces(Records records) {
  struct Sort {
    const Record* first;
    int count = 0;
    int of_its_kind = 0;
  };
  std::vector<Sort> sorts;
  const bool has_others = has_answers(records);
  for (const Record& record : records) {
    if (record.posting.is_held_back && has_others) continue;
    const Puzzle& puzzle = record.graded.puzzle;
    auto sort = std::ranges::find_if(sorts, [&](const Sort& each) {
      return each.first->graded.puzzle.kind() == puzzle.kind() &&
             each.first->graded.puzzle.grid() == puzzle.grid();
    });
    if (sort == sorts.end()) sort = sorts.insert(sort, {&record});
    ++sort->count;
  }
  for (Sort& sort : sorts) {
    for (const Sort& other : sorts)
      sort.of_its_kind +=
          other.first->graded.puzzle.kind() == sort.first->graded.puzzle.kind() ? other.count : 0;
  }
  std::ranges::stable_sort(sorts, std::greater(), [&](const Sort& sort) {
    // A picture that is only begun is a blot, so it leads only where it is most of the book.
    const bool may_lead = sort.first->graded.puzzle.grid().use != Grid::Use::paint ||
                          sort.of_its_kind * 2 > std::ssize(records);
    return std::tuple{may_lead, sort.of_its_kind, sort.count};
  });
  std::vector<const Record*> chosen;
  for (const Sort& sort : sorts) {
    if (std::ranges::none_of(chosen, [&](const Record* each) {
          return each->graded.puzzle.kind() == sort.first->graded.puzzle.kind();
        }))
      chosen.push_back(sort.first);
  }
  return chosen;
}

void draw_art(Frame& frame, Kit& kit, const Record& record, const Rect& space, Ink tint) {
  const Puzzle& puzzle = record.graded.puzzle;
  const Grid shown = pictured_grid(kit, puzzle.grid(), space.size());
  const FigureScale scale = FigureScale::fitting(kit, shown, space.size());
  if (scale.cell < least_answer_cell(kit, shown)) return;
  const Size size = scale.size_of(shown);
  const std::vector<Shading> shading = patchwork(puzzle.family().figure(puzzle, {}), tint);
  const Point corner = space.centre() - Point{size.width / 2, size.height / 2};
  frame.add(Fill{Path().rectangle(Rect::at(corner, size).inset(scale.border / 2),
                                  scale.cell * kit.theme.corner_radius),
                 Role::shading, Ink::paper()});
  FigureContent content = FigureContent::of(kit.look, record);
  content.prize_cells = {};
  content.shading = shading;
  content.clues = FigureContent::Clues::where_they_fit;
  content.is_bright = !tint.is_grey();
  // Without cells to tint, it is shown just begun.
  Answer begun;
  if (puzzle.grid().use != Grid::Use::fill) {
    if (shown != puzzle.grid()) content.detail = shown;
    // A part of a grid needs all the answer, to have any of it.
    begun = shown.cols < puzzle.grid().cols || shown.rows < puzzle.grid().rows
                ? record.graded.answer
                : puzzle.family().begun(record, voice_of(kit.look, record));
    if (!record.posting.is_held_back) content.answer = begun;
    content.highlighter = tint.is_grey() ? tint : tint.screened(1.7);
  }
  draw_figure(frame, kit, puzzle, corner, scale, content);
}

Element title_page(Kit& kit, const Titles& titles, const Record& art, double darkest_tint,
                   const Element& foot) {
  const Element main([=, &kit, &titles, &art](const Regions& regions) {
    const Size size{regions.width, regions.first - foot.height_at(regions.width)};
    return Blocks{{size.height, [=, &kit, &titles, &art](Frame& frame, Point corner) {
                     draw_title_page(frame, kit, Rect::at(corner, size), titles, art, darkest_tint);
                   }}};
  });
  return stack({main, foot});
}

Element brief_imprint(Kit& kit, const Titles& titles, const Imprint& imprint, bool by_logic) {
  std::vector<std::string> lines = imprint_lines(kit, titles, imprint);
  std::string words = fmt::format("{}{}", fmt::join(lines, " · "), lines.empty() ? "" : "\n");
  words += kit.phrases(by_logic ? "imprint.checked" : "imprint.checked_with_search");
  return Element([&kit, words](const Regions& regions) {
    return text_blocks(kit.paragraph(kit.style(Face::text, -2), plain(words), regions.width),
                       display_align(kit));
  });
}

Element imprint_page(Kit& kit, const Titles& titles, const Imprint& imprint, bool by_logic) {
  return stack({space({}, 1), Element([=, &kit, &titles, &imprint](const Regions& regions) {
                  return imprint_blocks(kit, regions.whole_page(), titles, imprint, by_logic);
                })});
}

Element opener_page(Kit& kit, int number, const Section& section) {
  const Element words([&kit, number, &section](const Regions& regions) {
    return opener_blocks(kit, regions.whole_page(), number, section);
  });
  return stack({space({}, 0.36), words, space({}, 0.64)});
}

std::string section_summary(const Phrases& phrases, Records records) {
  const Puzzle& first = records.front().graded.puzzle;
  const auto all_share = [&](auto part) {
    return std::ranges::all_of(records, [&](const Record& record) {
      return (record.graded.puzzle.*part)() == (first.*part)();
    });
  };
  std::string numbers =
      phrases("contents.puzzles", {{"count", static_cast<int>(records.size())},
                                   {"first", std::to_string(records.front().posting.number)},
                                   {"last", std::to_string(records.back().posting.number)}});
  if (!records.front().posting.date.empty())
    numbers = phrases("cover.count", {{"count", static_cast<int>(records.size())}});
  if (!all_share(&Puzzle::kind)) {
    std::vector<std::string> kinds;
    for (const Record& record : records) {
      const std::string name = kind_name(phrases, record.graded.puzzle.kind());
      if (std::ranges::count(kinds, name) == 0) kinds.push_back(name);
    }
    return phrases.all_of(kinds) + " · " + numbers;
  }
  return (all_share(&Puzzle::grid) ? kind_and_size(phrases, first)
                                   : kind_name(phrases, first.kind())) +
         " · " + numbers;
}

BandRange bands_of(Records records) {
  const auto [lowest, highest] = std::ranges::minmax_element(
      records, {}, [](const Record& record) { return record.graded.grade.band; });
  return {lowest->graded.grade.band, highest->graded.grade.band};
}

}  // namespace bookgen
