// Sets a user's prose: its paragraphs, lists, pictures, tables and footnotes.
#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "layout/elements/picture.hpp"
#include "layout/elements/prose.hpp"
#include "layout/elements/prose_table.hpp"

namespace bookgen {
namespace {

bool refers_to(const ShapedLine& line, int note) {
  return std::ranges::any_of(line.pieces,
                             [&](const ShapedLine::Piece& piece) { return piece.note == note; });
}

// As where bullets follow numbers.
bool starts_other_list(const Paragraph& before, const Paragraph& item) {
  return before.style == Paragraph::Style::list_item && before.depth == item.depth &&
         (before.marker == "•") != (item.marker == "•");
}

// Draws something beside the block's first line.
void add_marker(Block& block, std::function<void(Frame&, Point)> marker) {
  block.draw = [mark = std::move(marker), draw = std::move(block.draw)](Frame& frame,
                                                                        Point corner) {
    mark(frame, corner);
    draw(frame, corner);
  };
}

class ProseSetter {
 public:
  // Where paragraphs are set: the page, a table's cell or a footnote.
  struct Column {
    Size room;
    int step = 0;
    // Headings in a cell or a footnote are no larger than its text.
    bool is_inner = false;
  };

  ProseSetter(Kit& kit, Column page, Ink ink) : kit_(kit), page_(page), ink_(ink) {}

  Blocks with_notes_at_end(const Prose& prose) {
    Blocks blocks = set(prose, page_);
    if (notes_.empty()) return blocks;
    for (Block& block : blocks) block = without_notes(std::move(block));
    append(blocks, {note_rule()});
    for (auto& [number, note] : notes_) append(blocks, std::move(note));
    return blocks;
  }

  // Nothing where the notes of one line would take too much of a page.
  std::optional<Blocks> with_notes_at_foot(const Prose& prose) {
    Blocks blocks = set(prose, page_);
    for (const Block& block : blocks) {
      Length notes;
      for (const auto& note : block.footnotes) notes += note->height + note->gap_before;
      if (notes > page_.room.height * 0.4 ||
          (notes > Length{} && notes + block.height > page_.room.height * 0.85))
        return std::nullopt;
    }
    return blocks;
  }

 private:
  using Style = Paragraph::Style;

  static Block without_notes(Block block) {
    block.footnotes.clear();
    if (block.unstack) {
      block.unstack = [parts = std::move(block.unstack)] {
        Blocks all = parts();
        for (Block& part : all) part = without_notes(std::move(part));
        return all;
      };
    }
    return block;
  }

  TextStyle style(Face face, int step, Role role = Role::text) const {
    TextStyle chosen = kit_.style(face, step, role);
    chosen.size = std::max(chosen.size, kit_.least_type(ink_));
    chosen.ink = ink_;
    return chosen;
  }

  Block note_rule() const {
    const TextStyle text = style(Face::text, page_.step);
    Block rule{text.size * 0.2,
               [length = std::min(page_.room.width, text.size * 6), weight = kit_.rule_width()](
                   Frame& frame, Point corner) {
                 frame.add(Stroke{Path().line(corner, corner + Point{length, {}}), weight});
               },
               text.leading()};
    rule.keep_with_next = true;
    return rule;
  }

  std::shared_ptr<const Block> set_note(const Footnote& note) {
    const TextStyle text = style(Face::text, page_.step - 1);
    const Length hang = text.size * (note.number < 100 ? 1.6 : 2.2);
    Blocks lines = indented(
        set(note.text, {{page_.room.width - hang, page_.room.height / 2}, page_.step - 1, true}),
        hang);
    if (lines.empty()) lines.push_back({text.leading(), [](Frame&, Point) {}});
    const TextBlock number = kit_.paragraph(text, plain(std::to_string(note.number)), endless);
    add_marker(lines.front(), [number](Frame& frame, Point corner) { number.draw(frame, corner); });
    lines.front().gap_before = text.size * 0.25;
    Block whole = stacked(lines);
    whole.gap_before = lines.front().gap_before;
    whole.lead = std::make_shared<const Block>(note_rule());
    notes_[note.number] = std::move(lines);
    return std::make_shared<const Block>(std::move(whole));
  }

