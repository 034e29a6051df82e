#include "layout/press/type_case.hpp"

#include <algorithm>

#include "engine/puzzle/refusal.hpp"
#include "layout/pdf/operators.hpp"
#include "layout/render/render.hpp"

namespace bookgen {

// One font's page of the specimen: a line with every cluster once.
struct TypeCase::Drawer {
  ShapedLine line;
  std::vector<Sort*> sorts = {};
  std::map<std::pair<std::string_view, std::vector<std::uint32_t>>, const Sort*> known = {};
};

TypeCase::TypeCase(std::span<const Frame> pages) {
  std::deque<Drawer> drawers;
  for (const Frame& page : pages) {
    for (const Item& item : page.items) {
      const auto* text = std::get_if<Text>(&item);
      if (text == nullptr) continue;
      for (const GlyphRun& run : text->line->runs) add(run, drawers);
    }
  }
  const Size size{100_pt, 100_pt};
  std::vector<Frame> specimen(std::max<std::size_t>(drawers.size(), 1), Frame{size});
  for (std::size_t i = 0; i < drawers.size(); ++i)
    specimen[i].add(Text{&drawers[i].line, {50_pt, 50_pt}, 10_pt});
  specimen_ = render_pdf(specimen, size);
  pdf_->setImmediateCopyFrom(true);
  pdf_->processMemoryFile("Cairo's PDF", specimen_.data(), specimen_.size());
  fonts_ = pdf_->makeIndirectObject(QPDFObjectHandle::newDictionary());
  for (std::size_t i = 0; i < drawers.size(); ++i) read_back(drawers[i], pdf_->getAllPages()[i]);
}

void TypeCase::add(const GlyphRun& run, std::deque<Drawer>& drawers) {
  const auto [entry, is_new_run] = runs_.try_emplace(&run);
  if (!is_new_run) return;
  const auto found = std::ranges::find_if(
      drawers, [&](const Drawer& each) { return *each.line.runs[0].font == *run.font; });
  Drawer& drawer = found != drawers.end() ? *found : drawers.emplace_back();
  drawer.line.runs.resize(1);
  GlyphRun& shown = drawer.line.runs[0];
  shown.font = run.font;
  int bytes = 0;
  int glyphs = 0;
  for (const Cluster cluster : run.clusters) {
    const std::string_view text = std::string_view(run.text).substr(bytes, cluster.bytes);
    std::vector<std::uint32_t> indices;
    for (const Glyph& glyph :
         std::span(run.glyphs).subspan(first_glyph_of(run, cluster, glyphs), cluster.glyphs))
      indices.push_back(glyph.index);
    bytes += cluster.bytes;
    glyphs += cluster.glyphs;
    const auto [known, is_new] = drawer.known.try_emplace({text, indices});
    if (is_new) {
      known->second = drawer.sorts.emplace_back(&sorts_.emplace_back());
      shown.text += text;
      shown.clusters.push_back(cluster);
      for (const std::uint32_t index : indices) shown.glyphs.push_back({index});
    }
    entry->second.push_back(known->second);
  }
}

void TypeCase::read_back(const Drawer& drawer, QPDFObjectHandle page) {
  QPDFObjectHandle fonts = page.getKey("/Resources").getKey("/Font");
  const std::shared_ptr<Buffer> content = page.getKey("/Contents").getStreamData();
  struct Shown {
    Code code;
    bool has_own_text;
  };
  std::vector<Shown> shown;
  const std::pair<const std::string, int>* font = nullptr;
  bool has_own_text = false;
  const auto read = [&](std::string_view name, std::span<const Operand> operands) {
    if (name == "BDC" || name == "EMC") has_own_text = name == "BDC";
    if (name == "Tf") {
      QPDFObjectHandle each = fonts.getKey(operands[0].value);
      fonts_.replaceKey(operands[0].value, each);
      const int length = each.getKey("/Subtype").isNameAndEquals("/Type0") ? 2 : 1;
      font = &*code_lengths_.emplace(operands[0].value, length).first;
    }
    if (name != "Tj" && name != "TJ") return;
    for (const Operand& codes : operands) {
      for (std::size_t at = 0; codes.is_string && at < codes.value.size(); at += font->second) {
        const std::string code = codes.value.substr(at, font->second);
        shown.push_back(
            {{&font->first, QPDFObjectHandle::newString(code).unparse() + "Tj"}, has_own_text});
      }
    }
  };
  for_each_operator({reinterpret_cast<const char*>(content->getBuffer()), content->getSize()},
                    read);

  const GlyphRun& run = drawer.line.runs[0];
  // Cairo leaves out a line that has no ink at all.
  if (shown.empty() && !page.getKey("/Resources").hasKey("/XObject")) return;
  if (shown.size() != run.glyphs.size())
    throw Refusal(worded("the font {} cannot be embedded", run.font->path),
                  "use a TrueType or OpenType font with plain outlines");
  auto next = shown.begin();
  int bytes = 0;
  for (std::size_t i = 0; i < run.clusters.size(); bytes += run.clusters[i++].bytes) {
    const Cluster cluster = run.clusters[i];
    Sort& sort = *drawer.sorts[i];
    if (cluster.glyphs != 1 || next->has_own_text) {
      sort.actual_text =
          QPDFObjectHandle::newString(QUtil::utf8_to_utf16(run.text.substr(bytes, cluster.bytes)))
              .unparseBinary();
    }
    for (int glyph = 0; glyph < cluster.glyphs; ++glyph) sort.codes.push_back(next++->code);
  }
}

}  // namespace bookgen
