#include "app/archive/owner.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>

#include "app/archive/match.hpp"
#include "app/host/interrupt.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;

bool is_other_spec(const fs::path& file, const Spec& spec) {
  std::error_code ignored;
  return fs::is_regular_file(file, ignored) && !is_same_place(file, spec.file());
}

// Its spec is still there, so this one is not that one renamed.
bool stands_beside(const Spec& spec, const Publication& other, const fs::path& archive) {
  const fs::path beside = spec.file().parent_path() / (other.name + ".yaml");
  return is_other_spec(other.path.empty() ? beside : archive / other.path, spec);
}

bool has_locked_entries(Archive& archive, const std::string& id) {
  return std::ranges::any_of(archive.rows, [&](const auto& row) {
    return row.second.owner == id && archive.at(row.first).is_locked();
  });
}

enum class Relation : std::uint8_t { none, same, second_spec };

// docs/puzzle-format.md gives these rules in a table.
Relation relation_to(const Publication& other, const Spec& spec, Archive& archive) {
  const bool name = other.name == spec.file_stem();
  const bool title = other.title == spec.titles().title;
  const bool seed = other.seed == spec.own_seed.value_or("");
  const auto in_use =
      std::ranges::count_if(other.sections, [](const Slot& slot) { return slot.place > 0; });
  const bool puzzles = in_use > 0 && std::cmp_equal(sections_in_common(spec, other, false), in_use);
  const bool is_daily = spec.flow() == Flow::daily;
  if (is_daily != (other.flow == Flow::daily)) return Relation::none;
  if (stands_beside(spec, other, archive.folder())) {
    const bool shares = is_daily ? seed : title && (seed || !spec.own_seed);
    return shares && puzzles ? Relation::second_spec : Relation::none;
  }
  const bool has_seed = seed && spec.own_seed;
  const bool is_same = name ? title || has_seed || (!spec.own_seed && puzzles) ||
                                  !has_locked_entries(archive, other.id)
                       : is_daily ? seed && (title || puzzles)
                                  : (title && (spec.has_issue || has_seed)) ||
                                        (puzzles && (has_seed || (title && !spec.own_seed)));
  return is_same ? Relation::same : Relation::none;
}

void identify(const Spec& spec, Archive& archive) {
  std::vector<std::string> same;
  for (const Publication& other : archive.publications) {
    const Relation relation = relation_to(other, spec, archive);
    if (relation != Relation::none)
      (relation == Relation::same ? same : archive.own).push_back(other.id);
  }
  const bool is_new = same.empty();
  if (is_new)
    same.push_back(
        short_code((Seed{} / std::random_device()() / std::random_device()()).value(), 12));
  // Earlier releases knew one book under each of its names.
  for (const std::string& id : std::span(same).first(same.size() - 1)) {
    std::erase_if(archive.publications, [&](const Publication& each) { return each.id == id; });
    for (auto& [key, row] : archive.rows) {
      if (row.owner == id) row = {same.back(), row.fingerprints, row.notes, row.entry};
    }
  }
  archive.own.insert(archive.own.begin(), same.back());
  Publication& self = archive.self();
  if (is_new && archive.own.size() > 1)
    self.sections = archive.publication(archive.own[1]).sections;
  self.flow = spec.flow();
  self.name = spec.file_stem();
  self.path = way_to(spec.file(), archive.folder());
  self.title = spec.titles().title;
  self.seed = spec.own_seed.value_or("");
  if (spec.flow() != Flow::daily) self.sections = slots_of(spec);
}

std::vector<Neighbour> archives_in(const fs::path& folder, const fs::path& except) {
  std::vector<Neighbour> all;
  for (const std::string& name : names_in(folder)) {
    if (!name.ends_with(".archive") || folder / name == except || fs::is_symlink(folder / name))
      continue;
    const std::vector<Publication> publications = Archive::publications_in(folder / name);
    if (!publications.empty()) all.push_back({folder / name, publications.back()});
  }
  return all;
}

// The archive that the spec had under a former name, or none.
fs::path archive_left_behind(const Spec& spec, const fs::path& usual) {
  fs::path best;
  for (const auto& [folder, other] : archives_in(usual.parent_path(), usual)) {
    const bool title = other.title == spec.titles().title;
    if (other.flow == spec.flow() && !stands_beside(spec, other, folder) &&
        other.seed == spec.own_seed.value_or("") && sections_in_common(spec, other, false) > 0 &&
        (title || (spec.own_seed && best.empty())))
      best = folder;
  }
  return best;
}

fs::path usual_folder(const Spec& spec, Archive::Access access) {
  const fs::path& beside = spec.archive->folder;
  const std::string place = way_to(fs::absolute(beside).parent_path(), "/");
  const fs::path apart =
      user_data_folder() / "bookgen" / short_code((Seed{} / place).value(), 12) / beside.filename();
  std::error_code ignored;
  const bool is_apart =
      apart.is_absolute() && (!can_write_in(beside) || fs::exists(apart, ignored));
  fs::path folder = is_apart ? apart : beside;
  if (fs::exists(folder)) return folder;
  // One that stands beside the spec and cannot be written is taken in as a neighbour's is.
  fs::path earlier = archive_left_behind(spec, folder);
  if (earlier.empty()) return folder;
  if (access == Archive::Access::read) return earlier;
  fs::rename(earlier, folder);
  return folder;
}

}  // namespace

