#include "engine/formats/archive.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>
#include <thread>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

#include "engine/formats/words.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr int archive_format = 1;
constexpr std::string_view file_suffix = ".puzzles.jsonl";
constexpr std::string_view notes_start = R"({"archive":)";
constexpr std::string_view checksum_key = R"(,"archive_checksum":")";
constexpr std::size_t checksum_digits = 8;
constexpr std::size_t fingerprint_digits = 16;

// Of the whole file but the checksum's own digits.
std::string checksum_of(std::string_view text, std::size_t digits_at) {
  uLong crc = 0;
  for (const std::string_view part :
       {text.substr(0, digits_at),
        text.substr(std::min(text.size(), digits_at + checksum_digits))}) {
    crc = crc32_z(crc, reinterpret_cast<const Bytef*>(part.data()), part.size());
  }
  return fmt::format("{:08x}", crc);
}

Edition read_edition(const fs::path& file) {
  const auto damaged = [&] {
    return Refusal(fmt::format("the archive file {} is damaged, or has been edited", file.string()),
                   "restore it from a backup; moving it out of the folder frees its puzzles to be "
                   "printed again");
  };
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  std::string text(error ? 0 : size, '\0');
  if (error || !std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text)))
    throw Refusal(fmt::format("cannot read the archive file {}", file.string()));
  // Version control on Windows may have changed the line ends.
  text = replace_all(std::move(text), "\r\n", "\n");
  const std::size_t notes_end = text.find(checksum_key);
  if (!text.starts_with(notes_start) || notes_end == std::string::npos) throw damaged();
  try {
    const Json notes = Json::parse(text.substr(notes_start.size(), notes_end - notes_start.size()));
    const std::size_t digits_at = notes_end + checksum_key.size();
    if (notes.at("format").get<int>() > archive_format)
      throw Refusal(fmt::format("the archive file {} is from a later release", file.string()),
                    "upgrade bookgen");
    if (text.compare(digits_at, checksum_digits, checksum_of(text, digits_at)) != 0)
      throw damaged();
    Edition edition{notes.at("key"),  notes.at("spec"),     notes.at("title"),
                    notes.at("seed"), notes.at("settings"), notes.at("sequence")};
    const std::string hex = notes.at("fingerprints");
    const auto fingerprint_at = [&](std::size_t at) {
      std::uint64_t value = 0;
      std::from_chars(hex.data() + at, hex.data() + at + fingerprint_digits, value, 16);
      return Fingerprint{value};
    };
    for (std::size_t at = 0; at + 2 * fingerprint_digits <= hex.size();
         at += 2 * fingerprint_digits) {
      edition.fingerprints.push_back({fingerprint_at(at), fingerprint_at(at + fingerprint_digits)});
    }
    return edition;
  } catch (const Json::exception&) {
    throw damaged();
  }
}

std::string edition_text(const Edition& edition, std::span<const Record> records) {
  std::string hex;
  for (const Ledger::Entry entry : edition.fingerprints) {
    hex += fmt::format("{:016x}{:016x}", static_cast<std::uint64_t>(entry.exact),
                       static_cast<std::uint64_t>(entry.symmetric));
  }
  const Json notes{{"format", archive_format},     {"key", edition.key},
                   {"sequence", edition.sequence}, {"spec", edition.spec_name},
                   {"title", edition.title},       {"seed", edition.seed},
                   {"settings", edition.settings}, {"fingerprints", hex}};
  std::string text =
      fmt::format("{}{}{}", notes_start, notes.dump(-1, ' ', false, Json::error_handler_t::replace),
                  checksum_key);
  const std::size_t digits_at = text.size();
  text += std::string(checksum_digits, '0') + "\",";
  for (const Record& record : records)
    text += record_line(record.graded, record.posting).substr(&record == records.data() ? 1 : 0);
  return text.replace(digits_at, checksum_digits, checksum_of(text, digits_at));
}

}  // namespace

Archive::Archive(fs::path folder, Access access, const std::function<void()>& waiting)
    : folder_(std::move(folder)) {
  std::error_code error;
  if (access == Access::publish) fs::create_directories(folder_, error);
  if (access == Access::read && !fs::exists(folder_, error) && !error) return;
  if (!error) (void)fs::directory_iterator(folder_, error);
  if (error)
    throw Refusal(fmt::format("cannot use {} as an archive: {}", folder_.string(), error.message()),
                  "an archive is a folder");

  constexpr int tenths_in_five_minutes = 3000;
  for (int tenths = 0; access == Access::publish && !lock_.try_lock(folder_); ++tenths) {
    if (tenths == tenths_in_five_minutes)
      throw Refusal(fmt::format("another bookgen has been publishing to {} for five minutes",
                                folder_.string()),
                    "try again when it has finished");
    waiting();
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
    const std::string name = entry.path().filename().string();
    if (!name.ends_with(file_suffix) || name.starts_with('.')) continue;
    editions_.push_back(read_edition(entry.path()));
    if (file_for(editions_.back().key).filename() != name) {
      throw Refusal(
          fmt::format("the archive file {} has been renamed or copied", entry.path().string()),
          "its name must be " + file_for(editions_.back().key).filename().string());
    }
  }
  std::ranges::sort(editions_, {},
                    [](const Edition& edition) { return std::tie(edition.sequence, edition.key); });
}

const Edition* Archive::find(std::string_view key) const {
  const auto found = std::ranges::find(editions_, key, &Edition::key);
  return found == editions_.end() ? nullptr : &*found;
}

// A key is the user's text. Any that is not a plain file name is told apart by its hash.
fs::path Archive::file_for(std::string_view key) const {
  constexpr std::size_t longest = 80;
  std::string name(key.substr(0, longest));
  std::ranges::replace_if(
      name,
      [](char c) {
        return std::string_view("abcdefghijklmnopqrstuvwxyz0123456789-").find(c) ==
                   std::string_view::npos &&
               (c < 'A' || c > 'Z');
      },
      '_');
  name = lower_case(name);
  if (name != key) name += "." + short_code((Seed{} / key).value(), 8);
  return folder_ / name.append(file_suffix);
}

void Archive::publish(Edition edition, std::span<const Record> records) {
  const Edition* earlier = find(edition.key);
  edition.sequence = earlier != nullptr  ? earlier->sequence
                     : editions_.empty() ? 1
                                         : editions_.back().sequence + 1;
  edition.fingerprints.clear();
  for (const Record& record : records)
    edition.fingerprints.push_back(Ledger::Entry::of(record.graded.puzzle));
  const fs::path file = file_for(edition.key);
  const fs::path draft = folder_ / ".publishing";
  try {
    write_file(draft, edition_text(edition, records), file, Durability::on_disk);
  } catch (const Refusal&) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
  if (earlier != nullptr) {
    fs::create_directories(folder_ / "replaced");
    const auto backup = [&](int number) {
      return folder_ / "replaced" / fmt::format("{}.{}", number, file.filename().string());
    };
    int number = 1;
    while (fs::exists(backup(number))) ++number;
    fs::copy_file(file, backup(number));
  }
  fs::rename(draft, file);
  lock_.sync();
  if (earlier != nullptr) {
    editions_[earlier - editions_.data()] = std::move(edition);
  } else {
    editions_.push_back(std::move(edition));
  }
}

}  // namespace bookgen
