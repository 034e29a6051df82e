#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "layout/pictures/redraw.hpp"

namespace bookgen {

// Somebody else's PDF, settled so that we and Poppler draw the same from it: it has no annotations,
// its layers are on or off, and each page's one box is what prints.
struct PrintablePdf {
  struct Sheet {
    // In `file`, from 0.
    int index = 0;
    // From the top left corner of the trimmed page.
    Rect area;
    bool is_turned = false;
    // Without its content and fonts.
    RedrawnPage findings = {};
  };
  struct Page {
    std::string name;
    Sheet trimmed;
    std::optional<Sheet> with_bleed = {};
    bool had_comments = false;
  };

  std::shared_ptr<const std::string> file;
  std::vector<Page> pages;
};

// Refuses what is broken or too large, and what might print otherwise than it looks.
PrintablePdf printable_pdf(const std::string& bytes, const std::string& name);

}  // namespace bookgen
