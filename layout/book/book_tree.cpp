#include "layout/book/book_tree.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "layout/book/contents.hpp"
#include "layout/inserts/own_pages.hpp"
#include "layout/parts/answers.hpp"
#include "layout/parts/chapter.hpp"
#include "layout/parts/furniture.hpp"
#include "layout/parts/puzzle_card.hpp"
#include "layout/tiles/composed_pages.hpp"
#include "layout/tiles/page_rules.hpp"

namespace bookgen {
namespace {

using Head = Chapter::Head;

// The chapters of one book at one set of margins.
class BookTree {
 public:
  BookTree(Kit& kit, const BookDesign& design, const Printer& printer, const Contents& contents,
           Margins margins, Economy economy)
      : kit_(kit),
        say_(kit.phrases),
        design_(design),
        printer_(printer),
        contents_(contents),
        economy_(economy),
        format_(PageFormat::of(design, margins)),
        binding_(kit, format_),
        body_(format_.body(kit, Head::title, 1).size()) {
    if (std::min(body_.width, body_.height) < kit.em() * 9) {
      throw Refusal(worded("the margins and heads leave only {:.0f} × {:.0f} mm of the page",
                           std::max(0.0, body_.width.mm()), std::max(0.0, body_.height.mm())),
                    "use a larger page or smaller margins");
    }
    for (const Section& section : contents.sections) {
      puzzles_.push_back(puzzles_of(section));
      puzzle_pages_ += puzzles_.back().pages_in(binding_.regions(Head::title)).size();
    }
    const auto front = std::ranges::find_if(
        design.parts, [](Part part) { return part != Part::title && part != Part::imprint; });
    for (const Part part : design.parts) {
      if (part == *front) add_own(design.front_pages);
      add_part(part);
    }
    add_own(design.back_pages);
    if (design.is_stapled && !has(Part::title) && has_contents()) move_imprint_under_contents();
  }

  Book bound() && {
    Book book{.margins = format_.margins, .placings = placings_};
    std::vector<Bookmark> bookmarks;
    for (const auto& [chapter, entry] : chapters_) {
      const int page = binding_.add(chapter);
      if (!chapter.title.empty())
        book.parts.push_back({chapter.title, page, binding_.page_count()});
      if (!entry) continue;
      (*entries_)[*entry].page = page;
      bookmarks.push_back({chapter.title, page});
    }
    book.filler_pages = pad();
    book.pages = std::move(binding_).finish();
    book.pages.author = design_.titles.author;
    book.pages.bookmarks = std::move(bookmarks);
    if (design_.answers == AnswerPlace::separate && has_answers(contents_.records))
      book.key = separate_key();
    return book;
  }

 private:
  bool has(Part part) const { return std::ranges::count(design_.parts, part) > 0; }
  // A few pages are not worth four of front matter, unless the printer wants pages anyway.
  bool is_slim() const { return puzzle_pages_ <= 12 && printer_.least_pages <= 1; }
  bool imprint_is_on_title_page() const {
    const bool is_plain = design_.imprint.isbn.empty() && design_.imprint.issn.empty() && is_slim();
    return has(Part::title) && has(Part::imprint) && design_.imprint.text.empty() &&
           (is_plain || !design_.page.facing);
  }
  bool has_contents() const {
    return has(Part::contents) &&
           !(is_slim() && (contents_.sections.size() == 1 || !design_.page.facing));
  }

  void add_unlisted(Chapter chapter) { chapters_.emplace_back(std::move(chapter), std::nullopt); }

  void add(Chapter chapter, ContentsEntry entry = {}) {
    if (chapter.title.empty()) return add_unlisted(std::move(chapter));
    entry.title = chapter.title;
    chapters_.emplace_back(std::move(chapter), entries_->size());
    entries_->push_back(std::move(entry));
  }

  void add_own(const OwnPages& pages) {
    for (const OwnPage& page : pages) {
      if (has_something_to_show(page, contents_.previous))
        add(own_chapter(kit_, page,
                        {design_, printer_, contents_.records, "", contents_.previous}));
    }
  }

