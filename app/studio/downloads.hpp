#pragma once

#include <string>
#include <vector>

#include "app/studio/folder.hpp"

// What the page can download. It rests on the folder alone, since a Worker may have been replaced
// since the build.
namespace bookgen::studio {

// Only of a file in a folder for outputs.
std::string output_in(const Folder& folder, const std::filesystem::path& file);

// Of the saved spec.
std::string project_zip(const Folder& folder, const std::string& spec);
// These outputs of the spec, and its project.
std::string zip_of_all(const Folder& folder, const std::string& spec,
                       const std::vector<std::string>& outputs);
// Every project. What is not saved of a spec is NAME-unsaved.yaml.
std::string zip_of_everything(const Folder& folder);

}  // namespace bookgen::studio
