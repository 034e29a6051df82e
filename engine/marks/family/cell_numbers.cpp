#include "engine/marks/family/cell_numbers.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/marks/solve/position.hpp"
#include "engine/text/json_line.hpp"
#include "engine/text/json_value.hpp"

namespace bookgen::marks {
namespace {

template <class Name>
void write_rows(Extent size, JsonLine& line, Name name_at) {
  std::string text = "[";
  text.reserve(static_cast<std::size_t>(size.cell_count()) * 6);
  for (int row = 0, index = 0; row < size.rows; ++row) {
    text += '[';
    for (int col = 0; col < size.cols; ++col) {
      for (const char each : name_at(index++)) text += each;
      text += ',';
    }
    text.back() = ']';
    text += ',';
  }
  text.back() = ']';
  line.raw(text);
}

std::string_view numeral(int number) {
  constexpr std::array<std::string_view, 14> all{"0", "1", "2", "3",  "4",  "5",  "6",
                                                 "7", "8", "9", "10", "11", "12", "13"};
  return all.at(number);
}

// A view has a bit each for mirrored, upside down, and rows exchanged with columns.
std::uint64_t hash_of_view(const CellNumbers& numbers, Seed seed, unsigned view,
                           Numbering numbering) {
  Extent size = numbers.size;
  int across = (view & 1U) != 0 ? -1 : 1;
  int down = (view & 2U) != 0 ? -size.cols : size.cols;
  const int first = size.index({down < 0 ? size.rows - 1 : 0, across < 0 ? size.cols - 1 : 0});
  if ((view & 4U) != 0) {
    std::swap(across, down);
    std::swap(size.rows, size.cols);
  }
  std::array<std::int8_t, 128> names{};
  std::int8_t named = 0;
  std::uint64_t hash = (seed / size.cols / size.rows).value();
  for (int row = 0; row < size.rows; ++row) {
    std::uint64_t of_row = 0;
    for (int col = 0; col < size.cols; ++col) {
      std::int8_t number = numbers.all[first + row * down + col * across];
      if (numbering == Numbering::regions)
        number = names[number] != 0 ? names[number] : names[number] = ++named;
      of_row = of_row * 0x9E3779B97F4A7C15ULL + static_cast<std::uint8_t>(number);
    }
    hash = scramble(hash + of_row);
  }
  return hash;
}

}  // namespace

void require_sides(Extent size, NumberRange sides) {
  if (!sides.has(size.cols) || !sides.has(size.rows))
    throw Refusal(worded("this puzzle is {}×{}, and its sides must be from {} to {}", size.cols,
                         size.rows, sides.least, sides.most));
}

Extent read_extent(const JsonValue& record, NumberRange sides) {
  const auto side = [&](const char* own) {
    const char* const key = record.has(own) || !record.has("size") ? own : "size";
    return record[key].number(fmt::format("\"{}\"", key), sides.least, sides.most);
  };
  const int rows = side("rows");
  return {side("cols"), rows};
}

CellNumbers read_numbers(const JsonValue& rows, std::string_view what, Extent size, int most) {
  const std::string each_row = fmt::format("each row of {}", what);
  const std::string each_cell = fmt::format("each number in {}", what);
  CellNumbers numbers(size);
  int index = 0;
  for (const JsonValue& row : rows.list(what, size.rows)) {
    for (const JsonValue& cell : row.list(each_row, size.cols)) {
      if (!cell.is_null()) numbers.set(size.cell(index), cell.number(each_cell, 0, most));
      ++index;
    }
  }
  return numbers;
}

void write_numbers(const CellNumbers& numbers, JsonLine& line, std::string_view blank) {
  write_rows(numbers.size, line, [&](int index) {
    return numbers.all[index] == CellNumbers::blank ? blank : numeral(numbers.all[index]);
  });
}

Answer read_cell_answer(const JsonValue& solution, Extent size) {
  Answer answer;
  answer.reserve(size.cell_count());
  const CellNumbers numbers = read_numbers(solution, "\"solution\"", size, 1);
  for (const std::int8_t number : numbers.all)
    answer.push_back(number == CellNumbers::blank ? as_byte(State::open) : as_byte(number == 1));
  return answer;
}

void write_cell_answer(const Answer& answer, Extent size, JsonLine& line) {
  write_rows(size, line, [&](int index) {
    return std::array{state_in(answer, index) == State::yes ? '1' : '0'};
  });
}

std::uint64_t hash_of(const CellNumbers& numbers, Seed seed, Likeness likeness,
                      Numbering numbering) {
  std::uint64_t least = hash_of_view(numbers, seed, 0, numbering);
  for (unsigned view = 1; view < 8 && likeness == Likeness::symmetric; ++view)
    least = std::min(least, hash_of_view(numbers, seed, view, numbering));
  return least;
}

std::vector<Figure::Letter> letters_of(const CellNumbers& numbers) {
  std::vector<Figure::Letter> letters;
  for (int i = 0; i < numbers.size.cell_count(); ++i) {
    if (numbers.all[i] != CellNumbers::blank)
      letters.push_back({numbers.size.cell(i), numeral(numbers.all[i])});
  }
  return letters;
}

}  // namespace bookgen::marks
