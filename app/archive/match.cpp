#include "app/archive/match.hpp"

#include <algorithm>

#include "app/input/names.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

std::string grid_of(const Puzzle& puzzle) {
  return puzzle.kind() + " " + size_label(puzzle.grid());
}

}  // namespace

Matches match(std::size_t wanted, std::size_t stored,
              const std::function<int(std::size_t, std::size_t)>& likeness) {
  std::vector<std::tuple<int, std::size_t, std::size_t>> pairs;
  for (std::size_t a = 0; a < wanted; ++a) {
    for (std::size_t b = 0; b < stored; ++b) {
      if (const int score = likeness(a, b); score > 0) pairs.emplace_back(-score, a, b);
    }
  }
  std::ranges::sort(pairs);
  Matches matches(wanted);
  std::vector<bool> is_taken(stored);
  for (const auto& [score, a, b] : pairs) {
    if (matches[a] || is_taken[b]) continue;
    matches[a] = b;
    is_taken[b] = true;
  }
  return matches;
}

int likeness(const Slot& a, const Slot& b) {
  const auto both = [&](std::string Slot::*part) {
    return !(a.*part).empty() && a.*part == b.*part;
  };
  return (both(&Slot::series) ? 100 : 0) + (both(&Slot::id) ? 50 : 0) +
         (both(&Slot::grid) ? 6 : 0) + (both(&Slot::settings) ? 5 : 0) +
         (both(&Slot::material) ? 13 : 0) + (both(&Slot::title) ? 8 : 0) +
         (a.place == b.place ? 4 : 0);
}

Matches match(const std::vector<Slot>& these, const std::vector<Slot>& among) {
  return match(these.size(), among.size(),
               [&](std::size_t a, std::size_t b) { return likeness(these[a], among[b]); });
}

int likeness_of_names(const std::string& a, const std::string& b) {
  if (a == b) return 4;
  const std::string one = folded(a);
  const std::string other = folded(b);
  if (one == other) return 3;
  const auto is_within = [](const std::string& few, const std::string& many) {
    const std::vector<std::string_view> words = words_between(many, " -");
    return std::ranges::all_of(words_between(few, " -"), [&](std::string_view word) {
      return std::ranges::count(words, folded(word), folded) > 0;
    });
  };
  if (is_within(a, b) || is_within(b, a)) return 2;
  // Kate Wu for Katherine Wu, or Ben for Benjamin.
  const auto rest = [](const std::string& name) {
    return folded(name.substr(std::min(name.size(), name.find(' '))));
  };
  const bool is_short_for =
      rest(a).empty() ? one.starts_with(other) || other.starts_with(one) : one[0] == other[0];
  const std::size_t letters = std::min(one.size(), other.size());
  if (letters > 2 && rest(a) == rest(b) && is_short_for) return 1;
  return letters > 3 && edit_distance(one, other) <= (letters > 9 ? 2U : 1U) ? 1 : 0;
}

std::vector<Slot> slots_of(const Spec& spec) {
  std::vector<Slot> slots;
  for (const SectionSpec& section : spec.sections) {
    Slot& slot = slots.emplace_back(Slot{section.id, section.title, "", section.settings()});
    slot.place = static_cast<int>(slots.size());
    for (const Recipe& recipe : section.recipes) slot.material += spec.material_of(recipe);
    if (!section.recipes.empty()) slot.grid = grid_of(section.recipes[0].stand_in());
    for (const std::optional<Band> band : section.weekdays)
      slot.settings += spec.flow() != Flow::daily ? "" : band ? name_of(*band).substr(0, 2) : "-";
    if (section.imported.empty()) continue;
    Seed hash;
    for (const GradedPuzzle& each : section.imported) hash = hash / puzzle_id(each.puzzle);
    slot.grid = grid_of(section.imported[0].puzzle);
    slot.settings = "imported set " + short_code(hash.value(), 8);
  }
  return slots;
}

std::vector<Slot> slots_in(Records records, Flow flow) {
  std::vector<Slot> slots;
  for (const auto& [graded, posting] : records) {
    if (flow == Flow::daily || std::ranges::count(slots, posting.section_number, &Slot::place) == 0)
      slots.push_back({posting.section_id, posting.section, grid_of(graded.puzzle), "",
                       posting.section_number});
  }
  return slots;
}

}  // namespace bookgen
