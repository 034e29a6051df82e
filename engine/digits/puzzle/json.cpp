#include "engine/digits/puzzle/json.hpp"

#include <fmt/format.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {

Answer read_digits(const JsonValue& rows, std::string_view what, const Board& board,
                   std::optional<int> most) {
  Answer digits;
  const std::string a_row = fmt::format("each row of {}", what);
  const std::string a_digit = fmt::format("each digit in {}", what);
  for (const JsonValue row : rows.list(what, board.rows)) {
    for (const JsonValue digit : row.list(a_row, board.cols)) {
      if (board.alphabet.is_plain()) {
        digits.push_back(
            static_cast<std::uint8_t>(digit.number(a_digit, 0, most.value_or(board.digits()))));
        continue;
      }
      const DigitSet found =
          board.alphabet.with_value(digit.number(a_digit, -largest_number, largest_number));
      if (found.empty()) throw Refusal(worded("{} must be one of \"numbers\"", a_digit));
      digits.push_back(static_cast<std::uint8_t>(found.lowest()));
    }
  }
  return digits;
}

}  // namespace bookgen
