#include "app/build/leftovers.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/core.h>

#include "app/build/outputs.hpp"
#include "engine/formats/words.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;

std::string first_bytes(const fs::path& file, std::size_t most) {
  std::error_code error;
  if (!fs::is_regular_file(fs::symlink_status(file, error))) return {};
  std::string bytes(std::min<std::uintmax_t>(most, fs::file_size(file, error)), '\0');
  bytes.resize(
      std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)).gcount());
  return bytes;
}

bool is_numbered_page(const fs::path& file, Format format) {
  const std::string stem = file.stem().string();
  const std::vector<std::string_view> parts = split(stem, '-');
  const std::string_view kind = parts.front();
  const std::string_view number = parts.back();
  if ((kind != "page" && kind != "key" && kind != "puzzle" && kind != "answer") || number.empty() ||
      number.size() > 7 || number.find_first_not_of("0123456789") != std::string_view::npos)
    return false;
  return file.filename() ==
         numbered_name(kind, std::stoi(std::string(number)), extension_of(format));
}

// By their names in the output folder.
std::vector<std::string> possible_outputs(const Spec& spec, const fs::path& folder, Format format) {
  std::vector<std::string> names;
  std::error_code ignored;
  if (format == Format::html) return {spec.name + ".html"};
  if (format == Format::pdf) {
    names.push_back(spec.name + ".pdf");
    for (const std::string suffix : {"-key", "-cover", "-booklet"}) {
      // With a record beside it, it is the book of a spec with that name.
      if (!fs::exists(folder / (spec.name + suffix + ".puzzles.jsonl"), ignored))
        names.push_back(spec.name + suffix + ".pdf");
    }
    return names;
  }
  const fs::path pages = folder_for(spec, format);
  if (fs::is_symlink(folder / pages, ignored)) return names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / pages, ignored)) {
    if (is_numbered_page(entry.path(), format)) names.push_back(pages / entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

bool is_figure(const fs::path& file) {
  const std::string name = file.filename().string();
  return name.starts_with("puzzle-") || name.starts_with("answer-");
}

std::string first_of(const std::vector<std::string>& files) {
  return files.size() == 1 ? files.front()
                           : fmt::format("{} and {} more", files.front(), files.size() - 1);
}

}  // namespace

std::string numbered_name(std::string_view stem, int number, std::string_view extension) {
  return fmt::format("{}-{:03}.{}", stem, number, extension);
}

bool replaces_other_puzzles(const Job& job, std::string_view record) {
  return first_bytes(job.options.out / (job.spec.name + ".puzzles.jsonl"), record.size() + 1) !=
         record;
}

void clear_leftovers(Job& job, const Stage& stage, bool puzzles_changed) {
  const fs::path& folder = job.options.out;
  for (const Format format : {Format::pdf, Format::svg, Format::png, Format::eps, Format::html}) {
    std::vector<std::string> names = possible_outputs(job.spec, folder, format);
    const bool staged_any =
        std::erase_if(names, [&](const std::string& name) { return stage.has(name); }) > 0;
    std::vector<std::string> stale;
    std::vector<std::string> left;
    for (const std::string& name : names) {
      const std::string start = first_bytes(folder / name, bytes_with_makers_mark);
      if (format == Format::html ? start.empty() : !has_makers_mark(start)) continue;
      // Figures, like a cover, are written whichever formats are asked for.
      const bool built = job.spec.formats.contains(format) ||
                         (staged_any && format != Format::pdf && is_figure(name));
      (built ? stale : left).push_back(folder / name);
    }
    for (const std::string& file : stale) fs::remove(file);
    if (!stale.empty())
      job.summary += fmt::format("removed {}, from an earlier build\n", first_of(stale));
    if (!left.empty() && puzzles_changed) {
      job.diagnostics.warning(
          {}, fmt::format("an earlier build, of other puzzles, left {}", first_of(left)),
          fmt::format("delete what is left, or build format {} again", extension_of(format)));
    }
  }
}

}  // namespace bookgen
