#include "app/studio/downloads.hpp"

#include "app/project/own_folder.hpp"
#include "app/project/project.hpp"
#include "app/spec/spec_reader.hpp"

namespace bookgen::studio {

std::string output_in(const Folder& folder, const std::filesystem::path& file) {
  const std::filesystem::path plain = file.lexically_normal();
  if (!lies_in(outputs_of(plain), plain) || !folder.fence().holds(plain) ||
      !std::filesystem::is_regular_file(plain))
    throw Refusal("the studio has not made this file", "make the files again");
  return first_bytes(plain, std::string::npos);
}

std::string project_zip(const Folder& folder, const std::string& spec) {
  Diagnostics diagnostics(folder.fence());
  try {
    const NodePtr tree = parse_yaml(read_source(folder.spec_file(spec), largest_spec), diagnostics);
    return zip_of(project_of(read_series(tree, {}, diagnostics), diagnostics));
  } catch (const Reported&) {
    throw Refusal(worded("{} has a problem, so it is not known which files belong to it", spec),
                  "mend the problem first");
  }
}

std::string zip_of_all(const Folder& folder, const std::string& spec,
                       const std::vector<std::string>& outputs) {
  Files files{
      {folder.spec_file(spec).stem().string().append(project_ending), project_zip(folder, spec)}};
  for (const std::string& output : outputs)
    files[output] = output_in(folder, outputs_of(spec) / output);
  return zip_of(files);
}

std::string zip_of_everything(const Folder& folder) {
  Files files = all_projects_in(".");
  for (const Json& spec : folder.specs()) {
    std::filesystem::path name = spec.at("name").get<std::string>();
    const Json draft = folder.draft_of(name);
    if (draft.is_null()) continue;
    while (files.contains(name))
      name.replace_filename(name.stem().string().append("-unsaved.yaml"));
    files[name] = draft.at("text");
  }
  return zip_of(files);
}

}  // namespace bookgen::studio
