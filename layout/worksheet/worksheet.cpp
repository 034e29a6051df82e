#include "layout/worksheet/worksheet.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "layout/inserts/own_pages.hpp"
#include "layout/parts/furniture.hpp"
#include "layout/parts/puzzle_card.hpp"
#include "layout/tiles/composed_pages.hpp"
#include "layout/worksheet/key.hpp"
#include "layout/worksheet/page_lead.hpp"
#include "layout/worksheet/sheet_head.hpp"
#include "layout/worksheet/two_up.hpp"

namespace bookgen {
namespace {

[[noreturn]] void refuse_deep_head(const Sheet& sheet, Length room) {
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
      Refusal(worded("a sheet's title, name lines and rules{} leave only {:.0f} mm of the page "
                     "for its puzzles",
                     has_text ? ", with this section's text," : "", std::max(0.0, room.mm())),
              has_text ? "shorten the text, or use a larger page"
                       : "use a larger page, smaller type or fewer kinds of puzzle"));
}

// Some sections of a sheet, which share pages.
Chapter sheet_pages(Kit& kit, const WorksheetDesign& design, const Sheet& sheet,
                    std::span<const Section> sections, CardDress dress, const Block& head,
                    Size area) {
  const Records records = records_in(sections);
  // Where sections share pages, each puzzle says which it is of.
  if (sections.size() > 1)
    dress.title_of = [sections](const Record& record) {
      const Section& own = *std::ranges::find_if(
          sections, [&](const Section& section) { return &record <= &section.records.back(); });
      return own.has_own_title ? own.title : std::string();
    };
  if (const Section& only = sections[0]; only.composition != nullptr)
    dress.title_of = [&only](const Record& record) { return only.tile_of(record).title; };
  Cards cards = puzzle_cards(kit, records, std::move(dress));
  const auto lead = std::make_shared<PageLead>(kit, design, sections);
  if (const Section& only = sections[0]; only.composition != nullptr) {
    const Element pages = composed_pages(
        kit, *only.composition,
        {records, std::move(cards), only.rules.value_or(design.rules), true, sheet.previous});
    return {"",
            under(head,
                  after_lead(fixed(lead->title_and_text(only, area.width)), kit.em() * 0.6, pages)),
            {Part::puzzles, only.number},
            Chapter::Head::none};
  }
  // The section whose grid needs the most room answers for them all.
  const Record& neediest_record = records[&neediest(cards) - cards.data()];
  const Origin origin{Part::puzzles, std::ranges::find_if(sections, [&](const Section& section) {
                                       return &neediest_record <= &section.records.back();
                                     })->number};
  for (const Section& section : sections) {
    const Length room =
        area.height - head.height - lead->for_page(section.records.first(1), area.width).height;
    const CardForm* form = cards[section.records.data() - records.data()].form.get();
    if (room < area.height / 3 && !Arranger(kit, {area.width, room}, {}).best({&form, 1}))
      refuse_deep_head(sheet, room);
  }

  PageWishes wishes{sections.front().per_page, PageWishes::Choice::fewest_even_pages};
  wishes.head = [lead](Records puzzles, Length width) { return lead->for_page(puzzles, width); };
  if (wishes.per_page && !wishes.per_page->columns)
    wishes.per_page->count = std::min(wishes.per_page->count, static_cast<int>(records.size()));
  return {"", under(head, card_pages(kit, cards, wishes)), origin, Chapter::Head::none};
}

std::vector<Chapter> sheet_chapters(Kit& kit, const WorksheetDesign& design, const Printer& printer,
                                    const Sheet& sheet, const std::string& pupil,
                                    const std::shared_ptr<Placings>& placings, Size area) {
  Block head = sheet_head(kit, design, sheet, pupil, area.width);
  head.height += kit.em() * (design.two_up ? 0.6 : 1.1);
  const CardDress dress{
      .usual_captions = captions_on_a_sheet(kit.look, sheet.records),
      .play_url = design.titles.play_url,
      .placings = placings,
      .number_of = [&sheet](const Record& record) { return number_on_sheet(sheet, record); },
      .for_pupils = true,
      .first_section = sheet.records[0].posting.section_number,
      .has_hints = design.lessons.hints,
      .sheet = sheet.shares_puzzles ? sheet.code : ""};
  std::vector<Chapter> chapters;
  const auto add_own = [&](const OwnPages& pages) {
    for (const OwnPage& page : pages) {
      if (has_something_to_show(page, sheet.previous))
        chapters.push_back(
            own_chapter(kit, page, {design, printer, sheet.records, pupil, sheet.previous}));
    }
  };
  // Sections share pages unless they ask for different numbers a page, or a page comes between.
  const std::vector<Section>& sections = sheet.sections;
  const bool may_share = std::ranges::count(sections, sections[0].per_page, &Section::per_page) ==
                         std::ssize(sections);
  for (auto first = sections.begin(), end = first; first != sections.end(); first = end) {
    end = std::find_if(first + 1, sections.end(), [&](const Section& next) {
      return !may_share || !next.pages_before.empty() || first->composition != nullptr ||
             next.composition != nullptr;
    });
    add_own(first->pages_before);
    chapters.push_back(sheet_pages(kit, design, sheet, {first, end}, dress, head, area));
  }
  add_own(sections.back().pages_after);
  chapters.front().starts_on_recto = design.duplex;
  return chapters;
}

PageFormat loose_format(const WorksheetDesign& design, const Printer& printer, Size size) {
  PageSetup loose = design.page;
  loose.facing = false;
  loose.size = size;
  PageFormat format = PageFormat::of(design, loose.margins(printer, 1));
  format.size = size;
  return format;
}

// Equal where the worked examples would be.
std::string lesson_needs(const Look& look, const std::vector<Topic>& topics) {
  std::string needs;
  for (const Topic& topic : topics)
    needs += fmt::format(
        "{} {} ", puzzle_id(topic.family().example(topic, topic.voice(look), Example::tiny).puzzle),
        fmt::ptr(topic.symbols));
  return needs;
}

// Puts the sheets in their binding, group by group.
class SheetBinder {
 public:
  SheetBinder(Kit& kit, const WorksheetDesign& design, const Printer& printer, Binding& binding,
              std::shared_ptr<Placings> placings)
      : kit_(kit),
        design_(design),
        printer_(printer),
        binding_(binding),
        placings_(std::move(placings)),
        format_(loose_format(design, printer,
                             design.two_up ? half_of(design.page.size) : design.page.size)),
        area_(Binding(kit, format_).regions(Chapter::Head::none).whole_page()) {}

