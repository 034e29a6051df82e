#include "app/archive/archive.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

#include "app/host/stage.hpp"
#include "engine/farm/parallel.hpp"
#include "engine/puzzle/family.hpp"
#include "engine/text/words.hpp"

namespace bookgen {

// With defaults, so that a later release can add a note and still open this one's archives.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Slot, id, title, grid, settings, place, series,
                                                material)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Redraw, asked, was, became)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Choices, seed, seed_in_spec, replaces, slots, asked,
                                                redraws)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Build, choices, is_trial, made_on, summary, number,
                                                file, checksum)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Appearance, series, count, first_number, previous,
                                                previous_number)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Written, publication, folder, stem, edition, marks,
                                                build, formats, is_trial, term, volume_before)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Standing, current, is_published, is_withdrawn,
                                                is_amended, first_written, wording, editions,
                                                published_as)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Entry, key, standing, builds, written)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Batch, folder, edition, stem, first, last)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Publication, id, flow, name, path, title, seed,
                                                sections, is_settled, passed_over, calendar,
                                                open_days, gaps, batches)

namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr int index_format = 3;
constexpr std::size_t checksum_line = 9;
constexpr std::size_t fingerprint_digits = 16;

Refusal damaged(const fs::path& file) {
  return Refusal(worded("the archive file {} is missing, damaged or edited", file.string()),
                 "restore it from a backup; to start afresh, move the archive's whole folder away");
}

// Version control on Windows may have changed the line ends.
std::string whole_text(const fs::path& file) {
  std::string text = first_bytes(file, std::string::npos);
  if (text.find('\r') != std::string::npos) std::erase(text, '\r');
  return text;
}

std::string with_checksum(const std::string& text) {
  return text + checksum_of(text) + "\n";
}

// Nothing where the checksum does not agree.
std::optional<std::string> without_checksum(std::string text) {
  const std::size_t end = text.size() - std::min(text.size(), checksum_line);
  if (text.substr(end) != checksum_of(std::string_view(text).substr(0, end)) + "\n")
    return std::nullopt;
  text.resize(end);
  return text;
}

std::string checked_text(const fs::path& file) {
  std::optional<std::string> text = without_checksum(whole_text(file));
  if (!text) throw damaged(file);
  return std::move(*text);
}

std::string line_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string spec_copy_name(const Entry& entry, const Build& build) {
  return fmt::format("builds/{}.{}.spec.txt", safe_key(entry.key), build.number);
}

}  // namespace

std::vector<Ledger::Entry> Choices::redrawn_puzzles() const {
  std::vector<Ledger::Entry> all;
  for (const Redraw& redraw : redraws) {
    if (!redraw.was.empty()) all.push_back(Ledger::Entry::of(parse_record(redraw.was).puzzle));
  }
  return all;
}

const Build* Entry::last_counted() const {
  const auto build = std::ranges::find(builds, standing.current, &Build::number);
  return build == builds.end() ? nullptr : &*build;
}

std::optional<Date> Entry::date() const {
  return key[0] <= '9' ? std::optional(parse_date(key)) : std::nullopt;
}

bool Entry::has_run() const {
  const std::string now = iso_date(today());
  return key <= now && !standing.first_written.empty() && standing.first_written != now;
}

Archive::Archive(fs::path folder, Access access, const std::function<void()>& waiting)
    : folder_(std::move(folder)) {
  std::error_code error;
  if (access == Access::read && !fs::exists(folder_, error) && !error) return;
  if (access != Access::read) made_folder_ = fs::create_directories(folder_, error);
  if (!error) (void)fs::directory_iterator(folder_, error);
  if (error)
    throw Refusal(worded("cannot use {} as an archive: {}", folder_.string(), error.message()),
                  "an archive is a folder that you can write in");
  bool has_turn = true;
  try {
    if (access != Access::read) has_turn = lock_.wait_for(folder_, waiting);
  } catch (const Refusal&) {
    if (access == Access::publish) throw;
  }
  if (!has_turn)
    throw Refusal(worded("another bookgen has been using {} for five minutes", folder_.string()),
                  "try again when it has finished");
  const fs::path index = folder_ / index_name;
  if (!fs::exists(index)) {
    read_earlier_releases(*this);
    return;
  }
  index_as_read_ = checked_text(index);
  try {
    const std::size_t end = index_as_read_.find('\n');
    const Json head = Json::parse(index_as_read_.substr(0, end));
    if (head.at("format") > index_format)
      throw Refusal(worded("{} is from a later release", folder_.string()), "upgrade bookgen");
    head.at("publications").get_to(publications);
    last_build_ = head.at("last_build");
    base_ = head.at("base");
    if (!base_.empty()) read_index(checked_text(folder_ / base_), false);
    read_index(std::string_view(index_as_read_).substr(end + 1), true);
  } catch (const Json::exception&) {
    throw damaged(index);
  }
}

