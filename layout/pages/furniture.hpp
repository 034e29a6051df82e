#pragma once

#include <string>

#include "layout/figures/kit.hpp"

// What stands round a page's content: the head and the folio.
namespace bookgen {

// The head has the same depth on every page, with a title in it or a running head, so that grids
// keep their place from page to page.
Rect body_within(const Kit& kit, const Rect& type_area);

void draw_page_title(Frame& frame, Kit& kit, const Rect& type_area, const std::string& title);
// A running head that cannot be set on one line at a legal size is cut short at a word.
void draw_running_head(Frame& frame, Kit& kit, const Rect& type_area, const std::string& words,
                       bool recto);
void draw_folio(Frame& frame, Kit& kit, const Rect& type_area, int page);

// Small spaced capitals.
TextStyle label_style(const Kit& kit, int step, Role role = Role::text);

}  // namespace bookgen
