#include <algorithm>

#include <fmt/core.h>

#include "app/build/issue.hpp"
#include "app/build/outputs.hpp"

namespace bookgen {
namespace {

void post(std::vector<Record>& records, GradedPuzzle graded, const Spec& spec,
          std::size_t section) {
  Posting posting;
  posting.number = static_cast<int>(records.size()) + 1;
  posting.section = spec.sections[section].title;
  posting.section_number = static_cast<int>(section) + 1;
  records.push_back({std::move(graded), std::move(posting)});
}

std::vector<Record> stand_ins(const Spec& spec) {
  std::vector<Record> records;
  for (std::size_t i = 0; i < spec.sections.size(); ++i) {
    for (GradedPuzzle& each : stand_ins_for(spec.sections[i]))
      post(records, std::move(each), spec, i);
  }
  return records;
}

std::vector<Record> generate(Job& job, Ledger& ledger, Seed seed) {
  const Spec& spec = job.spec;
  std::vector<Order> orders;
  std::vector<std::size_t> section_of;
  for (std::size_t i = 0; i < spec.sections.size(); ++i) {
    const SectionSpec& section = spec.sections[i];
    const Recipe& recipe = section.recipe;
    for (const GradedPuzzle& each : section.imported) ledger.add(Ledger::Entry::of(each.puzzle));
    if (!recipe.generator) continue;
    for (const Order& order : ramp_orders({recipe.generator.get(),
                                           {},
                                           recipe.count,
                                           seed / section.identity,
                                           {},
                                           recipe.likeness},
                                          recipe.bands)) {
      orders.push_back(order);
      section_of.push_back(i);
    }
  }
  auto crop = harvest(job, orders, ledger, [&](std::size_t order) -> const Recipe& {
    return spec.sections[section_of[order]].recipe;
  });
  std::vector<Record> records;
  for (std::size_t i = 0, order = 0; i < spec.sections.size(); ++i) {
    for (const GradedPuzzle& each : spec.sections[i].imported) post(records, each, spec, i);
    for (; order < orders.size() && section_of[order] == i; ++order) {
      std::ranges::stable_sort(crop[order], {},
                               [](const GradedPuzzle& each) { return each.grade.score; });
      for (GradedPuzzle& each : crop[order]) post(records, std::move(each), spec, i);
    }
  }
  return records;
}

// The spec's section that gives recorded puzzles their title and arrangement, if one does.
const SectionSpec* section_for(const Spec& spec, const Record& record) {
  const std::size_t index = std::max(record.posting.section_number, 1) - 1;
  const SectionSpec* in_place = index < spec.sections.size() ? &spec.sections[index] : nullptr;
  if (in_place != nullptr && in_place->title == record.posting.section) return in_place;
  const auto namesake =
      std::ranges::find(spec.sections, record.posting.section, &SectionSpec::title);
  if (namesake != spec.sections.end()) return &*namesake;
  if (in_place == nullptr || !in_place->recipe.generator) return in_place;
  const Puzzle asked = in_place->recipe.generator->stand_in();
  return asked.kind == record.graded.puzzle.kind && asked.board == record.graded.puzzle.board
             ? in_place
             : nullptr;
}

// A book's records in their sections, and the places in the spec that its problems belong to.
class Manuscript {
 public:
  Manuscript(Job& job, std::vector<Record> records)
      : job_(job), records_(std::move(records)), contents_(contents_for(job, records_)) {
    for (auto first = records_.begin(); first != records_.end();) {
      const auto last = std::find_if(first, records_.end(), [&](const Record& each) {
        return each.posting.section_number != first->posting.section_number ||
               each.posting.section != first->posting.section;
      });
      add_section({first, last});
      first = last;
    }
  }
  Manuscript(const Manuscript&) = delete;
  Manuscript& operator=(const Manuscript&) = delete;

  Records records() const { return records_; }

  // Reports every section that does not fit, and then throws Reported.
  Book lay_out(Kit& kit) {
    const Spec& spec = job_.spec;
    while (!contents_.sections.empty()) {
      try {
        Book book = lay_out_book(kit, spec.design, spec.printer, contents_);
        if (!misfit_) return book;
        break;
      } catch (const SectionRefusal& why) {
        job_.diagnostics.error(places_[why.section], why);
        contents_.sections.erase(contents_.sections.begin() +
                                 static_cast<std::ptrdiff_t>(why.section));
        places_.erase(places_.begin() + static_cast<std::ptrdiff_t>(why.section));
        misfit_ = true;
      } catch (const Refusal& why) {
        job_.diagnostics.error(spec.page_place, why);
        break;
      }
    }
    throw Reported();
  }

