#pragma once

#include <optional>
#include <string>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {

inline constexpr const char* how_to_convert =
    "open it in Google Docs and choose File > Download > Markdown, or convert it to Markdown with "
    "pandoc; a page of its own can also be saved as a PDF of the book's size";

// What to say of a word processor's file, by its name. Nothing for any other name or text.
std::optional<Refusal> refusal_of_document(const std::string& name);

}  // namespace bookgen
