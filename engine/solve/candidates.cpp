#include "engine/solve/candidates.hpp"

#include <algorithm>
#include <utility>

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
  keeps_dead_ = false;
  starts_.resize(model.group_end());
  live_.assign(model.first_cage() < model.group_end() ? model.group_end() : 0, unsurveyed);
  surveyed_.assign(live_.size(), {});
  std::size_t room = 0;
  for (int cage = model.first_cage(); cage < model.group_end(); ++cage) {
    starts_[cage] = static_cast<std::uint32_t>(room);
    if (const CageTable* table = model.group(cage).table) room += table->fillings.size();
  }
  if (fillings_.size() < room) fillings_.resize(room);
}

CageSurvey Candidates::survey(GroupIndex cage) {
  const Group& group = model_->group(cage);
  if (group.table == nullptr) return survey_without_table(group);

  std::uint64_t allowed = ~std::uint64_t{0} << Filling::combination_shift;
  for (int i = 0; i < group.size(); ++i) {
    allowed |= std::uint64_t{digits_[group.members[i]].bits()} << (Filling::lane * i);
  }
  if (surveyed_[cage].word == 0 || (surveyed_[cage].word & ~allowed) != 0)
    drop_dead_fillings(cage, allowed);
  CageSurvey survey;
  survey.combinations = static_cast<int>(surveyed_[cage].word >> Filling::combination_shift);
  for (int i = 0; i < Filling::cells; ++i) survey.cells[i] = surveyed_[cage][i];
  return survey;
}

void Candidates::drop_dead_fillings(GroupIndex cage, std::uint64_t allowed) {
  Filling* const table = fillings_.data() + starts_[cage];
  const std::span<const Filling> before = live_fillings(cage);
  std::uint32_t kept = 0;
  if (keeps_dead_ && before.data() == table) {
    for (Filling& each : std::span(table, before.size())) {
      const Filling filling = std::exchange(each, table[kept]);
      table[kept] = filling;
      kept += (filling.word & ~allowed) == 0 ? 1 : 0;
    }
  } else {
    for (const Filling filling : before) {
      table[kept] = filling;
      kept += (filling.word & ~allowed) == 0 ? 1 : 0;
    }
  }
  live_[cage] = kept;

  Filling used;
  std::uint64_t combinations = 0;
  std::uint64_t previous = 0;
  for (const Filling filling : std::span(table, kept)) {
    used.word |= filling.word;
    const std::uint64_t combination = filling.word >> Filling::combination_shift;
    combinations += combination != previous ? 1 : 0;
    previous = combination;
  }
  constexpr std::uint64_t most_counted = 1023;
  surveyed_[cage] = {used.digits() | std::min(combinations, most_counted)
                                         << Filling::combination_shift};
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

void Candidates::save(Snapshot& snapshot) {
  keeps_dead_ = true;
  snapshot.digits = digits_;
  snapshot.live = live_;
}

void Candidates::restore(const Snapshot& snapshot) {
  digits_ = snapshot.digits;
  live_ = snapshot.live;
  surveyed_.assign(live_.size(), {});
  changed_.clear();
}

}  // namespace bookgen
