#include "layout/figures/symbols.hpp"

#include "layout/figures/shapes.hpp"

namespace bookgen {
namespace {

constexpr std::string_view wording = "symbols.";

}  // namespace

Symbols Symbols::letters(std::vector<std::string> letters, const Phrases& phrases) {
  return {std::move(letters), {}, {}, {}, phrases.in_wording(wording)};
}

Symbols Symbols::shapes(int count, bool in_colour, Length least_line, const Phrases& phrases) {
  constexpr std::array<const char*, shape_count> names{"●", "▲", "■", "★", "♥", "☾", "◆", "✚", "💧"};
  Symbols symbols = letters({names.begin(), names.begin() + count}, phrases);
  for (int shape = 0; shape < count; ++shape) {
    const auto drawing = [=](Ink ink, Role role) {
      return [=](Frame& frame, const Rect& square) {
        const Length line = std::max(least_line, square.width() * 0.035);
        const Path path = shape_path(shape, square.inset(line / 2));
        frame.add(Fill{path, role, ink});
        frame.add(Stroke{path, line, role, {}, true});
      };
    };
    symbols.given.emplace_back(drawing(in_colour ? shape_colour(shape) : Ink{}, Role::clue));
    symbols.bright.emplace_back(drawing(shape_colour(shape), Role::clue));
    symbols.found.emplace_back(
        drawing(in_colour ? shape_colour(shape) : Ink::paper(), Role::answer));
  }
  return symbols;
}

Symbols Symbols::pictures(const std::vector<PicturePtr>& pictures, bool in_colour,
                          const Phrases& phrases) {
  constexpr std::array names{"①", "②", "③", "④", "⑤", "⑥", "⑦", "⑧", "⑨"};
  Symbols symbols = letters({names.begin(), names.begin() + pictures.size()}, phrases);
  for (const PicturePtr& picture : pictures) {
    const auto drawing = [=](bool coloured) {
      return [=](Frame& frame, const Rect& square) {
        frame.add(Image{picture, square.centring(picture->size_within(square.size())), coloured,
                        Role::clue});
      };
    };
    symbols.given.emplace_back(drawing(in_colour));
    symbols.bright.emplace_back(drawing(true));
  }
  symbols.found = symbols.given;
  return symbols;
}

const Symbols& LetterSets::of(const std::vector<std::string>& letters, const Phrases& phrases) {
  const std::scoped_lock lock(mutex_);
  auto set = sets_.find(letters);
  if (set == sets_.end()) {
    set = sets_.emplace(letters, Symbols::letters(letters, phrases)).first;
    set->second.are_a_puzzles_own = true;
  }
  return set->second;
}

std::string label_of(const Symbols* symbols, Digit digit) {
  return symbols != nullptr ? symbols->labels.at(digit - 1) : std::to_string(digit);
}

RichText with_drawings(const Symbols* symbols, RichText text) {
  for (std::size_t i = 0; symbols != nullptr && i < symbols->given.size(); ++i) {
    const std::string& label = symbols->labels[i];
    RichText parted;
    for (Span& span : text) {
      for (std::size_t at = 0; (at = span.text.find(label)) != std::string::npos;
           span.text.erase(0, at + label.size())) {
        parted.emplace_back(span).text.resize(at);
        parted.push_back({.text = label, .drawing = &symbols->given[i]});
      }
      parted.push_back(std::move(span));
    }
    text = std::move(parted);
  }
  return text;
}

}  // namespace bookgen
