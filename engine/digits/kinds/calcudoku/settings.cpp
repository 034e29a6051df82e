#include "engine/digits/kinds/calcudoku/settings.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/digits/kinds/calcudoku/numbers.hpp"
#include "engine/digits/kinds/calcudoku/tables.hpp"
#include "engine/puzzle/arithmetic.hpp"

namespace bookgen::calcudoku {
namespace {

OperationSet read_operations(Knobs& knobs) {
  const std::optional<bool> all_four = knobs.flag("subtraction_and_division");
  const auto words = knobs.words("operations");
  OperationSet operations;
  if (!words) {
    operations = OperationSet::all_four();
    if (all_four == false) {
      operations.remove(Operation::subtract);
      operations.remove(Operation::divide);
    }
    return operations;
  }
  const Message hint = "choose from add, subtract, multiply and divide";
  if (words->empty()) knobs.reject("operations", "operations is empty", hint);
  for (const std::string& word : *words) {
    if (const auto operation = operation_named(word)) {
      operations.add(*operation);
    } else {
      knobs.reject("operations", worded("\"{}\" is not an operation", word), hint);
    }
  }
  if (operations.empty()) return OperationSet::all_four();
  if (all_four &&
      *all_four != (operations.has(Operation::subtract) || operations.has(Operation::divide))) {
    knobs.reject(
        "subtraction_and_division",
        worded("subtraction_and_division: {} contradicts the list of operations", *all_four),
        worded("keep one of the two keys").with_fix("sections.subtraction_and_division", ""));
  }
  return operations;
}

std::string list_operations(OperationSet operations) {
  std::vector<std::string_view> names;
  for (const Operation operation : four_operations) {
    if (operations.has(operation)) names.push_back(name_of(operation));
  }
  return fmt::to_string(fmt::join(names, ", "));
}

}  // namespace

std::span<const Key> calcudoku_keys() {
  using enum Key::Type;
  static const std::array all{
      size_key("3 to 12"),
      Key("operations", choices, "Sums", "The kinds of sum that cages can ask for.")
          .among({{"add", "+ Add"},
                  {"subtract", "− Take away"},
                  {"multiply", "× Multiply"},
                  {"divide", "÷ Divide"}})
          .otherwise("All four"),
      Key("tables", numbers, "Times tables to practise",
          "Most cages are then facts from these tables.")
          .within(2, 12)
          .rare(),
      Key("numbers", numbers, "Numbers in the grid",
          "From 3 to 12 whole numbers to solve with, such as 2, 4, 6, 8 or -2..3.")
          .otherwise("From 1 up")
          .rare(),
      Key("max_cage", whole, "Largest cage", "The most squares that a cage can have.")
          .within(2, largest_cage)
          .otherwise("4; on grids up to 4×4, 3")
          .rare(),
      Key("subtraction_and_division", flag, "Taking away and dividing",
          "Without these, cages only add and multiply.")
          .usually("true")
          .rare(),
      Key("hide_operations", flag, "Hide the signs",
          "Cages show only their targets, and the solver works out the sums.")
          .usually("false")
          .rare(),
      Key("max_target", whole, "Largest target", "No cage asks for a larger number than this.")
          .within(shortest_target_cap, longest_target)
          .otherwise("9999; at the Kids level, three numbers multiply to 30 at most")
          .rare()};
  return all;
}

Settings read_settings(Knobs& knobs) {
  Settings settings;
  const std::optional<Extent> size = knobs.extent("size", 3, largest_size);
  if (size && size->cols != size->rows)
    knobs.reject("size", "a Calcudoku is square",
                 worded("give one number from 3 to {}", largest_size));
  settings.numbers = read_numbers(knobs).value_or(Alphabet(size ? size->cols : settings.size));
  settings.size = settings.numbers.size();
  if (size && size->cols != settings.size)
    knobs.reject("size",
                 worded("there are {} numbers, so size cannot be {}", settings.size, size->cols),
                 worded("leave size out; it follows from numbers").with_fix("sections.size", ""));
  settings.max_cage = knobs.number("max_cage").value_or(default_max_cage(settings.size));
  settings.operations = read_operations(knobs);
  settings.hide_operations = knobs.flag("hide_operations").value_or(false);
  const std::optional<int> max_target = knobs.number("max_target");
  settings.max_target = max_target.value_or(settings.max_target);
  settings.spares_kids = !max_target;
  if (knobs.words("tables")) {
    read_tables(knobs, size.has_value(), settings);
  } else if (!settings.numbers.is_plain() && knobs.words("operations")) {
    require_operations_to_fit(settings, knobs);
  }
  knobs.note_in_force("size", std::to_string(settings.size));
  knobs.note_in_force("max_cage", std::to_string(default_max_cage(settings.size)));
  knobs.note_in_force("operations", list_operations(settings.operations));
  knobs.note_in_force("subtraction_and_division",
                      fmt::to_string(settings.operations.has(Operation::subtract) ||
                                     settings.operations.has(Operation::divide)));
  return settings;
}

std::string list_settings(const Settings& settings) {
  std::vector<std::string> parts;
  if (!settings.tables.empty()) {
    parts.push_back(fmt::format("tables [{}]", fmt::join(settings.tables, ", ")));
  } else if (!settings.numbers.is_plain()) {
    parts.push_back(fmt::format("numbers [{}]", fmt::join(settings.numbers.values(), ", ")));
  }
  if (settings.max_cage != default_max_cage(settings.size))
    parts.push_back(fmt::format("max_cage {}", settings.max_cage));
  if (settings.operations != OperationSet::all_four())
    parts.push_back(fmt::format("operations [{}]", list_operations(settings.operations)));
  if (settings.hide_operations) parts.emplace_back("hide_operations");
  if (settings.max_target != Settings{}.max_target)
    parts.push_back(fmt::format("max_target {}", settings.max_target));
  return fmt::format("{}", fmt::join(parts, ", "));
}

bool is_offer_known(const Settings& settings) {
  return settings.numbers.is_plain() && (settings.size <= 9 || list_settings(settings).empty());
}

// Each limit lies where puzzles of the next band stop turning up within a fraction of a second.
BandRange offer_for(const Settings& settings) {
  const auto has = [&](Operation operation) { return settings.operations.has(operation); };
  const auto up_to = [](Band highest) { return BandRange{Band::kids, highest}; };
  const int size = settings.size;
  const bool hidden = settings.hide_operations;
  // Products and quotients have few combinations, so on their own they give too much away.
  const bool telling = !has(Operation::add) && !has(Operation::subtract);

  if (settings.cage_limit() == 2) {
    if (size <= 4 || telling) return up_to(Band::kids);
    if (hidden)
      return up_to(has(Operation::add) ? Band::hard : size <= 6 ? Band::medium : Band::easy);
    if (has(Operation::subtract)) return up_to(Band::hard);
    return up_to(has(Operation::multiply) || has(Operation::divide) ? Band::kids : Band::easy);
  }
  if (size == 3) return up_to(Band::kids);
  if (telling && hidden) return up_to(settings.max_cage == 3 ? Band::medium : Band::hard);
  if (telling && settings.max_cage == 3) return up_to(size == 4 ? Band::kids : Band::easy);
  if (telling) return up_to(size <= 7 ? Band::medium : Band::easy);
  if (hidden && !has(Operation::multiply) && size >= 7)
    return up_to(size == 7 ? Band::hard : Band::medium);
  const bool few_vague_clues = !hidden && settings.max_cage == 3 && has(Operation::multiply) &&
                               has(Operation::add) != has(Operation::subtract);
  return up_to(size == 4 || (few_vague_clues && size >= 8) ? Band::hard : Band::expert);
}

}  // namespace bookgen::calcudoku
