#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/puzzle/family.hpp"
#include "engine/puzzle/random.hpp"
#include "engine/setter/knobs.hpp"

namespace bookgen::marks {

// A small number or a blank in each cell, which is what most of the kinds' clues are.
struct CellNumbers {
  static constexpr std::int8_t blank = -1;

  explicit CellNumbers(Extent its_size = {}) : size(its_size), all(size.cell_count(), blank) {}

  // Blank outside the grid.
  int operator[](Cell cell) const { return size.holds(cell) ? all[size.index(cell)] : blank; }
  void set(Cell cell, int number) { all[size.index(cell)] = static_cast<std::int8_t>(number); }
  bool operator==(const CellNumbers&) const = default;

  Extent size;
  // By Extent::index.
  std::vector<std::int8_t> all;
};

// Refuses a side outside the range, for a puzzle from any notation.
void require_sides(Extent size, NumberRange sides);
// Of a record's "rows" and "cols", or its "size".
Extent read_extent(const JsonValue& record, NumberRange sides);

// As rows of numbers, where a blank is null.
CellNumbers read_numbers(const JsonValue& rows, std::string_view what, Extent size, int most);
void write_numbers(const CellNumbers& numbers, JsonLine& line, std::string_view blank = "null");

// Where the marks are the cells, an answer is rows of 0 and 1.
Answer read_cell_answer(const JsonValue& solution, Extent size);
void write_cell_answer(const Answer& answer, Extent size, JsonLine& line);

// Where the numbers only tell regions apart, their values do not count.
enum class Numbering : std::uint8_t { values, regions };
// With Likeness::symmetric, the same however the grid is turned or mirrored.
std::uint64_t hash_of(const CellNumbers& numbers, Seed seed, Likeness likeness,
                      Numbering numbering = Numbering::values);

// Each number as a letter of a figure.
std::vector<Figure::Letter> letters_of(const CellNumbers& numbers);

}  // namespace bookgen::marks
