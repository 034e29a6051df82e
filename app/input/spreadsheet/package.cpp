#include "app/input/spreadsheet/package.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <zip.h>

namespace bookgen {
namespace {

constexpr zip_int64_t most_parts = 10'000;
// A tag of four bytes takes 64 in a tree, so a limit on bytes would not be enough.
constexpr std::ptrdiff_t most_tags_and_attributes = 1'000'000;
constexpr int deepest_tag = 64;

zip* open_archive(std::string_view bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  if (source == nullptr) throw std::bad_alloc();
  zip* archive = zip_open_from_source(source, ZIP_RDONLY, nullptr);
  if (archive != nullptr) return archive;
  zip_source_free(source);
  refuse_damaged("it cannot be unpacked");
}

template <class Named>
void drop_prefix(Named named) {
  const std::string_view name = named.name();
  const std::size_t colon = name.find(':');
  if (colon != std::string_view::npos && !name.starts_with("xmlns"))
    named.set_name(std::string(name.substr(colon + 1)).c_str());
}

// Stops at a tag that is too deep, so that the readers may recurse.
class PrefixDropper final : public pugi::xml_tree_walker {
 public:
  bool for_each(pugi::xml_node& node) override {
    drop_prefix(node);
    for (const pugi::xml_attribute attribute : node.attributes()) drop_prefix(attribute);
    return depth() < deepest_tag;
  }
};

}  // namespace

Package::Package(std::string_view bytes) : archive_(open_archive(bytes), zip_discard) {
  if (zip_get_num_entries(archive_.get(), 0) > most_parts)
    refuse_too_large(fmt::format("{} parts", most_parts));
}

bool Package::has(const std::string& part) const {
  return zip_name_locate(archive_.get(), part.c_str(), ZIP_FL_NOCASE) >= 0;
}

std::string Package::bytes_of(const std::string& part) {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen(archive_.get(), part.c_str(), ZIP_FL_NOCASE), zip_fclose);
  if (!file && zip_error_code_zip(zip_get_error(archive_.get())) == ZIP_ER_NOPASSWD)
    refuse_password();
  if (!file) refuse_damaged("a part of it is missing");
  std::string bytes;
  std::array<char, 65536> buffer{};
  while (const zip_int64_t count = zip_fread(file.get(), buffer.data(), buffer.size())) {
    if (count < 0) refuse_damaged("it cannot be unpacked");
    unpacked_ += count;
    if (unpacked_ > most_unpacked)
      refuse_too_large(fmt::format("{} MB when it is unpacked", most_unpacked / megabyte));
    bytes.append(buffer.data(), static_cast<std::size_t>(count));
  }
  return bytes;
}

pugi::xml_document Package::xml_of(const std::string& part) {
  const std::string bytes = bytes_of(part);
  if (std::ranges::count(bytes, '<') + std::ranges::count(bytes, '=') > most_tags_and_attributes)
    refuse_too_large("a million XML tags and attributes");
  pugi::xml_document document;
  // A space between two runs of text is all that parts a first name from a family name.
  const pugi::xml_parse_result parsed =
      document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata);
  if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
  PrefixDropper dropper;
  if (!parsed || !document.traverse(dropper)) refuse_damaged("a part of it cannot be read");
  return document;
}

void refuse_damaged(std::string_view how) {
  throw Refusal(worded("it is damaged: {}", how),
                "download it again, or open it in your spreadsheet program and save it again");
}

void refuse_too_large(std::string_view limit) {
  throw Refusal(worded("it is over the limit of {}", limit),
                "copy just the columns that you need to a new spreadsheet");
}

void refuse_password() {
  throw Refusal("it is protected by a password",
                "open it, and save a copy without a password as .xlsx or .ods");
}

}  // namespace bookgen
