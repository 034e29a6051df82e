#pragma once

#include "app/input/value.hpp"
#include "layout/figures/theme.hpp"
#include "layout/press/printer.hpp"

// Themes, languages and printer profiles, each from a built-in name, a path or a mapping.
namespace bookgen {

Theme read_theme(const Value& value);
Printer read_printer(const Value& value);
// `overrides` is a spec's own `phrases`.
Phrases read_language(const Value& value, const Value& overrides);

}  // namespace bookgen
