#pragma once

#include <filesystem>
#include <string_view>

namespace bookgen {

// Of a folder that holds a project apart from others, with outputs of its own.
inline constexpr std::string_view own_folder_ending = ".project";

// The usual folder for the outputs of the spec with this relative path.
inline std::filesystem::path outputs_of(const std::filesystem::path& spec) {
  const bool is_apart = !spec.empty() && spec.begin()->extension() == own_folder_ending;
  return is_apart ? *spec.begin() / "out" : "out";
}

}  // namespace bookgen