  void add_prose(Part part, Prose text, const char* usual_title) {
    const std::string title = take_title(text).value_or(say_(usual_title));
    if (!text.empty()) add({title, prose(kit_, std::move(text)), {part}});
  }

  void add_part(Part part) {
    const Records records = contents_.records;
    const Titles& titles = design_.titles;
    const auto add_if = [&](bool wanted, const char* title, const auto& content) {
      if (wanted) add({say_(title), content(), {part}});
    };
    switch (part) {
      case Part::title:
        if (contents_.front)
          return add_unlisted({"",
                               fixed({{{},
                                       [&front = *contents_.front](Frame& frame, Point corner) {
                                         frame.place(front, corner);
                                       }}}),
                               {part},
                               Head::bare});
        return add_unlisted(
            {"",
             title_page(kit_, titles, showpiece(records),
                        std::min(printer_.darkest_tint, printer_.darkest_tint_behind_type),
                        imprint_is_on_title_page()
                            ? brief_imprint(kit_, titles, design_.imprint, all_by_logic(records))
                            : Element()),
             {part},
             Head::none});
      case Part::imprint:
        if (!imprint_is_on_title_page())
          add_unlisted({"",
                        imprint_page(kit_, titles, design_.imprint, all_by_logic(records)),
                        {part},
                        Head::none});
        return;
      case Part::contents:
        if (has_contents())
          add_unlisted({say_("heading.contents"), contents_list(kit_, entries_, records)});
        return;
      case Part::introduction:
        return add_prose(part, design_.introduction, "heading.introduction");
      case Part::rules:
        return add_rules();
      case Part::worked_example:
        return add_if(design_.lessons.worked_example, "heading.worked_example",
                      [&] { return worked_examples(kit_, topics_of(kit_.look, records)); });
      case Part::puzzles:
        return add_sections();
      case Part::tables:
        return add_if(design_.lessons.combination_tables && has_combinations(kit_, records),
                      "heading.tables", [&] { return combination_tables(kit_, records); });
      case Part::hints:
        return add_if(std::ranges::any_of(contents_.hints, has_help), "heading.hints",
                      [&] { return hints_part(kit_, records, contents_.hints, label_); });
      case Part::answers:
        return add_if(design_.answers == AnswerPlace::back && has_answers(records),
                      "heading.answers", [&] { return answers_of(contents_.sections); });
      case Part::closing:
        return add_prose(part, design_.closing, "heading.closing");
    }
  }

  // A magazine has no title page for it, and one more page can cost it four.
  void move_imprint_under_contents() {
    const auto imprint = std::ranges::find(chapters_, Part::imprint,
                                           [](const auto& each) { return each.first.origin.part; });
    const auto list = std::ranges::find(chapters_, say_("heading.contents"),
                                        [](const auto& each) { return each.first.title; });
    if (imprint == chapters_.end() || list == chapters_.end()) return;
    const Element both =
        stack({list->first.content, space(kit_.em() * 2, 1),
               design_.imprint.text.empty() ? brief_imprint(kit_, design_.titles, design_.imprint,
                                                            all_by_logic(contents_.records))
                                            : imprint->first.content});
    if (both.pages_in(binding_.regions(Head::title)).size() > 1) return;
    list->first.content = both;
    chapters_.erase(imprint);
  }

  // A cover's front has no foot for the imprint, which then follows the rules.
  void add_rules() {
    const bool has_foot = contents_.front && imprint_is_on_title_page();
    const Records records = contents_.records;
    std::vector<Topic> topics;
    for (const Section& section : contents_.sections) {
      for (const Record& record : section.records) {
        if (section.rules_for(record, design_.rules) == RulesPlace::usual)
          topics = topics_of(kit_.look, {&record, 1}, std::move(topics));
      }
    }
    if (topics.empty() && !has_foot) return;
    add({say_("heading.rules"),
         rules_part(
             kit_, topics, has(Part::contents) && !has_contents() ? records : Records(),
             has_foot ? brief_imprint(kit_, design_.titles, design_.imprint, all_by_logic(records))
                      : Element()),
         {Part::rules}});
  }

