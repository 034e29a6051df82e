#include <algorithm>
#include <ostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/commands/command_line.hpp"
#include "app/commands/progress_bar.hpp"
#include "app/keys/types.hpp"
#include "app/plan/plan.hpp"
#include "app/spec/built_in_words.hpp"
#include "app/spec/look_reader.hpp"
#include "app/spec/recipe_reader.hpp"
#include "engine/formats/notations.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

using enum Option::Takes;

// The flags that stand for a section's keys.
std::vector<Option> recipe_options() {
  std::vector<Option> options;
  for (const Declared& each : all_keys()) {
    if (each.topic != &recipe_topic || !each.serves(Flow::book) || each.key.is_only_for_looks)
      continue;
    const Key& key = each.key;
    const bool is_switch = key.type == Key::Type::flag;
    std::string help =
        fmt::format("{} {}", key.help, is_switch ? "" : replace_all(values_in_words(key), "`", ""));
    if (key.name == "count") help = "How many to print (default: 1)";
    if (!each.kinds.empty() && key.type != Key::Type::grid)
      help = fmt::format("{}: {}", fmt::join(each.kinds, ", "), help);
    options.push_back({replace_all(std::string(key.name), "_", "-"),
                       is_switch ? optional_flag : value, is_switch ? "[BOOL]" : "X",
                       std::string(trimmed(help))});
  }
  return options;
}

// In JSON Lines without a notation. Refuses a puzzle that the notation cannot hold.
std::string written(const GradedPuzzle& made, std::optional<Notation> notation) {
  return notation ? in_notation(made, *notation) + "\n" : record_line(made);
}

void generate(const Invocation& call) {
  auto flags = std::make_shared<Node>(Node{Node::Type::map, {}});
  for (const Option& option : recipe_options()) {
    if (call.has(option.name))
      flags->entries.push_back({replace_all(option.name, "-", "_"), {}, call[option.name].node()});
  }
  if (!call.has("count")) flags->entries.push_back({"count", {}, scalar_node("1")});
  const std::string language =
      call.has("language") ? language_in(read_language(call["language"], call["phrases"]).locale())
                           : "en";
  Fields fields({flags, "the options", {}, call.diagnostics}, keys_under("sections.*", Flow::book));
  Recipe recipe = read_recipe(fields, 1, {language});
  read_bands(fields["difficulty"], nullptr);
  const int form =
      call["as"]
          .index_in(std::array<std::string_view, 5>{"jsonl", "keen", "tatham", "line", "ipuz"})
          .value_or(0);
  const std::optional<Notation> notation =
      form == 0 ? std::nullopt : std::optional(static_cast<Notation>(form - 1));
  const std::optional<std::string> given_seed = call["seed"].text();
  call.stop_on_wrong_values();
  recipe.bands = read_bands(fields["difficulty"], recipe.generator.get()).value_or(BandRange{});
  call.diagnostics.stop_on_errors();
  if (notation) written({recipe.stand_in(), {}, {}}, notation);

  const std::string seed = given_seed ? *given_seed : draw_fresh_seed();
  if (!given_seed) call.console.err << "seed " << seed << '\n';
  const std::vector<Order> orders = ramp_orders({.generator = recipe.generator.get(),
                                                 .count = recipe.count,
                                                 .seed = Seed{} / seed / recipe.identity(),
                                                 .likeness = recipe.likeness,
                                                 .deal = {Seed{} / seed}},
                                                recipe.bands);
  // Nothing is printed until all are made: a short batch could pass for a whole one.
  std::vector<std::pair<double, std::string>> lines;
  {
    ProgressBar bar(call.terminal());
    Progress progress(&bar, "puzzles", recipe.count);
    Ledger ledger;
    fill_orders(orders, ledger, [&](std::size_t /*order*/, GradedPuzzle&& made) {
      lines.emplace_back(made.grade.score, written(made, notation));
      progress.advance();
    });
  }
  if (orders.size() > 1 && !recipe.generator->deals_in_order())
    std::ranges::stable_sort(lines, {}, [](const auto& line) { return line.first; });
  for (const auto& line : lines) call.print(line.second);
}

}  // namespace

Command generate_command() {
  std::vector<Option> options = recipe_options();
  options.insert(
      options.end(),
      {{"seed", value, "S", "a number or any text (default: a fresh one, which is reported)"},
       {"language", value, "L", "of the words: en (default), nl, de, es, fr, or a language file"},
       {"as", value, "FORM",
        "jsonl (default), ipuz, line for sudoku, or tatham for the IDs of Simon Tatham's Solo, "
        "Keen, Towers, Unequal, Unruly, Pattern, Loopy and Bridges (keen for only Keen's)"},
       jobs_option(),
       {"quiet", nothing, "", "no progress bar"}});
  return {"generate", "--kind K [--count N]", 0, 0, "Print puzzles, no two alike.", options,
          generate};
}

}  // namespace bookgen
