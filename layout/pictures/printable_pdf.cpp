#include "layout/pictures/printable_pdf.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/puzzle/refusal.hpp"
#include "layout/pictures/annotations.hpp"
#include "layout/pictures/graphics_state.hpp"

namespace bookgen {
namespace {

PdfBox box_within(PdfObject box, const PdfBox& outer) {
  return box.isRectangle() ? common_part(box.getArrayAsRectangle(), outer) : outer;
}

// By how much one box reaches past another that it holds, on the side where that is most.
double widest_margin(const PdfBox& outer, const PdfBox& inner) {
  return std::max(
      {inner.llx - outer.llx, inner.lly - outer.lly, outer.urx - inner.urx, outer.ury - inner.ury});
}

void cut_to(QPDFPageObjectHelper& page, const PdfBox& box) {
  PdfObject dictionary = page.getObjectHandle();
  for (const char* key : {"/TrimBox", "/BleedBox", "/ArtBox", "/UserUnit"})
    dictionary.removeKey(key);
  for (const char* key : {"/MediaBox", "/CropBox"})
    dictionary.replaceKey(key, PdfObject::newArray(box));
}

RedrawnPage findings_on(QPDFPageObjectHelper& page, Size size, const std::string& name) {
  RedrawnPage found;
  try {
    found = redraw(page, size, std::nullopt, {});
  } catch (const std::runtime_error& why) {
    throw Refusal(worded("{} cannot be drawn: {}", name, why.what()),
                  "export it again, or as a PNG");
  }
  if (!found.font_not_embedded.empty())
    throw Refusal(worded("the font {} is not embedded in {}", found.font_not_embedded, name),
                  "export it with its fonts embedded; choosing PDF/A does that");
  found.content = std::string();
  found.fonts.clear();
  return found;
}

// The same page with its bleed goes at the end of the file.
void cut_and_survey(QPDF& pdf, QPDFPageObjectHelper& page, int index, PrintablePdf::Page& result) {
  const PdfObject dictionary = page.getObjectHandle();
  const double unit = number_in(entry(dictionary, "/UserUnit"), 1);
  PdfObject media = page.getMediaBox();
  const PdfBox seen =
      box_within(page.getCropBox(), media.isRectangle() ? media.getArrayAsRectangle() : PdfBox{});
  const PdfBox trim = box_within(entry(dictionary, "/TrimBox"), seen);
  const PdfBox bleed = box_within(entry(dictionary, "/BleedBox"), seen);
  // Where the file does not say how far its bleed goes, a wide surround is there for crop marks.
  const double surround = widest_margin(bleed, trim) * unit;
  const bool has_bleed = surround > 1 && surround < 1000 && widest_margin(trim, bleed) < 0.5 &&
                         (entry(dictionary, "/BleedBox").isRectangle() || surround < 15);
  const bool is_turned = std::fmod(number_in(page.getAttribute("/Rotate", false)), 180) != 0;
  Size size{Length::from_points((trim.urx - trim.llx) * unit),
            Length::from_points((trim.ury - trim.lly) * unit)};
  if (is_turned) std::swap(size.width, size.height);
  if (!(std::min(size.width, size.height) >= 1_pt && std::max(size.width, size.height) <= 200.0_in))
    throw Refusal(worded("{} has no usable size", result.name),
                  "export it again, at the size of the page");

  cut_to(page, trim);
  result.trimmed = {index, Rect::at({}, size), is_turned, findings_on(page, size, result.name)};
  if (!has_bleed) return;
  const PdfBox upright = to_upright_page(page, size).transformRectangle(bleed);
  const Rect area{Length::from_points(upright.llx), size.height - Length::from_points(upright.ury),
                  Length::from_points(upright.urx), size.height - Length::from_points(upright.lly)};
  QPDFPageObjectHelper wider = page.shallowCopyPage();
  cut_to(wider, bleed);
  result.with_bleed = {static_cast<int>(pdf.getAllPages().size()), area, is_turned,
                       findings_on(wider, area.size(), result.name)};
  QPDFPageDocumentHelper(pdf).addPage(wider, false);
}

std::shared_ptr<const std::string> written(QPDF& pdf) {
  QPDFWriter writer(pdf);
  std::string bytes;
  Pl_String sink("the settled PDF", nullptr, bytes);
  writer.setOutputPipeline(&sink);
  writer.setStreamDataMode(qpdf_s_preserve);
  writer.setPreserveEncryption(false);
  writer.setStaticID(true);
  writer.write();
  return std::make_shared<const std::string>(std::move(bytes));
}

PrintablePdf settled(QPDF& pdf, const std::string& name) {
  constexpr std::size_t most_pages = 200;
  // The pages of these only say that another program is needed.
  if (entry(pdf.getRoot(), "/Collection").isDictionary() ||
      entry(pdf.getRoot(), "/NeedsRendering").unparseResolved() == "true")
    throw Refusal(worded("{} is a portfolio or a form that only Acrobat can show", name),
                  "open it there, and print it to a new PDF");
  QPDFPageDocumentHelper document(pdf);
  document.pushInheritedAttributesToPage();
  std::vector<QPDFPageObjectHelper> pages = document.getAllPages();
  if (pages.empty() || pages.size() > most_pages)
    throw Refusal(
        worded("{} has {} pages, and a file can have 1 to {}", name, pages.size(), most_pages),
        "split it");
  const Layers layers(pdf, name);
  PrintablePdf result;
  for (std::size_t i = 0; i < pages.size(); ++i) {
    PrintablePdf::Page& page = result.pages.emplace_back();
    page.name = pages.size() == 1 ? name : fmt::format("page {} of {}", i + 1, name);
    page.had_comments = keep_only_form_fields(pages[i], layers, page.name);
  }
  document.flattenAnnotations();
  for (int i = 0; i < std::ssize(pages); ++i) cut_and_survey(pdf, pages[i], i, result.pages[i]);
  result.file = written(pdf);
  return result;
}

}  // namespace

PrintablePdf printable_pdf(const std::string& bytes, const std::string& name) {
  try {
    const std::unique_ptr<QPDF> pdf = new_pdf();
    pdf->setAttemptRecovery(false);
    pdf->processMemoryFile(name.c_str(), bytes.data(), bytes.size());
    return settled(*pdf, name);
  } catch (const Refusal&) {
    throw;
  } catch (const QPDFExc& why) {
    if (why.getErrorCode() == qpdf_e_password)
      throw Refusal(worded("{} is locked with a password", name), "save a copy without one");
    throw Refusal(worded("{} is damaged or cut short: {}", name, why.getMessageDetail()),
                  "export it again, or open it and print it to a new PDF");
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& why) {
    // qpdf throws logic errors too, for objects of the wrong type.
    throw Refusal(worded("{} is damaged: {}", name, why.what()), "export it again");
  }
}

}  // namespace bookgen
