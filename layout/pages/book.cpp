#include "layout/pages/book.hpp"

#include <algorithm>
#include <list>
#include <numeric>

#include <fmt/core.h>

#include "layout/pages/answers.hpp"
#include "layout/pages/chapter.hpp"
#include "layout/pages/furniture.hpp"

namespace bookgen {
namespace {

// The pages of one book at one set of margins. Leaves refer back to it, so it stays where it is.
class BookPlan {
 public:
  BookPlan(Kit& kit, const BookDesign& design, const Printer& printer, const Contents& contents,
           Margins margins)
      : kit_(kit),
        design_(design),
        printer_(printer),
        contents_(contents),
        margins_(margins),
        area_(margins.within(design.page.size, 1).size()),
        body_(body_within(kit, margins.within(design.page.size, 1)).size()),
        pages_(contents.records.size()) {
    if (body_.width < kit.em() * 9 || body_.height < kit.em() * 9) {
      throw Refusal(fmt::format("the margins and heads leave only {:.0f} × {:.0f} mm of the page",
                                std::max(0.0, body_.width.mm()), std::max(0.0, body_.height.mm())),
                    "use a larger page or smaller margins");
    }
    for (const Part part : design.parts) {
      origin_ = {part};
      coming_from(origin_, [&] { add_part(part); });
    }
    if (contents_page_ != nullptr) fill_contents();
  }
  BookPlan(const BookPlan&) = delete;
  BookPlan& operator=(const BookPlan&) = delete;

  Size body() const { return body_; }

  Book bound() {
    Book book;
    std::vector<Leaf> leaves;
    std::vector<Bookmark> bookmarks;
    for (Chapter& chapter : chapters_) {
      if (chapter.starts_on_recto && leaves.size() % 2 == 1) leaves.emplace_back();
      chapter.first_page = static_cast<int>(leaves.size()) + 1;
      if (!chapter.title.empty()) bookmarks.push_back({chapter.title, chapter.first_page});
      leaves.insert(leaves.end(), chapter.leaves.begin(), chapter.leaves.end());
    }
    book.filler_pages = pad(leaves);
    book.pages =
        bind_leaves(kit_, std::move(leaves), design_.page.size, margins_, design_.titles.title);
    book.pages.author = design_.titles.author;
    book.pages.bookmarks = std::move(bookmarks);
    if (design_.answers == AnswerPlace::separate) book.key = separate_key();
    book.margins = margins_;
    book.scales = scales_;
    book.largest_targets = largest_targets_;
    return book;
  }

 private:
  struct PagesOf {
    int puzzle = 0;
    int answer = 0;
  };
  PagesOf& pages_of(const Record& record) { return pages_[record.posting.number - 1]; }

  void add_whole_page(std::function<void(Frame&, const Rect&)> draw) {
    chapters_.push_back({"", {{.draw = std::move(draw), .origin = origin_}}});
  }

  void add_flow(std::string title, Blocks blocks) {
    if (!blocks.empty())
      chapters_.push_back(
          flowed_chapter(std::move(title), std::move(blocks), body_.height, origin_));
  }

  // Pages without head or folio. So much of the spare height goes above the blocks.
  std::vector<Leaf> display_leaves(Blocks blocks, double share_above) const {
    std::vector<Leaf> leaves;
    std::vector<Blocks> pages = break_into_pages(std::move(blocks), area_.height);
    for (Blocks& page : pages) {
      const Block all = stacked(std::move(page));
      const Length drop = (area_.height - all.height) * (pages.size() == 1 ? share_above : 0);
      const auto draw = [all, drop](Frame& frame, const Rect& area) {
        all.draw(frame, area.corner() + Point{{}, drop});
      };
      leaves.push_back({.draw = draw, .origin = origin_});
    }
    return leaves;
  }

  void add_imprint() {
    const bool by_logic = std::ranges::none_of(
        contents_.records, [](const Record& record) { return record.graded.grade.needs_search(); });
    chapters_.push_back(
        {"", display_leaves(
                 imprint_blocks(kit_, area_.width, design_.titles, design_.imprint, by_logic), 1)});
  }

  std::string answers_title(const std::string& name) {
    return title_with_name(kit_, "heading.section_answers", "section", name, area_.width);
  }

  // A heading at the very start names the chapter.
  void add_prose(Prose prose, std::string title) {
    if (prose.size() > 1 && prose.front().style == Paragraph::Style::heading) {
      title.clear();
      for (const Span& span : prose.front().text) title += span.text;
      prose.erase(prose.begin());
    }
    const Length width = reading_width(kit_, body_.width);
    add_flow(std::move(title),
             indented(prose_blocks(kit_, prose, width), (body_.width - width) / 2));
  }

