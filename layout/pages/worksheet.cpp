#include "layout/pages/worksheet.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "layout/pages/answers.hpp"
#include "layout/pages/chapter.hpp"
#include "layout/pages/furniture.hpp"
#include "layout/pages/sheet_head.hpp"

namespace bookgen {
namespace {

class WorksheetPlan {
 public:
  WorksheetPlan(Kit& kit, const WorksheetDesign& design, Margins margins)
      : kit_(kit),
        design_(design),
        area_(margins.within(design.page.size, 1).size()),
        body_(body_within(kit, margins.within(design.page.size, 1)).size()) {}

  void add_handouts(const Contents& contents) {
    if (design_.lessons.worked_example)
      add_chapter(leaves, Part::worked_example, "heading.worked_example", [&] {
        return worked_example_blocks(kit_, contents.records, contents.examples, body_);
      });
    if (design_.lessons.combination_tables)
      add_chapter(leaves, Part::tables, "heading.tables",
                  [&] { return combination_table_blocks(kit_, contents.records, body_.width); });
  }

  void add_sheet(const Sheet& sheet) {
    const Block heading = sheet_head(kit_, design_.titles, sheet, design_.class_name, area_.width);
    // Sections share pages unless they ask for different numbers a page.
    const auto differs = [&](const Section& section) {
      return section.per_page != sheet.sections.front().per_page;
    };
    if (std::ranges::none_of(sheet.sections, differs))
      return add_pages(sheet, heading, sheet.sections, sheet.records);
    for (const Section& section : sheet.sections)
      add_pages(sheet, heading, {&section, 1}, section.records);
  }

  void start_paper() {
    if (!design_.duplex || leaves.size() % 2 == 0) return;
    leaves.emplace_back();
    ++blanks;
  }

  std::vector<Leaf> key(const std::vector<Sheet>& sheets, const Contents& contents) const {
    const Length gap = kit_.em() * 1.8;
    Length least;
    for (const Sheet& sheet : sheets)
      least =
          std::max(least, (answer_width(kit_, widest_of(sheet.records).board) + answer_gap(kit_)) *
                              static_cast<double>(sheet.records.size()));
    const Columns columns = Columns::fitting(
        body_.width,
        sheets.size() == 1 ? body_.width : std::max(least - answer_gap(kit_), kit_.em() * 14), gap);
    // Sheets without names are looked up by their code.
    std::vector<std::reference_wrapper<const Sheet>> listed(sheets.begin(), sheets.end());
    std::ranges::stable_sort(
        listed, {}, [](const Sheet& sheet) { return sheet.pupil.empty() ? sheet.code : ""; });
    Blocks entries;
    for (const Sheet& sheet : listed) {
      Blocks entry;
      const RichText label{{sheet.pupil.empty() ? "" : sheet.pupil + "\u2002", true},
                           {sheet.code, sheet.pupil.empty()},
                           {sheet.group.empty() ? "" : "\u2002" + sheet.group, false, true}};
      if (!sheet.code.empty())
        entry = text_blocks(kit_.paragraph(kit_.style(Face::text, 0), label, columns.width));
      if (!entry.empty()) entry.back().keep_with_next = true;
      const auto number = [&sheet](const Record& record) {
        return std::to_string(&record - sheet.records.data() + 1);
      };
      append(entry,
             answer_rows(kit_, sheet.records, {columns.width, body_.height}, {.label = number}));
      append(entries, columns.count == 1 ? std::move(entry) : Blocks{stacked(std::move(entry))},
             gap / 2);
    }
    std::vector<Leaf> pages =
        flowed_chapter(
            key_title(),
            columns.count == 1 ? std::move(entries) : columns.rows(std::move(entries), gap / 2),
            body_.height, {Part::answers})
            .leaves;
    const auto label = [&sheets](const Record& record) {
      const Sheet& sheet = *std::ranges::find_if(
          sheets, [&](const Sheet& each) { return &record <= &each.records.back(); });
      return fmt::format("{}{}{}", sheet.code, sheet.code.empty() ? "" : " ",
                         &record - sheet.records.data() + 1);
    };
    add_chapter(pages, Part::hints, "heading.hints", [&] {
      return hint_blocks(kit_, contents.records, contents.hints, body_.width, label);
    });
    return pages;
  }

  std::string key_title() const {
    return title_with_name(kit_, "heading.section_answers", "section", design_.titles.title,
                           area_.width);
  }

  std::vector<Leaf> leaves;
  std::vector<Target> largest_targets;
  int blanks = 0;

 private:
  void add_chapter(std::vector<Leaf>& pages, Part part, const char* title,
                   const std::function<Blocks()>& blocks) const {
    const Chapter chapter = coming_from({part}, [&] {
      return flowed_chapter(kit_.phrases(title), blocks(), body_.height, {part});
    });
    pages.insert(pages.end(), chapter.leaves.begin(), chapter.leaves.end());
  }

  // As few pages as leave a child room to write, evenly filled.
  int usual_per_page(Size room, const CardNeeds& needs, int count) const {
    const Silhouette widest = with_short_targets(needs.widest);
    const Length comfortable =
        std::max(widest.board.cols <= 6 ? 32_pt : 23_pt, least_solved_cell(kit_, widest));
    int most = std::min(count, 12);
    for (; most > 1; --most) {
      const auto grid = CardGrid::find(kit_, room, needs, most);
      if (grid && grid->scale().cell >= comfortable) break;
    }
    const int pages = (count + most - 1) / most;
    return (count + pages - 1) / pages;
  }

