#pragma once

#include "app/report/progress.hpp"
#include "app/write/printing.hpp"
#include "layout/press/finishing.hpp"

// The third step of a build. It touches neither the disk nor the console.
namespace bookgen {

// For the summary. In its words, {preflight} stands for that report.
struct Mention {
  std::string files;
  std::string words;
};

// Pages, and the files that are drawn from them. Names are relative to the output folder.
struct Printout {
  // An extract only shows again what another has, as figures and previews do.
  enum class Sort : std::uint8_t { pages, day, cover, key, slides, booklet, proof, extract };

  Document document;
  Demands demands;
  Finishing finishing;
  // Empty for no PDF.
  std::string pdf_name = {};
  std::vector<Format> image_formats = {};
  std::function<std::string(Format, int page)> image_name = {};
  std::vector<Mention> mentions = {};
  // What in the spec answers for a fault on a page.
  std::function<Place(int page)> place_of = {};
  // Goes before a fault's cause, where the page's number does not tell which file is meant.
  std::string label = {};
  // Follows the report of preflight.
  std::string remark = {};
  Ground ground = Ground::paper;
  // In place of the spec's.
  std::optional<int> dpi = {};
  Sort sort = Sort::extract;
};

// A file that is not drawn: a record, a manifest or a play edition.
struct TextFile {
  std::string name;
  std::function<std::string()> text;
  std::vector<Mention> mentions = {};
};

// A kit for each look that is asked for.
class Kits {
 public:
  Kit& of(const Spec& spec) { return kits_.try_emplace(spec.look.get(), *spec.look).first->second; }

 private:
  std::map<const Look*, Kit> kits_;
};

// Laid out, but composed and drawn only on demand, so that a long book is never held whole. Good
// for as long as its printing lives, and for one thread at a time.
struct Documents {
  std::unique_ptr<Kit> kit;
  std::vector<Printout> printouts = {};
  std::vector<TextFile> text_files = {};
  // What the pages refer to.
  std::vector<std::shared_ptr<const void>> sources = {};
  // For the days that have a look of their own.
  std::unique_ptr<Kits> other_kits = std::make_unique<Kits>();

  std::vector<std::string> file_names() const;
};

// Reports what does not fit, and then throws Reported.
Documents typeset(const Printing& printing, Diagnostics& diagnostics, Meter* meter = nullptr);

}  // namespace bookgen
