#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/digits/notations/ipuz.hpp"
#include "engine/digits/puzzle/fingerprint.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

using Ordered = nlohmann::ordered_json;

std::string charset_of(const Alphabet& alphabet) {
  if (alphabet.is_plain()) return std::string("123456789ABCDEFG").substr(0, alphabet.size());
  std::string charset;
  for (const int value : alphabet.values()) {
    if (value < 0 || value > 9)
      throw Refusal("ipuz has one character for a cell, and so no such numbers", "use --as jsonl");
    charset += static_cast<char>('0' + value);
  }
  return charset;
}

// Each is [column, row], counted from 1.
Ordered group_of(std::span<const Cell> cells) {
  Ordered group{{"cells", Ordered::array()}};
  for (const Cell cell : cells) group["cells"].push_back({cell.col + 1, cell.row + 1});
  return group;
}

class IpuzWriter {
 public:
  explicit IpuzWriter(const DigitPuzzle& puzzle)
      : puzzle_(puzzle), charset_(charset_of(puzzle.board.alphabet)) {}

  Ordered write(const GradedDigitPuzzle& graded) {
    json_ = {{"version", "http://ipuz.org/v2"},
             {"kind", {"http://ipuz.org/sudoku#1"}},
             {"origin", "bookgen"},
             {"uniqueid", puzzle_id(puzzle_)},
             {"difficulty", name_of(graded.grade.band)},
             {"charset", charset_},
             {"displaycharset", !puzzle_.board.alphabet.is_plain()},
             {"boxes", false}};
    if (charset_.starts_with('0')) json_["empty"] = ".";
    json_["puzzle"] = rows_of(givens_of(puzzle_));
    visit_clues(puzzle_, [&](const auto& clue) { add(clue); });
    if (!graded.answer.empty()) json_["solution"] = rows_of(graded.answer);
    return json_;
  }

  [[noreturn]] static void refuse(const DigitPuzzle& puzzle) {
    throw Refusal(worded("ipuz has no {}", puzzle.kind), "use --as jsonl");
  }

 private:
  Ordered rows_of(const Answer& digits) const {
    Ordered rows;
    for (int i = 0; i < std::ssize(digits); ++i) {
      const auto [row, col] = puzzle_.board.cell(i);
      const char sign = digits[i] == 0 ? '0' : charset_[digits[i] - 1];
      rows[row][col] = digits[i] == 0 ? json_.value("empty", Ordered(0))
                       : sign <= '9'  ? Ordered(sign - '0')
                                      : Ordered(std::string(1, sign));
    }
    return rows;
  }

  static void add(const Given& /*given*/) {}
  void add(const Run& /*run*/) const { refuse(puzzle_); }
  void add(const View& /*view*/) const { refuse(puzzle_); }

  // "boxes" does not say which way up an oblong one lies.
  void add(const House& house) {
    const Cell extent = house.cells.back() - house.cells.front();
    if (house.sort == House::Sort::box && extent.row == extent.col) {
      json_["boxes"] = true;
      return;
    }
    Ordered& zone = json_["zones"].emplace_back(group_of(house.cells));
    zone["style"] =
        house.sort == House::Sort::shaded ? Ordered{{"highlight", true}} : Ordered{{"border", 3}};
  }

  void add_cage(std::span<const Cell> cells, Target target, Operation operation,
                const char* border) {
    json_["cageborder"] = border;
    Ordered& cage = json_["cages"].emplace_back(group_of(cells));
    cage["value"] = target;
    if (cells.size() > 1 && operation != Operation::hidden)
      cage["operator"] = std::string(1, sign_of(operation));
  }
  void add(const SumCage& cage) {
    json_["showoperators"] = false;
    add_cage(cage.cells, cage.sum, Operation::add, "dashed");
  }
  void add(const Cage& cage) {
    json_["showoperators"] =
        json_.value("showoperators", true) && cage.operation != Operation::hidden;
    add_cage(cage.cells, cage.target, cage.operation, "thick");
  }

  // On the cell above or to the left, where the sign's name and its look agree.
  void add(const Less& sign) {
    const auto [first, second] = std::minmax(sign.cells[0], sign.cells[1]);
    Ordered& cell = json_["puzzle"][first.row][first.col];
    if (!cell.is_object()) cell = {{"given", cell}, {"style", Ordered::object()}};
    const char* key = first == sign.cells[0] ? "lessthan" : "greaterthan";
    cell["style"][key] = cell["style"].value(key, "") + (first.row == second.row ? "R" : "B");
  }

  const DigitPuzzle& puzzle_;
  std::string charset_;
  Ordered json_;
};

}  // namespace

std::string ipuz_line(const GradedDigitPuzzle& graded) {
  if (!graded.puzzle.board.is_latin_square()) IpuzWriter::refuse(graded.puzzle);
  return IpuzWriter(graded.puzzle).write(graded).dump();
}

}  // namespace bookgen
