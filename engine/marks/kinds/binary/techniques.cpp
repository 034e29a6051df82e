#include "engine/marks/kinds/binary/binary.hpp"
#include "engine/marks/solve/patterns.hpp"

namespace bookgen::marks::binary {
namespace {

// A rule gives the cells that cannot have a digit, from those that have it. It serves both digits.
template <class Rule>
void rule_out(Ladder& ladder, int line, Rule rule) {
  const Known known = ladder.position().known(line);
  const Mask all = ladder.model()[line].all();
  ladder.position().learn(line, {rule(known.no) & all, rule(known.yes) & all});
}

void beside_pair(Ladder& ladder, int line) {
  rule_out(ladder, line, [](Mask digit) {
    const Mask pairs = digit & digit >> 1U;
    return pairs << 2U | pairs >> 1U;
  });
}

void between_two(Ladder& ladder, int line) {
  rule_out(ladder, line, [](Mask digit) { return (digit & digit >> 2U) << 1U; });
}

void used_up(Ladder& ladder, int line) {
  const int half = ladder.model()[line].size / 2;
  rule_out(ladder, line, [half](Mask digit) {
    const int count = ones_in(digit);
    return count < half ? 0 : count == half ? ~digit : ~Mask{0};
  });
}

bool lacks_just_one(Mask digit, const Constraint& line) {
  return ones_in(digit) + 1 == line.size / 2;
}

void whole_line(Ladder& ladder, int line) {
  Position& position = ladder.position();
  if (position.open_in(line) != 0)
    position.learn(line, revise_balanced(ladder.model()[line].size, position.known(line)));
}

void last_digit(Ladder& ladder, int line) {
  const Known known = ladder.position().known(line);
  const Constraint& own = ladder.model()[line];
  if (lacks_just_one(known.yes, own) || lacks_just_one(known.no, own)) whole_line(ladder, line);
}

// Where a line agrees with a full one and lacks just one of a digit, that cannot go where the full
// line has it.
void unequal_lines(Ladder& ladder, int /*since*/) {
  const Model& model = ladder.model();
  Position& position = ladder.position();
  if (model.whole() != Whole::unequal_lines) return;
  for (int full = 0; full < model.constraint_count(); ++full) {
    if (position.open_in(full) != 0) continue;
    const Known all = position.known(full);
    const int rows = model.grid().rows;
    for (int line = full < rows ? 0 : rows; line < (full < rows ? rows : model.constraint_count());
         ++line) {
      const Known known = position.known(line);
      if (line == full || (known | all) != all) continue;
      if (known == all) return position.break_at(line);
      const Known found{lacks_just_one(known.no, model[line]) ? all.no & ~known.no : 0,
                        lacks_just_one(known.yes, model[line]) ? all.yes & ~known.yes : 0};
      if (found.settled() == 0) continue;
      ladder.cite(line);
      ladder.cite(full);
      return position.learn(line, found);
    }
  }
}

}  // namespace

Rungs rungs() {
  constexpr Mask lines = at({Place::row, Place::column});
  static constexpr auto all = std::to_array<Rung>({
      {"beside_pair", Band::kids, 0.5, beside_pair, lines},
      {"between_two", Band::kids, 0.6, between_two, lines},
      {"used_up", Band::easy, 1, used_up, lines},
      {"last_digit", Band::medium, 3, last_digit, lines},
      {"unequal_lines", Band::hard, 6, unequal_lines},
      {"whole_line", Band::hard, 7, whole_line, lines},
      {"look_ahead", Band::expert, 16, nullptr, 0, {4, 8}},
      {"long_look_ahead", Band::expert, 40, nullptr, 0, {6, endless_trial}},
  });
  return all;
}

}  // namespace bookgen::marks::binary
