#include "engine/text/phrases.hpp"

#include <algorithm>
#include <mutex>

#include <fmt/format.h>
#include <unicode/datefmt.h>
#include <unicode/listformatter.h>
#include <unicode/messagepattern.h>
#include <unicode/msgfmt.h>
#include <unicode/normalizer2.h>
#include <unicode/timezone.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

icu::UnicodeString from_utf8(std::string_view text) {
  return icu::UnicodeString::fromUTF8({text.data(), static_cast<int>(text.size())});
}

std::string to_utf8(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

// ICU would take the environment's locale for one that it does not know.
icu::Locale known_locale(const std::string& name) {
  icu::Locale locale = icu::Locale::createCanonical(name.c_str());
  for (const char* const* language = icu::Locale::getISOLanguages(); *language != nullptr;
       ++language) {
    if (std::string_view(*language) == locale.getLanguage()) return locale;
  }
  throw Refusal(worded("\"{}\" is not a locale", name),
                "give a language code such as en, en_US or pt_BR");
}

}  // namespace

class Phrases::Icu {
 public:
  Icu(std::string locale_name, Patterns all)
      : name(std::move(locale_name)), locale(known_locale(name)), patterns(std::move(all)) {}

  std::string format(std::string_view key, const std::string& pattern, const Arguments& arguments) {
    std::vector<icu::UnicodeString> names;
    std::vector<icu::Formattable> values;
    for (const Argument& argument : arguments) {
      names.push_back(from_utf8(argument.name));
      const auto* text = std::get_if<std::string>(&argument.value);
      values.push_back(text != nullptr ? icu::Formattable(from_utf8(*text))
                                       : icu::Formattable(std::get<int>(argument.value)));
    }
    const std::scoped_lock lock(mutex_);
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::MessageFormat>& message = messages_[&pattern];
    if (!message) {
      require_arguments(key, pattern, arguments);
      message = std::make_unique<icu::MessageFormat>(from_utf8(pattern), locale, status);
    }
    icu::UnicodeString result;
    message->format(names.data(), values.data(), static_cast<int>(names.size()), result, status);
    if (U_FAILURE(status) != 0)
      throw Refusal(worded("the phrase {} cannot be filled in: {}", key, u_errorName(status)));
    return to_utf8(result);
  }

  std::string list(const std::vector<std::string>& items, UListFormatterType type) {
    std::vector<icu::UnicodeString> parts;
    parts.reserve(items.size());
    for (const std::string& item : items) parts.push_back(from_utf8(item));
    const std::scoped_lock lock(mutex_);
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::ListFormatter>& formatter = lists_[type];
    if (!formatter)
      formatter.reset(
          icu::ListFormatter::createInstance(locale, type, ULISTFMT_WIDTH_WIDE, status));
    if (!formatter) throw Refusal(worded("ICU cannot write lists for the locale {}", name));
    icu::UnicodeString result;
    return to_utf8(formatter->format(parts.data(), static_cast<int>(parts.size()), result, status));
  }

  std::string date(Date day, std::string_view skeleton, const std::string& for_its_number) {
    const std::scoped_lock lock(mutex_);
    std::unique_ptr<icu::DateFormat>& formatter = dates_[std::string(skeleton)];
    if (!formatter) {
      UErrorCode status = U_ZERO_ERROR;
      formatter.reset(
          icu::DateFormat::createInstanceForSkeleton(from_utf8(skeleton), locale, status));
      if (!formatter)
        throw Refusal(worded("\"{}\" is not a date skeleton", skeleton),
                      "name the fields, as in EEEEdMMMMy");
      formatter->setTimeZone(*icu::TimeZone::getGMT());
    }
    icu::UnicodeString result;
    icu::FieldPosition number(UDAT_DATE_FIELD);
    formatter->format(std::chrono::duration<double, std::milli>(day.time_since_epoch()).count(),
                      result, number);
    if (!for_its_number.empty() && number.getEndIndex() == number.getBeginIndex() + 1)
      result.replace(number.getBeginIndex(), 1, from_utf8(for_its_number));
    return to_utf8(result);
  }

  const std::string name;
  const icu::Locale locale;
  const Patterns patterns;

