#include "engine/ladder/screen.hpp"

namespace bookgen {

Reach reach_of(Syllabus syllabus, Band ceiling) {
  Reach reach = Reach::one_combination;
  for (const Rung rung : syllabus) {
    if (rung.band > ceiling) break;
    if (rung.technique == Technique::combinations) reach = Reach::combinations;
    if (rung.technique == Technique::fillings) reach = Reach::short_fillings;
    if (rung.technique == Technique::many_fillings) reach = Reach::all_fillings;
  }
  return reach;
}

int Screen::advance(Syllabus syllabus, Band ceiling) {
  Candidates& candidates = position_.candidates;
  all_groups_.fill(candidates.model().group_end());
  candidates.changed() = all_groups_;
  const Reach reach = reach_of(syllabus, ceiling);
  while (true) {
    propagate(candidates, reach);
    const int surplus = candidates.surplus();
    if (surplus == 0 || !apply_upper_rung(syllabus, ceiling)) return surplus;
  }
}

bool Screen::apply_upper_rung(Syllabus syllabus, Band ceiling) {
  steps_.clear();
  for (const Rung rung : syllabus) {
    if (rung.band > ceiling || !steps_.empty()) break;
    if (rung.technique <= Technique::fillings || rung.technique == Technique::many_fillings)
      continue;
    find_steps({rung.technique, position_, all_groups_, steps_});
  }
  for (const Step& step : steps_) position_.apply(step);
  return !steps_.empty();
}

}  // namespace bookgen
