#pragma once

#include "layout/elements/arrangement.hpp"

// The one place where cards are put on pages.
namespace bookgen {

inline constexpr int most_on_a_page = 48;

struct PerPage {
  int count = 1;
  std::optional<int> columns = {};
  bool operator==(const PerPage&) const = default;
};

struct PageWishes {
  // Without a number a page. Unlike cards always go as many as fit.
  enum class Choice : std::uint8_t { best_looking, as_many_as_fit, fewest_even_pages };

  std::optional<PerPage> per_page = {};
  Choice choice = Choice::best_looking;
  // The least cell that a choice may take, in comfortable ones.
  double roominess = 1;
  Length largest_cell = endless;
  // By default, what suits the width.
  std::optional<Gaps> gaps = {};
  // For the rows that a last page leaves empty.
  Element filler = {};
  // Stands before the first cards, which make room for it.
  Element lead = {};
  // Above the cards of each page, for the puzzles that it has.
  std::function<Block(std::span<const Record> puzzles, Length width)> head = {};
  // For a refusal.
  std::string_view noun = "puzzle";
  std::string_view key = "sections.per_page";
};

// Each page is filled by its cards. Those of a last page that is not full keep their size and
// place.
Element card_pages(Kit& kit, Cards cards, const PageWishes& wishes);

struct RowWishes {
  Gaps gaps;
  // A row takes as many as fit at so many times the comfortable cell.
  double roominess = 1;
  Length largest_cell = endless;
  // What a heading may need above the first row.
  Length headroom = {};
};

// Rows that fill the width, and flow from page to page.
Element card_rows(Kit& kit, Cards cards, const RowWishes& wishes);

}  // namespace bookgen
