#include "engine/kinds/kinds.hpp"

#include <algorithm>
#include <vector>

#include "engine/digits/setter/digit_kind.hpp"
#include "engine/marks/kinds/binary/binary.hpp"
#include "engine/marks/kinds/bridges/bridges.hpp"
#include "engine/marks/kinds/nonogram/nonogram.hpp"
#include "engine/marks/kinds/slitherlink/slitherlink.hpp"
#include "engine/marks/kinds/star_battle/star_battle.hpp"
#include "engine/paths/kind.hpp"
#include "engine/words/kind.hpp"

namespace bookgen {

std::span<const Kind* const> all_kinds() {
  static const std::vector<const Kind*> kinds = [] {
    std::vector<const Kind*> all(digit_kinds().begin(), digit_kinds().end());
    all.insert(all.end(),
               {&marks::star_battle::kind(), &marks::binary::kind(), &marks::nonogram::kind(),
                &marks::slitherlink::kind(), &marks::bridges::kind()});
    all.insert(all.end(), {&words::kind(), &paths::kind()});
    return all;
  }();
  return kinds;
}

const Kind* find_kind(std::string_view name) {
  for (const Kind* kind : all_kinds()) {
    if (std::ranges::find(kind->names(), name) != kind->names().end()) return kind;
  }
  return nullptr;
}

std::string list_kinds() {
  std::string list;
  for (const Kind* kind : all_kinds()) list.append(list.empty() ? "" : ", ").append(kind->name());
  return list;
}

const Kind& kind_of(const Puzzle& puzzle) {
  return dynamic_cast<const Kind&>(puzzle.family());
}

}  // namespace bookgen