  void add_part(Part part) {
    const Phrases& say = kit_.phrases;
    switch (part) {
      case Part::title:
        return add_whole_page([this](Frame& frame, const Rect& area) {
          draw_title_page(frame, kit_, area, design_.titles, showpiece(contents_.records).puzzle,
                          std::min(printer_.darkest_tint, printer_.darkest_tint_behind_type));
        });
      case Part::imprint:
        return add_imprint();
      case Part::contents:
        contents_page_ = &chapters_.emplace_back();
        return;
      case Part::introduction:
        return add_prose(design_.introduction, say("heading.introduction"));
      case Part::rules:
        return add_flow(say("heading.rules"),
                        rules_blocks(kit_, contents_.records, contents_.examples, body_));
      case Part::puzzles:
        return add_sections();
      case Part::answers:
        if (design_.answers == AnswerPlace::back) add_flow(say("heading.answers"), all_answers());
        return;
      case Part::closing:
        return add_prose(design_.closing, say("heading.closing"));
      case Part::worked_example:
        if (design_.lessons.worked_example)
          add_flow(say("heading.worked_example"),
                   worked_example_blocks(kit_, contents_.records, contents_.examples, body_));
        return;
      case Part::tables:
        if (design_.lessons.combination_tables)
          add_flow(say("heading.tables"),
                   combination_table_blocks(kit_, contents_.records, body_.width));
        return;
      case Part::hints:
        return add_flow(say("heading.hints"),
                        hint_blocks(kit_, contents_.records, contents_.hints, body_.width,
                                    [](const Record& record) {
                                      return std::to_string(record.posting.number);
                                    }));
    }
  }

  void fill_contents() {
    std::vector<const Chapter*> listed;
    for (const Chapter& chapter : chapters_) listed.push_back(&chapter);
    contents_page_->leaves =
        flowed_chapter(kit_.phrases("heading.contents"),
                       contents_blocks(kit_, listed, contents_.records, body_), body_.height)
            .leaves;
  }

  std::string answer_reference(int page) const {
    if (design_.answers == AnswerPlace::none) return {};
    return kit_.phrases(
        design_.answers == AnswerPlace::separate ? "puzzle.answer_in_key" : "puzzle.answer",
        {{"page", std::to_string(page)}});
  }

  Origin origin_of(Part part, std::size_t section) const {
    return {part, contents_.sections[section].number};
  }

  void add_sections() {
    std::vector<Chapter> sections;
    std::size_t pages = 0;
    for (std::size_t i = 0; i < contents_.sections.size(); ++i) {
      origin_ = origin_of(Part::puzzles, i);
      sections.push_back(coming_from(origin_, [&] { return puzzle_pages(contents_.sections[i]); }));
      pages += sections.back().leaves.size();
    }
    constexpr std::size_t pages_that_earn_an_opener = 10;
    const bool openers = design_.openers.value_or(
        sections.size() > 1 && pages >= sections.size() * pages_that_earn_an_opener);
    for (std::size_t i = 0; i < sections.size(); ++i) {
      const Section& section = contents_.sections[i];
      origin_ = origin_of(Part::puzzles, i);
      Chapter& chapter = chapters_.emplace_back(std::move(sections[i]));
      if (openers || !section.text.empty()) {
        chapter.starts_on_recto = true;
        origin_.part = Part::introduction;
        const std::vector<Leaf> opener = coming_from(origin_, [&] {
          return display_leaves(opener_blocks(kit_, area_, static_cast<int>(i) + 1, section), 0.36);
        });
        chapter.leaves.insert(chapter.leaves.begin(), opener.begin(), opener.end());
      } else {
        chapter.leaves.front().head = Leaf::Head::title;
      }
      if (design_.answers != AnswerPlace::section) continue;
      add_flow(answers_title(section.title), answers_of(i));
      chapters_.back().title.clear();
    }
  }

  Chapter puzzle_pages(const Section& section) {
    const Records records = section.records;
    Captions longest = longest_captions(
        kit_, records, answer_reference(contents_.records.size() < 300 ? 888 : 88888));
    longest.link = play_link(design_.titles.play_url, records[0].graded.puzzle);
    const CardNeeds needs(records, std::move(longest));
    const int per_page =
        section.per_page ? *section.per_page : CardGrid::usual_count(kit_, body_, needs);
    const CardGrid full = CardGrid::require(kit_, body_, needs, per_page);
    scales_.push_back(full.scale());
    largest_targets_.push_back(full.largest_target(kit_, needs, records[0].graded.puzzle));

    Chapter chapter{
        section.title, {}, false, section_summary(kit_.phrases, records), bands_of(records)};
    for (std::size_t first = 0; first < records.size(); first += per_page) {
      const Records shown =
          records.subspan(first, std::min<std::size_t>(per_page, records.size() - first));
      // A last page that would be half empty is arranged afresh for what it holds.
      const int count = static_cast<int>(shown.size());
      const CardGrid grid =
          count < per_page ? CardGrid::find(kit_, body_, needs, count).value_or(full) : full;
      const auto draw = [this, shown, grid](Frame& frame, const Rect& body) {
        for (int i = 0; i < std::ssize(shown); ++i)
          draw_card(frame, grid, body.corner(), i, shown[i]);
      };
      const auto note = [this, shown](int page) {
        for (const Record& record : shown) pages_of(record).puzzle = page;
      };
      chapter.leaves.push_back({Leaf::Head::running, draw, note, section.title, origin_});
    }
    return chapter;
  }

