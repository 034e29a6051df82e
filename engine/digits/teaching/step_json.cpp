#include "engine/digits/teaching/step_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/digits/notations/digit_text.hpp"
#include "engine/digits/teaching/hint.hpp"
#include "engine/text/json_string.hpp"

namespace bookgen {
namespace {

template <class Items, class Write>
std::string json_list(const Items& items, Write write) {
  std::string list;
  for (const auto& item : items) list += (list.empty() ? "" : ",") + write(item);
  return "[" + list + "]";
}

std::string mark_json(const CellDigit& mark, const Alphabet& numbers) {
  return fmt::format("[{},{},{}]", mark.cell.row, mark.cell.col, numbers.value(mark.digit));
}

std::string pencil_json(const std::pair<Cell, DigitSet>& pencil, const Alphabet& numbers) {
  std::string json = fmt::format("[{},{}", pencil.first.row, pencil.first.col);
  for (const Digit digit : pencil.second) json += fmt::format(",{}", numbers.value(digit));
  return json + "]";
}

}  // namespace

std::string steps_json(const Lesson& lesson, const Voice& voice) {
  const Alphabet& numbers = lesson.model().board().alphabet;
  int index = 0;
  return json_list(explain(lesson, voice), [&](const ExplainedStep& step) {
    return fmt::format(
        R"({{"technique":"{}","text":{},"pointer":{},"focus":{},"place":[{}],"remove":{},"left":{},"needs":[{}]}})",
        name_of(step.technique), json_string(step.text), json_string(step.pointer),
        json_list(step.focus, [](Cell cell) { return fmt::format("[{},{}]", cell.row, cell.col); }),
        step.place ? mark_json(*step.place, numbers) : "",
        json_list(step.remove, [&](const CellDigit& mark) { return mark_json(mark, numbers); }),
        json_list(step.pencil, [&](const auto& pencil) { return pencil_json(pencil, numbers); }),
        fmt::join(lesson.needs().of(index++), ","));
  });
}

std::string hint_json(const Lesson& lesson, const Voice& voice) {
  const Hint hint = hint_for(lesson, voice);
  if (!hint.step) return "null";
  const Placement place = *lesson.steps()[*hint.step].place;
  return fmt::format(R"({{"where":{},"idea":{},"digit":{},"place":{},"step":{},"needs":[{}]}})",
                     json_string(hint.where), json_string(hint.idea), json_string(hint.answer),
                     mark_json({lesson.model().board().cell(place.cell), place.digit},
                               lesson.model().board().alphabet),
                     *hint.step, fmt::join(lesson.needs().all_of(*hint.step), ","));
}

}  // namespace bookgen