  // Each note goes with the line that refers to it, or failing that with the last block.
  void add_notes(Blocks& blocks, const Paragraph& paragraph,
                 const std::vector<const ShapedLine*>& lines) {
    std::size_t at = 0;
    for (const std::shared_ptr<Footnote>& note : paragraph.notes) {
      while (at < lines.size() && !refers_to(*lines[at], note->number)) ++at;
      blocks[std::min(at, blocks.size() - 1)].footnotes.push_back(set_note(*note));
    }
  }

  Blocks lines_of(const Paragraph& paragraph, const TextStyle& text, Length width) {
    const TextBlock words = kit_.paragraph(text, paragraph.text, width);
    Blocks blocks =
        text_blocks(words, paragraph.style == Style::caption ? Align::centre : paragraph.align);
    add_notes(blocks, paragraph, words.lines);
    return blocks;
  }

  Blocks heading(const Paragraph& paragraph, const Column& column, Length width) {
    const int larger = column.is_inner                        ? 0
                       : paragraph.style == Style::heading    ? 2
                       : paragraph.style == Style::subheading ? 1
                                                              : 0;
    Block block = stacked(
        lines_of(paragraph, style(Face::display, column.step + larger, Role::heading), width));
    block.height += kit_.em() * (larger > 0 ? 0.45 : 0.3);
    block.gap_before = kit_.em() * (larger > 0 ? 1.5 : 1.2);
    block.keep_with_next = true;
    return {block};
  }

  std::function<void(Frame&, Point)> tick_box(bool is_ticked, const TextStyle& text) const {
    return [is_ticked, side = text.cap_height() * 1.1, top = text.leading() / 2,
            weight = kit_.rule_width(0.6_pt)](Frame& frame, Point corner) {
      const Point at = corner + Point{weight, top - side / 2};
      Path path;
      path.rectangle(Rect::at(at, {side, side}));
      frame.add(Stroke{path, weight});
      if (!is_ticked) return;
      const Point foot = at + Point{side * 0.42, side * 0.76};
      frame.add(Stroke{Path()
                           .line(at + Point{side * 0.2, side * 0.52}, foot)
                           .line(foot, at + Point{side * 0.8, side * 0.24}),
                       weight * 1.6,
                       Role::ornament,
                       {},
                       true});
    };
  }

  Blocks item(const Paragraph& paragraph, const TextStyle& text, Length width, Length hang) {
    Blocks blocks = moved_over(lines_of(paragraph, text, width - hang), hang);
    TextStyle bold = text;
    bold.face = Face::bold;
    if (paragraph.box != Paragraph::Box::none) {
      add_marker(blocks.front(), tick_box(paragraph.box == Paragraph::Box::ticked, text));
    } else if (!paragraph.marker.empty()) {
      const TextBlock marker = kit_.paragraph(bold, plain(paragraph.marker), endless);
      add_marker(blocks.front(),
                 [marker](Frame& frame, Point corner) { marker.draw(frame, corner); });
    }
    return blocks;
  }

  Blocks table(const Paragraph& paragraph, const Column& column, Length width) {
    for (int step = column.step; step > column.step - 4; --step) {
      // Tables are set a size smaller than the text, and smaller still if they must be.
      const TableSetter setter(kit_, *paragraph.table, style(Face::text, step - 1), width);
      if (!setter.fits()) continue;
      Blocks blocks = setter.blocks(
          [&](const Prose& text, Length cell_width) {
            return set(text, {{cell_width, column.room.height / 2}, step - 1, true});
          },
          column.room.height);
      // A narrow one is centred, as a picture is.
      return moved_over(std::move(blocks), (width - setter.width()) / 2);
    }
    throw Refusal(worded("the table at line {} of this text is too wide: its {} columns do "
                         "not fit in {:.0f} mm",
                         paragraph.line, paragraph.table->columns, width.mm()),
                  "give it fewer columns or shorter words, or use a larger page");
  }

  Blocks pictures(const Paragraph& paragraph, Size room) {
    Blocks blocks = illustration_blocks(kit_, paragraph.pictures, room);
    add_notes(blocks, paragraph, {});
    return blocks;
  }

