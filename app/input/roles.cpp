#include "app/input/roles.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/text/words.hpp"

namespace bookgen {

RoleColumns::RoleColumns(const ListColumns& list, const ListWords& words)
    : list_(list), words_(words) {
  std::size_t width = 0;
  for (const Row& row : list.rows) width = std::max(width, row.fields.size());
  for (Column i = 0; i < width; ++i) {
    if (holds_roles(i)) columns_.push_back(i);
  }
}

// A cell may list several roles.
bool RoleColumns::has(Term term, const std::string& cell) const {
  return std::ranges::any_of(words_between(cell, ",;"),
                             [&](std::string_view role) { return words_.is(term, role); });
}

// A heading is not enough, since "Role" may be a part in a play and "Status" that of a quiz.
bool RoleColumns::holds_roles(Column column) const {
  const auto any_row = [&](Term term) {
    return std::ranges::any_of(list_.rows,
                               [&](const Row& row) { return has(term, row.at(column)); });
  };
  const auto is_known = [&](const std::string& cell, const Row& /*row*/) {
    return has(Term::pupil, cell) || has(Term::not_a_pupil, cell);
  };
  if (list_.heading(column) == Heading::role)
    return any_row(Term::pupil) || any_row(Term::not_a_pupil);
  return list_.heading(column) == Heading::unknown && column != list_.group &&
         !list_.name.empty() && !list_.is_in_name(column) && any_row(Term::pupil) &&
         list_.mostly(column, is_known);
}

std::string RoleColumns::other_role(const Row& row) const {
  for (Column i = 0; i < list_.headings.size(); ++i) {
    if (list_.headings[i] == Heading::enrolled && words_.is(Term::no, row.at(i)))
      return list_.header->at(i) + ": " + row.at(i);
  }
  std::string unknown;
  for (const Column column : columns_) {
    const std::string& role = row.at(column);
    if (role.empty() || has(Term::pupil, role)) continue;
    if (has(Term::not_a_pupil, role)) return role;
    unknown = role;
  }
  if (unknown.empty()) return {};
  throw LineRefusal(row.line,
                    fmt::format("there is no telling whether \"{}\" means a pupil", unknown),
                    "empty that cell for a pupil, or else remove the row");
}

}  // namespace bookgen
