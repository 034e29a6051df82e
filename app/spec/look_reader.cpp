#include "app/spec/look_reader.hpp"

#include <fmt/format.h>

#include "app/spec/spec_reader.hpp"

namespace bookgen {
namespace {

void read_large_print(const Value& value, Minimums& minimums) {
  constexpr Length large_type = 16_pt;
  // 0 and 1 are flags.
  const bool is_size = value && value.node()->text.size() > 1 &&
                       value.node()->text.find_first_of("0123456789") != std::string::npos;
  const std::optional<Length> size = is_size         ? value.length()
                                     : value.is_on() ? std::optional(large_type)
                                                     : std::nullopt;
  if (!size) return;
  minimums.digit = *size;
  minimums.type = std::max(minimums.type, std::min(*size, large_type));
  minimums.line = std::max(minimums.line, 0.75_pt);
}

std::optional<Captions> read_captions(const Value& value, Flow flow) {
  if (!value) return std::nullopt;
  constexpr std::array members{&Captions::number, &Captions::difficulty, &Captions::kind,
                               &Captions::answer_page};
  Captions captions;
  for (const Value& item : value.words()) {
    if (const std::optional<int> index = item.choice<int>()) captions.*members[*index] = true;
  }
  if (captions.answer_page && flow != Flow::book)
    value.diagnostics().warning(value.place(), "only a book's answers have a page to refer to",
                                "leave answer_page out");
  return captions;
}

std::optional<Ink> read_ink(const Value& value, const Printer& printer) {
  const std::optional<Ink> ink = value.parsed(parse_ink);
  if (ink && ink->total() > printer.cover.most_ink + 1e-6) {
    value.error(worded("this colour takes {:.0f}% ink, and {} allows {:.0f}%", ink->total() * 100,
                       printer.name, printer.cover.most_ink * 100),
                "use less of each plate, and more black for depth");
  }
  return ink;
}

}  // namespace

std::vector<Ink> read_inks(const Value& value, const Printer& printer) {
  constexpr std::size_t most = 24;
  std::vector<Ink> inks;
  if (value.is_list() && (value.items().empty() || value.items().size() > most)) {
    value.error(worded("give 1 to {} colours", most), "or leave the key out");
    return inks;
  }
  for (const Value& item : value.items()) {
    // In brackets, YAML parts a colour at its commas.
    if (item.node()->text.starts_with("cmyk(") && !item.node()->text.ends_with(')')) {
      item.error("this colour is cut short at its comma",
                 R"-(put it in quotes: ["cmyk(90, 55, 10, 0)", "#c0392b"])-");
      break;
    }
    if (const std::optional<Ink> ink = read_ink(item, printer)) inks.push_back(*ink);
  }
  return inks;
}

Look read_look(Fields& fields, Spec& spec) {
  spec.printer = read_printer(
      fields["printer"], spec.flow() == Flow::book
                             ? fields["binding"]
                             : Value(nullptr, "binding", spec.place, fields.value().diagnostics()));
  Minimums minimums = spec.printer.minimums;
  read_large_print(fields["large_print"], minimums);
  const Value theme_value = fields["theme"];
  Theme theme = read_theme(theme_value);
  // Solid cells eat a school's toner and fill in on newsprint, so there they must be asked for.
  const bool asked = theme_value.is_map() && theme_value.node()->find("clue_cells") != nullptr;
  if (spec.flow() != Flow::book && !asked) theme.run_clues = Theme::RunClues::light;
  theme.fallback_fonts = read_fallback_fonts(fields["fallback_fonts"]);
  const Value language = fields["language"];
  const Phrases usual = read_language(language, fields["phrases"]);
  const Phrases simple = usual.for_children();
  Look look{theme, minimums, spec.flow() == Flow::worksheet ? simple : usual, simple};
  look.is_for_pupils = spec.flow() == Flow::worksheet;
  const Value colour = fields["colour"] ? fields["colour"] : fields["color"];
  look.accents = read_inks(colour, spec.printer);
  if (std::ranges::any_of(look.accents, &Ink::is_grey))
    colour.error("this is a grey, and no colour",
                 worded("for the black plate alone, leave the key out").with_fix("colour", ""));
  look.in_colour = !look.accents.empty();
  look.captions = read_captions(fields["captions"], spec.flow());
  look.time_box = fields["time_box"].is_on();
  return look;
}

}  // namespace bookgen