  // For each list item, the room that the widest marker of its list needs.
  std::vector<Length> hangs(const Prose& prose, const TextStyle& text) {
    std::vector<Length> all(prose.size());
    std::vector<std::size_t> first_of(prose.size());
    std::map<int, std::size_t> open_lists;
    for (std::size_t i = 0; i < prose.size(); ++i) {
      const bool is_item = prose[i].style == Style::list_item;
      const bool goes_on = is_item && (i == 0 || !starts_other_list(prose[i - 1], prose[i]));
      open_lists.erase(open_lists.lower_bound(prose[i].depth + (goes_on ? 1 : 0)),
                       open_lists.end());
      first_of[i] = is_item ? open_lists.try_emplace(prose[i].depth, i).first->second : i;
      if (is_item)
        all[first_of[i]] =
            std::max({all[first_of[i]], text.size * 1.4,
                      kit_.width_of({Face::bold, text.size}, prose[i].marker) + text.size * 0.5});
    }
    for (std::size_t i = 0; i < prose.size(); ++i) all[i] = all[first_of[i]];
    return all;
  }

  static Length gap_between(const Paragraph& before, const Paragraph& paragraph, Length leading) {
    const auto stands_apart = [](const Paragraph& each) {
      return each.style == Style::rule || each.style == Style::table;
    };
    if (paragraph.style == Style::rule) return leading;
    if (before.is_heading()) return paragraph.style == Style::table ? leading / 4 : Length{};
    if (paragraph.style == Style::caption) return leading / 3;
    if (stands_apart(before) || stands_apart(paragraph) || before.style == Style::pictures ||
        before.style == Style::caption)
      return leading;
    return leading /
           (paragraph.style == Style::list_item && !starts_other_list(before, paragraph) ? 4 : 2);
  }

  Blocks set_one(const Paragraph& paragraph, const Column& column, Length width, Length hang) {
    const TextStyle text = style(Face::text, column.step);
    switch (paragraph.style) {
      case Style::body:
        break;
      case Style::caption:
        return lines_of(paragraph, style(Face::text, column.step - 1, Role::caption), width);
      case Style::list_item:
        return item(paragraph, text, width, hang);
      case Style::heading:
      case Style::subheading:
      case Style::minor_heading:
        return heading(paragraph, column, width);
      case Style::rule:
        return {rule_across(width, kit_.rule_width())};
      case Style::pictures:
        return pictures(paragraph, {width, column.room.height * 0.55});
      case Style::table:
        return table(paragraph, column, width);
    }
    return lines_of(paragraph, text, width);
  }

  Blocks set(const Prose& prose, const Column& column) {
    const TextStyle text = style(Face::text, column.step);
    const std::vector<Length> hang = hangs(prose, text);
    // What is nested in an item lines up with that item's text.
    std::vector<Length> indents{{}};
    Blocks blocks;
    for (std::size_t i = 0; i < prose.size(); ++i) {
      const Paragraph& paragraph = prose[i];
      while (std::ssize(indents) <= paragraph.depth)
        indents.push_back(indents.back() + text.size * 1.4);
      indents.resize(paragraph.depth + 1);
      const Length indent = std::min(indents.back(), column.room.width / 3);
      if (paragraph.style == Style::list_item) indents.push_back(indents.back() + hang[i]);
      if (paragraph.style == Style::caption && !blocks.empty()) blocks.back().keep_with_next = true;
      Blocks more = set_one(paragraph, column, column.room.width - indent, hang[i]);
      append(blocks, moved_over(std::move(more), indent),
             i == 0 ? Length{} : gap_between(prose[i - 1], paragraph, text.leading()));
    }
    return blocks;
  }

  // Footnotes stay at the margin, however far their text is set in.
  static Blocks moved_over(Blocks blocks, Length by) {
    for (Block& block : blocks) {
      auto notes = std::exchange(block.footnotes, {});
      block = indented(std::move(block), by);
      block.footnotes = std::move(notes);
    }
    return blocks;
  }

  Kit& kit_;
  Column page_;
  Ink ink_;
  // Line by line, by their numbers.
  std::map<int, Blocks> notes_;
};

}  // namespace

Blocks prose_blocks(Kit& kit, const Prose& prose, Size page, int step, Ink ink) {
  return ProseSetter(kit, {page, step}, ink).with_notes_at_end(prose);
}

Element prose(Kit& kit, Prose text) {
  return centred(
      reading_width(kit, endless), Element([&kit, words = std::move(text)](const Regions& regions) {
        std::optional<Blocks> blocks =
            ProseSetter(kit, {regions.whole_page()}, {}).with_notes_at_foot(words);
        return blocks ? std::move(*blocks) : prose_blocks(kit, words, regions.whole_page());
      }));
}

}  // namespace bookgen
