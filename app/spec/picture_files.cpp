#include "app/spec/picture_files.hpp"

#include <mutex>

#include <fmt/format.h>

#include "app/host/files.hpp"
#include "app/host/interrupt.hpp"
#include "engine/text/words.hpp"
#include "layout/pictures/pictures.hpp"

namespace bookgen {
namespace {

std::string bytes_of(const std::filesystem::path& file) {
  std::error_code fault;
  const std::uintmax_t size = std::filesystem::file_size(file, fault);
  if (fault)
    throw Refusal(worded("cannot read {}: {}", file.string(), fault.message()),
                  "a path starts from the file that it is written in");
  if (size > largest_picture_file)
    throw Refusal(
        worded("{} is over the limit of {} MB", file.string(), largest_picture_file / megabyte),
        "scale it down");
  std::string bytes = first_bytes(file, static_cast<std::size_t>(size));
  if (bytes.empty())
    throw Refusal(worded("{} is empty or cannot be read", file.string()), "export it again");
  return bytes;
}

// Each issue and edition names the same files, and so does each version of a spec in the studio.
std::shared_ptr<const ReadPictures> shared_pictures(std::string bytes, const std::string& name) {
  static std::mutex mutex;
  static std::map<std::pair<std::uint64_t, std::string>, std::weak_ptr<const ReadPictures>> in_use;
  const std::pair key{key_of(bytes, 0), name};
  const std::scoped_lock lock(mutex);
  std::shared_ptr<const ReadPictures> found = in_use[key].lock();
  if (!found)
    in_use[key] = found =
        std::make_shared<const ReadPictures>(read_pictures(std::move(bytes), name));
  return found;
}

PicturePtr only_picture(const std::vector<PicturePtr>& all, const Place& place,
                        Diagnostics& diagnostics) {
  if (all.empty()) return nullptr;
  if (all[0]->sort != Picture::Sort::page) return all[0];
  diagnostics.error(place, "a PDF can be a page of its own, but not a picture",
                    "export it as SVG or PNG");
  return nullptr;
}

}  // namespace

bool is_picture_file(const std::filesystem::path& file) {
  return is_listed(lower_case(file.extension().string()), ".png .jpg .jpeg .webp .svg");
}

std::vector<PicturePtr> PictureFiles::read(const std::filesystem::path& file, const Place& place,
                                           Diagnostics& diagnostics, const std::string* bytes) {
  constexpr std::size_t most_files = 1000;
  const auto [known, is_new] = known_.try_emplace(file);
  if (!is_new || diagnostics.flooded()) return known->second;
  stop_if_interrupted();
  std::vector<PicturePtr>& pictures = known->second;
  diagnostics.attempt(place, [&] {
    if (known_.size() > most_files)
      throw Refusal(worded("a spec has at most {} pictures", most_files), "split it into volumes");
    const auto found =
        shared_pictures(bytes != nullptr ? *bytes : bytes_of(file), file.filename().string());
    for (const ReadPictures::Doubt& doubt : found->doubts)
      diagnostics.warning(place, doubt.what, doubt.hint);
    for (const PicturePtr& each : found->pictures) pictures.emplace_back(found, each.get());
  });
  for (const PicturePtr& each : pictures) {
    places_[each.get()] = place;
    if (each->without_sheet) places_[each->without_sheet.get()] = place;
  }
  return pictures;
}

std::vector<PicturePtr> PictureFiles::pages(const std::filesystem::path& file, const Place& place,
                                            Diagnostics& diagnostics) {
  std::vector<PicturePtr> pictures = read(file, place, diagnostics);
  for (const PicturePtr& each : pictures) {
    places_[each.get()] = place;
    if (each->with_bleed) places_[each->with_bleed.get()] = place;
  }
  return pictures;
}

PicturePtr PictureFiles::picture(const std::filesystem::path& file, const Place& place,
                                 Diagnostics& diagnostics) {
  const PicturePtr whole = only_picture(read(file, place, diagnostics), place, diagnostics);
  return whole && whole->without_sheet ? whole->without_sheet : whole;
}

PicturePtr PictureFiles::whole_picture(const Value& value) {
  const std::optional<std::filesystem::path> file = value.path();
  if (!file) return nullptr;
  return only_picture(read(*file, value.place(), value.diagnostics()), value.place(),
                      value.diagnostics());
}

PicturePtr PictureFiles::embedded(const std::string& bytes, const Place& place,
                                  Diagnostics& diagnostics) {
  // It is known by its contents, and messages call it by the last part of this path.
  const std::filesystem::path name =
      fmt::format("{:x}/the picture at line {}", key_of(bytes, 0), place.line());
  return only_picture(read(name, place, diagnostics, &bytes), place, diagnostics);
}

PicturePtr PictureFiles::picture(const Value& value) {
  const std::optional<std::filesystem::path> file = value.path();
  return file ? picture(*file, value.place(), value.diagnostics()) : nullptr;
}

}  // namespace bookgen