 private:
  void add_section(std::span<Record> records) {
    const SectionSpec* source = section_for(job_.spec, records.front());
    Section section{records.front().posting.section, {}, {}, records};
    if (source != nullptr) section = {source->title, source->text, source->per_page, records};
    if (section.title.empty()) section.title = job_.spec.look->phrases("title.book");
    for (Record& record : records) {
      record.posting = {};
      record.posting.number = static_cast<int>(&record - records_.data()) + 1;
      record.posting.section = section.title;
      record.posting.section_number = static_cast<int>(contents_.sections.size()) + 1;
    }
    contents_.sections.push_back(std::move(section));
    places_.push_back(source != nullptr ? source->per_page_place : job_.spec.page_place);
  }

  Job& job_;
  std::vector<Record> records_;
  Contents contents_;
  std::vector<Place> places_;
  bool misfit_ = false;
};

Cover cover_for(Job& job, Kit& kit, Records records, int pages) {
  const Spec& spec = job.spec;
  Cover cover;
  job.diagnostics.attempt(spec.cover_place, [&] {
    cover = lay_out_cover(kit, *spec.cover, spec.design, spec.printer, records, pages);
  });
  job.diagnostics.stop_on_errors();
  return cover;
}

void write_cover(Job& job, Stage& stage, const Cover& cover) {
  Finishing finishing = finishing_for(job.spec);
  finishing.bleed = job.spec.printer.cover.bleed;
  finishing.bleed_inside = true;
  const PressPdf pdf = make_pdf(cover.sheet, cover.demands, finishing);
  const Rect sheet = Rect::at({}, cover.sheet.size).inset(-finishing.bleed);
  stage.write(job.spec.name + "-cover.pdf", pdf.bytes);
  job.note(job.spec.name + "-cover.pdf",
           fmt::format("{}\n{:.3f} × {:.3f} in with bleed; spine {:.3f} in, {}", pdf.report,
                       sheet.width().inches(), sheet.height().inches(), cover.spine.inches(),
                       cover.has_spine_text ? "with text" : "too thin for text"));
}

void write_booklet(Job& job, Stage& stage, const Document& pages, const Minimums& minimums) {
  Finishing finishing = finishing_for(job.spec);
  finishing.bleed_inside = true;
  const PressPdf pdf =
      make_pdf(imposed_as_booklet(pages), Demands::of(job.spec.printer, minimums), finishing);
  stage.write(job.spec.name + "-booklet.pdf", pdf.bytes);
  job.note(job.spec.name + "-booklet.pdf",
           pdf.report + "\nprint on both sides, flipping on the short edge, then fold and staple");
}

}  // namespace

void check_book(Job& job) {
  Spec& spec = job.spec;
  if (job.options.from) return;
  Kit kit(*spec.look);
  Manuscript manuscript(job, stand_ins(spec));
  const Book book = manuscript.lay_out(kit);
  // The pages of hints are still to come, and may widen the gutter.
  const double room_left = spec.design.lessons.hints ? 0.9 : 1;
  for (std::size_t i = 0; i < spec.sections.size(); ++i)
    cap_targets(kit, spec.sections[i], book.scales[i].cell * room_left);
  if (spec.cover) cover_for(job, kit, manuscript.records(), book.pages.page_count);
  if (spec.formats.contains(Format::png))
    job.diagnostics.attempt(spec.page_place,
                            [&] { require_png_size(spec.design.page.size, spec.dpi); });
  if (book.filler_pages > 3) {
    job.diagnostics.warning(
        spec.place,
        fmt::format("{} pages for notes are added, to reach the {} pages that {} needs",
                    book.filler_pages, book.pages.page_count, spec.printer.name),
        "add puzzles to fill them");
  }
}

void build_book(Job& job) {
  const Spec& spec = job.spec;
  Stage stage(job.options.out);
  Issue issue(job);
  Manuscript manuscript(
      job, issue.records([&](Ledger& ledger, Seed seed) { return generate(job, ledger, seed); }));
  Kit kit(*spec.look);
  const Book book = manuscript.lay_out(kit);

  const Demands demands = Demands::of_book(spec.printer, kit.minimums, book.pages,
                                           spec.design.paper, spec.design.page.bleed);
  write_document(job, stage, book.pages, demands, spec.name + ".pdf", "page");
  if (book.key) {
    Demands loose = Demands::of(spec.printer, kit.minimums);
    loose.margins = demands.margins;
    write_document(job, stage, *book.key, loose, spec.name + "-key.pdf", "key");
  }
  if (spec.booklet) write_booklet(job, stage, book.pages, kit.minimums);
  if (spec.cover)
    write_cover(job, stage, cover_for(job, kit, manuscript.records(), book.pages.page_count));
  finish_issue(job, stage, issue, kit, manuscript.records());
}

}  // namespace bookgen
