#include "app/write/render.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/farm/parallel.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// A refusal that has found its place, on its way out of the threads.
struct PlacedRefusal : Refusal {
  PlacedRefusal(Place where, const Refusal& why) : Refusal(why), place(std::move(where)) {}
  Place place;
};

template <class Work>
auto blaming(const Spec& spec, const Printout& printout, Work work) {
  try {
    return work();
  } catch (const PageRefusal& why) {
    const Place place = printout.place_of(why.page);
    throw PlacedRefusal(
        why.cause == PageRefusal::Cause::theme ? spec.place_of("theme", place) : place,
        printout.label.empty()
            ? Refusal(why)
            : Refusal(worded("{}: {}", own_word(printout.label), why.message()), why.hint()));
  }
}

template <class Work>
void reporting(Diagnostics& diagnostics, Work work) {
  try {
    work();
  } catch (const PlacedRefusal& why) {
    diagnostics.error(why.place, why);
    throw Reported();
  }
}

Frame compose_page(const Printout& printout, int page) {
  try {
    return printout.document.compose(page);
  } catch (const Refusal& why) {
    throw PageRefusal(page, why);
  }
}

// What preflight found and let pass.
struct Findings {
  struct Coarse {
    const Picture* picture;
    int dpi;
    Message where;
  };
  std::map<const Printout*, std::string> reports;
  // By name and contents, which gives the warnings an order.
  std::map<std::pair<std::string, std::uint64_t>, Coarse> coarse_pictures;

  void add(const Printout& printout, const std::string& report, const CoarsePictures& coarse) {
    reports[&printout] = report + (printout.remark.empty() ? "" : "\n") + printout.remark;
    for (const auto& [picture, lowest] : coarse) {
      const Coarse here{
          picture, lowest.first,
          printout.label.empty() ? worded("page {}", lowest.second) : own_word(printout.label)};
      Coarse& worst =
          coarse_pictures.emplace(std::pair{picture->name, picture->key}, here).first->second;
      if (here.dpi < worst.dpi) worst = here;
    }
  }

  void warn(const Spec& spec, Diagnostics& diagnostics) const {
    const int wanted = spec.printer.minimums.dpi;
    for (const auto& each : coarse_pictures) {
      const auto& [picture, dpi, where] = each.second;
      const double pixels = picture->size.width.points() * wanted / std::max(dpi - 0.5, 0.1);
      const bool is_whole = picture->has_resolution();
      diagnostics.warning(
          spec.picture_places.at(picture),
          worded("{} prints at {} dpi on {}, and {} wants {}",
                 is_whole ? worded("{}", picture->name) : worded("a picture in {}", picture->name),
                 dpi, where, spec.printer.name, wanted),
          is_whole
              ? worded("use one about {:.0f} pixels wide, or an SVG", std::ceil(pixels / 10) * 10)
              : "put a sharper one in its place, and export it again at full quality");
    }
  }
};

// Goes through the pages of some printouts, and hands out each once it has passed preflight.
class CheckedPages {
 public:
  struct Page {
    const Printout* printout;
    int number;
    Frame frame;
  };

  CheckedPages(const Spec& spec, std::vector<const Printout*> printouts)
      : spec_(spec), printouts_(std::move(printouts)) {}

  std::optional<Page> next() {
    if (done_ == printouts_.size()) return std::nullopt;
    const Printout& printout = *printouts_[done_];
    if (++number_ == 1) preflight_.emplace(printout.demands);
    Page page{&printout, number_, {}};
    blaming(spec_, printout, [&] {
      page.frame = compose_page(printout, number_);
      preflight_->check_page(page.frame, number_);
      if (number_ == printout.document.page_count) preflight_->check_whole();
    });
    if (std::ranges::count(printout.image_formats, Format::png) > 0 && !printout.dpi)
      check_pixels(page.frame.size);
    if (number_ == printout.document.page_count) {
      findings.add(printout, preflight_->report(), preflight_->coarse_pictures());
      number_ = 0;
      ++done_;
    }
    return page;
  }

  Findings findings;

 private:
  void check_pixels(Size size) const {
    try {
      require_png_size(size, spec_.dpi);
    } catch (const Refusal& why) {
      throw PlacedRefusal(spec_.place_of("dpi", spec_.page_place), why);
    }
  }

  const Spec& spec_;
  std::vector<const Printout*> printouts_;
  std::size_t done_ = 0;
  int number_ = 0;
  std::optional<Preflight> preflight_;
};

// A PDF of many pages is drawn in parallel by itself. The others go by the page, with the images.
bool has_long_pdf(const Printout& printout) {
  return !printout.pdf_name.empty() && printout.document.page_count > 1;
}

PressPdf long_pdf(const Spec& spec, const Printout& printout, Meter* meter) {
  Progress progress(meter, "PDF pages", printout.document.page_count);
  Document watched = printout.document;
  watched.compose = [&](int page) {
    progress.advance();
    return compose_page(printout, page);
  };
  return blaming(spec, printout,
                 [&] { return make_pdf(watched, printout.demands, printout.finishing); });
}

