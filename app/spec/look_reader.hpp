#pragma once

#include "app/input/value.hpp"
#include "engine/text/phrases.hpp"
#include "layout/figures/theme.hpp"
#include "layout/press/printer.hpp"

// Themes, languages and printer profiles, each from a built-in name, a path or a mapping.
namespace bookgen {

Theme read_theme(const Value& value);
std::vector<FallbackFont> read_fallback_fonts(const Value& value);
// With the figures of the binding that is asked for.
Printer read_printer(const Value& value, const Value& binding);
// One or a list, within the printer's limit of ink.
std::vector<Ink> read_inks(const Value& value, const Printer& printer);
// `overrides` is a spec's own `phrases`.
Phrases read_language(const Value& value, const Value& overrides);

}  // namespace bookgen