// A build that failed leaves no empty archive behind.
Archive::~Archive() {
  std::error_code ignored;
  if (!made_folder_ || names_in(folder_).size() > 1) return;
  fs::remove(folder_ / FolderLock::file_name, ignored);
  fs::remove(folder_, ignored);
}

void Archive::read_index(std::string_view text, bool is_recent) {
  while (!text.empty()) {
    const auto next = [&](char end) {
      const std::string_view field = text.substr(0, text.find(end));
      text.remove_prefix(std::min(text.size(), field.size() + 1));
      return std::string(field);
    };
    Row& row = rows[next('\t')];
    row = {next('\t'), next('\t'), next('\n'), {}, is_recent};
  }
}

std::vector<Publication> Archive::publications_in(const fs::path& folder) {
  const std::string text = first_bytes(folder / index_name, largest_spec);
  try {
    return Json::parse(text.substr(0, text.find('\n'))).at("publications");
  } catch (const Json::exception&) {
    return {};
  }
}

int Archive::last_build_in(std::string index) {
  std::erase(index, '\r');
  index = without_checksum(std::move(index)).value_or("");
  try {
    return Json::parse(index.substr(0, index.find('\n'))).at("last_build");
  } catch (const Json::exception&) {
    return 0;
  }
}

Publication& Archive::publication(const std::string& id) {
  const auto found = std::ranges::find(publications, id, &Publication::id);
  return found != publications.end() ? *found : publications.emplace_back(Publication{.id = id});
}

Entry& Archive::at(const std::string& key) {
  Row& row = rows[key];
  try {
    if (!row.entry)
      row.entry = row.notes.empty() ? Entry{key} : Json::parse(row.notes).get<Entry>();
  } catch (const Json::exception&) {
    throw damaged(folder_ / index_name);
  }
  if (before_trial_) before_trial_->try_emplace(key, row.owner, row.entry->standing);
  return *row.entry;
}

Entry* Archive::find(const std::string& key) {
  const auto row = rows.find(key);
  return row != rows.end() && std::ranges::count(own, row->second.owner) > 0 ? &at(key) : nullptr;
}

Entry& Archive::claim(const std::string& key) {
  if (find(key) == nullptr) {
    at(key).standing = {};
    rows[key].owner = own.at(0);
    rows[key].fingerprints.clear();
  }
  return at(key);
}

const SharedRecords& Archive::records(const Build& build) {
  SharedRecords& known = records_[build.number];
  if (known) return known;
  const std::string text = whole_text(folder_ / build.file);
  if (checksum_of(text) != build.checksum) throw damaged(folder_ / build.file);
  return known = std::make_shared<const std::vector<Record>>(records_in(text));
}

std::vector<Ledger::Entry> Archive::fingerprints(const std::string& key) {
  std::string& digits = rows.at(key).fingerprints;
  if (const Build* build = digits.empty() ? at(key).current() : nullptr) {
    const Records all = *records(*build);
    std::vector<Ledger::Entry> made(all.size());
    in_parallel(all.size(),
                [&](std::size_t i) { made[i] = Ledger::Entry::of(all[i].graded.puzzle); });
    std::ranges::copy(build->choices.redrawn_puzzles(), std::back_inserter(made));
    for (const auto [exact, symmetric] : made)
      digits += fmt::format("{:016x}{:016x}", static_cast<std::uint64_t>(exact),
                            static_cast<std::uint64_t>(symmetric));
  }
  const auto nth = [&](std::size_t place) {
    std::uint64_t value = 0;
    const char* start = digits.data() + place * fingerprint_digits;
    std::from_chars(start, start + fingerprint_digits, value, 16);
    return Fingerprint{value};
  };
  std::vector<Ledger::Entry> all(digits.size() / fingerprint_digits / 2);
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = {nth(2 * i), nth(2 * i + 1)};
  return all;
}

