#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/marks/family/narrator.hpp"
#include "engine/text/json_string.hpp"

namespace bookgen::marks {
namespace {

// A mark is at the cell that it fills, at the cells that it is a side of, and at its two islands.
bool is_at(const Spot& spot, Cell cell) {
  const GridPoint centre = GridPoint::centre_of(cell);
  const GridPoint off = spot.middle() - centre;
  return spot.joins_dots() ? std::abs(off.x) + std::abs(off.y) <= 0.5
                           : spot.from == centre || spot.to == centre;
}

// Of the steps, those that a few pictures should show: each idea once, and then evenly spread.
std::vector<std::size_t> telling_steps(const Narrator& narrator, std::size_t most) {
  const std::vector<Step>& steps = narrator.steps();
  std::vector<std::size_t> chosen;
  std::vector<std::string> ideas;
  for (std::size_t i = 0; i < steps.size() && chosen.size() < most; ++i) {
    if (std::ranges::count(ideas, narrator.why(steps[i])) > 0) continue;
    ideas.push_back(narrator.why(steps[i]));
    chosen.push_back(i);
  }
  while (chosen.size() < std::min(most, steps.size())) {
    std::size_t widest = 0;
    const auto gap_after = [&](std::size_t i) {
      return (i + 1 < chosen.size() ? chosen[i + 1] : steps.size()) - chosen[i];
    };
    for (std::size_t i = 1; i < chosen.size(); ++i)
      widest = gap_after(i) > gap_after(widest) ? i : widest;
    chosen.insert(chosen.begin() + static_cast<std::ptrdiff_t>(widest) + 1,
                  chosen[widest] + gap_after(widest) / 2);
  }
  return chosen;
}

std::string marks_json(const Narrator& narrator, const Step& step) {
  std::vector<std::string> all;
  for (const auto [mark, state] : step.marks) {
    const Spot& spot = narrator.spots()[mark];
    const auto pair = [](GridPoint point) {
      return fmt::format("[{},{}]", static_cast<int>(point.y), static_cast<int>(point.x));
    };
    const bool is_second = mark > 0 && spot == narrator.spots()[mark - 1];
    all.push_back(fmt::format(
        R"({{{}{},"value":{}}})",
        spot.is_cell() ? R"("cell":)" + pair(spot.from)
                       : fmt::format(R"("from":{},"to":{})", pair(spot.from), pair(spot.to)),
        is_second ? R"(,"second":true)" : "", state == State::yes ? 1 : 0));
  }
  return fmt::format("[{}]", fmt::join(all, ","));
}

Hint hint_by(const Narrator& narrator) {
  if (narrator.steps().empty()) return {};
  const std::size_t index = narrator.hardest_step();
  const Step& step = narrator.steps()[index];
  return {narrator.where(step), narrator.why(step), narrator.result(step), static_cast<int>(index),
          narrator.picture_before(index)};
}

}  // namespace

std::vector<std::string> MarksKind::rules(const Subject& subject, const Voice& voice,
                                          Wording wording, const Puzzle* /*example*/) const {
  std::vector<std::string> all;
  for (const char* key : wording == Wording::full ? std::vector{"rule", "rule_too", "rule_more"}
                                                  : std::vector{"brief"}) {
    const std::string own = fmt::format("{}.{}", name(), key);
    std::string rule = voice.phrases.has(own) ? voice.phrases(own, facts(subject)) : "";
    if (!rule.empty()) all.push_back(std::move(rule));
  }
  return all;
}

GradedPuzzle MarksKind::example(const Subject& subject, const Voice& /*voice*/,
                                Example size) const {
  const std::unique_ptr<Generator> generator = example_generator(subject, size);
  Random random(Seed{} / "example");
  for (int attempt = 0; attempt < 10'000; ++attempt) {
    if (const auto made = generator->try_once({}, Band::easy, random)) return *made;
  }
  throw std::logic_error(fmt::format("no example can be made for {}", name()));
}

Coaching MarksKind::coaching(const Subject& /*subject*/, const Voice& voice) const {
  const auto say = [&](const char* key) {
    return voice.phrases(fmt::format("{}.{}", name(), key));
  };
  return {say("lead") + " " + voice.phrases("marks.between"),
          {say("tip"), say("tip_too")},
          {say("mistake")}};
}

// Where the hardest steps draw something, since that is where a beginner would stop.
std::vector<Cell> MarksKind::starters(const GradedPuzzle& graded, int count) const {
  const Model rules = model(graded.puzzle);
  const std::vector<Spot> where = spots(graded.puzzle);
  std::vector<Step> steps = steps_of(*this, rules, graded);
  std::ranges::stable_sort(steps, std::greater(), &Step::rung);
  std::vector<Cell> cells;
  const auto most =
      std::min<std::ptrdiff_t>(count, std::ranges::count(graded.answer, as_byte(true)) / 3);
  for (const Step& step : steps) {
    const auto drawn = std::ranges::find(step.marks, State::yes, &Choice::state);
    if (drawn == step.marks.end() || std::ssize(cells) >= most) continue;
    const Cell cell = cell_with(where[drawn->mark].from, rules.grid());
    if (std::ranges::count(cells, cell) == 0) cells.push_back(cell);
  }
  std::ranges::sort(cells);
  return cells;
}

Answer MarksKind::head_start(const Record& record) const {
  const std::vector<Spot> where = spots(record.graded.puzzle);
  Answer shown(where.size());
  for (std::size_t mark = 0; mark < where.size(); ++mark) {
    if (record.graded.answer[mark] == as_byte(true) &&
        std::ranges::any_of(record.posting.starters,
                            [&](Cell cell) { return is_at(where[mark], cell); }))
      shown[mark] = as_byte(true);
  }
  return shown;
}

Model MarksKind::model_as_printed(const Record& record) const {
  Model printed = model(record.graded.puzzle);
  const Answer given = head_start(record);
  for (int mark = 0; mark < printed.mark_count(); ++mark) {
    const Choice drawn{static_cast<Mark>(mark), State::yes};
    if (given[mark] == as_byte(true) && std::ranges::count(printed.givens(), drawn) == 0)
      printed.give(drawn);
  }
  return printed;
}

Answer MarksKind::begun(const Record& record, const Voice& /*voice*/) const {
  const std::vector<Spot> where = spots(record.graded.puzzle);
  const Extent size = grid(record.graded.puzzle);
  Answer shown(where.size());
  for (std::size_t mark = 0; mark < where.size(); ++mark) {
    const GridPoint at = where[mark].middle();
    if (record.graded.answer[mark] == as_byte(true) && at.x / size.cols + at.y / size.rows < 0.9)
      shown[mark] = as_byte(true);
  }
  return shown;
}

Hint MarksKind::hint(const Record& record, const Voice& voice) const {
  return hint_by(Narrator(*this, record, voice));
}

std::vector<StepPicture> MarksKind::steps(const Record& record, const Voice& voice) const {
  const Narrator narrator(*this, record, voice);
  std::vector<StepPicture> pictures;
  const std::size_t most = narrator.model().grid().cell_count() <= 25 ? 5 : 9;
  for (const std::size_t index : telling_steps(narrator, most)) {
    pictures.push_back(narrator.picture_after(index));
    // The picture shows which marks are new.
    pictures.back().text =
        narrator.where(narrator.steps()[index]) + " " + narrator.why(narrator.steps()[index]);
  }
  pictures.push_back({voice.phrases("marks.last_step"), record.graded.answer});
  return pictures;
}

std::vector<std::string> MarksKind::passages(const Record& record, const Voice& voice) const {
  const Narrator narrator(*this, record, voice);
  std::vector<std::string> all;
  for (const Step& step : narrator.steps()) all.push_back(narrator.sentence(step));
  return all;
}

std::string MarksKind::steps_json(const Record& record, const Voice& voice) const {
  const Narrator narrator(*this, record, voice);
  std::vector<std::string> all;
  for (const Step& step : narrator.steps())
    all.push_back(fmt::format(R"({{"technique":"{}","marks":{},"text":{}}})",
                              narrator.technique(step), marks_json(narrator, step),
                              json_string(narrator.sentence(step))));
  const Hint help = hint_by(narrator);
  return fmt::format(R"("steps":[{}],"hint":{{"step":{},"where":{},"idea":{},"answer":{}}})",
                     fmt::join(all, ","), help.step.value_or(0), json_string(help.where),
                     json_string(help.idea), json_string(help.answer));
}

}  // namespace bookgen::marks
