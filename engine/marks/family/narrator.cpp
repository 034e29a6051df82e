#include "engine/marks/family/narrator.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/text/bearings.hpp"

namespace bookgen::marks {
namespace {

std::vector<Mark> marks_with(std::span<const Choice> choices, State state) {
  std::vector<Mark> marks;
  for (const Choice choice : choices) {
    if (choice.state == state) marks.push_back(choice.mark);
  }
  return marks;
}

// Three or more numbers in a run are told by their ends.
std::vector<std::string> stretches_of(std::vector<int> numbers) {
  std::ranges::sort(numbers);
  std::vector<std::string> stretches;
  for (std::size_t first = 0, end = 1; first < numbers.size(); first = end++) {
    while (end < numbers.size() && numbers[end] == numbers[end - 1] + 1) ++end;
    if (end - first < 3) end = first + 1;
    stretches.push_back(end == first + 1 ? std::to_string(numbers[first])
                                         : fmt::format("{}–{}", numbers[first], numbers[end - 1]));
  }
  return stretches;
}

}  // namespace

std::vector<Step> steps_of(const MarksKind& kind, const Model& model, const GradedPuzzle& graded) {
  std::vector<Step> steps = Ladder(model, kind.rungs(), graded.answer).walk_through();
  const std::vector<Spot> spots = kind.spots(graded.puzzle);
  for (Step& step : steps) {
    if (step.rung < 0 || !kind.rungs()[step.rung].is_routine()) continue;
    // Nobody notes that a spot has no room for a second line, since the numbers show it.
    std::erase_if(step.marks, [&](Choice choice) {
      return choice.state == State::no && choice.mark > 0 &&
             spots[choice.mark] == spots[choice.mark - 1];
    });
  }
  std::erase_if(steps, [](const Step& step) { return step.marks.empty(); });
  return steps;
}

Narrator::Narrator(const MarksKind& kind, const Record& record, const Voice& voice)
    : kind_(kind),
      graded_(record.graded),
      say_(voice.phrases),
      model_(kind.model_as_printed(record)),
      spots_(kind.spots(graded_.puzzle)),
      steps_(steps_of(kind, model_, graded_)) {}

std::string_view Narrator::technique(const Step& step) const {
  return step.rung < 0 ? "search" : kind_.rungs()[step.rung].name;
}

bool Narrator::is_trial(const Step& step) const {
  return step.rung >= 0 && kind_.rungs()[step.rung].look == nullptr;
}

std::size_t Narrator::hardest_step() const {
  const auto rank = [](const Step& step) { return step.rung < 0 ? Ladder::most_rungs : step.rung; };
  const auto hardest = std::ranges::max_element(steps_, {}, rank);
  if (hardest->rung < 0 || !kind_.rungs()[hardest->rung].is_routine())
    return hardest - steps_.begin();
  // Nobody needs help with the first few simple steps, or with one that only rules out.
  const auto helps = [&](const Step& step) {
    return marks_with(step.marks, State::yes).empty() ? -1 : step.rung;
  };
  return std::ranges::max_element(steps_.begin() + std::ssize(steps_) / 4, steps_.end(), {},
                                  helps) -
         steps_.begin();
}

std::string Narrator::phrase(std::string_view key, const Phrases::Arguments& arguments) const {
  const std::string own = fmt::format("{}.{}", kind_.name(), key);
  return say_(say_.has(own) ? own : fmt::format("marks.{}", key), arguments);
}

std::string Narrator::cells_name(std::vector<Cell> cells) const {
  std::ranges::sort(cells);
  const bool is_in_a_column =
      cells.size() > 1 && std::ranges::count(cells, cells[0].col, &Cell::col) == std::ssize(cells);
  std::map<int, std::vector<int>> lines;
  for (const auto [row, col] : cells)
    lines[is_in_a_column ? col : row].push_back((is_in_a_column ? row : col) + 1);
  std::vector<std::string> parts;
  parts.reserve(lines.size());
  for (const auto& [line, places] : lines) {
    parts.push_back(say_(is_in_a_column ? "name.cells_in_column" : "name.cells_in_row",
                         {{"line", std::to_string(line + 1)},
                          {"places", say_.all_of(stretches_of(places))},
                          {"count", static_cast<int>(places.size())}}));
  }
  return fmt::format("{}", fmt::join(parts, say_("name.and_also")));
}

// A side is told from the step's own cell, where it is one of that cell's.
std::string Narrator::sides_name(std::span<const Mark> marks, const Step& step) const {
  std::map<Cell, std::vector<std::string>> sides;
  for (const Mark mark : marks) {
    Cell cell = cell_with(spots_[mark].middle(), model_.grid());
    for (const int place : step.places) {
      if (model_[place].place == Place::number &&
          std::ranges::count(model_.marks_of(place), mark) > 0)
        cell = model_[place].cell;
    }
    const GridPoint off = spots_[mark].middle() - GridPoint::centre_of(cell);
    sides[cell].push_back(phrase(off.y < 0   ? "side.top"
                                 : off.y > 0 ? "side.bottom"
                                 : off.x < 0 ? "side.left"
                                             : "side.right"));
  }
  std::vector<std::string> parts;
  parts.reserve(sides.size());
  for (const auto& [cell, names] : sides)
    parts.push_back(phrase("sides", {{"sides", say_.all_of(names)},
                                     {"count", static_cast<int>(names.size())},
                                     {"cell", cell_name(say_, cell)}}));
  return fmt::format("{}", fmt::join(parts, say_("name.and_also")));
}

std::string Narrator::spans_name(std::span<const Mark> marks) const {
  std::vector<std::string> parts;
  for (const Mark mark : marks) {
    // Two bridges at once are told with the second.
    if (std::ranges::count(marks, mark + 1) > 0 && is_second(mark + 1)) continue;
    const bool is_double = is_second(mark) && std::ranges::count(marks, mark - 1) > 0;
    const Cell from = cell_with(spots_[mark].from, model_.grid());
    const Cell to = cell_with(spots_[mark].to, model_.grid());
    const bool is_across = from.row == to.row;
    parts.push_back(phrase(is_across ? "span_across" : "span_down",
                           {{"bridges", phrase(is_double         ? "both"
                                               : is_second(mark) ? "second"
                                                                 : "first")},
                            {"line", std::to_string((is_across ? from.row : from.col) + 1)},
                            {"from", std::to_string((is_across ? from.col : from.row) + 1)},
                            {"to", std::to_string((is_across ? to.col : to.row) + 1)}}));
  }
  return fmt::format("{}", fmt::join(parts, say_("name.and_also")));
}

std::string Narrator::marks_name(std::span<const Mark> marks, const Step& step) const {
  if (!spots_[0].is_cell())
    return spots_[0].joins_dots() ? sides_name(marks, step) : spans_name(marks);
  std::vector<Cell> cells;
  cells.reserve(marks.size());
  for (const Mark mark : marks) cells.push_back(model_.grid().cell(mark));
  return cells_name(std::move(cells));
}

std::string Narrator::place_name(const Step& step, int constraint) const {
  const Constraint& own = model_[constraint];
  const Extent grid = model_.grid();
  const Cell cell = cell_with({1.0 * own.cell.col, 1.0 * own.cell.row}, grid);
  Phrases::Arguments facts{{"cell", cell_name(say_, cell)},
                           {"number", std::to_string(own.total())}};
  switch (own.place) {
    case Place::row:
      return say_("name.row", {{"number", std::to_string(cell.row + 1)}});
    case Place::column:
      return say_("name.column", {{"number", std::to_string(cell.col + 1)}});
    case Place::region:
      return phrase("place.region", facts);
    case Place::block:
      for (const Mark mark :
           is_trial(step) ? std::span<const Mark>() : model_.marks_of(constraint)) {
        if (state_in(graded_.answer, mark) == State::yes)
          return phrase("place.star", {{"cell", cell_name(say_, grid.cell(mark))}});
      }
      return phrase("place.block", facts);
    case Place::dot:
      facts.push_back({"corner", fmt::format("{}_{}", own.cell.row > cell.row ? "bottom" : "top",
                                             own.cell.col > cell.col ? "right" : "left")});
      return phrase("place.dot", facts);
    case Place::number:
    case Place::island:
      if (std::has_single_bit(own.totals)) return phrase("place.number", facts);
      break;
    case Place::crossing:
      break;
  }
  return cell_name(say_, cell);
}

std::string Narrator::where(const Step& step) const {
  if (is_trial(step) || step.places.empty()) {
    const Cell cell = cell_with(spots_[step.marks[0].mark].from, model_.grid());
    if (!is_trial(step)) return phrase("look", {{"place", cell_name(say_, cell)}});
    // A bridge is marked between its islands, so it is told by both.
    const bool is_span = !spots_[0].is_cell() && !spots_[0].joins_dots();
    return phrase("look_ahead", {{"cell", is_span ? spans_name(std::array{step.marks[0].mark})
                                                  : cell_name(say_, cell)},
                                 {"place", place_name(step, step.places[0])}});
  }
  const Place place = model_[step.places[0]].place;
  if (place <= Place::column && step.places.size() > 1) {
    std::vector<int> lines;
    lines.reserve(step.places.size());
    for (const int each : step.places)
      lines.push_back(model_[each].cell.row + model_[each].cell.col + 1);
    return phrase("look", {{"place", say_(place == Place::row ? "name.rows" : "name.columns",
                                          {{"numbers", say_.all_of(stretches_of(lines))},
                                           {"count", static_cast<int>(lines.size())}})}});
  }
  std::vector<std::string> names;
  names.reserve(step.places.size());
  for (const int each : step.places) names.push_back(place_name(step, each));
  return phrase("look", {{"place", say_.all_of(names)}});
}

std::string Narrator::trial_in_words(const Step& step) const {
  const Choice first = step.marks[0];
  std::string text = phrase(first.state == State::no ? "suppose_yes" : "suppose_no",
                            {{"marks", marks_name(std::array{first.mark}, {})}});
  // Only where "no" is a digit is it worth telling. Elsewhere it is a cross that follows at once.
  std::vector<Choice> told = step.forced;
  if (!say_.has(fmt::format("{}.then_no", kind_.name())))
    std::erase_if(told, [](Choice each) { return each.state == State::no; });
  // A longer list could not be followed. The reader does better to work it out in pencil.
  constexpr std::size_t most_told = 12;
  const bool is_cut_short = told.size() > most_told;
  if (is_cut_short) told.resize(most_told / 2);
  for (auto from = told.begin(); from != told.end();) {
    const State state = from->state;
    const auto end = std::ranges::find(from, told.end(), opposite(state), &Choice::state);
    const std::vector<Mark> marks = marks_with({std::exchange(from, end), end}, state);
    text +=
        " " + phrase(state == State::yes ? "then_yes" : "then_no",
                     {{"marks", marks_name(marks, {})}, {"count", static_cast<int>(marks.size())}});
  }
  if (is_cut_short) text += " " + phrase("then_more");
  const std::string own = fmt::format("clash.{}", kind_.rungs()[step.clash_rung].name);
  return text + " " +
         phrase(say_.has(fmt::format("{}.{}", kind_.name(), own)) ? own : "clash",
                {{"place", place_name(step, step.places[0])}});
}

std::string Narrator::why(const Step& step) const {
  if (step.rung < 0) return phrase("why.search");
  if (is_trial(step)) return trial_in_words(step);
  const Choice first = step.marks[0];
  const bool is_within = std::ranges::any_of(step.places, [&](int place) {
    return std::ranges::count(model_.marks_of(place), first.mark) > 0;
  });
  constexpr std::array places{"row",    "column", "region", "block",
                              "number", "dot",    "island", "crossing"};
  return phrase(fmt::format("why.{}", technique(step)),
                {{"place", places[static_cast<int>(model_[step.places[0]].place)]},
                 {"gives", marks_with(step.marks, State::yes).empty() ? "no" : "yes"},
                 {"side", is_within ? "within" : "beyond"},
                 {"count", static_cast<int>(step.places.size())},
                 {"total", model_[step.places[0]].total()}});
}

std::string Narrator::result(const Step& step) const {
  std::string text;
  for (const State state : {State::yes, State::no}) {
    const std::vector<Mark> marks = marks_with(step.marks, state);
    if (marks.empty()) continue;
    text += (text.empty() ? "" : " ") +
            phrase(state == State::yes ? "put_yes" : "put_no",
                   {{"marks", marks_name(marks, step)}, {"count", static_cast<int>(marks.size())}});
  }
  return text;
}

std::string Narrator::sentence(const Step& step) const {
  const bool needs_place = step.rung >= 0 && !is_trial(step);
  return (needs_place ? where(step) + " " : "") + why(step) + " " + result(step);
}

StepPicture Narrator::lights(const Step& step) const {
  StepPicture picture;
  const Extent grid = model_.grid();
  for (const int index : step.places) {
    const Constraint& own = model_[index];
    if (own.place == Place::dot) {
      picture.lit_points.push_back({1.0 * own.cell.col, 1.0 * own.cell.row});
    } else if (own.place == Place::island || own.place == Place::crossing) {
      picture.lit_points.push_back(GridPoint::centre_of(own.cell));
    } else if (own.place == Place::number) {
      picture.lit.push_back(own.cell);
    } else {
      for (const Mark mark : model_.marks_of(index)) {
        if (own.place != Place::block || is_trial(step) ||
            state_in(graded_.answer, mark) == State::yes)
          picture.lit.push_back(grid.cell(mark));
      }
    }
  }
  if (is_trial(step) || step.places.empty())
    picture.lit_points.push_back(spots_[step.marks[0].mark].middle());
  return picture;
}

Answer Narrator::marks_before(std::size_t index) const {
  Answer so_far = Position(model_).answer();
  for (const Step& step : std::span(steps_).first(index)) {
    for (const Choice choice : step.marks) so_far[choice.mark] = as_byte(choice.state);
  }
  return so_far;
}

StepPicture Narrator::picture_after(std::size_t index) const {
  StepPicture picture = lights(steps_[index]);
  picture.so_far = marks_before(index);
  for (const Choice choice : steps_[index].marks) {
    picture.so_far[choice.mark] = as_byte(choice.state) | news_flag;
    if (spots_[choice.mark].is_cell()) picture.news.push_back(model_.grid().cell(choice.mark));
  }
  return picture;
}

StepPicture Narrator::picture_before(std::size_t index) const {
  const Step& step = steps_[index];
  StepPicture picture = lights(step);
  picture.so_far = marks_before(index);
  // A look at the whole grid may rest on any mark.
  if (step.rung < 0 || kind_.rungs()[step.rung].places == 0) return picture;
  // Dots and islands also take in what their neighbours have.
  std::vector<int> near = step.places;
  for (const int place : model_.node_count() > 0 ? step.places : std::vector<int>()) {
    for (const Mark mark : model_.marks_of(place)) {
      if (mark == absent) continue;
      for (const Model::Link link : model_.links_of(mark)) near.push_back(link.constraint);
    }
  }
  const Answer all = std::exchange(picture.so_far, Position(model_).answer());
  for (const int place : near) {
    for (const Mark mark : model_.marks_of(place)) {
      if (mark != absent) picture.so_far[mark] = all[mark];
    }
  }
  return picture;
}

}  // namespace bookgen::marks
