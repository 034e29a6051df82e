#include "app/build/outputs.hpp"

#include <fmt/core.h>

#include "app/build/interrupt.hpp"
#include "app/build/leftovers.hpp"
#include "app/build/progress.hpp"
#include "app/spec/data_files.hpp"
#include "engine/farm/parallel.hpp"

namespace bookgen {
namespace {

// One kit composes; the frames of each batch are then drawn in parallel.
void write_images(Job& job, Stage& stage, const Document& document, Preflight& preflight,
                  std::string_view stem, const std::vector<Format>& formats) {
  constexpr int batch = 32;
  Progress progress(job.terminal, std::string(stem) + "s", document.page_count);
  for (int first = 1; first <= document.page_count; first += batch) {
    std::vector<Frame> frames;
    for (int page = first; page < std::min(first + batch, document.page_count + 1); ++page)
      preflight.check_page(frames.emplace_back(document.compose(page)), page);
    in_parallel(frames.size(), [&](std::size_t i) {
      for (const Format format : formats) {
        stage.write(folder_for(job.spec, format) + "/" +
                        numbered_name(stem, first + static_cast<int>(i), extension_of(format)),
                    render_image(frames[i], format, job.spec, document.title));
      }
      progress.advance();
    });
  }
  preflight.check_whole();
  for (const Format format : formats) {
    job.note(fmt::format("{}/{}-*.{}", folder_for(job.spec, format), stem, extension_of(format)),
             fmt::format("{} file{}", document.page_count, document.page_count == 1 ? "" : "s"));
  }
}

// Each puzzle and each answer alone, as puzzle-001.svg and answer-001.svg.
void write_figures(Job& job, Stage& stage, Kit& kit, Records records) {
  std::vector<Format> formats = image_formats(job.spec);
  if (formats.empty()) formats = {Format::svg};
  for (const bool solved : {false, true}) {
    const auto compose = [&](int number) {
      const GradedPuzzle& graded = records[number - 1].graded;
      const FigureScale scale(
          kit, std::max(36_pt, least_solved_cell(kit, silhouette_of(graded.puzzle))));
      return figure_frame(kit, graded.puzzle, scale,
                          solved ? FigureContent{graded.answer} : FigureContent{});
    };
    Preflight preflight(Demands::of(job.spec.printer, kit.minimums));
    write_images(job, stage,
                 {{}, static_cast<int>(records.size()), compose, job.spec.design.titles.title},
                 preflight, solved ? "answer" : "puzzle", formats);
  }
}

}  // namespace

std::string_view extension_of(Format format) {
  return format_names[static_cast<int>(format)];
}

std::string folder_for(const Spec& spec, Format format) {
  return fmt::format("{}-{}", spec.name, extension_of(format));
}

Finishing finishing_for(const Spec& spec) {
  const std::optional<int> year = spec.design.imprint.year;
  return {&spec.printer, spec.design.page.bleed ? spec.printer.bleed : Length{},
          spec.printer.bleed_edges == Printer::BleedEdges::all, spec.crop_marks,
          year ? Date(std::chrono::year(*year) / 1 / 1) : today()};
}

std::string render_image(const Frame& frame, Format format, const Spec& spec,
                         const std::string& title) {
  if (format == Format::png) return render_png(frame, spec.dpi);
  return format == Format::eps ? render_eps(frame) : render_svg(frame, title);
}

std::vector<Format> image_formats(const Spec& spec) {
  std::vector<Format> formats;
  for (const Format format : {Format::svg, Format::png, Format::eps}) {
    if (spec.formats.contains(format)) formats.push_back(format);
  }
  return formats;
}

void write_document(Job& job, Stage& stage, const Document& document, const Demands& demands,
                    const std::string& pdf_name, std::string_view stem) {
  if (job.spec.formats.contains(Format::pdf)) {
    Progress progress(job.terminal, "PDF pages", document.page_count);
    Document watched = document;
    watched.compose = [&](int page) {
      progress.advance();
      return document.compose(page);
    };
    const PressPdf pdf = make_pdf(watched, demands, finishing_for(job.spec));
    stage.write(pdf_name, pdf.bytes);
    job.note(pdf_name, pdf.report);
  }
  if (const std::vector<Format> formats = image_formats(job.spec); !formats.empty()) {
    Preflight preflight(demands);
    write_images(job, stage, document, preflight, stem, formats);
  }
}

std::string play_page(const Spec& spec, const std::string& title, Records records) {
  static const PlayerSource player = [] {
    const auto read = [](const char* name) {
      return read_source(data_folder() / "templates/play" / name, largest_spec)->text;
    };
    PlayerSource source{read("page.html"), read("player.css"), {}};
    for (const char* name :
         {"words.js", "puzzle.js", "game.js", "hints.js", "board.js", "player.js"})
      source.script += read(name);
    return source;
  }();
  return play_edition(player, *spec.look, spec.play, title, records);
}

void finish_issue(Job& job, Stage& stage, Issue& issue, Kit& kit, Records records) {
  if (job.spec.figures) write_figures(job, stage, kit, records);
  if (job.spec.formats.contains(Format::html)) {
    stage.write(job.spec.name + ".html",
                play_page(job.spec, job.spec.design.titles.title, records));
    job.note(job.spec.name + ".html", job.spec.play.hints ? "to play, with hints"
                                      : job.spec.play.answers
                                          ? "to play, without hints"
                                          : "to play, without hints or answers");
  }
  std::string text;
  for (const Record& record : records) text += record_line(record.graded, record.posting);
  const std::string name = job.spec.name + ".puzzles.jsonl";
  stage.write(name, text);
  job.note(name, fmt::format("{} puzzle{}, each with one checked solution", records.size(),
                             records.size() == 1 ? "" : "s"));

  const bool puzzles_changed = replaces_other_puzzles(job, text);
  stage.check_places();
  stop_if_interrupted();
  // The archive goes first: outputs can be made again from it, and not the other way round.
  issue.publish(records);
  stage.commit();
  clear_leftovers(job, stage, puzzles_changed);
}

}  // namespace bookgen
