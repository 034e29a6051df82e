#include <algorithm>

#include <fmt/format.h>

#include "app/commands/command_line.hpp"
#include "app/spec/imports.hpp"
#include "engine/puzzle/correlation.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr std::string_view usual_order =
    "kids,easiest,very easy,easy,medium,hard,very hard,expert,super,extreme";

struct Sample {
  std::vector<double> labels;
  std::vector<double> scores;
  std::vector<double> bands;
};

double label_value(const std::string& label, const std::vector<std::string_view>& order) {
  if (label.empty()) throw Refusal("this puzzle has no \"label\"");
  const auto word = std::ranges::find(order, lower_case(label), trimmed);
  if (word != order.end()) return static_cast<double>(word - order.begin());
  if (label.find_first_not_of("0123456789.-") == std::string::npos) return parse_decimal(label);
  throw Refusal(fmt::format("the label \"{}\" has no known rank", label),
                "list the labels from easiest to hardest with --order a,b,c");
}

std::string correlation_text(const std::vector<double>& a, const std::vector<double>& b) {
  const std::optional<double> correlation = rank_correlation(a, b);
  return correlation ? fmt::format("{:.3f}", *correlation)
                     : "undefined, since one side does not vary";
}

std::string band_table(const Sample& sample) {
  std::string table =
      fmt::format("{:<8}{:>9}{:>14}{:>14}\n", "band", "puzzles", "mean label", "mean score");
  for (const Band band : all_bands) {
    int count = 0;
    double labels = 0;
    double scores = 0;
    for (std::size_t i = 0; i < sample.bands.size(); ++i) {
      if (sample.bands[i] != static_cast<double>(band)) continue;
      ++count;
      labels += sample.labels[i];
      scores += sample.scores[i];
    }
    if (count > 0)
      table += fmt::format("{:<8}{:>9}{:>14.2f}{:>14.1f}\n", name_of(band), count, labels / count,
                           scores / count);
  }
  return table;
}

void calibrate(const Invocation& call) {
  const std::string order = lower_case(call["order"].scalar().value_or(std::string(usual_order)));
  const std::vector<Import> imports = call.puzzles();
  report_faults(imports, call.diagnostics);
  Sample sample;
  for (const Import& import : imports) {
    try {
      if (import.fault) continue;
      sample.labels.push_back(label_value(import.read->label, split(order, ',')));
      sample.scores.push_back(import.verdict.grade.score);
      sample.bands.push_back(static_cast<double>(import.verdict.grade.band));
    } catch (const Refusal& why) {
      if (!call.diagnostics.flooded()) call.diagnostics.error(import.place(), why);
    }
  }
  call.diagnostics.stop_on_errors();
  call.print(
      fmt::format("Spearman correlation with the labels of {} puzzles\nscore: {}\nband: {}\n\n{}",
                  sample.labels.size(), correlation_text(sample.scores, sample.labels),
                  correlation_text(sample.bands, sample.labels), band_table(sample)));
}

}  // namespace

Command calibrate_command() {
  return {
      "calibrate",
      "[FILE...]",
      0,
      any_number,
      "Compare bookgen's grades with the \"label\" of each puzzle.",
      {{"order", Option::Takes::value, "LIST", "labels that are words, from easiest to hardest"},
       jobs_option()},
      calibrate};
}

}  // namespace bookgen
