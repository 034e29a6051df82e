#include "layout/pictures/annotations.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

[[noreturn]] void refuse_mark(const std::string& sort, const std::string& name) {
  static const std::map<std::string, std::string> words{
      {"/FreeText", "a text box"},   {"/Square", "a box"},
      {"/Circle", "a ring"},         {"/Line", "a line"},
      {"/Polygon", "a shape"},       {"/PolyLine", "a line"},
      {"/Ink", "a pen stroke"},      {"/Stamp", "a stamp"},
      {"/Watermark", "a watermark"}, {"/Redact", "a redaction mark"},
      {"/Widget", "a form field"}};
  const auto known = words.find(sort);
  throw Refusal(worded("{} has {} laid over it as an annotation, which may or may not be "
                       "meant to print",
                       name, known == words.end() ? "something" : known->second),
                "delete it; or, to print it, flatten the annotations: print the file to a new PDF");
}

bool is_filled_in(const PdfObject& field) {
  for (PdfObject value : {entry(field, "/V"), entry(entry(field, "/Parent"), "/V")}) {
    if (value.isString() ? !value.getStringValue().empty()
                         : !value.isNull() && name_in(value) != "/Off")
      return true;
  }
  return false;
}

}  // namespace

bool keep_only_form_fields(QPDFPageObjectHelper& page, const Layers& layers,
                           const std::string& name) {
  static const std::set<std::string> comments{"/Text",     "/Highlight",     "/Underline",
                                              "/Squiggly", "/StrikeOut",     "/Caret",
                                              "/Sound",    "/FileAttachment"};
  static const std::set<std::string> never_printed{"/Link", "/Popup", "/PrinterMark", "/TrapNet"};
  PdfObject dictionary = page.getObjectHandle();
  PdfObject stale =
      entry(entry(dictionary.getOwningQPDF()->getRoot(), "/AcroForm"), "/NeedAppearances");
  const bool fields_are_drawn = !stale.isBool() || !stale.getBoolValue();
  PdfObject fields = PdfObject::newArray();
  bool has_comments = false;
  for (PdfObject& each : elements_of(entry(dictionary, "/Annots"))) {
    const std::string sort = name_in(entry(each, "/Subtype"));
    const auto flags =
        static_cast<unsigned>(std::clamp(number_in(entry(each, "/F")), 0.0, 65535.0));
    // What it marks is secret, and is still on the page.
    if (sort == "/Redact") refuse_mark(sort, name);
    if (!each.isDictionary() || never_printed.contains(sort) || (flags & an_hidden) != 0 ||
        !layers.print(entry(each, "/OC")))
      continue;
    const bool prints = (flags & an_print) != 0;
    const bool has_look = !entry(entry(each, "/AP"), "/N").isNull();
    if (sort == "/Widget") {
      if (prints && has_look && fields_are_drawn)
        fields.appendItem(each);
      else if (prints && is_filled_in(each))
        refuse_mark(sort, name);
    } else if (comments.contains(sort) || !prints || (sort == "/FreeText" && !has_look)) {
      has_comments = true;
    } else {
      refuse_mark(sort, name);
    }
  }
  dictionary.replaceKey("/Annots", fields);
  return has_comments;
}

}  // namespace bookgen
