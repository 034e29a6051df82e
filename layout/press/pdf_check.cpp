// The second half of preflight: it reads the finished bytes back, as a printer would.
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "engine/puzzle/refusal.hpp"
#include "layout/pdf/operators.hpp"
#include "layout/pdf/resources.hpp"
#include "layout/press/finishing.hpp"
#include "layout/press/page_contents.hpp"

namespace bookgen {
namespace {

using Object = QPDFObjectHandle;

void require(
    bool holds, int page, const std::string& cause,
    const std::string& remedy = "this is a fault in bookgen or its libraries; please report it") {
  if (!holds)
    throw PageRefusal(
        page, Refusal(worded("preflight of the finished PDF, page {}: {}", page, cause), remedy));
}

std::vector<Object> entries(Object dictionary) {
  std::vector<Object> values;
  if (!dictionary.isDictionary()) return values;
  for (const auto& [key, value] : dictionary.getDictAsMap()) values.push_back(value);
  return values;
}

std::string fault_in(const std::string& content, const Demands& demands) {
  const ContentSurvey survey = survey_content(content);
  if (survey.rgb) return "it has RGB colour";
  if (survey.foreign_objects) return "it has a gradient or a pattern";
  return survey.coloured_plates && !demands.colour ? "it has ink beyond the black plate" : "";
}

void check_resources(Object resources, int number, const Demands& demands,
                     std::set<QPDFObjGen>& checked) {
  if (!resources.isDictionary()) return;
  for (const Object& state : entries(resources.getKey("/ExtGState")))
    require(is_opaque(state), number, "it uses transparency");
  for (const Object& font : entries(resources.getKey("/Font")))
    require(is_embedded(font), number, "a font is not embedded",
            "use a TrueType or OpenType font with plain outlines");
  for (Object& object : entries(resources.getKey("/XObject"))) {
    if (!checked.insert(object.getObjGen()).second) continue;
    Object dictionary = object.getDict();
    require(!dictionary.hasKey("/SMask") && !dictionary.hasKey("/Group"), number,
            "a picture has transparency");
    if (object.isFormXObject()) {
      const std::shared_ptr<Buffer> content = object.getStreamData();
      const std::string fault = fault_in(
          {reinterpret_cast<const char*>(content->getBuffer()), content->getSize()}, demands);
      require(fault.empty(), number, fault);
      check_resources(dictionary.getKey("/Resources"), number, demands, checked);
    } else {
      Object space = dictionary.getKey("/ColorSpace");
      require(space.isNameAndEquals("/DeviceGray") ||
                  (demands.colour && space.isNameAndEquals("/DeviceCMYK")),
              number, "a picture is not in the inks of its page");
    }
  }
}

void check_page(Object page, int number, Size trim, const Printer& printer) {
  require(page.getKey("/TrimBox").isRectangle(), number, "it has no trim box");
  const Object::Rectangle box = page.getKey("/TrimBox").getArrayAsRectangle();
  require(std::abs(box.urx - box.llx - trim.width.points()) < hair.points() &&
              std::abs(box.ury - box.lly - trim.height.points()) < hair.points(),
          number, "its trim box is not the page size");
  require(!page.hasKey("/Group"), number, "it has a transparency group");
  require(printer.navigation || !page.hasKey("/Annots"), number, "it has annotations");
}

}  // namespace

void check_pdf(const std::string& bytes, const Document& document, const Demands& demands,
               const Printer& printer) {
  const std::unique_ptr<QPDF> pdf = new_pdf();
  pdf->processMemoryFile("the finished PDF", bytes.data(), bytes.size());
  std::vector<Object> pages = pdf->getRoot().getKey("/Pages").getKey("/Kids").getArrayAsVector();
  require(std::ssize(pages) == document.page_count, 1,
          fmt::format("it has {} pages where {} were drawn", pages.size(), document.page_count));
  std::set<QPDFObjGen> checked;
  std::vector<Object> contents;
  for (int i = 0; i < std::ssize(pages); ++i) {
    check_page(pages[i], i + 1, document.size, printer);
    check_resources(pages[i].getKey("/Resources"), i + 1, demands, checked);
    contents.push_back(pages[i].getKey("/Contents"));
    // Or qpdf would keep every page of a long book.
    pdf->replaceObject(pages[i].getObjGen(), Object::newNull());
  }
  require(printer.navigation || !pdf->getRoot().hasKey("/Outlines"), 1, "it has bookmarks");
  require(printer.output_condition.empty() ||
              (pdf->getRoot().hasKey("/OutputIntents") && pdf->getPDFVersion() == "1.3"),
          1, "it lacks what PDF/X-1a needs");
  for_each_page_content(
      contents, [&](const std::string& content) { return fault_in(content, demands); },
      [](int page, const std::string& fault) { require(fault.empty(), page + 1, fault); });
  require(!pdf->anyWarnings(), 1, "it is damaged");
}

}  // namespace bookgen
