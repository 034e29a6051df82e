#pragma once

#include "app/build/issue.hpp"
#include "app/build/stage.hpp"
#include "layout/press/finishing.hpp"

namespace bookgen {

std::string_view extension_of(Format format);
// For the pages in a format that takes a file for each.
std::string folder_for(const Spec& spec, Format format);

Finishing finishing_for(const Spec& spec);

// A frame that has passed preflight, as SVG, PNG or EPS.
std::string render_image(const Frame& frame, Format format, const Spec& spec,
                         const std::string& title);

// NAME-svg, NAME-png and NAME-eps, as far as the spec asks for them.
std::vector<Format> image_formats(const Spec& spec);

// Writes a document in every format of the spec: `pdf_name`, and pages as NAME-svg/STEM-001.svg.
void write_document(Job& job, Stage& stage, const Document& document, const Demands& demands,
                    const std::string& pdf_name, std::string_view stem);

std::string play_page(const Spec& spec, const std::string& title, Records records);

// What every issue ends with: its figures, play edition and record, then the archive, then all
// files into place.
void finish_issue(Job& job, Stage& stage, Issue& issue, Kit& kit, Records records);

}  // namespace bookgen
