#pragma once

#include <map>
#include <mutex>

#include "layout/tiles/tile_set.hpp"

namespace bookgen {

// The layouts that were found for one design, since a search is slow and most pages or days repeat
// one. Threads may share it.
class KnownLayouts {
 public:
  // Gives the same tiles each time, in a setting with the usual gaps or a snug one. The set must
  // live until the next call.
  using SetMaker = std::function<TileSet&(bool is_snug)>;
  // None where they do not fit.
  std::optional<TileLayout> best_for(const SetMaker& make);

 private:
  std::mutex guard_;
  std::map<std::string, std::optional<TileLayout>> by_measure_;
};

}  // namespace bookgen
