#include "app/studio/folder.hpp"

#include <algorithm>
#include <set>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>
#include <unistd.h>

#include "app/archive/archive.hpp"
#include "app/host/files.hpp"
#include "app/input/documents.hpp"
#include "app/project/own_folder.hpp"
#include "app/project/project.hpp"
#include "app/spec/imports.hpp"
#include "engine/puzzle/random.hpp"

namespace bookgen::studio {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view drafts_folder = ".bookgen-studio";
constexpr std::size_t largest_draft = 8 * largest_spec;

bool ends_in_one_of(const fs::path& name, std::initializer_list<std::string_view> endings) {
  return std::ranges::count(endings, boost::to_lower_copy(name.extension().string())) > 0;
}

bool is_plain(const fs::path& name) {
  constexpr std::size_t longest = 200;
  return name.is_relative() && std::ranges::none_of(name, [](const fs::path& part) {
           return part.empty() || part.native().size() > longest || part.native()[0] == '.' ||
                  std::ranges::any_of(part.native(), [](unsigned char c) { return c < ' '; });
         });
}

bool names_a_spec(const fs::path& name) {
  return is_plain(name) && ends_in_one_of(name, {".yaml", ".yml"});
}

std::string latest_of(const Json& opened) {
  return (opened.at("draft").is_null() ? opened : opened.at("draft")).at("text");
}

std::string stamp_of_bytes(std::string_view bytes) {
  return fmt::format("{:x}", (Seed{} / bytes).value());
}

// The folder may be someone's whole home.
std::set<std::string> specs_in(const fs::path& folder) {
  constexpr int most_looked_at = 20'000;
  constexpr int deepest = 2;
  std::set<std::string> names;
  std::error_code ignored;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                         ignored);
  for (int seen = 0; entry != end(entry) && seen < most_looked_at;
       entry.increment(ignored), ++seen) {
    const fs::path name = entry->path().lexically_relative(folder);
    if (entry.depth() == deepest || !is_plain(name) || name == outputs_of(name))
      entry.disable_recursion_pending();
    if (names_a_spec(name)) names.insert(name.string());
  }
  return names;
}

}  // namespace

fs::path Folder::spec_file(const std::string& name) const {
  if (!names_a_spec(name))
    throw Refusal(worded("\"{}\" cannot be the name of a spec here", name),
                  "it ends in .yaml, and no part of it starts with a dot");
  fence_.require_inside(name);
  return name;
}

fs::path Folder::draft_file(const std::string& name) const {
  fs::path file = drafts_folder / spec_file(name);
  fence_.require_inside(file);
  return file;
}

Json Folder::draft_of(const std::string& name) const {
  const Json draft = Json::parse(first_bytes(draft_file(name), largest_draft), nullptr, false);
  return draft.is_object() ? draft : Json();
}

Json Folder::specs() const {
  const std::set<std::string> unsaved =
      fence_.holds(drafts_folder) ? specs_in(drafts_folder) : std::set<std::string>();
  std::set<std::string> names = specs_in(".");
  names.insert(unsaved.begin(), unsaved.end());
  Json all = Json::array();
  for (const std::string& name : names) {
    if (fence_.holds(name)) all.push_back({{"name", name}, {"hasDraft", unsaved.contains(name)}});
  }
  return all;
}

std::string Folder::stamp_of(const std::string& name) const {
  const fs::path file = spec_file(name);
  return fs::exists(file) ? stamp_of_bytes(first_bytes(file, largest_spec + 1)) : "";
}

Json Folder::open(const std::string& name) const {
  // In this order, a change between the two is noticed later.
  const std::string stamp = stamp_of(name);
  return {{"text", stamp.empty() ? "" : read_source(name, largest_spec)->text},
          {"stamp", stamp},
          {"draft", draft_of(name)}};
}

// Whole or not at all. Where the name is a link, its file is replaced.
void Folder::replace(const fs::path& file, std::string_view bytes, Readers readers) const {
  const fs::path target = fs::weakly_canonical(fence_.folder() / file);
  const fs::path waiting = target.parent_path() / fmt::format(".bookgen-{}.tmp", getpid());
  const bool inherits = readers == Readers::as_before && fs::exists(target);
  if (inherits && !may_write(target))
    throw Refusal(worded("{} is read-only", file.string()), "save it under another name");
  fs::create_directories(target.parent_path());
  fs::remove(waiting);
  write_file(waiting, bytes, file, Durability::on_disk, readers);
  fs::rename(waiting, target);
}

std::optional<std::string> Folder::save(const std::string& name, const std::string& text,
                                        const std::string& stamp) {
  const std::scoped_lock lock(mutex_);
  if (stamp_of(name) != stamp) return std::nullopt;
  const std::string old = first_bytes(name, largest_spec + 1);
  const bool is_changed = stamp.empty() || decode_text(old) != text;
  const std::string bytes = is_changed ? encode_like(text, old) : old;
  if (is_changed) replace(name, bytes);
  fs::remove(draft_file(name));
  return stamp_of_bytes(bytes);
}