std::unique_ptr<Archive> open_archive(const Spec& spec, Archive::Access access,
                                      Diagnostics& diagnostics) {
  auto archive = std::make_unique<Archive>();
  const auto waiting = [&] {
    diagnostics.warning({}, "waiting for another bookgen to finish with this archive");
    stop_if_interrupted();
  };
  if (spec.archive && diagnostics.errors() == 0) {
    diagnostics.attempt(spec.archive->place, [&] {
      if (!diagnostics.may_look_at(spec.archive->folder))
        throw Refusal(worded("{} leads out of the studio's folder", spec.archive->folder.string()));
      archive = std::make_unique<Archive>(
          spec.archive->is_usual ? usual_folder(spec, access) : spec.archive->folder, access,
          waiting);
    });
  }
  identify(spec, *archive);
  return archive;
}

std::vector<Neighbour> neighbours_of(const Spec& spec, const Archive& archive) {
  if (archive.folder().empty()) return {};
  return archives_in(spec.file().parent_path(), archive.folder());
}

std::size_t sections_in_common(const Spec& spec, const Publication& publication, bool by_title) {
  const std::vector<Slot> slots = slots_of(spec);
  const Matches matches =
      match(slots.size(), publication.sections.size(), [&](std::size_t a, std::size_t b) {
        const Slot& own = slots[a];
        const Slot& other = publication.sections[b];
        const bool same_name = own.id == other.id && (!own.id.empty() || own.title == other.title);
        const bool same_puzzles =
            other.settings.empty() ? own.grid == other.grid : own.settings == other.settings;
        return other.place > 0 && same_puzzles && (same_name || !by_title) ? 1 : 0;
      });
  return matches.size() - std::ranges::count(matches, std::optional<std::size_t>());
}

void require_free(const std::string& key, const Spec& spec, Archive& archive,
                  Diagnostics& diagnostics) {
  if (!archive.rows.contains(key) || archive.find(key) != nullptr) return;
  const Entry& entry = archive.at(key);
  const Publication& other = archive.publication(archive.rows[key].owner);
  if (entry.current() == nullptr ||
      (!entry.is_locked() && !stands_beside(spec, other, archive.folder())))
    return;
  diagnostics.error(
      spec.archive->place,
      worded(R"({} in {} is another {}'s: "{}", {} from {})", key, archive.folder().string(),
             entry.date() ? "daily" : "publication", other.title,
             entry.standing.is_published ? "published" : "built", other.name),
      worded("give this spec {}. If it is that one, put back its title or its seed",
             spec.archive->is_usual ? "another file name" : "an archive of its own")
          .with_fix({.action = Fix::Action::make_a_copy})
          .with_fix("seed", other.seed));
  throw Reported();
}

void require_no_forerunner(const Spec& spec, Date first, Archive& archive,
                           Diagnostics& diagnostics) {
  if (!spec.archive->is_usual) return;
  const auto look_in = [&](Archive& theirs) {
    for (int back = 1; back <= 7; ++back) {
      const auto row = theirs.rows.find(iso_date(first - std::chrono::days(back)));
      if (row == theirs.rows.end() || !theirs.at(row->first).is_locked()) continue;
      const Publication& other = theirs.publication(row->second.owner);
      const Message words =
          worded(R"(this daily starts on {} with no solution, but {} has "{}" on {})",
                 iso_date(first), theirs.folder().string(), other.title, row->first);
      const Message afresh = worded("; to start afresh, set first_date: {}", iso_date(first))
                                 .with_fix("first_date", iso_date(first));
      if (!stands_beside(spec, other, theirs.folder())) {
        diagnostics.error(
            spec.place_of("seed", spec.place), words,
            worded("to go on with that one, build once {}{}",
                   other.seed.empty()
                       ? worded("without a seed")
                       : worded("with seed: {}", other.seed).with_fix("seed", other.seed),
                   afresh));
      } else if (other.seed == spec.own_seed) {
        diagnostics.warning(spec.place, words,
                            worded("to go on with that one, move the dates in {}{}",
                                   fs::path(other.path).filename().string(), afresh));
      }
      return;
    }
  };
  look_in(archive);
  for (const auto& [folder, other] : neighbours_of(spec, archive)) {
    if (other.flow != Flow::daily || other.title != spec.titles().title) continue;
    Archive theirs(folder, Archive::Access::read);
    look_in(theirs);
  }
}

std::string label_for(const Spec& spec, const fs::path& folder) {
  return way_to(spec.file(), folder) + "\n" +
         short_code((Seed{} / spec.seed.value_or("")).value(), 4);
}

// A file's label names its spec. Where the drive keeps no labels, a record is known by its name or
// from the archives beside the spec.
std::optional<fs::path> other_writer(const fs::path& file, const Spec& spec,
                                     const Archive& archive) {
  const fs::path out = file.parent_path();
  const std::string name = file.filename();
  std::vector<fs::path> suspects{out / split(label_of(file), '\n')[0]};
  if (!suspects[0].has_filename() && name.ends_with(record_suffix) && fs::exists(file)) {
    const std::string stem = name.substr(0, name.size() - record_suffix.size());
    suspects = {spec.file().parent_path() / (stem + ".yaml")};
    for (const auto& [folder, other] : neighbours_of(spec, archive)) {
      if (!stem.starts_with(other.name) || is_same_place(folder / other.path, spec.file()))
        continue;
      Archive theirs(folder, Archive::Access::read);
      for (const auto& row : theirs.rows) {
        for (const Written& written : theirs.at(row.first).written) {
          if (written.stem == stem && is_same_place(folder / written.folder, out))
            suspects.push_back(folder / other.path);
        }
      }
    }
  }
  for (const fs::path& suspect : suspects) {
    if (is_other_spec(suspect, spec)) return suspect.lexically_normal();
  }
  return std::nullopt;
}

}  // namespace bookgen
