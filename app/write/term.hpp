#pragma once

#include "app/write/typeset.hpp"

namespace bookgen {

// One week of a worksheet in one edition, once it is typeset.
struct Week {
  const Spec* spec;
  const Documents* documents;
};

// NAME.pdf, NAME-key.pdf and NAME-slides.pdf, with those of all the weeks. It has no kit of its
// own, and is good for as long as theirs are.
Documents whole_term(std::span<const Week> weeks, Diagnostics& diagnostics);

}  // namespace bookgen