  void add_group(std::span<const Sheet> sheets) {
    std::vector<Topic> topics;
    for (const Sheet& sheet : sheets)
      topics = topics_of(kit_.look, sheet.records, std::move(topics));
    if (design_.lessons.worked_example && taught_.insert(lesson_needs(kit_.look, topics)).second) {
      add_waiting_half();
      const std::string title = kit_.phrases("heading.worked_example");
      const int page = binding_.add(Chapter{title,
                                            worked_examples(kit_, topics),
                                            {Part::worked_example},
                                            Chapter::Head::title,
                                            design_.duplex && taught_.size() > 1});
      if (!sheets[0].group.empty()) bookmarks_.push_back({title + ": " + sheets[0].group, page});
    }
    for (const Sheet& sheet : sheets) {
      for (const std::string& pupil : sheet.copies) add_copy(sheet, pupil);
      if (!sheet.copies.empty()) continue;
      const bool is_for_photocopying =
          sheet.pupil.empty() && (sheet.code.empty() || design_.same_sheet);
      if (is_for_photocopying) add_waiting_half();
      add_copy(sheet, sheet.pupil);
      if (is_for_photocopying && waiting_) add_halves(*waiting_);
    }
  }

  std::vector<Bookmark> finish() && {
    add_waiting_half();
    return std::move(bookmarks_);
  }

