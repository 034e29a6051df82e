#include "layout/parts/card_extras.hpp"

#include "engine/text/words.hpp"
#include "layout/figures/prize_cells.hpp"
#include "layout/parts/labels.hpp"

namespace bookgen {
namespace {

Length prize_box_side(const Kit& kit) {
  return std::max(kit.em() * 2.1, 22_pt);
}

// With its letter before it.
Length prize_box_pitch(const Kit& kit) {
  return prize_box_side(kit) + kit.style(Face::bold, -1).size * 1.7;
}

Length boxes_width(const Kit& kit, const Record& record) {
  return prize_box_pitch(kit) * static_cast<double>(record.posting.prize_cells.size());
}

TextStyle lead_style(const Kit& kit) {
  return kit.style(Face::bold, -1, Role::caption);
}

// On two lines at most: what the boxes are for and, where there is room, how to fill them.
void draw_prize_lead(Frame& frame, Kit& kit, const Rect& room) {
  const TextStyle style = lead_style(kit);
  const std::string lead = kit.phrases("prize.entry");
  std::vector<std::pair<TextStyle, std::string>> lines{{style, lead}};
  const TextStyle plain_style = kit.style(Face::text, -2, Role::caption);
  const std::string how = kit.phrases("prize.how");
  if (const std::size_t space = lead.find(' ');
      kit.width_of(style, lead) > room.width() && space != std::string::npos) {
    lines = {{style, lead.substr(0, space)}, {style, lead.substr(space + 1)}};
  } else if (kit.width_of(plain_style, how) <= room.width()) {
    lines.emplace_back(plain_style, how);
  }
  const Length pitch = style.size * 1.15;
  Length baseline =
      room.centre().y + (style.cap_height() - pitch * static_cast<double>(lines.size() - 1)) / 2;
  for (const auto& [own, words] : lines) {
    frame.add(kit.fitted_text(own, words, room.width(), {room.left, baseline}));
    baseline += pitch;
  }
}

}  // namespace

Length prize_depth(const Kit& kit, const Record& record) {
  return record.posting.prize_cells.empty() ? Length{} : prize_box_side(kit) + kit.em() * 0.7;
}

Length prize_width(Kit& kit, const Record& record) {
  if (record.posting.prize_cells.empty()) return {};
  const std::string lead = kit.phrases("prize.entry");
  Length longest;
  for (const std::string_view word : words_between(lead, " "))
    longest = std::max(longest, kit.width_of(lead_style(kit), std::string(word)));
  return boxes_width(kit, record) + longest + kit.em() * 0.5;
}

void draw_prize_boxes(Frame& frame, Kit& kit, const Record& record, const Rect& grid, Length top) {
  if (record.posting.prize_cells.empty()) return;
  const TextStyle style = lead_style(kit);
  const Length side = prize_box_side(kit);
  const Length line = kit.rule_width(0.9_pt);
  top += kit.em() * 0.7;
  const Length baseline = top + (side + style.cap_height()) / 2;
  Length left = grid.right - boxes_width(kit, record);
  draw_prize_lead(frame, kit, {grid.left, top, left - kit.em() * 0.3, top + side});
  for (std::size_t i = 0; i < record.posting.prize_cells.size(); ++i) {
    left += prize_box_pitch(kit);
    const Rect box{left - side, top, left, top + side};
    frame.add(Stroke{Path().rectangle(box.inset(line / 2), side * kit.theme.corner_radius), line,
                     Role::border});
    frame.add(
        kit.text(style, prize_letter(i), {box.left - style.size * 0.35, baseline}, Align::right));
  }
}

Length prize_entry_width(Kit& kit, const Record& record, const TextStyle& style) {
  return record.posting.prize_cells.empty() ? Length{}
                                            : kit.width_of(style, secret_of(kit.phrases, record));
}

Length key_depth(const Kit& kit, const Symbols* symbols) {
  return symbols == nullptr ? Length{} : kit.em() * 2.1;
}

void draw_key(Frame& frame, Kit& kit, const Symbols* symbols, const Rect& grid) {
  if (symbols == nullptr) return;
  const auto count = static_cast<double>(symbols->labels.size());
  const Length pitch = std::min(kit.em() * 1.9, grid.width() / count);
  const Rect strip = Rect{grid.left, grid.bottom + kit.em() * 0.4, grid.right,
                          grid.bottom + key_depth(kit, symbols)};
  Rect place = strip.centring({pitch * count, strip.height()});
  const TextStyle style{Face::given, std::max(kit.minimums.type, pitch * 0.62), Role::caption};
  for (std::size_t i = 0; i < symbols->labels.size(); ++i, place.left += pitch) {
    place.right = place.left + pitch;
    if (symbols->given.empty()) {
      frame.add(kit.text(style, symbols->labels[i],
                         place.centre() + Point{{}, style.cap_height() / 2}, Align::centre));
    } else {
      symbols->given[i](frame, place.centring({pitch * 0.68, pitch * 0.68}));
    }
  }
}

Length time_box_width(Kit& kit) {
  const TextStyle style = kit.style(Face::text, -2);
  return kit.look.time_box
             ? kit.width_of(style, kit.phrases("puzzle.time")) + std::max(40_pt, style.size * 3.5)
             : Length{};
}

void draw_time_box(Frame& frame, Kit& kit, Point baseline_start) {
  if (!kit.look.time_box) return;
  const Text word = kit.text(kit.style(Face::text, -2, Role::caption), kit.phrases("puzzle.time"),
                             baseline_start);
  frame.add(word);
  const Point under = baseline_start + Point{{}, word.size * 0.1};
  frame.add(Stroke{Path().line(under + Point{word.width() + word.size * 0.4, {}},
                               under + Point{time_box_width(kit), {}}),
                   kit.rule_width(), Role::caption});
}

}  // namespace bookgen
