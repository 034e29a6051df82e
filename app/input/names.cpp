#include "app/input/names.hpp"

#include <algorithm>
#include <array>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>

#include "engine/text/words.hpp"

namespace bookgen {

std::string folded(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString apart = icu::Normalizer2::getNFDInstance(status)->normalize(
      icu::UnicodeString::fromUTF8({text.data(), static_cast<int>(text.size())}).foldCase(),
      status);
  icu::UnicodeString kept;
  for (int at = 0; at < apart.length(); at = apart.moveIndex32(at, 1)) {
    if (u_isalnum(apart.char32At(at)) != 0 ||
        u_charType(apart.char32At(at)) == U_COMBINING_SPACING_MARK)
      kept.append(apart.char32At(at));
  }
  std::string word;
  return icu::Normalizer2::getNFCInstance(status)->normalize(kept, status).toUTF8String(word);
}

bool has_figure(std::string_view words) {
  return words.find_first_of("0123456789") != std::string_view::npos;
}

bool is_east_asian(std::string_view name) {
  const icu::UnicodeString letters = icu::UnicodeString::fromUTF8(folded(name));
  for (int at = 0; at < letters.length(); at = letters.moveIndex32(at, 1)) {
    constexpr std::array scripts{USCRIPT_HAN, USCRIPT_HIRAGANA, USCRIPT_HANGUL};
    if (std::ranges::none_of(scripts, [&](UScriptCode script) {
          return uscript_hasScript(letters.char32At(at), script) != 0;
        }))
      return false;
  }
  return letters.length() > 0;
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
  std::string name;
  for (const std::string& part : parts)
    name.append(name.empty() || part.empty() ? "" : between).append(part);
  return name;
}

std::string first_name_first(const std::string& name) {
  std::vector<std::string> parts;
  std::string suffix;
  for (const std::string_view part : split(name, ',')) {
    constexpr std::array<std::string_view, 7> suffixes{"jr", "sr", "jnr", "snr", "ii", "iii", "iv"};
    const bool is_suffix =
        !parts.empty() && suffix.empty() && std::ranges::count(suffixes, folded(part)) > 0;
    (is_suffix ? suffix : parts.emplace_back()) = trimmed(part);
  }
  if (parts.size() != 2 || has_figure(name)) return name;
  if (is_east_asian(name)) return joined({parts[0] + parts[1], suffix}, ", ");
  return joined({joined({parts[1], parts[0]}, " "), suffix}, ", ");
}

}  // namespace bookgen
