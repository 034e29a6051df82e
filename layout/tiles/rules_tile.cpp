#include "layout/tiles/rules_tile.hpp"

#include <algorithm>
#include <cmath>

namespace bookgen {

ShortRules short_rules(Kit& kit, const Topic& topic, const std::string& name, RulesPlace place) {
  std::shared_ptr<ShortRules::Solved> example;
  if (place == RulesPlace::beside) {
    example = std::make_shared<ShortRules::Solved>();
    example->graded = topic.family().example(topic, topic.voice(kit.look), Example::tiny);
    example->look = {
        .answer = example->graded.answer, .symbols = topic.symbols, .lower_case = topic.lower_case};
    const Silhouette grid = silhouette_of(kit, example->graded.puzzle, example->look);
    example->board = grid.board;
    example->least_cell =
        std::max(least_solved_cell(kit, grid) + 0.1_pt, kit.em() * 5 / grid.board.width());
  }
  RichText words = brief_rule(kit.look, topic, example ? &example->graded.puzzle : nullptr);
  if (!name.empty()) words.insert(words.begin(), {name + ". ", true});
  return {words, words, std::move(example)};
}

RulesTile::RulesTile(const TileSetting& setting, ShortRules rules)
    : type(setting.small().size),
      setting_(setting),
      rules_(std::move(rules)),
      gap_(setting.small().size * 0.9),
      height_([this](Length width) { return words_height(setting_.small().size, width); }) {
  measure = words_in(rules_.most_words);
  if (rules_.example) measure += puzzle_id(rules_.example->graded.puzzle);
  // The font need not have a drawing's label, so a letter of about its width stands in.
  RichText in_letters = rules_.most_words;
  for (Span& span : in_letters) {
    if (span.drawing != nullptr) span.text = 'M';
  }
  length_ = setting.kit.width_of(setting.small(), words_in(in_letters));
}

Length RulesTile::words_height(Length size, Length width) const {
  TextStyle style = setting_.small();
  style.size = size;
  return std::max(close_paragraph(setting_.kit, style, rules_.words, width).height,
                  close_paragraph(setting_.kit, style, rules_.most_words, width).height);
}

Length RulesTile::height_in_larger_type(Length size, Length width) const {
  return width >= size * 12 ? words_height(size, width) : endless;
}

Length RulesTile::least_text_width() const {
  return std::min(setting_.small().size * 9, setting_.width) - hair;
}

Size RulesTile::example_at(double zoom) const {
  if (!rules_.example) return {};
  return FigureScale(setting_.kit, rules_.example->least_cell * zoom)
      .size_of(rules_.example->board);
}

Length RulesTile::indent_of(const Fit& fit) const {
  return fit.is_beside ? fit.example.width + gap_ : Length{};
}

Length RulesTile::height_of(const Fit& fit, Length words) const {
  if (!rules_.example) return words;
  return fit.is_beside ? std::max(words, fit.example.height) : words + gap_ + fit.example.height;
}

Length RulesTile::least_height(Length width) const {
  Length least = endless;
  for (const bool is_beside : {false, rules_.example != nullptr}) {
    const Fit fit{example_at(1), is_beside};
    if (width - indent_of(fit) >= least_text_width() && width >= fit.example.width)
      least = std::min(least, height_of(fit, height_(width - indent_of(fit))));
  }
  return least;
}

std::optional<RulesTile::Fit> RulesTile::fit_in(
    Size room, const std::function<Length(Length width)>& words) const {
  if (!rules_.example)
    return words(room.width) <= room.height + hair ? std::optional(Fit{}) : std::nullopt;
  for (const double zoom : {1.45, 1.3, 1.15, 1.0}) {
    for (const bool is_beside : {true, false}) {
      const Fit fit{example_at(zoom), is_beside};
      const Length width = room.width - indent_of(fit);
      if (width >= least_text_width() * (zoom > 1 ? 1.4 : 1) - hair &&
          room.width >= fit.example.width - hair &&
          (zoom == 1 || (fit.example.width <= setting_.kit.em() * 10 &&
                         rules_.example->least_cell * zoom <= setting_.cell * 0.7)) &&
          height_of(fit, words(width)) <= room.height + hair)
        return fit;
    }
  }
  return std::nullopt;
}

Length RulesTile::largest_type() const {
  const Length least = setting_.small().size;
  return std::max(least, std::min({least * 1.4, setting_.cell * 0.4, setting_.largest_type()}));
}

// On a page it is ruled for notes, where there is enough of it.
double RulesTile::loss_of_rest(double share) const {
  return setting_.is_a_page && share > share_for_notes * 1.3
             ? std::min(loss_of_blank(share), 0.05 + 1.2 * share)
             : loss_of_blank(share);
}

double RulesTile::loss(Size room) const {
  const Length size = setting_.small().size;
  const Fit fit = rules_.example ? fit_in(room, std::cref(height_)).value_or(Fit{}) : Fit{};
  const double needed = setting_.share_of({length_, size * 1.4});
  const double example = setting_.share_of(fit.example);
  const double spare = std::max(0.0, setting_.share_of(room) - needed - example);
  const double growth =
      std::min(spare, needed * (largest_type() / size * (largest_type() / size) - 1));
  const double zoomed = std::max(0.0, example - setting_.share_of(example_at(1)));
  // Lines of a few words are hard to read.
  const double lack = std::max(0.0, setting_.short_line() - (room.width - indent_of(fit)) / size);
  return loss_of_rest(spare - growth) + (growth + zoomed) * 0.4 +
         lack * (setting_.is_a_page ? 0.012 + 0.005 * lack : 0.005);
}

Length RulesTile::largest_type_in(Size room) const {
  const Length least = setting_.small().size;
  for (Length size = least + 0.25_pt * std::floor((largest_type() - least) / 0.25_pt); size > least;
       size -= 0.25_pt) {
    if (fit_in(room, [&](Length width) { return height_in_larger_type(size, width); })) return size;
  }
  return least;
}

void RulesTile::draw(Frame& frame, const Rect& room) const {
  Kit& kit = setting_.kit;
  const auto words = [&](Length width) {
    return type > setting_.small().size ? height_in_larger_type(type, width) : height_(width);
  };
  const Fit fit = fit_in(room.size(), words).value_or(Fit{example_at(1)});
  const Length width = room.width() - indent_of(fit);
  close_paragraph(kit, {Face::text, type}, rules_.words, width)
      .draw(frame, room.corner() + Point{indent_of(fit), {}});
  const Length taken = height_of(fit, words_height(type, width));
  if (const auto& example = rules_.example) {
    const FigureScale scale = FigureScale::fitting(kit, example->board, fit.example);
    draw_figure(frame, kit, example->graded.puzzle,
                {room.left, room.top + (fit.is_beside ? Length{} : taken - fit.example.height)},
                scale, example->look);
  }
  const Rect rest{room.left, room.top + taken + setting_.gap, room.right, room.bottom};
  const NotesTile notes(setting_);
  if ((setting_.is_a_page || !setting_.has_notes) && rest.height() >= notes.least_height(endless) &&
      rest.width() >= setting_.small().size * 7 && setting_.share_of(rest.size()) > share_for_notes)
    notes.draw(frame, rest);
}

}  // namespace bookgen
