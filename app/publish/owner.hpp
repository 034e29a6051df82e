#pragma once

#include "app/spec/spec.hpp"
#include "engine/formats/archive.hpp"

// Whose entries an archive holds. A spec has no fixed mark, since its name, its title and even its
// seed may be changed, so it is known by what has stayed the same.
namespace bookgen {

// As this spec would be noted now, with no lineage.
Owner owner_now(const Spec& spec, const std::string& seed);

// What a spec has in common with an entry's owner.
struct Kinship {
  Kinship(const Spec& spec, const Owner& owner);

  bool same_name;
  bool same_title;
  bool same_seed;
  // The file that published the entry is still there, so this spec is not that one renamed.
  bool is_another_file;
};

// `"Evening Sudoku", published from evening`
std::string describe(const Owner& owner);

}  // namespace bookgen
