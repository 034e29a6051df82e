#pragma once

#include <filesystem>
#include <string>

#include <nlohmann/json.hpp>

// What a PDF or an EPS really shows, whatever its record says.
namespace bookgen {

// For a theme. Cairo writes a figure as a code where its font has two shapes of it in use, so the
// grids get a font to themselves.
inline constexpr std::string_view readable_fonts =
    "fonts: {clue: FiraSans-Medium.ttf, digit: FiraSans-Medium.ttf}";

// The figures in its text, in the order of painting.
std::string printed_figures(const std::filesystem::path& file);

// Of a Calcudoku's line in a record, as they would stand in that.
std::string figures_of_clues(const nlohmann::json& puzzle);
std::string figures_of_solution(const nlohmann::json& puzzle);

}  // namespace bookgen
