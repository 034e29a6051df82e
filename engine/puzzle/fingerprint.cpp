#include "engine/puzzle/fingerprint.hpp"

#include <algorithm>
#include <array>

#include "engine/puzzle/random.hpp"

namespace bookgen {
namespace {

constexpr unsigned turns_and_flips = 8;

// Hashes are added up, so that the order of cells and of clues does not count.
std::uint64_t hash_cells(std::span<const Cell> cells, const Board& board, unsigned view) {
  const int border = board.latin ? 0 : 1;
  std::uint64_t sum = 0;
  for (Cell cell : cells) {
    if ((view & 1U) != 0) cell.row = board.rows - 1 + border - cell.row;
    if ((view & 2U) != 0) cell.col = board.cols - 1 + border - cell.col;
    if ((view & 4U) != 0) std::swap(cell.row, cell.col);
    sum += scramble(1 + cell.row * max_board_side + cell.col);
  }
  return sum;
}

std::uint64_t hash_clues(const Puzzle& puzzle, unsigned view, bool relabel) {
  std::array<std::uint64_t, max_digit + 1> givens{};
  std::uint64_t sum = 0;
  for (const Clue& clue : puzzle.clues) {
    const std::uint64_t place = hash_cells(cells_of(clue), puzzle.board, view);
    std::visit(Overloaded{[&](const Given& given) { givens[given.digit] += place; },
                          [&](const Box&) { sum += scramble(place + 1); },
                          [&](const Cage& cage) {
                            const auto sign = static_cast<std::uint64_t>(cage.operation) + 2;
                            sum += scramble(place + sign + scramble(cage.target));
                          },
                          [&](const Run& run) { sum += scramble(place + 9 + scramble(run.sum)); }},
               clue);
  }
  for (Digit digit = 1; digit <= max_digit; ++digit) {
    if (givens[digit] != 0) sum += scramble(givens[digit] + 16 + (relabel ? 0 : digit));
  }
  return sum;
}

template <class Hash>
Fingerprint least_of_all_views(Hash hash) {
  std::uint64_t least = hash(0);
  for (unsigned view = 1; view < turns_and_flips; ++view) least = std::min(least, hash(view));
  return Fingerprint{least};
}

}  // namespace

Fingerprint fingerprint(const Puzzle& puzzle, Likeness likeness) {
  if (likeness == Likeness::exact) return Fingerprint{hash_clues(puzzle, 0, false)};
  const bool relabel = count_clues<Cage>(puzzle) + count_clues<Run>(puzzle) == 0;
  return least_of_all_views([&](unsigned view) { return hash_clues(puzzle, view, relabel); });
}

Fingerprint layout_fingerprint(const Puzzle& puzzle) {
  return least_of_all_views([&](unsigned view) {
    std::uint64_t sum = 0;
    for (const Clue& clue : puzzle.clues) sum += hash_cells(cells_of(clue), puzzle.board, view);
    return sum;
  });
}

std::string short_code(std::uint64_t hash, int length) {
  constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  std::string code;
  for (int i = 0; i < length; ++i, hash >>= 5U) code += alphabet[hash & 31U];
  return code;
}

std::string puzzle_id(const Puzzle& puzzle) {
  return puzzle_id(fingerprint(puzzle, Likeness::exact));
}

std::string puzzle_id(Fingerprint exact) {
  return short_code(scramble(static_cast<std::uint64_t>(exact)), 8);
}

}  // namespace bookgen
