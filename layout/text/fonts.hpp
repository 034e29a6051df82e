#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "layout/frame/shaped_line.hpp"

namespace bookgen {

// The parts that a theme casts with fonts.
enum class Face : std::uint8_t {
  text,
  bold,
  italic,
  bold_italic,
  display,
  subtitle,
  clue,
  given,
  digit
};
inline constexpr std::array<std::string_view, 9> face_names{
    "text", "bold", "italic", "bold_italic", "display", "subtitle", "clue", "given", "digit"};

using FontSet = std::array<FontFile, face_names.size()>;

// For letters that the theme's fonts lack.
struct FallbackFont {
  FontFile regular;
  FontFile bold;
};

bool is_bold(Face face);

// Of a variable font, the style that suits the face. Refuses what is not a TrueType or OpenType
// font with plain outlines.
FontFile open_font(const std::filesystem::path& path, Face face);

// Of a style of a variable font, as "wght=700,slnt=-10". Empty for any other font.
std::string axis_settings(const FontFile& font);

// By the licence that the font itself states.
bool forbids_embedding(const FontFile& font);

// An installed font by its exact family or full name; never a near match. For a family, the face
// decides the weight and slant.
std::optional<FontFile> find_installed_font(std::string_view name, Face face);

// It has no files where there is none. Capitals and spaces in the name do not count.
struct InstalledFamily {
  std::string name;
  std::set<std::string> files;
};
InstalledFamily installed_family(const std::string& name);

// The family of an installed font that has all the letters, a plain sans serif if there is one.
std::optional<std::string> installed_family_with(std::string_view letters);

}  // namespace bookgen