std::string Folder::latest_text(const std::string& name) const {
  return latest_of(open(name));
}

std::string Folder::stamp_of_draft(const std::string& name) const {
  return stamp_of_bytes(first_bytes(draft_file(name), largest_draft));
}

bool Folder::keep_draft(const std::string& name, const Json& draft,
                        const std::optional<std::string>& after) {
  const std::scoped_lock lock(mutex_);
  const Json saved = open(name);
  if (after && *after != latest_of(saved)) return false;
  if (!saved.at("stamp").get<std::string>().empty() && saved.at("text") == draft.at("text")) {
    fs::remove(draft_file(name));
  } else {
    // A copy of the spec's mode would miss a private folder round the spec, or a later chmod.
    replace(draft_file(name), text_of(draft), Readers::owner);
  }
  return true;
}

void Folder::rename(const std::string& name, const std::string& other) {
  const std::scoped_lock lock(mutex_);
  const fs::path from = spec_file(name);
  const fs::path to = spec_file(other);
  const auto archive_of = [](fs::path spec) { return spec.replace_extension(".archive"); };
  if (from.parent_path() != to.parent_path())
    throw Refusal("a name cannot have a / in it", "choose another name");
  for (const fs::path& place : {to, archive_of(to), draft_file(other)}) {
    if (fs::exists(fs::symlink_status(place)))
      throw Refusal(worded("there is already one called {}", to.stem().string()),
                    "choose another name");
  }
  fence_.require_inside(archive_of(from));
  if (fs::exists(archive_of(from))) {
    Archive archive(archive_of(from), Archive::Access::build);
    for (Publication& publication : archive.publications) {
      if (publication.name != from.stem()) continue;
      publication.name = to.stem();
      publication.path = way_to(to, archive.folder());
    }
    archive.commit([] {});
    fs::rename(archive_of(from), archive_of(to));
  }
  if (fs::exists(from)) fs::rename(from, to);
  if (fs::exists(draft_file(name))) fs::rename(draft_file(name), draft_file(other));
}

void Folder::drop_draft(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  fs::remove(draft_file(name));
}

std::vector<Message> Folder::set_aside_overtaken_drafts() {
  std::vector<Message> notes;
  for (const Json& spec : specs()) {
    const std::string name = spec.at("name");
    if (spec.at("hasDraft") == false) continue;
    const Json draft = draft_of(name);
    const std::string stamp = stamp_of(name);
    if (draft.is_null() || stamp.empty() || draft.at("stamp") == stamp) continue;
    const std::string text = draft.at("text");
    const auto has_room = [&](const std::string& other) {
      const std::string its_stamp = stamp_of(other);
      return draft_of(other).is_null() && (its_stamp.empty() || draft.at("stamp") == its_stamp);
    };
    if (stamp_of_bytes(text) != stamp) {
      std::string other = name_when_set_aside(name, 1);
      for (int number = 2; !has_room(other); ++number) other = name_when_set_aside(name, number);
      keep_draft(other, {{"text", text}, {"stamp", stamp_of(other)}});
      notes.push_back(worded("what you had not saved of {} is now in {}", name, other));
    }
    drop_draft(name);
  }
  return notes;
}

std::string Folder::take_upload(const std::string& spec, const std::string& name,
                                std::string_view bytes) {
  if (const std::optional<Refusal> why = refusal_of_document(name)) throw Refusal(*why);
  const fs::path given = name;
  if (!is_plain(given) || given.has_parent_path() ||
      !(has_puzzle_ending(given) ||
        ends_in_one_of(
            given, {".png", ".jpg", ".jpeg", ".webp", ".svg", ".pdf", ".md", ".txt", ".csv", ".tsv",
                    ".ttf", ".otf", ".ttc", ".xlsx", ".xlsm", ".xls", ".ods"})))
    throw Refusal(worded("\"{}\" is not a file that a spec can use", name),
                  "pictures are PNG, JPEG, WebP or SVG, and a class list must be saved as .xlsx, "
                  ".ods or CSV");
  const std::scoped_lock lock(mutex_);
  for (int copy = 1;; ++copy) {
    const fs::path free =
        fs::path("files") / (copy == 1 ? name
                                       : fmt::format("{}-{}{}", given.stem().string(), copy,
                                                     given.extension().string()));
    const fs::path file = spec_file(spec).parent_path() / free;
    fence_.require_inside(file);
    const bool is_free = !fs::exists(file);
    if (is_free) replace(file, bytes);
    if (is_free || first_bytes(file, bytes.size() + 1) == bytes) return free.string();
  }
}

}  // namespace bookgen::studio