std::set<std::string> Archive::puzzle_ids() {
  std::set<std::string> ids;
  for (const auto& row : rows) {
    for (const Ledger::Entry each : fingerprints(row.first)) ids.insert(puzzle_id(each.exact));
  }
  return ids;
}

void Archive::add(Entry& entry, Build build, std::vector<Record> puzzles) {
  const Build* current = entry.current();
  if (current != nullptr && current->choices == build.choices && *records(*current) == puzzles)
    return;
  if (current == nullptr || !std::ranges::equal(*records(*current), puzzles, {}, id_of, id_of)) {
    has_new_puzzles_ = true;
    if (entry.standing.is_published && !before_trial_) set_aside(entry, "replaced");
  }
  build.is_trial = before_trial_.has_value();
  build.file.clear();
  entry.standing.current = build.number = ++last_build_;
  entry.standing.is_withdrawn = false;
  records_[build.number] = std::make_shared<const std::vector<Record>>(std::move(puzzles));
  entry.builds.push_back(std::move(build));
  rows.at(entry.key).fingerprints.clear();
}

void Archive::add_stored(Entry& entry, Build build, std::string_view text) {
  entry.standing.current = build.number = ++last_build_;
  build.checksum = checksum_of(text);
  entry.builds.push_back(std::move(build));
}

fs::path Archive::set_aside(Entry& entry, std::string_view subfolder) {
  const std::string name = entry.key + std::string(record_suffix);
  if (!fs::exists(folder_ / name)) return {};
  std::string copy;
  for (int number = 1; copy.empty() || fs::exists(fs::symlink_status(folder_ / copy)); ++number)
    copy = fmt::format("{}/{}.{}", subfolder, number, name);
  new_files_[copy] = first_bytes(folder_ / name, std::string::npos);
  set_aside_.insert(name);
  for (Build& build : entry.builds) {
    if (build.file != name) continue;
    records(build);  // the copy cannot be read before it is committed
    build.file = copy;
  }
  return folder_ / copy;
}

void Archive::give_files(Entry& entry) {
  for (Build& build : entry.builds) {
    if (!build.file.empty()) continue;
    std::string text = text_of(*records(build));
    build.checksum = checksum_of(text);
    build.file = fmt::format("builds/{}.{}{}", entry.key, build.checksum, record_suffix);
    new_files_[build.file] = std::move(text);
  }
}

fs::path Archive::withdraw(Entry& entry) {
  give_files(entry);
  const fs::path copy = set_aside(entry, "withdrawn");
  entry.standing.is_withdrawn = true;
  entry.standing.is_published = false;
  rows.at(entry.key).fingerprints.clear();
  return copy.empty() ? folder_ / entry.last_counted()->file : copy;
}

void Archive::unlock(Entry& entry) {
  set_aside(entry, "replaced");
  entry.standing.is_published = false;
}

void Archive::keep_spec(const Entry& entry, std::string text) {
  const std::string name = spec_copy_name(entry, *entry.current());
  if (!folder_.empty() && !fs::exists(folder_ / name)) new_files_[name] = std::move(text);
}

std::string Archive::spec_of(const Entry& entry, const Build& build) const {
  const fs::path file = folder_ / spec_copy_name(entry, build);
  return fs::is_symlink(file) ? "" : first_bytes(file, largest_spec);
}

// Only recent rows are written with each build. Once they are many, all go into a new base.
std::string Archive::index_text() {
  constexpr std::ptrdiff_t most_recent = 100;
  const auto lines = [&] {
    std::string text;
    for (const auto& [key, row] : rows) {
      if (row.is_recent)
        text += fmt::format("{}\t{}\t{}\t{}\n", key, row.owner, row.fingerprints, row.notes);
    }
    return text;
  };
  const auto is_recent = [](const auto& row) { return row.second.is_recent; };
  if (std::ranges::count_if(rows, is_recent) > most_recent) {
    for (auto& row : rows) row.second.is_recent = true;
    const std::string base = lines();
    base_ = fmt::format("index.{}.txt", checksum_of(base));
    new_files_[base_] = with_checksum(base);
    for (auto& row : rows) row.second.is_recent = false;
  }
  const Json head{{"format", index_format},
                  {"last_build", last_build_},
                  {"base", base_},
                  {"publications", publications}};
  return line_of(head) + "\n" + lines();
}