 private:
  void add_copy(const Sheet& sheet, const std::string& pupil) {
    const std::vector<Chapter> chapters =
        sheet_chapters(kit_, design_, printer_, sheet, pupil, placings_, area_);
    const int pages = binding_.page_count();
    const std::string name = !pupil.empty()                               ? pupil
                             : design_.same_sheet && !sheet.group.empty() ? sheet.group
                                                                          : sheet.code;
    if (!name.empty()) bookmarks_.push_back({name, pages + 1 + (design_.duplex ? pages % 2 : 0)});
    if (!design_.two_up) {
      binding_.add(chapters);
    } else if (waiting_) {
      add_halves(bound_alone(kit_, format_, chapters));
    } else {
      waiting_ = bound_alone(kit_, format_, chapters);
    }
  }

  void add_halves(const Bound& second) {
    std::vector<Chapter> pages =
        two_up(kit_, design_.page.size, format_.margins, waiting_.value(), second);
    pages.front().starts_on_recto = design_.duplex;
    binding_.add(pages);
    waiting_.reset();
  }

  void add_waiting_half() {
    if (waiting_) add_halves({});
  }

  Kit& kit_;
  const WorksheetDesign& design_;
  const Printer& printer_;
  Binding& binding_;
  std::shared_ptr<Placings> placings_;
  // Of one sheet.
  PageFormat format_;
  Size area_;
  std::set<std::string> taught_;
  // The first half of a page.
  std::optional<Bound> waiting_;
  std::vector<Bookmark> bookmarks_;
};

}  // namespace

// No level is shown, since pupils compare sheets.
Captions captions_on_a_sheet(const Look& look, Records sheet) {
  return {.number = true, .kind = topics_of(look, sheet).size() > 1};
}

std::vector<std::span<const Sheet>> by_group(std::span<const Sheet> sheets) {
  std::vector<std::span<const Sheet>> groups;
  for (auto first = sheets.begin(), end = first; first != sheets.end(); first = end) {
    end = std::find_if(first, sheets.end(),
                       [&](const Sheet& each) { return each.group != first->group; });
    groups.emplace_back(first, end);
  }
  return groups;
}

Worksheets lay_out_worksheets(Kit& kit, const WorksheetDesign& design, const Printer& printer,
                              const std::vector<Sheet>& sheets, const Contents& contents) {
  PageFormat format = loose_format(design, printer, design.page.size);
  Binding binding(kit, format);
  const Size area = binding.regions(Chapter::Head::none).whole_page();
  const Occasion occasion{design, printer, sheets[0].records};
  for (const OwnPage& page : design.front_pages) binding.add(own_chapter(kit, page, occasion));
  if (design.lessons.combination_tables)
    binding.add(Chapter{
        kit.phrases("heading.tables"), combination_tables(kit, contents.records), {Part::tables}});

  Worksheets result;
  result.placings = std::make_shared<Placings>(contents.records);
  SheetBinder binder(kit, design, printer, binding, result.placings);
  for (const std::span<const Sheet> group : by_group(sheets)) binder.add_group(group);
  std::vector<Bookmark> bookmarks = std::move(binder).finish();

  const std::string key_title = title_with_name(
      kit, "heading.section_answers", "section",
      design.titles.title + (design.week.empty() ? "" : " · " + design.week), area.width);
  std::vector<Chapter> key =
      key_chapters(kit, design, key_title, sheets, contents, result.placings);
  const AnswerPlace place = has_answers(contents.records) ? design.answers : AnswerPlace::none;
  if (place == AnswerPlace::separate) {
    format.title = key_title;
    result.key = bound_alone(kit, format, key);
  } else if (place != AnswerPlace::none) {
    key.front().starts_on_recto = design.duplex;
    binding.add(key);
  }
  for (const OwnPage& page : design.back_pages) {
    Chapter chapter = own_chapter(kit, page, occasion);
    chapter.starts_on_recto = design.duplex && &page == design.back_pages.data();
    binding.add(chapter);
  }
  result.blank_pages = binding.blank_count();
  result.pages = std::move(binding).finish();
  result.pages.bookmarks = std::move(bookmarks);
  return result;
}

}  // namespace bookgen
