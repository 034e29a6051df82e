#include "layout/press/bindery.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "layout/pdf/objects.hpp"
#include "layout/press/page_writer.hpp"
#include "layout/press/plates.hpp"

namespace bookgen {
namespace {

// A PDF's addresses have seven bits to the byte.
std::string in_ascii(std::string_view address) {
  std::string plain;
  for (const char each : address) {
    const auto byte = static_cast<unsigned char>(each);
    plain += byte > ' ' && byte < 127 ? std::string(1, each) : fmt::format("%{:02X}", byte);
  }
  return plain;
}

using Object = QPDFObjectHandle;

constexpr std::size_t likely_bytes_a_page = 8000;

Object dictionary(const std::map<std::string, Object>& entries) {
  return Object::newDictionary(entries);
}

Object name(const std::string& text) {
  return Object::newName(text);
}

// These keys of Cairo's say nothing that matters, and strict readers of PDF 1.3 or 1.4 refuse them.
void drop_later_keys(Object dictionary) {
  if (!dictionary.isDictionary()) return;
  for (const char* key :
       {"/CA", "/ca", "/BM", "/AIS", "/FontFamily", "/FontStretch", "/FontWeight"})
    dictionary.removeKey(key);
  if (dictionary.getKey("/SMask").isName()) dictionary.removeKey("/SMask");
  for (const char* inner : {"/Resources", "/ExtGState"}) {
    if (!dictionary.getKey(inner).isIndirect()) drop_later_keys(dictionary.getKey(inner));
  }
  Object settings = dictionary.getKey("/ExtGState");
  if (!settings.isDictionary()) return;
  for (const auto& each : settings.getDictAsMap()) drop_later_keys(each.second);
}

}  // namespace

Gathering::Gathering(std::span<const Frame> frames, Size size, Length surround) : type(frames) {
  const bool as_grey = std::ranges::all_of(frames, [](const Frame& frame) {
    return std::ranges::all_of(frame.items, [](const Item& item) {
      return std::holds_alternative<Image>(item) || ink_of(item).is_grey();
    });
  });
  for (const Frame& frame : frames)
    pages.push_back(
        deflated(page_content(frame, {surround, size.height + surround}, type, as_grey)));
}

// The maker's name comes first, where has_makers_mark() looks for it.
Bindery::Bindery(const Document& document, const Finishing& finishing)
    : document_(document),
      finishing_(finishing),
      file_(*pdf_, is_pdf_x() ? "1.3" : "1.4", document.page_count * likely_bytes_a_page) {
  pdf_->emptyPDF();
  info_ = file_.reserve();
  file_.write(info_, information());
}

void Bindery::add(const Gathering& gathering) {
  const Object fonts = pdf_->copyForeignObject(gathering.type.fonts());
  for (const std::string& packed : gathering.pages) {
    pages_.push_back({file_.reserve(), file_.reserve(), fonts});
    file_.write_deflated_stream(pages_.back().content, packed);
  }
}

std::string Bindery::finish(const std::vector<std::vector<PageLink>>& links,
                            const std::vector<std::vector<Image>>& images) && {
  const Printer& printer = *finishing_.printer;
  const std::map<std::string, Object> pictures = embed_images(*pdf_, images, printer);
  Object tree = pdf_->getRoot().getKey("/Pages");
  tree.replaceKey("/Count", Object::newInteger(std::ssize(pages_)));
  for (int index = 0; index < std::ssize(pages_); ++index) {
    Object page = page_with_boxes(index);
    Object resources = dictionary({{"/Font", pages_[index].fonts}});
    std::map<std::string, Object> shown;
    for (const Image& image : images[index]) shown[image.name()] = pictures.at(image.name());
    if (!shown.empty()) resources.replaceKey("/XObject", dictionary(shown));
    page.replaceKey("/Resources", resources);
    page.replaceKey("/Contents", pages_[index].content);
    page.replaceKey("/Parent", tree);
    if (printer.navigation && !links[index].empty())
      page.replaceKey("/Annots", annotations(links[index]));
    file_.write(pages_[index].self, page);
    tree.getKey("/Kids").appendItem(pages_[index].self);
  }
  if (printer.navigation && pages_.size() > 1)
    pdf_->getRoot().replaceKey("/PageLabels", Object::parse("<< /Nums [0 << /S /D >>] >>"));
  if (printer.navigation && !document_.bookmarks.empty()) add_bookmarks();
  if (is_pdf_x()) add_output_intent();
  for (Object& object : pdf_->getAllObjects())
    drop_later_keys(object.isStream() ? object.getDict() : object);
  return std::move(file_).finish(info_);
}

Object Bindery::information() const {
  const Printer& printer = *finishing_.printer;
  Object info = dictionary({{"/Producer", Object::newString("bookgen")}});
  if (printer.metadata || is_pdf_x())
    info.replaceKey("/Title", Object::newUnicodeString(document_.title));
  if (printer.metadata && !document_.author.empty())
    info.replaceKey("/Author", Object::newUnicodeString(document_.author));
  if (!is_pdf_x()) return info;
  const std::chrono::year_month_day day(finishing_.date);
  const Object date = Object::newString(
      fmt::format("D:{:04}{:02}{:02}000000Z00'00'", static_cast<int>(day.year()),
                  static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day())));
  info.replaceKey("/CreationDate", date);
  info.replaceKey("/ModDate", date);
  info.replaceKey("/Trapped", name("/False"));
  info.replaceKey("/GTS_PDFXVersion", Object::newString("PDF/X-1:2001"));
  info.replaceKey("/GTS_PDFXConformance", Object::newString("PDF/X-1a:2001"));
  return info;
}

