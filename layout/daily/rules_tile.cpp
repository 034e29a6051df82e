#include "layout/daily/rules_tile.hpp"

#include <algorithm>
#include <cmath>

#include "layout/parts/rules.hpp"

namespace bookgen {

RulesTile::RulesTile(const DaySetting& setting, std::span<const DayPuzzle> puzzles,
                     bool names_its_kind)
    : type(setting.small().size), setting_(setting), height_([this](Length width) {
        return std::max(close_paragraph(setting_.kit, setting_.small(), words_, width).height,
                        close_paragraph(setting_.kit, setting_.small(), most_words_, width).height);
      }) {
  const Look& look = setting.kit.look;
  const auto measured = [&](const DayPuzzle& each) -> const Record& {
    return setting.is_usual ? each.usual : each.record;
  };
  Topic topic = topics_of(look, {&measured(puzzles[0]), 1})[0];
  for (const DayPuzzle& each : puzzles) {
    topic.puzzles.push_back(&measured(each).graded);
    // By its series, so that all its days have one layout.
    topic.is_for_a_child =
        (&each == puzzles.data() || topic.is_for_a_child) && look.is_for_a_child(each.usual);
  }
  words_ = brief_rule(look, topic);
  for (const DayPuzzle& each : puzzles) {
    if (each.usual.graded.puzzle.kind() == topic.kind())
      topic.puzzles.push_back(&each.usual.graded);
  }
  most_words_ = brief_rule(look, topic);
  if (names_its_kind) {
    const std::string name =
        topic.symbols != nullptr ? topic.section : kind_name(look.phrases, topic.kind());
    for (RichText* text : {&words_, &most_words_}) text->insert(text->begin(), {name + ". ", true});
  }
  belongs_to = puzzles.size();
  // Twins of two sizes look like a mistake.
  const auto board_of = [&](const DayPuzzle& each) {
    return std::pair{measured(each).graded.puzzle.grid(), each.weight};
  };
  loss_beside_some =
      std::ranges::adjacent_find(puzzles, {}, board_of) != puzzles.end() ? 0.12F : 0.02F;
  measure = words_in(most_words_);
  // The font need not have a drawing's label, so a letter of about its width stands in.
  RichText in_letters = most_words_;
  for (Span& span : in_letters) {
    if (span.drawing != nullptr) span.text = 'M';
  }
  length_ = setting.kit.width_of(setting.small(), words_in(in_letters));
}

Length RulesTile::least_height(Length width) const {
  return width < std::min(setting_.small().size * 9, setting_.design.width) - hair ? endless
                                                                                   : height_(width);
}

Length RulesTile::largest_type() const {
  const Length least = setting_.small().size;
  return std::max(least, std::min(least * 1.4, setting_.cell * 0.4));
}

double RulesTile::loss(Size room) const {
  const Length size = setting_.small().size;
  const double needed = setting_.share_of({length_, size * 1.4});
  const double spare = std::max(0.0, setting_.share_of(room) - needed);
  const double growth =
      std::min(spare, needed * (largest_type() / size * (largest_type() / size) - 1));
  // Lines of a few words are hard to read.
  return loss_of_blank(spare - growth) + growth * 0.4 +
         std::max(0.0, 14 - room.width / size) * 0.005;
}

Length RulesTile::largest_type_in(Size room) const {
  TextStyle style = setting_.small();
  const Length least = style.size;
  for (style.size = least + 0.25_pt * std::floor((largest_type() - least) / 0.25_pt);
       style.size > least; style.size -= 0.25_pt) {
    if (room.width >= style.size * 12 &&
        close_paragraph(setting_.kit, style, most_words_, room.width).height <= room.height &&
        close_paragraph(setting_.kit, style, words_, room.width).height <= room.height)
      return style.size;
  }
  return least;
}

void RulesTile::draw(Frame& frame, const Rect& room) const {
  const TextStyle style{Face::text, type};
  const Block words = close_paragraph(setting_.kit, style, words_, room.width());
  words.draw(frame, room.corner());
  const Length taken = std::max(
      words.height, close_paragraph(setting_.kit, style, most_words_, room.width()).height);
  const Rect rest{room.left, room.top + taken + setting_.gap(), room.right, room.bottom};
  const NotesTile notes(setting_);
  if (!setting_.has_notes && rest.height() >= notes.least_height(rest.width()) &&
      setting_.share_of(rest.size()) > 0.045)
    notes.draw(frame, rest);
}

}  // namespace bookgen