  void draw_card(Frame& frame, const CardGrid& grid, Point corner, int slot, const Record& record) {
    const GradedPuzzle& graded = record.graded;
    const int answer_page = pages_of(record).answer;
    const Captions captions{std::to_string(record.posting.number), graded.grade.band,
                            foot_label(kit_.phrases, graded), answer_reference(answer_page),
                            play_link(design_.titles.play_url, graded.puzzle)};
    const CardGrid::Drawn drawn = grid.draw(frame, kit_, corner, slot, graded.puzzle, captions);
    if (design_.answers == AnswerPlace::back || design_.answers == AnswerPlace::section) {
      frame.links.push_back({drawn.foot_right.inset(-2_pt), answer_page});
    }
  }

  Blocks answers_of(std::size_t index) {
    const AnswerLinks links{
        [this](const Record& record) { return pages_of(record).puzzle; },
        [this](const Record& record, int page) { pages_of(record).answer = page; }};
    return coming_from(origin_of(Part::answers, index), [&] {
      return answer_rows(kit_, contents_.sections[index].records, body_, links);
    });
  }

  Blocks all_answers() {
    Blocks blocks;
    for (std::size_t i = 0; i < contents_.sections.size(); ++i) {
      if (contents_.sections.size() > 1)
        blocks.push_back(divider(kit_, contents_.sections[i].title, body_.width));
      append(blocks, answers_of(i));
    }
    return blocks;
  }

  Bound separate_key() {
    const std::string title = answers_title(design_.titles.title);
    Bound key = bind_leaves(
        kit_, flowed_chapter(title, all_answers(), body_.height, {Part::answers}).leaves,
        design_.page.size, margins_, title);
    // Its links would lead to pages of the book.
    key.compose = [compose = key.compose](int page) {
      Frame frame = compose(page);
      frame.links.clear();
      return frame;
    };
    return key;
  }

  // Pages for notes rather than blanks, which printers take for a fault. Returns how many.
  int pad(std::vector<Leaf>& leaves) {
    const int multiple = std::lcm(printer_.page_multiple, design_.page_multiple);
    const int used = static_cast<int>(leaves.size());
    const int needed = std::max(used + (printer_.last_page_blank ? 1 : 0), printer_.least_pages);
    const int total = (needed + multiple - 1) / multiple * multiple;
    const int notes = std::max(0, total - used - 1);
    const auto draw = [this](Frame& frame, const Rect& body) { draw_notes(frame, kit_, body); };
    leaves.insert(leaves.end(), notes,
                  {Leaf::Head::title, draw, {}, kit_.phrases("heading.notes")});
    leaves.resize(total);
    return notes;
  }

  Kit& kit_;
  const BookDesign& design_;
  const Printer& printer_;
  const Contents& contents_;
  Margins margins_;
  Size area_;
  Size body_;
  std::vector<PagesOf> pages_;
  std::list<Chapter> chapters_;
  Chapter* contents_page_ = nullptr;
  Origin origin_;  // of the leaves that are being added
  std::vector<FigureScale> scales_;
  std::vector<Target> largest_targets_;
};

}  // namespace

Book lay_out_book(Kit& kit, const BookDesign& design, const Printer& printer,
                  const Contents& contents) {
  // The gutter only ever widens here, so the loop ends.
  for (Margins margins = design.page.margins(printer, printer.least_pages);;) {
    const auto plan = std::make_shared<BookPlan>(kit, design, printer, contents, margins);
    Book book = plan->bound();
    const int pages = book.pages.page_count;
    if (const int limit = printer.page_limit(design.page.size, design.paper); pages > limit) {
      throw Refusal(
          fmt::format("the book has {} pages, and {} takes at most {} at this size on {} paper",
                      pages, printer.name, limit, design.paper),
          "put more puzzles on a page, or split the book into volumes");
    }
    // Hints that are still to come must not make the cells smaller than they were planned.
    const bool awaits_hints = design.lessons.hints && contents.hints.empty() && !design.page.inside;
    const Margins needed = design.page.margins(
        printer,
        pages +
            (awaits_hints ? most_pages_of_hints(kit, contents.records.size(), plan->body()) : 0));
    if (needed.inside <= margins.inside) {
      book.plan = plan;
      return book;
    }
    margins = needed;
  }
}

}  // namespace bookgen