void Bindery::add_output_intent() {
  const Printer& printer = *finishing_.printer;
  const Object condition = Object::newUnicodeString(printer.output_condition);
  Object intent = dictionary({{"/Type", name("/OutputIntent")},
                              {"/S", name("/GTS_PDFX")},
                              {"/OutputConditionIdentifier", condition},
                              {"/Info", condition},
                              {"/RegistryName", Object::newString("http://www.color.org")}});
  if (!printer.output_profile.empty()) {
    Object profile = Object::newStream(pdf_.get(), printer.output_profile);
    profile.getDict().replaceKey("/N", Object::newInteger(4));
    intent.replaceKey("/DestOutputProfile", profile);
  }
  pdf_->getRoot().replaceKey("/OutputIntents", Object::newArray(std::vector{intent}));
}

void Bindery::add_bookmarks() {
  Object root = pdf_->makeIndirectObject(
      dictionary({{"/Type", name("/Outlines")},
                  {"/Count", Object::newInteger(std::ssize(document_.bookmarks))}}));
  for (const Bookmark& bookmark : document_.bookmarks) {
    Object item =
        pdf_->makeIndirectObject(dictionary({{"/Title", Object::newUnicodeString(bookmark.title)},
                                             {"/Parent", root},
                                             {"/Dest", destination(bookmark.page)}}));
    if (root.hasKey("/Last")) {
      root.getKey("/Last").replaceKey("/Next", item);
      item.replaceKey("/Prev", root.getKey("/Last"));
    } else {
      root.replaceKey("/First", item);
    }
    root.replaceKey("/Last", item);
  }
  pdf_->getRoot().replaceKey("/Outlines", root);
}

// An object apart, so that a reader of the page need not load it.
Object Bindery::annotations(const std::vector<PageLink>& links) {
  const Object no_border = Object::newArray(std::vector(3, Object::newInteger(0)));
  Object all = Object::newArray();
  for (const PageLink& link : links) {
    Object each = dictionary({{"/Type", name("/Annot")},
                              {"/Subtype", name("/Link")},
                              {"/Rect", box(link.area)},
                              {"/Border", no_border}});
    if (link.address.empty()) {
      each.replaceKey("/Dest", destination(link.page));
    } else {
      each.replaceKey("/A", dictionary({{"/S", name("/URI")},
                                        {"/URI", Object::newString(in_ascii(link.address))}}));
    }
    all.appendItem(each);
  }
  Object apart = file_.reserve();
  file_.write(apart, all);
  return apart;
}

Object Bindery::page_with_boxes(int index) {
  const Rect trim = Rect::at({}, document_.size);
  Rect bleed = trim.inset(-finishing_.bleed);
  if (!finishing_.bleed_inside && index % 2 == 0) bleed.left = trim.left;
  if (!finishing_.bleed_inside && index % 2 == 1) bleed.right = trim.right;
  return dictionary(
      {{"/Type", name("/Page")},
       {"/MediaBox", box(finishing_.crop_marks ? trim.inset(-finishing_.surround()) : bleed)},
       {"/BleedBox", box(bleed)},
       {"/TrimBox", box(trim)}});
}

// From the frame's coordinates to the page's. Few differ, and a long book has thousands.
Object Bindery::box(const Rect& rect) {
  const Length surround = finishing_.surround();
  const Length height = document_.size.height + surround;
  const std::string text =
      fmt::format("[{:.4f} {:.4f} {:.4f} {:.4f}]", (rect.left + surround).points(),
                  (height - rect.bottom).points(), (rect.right + surround).points(),
                  (height - rect.top).points());
  auto known = boxes_.find(text);
  if (known == boxes_.end()) known = boxes_.emplace(text, Object::parse(text)).first;
  return known->second;
}

Object Bindery::destination(int page) const {
  return Object::newArray(std::vector{pages_[page - 1].self, name("/Fit")});
}

}  // namespace bookgen
