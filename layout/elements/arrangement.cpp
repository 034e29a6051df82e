#include "layout/elements/arrangement.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace bookgen {
namespace {

double least_weight(Forms forms) {
  return std::ranges::min(forms, {}, &CardForm::weight)->weight;
}

// `finest` is for a card of weight `unit`. No card goes under the size that it needs.
Arrangement::Slot slot_for(const CardForm& form, FigureScale finest, double unit, Captioning way) {
  const CardForm::CaptionRoom& room = form.room_for(way).value();
  finest.cell = std::max({finest.cell * (form.weight / unit), form.least_cell,
                          (room.least_width - finest.border) / form.board.width()});
  const Size grid = finest.size_of(form.board);
  return {finest, {room.left + grid.width, room.above + grid.height + room.below}};
}

// The cell, less something where a card had to outgrow the others, or stands off centre.
Length merit_of(const Arrangement& arrangement, Forms forms) {
  const double unit = least_weight(forms);
  double outgrown = 1;
  auto form = forms.begin();
  for (const Arrangement::Row& row : arrangement.rows) {
    for (const Arrangement::Slot& slot : row.slots)
      outgrown = std::max(outgrown, slot.scale.cell / arrangement.cell * unit / (*form++)->weight);
  }
  return arrangement.cell / std::sqrt(outgrown) *
         (arrangement.captioning == Captioning::beside    ? 0.87
          : arrangement.captioning == Captioning::compact ? 0.98
                                                          : 1);
}

}  // namespace

std::vector<int> even_rows(int cards, int columns) {
  std::vector<int> lengths(cards / columns, columns);
  if (cards % columns > 0) lengths.push_back(cards % columns);
  return lengths;
}

bool Arrangement::is_comfortable(Forms forms, double share) const {
  auto form = forms.begin();
  return std::ranges::all_of(rows, [&](const Row& row) {
    return std::ranges::all_of(row.slots, [&](const Slot& slot) {
      return slot.scale.cell >= (*form++)->comfortable_cell * share;
    });
  });
}

std::optional<Arrangement> Arranger::with_captioning(Forms forms, const std::vector<int>& lengths,
                                                     Captioning way) const {
  if (!std::ranges::all_of(forms,
                           [&](const CardForm* form) { return form->room_for(way).has_value(); }))
    return std::nullopt;
  const double unit = least_weight(forms);
  Arrangement arrangement{std::vector<Arrangement::Row>(lengths.size()), way, {}};
  const auto fits_at = [&](Length cell) {
    arrangement.cell = cell;
    const FigureScale finest(kit_, cell);
    auto form = forms.begin();
    Length height = -gaps_.down;
    for (std::size_t i = 0; i < lengths.size(); ++i) {
      Arrangement::Row& row = arrangement.rows[i];
      row.slots.clear();
      row.size = {};
      while (std::ssize(row.slots) < lengths[i]) {
        const Size size = row.slots.emplace_back(slot_for(**form++, finest, unit, way)).size;
        row.size = {row.size.width + size.width, std::max(row.size.height, size.height)};
      }
      height += gaps_.down + row.size.height;
      if (row.size.width + gaps_.across * (lengths[i] - 1) > room_.width || height > room_.height)
        return false;
    }
    return true;
  };
  Length fitting = 1_pt;
  if (!fits_at(fitting)) return std::nullopt;
  for (Length too_large = std::min(largest_cell_, room_.width); too_large - fitting > hair / 10;) {
    const Length middle = (fitting + too_large) / 2;
    (fits_at(middle) ? fitting : too_large) = middle;
  }
  fits_at(fitting);
  return arrangement;
}

std::optional<Arrangement> Arranger::in_rows(Forms forms, const std::vector<int>& lengths) const {
  std::optional<Arrangement> chosen;
  for (const Captioning way : ways_) {
    // Small captions are only for where the cells would be cramped.
    if (way == Captioning::compact && chosen && chosen->is_comfortable(forms, 0.88)) continue;
    std::optional<Arrangement> trial = with_captioning(forms, lengths, way);
    if (trial && (!chosen || merit_of(*trial, forms) > merit_of(*chosen, forms) + hair))
      chosen = std::move(trial);
  }
  return chosen;
}

std::vector<int> Arranger::shelves(Forms forms, Length cell, int longest) const {
  const FigureScale finest(kit_, cell);
  const double unit = least_weight(forms);
  std::vector<int> lengths;
  Length used = endless;
  for (const CardForm* form : forms) {
    const Length width = slot_for(*form, finest, unit, Captioning::one_line).size.width;
    used += gaps_.across + width;
    if (used > room_.width + hair || lengths.back() == longest) {
      lengths.push_back(0);
      used = width;
    }
    ++lengths.back();
  }
  return lengths;
}

std::optional<Arrangement> Arranger::best(Forms forms, std::optional<int> columns) const {
  const int count = static_cast<int>(forms.size());
  if (columns) return in_rows(forms, even_rows(count, *columns));
  std::set<std::vector<int>> candidates;
  for (int across = 1; across <= count; ++across) candidates.insert(even_rows(count, across));
  const bool alike = std::ranges::count(forms, forms[0]) == count;
  for (Length cell = 7_pt; !alike && cell < 100_pt; cell = cell * 1.12)
    candidates.insert(shelves(forms, cell));

  std::optional<Arrangement> chosen;
  Length most;
  for (const std::vector<int>& lengths : candidates) {
    std::optional<Arrangement> trial = in_rows(forms, lengths);
    if (!trial) continue;
    // A short last row looks unfinished, and a single row leaves a tall page half empty.
    const bool is_short = alike && lengths.back() < lengths.front();
    const bool is_lone = lengths.size() == 1 && count > 1 && room_.height > room_.width;
    const Length merit = merit_of(*trial, forms) * (is_short ? 0.9 : 1) * (is_lone ? 0.85 : 1);
    if (merit <= most + hair) continue;
    most = merit;
    chosen = std::move(trial);
  }
  return chosen;
}

}  // namespace bookgen
