#include <algorithm>
#include <array>
#include <utility>

#include "engine/digits/notations/allow_list.hpp"
#include "engine/digits/notations/pzpr.hpp"
#include "engine/digits/notations/pzpr_grid.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// pzpr itself fills in blanks where an address breaks off, but it always writes every cell. An
// address that has too few or too many has been damaged.
[[noreturn]] void refuse_pzpr_address() {
  throw Refusal("this puzz.link address is damaged or cut short",
                "copy the whole address again, and keep it on one line");
}

// Takes the clues of an address from their start.
class PzprClues {
 public:
  explicit PzprClues(std::string_view text) : rest_(text) {}

  // A sentence may have put its full stop there.
  bool at_end() const { return rest_.empty() || rest_ == "."; }

  // Hexadecimal. The letters from g count blanks.
  std::vector<int> numbers(std::size_t count) {
    std::vector<int> read;
    while (read.size() < count) {
      const char sign = take();
      if (sign >= 'g' && sign <= 'z') {
        read.resize(read.size() + (sign - 'f'), PzprGrid::blank);
      } else {
        read.push_back(number_after(sign));
      }
    }
    if (read.size() > count) refuse_pzpr_address();
    return read;
  }

  // Five to a figure in base 32, highest bit first.
  void add_walls(std::vector<PzprGrid::Edge>& edges, int count) {
    unsigned five = 0;
    for (int i = 0; i < count; ++i, five <<= 1U) {
      if (i % 5 == 0) five = value_of(take(), 32);
      edges.push_back((five & 16U) != 0 ? PzprGrid::Edge::wall : PzprGrid::Edge::open);
    }
  }

  // The letters from i count edges without a sign.
  std::vector<PzprGrid::Edge> signs(std::size_t count) {
    using enum PzprGrid::Edge;
    std::vector<PzprGrid::Edge> edges;
    while (edges.size() < count) {
      const char sign = take();
      if (sign >= 'i' && sign <= 'z') {
        edges.resize(edges.size() + (sign - 'h'), open);
      } else if (sign == 'g' || sign == 'h') {
        edges.push_back(sign == 'g' ? first_is_less : second_is_less);
      } else {
        number_after(sign);
        refuse_pzpr_differences();
      }
    }
    if (edges.size() > count) refuse_pzpr_address();
    return edges;
  }

  // The letters from k count white cells. After the inside come the sums of the top and the left
  // border, for the lines that start white.
  void read_kakuro(PzprGrid& grid) {
    const Board& board = grid.board;
    std::ranges::fill(grid.blacks, PzprGrid::Sums{});
    int whites = 0;
    for (const Cell cell : rectangle_of_cells({1, 1}, board.rows - 1, board.cols - 1)) {
      std::optional<PzprGrid::Sums>& black = grid.blacks[board.index(cell)];
      const char sign = whites == 0 ? take() : '\0';
      if (sign >= 'k' && sign <= 'z') whites = sign - 'j';
      if (whites > 0) {
        --whites;
        black.reset();
      } else if (sign != '.') {
        const int down = sum_for(sign);
        black = {sum_for(take()), down};
      }
    }
    if (whites > 0) refuse_pzpr_address();
    for (int col = 1; col < board.cols; ++col) {
      if (!grid.blacks[board.index({1, col})]) grid.blacks[col] = {0, sum_for(take())};
    }
    for (int row = 1; row < board.rows; ++row) {
      if (!grid.blacks[board.index({row, 1})])
        grid.blacks[board.index({row, 0})] = {sum_for(take()), 0};
    }
  }

 private:
  char take() {
    if (rest_.empty()) refuse_pzpr_address();
    return std::exchange(rest_, rest_.substr(1))[0];
  }

  static int value_of(char figure, int base) {
    const std::optional<int> value = pzpr_number({&figure, 1}, base);
    if (!value || (figure >= 'A' && figure <= 'Z')) refuse_pzpr_address();
    return *value;
  }

