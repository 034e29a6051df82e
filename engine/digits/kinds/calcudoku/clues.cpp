// The operations and targets of a draft's cages.
#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/digits/kinds/calcudoku/draft.hpp"
#include "engine/digits/kinds/calcudoku/tables.hpp"

namespace bookgen::calcudoku {
namespace {

// Beyond any max_target.
constexpr Target no_result = longest_target + 1;

// What each of + − × ÷ makes of the cells' values. As result_of(), but in one pass, since every
// change to a draft asks for all four.
std::array<Target, 4> results_in(std::span<const int> values, std::span<const CellIndex> cells) {
  Target sum = 0;
  Target product = 1;
  for (const CellIndex cell : cells) {
    sum += values[cell];
    product *= values[cell];
  }
  if (cells.size() != 2) return {sum, no_result, product, no_result};
  const auto [near, far] = std::minmax(values[cells[0]], values[cells[1]],
                                       [](int a, int b) { return std::abs(a) < std::abs(b); });
  return {sum, std::abs(far - near), product,
          near == 0         ? 0
          : far % near == 0 ? far / near
                            : no_result};
}

}  // namespace

void Draft::undeal(int patch) {
  const Operation was = std::exchange(patches_[patch].operation, Operation::hidden);
  census_.dominoes[static_cast<unsigned>(was) % 4] -=
      static_cast<int>(patches_[patch].size == 2) & static_cast<int>(was != Operation::hidden);
  census_.sums -= static_cast<int>(was == Operation::add);
  touched_.add(patch);
}

// Repairs favour the operations that give most away, and few pairs divide. So an operation's
// chance grows with how far the draft is behind on it; it never falls to nothing.
bool Draft::deal(int index, Operation barred, Random& random) {
  undeal(index);
  Patch& patch = patches_[index];
  const Settings& settings = brief_->settings;
  const std::array<Target, 4> targets = results_in(brief_->values, patch.cells());
  if (patch.size == 1 && std::abs(targets[0]) > settings.max_target) return false;
  int chosen = 0;
  if (patch.size > 1) {
    std::array<int, 4> weights{
        1, 0, static_cast<int>(std::abs(targets[2]) <= brief_->largest_long_product), 0};
    if (patch.size == 2) {
      const int dominoes = std::accumulate(census_.dominoes.begin(), census_.dominoes.end(), 1);
      for (int i = 0; i < 4; ++i)
        weights[i] =
            std::max(8, 80 + dominoes * brief_->percent_dominoes[i] - 100 * census_.dominoes[i]);
    }
    for (int i = 0; i < 4; ++i) {
      weights[i] *= static_cast<int>(brief_->percent_dominoes[i] > 0) &
                    static_cast<int>(four_operations[i] != barred) &
                    static_cast<int>(std::abs(targets[i]) <= settings.max_target);
    }
    if (!brief_->practised.empty() && patch.size == 2) favour_facts(patch, weights);
    // A product of 0 says only that the cage holds a 0, so it must not be the usual clue for one.
    if (targets[2] == 0 && weights[0] + weights[1] > 0 && random.percent(75))
      weights[2] = weights[3] = 0;
    if (weights == std::array<int, 4>{}) return false;
    chosen = random.weighted(weights);
    census_.sums += static_cast<int>(four_operations[chosen] == Operation::add);
    census_.dominoes[chosen] += patch.size == 2 ? 1 : 0;
  }
  patch.operation = patch.size > 1 ? four_operations[chosen] : Operation::none;
  Model& model = brief_->model;
  patch.table =
      &model.table_for(model.rule_for(patch.cells(), printed_operation(patch), targets[chosen]));
  return true;
}

// A pair that can be a fact is one. Few can be a ÷ fact, so those mostly are.
void Draft::favour_facts(const Patch& patch, std::array<int, 4>& weights) const {
  const auto can_be = [&](Operation operation) {
    return static_cast<int>(weights[static_cast<int>(operation)] > 0 &&
                            is_fact(brief_->settings.tables, operation,
                                    brief_->values[patch.members[0]],
                                    brief_->values[patch.members[1]]));
  };
  if (brief_->practised[patch.members[0]] || brief_->practised[patch.members[1]])
    weights = {0, 0, can_be(Operation::multiply), 2 * can_be(Operation::divide)};
}

int Draft::facts_lacking() const {
  if (brief_->practised.empty()) return 0;
  int cages = 0;
  int facts = 0;
  for (const Patch& patch : std::span(patches_).first(patch_end_)) {
    cages += static_cast<int>(patch.size > 1);
    facts += static_cast<int>(patch.size == 2 && (brief_->practised[patch.members[0]] ||
                                                  brief_->practised[patch.members[1]]));
  }
  // Three in four, as far as the grid has cells with a table's number.
  const int cells = static_cast<int>(std::ranges::count(brief_->practised, true));
  return std::max(0, std::min((cages * 3 + 3) / 4, cells) - facts);
}

int Draft::percent_sums() const {
  int cages = 0;
  for (int size = 2; size <= largest_cage; ++size) cages += census_.by_size[size];
  return 100 * census_.sums / std::max(cages, 1);
}

bool Draft::deal_new_patches(Random& random) {
  bool dealt = true;
  touched_.for_each([&](int patch) {
    if (dealt && patches_[patch].size > 0) dealt = deal(patch, Operation::hidden, random);
  });
  return dealt;
}

bool Draft::deal_again(CellIndex cell, Random& random) {
  const Patch& patch = patches_[owner_[cell]];
  return patch.size > 1 && deal(owner_[cell], patch.operation, random);
}

Operation Draft::printed_operation(const Patch& patch) const {
  return brief_->settings.hide_operations && patch.size > 1 ? Operation::hidden : patch.operation;
}

bool Draft::allows(const Swap& swap) const {
  const std::vector<int>& square = brief_->values;
  const int both = square[swap[0]] + square[swap[1]];
  return std::ranges::all_of(swap, [&](int corner) {
    const Patch& patch = patches_[owner_[corner]];
    std::array<int, largest_cage> values{};
    for (int i = 0; i < patch.size; ++i) {
      const CellIndex cell = patch.members[i];
      values[i] = std::ranges::find(swap, cell) == swap.end() ? square[cell] : both - square[cell];
    }
    return reaches(printed_operation(patch), patch.target(), std::span(values).first(patch.size));
  });
}

void Draft::enter() const {
  Model& model = brief_->model;
  model.drop_cages();
  for (const Patch& patch : std::span(patches_).first(patch_end_)) {
    if (patch.size > 0) model.add_cage(patch.cells(), *patch.table);
  }
}

DigitPuzzle Draft::puzzle() const {
  DigitPuzzle puzzle{
      std::string(kind().name()), Board::latin_square_of(brief_->settings.numbers), {}};
  if (brief_->settings.hide_operations) puzzle.hidden_signs = brief_->settings.operations;
  puzzle.clues.reserve(patch_end_);
  for (int cell = 0; cell < size_ * size_; ++cell) {
    const Patch& patch = patches_[owner_[cell]];
    if (patch.members[0] != cell) continue;
    Cage cage{printed_operation(patch), patch.target(), {}};
    cage.cells.reserve(patch.size);
    for (const CellIndex member : patch.cells()) cage.cells.push_back(puzzle.board.cell(member));
    puzzle.clues.emplace_back(std::move(cage));
  }
  return puzzle;
}

}  // namespace bookgen::calcudoku
