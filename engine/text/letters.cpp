#include "engine/text/letters.hpp"

#include <algorithm>
#include <memory>

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

namespace bookgen {
namespace {

// The built-in lists have thousands of such words, and ICU would take longer over them than the
// puzzles do.
bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text,
                             [](char byte) { return static_cast<unsigned char>(byte) < 128; });
}

icu::UnicodeString unicode_of(std::string_view text) {
  return icu::UnicodeString::fromUTF8({text.data(), static_cast<int>(text.size())});
}

}  // namespace

std::vector<std::string> letters_of(std::string_view text) {
  std::vector<std::string> letters;
  if (is_ascii(text)) {
    letters.reserve(text.size());
    for (const char byte : text) letters.emplace_back(1, byte);
    return letters;
  }
  UErrorCode status = U_ZERO_ERROR;
  thread_local const std::unique_ptr<icu::BreakIterator> breaks(
      icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
  const icu::UnicodeString whole = unicode_of(text);
  breaks->setText(whole);
  for (int start = breaks->first(), end = 0; (end = breaks->next()) != icu::BreakIterator::DONE;
       start = end)
    whole.tempSubStringBetween(start, end).toUTF8String(letters.emplace_back());
  return letters;
}

bool is_alphanumeric(std::string_view letter) {
  // Unicode counts one of its apostrophes as a letter.
  constexpr UChar32 modifier_apostrophe = 0x2BC;
  const UChar32 first = is_ascii(letter) ? letter.front() : unicode_of(letter).char32At(0);
  return u_isalnum(first) != 0 && first != modifier_apostrophe;
}

bool is_read_leftwards(std::string_view text) {
  if (is_ascii(text)) return false;
  const UCharDirection direction = u_charDirection(unicode_of(text).char32At(0));
  return direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
}

std::string without_accent(std::string_view letter) {
  if (is_ascii(letter)) return std::string(letter);
  UErrorCode status = U_ZERO_ERROR;
  const char16_t base =
      icu::Normalizer2::getNFDInstance(status)->normalize(unicode_of(letter), status)[0];
  return base < 128 ? std::string(1, static_cast<char>(base)) : std::string(letter);
}

std::string in_capitals(std::string_view text, const std::string& language) {
  std::string capitals;
  if (is_ascii(text) && language != "tr" && language != "az") {
    for (const char byte : text)
      capitals += byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
    return capitals;
  }
  icu::UnicodeString whole = unicode_of(text);
  const bool is_greek = uscript_hasScript(whole.char32At(0), USCRIPT_GREEK) != 0;
  whole.toUpper(icu::Locale(is_greek ? "el" : language.c_str()));
  UErrorCode status = U_ZERO_ERROR;
  return icu::Normalizer2::getNFCInstance(status)->normalize(whole, status).toUTF8String(capitals);
}

}  // namespace bookgen
