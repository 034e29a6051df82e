#pragma once

#include <string>
#include <vector>

#include "app/input/name_columns.hpp"

namespace bookgen {

// The columns of a class list that tell pupils from teachers, parents and those who have left.
class RoleColumns {
 public:
  // Both must outlive it.
  RoleColumns(const ListColumns& list, const ListWords& words);

  // The role or status that makes this person no pupil, or nothing. Throws LineRefusal for one that
  // is not known.
  std::string other_role(const Row& row) const;

 private:
  bool has(Term term, const std::string& cell) const;
  bool holds_roles(Column column) const;

  const ListColumns& list_;
  const ListWords& words_;
  std::vector<Column> columns_;
};

}  // namespace bookgen