  // Unless openers are turned off, a section's text gets one.
  bool has_text_above_puzzles(const Section& section) const {
    return !section.text.empty() && !design_.openers.value_or(section.composition == nullptr);
  }

  void add_sections() {
    constexpr std::size_t pages_that_earn_an_opener = 10;
    const std::size_t count = puzzles_.size();
    const bool openers = design_.openers.value_or(
        count > 1 && puzzle_pages_ >= count * pages_that_earn_an_opener && !economy_.is_tight);
    for (std::size_t i = 0; i < count; ++i) {
      const Section& section = contents_.sections[i];
      // One month is much like the next.
      const ContentsEntry entry =
          section.records[0].posting.date.empty()
              ? ContentsEntry{.summary = section_summary(say_, section.records),
                              .bands = bands_of(section.records)}
              : ContentsEntry{};
      Chapter puzzles{.title = section.title,
                      .content = puzzles_[i],
                      .origin = {Part::puzzles, section.number},
                      .accent = static_cast<int>(i)};
      add_own(section.pages_before);
      if (!has_text_above_puzzles(section) && (openers || !section.text.empty())) {
        add({section.title,
             opener_page(kit_, static_cast<int>(i) + 1, section),
             {Part::introduction, section.number},
             Head::none,
             design_.page.facing,
             puzzles.accent},
            entry);
        puzzles.head = Head::running;
        add_unlisted(puzzles);
      } else {
        add(puzzles, entry);
      }
      if (design_.answers == AnswerPlace::section && has_answers(section.records))
        add_unlisted({answers_title(section.title),
                      answers_of({&section, 1}),
                      {Part::answers},
                      Head::title,
                      false,
                      puzzles.accent});
      add_own(section.pages_after);
    }
  }

  Element puzzles_of(const Section& section) const {
    const bool in_key = design_.answers == AnswerPlace::separate;
    CardDress dress{.usual_captions = captions_in_a_book,
                    .play_url = design_.titles.play_url,
                    .placings = placings_,
                    .number_of = label_,
                    .answer_phrase = design_.answers == AnswerPlace::none ? ""
                                     : in_key                             ? "puzzle.answer_in_key"
                                                                          : "puzzle.answer",
                    .links_to_answers = !in_key,
                    .last_page = contents_.records.size() < 300 ? 888 : 88888,
                    .has_hints = design_.lessons.hints};
    if (!section.records[0].posting.date.empty()) {
      const auto in_fields = [&say = say_](const char* fields) {
        return [&say, fields](const Record& record) { return date_label(say, record, fields); };
      };
      dress.number_of = in_fields("dated.short_fields");
      dress.in_full = in_fields("dated.fields");
    }
    if (section.composition != nullptr)
      dress.title_of = [&section](const Record& record) { return section.tile_of(record).title; };
    const Origin origin{Part::puzzles, section.number};
    Cards cards = puzzle_cards(kit_, section.records, dress);
    const RulesPlace rules = section.rules.value_or(design_.rules);
    const Element text =
        has_text_above_puzzles(section)
            ? blamed({Part::introduction, section.number}, prose(kit_, section.text))
            : Element();
    if (section.composition != nullptr)
      return blamed(origin, after_lead(text, kit_.em() * 1.5,
                                       composed_pages(kit_, *section.composition,
                                                      {section.records, std::move(cards), rules,
                                                       false, contents_.previous})));
    PageWishes wishes{
        .per_page = section.per_page,
        .choice = economy_.roominess ? PageWishes::Choice::as_many_as_fit
                                     : PageWishes::Choice::best_looking,
        .roominess = economy_.roominess.value_or(1),
        .filler = stack({fixed(text_blocks(kit_.paragraph(
                             label_style(kit_, -2), plain(say_.upper_case(say_("heading.notes"))),
                             body_.width))),
                         ruled_lines(kit_)}),
        .lead = text};
    if (rules == RulesPlace::beside)
      wishes.head = [all = std::make_shared<PageRules>(kit_, section.records),
                     gap = kit_.em() * 1.5](Records puzzles, Length width) {
        std::vector<const Record*> each;
        for (const Record& record : puzzles) each.push_back(&record);
        Block head = all->for_page(each, width);
        head.height += gap;
        return head;
      };
    return blamed(origin, card_pages(kit_, std::move(cards), wishes));
  }