  // A number above 15 starts with a sign that tells how many figures follow, and what to add.
  int number_after(char sign) {
    struct Prefix {
      char sign;
      int figures;
      int offset;
    };
    constexpr auto prefixes = std::to_array<Prefix>({{'-', 2, 0},
                                                     {'+', 3, 0},
                                                     {'=', 3, 4096},
                                                     {'@', 3, 8192},
                                                     {'*', 4, 12240},
                                                     {'$', 5, 77776}});
    if (sign == '.') return PzprGrid::question_mark;
    const auto prefix = std::ranges::find(prefixes, sign, &Prefix::sign);
    if (prefix == prefixes.end()) return value_of(sign, 16);
    int number = 0;
    for (int i = 0; i < prefix->figures; ++i) number = number * 16 + value_of(take(), 16);
    return number + prefix->offset;
  }

  // 0 to j are 0 to 19, A to Z are 20 to 45, and a dash is none.
  static int sum_for(char sign) {
    if (sign == '-') return 0;
    return sign >= 'A' && sign <= 'Z' ? sign - 'A' + 20 : value_of(sign, 20);
  }

  std::string_view rest_;
};

void read_pzpr_clues(PzprClues& clues, PzprGrid& grid) {
  const int size = grid.board.rows;
  switch (grid.kind) {
    case PzprGrid::DigitKind::sudoku:
      grid.numbers = clues.numbers(grid.numbers.size());
      break;
    case PzprGrid::DigitKind::kakuro:
      clues.read_kakuro(grid);
      break;
    case PzprGrid::DigitKind::skyscrapers:
      grid.rim = clues.numbers(std::size_t{4} * size);
      if (!clues.at_end()) grid.numbers = clues.numbers(grid.numbers.size());
      break;
    case PzprGrid::DigitKind::minarism:
      grid.edges = clues.signs(grid.neighbours().size());
      break;
    case PzprGrid::DigitKind::factors:
      // Those that stand upright, and then those that lie flat.
      clues.add_walls(grid.edges, size * (size - 1));
      clues.add_walls(grid.edges, size * (size - 1));
      const std::vector<std::vector<Cell>> rooms = grid.rooms();
      const std::vector<int> products = clues.numbers(rooms.size());
      for (std::size_t i = 0; i < rooms.size(); ++i)
        grid.numbers[grid.board.index(rooms[i][0])] = products[i];
      break;
  }
}

}  // namespace

DigitPuzzle parse_pzpr_query(std::string_view query) {
  // Settings and trackers come before and after it, as in type=player& and &fbclid=...
  while (query.find('&') < query.find('/')) query.remove_prefix(query.find('&') + 1);
  if (starts_pzpr_file(query)) return parse_pzpr_file(query);
  const std::vector<std::string_view> parts =
      words_between(query.substr(0, query.find_first_of("&#,;")), "/");
  if (parts.empty()) refuse_pzpr_address();
  std::string_view name = parts[0];
  if (name.ends_with("_edit") || name.ends_with("_play")) name = name.substr(0, name.rfind('_'));
  const PzprGrid::DigitKind kind = PzprGrid::kind_named(name);
  if (parts.size() < 4) refuse_pzpr_address();
  if (parts[1].starts_with("v:")) refuse_feature("extra rules, by the mark \"variant\"");
  const std::optional<int> cols = pzpr_number(parts[1]);
  const std::optional<int> rows = pzpr_number(parts[2]);
  if (!cols) refuse_feature("the option " + excerpt(parts[1]));
  if (!rows || (parts.size() > 4 && !PzprClues(parts[4]).at_end()) || parts.size() > 5)
    refuse_pzpr_address();
  PzprGrid grid(kind, *rows, *cols);
  PzprClues clues(parts[3]);
  read_pzpr_clues(clues, grid);
  if (!clues.at_end()) refuse_pzpr_address();
  return grid.puzzle();
}

}  // namespace bookgen