 private:
  // ICU would print an unknown {name} as it stands.
  static void require_arguments(std::string_view key, const std::string& pattern,
                                const Arguments& arguments) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::MessagePattern parsed(from_utf8(pattern), nullptr, status);
    for (int i = 0; i < parsed.countParts(); ++i) {
      if (parsed.getPartType(i) != UMSGPAT_PART_TYPE_ARG_NAME &&
          parsed.getPartType(i) != UMSGPAT_PART_TYPE_ARG_NUMBER)
        continue;
      const std::string used = to_utf8(parsed.getSubstring(parsed.getPart(i)));
      std::string offered;
      for (const Argument& argument : arguments) offered += fmt::format(" {{{}}}", argument.name);
      if (offered.find('{' + used + '}') != std::string::npos) continue;
      throw Refusal(worded("the phrase {} has no {{{}}} to fill in", key, used),
                    offered.empty() ? "it takes none" : worded("it can use{}", offered));
    }
  }

  std::mutex mutex_;
  std::map<const std::string*, std::unique_ptr<icu::MessageFormat>> messages_;
  std::map<UListFormatterType, std::unique_ptr<icu::ListFormatter>> lists_;
  std::map<std::string, std::unique_ptr<icu::DateFormat>> dates_;
};

Phrases::Phrases(const std::string& locale, Patterns patterns)
    : icu_(std::make_shared<Icu>(locale, std::move(patterns))) {}

void Phrases::check_pattern(const std::string& pattern) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::MessagePattern parsed(from_utf8(pattern), nullptr, status);
  if (U_FAILURE(status) != 0)
    throw Refusal("this phrase is not a valid message pattern",
                  "check its braces: {name}, or {count, plural, one {...} other {...}}");
}

const Phrases::Patterns& Phrases::patterns() const {
  return icu_->patterns;
}

const std::string& Phrases::locale() const {
  return icu_->name;
}

const std::string& Phrases::pattern(std::string_view key) const {
  const auto found = patterns().find(key);
  if (found == patterns().end())
    throw Refusal(worded("the language file lacks the phrase {}", key));
  return found->second;
}

std::string Phrases::operator()(std::string_view key, const Arguments& arguments) const {
  const std::string& words = pattern(key);
  return words.find('{') == std::string::npos ? words : icu_->format(key, words, arguments);
}

std::string Phrases::all_of(const std::vector<std::string>& items) const {
  return icu_->list(items, ULISTFMT_TYPE_AND);
}

std::string Phrases::one_of(const std::vector<std::string>& items) const {
  return icu_->list(items, ULISTFMT_TYPE_OR);
}

std::string Phrases::date(Date day, std::string_view skeleton) const {
  // ICU has no "1er janvier".
  const bool is_first = std::chrono::year_month_day(day).day() == std::chrono::day(1) &&
                        skeleton.find("MMM") != std::string_view::npos;
  return icu_->date(day, skeleton, is_first ? (*this)("dated.first_day") : "");
}

std::string Phrases::upper_case(std::string_view text) const {
  return to_utf8(from_utf8(text).toUpper(icu_->locale));
}

std::string Phrases::lower_case(std::string_view text) const {
  return to_utf8(from_utf8(text).toLower(icu_->locale));
}

// ICU's own collation would add megabytes to the web build. Accents do not count, but for the
// tilde, which puts Ñ after N.
void Phrases::sort(std::vector<std::string>& words) const {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* apart = icu::Normalizer2::getNFDInstance(status);
  std::vector<std::pair<icu::UnicodeString, std::string>> keyed;
  for (std::string& word : words) {
    icu::UnicodeString key = apart->normalize(from_utf8(word).toUpper(icu_->locale), status);
    for (int i = key.length(); i-- > 0;) {
      if (key[i] >= u'\u0300' && key[i] <= u'\u036F' && key[i] != u'\u0303') key.remove(i, 1);
    }
    keyed.emplace_back(key, std::move(word));
  }
  std::sort(keyed.begin(), keyed.end());
  for (std::size_t i = 0; i < words.size(); ++i) words[i] = std::move(keyed[i].second);
}

std::string Phrases::capitalised(std::string_view text) const {
  icu::UnicodeString words = from_utf8(text);
  const int first = words.moveIndex32(0, 1);
  words.replace(0, first, icu::UnicodeString(words, 0, first).toUpper(icu_->locale));
  return to_utf8(words);
}

std::string_view printed_sign(Operation operation, std::string_view divide_sign) {
  return std::array<std::string_view, 6>{"+", "−", "×", divide_sign}[static_cast<int>(operation)];
}

Phrases Phrases::in_wording(std::string_view prefix) const {
  Patterns changed = patterns();
  for (const auto& [key, pattern] : patterns()) {
    if (key.starts_with(prefix)) changed[key.substr(prefix.size())] = pattern;
  }
  return {locale(), std::move(changed)};
}

}  // namespace bookgen
