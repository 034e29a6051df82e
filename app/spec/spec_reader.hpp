#pragma once

#include "app/spec/printed_text.hpp"
#include "app/spec/spec.hpp"

namespace bookgen {

// Reports every problem that it finds, and goes on as far as it can. The spec is fit to build only
// if no error was added.
Spec read_spec(const SourcePtr& source, const Overrides& overrides, Diagnostics& diagnostics);

// The parts of read_spec(), each in a file of its own.
void read_book_keys(Fields& fields, Fields& page, Spec& spec, PrintedText& printed);
void read_sections(const Value& value, Spec& spec, PrintedText& printed);

// The keys of `page` for anything with a trim and margins.
void read_page_setup(Fields& page, Spec& spec);

}  // namespace bookgen
