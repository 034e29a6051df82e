// The shapes of a draft's cages.
#include <algorithm>
#include <utility>

#include "engine/digits/kinds/calcudoku/draft.hpp"

namespace bookgen::calcudoku {
namespace {

struct Near {
  std::array<CellIndex, 4> cells{};  // at an edge, filled up with the cell itself
  std::uint16_t count = 0;
};

constexpr auto near_by_size = [] {
  std::array<std::array<Near, std::size_t{largest_size} * largest_size>, largest_size + 1> table{};
  for (int size = 1; size <= largest_size; ++size) {
    for (int cell = 0; cell < size * size; ++cell) {
      Near& near = table[size][cell];
      near.cells.fill(static_cast<CellIndex>(cell));
      const auto add = [&](int other) { near.cells[near.count++] = static_cast<CellIndex>(other); };
      if (cell % size > 0) add(cell - 1);
      if (cell % size + 1 < size) add(cell + 1);
      if (cell >= size) add(cell - size);
      if (cell + size < size * size) add(cell + size);
    }
  }
  return table;
}();

}  // namespace

Draft::Draft(const Brief& brief) : brief_(&brief), size_(brief.settings.size) {
  owner_.fill(unowned);
}

Draft::Neighbours Draft::neighbours(int cell) const {
  const Near& near = near_by_size[size_][cell];
  return {near.cells.data(), near.count};
}

void Draft::revert_to(const Draft& earlier) {
  touched_.for_each([&](int patch) { patches_[patch] = earlier.patches_[patch]; });
  touched_ = {};
  patch_end_ = earlier.patch_end_;
  census_ = earlier.census_;
  owner_ = earlier.owner_;
}

void Draft::take_over(Draft& later) {
  touched_ = std::exchange(later.touched_, {});
  revert_to(later);
}

CageLoad Draft::load() const {
  CageLoad load{size_};
  for (int size = 2; size <= largest_cage; ++size) load.count(size, census_.by_size[size]);
  // Other puzzles are to earn their band by technique.
  for (int i = 0; !brief_->practised.empty() && i < patch_end_; ++i) {
    const Patch& patch = patches_[i];
    load.has_long_product |= patch.size > 2 && printed_operation(patch) == Operation::multiply &&
                             patch.target() > childs_long_product;
  }
  return load;
}

Draft::Patch& Draft::resize(int patch, int size) {
  undeal(patch);
  --census_.by_size[patches_[patch].size];
  ++census_.by_size[size];
  patches_[patch].size = static_cast<std::uint8_t>(size);
  return patches_[patch];
}

int Draft::open_patch(CellIndex cell) {
  int patch = 0;
  while (patches_[patch].size != 0) ++patch;
  patch_end_ = std::max(patch_end_, patch + 1);
  join(patch, cell);
  return patch;
}

// Cells stay in reading order, which keeps the filling tables few.
void Draft::join(int patch, CellIndex cell) {
  int at = patches_[patch].size;
  Patch& joined = resize(patch, at + 1);
  for (; at > 0 && joined.members[at - 1] > cell; --at) joined.members[at] = joined.members[at - 1];
  joined.members[at] = cell;

  owner_[cell] = static_cast<std::int16_t>(patch);
}

void Draft::leave(CellIndex cell) {
  Patch& left = patches_[owner_[cell]];
  const auto end = std::remove(left.members.begin(), left.members.begin() + left.size, cell);
  resize(owner_[cell], static_cast<int>(end - left.members.begin()));
  owner_[cell] = unowned;
}

// A cell at the end of an arm can go without breaking its cage in two.
bool Draft::can_leave(CellIndex cell) const {
  return std::ranges::count_if(neighbours(cell),
                               [&](CellIndex near) { return owner_[near] == owner_[cell]; }) <= 1;
}

void Draft::dissolve(int patch, Cells& freed) {
  for (const CellIndex cell : patches_[patch].cells()) {
    owner_[cell] = unowned;
    freed.push_back(cell);
  }
  resize(patch, 0);
}

void Draft::grow(int patch, int wanted, Random& random) {
  const bool must_divide = brief_->settings.only_divides();
  while (patches_[patch].size < wanted) {
    std::array<CellIndex, std::size_t{4} * largest_cage> frontier;
    int count = 0;
    for (const CellIndex cell : patches_[patch].cells()) {
      // All four, and no branch on what is free, since that cannot be foreseen.
      for (const CellIndex near : near_by_size[size_][cell].cells) {
        frontier[count] = near;
        const bool suits =
            !must_divide ||
            result_of(Operation::divide, std::array{brief_->values[cell], brief_->values[near]});
        count += static_cast<int>(owner_[near] == unowned) & static_cast<int>(suits);
      }
    }
    if (count == 0) return;
    join(patch, frontier[random.below(count)]);
  }
}

// A cell left on its own joins a neighbour's cage, or takes a cell from it. Taking from a domino
// leaves another orphan, so the gap wanders until it meets its like or a larger cage.
void Draft::house_orphan(CellIndex orphan, int steps, Random& random) {
  for (; steps > 0; --steps) {
    const Neighbours near = neighbours(orphan);
    const auto other_orphan = std::ranges::find_if(
        near, [&](CellIndex cell) { return patches_[owner_[cell]].size == 1; });
    const CellIndex chosen = other_orphan == near.end() ? random.pick(near) : *other_orphan;
    const int patch = owner_[chosen];
    const int size = patches_[patch].size;
    const bool has_room = size < largest_cage && brief_->size_weights[size + 1] > 0;
    if (size == 1 ||
        (has_room && random.below(brief_->size_weights[2]) < brief_->size_weights[size + 1])) {
      leave(orphan);
      join(patch, orphan);
      return;
    }
    if (!can_leave(chosen)) continue;
    leave(chosen);
    join(owner_[orphan], chosen);
    if (size > 2) return;
    orphan = patches_[patch].members[0];
  }
}

// Where it can, each takes a partner that is not practised, which leaves the most facts to be made.
void Draft::pair_practised_cells(const Cells& cells, Random& random) {
  for (const CellIndex cell : cells) {
    if (!brief_->practised[cell] || owner_[cell] != unowned) continue;
    std::array<int, 4> weights{};
    const Neighbours near = neighbours(cell);
    for (std::size_t i = 0; i < near.size(); ++i)
      weights[i] = owner_[near[i]] != unowned ? 0 : brief_->practised[near[i]] ? 1 : 12;
    if (weights != std::array<int, 4>{}) join(open_patch(cell), near[random.weighted(weights)]);
  }
}

void Draft::carve(Cells& cells, Random& random) {
  random.shuffle(cells);
  if (!brief_->practised.empty()) pair_practised_cells(cells, random);
  for (const CellIndex cell : cells) {
    if (owner_[cell] == unowned)
      grow(open_patch(cell), random.weighted(brief_->size_weights), random);
  }
}

bool Draft::carve_all(Random& random) {
  Cells cells;
  for (int cell = 0; cell < size_ * size_; ++cell) cells.push_back(static_cast<CellIndex>(cell));
  carve(cells, random);
  const int rounds = brief_->settings.only_divides() ? 0 : 4;
  for (int round = 0; round < rounds && singles() > brief_->wanted_singles; ++round) {
    for (const CellIndex cell : cells) {
      if (patches_[owner_[cell]].size == 1 && singles() > brief_->wanted_singles)
        house_orphan(cell, 8 * size_, random);
    }
  }
  return singles() <= brief_->most_singles && deal_new_patches(random);
}

bool Draft::carve_again(CellIndex cell, Random& random) {
  Cells freed;
  dissolve(owner_[cell], freed);
  for (int more = random.between(1, 2), tries = 0; more > 0 && tries < 6; ++tries) {
    const CellIndex near = random.pick(neighbours(random.pick(freed)));
    if (owner_[near] == unowned) continue;
    dissolve(owner_[near], freed);
    --more;
  }
  carve(freed, random);
  for (const CellIndex each : freed) {
    if (patches_[owner_[each]].size == 1 && singles() > brief_->most_singles)
      house_orphan(each, 6, random);
  }
  return singles() <= brief_->most_singles && deal_new_patches(random);
}

bool Draft::give_away(CellIndex cell, Random& random) {
  const int size = patches_[owner_[cell]].size;
  if (size == 1 || !can_leave(cell) || singles() + (size == 2 ? 2 : 1) > brief_->most_singles)
    return false;
  leave(cell);
  open_patch(cell);
  return deal_new_patches(random);
}

}  // namespace bookgen::calcudoku