void Archive::commit(const std::function<void()>& clear_the_way) {
  if (folder_.empty()) return clear_the_way();
  // What it has can still be printed from an archive that is only for reading.
  if (!can_write_in(folder_)) {
    if (!has_new_puzzles_) return clear_the_way();
    throw Refusal(worded("the archive {} cannot be written, so it cannot keep these puzzles",
                         folder_.string()),
                  "ask for the right to write there, or name another folder with archive:");
  }
  std::set<std::string> published;
  for (auto& [key, row] : rows) {
    if (!row.entry) continue;
    Entry& entry = *row.entry;
    if (before_trial_ && before_trial_->contains(key)) {
      entry.standing = before_trial_->at(key).second;
      if (entry.current() != nullptr) row.owner = before_trial_->at(key).first;
      row.fingerprints.clear();
    }
    give_files(entry);
    const std::string copy = key + std::string(record_suffix);
    if (entry.standing.is_published && (set_aside_.erase(copy) > 0 || !fs::exists(folder_ / copy)))
      new_files_[*published.insert(copy).first] = text_of(*records(*entry.current()));
    fingerprints(key);
    std::string notes = line_of(entry);
    row.is_recent = row.is_recent || notes != row.notes;
    row.notes = std::move(notes);
  }
  const std::string old_base = base_;
  const std::string index = index_text();
  const std::map<std::string, std::string> files = std::exchange(new_files_, {});
  if (files.empty() && index == index_as_read_) return clear_the_way();
  Stage stage(folder_);
  for (const auto& [name, text] : files) stage.write(name, text);
  stage.write(std::string(index_name), with_checksum(index));
  stage.sync();
  clear_the_way();
  // Nothing refers to the new records until the index moves in.
  stage.move_in([&](const auto& name) { return name != index_name && !published.contains(name); });
  for (const char* part : subfolders) sync_to_disk(folder_ / part);
  stage.move_in([](const std::string& name) { return name == index_name; });
  sync_to_disk(folder_);
  index_as_read_ = index;
  stage.move_in([&](const std::string& name) { return published.contains(name); });
  if (!old_base.empty() && old_base != base_) set_aside_.insert(old_base);
  for (const std::string& name : std::exchange(set_aside_, {})) fs::remove(folder_ / name);
}

// Any that is not a plain file name is told apart by its hash.
std::string safe_key(std::string_view key) {
  constexpr std::size_t longest = 80;
  std::string name = lower_case(key.substr(0, longest));
  const auto is_odd = [](char c) {
    return (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-';
  };
  std::ranges::replace_if(name, is_odd, '_');
  return name == key ? name : name + "." + short_code((Seed{} / key).value(), 8);
}

std::string checksum_of(std::string_view text) {
  return fmt::format("{:08x}",
                     crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

std::string text_of(Records records) {
  constexpr std::size_t likely_bytes_a_line = 2500;
  constexpr std::size_t at_once = 1000;
  std::string text;
  text.reserve(records.size() * likely_bytes_a_line);
  for (std::size_t first = 0; first < records.size(); first += at_once) {
    std::vector<std::string> lines(std::min(at_once, records.size() - first));
    in_parallel(lines.size(), [&](std::size_t i) {
      lines[i] = record_line(records[first + i].graded, records[first + i].posting);
    });
    for (const std::string& line : lines) text += line;
  }
  return text;
}

std::vector<Record> records_in(std::string_view text) {
  const std::vector<std::string_view> lines = words_between(text, "\r\n");
  std::vector<Record> records(lines.size());
  in_parallel(lines.size(), [&](std::size_t i) {
    PuzzleText read = parse_record(lines[i]);
    if (!read.answer || !read.grade ||
        read.puzzle.family().fault_in_answer(read.puzzle, *read.answer))
      throw Refusal("a record in the archive lacks its right answer", "restore it from a backup");
    records[i] = {{std::move(read.puzzle), *read.answer, *read.grade}, std::move(read.posting)};
  });
  return records;
}

}  // namespace bookgen
