// The operations and targets of a draft's cages.
#include <algorithm>

#include "engine/calcudoku/draft.hpp"

namespace bookgen::calcudoku {
namespace {

// The share of two-cell cages that each of + − × ÷ is steered towards, in percent.
constexpr std::array<int, 4> domino_share{24, 29, 23, 24};

}  // namespace

std::optional<Target> Draft::target_of(const Patch& patch, Operation operation) const {
  if (!brief_->settings.operations.has(operation)) return std::nullopt;
  std::array<Digit, largest_cage> digits{};
  for (int i = 0; i < patch.size; ++i) digits[i] = brief_->square[patch.members[i]];
  const std::optional<Target> target = result_of(operation, std::span(digits).first(patch.size));
  return target && *target <= brief_->settings.max_target ? target : std::nullopt;
}

// Repairs favour the operations that give most away, and few pairs divide. So an operation's
// chance grows with how far the draft is behind on it; it never falls to nothing.
bool Draft::deal(Patch& patch, Operation barred, Random& random) {
  if (patch.size == 1) {
    patch.operation = Operation::none;
    patch.target = brief_->square[patch.members[0]];
    return true;
  }
  patch.operation = Operation::hidden;
  std::array<int, 4> dealt{};
  int dominoes = 1;
  for (const Patch& other : std::span(patches_).first(patch_end_)) {
    if (other.size != 2 || other.operation == Operation::hidden) continue;
    ++dealt[static_cast<int>(other.operation)];
    ++dominoes;
  }
  int shares = 0;
  for (const Operation operation : four_operations) {
    shares +=
        brief_->settings.operations.has(operation) ? domino_share[static_cast<int>(operation)] : 0;
  }
  std::array<int, 4> weights{};
  std::array<Target, 4> targets{};
  for (const Operation operation : four_operations) {
    const int i = static_cast<int>(operation);
    const std::optional<Target> target =
        operation == barred ? std::nullopt : target_of(patch, operation);
    if (!target) continue;
    targets[i] = *target;
    const int behind = 100 * dominoes * domino_share[i] / shares - 100 * dealt[i];
    weights[i] = patch.size == 2 ? std::max(8, 80 + behind) : 1;
  }
  if (weights == std::array<int, 4>{}) return false;
  const int chosen = random.weighted(weights);
  patch.operation = four_operations[chosen];
  patch.target = static_cast<std::int32_t>(targets[chosen]);
  return true;
}

bool Draft::deal_new_patches(Random& random) {
  for (Patch& patch : std::span(patches_).first(patch_end_)) {
    if (patch.size > 0 && patch.operation == Operation::hidden &&
        !deal(patch, Operation::hidden, random))
      return false;
  }
  return true;
}

bool Draft::deal_again(CellIndex cell, Random& random) {
  Patch& patch = patches_[owner_[cell]];
  return patch.size > 1 && deal(patch, patch.operation, random);
}

Operation Draft::printed_operation(const Patch& patch) const {
  return brief_->settings.hide_operations && patch.size > 1 ? Operation::hidden : patch.operation;
}

bool Draft::allows(const Swap& swap) const {
  const Answer& square = brief_->square;
  const Digit both = square[swap[0]] + square[swap[1]];
  return std::ranges::all_of(swap, [&](int corner) {
    const Patch& patch = patches_[owner_[corner]];
    std::array<Digit, largest_cage> digits{};
    for (int i = 0; i < patch.size; ++i) {
      const CellIndex cell = patch.members[i];
      digits[i] = std::ranges::find(swap, cell) == swap.end() ? square[cell] : both - square[cell];
    }
    return reaches(printed_operation(patch), patch.target, std::span(digits).first(patch.size));
  });
}

void Draft::enter(Model& model) const {
  model.drop_cages();
  for (const Patch& patch : std::span(patches_).first(patch_end_)) {
    if (patch.size > 0) model.add_cage(patch.cells(), printed_operation(patch), patch.target);
  }
}

Puzzle Draft::puzzle() const {
  Puzzle puzzle{std::string(kind().name()), Board::latin_square(size_), {}};
  if (brief_->settings.hide_operations) puzzle.hidden_signs = brief_->settings.operations;
  puzzle.clues.reserve(patch_end_);
  for (int cell = 0; cell < size_ * size_; ++cell) {
    const Patch& patch = patches_[owner_[cell]];
    if (patch.members[0] != cell) continue;
    Cage cage{printed_operation(patch), patch.target, {}};
    cage.cells.reserve(patch.size);
    for (const CellIndex member : patch.cells()) cage.cells.push_back(puzzle.board.cell(member));
    puzzle.clues.emplace_back(std::move(cage));
  }
  return puzzle;
}

}  // namespace bookgen::calcudoku
