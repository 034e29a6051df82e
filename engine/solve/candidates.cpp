#include "engine/solve/candidates.hpp"

#include <algorithm>

namespace bookgen {
namespace {

// The little that can be said of a large cage without going through its fillings.
void narrow_by_bounds(const CageRule& rule, CellDigits& cells) {
  Target least = 0;
  Target most = 0;
  for (int i = 0; i < rule.size; ++i) {
    least += cells[i].lowest();
    most += cells[i].highest();
  }
  for (int i = 0; i < rule.size; ++i) {
    const DigitSet before = cells[i];
    for (const Digit digit : before) {
      const bool adds = least - before.lowest() + digit <= rule.target &&
                        most - before.highest() + digit >= rule.target;
      const bool divides = rule.target % digit == 0;
      if (!(adds && rule.operation != Operation::multiply) &&
          !(divides && rule.operation != Operation::add)) {
        cells[i] -= DigitSet::only(digit);
      }
    }
  }
}

}  // namespace

void Candidates::reset(const Model& model) {
  model_ = &model;
  digits_.assign(model.cell_count(), DigitSet::up_to(model.board().digits));
  if (!model.board().latin) {
    for (int cell = 0; cell < model.cell_count(); ++cell) {
      if (!model.in_play(cell)) digits_[cell] = {};
    }
  }
  changed_.fill(model.group_end());
  fillings_.clear();
  starts_.resize(model.group_end());
  live_.resize(model.first_cage() < model.group_end() ? model.group_end() : 0);
  for (int cage = model.first_cage(); cage < model.group_end(); ++cage) {
    const std::span<const Filling> table = model.group(cage).table;
    starts_[cage] = static_cast<std::uint32_t>(fillings_.size());
    live_[cage] = static_cast<std::uint32_t>(table.size());
    fillings_.insert(fillings_.end(), table.begin(), table.end());
  }
}

CageSurvey Candidates::survey(GroupIndex cage) {
  const Group& group = model_->group(cage);
  if (!group.tabled) return survey_without_table(group);

  std::uint64_t allowed = ~std::uint64_t{0} << Filling::combination_shift;
  for (int i = 0; i < group.size(); ++i) {
    allowed |= std::uint64_t{digits_[group.members[i]].bits()} << (Filling::lane * i);
  }
  Filling* const table = fillings_.data() + starts_[cage];
  std::uint32_t kept = 0;
  for (std::uint32_t i = 0, end = live_[cage]; i < end; ++i) {
    const Filling filling = table[i];
    table[i] = table[kept];
    table[kept] = filling;
    kept += (filling.word & ~allowed) == 0 ? 1 : 0;
  }
  live_[cage] = kept;

  CageSurvey survey;
  Filling used;
  std::uint64_t previous = 0;
  for (const Filling filling : std::span(table, kept)) {
    used.word |= filling.word;
    const std::uint64_t combination = filling.word >> Filling::combination_shift;
    survey.combinations += combination != previous ? 1 : 0;
    previous = combination;
  }
  for (int i = 0; i < Filling::cells; ++i) survey.cells[i] = used[i];
  return survey;
}

bool Candidates::few_enough_to_walk(const Group& cage, const CellDigits& cells) {
  constexpr double most_tries = 20000;
  double tries = 1;
  for (int i = 0; i < cage.size(); ++i) tries *= cells[i].size();
  return tries <= most_tries;
}

CageSurvey Candidates::survey_without_table(const Group& cage) const {
  CellDigits cells = of(cage);
  if (!few_enough_to_walk(cage, cells)) {
    narrow_by_bounds(cage.rule, cells);
    return {cells, CageSurvey::countless};
  }
  CageSurvey survey;
  std::array<std::uint64_t, 32> seen{};  // nothing turns on counts above this
  walk_fillings(cage.rule, cells, [&](std::span<const Digit> digits) {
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
  int surplus = 0;
  for (const DigitSet digits : digits_) {
    surplus += DigitSet::from_bits(digits.bits() & (digits.bits() - 1)).size();
  }
  return surplus;
}

Answer Candidates::answer() const {
  Answer answer(digits_.size());
  std::ranges::transform(digits_, answer.begin(), [](DigitSet digits) {
    return static_cast<std::uint8_t>(digits.single() ? digits.lowest() : 0);
  });
  return answer;
}

void Candidates::save(Snapshot& snapshot) const {
  snapshot.digits = digits_;
  snapshot.live = live_;
}

void Candidates::restore(const Snapshot& snapshot) {
  digits_ = snapshot.digits;
  live_ = snapshot.live;
  changed_.clear();
}

}  // namespace bookgen
