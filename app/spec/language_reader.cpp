#include <algorithm>

#include <fmt/format.h>

#include "app/spec/data_files.hpp"
#include "app/spec/look_reader.hpp"
#include "app/spec/variants.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// Nested keys are joined with dots.
template <class Visit>
void for_each_phrase(const Value& map, const std::string& prefix, const Visit& visit) {
  for (const Value& value : Fields(map).all()) {
    const std::string key = prefix + lower_case(value.name());
    if (value.is_map()) {
      for_each_phrase(value, key + ".", visit);
    } else if (!value.diagnostics().flooded()) {
      visit(key, value);
    }
  }
}

bool is_built_in(const Value& value) {
  return value.place().folder() == language_shelf.file("en").parent_path();
}

// Each release has new phrases, and a user's file must go on working. What it lacks comes from the
// built-in file for its language, or else in English, with a warning.
void add_missing_phrases(Phrases::Patterns& patterns, const Phrases::Patterns& english,
                         const Value& locale, const Value& phrases) {
  std::vector<std::string> missing;
  for (const auto& phrase : english) {
    if (!patterns.contains(phrase.first)) missing.push_back(phrase.first);
  }
  if (missing.empty()) return;
  const std::string name = lower_case(locale.scalar().value_or(""));
  std::string language = name.substr(0, name.find_first_of("_-"));
  if (std::ranges::count(language_shelf.names(), language) == 0) {
    language = "en";
    phrases.diagnostics().warning(
        phrases.place(),
        "where they are needed, these phrases are in English, since the file lacks them:",
        "`bookgen export language en` prints them", missing);
  }
  Diagnostics unheard;
  const Phrases built_in = read_language({scalar_node(language), "language", {}, unheard},
                                         {nullptr, "phrases", {}, unheard});
  for (const std::string& key : missing) patterns[key] = built_in.pattern(key);
}

}  // namespace

Phrases read_language(const Value& value, const Value& overrides) {
  Diagnostics& diagnostics = value.diagnostics();
  Fields fields(resolve(value, language_shelf, "en"));
  fields["base"];
  const Value locale = fields["locale"];
  const Value phrases = fields["phrases"];
  fields.refuse_others();

  // English is the list of all phrases. The built-in files are tested against it.
  Phrases::Patterns english;
  const auto known = [&]() -> const Phrases::Patterns& {
    if (english.empty())
      english = read_language({nullptr, "language", {}, diagnostics},
                              {nullptr, "phrases", {}, diagnostics})
                    .patterns();
    return english;
  };
  Phrases::Patterns patterns;
  std::set<std::string> own;
  const auto take = [&](const std::string& key, const Value& phrase) {
    if (is_built_in(phrase)) {
      patterns.emplace(key, phrase.node()->text);
    } else if (!known().contains(key)) {
      std::vector<std::string_view> keys;
      for (const auto& each : known()) keys.emplace_back(each.first);
      const Message hint = suggestion(key, keys);
      phrase.error(
          worded("there is no phrase {}", key),
          hint.text.starts_with("did") ? hint : "`bookgen export language en` prints them all");
    } else if (const auto pattern = phrase.text(2000)) {
      diagnostics.attempt(phrase.place(), [&] { Phrases::check_pattern(*pattern); });
      // A phrase fills its own {issue}, and allows spaces inside the braces.
      if (known().at(key).find("{issue}") != std::string::npos)
        report_unfilled_issue(replace_all(*pattern, " ", ""), phrase.place(), true, diagnostics);
      // A separator such as "; " needs the spaces in its quotes.
      const std::string& typed = phrase.node()->text;
      own.insert(key);
      patterns[key] = fmt::format("{}{}{}", typed.starts_with(' ') ? " " : "", *pattern,
                                  typed.ends_with(' ') ? " " : "");
    }
  };
  for_each_phrase(phrases, "", take);
  for_each_phrase(overrides, "", take);
  // A user's phrase is not to give way to our words for a child.
  for (const std::string& key : own) {
    const std::string simpler = std::string(Phrases::child_prefix) + key;
    if (known().contains(simpler) && !own.contains(simpler)) patterns[simpler] = patterns[key];
  }
  if (!is_built_in(fields.value())) add_missing_phrases(patterns, known(), locale, phrases);
  if (!locale) locale.error("the language file has no locale", "add one, such as \"locale: sv\"");
  const std::optional<Phrases> read =
      locale.parsed([&](const std::string& name) { return Phrases(name, patterns); });
  return read ? *read : Phrases("en", patterns);
}

}  // namespace bookgen