  // Of sections that share pages, the one whose grid needs the most room answers for them.
  Origin origin_of(std::span<const Section> sections, const CardNeeds& needs) const {
    const Board largest = needs.least_grid(kit_).first;
    const auto has_it = [&](const Section& section) {
      return std::ranges::any_of(section.records, [&](const Record& record) {
        return record.graded.puzzle.board == largest;
      });
    };
    return {Part::puzzles, std::ranges::find_if(sections, has_it)->number};
  }

  [[noreturn]] static void refuse_deep_head(const Sheet& sheet, Length room) {
    const auto letters = [](const Section& section) {
      std::size_t count = 0;
      for (const Paragraph& paragraph : section.text) {
        for (const Span& span : paragraph.text) count += span.text.size();
      }
      return count;
    };
    const Section& wordiest = *std::ranges::max_element(sheet.sections, {}, letters);
    const bool has_text = !wordiest.text.empty();
    throw PartRefusal(
        has_text ? Origin{Part::introduction, wordiest.number} : Origin{},
        Refusal(
            fmt::format("a sheet's title, name lines and rules{} leave only {:.0f} mm of the page "
                        "for its puzzles",
                        has_text ? ", with this section's text," : "", std::max(0.0, room.mm())),
            has_text ? "shorten the text, or use a larger page"
                     : "use a larger page, smaller type or fewer kinds of puzzle"));
  }

  void add_pages(const Sheet& sheet, const Block& heading, std::span<const Section> sections,
                 Records records) {
    const Length drop = heading.height + kit_.em() * 1.2;
    const Size room{area_.width, area_.height - drop};
    // No band is shown: pupils compare sheets.
    const Captions longest{
        std::to_string(sheet.records.size()), std::nullopt,
        kinds_in_use(sheet.records).size() > 1 ? longest_captions(kit_, records, "").foot_left : "",
        "", play_link(design_.titles.play_url, records[0].graded.puzzle)};
    const CardNeeds needs(records, longest);
    const Origin origin = origin_of(sections, needs);
    if (room.height < area_.height / 3 && !CardGrid::find(kit_, room, needs, 1))
      refuse_deep_head(sheet, room.height);
    const int count = static_cast<int>(records.size());
    const std::optional<int> asked = sections.front().per_page;
    const int per_page = std::min(count, asked ? *asked : usual_per_page(room, needs, count));
    const CardGrid grid =
        coming_from(origin, [&] { return CardGrid::require(kit_, room, needs, per_page); });
    for (const Section& section : sections)
      largest_targets.push_back(grid.largest_target(kit_, needs, section.records[0].graded.puzzle));
    for (int first = 0; first < count; first += per_page) {
      const Records shown = records.subspan(first, std::min(per_page, count - first));
      const auto draw = [=, &kit = kit_, &url = design_.titles.play_url, &sheet](Frame& frame,
                                                                                 const Rect& area) {
        heading.draw(frame, area.corner());
        for (const Record& record : shown) {
          const GradedPuzzle& graded = record.graded;
          Answer starters(record.posting.starters.empty() ? 0 : graded.answer.size());
          for (const Cell cell : record.posting.starters)
            starters[graded.puzzle.board.index(cell)] =
                graded.answer[graded.puzzle.board.index(cell)];
          const Captions captions{std::to_string(&record - sheet.records.data() + 1), std::nullopt,
                                  longest.foot_left.empty() ? "" : foot_label(kit.phrases, graded),
                                  "", play_link(url, graded.puzzle)};
          grid.draw(frame, kit, area.corner() + Point{{}, drop},
                    static_cast<int>(&record - shown.data()), graded.puzzle, captions, {starters});
        }
      };
      leaves.push_back({.draw = draw, .origin = origin});
    }
  }

  Kit& kit_;
  const WorksheetDesign& design_;
  Size area_;
  Size body_;
};

}  // namespace

Worksheets lay_out_worksheets(Kit& kit, const WorksheetDesign& design, const Printer& printer,
                              const std::vector<Sheet>& sheets, const Contents& contents) {
  Margins margins = design.page.margins(printer, 1);
  // Loose sheets have no spine.
  if (!design.page.inside)
    margins.inside = std::max(margins.outside, printer.least_margins(1, false).inside);
  WorksheetPlan plan(kit, design, margins);
  plan.add_handouts(contents);
  Worksheets result;
  std::vector<Bookmark> bookmarks;
  for (const Sheet& sheet : sheets) {
    plan.start_paper();
    if (!sheet.code.empty())
      bookmarks.push_back({sheet.pupil.empty() ? sheet.code : sheet.pupil,
                           static_cast<int>(plan.leaves.size()) + 1});
    plan.add_sheet(sheet);
  }
  if (design.answers == AnswerPlace::separate) {
    result.key =
        bind_leaves(kit, plan.key(sheets, contents), design.page.size, margins, plan.key_title());
  } else if (design.answers != AnswerPlace::none) {
    plan.start_paper();
    for (Leaf& leaf : plan.key(sheets, contents)) plan.leaves.push_back(std::move(leaf));
  }
  result.blank_pages = plan.blanks;
  result.largest_targets = std::move(plan.largest_targets);
  result.pages =
      bind_leaves(kit, std::move(plan.leaves), design.page.size, margins, design.titles.title);
  result.pages.bookmarks = std::move(bookmarks);
  return result;
}

}  // namespace bookgen
