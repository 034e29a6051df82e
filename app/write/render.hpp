#pragma once

#include "app/write/typeset.hpp"

// Documents into the bytes of files. Each reports a fault at its place in the spec, and then throws
// Reported.
namespace bookgen {

// It is called from many threads.
using FileSink = std::function<void(const std::string& name, std::string_view bytes)>;

// Every page passes preflight before it is drawn. Returns what the summary says of the files.
std::vector<Mention> render(const Spec& spec, const Documents& documents, const FileSink& sink,
                            Diagnostics& diagnostics, Meter* meter = nullptr);

// Composes every page and gives it the same preflight, but draws only enough to try the fonts.
std::vector<Mention> rehearse(const Spec& spec, const Documents& documents,
                              Diagnostics& diagnostics, Meter* meter = nullptr);

}  // namespace bookgen
