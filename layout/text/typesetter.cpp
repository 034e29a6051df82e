#include "layout/text/typesetter.hpp"

#include <algorithm>
#include <cstring>
#include <deque>
#include <mutex>
#include <unordered_map>

#include <fmt/format.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"
#include "layout/text/font_config.hpp"

namespace bookgen {
namespace {

// Everything is shaped at one size without hinting, and scaled.
constexpr double units_per_em = 64.0 * PANGO_SCALE;

template <class Object>
using Owned = std::unique_ptr<Object, decltype(&g_object_unref)>;

bool sets_figures(Face face) {
  return face == Face::clue || face == Face::given || face == Face::digit;
}

Face face_of(const Span& span, Face base) {
  if (span.bold) return span.italic ? Face::bold_italic : Face::bold;
  return span.italic ? Face::italic : base;
}

std::vector<Cluster> clusters_of(const PangoGlyphString& glyphs, int bytes, bool right_to_left) {
  std::vector<Cluster> clusters;
  int start = 0;
  for (int i = 0; i < glyphs.num_glyphs; ++i) {
    const int at = right_to_left ? glyphs.num_glyphs - 1 - i : i;
    if (clusters.empty() || glyphs.log_clusters[at] > start) {
      if (!clusters.empty()) {
        clusters.back().bytes = glyphs.log_clusters[at] - start;
        start = glyphs.log_clusters[at];
      }
      clusters.emplace_back();
    }
    clusters.back().glyphs += glyphs.glyphs[at].glyph == PANGO_GLYPH_EMPTY ? 0 : 1;
  }
  if (!clusters.empty()) clusters.back().bytes = bytes - start;
  return clusters;
}

std::vector<ShapedLine::Inlay> inlays_in(PangoLayoutLine& line, const RichText& spans,
                                         const std::vector<int>& ends) {
  std::vector<ShapedLine::Inlay> inlays;
  for (std::size_t i = 0; i < spans.size(); ++i) {
    const int first = std::max(i == 0 ? 0 : ends[i - 1], line.start_index);
    const int end = std::min(ends[i], line.start_index + line.length);
    if (first >= end || (spans[i].link.empty() && spans[i].drawing == nullptr)) continue;
    int left = 0;
    int right = 0;
    pango_layout_line_index_to_x(&line, first, FALSE, &left);
    pango_layout_line_index_to_x(&line, end, FALSE, &right);
    inlays.push_back({std::min(left, right) / units_per_em, std::max(left, right) / units_per_em,
                      spans[i].link, spans[i].drawing});
  }
  return inlays;
}

// A typewriter's apostrophe glares in a title. Only its shape changes, and the text stays as typed.
void curl_apostrophes(ShapedLine& line, const PangoLayoutLine& source) {
  if (line.runs.empty() || line.text.find('\'') == std::string::npos ||
      line.text.starts_with('\'') || line.text.find(" '") != std::string::npos)
    return;
  hb_font_t* font =
      pango_font_get_hb_font(static_cast<PangoGlyphItem*>(source.runs->data)->item->analysis.font);
  hb_codepoint_t straight = 0;
  hb_codepoint_t curled = 0;
  if (hb_font_get_nominal_glyph(font, '\'', &straight) == 0 ||
      hb_font_get_nominal_glyph(font, U'’', &curled) == 0)
    return;
  for (GlyphRun& run : line.runs) {
    for (Glyph& glyph : run.glyphs)
      glyph.index = run.font == line.runs[0].font && glyph.index == straight ? curled : glyph.index;
  }
}

}  // namespace

bool has_joined_script(std::string_view text) {
  constexpr std::array separate{
      G_UNICODE_SCRIPT_COMMON,   G_UNICODE_SCRIPT_INHERITED, G_UNICODE_SCRIPT_LATIN,
      G_UNICODE_SCRIPT_GREEK,    G_UNICODE_SCRIPT_CYRILLIC,  G_UNICODE_SCRIPT_HAN,
      G_UNICODE_SCRIPT_HIRAGANA, G_UNICODE_SCRIPT_KATAKANA,  G_UNICODE_SCRIPT_HANGUL};
  // All the others lie beyond Cyrillic, where UTF-8 starts a letter with this byte or a higher one.
  constexpr unsigned char first_byte = 0xD4;
  return std::ranges::any_of(text, [&](const char& byte) {
    return static_cast<unsigned char>(byte) >= first_byte &&
           std::ranges::count(separate, g_unichar_get_script(g_utf8_get_char(&byte))) == 0;
  });
}

class Typesetter::Pango {
 public:
  Pango(const FontSet& fonts, std::span<const FallbackFont> fallbacks) {
    // Without a current configuration, Pango and Cairo would load and scan the system's.
    static std::once_flag once;
    std::call_once(once, [] {
      FcConfig* empty = FcConfigCreate();
      FcConfigSetCurrent(empty);
      FcConfigDestroy(empty);
    });
    for (const FontFile& font : fonts) faces_.push_back(config_.enter(font));
    for (const FallbackFont& font : fallbacks)
      fallbacks_.push_back({config_.enter(font.regular), config_.enter(font.bold)});
    map_.reset(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
    pango_fc_font_map_set_config(reinterpret_cast<PangoFcFontMap*>(map_.get()), config_.get());
    context_.reset(pango_font_map_create_context(map_.get()));
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context_.get(), options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
    // Or the user's locale would choose the letter forms.
    pango_context_set_language(context_.get(), pango_language_from_string("en"));
  }

  const ShapedLine& line(Face face, std::string_view text, int tracking) {
    std::string key{static_cast<char>(face), static_cast<char>(tracking)};
    const ShapedLine*& known = known_[key += text];
    if (known == nullptr)
      known = shape(face, plain(replace_all(std::string(text), "\n", " ")), std::nullopt, tracking)
                  .front();
    return *known;
  }

  // A daily tries the same rules at the same widths for every day.
  const std::vector<const ShapedLine*>& lines(Face face, const RichText& spans, double width,
                                              int tracking) {
    std::string key = fmt::format("{} {} {}", static_cast<int>(face), tracking, width);
    for (const Span& span : spans) {
      key.append({'\0', static_cast<char>(face_of(span, face)), '\0'}).append(span.text);
      if (!span.link.empty() || span.drawing != nullptr)
        key += fmt::format("\n{} {}", fmt::ptr(span.drawing), span.link);
    }
    std::vector<const ShapedLine*>& known = paragraphs_[key];
    if (known.empty()) known = shape(face, spans, width, tracking);
    return known;
  }

 private:
  std::vector<const ShapedLine*> shape(Face base, const RichText& spans,
                                       std::optional<double> width, int tracking) {
    const Owned<PangoLayout> layout(pango_layout_new(context_.get()), g_object_unref);
    std::string text;
    std::vector<std::size_t> font_at;
    std::vector<int> span_ends;
    PangoAttrList* attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_fallback_new(FALSE));
    pango_attr_list_insert(attributes,
                           pango_attr_size_new_absolute(static_cast<int>(units_per_em)));
    pango_attr_list_insert(attributes, pango_attr_font_features_new(
                                           sets_figures(base) ? "tnum,lnum,case,kern=0" : "lnum"));
    if (tracking != 0 && !has_joined_script(words_in(spans)))
      pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(
                                             static_cast<int>(units_per_em * tracking / 1000)));
    for (const Span& span : spans) {
      const std::size_t start = text.size();
      // A figure breaks lines as a symbol should, and every font has one.
      text += span.drawing != nullptr ? "0" : replace_all(span.text, "\t", " ");
      choose_fonts(std::string_view(text).substr(start), face_of(span, base), font_at);
      if (span.drawing != nullptr) {
        constexpr auto em = static_cast<int>(units_per_em);
        const PangoRectangle square{0, -em * 17 / 20, em, em};
        PangoAttribute* blank = pango_attr_shape_new(&square, &square);
        blank->start_index = static_cast<guint>(start);
        blank->end_index = static_cast<guint>(text.size());
        pango_attr_list_insert(attributes, blank);
      }
      span_ends.push_back(static_cast<int>(text.size()));
    }
    for (auto first = font_at.begin(), end = first; first != font_at.end(); first = end) {
      end = std::find_if(first, font_at.end(), [&](std::size_t font) { return font != *first; });
      PangoAttribute* family = pango_attr_family_new(FontConfig::family_of(*first).c_str());
      family->start_index = static_cast<guint>(first - font_at.begin());
      family->end_index = static_cast<guint>(end - font_at.begin());
      pango_attr_list_insert(attributes, family);
    }
    pango_attr_list_insert_before(
        attributes, pango_attr_family_new(FontConfig::family_of(font_of(base)).c_str()));
    pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
    pango_layout_set_attributes(layout.get(), attributes);
    pango_attr_list_unref(attributes);
    constexpr double widest = 8000;  // ems; more would overflow Pango's units
    if (width)
      pango_layout_set_width(layout.get(),
                             static_cast<int>(std::clamp(*width, 1.0, widest) * units_per_em));
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);

