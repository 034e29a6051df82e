#include "layout/parts/publication.hpp"

#include <fmt/format.h>

namespace bookgen {

RulesPlace Section::rules_for(const Record& record, RulesPlace usual) const {
  usual = rules.value_or(usual);
  if (composition == nullptr) return usual;
  return std::get<TiledPuzzles>(tile_of(record).content).rules.value_or(usual);
}

Margins PageSetup::margins(const Printer& printer, int pages) const {
  const Margins least = printer.least_margins(pages, bleed);
  const Length usual = std::min(std::min(size.width, size.height) * 0.085, 0.6_in);
  const auto choose = [&](std::optional<Length> given, Length wanted, Length minimum,
                          const char* name) {
    if (given && *given < minimum - hair) {
      throw Refusal(
          worded("the {} margin is {:.3g} in, and {} wants at least {:.3g} in at {} pages",
                 own_word(name), given->inches(), printer.name, minimum.inches(), pages),
          worded("widen it, or leave it out to have it chosen").with_fix("page.margins", ""));
    }
    // A little over the minimum, since printers measure rendered ink.
    return given.value_or(std::max(wanted, minimum + 1.5_pt));
  };
  // A binding swallows part of the inside margin, and more of it in a thicker book.
  const Length swallowed = printer.gutters.empty()
                               ? usual * 0.15
                               : std::clamp(least.inside - printer.margin, 9_pt, 36_pt);
  Margins chosen{
      choose(top, usual, least.top, "top"), choose(bottom, usual * 0.9, least.bottom, "bottom"),
      choose(inside, facing ? usual + swallowed : outside.value_or(usual), least.inside, "inside"),
      choose(outside, facing ? usual : inside.value_or(usual), least.outside, "outside")};
  if (!facing && !outside) chosen.outside = std::max(chosen.outside, chosen.inside);
  return chosen;
}

}  // namespace bookgen
