#include "app/plan/file_names.hpp"

#include <fmt/format.h>

#include "engine/text/words.hpp"

namespace bookgen {

std::string_view extension_of(Format format) {
  return format_names[static_cast<int>(format)];
}

std::vector<Format> image_formats(const Spec& spec) {
  std::vector<Format> formats;
  for (const Format format : {Format::svg, Format::png, Format::eps}) {
    if (spec.formats.contains(format)) formats.push_back(format);
  }
  return formats;
}

std::string page_folder(std::string_view name, Format format) {
  return fmt::format("{}-{}", name, extension_of(format));
}

std::string preview_folder(std::string_view name) {
  return fmt::format("{}-previews", name);
}

std::string numbered_name(std::string_view stem, int number, Format format) {
  return fmt::format("{}-{:03}.{}", stem, number, extension_of(format));
}

std::string record_name(std::string_view stem) {
  return fmt::format("{}{}", stem, record_suffix);
}

std::string manifest_name(std::string_view spec_name) {
  return fmt::format("{}.manifest.csv", spec_name);
}

std::string proof_name(std::string_view spec_name) {
  return fmt::format("{}.proof.pdf", spec_name);
}

std::string day_stem(const DailySpec& daily, const std::string& spec_name, Date date) {
  constexpr std::array<std::string_view, 7> weekdays{"mon", "tue", "wed", "thu",
                                                     "fri", "sat", "sun"};
  const std::string iso = iso_date(date);
  std::string stem = daily.file_names;
  const std::string_view day = iso;
  // The name goes last, since it is the user's text and may itself hold braces.
  for (const auto& [field, value] : {std::pair{"{date}", day},
                                     {"{yyyy}", day.substr(0, 4)},
                                     {"{yy}", day.substr(2, 2)},
                                     {"{mm}", day.substr(5, 2)},
                                     {"{dd}", day.substr(8, 2)},
                                     {"{weekday}", weekdays[weekday_of(date)]},
                                     {"{name}", spec_name}}) {
    stem = replace_all(std::move(stem), field, value);
  }
  return stem;
}

std::string index_name(std::string_view spec_name) {
  return fmt::format("{}.index.html", spec_name);
}

std::vector<std::string> block_files(const Spec& edition, Date date) {
  const std::string stem = day_stem(edition.daily(), edition.name, date);
  std::vector<std::string> files;
  for (const Format format : edition.formats) {
    files.push_back(fmt::format("{}.{}", stem, extension_of(format)));
    if (edition.daily().design.answers == DailyDesign::Answers::same_day && format != Format::html)
      files.push_back(fmt::format("{}-solutions.{}", stem, extension_of(format)));
  }
  return files;
}

}  // namespace bookgen
