#include "engine/digits/solve/candidates.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "engine/digits/solve/vectors.hpp"

namespace bookgen {

void Candidates::reset(const Model& model) {
  model_ = &model;
  digits_.assign(std::max(model.cell_count() + 16, Wiring::cell_lanes), {});
  std::fill_n(digits_.begin(), model.cell_count(), DigitSet::up_to(model.board().digits()));
  if (!model.board().is_latin_square()) {
    for (int cell = 0; cell < model.cell_count(); ++cell) digits_[cell] = model.digits_of(cell);
  }
  changed_.fill(model.group_end());
  live_.resize(model.group_end() - model.first_cage());
  for (int cage = model.first_cage(); cage < model.group_end(); ++cage) {
    const CageTable* table = model.group(cage).table;
    live_[cage - model.first_cage()] = {.tally = table == nullptr ? Filling{} : table->tally};
  }
  heap_top_ = saved_top_ = 0;
  steps_walked_ = 0;
}

void Candidates::reset(const Model& model, std::span<const DigitSet> digits) {
  reset(model);
  std::ranges::copy(digits, digits_.begin());
}

CageSurvey Candidates::survey(GroupIndex cage) {
  const Group& group = model_->group(cage);
  if (group.table == nullptr) return survey_without_table(group);
  const Filling tally = survey_packed(cage, packed(group));
  CageSurvey survey;
  survey.combinations = tally.combination();
  for (int i = 0; i < Filling::cells; ++i) survey.cells[i] = tally[i];
  return survey;
}

void Candidates::drop_dead_fillings(GroupIndex cage, Filling cells) {
  constexpr std::uint32_t overshoot = 8;  // of the vector stores
  Live& live = live_of(cage);
  const bool moves = live.start == Live::in_table || live.start < saved_top_;
  const std::size_t room = heap_top_ + live_fillings(cage).size() + overshoot;
  if (heap_.size() < room) heap_.resize(2 * room);
  const std::span<const Filling> before = live_fillings(cage);
  if (moves) live.start = heap_top_;
  const bool wide = model_->group(cage).table->combinations <= 64;
  const Sifted sifted = (wide ? vector_code.sift : sift)(before, Filling::tally(cells, ~0U).word,
                                                         heap_.data() + live.start);
  if (moves) heap_top_ += sifted.count + overshoot;
  live.count = sifted.count;
  live.tally = sifted.tally;
}

bool Candidates::few_enough_to_walk(const Group& cage, const CellDigits& cells) {
  constexpr double most_tries = 20000;
  double tries = 1;
  for (int i = 0; i < cage.size(); ++i) tries *= cells[i].size();
  return tries <= most_tries || cage.wide_fillings != nullptr;
}

CageSurvey Candidates::survey_without_table(const Group& cage) {
  CellDigits cells = of(cage);
  if (cage.wide_fillings != nullptr) {
    const std::uint64_t barred = ~WideFilling::word_of(cells);
    WideFilling used;
    int combinations = 0;
    for (const WideFilling filling : *cage.wide_fillings) {
      if ((filling.word & barred) != 0) continue;
      used.word |= filling.word;
      combinations +=
          std::exchange(used.combination, filling.combination) != filling.combination ? 1 : 0;
    }
    steps_walked_ += 1 + std::ssize(*cage.wide_fillings) / 8;
    return {WideFilling::digits_of(used.word), combinations};
  }
  if (!few_enough_to_walk(cage, cells)) {
    narrow_by_bounds(cage.rule, model_->board().alphabet, cells);
    return {cells, CageSurvey::countless};
  }
  CageSurvey survey;
  std::array<std::uint64_t, 32> seen{};  // nothing turns on counts above this
  steps_walked_ +=
      walk_fillings(cage.rule, model_->board().alphabet, cells, [&](std::span<const Digit> digits) {
        for (int i = 0; i < cage.size(); ++i) survey.cells[i] |= DigitSet::only(digits[i]);
        if (survey.combinations == std::ssize(seen)) return;
        const std::uint64_t key = combination_key(digits);
        if (std::count(seen.begin(), seen.begin() + survey.combinations, key) == 0) {
          seen[survey.combinations++] = key;
        }
      });
  return survey;
}

int Candidates::surplus() const {
  Eight surplus{};
  for (int cell = 0; cell < model_->cell_count(); cell += 8) {
    const Eight sets = eight_from(&digits_[cell]);
    surplus += sizes_of(sets & (sets - 1));
  }
  return sum_of(surplus);
}

int Candidates::open_cell_with_fewest() const {
  // Signed, since only those have a minimum in baseline x86-64.
  using Keys = std::int16_t __attribute__((vector_size(16)));
  assert(model_->cell_count() <= 256);
  constexpr std::int16_t none = 0x7FFF;
  Keys best = Keys{} + none;
  Eight cells{0, 1, 2, 3, 4, 5, 6, 7};
  for (int cell = 0; cell < model_->cell_count(); cell += 8, cells += 8) {
    const Eight sets = eight_from(&digits_[cell]);
    const Eight spare = sets & (sets - 1);
    const auto keys =
        __builtin_bit_cast(Keys, (sizes_of(spare) << 8 | cells | where_empty(spare)) & none);
    best = keys < best ? keys : best;
  }
  int least = none;
  for (int lane = 0; lane < 8; ++lane) least = std::min<int>(least, best[lane]);
  return least == none ? -1 : least % 256;
}

Answer Candidates::answer() const {
  Answer answer(model_->cell_count());
  std::ranges::transform(cells(), answer.begin(), [](DigitSet digits) {
    return static_cast<std::uint8_t>(digits.single() ? digits.lowest() : 0);
  });
  return answer;
}

void Candidates::save(Snapshot& snapshot) {
  saved_top_ = snapshot.heap_top = heap_top_;
  snapshot.digits = digits_;
  snapshot.live = live_;
}

void Candidates::restore(const Snapshot& snapshot) {
  digits_ = snapshot.digits;
  live_ = snapshot.live;
  saved_top_ = heap_top_ = snapshot.heap_top;
  changed_.clear();
}

}  // namespace bookgen