    std::vector<const ShapedLine*> lines;
    for (GSList* each = pango_layout_get_lines_readonly(layout.get()); each != nullptr;
         each = each->next) {
      auto& source = *static_cast<PangoLayoutLine*>(each->data);
      ShapedLine& line = keep(source, text, font_at);
      if (base == Face::display || base == Face::subtitle) curl_apostrophes(line, source);
      line.inlays = inlays_in(source, spans, span_ends);
      lines.push_back(&line);
    }
    return lines;
  }

  std::size_t font_of(Face face) const { return faces_[static_cast<int>(face)]; }

  std::optional<std::size_t> font_with(std::string_view letters, Face face) const {
    if (fallbacks_.empty() || config_.covers(font_of(face), letters)) return font_of(face);
    for (const auto& weights : fallbacks_) {
      if (const std::size_t font = weights[is_bold(face) ? 1 : 0]; config_.covers(font, letters))
        return font;
    }
    return std::nullopt;
  }

  // For each byte. A word stays in one font if any has all its letters, so that they join and
  // match.
  void choose_fonts(std::string_view text, Face face, std::vector<std::size_t>& font_at) const {
    while (!text.empty()) {
      std::size_t length = std::min(text.find(' '), text.size() - 1) + 1;
      if (!font_with(text.substr(0, length), face))
        length = g_utf8_find_next_char(text.data(), nullptr) - text.data();
      font_at.resize(font_at.size() + length,
                     font_with(text.substr(0, length), face).value_or(font_of(face)));
      text.remove_prefix(length);
    }
  }

  ShapedLine& keep(PangoLayoutLine& source, const std::string& text,
                   const std::vector<std::size_t>& font_at) {
    ShapedLine line;
    line.text = text.substr(source.start_index, source.length);
    line.right_to_left = source.resolved_dir == PANGO_DIRECTION_RTL;
    int pen = 0;
    for (GSList* each = source.runs; each != nullptr; each = each->next) {
      const auto& [item, glyphs] = std::tie(*static_cast<PangoGlyphItem*>(each->data)->item,
                                            *static_cast<PangoGlyphItem*>(each->data)->glyphs);
      if (glyphs.num_glyphs == 1 && glyphs.glyphs[0].glyph == PANGO_GLYPH_EMPTY) {
        pen += glyphs.glyphs[0].geometry.width;
        continue;
      }
      GlyphRun& run = line.runs.emplace_back();
      run.font = &config_.file(font_at[item.offset]);
      run.text = text.substr(item.offset, item.length);
      run.right_to_left = item.analysis.level % 2 == 1;
      run.clusters = clusters_of(glyphs, item.length, run.right_to_left);
      for (int i = 0; i < glyphs.num_glyphs; ++i) {
        const PangoGlyphInfo& glyph = glyphs.glyphs[i];
        if (glyph.glyph != PANGO_GLYPH_EMPTY) {
          if ((glyph.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0 || glyph.glyph == 0)
            refuse_glyph(run, glyphs.log_clusters[i], line.text);
          run.glyphs.push_back({glyph.glyph, (pen + glyph.geometry.x_offset) / units_per_em,
                                glyph.geometry.y_offset / units_per_em});
        }
        pen += glyph.geometry.width;
      }
    }
    PangoRectangle ink{};
    pango_layout_line_get_extents(&source, &ink, nullptr);
    line.advance = pen / units_per_em;
    line.ink_left = ink.x / units_per_em;
    line.ink_top = ink.y / units_per_em;
    line.ink_right = (ink.x + ink.width) / units_per_em;
    line.ink_bottom = (ink.y + ink.height) / units_per_em;
    return lines_.emplace_back(std::move(line));
  }

  [[noreturn]] static void refuse_glyph(const GlyphRun& run, int offset, const std::string& line) {
    const char* start = run.text.c_str() + offset;
    const std::string_view word(start, std::strcspn(start, " "));
    std::optional<std::string> family = installed_family_with(word);
    if (!family) family = installed_family_with({start, g_utf8_find_next_char(start, nullptr)});
    throw Refusal(
        worded(R"(the font {} has no "{}" (U+{:04X}), needed for "{}")",
               std::filesystem::path(run.font->path).filename().string(),
               std::string(start, g_utf8_find_next_char(start, nullptr) - start),
               g_utf8_get_char(start), trimmed(line)),
        family
            ? worded("an installed font has it: add it to the spec as  fallback_fonts: [{}]",
                     *family)
            : "add the file of a font that has it, such as a Noto font, under Look in the studio "
              "or as fallback_fonts: [...]");
  }

  FontConfig config_;
  std::vector<std::size_t> faces_;
  std::vector<std::array<std::size_t, 2>> fallbacks_;  // regular and bold
  Owned<PangoFontMap> map_{nullptr, g_object_unref};
  Owned<PangoContext> context_{nullptr, g_object_unref};
  std::deque<ShapedLine> lines_;
  std::unordered_map<std::string, const ShapedLine*> known_;
  std::unordered_map<std::string, std::vector<const ShapedLine*>> paragraphs_;
};

Typesetter::Typesetter(const FontSet& fonts, std::span<const FallbackFont> fallbacks)
    : pango_(std::make_unique<Pango>(fonts, fallbacks)) {}
Typesetter::~Typesetter() = default;

const ShapedLine& Typesetter::line(Face face, std::string_view text, int tracking) {
  return pango_->line(face, text, tracking);
}

std::vector<const ShapedLine*> Typesetter::lines(Face face, const RichText& text, double width,
                                                 int tracking) {
  return pango_->lines(face, text, width, tracking);
}

}  // namespace bookgen