  // The tree must outlive its laying out.
  Element answers_of(std::span<const Section> sections) const {
    const AnswerDress dress{label_, placings_,
                            kit_.look.captions.value_or(captions_in_a_book).answer_page};
    const Records all(sections.front().records.data(), &sections.back().records.back() + 1);
    if (design_.answers_per_page) return answer_pages(kit_, all, dress, *design_.answers_per_page);
    const auto at_scale = [this, sections, dress, all](double scale) {
      AnswerDress scaled = dress;
      scaled.roominess = scale;
      // A magazine's sections are too short for a heading each.
      if (std::ranges::count(sections, nullptr, &Section::composition) < std::ssize(sections) - 1)
        return answer_rows(kit_, all, scaled);
      std::vector<Element> parts;
      for (const Section& section : sections) {
        if (!has_answers(section.records)) continue;
        if (sections.size() > 1)
          parts.push_back(fixed({divider(kit_, section.title, body_.width)}));
        parts.push_back(
            blamed({Part::answers, section.number}, answer_rows(kit_, section.records, scaled)));
      }
      return stack(std::move(parts));
    };
    return economy_.is_tight ? at_scale(0) : well_filled(answer_scales, at_scale);
  }

  std::string answers_title(const std::string& name) const {
    return title_with_name(kit_, "heading.section_answers", "section", name, body_.width);
  }

  Bound separate_key() const {
    PageFormat format = format_;
    format.title = answers_title(design_.titles.title);
    Bound key = bound_alone(
        kit_, format, {Chapter{format.title, answers_of(contents_.sections), {Part::answers}}});
    // Its links would lead to pages of the book.
    key.compose = [compose = key.compose](int page) {
      Frame frame = compose(page);
      frame.links.clear();
      return frame;
    };
    return key;
  }

  // Pages for notes rather than blanks, which printers take for a fault. Returns how many.
  int pad() {
    const int multiple = std::lcm(printer_.page_multiple, design_.is_stapled ? 4 : 1);
    const int used = binding_.page_count();
    const int needed =
        std::max(used + (printer_.last_page_blank ? 1 : 0), printer_.least_pages_on(design_.paper));
    const int total = (needed + multiple - 1) / multiple * multiple;
    const int notes = std::max(0, total - used - 1);
    for (int i = 0; i < notes; ++i) binding_.add(Chapter{say_("heading.notes"), ruled_lines(kit_)});
    if (total > used) binding_.add_blank();
    return notes;
  }

  Kit& kit_;
  const Phrases& say_;
  const BookDesign& design_;
  const Printer& printer_;
  const Contents& contents_;
  Economy economy_;
  PageFormat format_;
  Binding binding_;
  Size body_;
  std::function<std::string(const Record&)> label_ = [&say = say_](const Record& record) {
    return label_in_book(say, record);
  };
  // For each section.
  std::vector<Element> puzzles_;
  std::size_t puzzle_pages_ = 0;
  std::shared_ptr<Placings> placings_ = std::make_shared<Placings>(contents_.records);
  std::shared_ptr<std::vector<ContentsEntry>> entries_ =
      std::make_shared<std::vector<ContentsEntry>>();
  // Each with its entry in the contents, if it has one.
  std::vector<std::pair<Chapter, std::optional<std::size_t>>> chapters_;
};

}  // namespace

Book bind_book(Kit& kit, const BookDesign& design, const Printer& printer, const Contents& contents,
               Margins margins, Economy economy) {
  return BookTree(kit, design, printer, contents, margins, economy).bound();
}

}  // namespace bookgen
