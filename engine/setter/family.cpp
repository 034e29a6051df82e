// What a family does unless it knows better. It stands here, since it needs engine/text.
#include "engine/puzzle/family.hpp"

#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/text/json_string.hpp"

namespace bookgen {

bool Family::confirm(const GradedPuzzle& made) const {
  const Verdict verdict = judge(made.puzzle);
  if (verdict.solutions != Solutions::one)
    throw std::logic_error("a generated puzzle is unsound: " + verdict.reason);
  if (const Fault fault = fault_in_answer(made.puzzle, made.answer))
    throw std::logic_error("a generated puzzle's answer is wrong: " + *fault);
  return true;
}

Answer Family::begun(const Record& record, const Voice& voice) const {
  const std::vector<StepPicture> all = steps(record, voice);
  return all.empty() ? Answer() : all[all.size() / 5].so_far;
}

std::vector<std::string> Family::passages(const Record& record, const Voice& voice) const {
  std::vector<std::string> texts;
  for (StepPicture& step : steps(record, voice)) texts.push_back(std::move(step.text));
  return texts;
}

std::string Family::steps_json(const Record& record, const Voice& voice) const {
  std::vector<std::string> all;
  for (const std::string& text : passages(record, voice))
    all.push_back(fmt::format(R"({{"text":{}}})", json_string(text)));
  const Hint help = hint(record, voice);
  return fmt::format(R"("steps":[{}],"hint":{{"where":{},"idea":{},"answer":{}}})",
                     fmt::join(all, ","), json_string(help.where), json_string(help.idea),
                     json_string(help.answer));
}

}  // namespace bookgen
