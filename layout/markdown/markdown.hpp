#pragma once

#include "layout/markdown/punctuation.hpp"
#include "layout/text/prose.hpp"

namespace bookgen {

// Markdown for paper, as people type it and as Google Docs and pandoc write it. A link shows its
// address, and typewriter quotes and dashes become real ones. Throws LineRefusal for a mark that
// cannot be set. Unless `issue` is empty, it stands in for {issue}.
Prose parse_prose(std::string_view text, const Quotes& quotes, std::string_view issue = {});

}  // namespace bookgen
