#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/project/zip.hpp"
#include "app/spec/spec.hpp"
#include "engine/puzzle/message.hpp"

// A project is a spec with the files that it names and its archive. As a ZIP it is just those
// files, so any program can unpack it.
namespace bookgen {

inline constexpr std::string_view project_ending = ".project.zip";

bool names_a_zip(const std::filesystem::path& file);

// Their paths start from the nearest folder that holds them all. Stops on any error in the spec,
// since its files may then not all be known.
Files project_of(const Series& series, Diagnostics& diagnostics);

// All that a folder holds, but for outputs and hidden files.
Files all_projects_in(const std::filesystem::path& folder);

// For a file that gives way to a ZIP's. The number counts from 1, until a name is free.
std::filesystem::path name_when_set_aside(const std::filesystem::path& file, int number);

struct OpenedProject {
  // From the folder. Empty where the ZIP has several.
  std::filesystem::path spec;
  // What became of the files that were there.
  std::vector<Message> notes;
};

// Loses nothing that is there. A ZIP whose archive goes on from the folder's brings it up to date,
// and one that disagrees with the folder is given a folder of its own inside it.
OpenedProject open_project(std::string_view zip, const std::string& name,
                           const std::filesystem::path& folder);

}  // namespace bookgen
