#include "layout/text/font_config.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>

#include <fontconfig/fcfreetype.h>
#include <glib.h>
#include <unicode/uchar.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

// Finding a large font's letters takes long, and every thread's typesetter needs them.
Pattern description_of(const FontFile& file) {
  static std::mutex mutex;
  static std::map<std::pair<FontFile, std::filesystem::file_time_type>, Pattern> known;
  std::error_code ignored;
  const std::pair key{file, std::filesystem::last_write_time(file.path, ignored)};
  const std::scoped_lock lock(mutex);
  auto found = known.find(key);
  if (found == known.end()) {
    int count = 0;
    Pattern read(FcFreeTypeQuery(reinterpret_cast<const FcChar8*>(file.path.c_str()), file.index,
                                 nullptr, &count),
                 FcPatternDestroy);
    if (!read) throw Refusal(worded("the font {} cannot be loaded", file.path));
    found = known.emplace(key, std::move(read)).first;
  }
  return {FcPatternDuplicate(found->second.get()), FcPatternDestroy};
}

}  // namespace

bool has_letters(const FcPattern& font, std::string_view letters) {
  FcCharSet* held = nullptr;
  if (FcPatternGetCharSet(&font, FC_CHARSET, 0, &held) != FcResultMatch) return false;
  for (const char* at = letters.data(); at < letters.data() + letters.size();
       at = g_utf8_find_next_char(at, nullptr)) {
    const gunichar letter = g_utf8_get_char(at);
    if (FcCharSetHasChar(held, letter) == FcFalse && g_unichar_isspace(letter) == FALSE &&
        u_hasBinaryProperty(static_cast<UChar32>(letter), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) == 0)
      return false;
  }
  return true;
}

std::string FontConfig::family_of(std::size_t font) {
  return "bookgen" + std::to_string(font);
}

// Each file is entered under a family name of its own as a plain upright font, so that Pango
// neither emboldens nor slants it.
std::size_t FontConfig::enter(const FontFile& file) {
  const auto known = std::ranges::find(fonts_, file, [](const auto& each) { return each.first; });
  if (known != fonts_.end()) return known - fonts_.begin();
  Pattern font = description_of(file);
  for (const char* property : {FC_FAMILY, FC_WEIGHT, FC_SLANT, FC_WIDTH})
    FcPatternDel(font.get(), property);
  FcPatternAddString(font.get(), FC_FAMILY,
                     reinterpret_cast<const FcChar8*>(family_of(fonts_.size()).c_str()));
  FcPatternAddInteger(font.get(), FC_WEIGHT, FC_WEIGHT_REGULAR);
  FcPatternAddInteger(font.get(), FC_SLANT, FC_SLANT_ROMAN);
  FcPatternAddInteger(font.get(), FC_WIDTH, FC_WIDTH_NORMAL);
  // Trying to add a file is the only way to make the set.
  if (fonts_.empty()) FcConfigAppFontAddFile(get(), reinterpret_cast<const FcChar8*>(""));
  fonts_.emplace_back(file, font.get());
  if (FcFontSetAdd(FcConfigGetFonts(get(), FcSetApplication), font.release()) == FcFalse)
    throw std::bad_alloc();
  return fonts_.size() - 1;
}

}  // namespace bookgen
