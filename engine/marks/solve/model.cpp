#include "engine/marks/solve/model.hpp"

#include <numeric>

namespace bookgen::marks {

Model::Model(Extent grid, int marks, Whole whole) : grid_(grid), marks_(marks), whole_(whole) {
  constraints_.reserve(marks + 1);
  scopes_.reserve(static_cast<std::size_t>(marks) * 5);
}

void Model::add(Constraint constraint, std::span<const Mark> marks) {
  constraint.size = static_cast<int>(marks.size());
  constraint.first = static_cast<int>(scopes_.size());
  constraints_.push_back(constraint);
  scopes_.insert(scopes_.end(), marks.begin(), marks.end());
  if (constraint.place == Place::dot || constraint.place == Place::island) ++nodes_;
}

void Model::add_lines(Constraint like) {
  std::array<Mark, 64> line{};
  const auto add_line = [&](Place place, Cell first, int step, int length) {
    for (int i = 0; i < length; ++i) line[i] = static_cast<Mark>(grid_.index(first) + i * step);
    like.place = place;
    like.cell = first;
    add(like, std::span(line).first(length));
  };
  for (int row = 0; row < grid_.rows; ++row) add_line(Place::row, {row, 0}, 1, grid_.cols);
  for (int col = 0; col < grid_.cols; ++col)
    add_line(Place::column, {0, col}, grid_.cols, grid_.rows);
}

void Model::finish() {
  // The counts stand two places on, so that filling the links moves each start to its own place.
  link_starts_.assign(marks_ + 2, 0);
  for (const Mark mark : scopes_) {
    if (mark != absent) ++link_starts_[mark + 2];
  }
  std::partial_sum(link_starts_.begin(), link_starts_.end(), link_starts_.begin());
  links_.resize(link_starts_.back() + 1);
  start_.resize(constraints_.size());
  by_place_.resize(static_cast<std::size_t>(place_count) * words());
  for (int index = 0; index < constraint_count(); ++index) {
    by_place_[static_cast<int>(constraints_[index].place) * words() + index / 64] |=
        bit(index % 64);
    std::uint16_t place = 0;
    for (const Mark mark : marks_of(index)) {
      if (mark == absent) {
        start_[index].no |= bit(place);
      } else {
        links_[link_starts_[mark + 1]++] = {static_cast<std::uint16_t>(index), place};
      }
      ++place;
    }
  }
}

}  // namespace bookgen::marks
