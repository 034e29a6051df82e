#pragma once

#include <span>
#include <string>
#include <string_view>

#include "layout/frame/ink.hpp"

// The drawing operators of a PDF page.
namespace bookgen {

// Cairo writes every colour as RGB, which a press puts on all four plates. This gives each key
// colour the plates of its ink: as grey, or as CMYK where any of the inks has colour.
std::string with_press_colours(std::string_view content, std::span<const Ink> inks);

struct ContentSurvey {
  bool rgb = false;
  bool coloured_plates = false;
  // Images, gradients and forms, whose colours would escape the rewriting.
  bool foreign_objects = false;
};
ContentSurvey survey_content(std::string_view content);

}  // namespace bookgen
