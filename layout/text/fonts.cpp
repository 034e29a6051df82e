#include "layout/text/fonts.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include <fontconfig/fontconfig.h>
// It needs the one above first.
#include <fmt/format.h>
#include <fontconfig/fcfreetype.h>
#include <hb-ot.h>

#include "engine/puzzle/refusal.hpp"
#include "layout/text/font_config.hpp"

namespace bookgen {
namespace {

const FcChar8* fc_text(const std::string& text) {
  return reinterpret_cast<const FcChar8*>(text.c_str());
}

int integer_of(FcPattern* font, const char* property) {
  int value = 0;
  FcPatternGetInteger(font, property, 0, &value);
  return value;
}

bool flag_of(FcPattern* font, const char* property) {
  FcBool value = FcFalse;
  FcPatternGetBool(font, property, 0, &value);
  return value != FcFalse;
}

bool is_named(FcPattern* font, const char* property, const std::string& name) {
  FcChar8* value = nullptr;
  for (int i = 0; FcPatternGetString(font, property, i, &value) == FcResultMatch; ++i) {
    if (FcStrCmpIgnoreCase(value, fc_text(name)) == 0) return true;
  }
  return false;
}

// Read once: a class of thirty names may ask thirty times.
FcConfig* installed_config() {
  static const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(
      FcInitLoadConfigAndFonts(), FcConfigDestroy);
  return config.get();
}

std::span<FcPattern* const> installed_fonts() {
  const FcFontSet* fonts = FcConfigGetFonts(installed_config(), FcSetSystem);
  if (fonts == nullptr) return {};
  return {fonts->fonts, static_cast<std::size_t>(fonts->nfont)};
}

// How far a font's style is from the one that a face asks for.
int distance_from(Face face, FcPattern* font) {
  const bool italic = face == Face::italic || face == Face::bold_italic;
  return std::abs(integer_of(font, FC_WEIGHT) -
                  (is_bold(face) ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR)) +
         std::abs(integer_of(font, FC_WIDTH) - FC_WIDTH_NORMAL) +
         ((integer_of(font, FC_SLANT) != FC_SLANT_ROMAN) != italic ? 500 : 0);
}

using FontBytes = std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)>;

std::unique_ptr<hb_face_t, decltype(&hb_face_destroy)> face_in(const FontFile& font) {
  const FontBytes file(hb_blob_create_from_file(font.path.c_str()), hb_blob_destroy);
  return {hb_face_create(file.get(), font.index & 0xFFFF), hb_face_destroy};
}

std::string signature_of(const std::string& path) {
  std::string start(4, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start;
}

// FreeType opens other formats too, in which HarfBuzz then finds no letters.
bool is_truetype_or_opentype(std::string_view signature) {
  using namespace std::string_view_literals;
  constexpr std::array known{"\0\1\0\0"sv, "OTTO"sv, "true"sv, "ttcf"sv};
  return std::ranges::count(known, signature) > 0;
}

}  // namespace

bool is_bold(Face face) {
  return face == Face::bold || face == Face::bold_italic || face == Face::display ||
         face == Face::given;
}

std::optional<std::string> installed_family_with(std::string_view letters) {
  // Sans serifs before the rest and Noto's first, then the shortest name.
  std::optional<std::tuple<bool, bool, bool, std::size_t, std::string>> best;
  for (FcPattern* font : installed_fonts()) {
    FcChar8* family = nullptr;
    if (!flag_of(font, FC_OUTLINE) || flag_of(font, FC_VARIABLE) || flag_of(font, FC_COLOR) ||
        FcPatternGetString(font, FC_FAMILY, 0, &family) != FcResultMatch ||
        !has_letters(*font, letters))
      continue;
    const std::string name = reinterpret_cast<const char*>(family);
    const auto lacks = [&](const char* word) { return name.find(word) == std::string::npos; };
    const std::tuple found{lacks("Sans"), lacks("Noto"), lacks(" SC"), name.size(), name};
    if (!best || found < *best) best = found;
  }
  return best ? std::optional(std::get<std::string>(*best)) : std::nullopt;
}

FontFile open_font(const std::filesystem::path& path, Face face) {
  std::error_code ignored;
  const std::string file = std::filesystem::absolute(path).string();
  const std::string signature =
      std::filesystem::is_regular_file(path, ignored) ? signature_of(file) : "";
  if (signature.starts_with("wOF"))
    throw Refusal(worded("{} is a WOFF font, which is packed for web pages", path.string()),
                  "use the .ttf or .otf file of the same font");
  const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> styles(FcFontSetCreate(),
                                                                       FcFontSetDestroy);
  if (is_truetype_or_opentype(signature)) {
    // A variable font has an entry for each of its styles. Of a collection, the first font is
    // meant.
    const unsigned which = signature == "ttcf" ? 0 : std::numeric_limits<unsigned>::max();
    FcFreeTypeQueryAll(fc_text(file), which, nullptr, nullptr, styles.get());
  }
  std::optional<std::pair<int, int>> best;
  for (FcPattern* style : std::span(styles->fonts, styles->nfont)) {
    if (!flag_of(style, FC_OUTLINE) || flag_of(style, FC_COLOR) || flag_of(style, FC_VARIABLE))
      continue;
    const std::pair found{distance_from(face, style), integer_of(style, FC_INDEX)};
    if (!best || found < *best) best = found;
  }
  if (!best) {
    throw Refusal(worded("{} is not a font that can be printed", path.string()),
                  "use a .ttf or .otf file with plain outlines");
  }
  return {file, best->second};
}

InstalledFamily installed_family(const std::string& name) {
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted(FcPatternCreate(),
                                                                       FcPatternDestroy);
  FcPatternAddString(wanted.get(), FC_FAMILY, fc_text(name));
  const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> found(
      FcFontList(installed_config(), wanted.get(), nullptr), FcFontSetDestroy);
  InstalledFamily family;
  for (int i = 0; found && i < found->nfont; ++i) {
    FcChar8* path = nullptr;
    FcChar8* own_name = nullptr;
    if (FcPatternGetString(found->fonts[i], FC_FILE, 0, &path) != FcResultMatch ||
        FcPatternGetString(found->fonts[i], FC_FAMILY, 0, &own_name) != FcResultMatch)
      continue;
    family.name = reinterpret_cast<const char*>(own_name);
    family.files.emplace(reinterpret_cast<const char*>(path));
  }
  return family;
}

std::optional<FontFile> find_installed_font(std::string_view name, Face face) {
  std::optional<std::pair<int, FontFile>> best;
  for (FcPattern* font : installed_fonts()) {
    const bool in_family = is_named(font, FC_FAMILY, std::string(name));
    FcChar8* path = nullptr;
    if (!(in_family || is_named(font, FC_FULLNAME, std::string(name))) ||
        !flag_of(font, FC_OUTLINE) || flag_of(font, FC_VARIABLE) ||
        FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch) {
      continue;
    }
    const std::pair found{distance_from(face, font), FontFile{reinterpret_cast<const char*>(path),
                                                              integer_of(font, FC_INDEX)}};
    if ((!best || found < *best) && is_truetype_or_opentype(signature_of(found.second.path)))
      best = found;
  }
  if (!best) return std::nullopt;
  return best->second;
}

std::string axis_settings(const FontFile& font) {
  const int style = font.index >> 16;
  if (style == 0) return {};
  const auto face = face_in(font);
  unsigned count = hb_ot_var_get_axis_count(face.get());
  std::vector<hb_ot_var_axis_info_t> axes(count);
  std::vector<float> places(count);
  hb_ot_var_get_axis_infos(face.get(), 0, &count, axes.data());
  hb_ot_var_named_instance_get_design_coords(face.get(), style - 1, &count, places.data());
  std::string settings;
  for (unsigned i = 0; i < count; ++i) {
    std::array<char, 4> tag{};
    hb_tag_to_string(axes[i].tag, tag.data());
    settings += fmt::format("{}{}={:g}", i == 0 ? "" : ",",
                            std::string_view(tag.data(), tag.size()), places[i]);
  }
  return settings;
}

bool forbids_embedding(const FontFile& font) {
  const FontBytes table(hb_face_reference_table(face_in(font).get(), hb_tag_from_string("OS/2", 4)),
                        hb_blob_destroy);
  unsigned size = 0;
  const char* bytes = hb_blob_get_data(table.get(), &size);
  // The low bits of fsType.
  return size > 9 && (static_cast<unsigned char>(bytes[9]) & 0xFU) == 2;
}

}  // namespace bookgen
