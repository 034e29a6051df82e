#pragma once

#include "app/archive/archive.hpp"

// Where a spec's archive is, and which publication in it is the spec's. A spec has no fixed mark,
// so it is known by what has stayed the same since its last build.
namespace bookgen {

// With `archive: false`, or after errors in the spec, it has no folder.
std::unique_ptr<Archive> open_archive(const Spec& spec, Archive::Access access,
                                      Diagnostics& diagnostics);

// The usual archive of another spec in the same folder, or the spec's own before it named one.
struct Neighbour {
  std::filesystem::path folder;
  Publication publication;
};
std::vector<Neighbour> neighbours_of(const Spec& spec, const Archive& archive);

// How many of the spec's sections the publication has too; with `by_title`, under the same names.
std::size_t sections_in_common(const Spec& spec, const Publication& publication, bool by_title);

// Reports an entry that is another publication's, unless it is a draft whose spec has gone. Then
// throws Reported.
void require_free(const std::string& key, const Spec& spec, Archive& archive,
                  Diagnostics& diagnostics);

// A daily that starts within a week of another's last day may be that one, changed too much to be
// known again. It is an error where the other's spec has gone, and a warning where this is a copy.
void require_no_forerunner(const Spec& spec, Date first, Archive& archive,
                           Diagnostics& diagnostics);

// For the spec's files in that folder: the way to the spec, and on a second line a mark of its
// seed.
std::string label_for(const Spec& spec, const std::filesystem::path& folder);
// The other spec that wrote this file, if one did and is still there.
std::optional<std::filesystem::path> other_writer(const std::filesystem::path& file,
                                                  const Spec& spec, const Archive& archive);

}  // namespace bookgen
