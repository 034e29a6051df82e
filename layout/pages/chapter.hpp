#pragma once

#include <optional>

#include "engine/puzzle/grade.hpp"
#include "layout/pages/cards.hpp"
#include "layout/pages/flow.hpp"
#include "layout/pages/publication.hpp"

namespace bookgen {

// A page that is planned but not yet composed.
struct Leaf {
  enum class Head : std::uint8_t { none, title, running };
  Head head = Head::none;
  // Given the body, or the whole type area on a page without a head. Empty for a blank page.
  std::function<void(Frame&, const Rect&)> draw = {};
  std::function<void(int page)> note_page = {};
  std::string chapter_title = {};
  Origin origin = {};
};

struct Chapter {
  std::string title;  // empty for what the contents leave out
  std::vector<Leaf> leaves = {};
  bool starts_on_recto = false;
  // For the contents.
  std::string summary = {};
  std::optional<BandRange> bands = {};
  int first_page = 0;
};

// The blocks over as many pages as they need, the first with the title in its head.
Chapter flowed_chapter(std::string title, Blocks blocks, Length body_height, Origin origin = {});

// Lists the chapters that have a title. They must stay in place, and have their pages, until drawn.
// The legend goes at the foot of the page where there is room.
Blocks contents_blocks(Kit& kit, const std::vector<const Chapter*>& chapters, Records records,
                       Size room);

// The leaves as pages, with heads and folios.
Bound bind_leaves(Kit& kit, std::vector<Leaf> leaves, Size page, Margins margins,
                  const std::string& title);

}  // namespace bookgen
