#pragma once

#include "app/spec/spec.hpp"

// The names of outputs, relative to the output folder.
namespace bookgen {

std::string_view extension_of(Format format);

// Those of the spec's formats that take a file for each page.
std::vector<Format> image_formats(const Spec& spec);

// "NAME-svg"
std::string page_folder(std::string_view name, Format format);
// "NAME-previews"
std::string preview_folder(std::string_view name);
// "page-007.svg"
std::string numbered_name(std::string_view stem, int number, Format format);

// "NAME.puzzles.jsonl"
std::string record_name(std::string_view stem);

// Of the files that hold all the weeks of a term.
inline constexpr std::array term_endings{".pdf", "-key.pdf", "-slides.pdf"};

std::string manifest_name(std::string_view spec_name);
std::string proof_name(std::string_view spec_name);

// The name of a day's files without their extension, for a spec with this name.
std::string day_stem(const DailySpec& daily, const std::string& spec_name, Date date);

// "NAME.index.html"
std::string index_name(std::string_view spec_name);
// What an edition is sent for a day: its block, and any block of its solutions, in each format.
std::vector<std::string> block_files(const Spec& edition, Date date);

}  // namespace bookgen