void draw_page(const Spec& spec, const CheckedPages::Page& page, const FileSink& sink) {
  const Printout& printout = *page.printout;
  for (const Format format : printout.image_formats) {
    const std::string name = printout.image_name(format, page.number);
    sink(name, format == Format::png
                   ? render_png(page.frame, printout.dpi.value_or(spec.dpi), printout.ground)
               : format == Format::eps
                   ? render_eps(page.frame, printout.demands.most_ink)
                   : render_svg(page.frame, printout.document.title, name, printout.ground));
  }
  if (printout.pdf_name.empty() || has_long_pdf(printout)) return;
  Document alone = printout.document;
  alone.compose = [&](int) { return page.frame; };
  sink(printout.pdf_name, blaming(spec, printout, [&] {
         return make_pdf(alone, printout.demands, printout.finishing).bytes;
       }));
}

std::string text_of(const Spec& spec, const TextFile& file) {
  try {
    return file.text();
  } catch (const Refusal& why) {
    throw PlacedRefusal(spec.place_of("formats", spec.place), why);
  }
}

Findings draw_all(const Spec& spec, const Documents& documents, const FileSink& sink,
                  Meter* meter) {
  std::vector<const Printout*> by_the_page;
  std::size_t page_count = 0;
  for (const Printout& printout : documents.printouts) {
    if (printout.image_formats.empty() && has_long_pdf(printout)) continue;
    by_the_page.push_back(&printout);
    page_count += printout.document.page_count;
  }
  CheckedPages pages(spec, by_the_page);
  {
    Progress progress(meter, "pages", page_count);
    pipeline<CheckedPages::Page>(
        4, [&] { return pages.next(); },
        [&](const CheckedPages::Page& page) { draw_page(spec, page, sink); },
        [&](const CheckedPages::Page& /*page*/) { progress.advance(); });
  }
  for (const Printout& printout : documents.printouts) {
    if (!has_long_pdf(printout)) continue;
    const PressPdf pdf = long_pdf(spec, printout, meter);
    sink(printout.pdf_name, pdf.bytes);
    pages.findings.add(printout, pdf.report, pdf.coarse_pictures);
  }
  in_parallel(documents.text_files.size(), [&](std::size_t i) {
    sink(documents.text_files[i].name, text_of(spec, documents.text_files[i]));
  });
  return pages.findings;
}

std::vector<Mention> mentions_of(const Documents& documents, const Findings& findings) {
  std::vector<Mention> mentions;
  for (const Printout& printout : documents.printouts) {
    for (const auto& [files, words] : printout.mentions)
      mentions.push_back(
          {files, replace_all(words, "{preflight}", findings.reports.at(&printout))});
  }
  for (const TextFile& file : documents.text_files)
    mentions.insert(mentions.end(), file.mentions.begin(), file.mentions.end());
  return mentions;
}

}  // namespace

std::vector<Mention> render(const Spec& spec, const Documents& documents, const FileSink& sink,
                            Diagnostics& diagnostics, Meter* meter) {
  Findings findings;
  reporting(diagnostics, [&] { findings = draw_all(spec, documents, sink, meter); });
  findings.warn(spec, diagnostics);
  return mentions_of(documents, findings);
}

std::vector<Mention> rehearse(const Spec& spec, const Documents& documents,
                              Diagnostics& diagnostics, Meter* meter) {
  std::vector<const Printout*> all;
  all.reserve(documents.printouts.size());
  std::size_t page_count = 0;
  for (const Printout& printout : documents.printouts) {
    all.push_back(&printout);
    page_count += printout.document.page_count;
  }
  // Whether a font can be embedded shows only in a finished file.
  std::set<const FontFile*> fonts_tried;
  const auto has_new_font = [&](const Frame& frame) {
    const std::size_t before = fonts_tried.size();
    for (const Item& item : frame.items) {
      const auto* text = std::get_if<Text>(&item);
      for (std::size_t i = 0; text != nullptr && i < text->line->runs.size(); ++i)
        fonts_tried.insert(text->line->runs[i].font);
    }
    return fonts_tried.size() > before;
  };
  CheckedPages pages(spec, all);
  reporting(diagnostics, [&] {
    Progress progress(meter, "pages", page_count);
    while (auto page = pages.next()) {
      progress.advance();
      const Printout& printout = *page->printout;
      if (printout.pdf_name.empty() || !has_new_font(page->frame)) continue;
      page->frame.links.clear();
      Demands any_page = Demands::of(spec.printer, *spec.look);
      any_page.minimums.type = printout.demands.minimums.type;
      any_page.colour = printout.demands.colour;
      any_page.most_ink = printout.demands.most_ink;
      blaming(spec, printout, [&] {
        make_pdf(Document::of(std::move(page->frame), {}), any_page, printout.finishing);
      });
    }
    pages.findings.warn(spec, diagnostics);
    const auto page = std::ranges::find_if(
        documents.text_files, [](const TextFile& file) { return file.name.ends_with(".html"); });
    if (page != documents.text_files.end()) text_of(spec, *page);
  });
  return mentions_of(documents, pages.findings);
}

}  // namespace bookgen
